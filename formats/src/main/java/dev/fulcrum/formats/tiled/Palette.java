package dev.fulcrum.formats.tiled;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Tile;
import dev.fulcrum.scene.component.TileShape;
import dev.fulcrum.scene.component.TileSheet;
import dev.fulcrum.scene.component.Tileset;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Polygons;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Describes the tilesets that a layer uses as one {@link Tileset}, measured in the cells of the map's lattice. */
final class Palette {
    private final TiledMap map;
    private final Traits layer;
    private final String entity;
    private final Set<Integer> used;
    private final Vec2 perPixel;
    private final List<Component> sheets = new ArrayList<>();
    private final NavigableMap<Integer, Component> tiles = new TreeMap<>();
    private boolean outgrown;

    private Palette(TiledMap map, Traits layer, String entity, Set<Integer> used) {
        this.map = map;
        this.layer = layer;
        this.entity = entity;
        this.used = used;
        perPixel = new Vec2(
                1 / map.projection.pitch().x(), 1 / map.projection.pitch().y());
    }

    /** Whole tilesets are described, so that their other tiles can be painted later. */
    static Component describe(TiledMap map, Set<Integer> used, Traits layer, String entity) throws ResourceException {
        Palette palette = new Palette(map, layer, entity, used);
        Set<Integer> done = new HashSet<>();
        for (int number : used) {
            TiledMap.Found found = map.find(number);
            if (found == null) {
                map.report.leftOut(
                        entity, "Some tiles are in no tileset, so they have no picture and no shapes of their own.");
                palette.tiles.put(
                        number,
                        Tile.TYPE
                                .create()
                                .with(Tile.ID, number)
                                .with(Tile.SHAPES, layer.asksForShape() ? null : List.of()));
            } else if (done.add(found.first())) {
                palette.add(found.tileset(), found.first());
            }
        }
        Component tileset = Terse.with(Tileset.TYPE.create(), Tileset.SHEETS, List.copyOf(palette.sheets));
        return Terse.with(tileset, Tileset.TILES, List.copyOf(palette.tiles.values()));
    }

    private void add(TiledTileset tileset, int first) {
        // Off a square grid a solid tile is the cell's footprint, which a sheet cannot say for all of its tiles.
        boolean square = map.projection.isOrthogonal();
        Set<Integer> numbers = new TreeSet<>(tileset.described());
        used.stream().map(number -> number - first).filter(tileset::holds).forEach(numbers::add);
        numbers.removeIf(tile -> tile < 0 || tile >= map.room(first));
        Map<Integer, Traits> traits = new HashMap<>();
        numbers.forEach(tile -> traits.put(tile, tileset.traits(tile, layer, entity, new Report())));
        boolean mostlySolid = square
                && (numbers.size() < tileset.sheetCount()
                        ? layer.asksForShape()
                        : 2
                                        * traits.values().stream()
                                                .filter(Traits::asksForShape)
                                                .count()
                                > numbers.size());
        if (tileset.isSheet()) {
            Component sheet = Terse.with(tileset.sheet(first), TileSheet.SIZE, drawnSize(tileset, 0));
            // The first sheet that holds a number draws it, so one that has outgrown its numbers comes after the next.
            sheets.add(
                    outgrown ? 0 : sheets.size(),
                    Terse.with(Terse.with(sheet, TileSheet.OFFSET, offset(tileset, 0)), TileSheet.SOLID, mostlySolid));
            outgrown |= tileset.sheetCount() > map.room(first);
        }
        for (int tile : numbers) {
            Component bare = Tile.TYPE.create().with(Tile.ID, first + tile);
            Component described = withShapes(
                    withLooks(bare, tileset, first, tile),
                    tileset,
                    tile,
                    Objects.requireNonNull(traits.get(tile)),
                    mostlySolid || tile >= tileset.sheetCount());
            if (!described.equals(bare)) {
                tiles.putIfAbsent(first + tile, described);
            }
        }
    }

    private Component withLooks(Component bare, TiledTileset tileset, int first, int tile) {
        Doc doc = tileset.tile(tile);
        Map<String, Data> data = map.gameData(Traits.rest(tileset.properties(tile, "")));
        Component described = Terse.with(bare, Tile.NAME, ProjectClasses.classOf(doc))
                .with(Tile.PROPERTIES, data.isEmpty() ? null : data);
        described = Terse.with(
                described,
                Tile.FRAMES,
                doc.objects("animation").stream()
                        .map(frame -> List.of(
                                first + Math.max(0, frame.number("tileid", 0)),
                                Math.max(1, frame.number("duration", 1)) / 1000))
                        .toList());
        if (tileset.isSheet()) {
            return described;
        }
        return described
                .with(Tile.IMAGE, tileset.image(tile))
                .with(Tile.SOURCE_RECT, tileset.source(tile))
                .with(Tile.SIZE, drawnSize(tileset, tile))
                .with(Tile.OFFSET, offset(tileset, tile));
    }

    private Component withShapes(
            Component described, TiledTileset tileset, int tile, Traits traits, boolean solidUnlessSaid) {
        Report report = used.contains(described.get(Tile.ID)) ? map.report : new Report();
        if (!traits.forbidsShape() && !tileset.shapes(tile).isEmpty()) {
            Vec2 stretch = stretch(tileset, tile);
            double roundScale = stretch.x() == stretch.y() && !tileset.slantsShapes() ? stretch.x() * perPixel.x() : 0;
            List<Component> shapes = new ArrayList<>();
            for (Doc shape : tileset.shapes(tile)) {
                if (tileset.traitsOfShape(tile, shape, traits, entity, new Report())
                        .forbidsShape()) {
                    continue;
                }
                UnaryOperator<Vec2> placing = tileset.placing(tile, shape);
                ObjectShapes.pieces(
                                shape,
                                point -> placing.apply(point).times(stretch).times(perPixel),
                                roundScale,
                                entity,
                                report)
                        .forEach(piece -> shapes.add(shape(piece)));
            }
            return described.with(Tile.SHAPES, List.copyOf(shapes));
        }
        if (!traits.asksForShape()) {
            return described.with(Tile.SHAPES, solidUnlessSaid ? List.of() : null);
        }
        if (map.projection.isOrthogonal() && solidUnlessSaid) {
            return described;
        }
        List<Vec2> outline = map.projection.isOrthogonal()
                ? Polygons.rectangle(Vec2.ZERO, drawnSize(tileset, tile))
                : map.projection.footprint().stream()
                        .map(point -> point.times(perPixel).minus(offset(tileset, tile)))
                        .toList();
        return described.with(Tile.SHAPES, List.of(shape(new Piece2D.Solid(outline))));
    }

    private static Component shape(Piece2D piece) {
        Component shape = TileShape.TYPE.create();
        if (piece instanceof Piece2D.Round round) {
            return shape.with(TileShape.SHAPE, TileShape.Shape.ROUND)
                    .with(TileShape.RADIUS, round.radius())
                    .with(
                            TileShape.POINTS,
                            Stream.of(round.from(), round.to())
                                    .map(Tidy::round)
                                    .distinct()
                                    .toList());
        }
        if (piece instanceof Piece2D.Chain chain) {
            return shape.with(TileShape.SHAPE, TileShape.Shape.CHAIN)
                    .with(
                            TileShape.POINTS,
                            Stream.concat(
                                            chain.points().stream(),
                                            chain.points().stream().limit(chain.loop() ? 1 : 0))
                                    .toList());
        }
        return shape.with(TileShape.POINTS, ((Piece2D.Solid) piece).points());
    }

    /** How much a tile is stretched where its tileset asks for the grid's size. */
    private Vec2 stretch(TiledTileset tileset, int tile) {
        if (!tileset.doc().word("tilerendersize", "").equals("grid")) {
            return Vec2.ONE;
        }
        double x = map.projection.tile().x() / tileset.size(tile).x();
        double y = map.projection.tile().y() / tileset.size(tile).y();
        return tileset.doc().word("fillmode", "").equals("preserve-aspect-fit")
                ? Vec2.ONE.times(Math.min(x, y))
                : new Vec2(x, y);
    }

    private Vec2 drawnSize(TiledTileset tileset, int tile) {
        return Tidy.round(tileset.size(tile).times(stretch(tileset, tile)).times(perPixel));
    }

    private Vec2 offset(TiledTileset tileset, int tile) {
        Vec2 stretch = stretch(tileset, tile);
        Vec2 centring = tileset.doc().word("tilerendersize", "").equals("grid")
                ? map.projection.tile().minus(tileset.size(tile).times(stretch)).times(0.5)
                : Vec2.ZERO;
        return Tidy.round(tileset.offset()
                .times(new Vec2(1, -1))
                .times(stretch)
                .plus(centring)
                .times(perPixel));
    }
}
