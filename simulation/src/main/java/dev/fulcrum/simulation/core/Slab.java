package dev.fulcrum.simulation.core;

/**
 * Two parallel planes in the world, with a flat shape between them. The bounds of a slanted wall, ramp or blade are mostly
 * empty, and this dismisses what lies in the empty part.
 */
public final class Slab {

    /** A shape is flat if its core reaches this many times farther than its half-width. */
    private static final double FLATNESS = 4;

    private final double halfThickness;
    private double normalX, normalY, normalZ;

    /** The middle plane's distance from the origin, along the normal. */
    private double offset;

    public Slab(double thickness) {
        halfThickness = thickness / 2;
    }

    /** Whether a shape is worth a slab, given how far it reaches from its middle at most and at least. */
    public static boolean suits(double reach, double halfWidth) {
        return reach > FLATNESS * halfWidth;
    }

    /** Takes the outward unit normal of one side, and that side's distance from the origin. */
    public void place(double x, double y, double z, double side) {
        normalX = x;
        normalY = y;
        normalZ = z;
        offset = side - halfThickness;
    }

    /** No more than the metres to a box, which is given as its low corner and then its high one. */
    double gapTo(float[] box, int at) {
        double lowX = box[at], lowY = box[at + 1], lowZ = box[at + 2];
        double highX = box[at + 3], highY = box[at + 4], highZ = box[at + 5];
        double middle = (normalX * (lowX + highX) + normalY * (lowY + highY) + normalZ * (lowZ + highZ)) / 2;
        double reach = (Math.abs(normalX) * (highX - lowX)
                        + Math.abs(normalY) * (highY - lowY)
                        + Math.abs(normalZ) * (highZ - lowZ))
                / 2;
        return Math.abs(middle - offset) - halfThickness - reach;
    }
}
