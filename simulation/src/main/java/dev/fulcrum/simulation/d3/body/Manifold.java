package dev.fulcrum.simulation.d3.body;

import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.d3.collide.Patch;
import java.util.Arrays;

/**
 * Up to four contact points that share a normal, with the impulses that the solver last gave them. Each point is fixed
 * in both bodies' inertial frames, so it stays good while they barely move.
 */
public final class Manifold {
    // A point's numbers. The anchors lie on the cores.
    public static final int ON_A = 0;
    public static final int ON_B = 3;
    public static final int GAP = 6;
    /** The gap less that between the anchors: the radii, and what rounding the anchors lost. */
    public static final int GAP_OFFSET = 7;
    /** Of the last sub-step. */
    public static final int IMPULSE = 8;
    /** Of the whole step. */
    public static final int TOTAL = 9;

    public static final int APPROACH = 10;
    public static final int STRIDE = 11;

    public final float[] points = new float[Patch.MOST_POINTS * STRIDE];
    public int count;

    /** In world axes, from A to B. */
    public float normalX, normalY, normalZ;

    /** On B in the last sub-step, in world axes: the impulse of friction, and the angular one of twisting and rolling. */
    public float frictionX, frictionY, frictionZ;

    public float turningX, turningY, turningZ;

    public Vector3 normal(Vector3 out) {
        return out.set(normalX, normalY, normalZ);
    }

    /** Writes the anchor that starts at an index of {@link #points}. */
    public Vector3 anchor(int at, Vector3 out) {
        return out.set(points[at], points[at + 1], points[at + 2]);
    }

    /** Reads from each cache line of its numbers. */
    public float sample() {
        return normalX + turningZ + points[0] + points[count * STRIDE / 2] + points[count * STRIDE - 1];
    }

    void setAnchor(int at, Vector3 anchor) {
        points[at] = (float) anchor.x;
        points[at + 1] = (float) anchor.y;
        points[at + 2] = (float) anchor.z;
    }

    void setNormal(Vector3 normal) {
        normalX = (float) normal.x;
        normalY = (float) normal.y;
        normalZ = (float) normal.z;
    }

    /** Leaves it with a number of points and no impulses. */
    void reset(int pointCount) {
        count = pointCount;
        Arrays.fill(points, 0, count * STRIDE, 0);
        frictionX = frictionY = frictionZ = 0;
        turningX = turningY = turningZ = 0;
    }

    void scaleImpulses(float factor) {
        for (int i = 0; i < count; i++) {
            points[i * STRIDE + IMPULSE] *= factor;
        }
        frictionX *= factor;
        frictionY *= factor;
        frictionZ *= factor;
        turningX *= factor;
        turningY *= factor;
        turningZ *= factor;
    }

    float alignment(Manifold other) {
        return normalX * other.normalX + normalY * other.normalY + normalZ * other.normalZ;
    }

    /** Takes over the impulses of a manifold that it replaces. Each goes to the nearest point. */
    void inherit(Manifold old) {
        frictionX += old.frictionX;
        frictionY += old.frictionY;
        frictionZ += old.frictionZ;
        turningX += old.turningX;
        turningY += old.turningY;
        turningZ += old.turningZ;
        for (int from = 0; from < old.count * STRIDE; from += STRIDE) {
            int heir = -1;
            float nearest = Float.POSITIVE_INFINITY;
            for (int to = 0; to < count * STRIDE && old.points[from + IMPULSE] > 0; to += STRIDE) {
                // On a body that slides or rolls, only one of the two anchors stays put.
                float onA = apart(old, from + ON_A, to + ON_A);
                float onB = apart(old, from + ON_B, to + ON_B);
                if (onA < nearest || onB < nearest) {
                    nearest = onA < onB ? onA : onB;
                    heir = to;
                }
            }
            if (heir >= 0) {
                points[heir + IMPULSE] += old.points[from + IMPULSE];
            }
        }
    }

    private float apart(Manifold old, int from, int to) {
        float x = points[to] - old.points[from];
        float y = points[to + 1] - old.points[from + 1];
        float z = points[to + 2] - old.points[from + 2];
        return x * x + y * y + z * z;
    }

    void copy(Manifold other) {
        count = other.count;
        System.arraycopy(other.points, 0, points, 0, count * STRIDE);
        normalX = other.normalX;
        normalY = other.normalY;
        normalZ = other.normalZ;
        frictionX = other.frictionX;
        frictionY = other.frictionY;
        frictionZ = other.frictionZ;
        turningX = other.turningX;
        turningY = other.turningY;
        turningZ = other.turningZ;
    }

    void transfer(Archive archive) {
        count = archive.io(count);
        for (int i = 0; i < count * STRIDE; i++) {
            points[i] = archive.io(points[i]);
        }
        normalX = archive.io(normalX);
        normalY = archive.io(normalY);
        normalZ = archive.io(normalZ);
        frictionX = archive.io(frictionX);
        frictionY = archive.io(frictionY);
        frictionZ = archive.io(frictionZ);
        turningX = archive.io(turningX);
        turningY = archive.io(turningY);
        turningZ = archive.io(turningZ);
    }
}
