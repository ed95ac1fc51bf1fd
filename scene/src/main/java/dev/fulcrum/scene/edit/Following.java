package dev.fulcrum.scene.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.SegmentCollider2D;
import dev.fulcrum.scene.geometry.Route;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a drawn line into a body's path. */
public final class Following {
    private Following() {}

    /** Whether an entity is a line and no more: a chain, a segment or a polygon with no body of its own. */
    public static boolean isLine(Entity entity) {
        return entity.rigidbody() == null && !entity.has(PathMover.TYPE) && line(entity) != null;
    }

    /** The body becomes kinematic and follows the line where that lies, round and round if it is closed. The line stops colliding. */
    public static Scene follow(Scene scene, String bodyId, String lineId) {
        Component line = requireNonNull(line(scene.entity(lineId)));
        Pose pose = scene.worldPose(lineId);
        List<Vec3> points = points(line).stream()
                .map(point ->
                        pose.toWorld(point.plus(line.get(Collider2D.OFFSET)).toVec3()))
                .toList();
        boolean closed =
                line.is(PolygonCollider2D.TYPE) || (line.is(EdgeCollider2D.TYPE) && line.get(EdgeCollider2D.LOOP));
        return follow(scene, bodyId, points, closed).update(lineId, Following::withoutColliding);
    }

    /** A line that is a path must not block what rides along it. */
    public static Entity withoutColliding(Entity line) {
        return Structure.updateComponents(
                line, each -> points(each).isEmpty() ? each : each.with(ComponentType.ENABLED, false));
    }

    /** The same for points in the world. A mover that the body has keeps its speed and its wait. */
    public static Scene follow(Scene scene, String bodyId, List<Vec3> points, boolean closed) {
        Entity body = scene.entity(bodyId);
        Pose frame = Route.frame(Placement.parentPose(scene, body), body);
        Component mover = requireNonNullElse(body.find(PathMover.TYPE), PathMover.TYPE.create())
                .with(
                        PathMover.POINTS,
                        points.stream()
                                .map(point -> Tidy.round(frame.toLocal(point)))
                                .toList());
        Component kinematic = requireNonNullElse(body.find(Rigidbody2D.TYPE), Rigidbody2D.TYPE.create())
                .with(Rigidbody2D.BODY_TYPE, BodyType.KINEMATIC);
        return scene.update(
                bodyId,
                entity -> entity.with(Slot.first(Rigidbody2D.TYPE), kinematic)
                        .with(
                                Slot.first(PathMover.TYPE),
                                closed ? mover.with(PathMover.MODE, PathMover.Mode.LOOP) : mover));
    }

    private static @Nullable Component line(Entity entity) {
        return entity.components().stream()
                .filter(each -> points(each).size() >= 2)
                .findFirst()
                .orElse(null);
    }

    private static List<Vec2> points(Component each) {
        return each.is(EdgeCollider2D.TYPE)
                ? each.get(EdgeCollider2D.POINTS)
                : each.is(PolygonCollider2D.TYPE)
                        ? each.get(PolygonCollider2D.POINTS)
                        : each.is(SegmentCollider2D.TYPE)
                                ? List.of(each.get(SegmentCollider2D.POINT0), each.get(SegmentCollider2D.POINT1))
                                : List.of();
    }
}
