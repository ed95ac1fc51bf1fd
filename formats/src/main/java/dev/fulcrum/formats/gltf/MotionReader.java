package dev.fulcrum.formats.gltf;

import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.gltf.GltfFile.Node;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import java.util.List;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;

/** Makes a rigidbody of a node's motion. */
final class MotionReader {
    private MotionReader() {}

    static BodyType typeOf(Value motion) {
        return switch (motion.get("type").word()) {
            case "static" -> BodyType.STATIC;
            case "kinematic", "character" -> BodyType.KINEMATIC;
            case "", "dynamic", "rigid", "vehicle" ->
                motion.get("isKinematic").flag() ? BodyType.KINEMATIC : BodyType.DYNAMIC;
            default -> throw motion.get("type").bad("This is not static, kinematic or dynamic.");
        };
    }

    /** The body of a moving node, whose collider is {@code parts}. */
    static Component read(Node node, List<Component> parts, String id, Report report) {
        Value motion = node.motion();
        Component body = Rigidbody3D.of(typeOf(motion));
        Quat turn = node.isOmi() ? Quat.IDENTITY : node.frame().rotation();
        Vec3 velocity = Tidy.round(turn.rotate(motion.get("linearVelocity").vector(Vec3.ZERO)));
        Vec3 spin = Tidy.round(
                turn.rotate(motion.get("angularVelocity").vector(Vec3.ZERO)).times(Math.toDegrees(1)));
        // KHR leaves a missing centre of mass to the shapes, and OMI puts it at the node's origin.
        if (motion.get("centerOfMass").exists() || node.isOmi()) {
            Vec3 given = motion.get("centerOfMass").vector(Vec3.ZERO);
            Vector3d world = node.world.transformPosition(new Vector3d(given.x(), given.y(), given.z()));
            Vec3 shift = Tidy.round(
                    node.frame().toLocal(new Vec3(world.x, world.y, world.z)).minus(Solids.centroid(parts)));
            body = Terse.with(body, Rigidbody3D.CENTER_OF_MASS, shift.length() < 1e-5 ? Vec3.ZERO : shift);
        }
        body = Terse.with(Terse.with(body, Rigidbody3D.VELOCITY, velocity), Rigidbody3D.ANGULAR_VELOCITY, spin);
        return typeOf(motion) == BodyType.DYNAMIC ? withMass(body, node, parts, id, report) : body;
    }

    /** A dynamic body for some of another's parts. Welded together, such shares weigh and move as the whole. */
    static Component share(Heft whole, List<Component> parts) {
        Component body = whole.body();
        Vec3 lever = whole.frame().rotation().rotate(Solids.centroid(parts).minus(Solids.centroid(whole.parts())));
        Vec3 swing =
                body.get(Rigidbody3D.ANGULAR_VELOCITY).times(Math.toRadians(1)).cross(lever);
        return Terse.with(
                        body,
                        Rigidbody3D.VELOCITY,
                        Tidy.round(body.get(Rigidbody3D.VELOCITY).plus(swing)))
                .with(Rigidbody.MASS, Math.max(1e-6, Tidy.round(whole.mass() * volume(parts) / volume(whole.parts()))));
    }

    /** Whether two sets of principal moments agree to a thousandth, in whichever order. */
    private static boolean isLike(Vec3 given, Vec3 own) {
        return sorted(given).distance(sorted(own)) <= 1e-3 * own.length();
    }

    private static Vec3 sorted(Vec3 moments) {
        double[] all =
                DoubleStream.of(moments.x(), moments.y(), moments.z()).sorted().toArray();
        return new Vec3(all[0], all[1], all[2]);
    }

    private static double volume(List<Component> parts) {
        return parts.stream().mapToDouble(Solids::volume).sum();
    }

    private static Component withMass(Component body, Node node, List<Component> parts, String id, Report report) {
        Value motion = node.motion();
        double mass = motion.get("mass").number(1);
        if (!motion.get("mass").exists() && !node.isOmi()) {
            report.assumed(id, "A body with no mass weighs 1 kg.");
        }
        if (mass <= 0) {
            report.approximated(id, "A body of infinite mass weighs a million tonnes, and has no gravity.");
        }
        // Zero inertia is infinite to KHR, and to OMI asks for it to be worked out.
        Vec3 inertia = motion.get("inertiaDiagonal").vector(Vec3.ZERO);
        boolean fixed =
                DoubleStream.of(inertia.x(), inertia.y(), inertia.z()).allMatch(moment -> moment >= GltfFile.UNTURNABLE)
                        || (!node.isOmi() && motion.get("inertiaDiagonal").exists() && inertia.isZero());
        Component massive = body.with(Rigidbody.MASS, mass > 0 ? mass : 1e9);
        if (!inertia.isZero()
                && !fixed
                && !isLike(inertia, Solids.mass(parts, massive).inertia())) {
            report.approximated(id, "Inertia comes from the shape, not from the file.");
        }
        massive = Terse.with(massive, Rigidbody.FIXED_ROTATION, fixed);
        return Terse.with(
                massive,
                Rigidbody.GRAVITY_SCALE,
                mass > 0 ? motion.get("gravityFactor").number(1) : 0);
    }
}
