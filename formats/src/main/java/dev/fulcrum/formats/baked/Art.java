package dev.fulcrum.formats.baked;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.art.ArtNode;
import dev.fulcrum.resources.art.ModelArt;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.Tile;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.scene.geometry.TileGrid;
import dev.fulcrum.scene.geometry.TileLookup;
import dev.fulcrum.scene.physics.PhysicsModel;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Bakes references to models, and sprites and tile art with every rectangle and corner worked out. */
final class Art {
    private final PhysicsModel model;
    private final Assets assets;

    Art(PhysicsModel model, Assets assets) {
        this.model = model;
        this.assets = assets;
    }

    Stream<Row> sprite(Entity entity) {
        Component sprite = entity.findEnabled(Sprite2D.TYPE);
        Rect first = sprite == null ? null : Sprites.source(sprite, 0, assets);
        if (sprite == null || first == null || sprite.get(Sprite2D.IMAGE).isEmpty()) {
            return Stream.empty();
        }
        List<List<Double>> frames = sprite.get(Sprite2D.FRAMES);
        return Stream.of(placed(entity, sprite)
                .fields(
                        sprite,
                        Sprite2D.IMAGE,
                        Sprite2D.PIXELS_PER_UNIT,
                        Sprite2D.ANCHOR,
                        Sprite2D.FRAME_RATE,
                        Sprite2D.FLIP_X,
                        Sprite2D.FLIP_Y,
                        Sprite2D.TILED)
                .put("size", sprite.find(Sprite2D.SIZE))
                .put("clip", Sprites.clip(entity, sprite))
                .put("frames", frames.isEmpty() ? List.of(numbers(first)) : frames));
    }

    Stream<Row> model(Entity entity) {
        Component art = entity.findEnabled(Model3D.TYPE);
        if (art == null || art.get(Model3D.SOURCE).isEmpty()) {
            return Stream.empty();
        }
        String node = art.get(Model3D.NODE);
        return Stream.of(new Row()
                .worn(model, entity, false)
                .fields(art, Model3D.SOURCE, Model3D.CHILD_NODES)
                .put("node", node.isEmpty() ? null : node(art, node))
                .put(
                        "bones",
                        art.get(Model3D.BONES).entrySet().stream()
                                .filter(bone -> model.scene().contains(bone.getValue()))
                                .map(bone -> new Row()
                                        .put("node", node(art, bone.getKey()))
                                        .put("entity", bone.getValue())
                                        .pose(Model3D.offset(art, bone.getKey()), false))
                                .toList()));
    }

    /** Loaders rename nodes, and namesakes are common, so a node goes by its index too. */
    private Row node(Component art, String name) {
        int index = ArtNode.NONE;
        try {
            if (assets instanceof FileAssets files) {
                ModelArt read = files.art(art.get(Model3D.SOURCE));
                index = read.nodes().get(read.indexOf(name)).indexInFile();
            }
        } catch (BadValueException ignored) {
            // The reference is carried all the same, and validation warns of it.
        }
        return new Row().put("name", name).put("index", index == ArtNode.NONE ? null : index);
    }

    Stream<Row> tilemap(Entity entity) {
        Component tilemap = entity.findEnabled(Tilemap2D.TYPE);
        if (tilemap == null) {
            return Stream.empty();
        }
        TileGrid grid = new TileGrid(tilemap);
        Map<Integer, Integer> indexByValue = new LinkedHashMap<>();
        List<Integer> cells = new ArrayList<>();
        for (int y = grid.height() - 1; y >= 0; y--) {
            for (int x = 0; x < grid.width(); x++) {
                int value = grid.at(x, y);
                cells.add(
                        Tilemap2D.tileOf(value) == 0
                                ? 0
                                : indexByValue.computeIfAbsent(value, key -> indexByValue.size() + 1));
            }
        }
        TileLookup lookup = new TileLookup(tilemap);
        return Stream.of(placed(entity, tilemap)
                .fields(tilemap, Tilemap2D.CELL_SIZE)
                .put("rows", grid.height())
                .put("cols", grid.width())
                .exact("cells", cells)
                .put(
                        "tiles",
                        indexByValue.keySet().stream()
                                .map(value -> new Row()
                                        .put("tile", Tilemap2D.tileOf(value))
                                        .exact(
                                                "properties",
                                                GameData.bare(lookup.tile(value).get(Tile.PROPERTIES)))
                                        .put("frames", frames(lookup, value)))
                                .toList()));
    }

    private List<Row> frames(TileLookup lookup, int value) {
        List<Double> durations = lookup.durations(value);
        List<Row> frames = new ArrayList<>();
        double start = 0;
        for (double seconds : durations.isEmpty() ? List.of(0.0) : durations) {
            TileLookup.Picture picture = lookup.picture(value, start + seconds / 2);
            start += seconds;
            if (picture != null) {
                Rect source = picture.source() != null
                        ? picture.source()
                        : new Rect(Vec2.ZERO, assets.imageSize(picture.image()));
                frames.add(new Row()
                        .put("image", picture.image())
                        .put("source", numbers(source))
                        .put("corners", picture.corners())
                        .put(
                                "transparent_color",
                                picture.transparentColor().isEmpty() ? null : picture.transparentColor())
                        .put("seconds", seconds));
            }
        }
        return frames;
    }

    private Row placed(Entity entity, Component art) {
        return new Row()
                .worn(model, entity, true)
                .put("order", Sprites.rank(model.scene(), model.scene().indexOf(entity.id()), art))
                .fields(art, Sprite2D.DRAW_ORDER)
                .put("opacity", Sprite2D.opacity(art))
                .put("tint", art.get(Sprite2D.TINT).opaque().toString());
    }

    private static List<Double> numbers(Rect pixels) {
        return List.of(
                pixels.low().x(),
                pixels.low().y(),
                pixels.size().x(),
                pixels.size().y());
    }
}
