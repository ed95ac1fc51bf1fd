package dev.fulcrum.simulation.d3.solver;

import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Softness;
import dev.fulcrum.simulation.d3.body.Body3D;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The two bodies of a joint and the axes along which it locks them. Those axes are solved together and exactly, so a
 * small body on a long arm hangs as firmly as any other.
 */
final class Coupling {
    static final int MOST_LOCKS = 6;

    private final double[] impulses = new double[MOST_LOCKS];

    private final Motions motions;
    private final Axis[] locks = Stream.generate(Axis::new).limit(MOST_LOCKS).toArray(Axis[]::new);

    /** The locks' inverse mass matrix as L·D·Lᵀ: L below the diagonal, and D on it. */
    private final double[][] factors = new double[MOST_LOCKS][MOST_LOCKS];

    private final double[] masses = new double[MOST_LOCKS];
    /** Each lock's own compliance, if the locks are springs. */
    private final double[] slack = new double[MOST_LOCKS];

    private final double[] solution = new double[MOST_LOCKS];

    /** All that the joint has applied in this sub-step. */
    private final Axis applied = new Axis();

    /** How far the locks were from their places when last measured. */
    private double error;

    /** The error came all at once, from an edit or from how the joint was placed, and not from a load. */
    private boolean displaced;

    private int count;
    private int slotA;
    private int slotB;
    private double inverseMassA;
    private double inverseMassB;

    Coupling(Motions motions) {
        this.motions = motions;
    }

    void begin(Body3D a, Body3D b) {
        slotA = a.slot;
        slotB = b.slot;
        inverseMassA = a.inverseMass;
        inverseMassB = b.inverseMass;
        applied.clear();
    }

    void unlock() {
        count = 0;
    }

    /** One more locked axis, for the caller to fill. */
    Axis lock() {
        return locks[count++];
    }

    /**
     * Call it once the locks are filled. As springs, their stiffness leaves the levers out: one that turned with them
     * would gain energy.
     */
    void factor(boolean startsStep, @Nullable Softness spring) {
        double squared = 0;
        for (int i = 0; i < count; i++) {
            squared += locks[i].position * locks[i].position;
        }
        displaced |= startsStep && Math.sqrt(squared) > error + Tolerances.WIDE_JOINT_GAP;
        error = Math.sqrt(squared);

        for (int i = 0; i < count; i++) {
            double own = inverseMass(locks[i], locks[i]);
            slack[i] = spring == null
                    ? 0
                    : spring.compliance(locks[i].direction.lengthSquared() > 0 ? inverseMassA + inverseMassB : own);
            double rest = own + slack[i];
            for (int j = 0; j < i; j++) {
                double sum = inverseMass(locks[i], locks[j]);
                for (int k = 0; k < j; k++) {
                    sum -= factors[i][k] * factors[j][k] * factors[k][k];
                }
                factors[i][j] = sum * masses[j];
                rest -= sum * factors[i][j];
            }
            factors[i][i] = rest;
            masses[i] = rest > Tolerances.REDUNDANT_AXIS * own ? 1 / rest : 0;
        }
    }

    /** Takes back the last sub-step's impulses, which {@link Motions} has repeated, and applies them along the new axes. */
    void warmStart() {
        push(Motions.VELOCITY, applied, -1);
        applied.clear();
        for (int i = 0; i < count; i++) {
            apply(locks[i], impulses[i]);
        }
    }

    /** With no softness the locks only stop motion, and correct no error. */
    void solve(@Nullable Softness wanted) {
        Softness softness = wanted;
        if (wanted != null && displaced) {
            closeGap();
            softness = null;
        }
        for (int i = 0; i < count; i++) {
            solution[i] = softness == null
                    ? speed(locks[i])
                    : softness.massScale * speed(locks[i]) + softness.biasRate * locks[i].position;
        }
        divide(solution);
        for (int i = 0; i < count; i++) {
            double change = -solution[i] - (softness == null ? 0 : softness.impulseScale * impulses[i]);
            impulses[i] += change;
            apply(locks[i], change);
        }
    }

    void solveSprings(Softness spring) {
        for (int i = 0; i < count; i++) {
            solution[i] = speed(locks[i]) + spring.rate() * locks[i].position + slack[i] * impulses[i];
        }
        divide(solution);
        for (int i = 0; i < count; i++) {
            impulses[i] -= solution[i];
            apply(locks[i], -solution[i]);
        }
    }

    /** Moves displaced bodies part of the way back. Done by velocity, that would fling them. */
    private void closeGap() {
        for (int i = 0; i < count; i++) {
            solution[i] = locks[i].position;
        }
        divide(solution);
        displaced = error > Tolerances.WIDE_JOINT_GAP;
        for (int i = 0; i < count; i++) {
            push(Motions.SHIFT, locks[i], -solution[i] * (displaced ? Tolerances.WIDE_JOINT_GAP / error : 1));
        }
    }

    /**
     * Writes what the locks must add to a unit impulse along another axis so that it strains none of them.
     *
     * @return the mass along that axis, given the locks
     */
    double react(Axis axis, double[] reactions) {
        for (int i = 0; i < count; i++) {
            reactions[i] = -inverseMass(axis, locks[i]);
        }
        divide(reactions);
        double own = inverseMass(axis, axis);
        double rest = own;
        for (int i = 0; i < count; i++) {
            rest += reactions[i] * inverseMass(axis, locks[i]);
        }
        return rest > Tolerances.REDUNDANT_AXIS * own ? 1 / rest : 0;
    }

    /** How far a free axis with these reactions would move if the locks were put back in their places. */
    double strain(double[] reactions) {
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += reactions[i] * locks[i].position;
        }
        return sum;
    }

    double strainSpeed(double[] reactions) {
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += reactions[i] * speed(locks[i]);
        }
        return sum;
    }

    /** Applies an impulse along a free axis together with the locks' reactions. */
    void drive(Axis axis, double[] reactions, double impulse) {
        apply(axis, impulse);
        for (int i = 0; i < count; i++) {
            impulses[i] += reactions[i] * impulse;
            apply(locks[i], reactions[i] * impulse);
        }
    }

    void apply(Axis axis, double impulse) {
        push(Motions.VELOCITY, axis, impulse);
        applied.addScaled(axis, impulse);
    }

    double speed(Axis axis) {
        return motions.dot(slotB, Motions.VELOCITY, axis.direction)
                - motions.dot(slotA, Motions.VELOCITY, axis.direction)
                + motions.dot(slotB, Motions.SPIN, axis.armB)
                - motions.dot(slotA, Motions.SPIN, axis.armA);
    }

    void forget() {
        Arrays.fill(impulses, 0);
    }

    void transfer(Archive archive) {
        error = archive.io(error);
        displaced = archive.io(displaced);
        for (int i = 0; i < MOST_LOCKS; i++) {
            impulses[i] = archive.io(impulses[i]);
        }
    }

    double linearImpulse() {
        return applied.direction.length();
    }

    /** Changes the velocity and spin, or with {@link Motions#SHIFT} the shift and turn. */
    private void push(int field, Axis axis, double impulse) {
        if (inverseMassA > 0) {
            motions.add(slotA, field, axis.direction, -impulse * inverseMassA);
            motions.add(slotA, field + Motions.SPIN, axis.armA, -impulse);
        }
        if (inverseMassB > 0) {
            motions.add(slotB, field, axis.direction, impulse * inverseMassB);
            motions.add(slotB, field + Motions.SPIN, axis.armB, impulse);
        }
    }

    /** The speed along one axis that a unit impulse along another gives. */
    private double inverseMass(Axis first, Axis second) {
        return (inverseMassA + inverseMassB) * first.direction.dot(second.direction)
                + (inverseMassA > 0 ? first.armA.dot(second.armA) : 0)
                + (inverseMassB > 0 ? first.armB.dot(second.armB) : 0);
    }

    /** Turns speeds along the locks, in place, into the impulses that would give them. */
    private void divide(double[] values) {
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < i; j++) {
                values[i] -= factors[i][j] * values[j];
            }
        }
        for (int i = count - 1; i >= 0; i--) {
            values[i] *= masses[i];
            for (int j = i + 1; j < count; j++) {
                values[i] -= factors[j][i] * values[j];
            }
        }
    }
}
