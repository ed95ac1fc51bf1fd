package dev.fulcrum.scene.geometry;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Tile;
import dev.fulcrum.scene.component.TileShape;
import dev.fulcrum.scene.component.TileSheet;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.Tileset;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Answers what a tilemap's cell values look like and collide as. Places are metres from the cell's bottom-left corner. */
public final class TileLookup {
    /**
     * A tile's picture.
     *
     * @param source pixels from the image's top-left; null for all of it
     * @param corners where the picture's bottom-left, bottom-right, top-right and top-left corners go, flips applied
     * @param transparentColor as {@code #rrggbb}, or empty
     */
    public record Picture(String image, @Nullable Rect source, List<Vec2> corners, String transparentColor) {}

    private static final Component NO_SHEET = TileSheet.TYPE.create();
    private static final Component NO_TILE = Tile.TYPE.create();

    private final Vec2 cellSize;
    private final List<Component> sheets;
    private final NavigableMap<Integer, Component> tiles = new TreeMap<>();

    public TileLookup(Component tilemap) {
        cellSize = tilemap.get(Tilemap2D.CELL_SIZE);
        sheets = tilemap.get(Tilemap2D.TILESET).get(Tileset.SHEETS);
        tilemap.get(Tilemap2D.TILESET).get(Tileset.TILES).forEach(tile -> tiles.putIfAbsent(tile.get(Tile.ID), tile));
    }

    /** Every tile that the tileset describes, those of its sheets first; just tile 1 if it describes none. */
    public IntStream palette() {
        IntStream cut = sheets.stream()
                .flatMapToInt(sheet ->
                        IntStream.range(0, TileSheet.count(sheet)).map(i -> i + sheet.get(TileSheet.FIRST_TILE)));
        return sheets.isEmpty() && tiles.isEmpty()
                ? IntStream.of(1)
                : IntStream.concat(cut, tiles.keySet().stream().mapToInt(Integer::intValue))
                        .distinct();
    }

    public String name(int value) {
        String name = tile(value).get(Tile.NAME);
        return name.isEmpty() ? "Tile " + Tilemap2D.tileOf(value) : name;
    }

    /** What a cell shows at a time; null if it has no picture. */
    public @Nullable Picture picture(int value, double seconds) {
        int shown = frame(Tilemap2D.tileOf(value), seconds);
        Component tile = tile(shown);
        Component sheet = sheet(shown);
        boolean own = !tile.get(Tile.IMAGE).isEmpty();
        String image = own ? tile.get(Tile.IMAGE) : sheet.get(TileSheet.IMAGE);
        if (image.isEmpty()) {
            return null;
        }
        Rect source =
                tile.isSet(Tile.SOURCE_RECT) ? Rect.of(tile.get(Tile.SOURCE_RECT)) : own ? null : cut(sheet, shown);
        int flipped = shown | (value & ~Tilemap2D.MOST_TILE);
        return new Picture(
                image,
                source,
                place(flipped, Polygons.rectangle(Vec2.ZERO, size(shown))),
                own ? "" : sheet.get(TileSheet.TRANSPARENT_COLOR));
    }

    /** The seconds for which each frame of an animated tile is shown; none for a still one. */
    public List<Double> durations(int value) {
        return tile(value).get(Tile.FRAMES).stream().map(frame -> frame.get(1)).toList();
    }

    /** What a cell collides as. */
    public List<Piece2D> shapes(int value) {
        List<Component> shapes = tile(value).find(Tile.SHAPES);
        if (shapes == null) {
            return Tilemap2D.tileOf(value) == 0 || !sheet(value).get(TileSheet.SOLID)
                    ? List.of()
                    : List.of(new Piece2D.Solid(
                            Polygons.counterClockwise(place(value, Polygons.rectangle(Vec2.ZERO, size(value))))));
        }
        List<Piece2D> pieces = new ArrayList<>();
        for (Component shape : shapes) {
            List<Vec2> points = place(value, shape.get(TileShape.POINTS));
            if (!points.isEmpty()) {
                pieces.add(
                        switch (shape.get(TileShape.SHAPE)) {
                            case POLYGON -> new Piece2D.Solid(Polygons.counterClockwise(points));
                            case CHAIN -> new Piece2D.Chain(points, false);
                            case ROUND ->
                                new Piece2D.Round(
                                        points.get(0),
                                        points.get(points.size() - 1),
                                        shape.get(TileShape.RADIUS) * cellSize.x());
                        });
            }
        }
        return pieces;
    }

    private int frame(int id, double seconds) {
        List<List<Double>> frames = tile(id).get(Tile.FRAMES);
        double left =
                seconds % frames.stream().mapToDouble(frame -> frame.get(1)).sum();
        for (List<Double> frame : frames) {
            left -= frame.get(1);
            if (left < 0) {
                return Tilemap2D.tileOf(frame.get(0).intValue());
            }
        }
        return id;
    }

    /** From cells in the unflipped picture. A flipped picture keeps its bottom-left corner, as in Tiled. */
    private List<Vec2> place(int value, List<Vec2> points) {
        Vec2 size = size(value).times(cellSize);
        Vec2 offset = Objects.requireNonNullElse(
                        tile(value).find(Tile.OFFSET), sheet(value).get(TileSheet.OFFSET))
                .times(cellSize);
        boolean swapped = (value & Tilemap2D.FLIP_DIAGONAL) != 0;
        Vec2 box = swapped ? new Vec2(size.y(), size.x()) : size;
        return points.stream()
                .map(point -> point.times(cellSize))
                .map(at -> swapped ? new Vec2(size.y() - at.y(), size.x() - at.x()) : at)
                .map(at -> new Vec2(
                                (value & Tilemap2D.FLIP_X) != 0 ? box.x() - at.x() : at.x(),
                                (value & Tilemap2D.FLIP_Y) != 0 ? box.y() - at.y() : at.y())
                        .plus(offset))
                .toList();
    }

    private Vec2 size(int value) {
        return Objects.requireNonNullElse(
                tile(value).find(Tile.SIZE), sheet(value).get(TileSheet.SIZE));
    }

    /** What the tileset says of a cell's tile, which may be nothing. */
    public Component tile(int value) {
        return tiles.getOrDefault(Tilemap2D.tileOf(value), NO_TILE);
    }

    private Component sheet(int value) {
        return sheets.stream()
                .filter(sheet -> TileSheet.holds(sheet, Tilemap2D.tileOf(value)))
                .findFirst()
                .orElse(NO_SHEET);
    }

    private static Rect cut(Component sheet, int id) {
        int index = id - sheet.get(TileSheet.FIRST_TILE);
        int columns = Math.max(1, sheet.get(TileSheet.COLUMNS));
        int row = index / columns;
        Vec2 pixels = sheet.get(TileSheet.TILE_PIXELS);
        Vec2 low = new Vec2(index % columns, row)
                .times(pixels.plus(Vec2.ONE.times(sheet.get(TileSheet.SPACING))))
                .plus(Vec2.ONE.times(sheet.get(TileSheet.MARGIN)));
        return new Rect(low, low.plus(pixels));
    }
}
