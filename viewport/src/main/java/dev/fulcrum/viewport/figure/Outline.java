package dev.fulcrum.viewport.figure;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.viewport.camera.Aabb;
import java.util.List;

/**
 * A piece of a 2D collider in its entity's frame, scaled already.
 *
 * @param points x, y pairs; the two centres of a round piece
 */
public record Outline(Slot slot, Form form, double[] points, double radius, boolean trigger, boolean enabled) {
    /** How the points are read. */
    public enum Form {
        CIRCLE,
        CAPSULE,
        POLYGON,
        CHAIN,
        LOOP
    }

    static Outline of(Slot slot, Component collider, Piece2D piece) {
        Form form;
        List<Vec2> corners;
        double radius = 0;
        if (piece instanceof Piece2D.Round round) {
            form = round.from().distance(round.to()) == 0 ? Form.CIRCLE : Form.CAPSULE;
            corners = List.of(round.from(), round.to());
            radius = Math.abs(round.radius());
        } else if (piece instanceof Piece2D.Chain chain) {
            form = chain.loop() ? Form.LOOP : Form.CHAIN;
            corners = chain.points();
        } else {
            form = Form.POLYGON;
            corners = ((Piece2D.Solid) piece).points();
        }
        double[] points = new double[2 * corners.size()];
        for (int i = 0; i < corners.size(); i++) {
            points[2 * i] = corners.get(i).x();
            points[2 * i + 1] = corners.get(i).y();
        }
        return new Outline(slot, form, points, radius, collider.get(Collider.IS_TRIGGER), collider.enabled());
    }

    public int count() {
        return points.length / 2;
    }

    public Vec2 point(int index) {
        return new Vec2(points[2 * index], points[2 * index + 1]);
    }

    public Aabb bounds() {
        double left = points[0];
        double right = left;
        double bottom = points[1];
        double top = bottom;
        for (int at = 2; at < points.length; at += 2) {
            left = Math.min(left, points[at]);
            right = Math.max(right, points[at]);
            bottom = Math.min(bottom, points[at + 1]);
            top = Math.max(top, points[at + 1]);
        }
        return new Aabb(new Vec3(left - radius, bottom - radius, 0), new Vec3(right + radius, top + radius, 0));
    }
    /** How far a local point is from the piece; 0 inside it. */
    double distance(Vec2 point) {
        double nearest = Double.POSITIVE_INFINITY;
        boolean inside = false;
        for (int i = form == Form.CHAIN && count() > 1 ? 1 : 0; i < count(); i++) {
            Vec2 from = point(i == 0 ? count() - 1 : i - 1);
            Vec2 edge = point(i).minus(from);
            Vec2 offset = point.minus(from);
            double along = edge.dot(edge) == 0 ? 0 : Math.max(0, Math.min(1, offset.dot(edge) / edge.dot(edge)));
            nearest = Math.min(nearest, offset.distance(edge.times(along)));
            inside ^= (offset.y() < 0) != (offset.y() < edge.y()) && offset.x() < edge.x() * offset.y() / edge.y();
        }
        return inside && form == Form.POLYGON ? 0 : Math.max(0, nearest - radius);
    }
}
