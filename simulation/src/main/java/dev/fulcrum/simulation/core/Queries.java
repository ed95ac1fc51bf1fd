package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.scene.physics.ColliderDef;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Casts and overlap tests against the live world. Of two hits at one distance, that of the lesser id counts. */
public final class Queries {
    private final Simulation simulation;

    Queries(Simulation simulation) {
        this.simulation = simulation;
    }

    /** Casts a ball, or with radius 0 a ray. The direction may have any length. */
    public @Nullable CastHit castBall(
            Dimension dimension, Vec3 origin, double radius, Vec3 direction, double reach, Predicate<Fixture> wanted) {
        if (radius > 0) {
            return castShape(ball(dimension, radius), Pose.IDENTITY.withPosition(origin), direction, reach, wanted);
        }
        Vec3 start = flattened(dimension, origin);
        Vec3 unit = flattened(dimension, direction).normalized();
        Bounds point = new Bounds();
        point.set(start.x(), start.y(), start.z(), start.x(), start.y(), start.z());
        return unit.isZero()
                ? null
                : nearest(
                        along(dimension, point, unit.times(reach), wanted),
                        shape -> shape.castRay(start, unit, reach),
                        null);
    }

    /** Casts a valid collider that is made of convex pieces. */
    public @Nullable CastHit castShape(
            Component collider, Pose pose, Vec3 direction, double reach, Predicate<Fixture> wanted) {
        Dimension dimension = collider.type().dimension();
        Vec3 unit = flattened(dimension, direction).normalized();
        CastHit best = null;
        for (Shape moving : unit.isZero() ? List.<Shape>of() : shapesOf(collider, pose)) {
            best = nearest(
                    along(dimension, moving, unit.times(reach), wanted),
                    shape -> shape.castShape(moving, unit, reach),
                    best);
        }
        return best;
    }

    /** The fixtures that a valid collider would overlap, in the order of ids. */
    public List<Fixture> overlap(Component collider, Pose pose, Predicate<Fixture> wanted) {
        List<Shape> found = new ArrayList<>();
        for (Shape probe : shapesOf(collider, pose)) {
            along(collider.type().dimension(), probe, Vec3.ZERO, wanted).stream()
                    .filter(shape -> shape.overlaps(probe, 0))
                    .forEach(found::add);
        }
        return found.stream()
                .sorted(Shape.ORDER)
                .map(shape -> shape.fixture)
                .distinct()
                .toList();
    }

    public static Component ball(Dimension dimension, double radius) {
        return dimension == Dimension.THREE_D
                ? SphereCollider3D.TYPE.create().with(SphereCollider3D.RADIUS, radius)
                : CircleCollider2D.TYPE.create().with(CircleCollider2D.RADIUS, radius);
    }

    private List<Shape> shapesOf(Component collider, Pose pose) {
        Space space = simulation.space(collider.type().dimension());
        Body body = space.newBody();
        body.setPose(pose.position(), pose.rotation());
        Node node = new Node(Entity.of("", collider), 0);
        ColliderDef def = simulation.model().collider(node.entity, collider, Pose.IDENTITY.withScale(pose.scale()));
        List<Shape> shapes = List.copyOf(space.newShapes(new Fixture(node, body, 0, def), def));
        shapes.forEach(Shape::place);
        return shapes;
    }

    private List<Shape> along(Dimension dimension, Bounds box, Vec3 travel, Predicate<Fixture> wanted) {
        BroadPhase broadPhase = simulation.space(dimension).broadPhase;
        broadPhase.refresh();
        Bag<Shape> found = new Bag<>();
        broadPhase.querySwept(box, travel, found);
        found.sort(Shape.ORDER);
        List<Shape> shapes = found.toList();
        shapes.removeIf(shape -> !wanted.test(shape.fixture));
        return shapes;
    }

    private static @Nullable CastHit nearest(
            List<Shape> shapes, Function<Shape, Shape.@Nullable Impact> cast, @Nullable CastHit known) {
        CastHit best = known;
        for (Shape shape : shapes) {
            Shape.Impact impact = cast.apply(shape);
            if (impact != null && (best == null || impact.distance() < best.distance())) {
                best = new CastHit(shape, impact.distance(), impact.point(), impact.normal(), impact.surface());
            }
        }
        return best;
    }

    private static Vec3 flattened(Dimension dimension, Vec3 vector) {
        return dimension == Dimension.THREE_D ? vector : vector.xy().toVec3();
    }
}
