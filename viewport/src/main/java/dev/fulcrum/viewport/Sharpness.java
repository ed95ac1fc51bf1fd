package dev.fulcrum.viewport;

/** Gives up models' detail, and a dense screen's extra pixels, while the picture keeps changing and they would make it stutter. */
final class Sharpness {
    /** A picture that takes longer than this, in nanoseconds, is too slow for motion. */
    private static final long SLOW = 25_000_000;
    /** A picture that has stayed this long, in nanoseconds, is still. */
    private static final long STILL = 200_000_000;

    private boolean slow;
    private boolean coarse;
    private long lastDrawn;

    /** The device pixels to a logical one for a picture that starts now. */
    double choose(double screenScale, boolean hasModels, long now) {
        coarse = slow && (screenScale > 1 || hasModels) && now - lastDrawn < STILL;
        return coarse ? Math.min(1, screenScale) : screenScale;
    }

    boolean isCoarse() {
        return coarse;
    }

    void drawn(long start, long end) {
        // A coarse picture that is very quick shows that the scene has become light.
        slow = end - start > (coarse ? SLOW / 6 : SLOW);
        lastDrawn = end;
    }
    /** Whether the picture is coarse and has come to rest, so that it should be drawn again in full. */
    boolean isDue(long now) {
        return coarse && now - lastDrawn >= STILL;
    }
}
