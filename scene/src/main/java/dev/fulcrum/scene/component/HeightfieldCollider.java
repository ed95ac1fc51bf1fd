package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Range;
import dev.fulcrum.scene.Vec3;
import java.util.List;

/** Terrain: a grid of heights, centred on the entity in X and Z. */
public final class HeightfieldCollider {

    public static final Field<Integer> ROWS =
            Field.integer("rows", 2).range(2, 8193).help("Samples along Z.");
    public static final Field<Integer> COLS =
            Field.integer("cols", 2).range(2, 8193).help("Samples along X.");
    public static final Field<Vec3> EXTENT = Field.vec3("extent", 1, 1, 1)
            .length()
            .help("Width, height scale and depth, from the first sample to the last.");
    public static final Field<Numbers> HEIGHTS = Field.of("heights", Kind.NUMBERS, Numbers.copyOf(0, 0, 0, 0))
            .range(Range.COORDINATE)
            .help("Row by row from -Z, each from -X.");
    public static final Field<String> HEIGHTMAP = Field.text("heightmap", Kind.IMAGE_FILE)
            .optional()
            .help("An 8- or 16-bit image, in place of rows, cols and heights. White is 1.");
    public static final Field<List<String>> SURFACE_LAYERS =
            Field.list("surface_layers", Kind.SURFACE).help("The surfaces that samples may name.");
    public static final Field<Numbers> SURFACE_MAP = Field.of("surface_map", Kind.NUMBERS, Numbers.EMPTY)
            .nonNegative()
            .help("For each sample, 0 for the collider's surface or a one-based surface layer.");
    public static final Field<List<List<Integer>>> HOLES = Field.list("holes", Kind.tupleOf(Kind.INTEGER, 4))
            .nonNegative()
            .since(2)
            .help("Rectangles of cells with no ground: the first row and column, then how many of each.");

    public static final ComponentType TYPE = Collider3D.declare(
            "HeightfieldCollider",
            "Terrain: a grid of heights, centred on the entity in X and Z.",
            ROWS,
            COLS,
            EXTENT,
            HEIGHTS,
            HEIGHTMAP,
            SURFACE_LAYERS,
            SURFACE_MAP,
            HOLES);

    private HeightfieldCollider() {}

    /** The heightmap's samples, or else the collider's own. */
    public static HeightGrid grid(Component collider, Assets assets) {
        return collider.get(HEIGHTMAP).isEmpty()
                ? new HeightGrid(collider.get(ROWS), collider.get(COLS), collider.get(HEIGHTS))
                : assets.heightmap(collider.get(HEIGHTMAP));
    }

    /** Replaces the samples and their dimensions together. A surface map that no longer fits is dropped. */
    public static Component withGrid(Component collider, HeightGrid grid) {
        Component changed = collider.without(HEIGHTMAP)
                .with(ROWS, grid.rows())
                .with(COLS, grid.cols())
                .with(HEIGHTS, grid.heights());
        return collider.get(SURFACE_MAP).size() == grid.heights().size() ? changed : changed.without(SURFACE_MAP);
    }
}
