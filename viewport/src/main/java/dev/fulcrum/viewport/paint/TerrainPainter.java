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
    /** The grid's lines fade in between these cell widths. */
    private static final double LINES_FROM = 12;

    private static final double LINES_FULL = 48;

    /** From this cell width, surfaces meet at an edge instead of blending. */
    private static final double SHARP_FROM = 14;

    private final Lens lens;
    private final Sun sun;
    private final DrawList list;
    private final Terrain terrain;
    private final Look look;
    private final Facets facets;
    private final Tracer tracer;
    private final Matrix4x3d toWorld;
    private final Matrix4d toScreen;
    private final int[] surfaceColours;
    // For each vertex of the block in hand: its surface's colour, its light, and the two together.
    private final int[] paints = new int[(BLOCK + 1) * (BLOCK + 1)];
    private final int[] lights = new int[paints.length];
    private final int[] colours = new int[paints.length];
    /** For each block, the width of a cell on screen in logical pixels; negative if the block does not show. */
    private final double[][] cellPixels;

    TerrainPainter(Lens lens, Sun sun, DrawList list, Terrain terrain, Pose pose, Look look) {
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
        double least = look.isOpaque() ? LEAST_CELL : LINES_FROM;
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
                int surface = terrain.surface(row, col);
                paints[at] = look.isOpaque()
                        ? surfaceColours[surface >= 0 && surface < surfaceColours.length ? surface : 0]
                        : look.fill();
                lights[at] = light(row, col, stride);
                colours[at] = look.isOpaque() ? Sun.lit(paints[at], lights[at]) : look.fill();
            }
        }
        if (look.fill() != Argb.NONE) {
            faces(rows, cols, cellPixels[blockRow][blockCol] > SHARP_FROM);
        }
        if (look.edge().colour() != Argb.NONE) {
            if (!look.isOpaque() || stride == 1) {
                mesh(rows, cols);
            }
            Stroke rim = look.edge().behindSolids();
            if (blockRow == 0) {
                run(0, 1, cols, rim);
            }
            if (blockCol == 0) {
                run(0, cols + 1, rows, rim);
            }
            if (blockRow == terrain.blockRows() - 1) {
                run(rows * (cols + 1), 1, cols, rim);
            }
            if (blockCol == terrain.blockCols() - 1) {
                run(cols, cols + 1, rows, rim);
            }
        }
    }

    private void faces(int rows, int cols, boolean sharp) {
        for (int i = 0; i < rows; i++) {
            for (int at = i * (cols + 1); at < i * (cols + 1) + cols; at++) {
                int below = at + cols + 1;
                triangle(at, below, at + 1, sharp);
                triangle(below + 1, at + 1, below, sharp);
            }
        }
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

    private void mesh(int rows, int cols) {
        Stroke full = Stroke.of(
                        look.isOpaque() ? 0x28000000 : Argb.fade(look.edge().colour(), 0.4), 1)
                .behindSolids();
        double cellAtUnitDepth = terrain.cellSize() * lens.zoom / lens.scale;
        for (int i = 0; i < rows; i++) {
            for (int at = i * (cols + 1); at < i * (cols + 1) + cols; at++) {
                // Each cell fades by its own depth, so that the blocks do not show.
                double pixels = cellAtUnitDepth / Math.max(lens.near, facets.points[4 * at + 3]);
                double clarity = look.isOpaque() ? (pixels - LINES_FROM) / (LINES_FULL - LINES_FROM) : 1;
                if (clarity > 0) {
                    Stroke stroke = full.faded(clarity);
                    run(at, 1, 1, stroke);
                    run(at, cols + 1, 1, stroke);
                }
            }
        }
    }

    /** A line through so many cells' corners, which are a step apart among the block's vertices. */
    private void run(int first, int step, int cells, Stroke stroke) {
        for (int at = first; at < first + step * cells; at += step) {
            tracer.line(facets.points, 4 * at, 4 * (at + step), stroke);
        }
    }

    private int light(int row, int col, int stride) {
        int north = Math.max(0, row - stride);
        int south = Math.min(terrain.rows() - 1, row + stride);
        int west = Math.max(0, col - stride);
        int east = Math.min(terrain.cols() - 1, col + stride);
        double x = (terrain.y(row, west) - terrain.y(row, east)) / (terrain.x(east) - terrain.x(west));
        double z = (terrain.y(north, col) - terrain.y(south, col)) / (terrain.z(south) - terrain.z(north));
        Matrix4x3d m = toWorld;
        return sun.light(
                m.m00() * x + m.m10() + m.m20() * z,
                m.m01() * x + m.m11() + m.m21() * z,
                m.m02() * x + m.m12() + m.m22() * z);
    }
}
