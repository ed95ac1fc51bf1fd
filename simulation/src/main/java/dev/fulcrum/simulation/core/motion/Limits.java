package dev.fulcrum.simulation.core.motion;

import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;

/** The walks that the surfaces around a character leave it, as half-planes in its ground's {@link Plane}. */
final class Limits {
    /** Each is harder than the one before. */
    enum Kind {
        /** It can be climbed. */
        STEP,
        /** It is square to the ground, so the solver stops the character with no harm. */
        SQUARE,
        /** The walk ends at it, since the solver would turn it into a lift or a wedge. */
        FIRM
    }

    private static final int MOST = 16;

    /** Metres a second. */
    private static final double SLACK = 1e-6;

    /** A limit allows the walks whose product with its facing is at least its least. */
    private final Vector3[] facings = Vector3.array(MOST);

    private final double[] leasts = new double[MOST];
    private final Kind[] kinds = new Kind[MOST];
    private final Vector3 trial = new Vector3();
    private final Vector3 away = new Vector3();
    private int count;
    private double nearest;

    void clear() {
        count = 0;
    }

    void add(Vector3 facing, double least, Kind kind) {
        if (count < MOST) {
            facings[count].set(facing);
            leasts[count] = least;
            kinds[count++] = kind;
        }
    }

    /** Whether a walk reaches or passes a limit of a kind. */
    boolean meets(Vector3 walk, Kind kind) {
        for (int i = 0; i < count; i++) {
            if (kinds[i] == kind && walk.dot(facings[i]) < leasts[i] + SLACK) {
                return true;
            }
        }
        return false;
    }

    /** Writes the nearest walk that the limits from some kind up allow, and returns whether it had to differ. */
    boolean resolve(Vector3 walk, Kind softest, Vector3 out) {
        out.set(walk);
        boolean differs = false;
        for (int i = 0; i < count; i++) { // all that can be done where it is squeezed
            if (kinds[i].compareTo(softest) >= 0 && out.dot(facings[i]) < leasts[i]) {
                project(out, i);
                differs = true;
            }
        }
        nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; differs && i < count; i++) {
            project(trial.set(walk), i);
            offer(walk, softest, out);
            for (int j = 0; j < i; j++) {
                Vector3 a = facings[i];
                Vector3 b = facings[j];
                double corner = a.x * b.z - a.z * b.x;
                if (Math.abs(corner) > Tolerances.WALL_SINE) {
                    trial.set(
                            (leasts[i] * b.z - leasts[j] * a.z) / corner,
                            0,
                            (leasts[j] * a.x - leasts[i] * b.x) / corner);
                    offer(walk, softest, out);
                }
            }
        }
        return differs;
    }

    private void project(Vector3 walk, int limit) {
        Plane.unit(facings[limit], away);
        walk.addScaled(away, -walk.dot(away)).addScaled(away, leasts[limit] / Plane.level(facings[limit]));
    }

    private void offer(Vector3 walk, Kind softest, Vector3 best) {
        for (int i = 0; i < count; i++) {
            if (kinds[i].compareTo(softest) >= 0 && trial.dot(facings[i]) < leasts[i] - SLACK) {
                return;
            }
        }
        // Where the one-by-one answer is as good, it stays.
        double distance = trial.distance(walk);
        if (distance < nearest) {
            nearest = distance;
            best.set(trial.distance(best) > 2 * SLACK ? trial : best);
        }
    }
}
