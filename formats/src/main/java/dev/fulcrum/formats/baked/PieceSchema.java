package dev.fulcrum.formats.baked;

import static dev.fulcrum.formats.baked.SchemaTypes.FLAG;
import static dev.fulcrum.formats.baked.SchemaTypes.INTEGER;
import static dev.fulcrum.formats.baked.SchemaTypes.NUMBER;
import static dev.fulcrum.formats.baked.SchemaTypes.TEXT;
import static dev.fulcrum.formats.baked.SchemaTypes.VEC2;
import static dev.fulcrum.formats.baked.SchemaTypes.VEC3;
import static dev.fulcrum.formats.baked.SchemaTypes.choice;
import static dev.fulcrum.formats.baked.SchemaTypes.list;
import static dev.fulcrum.formats.baked.SchemaTypes.tuple;

import dev.fulcrum.formats.baked.Definitions.Shape;
import java.util.Map;

/** The schema of what {@link Pieces} writes. */
final class PieceSchema {
    private final Definitions definitions;

    PieceSchema(Definitions definitions) {
        this.definitions = definitions;
    }

    Map<String, Object> piece2D() {
        String corners = "Counter-clockwise.";
        return definitions.union(
                "Piece2D",
                piece("Circle", "circle", "A disc.")
                        .key("position", VEC2, "Its centre.")
                        .key("radius", NUMBER, "Metres."),
                piece("Capsule2D", "capsule", "All within a radius of a line.")
                        .key("points", tuple(VEC2, 2), "The centres of its caps.")
                        .key("radius", NUMBER, "Metres."),
                piece("Box2D", "box", "A rectangle.")
                        .pose(true, "the body's frame")
                        .key("size", VEC2, "Full extents.")
                        .key("points", tuple(VEC2, 4), corners),
                piece("Polygon", "polygon", "Convex, with 3 to 8 corners.").key("points", list(VEC2), corners),
                piece("Chain", "chain", "Lines with no thickness, which block from both sides.")
                        .key("points", list(VEC2), "A loop does not repeat its first.")
                        .key("loop", FLAG, "Whether the last point joins the first."));
    }

    Map<String, Object> piece3D() {
        String frame = "the body's frame";
        String part = "Its id in a compound; otherwise empty.";
        String triangles = "Indices into the points, counter-clockwise from outside.";
        Map<String, Object> corners = list(tuple(INTEGER, 3));
        return definitions.union(
                "Piece3D",
                piece("Box3D", "box", "A cuboid.")
                        .pose(false, frame)
                        .key("size", VEC3, "Full extents.")
                        .key("id", TEXT, part),
                piece("Sphere", "sphere", "A ball.")
                        .pose(false, frame)
                        .key("radius", NUMBER, "Metres.")
                        .key("id", TEXT, part),
                piece("Capsule3D", "capsule", "Along its own Y.")
                        .pose(false, frame)
                        .key("radius", NUMBER, "Metres.")
                        .key("height", NUMBER, "End to end, caps included.")
                        .key("id", TEXT, part),
                piece("Cylinder", "cylinder", "Along its own Y.")
                        .pose(false, frame)
                        .key("radius", NUMBER, "Metres.")
                        .key("height", NUMBER, "End to end.")
                        .key("id", TEXT, part),
                piece("ConvexHull", "convex_hull", "A hull, or a box or cylinder that a scale has distorted.")
                        .key("points", list(VEC3), "Its corners.")
                        .key("triangles", corners, triangles)
                        .key("id", TEXT, part),
                piece("TriangleMesh", "triangle_mesh", "Blocks from both sides, and has no mass.")
                        .key("points", list(VEC3), "Its corners.")
                        .key("triangles", corners, triangles),
                piece("Heightfield", "heightfield", "Centred on its position in X and Z. Blocks from both sides.")
                        .pose(false, frame)
                        .key("size", VEC2, "From the first sample to the last, along X and Z; always positive.")
                        .key("rows", INTEGER, "Samples along Z, from -Z.")
                        .key("cols", INTEGER, "Samples along X, from -X.")
                        .key(
                                "diagonal",
                                choice("anti", "main"),
                                "A cell is cut from (row + 1, col) to (row, col + 1), or for main from (row, col) to (row + 1, col + 1).")
                        .key("heights", list(NUMBER), "Metres, row by row.")
                        .key("holes", list(INTEGER), "The cells with no ground, each as row * (cols - 1) + col.")
                        .key(
                                "surface_map",
                                list(INTEGER),
                                "Empty, or for each sample 0 for the collider's material or a one-based surface layer. The nearest sample decides."));
    }

    private Shape piece(String name, String shape, String help) {
        return definitions.shape(name, help).tag("shape", shape);
    }
}
