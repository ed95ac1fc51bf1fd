package dev.fulcrum.simulation.d2;

/**
 * The arithmetic of hinges, on the first lanes of a batch (see {@link HingeRows}). Both implementations give the same bits.
 *
 * <p>With reduced mass m, levers a and b, and shares p and q, the impulse that undoes an error e is m (e + p a (a.e) + q b
 * (b.e)) / (1 + p a.a + q b.b + p q (a x b)^2). Unlike the inverted matrix, this holds in floats however long the levers.
 */
interface HingeKernel {
    /**
     * Turns one body's lever, and moves the gap with it.
     *
     * @param body 0 for A and {@link Rows#ARM_B} for B
     * @param sign -1 for A and 1 for B
     */
    void turn(float[] batch, float[] scratch, int body, float sign, int count);

    /** Works out the stiff mass from the levers. */
    void weigh(float[] batch, int count);

    /** Keeps a carried speed along an axis, and the error that it and the gap make. */
    void measure(float[] batch, float[] scratch, int axis, float massScale, float biasRate, int count);

    /** Turns the errors into a change of the impulse, and adds that to it. */
    void pin(float[] batch, float[] scratch, float impulseScale, int count);
}
