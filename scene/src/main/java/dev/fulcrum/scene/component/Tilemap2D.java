package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Vec2;
import java.util.List;

/** A grid of tiles whose bottom-left corner is the entity's origin. */
public final class Tilemap2D {

    public static final Field<Vec2> CELL_SIZE =
            Field.vec2("cell_size", 1, 1).length().help("The size of a tile.");
    public static final Field<List<Numbers>> TILES =
            Field.list("tiles", Kind.NUMBERS).nonNegative().help("Rows from the top; 0 is empty.");
    public static final ComponentType TYPE = ComponentType.single(
            "Tilemap2D",
            ComponentType.Role.ART,
            Dimension.TWO_D,
            "A grid of tiles whose bottom-left corner is the entity's origin.",
            CELL_SIZE,
            TILES);

    private Tilemap2D() {}
}
