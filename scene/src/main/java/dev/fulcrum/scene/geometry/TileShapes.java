package dev.fulcrum.scene.geometry;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.CompositeCollider2D;
import dev.fulcrum.scene.component.PlatformEffector2D;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.TilemapCollider2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.UnaryUnionNG;

/** The collision shapes of a tilemap. */
public final class TileShapes {
    /** Corners are merged on a grid of this many steps to a cell, which closes the cracks that rounding leaves. */
    private static final double MERGE_STEPS = 65536;

    private final TileGrid grid;
    private final TileLookup lookup;
    private final Map<Integer, List<Piece2D>> shapesByValue = new HashMap<>();

    private TileShapes(Component tilemap) {
        grid = new TileGrid(tilemap);
        lookup = new TileLookup(tilemap);
    }

    /** Whether a tilemap or composite collider has any field set but its switch. */
    public static boolean isTuned(Component collider) {
        return !collider.without(ComponentType.ENABLED).equals(collider.type().create());
    }

    /**
     * The pieces of a tilemap or composite collider, before offset and scale. Of an entity that has both, one carries
     * the pieces and so gives the material: the tilemap collider, unless only the composite is tuned.
     */
    static List<Piece2D> pieces(Entity entity, Component collider) {
        Component tilemap = entity.findEnabled(Tilemap2D.TYPE);
        Component plain = entity.findEnabled(TilemapCollider2D.TYPE);
        Component composite = entity.findEnabled(CompositeCollider2D.TYPE);
        boolean compositeCarries = !entity.has(TilemapCollider2D.TYPE)
                || (plain != null && composite != null && isTuned(composite) && !isTuned(plain));
        if (tilemap == null || collider.is(CompositeCollider2D.TYPE) != compositeCarries) {
            return List.of();
        }
        TileShapes shapes = new TileShapes(tilemap);
        if (composite == null && !compositeCarries) {
            return shapes.cells(new BitSet());
        }
        // Outlines are hollow and weigh nothing, which would not do for a trigger or a dynamic body. What passed
        // through a one-way top would land on the inside of the bottom.
        Component platform = entity.findEnabled(PlatformEffector2D.TYPE);
        Component body = entity.findEnabled(Rigidbody2D.TYPE);
        boolean filled = collider.get(Collider.IS_TRIGGER)
                || Collider.oneWay(collider) != null
                || (platform != null && platform.get(PlatformEffector2D.USE_ONE_WAY))
                || (body != null && body.get(Rigidbody2D.BODY_TYPE) == BodyType.DYNAMIC);
        return filled ? shapes.blocks() : shapes.outlines();
    }

    private List<Piece2D> shapesAt(int x, int y) {
        return shapesByValue.computeIfAbsent(grid.at(x, y), lookup::shapes);
    }

    /** Each cell's own shapes, but for the cells that are taken. */
    private List<Piece2D> cells(BitSet taken) {
        List<Piece2D> pieces = new ArrayList<>();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (grid.at(x, y) != 0 && !taken.get(y * grid.width() + x)) {
                    Vec2 corner = new Vec2(x, y).times(grid.cellSize());
                    shapesAt(x, y).forEach(piece -> pieces.add(piece.moved(corner::plus)));
                }
            }
        }
        return pieces;
    }

    /** The cells with whole squares gathered into rectangles, each as wide and then as tall as it can be. */
    private List<Piece2D> blocks() {
        BitSet squares = squares();
        BitSet free = (BitSet) squares.clone();
        int width = grid.width();
        List<Piece2D> pieces = new ArrayList<>();
        for (int start = free.nextSetBit(0); start >= 0; start = free.nextSetBit(start)) {
            int x = start % width;
            int y = start / width;
            int across = runFrom(free, start, width - x);
            int up = 0;
            while (runFrom(free, start + up * width, across) == across) {
                free.clear(start + up * width, start + up * width + across);
                up++;
            }
            pieces.add(new Piece2D.Solid(Polygons.rectangle(
                    new Vec2(x, y).times(grid.cellSize()), new Vec2(x + across, y + up).times(grid.cellSize()))));
        }
        pieces.addAll(cells(squares));
        return pieces;
    }

    private static int runFrom(BitSet bits, int start, int most) {
        int length = 0;
        while (length < most && bits.get(start + length)) {
            length++;
        }
        return length;
    }

    private boolean fillsItsCell(int value) {
        List<Piece2D> shapes = lookup.shapes(value);
        return shapes.size() == 1
                && shapes.get(0) instanceof Piece2D.Solid solid
                && solid.points().size() == 4
                && solid.points().containsAll(Polygons.rectangle(Vec2.ZERO, grid.cellSize()));
    }

    private BitSet squares() {
        Map<Integer, Boolean> isSquare = new HashMap<>();
        BitSet squares = new BitSet();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (isSquare.computeIfAbsent(grid.at(x, y), this::fillsItsCell)) {
                    squares.set(y * grid.width() + x);
                }
            }
        }
        return squares;
    }

    /** The rims of the union of the solids, holes included, and the lines and round shapes as they are. */
    private List<Piece2D> outlines() {
        Vec2 cell = grid.cellSize();
        List<Piece2D> pieces = new ArrayList<>();
        List<Geometry> solids = new ArrayList<>();
        BitSet squares = squares();
        for (Piece2D piece : cells(squares)) {
            if (piece instanceof Piece2D.Solid solid) {
                List<Vec2> inCells = solid.points().stream()
                        .map(at -> new Vec2(at.x() / cell.x(), at.y() / cell.y()))
                        .toList();
                if (inCells.stream().allMatch(at -> Double.isFinite(at.x() + at.y()))
                        && Polygons.corners(inCells).size() >= 3
                        && Polygons.isSimple(Polygons.corners(inCells))) {
                    solids.add(Polygons.toJts(Polygons.corners(inCells)));
                }
            } else {
                pieces.add(piece);
            }
        }
        PrecisionModel precision = new PrecisionModel(MERGE_STEPS);
        Geometry whole = new SquareRegions(squares, grid.width(), grid.height()).polygons();
        Geometry union = (solids.isEmpty()
                        ? whole
                        : OverlayNG.overlay(whole, UnaryUnionNG.union(solids, precision), OverlayNG.UNION, precision))
                .norm();
        for (Object part : PolygonExtracter.getPolygons(union)) {
            Polygon polygon = (Polygon) part;
            for (int hole = -1; hole < polygon.getNumInteriorRing(); hole++) {
                List<Vec2> rim = Polygons.corners(Polygons.fromJts(
                        (hole < 0 ? polygon.getExteriorRing() : polygon.getInteriorRingN(hole)).reverse()));
                if (rim.size() >= 3) {
                    pieces.add(new Piece2D.Chain(
                            rim.stream().map(at -> at.times(cell)).toList(), true));
                }
            }
        }
        return pieces;
    }
}
