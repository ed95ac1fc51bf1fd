package dev.fulcrum.formats.rube;

import dev.fulcrum.formats.common.Losses;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.SegmentCollider2D;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.physics.BodyDef;
import dev.fulcrum.scene.physics.ColliderDef;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Gathers one b2dJson body: an entity's own colliders and those of the descendants that it carries. */
final class BodyWriter {
    private static final List<Field<?>> UNKNOWN_TO_BOX2D = List.of(
            Collider.FRICTION_COMBINE,
            Collider.RESTITUTION_COMBINE,
            Collider2D.SURFACE_VELOCITY,
            Collider2D.ONE_WAY,
            Collider.CONTACT_TAG);

    private final BodyDef def;
    private final Report report;
    private final int index;
    private final Component rigidbody;
    private final List<Object> fixtures = new ArrayList<>();

    BodyWriter(BodyDef def, int index, Report report) {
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
        Map<String, Object> shared = materialAndFilter(collider);
        for (Piece2D piece : collider.pieces2D()) {
            for (Map<String, Object> shape : shapes(piece, collider.entity(), collider.component())) {
                Map<String, Object> fixture = new LinkedHashMap<>(shared);
                fixture.putAll(shape);
                fixtures.add(fixture);
            }
        }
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
        Map<String, Object> fixture = new LinkedHashMap<>();
        fixture.put("name", entity.name());
        fixture.put("density", Values.plain(part.isTrigger() ? 0 : collider.get(Collider2D.DENSITY)));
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

    private List<Map<String, Object>> shapes(Piece2D piece, Entity entity, Component collider) {
        if (piece instanceof Piece2D.Solid solid) {
            return List.of(polygon(solid.points()));
        }
        if (piece instanceof Piece2D.Chain chain) {
            return List.of(collider.is(SegmentCollider2D.TYPE) ? edge(chain.points()) : chain(chain));
        }
        Piece2D.Round round = (Piece2D.Round) piece;
        if (round.from().equals(round.to())) {
            return List.of(circle(round.from(), round.radius()));
        }
        report.approximated(entity.id(), "A capsule is a box and two circles, of the same outline and mass.");
        Vec2 side = round.to().minus(round.from()).normalized().rotated(90).times(round.radius());
        return List.of(
                polygon(List.of(
                        round.from().minus(side),
                        round.to().minus(side),
                        round.to().plus(side),
                        round.from().plus(side))),
                circle(round.from(), round.radius()),
                circle(round.to(), round.radius()));
    }

    private static Map<String, Object> polygon(List<Vec2> points) {
        return Map.of("polygon", Map.of("vertices", Values.plain(points)));
    }

    private static Map<String, Object> circle(Vec2 centre, double radius) {
        return Map.of("circle", new TreeMap<>(Map.of("center", Values.plain(centre), "radius", Values.plain(radius))));
    }

    private static Map<String, Object> edge(List<Vec2> ends) {
        return Map.of(
                "edge",
                new TreeMap<>(Map.of("vertex1", Values.plain(ends.get(0)), "vertex2", Values.plain(ends.get(1)))));
    }

    /** A loop repeats its first vertex, and names the neighbours of its two ends.  */
    private static Map<String, Object> chain(Piece2D.Chain chain) {
        List<Vec2> points = Stream.concat(
                        chain.points().stream(), chain.points().stream().limit(chain.loop() ? 1 : 0))
                .toList();
        Map<String, Object> shape = new TreeMap<>(Map.of("vertices", Values.plain(points)));
        if (chain.loop()) {
            shape.putAll(Map.of(
                    "hasPrevVertex",
                    true,
                    "hasNextVertex",
                    true,
                    "prevVertex",
                    Values.plain(points.get(points.size() - 2)),
                    "nextVertex",
                    Values.plain(points.get(1))));
        }
        return Map.of("chain", shape);
    }

    Map<String, Object> plain() {
        BodyType type = def.type();
        Map<String, Object> body = new LinkedHashMap<>();
        body.put("name", def.entity().name());
        body.put("type", type == BodyType.DYNAMIC ? 2 : type == BodyType.KINEMATIC ? 1 : 0);
        body.put("position", Values.plain(def.pose().position().xy()));
        body.put("angle", Values.plain(Math.toRadians(def.pose().rotation().angleZ())));
        body.put("linearVelocity", Values.plain(rigidbody.get(Rigidbody2D.VELOCITY)));
        body.put("angularVelocity", Values.plain(Math.toRadians(rigidbody.get(Rigidbody2D.ANGULAR_VELOCITY))));
        body.put("linearDamping", Values.plain(rigidbody.get(Rigidbody.LINEAR_DAMPING)));
        body.put("angularDamping", Values.plain(rigidbody.get(Rigidbody.ANGULAR_DAMPING)));
        body.put("gravityScale", Values.plain(rigidbody.get(Rigidbody.GRAVITY_SCALE)));
        body.put("fixedRotation", rigidbody.get(Rigidbody.FIXED_ROTATION));
        body.put("bullet", rigidbody.get(Rigidbody.BULLET));
        body.put("allowSleep", rigidbody.get(Rigidbody.SLEEP_ENABLED));
        body.put("awake", true);
        body.put("active", def.active());
        if (type == BodyType.DYNAMIC) {
            Box2DMass data = Box2DMass.of(def.mass());
            body.put("massData-mass", Values.plain(data.mass()));
            body.put("massData-center", Values.plain(data.centre()));
            body.put("massData-I", Values.plain(data.inertia()));
        }
        body.put("fixture", fixtures);
        return body;
    }
}
