package dev.fulcrum.simulation.core;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Row.Goal;
import dev.fulcrum.simulation.core.Row.Kind;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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
    /** A rigid row's stiffness over the mass of all the bodies. Their weight stretches it by 0.02 µm. */
    private static final double RIGID = 1e4;

    /** The most that a row's stiffness may be over the mass that it meets. Doubles would lose that mass beside more. */
    private static final double MOST_CONTRAST = 1e11;

    /** Joints whose gaps can be closed no further than this, as a rope's that is too short, are left to pull. */
    private static final double HOPELESS = 0.999;

    /** The share of a wide misfit that still pulls, so that such a rope is taut. */
 private static final double MISFIT_FELT = 1e-3;

 private static final int MOST_JERKS = 8;
    private static final int MOST_CURVES = 6;

    private final JointConstraint[] joints;
    /** For each joint, its limb A and then its limb B. */
    private final Limb[] ends;

    /** By {@link Limb#index}; after those come the bodies that do not yield. */
    private final Body[] bodies;

    private final Limb[] limbs;
    private final Limb[] yielding;
    private final RowSystem system;
    private final Bag<Row> rows;
    private final Bag<Row> spare = new Bag<>();
    private final Bracing bracing;
    private final EnergyLedger ledger;

    /** Whether the joints form a loop, if only through the ground. */
 private final boolean looped;

 private Tuning tuning;
    private boolean touches;

    Linkage(List<Body> members, JointConstraint[] joints, Elimination order) {
        this.joints = joints;
        Map<Body, Integer> places = new LinkedHashMap<>();
        for (int i = 0; i < members.size(); i++) {
            places.put(members.get(i), order.places[i]);
        }
        for (JointConstraint joint : joints) {
            places.putIfAbsent(joint.bodyA, places.size());
            places.putIfAbsent(joint.bodyB, places.size());
        }
        bodies = new Body[places.size()];
        limbs = new Limb[places.size()];
        places.forEach((body, place) -> {
            bodies[place] = body;
            limbs[place] = body.space.newLimb();
            limbs[place].index = place < members.size() ? place : Limb.FIXED;
        });
        ends = Arrays.stream(joints)
                .flatMap(joint -> Stream.of(joint.bodyA, joint.bodyB))
                .map(body -> limbs[requireNonNull(places.get(body))])
                .toArray(Limb[]::new);
        yielding = Arrays.copyOf(limbs, members.size());
        looped = joints.length >= members.size() + (limbs.length > yielding.length ? 1 : 0);
 system = new RowSystem(yielding, order);
        rows = system.rows;
        bracing = new Bracing(yielding, system);
        ledger = new EnergyLedger(joints[0], yielding, limbs.length > yielding.length);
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
        touches = false;
        double mass = 0, inertia = 0, span = 0;
        for (int i = 0; i < limbs.length; i++) {
            limbs[i].attach(bodies[i]);
 
            if (i < yielding.length) {
                limbs[i].begin();
                mass += limbs[i].mass(0);
                inertia += limbs[i].inertia();
                touches = touches || isTouching(bodies[i]);
            }
        }
        read();
        rows.drainTo(spare);
        for (JointConstraint joint : joints) {
            joint.prepare(tuning);
            span += joint.span();
        }
        aimAxes();
        for (int i = 0; i < joints.length; i++) {
            if (joints[i].retunes(ends[2 * i], ends[2 * i + 1])) {
                Coupling.tuneSprings(joints[i], ends[2 * i], ends[2 * i + 1]);
            }
            for (Axis axis : joints[i].axes) {
                addRows(i, axis, RIGID * (axis.slides ? mass : inertia + mass * span * span));
            }
        }
        beginRows();
        bracing.begin(tuning.subStep);
        remember();
        ledger.begin(!touches && !isPowered());
    }

    private static boolean isTouching(Body body) {
        for (int i = 0; i < body.contacts.size(); i++) {
            if (body.contacts.get(i).colourSlot != Constraint.NONE) {
                return true;
            }
        }
        return false;
    }

    /** Whether a spring, a motor or a moving anchor can give it energy. */
    private boolean isPowered() {
        boolean powered = false;
        for (int i = 0; i < rows.size(); i++) {
            powered |= rows.get(i).kind == Kind.SPRING || rows.get(i).kind == Kind.MOTOR;
        }
        for (int i = yielding.length; i < limbs.length; i++) {
            powered |= bodies[i].awake;
        }
        return powered;
    }

    private void addRows(int joint, Axis axis, double rigid) {
        if (!axis.acts() && !axis.crosses) {
            return;
        }
        Limb a = ends[2 * joint];
        Limb b = ends[2 * joint + 1];
        double inverseMass = axis.inverseMassWith(axis, a, b);
        for (Kind kind : Kind.ALL) {
            if (kind.actsOn(axis)) {
                Row row = spare.isEmpty() ? new Row() : spare.pop();
                row.bind(kind, joints[joint], axis, a, b);
                row.rigid = inverseMass > 0 ? Math.min(rigid, MOST_CONTRAST / inverseMass) : 0;
                rows.add(row);
            }
        }
    }

    private void beginSubStep() {
        double gap = widestGap();
        if (gap > Tolerances.JOINT_GAP) {
            closeGaps(Math.min(1, Tolerances.WIDE_JOINT_GAP / gap));
        }
        if (looped) {
            forgiveMisfits(gap > Tolerances.JOINT_GAP ? 1 - MISFIT_FELT : 1);
        }
        beginRows();
        read();
        ledger.noteForces();
        bracing.lend(tuning.subStep, true);
        if (touches) { // so that the contacts meet bodies that the joints already hold
            solve(Goal.ADVANCE, correction());
            write();
        }
    }

    /** Moves displaced bodies a share of the way back. Done by velocity, that would fling them. */
    private void closeGaps(double share) {
        beginRows();
 pause();
 solveBraced(Goal.CLOSE, share);
        if (system.unmetShare() < HOPELESS) {
            for (Limb limb : yielding) {
                limb.shift(tuning.subStep);
            }
            aimAxes();
        }
        resume();
 ledger.begin(false);
    }

    /**
     * The joints of a loop may not quite fit, as two hinges of one door seldom do. Rigid ones would fight over that with any
     * force, so the part of their errors that no motion can close is let be.
     */
    private void forgiveMisfits(double share) {
        beginRows();
        pause();
        solve(Goal.CLOSE, correction());
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).forgive(share);
        }
        resume();
    }

    private void pause() {
        for (Limb limb : limbs) {
            limb.pause();
        }
    }

    private void resume() {
        for (Limb limb : limbs) {
            limb.resume();
        }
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
        if (mostOverloaded() != null) { // but closing an error is no load
            solve(Goal.HOLD, 0);
            breakOverloaded(Goal.HOLD);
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
        write();
    }

    /** Solves again and again, for where the last answer would truly take each axis. */
    private void followCurves() {
        double before = Double.POSITIVE_INFINITY;
        for (int round = 0; round < MOST_CURVES; round++) {
            double miss = measureCurves();
            if (miss < (looped && round == 0 ? Tolerances.JOINT_DIRECTION : Tolerances.JOINT_MISS)) { // a loop turns a miss into force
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
        for (Limb limb : limbs) {
            limb.look(tuning.subStep);
        }
        for (int i = 0; i < joints.length; i++) {
            joints[i].aim(ends[2 * i], ends[2 * i + 1], true);
        }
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

    private void relax() {
 read();
        remember();
        solve(Goal.RELAX, 0);
        breakOverloaded(Goal.RELAX);
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).last = rows.get(i).total();
        }
        for (JointConstraint joint : joints) {
            joint.load += joint.pull;
        }
        ledger.settle();
        write();
        remember();
    }

    /** The joint that is furthest past what it can bear lets go, which may spare the others. */
    private void breakOverloaded(Goal goal) {
        for (JointConstraint worst = mostOverloaded(); worst != null; worst = mostOverloaded()) {
            worst.snapped = true;
            solve(goal, 0);
        }
    }

    private @Nullable JointConstraint mostOverloaded() {
        bracing.tally();
        JointConstraint worst = null;
        double most = 1;
        for (JointConstraint joint : joints) {
            if (joint.canBreak() && !joint.snapped && joint.overload(joint.pull, tuning) > most) {
                most = joint.overload(joint.pull, tuning);
                worst = joint;
            }
        }
        return worst;
    }

    private void store(int worker) {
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
        for (Limb limb : limbs) {
            limb.look(0);
        }
        for (int i = 0; i < joints.length; i++) {
            joints[i].aim(ends[2 * i], ends[2 * i + 1], false);
        }
        system.expire();
    }

    private void read() {
        for (Limb limb : limbs) {
            limb.read();
            System.arraycopy(limb.velocity, 0, limb.given, 0, limb.given.length);
        }
    }

    private void write() {
        for (Limb limb : yielding) {
            limb.write();
        }
    }

    private void remember() {
        for (Limb limb : limbs) {
            System.arraycopy(limb.velocity, 0, limb.remembered, 0, limb.given.length);
        }
    }
}
