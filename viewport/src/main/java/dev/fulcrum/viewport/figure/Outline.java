package dev.fulcrum.viewport.figure;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.viewport.camera.Aabb;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A piece of a 2D collider in its entity's frame, scaled already.
 *
 * @param points x, y pairs; the two centres of a round piece
 * @param reach the distance from the centre within which all of it lies
 */
public record Outline(
        Slot slot,
        Form form,
        double[] points,
        double radius,
        boolean trigger,
        boolean enabled,
        double centreX,
        double centreY,
        double reach) {
    /** How the points are read. */
    public enum Form {
        CIRCLE,
        CAPSULE,
        POLYGON,
        CHAIN,
        LOOP
    }

    private static final int CHORDS_PER_CAP = 16;

    public static Outline of(Slot slot, Component collider, Piece2D piece) {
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
        Aabb box = bounds(points, 0);
        boolean trigger = collider.type().has(Collider.IS_TRIGGER) && collider.get(Collider.IS_TRIGGER);
        return new Outline(
                slot,
                form,
                points,
                radius,
                trigger,
                collider.enabled(),
                box.centre().x(),
                box.centre().y(),
                box.size().length() / 2 + radius);
    }

    public int count() {
        return points.length / 2;
    }

    public Vec2 point(int index) {
        return new Vec2(points[2 * index], points[2 * index + 1]);
    }

    public boolean isRound() {
        return form == Form.CIRCLE || form == Form.CAPSULE;
    }
    /** Whether it is lines alone, with no inside. */
    public boolean isThin() {
        return form == Form.CHAIN || form == Form.LOOP;
    }

    public Aabb bounds() {
        return bounds(points, radius);
    }

    /** Its corners; for a round piece, those of a polygon that is close to it. */
    public List<Vec2> corners() {
        if (!isRound()) {
            return IntStream.range(0, count()).mapToObj(this::point).toList();
        }
        Vec2 spoke = (form == Form.CIRCLE
                        ? new Vec2(1, 0)
                        : point(1).minus(point(0)).normalized())
                .rotated(-90)
                .times(radius);
        List<Vec2> corners = new ArrayList<>();
        for (int cap = 0; cap < 2; cap++) {
            for (int i = 0; i <= CHORDS_PER_CAP; i++) {
                corners.add(point(1 - cap).plus(spoke.rotated(180 * (cap + (double) i / CHORDS_PER_CAP))));
            }
        }
        return corners;
    }
    /** How far a local point is from the piece; 0 inside it. */
    public double distance(Vec2 point) {
        double nearest = Double.POSITIVE_INFINITY;
        boolean inside = false;
        for (int i = form == Form.CHAIN && count() > 1 ? 1 : 0; i < count(); i++) {
            Vec2 from = point(i == 0 ? count() - 1 : i - 1);
            Vec2 to = point(i);
            Vec2 edge = to.minus(from);
            Vec2 offset = point.minus(from);
            double along = edge.dot(edge) == 0 ? 0 : Math.max(0, Math.min(1, offset.dot(edge) / edge.dot(edge)));
            nearest = Math.min(nearest, offset.distance(edge.times(along)));
            inside ^= (point.y() < from.y()) != (point.y() < to.y()) && offset.x() < edge.x() * offset.y() / edge.y();
        }
        return inside && form == Form.POLYGON ? 0 : Math.max(0, nearest - radius);
    }

    private static Aabb bounds(double[] points, double margin) {
        double left = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = left;
        double top = right;
        for (int at = 0; at < points.length; at += 2) {
            left = Math.min(left, points[at]);
            right = Math.max(right, points[at]);
            bottom = Math.min(bottom, points[at + 1]);
            top = Math.max(top, points[at + 1]);
        }
        return new Aabb(new Vec3(left - margin, bottom - margin, 0), new Vec3(right + margin, top + margin, 0));
    }
}
