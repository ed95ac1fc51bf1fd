package dev.fulcrum.scripting;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.component.Mover2D;
import dev.fulcrum.simulation.Behaviour;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Drives controllers and movers: left and right or A and D walk, Space, up or W jumps, and down or S drops through. */
public final class KeyboardControl implements Behaviour {
    /** A jump pressed this many seconds before landing still counts. */
    private static final double JUMP_GRACE = 0.1;

    static final List<String> KEYS = List.of("left", "a", "right", "d", "space", "up", "w", "down", "s");

    private @Nullable Scene scanned;
    private List<String> players = List.of();
    private int direction;
    private int jumpSteps;

    @Override
    public void beforeStep(World world) {
        List<Cue> cues = cues(world, world::isKeyDown, world::wasKeyPressed);
        if (!cues.isEmpty()) {
            world.apply(cues);
        }
    }

    /** The input for a run's next step. {@code pressed} tells the keys that have gone down since the last. */
    @SuppressWarnings("ReferenceEquality") // scenes are immutable
    public List<Cue> cues(Run run, Predicate<String> down, Predicate<String> pressed) {
        Predicate<String> isHeld = down.or(pressed);
        int held = (Stream.of("right", "d").anyMatch(isHeld) ? 1 : 0)
                - (Stream.of("left", "a").anyMatch(isHeld) ? 1 : 0);
        boolean walks = held != 0 || direction != 0; // while no key is down, cues and scripts may do the walking
        boolean drops = Stream.of("down", "s").anyMatch(isHeld);
        direction = held;
        jumpSteps = Stream.of("space", "up", "w").anyMatch(pressed)
                ? (int) Math.round(JUMP_GRACE / run.timeStep())
                : Math.max(0, jumpSteps - 1);
        if (!walks && !drops && jumpSteps == 0) {
            return List.of();
        }
        if (run.scene() != scanned) {
            scanned = run.scene();
            players = scanned.entities().stream()
                    .filter(KeyboardControl::isPlayer)
                    .map(Entity::id)
                    .toList();
        }
        List<Cue> cues = new ArrayList<>();
        for (String id : players) {
            if (walks) {
                cues.add(new Cue.Walk(id, held));
            }
            if (drops) {
                cues.add(new Cue.PassThrough(id));
            } else if (jumpSteps > 0) {
                cues.add(new Cue.Jump(id));
            }
        }
        return cues;
    }

    @Override
    public byte[] save() {
        return direction == 0 && jumpSteps == 0 ? new byte[0] : new byte[] {(byte) direction, (byte) jumpSteps};
    }

    @Override
    public void restore(World world, byte[] saved) {
        direction = saved.length == 0 ? 0 : saved[0];
        jumpSteps = saved.length == 0 ? 0 : saved[1];
    }

    static boolean isPlayer(Entity entity) {
        Component controller = entity.findEnabled(CharacterController2D.TYPE);
        Component mover = entity.findEnabled(Mover2D.TYPE);
        return (controller != null && controller.get(CharacterController.KEYBOARD))
                || (mover != null && mover.get(Mover2D.KEYBOARD));
    }
}
