package dev.fulcrum.simulation.core;

import static dev.fulcrum.simulation.core.BlowPoint.MOTION;

/**
 * Lets a {@link Wave} meet jointed bodies as their joints hold them. The wave pushes each body as if it were loose, and this
 * then spreads those pushes through the linkages. So a ball bounces off a light door as off the wall that holds it.
 */
final class WaveJoints {
    private Bag<Linkage> linkages = new Bag<>();
    private int firstSlot;
    /** The velocities as the wave began. */
    private double[] start = new double[0];

    /** The island's bodies are in the wave's arrays from the second on, in the order of their slots. */
    void adopt(Bag<Linkage> ofIsland, int first, int bodies) {
        linkages = ofIsland;
        firstSlot = first;
        if (start.length < MOTION * (bodies + 1)) {
            start = new double[2 * MOTION * (bodies + 1)];
        }
    }

    void begin(double[] velocities) {
        if (!linkages.isEmpty()) {
            System.arraycopy(velocities, 0, start, 0, Math.min(start.length, velocities.length));
        }
        for (int i = 0; i < linkages.size(); i++) {
            linkages.get(i).beginBlow();
        }
    }

    /** Corrects the velocities for what the joints add. Returns how many rows that visited. */
    int spread(double[] velocities) {
        int rows = 0;
        for (int i = 0; i < linkages.size(); i++) {
            Linkage linkage = linkages.get(i);
            boolean pushed = false;
            for (Limb limb : linkage.skeleton.yielding) {
                pushed |= gather(limb, placeOf(linkage, limb), velocities);
            }
            if (pushed) {
                rows += linkage.takeBlow();
                scatter(linkage, velocities);
            }
        }
        return rows;
    }

    /** Breaks the joints that could not bear so many times the blow. Returns whether there were any. */
    boolean breakOverloaded(double times, double[] velocities) {
        boolean broke = false;
        for (int i = 0; i < linkages.size(); i++) {
            if (linkages.get(i).breakUnderBlow(times)) {
                scatter(linkages.get(i), velocities);
                broke = true;
            }
        }
        return broke;
    }

    void finish() {
        for (int i = 0; i < linkages.size(); i++) {
            linkages.get(i).finishBlow();
        }
    }

    /** Gives a limb what the wave has added since it was last scattered. Returns whether that was anything. */
    private boolean gather(Limb limb, int at, double[] velocities) {
        double[] change = limb.change;
        boolean pushed = false;
        System.arraycopy(limb.velocity, 0, change, 0, change.length);
        limb.toSolverAxes(change);
        for (int k = 0; k < change.length; k++) {
            change[k] = velocities[at + k] - (start[at + k] + change[k]);
            pushed |= change[k] != 0;
        }
        limb.toOwnAxes(change);
        for (int k = 0; k < change.length; k++) {
            limb.given[k] += change[k];
        }
        return pushed;
    }

    private void scatter(Linkage linkage, double[] velocities) {
        for (Limb limb : linkage.skeleton.yielding) {
            int at = placeOf(linkage, limb);
            double[] change = limb.change;
            System.arraycopy(limb.velocity, 0, change, 0, change.length);
            limb.toSolverAxes(change);
            for (int k = 0; k < change.length; k++) {
                velocities[at + k] = start[at + k] + change[k];
            }
        }
    }

    private int placeOf(Linkage linkage, Limb limb) {
        return MOTION * (linkage.skeleton.bodyOf(limb).slot - firstSlot + 1);
    }
}
