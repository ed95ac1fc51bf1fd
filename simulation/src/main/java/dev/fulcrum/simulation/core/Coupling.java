package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.physics.Tolerances;
import java.util.Arrays;

/**
 * Solves one joint at a time, as a soft constraint among the contacts. It is cheap, but a load much heavier than the joint's
 * own two bodies stretches it. The locks are solved together and exactly, so a small body on a long arm hangs as firmly as
 * any other. Each worker has one.
 */
final class Coupling {
    private static final int MOST_AXES = 11;

    private final Limb a;
    private final Limb b;

    // By acting axis. Speeds and positions are those that it would have once the locks before it were back in their
    // places.
    private final double[] speeds = new double[MOST_AXES];
    private final double[] positions = new double[MOST_AXES];
    private final double[] changes = new double[MOST_AXES];

    Coupling(Space space) {
        a = space.newLimb();
        b = space.newLimb();
    }

    void visit(Solver.Pass pass, JointConstraint joint, Tuning tuning, int worker) {
        if (pass == Solver.Pass.STORE) {
            joint.finish(worker);
            return;
        }
        a.attach(joint.bodyA);
        b.attach(joint.bodyB);
        a.read();
        b.read();
        if (pass == Solver.Pass.PREPARE) {
            joint.prepare(tuning);
            aim(joint);
            if (joint.retunes(a, b)) {
                tuneSprings(joint, a, b);
            }
            return;
        }
        if (pass == Solver.Pass.WARM_START) {
            for (int i = 0; i < joint.acting.length; i++) {
                changes[i] = joint.acting[i].impulse();
            }
        } else if (pass == Solver.Pass.SOLVE) {
            solve(joint, tuning, true);
        } else {
            aim(joint);
            solve(joint, tuning, false);
            noteLoad(joint, tuning);
        }
        apply(joint);
        a.write();
        b.write();
    }

    /** Gives each spring of a joint that has been aimed the mass that its frequency is for. */
    static void tuneSprings(JointConstraint joint, Limb a, Limb b) {
        factor(joint, a, b);
        int count = joint.acting.length;
        for (int i = joint.locks; i < count; i++) {
            Axis axis = joint.acting[i];
            double inverseMass = switch (axis.load) {
                case CENTRES -> a.inverseMass[0] + b.inverseMass[0];
                case BODIES -> axis.inverseMassWith(axis, a, b);
                case LOCKED_BODIES -> joint.factors[i * count + i];
                case CARRIED ->
                    a.inverseMass[0] > 0 ? joint.carriers() * a.inverseMass[0] : joint.factors[i * count + i];
            };
            axis.springMass = inverseMass > 0 ? 1 / inverseMass : 0;
        }
    }

    private void aim(JointConstraint joint) {
        a.look(0);
        b.look(0);
        joint.aim(a, b, false);
        factor(joint, a, b);
    }

    /**
     * Takes the locks out of the axes' inverse mass matrix, by L·D·Lᵀ. A lock's column is left with L below the diagonal and
     * its mass on it; the other axes, with their inverse masses given the locks.
     */
    private static void factor(JointConstraint joint, Limb a, Limb b) {
        Axis[] axes = joint.acting;
        double[] factors = joint.factors;
        int count = axes.length;
        for (int i = 0; i < count; i++) {
            for (int j = 0; j <= i; j++) {
                double whole = axes[i].inverseMassWith(axes[j], a, b);
                double rest = whole;
                for (int k = 0; k < Math.min(j, joint.locks); k++) {
                    rest -= factors[i * count + k] * factors[k * count + j];
                }
                if (j < i) {
                    factors[j * count + i] = rest;
                    factors[i * count + j] = j < joint.locks ? rest * factors[j * count + j] : rest;
                } else {
                    factors[i * count + i] =
                            rest <= Tolerances.REDUNDANT_AXIS * whole ? 0 : i < joint.locks ? 1 / rest : rest;
                }
            }
        }
    }

    /** With {@code correct} off, it only removes the speed that correcting the position added. */
    private void solve(JointConstraint joint, Tuning tuning, boolean correct) {
        Axis[] axes = joint.acting;
        double[] factors = joint.factors;
        int count = axes.length;
        double gap = 0;
        for (int i = 0; i < count; i++) {
            speeds[i] = axes[i].speedOf(a.velocity, b.velocity);
            positions[i] = axes[i].position;
            gap += i < joint.locks ? positions[i] * positions[i] : 0;
            for (int k = 0; k < Math.min(i, joint.locks); k++) {
                speeds[i] -= factors[i * count + k] * speeds[k];
                positions[i] -= factors[i * count + k] * positions[k];
            }
        }
        boolean displaced = correct && gap > Tolerances.WIDE_JOINT_GAP * Tolerances.WIDE_JOINT_GAP;
        if (displaced) {
            closeGap(joint, Tolerances.WIDE_JOINT_GAP / Math.sqrt(gap));
        }
        for (int i = joint.locks; i < count; i++) {
            double before = axes[i].impulse();
            if (factors[i * count + i] > 0) {
                drive(joint, i, tuning, correct);
            }
            changes[i] = axes[i].impulse() - before;
            for (int k = i + 1; k < count; k++) {
                speeds[k] += factors[k * count + i] * changes[i];
            }
        }
        Softness softness = correct && !displaced ? tuning.jointSoftness : Softness.RIGID;
        for (int i = 0; i < joint.locks; i++) {
            changes[i] = -factors[i * count + i] * (softness.massScale * speeds[i] + softness.biasRate * positions[i]);
        }
        substituteBack(joint);
        for (int i = 0; i < joint.locks; i++) {
            changes[i] -= softness.impulseScale * axes[i].held;
            axes[i].held += changes[i];
        }
    }

    private void substituteBack(JointConstraint joint) {
        int count = joint.acting.length;
        for (int i = joint.locks - 1; i >= 0; i--) {
            for (int k = i + 1; k < count; k++) {
                changes[i] -= joint.factors[k * count + i] * changes[k];
            }
        }
    }

    /** Moves displaced bodies a share of the way back. Done by velocity, that would fling them. */
    private void closeGap(JointConstraint joint, double share) {
        int count = joint.acting.length;
        for (int i = 0; i < count; i++) {
            changes[i] = i < joint.locks ? -share * joint.factors[i * count + i] * positions[i] : 0;
        }
        substituteBack(joint);
        Arrays.fill(a.velocity, 0);
        Arrays.fill(b.velocity, 0);
        apply(joint);
        a.shift(1);
        b.shift(1);
        a.read();
        b.read();
    }

    /** Solves the spring, the motor and the limits of an axis that is not locked. */
    private void drive(JointConstraint joint, int index, Tuning tuning, boolean correct) {
        Axis axis = joint.acting[index];
        double subStep = tuning.subStep;
        double inverseMass = joint.factors[index * joint.acting.length + index];
        double position = positions[index];
        // The speed that it would have with none of its own impulses.
        double free = speeds[index] - inverseMass * axis.impulse();
        // A spring acts on the position before the move; afterwards it would count the move twice.
        if (axis.isSprung() && correct) {
            double resistance = subStep * (axis.drag() + subStep * axis.stiffness());
            axis.held = -(subStep * axis.stiffness() * (position - axis.rest)
                            - subStep * axis.drag() * axis.restSpeed
                            + resistance * (free + inverseMass * (axis.driven + axis.stopped)))
                    / (1 + resistance * inverseMass);
            axis.held = Math.max(-axis.springForce * subStep, Math.min(axis.springForce * subStep, axis.held));
        }
        free += inverseMass * axis.held;
        if (axis.motorForce > 0) {
            double most = motorShare(joint, axis) * axis.motorForce * subStep;
            double wanted = (axis.motorSpeedWithinLimits(subStep) - free) / inverseMass - axis.stopped;
            wanted /= 1 + axis.slip / (most * inverseMass + Double.MIN_NORMAL);
            axis.driven = Math.max(-most, Math.min(most, wanted));
            free += inverseMass * axis.driven;
        }
        if (axis.soft) {
            axis.stopped = correct
                    ? softStop(axis, position - axis.low, free, inverseMass, subStep)
                            - softStop(axis, axis.high - position, -free, inverseMass, subStep)
                    : axis.stopped;
        } else if (axis.isLimited()) {
            Softness softness = correct ? tuning.jointSoftness : Softness.RIGID;
            axis.stopped = (softness.stop(position - axis.low, free, 1 / subStep)
                            - softness.stop(axis.high - position, -free, 1 / subStep))
                    / inverseMass;
        }
    }

    private static double softStop(Axis axis, double room, double speed, double inverseMass, double subStep) {
        if (Double.isInfinite(room)) {
            return 0;
        }
        double resistance = subStep * axis.limitResistance(room, subStep);
        return Math.max(0, -(subStep * axis.limitRate * room + resistance * speed) / (1 + resistance * inverseMass));
    }

    /** What the joint's other motors leave of a force that they share. */
    private static double motorShare(JointConstraint joint, Axis axis) {
        if (!joint.sharesMotor || !axis.slides || joint.pull == 0) {
            return 1;
        }
        return Math.min(1, (Math.abs(axis.driven) + Tolerances.MOTOR_SWING * joint.pull) / joint.pull);
    }

    private void noteLoad(JointConstraint joint, Tuning tuning) {
        joint.notePull();
        if (joint.canBreak()) {
            joint.load += joint.pull;
            joint.snapped = joint.overload(0, tuning) > 1;
        }
        // Impulses from so violent a sub-step are no guide to the next, and would feed on themselves.
        if (a.wasCapped() || b.wasCapped()) {
            for (Axis axis : joint.acting) {
                axis.held = axis.driven = axis.stopped = 0;
            }
        }
    }

    private void apply(JointConstraint joint) {
        int size = a.velocity.length;
        for (int i = 0; i < joint.acting.length; i++) {
            double[] jacobian = joint.acting[i].jacobian;
            double impulse = changes[i];
            for (int k = 0; k < size && impulse != 0; k++) {
                a.velocity[k] += a.inverseMass[k] * jacobian[k] * impulse;
                b.velocity[k] += b.inverseMass[k] * jacobian[size + k] * impulse;
            }
        }
    }
}
