package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.physics.Mount;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entity in a running world. */
public final class Node {
    public Entity entity;
    /** The rank of its id among the live scene's, which orders everything that needs an order; -1 once destroyed. */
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
    CastHit hit;
    /** A mover sets its place at every step, so its velocity is the node's and not a body's. */
    public boolean steered;

    /** A path mover sets its body's velocity. */
    public boolean onPath;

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
    public List<Link> links = List.of();

    private long revision;
    /** The carrier's version when the revision was last asked for. */
    private int carrierVersion;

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

    public boolean isJointBroken(int ordinal) {
        return ordinal >= 0 && ordinal < links.size() && links.get(ordinal).broken;
    }

    /** The same number for as long as its place and motion stay as they are. */
    public long revision() {
        int version = carrier == null ? 0 : carrier.version;
        boolean mayDrift = (carrier != null && carrier.awake) || (!active && parent != null);
        if (mayDrift || version != carrierVersion) {
            carrierVersion = version;
            revision++;
        }
        return revision;
    }

    void noteChange() {
        revision++;
    }

    /** The velocity shown for a node that a mover steers. */
    public void showVelocity(Vec3 value) {
        velocity = value;
        noteChange();
    }

    public Vec3 shownVelocity() {
        return velocity;
    }

    Pose parentPose() {
        return parent == null ? Pose.IDENTITY : parent.pose();
    }
}
