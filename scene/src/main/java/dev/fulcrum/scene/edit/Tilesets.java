package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.component.Tile;
import dev.fulcrum.scene.component.TileSheet;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.Tileset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Edits of a tilemap's tileset. */
public final class Tilesets {
    private Tilesets() {}

    /** A tile of each solid form, with no pictures: enough to block out a level. */
    static Component starter() {
        return Tileset.TYPE
                .create()
                .with(
                        Tileset.TILES,
                        Stream.of(TileForm.values())
                                .filter(form -> form != TileForm.NOTHING)
                                .map(form -> Tile.TYPE
                                        .create()
                                        .with(Tile.ID, form.ordinal() + 1)
                                        .with(Tile.NAME, form.label())
                                        .with(Tile.SHAPES, form == TileForm.SQUARE ? null : form.shapes()))
                                .toList());
    }

    /** The number after every tile that is described or painted. */
    public static int freeNumber(Component tilemap) {
        Component tileset = tilemap.get(Tilemap2D.TILESET);
        IntStream cut = tileset.get(Tileset.SHEETS).stream()
                .mapToInt(sheet -> sheet.get(TileSheet.FIRST_TILE) + TileSheet.count(sheet) - 1);
        IntStream described = tileset.get(Tileset.TILES).stream().mapToInt(tile -> tile.get(Tile.ID));
        IntStream painted = tilemap.get(Tilemap2D.TILES).stream()
                .flatMapToInt(row -> row.stream().mapToInt(cell -> Tilemap2D.tileOf((int) cell.longValue())));
        return 1
                + IntStream.concat(cut, IntStream.concat(described, painted))
                        .max()
                        .orElse(0);
    }

    /** Adds another tileset's sheets and tiles, whose numbers must be free. */
    public static Component plus(Component tilemap, Component added) {
        Component tileset = tilemap.get(Tilemap2D.TILESET);
        for (Field<List<Component>> part : List.of(Tileset.SHEETS, Tileset.TILES)) {
            tileset = tileset.with(
                    part,
                    Stream.concat(tileset.get(part).stream(), added.get(part).stream())
                            .toList());
        }
        return tilemap.with(Tilemap2D.TILESET, tileset);
    }

    /** Changes what one tile collides as, wherever it is painted. */
    public static Component withForm(Component tilemap, int id, TileForm form) {
        Component tileset = tilemap.get(Tilemap2D.TILESET);
        List<Component> tiles = new ArrayList<>(tileset.get(Tileset.TILES));
        if (tiles.stream().noneMatch(tile -> tile.get(Tile.ID) == id)) {
            tiles.add(Tile.TYPE.create().with(Tile.ID, id));
        }
        tiles.replaceAll(tile -> tile.get(Tile.ID) == id ? tile.with(Tile.SHAPES, form.shapes()) : tile);
        return tilemap.with(Tilemap2D.TILESET, tileset.with(Tileset.TILES, List.copyOf(tiles)));
    }
}
