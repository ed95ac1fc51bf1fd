package dev.fulcrum.formats.rube;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.geometry.Polygons;
import java.util.List;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;

/** Box2D 2 wraps a polygon in a skin, so one is written set in, and set out again when it is read back. */
final class Skin {
    /** Metres by which Box2D lets resting shapes overlap. */
    static final double SLOP = 0.005;
    /** The skin, less half the slop: two polygons then rest with their outlines touching. */
    static final double INSET = 0.0075;

    private static final BufferParameters SHARP =
            new BufferParameters(1, BufferParameters.CAP_FLAT, BufferParameters.JOIN_MITRE, 1e6);

    private Skin() {}

    /** A convex outline with each side moved out, or in if the distance is negative; empty if nothing is left. */
    static List<Vec2> moved(List<Vec2> outline, double metres) {
        List<Vec2> ring = Polygons.fromJts(BufferOp.bufferOp(Polygons.toJts(outline), metres, SHARP));
        return ring.size() < 4 ? List.of() : Polygons.counterClockwise(ring.subList(1, ring.size()));
    }
}
