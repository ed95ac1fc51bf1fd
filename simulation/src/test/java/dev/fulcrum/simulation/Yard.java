package dev.fulcrum.simulation;

import dev.fulcrum.scene.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Builds the same scene in either dimension, on a floor whose top is at y = 0. In 2D, z is left out. */
final class Yard {
    static final double GRAVITY = 9.81;

    /** Multiplies the number of trials: {@code -Dfulcrum.effort=100} for a long search. */
    private static final int EFFORT = Integer.getInteger("fulcrum.effort", 1);

    final boolean solid;
    private final List<String> entities = new ArrayList<>();
    private final String suffix;

    Yard(boolean solid) {
        this.solid = solid;
        suffix = solid ? "3D" : "2D";
    }

    /** Seeded trials, half in each dimension. */
    static Stream<DynamicTest> trials(int count, BiConsumer<Yard, Random> trial) {
        return IntStream.range(0, count * EFFORT)
                .mapToObj(seed -> DynamicTest.dynamicTest(
                        (seed % 2 == 0 ? "2D" : "3D") + ", seed " + seed,
                        () -> trial.accept(new Yard(seed % 2 == 1), new Random(new Random(seed).nextLong()))));
    }

    /** Evenly spread over the orders of magnitude. */
    static double between(Random dice, double least, double most) {
        return least * Math.pow(most / least, dice.nextDouble());
    }

    Yard floor(String material) {
        return fixed("floor", new Vec3(0, -0.5, 0), box(new Vec3(400, 1, 400), material));
    }

    Yard fixed(String id, Vec3 at, String collider) {
        entities.add("{id: '" + id + "', components: {Transform" + suffix + ": {position: " + vector(at) + "}, "
                + collider + "}}");
        return this;
    }

    Yard body(String id, Vec3 at, double mass, Vec3 velocity, String components) {
        return body(id, at, mass, "velocity: " + vector(velocity), components);
    }

    Yard body(String id, Vec3 at, double mass, String rigidbody, String components) {
        return fixed(
                id,
                at,
                "Rigidbody" + suffix + ": {body_type: 'dynamic', " + (solid ? "" : "auto_mass: false, ") + "mass: "
                        + mass + ", " + rigidbody + "}, " + components);
    }

    Yard kinematic(String id, Vec3 at, Vec3 velocity, String collider) {
        return fixed(
                id,
                at,
                "Rigidbody" + suffix + ": {body_type: 'kinematic', velocity: " + vector(velocity) + "}, " + collider);
    }

    String box(Vec3 size, String material) {
        return "BoxCollider" + suffix + ": {size: " + vector(size) + (material.isEmpty() ? "" : ", ") + material + "}";
    }

    String cube(double size, String material) {
        return box(Vec3.ONE.times(size), material);
    }

    String ball(double radius, String material) {
        return (solid ? "SphereCollider3D" : "CircleCollider2D") + ": {radius: " + radius
                + (material.isEmpty() ? "" : ", ") + material + "}";
    }

    /** A joint to a point of the world. */
    String joint(String type, Vec3 anchor) {
        return "Joint" + suffix + ": {type: '" + type + "', other_anchor: " + vector(anchor) + "}";
    }

    /** A level unit vector. */
    Vec3 heading(Random dice) {
        double angle = solid ? dice.nextDouble(2 * Math.PI) : Math.PI * dice.nextInt(2);
        return new Vec3(Math.cos(angle), 0, solid ? Math.sin(angle) : 0);
    }

    World world(String settings) {
        return TestScenes.world(settings, entities.toArray(String[]::new));
    }

    private String vector(Vec3 value) {
        return "[" + value.x() + ", " + value.y() + (solid ? ", " + value.z() : "") + "]";
    }
}
