package dev.fulcrum.simulation.d3;

import static dev.fulcrum.simulation.d3.Scenes3D.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.World;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Sizes, masses and speeds over many orders of magnitude, all starting inside each other, and edited as they run. */
class ExtremeScenesTest {
    private static final int BODIES = 8;

    @Test
    void noSceneBlowsUpAndEveryEnterGetsItsExit() {
        for (int seed = 0; seed < 100 * EFFORT; seed++) {
            Random dice = new Random(seed);
            assertDoesNotThrow(() -> play(dice), "seed " + seed);
        }
    }

    private static void play(Random dice) {
        double scale = power(dice, -2, 2);
        Scene scene = Scene.EMPTY
                .plus(IntStream.range(0, BODIES)
                        .mapToObj(i -> anyEntity(dice, i, scale))
                        .toList())
                .withSetting(Settings.SUB_STEPS, dice.nextInt(1, 7));
        Set<String> open = new HashSet<>();
        try (World world = run(scene, 0)) {
            while (world.steps() < 40) {
                if (dice.nextInt(4) == 0) {
                    world.apply(anyEdit(dice, scale));
                }
                step(world, open);
            }
            world.apply(IntStream.range(0, BODIES)
                    .<Cue>mapToObj(i -> new Cue.Destroy("e" + i))
                    .toList());
            step(world, open);
        }
        assertEquals(Set.of(), open);
    }

    private static void step(World world, Set<String> open) {
        world.step();
        for (Event event : world.eventsWithoutStays()) {
            String pair = new TreeSet<>(List.of(event.entity(), event.other()))
                    + event.type().name().replaceAll("_.*", "");
            assertTrue(!event.name().endsWith("enter") || open.add(pair), pair);
            assertTrue(!event.name().endsWith("exit") || open.remove(pair), pair);
            assertTrue(
                    Double.isFinite(event.impulse()
                            + event.point().length()
                            + event.normal().length()),
                    pair);
        }
        for (Entity entity : world.scene().entities()) {
            EntityState state = world.state(entity.id());
            assertTrue(
                    Double.isFinite(state.pose().position().length()
                            + state.pose().rotation().w()
                            + state.kineticEnergy()),
                    entity.id());
        }
    }

    private static List<Cue> anyEdit(Random dice, double scale) {
        int index = dice.nextInt(BODIES);
        String id = "e" + index;
        return switch (dice.nextInt(5)) {
            case 0 -> List.of(new Cue.Destroy(id), new Cue.Spawn(anyEntity(dice, index, scale)));
            case 1 -> List.of(new Cue.Impulse(id, anyVector(dice, power(dice, -3, 6))));
            case 2 -> List.of(new Cue.SetValue(id + "/enabled", new Data(dice.nextBoolean())));
            case 3 ->
                List.of(new Cue.SetValue(
                        id + "/Transform3D/scale", new Data(List.of(power(dice, -3, 2), -1.0, power(dice, -1, 1)))));
            default ->
                List.of(new Cue.SetValue(
                        id + "/Transform3D/position", new Data(List.of(0.0, scale * dice.nextDouble(), 0.0))));
        };
    }

    private static Entity anyEntity(Random dice, int index, double scale) {
        double size = scale * power(dice, -1.5, 1.5);
        Component transform = posed(anyVector(dice, scale * dice.nextInt(2)), anyVector(dice, 180 * dice.nextInt(2)));
        if (index == 0) {
            return Entity.of(
                    "e0",
                    transform,
                    dice.nextBoolean()
                            ? terrain(9, 8 * size, (x, z) -> size * dice.nextDouble())
                            : blocks(size, List.of(Vec3.ZERO, new Vec3(size, 0, 0))));
        }
        Component collider = anySolid(dice, size)
                .with(Collider.FRICTION, dice.nextInt(3) * power(dice, -2, 1))
                .with(Collider.RESTITUTION, dice.nextInt(3) / 2.0)
                .with(Collider.ROLLING_RESISTANCE, dice.nextInt(3) / 2.0)
                .with(Collider.SPINNING_RESISTANCE, dice.nextInt(2) / 2.0)
                .with(Collider.IS_TRIGGER, dice.nextInt(8) == 0)
                .with(Collider3D.ONE_WAY, dice.nextInt(8) == 0 ? anyVector(dice, 1) : null);
        Component body = Rigidbody3D.of(dice.nextInt(5) == 0 ? BodyType.KINEMATIC : BodyType.DYNAMIC)
                .with(Rigidbody.MASS, power(dice, -6, 8))
                .with(Rigidbody3D.VELOCITY, anyVector(dice, power(dice, -2, 4)))
                .with(Rigidbody3D.ANGULAR_VELOCITY, anyVector(dice, power(dice, 0, 5)))
                .with(Rigidbody.BULLET, dice.nextInt(4) == 0)
                .with(Rigidbody.FIXED_ROTATION, dice.nextInt(6) == 0);
        Entity entity = Entity.of("e" + index, transform, collider, body);
        return dice.nextInt(3) == 0 ? entity.plus(anyJoint(dice, index, scale)) : entity;
    }

    private static Component anyJoint(Random dice, int index, double scale) {
        return Joint3D.TYPE
                .create()
                .with(Joint3D.KIND, Joint3D.Type.values()[dice.nextInt(Joint3D.Type.values().length)])
                .with(Joint.OTHER, "e" + dice.nextInt(index))
                .with(Joint3D.ANCHOR, anyVector(dice, scale))
                .with(Joint3D.AXIS, anyVector(dice, 1))
                .with(Joint3D.OTHER_ANCHOR, dice.nextBoolean() ? anyVector(dice, scale) : null)
                .with(Joint3D.CONE_ANGLE, dice.nextDouble(180))
                .with(Joint.LIMITS, dice.nextBoolean() ? List.of(-dice.nextDouble(), dice.nextDouble()) : null)
                .with(Joint.MOTOR_SPEED, power(dice, -1, 3))
                .with(Joint.MAX_MOTOR_FORCE, dice.nextInt(2) * power(dice, -2, 8))
                .with(Joint.SPRING_HERTZ, dice.nextInt(2) * power(dice, -1, 3))
                .with(Joint.COLLIDE_CONNECTED, dice.nextBoolean());
    }

    private static double power(Random dice, double low, double high) {
        return StrictMath.pow(10, dice.nextDouble(low, high));
    }
}
