package dev.fulcrum.formats.tiled;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.common.IdPool;
import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.CompositeCollider2D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.geometry.TileLookup;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Makes tilemaps of tile layers. A collider has one material, so tiles that have their own go to a child tilemap. */
final class TileLayers {
    /** On a hexagonal map these two bits turn a tile by sixths. */
    private static final int HEXAGONAL_TURNS = Tilemap2D.FLIP_DIAGONAL | 0x1000_0000;

    private static final int FLIPS = Tilemap2D.FLIP_X | Tilemap2D.FLIP_Y | Tilemap2D.FLIP_DIAGONAL;

    /** The tiles of one layer that share a material, and the part of the lattice that they span. */
    private static final class Part {
        final Traits traits;
        final Set<Integer> tiles = new TreeSet<>();
        int left = Integer.MAX_VALUE, top = Integer.MAX_VALUE, right = Integer.MIN_VALUE, bottom = Integer.MIN_VALUE;
        double[][] grid = {};

        Part(Traits traits) {
            this.traits = traits;
        }
    }

    private interface CellVisitor {
        void visit(int column, int row, int cell) throws ResourceException;
    }

    private final TiledMap map;
    private final LayerData data = new LayerData();
    private long spanned;

    TileLayers(TiledMap map) {
        this.map = map;
    }

    /** Adds the layer's entity, which comes with its id and parent, and any children. */
    void add(Entity entity, Doc layer, Vec2 offset, Traits traits, LayerLook look) throws ResourceException {
        List<LayerData.Chunk> chunks = data.read(layer);
        Map<List<Object>, Part> parts = new LinkedHashMap<>();
        Map<Integer, Part> partOfTile = new HashMap<>();
        visit(chunks, (column, row, cell) -> {
            int tile = Tilemap2D.tileOf(cell);
            Part part = partOfTile.get(tile);
            if (part == null) {
                Traits own = traitsOf(tile, traits, entity.id());
                part = parts.computeIfAbsent(List.of(own.embody(entity), own.collider()), key -> new Part(own));
                part.tiles.add(tile);
                partOfTile.put(tile, part);
            }
            part.left = Math.min(part.left, column);
            part.right = Math.max(part.right, column);
            part.top = Math.min(part.top, row);
            part.bottom = Math.max(part.bottom, row);
        });
        parts.values().forEach(part -> allocate(part, layer));
        int dropped = map.projection.isHexagonal() ? HEXAGONAL_TURNS : 0;
        visit(chunks, (column, row, cell) -> {
            Part part = Objects.requireNonNull(partOfTile.get(Tilemap2D.tileOf(cell)));
            if ((cell & dropped) != 0) {
                map.report.approximated(entity.id(), "Hexagonal tiles are not turned.");
            }
            part.grid[row - part.top][column - part.left] =
                    Integer.toUnsignedLong(cell & (FLIPS | Tilemap2D.MOST_TILE) & ~dropped);
        });
        // In a linked map, what is painted later must not move the layer or change which entity holds its tiles.
        if (parts.size() == 1 && !map.linked) {
            map.entities.add(tilemap(entity, parts.values().iterator().next(), offset, traits, look));
            return;
        }
        map.entities.add(entity.plus(Terse.transform(offset, 0, Vec2.ONE)));
        for (Part part : parts.values()) {
            Map<String, Object> own = part.traits.beyond(traits);
            Entity child = map.entity(
                    entity.id() + "-tiles" + (own.isEmpty() ? "" : "-" + IdPool.digest(own)),
                    "",
                    (map.linked ? entity.name() : entity.id()) + " tiles",
                    "",
                    entity.id());
            map.entities.add(tilemap(child, part, Vec2.ZERO, traits, look));
        }
    }

    private Traits traitsOf(int tile, Traits layer, String entity) throws ResourceException {
        TiledMap.Found found = map.find(tile);
        if (found == null) {
            if (layer.asksForShape()) {
                map.report.assumed(entity, "Tiles that are in no tileset are solid squares.");
            }
            return layer;
        }
        Traits own = found.tileset().traits(found.tile(), layer, entity, map.report);
        Set<Traits> ofShapes = new LinkedHashSet<>();
        List<Doc> shapes = found.tileset().shapes(found.tile());
        shapes.stream()
                .map(shape -> found.tileset().traitsOfShape(found.tile(), shape, own, entity, map.report))
                .filter(ofShape -> !ofShape.forbidsShape())
                .forEach(ofShapes::add);
        if (shapes.isEmpty()) {
            own.reportGuessedShape(entity, map.report);
        }
        if (ofShapes.size() > 1) {
            map.report.approximated(
                    entity, "The shapes of one tile differ in their properties; all take the first one's.");
        }
        Traits chosen = ofShapes.isEmpty() ? own : ofShapes.iterator().next();
        if (chosen.bodyType() == BodyType.DYNAMIC && layer.bodyType() != BodyType.DYNAMIC) {
            map.report.approximated(
                    entity, "Like dynamic tiles of a layer make one body. Place them as tile objects for a body each.");
        }
        return chosen;
    }

    private void visit(List<LayerData.Chunk> chunks, CellVisitor visitor) throws ResourceException {
        for (LayerData.Chunk chunk : chunks) {
            for (int i = 0; i < chunk.cells().length; i++) {
                if (Tilemap2D.tileOf(chunk.cells()[i]) != 0) {
                    int x = chunk.x() + i % chunk.width();
                    int y = chunk.y() + i / chunk.width();
                    visitor.visit(map.projection.column(x, y), map.projection.row(x, y), chunk.cells()[i]);
                }
            }
        }
    }

    private void allocate(Part part, Doc layer) {
        spanned += (part.right - part.left + 1L) * (part.bottom - part.top + 1L);
        if (spanned > LayerData.MAX_CELLS) {
            throw layer.bad(
                    "data",
                    "The map's tiles span more than the limit of " + LayerData.MAX_CELLS + " cells.",
                    "Split the map, or move far-off tiles to a layer of their own.");
        }
        part.grid = new double[part.bottom - part.top + 1][part.right - part.left + 1];
    }

    private Entity tilemap(Entity entity, Part part, Vec2 offset, Traits layer, LayerLook look)
            throws ResourceException {
        Vec2 pitch = map.projection.pitch();
        Vec2 corner = map.point(new Vec2(part.left, part.bottom)
                .times(pitch)
                .plus(new Vec2(0, map.projection.tile().y())));
        Component tilemap = look.on(Tilemap2D.TYPE.create())
                .with(Tilemap2D.CELL_SIZE, new Vec2(pitch.x() / map.pixelsPerMetre, pitch.y() / map.pixelsPerMetre))
                .with(
                        Tilemap2D.TILES,
                        Arrays.stream(part.grid).map(Numbers::copyOf).toList())
                .with(Tilemap2D.TILESET, Palette.describe(map, part.tiles, layer, entity.id()));
        Entity drawn =
                entity.plus(Terse.transform(corner.plus(offset), 0, Vec2.ONE)).plus(tilemap);
        TileLookup lookup = new TileLookup(tilemap);
        if (part.tiles.stream().allMatch(tile -> lookup.shapes(tile).isEmpty())) {
            return drawn;
        }
        return part.traits.embody(drawn).plus(part.traits.collider()).plus(CompositeCollider2D.TYPE.create());
    }
}
