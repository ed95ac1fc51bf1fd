package dev.fulcrum.scene;

import dev.fulcrum.scene.text.Wording;

/** The numbers that a field accepts; for a vector or list, each of its numbers. */
public record Range(double min, double max, boolean minExcluded) {
    /** Wide enough for any real value, and narrow enough that products of values stay finite as floats. */
    public static final Range ANY = between(-1e10, 1e10);

    public static final Range NON_NEGATIVE = between(0, ANY.max);
    public static final Range POSITIVE = new Range(0, ANY.max, true);

    /** Positions and offsets, in metres. */
    public static final Range COORDINATE = between(-1e6, 1e6);

    /** Sizes and radii, in metres. */
    public static final Range LENGTH = new Range(0, COORDINATE.max, true);

    public static Range between(double min, double max) {
        return new Range(min, max, false);
    }

    public boolean contains(double value) {
        return (minExcluded ? value > min : value >= min) && value <= max;
    }

    /** Completes "must be …". */
    public String describe() {
        if (max == ANY.max && min == 0) {
            return minExcluded ? "above 0" : "0 or more";
        }
        return minExcluded
                ? "above " + Wording.number(min) + " and at most " + Wording.number(max)
                : "from " + Wording.number(min) + " to " + Wording.number(max);
    }
}
