package dev.fulcrum.simulation;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Writes one seeded scene for either dimension. In 2D, z is dropped and a turn is about Z. */
final class Stagehand {
    static final String WEIGHTLESS = "gravity: [0, 0, 0]";

    final boolean solid;
    final SplittableRandom random;
    private final String suffix;
    private final List<String> entities = new ArrayList<>();

    Stagehand(Dimension dimension, long seed) {
        solid = dimension == Dimension.THREE_D;
        suffix = solid ? "3D" : "2D";
        random = new SplittableRandom(seed);
    }

    /** Evenly in its logarithm. */
    double between(double low, double high) {
        return low * StrictMath.pow(high / low, random.nextDouble());
    }

    /** Degrees about each axis, for any rotation at all. */
    Vec3 anyAngles() {
        return new Vec3(
                solid ? random.nextDouble(-180, 180) : 0,
                solid ? random.nextDouble(-90, 90) : 0,
                random.nextDouble(-180, 180));
    }

    String ball(double radius, String fields) {
        return (solid ? "Sphere" : "Circle") + "Collider" + suffix + ": {radius: " + radius + ", " + fields + "}";
    }

    String box(double x, double y, double z, String fields) {
        return "BoxCollider" + suffix + ": {size: " + vector(new Vec3(x, y, z)) + ", " + fields + "}";
    }

    /** A closed box of thin walls, as one body's compound collider. */
    String crate(double half, double thickness, String fields) {
        List<String> walls = new ArrayList<>();
        for (int wall = 0; wall < (solid ? 6 : 4); wall++) {
            Vec3 axis = new Vec3(wall / 2 == 0 ? 1 : 0, wall / 2 == 1 ? 1 : 0, wall / 2 == 2 ? 1 : 0);
            walls.add("{" + (solid ? "id: 'wall" + wall + "', shape: 'box'" : fields) + ", size: "
                    + vector(Vec3.ONE.times(2 * half + thickness).minus(axis.times(2 * half))) + ", offset: "
                    + vector(axis.times(wall % 2 == 0 ? half : -half)) + "}");
        }
        return solid
                ? "ModelCollider3D: {source: {shape: 'compound', parts: " + walls + "}, " + fields + "}"
                : "BoxCollider2D: " + walls;
    }

    /** A sheet with no thickness that faces Y: a line, or two triangles. */
    String sheet(double half) {
        return solid
                ? "ModelCollider3D: {source: {shape: 'triangle_mesh', points: [[-H, 0, -H], [-H, 0, H], [H, 0, H], [H, 0, -H]], triangles: [[0, 1, 2], [0, 2, 3]]}}"
                        .replace("H", "" + half)
                : "EdgeCollider2D: {points: [[" + -half + ", 0], [0, 0], [" + half + ", 0]]}";
    }

    String dynamic(double mass, Vec3 velocity, Vec3 spin, String fields) {
        return rigidbody(
                "dynamic", velocity, spin, (solid ? "" : "auto_mass: false, ") + "mass: " + mass + ", " + fields);
    }

    String dynamic(double mass, Vec3 velocity) {
        return dynamic(mass, velocity, Vec3.ZERO, "");
    }

    String kinematic(Vec3 velocity, Vec3 spin) {
        return rigidbody("kinematic", velocity, spin, "");
    }

    /** About Z, to the world. */
    String hinge(Vec3 anchor) {
        return "Joint" + suffix + ": {anchor: " + vector(anchor)
                + (solid ? ", type: 'hinge', axis: [0, 0, 1]}" : ", type: 'revolute'}");
    }

    Stagehand add(String id, Vec3 position, Vec3 angles, String... components) {
        entities.add("{id: '" + id + "', components: {Transform" + suffix + ": {position: " + vector(position)
                + ", rotation: " + turn(angles) + "}, " + String.join(", ", components) + "}}");
        return this;
    }

    /** Its top is at y = 0. */
    Stagehand floor(double thickness, String fields) {
        return add("floor", new Vec3(0, -thickness / 2, 0), Vec3.ZERO, box(400, thickness, 400, fields));
    }

    World world(String settings) {
        return TestScenes.world(settings, entities.toArray(String[]::new));
    }

    private String rigidbody(String type, Vec3 velocity, Vec3 spin, String fields) {
        return "Rigidbody" + suffix + ": {body_type: '" + type + "', velocity: " + vector(velocity)
                + ", angular_velocity: " + turn(spin) + ", " + fields + "}";
    }

    private String vector(Vec3 value) {
        return "[" + value.x() + ", " + value.y() + (solid ? ", " + value.z() : "") + "]";
    }

    private String turn(Vec3 degrees) {
        return solid ? vector(degrees) : String.valueOf(degrees.z());
    }

    /** Runs a trial for each seed, and reports every one that fails. The property {@code fulcrum.scenes} sets how many. */
    static void trials(Dimension dimension, int usual, Consumer<Stagehand> trial) {
        int first = Integer.getInteger("fulcrum.seed", 0);
        List<String> failures = new ArrayList<>();
        for (int seed = first; seed < first + Integer.getInteger("fulcrum.scenes", usual); seed++) {
            try {
                trial.accept(new Stagehand(dimension, seed));
            } catch (AssertionError failure) {
                failures.add("seed " + seed + ": "
                        + String.valueOf(failure.getMessage()).replaceAll("\\s+", " "));
            }
        }
        assertTrue(failures.isEmpty(), () -> String.join("\n", failures));
    }
}
