package dev.fulcrum.scene.geometry;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Tile;
import dev.fulcrum.scene.component.Tilemap2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A tilemap's cells by column and row from its origin, so y counts upward. A value is a tile's number plus its flips. */
public final class TileGrid {
    /** The most columns or rows that painting grows a map to. */
    public static final int LONGEST_SIDE = 4096;

    /** A place in the grid, which may lie outside it. */
    public record Cell(int x, int y) {}

    private final List<Numbers> rows;
    private final Vec2 cellSize;
    private final int width;

    public TileGrid(Component tilemap) {
        rows = tilemap.get(Tilemap2D.TILES);
        cellSize = tilemap.get(Tilemap2D.CELL_SIZE);
        width = rows.stream().mapToInt(Numbers::size).max().orElse(0);
    }

    public int width() {
        return width;
    }

    public int height() {
        return rows.size();
    }

    public Vec2 cellSize() {
        return cellSize;
    }

    /** 0 outside the grid and past the end of a short row. */
    public int at(int x, int y) {
        if (x < 0 || y < 0 || y >= rows.size()) {
            return 0;
        }
        Numbers row = rows.get(rows.size() - 1 - y);
        return x < row.size() ? (int) (long) row.at(x) : 0;
    }

    /** The cell under a point of the entity's frame. */
    public Cell cellAt(Vec2 local) {
        return new Cell((int) Math.floor(local.x() / cellSize.x()), (int) Math.floor(local.y() / cellSize.y()));
    }

    /** The {@link Tile} of an entity's tilemap under a point of its frame; null where there is none. */
    public static @Nullable Component tileAt(Entity entity, Vec2 local) {
        Component tilemap = entity.findEnabled(Tilemap2D.TYPE);
        if (tilemap == null) {
            return null;
        }
        TileGrid grid = new TileGrid(tilemap);
        Cell cell = grid.cellAt(local);
        int id = Tilemap2D.tileOf(grid.at(cell.x(), cell.y()));
        return id == 0 ? null : new TileLookup(tilemap).tile(id).with(Tile.ID, id);
    }

    /** The cells within the grid that share a value with one, and reach it by their sides. */
    public List<Cell> region(Cell start) {
        List<Cell> found = new ArrayList<>();
        BitSet seen = new BitSet();
        int value = at(start.x(), start.y());
        Consumer<Cell> visit = cell -> {
            if (cell.x() >= 0
                    && cell.y() >= 0
                    && cell.x() < width
                    && cell.y() < height()
                    && at(cell.x(), cell.y()) == value
                    && !seen.get(cell.y() * width + cell.x())) {
                seen.set(cell.y() * width + cell.x());
                found.add(cell);
            }
        };
        visit.accept(start);
        for (int i = 0; i < found.size(); i++) {
            Cell cell = found.get(i);
            visit.accept(new Cell(cell.x() - 1, cell.y()));
            visit.accept(new Cell(cell.x() + 1, cell.y()));
            visit.accept(new Cell(cell.x(), cell.y() - 1));
            visit.accept(new Cell(cell.x(), cell.y() + 1));
        }
        return found;
    }

    /** The cells of the rectangle between two corners. */
    public static List<Cell> rectangle(Cell first, Cell second) {
        List<Cell> cells = new ArrayList<>();
        int left = Math.max(-LONGEST_SIDE, Math.min(first.x(), second.x()));
        int right = Math.min(LONGEST_SIDE, Math.max(first.x(), second.x()));
        int top = Math.min(LONGEST_SIDE, Math.max(first.y(), second.y()));
        for (int y = Math.max(-LONGEST_SIDE, Math.min(first.y(), second.y())); y <= top; y++) {
            for (int x = left; x <= right; x++) {
                cells.add(new Cell(x, y));
            }
        }
        return cells;
    }

    /**
     * Writes a value, or 0 to erase, into an entity's tilemap. The grid grows to hold the cells. Where it grows left or
     * down, the entity moves and its children move back, so that everything stays where it was in the world.
     */
    public static Scene paint(Scene scene, String id, Collection<Cell> cells, int value) {
        Entity entity = scene.entity(id);
        Component tilemap = entity.find(Tilemap2D.TYPE);
        if (tilemap == null) {
            return scene;
        }
        TileGrid grid = new TileGrid(tilemap);
        List<Cell> changed = cells.stream()
                .filter(cell -> grid.at(cell.x(), cell.y()) != value && grid.canReach(cell))
                .toList();
        if (changed.isEmpty()) {
            return scene;
        }
        int left = Math.min(0, changed.stream().mapToInt(Cell::x).min().orElse(0));
        int bottom = Math.min(0, changed.stream().mapToInt(Cell::y).min().orElse(0));
        Scene painted = scene.with(
                id, Slot.first(Tilemap2D.TYPE), Tilemap2D.TILES, grid.rowsWith(changed, value, left, bottom));
        if (left == 0 && bottom == 0) {
            return painted;
        }
        Vec3 shift = new Vec2(left, bottom).times(grid.cellSize).toVec3();
        return painted.update(
                        id,
                        each -> each.withLocalPose(
                                each.localPose().withPosition(each.localPose().toWorld(shift))))
                .update(
                        scene.children(id).stream().map(Entity::id).toList(),
                        child -> child.withLocalPose(child.localPose()
                                .withPosition(child.localPose().position().minus(shift))));
    }

    private boolean canReach(Cell cell) {
        return cell.x() >= Math.min(0, width - LONGEST_SIDE)
                && cell.x() < Math.max(width, LONGEST_SIDE)
                && cell.y() >= Math.min(0, height() - LONGEST_SIDE)
                && cell.y() < Math.max(height(), LONGEST_SIDE);
    }

    /** Rows that do not change are shared with this grid. */
    private List<Numbers> rowsWith(List<Cell> cells, int value, int left, int bottom) {
        int right = Math.max(width, cells.stream().mapToInt(Cell::x).max().orElse(0) + 1);
        int top = Math.max(height(), cells.stream().mapToInt(Cell::y).max().orElse(0) + 1);
        Map<Integer, List<Cell>> byRow = cells.stream().collect(Collectors.groupingBy(Cell::y));
        List<Numbers> result = new ArrayList<>();
        for (int y = top - 1; y >= bottom; y--) {
            Numbers old = y >= 0 && y < height() ? rows.get(height() - 1 - y) : Numbers.EMPTY;
            if (old.size() == right - left && !byRow.containsKey(y)) {
                result.add(old);
                continue;
            }
            double[] row = new double[right - left];
            System.arraycopy(old.toDoubles(), 0, row, -left, old.size());
            byRow.getOrDefault(y, List.of())
                    .forEach(cell -> row[cell.x() - left] = (double) Integer.toUnsignedLong(value));
            result.add(Numbers.copyOf(row));
        }
        return List.copyOf(result);
    }
}
