package dev.fulcrum.simulation.d3.collide;

import dev.fulcrum.scene.math.Box;
import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Rotation;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.scene.solid.Geometry;
import dev.fulcrum.simulation.d3.geometry.PlacedConvex;
import dev.fulcrum.simulation.d3.geometry.Surface;
import dev.fulcrum.simulation.d3.geometry.Triangle;

/**
 * Finds when a convex that moves and turns during a step first strikes a geometry that stands still.
 *
 * <p>A graze is left to the contact solver, since stopping for it would stall a body that slides over a join. So the
 * test is whether a smaller copy of the shape would touch; only then is the time found for the shape itself.
 */
public final class Impact {
    private static final int MOST_ROUNDS = 32;

    /** The sizes of the copy that decides, and of the one that takes over when that starts in overlap. */
    private static final double BODY = 0.75;

    private static final double HEART = 0.2;

    /** Metres at which the shape is stopped short. */
    private static final double CLEARANCE = 0.004;

    private static final double STARTS_IN_CONTACT = -1;

    private final Distance distance = new Distance();
    private final PlacedConvex moving = new PlacedConvex();
    private final Triangle triangle = new Triangle();
    private final TriangleList nearby = new TriangleList();
    private final Frame frame = new Frame();
    private final Box bounds = new Box();
    private final Vector3 pivot = new Vector3();
    private final Vector3 start = new Vector3();
    private final Vector3 shift = new Vector3();
    private final Vector3 turn = new Vector3();
    private final Vector3 centre = new Vector3();
    private final Vector3 arm = new Vector3();
    private final Vector3 swing = new Vector3();
    private final Rotation startRotation = new Rotation();
    private final Vector3 facing = new Vector3();

    /** Decides which strikes count. */
    public interface Filter {
        /** The normal is the target's, in its space. */
        boolean stops(Vector3 normal);
    }

    /**
     * Sets the motion: a point of the shape's space goes in a straight line while the shape turns evenly about it.
     * Both frames carry the shape's space to the target's.
     */
    public void setMotion(Frame from, Frame to, Vector3 localPivot) {
        pivot.set(localPivot);
        from.toOuter(pivot, start);
        to.toOuter(pivot, shift).subtract(start);
        startRotation.set(from.rotation);
        from.rotate(frame.rotation.relative(from.rotation, to.rotation).toTurn(turn), turn);
    }

    /** The fraction of the motion at which the shape strikes, or 1 if it does not. */
    public double time(Convex shape, Geometry target, Filter filter) {
        if (target instanceof Convex convex) {
            return strike(shape, convex, 1, filter);
        }
        Surface surface = (Surface) target;
        double reach = shape.reach() + shape.centre().distance(pivot);
        place(shape, 0, 1).bounds(bounds);
        bounds.inflate(reach * Math.min(2, turn.length())).extend(shift);
        surface.query(bounds, nearby.cleared());
        double earliest = 1;
        for (int i = 0; i < nearby.size(); i++) {
            triangle.load(surface, nearby.get(i)).finish();
            double from = triangle.distanceToFace(Triangle.FRONT, start);
            double to = from + earliest * triangle.normal(Triangle.FRONT).dot(shift);
            if (from * to <= 0 || Math.min(Math.abs(from), Math.abs(to)) <= reach + shape.radius()) {
                earliest = strike(shape, triangle, earliest, filter);
            }
        }
        return earliest;
    }

    /** Of a convex target, in its space, where the last strike on it was. */
    public Vector3 normal() {
        return facing;
    }

    private double strike(Convex shape, Convex target, double latest, Filter filter) {
        double near = Math.min(CLEARANCE, 0.1 * shape.innerRadius());
        double time = advance(shape, BODY, target, near / 4, latest);
        if (time == STARTS_IN_CONTACT) {
            time = advance(shape, HEART, target, near / 4, latest);
        } else if (time < latest) {
            double whole = advance(shape, 1, target, near, time);
            time = whole == STARTS_IN_CONTACT ? time : whole;
        }
        return time != STARTS_IN_CONTACT && time < latest && filter.stops(facing) ? time : latest;
    }

    /** When the shape, at a scale about its centre, comes within about {@code near} of the target. */
    private double advance(Convex shape, double scale, Convex target, double near, double latest) {
        double time = 0;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            double apart = distance.between(target, place(shape, time, scale));
            double radii = target.radius() + moving.radius();
            if (apart - radii < 1.5 * near) {
                return round == 0 ? STARTS_IN_CONTACT : time;
            }
            facing.set(distance.normal);
            time += timeToPlane(target.extent(facing) + radii + near);
            if (time >= latest) {
                return latest;
            }
        }
        return time;
    }

    /** A time within which no vertex can sink to a level along {@link #facing}, allowing for the curve of its path. */
    private double timeToPlane(double level) {
        double sinking = -facing.dot(shift);
        swing.cross(turn, facing);
        double bend = Math.sqrt(swing.lengthSquared() * turn.lengthSquared());
        double soonest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < moving.vertexCount(); i++) {
            double height = Math.max(0, facing.dot(moving.vertex(i)) - level);
            double speed = sinking + swing.dot(arm.difference(moving.vertex(i), centre));
            double rate = speed + Math.sqrt(speed * speed + 2 * bend * arm.length() * height);
            if (rate * soonest > 2 * height) {
                soonest = 2 * height / rate;
            }
        }
        return soonest;
    }

    private Convex place(Convex shape, double time, double scale) {
        frame.rotation.set(startRotation).integrate(turn, time);
        frame.refresh()
                .rotate(pivot, frame.origin)
                .negate()
                .add(centre.set(start).addScaled(shift, time));
        return moving.placeCore(shape, frame).shrink(scale);
    }
}
