package dev.fulcrum.formats.baked;

import static dev.fulcrum.formats.baked.SchemaTypes.INTEGER;
import static dev.fulcrum.formats.baked.SchemaTypes.NUMBER;
import static dev.fulcrum.formats.baked.SchemaTypes.TEXT;
import static dev.fulcrum.formats.baked.SchemaTypes.VEC2;
import static dev.fulcrum.formats.baked.SchemaTypes.VEC3;
import static dev.fulcrum.formats.baked.SchemaTypes.list;
import static dev.fulcrum.formats.baked.SchemaTypes.orNull;
import static dev.fulcrum.formats.baked.SchemaTypes.ref;
import static dev.fulcrum.formats.baked.SchemaTypes.tuple;

import dev.fulcrum.formats.baked.Definitions.Shape;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.TileSheet;
import dev.fulcrum.scene.component.Tilemap2D;
import java.util.Map;

/** The schema of what {@link Art} writes. */
final class ArtSchema {
    private final Definitions definitions;

    ArtSchema(Definitions definitions) {
        this.definitions = definitions;
    }

    Map<String, Object> sprite() {
        return withImage(art("Sprite", "A picture."))
                .fields(
                        Sprite2D.PIXELS_PER_UNIT,
                        Sprite2D.ANCHOR,
                        Sprite2D.FRAME_RATE,
                        Sprite2D.FLIP_X,
                        Sprite2D.FLIP_Y,
                        Sprite2D.TILED)
                .key("size", orNull(VEC2), "The area that it fills, in metres; null for each frame's own size.")
                .key(
                        "clip",
                        list(VEC2),
                        "The outline that it shows inside, in metres before its scale; empty if all of it shows.")
                .key("frames", list(ref("PixelRect")), "At least one, shown in turn.")
                .reference();
    }

    Map<String, Object> tilemap() {
        Shape frame = withImage(definitions.shape("TileFrame", "One picture of a tile."))
                .key("source", ref("PixelRect"), "The pixels shown.")
                .key(
                        "corners",
                        tuple(VEC2, 4),
                        "Where its bottom-left, bottom-right, top-right and top-left go, flips applied, in metres from the cell's bottom-left.")
                .key("transparent_color", orNull(TEXT), TileSheet.TRANSPARENT_COLOR.help())
                .key("seconds", NUMBER, "How long it is shown; 0 if the tile is still.");
        Shape tile = definitions
                .shape("Tile", "A tile in one flip.")
                .key("tile", INTEGER, "Its number in the tileset.")
                .key("properties", SchemaTypes.ordered("type", "object"), "The game's own data, by name.")
                .key("frames", list(frame.reference()), "Empty if it has no picture.");
        return art("Tilemap", "A grid whose bottom-left corner is its position.")
                .fields(Tilemap2D.CELL_SIZE)
                .key("rows", INTEGER, "Its height in cells.")
                .key("cols", INTEGER, "Its width in cells.")
                .key(
                        "cells",
                        list(INTEGER),
                        "Row by row from the top: 0 for none, or a one-based index into the tiles.")
                .key("tiles", list(tile.reference()), "Those in use.")
                .reference();
    }

    Map<String, Object> model() {
        Map<String, Object> node = definitions
                .shape("ModelNode", "A glTF's node, or an OBJ's object.")
                .key("name", TEXT, "As the scene has it.")
                .key(
                        "index",
                        orNull(INTEGER),
                        "Among a glTF's nodes; null for an OBJ, or if the file could not be read.")
                .reference();
        Shape bone = definitions
                .shape("ModelBone", "A node that moves with an entity, from where both are placed.")
                .key("node", node, "The bone.")
                .key("entity", TEXT, "The entity's id.")
                .pose(
                        false,
                        "the model's frame: a move, mostly none, from the bone's place in the file to where it starts");
        return definitions
                .shape("Model", "Art from an OBJ or glTF file.")
                .on(false)
                .key("scale", VEC3, "Applies before the rotation; negative mirrors.")
                .key("source", TEXT, "A key of the file's files, a data: URI, or else a path relative to the file.")
                .key(
                        "node",
                        orNull(node),
                        "Its position and rotation in the file are taken off, and its size is kept. Null for the whole file.")
                .fields(Model3D.CHILD_NODES)
                .key("bones", list(bone.reference()), "The other nodes ride on their parents.")
                .reference();
    }

    private Shape art(String name, String help) {
        return definitions
                .shape(name, help)
                .on(true)
                .key("scale", VEC2, "Applies before the angle; negative mirrors.")
                .key("order", INTEGER, "From its draw order, then its entity's index. Higher is drawn over lower.")
                .fields(Sprite2D.DRAW_ORDER)
                .key("opacity", NUMBER, "With its tint's alpha; 0 is invisible.")
                .key("tint", TEXT, "As #rrggbb. It multiplies the picture's colours.");
    }

    private static Shape withImage(Shape shape) {
        return shape.key("image", TEXT, "A key of the file's files, or else a path relative to the file.");
    }
}
