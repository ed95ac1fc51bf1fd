package dev.fulcrum.resources.rube;

import dev.fulcrum.resources.convert.Losses;
import dev.fulcrum.resources.convert.Report;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.SegmentCollider2D;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Shapes2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

    private final Scene scene;
    private final Entity owner;
    private final Report report;
    private final int index;
    private final Component rigidbody;
    private final Pose frame;
    private final List<Object> fixtures = new ArrayList<>();
    private final MassData.Tally tally = new MassData.Tally();

    BodyWriter(Scene scene, Entity owner, int index, Report report) {
        this.scene = scene;
        this.owner = owner;
        this.index = index;
        this.report = report;
        rigidbody = Objects.requireNonNullElse(owner.rigidbody(), Rigidbody2D.TYPE.create());
        frame = scene.worldPose(owner).withScale(Vec3.ONE);
        Losses.ofFields(owner.id(), rigidbody, List.of(Rigidbody.GROUP), report);
    }

    int index() {
        return index;
    }

    /** The body's pose, which has no scale. */
    Pose frame() {
        return frame;
    }

    void add(Entity entity, Component collider) {
        Pose pose = scene.worldPose(entity);
        Pose rigid = frame.relative(pose.withScale(Vec3.ONE));
        Map<String, Object> shared = materialAndFilter(entity, collider);
        for (Piece2D local :
                Shapes2D.convexPieces(entity, collider, pose.scale().xy())) {
            Piece2D piece = local.moved(rigid::toWorld);
            tally.add(piece, collider);
            for (Map<String, Object> shape : shapes(piece, entity, collider)) {
                Map<String, Object> fixture = new LinkedHashMap<>(shared);
                fixture.putAll(shape);
                fixtures.add(fixture);
            }
        }
    }

    private Map<String, Object> materialAndFilter(Entity entity, Component collider) {
        Component material = Collider.material(scene.settings(), collider);
        int category = Collider.categoryBits(scene, entity, collider);
        if ((category & ~Values.ALL_BITS) != 0) {
            report.approximated(entity.id(), "Box2D has 16 filter bits; its higher categories are dropped.");
        }
        Losses.ofFields(entity.id(), collider, UNKNOWN_TO_BOX2D, report);
        Losses.ofFields(entity.id(), material, List.of(Collider.ROLLING_RESISTANCE), report);
        Map<String, Object> fixture = new LinkedHashMap<>();
        fixture.put("name", entity.name());
        fixture.put("density", Values.plain(collider.get(Collider.IS_TRIGGER) ? 0 : collider.get(Collider2D.DENSITY)));
        fixture.put("friction", Values.plain(material.get(Collider.FRICTION)));
        fixture.put("restitution", Values.plain(material.get(Collider.RESTITUTION)));
        fixture.put("sensor", collider.get(Collider.IS_TRIGGER));
        fixture.put("filter-categoryBits", category & Values.ALL_BITS);
        fixture.put("filter-maskBits", Collider.maskBits(scene, entity, collider) & Values.ALL_BITS);
        int group = rigidbody.get(Rigidbody.COLLISION_GROUP);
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

    /** A loop repeats its first vertex, and names the neighbours of its two ends. Box2D refuses a vertex twice in a row. */
    private static Map<String, Object> chain(Piece2D.Chain chain) {
        List<Vec2> points = new ArrayList<>();
        Stream.concat(chain.points().stream(), chain.points().stream().limit(chain.loop() ? 1 : 0))
                .forEach(point -> {
                    if (points.isEmpty() || !points.get(points.size() - 1).equals(point)) {
                        points.add(point);
                    }
                });
        Map<String, Object> shape = new TreeMap<>(Map.of("vertices", Values.plain(points)));
        if (chain.loop() && points.size() > 3) {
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
        BodyType type = rigidbody.get(Rigidbody2D.BODY_TYPE);
        Map<String, Object> body = new LinkedHashMap<>();
        body.put("name", owner.name());
        body.put("type", type == BodyType.DYNAMIC ? 2 : type == BodyType.KINEMATIC ? 1 : 0);
        body.put("position", Values.plain(frame.position().xy()));
        body.put("angle", Values.plain(Math.toRadians(frame.rotation().angleZ())));
        body.put("linearVelocity", Values.plain(rigidbody.get(Rigidbody2D.VELOCITY)));
        body.put("angularVelocity", Values.plain(Math.toRadians(rigidbody.get(Rigidbody2D.ANGULAR_VELOCITY))));
        body.put("linearDamping", Values.plain(rigidbody.get(Rigidbody.LINEAR_DAMPING)));
        body.put("angularDamping", Values.plain(rigidbody.get(Rigidbody.ANGULAR_DAMPING)));
        body.put("gravityScale", Values.plain(rigidbody.get(Rigidbody.GRAVITY_SCALE)));
        body.put("fixedRotation", rigidbody.get(Rigidbody.FIXED_ROTATION));
        body.put("bullet", rigidbody.get(Rigidbody.BULLET));
        body.put("allowSleep", rigidbody.get(Rigidbody.SLEEP_ENABLED));
        body.put("awake", true);
        body.put("active", scene.isActive(owner));
        if (type == BodyType.DYNAMIC) {
            double mass = tally.ownMass() > 0 && rigidbody.get(Rigidbody2D.AUTO_MASS)
                    ? tally.ownMass()
                    : rigidbody.get(Rigidbody.MASS);
            MassData shapes = tally.spread(mass);
            double inertia = Objects.requireNonNullElse(rigidbody.find(Rigidbody2D.INERTIA), shapes.centralInertia());
            MassData data = new MassData(mass, Vec2.ZERO, inertia)
                    .centredAt(shapes.centre()
                            .plus(rigidbody
                                    .get(Rigidbody2D.CENTER_OF_MASS)
                                    .times(scene.worldPose(owner).scale().xy())));
            body.put("massData-mass", Values.plain(mass));
            body.put("massData-center", Values.plain(data.centre()));
            body.put("massData-I", Values.plain(inertia > 0 ? data.inertia() : 0));
        }
        body.put("fixture", fixtures);
        return body;
    }
}
