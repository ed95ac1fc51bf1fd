package dev.fulcrum.simulation.core;

/** A mutable axis-aligned box in world space. In 2D, z stays 0. */
public class Bounds {
    public float minX, minY, minZ, maxX, maxY, maxZ;

    /** Rounds outwards, so the box holds what it was given even far from the origin. */
    public final void set(double lowX, double lowY, double lowZ, double highX, double highY, double highZ) {
        minX = below(lowX);
        minY = below(lowY);
        minZ = below(lowZ);
        maxX = -below(-highX);
        maxY = -below(-highY);
        maxZ = -below(-highZ);
    }

    public final void set(Bounds other) {
        minX = other.minX;
        minY = other.minY;
        minZ = other.minZ;
        maxX = other.maxX;
        maxY = other.maxY;
        maxZ = other.maxZ;
    }

    /** Writes the low corner and then the high one. */
    final void copyTo(float[] numbers, int at) {
        numbers[at] = minX;
        numbers[at + 1] = minY;
        numbers[at + 2] = minZ;
        numbers[at + 3] = maxX;
        numbers[at + 4] = maxY;
        numbers[at + 5] = maxZ;
    }

    /** Becomes what two boxes share. Along an axis where they are apart, it is inside out. */
    final void setShared(Bounds a, Bounds b) {
        minX = Math.max(a.minX, b.minX);
        minY = Math.max(a.minY, b.minY);
        minZ = Math.max(a.minZ, b.minZ);
        maxX = Math.min(a.maxX, b.maxX);
        maxY = Math.min(a.maxY, b.maxY);
        maxZ = Math.min(a.maxZ, b.maxZ);
    }

    /** In 2D, of its two. */
    final float leastSide() {
        float least = Math.min(maxX - minX, maxY - minY);
        return maxZ > minZ ? Math.min(least, maxZ - minZ) : least;
    }

    public final void include(Bounds other) {
        minX = Math.min(minX, other.minX);
        minY = Math.min(minY, other.minY);
        minZ = Math.min(minZ, other.minZ);
        maxX = Math.max(maxX, other.maxX);
        maxY = Math.max(maxY, other.maxY);
        maxZ = Math.max(maxZ, other.maxZ);
    }

    public final boolean isWithin(float gap, Bounds other) {
        // The sign bit of any difference says no. There is no branch to mispredict.
        return (Float.floatToRawIntBits(other.maxX + gap - minX)
                        | Float.floatToRawIntBits(maxX + gap - other.minX)
                        | Float.floatToRawIntBits(other.maxY + gap - minY)
                        | Float.floatToRawIntBits(maxY + gap - other.minY)
                        | Float.floatToRawIntBits(other.maxZ + gap - minZ)
                        | Float.floatToRawIntBits(maxZ + gap - other.minZ))
                >= 0;
    }

    private static float below(double value) {
        return (float) (value - Math.abs(value) * 0x1p-23);
    }
}
