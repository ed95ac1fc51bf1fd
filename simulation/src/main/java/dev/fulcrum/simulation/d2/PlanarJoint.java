package dev.fulcrum.simulation.d2;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.physics.JointFrame;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Axis;
import dev.fulcrum.simulation.core.JointConstraint;
import dev.fulcrum.simulation.core.Limb;
import dev.fulcrum.simulation.core.Tuning;

/** A 2D joint of any type: two axes along which B's anchor slides from A's, and the turn. The type is a preset of what acts on each. */
final class PlanarJoint extends JointConstraint {
    /** The share of its error that a motor joint tries to remove in a sub-step. */
    private static final double CORRECTION = 0.3;

    /** Which way the first sliding axis points. */
    private enum Heading {
        /** Along the world's x, where both are treated alike. */
        WORLD,
        /** Along a line that is fixed to A. */
        RAIL,
        /** From anchor to anchor. */
        ROD
    }

    final Axis along = axes[0];
    final Axis across = axes[1];
    final Axis turn = axes[2];

    /** From each centre of mass to its anchor, in the body's frame. */
    double anchorAx, anchorAy, anchorBx, anchorBy;

    /** The lengths of those. */
    private double reachA, reachB;

    /** B's angle relative to A as the step began. It counts whole turns, so limits may lie beyond a half turn. */
    double startAngle;

    /** In each body's frame. */
    private double localAx, localAy, localBx, localBy;

    private Vec2 rail = Vec2.ZERO;

    private Heading heading = Heading.WORLD;
    /** Where the first axis and the turn read zero. */
    private double zero, zeroAngle;

    /** A motor joint's force; 0 for any other. */
    private double returnForce;

    private boolean plainHinge, limited, needsAngle;

    /** Between the anchors, as last aimed; 0 where they are pinned. */
    private double distance;

    PlanarJoint() {
        super(new Axis(Limb2D.FREEDOMS, true), new Axis(Limb2D.FREEDOMS, true), new Axis(Limb2D.FREEDOMS, false));
    }

    @Override
    protected void describe(JointFrame frame, Placement placement) {
        Component joint = frame.joint();
        Joint2D.Type type = joint.get(Joint2D.KIND);
        Vec2 localA = placement.bodyA().toLocal(frame.otherAnchor().xy());
        Vec2 localB = placement.bodyB().toLocal(frame.anchor().xy());
        localAx = localA.x();
        localAy = localA.y();
        localBx = localB.x();
        localBy = localB.y();
        zeroAngle = PortableMath.toRadians(placement.bodyB().rotation().angleZ()
                - placement.bodyA().rotation().angleZ()
                - frame.angle());
        heading = Heading.WORLD;
        zero = 0;
        switch (type) {
            case REVOLUTE -> {
                pin();
                turn.drive(joint, Axis.Load.BODIES, 0);
            }
            case WELD -> {
                for (Axis axis : axes) {
                    axis.weld(joint);
                }
            }
            case PRISMATIC -> {
                layRail(frame, placement);
                along.drive(joint, Axis.Load.BODIES, 0);
                turn.lock();
            }
            case WHEEL -> {
                layRail(frame, placement);
                along.spring(joint, Axis.Load.BODIES);
                along.limit(joint, 0);
                turn.motor(joint);
            }
            case DISTANCE -> layRod(joint, frame.length());
            case MOTOR -> {
                returnForce = joint.get(Joint.MAX_MOTOR_FORCE);
                sharesMotor = true;
                for (Axis axis : axes) {
                    axis.motor(joint);
                }
            }
        }
        plainHinge = type == Joint2D.Type.REVOLUTE
                && !turn.isSprung()
                && joint.get(Joint.MAX_MOTOR_FORCE) == 0
                && !canBreak();
        limited = turn.isLimited();
        needsAngle = turn.readsPosition() || returnForce > 0;
    }

    private void pin() {
        along.lock();
        across.lock();
    }

    private void layRail(JointFrame frame, Placement placement) {
        heading = Heading.RAIL;
        rail = placement.bodyA().rotation().inverse().rotate(frame.axis()).xy();
        zero = frame.zeroSeparation();
        across.lock();
    }

    private void layRod(Component joint, double length) {
        along.drive(joint, Axis.Load.BODIES, length);
        if (!along.acts() && length == 0) {
            pin();
            return;
        }
        heading = Heading.ROD;
        zero = length;
        across.cross();
        if (!along.acts()) {
            along.lock();
        }
    }

    /** Whether a {@link HingeBatch} can stand in for it: it is a hinge with limits at most. */
    boolean isPlainHinge() {
        return plainHinge;
    }

    /** Reads a little of each object that packing it touches, to bring them into the cache. The sum means nothing. */
    double fetch() {
        return subStep
                + anchorAx
                + along.held()
                + across.held()
                + (limited ? turn.stopped() + turn.low() : 0)
                + ((Body2D) bodyA).cos
                + ((Body2D) bodyB).cos;
    }

    boolean isLimitedHinge() {
        return limited;
    }

    @Override
    protected void begin(Tuning tuning) {
        if (needsAngle) { // finding the angle is dear
            Body2D a = (Body2D) bodyA;
            Body2D b = (Body2D) bodyB;
            double change = PortableMath.atan2(a.cos * b.sin - a.sin * b.cos, a.cos * b.cos + a.sin * b.sin)
                    - zeroAngle
                    - startAngle;
            startAngle += change - 2 * Math.PI * Math.rint(change / (2 * Math.PI));
        }
    }

    @Override
    protected void measure() {
        anchorAx = localAx - ((Body2D) bodyA).localCentreX;
        anchorAy = localAy - ((Body2D) bodyA).localCentreY;
        anchorBx = localBx - ((Body2D) bodyB).localCentreX;
        anchorBy = localBy - ((Body2D) bodyB).localCentreY;
        reachA = length(anchorAx, anchorAy);
        reachB = length(anchorBx, anchorBy);
    }

    @Override
    protected void aim(Limb first, Limb second, boolean later) {
        Limb2D a = (Limb2D) first;
        Limb2D b = (Limb2D) second;
        double leverAx = a.cos * anchorAx - a.sin * anchorAy, leverAy = a.sin * anchorAx + a.cos * anchorAy;
        double leverBx = b.cos * anchorBx - b.sin * anchorBy, leverBy = b.sin * anchorBx + b.cos * anchorBy;
        double apartX = (b.x - a.x) + (leverBx - leverAx), apartY = (b.y - a.y) + (leverBy - leverAy);
        double apart = heading == Heading.WORLD ? 0 : length(apartX, apartY);
        double x = 1, y = 0; // anchors at one point part along x
        if (heading == Heading.RAIL) {
            x = a.cos * rail.x() - a.sin * rail.y();
            y = a.sin * rail.x() + a.cos * rail.y();
            // The rail turns with A, so A feels the force where B's anchor is.
            leverAx += apartX;
            leverAy += apartY;
        } else if (apart > Tolerances.JOINT_DIRECTION) {
            x = apartX / apart;
            y = apartY / apart;
        }
        double angle = startAngle + b.turn - a.turn;
        along.place(apartX * x + apartY * y - zero, later);
        across.place(apartY * x - apartX * y, later);
        turn.place(angle, later);
        if (later) {
            return;
        }
        distance = apart;
        point(along, x, y, a.arm(leverAx * y - leverAy * x), b.arm(leverBx * y - leverBy * x));
        point(across, -y, x, a.arm(leverAx * x + leverAy * y), b.arm(leverBx * x + leverBy * y));
        point(turn, 0, 0, a.arm(1), b.arm(1));
        if (returnForce > 0) {
            double rate = returnRate(length(apartX, apartY), a.inverseMass[0] + b.inverseMass[0]);
            along.steer(-rate * apartX);
            across.steer(-rate * apartY);
            turn.steer(-angle * returnRate(Math.abs(angle), a.inverseMass[2] + b.inverseMass[2]));
        }
    }

    private static void point(Axis axis, double x, double y, double armA, double armB) {
        double[] jacobian = axis.jacobian;
        jacobian[0] = -x;
        jacobian[1] = -y;
        jacobian[2] = -armA;
        jacobian[3] = x;
        jacobian[4] = y;
        jacobian[5] = armB;
    }

    /** No faster than half of the force can brake in the distance left, so that it arrives without overshooting. */
    private double returnRate(double error, double lightness) {
        return error > 0 ? Math.min(CORRECTION / subStep, Math.sqrt(returnForce * lightness / error)) : 0;
    }

    @Override
    protected void strain(Limb a, Limb b, double linear, double angular) {
        a.strain[2] += linear * leverA();
        b.strain[2] += linear * reachB;
    }

    private double leverA() {
        return reachA + (heading == Heading.RAIL ? distance : 0);
    }

    @Override
    protected double span() {
        return (bodyA.isDynamic() ? reachA : 0) + (bodyB.isDynamic() ? reachB : 0) + Math.abs(zero);
    }

    @Override
    protected double length() {
        return distance;
    }

    /** Tells each body how hard it is pulled. */
    @Override
    protected void store() {
        double force = force();
        ((Body2D) bodyA).noteStrain((float) (force * leverA()));
        ((Body2D) bodyB).noteStrain((float) (force * reachB));
    }

    @Override
    protected void transfer(Archive archive) {
        super.transfer(archive);
        startAngle = archive.io(startAngle);
    }

    private static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
