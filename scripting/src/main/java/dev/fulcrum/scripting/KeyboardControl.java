package dev.fulcrum.scripting;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.component.Mover2D;
import dev.fulcrum.simulation.Behaviour;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Drives controllers and movers: left and right or A and D walk, Space, up or W jumps, and down or S drops through. */
final class KeyboardControl implements Behaviour {
    /** A jump pressed this many seconds before landing still counts. */
    private static final double JUMP_GRACE = 0.1;

    static final List<String> KEYS = List.of("left", "a", "right", "d", "space", "up", "w", "down", "s");

    private @Nullable Scene scanned;
    private List<String> players = List.of();
    private int direction;
    private int jumpSteps;

    @Override
    @SuppressWarnings("ReferenceEquality") // scenes are immutable
    public void beforeStep(World world) {
        int held = (isHeld(world, "right", "d") ? 1 : 0) - (isHeld(world, "left", "a") ? 1 : 0);
        boolean walks = held != 0 || direction != 0; // while no key is down, cues and scripts may do the walking
        boolean drops = isHeld(world, "down", "s");
        direction = held;
        jumpSteps = world.wasKeyPressed("space") || world.wasKeyPressed("up") || world.wasKeyPressed("w")
                ? (int) Math.round(JUMP_GRACE / world.timeStep())
                : Math.max(0, jumpSteps - 1);
        if (!walks && !drops && jumpSteps == 0) {
            return;
        }
        if (world.scene() != scanned) {
            scanned = world.scene();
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
        world.apply(cues);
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

    private static boolean isHeld(World world, String arrow, String letter) {
        return world.isKeyDown(arrow)
                || world.isKeyDown(letter)
                || world.wasKeyPressed(arrow)
                || world.wasKeyPressed(letter);
    }

    static boolean isPlayer(Entity entity) {
        Component controller = entity.findEnabled(CharacterController2D.TYPE);
        Component mover = entity.findEnabled(Mover2D.TYPE);
        return (controller != null && controller.get(CharacterController2D.KEYBOARD))
                || (mover != null && mover.get(Mover2D.KEYBOARD));
    }
}
