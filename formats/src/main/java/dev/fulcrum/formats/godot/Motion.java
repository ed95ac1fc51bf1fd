package dev.fulcrum.formats.godot;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.component.ConstantForce2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.physics.MassData;
import dev.fulcrum.scene.physics.Tolerances;
import java.util.List;
import java.util.stream.IntStream;

/** Writes how bodies move: their mass, forces and velocities, and the scripts that watch their speed. */
final class Motion {
    private static final int DAMP_MODE_REPLACE = 1;
    private static final int CENTER_OF_MASS_CUSTOM = 1;
    /** Of the largest moment of inertia: a smaller product of inertia is rounding. */
    private static final double SKEW = 1e-6;

    private final Export export;
    private final Component settings;

    Motion(Export export) {
        this.export = export;
        settings = export.scene.settings();
    }

    void add(Entity entity, Tscn.Item node) {
        Component controller = CharacterController.of(entity);
        Component body = entity.rigidbody();
        if (controller != null) {
            Walking.addCharacter(export, entity, controller, node);
        } else if (body != null && Rigidbody.type(body).isDynamic()) {
            addDynamic(entity, body, node);
        } else if (body != null && export.moves(entity)) {
            addKinematic(entity, body, node);
        }
    }

    private void addKinematic(Entity entity, Component body, Tscn.Item node) {
        Space space = export.spaceOf(entity);
        node.set("sync_to_physics", false); // or it would ignore its parent's motion
        if (Rigidbody.type(body) == BodyType.KINEMATIC) {
            Walking.addPath(export, entity, node);
            export.scripts
                    .add(node, "Drive", space.script("kinematic"), Scripts.Turn.SPEED_LIMIT)
                    .set("velocity", space.vector(Rigidbody.velocity(body)))
                    .set("angular_velocity", space.spin(Rigidbody.angularVelocity(body)))
                    .set(
                            "centre",
                            space.vector(requireNonNull(export.model.body(entity))
                                    .mass()
                                    .centre()));
        }
    }

    private void addDynamic(Entity entity, Component body, Tscn.Item node) {
        Space space = export.spaceOf(entity);
        MassData data = requireNonNull(export.model.body(entity)).mass();
        export.masses.put(entity.id(), data);
        // Godot would weigh each shape at its node, and knows no density.
        node.set("mass", data.mass())
                .set("center_of_mass_mode", CENTER_OF_MASS_CUSTOM)
                .set("center_of_mass", space.vector(Tidy.round(data.centre())));
        if (space.flat()) {
            node.set("inertia", data.inertia().z() * space.area());
        } else {
            addInertia3D(entity, data, node);
            node.set("continuous_cd", true);
        }
        Vec3 gravity = settings.get(Settings.GRAVITY).times(body.get(Rigidbody.GRAVITY_SCALE));
        addForces(entity, gravity, data.mass(), node);
        boolean locked = body.get(Rigidbody.FIXED_ROTATION);
        node.set("can_sleep", body.get(Rigidbody.SLEEP_ENABLED) && settings.get(Settings.ENABLE_SLEEP))
                .set("lock_rotation", locked);
        // Left to combine, the project's default damping would be added.
        node.set("linear_velocity", space.vector(Rigidbody.velocity(body)))
                .set("linear_damp_mode", DAMP_MODE_REPLACE)
                .set("linear_damp", damp(body.get(Rigidbody.LINEAR_DAMPING)));
        node.set("angular_velocity", space.spin(locked ? Vec3.ZERO : Rigidbody.angularVelocity(body)))
                .set("angular_damp_mode", DAMP_MODE_REPLACE)
                .set("angular_damp", damp(body.get(Rigidbody.ANGULAR_DAMPING)));
    }

    /** Godot takes moments about the body's own axes alone, so any other tensor is left to it to work out. */
    private void addInertia3D(Entity entity, MassData data, Tscn.Item node) {
        Vec3 x = moment(data, new Vec3(1, 0, 0));
        Vec3 y = moment(data, new Vec3(0, 1, 0));
        Vec3 z = moment(data, new Vec3(0, 0, 1));
        if (new Vec3(x.y(), y.z(), z.x()).length() <= SKEW * data.inertia().length()) {
            node.set("inertia", new Vec3(x.x(), y.y(), z.z()));
        } else if (Tidy.differs(data.centre(), data.centroid())) {
            export.report.approximated(
                    entity.id(),
                    "Godot works out the inertia of a lopsided shape, and adds to it for the shifted centre of mass.");
        }
    }

    private static Vec3 moment(MassData data, Vec3 spin) {
        return data.axes().rotate(data.axes().inverse().rotate(spin).times(data.inertia()));
    }

    /** Godot's step leaves 1 - damp·dt of a speed. */
    private double damp(double rate) {
        return -StrictMath.expm1(-rate * export.timeStep) / export.timeStep;
    }

    /** Gravity belongs to Godot's project, so each body scales the default, and is pushed by what is not straight down. */
    private void addForces(Entity entity, Vec3 gravity, double mass, Tscn.Item node) {
        Space space = export.spaceOf(entity);
        node.set("gravity_scale", -gravity.y() * space.scale() / space.defaultGravity());
        Vec3 force = new Vec3(gravity.x(), 0, space.flat() ? 0 : gravity.z()).times(mass);
        double torque = 0;
        for (Entity rider : export.scene.subtree(entity.id())) {
            Component push = rider.findEnabled(ConstantForce2D.TYPE);
            if (push != null
                    && export.carrier(rider) == entity
                    && export.scene.isActive(rider) == export.scene.isActive(entity)) {
                force = force.plus(push.get(ConstantForce2D.FORCE).toVec3());
                torque += push.get(ConstantForce2D.TORQUE);
            }
        }
        if (torque != 0) {
            node.set("constant_torque", -torque * space.area());
        }
        if (!force.isZero()) {
            node.set("constant_force", space.vector(force));
        }
    }

    /** Once every body has its node. */
    void addScripts() {
        for (Space space : export.spaces()) {
            List<Entity> bodies = export.dynamic(space);
            List<Tscn.Item> nodes = bodies.stream().map(export::nodeOf).toList();
            double fastest = settings.get(Settings.MAX_LINEAR_SPEED);
            if (!bodies.isEmpty() && fastest < Settings.MAX_LINEAR_SPEED.defaultValue()) {
                Tscn.Item limit = export.scripts.add(
                        export.scripts.home(), space.type("SpeedLimit"), "speed_limit", Scripts.Turn.SPEED_LIMIT);
                limit.set("bodies", limit.pathsTo(nodes)).set("max_speed", fastest * space.scale());
            }
            if (!bodies.isEmpty() && space.flat()) {
                Tscn.Item watch =
                        export.scripts.add(export.scripts.home(), "Motion2D", "motion_2d", Scripts.Turn.MOTION);
                watch.set("bodies", watch.pathsTo(nodes))
                        .set(
                                "sizes",
                                Tscn.points2D(bodies.stream()
                                        .map(body -> size(body).times(space.scale()))
                                        .toList()))
                        .set("sleep_speed", Tolerances.SLEEP_SPEED * space.scale());
            }
        }
    }

    /** Half of a 2D body's least width, and the distance from its centre of mass to its furthest point. */
    private Vec2 size(Entity body) {
        Vec2 centre = requireNonNull(export.masses.get(body.id())).centre().xy();
        double least = Double.POSITIVE_INFINITY;
        double reach = 0;
        for (ColliderDef collider : requireNonNull(export.model.body(body)).colliders()) {
            for (Piece2D piece : collider.isTrigger() ? List.<Piece2D>of() : collider.pieces2D()) {
                if (piece instanceof Piece2D.Round round) {
                    least = Math.min(least, round.radius());
                    reach = Math.max(reach, round.radius() + farthest(List.of(round.from(), round.to()), centre));
                } else if (piece instanceof Piece2D.Solid solid) {
                    least = Math.min(least, width(solid.points()) / 2);
                    reach = Math.max(reach, farthest(solid.points(), centre));
                } else {
                    reach = Math.max(reach, farthest(((Piece2D.Chain) piece).points(), centre));
                }
            }
        }
        return new Vec2(Double.isFinite(least) ? least : Tolerances.SPECULATIVE, reach);
    }

    private static double farthest(List<Vec2> points, Vec2 from) {
        return points.stream().mapToDouble(from::distance).max().orElse(0);
    }

    /** A convex polygon is narrowest across one of its edges. */
    private static double width(List<Vec2> points) {
        return IntStream.range(0, points.size())
                .mapToDouble(i -> {
                    Vec2 edge = points.get((i + 1) % points.size())
                            .minus(points.get(i))
                            .normalized();
                    return points.stream()
                            .mapToDouble(point -> Math.abs(edge.cross(point.minus(points.get(i)))))
                            .max()
                            .orElse(0);
                })
                .min()
                .orElse(0);
    }
}
