package dev.fulcrum.formats.rube;

import dev.fulcrum.formats.common.Losses;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.SegmentCollider2D;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.physics.BodyDef;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.physics.Mass2D;
import dev.fulcrum.scene.physics.MassData;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers one b2dJson body: an entity's own colliders and those of the descendants that it carries. */
final class BodyWriter {
    private static final List<Field<?>> UNKNOWN_TO_BOX2D = List.of(
            Collider.FRICTION_COMBINE,
            Collider.RESTITUTION_COMBINE,
            Collider2D.SURFACE_VELOCITY,
            Collider2D.ONE_WAY,
            Collider.CONTACT_TAG);

    /** Metres, and a share of the whole. */
    private static final double CENTRE_AGREEMENT = 1e-3;

    private static final double INERTIA_AGREEMENT = 0.04;

    private static final double NEARLY_PERFECT = 0.98;

    /** @param density at which the shapes of a piece weigh what it does */
    private record Fixture(ColliderDef collider, FixtureShape shape, double density) {}

    private final BodyDef def;
    private final Report report;
    private final Map<String, Component> declarations;
    private final int index;
    private final Component rigidbody;
    private final List<Fixture> fixtures = new ArrayList<>();

    BodyWriter(BodyDef def, int index, Scene scene, Report report) {
        declarations = GameData.declarations(scene);
        this.def = def;
        this.index = index;
        this.report = report;
        rigidbody = def.rigidbody();
        Losses.ofFields(def.id(), rigidbody, List.of(Rigidbody.GROUP), report);
        def.colliders().forEach(this::add);
    }

    int index() {
        return index;
    }

    /** The body's pose, which has no scale. */
    Pose frame() {
        return def.frame();
    }

    private void add(ColliderDef collider) {
        for (Piece2D piece : collider.pieces2D()) {
            List<FixtureShape> shapes = FixtureShape.of(piece, collider.entity().id(), report);
            double area =
                    shapes.stream().mapToDouble(shape -> area(shape.piece())).sum();
            double density = density(collider) * (area > 0 && def.type() == BodyType.DYNAMIC ? area(piece) / area : 1);
            shapes.forEach(shape -> fixtures.add(new Fixture(collider, shape, density)));
        }
    }

    private static double density(ColliderDef collider) {
        return collider.isTrigger() ? 0 : collider.component().get(Collider2D.DENSITY);
    }

    private static double area(Piece2D piece) {
        Mass2D mass = new Mass2D();
        mass.add(piece, CircleCollider2D.TYPE.create().with(Collider2D.DENSITY, 1.0));
        return mass.byDensity();
    }

    private Map<String, Object> materialAndFilter(ColliderDef part) {
        Entity entity = part.entity();
        Component collider = part.component();
        int category = part.filter().category();
        if ((category & ~Values.ALL_BITS) != 0) {
            report.approximated(entity.id(), "Box2D has 16 filter bits; its higher categories are dropped.");
        }
        Losses.ofFields(entity.id(), collider, UNKNOWN_TO_BOX2D, report);
        Losses.ofResistances(part, report);
        if (!part.isTrigger() && part.material().restitution() > NEARLY_PERFECT) {
            report.approximated(entity.id(), "Its nearly perfect bounces gain a little energy each time in Box2D 2.");
        }
        Map<String, Object> fixture = new LinkedHashMap<>();
        fixture.put("name", entity.name());
        fixture.put("friction", Values.plain(part.material().friction()));
        fixture.put("restitution", Values.plain(part.material().restitution()));
        fixture.put("sensor", part.isTrigger());
        fixture.put("filter-categoryBits", category & Values.ALL_BITS);
        fixture.put("filter-maskBits", part.filter().mask() & Values.ALL_BITS);
        int group = part.filter().collisionGroup();
        if (group != (short) group) {
            report.approximated(
                    entity.id(), "Box2D's group index has 16 bits, so its collision_group may merge with another.");
        }
        fixture.put("filter-groupIndex", Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, group)));
        return fixture;
    }

    /**
     * What to multiply the fixtures' densities by. RubeLoader weighs a body again by its fixtures unless they have no
     * density, so where densities cannot give its centre and inertia too, there are none.
     */
    private double densityFactor() {
        if (def.type() != BodyType.DYNAMIC) {
            return 1;
        }
        Mass2D written = new Mass2D();
        fixtures.forEach(each -> written.add(
                each.shape().piece(), each.collider().component().with(Collider2D.DENSITY, each.density())));
        if (written.byDensity() <= 0) {
            return 0;
        }
        MassData wanted = def.mass();
        MassData got = written.of(Rigidbody2D.of(BodyType.DYNAMIC), Vec3.ONE);
        double factor = wanted.mass() / got.mass();
        double inertia = wanted.inertia().z();
        boolean agrees = got.centre().xy().distance(wanted.centre().xy()) < CENTRE_AGREEMENT
                && (rigidbody.get(Rigidbody.FIXED_ROTATION)
                        || Math.abs(factor * got.inertia().z() - inertia) <= INERTIA_AGREEMENT * inertia);
        return agrees ? factor : 0;
    }

    private Map<String, Object> plain(Fixture fixture, double densityFactor) {
        ColliderDef collider = fixture.collider();
        Map<String, Object> plain = materialAndFilter(collider);
        Object density = Values.plain(fixture.density() * densityFactor);
        Object own = Values.plain(density(collider));
        plain.put("density", density);
        plain.putAll(fixture.shape().plain(collider.component().is(SegmentCollider2D.TYPE)));
        List<Object> custom = Custom.of(collider.entity(), declarations);
        if (!density.equals(own)) {
            custom.add(Custom.property(Custom.DENSITY, own));
        }
        if (fixture.shape().inset() > 0) {
            custom.add(Custom.property(Custom.INSET, fixture.shape().inset()));
        }
        plain.put(Custom.KEY, custom);
        return plain;
    }

    Map<String, Object> plain() {
        BodyType type = def.type();
        Map<String, Object> body = new LinkedHashMap<>();
        body.put("name", def.entity().name());
        body.put("type", type == BodyType.DYNAMIC ? 2 : type == BodyType.KINEMATIC ? 1 : 0);
        body.put("position", Values.plain(def.pose().position().xy()));
        body.put("angle", Values.plain(Math.toRadians(def.pose().rotation().angleZ())));
        List<Object> custom = Custom.of(def.entity(), declarations);
        Vec2 velocity = rigidbody.get(Rigidbody2D.VELOCITY);
        boolean dynamic = type == BodyType.DYNAMIC;
        double spin = dynamic && rigidbody.get(Rigidbody.FIXED_ROTATION)
                ? 0
                : Math.toRadians(rigidbody.get(Rigidbody2D.ANGULAR_VELOCITY));
        if (dynamic && spin != 0) {
            // Loaders set the velocity before the mass, and Box2D then adds what the spin gives the new centre.
            velocity = velocity.minus(def.mass()
                    .centre()
                    .xy()
                    .rotated(def.pose().rotation().angleZ() + 90)
                    .times(spin));
            custom.add(Custom.property(Custom.ORIGIN_VELOCITY, true));
        }
        body.put("linearVelocity", Values.plain(velocity));
        body.put("angularVelocity", Values.plain(spin));
        body.put("linearDamping", Values.plain(rigidbody.get(Rigidbody.LINEAR_DAMPING)));
        body.put("angularDamping", Values.plain(rigidbody.get(Rigidbody.ANGULAR_DAMPING)));
        body.put("gravityScale", Values.plain(rigidbody.get(Rigidbody.GRAVITY_SCALE)));
        body.put("fixedRotation", rigidbody.get(Rigidbody.FIXED_ROTATION));
        body.put("bullet", rigidbody.get(Rigidbody.BULLET));
        body.put("allowSleep", rigidbody.get(Rigidbody.SLEEP_ENABLED));
        body.put("awake", true);
        body.put("active", def.active());
        if (dynamic) {
            Box2DMass data = Box2DMass.of(def.mass());
            body.put("massData-mass", Values.plain(data.mass()));
            body.put("massData-center", Values.plain(data.centre()));
            body.put("massData-I", Values.plain(data.inertia()));
        }
        double factor = densityFactor();
        body.put("fixture", fixtures.stream().map(each -> plain(each, factor)).toList());
        body.put(Custom.KEY, custom);
        return body;
    }
}
