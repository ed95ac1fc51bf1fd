package dev.fulcrum.formats.tiled;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.tiled.ProjectClasses.Use;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.TileSheet;
import dev.fulcrum.scene.component.Tilemap2D;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One of Tiled's tilesets: a sheet, or a collection of images. Tiles go by their numbers within it, from 0. */
final class TiledTileset {
    private final Doc doc;
    private final Path folder;
    private final TiledFiles files;
    private final NavigableMap<Integer, Doc> tiles = new TreeMap<>();
    private final Map<Integer, List<Doc>> shapes = new HashMap<>();
    private final Vec2 tileSize;
    private final String sheetImage;
    private final int columns;
    private final int rows;

    TiledTileset(Doc doc, Path folder, TiledFiles files) throws ResourceException {
        this.doc = doc;
        this.folder = folder;
        this.files = files;
        tileSize = new Vec2(Math.max(1, doc.number("tilewidth", 1)), Math.max(1, doc.number("tileheight", 1)));
        sheetImage = files.image(doc, folder);
        // Tiled cuts the image as it is now. The stated counts serve only where that cannot be read.
        Vec2 found = isSheet() ? files.imageSize(doc, folder) : Vec2.ZERO;
        Vec2 image = found.x() > 0 ? found : statedSize(doc);
        int statedColumns = doc.integer("columns", 0);
        int statedCount = doc.integer("tilecount", 0);
        columns = found.x() == 0 && statedColumns > 0 ? statedColumns : fitting(image.x(), tileSize.x());
        rows = found.x() == 0 && statedCount > 0 ? (statedCount - 1) / columns + 1 : fitting(image.y(), tileSize.y());
        if (statedColumns > 0 && statedColumns != columns) {
            files.report()
                    .assumed(
                            "",
                            "The tileset \"" + doc.text("name") + "\" has the " + columns
                                    + " columns of its image, not the " + statedColumns + " that it states.");
        }
        if (doc.raw("tiles") instanceof List) {
            doc.objects("tiles").forEach(tile -> tiles.put(tile.integer("id", 0), tile));
        } else {
            readKeyedTiles();
        }
        for (Map.Entry<Integer, Doc> tile : tiles.entrySet()) {
            for (Doc given : tile.getValue().object("objectgroup").objects("objects")) {
                Doc shape = files.instance(given, folder);
                if (!ObjectShapes.isMarker(shape)) {
                    shapes.computeIfAbsent(tile.getKey(), key -> new ArrayList<>())
                            .add(shape);
                }
            }
        }
    }

    private static Vec2 statedSize(Doc owner) {
        return new Vec2(owner.number("imagewidth", 0), owner.number("imageheight", 0));
    }

    /** Before Tiled 1.2, JSON kept tiles and their properties in two objects, by number. */
    private void readKeyedTiles() {
        Doc described = doc.object("tiles");
        Doc properties = doc.object("tileproperties");
        Stream.concat(described.keys().stream(), properties.keys().stream()).forEach(key -> {
            Map<Object, Object> fields =
                    new LinkedHashMap<>(described.object(key).fields());
            fields.put("properties", properties.object(key).fields());
            fields.put(
                    "propertytypes", doc.object("tilepropertytypes").object(key).fields());
            tiles.put(
                    doc.decode("tiles", Kind.INTEGER, key),
                    new Doc(fields, described.object(key).place()));
        });
    }

    private int fitting(double image, double tile) {
        return Math.max(1, (int) ((image - margin() + spacing()) / (tile + spacing())));
    }

    private double margin() {
        return Math.max(0, doc.number("margin", 0));
    }

    private double spacing() {
        return Math.max(0, doc.number("spacing", 0));
    }

    Doc doc() {
        return doc;
    }

    /** A layer's traits, overridden by the tileset's and the tile's. A layer that does not collide has the last word. */
    Traits traits(int tile, Traits layer, String entity, Report report) {
        return traits(tile, "", layer, entity, report);
    }

    /** The same for a tile object, whose own class, if it has one, takes the place of its tile's. */
    Traits traits(int tile, String objectClass, Traits layer, String entity, Report report) {
        ProjectClasses classes = files.classes;
        Traits own = classes.apply(layer, doc, Use.TILESET, entity, report);
        own = objectClass.isEmpty()
                ? classes.apply(own, tile(tile), Use.TILE, entity, report)
                : own.with(classes.defaults(objectClass, Use.OBJECT), entity, report)
                        .with(classes.properties(tile(tile)), entity, report);
        boolean classCollides = Boolean.TRUE.equals(Traits.NONE
                .with(classes.defaults(objectClass, Use.OBJECT), entity, report)
                .collides());
        return layer.forbidsShape() && !classCollides ? own.colliding(false) : own;
    }

    /** The properties of its tileset, its shapes, its class and its own, the later over the earlier. An object's class replaces its tile's. */
    Map<Object, Object> properties(int tile, String objectClass) {
        ProjectClasses classes = files.classes;
        Map<Object, Object> all = classes.all(doc, Use.TILESET, folder);
        all.putAll(classes.all(tile(tile).object("objectgroup"), Use.LAYER, folder));
        shapes(tile).forEach(shape -> all.putAll(classes.all(shape, Use.OBJECT, folder)));
        all.putAll(
                objectClass.isEmpty()
                        ? classes.defaults(ProjectClasses.classOf(tile(tile)), Use.TILE)
                        : classes.defaults(objectClass, Use.OBJECT));
        all.putAll(classes.properties(tile(tile), folder));
        return all;
    }

    /** A tile's traits, overridden by those of the layer of its shapes and of one of them. */
    Traits traitsOfShape(int tile, Doc shape, Traits ofTile, String entity, Report report) {
        Traits ofGroup = files.classes.apply(ofTile, tile(tile).object("objectgroup"), Use.LAYER, entity, report);
        return files.classes.apply(ofGroup, shape, Use.OBJECT, entity, report);
    }

    boolean isSheet() {
        return !doc.text("image").isEmpty();
    }

    int sheetCount() {
        return isSheet() ? (int) Math.min((long) columns * rows, Tilemap2D.MOST_TILE) : 0;
    }

    boolean holds(int tile) {
        return tile >= 0 && (tile < sheetCount() || tiles.containsKey(tile));
    }

    /** The tiles that have more to them than a place on the sheet. */
    Set<Integer> described() {
        return tiles.keySet();
    }

    Doc tile(int tile) {
        return tiles.getOrDefault(tile, Doc.EMPTY);
    }

    /** Shifts every tile, in pixels with y down. */
    Vec2 offset() {
        return ObjectShapes.position(doc.object("tileoffset"));
    }

    String image(int tile) {
        return isSheet() ? sheetImage : files.image(tile(tile), folder);
    }

    /** x, y, width and height in the tile's image. */
    List<Double> source(int tile) {
        if (isSheet()) {
            int row = tile / columns;
            return List.of(
                    margin() + (tile % columns) * (tileSize.x() + spacing()),
                    margin() + row * (tileSize.y() + spacing()),
                    tileSize.x(),
                    tileSize.y());
        }
        Doc own = tile(tile);
        Vec2 known = Stream.of(ObjectShapes.size(own), files.imageSize(own, folder), statedSize(own))
                .filter(size -> size.x() > 0 && size.y() > 0)
                .findFirst()
                .orElse(tileSize);
        return List.of(own.number("x", 0), own.number("y", 0), known.x(), known.y());
    }

    Vec2 size(int tile) {
        List<Double> source = source(tile);
        return new Vec2(source.get(2), source.get(3));
    }

    /** The sheet, with no size or offset yet. */
    Component sheet(int firstTile) {
        Component sheet = TileSheet.TYPE
                .create()
                .with(TileSheet.NAME, doc.text("name"))
                .with(TileSheet.FIRST_TILE, firstTile)
                .with(TileSheet.IMAGE, sheetImage)
                .with(TileSheet.TILE_PIXELS, tileSize)
                .with(TileSheet.COLUMNS, columns)
                .with(TileSheet.ROWS, rows);
        String colour = doc.text("transparentcolor").replace("#", "");
        return Terse.with(Terse.with(sheet, TileSheet.MARGIN, margin()), TileSheet.SPACING, spacing())
                .with(TileSheet.TRANSPARENT_COLOR, colour.matches("\\p{XDigit}{6}") ? "#" + colour : null);
    }

    /** The objects drawn in Tiled's collision editor. */
    List<Doc> shapes(int tile) {
        return shapes.getOrDefault(tile, List.of());
    }

    boolean slantsShapes() {
        return doc.object("grid").word("orientation", "").equals("isometric");
    }

    /** From a shape's own pixels to pixels from the bottom-left of its tile's picture, with y up. */
    UnaryOperator<Vec2> placing(int tile, Doc shape) {
        Vec2 position = ObjectShapes.position(shape);
        double rotation = shape.number("rotation", 0);
        Vec2 grid = slantsShapes()
                ? new Vec2(
                        doc.object("grid").number("width", 1),
                        Math.max(1, doc.object("grid").number("height", 1)))
                : size(tile);
        UnaryOperator<Vec2> project = slantsShapes() ? point -> Projection.slant(point, grid) : point -> point;
        Vec2 origin = project.apply(position).plus(new Vec2(slantsShapes() ? grid.x() / 2 : 0, -grid.y()));
        return point -> origin.plus(project.apply(point).rotated(rotation)).times(new Vec2(1, -1));
    }
}
