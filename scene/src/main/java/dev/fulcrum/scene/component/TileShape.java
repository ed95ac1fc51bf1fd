package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec2;
import java.util.List;

/** One collision shape of a tile, measured in cells from the bottom-left corner of the tile's picture. */
public final class TileShape {
    /** How the points are joined. */
    public enum Shape {
        POLYGON,
        CHAIN,
        ROUND
    }

    public static final Field<Shape> SHAPE =
            Field.choice("shape", Shape.POLYGON).help("A filled outline, an open line, or a circle or capsule.");
    public static final Field<List<Vec2>> POINTS = Field.list("points", Kind.VEC2)
            .unit("cells")
            .range(-1e4, 1e4)
            .help("The corners; for a round shape, the centre of a circle or the two of a capsule.");
    public static final Field<Double> RADIUS =
            Field.number("radius", 0.5).unit("cells").positive().help("Of a round shape, in cell widths.");
    public static final ComponentType TYPE = ComponentType.record(
            "TileShape",
            "One collision shape of a tile, in cells from the bottom-left corner of its picture.",
            SHAPE,
            POINTS,
            RADIUS);

    private TileShape() {}
}
