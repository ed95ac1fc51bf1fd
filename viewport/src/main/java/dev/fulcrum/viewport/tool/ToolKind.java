package dev.fulcrum.viewport.tool;

import dev.fulcrum.scene.Dimension;
import java.util.EnumSet;

/** The tools, in the order of the tool bar. */
public enum ToolKind {
    SELECT(
            "Select",
            "Q",
            Dimension.ANY,
            "Drag to move or resize. Shift adds, and a second click picks what is underneath."),
    MOVE("Move", "W", Dimension.ANY, "Drag an arrow or a square. Arrow keys nudge."),
    ROTATE("Rotate", "E", Dimension.ANY, "Drag a ring."),
    SCALE("Scale", "R", Dimension.ANY, "Drag a stalk, or the middle to scale evenly. Past the middle mirrors."),
    DETAIL(
            "Fine Handles",
            "V",
            Dimension.ANY,
            "Drag a shape's offset, the centre of mass, the starting velocity or an effector's direction."),
    BOX("Box", "B", Dimension.ANY, "Drag from corner to corner; Shift makes it square."),
    PLANK("Plank", "K", Dimension.ANY, "Drag from end to end, for a ramp or a beam; Shift snaps the angle."),
    BALL("Circle or Sphere", "C", Dimension.ANY, "Drag from the centre outward."),
    CAPSULE("Capsule", "U", Dimension.ANY, "Drag from end to end; in 3D, from the middle outward."),
    CYLINDER("Cylinder", "Y", Dimension.THREE_D, "Drag from the middle outward."),
    POLYGON(
            "Polygon",
            "P",
            Dimension.TWO_D,
            "Click each corner or drag freehand. Enter finishes, and Backspace takes a corner back."),
    CHAIN(
            "Chain",
            "L",
            Dimension.TWO_D,
            "Click each point or drag freehand. Enter finishes, and the first point closes a loop."),
    CURVE(
            "Curve",
            "N",
            Dimension.TWO_D,
            "Drag a hill or an outline freehand, or click each knot. Enter finishes, and the first knot closes it."),
    ROPE(
            "Rope",
            "I",
            Dimension.ANY,
            "Drag from end to end, between bodies or points of the world. Shift leaves the far end free."),
    JOINT(
            "Joint",
            "J",
            Dimension.ANY,
            "Drag from a body to another, or to empty space for the world. A click pins it there."),
    PART(
            "Add Part",
            "A",
            Dimension.THREE_D,
            "Drag outward from a point of the selected entity, to add a shape to its collider. W, E and R then move, turn and size the part."),
    TILES("Paint Tiles", "T", Dimension.TWO_D, "Drag to paint. Shift erases, and Alt picks up a tile."),
    SCULPT(
            "Sculpt Terrain",
            "G",
            Dimension.THREE_D,
            "Drag over a terrain. Shift reverses, and Ctrl with the wheel sizes the brush."),
    PAINT(
            "Paint Terrain",
            "H",
            Dimension.THREE_D,
            "Drag over a terrain to paint a surface. Shift erases, and Ctrl with the wheel sizes the brush."),
    HOLES(
            "Cut Terrain Holes",
            "O",
            Dimension.THREE_D,
            "Drag over a terrain to take its ground away. Shift fills, and Ctrl with the wheel sizes the brush.");

    private final String label;
    private final String key;
    private final Dimension dimension;
    private final String help;

    ToolKind(String label, String key, Dimension dimension, String help) {
        this.label = label;
        this.key = key;
        this.dimension = dimension;
        this.help = help;
    }

    public String label() {
        return label;
    }

    /** The letter that picks it. */
    public String key() {
        return key;
    }

    public String help() {
        return help;
    }

    public boolean fits(Dimension view) {
        return dimension == Dimension.ANY || dimension == view;
    }

    /** Whether it acts on a compound's picked part. */
    boolean editsParts() {
        return EnumSet.of(MOVE, ROTATE, SCALE, DETAIL, PART).contains(this);
    }

    /** Whether it makes new shapes. */
    public boolean draws() {
        return EnumSet.range(BOX, CURVE).contains(this);
    }
}
