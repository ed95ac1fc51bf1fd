package dev.fulcrum.analysis.advice;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.scene.physics.PhysicsModel;
import java.util.ArrayList;
import java.util.List;

/** A box along the axes. */
public record Extent(Vec3 low, Vec3 high) {
    /** In the world, around a valid entity's origin and its own colliders. */
    public static Extent of(PhysicsModel model, Entity entity) {
        Pose pose = model.scene().worldPose(entity);
        Extent box = new Extent(pose.position(), pose.position());
        for (Slot slot : entity.slots()) {
            Component component = requireNonNull(entity.find(slot));
            Placed placed = slot.type().role() == ComponentType.Role.COLLIDER
                    ? Placed.of(model.scene(), slot, model.collider(entity, component, pose))
                    : null;
            Rect area = Sprites.isBounds(component) ? Sprites.bounds(entity, component, pose, 0, model.assets()) : null;
            if (placed != null) {
                box = box.union(placed.bounds());
            } else if (area != null) {
                box = box.union(around(area.corners().stream().map(Vec2::toVec3).toList(), 0));
            }
        }
        return box;
    }

    static Extent around(List<Vec3> points, double margin) {
        double[] low = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
        double[] high = {-Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE};
        for (Vec3 point : points) {
            for (int axis = 0; axis < 3; axis++) {
                low[axis] = Math.min(low[axis], along(point, axis) - margin);
                high[axis] = Math.max(high[axis], along(point, axis) + margin);
            }
        }
        return new Extent(new Vec3(low[0], low[1], low[2]), new Vec3(high[0], high[1], high[2]));
    }

    static Extent centred(Vec3 centre, Vec3 size) {
        return new Extent(centre.minus(size.times(0.5)), centre.plus(size.times(0.5)));
    }

    public static double along(Vec3 vector, int axis) {
        return axis == 0 ? vector.x() : axis == 1 ? vector.y() : vector.z();
    }

    public Vec3 size() {
        return high.minus(low);
    }

    public Vec3 centre() {
        return low.lerp(high, 0.5);
    }

    double longest() {
        return Math.max(size().x(), Math.max(size().y(), size().z()));
    }

    List<Vec3> corners() {
        List<Vec3> corners = new ArrayList<>(8);
        for (int i = 0; i < 8; i++) {
            corners.add(new Vec3(
                    ((i & 1) == 0 ? low : high).x(), ((i & 2) == 0 ? low : high).y(), ((i & 4) == 0 ? low : high).z()));
        }
        return corners;
    }

    Extent union(Extent other) {
        return around(List.of(low, high, other.low, other.high), 0);
    }

    public Extent grown(double margin) {
        return around(List.of(low, high), margin);
    }

    /** How far the two reach into each other along an axis; negative for a gap. */
    double overlap(Extent other, int axis) {
        return Math.min(along(high, axis) - along(other.low, axis), along(other.high, axis) - along(low, axis));
    }

    /** The least overlap on the first two or three axes. */
    public double depth(Extent other, int axes) {
        double flat = Math.min(overlap(other, 0), overlap(other, 1));
        return axes == 2 ? flat : Math.min(flat, overlap(other, 2));
    }
}
