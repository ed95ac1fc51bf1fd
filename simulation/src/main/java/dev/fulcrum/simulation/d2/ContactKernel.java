package dev.fulcrum.simulation.d2;

/**
 * The arithmetic of contacts, on lanes {@code from} to {@code to} of a batch and its scratch (see {@link Rows}). Both
 * implementations do the same operations in the same order, with no fused multiply-add, so they give the same bits.
 */
interface ContactKernel {
    /** Carries B's motion relative to A's along a direction, at an arm. */
    void project(float[] batch, float[] scratch, int motion, int direction, int arm, int from, int to);

    /** Applies an impulse, read at {@code at} in {@code impulses}, to the velocities. */
    void apply(float[] batch, float[] scratch, float[] impulses, int at, int direction, int arm, int from, int to);

    /** Turns a carried speed into the impulse that keeps a point apart and undoes overlap at no more than {@code topSpeed}. */
    void solveNormal(float[] batch, float[] scratch, int point, float subStepRate, float topSpeed, int from, int to);

    /** Adds a carried travel to the separation that the step began with. */
    void separate(float[] batch, float[] scratch, int point, int from, int to);

    /** As {@link #solveNormal}, but rigid and blind to overlap. It adds the sub-step's impulse to the total. */
    void relax(float[] batch, float[] scratch, int point, float subStepRate, int from, int to);

    /** Turns a carried speed into the impulse of friction. */
    void solveFriction(float[] batch, float[] scratch, int point, int from, int to);
}
