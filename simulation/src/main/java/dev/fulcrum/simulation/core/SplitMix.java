package dev.fulcrum.simulation.core;

/** The SplitMix64 generator of Steele, Lea and Flood (2014). */
public final class SplitMix {
    /** What the state grows by for each number. */
    static final long GAMMA = 0x9E3779B97F4A7C15L;

    private SplitMix() {}

    /** The 64 random bits that follow a state. */
    public static long next(long state) {
        long bits = state + GAMMA;
        bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
        return bits ^ bits >>> 31;
    }
}
