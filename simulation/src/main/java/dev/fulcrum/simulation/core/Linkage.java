package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Row.Goal;
import dev.fulcrum.simulation.core.Row.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes the joints of an {@link Assembly} through a step, all at once and after the contacts of each pass.
 *
 * <p>Before the move it finds the velocities that leave every lock closed after it, along the curves that the bodies truly
 * take; after the move it takes away the speed at which they would part. That is RATTLE (Andersen, 1983), under which
 * joints do no work.
 */
@SuppressWarnings("NullAway.Init") // a step starts with prepare
final class Linkage {

    /** Joints whose gaps can be closed no further than this, as a rope's that is too short, are left to pull. */
    private static final double HOPELESS = 0.999;

    /** The share of a wide misfit that still pulls, so that such a rope is taut. */
    private static final double MISFIT_FELT = 1e-3;

    /** Metres or radians: the gap that an arrest may leave, and the most of one that a round closes. */
    private static final double SHOWING_GAP = 0.01, MOST_CLOSED = 0.3;

    private static final int MOST_CLOSINGS = 6;

    private static final int MOST_JERKS = 8;
    private static final int MOST_CURVES = 6;

    final Skeleton skeleton;

    boolean awaitsMending;

    private final JointConstraint[] joints;

    private final Limb[] yielding;
    private final RowSystem system;
    private final Bag<Row> rows;
    private final Bracing bracing;
    private final EnergyLedger ledger;

    private Tuning tuning;
    private boolean touches;

    /** The {@link Assemblies#epoch} in which it was last solved. */
    private long solvedIn = -1;

    Linkage(List<Body> members, JointConstraint[] joints, Elimination order) {
        this.joints = joints;
        skeleton = new Skeleton(members, joints, order);
        yielding = skeleton.yielding;
        system = new RowSystem(yielding, order);
        rows = system.rows;
        bracing = new Bracing(yielding, system);
        ledger = new EnergyLedger(joints[0], yielding, skeleton.anchored);
    }

    void visit(Solver.Pass pass, Tuning now, int worker) {
        tuning = now;
        switch (pass) {
            case PREPARE -> prepare();
            case WARM_START -> beginSubStep();
            case SOLVE -> advance();
            case RELAX -> relax();
            case BOUNCE -> {}
            case STORE -> store(worker);
        }
    }

    private void prepare() {
        skeleton.prepare(tuning, rows);
        system.expire();
        touches = skeleton.touchesAnything();
        beginRows();
        bracing.begin(tuning.subStep);
        skeleton.remember();
        ledger.begin(!touches && !isPowered());
    }

    /** Whether a spring, a motor or a moving anchor can give it energy. */
    private boolean isPowered() {
        boolean powered = skeleton.hasMovingAnchor();
        for (int i = 0; i < rows.size(); i++) {
            powered |= rows.get(i).kind == Kind.SPRING || rows.get(i).kind == Kind.MOTOR;
        }

        return powered;
    }

    private void beginSubStep() {
        double gap = widestGap();
        if (gap > Tolerances.JOINT_GAP) {
            closeGaps(Math.min(1, Tolerances.WIDE_JOINT_GAP / gap));
        }
        if (skeleton.looped) {
            forgiveMisfits(gap > Tolerances.JOINT_GAP ? 1 - MISFIT_FELT : 1);
        }
        beginRows();
        skeleton.read();
        ledger.noteForces();
        bracing.lend(tuning.subStep, true);
        if (touches) { // so that the contacts meet bodies that the joints already hold
            solve(Goal.ADVANCE, correction());
            skeleton.write();
        }
    }

    /** Moves displaced bodies a share of the way back. Done by velocity, that would fling them. */
    private void closeGaps(double share) {
        beginRows();
        skeleton.pause();
        solveBraced(Goal.CLOSE, share);
        if (system.unmetShare() < HOPELESS) {
            shiftLimbs();
        }
        skeleton.resume();
        ledger.begin(false);
    }

    private boolean isExacting() {
        boolean exacting = false;
        for (JointConstraint joint : joints) {
            exacting |= joint.isExacting();
        }
        return exacting && !skeleton.looped;
    }

    private void shiftLimbs() {
        // Near a dead point, closing a small gap can ask for a vast move.
        double seconds = tuning.subStep;
        for (Limb limb : yielding) {
            for (int k = 0; k < limb.dimensions; k++) {
                seconds = Math.min(seconds, Tolerances.WIDE_JOINT_GAP / Math.abs(limb.velocity[k]));
            }
        }
        for (Limb limb : yielding) {
            limb.shift(seconds);
        }
        aimAxes();
    }

    /**
     * Once the step is over, finds poses in which its joints are closed again, and leaves them in its lifted limbs. A body that
     * was struck counts as heavy as the whole, so the rest come to it. Returns false if there is nothing to do.
     */
    boolean findClosedPoses() {
        if (solvedIn != joints[0].bodyB.space.assemblies.epoch) {
            return false;
        }
        for (Limb limb : skeleton.limbs) {
            if (!limb.lift()) {
                return false;
            }
        }
        aimAxes();
        if (widestGap() < SHOWING_GAP) {
            return false;
        }
        double whole = 0;
        for (Limb limb : yielding) {
            whole += limb.mass(0);
        }
        for (Limb limb : yielding) {
            for (int k = 0; k < limb.lent.length; k++) {
                limb.lent[k] = Arrest.hasStruck(skeleton.bodyOf(limb)) ? whole * limb.mass(k) / limb.mass(0) : 0;
            }
        }
        for (int round = 0; round < MOST_CLOSINGS && widestGap() > SHOWING_GAP / 2; round++) {
            beginRows();
            skeleton.pause();
            solve(Goal.CLOSE, Math.min(1, MOST_CLOSED / widestGap()));
            shiftLimbs();
        }
        return true;
    }

    /**
     * The joints of a loop may not quite fit, as two hinges of one door seldom do. Rigid ones would fight over that with any
     * force, so the part of their errors that no motion can close is let be.
     */
    private void forgiveMisfits(double share) {
        beginRows();
        skeleton.pause();
        solve(Goal.CLOSE, correction());
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).forgive(share);
        }
        skeleton.resume();
    }

    private void advance() {
        for (Limb limb : yielding) {
            // The contacts' impulses since the last solve are given too.
            for (int k = 0; k < limb.given.length; k++) {
                limb.given[k] -= limb.velocity[k];
            }
            limb.read();
            for (int k = 0; k < limb.given.length; k++) {
                limb.given[k] += limb.velocity[k];
            }
        }
        solveBraced(Goal.ADVANCE, correction());
        if (mostOverloaded(1) != null) { // but closing an error is no load
            solve(Goal.HOLD, 0);
            breakOverloaded(Goal.HOLD, 1);
            solveBraced(Goal.ADVANCE, correction());
        }
        followCurves();
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (row.kind == Kind.SPRING) {
                row.axis.speed = row.speed() + row.axis.curve / tuning.subStep;
            }
        }
        ledger.noteMove();
        skeleton.write();
    }

    /** Solves again and again, for where the last answer would truly take each axis. */
    private void followCurves() {
        double before = Double.POSITIVE_INFINITY;
        for (int round = 0; round < MOST_CURVES; round++) {
            double miss = measureCurves();
            if (miss
                    < (skeleton.looped && round == 0
                            ? Tolerances.JOINT_DIRECTION
                            : Tolerances.JOINT_MISS)) { // a loop turns a miss into force
                return;
            }
            if (!(miss < before)) { // the motion is too violent to follow, so it goes straight, which loses energy
                for (int i = 0; i < rows.size(); i++) {
                    rows.get(i).axis.curve = 0;
                }
                solveBraced(Goal.ADVANCE, correction());
                return;
            }
            before = miss;
            solveBraced(Goal.ADVANCE, correction());
        }
    }

    /** Returns the most by which a row that holds was mistaken about its curve. */
    private double measureCurves() {
        skeleton.aim(tuning.subStep);
        double miss = 0;
        for (int i = 0; i < rows.size(); i++) {
            miss = Math.max(miss, rows.get(i).miss(tuning.subStep));
        }
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            row.axis.curve = row.curve(tuning.subStep);
        }
        return miss;
    }

    /** Called straight after each move. */
    void follow() {
        for (Limb limb : yielding) {
            limb.moved(tuning.subStep);
        }
        aimAxes();
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            row.applied = row.impulse;
            row.impulse = 0;
        }
    }

    /** From now until {@link #finishBlow}, the limbs' velocities are what a blow changes. Springs and motors are too slow for it. */
    void beginBlow() {
        skeleton.pause();
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).impulse = 0;
        }
        bracing.tally();
        for (JointConstraint joint : joints) {
            joint.pullBeforeBlow = joint.pull;
        }
    }

    /** Finds the limbs' velocities from those that they are given. Returns the number of its rows. */
    int takeBlow() {
        solve(Goal.CLOSE, 0);
        return rows.size();
    }

    /** Returns whether any joint gave way, as it would to so many times the blow. */
    boolean breakUnderBlow(double times) {
        return breakOverloaded(Goal.CLOSE, times);
    }

    void finishBlow() {
        bracing.tally();
        for (JointConstraint joint : joints) {
            joint.load += Math.max(0, joint.pull - joint.pullBeforeBlow);
        }
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).impulse = 0;
        }
        skeleton.resume();
        for (Limb limb : yielding) { // the inertia that was lent took its share of the blow
            for (int k = 0; k < limb.velocity.length; k++) {
                limb.remembered[k] += limb.velocity[k];
            }
        }
    }

    private void relax() {
        skeleton.read();
        skeleton.remember();
        solve(Goal.RELAX, 0);
        breakOverloaded(Goal.RELAX, 1);
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).last = rows.get(i).total();
        }
        for (JointConstraint joint : joints) {
            joint.load += joint.pull;
        }
        ledger.settle();
        skeleton.write();
        skeleton.remember();
    }

    /** The joint that is furthest past what it can bear lets go, which may spare the others. */
    private boolean breakOverloaded(Goal goal, double times) {
        boolean broke = false;
        for (JointConstraint worst = mostOverloaded(times); worst != null; worst = mostOverloaded(times)) {
            worst.snapped = broke = true;
            solve(goal, 0);
        }
        return broke;
    }

    private @Nullable JointConstraint mostOverloaded(double times) {
        bracing.tally();
        JointConstraint worst = null;
        double most = 1;
        for (JointConstraint joint : joints) {
            if (joint.canBreak() && !joint.snapped && joint.overload(times * joint.pull, tuning) > most) {
                most = joint.overload(times * joint.pull, tuning);
                worst = joint;
            }
        }
        return worst;
    }

    private void store(int worker) {
        Assemblies assemblies = joints[0].bodyB.space.assemblies;
        solvedIn = assemblies.epoch;
        if (isExacting() && widestGap() > SHOWING_GAP) {
            assemblies.overstepped.get(worker).add(this);
        }
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).store();
        }
        for (Limb limb : yielding) {
            limb.finish();
        }
        for (JointConstraint joint : joints) {
            joint.finish(worker);
        }
    }

    private void solveBraced(Goal goal, double share) {
        solve(goal, share);
        for (int round = 0; round < MOST_JERKS && bracing.lend(tuning.subStep, false); round++) {
            solve(goal, share);
        }
    }

    private void solve(Goal goal, double share) {
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).aim(goal, tuning.subStep, share);
        }
        system.solve(tuning.subStep);
    }

    private void beginRows() {
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).begin(tuning.subStep);
        }
    }

    /** The share of the errors that velocities may close in a sub-step. */
    private double correction() {
        return Math.min(1, Tolerances.JOINT_GAP / widestGap());
    }

    private double widestGap() {
        double widest = 0;
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            widest = row.joint.snapped || row.rigid == 0 ? widest : Math.max(widest, row.error());
        }
        return widest;
    }

    private void aimAxes() {
        skeleton.aim(0);
        system.expire();
    }
}
