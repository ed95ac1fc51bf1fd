package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.physics.Mount;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Hit;
import dev.fulcrum.simulation.JointState;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An entity in a running world. */
public final class Node {
    public Entity entity;
    /** Its position among the live scene's entities, which orders everything that needs an order. */
    public int index;

    public @Nullable Node parent;
    /** It and its ancestors are enabled, and it has not been destroyed. */
    public boolean active;
    /** Its own body: its rigidbody, or a static one for colliders that have none above them. */
    public @Nullable Body body;
    /** The body that it rides on: its own, or else the nearest ancestor's rigidbody. */
    public @Nullable Body carrier;

    public final List<Fixture> fixtures = new ArrayList<>(1);
    /** Set by whatever walks the entity; null otherwise. */
    public @Nullable Boolean grounded;

    @Nullable
    Hit hit;
    /** A mover sets its place at every step, so its velocity is the node's and not a body's. */
    public boolean steered;

    /** Unique in a simulation, for hashing only. */
    final int key;
    /** Relative to the parent. While the node's own body moves freely, only the scale is current. */
    Pose local;

    Vec3 scale = Vec3.ONE;
    /** Where it is on its carrier. */
    Mount mount = Mount.NONE;
    /** What a new body starts with, and what a follower adds to its leader's motion; radians for the spin. */
    Vec3 velocity = Vec3.ZERO;

    Vec3 spin = Vec3.ZERO;
    List<Link> links = List.of();

    private @Nullable EntityState state;
    private int stateVersion;

    Node(Entity entity, int key) {
        this.entity = entity;
        this.key = key;
        local = entity.localPose();
        Component rigidbody = entity.rigidbody();
        if (rigidbody != null) {
            velocity = Rigidbody.velocity(rigidbody);
            spin = Rigidbody.angularVelocity(rigidbody).times(Math.PI / 180);
        }
    }

    public String id() {
        return entity.id();
    }

    /** The live pose in the world. */
    public Pose pose() {
        if (body != null) {
            return new Pose(body.position(), body.rotation(), scale);
        }
        return parent == null ? local : parent.pose().compose(local);
    }

    /** The same object for as long as nothing about the node changes. */
    public EntityState state() {
        int version = carrier == null ? 0 : carrier.version;
        EntityState known = state;
        boolean mayDrift = (carrier != null && carrier.awake) || (!active && parent != null);
        if (known == null
                || mayDrift
                || version != stateVersion
                || known.hit() != hit
                || !Objects.equals(known.grounded(), grounded)) {
            known = describe();
            state = known;
            stateVersion = version;
        }
        return known;
    }

    public boolean hasJoints() {
        return !links.isEmpty();
    }

    public List<JointState> jointStates() {
        return links.stream().map(Link::state).toList();
    }

    public boolean isJointBroken(int ordinal) {
        return ordinal >= 0 && ordinal < links.size() && links.get(ordinal).broken;
    }

    void forgetState() {
        state = null;
    }

    /** The velocity shown for a node that a mover steers. */
    public void showVelocity(Vec3 value) {
        velocity = value;
        state = null;
    }

    public Vec3 shownVelocity() {
        return velocity;
    }

    Pose parentPose() {
        return parent == null ? Pose.IDENTITY : parent.pose();
    }

    private EntityState describe() {
        Pose pose = pose();
        if (body != null && body.rigidbody != null) {
            return new EntityState(
                    pose,
                    steered ? body.velocity().plus(velocity) : body.velocity(),
                    body.spin().times(180 / Math.PI),
                    body.centerOfMass(),
                    body.isDynamic() ? body.mass() : 0,
                    body.isDynamic() ? body.kineticEnergy() : 0,
                    body.awake,
                    grounded,
                    hit);
        }
        Vec3 shown = carrier != null && carrier.rigidbody != null
                ? carrier.velocityAt(pose.position())
                : active && steered ? velocity : Vec3.ZERO;
        return new EntityState(
                pose,
                shown,
                Vec3.ZERO,
                pose.position(),
                0,
                0,
                carrier != null ? carrier.awake : !shown.isZero(),
                grounded,
                hit);
    }
}
