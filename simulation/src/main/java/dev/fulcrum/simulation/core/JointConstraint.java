package dev.fulcrum.simulation.core;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.physics.JointFrame;
import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A joint as a solver knows it: some {@link Axis axes}, which its dimension lays out. Body A is the other entity's, or the
 * ground; body B is the joint's own entity's. An {@link Assembly} solves it with its neighbours, or a {@link Coupling} alone.
 */
public abstract class JointConstraint extends Constraint {
    static final Comparator<JointConstraint> ORDER =
            Comparator.comparingLong(joint -> requireNonNull(joint.link).order());

    /** Where the two entities and their bodies were in the world when the joint was made. The world's pose is the identity. */
    public record Placement(Pose entityA, Pose entityB, Pose bodyA, Pose bodyB) {}

    /** Those that slide are at right angles to each other. */
    protected final Axis[] axes;

    /** The motors of the axes that slide have one force between them. */
    protected boolean sharesMotor;

    /** Seconds: the sub-step that its impulses are for. */
    protected double subStep;

    /** The axes on which something acts, locks first. */
    Axis[] acting = {};

    int locks;
    /** A {@link Coupling}'s matrix, kept from one pass to the next. */
    double[] factors = {};

    boolean collideConnected;
    /** A motor or a drive is on, and set to move. */
    protected boolean motorized;
    /** Newtons. */
    double breakForce;
    /** The linear impulse of this step so far. */
    double load;
    /** It has given way in this step. */
    boolean snapped;

    /** The sizes of the last sub-step's linear impulse, and of its angular one. */
    double pull, torque;

    /** What {@link #pull} was as a blow began. */
    double pullBeforeBlow;

    /** The assembly whose first joint it is. */
    @Nullable
    Assembly leads;

    /** For how many more steps that assembly is to be solved as one, whatever its load. */
    int stepsUnderLoad;

    /** Joules that the joints of that assembly have wrongly added; see {@link EnergyLedger}. */
    double surplus;

    /** Its assembly solves it in this step. */
    boolean assembled;

    @Nullable
    Link link;

    private boolean sprung;
    private boolean limp;
    /** Stands for the masses to which its springs were tuned. */
    private double tunedTo;

    protected JointConstraint(Axis... axes) {
        this.axes = axes;
    }

    /** Reads the component, at first and after each edit, and says what acts on each axis. They all start free. */
    protected abstract void describe(JointFrame frame, Placement placement);

    /** Works out what follows from its ends and from its bodies' centres of mass, after either has changed. */
    protected abstract void measure();

    /** Called once a step, before the rest. */
    protected void begin(Tuning tuning) {}

    /** Whether it has limits that must hold under a blow, which soft joints cannot promise. */
    protected boolean isExacting() {
        return false;
    }

    /** Whether its spring bears a share of body A, as a wheel's does. */
    protected boolean carries() {
        return false;
    }

    /** Places and aims each axis that acts or crosses, for the poses that the limbs have; with {@code later}, only places it. */
    protected abstract void aim(Limb a, Limb b, boolean later);

    /** Adds to each limb's {@link Limb#strain} what a linear and an angular impulse of these sizes bring. */
    protected abstract void strain(Limb a, Limb b, double linear, double angular);

    /** Metres from each centre of mass to its anchor, and between the anchors of a rod, together. */
    protected abstract double span();

    /** Metres between the anchors of a rod or a rope, as last aimed. */
    protected abstract double length();

    /** Called once a step, after the last pass. */
    protected void store() {}

    /** Impulses and counted turns: whatever {@link #configure} does not derive. */
    protected void transfer(Archive archive) {
        subStep = archive.io(subStep);
        tunedTo = archive.io(tunedTo);
        stepsUnderLoad = archive.io(stepsUnderLoad);
        surplus = archive.io(surplus);
        pull = archive.io(pull);
        for (Axis axis : acting) {
            axis.transfer(archive);
        }
    }

    /** Impulses that still make sense are kept. */
    final void configure(JointFrame frame, Placement placement) {
        Arrays.stream(axes).forEach(Axis::free);
        describe(frame, placement);
        Arrays.stream(axes).forEach(Axis::forgetUnused);
        acting = Arrays.stream(axes)
                .filter(Axis::acts)
                .sorted(Comparator.comparing(axis -> !axis.locked))
                .toArray(Axis[]::new);
        locks = (int) Arrays.stream(acting).filter(Axis::isLocked).count();
        factors = new double[acting.length * acting.length];
        sprung = Arrays.stream(acting).anyMatch(Axis::isSprung);
        motorized = Arrays.stream(acting).anyMatch(Axis::isMotorized);
        limp = !sprung
                && !isExacting()
                && !canBreak()
                && acting.length > locks
                && Arrays.stream(axes)
                        .allMatch(axis -> axis.motorForce == 0 && !axis.soft && (axis.locked || !axis.slides));
        tunedTo = 0;
    }

    /** Starts a step, whose sub-steps may be of another length than the last one's. */
    public final void prepare(Tuning tuning) {
        load = 0;
        if (subStep != tuning.subStep) {
            double ratio = subStep > 0 ? tuning.subStep / subStep : 0;
            subStep = tuning.subStep;
            pull *= ratio;
            for (Axis axis : acting) {
                axis.rescale(ratio);
            }
        }
        begin(tuning);
    }

    /** Newtons, in the last sub-step. */
    public final double force() {
        return subStep > 0 ? pull / subStep : 0;
    }

    public final boolean isAssembled() {
        return assembled;
    }

    /** For a solver that stands in for the joint: the size of the last sub-step's linear impulse. */
    public final void setPull(double impulse) {
        pull = impulse;
    }

    /** Works out {@link #force} from the axes. */
    final void notePull() {
        double squared = 0;
        for (Axis axis : acting) {
            squared += axis.slides ? axis.impulse() * axis.impulse() : 0;
        }
        pull = Math.sqrt(squared);
    }

    protected final boolean canBreak() {
        return breakForce < Double.POSITIVE_INFINITY;
    }

    /** Whether it is a ragdoll's kind: it pins its anchors together, turns within limits, and does no more. */
    final boolean isLimp() {
        return limp;
    }

    /** Whether its springs have yet to be tuned to these limbs; it takes it that they then are. */
    final boolean retunes(Limb a, Limb b) {
        double before = tunedTo;
        tunedTo = sprung ? a.inverseMass[0] + b.inverseMass[0] + a.inertia() + b.inertia() : 0;
        tunedTo *= carries() ? carriers() : 1;
        return tunedTo != before;
    }

    /** How many joints bear body A between them. */
    final int carriers() {
        int count = 0;
        for (int i = 0; i < bodyA.joints.size(); i++) {
            count += bodyA.joints.get(i).carries() && bodyA.joints.get(i).bodyA == bodyA ? 1 : 0;
        }
        return count;
    }

    /** The load of the step, with some more, as a share of what it can bear. A blow thus counts as spread over a step. */
    final double overload(double more, Tuning tuning) {
        return load + more > 0 ? (load + more) / (breakForce * tuning.timeStep) : 0;
    }

    final void finish(int worker) {
        store();
        if (snapped) {
            bodyB.space.simulation.links.overloaded.get(worker).add(this);
        }
    }
}
