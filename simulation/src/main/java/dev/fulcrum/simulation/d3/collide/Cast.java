package dev.fulcrum.simulation.d3.collide;

import dev.fulcrum.scene.math.Box;
import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.scene.solid.Geometry;
import dev.fulcrum.simulation.d3.geometry.PlacedConvex;
import dev.fulcrum.simulation.d3.geometry.Surface;
import dev.fulcrum.simulation.d3.geometry.Triangle;

/** Moves a convex, or a point, in a straight line until it meets a geometry in the same space. */
public final class Cast {
    public static final double MISS = Double.POSITIVE_INFINITY;

    private static final int MOST_ROUNDS = 48;

    /** The sine of an angle. A shape that slides along a face closes on it by this much from rounding alone. */
    private static final double GRAZING = 1e-7;

    /** Where the last hit was on the target. */
    public final Vector3 point = new Vector3();

    /** The target's outward normal there. */
    public final Vector3 normal = new Vector3();

    private final Distance distance = new Distance();
    private final PlacedConvex moving = new PlacedConvex();
    private final Triangle triangle = new Triangle();
    private final Frame unmoved = new Frame();
    private final Box bounds = new Box();
    private final TriangleList nearby = new TriangleList();
    private final TriangleList theirs = new TriangleList();
    private final Frame toSecond = new Frame();
    private final Vector3 facing = new Vector3();
    private final Search search = new Search();

    /**
     * How far the shape travels along a unit direction, or {@link #MISS} if that is beyond {@code reach}. A convex
     * that the shape starts inside, or a triangle that it starts across, is not met.
     */
    public double travel(Convex shape, Vector3 direction, double reach, Geometry target) {
        if (target instanceof Convex convex) {
            return toConvex(shape, direction, reach, convex);
        }
        return search.run(shape, direction, reach, (Surface) target);
    }

    /** Whether a convex overlaps a geometry in the same space. A surface has no inside. */
    public boolean overlaps(Convex shape, Geometry target) {
        if (target instanceof Convex convex) {
            return distance.between(convex, shape) <= convex.radius() + shape.radius();
        }
        Surface surface = (Surface) target;
        surface.query(shape.bounds(bounds), nearby.cleared());
        for (int i = 0; i < nearby.size(); i++) {
            if (overlaps(shape, triangle.load(surface, nearby.get(i)).finish())) {
                return true;
            }
        }
        return false;
    }

    /** Whether two surfaces cross. The frame carries the second's space to the first's. */
    public boolean crosses(Surface first, Surface second, Frame toFirst) {
        first.bounds(toSecond.invert(toFirst), bounds);
        second.query(bounds, theirs.cleared());
        for (int i = 0; i < theirs.size(); i++) {
            if (overlaps(moving.placeCore(triangle.load(second, theirs.get(i)).finish(), toFirst), first)) {
                return true;
            }
        }
        return false;
    }

    /** Each round advances to the plane that parts the two at their nearest points, which cannot pass the target. */
    private double toConvex(Convex shape, Vector3 direction, double reach, Convex target) {
        double radii = shape.radius() + target.radius();
        double travelled = 0;
        moving.placeCore(shape, unmoved);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            double apart = distance.between(target, moving);
            double gap = apart - radii;
            if (round == 0 && (apart == 0 || gap < -Tolerances.CAST_GAP)) {
                return MISS;
            }
            if (round == 0 || apart > Tolerances.CAST_GAP) {
                facing.set(distance.normal);
            }
            double closing = -facing.dot(direction);
            if (closing <= GRAZING) {
                return MISS;
            }
            if (gap <= Tolerances.CAST_GAP) {
                normal.set(faceOr(facing, target, direction));
                point.set(distance.onA).addScaled(normal, target.radius());
                return travelled;
            }
            travelled += gap / closing;
            if (travelled > reach + Tolerances.CAST_GAP) {
                return MISS;
            }
            moving.translate(direction, gap / closing);
        }
        return MISS;
    }

    /** Where the shape met an edge, the face that it came at most squarely gives the normal, if that face parts them. */
    private Vector3 faceOr(Vector3 found, Convex target, Vector3 direction) {
        Vector3 best = found;
        double squarest = 0;
        for (int face = 0; face < target.faceCount(); face++) {
            double closing = -target.normal(face).dot(direction);
            if (closing > squarest
                    && target.distanceToFace(face, moving.vertex(moving.supportAgainst(target.normal(face))))
                                    - moving.radius()
                            > -2 * Tolerances.CAST_GAP) {
                squarest = closing;
                best = target.normal(face);
            }
        }
        return best;
    }

    /** Finds the nearest triangle of a surface. */
    @SuppressWarnings("NullAway.Init") // a run sets them
    private final class Search implements Surface.Visitor {
        private Convex shape;
        private Vector3 direction;
        private Surface surface;
        private double reach;
        private double nearest;

        double run(Convex travelling, Vector3 way, double farthest, Surface target) {
            shape = travelling;
            direction = way;
            surface = target;
            reach = farthest;
            nearest = MISS;
            surface.sweep(shape.bounds(bounds).inflate(Tolerances.CAST_GAP), direction, reach, this);
            return nearest;
        }

        @Override
        public double visit(int index) {
            nearest = Math.min(
                    nearest,
                    toConvex(
                            shape,
                            direction,
                            Math.min(reach, nearest),
                            triangle.load(surface, index).finish()));
            return Math.min(reach, nearest);
        }
    }
}
