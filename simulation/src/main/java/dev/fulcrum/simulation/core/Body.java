package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.math.Rotation;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What both dimensions' bodies share. The abstract methods serve edits, queries and gameplay, so they may allocate; a
 * solver reads its own subclass's fields. Vectors are in world axes, and spin is in radians a second.
 */
public abstract class Body {
    public final Space space;
    /** Null only for the space's ground, and for the bodies of queries. */
    public @Nullable Node node;
    /** Null for the static body of bare colliders. */
    public @Nullable Component rigidbody;

    public BodyType type = BodyType.STATIC;
    /** Its place among the awake bodies, from 1; 0 for a body that is static or asleep. */
    public int slot;

    public boolean awake;
    /** In {@link Shape#ORDER}. */
    public final List<Shape> shapes = new ArrayList<>(1);

    public final Bag<Contact> contacts = new Bag<>();
    public final List<JointConstraint> joints = new ArrayList<>(0);

    /** One of 64 bits stands for it, once it has been joined; and those of all that it has ever been joined to. */
    private long bit, partners;

    /** Null unless it is dynamic and has joints. */
    @Nullable
    Assembly assembly;

    /** Its joints are all solved as one in this step. */
    public boolean assembled;

    /** A static or kinematic body that a moving ancestor takes along. */
    public boolean follows;

    boolean canSleep;
    float restSeconds;
    /** Its {@link Path} through this step; zero unless it is awake. No later result depends on it. */
    float travelX, travelY, travelZ, turnX, turnY, turnZ;

    /** No less than how far that turn carried any point of its shapes' cores. */
    float swing;

    /** The least {@link Sweep#size} of its solid shapes. */
    float thinnest;

    /** Whether it lay in a heap as it was last moved; see {@link Sweeps}. */
    boolean heaped;

    /** Scratch for {@link Sweeps}. */
    boolean awaitsSweep;

    /** Null unless this step has arrested it. */
    Arrest.@Nullable History arrested;
    /** The colours that its constraints use. */
    int colours;
    /** Changes whenever the body does while it is not awake. */
    int version;

    int visit;

    /** What its island is solved with; see {@link Tuning#at}. */
    int effort;

    /** The part of that which its island's load asks for, and which outlasts the step. */
    int heldEffort;

    /** Its island is too large for any effort; it has been edited since its island was looked at. */
    boolean bounded, edited;

    /** Scratch for {@link Efforts} and {@link Loads}. */
    int surveyed, walked, bearer;

    /** Scratch for {@link Rest}. */
    boolean atRest;

    protected Body(Space space) {
        this.space = space;
    }

    public final boolean isDynamic() {
        return type.isDynamic();
    }

    /** Whether a step may move it. */
    public final boolean isMobile() {
        return follows || type != BodyType.STATIC;
    }

    /** Whether it has joints that are always solved as one. */
    final boolean isFirmlyJointed() {
        return assembly != null && assembly.isFirm();
    }

    public final Vec3 velocityAt(Vec3 point) {
        return velocity().plus(spin().cross(point.minus(centerOfMass())));
    }

    /** Moves it up, or down, at once. Unlike a teleport, this keeps its contacts and allocates nothing. */
    public final void raise(double metres) {
        raiseOrigin(metres);
        for (int i = 0; i < shapes.size(); i++) {
            space.broadPhase.relocate(shapes.get(i));
        }
        version++;
        space.islands.wake(this);
    }

    /** Its contacts start afresh, and what leaned on it wakes. */
    public final void dropContacts() {
        while (!contacts.isEmpty()) {
            space.contacts.destroy(contacts.get(0));
        }
    }

    final void join(JointConstraint joint, Body other) {
        joints.add(joint);
        other.bit = 1L << (other.node == null ? 0 : other.node.key);
        partners |= other.bit;
    }

    /** Whether a joint with collide_connected off ties the two. */
    public final boolean isJoinedTo(Body other) {
        if ((partners & other.bit) == 0) {
            return false;
        }
        List<JointConstraint> fewer = joints.size() < other.joints.size() ? joints : other.joints;
        for (int i = 0; i < fewer.size(); i++) {
            JointConstraint joint = fewer.get(i);
            if (!joint.collideConnected
                    && (joint.bodyA == this ? joint.bodyB == other : joint.bodyB == this && joint.bodyA == other)) {
                return true;
            }
        }
        return false;
    }

    /** How many contacts and joints it has. */
    final int edgeCount() {
        return contacts.size() + joints.size();
    }

    final Constraint edge(int index) {
        return index < contacts.size() ? contacts.get(index) : joints.get(index - contacts.size());
    }

    /** The solver reports, once a step, the speed of the body's fastest point. */
    public final void noteSpeed(double speed, double timeStep) {

        boolean resting = isDynamic() || follows ? speed < Tolerances.SLEEP_SPEED : speed == 0;
        restSeconds = resting && canSleep ? restSeconds + (float) timeStep : 0;
    }

    /** The solver reports how far a step moved the centre of mass, and the turn as its axis times its angle. */
    public final void notePath(double x, double y, double z, double aboutX, double aboutY, double aboutZ) {
        travelX = (float) x;
        travelY = (float) y;
        travelZ = (float) z;
        turnX = (float) aboutX;
        turnY = (float) aboutY;
        turnZ = (float) aboutZ;
        swing = (float) (angle() * coreReach());
    }

    /** Radians of that turn. */
    final double angle() {
        return Math.sqrt(turnX * turnX + turnY * turnY + turnZ * turnZ);
    }

    final void clearPath() {
        notePath(0, 0, 0, 0, 0, 0);
        heaped = false;
        space.broadPhase.table.write(this);
    }

    /** The entity's origin. */
    public abstract Vec3 position();

    public abstract Quat rotation();

    public abstract Vec3 centerOfMass();

    /** Of the centre of mass. */
    public abstract Vec3 velocity();

    public abstract Vec3 spin();

    /** Writes the centre of mass, its velocity and the spin, and allocates nothing. */
    public abstract void readMotion(Vector3 centre, Vector3 linear, Vector3 angular);

    /** The same for {@link #position}. */
    public abstract Vector3 readOrigin(Vector3 out);

    /** The same for a vector in the body's frame, turned into world axes. */
    public abstract Vector3 turn(Vec3 local, Vector3 out);

    /** Sets the velocity, adds a force for the next step, and allocates nothing. Wakes nothing. */
    public abstract void drive(Vector3 linear, Vector3 force);

    /** The part along Y of the force that it has been given for the next step. */
    public abstract double upwardForce();

    /** Moves it up along Y; the core places the shapes afterwards. */
    protected abstract void raiseOrigin(double metres);

    /** The same for the centre of mass, the rotation, and the centre of mass in the body's own space. */
    protected abstract void readPose(Vector3 centre, Rotation rotation, Vector3 localCentre);

    /** Puts the centre of mass elsewhere at the end of a step, and places the shapes. A null rotation is left as it is. */
    protected abstract void amend(Vector3 centre, @Nullable Rotation rotation, Vector3 linear);

    /** Metres that its shapes' cores reach from the centre of mass: how far a radian carries its outline. */
    protected abstract double coreReach();

    /** Metres that its shapes reach from the centre of mass. */
    protected abstract double extent();

    public abstract double mass();

    public abstract double kineticEnergy();

    /** The speed along a unit direction that a unit impulse that way gives a world point. */
    public abstract double inverseMassAt(Vec3 point, Vec3 direction);

    /** Wakes nothing. A dynamic body with fixed rotation drops the spin. */
    public abstract void setVelocity(Vec3 velocity, Vec3 spin);

    /** At the centre of mass. Wakes nothing, and does nothing unless the body is dynamic. */
    public abstract void applyImpulse(Vec3 linear, Vec3 angular);

    /** At the centre of mass, for the next step. Wakes nothing. */
    public abstract void applyForce(Vec3 force, Vec3 torque);

    /** Sets the origin and rotation alone; the core places the shapes afterwards. */
    protected abstract void setPose(Vec3 position, Quat rotation);

    /**
     * Reads {@link #type}, {@link #rigidbody} and {@link #shapes}, and works out the mass. The origin stays put.
     *
     * @param scale the entity's in the world, for the rigidbody's center_of_mass
     */
    protected abstract void configure(Vec3 scale, Tuning tuning);

    /** Pose, velocity and pending forces: whatever {@link #configure} does not derive. */
    protected abstract void transfer(Archive archive);
}
