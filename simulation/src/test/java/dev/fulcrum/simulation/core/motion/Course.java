package dev.fulcrum.simulation.core.motion;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.TestScenes;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A seeded world for one character, drawn in side view. Odd seeds build it in 3D, turned to a random heading. The physics
 * rate and gravity vary too, and a restored twin must keep step with it.
 */
final class Course {
    private static final int[] RATES = {60, 30, 120, 60, 240};

    final SplittableRandom random;
    final boolean deep;
    final int rate;
    final double gravity;
    final double yaw;
    private final List<String> entities = new ArrayList<>();
    private @Nullable World world;

    Course(int seed) {
        random = new SplittableRandom(seed);
        deep = seed % 2 == 1;
        rate = RATES[seed % RATES.length];
        gravity = seed < 2 ? 9.81 : random.nextDouble(4, 30);
        yaw = deep && seed % 8 != 1 ? random.nextDouble(360) : 0;
    }

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("fulcrum.scenes", 10));
    }

    /** From the side view, with z across it. */
    Vec3 toWorld(Vec3 side) {
        return Quat.about(new Vec3(0, 1, 0), yaw).rotate(side);
    }

    Vec3 toSide(Vec3 vector) {
        return Quat.about(new Vec3(0, 1, 0), -yaw).rotate(vector);
    }

    String json(Vec3 vector) {
        return "[" + vector.x() + ", " + vector.y() + (deep ? ", " + vector.z() : "") + "]";
    }

    /** In {@code components}, # stands for 2D or 3D. */
    Course add(String id, Vec3 place, double tilt, String components) {
        return add(id, place, 0, tilt, components);
    }

    /** A 3D face through a point on the X axis, turned about Y. */
    Course wall(double x, double turn, double degrees) {
        Vec3 inside =
                Quat.about(new Vec3(0, 1, 0), turn).times(Quat.aboutZ(degrees)).rotate(new Vec3(0, -0.5, 0));
        return add("wall" + entities.size(), inside.plus(new Vec3(x, 0, 0)), turn, degrees, box(200, 1, 200));
    }

    private Course add(String id, Vec3 place, double turn, double tilt, String components) {
        Vec3 euler = Tidy.euler(Quat.about(new Vec3(0, 1, 0), yaw + turn).times(Quat.aboutZ(tilt)));
        entities.add(("{id: '" + id + "', components: {Transform#: {position: " + json(toWorld(place)) + ", rotation: "
                        + (deep ? json(euler) : tilt) + "}, " + components + "}}")
                .replace("#", deep ? "3D" : "2D"));
        return this;
    }

    String box(double width, double height, double depth) {
        return "BoxCollider#: {size: " + json(new Vec3(width, height, depth)) + "}";
    }

    /** From one x to another, with its top at a height. */
    Course block(double from, double to, double top) {
        return add("block" + entities.size(), new Vec3((from + to) / 2, top - 2, 0), 0, box(to - from, 4, 200));
    }

    Course floor() {
        return block(-200, 200, 0);
    }

    /** What lies under a line through a point, at some degrees from level. */
    Course face(double x, double y, double degrees) {
        return add(
                "face" + entities.size(),
                new Vec2(x, y).plus(new Vec2(0, -0.5).rotated(degrees)).toVec3(),
                degrees,
                box(200, 1, 200));
    }

    Course hero(double x, double y, String controller) {
        return hero(x, y, "Capsule", 0.3, controller);
    }

    /** Its feet are at the position. In 2D a cylinder is a box. */
    Course hero(double x, double y, String shape, double radius, String controller) {
        String size = deep && !shape.equals("Box")
                ? "radius: " + radius + ", height: 1.8"
                : "size: " + json(new Vec3(2 * radius, 1.8, 2 * radius));
        return add(
                "hero",
                new Vec3(x, y, 0),
                0,
                "Rigidbody#: {body_type: 'dynamic', fixed_rotation: true, mass: 70" + (deep ? "" : ", auto_mass: false")
                        + "}, " + (deep ? shape : shape.replace("Cylinder", "Box")) + "Collider#: {" + size
                        + ", offset: " + json(new Vec3(0, 0.9, 0)) + "}, CharacterController#: {" + controller + "}");
    }

    String anyShape() {
        return List.of("Capsule", "Capsule", "Box", "Cylinder").get(random.nextInt(4));
    }

    World world() {
        if (world == null) {
            world = TestScenes.world(
                    "physics_rate: " + rate + ", gravity: [0, " + -gravity + "]", entities.toArray(String[]::new));
        }
        return world;
    }

    Course apply(Cue cue) {
        world().apply(cue);
        return this;
    }

    Course walk(double along, double across) {
        Vec3 way = toWorld(new Vec3(along, 0, across));
        return apply(new Cue.Walk("hero", way.x(), way.z()));
    }

    Course jump(boolean held) {
        return apply(new Cue.Jump("hero", held));
    }

    Course run(double seconds) {
        return run(seconds, () -> {});
    }

    Course run(double seconds, Runnable afterEach) {
        int steps = (int) Math.round(seconds * rate);
        World twin = new World(world().scene(), Assets.NONE);
        twin.restore(world().snapshot());
        for (int i = 0; i < steps; i++) {
            world().step();
            afterEach.run();
            if (i < 20) {
                twin.step();
                assertEquals(world().hash(), twin.hash(), "a restored twin");
            }
        }
        return this;
    }

    /** Returns the seconds that it took. */
    double until(BooleanSupplier done) {
        int steps = 0;
        do {
            world().step();
            assertTrue(++steps < 30 * rate, () -> "stuck at " + at("hero"));
        } while (!done.getAsBoolean());
        return (double) steps / rate;
    }

    /** Runs until the hero no longer rises, and returns the highest that it was. */
    double peak() {
        double[] highest = {at("hero").y()};
        until(() -> {
            highest[0] = Math.max(highest[0], at("hero").y());
            return velocity("hero").y() <= 0;
        });
        return highest[0];
    }

    Vec3 at(String id) {
        return toSide(world().state(id).pose().position());
    }

    Vec3 velocity(String id) {
        return toSide(world().state(id).velocity());
    }

    boolean isGrounded() {
        return Boolean.TRUE.equals(world().state("hero").grounded());
    }

    void assertGrounded() {
        assertTrue(isGrounded(), () -> "in the air at " + at("hero"));
    }

    void assertStill() {
        Vec3 stood = at("hero");
        run(0.7, () -> {
            assertEquals(0, at("hero").distance(stood), 0.005, () -> "drift at " + stood);
            assertEquals(0, velocity("hero").length(), 0.02, () -> "speed at " + stood);
            assertGrounded();
        });
    }
}
