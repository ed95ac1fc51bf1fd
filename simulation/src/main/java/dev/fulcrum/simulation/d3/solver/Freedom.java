package dev.fulcrum.simulation.d3.solver;

import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Softness;
import dev.fulcrum.simulation.core.Tuning;

/** An axis that a joint leaves free, with its spring, motor and limits. */
final class Freedom {
    final Axis axis = new Axis();

    private final double[] reactions = new double[Coupling.MOST_LOCKS];
    private double mass;
    private boolean sprung;
    private double motorSpeed;
    private double motorForce;
    private double low = Double.NEGATIVE_INFINITY;
    private double high = Double.POSITIVE_INFINITY;
    private double springImpulse;
    private double motorImpulse;
    private double lowImpulse;
    private double highImpulse;

    void setSpring(boolean hasSpring) {
        sprung = hasSpring;
        springImpulse = sprung ? springImpulse : 0;
    }

    void setMotor(double speed, double force) {
        motorSpeed = speed;
        motorForce = force;
        motorImpulse = force > 0 ? motorImpulse : 0;
    }

    /** A limit that is infinite is none. */
    void setLimits(double lowest, double highest) {
        low = lowest;
        high = highest;
        lowImpulse = Double.isFinite(low) ? lowImpulse : 0;
        highImpulse = Double.isFinite(high) ? highImpulse : 0;
    }

    boolean readsPosition() {
        return sprung || Double.isFinite(high);
    }

    boolean acts() {
        return readsPosition() || motorForce > 0;
    }

    /** Call it once the axis is filled and the coupling factored. */
    void weigh(Coupling coupling) {
        mass = coupling.react(axis, reactions);
    }

    void warmStart(Coupling coupling) {
        coupling.apply(axis, springImpulse + motorImpulse + lowImpulse - highImpulse);
    }

    void solve(Coupling coupling, Softness spring, Tuning tuning, boolean correct) {
        double speed = coupling.speed(axis);
        double before = springImpulse + motorImpulse + lowImpulse - highImpulse;
        if (mass == 0) {
            return;
        }
        // A spring acts on the position before the move; afterwards it would count the move twice.
        if (sprung && correct) {
            // It looks past the locks' small errors. Answering those, a stiff spring on a long arm would feed them.
            double change = -mass
                            * (spring.massScale * (speed + coupling.strainSpeed(reactions))
                                    + spring.biasRate * (axis.position + coupling.strain(reactions)))
                    - spring.impulseScale * springImpulse;
            springImpulse += change;
            speed += change / mass;
        }
        if (motorForce > 0) {
            double most = motorForce * tuning.subStep;
            // It stops at a limit. A strong motor that leaned on one would bend it.
            double wanted = Math.max(
                    Math.min(0, (low - axis.position) / tuning.subStep),
                    Math.min(Math.max(0, (high - axis.position) / tuning.subStep), motorSpeed));
            double impulse = Math.max(-most, Math.min(most, motorImpulse + mass * (wanted - speed)));
            speed += (impulse - motorImpulse) / mass;
            motorImpulse = impulse;
        }
        if (Double.isFinite(low)) {
            double impulse = stop(axis.position - low, speed, lowImpulse, tuning, correct);
            speed += (impulse - lowImpulse) / mass;
            lowImpulse = impulse;
        }
        if (Double.isFinite(high)) {
            highImpulse = stop(high - axis.position, -speed, highImpulse, tuning, correct);
        }
        coupling.drive(axis, reactions, springImpulse + motorImpulse + lowImpulse - highImpulse - before);
    }

    /** The new impulse of a limit that has a gap left, which opens at a speed. */
    private double stop(double gap, double speed, double impulse, Tuning tuning, boolean correct) {
        if (gap > 0 || !correct) {
            return Math.max(0, impulse - mass * (speed + Math.max(0, gap) / tuning.subStep));
        }
        Softness soft = tuning.jointSoftness;
        return Math.max(
                0,
                soft.massScale * (impulse - mass * speed)
                        - mass * soft.biasRate * Math.max(gap, -Tolerances.WIDE_JOINT_GAP));
    }

    void forget() {
        springImpulse = motorImpulse = lowImpulse = highImpulse = 0;
    }

    void transfer(Archive archive) {
        springImpulse = archive.io(springImpulse);
        motorImpulse = archive.io(motorImpulse);
        lowImpulse = archive.io(lowImpulse);
        highImpulse = archive.io(highImpulse);
    }
}
