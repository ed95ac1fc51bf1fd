package dev.fulcrum.simulation;

import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;

/**
 * Builds a jointed scene from a drawing in a vertical plane, in either dimension. In 3D the plane faces a random way. Bodies
 * pass through each other unless they are {@link Part#solid}.
 */
final class JointRig {
    static final double GRAVITY = 9.81;

    /** Multiplies the number of trials. */
    private static final int EFFORT = Integer.getInteger("fulcrum.effort", 1);

    final boolean flat;
    final Random dice;
    private final int seed;
    private final double heading;
    private final List<Part> parts = new ArrayList<>();

    /** A body, whose own x runs along its length. */
    final class Part {
        final String id = "part" + parts.size();
        final double mass;
        private String placed;
        private final List<String> joints = new ArrayList<>();
        private String fields = "";
        private boolean solid;

        private Part(double x, double y, double radians, double mass, String collider) {
            this.mass = mass;
            double degrees = Math.toDegrees(radians);
            placed = (flat
                            ? "'Transform2D': {'position': %s, 'rotation': %s}, ".formatted(world(x, y), degrees)
                            : "'Transform3D': {'position': %s, 'rotation': %s}, "
                                    .formatted(world(x, y), turned(radians)))
                    + collider;
            parts.add(this);
        }

        Part solid() {
            solid = true;
            return this;
        }

        Part bouncy(double restitution) {
            placed = placed.substring(0, placed.length() - 1) + ", 'restitution': " + restitution + "}";
            return this;
        }

        /** Metres and radians a second, in the plane. */
        Part moving(double x, double y, double spin) {
            Vec3 about = normal().times(Math.toDegrees(spin));
            fields += ", 'velocity': %s, 'angular_velocity': %s".formatted(world(x, y), flat ? about.z() : text(about));
            return this;
        }

        /**
         * Ties a point on its own x to another part, or with null to the world.
         *
         * @param type a 3D type; a hinge turns in the plane
         */
        Part join(String type, Part other, double at, String more) {
            String named = !flat
                    ? type
                    : switch (type) {
                        case "hinge", "ball" -> "revolute";
                        case "fixed" -> "weld";
                        case "slider" -> "prismatic";
                        default -> type;
                    };
            joints.add("{'type': '%s', 'anchor': %s%s%s%s}"
                    .formatted(
                            named,
                            local(at),
                            other == null ? "" : ", 'other': '" + other.id + "'",
                            flat ? "" : type.equals("hinge") ? ", 'axis': [0, 0, 1]" : ", 'axis': [1, 0, 0]",
                            more.isEmpty() ? "" : ", " + more));
            return this;
        }

        Vec3 position(World world) {
            return TestScenes.position(world, id);
        }

        /** Where a point on its own x is. */
        Vec3 point(World world, double at) {
            return world.state(id).pose().toWorld(new Vec3(at, 0, 0));
        }

        private String json() {
            String body = flat ? "'Rigidbody2D': {'auto_mass': false, " : "'Rigidbody3D': {";
            return "{'id': '%s', 'components': {%s, %s'body_type': 'dynamic', 'mass': %s, 'collision_group': %d%s}%s}}"
                    .formatted(
                            id,
                            placed,
                            body,
                            mass,
                            solid ? 0 : -1,
                            fields,
                            joints.isEmpty() ? "" : ", 'Joint" + (flat ? 2 : 3) + "D': " + joints);
        }
    }

    private JointRig(boolean flat, int seed) {
        this.flat = flat;
        this.seed = seed;
        dice = new Random(seed * 0x9E3779B97F4A7C15L);
        heading = flat ? 0 : dice.nextDouble(-1.5, 1.5);
    }

    /** So many seeds in each dimension. */
    static Stream<Named<JointRig>> trials(int count) {
        return IntStream.range(0, 2 * count * EFFORT)
                .mapToObj(i ->
                        Named.of((i % 2 == 0 ? "2D, seed " : "3D, seed ") + i / 2, new JointRig(i % 2 == 0, i / 2)));
    }

    /** An empty rig whose dice fall as this one's did. */
    JointRig twin() {
        return new JointRig(flat, seed);
    }

    /** Evenly spread over the orders of magnitude. */
    double between(double least, double most) {
        return least * Math.pow(most / least, dice.nextDouble());
    }

    String oneOf(String... choices) {
        return choices[dice.nextInt(choices.length)];
    }

    Part bar(double x, double y, double radians, double length, double thickness, double mass) {
        return plank(x, y, radians, new Vec3(length, thickness, thickness), mass);
    }

    Part plank(double x, double y, double radians, Vec3 size, double mass) {
        return new Part(
                x,
                y,
                radians,
                mass,
                flat
                        ? "'BoxCollider2D': {'size': [%s, %s]}".formatted(size.x(), size.y())
                        : "'BoxCollider3D': {'size': %s}".formatted(text(size)));
    }

    Part ball(double x, double y, double radians, double radius, double mass) {
        return new Part(
                x,
                y,
                radians,
                mass,
                "'%s': {'radius': %s}".formatted(flat ? "CircleCollider2D" : "SphereCollider3D", radius));
    }

    /** A point on a part's own x. */
    String local(double x) {
        return flat ? "[" + x + ", 0]" : "[" + x + ", 0, 0]";
    }

    World start(String settings) {
        return TestScenes.world(settings, parts.stream().map(Part::json).toArray(String[]::new));
    }

    double kineticEnergy(World world) {
        return parts.stream()
                .mapToDouble(part -> world.state(part.id).kineticEnergy())
                .sum();
    }

    /** Kinetic, and that of height above zero. A velocity is that of the sub-step just gone, so the height is its middle's. */
    double energy(World world) {
        return kineticEnergy(world)
                + parts.stream()
                        .mapToDouble(part -> part.mass
                                * GRAVITY
                                * (part.position(world).y()
                                        - world.state(part.id).velocity().y() * world.timeStep() / 8))
                        .sum();
    }

    /** A point or a direction of the drawing, in the world. */
    Vec3 inWorld(double x, double y) {
        return new Vec3(x * Math.cos(heading), y, -x * Math.sin(heading));
    }

    private Vec3 normal() {
        return new Vec3(Math.sin(heading), 0, Math.cos(heading));
    }

    private String turned(double radians) {
        return text(Quat.fromEuler(new Vec3(0, Math.toDegrees(heading), 0))
                .times(Quat.fromEuler(new Vec3(0, 0, Math.toDegrees(radians))))
                .toEuler());
    }

    /** The same as a file has it. */
    String world(double x, double y) {
        return flat ? "[" + x + ", " + y + "]" : text(inWorld(x, y));
    }

    private static String text(Vec3 vector) {
        return List.of(vector.x(), vector.y(), vector.z()).toString();
    }
}
