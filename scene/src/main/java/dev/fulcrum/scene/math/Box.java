package dev.fulcrum.scene.math;

/** A mutable axis-aligned box. */
public final class Box {
    public final Vector3 low = new Vector3();
    public final Vector3 high = new Vector3();

    /** Becomes the box that holds nothing, ready for {@link #include}. */
    public Box clear() {
        low.zero().shift(Double.POSITIVE_INFINITY);
        high.zero().shift(Double.NEGATIVE_INFINITY);
        return this;
    }

    public Box set(Box box) {
        low.set(box.low);
        high.set(box.high);
        return this;
    }

    public Box include(Vector3 point) {
        low.min(point);
        high.max(point);
        return this;
    }

    public Box include(Box box) {
        low.min(box.low);
        high.max(box.high);
        return this;
    }

    public Box inflate(double margin) {
        low.shift(-margin);
        high.shift(margin);
        return this;
    }

    /** Becomes the bounds of another box once a frame has carried it. */
    public Box enclose(Box local, Frame frame) {
        frame.toOuter(low.lerp(local.low, local.high, 0.5), low);
        frame.rotateExtent(high.difference(local.high, local.low).scale(0.5), high);
        low.subtract(high);
        high.scale(2).add(low);
        return this;
    }

    /** The length of the longest side. */
    public double longestSide() {
        return Math.max(high.x - low.x, Math.max(high.y - low.y, high.z - low.z));
    }

    /** Grows to hold all that it passes through on a move. */
    public Box extend(Vector3 shift) {
        (shift.x < 0 ? low : high).x += shift.x;
        (shift.y < 0 ? low : high).y += shift.y;
        (shift.z < 0 ? low : high).z += shift.z;
        return this;
    }
}
