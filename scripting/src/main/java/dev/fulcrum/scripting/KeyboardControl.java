package dev.fulcrum.scripting;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.component.CharacterController3D;
import dev.fulcrum.scene.component.Mover2D;
import dev.fulcrum.simulation.Behaviour;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Drives controllers and movers. In 2D, left and right or A and D walk, Space, up or W jumps, and down or S drops through.
 * In 3D the arrows or WASD walk relative to the camera, and Space jumps.
 */
public final class KeyboardControl implements Behaviour {
    /** A mover's jump, pressed this many seconds before landing, still counts. A controller keeps its own buffer. */
    private static final double JUMP_GRACE = 0.1;

    static final List<String> KEYS = List.of("left", "a", "right", "d", "space", "up", "w", "down", "s");

    // The bits of what the keys ask for.
    private static final int LEFT = 1;
    private static final int RIGHT = 2;
    private static final int UP = 4;
    private static final int DOWN = 8;
    private static final int SPACE = 16;

    private @Nullable Scene scanned;
    private List<Entity> players = List.of();

    /** What was held in this step and in the last, and what went down in this one. */
    private int held;

    private int before;
    private int struck;
    private int jumpSteps;

    @Override
    public void beforeStep(World world) {
        List<Cue> cues = cues(world, world::isKeyDown, world::wasKeyPressed, world.viewYaw());
        if (!cues.isEmpty()) {
            world.apply(cues);
        }
    }

    /** The input for a run's next step. {@code pressed} tells the keys that have gone down since the last. */
    @SuppressWarnings("ReferenceEquality") // scenes are immutable
    public List<Cue> cues(Run run, Predicate<String> down, Predicate<String> pressed, double viewYaw) {
        before = held;
        held = bits(down.or(pressed));
        struck = bits(pressed);
        jumpSteps = (struck & (SPACE | UP)) != 0
                ? (int) Math.round(JUMP_GRACE / run.timeStep())
                : Math.max(0, jumpSteps - 1);
        if ((held | before) == 0 && jumpSteps == 0) {
            return List.of();
        }
        if (run.scene() != scanned) {
            scanned = run.scene();
            players = scanned.entities().stream()
                    .filter(KeyboardControl::isPlayer)
                    .toList();
        }
        List<Cue> cues = new ArrayList<>();
        for (Entity player : players) {
            if (player.has(CharacterController3D.TYPE)) {
                driveDeep(player, viewYaw, cues);
            } else {
                driveFlat(player, cues);
            }
        }
        return cues;
    }

    @Override
    public byte[] save() {
        return held == 0 && jumpSteps == 0 ? new byte[0] : new byte[] {(byte) held, (byte) jumpSteps};
    }

    @Override
    public void restore(World world, byte[] saved) {
        held = saved.length == 0 ? 0 : saved[0];
        jumpSteps = saved.length == 0 ? 0 : saved[1];
    }

    /** Whether the keys drive it. */
    public static boolean isPlayer(Entity entity) {
        Component controller = CharacterController.of(entity);
        Component mover = entity.findEnabled(Mover2D.TYPE);
        return (controller != null && controller.get(CharacterController.KEYBOARD))
                || (mover != null && mover.get(Mover2D.KEYBOARD));
    }

    private void driveFlat(Entity player, List<Cue> cues) {
        if (moves(RIGHT, LEFT)) {
            cues.add(new Cue.Walk(player.id(), axis(held, RIGHT, LEFT)));
        }
        boolean jumps = CharacterController.of(player) == null ? jumpSteps > 0 : (struck & (SPACE | UP)) != 0;
        if ((held & DOWN) != 0) {
            cues.add(new Cue.PassThrough(player.id()));
        } else if (jumps) {
            cues.add(new Cue.Jump(player.id()));
        }
        letGo(player, SPACE | UP, cues);
    }

    private void driveDeep(Entity player, double viewYaw, List<Cue> cues) {
        if (moves(RIGHT, LEFT) || moves(DOWN, UP)) {
            Vec3 way = Quat.about(new Vec3(0, 1, 0), viewYaw)
                    .rotate(new Vec3(axis(held, RIGHT, LEFT), 0, axis(held, DOWN, UP)).normalized());
            cues.add(new Cue.Walk(player.id(), way.x(), way.z()));
        }
        if ((struck & SPACE) != 0) {
            cues.add(new Cue.Jump(player.id()));
        }
        letGo(player, SPACE, cues);
    }

    private void letGo(Entity player, int keys, List<Cue> cues) {
        Component controller = CharacterController.of(player);
        if ((before & keys) != 0
                && (held & keys) == 0
                && controller != null
                && controller.get(CharacterController.JUMP_CUT) < 1) {
            cues.add(new Cue.Jump(player.id(), false));
        }
    }

    /** While no key is down, cues and scripts may do the walking. */
    private boolean moves(int positive, int negative) {
        return axis(held, positive, negative) != 0 || axis(before, positive, negative) != 0;
    }

    private static int axis(int keys, int positive, int negative) {
        return Integer.signum(keys & positive) - Integer.signum(keys & negative);
    }

    private static int bits(Predicate<String> key) {
        return (key.test("left") || key.test("a") ? LEFT : 0)
                | (key.test("right") || key.test("d") ? RIGHT : 0)
                | (key.test("up") || key.test("w") ? UP : 0)
                | (key.test("down") || key.test("s") ? DOWN : 0)
                | (key.test("space") ? SPACE : 0);
    }
}
