package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.figure.Terrain;
import dev.fulcrum.viewport.raster.Argb;
import dev.fulcrum.viewport.raster.DrawList;
import org.joml.Matrix4d;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;

/**
 * Draws one heightfield, block by block. A block skips samples until its cells are a few pixels wide, so the cost follows
 * the picture and not the grid.
 */
final class TerrainPainter {
    private static final int BLOCK = Terrain.BLOCK;
    /** The width in logical pixels below which cells are merged. */
    private static final double LEAST_CELL = 7;

    /** The same for a block with holes, which merging would hide. */
    private static final double LEAST_CELL_BY_HOLES = 2;

    /** In intervals. Ground that is level at a round height is not taken to cross that contour. */
    private static final double CONTOUR_SHIFT = 1e-4;
    /** The grid's lines fade in between these cell widths. */
    private static final double LINES_FROM = 12;

    private static final double LINES_FULL = 48;

    /** A terrain that is tipped on its side may rise by any number of intervals. */
    private static final int MOST_CONTOURS_IN_A_CELL = 24;

    /** From this cell width, surfaces meet at an edge instead of blending. */
    private static final double SHARP_FROM = 14;

    private final Lens lens;
    private final Sun sun;
    private final DrawList list;
    private final Terrain terrain;
    private final Look look;
    private final Relief relief;
    private final Facets facets;
    private final Tracer tracer;
    private final Matrix4x3d toWorld;
    private final Matrix4d toScreen;
    private final int[] surfaceColours;
    // For each vertex of the block in hand: its surface's colour, its light, and the two together.
    private final int[] paints = new int[(BLOCK + 1) * (BLOCK + 1)];
    private final int[] lights = new int[paints.length];
    private final int[] colours = new int[paints.length];

    /** Likewise, its height in the world, in contour intervals. */
    private final double[] levels = new double[paints.length];

    /** The ends of a contour, as x, y, n, w. */
    private final double[] ends = new double[8];

    private final Vector3d normal = new Vector3d();
    /** For each block, the width of a cell on screen in logical pixels; negative if the block does not show. */
    private final double[][] cellPixels;

    TerrainPainter(Lens lens, Sun sun, DrawList list, Terrain terrain, Pose pose, Look look, Relief relief) {
        this.relief = relief;
        this.lens = lens;
        this.sun = sun;
        this.list = list;
        this.terrain = terrain;
        this.look = look;
        facets = new Facets(lens, list.solids());
        tracer = new Tracer(lens, list.outlines());
        toWorld = SolidPainter.frame(pose, new Matrix4x3d());
        toScreen = lens.matrix.mul(toWorld, new Matrix4d());
        surfaceColours =
                terrain.surfaces().stream().mapToInt(SurfaceColours::of).toArray();
        cellPixels = new double[terrain.blockRows()][terrain.blockCols()];
    }

    void draw() {
        for (int row = 0; row < terrain.blockRows(); row++) {
            for (int col = 0; col < terrain.blockCols(); col++) {
                Aabb box = terrain.block(row, col);
                Vector3d centre = toWorld.transformPosition(new Vector3d(
                        box.centre().x(), box.centre().y(), box.centre().z()));
                double radius = box.size().length() / 2;
                cellPixels[row][col] =
                        lens.radiusOf(centre.x, centre.y, centre.z, radius) / radius * terrain.cellSize() / lens.scale;
            }
        }
        for (int row = 0; row < terrain.blockRows(); row++) {
            for (int col = 0; col < terrain.blockCols(); col++) {
                if (cellPixels[row][col] >= 0) {
                    block(row, col);
                }
            }
        }
    }
    /** How many samples apart a block's vertices are; 1 for a block that is not drawn. */
    private int stride(int row, int col) {
        boolean drawn = row >= 0
                && col >= 0
                && row < terrain.blockRows()
                && col < terrain.blockCols()
                && cellPixels[row][col] >= 0;
        double least =
                !look.isOpaque() ? LINES_FROM : drawn && terrain.hasHoles(row, col) ? LEAST_CELL_BY_HOLES : LEAST_CELL;
        int stride = 1;
        while (drawn && stride < BLOCK && stride * cellPixels[row][col] < least) {
            stride *= 2;
        }
        return stride;
    }

    private void block(int blockRow, int blockCol) {
        int stride = stride(blockRow, blockCol);
        int rowSpan = Math.min(BLOCK, terrain.rows() - 1 - blockRow * BLOCK);
        int colSpan = Math.min(BLOCK, terrain.cols() - 1 - blockCol * BLOCK);
        int rows = (rowSpan + stride - 1) / stride;
        int cols = (colSpan + stride - 1) / stride;
        int north = stride(blockRow - 1, blockCol);
        int south = stride(blockRow + 1, blockCol);
        int west = stride(blockRow, blockCol - 1);
        int east = stride(blockRow, blockCol + 1);
        facets.begin(look.isOpaque() ? list.solids() : list.glass(), (rows + 1) * (cols + 1));
        for (int i = 0; i <= rows; i++) {
            for (int j = 0; j <= cols; j++) {
                // On a side shared with a coarser block, vertices fall onto that block's, which leaves no crack.
                int row =
                        blockRow * BLOCK + (i == rows ? rowSpan : i * stride & -(j == 0 ? west : j == cols ? east : 1));
                int col = blockCol * BLOCK
                        + (j == cols ? colSpan : j * stride & -(i == 0 ? north : i == rows ? south : 1));
                facets.add(toScreen, terrain.x(col), terrain.y(row, col), terrain.z(row));
                int at = i * (cols + 1) + j;
                findNormal(row, col, stride);
                paints[at] = look.isOpaque() ? paint(row, col) : look.fill();
                lights[at] = sun.light(normal.x, normal.y, normal.z);
                if (relief.interval() > 0) {
                    levels[at] = (toWorld.m01() * terrain.x(col)
                                            + toWorld.m11() * terrain.y(row, col)
                                            + toWorld.m21() * terrain.z(row)
                                            + toWorld.m31())
                                    / relief.interval()
                            - CONTOUR_SHIFT;
                }
                colours[at] = look.isOpaque() ? Sun.lit(paints[at], lights[at]) : look.fill();
            }
        }
        Cells cells = new Cells(terrain, blockRow * BLOCK, blockCol * BLOCK, stride, rows, cols);
        if (look.fill() != Argb.NONE) {
            faces(cells, cellPixels[blockRow][blockCol] > SHARP_FROM);
        }
        if (look.edge().colour() != Argb.NONE) {
            if (!look.isOpaque() || stride == 1) {
                mesh(cells);
            }
            rim(cells, look.edge().behindSolids());
        }
    }

    /** The cells of a block as they are drawn, each of {@code stride} by {@code stride} of the terrain's. */
    private record Cells(Terrain terrain, int firstRow, int firstCol, int stride, int rows, int cols) {
        /** The terrain's cell in its middle decides. Beyond the block, the next of the terrain's cells does. */
        boolean hasGround(int i, int j) {
            return terrain.hasGround(
                    along(firstRow, i, rows, terrain.rows()), along(firstCol, j, cols, terrain.cols()));
        }

        private int along(int first, int index, int count, int samples) {
            return index < 0
                    ? first - 1
                    : index < count ? Math.min(first + index * stride + stride / 2, samples - 2) : first + BLOCK;
        }
    }

    private int paint(int row, int col) {
        int surface = terrain.surface(row, col);
        return relief.slopes()
                ? Relief.slopeColour(normal.x, normal.y, normal.z)
                : surfaceColours[surface >= 0 && surface < surfaceColours.length ? surface : 0];
    }

    private void faces(Cells cells, boolean sharp) {
        for (int i = 0; i < cells.rows(); i++) {
            for (int j = 0; j < cells.cols(); j++) {
                int at = i * (cells.cols() + 1) + j;
                int below = at + cells.cols() + 1;
                if (cells.hasGround(i, j)) {
                    triangle(at, below, at + 1, sharp && !relief.slopes());
                    triangle(below + 1, at + 1, below, sharp && !relief.slopes());
                    contours(at, below, at + 1);
                    contours(below + 1, at + 1, below);
                }
            }
        }
    }

    /** The terrain's edge, and those of its holes. */
    private void rim(Cells cells, Stroke stroke) {
        int width = cells.cols() + 1;
        for (int i = 0; i < cells.rows(); i++) {
            for (int j = 0; j < cells.cols(); j++) {
                int at = i * width + j;
                for (int far = 0; far < 2 && cells.hasGround(i, j); far++) {
                    if (!cells.hasGround(i + 2 * far - 1, j)) {
                        side(at + far * width, 1, stroke);
                    }
                    if (!cells.hasGround(i, j + 2 * far - 1)) {
                        side(at + far, width, stroke);
                    }
                }
            }
        }
    }

    private void contours(int a, int b, int c) {
        double highest = Math.max(levels[a], Math.max(levels[b], levels[c]));
        long first = (long) Math.floor(Math.min(levels[a], Math.min(levels[b], levels[c]))) + 1;
        for (long level = first; level <= highest && level < first + MOST_CONTOURS_IN_A_CELL; level++) {
            cross(c, a, level, cross(b, c, level, cross(a, b, level, 0)));
            tracer.line(ends, 0, 4, Relief.contour(level, colours[a]));
        }
    }

    /** Adds the point where a side crosses a level to {@link #ends}, if it does, and returns where the next one goes. */
    private int cross(int from, int to, long level, int at) {
        if (levels[from] < level == levels[to] < level) {
            return at;
        }
        double share = (level - levels[from]) / (levels[to] - levels[from]);
        for (int k = 0; k < 4; k++) {
            ends[at + k] =
                    facets.points[4 * from + k] + share * (facets.points[4 * to + k] - facets.points[4 * from + k]);
        }
        return at + 4;
    }

    /** Half of a cell, from its square corner. The nearest sample decides the surface, and a sharp triangle shows that. */
    private void triangle(int a, int b, int c, boolean sharp) {
        if (!sharp || (paints[a] == paints[b] && paints[a] == paints[c])) {
            facets.triangle(a, b, c, colours[a], colours[b], colours[c]);
            return;
        }
        int ab = facets.midpoint(a, b);
        int ac = facets.midpoint(a, c);
        int bc = facets.midpoint(b, c);
        facets.triangle(a, ab, ac, colours[a], between(a, a, b), between(a, a, c));
        facets.triangle(bc, ac, ab, between(a, b, c), between(a, a, c), between(a, a, b));
        facets.triangle(b, bc, ab, colours[b], between(b, b, c), between(b, a, b));
        facets.triangle(c, ac, bc, colours[c], between(c, a, c), between(c, b, c));
    }
    /** One vertex's surface in the light half way between two. */
    private int between(int painted, int from, int to) {
        return Sun.lit(paints[painted], Argb.mix(lights[from], lights[to], 0.5));
    }

    private void mesh(Cells cells) {
        int cols = cells.cols();
        Stroke full = Stroke.of(
                        look.isOpaque() ? 0x28000000 : Argb.fade(look.edge().colour(), 0.4), 1)
                .behindSolids();
        double cellAtUnitDepth = terrain.cellSize() * lens.zoom / lens.scale;
        for (int i = 0; i < cells.rows(); i++) {
            for (int j = 0; j < cols; j++) {
                int at = i * (cols + 1) + j;
                // Each cell fades by its own depth, so that the blocks do not show.
                double pixels = cellAtUnitDepth / Math.max(lens.near, facets.points[4 * at + 3]);
                double clarity = look.isOpaque() ? (pixels - LINES_FROM) / (LINES_FULL - LINES_FROM) : 1;
                if (clarity > 0 && cells.hasGround(i, j)) {
                    Stroke stroke = full.faded(clarity);
                    side(at, 1, stroke);
                    side(at, cols + 1, stroke);
                }
            }
        }
    }

    /** A line between two of the block's vertices that are a step apart. */
    private void side(int at, int step, Stroke stroke) {
        tracer.line(facets.points, 4 * at, 4 * (at + step), stroke);
    }

    /** Sets {@link #normal}, in the world. */
    private void findNormal(int row, int col, int stride) {
        int north = Math.max(0, row - stride);
        int south = Math.min(terrain.rows() - 1, row + stride);
        int west = Math.max(0, col - stride);
        int east = Math.min(terrain.cols() - 1, col + stride);
        double x = (terrain.y(row, west) - terrain.y(row, east)) / (terrain.x(east) - terrain.x(west));
        double z = (terrain.y(north, col) - terrain.y(south, col)) / (terrain.z(south) - terrain.z(north));
        toWorld.transformDirection(normal.set(x, 1, z));
    }
}
