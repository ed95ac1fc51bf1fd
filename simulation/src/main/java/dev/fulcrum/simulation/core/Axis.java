package dev.fulcrum.simulation.core;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.JointAxis;

/** One way in which a joint measures the motion of B against A, with what acts there: a lock or a spring, a motor, limits. */
public final class Axis {
    /** What a spring's frequency is tuned to. */
    public enum Load {
        /** The two bodies' masses, as if the joint held them at their centres. */
        CENTRES,
        /** The two bodies as the axis meets them, as if the rest of the joint were not there. */
        BODIES,
        /** The two bodies as the joint's locks let them move. */
        LOCKED_BODIES,
        /** A's mass, shared between the joints that carry it; or as the locks let B move, if A does not yield. */
        CARRIED
    }

    /** What each of A's velocities, and then each of B's, adds to the speed along it. See {@link Limb}. */
    public final double[] jacobian;

    /** It is measured in metres, and not in radians. */
    final boolean slides;

    /** From where the joint reads zero: now, and where the bodies' velocities will take it in a sub-step. */
    double position, ahead;

    boolean locked;
    /** It lies across a rod or a rope, whose pull turns it back. It holds nothing itself. */
    boolean crosses;

    double hertz, damping;
    /** A stiffness that takes the place of the frequency, and a damper's force at a unit speed that takes that of the ratio. */
    double rate, damper;
    /** Those two are for each unit of {@link #springMass}. */
    boolean perMass;
    /** Where the spring rests, the speed at which the damper does, and the most force that the two give. */
    double rest, restSpeed, springForce = Double.POSITIVE_INFINITY;

    Load load = Load.BODIES;
    double springMass;

    double motorSpeed, motorForce;
    /** For friction that several axes share: the speed along them all, against which each gives its part of the force. */
    double slip;

    double low = Double.NEGATIVE_INFINITY, high = Double.POSITIVE_INFINITY;
    /** Beyond its limits a spring and a damper push it back. */
    boolean soft;

    double limitRate, limitDamper;

    /** The last sub-step's impulses: of the lock or the spring, of the motor, and of the limit that was met. */
    double held, driven, stopped;

    /** The mean speed of the last sub-step. */
    double speed;

    /** How much further the last sub-step took it than its speed at the start would have, since bodies turn. */
    double curve;

    /** @param freedoms how many velocities a body has */
    public Axis(int freedoms, boolean slides) {
        jacobian = new double[2 * freedoms];
        this.slides = slides;
    }

    /** Takes off whatever acts on it. */
    void free() {
        locked = crosses = perMass = soft = false;
        hertz = rate = damper = rest = restSpeed = motorForce = 0;
        springForce = Double.POSITIVE_INFINITY;
        limit(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    public void lock() {
        locked = true;
    }

    /** Marks it as lying across a rod or a rope. */
    public void cross() {
        crosses = true;
    }

    /** Gives it the joint's spring, if that has one. */
    public void spring(Component joint, Load tunedTo) {
        hertz = joint.get(Joint.SPRING_HERTZ);
        rate = joint.get(Joint.SPRING_STIFFNESS);
        damping = joint.get(Joint.SPRING_DAMPING);
        load = tunedTo;
    }

    /** Locks it, unless the joint has a spring to hold it with. */
    public void weld(Component joint) {
        spring(joint, slides ? Load.CENTRES : Load.BODIES);
        locked = !isSprung();
    }

    /** Gives it whichever of a spring, a motor and limits the joint has; see {@link #limit(Component, double)} for the zero. */
    public void drive(Component joint, Load tunedTo, double zero) {
        spring(joint, tunedTo);
        motor(joint);
        limit(joint, zero);
    }

    /** Gives it the joint's motor, if that has one. */
    public void motor(Component joint) {
        motorSpeed = unit() * joint.get(Joint.MOTOR_SPEED);
        motorForce = joint.get(Joint.MAX_MOTOR_FORCE);
    }

    /** Gives it the joint's limits, if that has any. They are measured from {@code zero} before its own zero. */
    public void limit(Component joint, double zero) {
        if (joint.isSet(Joint.LIMITS)) {
            limit(
                    unit() * joint.get(Joint.LIMITS).get(0) - zero,
                    unit() * joint.get(Joint.LIMITS).get(1) - zero);
        }
    }

    /** Gives it all that a {@link JointAxis} says. */
    public void follow(Component axis) {
        locked = JointAxis.isLocked(axis);
        if (JointAxis.isLimited(axis)) {
            bound(axis);
        }
        if (JointAxis.isDriven(axis)) {
            rate = axis.get(JointAxis.STIFFNESS);
            damper = axis.get(JointAxis.DAMPING);
            damping = 0;
            perMass = axis.get(JointAxis.PER_MASS);
            load = Load.LOCKED_BODIES;
            rest = unit() * axis.get(JointAxis.TARGET);
            restSpeed = unit() * axis.get(JointAxis.TARGET_SPEED);
            springForce = requireNonNullElse(axis.find(JointAxis.MAX_FORCE), Double.POSITIVE_INFINITY);
        }
    }

    /** Gives it the limits, hard or soft, of a {@link JointAxis} or a round limit. */
    public void bound(Component record) {
        limit(
                unit() * record.get(JointAxis.LIMITS).get(0),
                unit() * record.get(JointAxis.LIMITS).get(1));
        soft = record.isSet(JointAxis.LIMIT_STIFFNESS);
        limitRate = record.get(JointAxis.LIMIT_STIFFNESS);
        limitDamper = record.get(JointAxis.LIMIT_DAMPING);
    }

    /** Gives it friction of at most a force. */
    public void rub(double force) {
        motorSpeed = 0;
        motorForce = force;
    }

    public void setSlip(double speed) {
        slip = speed;
    }

    /** A limit that is infinite is none. */
    public void limit(double lowest, double highest) {
        low = lowest;
        high = highest;
    }

    public void steer(double wantedSpeed) {
        motorSpeed = wantedSpeed;
    }

    public double rest() {
        return rest;
    }

    public double low() {
        return low;
    }

    public double high() {
        return high;
    }

    public boolean isLocked() {
        return locked;
    }

    public boolean isSprung() {
        return hertz > 0 || rate > 0 || damper > 0;
    }

    public boolean isLimited() {
        return Double.isFinite(low) || Double.isFinite(high);
    }

    public boolean readsPosition() {
        return locked || isSprung() || isLimited();
    }

    public boolean acts() {
        return readsPosition() || motorForce > 0;
    }

    /** Notes where it is, or with {@code later} where it is about to be. */
    public void place(double value, boolean later) {
        if (later) {
            ahead = value;
        } else {
            position = value;
        }
    }

    /** All that it applied in the last sub-step. */
    public double impulse() {
        return held + driven + stopped;
    }

    // For a solver that stands in for the joint, on an axis with a lock alone or with limits alone.

    public double held() {
        return held;
    }

    public void setHeld(double impulse) {
        held = impulse;
    }

    public double stopped() {
        return stopped;
    }

    public void setStopped(double impulse) {
        stopped = impulse;
    }

    /** Drops the impulses of whatever an edit has turned off. */
    void forgetUnused() {
        held = locked || isSprung() ? held : 0;
        driven = motorForce > 0 ? driven : 0;
        stopped = isLimited() ? stopped : 0;
        speed = isSprung() ? speed : 0;
        curve = readsPosition() ? curve : 0;
    }

    /** Makes what it has kept fit sub-steps that are so many times as long. */
    void rescale(double ratio) {
        held *= ratio;
        driven *= ratio;
        stopped *= ratio;
        curve *= ratio * ratio;
    }

    /** A motor stops at a limit, and does not lean on it. */
    double motorSpeedWithinLimits(double subStep) {
        return Math.max(
                Math.min(0, (low - position) / subStep),
                Math.min(Math.max(0, (high - position) / subStep), motorSpeed));
    }

    /** The spring's, in N/m or N·m a radian. */
    double stiffness() {
        double omega = 2 * Math.PI * hertz;
        return rate > 0 ? (perMass ? springMass : 1) * rate : springMass * omega * omega;
    }

    /** The spring's, in hertz. */
    double frequency() {
        return rate > 0 && springMass > 0 ? Math.sqrt(stiffness() / springMass) / (2 * Math.PI) : hertz;
    }

    /** Whether it is set to keep moving, however slowly. */
    public boolean isMotorized() {
        return (motorForce > 0 && motorSpeed != 0) || (damper > 0 && restSpeed != 0 && rate == 0);
    }

    /** The spring's force against a unit speed. */
    double drag() {
        return damper > 0 ? (perMass ? springMass : 1) * damper : springMass * 4 * Math.PI * frequency() * damping;
    }

    /** A soft limit's force against a unit speed in the next sub-step. Its damper acts only once there is no room left. */
    double limitResistance(double room, double subStep) {
        return (room > 0 ? 0 : limitDamper) + subStep * limitRate;
    }

    /** The speed along it, given each body's velocities. */
    double speedOf(double[] a, double[] b) {
        double sum = 0;
        for (int k = 0; k < a.length; k++) {
            sum += jacobian[k] * a[k] + jacobian[a.length + k] * b[k];
        }
        return sum;
    }

    public double speedOf(Limb a, Limb b) {
        return speedOf(a.velocity, b.velocity);
    }

    /** The speed along it that a unit impulse along another axis gives. */
    double inverseMassWith(Axis other, Limb a, Limb b) {
        int size = a.inverseMass.length;
        double sum = 0;
        for (int k = 0; k < size; k++) {
            sum += jacobian[k] * other.jacobian[k] * a.inverseMass[k]
                    + jacobian[size + k] * other.jacobian[size + k] * b.inverseMass[k];
        }
        return sum;
    }

    void transfer(Archive archive) {
        held = locked || isSprung() ? archive.io(held + 0.0) : 0;
        driven = motorForce > 0 ? archive.io(driven + 0.0) : 0;
        stopped = isLimited() ? archive.io(stopped + 0.0) : 0;
        curve = archive.io(curve + 0.0);
        if (isSprung()) {
            speed = archive.io(speed + 0.0);
            springMass = archive.io(springMass);
        }
    }

    /** The metres or radians in one of the file's metres or degrees. */
    private double unit() {
        return slides ? 1 : Math.PI / 180;
    }
}
