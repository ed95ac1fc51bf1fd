package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Vec2;
import java.util.List;

/** A grid of tiles whose bottom-left corner is the entity's origin. A cell holds a tile's number plus its flips. */
public final class Tilemap2D {
    public static final int MOST_TILE = 0x0FFF_FFFF;
    /** Mirrors left and right. The three flips are Tiled's, and are applied diagonal first. */
    public static final int FLIP_X = 0x8000_0000;

    public static final int FLIP_Y = 0x4000_0000;
    /** Swaps the top-right and bottom-left corners. */
    public static final int FLIP_DIAGONAL = 0x2000_0000;

    public static final Field<Vec2> CELL_SIZE =
            Field.vec2("cell_size", 1, 1).length().help("The size of a tile.");
    public static final Field<List<Numbers>> TILES = Field.list("tiles", Kind.NUMBERS)
            .range(0, 0xFFFF_FFFFL)
            .help(
                    "Rows from the top; 0 is empty. Add 2147483648 to mirror a tile, 1073741824 to turn it over and 536870912 to swap its axes.");
    public static final Field<Component> TILESET = Field.of(
                    "tileset", Kind.recordOf(Tileset.TYPE), Tileset.TYPE.create())
            .optional()
            .help("Pictures and shapes; without one, each tile is a solid square.");
    public static final Field<Double> OPACITY = Sprite2D.OPACITY;
    public static final ComponentType TYPE = ComponentType.single(
            "Tilemap2D",
            ComponentType.Role.ART,
            Dimension.TWO_D,
            "A grid of tiles whose bottom-left corner is the entity's origin.",
            CELL_SIZE,
            TILES,
            TILESET,
            OPACITY,
            Sprite2D.TINT,
            Sprite2D.DRAW_ORDER);

    private Tilemap2D() {}
    /** The tile's number without its flips. */
    public static int tileOf(int cell) {
        return cell & MOST_TILE;
    }
}
