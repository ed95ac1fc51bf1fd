package dev.fulcrum.simulation.d3.solver;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Rotation;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.JointFrame;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.JointConstraint;
import dev.fulcrum.simulation.core.Softness;
import dev.fulcrum.simulation.core.Tuning;
import dev.fulcrum.simulation.d3.body.Body3D;
import dev.fulcrum.simulation.d3.body.Gyroscope;
import java.util.Arrays;
import java.util.List;

/**
 * A 3D joint of any type. Each body carries a frame at its anchor, with X along the joint's axis; the two frames'
 * rotations agree as placed. The type says which motions between them are locked.
 */
public final class Joint3DConstraint extends JointConstraint {
    private static final Vector3[] AXES = {new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)};

    private final Motions motions;
    private final Coupling coupling;
    private final End a = new End();
    private final End b = new End();

    /** The motion along or about the axis, or a ball joint's swing; after that, a sprung ball joint's three turns. */
    private final Freedom[] freedoms = {new Freedom(), new Freedom(), new Freedom(), new Freedom()};

    private final Softness spring = new Softness();
    private final Gyroscope gyroscope = new Gyroscope();
    private final Rotation twist = new Rotation();
    private final Vector3 separation = new Vector3();
    private final Vector3 turn = new Vector3();
    private final Vector3 direction = new Vector3();
    private final Vector3 scratch = new Vector3();
    private Joint3D.Type type = Joint3D.Type.BALL;
    private double hertz;
    private double damping;

    /** Where the main freedom reads zero: metres between the anchors, or radians from the pose as placed. */
    private double zero;

    /** A hinge's reading, which counts whole turns while a limit or spring needs it. */
    private double angle;

    /** The size of the last sub-step's linear impulse. */
    private double pull;

    /** One body's half. */
    private static final class End {
        final Frame inBody = new Frame();

        /** In world axes, from the centre of mass. */
        final Frame now = new Frame();

        void attach(Pose body, Vec3 anchor, Quat rotation) {
            inBody.set(body.toLocal(anchor), body.rotation().inverse().times(rotation));
        }

        void follow(Body3D body, Motions motions, Gyroscope gyroscope) {
            now.rotation.product(
                    gyroscope.turn(body, motions.read(body.slot, Motions.TURN, now.origin)), body.frame.rotation);
            now.rotation.rotate(now.origin.difference(inBody.origin, body.localCentre), now.origin);
            now.rotation.product(now.rotation, inBody.rotation);
            now.refresh();
        }
    }

    public Joint3DConstraint(Motions motions) {
        this.motions = motions;
        coupling = new Coupling(motions);
    }

    @Override
    protected void configure(JointFrame frame, Placement placement) {
        Component joint = frame.joint();
        type = joint.get(Joint3D.KIND);
        hertz = joint.get(Joint.SPRING_HERTZ);
        damping = joint.get(Joint.SPRING_DAMPING);
        a.attach(placement.bodyA(), frame.otherAnchor(), frame.rotation());
        b.attach(placement.bodyB(), frame.anchor(), frame.rotation());
        zero = switch (type) {
            case DISTANCE -> frame.length();
            case SLIDER -> frame.zeroSeparation();
            case HINGE ->
                joint.isSet(Joint.REFERENCE_ANGLE)
                        ? Math.toRadians(joint.get(Joint.REFERENCE_ANGLE)) - frame.twist()
                        : 0;
            case BALL, FIXED -> 0;
        };
        configureFreedoms(joint);
    }

    private void configureFreedoms(Component joint) {
        Freedom main = freedoms[0];
        if (type == Joint3D.Type.BALL) {
            main.setLimits(
                    Double.NEGATIVE_INFINITY,
                    joint.isSet(Joint3D.CONE_ANGLE)
                            ? Math.toRadians(joint.get(Joint3D.CONE_ANGLE))
                            : Double.POSITIVE_INFINITY);
            Arrays.stream(freedoms).skip(1).forEach(freedom -> freedom.setSpring(hertz > 0));
        } else if (type != Joint3D.Type.FIXED) {
            double unit = type == Joint3D.Type.HINGE ? Math.PI / 180 : 1;
            double from = type == Joint3D.Type.DISTANCE ? zero : 0;
            List<Double> limits = joint.isSet(Joint.LIMITS)
                    ? joint.get(Joint.LIMITS)
                    : List.of(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
            main.setLimits(limits.get(0) * unit - from, limits.get(1) * unit - from);
            main.setMotor(joint.get(Joint.MOTOR_SPEED) * unit, joint.get(Joint.MAX_MOTOR_FORCE));
            main.setSpring(hertz > 0);
            angle = main.readsPosition() ? angle : 0;
            if (type == Joint3D.Type.HINGE && angle == 0 && joint.isSet(Joint.LIMITS)) {
                angle = firstReading(limits.get(0) * unit, limits.get(1) * unit);
            }
        }
    }

    /** The pose as placed gives a hinge's reading only up to whole turns; this takes a reading between the limits if there is one. */
    private double firstReading(double low, double high) {
        double reading = Math.IEEEremainder(-zero, 2 * Math.PI);
        double turned = reading + (reading < low ? 2 * Math.PI : reading > high ? -2 * Math.PI : 0);
        return turned >= low && turned <= high ? turned : reading;
    }

    @Override
    protected void prepare(Tuning tuning) {
        spring.set(hertz, damping, tuning.subStep);
        coupling.begin((Body3D) bodyA, (Body3D) bodyB);
        measure(true);
    }

    @Override
    protected void warmStart() {
        coupling.warmStart();
        for (Freedom freedom : freedoms) {
            if (freedom.acts()) {
                freedom.warmStart(coupling);
            }
        }
    }

    @Override
    protected void solve(boolean correct) {
        Tuning tuning = tuning();
        if (!correct) {
            measure(false);
        }
        if (!hasSprungLocks()) {
            coupling.solve(correct ? tuning.jointSoftness : null);
        } else if (correct) {
            coupling.solveSprings(spring);
        }
        for (int i = freedoms.length - 1; i >= 0; i--) {
            if (freedoms[i].acts()) {
                freedoms[i].solve(coupling, spring, tuning, correct);
            }
        }
        pull = correct ? pull : coupling.linearImpulse();
        // Impulses from so violent a sub-step are no guide to the next, and would feed on themselves.
        if (!correct && (motions.wasCapped(bodyA.slot) || motions.wasCapped(bodyB.slot))) {
            coupling.forget();
            for (Freedom freedom : freedoms) {
                freedom.forget();
            }
        }
    }

    private boolean hasSprungLocks() {
        return type == Joint3D.Type.FIXED && hertz > 0;
    }

    /** Lays the axes out for where the bodies are now. */
    private void measure(boolean startsStep) {
        Body3D first = (Body3D) bodyA;
        Body3D second = (Body3D) bodyB;
        a.follow(first, motions, gyroscope);
        b.follow(second, motions, gyroscope);
        separation
                .difference(second.inertial.origin, first.inertial.origin)
                .add(b.now.origin)
                .subtract(a.now.origin);
        separation
                .add(motions.read(second.slot, Motions.SHIFT, scratch))
                .subtract(motions.read(first.slot, Motions.SHIFT, scratch));
        twist.relative(a.now.rotation, b.now.rotation);
        coupling.unlock();
        switch (type) {
            case FIXED -> {
                lockAnchors();
                lockRotation();
            }
            case BALL -> measureBall();
            case HINGE -> measureHinge();
            case SLIDER -> measureSlider();
            case DISTANCE -> measureDistance();
        }
        coupling.factor(startsStep, hasSprungLocks() ? spring : null);
        for (Freedom freedom : freedoms) {
            if (freedom.acts()) {
                freedom.weigh(coupling);
            }
        }
    }

    private void lockAnchors() {
        for (Vector3 axis : AXES) {
            slide(coupling.lock(), axis, a.now.origin, 0);
        }
    }

    private void lockRotation() {
        twist.toTurn(turn);
        for (int i = 0; i < AXES.length; i++) {
            rotate(coupling.lock(), a.now.rotate(AXES[i], direction), turn.get(i));
        }
    }

    private void measureBall() {
        lockAnchors();
        if (freedoms[0].acts()) {
            double cosine = a.now.rotate(AXES[0], direction).dot(b.now.rotate(AXES[0], scratch));
            double sine = direction.cross(direction, scratch).length();
            rotate(
                    freedoms[0].axis,
                    sine > Tolerances.JOINT_DIRECTION ? direction.scale(1 / sine) : a.now.rotate(AXES[1], direction),
                    StrictMath.atan2(sine, cosine));
        }
        for (int i = 0; i < AXES.length && hertz > 0; i++) {
            rotate(
                    freedoms[i + 1].axis,
                    a.now.rotate(AXES[i], direction),
                    twist.toTurn(turn).get(i));
        }
    }

    private void measureHinge() {
        lockAnchors();
        turn.cross(a.now.rotate(AXES[0], direction), b.now.rotate(AXES[0], scratch));
        if (freedoms[0].readsPosition()) {
            double change = 2 * StrictMath.atan2(twist.x, twist.w) - zero - angle;
            angle += change - 2 * Math.PI * Math.rint(change / (2 * Math.PI));
        }
        rotate(freedoms[0].axis, direction, angle);
        for (int i = 1; i < AXES.length; i++) {
            rotate(coupling.lock(), a.now.rotate(AXES[i], direction), direction.dot(turn));
        }
    }

    private void measureSlider() {
        lockRotation();
        // The rail turns with A, so A feels the force where B's anchor is.
        turn.set(a.now.origin).add(separation);
        slide(freedoms[0].axis, a.now.rotate(AXES[0], direction), turn, zero);
        for (int i = 1; i < AXES.length; i++) {
            slide(coupling.lock(), a.now.rotate(AXES[i], direction), turn, 0);
        }
    }

    private void measureDistance() {
        boolean rigid = !freedoms[0].acts();
        if (rigid && zero == 0) {
            lockAnchors();
        } else {
            direction
                    .set(separation.length() > Tolerances.JOINT_DIRECTION ? separation : AXES[1])
                    .normalize();
            slide(rigid ? coupling.lock() : freedoms[0].axis, direction, a.now.origin, zero);
        }
    }

    /** Makes an axis measure B's anchor along a direction; {@code onA} is where A feels it, from A's centre of mass. */
    private void slide(Axis axis, Vector3 along, Vector3 onA, double from) {
        axis.direction.set(along);
        ((Body3D) bodyA).scaleTorque(axis.armA.cross(onA, along));
        ((Body3D) bodyB).scaleTorque(axis.armB.cross(b.now.origin, along));
        axis.position = along.dot(separation) - from;
    }

    private void rotate(Axis axis, Vector3 about, double position) {
        axis.direction.zero();
        ((Body3D) bodyA).scaleTorque(axis.armA.set(about));
        ((Body3D) bodyB).scaleTorque(axis.armB.set(about));
        axis.position = position;
    }

    /** The last sub-step's linear impulse times the lever that it had on one of the bodies. */
    double strainOn(Body3D body) {
        return pull * (body == bodyA ? a : b).inBody.origin.distance(body.localCentre);
    }

    @Override
    protected double linearImpulse() {
        return pull;
    }

    @Override
    protected void transfer(Archive archive) {
        angle = archive.io(angle);
        pull = archive.io(pull);
        coupling.transfer(archive);
        for (Freedom freedom : freedoms) {
            freedom.transfer(archive);
        }
    }
}
