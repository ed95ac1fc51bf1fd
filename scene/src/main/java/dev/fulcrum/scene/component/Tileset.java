package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import java.util.List;

/** The pictures and shapes of a tilemap's tiles. A tile that it does not mention is a solid square. */
public final class Tileset {
    public static final Field<List<Component>> SHEETS =
            Field.list("sheets", Kind.recordOf(TileSheet.TYPE)).help("Images cut into runs of tile numbers.");
    public static final Field<List<Component>> TILES =
            Field.list("tiles", Kind.recordOf(Tile.TYPE)).help("Tiles with shapes, pictures or frames of their own.");
    public static final ComponentType TYPE =
            ComponentType.record("Tileset", "The pictures and shapes of a tilemap's tiles.", SHEETS, TILES);

    private Tileset() {}
}
