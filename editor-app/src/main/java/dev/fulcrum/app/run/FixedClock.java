package dev.fulcrum.app.run;

import java.util.Arrays;

/** Turns the uneven times of frames into whole steps, and the fraction of a step that is left over. */
final class FixedClock {
    private static final int FRAMES_AVERAGED = 8;
    /** A longer frame counts as this long, so a stall slows simulated time and brings no burst of steps. */
    private static final double LONGEST_FRAME_SECONDS = 0.1;
    /** Keeps rounding from leaving a whole step in the accumulator. */
    private static final double SLACK = 1e-9;

    private final double timeStep;
    private final double[] frameSeconds = new double[FRAMES_AVERAGED];
    private long frames;
    private double accumulator;

    FixedClock(double timeStep) {
        this.timeStep = timeStep;
    }

    /** Counts a frame, and returns the steps that have fallen due. A speed of 1 is real time. */
    int tick(double seconds, double speed) {
        frameSeconds[(int) (frames++ % FRAMES_AVERAGED)] = Math.max(0, Math.min(seconds, LONGEST_FRAME_SECONDS));
        accumulator += speed * Arrays.stream(frameSeconds).sum() / Math.min(frames, FRAMES_AVERAGED) / timeStep;
        int steps = (int) (accumulator + SLACK);
        accumulator = Math.max(0, accumulator - steps);
        return steps;
    }

    /** How far the present lies beyond the last step, from 0 to 1. */
    double blend() {
        return accumulator;
    }

    /** The most steps that may wait to be run. */
    int catchUpLimit(double speed) {
        return (int) Math.ceil(LONGEST_FRAME_SECONDS * speed / timeStep);
    }
}
