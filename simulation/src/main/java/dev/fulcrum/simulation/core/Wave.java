package dev.fulcrum.simulation.core;

import java.util.Arrays;

/**
 * Solves the points that take a blow together, with Coulomb friction and Poisson's restitution: they are stopped, and then
 * each gives back its share of the impulse that that took. The Gauss-Seidel sweeps are hastened by conjugate gradients
 * (Silcowitz-Hansen, Niebe and Erleben, 2010), without which a light body would need thousands to stop a heavy one.
 */
final class Wave {
    private static final int MOST_SWEEPS = 600;
    private static final int MOST_GRADIENTS = 64;

    /** Of the tolerance. A light body between heavy ones hides how far they are from stopping, so the gradients go further. */
    private static final double APPROACH_SHARE = 0.01;

    /** Of a heading: the furthest that it is followed, since in a jam there is no end; and the impulse that counts as none. */
    private static final double MOST_STRIDE = 1e5, ROUNDING = 1e-9;

    /** A wave that does not settle is most likely in a jam, where no later one will, so it divides the budget by this. */
    private static final int STALL_COST = 4;

    final Bag<BlowPoint> points = new Bag<>();

    final WaveJoints joints = new WaveJoints();

    /** By body, {@link BlowPoint#MOTION} numbers each. */
    double[] velocities = new double[0];

    double[] inverseMasses = new double[0];

    /** How many more points may be visited in this step. */
    int budget;

    /** The numbers in a body's motion, and the axes of a point. */
    private final int size;

    private boolean grips = true;

    final int axes;

    Wave(int size) {
        this.size = size;
        axes = size == BlowPoint.MOTION ? 3 : 2;
    }

    void weigh(BlowPoint point) {
        point.normalMass = 1 / point.response(0, 0, inverseMasses, size);
        // One mass for both tangents, so that the impulse of sliding opposes the slip. It is that of the easier
        // direction.
        double uu = point.response(1, 1, inverseMasses, size);
        double vv = axes > 2 ? point.response(2, 2, inverseMasses, size) : 0;
        double uv = axes > 2 ? point.response(1, 2, inverseMasses, size) : 0;
        point.tangentMass = 2 / (uu + vv + Math.sqrt((uu - vv) * (uu - vv) + 4 * uv * uv));
    }

    /** Solves until no point's speed is off by more than a tolerance. A point that does not rebound may close its gap at a rate. */
    void solve(double rate, double tolerance) {
        double liveliest = 0;
        for (int i = 0; i < points.size(); i++) {
            BlowPoint point = points.get(i);
            Arrays.fill(point.impulses, 0);
            point.least = 0;
            point.targets[0] = point.rebounds ? 0 : -Math.max(0, point.gap) * rate;
            liveliest = Math.max(liveliest, point.rebounds ? point.restitution : 0);
        }
        joints.begin(velocities);
        if (points.size() > 1) {
            approach(tolerance);
        }
        boolean stopped = converge(tolerance);
        while (joints.breakOverloaded(1 + liveliest, velocities)) {
            stopped = converge(tolerance);
        }
        boolean rebounds = false;
        for (int i = 0; i < points.size() && stopped; i++) {
            BlowPoint point = points.get(i);
            point.least = point.impulses[0];
            if (point.rebounds) {
                point.push(0, point.restitution * point.least, velocities, inverseMasses, size);
                point.least = point.impulses[0];
                rebounds = true;
            }
        }
        if (rebounds) {
            budget -= joints.spread(velocities);
            converge(tolerance);
        }
        joints.finish();
        for (int i = 0; i < points.size(); i++) {
            BlowPoint point = points.get(i);
            point.total += point.impulses[0];
            point.fastest = Math.max(point.fastest, point.impulses[0] > 0 ? point.closing : 0);
        }
        points.clear();
    }

    /** Finds in {@link #velocities} the least shifts, without friction, that give each point its first target, if the budget allows. */
    boolean part(double tolerance) {
        Arrays.fill(velocities, 0);
        for (int i = 0; i < points.size(); i++) {
            Arrays.fill(points.get(i).impulses, 0);
            points.get(i).least = 0;
        }
        grips = false;
        boolean found = converge(tolerance);
        grips = true;
        points.clear();
        return found;
    }

    /**
     * Comes close to the answer without friction, by conjugate gradients on the points that press (Polyak, 1969). The sweeps
     * take points in turn and so skew a square blow, which friction would then hold on to; this takes them all alike.
     */
    private void approach(double tolerance) {
        double last = 0;
        for (int round = 0; round < MOST_GRADIENTS && budget > 0; round++) {
            double pressing = 0;
            double arriving = 0;
            double worst = 0;
            for (int i = 0; i < points.size(); i++) {
                BlowPoint point = points.get(i);
                double lack = point.impulses[0] > 0 ? shortfall(point, 0) : Math.max(0, shortfall(point, 0));
                point.changes[0] = point.normalMass * lack;
                pressing += point.impulses[0] > 0 ? point.changes[0] * lack : 0;
                arriving += point.impulses[0] > 0 ? 0 : point.changes[0] * lack;
                worst = Math.max(worst, Math.abs(lack));
            }
            if (!(worst > tolerance * APPROACH_SHARE)) {
                return;
            }
            boolean admits = arriving > pressing;
            double share = admits || last == 0 ? 0 : pressing / last;
            for (int i = 0; i < points.size(); i++) {
                BlowPoint point = points.get(i);
                point.headings[0] = admits || point.impulses[0] > 0
                        ? point.changes[0] + (share > 0 ? share * point.headings[0] : 0)
                        : 0;
            }
            last = admits ? pressing + arriving : pressing;
            last = descend(last) ? last : 0;
        }
    }

    /** Goes along the headings to the least energy, or until a point stops pressing. Returns whether it went all the way. */
    private boolean descend(double slope) {
        double room = MOST_STRIDE;
        for (int i = 0; i < points.size(); i++) {
            BlowPoint point = points.get(i);
            room = point.headings[0] < 0 ? Math.min(room, -point.impulses[0] / point.headings[0]) : room;
        }
        double curvature = slope - stride(1);
        double length = curvature * room > slope ? slope / curvature : room;
        stride(length - 1);
        for (int i = 0; i < points.size(); i++) {
            BlowPoint point = points.get(i);
            point.impulses[0] = point.impulses[0] > -ROUNDING * point.headings[0] ? Math.max(0, point.impulses[0]) : 0;
        }
        return length < room;
    }

    /** Adds a multiple of the headings to the impulses, and returns how steeply the energy then falls along them. */
    private double stride(double length) {
        for (int i = 0; i < points.size(); i++) {
            points.get(i).push(0, length * points.get(i).headings[0], velocities, inverseMasses, size);
        }
        budget -= points.size() + joints.spread(velocities);
        double slope = 0;
        for (int i = 0; i < points.size(); i++) {
            slope += points.get(i).headings[0] * shortfall(points.get(i), 0);
        }
        return slope;
    }

    /** Returns false if it ran out of budget. */
    private boolean converge(double tolerance) {
        double lastError = 0;
        for (int sweep = 1; ; sweep++) {
            double error = 0;
            double worst = 0;
            for (int i = 0; i < points.size(); i++) {
                BlowPoint point = points.get(i);
                solve(point);
                double normal = point.changes[0] * point.changes[0] / point.normalMass;
                double tangent =
                        (point.changes[1] * point.changes[1] + point.changes[2] * point.changes[2]) / point.tangentMass;
                error += normal + tangent;
                worst = Math.max(worst, normal / point.normalMass + tangent / point.tangentMass);
            }
            budget -= points.size();
            if (!(worst > tolerance * tolerance) || sweep == MOST_SWEEPS || budget <= 0) {
                budget -= joints.spread(velocities);
                budget /= sweep == MOST_SWEEPS ? STALL_COST : 1;
                return budget > 0;
            }
            hasten(error < lastError ? error / lastError : 0);
            budget -= joints.spread(velocities);
            lastError = error;
        }
    }

    private void hasten(double share) {
        for (int i = 0; i < points.size(); i++) {
            BlowPoint point = points.get(i);
            for (int axis = 0; axis < axes; axis++) {
                double onward = share > 0 ? share * point.headings[axis] : 0;
                point.push(axis, onward, velocities, inverseMasses, size);
                point.headings[axis] = onward + point.changes[axis];
            }
        }
    }

    private void solve(BlowPoint point) {
        double[] impulses = point.impulses;
        double[] changes = point.changes;
        changes[0] = Math.max(point.least - impulses[0], point.normalMass * shortfall(point, 0));
        point.push(0, changes[0], velocities, inverseMasses, size);
        double limit = grips ? point.friction * Math.max(0, impulses[0]) : 0;
        double u = limit > 0 ? impulses[1] + point.tangentMass * shortfall(point, 1) : 0;
        double v = limit > 0 && axes > 2 ? impulses[2] + point.tangentMass * shortfall(point, 2) : 0;
        double share = u * u + v * v > limit * limit ? limit / Math.sqrt(u * u + v * v) : 1;
        changes[1] = share * u - impulses[1];
        changes[2] = share * v - impulses[2];
        point.push(1, changes[1], velocities, inverseMasses, size);
        point.push(2, changes[2], velocities, inverseMasses, size);
    }

    private double shortfall(BlowPoint point, int axis) {
        return point.targets[axis] - point.along(axis, velocities, size);
    }
}
