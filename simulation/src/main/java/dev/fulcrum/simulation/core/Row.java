package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.physics.Tolerances;

/**
 * One thing that acts along an axis, as an {@link Assembly} solves it: an impulse of {@code stiffness * (target - speed)},
 * held between two bounds.
 */
@SuppressWarnings("NullAway.Init") // it is bound before it is used
final class Row {
    enum Kind {
        LOCK,
        SPRING,
        MOTOR,
        LOWER_LIMIT,
        UPPER_LIMIT,
        /** The inertia that is lent across a taut rod or rope. */
        BRACE;

        static final Kind[] ALL = values();

        boolean actsOn(Axis axis) {
            return switch (this) {
                case LOCK -> axis.locked;
                case SPRING -> axis.isSprung();
                case MOTOR -> axis.motorForce > 0;
                case LOWER_LIMIT -> Double.isFinite(axis.low);
                case UPPER_LIMIT -> Double.isFinite(axis.high);
                case BRACE -> axis.crosses;
            };
        }
    }

    /** What a solve is for. */
    enum Goal {
        /** The velocities that take every axis to its place by the end of the sub-step. */
        ADVANCE,
        /** The velocities that leave every lock's error as it is, and so show the true load. */
        HOLD,
        /** After the move: what must be added to the sub-step's impulses so that no lock is coming apart. */
        RELAX,
        /** A motion that closes wide gaps, and that leaves no velocity behind. */
        CLOSE
    }

    // Radians of a spring's cycle in a sub-step. Between the two it goes from keeping its energy to coming to rest at
    // once.
    private static final double FOLLOWED = 0.8;
    private static final double TOO_FAST = 2;

    Kind kind;
    JointConstraint joint;
    Axis axis;
    Limb a;
    Limb b;

    /** The stiffness that counts as rigid here. */
    double rigid;

    /** Kilograms, or kg·m² about an axis. */
    double stiffness;

    double target;
    double least, most;
    /** Whether the impulse is at a bound, so that the speed is free. */
    boolean bounded;

    double impulse;
    /** What the solve before the move applied, while relaxing adds to it. */
    double applied;
    /** All that the last sub-step applied. */
    double last;
    /** The stiffness that it has in the matrix. */
    double factored;

    /** The speed of closing its error that the other rows of a loop would not allow. */
    private double misfit;

    void bind(Kind newKind, JointConstraint newJoint, Axis newAxis, Limb first, Limb second) {
        kind = newKind;
        joint = newJoint;
        axis = newAxis;
        a = first;
        b = second;
        stiffness = misfit = 0;
        last = switch (kind) {
            case LOCK, SPRING -> axis.held;
            case MOTOR -> axis.driven;
            case LOWER_LIMIT -> Math.max(0, axis.stopped);
            case UPPER_LIMIT -> Math.min(0, axis.stopped);
            case BRACE -> 0;
        };
    }

    /** Leaves the last sub-step's impulse with the axis. */
    void store() {
        switch (kind) {
            case LOCK, SPRING -> axis.held = last;
            case MOTOR -> axis.driven = last;
            case LOWER_LIMIT -> axis.stopped = last;
            case UPPER_LIMIT -> axis.stopped = last + (Double.isFinite(axis.low) ? axis.stopped : 0);
            case BRACE -> {}
        }
    }

    boolean sharesMotor() {
        return joint.sharesMotor && axis.slides;
    }

    double total() {
        return applied + impulse;
    }

    double speed() {
        return axis.speedOf(a.velocity, b.velocity);
    }

    /** How far it is on the wrong side of its lock or limit. */
    double error() {
        return switch (kind) {
            case LOCK -> Math.abs(axis.position);
            case LOWER_LIMIT, UPPER_LIMIT -> axis.soft ? 0 : -room();
            case SPRING, MOTOR, BRACE -> 0;
        };
    }

    /** How much further the limbs' velocities take its axis in a sub-step than its speed says. An angle that wraps has none, nor has a motion so violent that following it would feed it. */
    double curve(double subStep) {
        double curve = axis.readsPosition() ? axis.ahead - axis.position - subStep * speed() : 0;
        return Math.abs(curve) < 1 ? curve : 0;
    }

    /** By how much the curve that it was solved for has left it from where it should be. */
    double miss(double subStep) {
        if (stiffness == 0
                || kind == Kind.MOTOR
                || kind == Kind.BRACE
                || isSoftLimit()
                || (bounded && kind == Kind.SPRING)) {
            return 0;
        }
        if (bounded) {
            return kind == Kind.LOWER_LIMIT
                    ? Math.min(axis.low, axis.position) - axis.ahead
                    : axis.ahead - Math.max(axis.high, axis.position);
        }
        return Math.abs(curve(subStep) - axis.curve);
    }

    /** Starts a sub-step from the guess that it goes as the last one did. */
    void begin(double subStep) {
        applied = 0;
        impulse = last;
        bounded = switch (kind) {
            case MOTOR -> Math.abs(last) >= axis.motorForce * subStep;
            // A rope that is laid out straight is taut in every link at once.
            case LOWER_LIMIT, UPPER_LIMIT -> last == 0 && room() > Tolerances.JOINT_END_ROUNDING;
            case SPRING -> Math.abs(last) >= axis.springForce * subStep;
            case LOCK, BRACE -> false;
        };
        if (kind == Kind.BRACE) {
            target = axis.speedOf(a.remembered, b.remembered);
        }
    }

    /**
     * Sets the stiffness, the target and the bounds. A brace's are set with the inertia that is lent.
     *
     * @param share how much of each error is to be closed
     */
    void aim(Goal goal, double subStep, double share) {
        boolean pushes = goal != Goal.CLOSE;
        double curve = goal == Goal.ADVANCE ? axis.curve : 0;
        double excused = goal == Goal.ADVANCE ? misfit : 0;
        least = Double.NEGATIVE_INFINITY;
        most = Double.POSITIVE_INFINITY;
        stiffness = kind == Kind.BRACE ? stiffness : rigid;
        switch (kind) {
            case LOCK -> target = -(share * axis.position + curve) / subStep - excused;
            case LOWER_LIMIT -> {
                target = -(allowed(share) + curve) / subStep - excused;
                least = -applied;
            }
            case UPPER_LIMIT -> {
                target = (allowed(share) - curve) / subStep - excused;
                most = -applied;
            }
            case MOTOR -> {
                target = axis.motorSpeedWithinLimits(subStep);
                double size = sharesMotor() ? Double.POSITIVE_INFINITY : axis.motorForce * subStep;
                least = -size - applied;
                most = size - applied;
                stiffness = pushes ? rigid : 0;
                bounded &= !sharesMotor();
                if (axis.slip > 0
                        && pushes) { // Coulomb's friction, as a damper that gives just that force at the present speed
                    stiffness = Math.min(rigid, size / axis.slip);
                    target -= stiffness > 0 ? applied / stiffness : 0;
                }
            }
            case SPRING -> {
                aimSpring(subStep);
                // It acts on the position before the move; afterwards it would count the move twice.
                stiffness = pushes && goal != Goal.RELAX ? stiffness : 0;
            }
            case BRACE -> target = goal == Goal.RELAX ? speed() : pushes ? target : 0;
        }
        if (isSoftLimit()) {
            aimSoftLimit(goal, subStep);
        }
        if (joint.snapped || stiffness == 0) {
            stiffness = least = most = impulse = 0;
        } else if (bounded) {
            impulse = kind == Kind.LOWER_LIMIT || (kind != Kind.UPPER_LIMIT && total() < 0) ? least : most;
        }
    }

    /** After a solve for {@link Goal#CLOSE}: asks no more for a share of what that could not give. */
    void forgive(double share) {
        misfit = factored > 0 ? share * impulse / factored : 0;
    }

    /** Leaves it no choice of the whole sub-step's impulse. */
    void fix(double total) {
        impulse = least = most = total - applied;
        bounded = true;
    }

    private boolean isSoftLimit() {
        return axis.soft && (kind == Kind.LOWER_LIMIT || kind == Kind.UPPER_LIMIT);
    }

    /** Like a spring, it acts only before the move. Where the two limits meet, the lower one is a spring both ways. */
    private void aimSoftLimit(Goal goal, double subStep) {
        boolean pinched = axis.low == axis.high;
        double resistance = axis.limitResistance(pinched ? 0 : room(), subStep);
        boolean acts =
                (goal == Goal.ADVANCE || goal == Goal.HOLD) && resistance > 0 && !(pinched && kind == Kind.UPPER_LIMIT);
        stiffness = acts ? Math.min(rigid, subStep * resistance) : 0;
        target = acts ? (kind == Kind.LOWER_LIMIT ? -1 : 1) * axis.limitRate * room() / resistance : 0;
        if (pinched) {
            least = Double.NEGATIVE_INFINITY;
            bounded = false;
        }
    }

    private double room() {
        return kind == Kind.LOWER_LIMIT ? axis.position - axis.low : axis.high - axis.position;
    }

    /** A limit is a contact: it lets the room that is left be used up, and no more. */
    private double allowed(double share) {
        return room() > 0 ? room() : share * room();
    }

    /**
     * The force is that of the mean of the last, the present and the next position, weighted 1, 2, 1 (Newmark, 1959), which
     * keeps the energy. A spring too fast for the sub-step takes that of the next position alone.
     */
    private void aimSpring(double subStep) {
        double haste = (2 * Math.PI * axis.frequency() * subStep - FOLLOWED) / (TOO_FAST - FOLLOWED);
        double behind = (1 - Math.max(0, Math.min(1, haste))) / 4;
        double resistance = axis.drag() + (1 - 3 * behind) * subStep * axis.stiffness();
        double force = axis.stiffness() * (axis.position - axis.rest - behind * subStep * axis.speed)
                - axis.drag() * axis.restSpeed;
        most = axis.springForce * subStep;
        least = -most;
        stiffness = Math.min(rigid, subStep * resistance);
        target = resistance > 0 ? -force / resistance - axis.curve / subStep : 0;
    }
}
