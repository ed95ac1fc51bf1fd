package dev.fulcrum.simulation.d3.solver;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.PortableMath;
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
import dev.fulcrum.simulation.core.Axis;
import dev.fulcrum.simulation.core.JointConstraint;
import dev.fulcrum.simulation.core.Limb;
import dev.fulcrum.simulation.d3.body.Body3D;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A 3D joint of any type. Each body carries a frame at its anchor, with X along the joint's axis; the two frames'
 * rotations agree where it reads zero. Six axes measure B's frame against A's, three that slide and three that turn.
 * A type is a preset of what acts on each; those that measure more have a subclass.
 */
public class Joint3DConstraint extends JointConstraint {
    static final Vector3[] UNITS = {new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)};

    /** Which way the sliding axes point. */
    private enum Slides {
        /** Along the world's axes, where all three are treated alike. */
        WORLD,
        /** Along those of A's frame. */
        RAIL,
        /** The first from anchor to anchor, and the others across. */
        ROD
    }

    /** What the turning axes measure. */
    private enum Turns {
        /** The axis of the whole rotation times its angle, in A's frame. */
        VECTOR,
        /** The twist about X, which counts whole turns, and the sine of X's swing about Y and about Z. */
        TWIST_AND_SWING
    }

    final Axis[] slide = Arrays.copyOfRange(axes, 0, 3);
    final Axis[] turn = Arrays.copyOfRange(axes, 3, 6);

    private final End a = new End();
    private final End b = new End();

    /** B's frame in A's, as last aimed. */
    final Rotation between = new Rotation();

    private final Vector3 separation = new Vector3();
    private final Vector3 angles = new Vector3();
    private final Vector3 direction = new Vector3();
    private final Vector3 scratch = new Vector3();

    private Slides slides = Slides.WORLD;
    private Turns turns = Turns.VECTOR;

    /** Where the first sliding axis reads zero, in metres, and the twist, in radians from the pose as placed. */
    private double zero, zeroTwist;

    /** The twist's reading, while a limit or a spring needs it. */
    private double twist;

    /** Between the anchors, as last aimed. */
    private double distance;

    /** From each centre of mass to its anchor; 0 for a body that does not yield. */
    private double reachA, reachB;

    /** One body's half. */
    @SuppressWarnings("NullAway.Init") // it follows a limb before it is used
    private static final class End {
        final Frame inBody = new Frame();
        /** In world axes, as last looked at. */
        final Rotation rotation = new Rotation();

        final Vector3 offset = new Vector3();
        /** From the centre of mass to where it feels the force, as last aimed. */
        final Vector3 lever = new Vector3();

        Limb3D limb;

        void attach(Pose body, Vec3 anchor, Quat frame) {
            inBody.set(body.toLocal(anchor), body.rotation().inverse().times(frame));
        }

        void follow(Limb3D next, Body3D body) {
            limb = next;
            limb.rotation.rotate(offset.difference(inBody.origin, body.localCentre), offset);
            rotation.product(limb.rotation, inBody.rotation);
        }

        double reach(Body3D body) {
            return body.isDynamic() ? inBody.origin.distance(body.localCentre) : 0;
        }
    }

    /** @param more for each axis after the six, whether it slides */
    Joint3DConstraint(boolean... more) {
        super(IntStream.range(0, 6 + more.length)
                .mapToObj(i -> new Axis(Limb3D.FREEDOMS, i < 6 ? i < 3 : more[i - 6]))
                .toArray(Axis[]::new));
    }

    /** One for a joint of this type. */
    public static Joint3DConstraint of(Component joint) {
        return switch (joint.get(Joint3D.KIND)) {
            case FIXED, HINGE, SLIDER, DISTANCE -> new Joint3DConstraint();
            case BALL -> new BallConstraint();
            case WHEEL -> new WheelConstraint();
            case SIX_DOF -> new SixDofConstraint();
        };
    }

    @Override
    protected void describe(JointFrame frame, Placement placement) {
        Component joint = frame.joint();
        a.attach(placement.bodyA(), frame.otherAnchor(), frame.rotation());
        b.attach(placement.bodyB(), frame.anchor(), frame.ownRotation());
        slides = Slides.WORLD;
        zero = 0;
        switch (joint.get(Joint3D.KIND)) {
            case FIXED -> Arrays.stream(axes, 0, 6).forEach(axis -> axis.weld(joint));
            case BALL -> {
                lock(slide);
                Arrays.stream(turn).forEach(axis -> axis.spring(joint, Axis.Load.LOCKED_BODIES));
            }
            case HINGE -> {
                lock(slide);
                lock(turn[1], turn[2]);
                turn[0].drive(joint, Axis.Load.LOCKED_BODIES, 0);
                countTwist(frame);
            }
            case SLIDER -> {
                slides = Slides.RAIL;
                zero = frame.zeroSeparation();
                slide[0].drive(joint, Axis.Load.LOCKED_BODIES, 0);
                lock(slide[1], slide[2]);
                lock(turn);
            }
            case DISTANCE -> layRod(joint, frame.length());
            case WHEEL -> {
                slides = Slides.RAIL;
                zero = frame.zeroSeparation();
                slide[0].spring(joint, Axis.Load.CARRIED);
                slide[0].limit(joint, 0);
                lock(slide[1], slide[2], turn[1], turn[2]);
                turn[0].motor(Joint3D.braked(joint));
            }
            case SIX_DOF -> {
                for (int i = 0; i < Joint3D.AXES.size(); i++) {
                    axes[i].follow(joint.get(Joint3D.AXES.get(i)));
                }
                slides = Arrays.stream(slide).allMatch(Axis::isLocked) ? Slides.WORLD : Slides.RAIL;
            }
        }
    }

    private static void lock(Axis... locked) {
        Arrays.stream(locked).forEach(Axis::lock);
    }

    private void layRod(Component joint, double length) {
        slide[0].drive(joint, Axis.Load.BODIES, length);
        if (!slide[0].acts() && length == 0) {
            lock(slide);
            return;
        }
        slides = Slides.ROD;
        zero = length;
        slide[1].cross();
        slide[2].cross();
        if (!slide[0].acts()) {
            slide[0].lock();
        }
    }

    /** The pose as placed gives the twist only up to whole turns; it starts from a reading between the limits if there is one. */
    private void countTwist(JointFrame frame) {
        Component joint = frame.joint();
        turns = Turns.TWIST_AND_SWING;
        zeroTwist = joint.isSet(Joint.REFERENCE_ANGLE)
                ? PortableMath.toRadians(joint.get(Joint.REFERENCE_ANGLE)) - frame.twist()
                : 0;
        twist = turn[0].readsPosition() ? twist : 0;
        if (twist == 0 && turn[0].isLimited()) {
            double low = turn[0].low();
            double high = turn[0].high();
            double reading = PortableMath.wrap(-zeroTwist, 2 * Math.PI);
            double turned = reading + (reading < low ? 2 * Math.PI : reading > high ? -2 * Math.PI : 0);
            twist = turned >= low && turned <= high ? turned : reading;
        }
    }

    @Override
    protected void aim(Limb first, Limb second, boolean later) {
        a.follow((Limb3D) first, (Body3D) bodyA);
        b.follow((Limb3D) second, (Body3D) bodyB);
        separation.difference(b.limb.centre, a.limb.centre).add(b.offset).subtract(a.offset);
        aimSlides(later);
        between.relative(a.rotation, b.rotation);
        aimTurns(later);
    }

    /** Places and aims the axes that turn, by {@link #between}. */
    void aimTurns(boolean later) {
        if (turns == Turns.TWIST_AND_SWING) {
            aimTwistAndSwing(later);
        } else if (turn[0].acts() || turn[1].acts() || turn[2].acts()) {
            aimVector(later);
        }
    }

    private void aimSlides(boolean later) {
        if (!later) {
            distance = separation.length();
            // A rail turns with A, so A feels the force where B's anchor is.
            a.lever.set(a.offset).addScaled(separation, slides == Slides.RAIL ? 1 : 0);
            b.lever.set(b.offset);
        }
        if (slides == Slides.ROD) {
            angles.set(separation.length() > Tolerances.JOINT_DIRECTION ? separation : UNITS[1])
                    .normalize();
            aimSlide(slide[0], angles, zero, later);
            aimSlide(slide[1], direction.perpendicular(angles), 0, later);
            aimSlide(slide[2], direction.cross(angles, direction), 0, later);
            return;
        }
        for (int i = 0; i < 3; i++) {
            Vector3 along = slides == Slides.RAIL ? a.rotation.rotate(UNITS[i], direction) : UNITS[i];
            aimSlide(slide[i], along, i == 0 ? zero : 0, later);
        }
    }

    private void aimTwistAndSwing(boolean later) {
        double reading = twist;
        if (turn[0].readsPosition()) {
            double change = 2 * PortableMath.atan2(between.x, between.w) - zeroTwist - twist;
            reading += change - 2 * Math.PI * Math.rint(change / (2 * Math.PI));
        }
        twist = later ? twist : reading;
        angles.cross(UNITS[0], between.rotate(UNITS[0], angles));
        for (int i = 0; i < 3; i++) {
            aimTurn(turn[i], UNITS[i], i == 0 ? reading : angles.get(i), later);
        }
    }

    /** A turn about one axis changes the others' readings too, the more so the further the frames are apart. */
    private void aimVector(boolean later) {
        double squared = between.toTurn(angles).lengthSquared();
        double sineSquared = 1 - between.w * between.w;
        // The last coefficient of the inverse of the exponential map's Jacobian, or its limit at no angle.
        double bend = sineSquared > Tolerances.JOINT_END_ROUNDING
                ? (1 - Math.sqrt(squared / sineSquared) * Math.abs(between.w) / 2) / squared
                : 1.0 / 12;
        for (int i = 0; i < 3; i++) {
            scratch.cross(angles, UNITS[i]);
            direction.cross(angles, scratch).scale(bend).addScaled(scratch, 0.5).add(UNITS[i]);
            aimTurn(turn[i], direction, angles.get(i), later);
        }
    }

    /** Makes an axis measure B's anchor along a direction in the world. */
    private void aimSlide(Axis axis, Vector3 along, double from, boolean later) {
        axis.place(along.dot(separation) - from, later);
        if (!later) {
            double[] jacobian = axis.jacobian;
            for (int k = 0; k < 3; k++) {
                jacobian[k] = -along.get(k);
                jacobian[Limb3D.FREEDOMS + k] = along.get(k);
            }
            a.limb.putTorque(scratch.cross(a.lever, along), -1, jacobian, 3);
            b.limb.putTorque(scratch.cross(b.lever, along), 1, jacobian, Limb3D.FREEDOMS + 3);
        }
    }

    /** Makes an axis measure how far B's anchor is from the line of one of A's axes, or with 3 from A's anchor. */
    final void aimRadius(Axis axis, int omitted, boolean later) {
        direction.set(separation);
        if (omitted < 3) {
            direction.addScaled(a.rotation.rotate(UNITS[omitted], scratch), -scratch.dot(separation));
        }
        if (direction.length() < Tolerances.JOINT_DIRECTION) {
            a.rotation.rotate(UNITS[(omitted + 1) % 3], direction);
        }
        aimSlide(axis, direction.normalize(), 0, later);
    }

    /** Makes an axis measure the angle between one of A's axes and the same of B's, or with 3 between the whole frames. */
    final void aimCone(Axis axis, int omitted, boolean later) {
        double angle;
        if (omitted < 3) {
            double cosine = between.rotate(UNITS[omitted], scratch).get(omitted);
            angle = PortableMath.atan2(direction.cross(UNITS[omitted], scratch).length(), cosine);
        } else {
            angle = between.toTurn(direction).length();
        }
        double size = direction.length();
        aimTurn(
                axis,
                size > Tolerances.JOINT_DIRECTION ? direction.scale(1 / size) : UNITS[(omitted + 1) % 3],
                angle,
                later);
    }

    /** Radians a second at which B turns against A, along an axis that has been aimed. */
    final double speedAlong(Axis axis) {
        return axis.speedOf(a.limb, b.limb);
    }

    /** Makes an axis measure the turning about a direction in A's frame. */
    final void aimTurn(Axis axis, Vector3 about, double position, boolean later) {
        axis.place(position, later);
        if (!later && axis.acts()) {
            a.rotation.rotate(about, direction);
            a.limb.putTorque(scratch.set(direction), -1, axis.jacobian, 3);
            b.limb.putTorque(direction, 1, axis.jacobian, Limb3D.FREEDOMS + 3);
        }
    }

    @Override
    protected void strain(Limb first, Limb second, double linear, double angular) {
        ((Limb3D) first).strain(a.lever, linear, angular);
        ((Limb3D) second).strain(b.lever, linear, angular);
    }

    /** The joint's frame in its body A's. */
    final Frame frameInA() {
        return a.inBody;
    }

    final Frame frameInB() {
        return b.inBody;
    }

    /** The last sub-step's force times the lever that it had on one of the bodies. */
    double strainOn(Body3D body) {
        return force() * (body == bodyA ? reachA : reachB);
    }

    @Override
    protected void measure() {
        reachA = a.reach((Body3D) bodyA);
        reachB = b.reach((Body3D) bodyB);
    }

    @Override
    protected double span() {
        return reachA + reachB + Math.abs(zero);
    }

    @Override
    protected double length() {
        return distance;
    }

    @Override
    protected void transfer(Archive archive) {
        super.transfer(archive);
        twist = archive.io(twist);
    }
}
