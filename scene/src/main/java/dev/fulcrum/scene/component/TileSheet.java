package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec2;

/** An image cut into tiles, numbered row by row from its top-left. */
public final class TileSheet {
    public static final Field<String> NAME = Field.text("name", Kind.TEXT).help("Shown in the palette.");
    public static final Field<Integer> FIRST_TILE =
            Field.integer("first_tile", 1).range(1, Tilemap2D.MOST_TILE).help("The number of its top-left tile.");
    public static final Field<String> IMAGE =
            Field.text("image", Kind.IMAGE_FILE).help("The picture.");
    public static final Field<Vec2> TILE_PIXELS = Field.vec2("tile_pixels", 16, 16)
            .unit("px")
            .positive()
            .help("The width and height of one tile in the image.");
    public static final Field<Integer> COLUMNS =
            Field.integer("columns", 1).range(1, 65536).help("Tiles in a row of the image.");
    public static final Field<Integer> ROWS =
            Field.integer("rows", 1).range(1, 4096).help("Rows of tiles in the image.");
    public static final Field<Double> MARGIN =
            Field.number("margin", 0).unit("px").nonNegative().help("Around the image's edge.");
    public static final Field<Double> SPACING =
            Field.number("spacing", 0).unit("px").nonNegative().help("Between tiles.");
    public static final Field<String> TRANSPARENT_COLOR =
            Field.text("transparent_color", Kind.TEXT).optional().help("A colour, as #rrggbb, that is not drawn.");
    public static final Field<Vec2> SIZE = Field.vec2("size", 1, 1)
            .unit("cells")
            .positive()
            .help("How large a tile is drawn, from the cell's bottom-left corner.");
    public static final Field<Vec2> OFFSET =
            Field.vec2("offset", 0, 0).unit("cells").help("Shifts a tile's picture and shapes.");
    public static final Field<Boolean> SOLID =
            Field.flag("solid", true).help("Whether a tile with no shapes of its own is a solid rectangle.");
    public static final ComponentType TYPE = ComponentType.record(
            "TileSheet",
            "An image cut into tiles, numbered row by row from its top-left.",
            NAME,
            FIRST_TILE,
            IMAGE,
            TILE_PIXELS,
            COLUMNS,
            ROWS,
            MARGIN,
            SPACING,
            TRANSPARENT_COLOR,
            SIZE,
            OFFSET,
            SOLID);

    private TileSheet() {}

    public static int count(Component sheet) {
        return sheet.get(COLUMNS) * sheet.get(ROWS);
    }

    public static boolean holds(Component sheet, int tile) {
        return tile >= sheet.get(FIRST_TILE) && tile - sheet.get(FIRST_TILE) < count(sheet);
    }
}
