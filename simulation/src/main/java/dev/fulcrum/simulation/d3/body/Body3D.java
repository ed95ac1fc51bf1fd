package dev.fulcrum.simulation.d3.body;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Rotation;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Mass3D;
import dev.fulcrum.scene.physics.MassData;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Shape;
import dev.fulcrum.simulation.core.Space;
import dev.fulcrum.simulation.core.Tuning;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rigid body in 3D. */
public final class Body3D extends Body {
    /**
     * A kinematic body's stand-in for {@link #inverseRootInertia}: so small that no impulse turns it, yet not zero, so that its
     * spin can be given in the same scaled axes as any other body's.
     */
    private static final double UNYIELDING = 0x1p-50;

    /** What is left after a step of the inertia lent by {@link #inflateInertia}, so that a slack rope is ready for its next jerk. */
    private static final double INFLATION_FADE = 0.9;

    /** The entity's origin and rotation: the space that the shapes are in. */
    public final Frame frame = new Frame();

    /** The centre of mass and the principal axes of inertia. It is {@link #frame} itself where the two agree. */
    public Frame inertial = frame;

    public final Vector3 velocity = new Vector3();
    public final Vector3 spin = new Vector3();

    /** One over the square root of each principal moment of inertia. */
    public final Vector3 inverseRootInertia = new Vector3();

    public double inverseMass;

    /** In the body's frame. */
    public final Vector3 localCentre = new Vector3();

    /** How far the solid shapes' cores reach from the centre of mass. */
    public double reach;

    /** The greatest rounding of the solid shapes. */
    public double roundest;

    public double gravityScale;

    /** The shares of speed and spin that a sub-step's damping leaves. */
    public double linearDecay;

    public double angularDecay;

    public final Vector3 force = new Vector3();
    public final Vector3 torque = new Vector3();

    /** If it is {@link #assembled}: the rotation of its frame that the step ended with. */
    public final Rotation turnedTo = new Rotation();

    private final Vector3 ownInverseRootInertia = new Vector3();
    private Frame inertialInBody = new Frame();
    private double inflatedMoment;
    private double mass;
    private boolean locked;

    public Body3D(Space space) {
        super(space);
    }

    @Override
    public Vec3 position() {
        return frame.origin.toVec3();
    }

    @Override
    public Quat rotation() {
        return frame.rotation.toQuat();
    }

    @Override
    public Vec3 centerOfMass() {
        return inertial.origin.toVec3();
    }

    @Override
    public Vec3 velocity() {
        return velocity.toVec3();
    }

    @Override
    public Vec3 spin() {
        return spin.toVec3();
    }

    @Override
    public Vector3 readOrigin(Vector3 out) {
        return out.set(frame.origin);
    }

    @Override
    public Vector3 turn(Vec3 local, Vector3 out) {
        return frame.rotate(out.set(local), out);
    }

    @Override
    public void drive(Vector3 linear, Vector3 push) {
        velocity.set(linear);
        force.add(push);
    }

    @Override
    public double upwardForce() {
        return force.y;
    }

    @Override
    protected void raiseOrigin(double metres) {
        frame.origin.y += metres;
        follow();
    }

    @Override
    public void readMotion(Vector3 centre, Vector3 linear, Vector3 angular) {
        centre.set(inertial.origin);
        linear.set(velocity);
        angular.set(spin);
    }

    @Override
    protected void readPose(Vector3 centre, Rotation rotation, Vector3 centreInBody) {
        centre.set(inertial.origin);
        rotation.set(frame.rotation);
        centreInBody.set(localCentre);
    }

    @Override
    protected void amend(Vector3 centre, @Nullable Rotation rotation, Vector3 linear) {
        if (rotation != null) {
            frame.rotation.set(rotation);
        }
        velocity.set(linear);
        centreOn(centre);
        for (int i = 0; i < shapes.size(); i++) {
            shapes.get(i).place();
        }
    }

    @Override
    protected double coreReach() {
        return reach;
    }

    @Override
    protected double extent() {
        return reach + roundest;
    }

    @Override
    public double mass() {
        return mass;
    }

    @Override
    public double kineticEnergy() {
        return (mass * velocity.lengthSquared() + scaledSpin(new Vector3()).lengthSquared()) / 2;
    }

    @Override
    public double inverseMassAt(Vec3 point, Vec3 direction) {
        Vector3 arm = new Vector3().set(point.minus(centerOfMass()).cross(direction));
        return inverseMass + scaleTorque(arm).lengthSquared();
    }

    @Override
    public void setVelocity(Vec3 linear, Vec3 angular) {
        velocity.set(linear);
        spin.set(locked ? Vec3.ZERO : angular);
    }

    @Override
    public void applyImpulse(Vec3 linear, Vec3 angular) {
        if (isDynamic()) {
            velocity.addScaled(new Vector3().set(linear), inverseMass);
            spin.add(unscale(scaleTorque(new Vector3().set(angular))));
        }
    }

    @Override
    public void applyForce(Vec3 linear, Vec3 angular) {
        if (isDynamic()) {
            force.add(new Vector3().set(linear));
            torque.add(new Vector3().set(angular));
        }
    }

    /** Writes the spin in scaled axes: the principal ones, stretched so that the inertia is 1 about each. */
    public Vector3 scaledSpin(Vector3 out) {
        inertial.unrotate(spin, out);
        return inverseRootInertia.x == 0 ? out.zero() : out.divide(inverseRootInertia);
    }

    /** Takes a direction, in place, from the body's frame to its principal axes. */
    public Vector3 toPrincipal(Vector3 vector) {
        return inertialInBody.unrotate(vector, vector);
    }

    /** Takes a torque, in place, from world axes to scaled ones. */
    public Vector3 scaleTorque(Vector3 vector) {
        return inertial.unrotate(vector, vector).multiply(inverseRootInertia);
    }

    /** Takes a spin or a turn, in place, from scaled axes to world ones. */
    Vector3 unscale(Vector3 vector) {
        return inertial.rotate(vector.multiply(inverseRootInertia), vector);
    }

    /** Raises each moment of inertia to at least a value, until {@link #restoreInertia}. A rise slows the spin, so it adds no energy. */
    public void inflateInertia(double needed) {
        double leastMoment = assembled ? 0 : Math.max(needed, INFLATION_FADE * inflatedMoment);
        if (leastMoment > inflatedMoment && leastMoment * ownInverseRootInertia.lengthSquared() > 1) {
            raiseMoments(inflatedMoment);
            scaledSpin(spin);
            raiseMoments(leastMoment);
            unscale(spin);
        }
        raiseMoments(leastMoment);
        inflatedMoment = leastMoment;
    }

    private void raiseMoments(double least) {
        inverseRootInertia.zero().shift(1 / Math.sqrt(least)).min(ownInverseRootInertia);
    }

    public void restoreInertia() {
        inverseRootInertia.set(ownInverseRootInertia);
    }

    /** Puts the centre of mass at a point, after a write to the frame's rotation. */
    void centreOn(Vector3 centre) {
        frame.refresh().rotate(localCentre, frame.origin).negate().add(centre);
        follow();
    }

    @Override
    protected void setPose(Vec3 position, Quat rotation) {
        frame.set(position, rotation);
        follow();
    }

    @Override
    protected void configure(Vec3 scale, Tuning tuning) {
        Component fields = rigidbody != null ? rigidbody : Rigidbody3D.TYPE.create();
        boolean dynamic = isDynamic();
        mass = dynamic ? fields.get(Rigidbody.MASS) : 0;
        inverseMass = dynamic ? 1 / mass : 0;
        gravityScale = dynamic ? fields.get(Rigidbody.GRAVITY_SCALE) : 0;
        linearDecay = dynamic ? PortableMath.exp(-fields.get(Rigidbody.LINEAR_DAMPING) * tuning.subStep) : 1;
        angularDecay = dynamic ? PortableMath.exp(-fields.get(Rigidbody.ANGULAR_DAMPING) * tuning.subStep) : 1;

        locked = dynamic && fields.get(Rigidbody.FIXED_ROTATION);
        inverseRootInertia.zero().shift(isMobile() ? UNYIELDING : 0);
        Frame principal = dynamic ? weigh(fields, scale) : new Frame();
        if (locked) {
            inverseRootInertia.zero();
            spin.zero();
        }
        ownInverseRootInertia.set(inverseRootInertia);
        inflatedMoment = joints.isEmpty() ? 0 : inflatedMoment;
        if (!principal.isSameAs(inertialInBody)) {
            // Contact points are kept in the inertial frame.
            contacts.toList().forEach(contact -> ((Contact3D) contact).expire());
            inertialInBody = principal;
            inertial = principal.isSameAs(new Frame()) ? frame : new Frame();
            localCentre.set(principal.origin);
            follow();
        }
        measureShapes();
    }

    /** Sets the inertia from the entity's own collider, and returns the inertial frame in the body's. */
    private Frame weigh(Component fields, Vec3 scale) {
        List<Convex> solids = new ArrayList<>(1);
        for (Shape shape : shapes) {
            if (shape.fixture.node == node && ((Shape3D) shape).geometry instanceof Convex convex) {
                solids.add(convex);
            }
        }
        MassData data = Mass3D.of(solids, fields, scale);
        Vec3 moments = data.inertia();
        inverseRootInertia.set(1 / Math.sqrt(moments.x()), 1 / Math.sqrt(moments.y()), 1 / Math.sqrt(moments.z()));
        return new Frame().set(data.centre(), data.axes());
    }

    private void measureShapes() {
        reach = 0;
        roundest = 0;

        for (Shape each : shapes) {
            Shape3D shape = (Shape3D) each;
            shape.measureReach();
            if (!shape.fixture.filter.trigger()) {
                reach = Math.max(reach, shape.reach);
                roundest = Math.max(roundest, shape.radius);
            }
        }
    }

    private void follow() {
        if (inertial != frame) {
            inertial.compose(frame, inertialInBody);
        }
    }

    @Override
    protected void transfer(Archive archive) {
        archive.io(frame.origin);
        Rotation q = frame.rotation;
        q.set(archive.io(q.x), archive.io(q.y), archive.io(q.z), archive.io(q.w));
        archive.io(velocity);
        archive.io(spin);
        inflatedMoment = archive.io(inflatedMoment);
        if (archive.io(force.lengthSquared() + torque.lengthSquared() > 0)) {
            archive.io(force);
            archive.io(torque);
        }
        if (archive.isLoading()) {
            frame.refresh();
            follow();
        }
    }
}
