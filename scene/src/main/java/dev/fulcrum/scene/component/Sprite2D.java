package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Colour;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec2;
import java.util.List;

/** An image, drawn under the outlines. */
public final class Sprite2D {

    public static final Field<String> IMAGE =
            Field.text("image", Kind.IMAGE_FILE).help("The picture.");
    public static final Field<Double> PIXELS_PER_UNIT =
            Field.number("pixels_per_unit", 100).unit("px/m").positive().help("How many pixels make a metre.");
    public static final Field<List<Double>> SOURCE_RECT = Field.of(
                    "source_rect", Kind.tupleOf(Kind.NUMBER, 4), List.of(0.0, 0.0, 100.0, 100.0))
            .unit("px")
            .nonNegative()
            .optional()
            .help("x, y, width and height from the top-left; unset means the whole image.");
    public static final Field<Vec2> ANCHOR = Field.vec2("anchor", 0.5, 0.5)
            .help("The point of the picture that sits on the origin: [0, 0] is bottom-left, [1, 1] top-right.");
    public static final Field<List<List<Double>>> FRAMES = Field.list("frames", Kind.tupleOf(Kind.NUMBER, 4))
            .unit("px")
            .nonNegative()
            .help("Source rectangles, shown in turn.");
    public static final Field<Double> FRAME_RATE =
            Field.number("frame_rate", 0).unit("Hz").nonNegative().help("Frames a second; 0 holds the first.");
    public static final Field<Double> OPACITY =
            Field.number("opacity", 1).range(0, 1).slider(0, 1).help("0 is invisible.");
    public static final Field<Colour> TINT = Field.of("tint", Kind.COLOUR, Colour.WHITE)
            .since(2)
            .help("Multiplies the picture's colours; its alpha multiplies the opacity.");
    /** The range is Godot's. */
    public static final Field<Integer> DRAW_ORDER = Field.integer("draw_order", 0)
            .range(-4096, 4096)
            .since(2)
            .help("Higher is drawn in front. Of two that are level, the later in the scene is.");

    public static final Field<Boolean> FLIP_X = Field.flag("flip_x", false)
            .since(2)
            .help("Mirrors the picture left and right, in its place. Colliders stay.");
    public static final Field<Boolean> FLIP_Y =
            Field.flag("flip_y", false).since(2).help("Turns the picture upside down, in its place.");
    public static final Field<Vec2> SIZE = Field.vec2("size", 1, 1)
            .length()
            .optional()
            .since(2)
            .help("The area that it fills; unset means the picture's own size.");
    public static final Field<Boolean> TILED = Field.flag("tiled", false)
            .since(2)
            .help("Fills the size by repeating the picture from the top-left, and not by stretching it.");

    public static final Field<Boolean> CLIPPED = Field.flag("clipped", false)
            .since(2)
            .help(
                    "Shows only what lies inside the entity's first box, polygon or filled curve, as a hill's ground does.");

    public static final ComponentType TYPE = ComponentType.single(
            "Sprite2D",
            ComponentType.Role.ART,
            Dimension.TWO_D,
            "An image, drawn under the outlines.",
            IMAGE,
            PIXELS_PER_UNIT,
            SOURCE_RECT,
            ANCHOR,
            FRAMES,
            FRAME_RATE,
            OPACITY,
            TINT,
            DRAW_ORDER,
            FLIP_X,
            FLIP_Y,
            SIZE,
            TILED,
            CLIPPED);

    private Sprite2D() {}

    /** Of a sprite or a tilemap, with its tint's alpha. */
    public static double opacity(Component art) {
        return art.get(OPACITY) * art.get(TINT).alpha();
    }
}
