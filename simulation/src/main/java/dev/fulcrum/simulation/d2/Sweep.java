package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.d2.Shape2D.CORNER;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.scene.physics.PairFilter;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Bag;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Bounds;
import dev.fulcrum.simulation.core.OneWayContacts;
import dev.fulcrum.simulation.core.Shape;
import org.jspecify.annotations.Nullable;

/**
 * Continuous collision by conservative advancement (Mirtich, 1996): a fast body is put back to where it first came within
 * the slop of something, and the next step's contact stops it. Each worker has its own.
 *
 * <p>Sweeping fast bodies against what is fixed, bullets afterwards against the rest, and a small ball for a shape
 * that already touches, follows Box2D (Erin Catto).
 */
final class Sweep {
    private static final double TARGET = Tolerances.SLOP;
    private static final double CLOSE_ENOUGH = 1.25 * Tolerances.SLOP;
    private static final int MOST_STEPS = 40;

    private final Gap gap = new Gap();
    private final Bounds path = new Bounds();
    private final Bag<Shape> nearby = new Bag<>();
    private final double[] moving = new double[CORNER * Polygons.MOST_CORNERS];
    private final double[] standing = new double[CORNER * Polygons.MOST_CORNERS];
    /** The last measurement's closing speed, in metres a step, leaving out the turns. */
    private double closing;
    /** An obstacle that is taken to stand all through the step where it ends it. */
    private @Nullable Body held;

    /** The share of its last step that a body may keep. Every candidate is tried over the whole step, so order is no matter. */
    double earliest(Body2D body) {
        double earliest = 1;
        double reach = body.mostExtent + TARGET;
        path.set(
                Math.min(body.startX, body.centreX) - reach,
                Math.min(body.startY, body.centreY) - reach,
                0,
                Math.max(body.startX, body.centreX) + reach,
                Math.max(body.startY, body.centreY) + reach,
                0);
        body.space.broadPhase.fixed.query(path, nearby);
        if (body.bullet) {
            body.space.broadPhase.mobile.query(path, nearby);
        }
        while (!nearby.isEmpty()) {
            Shape2D obstacle = (Shape2D) nearby.pop();
            for (int i = 0; i < body.shapes.size() && !((Body2D) obstacle.body).bullet; i++) {
                Shape2D shape = (Shape2D) body.shapes.get(i);
                if (body.space.meeting(shape, obstacle) == PairFilter.Result.SOLID) {
                    earliest = Math.min(earliest, shareKept(shape, obstacle));
                }
            }
        }
        return earliest;
    }

    /**
     * Both bodies' motion decides whether they meet. But an obstacle is not put back, so the shape must be stopped at where
     * that one ends the step.
     */
    private double shareKept(Shape2D shape, Shape2D obstacle) {
        held = null;
        double time = impact(shape, obstacle);
        if (time == 1 || !obstacle.body.awake) {
            return time;
        }
        separation(shape, obstacle, time, true);
        double normalX = gap.normalX;
        double normalY = gap.normalY;
        held = obstacle.body;
        time = impact(shape, obstacle);
        separation(shape, obstacle, time, true);
        // An obstacle that pushes the shape ends across its path too, but with the other side towards it.
        return normalX * gap.normalX + normalY * gap.normalY > 0 ? time : 1;
    }

    private boolean moves(Body2D body) {
        return body.awake && body != held;
    }

    private double impact(Shape2D shape, Shape2D obstacle) {
        // What touches already is the solver's business, unless the middle of the shape would go through.
        boolean touching = separation(shape, obstacle, 0, false) < CLOSE_ENOUGH;
        if (touching
                && separation(shape, obstacle, 0, true) < CLOSE_ENOUGH
                && gap.measure(standing, obstacle.count, moving, 1) <= obstacle.radius) {
            return 1;
        }
        double time = stop(shape, obstacle, touching);
        return time < 1 && !touching && grazes(shape, obstacle, time) ? stop(shape, obstacle, true) : time;
    }

    private double stop(Shape2D shape, Shape2D obstacle, boolean middleOnly) {
        double time = advance(shape, obstacle, middleOnly);
        boolean oneWay = shape.fixture.oneWay != null || obstacle.fixture.oneWay != null;
        return time >= 1 || (oneWay && !isStoppedOneWay(shape, obstacle)) ? 1 : time;
    }

    private double advance(Shape2D shape, Shape2D obstacle, boolean middleOnly) {
        double turning = swing(shape) + swing(obstacle);
        double target = middleOnly
                ? Math.min(
                        0,
                        separation(shape, obstacle, 0, true) - (shape.halfWidth * Tolerances.CORE_SHARE + TARGET) / 2)
                : TARGET;
        double time = 0;
        for (int i = 0; i < MOST_STEPS; i++) {
            double left = separation(shape, obstacle, time, middleOnly) - target;
            if (closing + turning <= 0) {
                return 1;
            }
            if (left < CLOSE_ENOUGH - TARGET) {
                return time;
            }
            time += left / (closing + turning);
            if (time >= 1) {
                return 1;
            }
        }
        return time;
    }

    private boolean isStoppedOneWay(Shape2D shape, Shape2D obstacle) {
        Vec3 normal = new Vec3(gap.normalX, gap.normalY, 0);
        return OneWayContacts.stops(obstacle.fixture, shape.body, normal)
                && OneWayContacts.stops(shape.fixture, obstacle.body, normal.times(-1));
    }

    /** Whether going on would leave no real overlap, as when a sliding body meets the next piece of its floor. */
    private boolean grazes(Shape2D shape, Shape2D obstacle, double time) {
        Body2D body = (Body2D) shape.body;
        double travel = Math.abs(body.centreX - body.startX) + Math.abs(body.centreY - body.startY) + swing(shape);
        double shallow = Math.min(2 * Tolerances.SLOP, Tolerances.CORE_SHARE * shape.halfWidth);
        double soon = Math.min(1, time + (shape.halfWidth / 2 + CLOSE_ENOUGH) / travel);
        double deep = closing > 0 ? Math.min(1, time + (shape.halfWidth + CLOSE_ENOUGH) / closing) : 1;
        return shallow > 0
                && separation(shape, obstacle, soon, false) > -shallow
                && separation(shape, obstacle, deep, false) > -shallow;
    }

    /** With {@code middleOnly}, of a small ball in the middle of the shape. */
    private double separation(Shape2D shape, Shape2D obstacle, double time, boolean middleOnly) {
        pose(shape, time, moving);
        pose(obstacle, time, standing);
        if (middleOnly) {
            double middleX = Shape2D.middle(moving, shape.count, 0);
            moving[1] = Shape2D.middle(moving, shape.count, 1);
            moving[0] = middleX;
        }
        double distance = gap.measure(standing, obstacle.count, moving, middleOnly ? 1 : shape.count);
        closing = travelAlongNormal((Body2D) obstacle.body) - travelAlongNormal((Body2D) shape.body);
        return distance
                - obstacle.radius
                - (middleOnly ? Tolerances.CORE_SHARE * shape.halfWidth + TARGET : shape.radius);
    }

    private double travelAlongNormal(Body2D body) {
        return moves(body)
                ? (body.centreX - body.startX) * gap.normalX + (body.centreY - body.startY) * gap.normalY
                : 0;
    }

    /** The farthest that the step's turn carried a point of the core. */
    private double swing(Shape2D shape) {
        Body2D body = (Body2D) shape.body;
        return moves(body) ? Math.abs(body.turn) * shape.coreReach(body.localCentreX, body.localCentreY) : 0;
    }

    private void pose(Shape2D shape, double time, double[] into) {
        Body2D body = (Body2D) shape.body;
        if (!moves(body)) {
            System.arraycopy(shape.world, 0, into, 0, shape.world.length);
            return;
        }
        double turnCos = Turn.cos(time * body.turn);
        double turnSin = Turn.sin(time * body.turn);
        double cos = body.startCos * turnCos - body.startSin * turnSin;
        double sin = body.startSin * turnCos + body.startCos * turnSin;
        shape.transform(
                body.startX + time * (body.centreX - body.startX) - (cos * body.localCentreX - sin * body.localCentreY),
                body.startY + time * (body.centreY - body.startY) - (sin * body.localCentreX + cos * body.localCentreY),
                cos,
                sin,
                into);
    }
}
