package dev.fulcrum.simulation.d3.solver;

import static dev.fulcrum.simulation.d3.solver.Layout.*;
import static dev.fulcrum.simulation.d3.solver.Layout.CHANGE;
import static dev.fulcrum.simulation.d3.solver.Layout.coupling;
import static dev.fulcrum.simulation.d3.solver.Layout.point;

import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.simulation.core.Rebound;
import dev.fulcrum.simulation.core.Solver;
import dev.fulcrum.simulation.core.Tuning;
import dev.fulcrum.simulation.d3.body.Manifold;
import dev.fulcrum.simulation.d3.collide.Patch;
import java.util.Arrays;

/**
 * Manifolds that are solved side by side. Those of an ordinary block share no dynamic body and have the same number of
 * points; a lone block's are solved one after another.
 */
final class Block {
    /** Rounds of bouncing, so that a box that lands flat leaves flat. */
    private static final int BOUNCE_ROUNDS = 8;

    /** Rounds over the points of a manifold in each pass. After only one, a box that lands flat would rebound and spin. */
    private static final int ROUNDS = 2;

    final float[] rows = new float[ROWS];
    final Manifold[] manifolds = new Manifold[LANES];

    /** Where each lane's bodies start in {@link Motions#state}. */
    final int[] stateA = new int[LANES];

    final int[] stateB = new int[LANES];

    /** Whether a lane has rolling or spinning resistance. */
    final boolean[] resists = new boolean[LANES];

    int size;
    boolean lone;
    boolean bounces;
    /** Whether a lane that bounces takes every bounce pass, or the first alone. */
    final boolean[] repeats = new boolean[LANES];

    private boolean warm;

    Block reset(boolean oneByOne) {
        size = 0;
        lone = oneByOne;
        bounces = false;
        warm = false;
        return this;
    }

    void run(Solver.Pass pass, RowKernels kernels, float[] state, float[] work, Tuning tuning) {
        if (pass == Solver.Pass.WARM_START && warm) {
            return;
        }
        warm = true;
        int stride = lone ? 1 : size;
        for (int from = 0; from < size; from += stride) {
            int to = from + stride;
            gather(state, Motions.VELOCITY, work, VELOCITIES, from, to);
            if (pass == Solver.Pass.WARM_START) {
                warmStart(kernels, work, from, to);
            } else if (pass == Solver.Pass.SOLVE) {
                push(kernels, work, tuning, from, to);
            } else {
                gather(state, Motions.SHIFT, work, DISPLACEMENTS, from, to);
                relax(kernels, work, tuning, from, to);
            }
            scatter(state, work, from, to);
        }
    }

    private int endOfPoints(int lane) {
        return POINTS + manifolds[lane].count * POINT;
    }

    private boolean twists(int lane) {
        return resists[lane] || manifolds[lane].count > 1;
    }

    private void warmStart(RowKernels kernels, float[] work, int from, int to) {
        int count = manifolds[from].count;
        for (int index = 0; index < count; index++) {
            for (int other = 0; other < index; other++) {
                kernels.couple(rows, point(index), point(other), coupling(index, other, count), from, to);
            }
            System.arraycopy(rows, point(index) + IMPULSE + from, work, U + index * LANES + from, to - from);
        }
        kernels.apply(rows, NORMAL, POINTS, count, work, U, from, to);
        if (twists(from)) {
            warmStartAxis(kernels, NO_DIRECTION, TWIST, TWIST + IMPULSE, work, from, to);
        }
        for (int disc = FRICTION; disc <= (resists[from] ? ROLLING : FRICTION); disc += ROLLING - FRICTION) {
            warmStartAxis(kernels, disc + DIRECTION_U, disc + ARM_U, disc + IMPULSE_U, work, from, to);
            warmStartAxis(kernels, disc + DIRECTION_V, disc + ARM_V, disc + IMPULSE_V, work, from, to);
        }
    }

    private void warmStartAxis(
            RowKernels kernels, int direction, int arm, int impulses, float[] work, int from, int to) {
        System.arraycopy(rows, impulses + from, work, U + from, to - from);
        kernels.apply(rows, direction, arm, 1, work, U, from, to);
    }

    private void push(RowKernels kernels, float[] work, Tuning tuning, int from, int to) {
        int count = manifolds[from].count;
        kernels.measure(rows, NORMAL, POINTS, count, work, VELOCITIES, U, from, to);
        for (int index = 0; index < count; index++) {
            kernels.push(rows, index, work, (float) (1 / tuning.subStep), tuning.contactSpeed, from, to);
        }
        solvePoints(kernels, work, false, from, to);
    }

    /** Does the points' tasks together, so that the bodies' velocities are read and written only once. */
    private void solvePoints(RowKernels kernels, float[] work, boolean relaxing, int from, int to) {
        int count = manifolds[from].count;
        for (int round = 0; round < (count == 1 ? 1 : ROUNDS); round++) {
            for (int index = 0; index < count; index++) {
                kernels.share(rows, index, count, work, from, to);
            }
        }
        for (int index = 0; index < count; index++) {
            kernels.commit(rows, index, work, relaxing, from, to);
        }
        kernels.apply(rows, NORMAL, POINTS, count, work, CHANGE, from, to);
    }

    /** Friction acts only here, where the normal impulses hold no push-out. */
    private void relax(RowKernels kernels, float[] work, Tuning tuning, int from, int to) {
        int count = manifolds[from].count;
        Arrays.fill(work, LOAD, WORK, 0);
        kernels.measure(rows, NORMAL, POINTS, count, work, VELOCITIES, U, from, to);
        kernels.measure(rows, NORMAL, POINTS, count, work, DISPLACEMENTS, V, from, to);
        for (int index = 0; index < count; index++) {
            kernels.relax(rows, index, work, (float) (1 / tuning.subStep), from, to);
        }
        solvePoints(kernels, work, true, from, to);
        if (twists(from)) {
            kernels.measure(rows, NO_DIRECTION, TWIST, 1, work, VELOCITIES, U, from, to);
            kernels.twist(rows, work, from, to);
            kernels.apply(rows, NO_DIRECTION, TWIST, 1, work, U, from, to);
        }
        if (resists[from]) {
            solveFriction(kernels, ROLLING, work, from, to);
        }
        solveFriction(kernels, FRICTION, work, from, to);
    }

    private void solveFriction(RowKernels kernels, int disc, float[] work, int from, int to) {
        kernels.measure(rows, disc + DIRECTION_U, disc + ARM_U, 1, work, VELOCITIES, U, from, to);
        kernels.measure(rows, disc + DIRECTION_V, disc + ARM_V, 1, work, VELOCITIES, V, from, to);
        kernels.solveFriction(rows, disc, work, from, to);
        kernels.apply(rows, disc + DIRECTION_U, disc + ARM_U, 1, work, U, from, to);
        kernels.apply(rows, disc + DIRECTION_V, disc + ARM_V, 1, work, V, from, to);
    }

    /** Sends the points that were struck in this step off again. Few lanes bounce at once, so it takes them singly. Returns whether any wants another pass. */
    boolean bounce(RowKernels scalar, Motions motions, float[] work, Tuning tuning, Vector3 scratch) {
        boolean again = false;
        for (int lane = 0; lane < size && bounces; lane++) {
            int struck = 0;
            for (int point = POINTS; point < endOfPoints(lane); point += POINT) {
                if (rows[point + RESTITUTION + lane] > 0 && rows[point + TOTAL + lane] > 0) {
                    struck |= 1 << (point - POINTS) / POINT;
                }
            }
            if (struck != 0) {
                Manifold manifold = manifolds[lane];
                motions.gain(stateA[lane] / Motions.STRIDE, scratch);
                double pull =
                        scratch.x * manifold.normalX + scratch.y * manifold.normalY + scratch.z * manifold.normalZ;
                motions.gain(stateB[lane] / Motions.STRIDE, scratch);
                pull -= scratch.x * manifold.normalX + scratch.y * manifold.normalY + scratch.z * manifold.normalZ;
                gather(motions.state, Motions.VELOCITY, work, VELOCITIES, lane, lane + 1);
                for (int i = 0; i < (manifold.count > 1 ? BOUNCE_ROUNDS * Patch.MOST_POINTS : 1); i++) {
                    if ((struck >> i % Patch.MOST_POINTS & 1) == 1) {
                        bouncePoint(scalar, work, lane, i % Patch.MOST_POINTS, pull, tuning.subStep);
                    }
                }
                scatter(motions.state, work, lane, lane + 1);
                again |= repeats[lane];
                for (int point = POINTS; point < endOfPoints(lane) && !repeats[lane]; point += POINT) {
                    rows[point + RESTITUTION + lane] = 0;
                }
            }
        }
        return again;
    }

    /** @param pull the closing speed that gravity and forces add in a sub-step */
    private void bouncePoint(RowKernels scalar, float[] work, int lane, int index, double pull, double subStep) {
        int point = POINTS + index * POINT;
        int at = point + lane;
        double approach = manifolds[lane].points[index * Manifold.STRIDE + Manifold.APPROACH];
        double wanted =
                Rebound.speed(rows[at + RESTITUTION], approach, rows[at + START_GAP] - rows[at + GAP], pull, subStep);
        scalar.measure(rows, NORMAL, point, 1, work, VELOCITIES, U, lane, lane + 1);
        work[U + lane] = (float) Math.max(rows[at + MASS] * (wanted - work[U + lane]), -rows[at + TOTAL]);
        rows[at + TOTAL] += work[U + lane];
        scalar.apply(rows, NORMAL, point, 1, work, U, lane, lane + 1);
    }

    private void gather(float[] state, int field, float[] work, int pair, int from, int to) {
        for (int lane = from; lane < to; lane++) {
            copyIn(state, stateA[lane] + field, work, pair + lane);
            copyIn(state, stateB[lane] + field, work, pair + SIDE + lane);
        }
    }

    /** A body that does not yield is never written, since other threads are reading it. The reads come before that test, so
     * that the JIT checks their bounds only once. */
    private void scatter(float[] state, float[] work, int from, int to) {
        for (int lane = from; lane < to; lane++) {
            int a = stateA[lane], b = stateB[lane];
            float ax = work[lane], ay = work[lane + Y], az = work[lane + Z];
            float ai = work[lane + VECTOR], aj = work[lane + VECTOR + Y], ak = work[lane + VECTOR + Z];
            float bx = work[SIDE + lane], by = work[SIDE + lane + Y], bz = work[SIDE + lane + Z];
            float bi = work[SIDE + lane + VECTOR],
                    bj = work[SIDE + lane + VECTOR + Y],
                    bk = work[SIDE + lane + VECTOR + Z];
            if (rows[INVERSE_MASS_A + lane] > 0) {
                copyOut(state, a, ax, ay, az, ai, aj, ak);
            }
            if (rows[INVERSE_MASS_B + lane] > 0) {
                copyOut(state, b, bx, by, bz, bi, bj, bk);
            }
        }
    }

    private static void copyIn(float[] state, int from, float[] work, int to) {
        work[to + VECTOR + Z] = state[from + 5];
        work[to] = state[from];
        work[to + Y] = state[from + 1];
        work[to + Z] = state[from + 2];
        work[to + VECTOR] = state[from + 3];
        work[to + VECTOR + Y] = state[from + 4];
    }

    private static void copyOut(
            float[] state, int to, float x, float y, float z, float spinX, float spinY, float spinZ) {
        state[to + 5] = spinZ;
        state[to] = x;
        state[to + 1] = y;
        state[to + 2] = z;
        state[to + 3] = spinX;
        state[to + 4] = spinY;
    }
}
