package dev.fulcrum.formats.demi;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.formats.common.Vocabulary;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.rube.Box2DPolygons;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.scene.geometry.Polygons;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Converts one entity's transform, body and colliders, filling in DemiEngine's defaults. */
final class DemiEntity {
    /** Where a collider or body does not say. A 3D body's own default is 0.5. */
    static final double FRICTION = 0.2;

    private static final String GAME_DATA = "GameplayData";

    private static final List<ComponentType> SHAPES = List.of(
            BoxCollider2D.TYPE,
            CircleCollider2D.TYPE,
            CapsuleCollider2D.TYPE,
            PolygonCollider2D.TYPE,
            EdgeCollider2D.TYPE,
            BoxCollider3D.TYPE,
            SphereCollider3D.TYPE,
            CapsuleCollider3D.TYPE,
            ConvexCollider3D.TYPE,
            ModelCollider3D.TYPE);
    private static final List<String> SAME_KEYS =
            List.of("size", "radius", "height", "points", "loop", "offset", "is_trigger");
    private static final List<String> READ_ELSEWHERE = List.of(
            "Transform2D",
            "Transform3D",
            "Rigidbody2D",
            "Rigidbody3D",
            "Joint2D",
            "DistanceJoint2D",
            "Tilemap2D",
            GAME_DATA);
    private static final Vocabulary KEYS = new Vocabulary("""
            parent position rotation scale body_type body_enabled velocity angular_velocity gravity_scale use_gravity
            linear_damping angular_damping mass bounciness continuous interpolate allow_sleep awake lock_rotation
            lock_rotation_x lock_rotation_y lock_rotation_z lock_position_x lock_position_y lock_position_z size radius
            height points loop offset asset is_trigger friction restitution density layer category_bits mask_bits
            debug_visible pixels_per_unit sorting_order type other_entity anchor other_anchor axis length max_length
            stiffness damping enable_limit lower_limit upper_limit enable_motor motor_speed max_motor_force
            max_motor_torque correction_factor collide_connected x y z""", "");
    private static final double DAMPING_3D = 0.05;
    private static final double LEAST_MASS = 1e-4;

    private final Doc components;
    private final String id;
    private final Report report;

    private DemiEntity(Doc components, String id, Report report) {
        this.components = components;
        this.id = id;
        this.report = report;
    }

    /** @param gravityScale2D makes up for a scene whose one gravity is the 3D one */
    static Entity read(
            Entity named, Doc components, DemiProject project, DemiLayers layers, double gravityScale2D, Report report)
            throws ResourceException {
        DemiEntity reader = new DemiEntity(components, named.id(), report);
        Entity entity =
                GameData.withAll(named, components.object(GAME_DATA).get("values", Entity.PROPERTIES.kind(), Map.of()));
        for (Component component : reader.transformAndBody(gravityScale2D)) {
            entity = entity.plus(component);
        }
        // Of several 3D colliders the engine takes the earliest in SHAPES, whatever their order in the file.
        List<String> order = SHAPES.stream().map(ComponentType::name).toList();
        for (String name : components.keys().stream()
                .sorted(Comparator.comparingInt(order::indexOf))
                .toList()) {
            ComponentType type = SHAPES.stream()
                    .filter(shape -> shape.name().equals(name))
                    .findFirst()
                    .orElse(null);
            if (type != null || (READ_ELSEWHERE.contains(name) && !name.equals(GAME_DATA))) {
                KEYS.check(components.raw(name), named.id(), report);
            }
            if (type == null) {
                if (!READ_ELSEWHERE.contains(name)) {
                    report.leftOut(named.id(), "Its " + name + " is not imported.");
                }
            } else if (type.dimension() == Dimension.THREE_D
                    && !entity.all(ComponentType.Role.COLLIDER).isEmpty()) {
                report.leftOut(named.id(), "Its " + name + ", since a 3D entity has one collider.");
            } else {
                Doc given = components.object(name);
                Component body = entity.rigidbody();
                Component shape = type != ModelCollider3D.TYPE
                        ? type.create()
                        : DemiModels.read(
                                given.text("asset"),
                                project,
                                body != null && Rigidbody.type(body) != BodyType.STATIC,
                                named.id(),
                                report);
                if (shape != null) {
                    entity = entity.plus(layers.filter(reader.collider(shape, given), given.text("layer"), given));
                }
            }
        }
        if (!components.has("Transform2D")
                && !components.has("Transform3D")
                && !entity.components().isEmpty()) {
            report.assumed(named.id(), "With no transform it is at the origin. DemiEngine gives it no body.");
        }
        Doc body = components.object(components.has("Rigidbody2D") ? "Rigidbody2D" : "Rigidbody3D");
        if (!body.flag("awake", true)) {
            report.approximated(named.id(), "It starts awake, not asleep.");
        }
        return body.flag("body_enabled", true) ? entity : entity.with(Entity.ENABLED, false);
    }

    private List<Component> transformAndBody(double gravityScale2D) {
        List<Component> read = new ArrayList<>();
        if (components.has("Transform2D")) {
            Doc given = components.object("Transform2D");
            read.add(Terse.transform(
                    given.get("position", Kind.VEC2, Vec2.ZERO),
                    Math.toDegrees(given.number("rotation", 0)),
                    given.get("scale", Kind.VEC2, Vec2.ONE)));
        }
        if (components.has("Transform3D")) {
            Doc given = components.object("Transform3D");
            read.add(Terse.with(
                    copy(Transform3D.TYPE, given, List.of("position", "scale")),
                    Transform3D.ROTATION,
                    degrees(given, "rotation")));
        }
        if (components.has("Rigidbody2D")) {
            read.add(flatBody(components.object("Rigidbody2D"), gravityScale2D));
        }
        if (components.has("Rigidbody3D")) {
            read.add(solidBody(components.object("Rigidbody3D")));
        } else if (components.has("CharacterController3D")) {
            report.approximated(id, "A 3D character is a kinematic body.");
            read.add(Rigidbody3D.of(BodyType.KINEMATIC));
        }
        return read;
    }

    private static Component flatBody(Doc given, double gravityScale) {
        Component body = motion(
                Rigidbody2D.TYPE, Rigidbody2D.BODY_TYPE, given, given.number("gravity_scale", 1) * gravityScale, 0);
        body = Terse.with(
                body, Rigidbody2D.ANGULAR_VELOCITY, Tidy.round(Math.toDegrees(given.number("angular_velocity", 0))));
        return body.with(Rigidbody.FIXED_ROTATION, given.flag("lock_rotation", true));
    }

    private Component solidBody(Doc given) {
        Component body = motion(
                Rigidbody3D.TYPE,
                Rigidbody3D.BODY_TYPE,
                given,
                given.flag("use_gravity", true) ? given.number("gravity_scale", 1) : 0,
                DAMPING_3D);
        long lockedTurns = lockedAxes(given, "rotation");
        if (lockedTurns % 3 != 0 || lockedAxes(given, "position") > 0) {
            report.leftOut(id, "Single axes cannot be locked; only all rotation can.");
        }
        body = Terse.with(body, Rigidbody.FIXED_ROTATION, lockedTurns == 3);
        body = Terse.with(body, Rigidbody.MASS, Math.max(LEAST_MASS, given.number("mass", 1)));
        body = Terse.with(
                body,
                Rigidbody.INTERPOLATION,
                given.flag("interpolate", true) ? Rigidbody.Interpolation.INTERPOLATE : Rigidbody.Interpolation.NONE);
        return Terse.with(body, Rigidbody3D.ANGULAR_VELOCITY, degrees(given, "angular_velocity"));
    }

    private static long lockedAxes(Doc body, String motion) {
        return Stream.of("x", "y", "z")
                .filter(axis -> body.flag("lock_" + motion + "_" + axis, false))
                .count();
    }

    private static Component motion(
            ComponentType type, Field<BodyType> bodyType, Doc given, double gravityScale, double damping) {
        Component body = copy(type, given, List.of("velocity"))
                .with(bodyType, given.get("body_type", bodyType.kind(), BodyType.DYNAMIC));
        body = Terse.with(body, Rigidbody.GRAVITY_SCALE, Tidy.round(gravityScale));
        body = Terse.with(body, Rigidbody.LINEAR_DAMPING, nonNegative(given, "linear_damping", damping));
        body = Terse.with(body, Rigidbody.ANGULAR_DAMPING, nonNegative(given, "angular_damping", damping));
        body = Terse.with(body, Rigidbody.BULLET, given.flag("continuous", false));
        return Terse.with(body, Rigidbody.SLEEP_ENABLED, given.flag("allow_sleep", true));
    }

    private Component collider(Component shape, Doc given) {
        Component collider = shape.overriddenBy(copy(shape.type(), given, SAME_KEYS));
        if (shape.type().dimension() == Dimension.THREE_D) {
            Doc body = components.object("Rigidbody3D");
            return Terse.with(collider, Collider.RESTITUTION, Math.min(1, nonNegative(body, "restitution", 0)))
                    .with(
                            Collider.FRICTION,
                            nonNegative(body, "friction", components.has("Rigidbody3D") ? 0.5 : FRICTION));
        }
        if (collider.is(PolygonCollider2D.TYPE) && given.has("points")) {
            List<Vec2> points = collider.get(PolygonCollider2D.POINTS);
            if (points.size() > Polygons.MOST_CORNERS) {
                report.assumed(id, "A polygon keeps its first " + Polygons.MOST_CORNERS + " points, as in DemiEngine.");
                points = points.subList(0, Polygons.MOST_CORNERS);
            }
            collider = collider.with(PolygonCollider2D.POINTS, Box2DPolygons.wrapped(points, id, report));
        }
        if (collider.is(EdgeCollider2D.TYPE)) {
            report.approximated(id, "An edge blocks from both sides. In DemiEngine it blocks from its right alone.");
        }
        // A body's bounciness reaches only its boxes and circles, and only those with no restitution of their own.
        double restitution = nonNegative(given, "restitution", 0);
        if (restitution == 0 && (collider.is(BoxCollider2D.TYPE) || collider.is(CircleCollider2D.TYPE))) {
            restitution = nonNegative(components.object("Rigidbody2D"), "bounciness", 0);
        }
        collider = Terse.with(collider, Collider.RESTITUTION, Math.min(1, restitution));
        return Terse.with(collider, Collider2D.DENSITY, nonNegative(given, "density", 1))
                .with(Collider.FRICTION, nonNegative(given, "friction", FRICTION));
    }

    /** The engine takes a negative amount as none. */
    private static double nonNegative(Doc given, String key, double missing) {
        return Math.max(0, given.number(key, missing));
    }

    private static Vec3 degrees(Doc given, String key) {
        return Tidy.round(given.get(key, Kind.VEC3, Vec3.ZERO).times(Math.toDegrees(1)));
    }

    /** Takes over the keys that mean the same here. */
    private static Component copy(ComponentType type, Doc given, List<String> keys) {
        Component component = type.create();
        for (Field<?> field : type.fields()) {
            if (keys.contains(field.key()) && given.has(field.key())) {
                component = copy(component, field, given);
            }
        }
        return component;
    }

    private static <T> Component copy(Component component, Field<T> field, Doc given) {
        return Terse.with(component, field, given.get(field.key(), field.kind(), field.defaultValue()));
    }
}
