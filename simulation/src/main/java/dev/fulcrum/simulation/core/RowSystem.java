package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.physics.Tolerances;

/**
 * Finds the velocities that satisfy all the rows of an assembly at once. The unknowns are the velocities and not the
 * impulses, so the matrix has a block for each body whatever the joints are, and joints that repeat each other in a loop
 * simply share the load. Rows are brought to their bounds and taken off them until all agree.
 */
final class RowSystem {
    /** After so many rounds no row leaves its bound, so that the search ends. */
    private static final int MOST_FREE_ROUNDS = 24;

    final Bag<Row> rows = new Bag<>();

    /** Those that yield, by {@link Limb#index}. */
    private final Limb[] limbs;

    private final BlockMatrix matrix;
    private final int size;
    private final double[] residual;
    private boolean stale;

    RowSystem(Limb[] limbs, Elimination order) {
        this.limbs = limbs;
        size = limbs[0].velocity.length;
        matrix = new BlockMatrix(size, order.later);
        residual = new double[size * limbs.length];
    }

    /** The axes, or the inertia that is lent, have changed. */
    void expire() {
        stale = true;
    }

    /** Leaves the answer in the limbs' velocities and the rows' impulses. */
    void solve(double subStep) {
        boolean changed = true;
        for (int round = 0; changed; round++) {
            factor();
            correct();
            changed = review(round < MOST_FREE_ROUNDS) || shareMotors(subStep);
        }
    }

    /** How much of what the rows asked for the last solve could not give, by the squares of their speeds. */
    double unmetShare() {
        double asked = 0, unmet = 0;
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (row.factored > 0 && row.kind != Row.Kind.BRACE) {
                asked += row.factored * row.target * row.target;
                unmet += row.impulse * row.impulse / row.factored;
            }
        }
        return unmet / asked;
    }

    private void factor() {
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            double stiffness = row.bounded ? 0 : row.stiffness;
            stale |= stiffness != row.factored;
            row.factored = stiffness;
        }
        if (!stale) {
            return;
        }
        stale = false;
        matrix.clear();
        for (Limb limb : limbs) {
            for (int k = 0; k < size; k++) {
                matrix.setDiagonal(limb.index, k, limb.mass(k) + limb.lent[k]);
            }
        }
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (row.factored > 0) {
                matrix.addSquare(row.factored, row.axis.jacobian, row.a.index, row.b.index);
            }
        }
        matrix.factor();
    }

    /** Finds the momentum that is not accounted for, and the change of velocities that accounts for it. */
    private void correct() {
        for (Limb limb : limbs) {
            for (int k = 0; k < size; k++) {
                residual[limb.index * size + k] = limb.mass(k) * (limb.given[k] - limb.velocity[k])
                        + limb.lent[k] * (limb.remembered[k] - limb.velocity[k]);
            }
        }
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            double impulse = row.factored > 0 ? row.factored * (row.target - row.speed()) : row.impulse;
            if (impulse != 0) {
                push(row.a, row.axis.jacobian, 0, impulse);
                push(row.b, row.axis.jacobian, size, impulse);
            }
        }
        matrix.solve(residual);
        for (Limb limb : limbs) {
            for (int k = 0; k < size; k++) {
                limb.velocity[k] += residual[limb.index * size + k];
            }
        }
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (row.factored > 0) {
                row.impulse = row.factored * (row.target - row.speed());
            }
        }
    }

    private void push(Limb limb, double[] jacobian, int from, double impulse) {
        for (int k = 0; k < size && limb.index != Limb.FIXED; k++) {
            residual[limb.index * size + k] += jacobian[from + k] * impulse;
        }
    }

    /** Returns whether any row was brought to a bound or taken off one. */
    private boolean review(boolean releases) {
        boolean changed = false;
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (row.stiffness == 0) {
                continue;
            }
            if (!row.bounded && (row.impulse < row.least || row.impulse > row.most)) {
                row.impulse = Math.max(row.least, Math.min(row.most, row.impulse));
                row.bounded = changed = true;
            } else if (row.factored == 0 && releases && row.least < row.most) {
                double surplus = row.target - row.speed() - row.impulse / row.stiffness;
                if ((row.impulse == row.least ? surplus : -surplus) > Tolerances.JOINT_SPEED_ROUNDING) {
                    row.bounded = false;
                    changed = true;
                }
            }
        }
        return changed;
    }

    /** Two motors with one force between them pull the way that they would with any force. Returns whether any had to. */
    private boolean shareMotors(double subStep) {
        boolean changed = false;
        for (int i = 1; i < rows.size(); i++) {
            Row first = rows.get(i - 1);
            Row second = rows.get(i);
            if (second.sharesMotor() && first.joint == second.joint && second.factored > 0) {
                double wanted = Math.sqrt(first.total() * first.total() + second.total() * second.total());
                double share = first.axis.motorForce * subStep / wanted;
                if (share < 1) {
                    first.fix(share * first.total());
                    second.fix(share * second.total());
                    changed = true;
                }
            }
        }
        return changed;
    }
}
