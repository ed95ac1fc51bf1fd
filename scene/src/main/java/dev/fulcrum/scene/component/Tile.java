package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec2;
import java.util.List;
import java.util.Map;

/** What sets one tile apart from the rest of its sheet, or describes a tile that is in none. */
public final class Tile {
    public static final Field<Integer> ID =
            Field.integer("id", 1).range(1, Tilemap2D.MOST_TILE).help("The tile's number.");
    public static final Field<String> NAME = Field.text("name", Kind.TEXT).help("Shown in the palette.");
    public static final Field<String> IMAGE =
            Field.text("image", Kind.IMAGE_FILE).optional().help("A picture of its own; unset means its sheet's.");
    public static final Field<List<Double>> SOURCE_RECT = Sprite2D.SOURCE_RECT;
    public static final Field<Vec2> SIZE = Field.vec2("size", 1, 1)
            .unit("cells")
            .positive()
            .optional()
            .help("How large it is drawn; unset means as its sheet says.");
    public static final Field<Vec2> OFFSET = Field.vec2("offset", 0, 0)
            .unit("cells")
            .optional()
            .help("Shifts its picture and shapes; unset means as its sheet says.");
    public static final Field<List<Component>> SHAPES = Field.list("shapes", Kind.recordOf(TileShape.TYPE))
            .optional()
            .help(
                    "What collides. An empty list means nothing; unset means a solid rectangle, unless its sheet is not solid.");
    public static final Field<List<List<Double>>> FRAMES = Field.list("frames", Kind.tupleOf(Kind.NUMBER, 2))
            .positive()
            .help("Pairs of a tile and the seconds for which its picture is shown.");
    public static final Field<Map<String, Data>> PROPERTIES = Entity.PROPERTIES;

    public static final ComponentType TYPE = ComponentType.record(
            "Tile",
            "One tile's own picture, shapes, animation or game data.",
            ID,
            NAME,
            IMAGE,
            SOURCE_RECT,
            SIZE,
            OFFSET,
            SHAPES,
            FRAMES,
            PROPERTIES);

    private Tile() {}
}
