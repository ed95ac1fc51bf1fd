package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.physics.PairFilter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bodies of one dimension. A subclass supplies geometry and the solver; the rest is shared. */
public abstract class Space {
    public final Simulation simulation;
    public final BroadPhase broadPhase = new BroadPhase(this);
    public final Contacts contacts = new Contacts(this);
    public final Islands islands = new Islands(this);
    public final Colouring colouring = new Colouring();

    public final Efforts efforts = new Efforts(this);
    final Crossings crossings = new Crossings(this);
    final Assemblies assemblies = new Assemblies(this);
    final Sweeps sweeps = new Sweeps(this);

    /** Whether the last step may have raised a hit. A solver that clears it sets it again when it meets a fast approach. */
    public boolean mayHaveHits = true;

    private @Nullable Body ground;

    protected Space(Simulation simulation) {
        this.simulation = simulation;
    }

    public abstract Dimension dimension();

    /** A static body at the origin. */
    protected abstract Body newBody();

    /** A shape for each of the collider's pieces, or each segment of a chain, in their order. */
    protected abstract List<? extends Shape> newShapes(Fixture fixture, ColliderDef def);

    protected abstract Contact newContact();

    /** The core sets the bodies, and then has the joint configure itself. */
    protected abstract JointConstraint newJoint(Component joint);

    protected abstract Limb newLimb();

    /** Of a contact's two shapes, the one of higher rank is A. */
    protected abstract int rank(Shape shape);

    protected abstract Solver solver();

    protected abstract Gauge newGauge();

    public final Tuning tuning() {
        return simulation.tuning();
    }

    public final Workers workers() {
        return simulation.workers();
    }

    /** What the filter says of two shapes now. Any worker may ask. */
    public final PairFilter.Result meeting(Shape first, Shape second) {
        PairFilter.Result result = simulation
                .pairs()
                .result(first.fixture.filter, second.fixture.filter, first.body == second.body, false);
        return result != PairFilter.Result.NONE && first.body.isJoinedTo(second.body) ? PairFilter.Result.NONE : result;
    }

    /** What a joint with no other entity holds on to. */
    final Body ground() {
        if (ground == null) {
            ground = newBody();
            ground.configure(Vec3.ONE, tuning());
        }
        return ground;
    }

    /** Moves a body at once. Its contacts start afresh, and what leaned on it wakes. */
    final void teleport(Body body, Pose pose) {
        body.contacts.toList().forEach(contacts::destroy);
        body.setPose(pose.position(), pose.rotation());
        body.shapes.forEach(broadPhase::relocate);
        body.joints.forEach(joint -> islands.wake(joint.other(body)));
        body.version++;
        islands.wake(body);
    }
}
