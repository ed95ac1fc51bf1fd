package dev.fulcrum.simulation.d2;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Softness;

/** One way that a joint's bodies can move relative to each other, with whatever acts on it: a lock, a spring, a motor, limits. */
final class Freedom {
    /** Holds the speed at zero, and corrects nothing. */
    static final Softness RIGID = new Softness();

    private final PlanarJoint joint;
    private final Softness spring = new Softness();
    /** The direction, and each body's arm about it. A turn has no direction, and arms of 1. */
    private float alongX, alongY, armA = 1, armB = 1;

    /** The inverse mass before decoupling. */
    private float plainInverseMass;

    private boolean locked;
    private double hertz, damping;
    private float motorSpeed, motorForce;
    private boolean limited;
    private float low, high;
    /** The impulses of the lock or spring, the motor and the two limits. */
    private float springImpulse, motorImpulse, lowerImpulse, upperImpulse;

    Freedom(PlanarJoint joint) {
        this.joint = joint;
    }

    /** Keeps it at zero. */
    void lock(boolean value) {
        locked = value;
    }

    void readSpring(Component fields) {
        hertz = fields.get(Joint.SPRING_HERTZ);
        damping = fields.get(Joint.SPRING_DAMPING);
    }

    /** A unit is the radians or metres in one of the file's degrees or metres. */
    void readMotor(Component fields, double unit) {
        motorSpeed = (float) (unit * fields.get(Joint.MOTOR_SPEED));
        motorForce = fields.get(Joint.MAX_MOTOR_FORCE).floatValue();
    }

    /** The file's limits are measured from {@code zero} before this freedom's own zero. */
    void readLimits(Component fields, double unit, double zero) {
        limited = fields.isSet(Joint.LIMITS);
        low = (float) (unit * fields.get(Joint.LIMITS).get(0) - zero);
        high = (float) (unit * fields.get(Joint.LIMITS).get(1) - zero);
    }

    boolean readsPosition() {
        return locked || hertz > 0 || limited;
    }

    boolean isActive() {
        return readsPosition() || motorForce > 0;
    }

    /** Drops the impulses of whatever an edit has turned off. */
    void begin() {

        springImpulse = locked || hertz > 0 ? springImpulse : 0;
        motorImpulse = motorForce > 0 ? motorImpulse : 0;
        lowerImpulse = limited ? lowerImpulse : 0;
        upperImpulse = limited ? upperImpulse : 0;
    }

    /** Makes it a plain turn. */
    void aimTurn() {
        alongX = alongY = 0;
        armA = armB = 1;
        plainInverseMass = inverseMass();
    }

    /**
     * Takes out of this freedom's impulse the part that an impulse at the anchors would undo. Solved apart, the two would
     * fight for many passes, or for ever when the lever is long and the body small.
     */
    void decoupleFromPin(double shareX, double shareY) {
        alongX -= (float) shareX;
        alongY -= (float) shareY;
        armA = (float) (armA - (joint.leverAx * shareY - joint.leverAy * shareX));
        armB = (float) (armB - (joint.leverBx * shareY - joint.leverBy * shareX));
    }

    /** The same for another freedom that is locked (Gram-Schmidt, weighted by mass). Returns the share of it that was taken out. */
    float decoupleFrom(Freedom other) {
        double own = other.inverseMassWith(other);
        double share = own > 0 ? inverseMassWith(other) / own : 0;
        alongX = (float) (alongX - share * other.alongX);
        alongY = (float) (alongY - share * other.alongY);
        armA = (float) (armA - share * other.armA);
        armB = (float) (armB - share * other.armB);
        return (float) share;
    }

    /** Makes it a slide along a unit direction, at anchor B. */
    void aim(float x, float y) {
        alongX = x;
        alongY = y;
        armA = (joint.leverAx + joint.apartX) * y - (joint.leverAy + joint.apartY) * x;
        armB = joint.leverBx * y - joint.leverBy * x;
        plainInverseMass = inverseMass();
    }

    float impulseX() {
        return impulse() * alongX;
    }

    float impulseY() {
        return impulse() * alongY;
    }

    float impulse() {
        return springImpulse + motorImpulse + lowerImpulse - upperImpulse;
    }

    void applyWarmStart() {
        apply(impulse());
    }

    void solve(float position, boolean correct) {
        float inverseMass = inverseMass();
        if (inverseMass <= 0) {
            return;
        }
        float mass = 1 / inverseMass;
        Softness rigid = correct ? joint.stiff : RIGID;
        if (hertz > 0) { // its stiffness comes from the bodies' own masses, as if the rest of the joint were not there
            double share = Math.sqrt(inverseMass / plainInverseMass);
            spring.set(share * hertz, share * damping, joint.subStep);
        }
        if (hertz > 0 || locked) {
            Softness softness = hertz > 0 ? spring : rigid; // a spring is a real force, so relaxing keeps it
            float change = -mass * (softness.massScale * speed() + softness.biasRate * position)
                    - softness.impulseScale * springImpulse;
            springImpulse += change;
            apply(change);
        }
        if (motorForce > 0) {
            setMotorImpulse(motorImpulse - mass * (speed() - (limited ? speedWithinLimits(position) : motorSpeed)));
        }
        if (limited) {
            lowerImpulse = stop(position - low, 1, lowerImpulse, mass, rigid);
            upperImpulse = stop(high - position, -1, upperImpulse, mass, rigid);
        }
    }

    /** For a motor joint, whose speed is set afresh on each pass. */
    void setMotor(float speed, float force) {
        motorSpeed = speed;
        motorForce = force;
    }

    /** Drives a decoupled turn, but applies only the torque and leaves it a plain turn: the pin adds its own share. */
    void driveAsTorque() {
        float inverseMass = inverseMass();
        float excess = inverseMass > 0 ? (speed() - motorSpeed) / inverseMass : 0;
        aimTurn();
        setMotorImpulse(motorImpulse - excess);
    }

    void transfer(Archive archive) {
        springImpulse = archive.io(springImpulse + 0f);
        motorImpulse = archive.io(motorImpulse + 0f);
        lowerImpulse = archive.io(lowerImpulse + 0f);
        upperImpulse = archive.io(upperImpulse + 0f);
    }

    /** A motor stops at a limit. A strong one that leaned on it would bend it. */
    private float speedWithinLimits(float position) {
        return Math.max(
                Math.min(0, (low - position) / joint.subStep),
                Math.min(Math.max(0, (high - position) / joint.subStep), motorSpeed));
    }

    private void setMotorImpulse(float wanted) {
        float limit = motorForce * joint.subStep;
        float next = Math.max(-limit, Math.min(limit, wanted));
        apply(next - motorImpulse);
        motorImpulse = next;
    }

    /** A limit is a contact: it lets the room that is left be used up, and no more. */
    private float stop(float room, float sign, float impulse, float mass, Softness rigid) {
        float excess = room > 0
                ? mass * (sign * speed() + room / joint.subStep)
                : mass * (rigid.massScale * sign * speed() + rigid.biasRate * room) + rigid.impulseScale * impulse;
        float next = Math.max(impulse - excess, 0);
        apply(sign * (next - impulse));
        return next;
    }

    private float inverseMass() {
        return (float) inverseMassWith(this);
    }

    /** The speed that a unit impulse of the other freedom gives this one. */
    private double inverseMassWith(Freedom other) {
        return (joint.inverseMassA + joint.inverseMassB)
                        * ((double) alongX * other.alongX + (double) alongY * other.alongY)
                + (double) joint.inverseInertiaA * armA * other.armA
                + (double) joint.inverseInertiaB * armB * other.armB;
    }

    private float speed() {
        return (joint.velocityBx - joint.velocityAx) * alongX
                + (joint.velocityBy - joint.velocityAy) * alongY
                + joint.spinB * armB
                - joint.spinA * armA;
    }

    private void apply(float impulse) {
        joint.apply(impulse * alongX, impulse * alongY, impulse * armA, impulse * armB);
    }
}
