package dev.fulcrum.formats.generate;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Cubic cells over a model, each of them surface, solid, or air that can be reached from outside. A hull is judged by
 * how much air it covers, which needs neither a closed mesh nor a consistent winding.
 */
final class AirGrid {
    private static final int CELLS_ALONG = 128;
    /** Not a whole number of cells, so that a model's outer faces do not lie on cells' borders or centres. */
    private static final double MARGIN = 4.31;

    private static final byte SOLID = 0;
    private static final byte SURFACE = 1;
    private static final byte AIR = 2;

    private final Vector3d origin;
    private final double cellSize;
    private final int sizeX;
    private final int sizeY;
    private final int sizeZ;
    private final byte[] cells;
    /** For each cell, the count of air cells before it in its row along X. */
    private final short[] airBefore;

    AirGrid(List<Vector3dc> points, List<Facet> facets) {
        Vector3d low = new Vector3d(points.get(0));
        Vector3d extent = new Vector3d(low);
        points.forEach(low::min);
        points.forEach(extent::max);
        extent.sub(low);
        cellSize = extent.get(extent.maxComponent()) / CELLS_ALONG;
        origin = low.sub(new Vector3d(MARGIN * cellSize));
        sizeX = (int) (extent.x / cellSize + 2 * MARGIN) + 1;
        sizeY = (int) (extent.y / cellSize + 2 * MARGIN) + 1;
        sizeZ = (int) (extent.z / cellSize + 2 * MARGIN) + 1;
        cells = new byte[sizeX * sizeY * sizeZ];
        for (Facet facet : facets) {
            for (double depth = 0; depth <= facet.thickness(); depth += cellSize / 2) {
                markTriangle(facet.behind(depth));
            }
        }
        flood();
        airBefore = new short[cells.length];
        for (int i = 1; i < cells.length; i++) {
            airBefore[i] = (short) (i % sizeX == 0 ? 0 : airBefore[i - 1] + (cells[i - 1] == AIR ? 1 : 0));
        }
    }

    double cellSize() {
        return cellSize;
    }

    boolean isSolid(Vector3dc point) {
        return cells[cellAt(point)] == SOLID;
    }

    boolean isAir(Vector3dc point) {
        return cells[cellAt(point)] == AIR;
    }

    /** How many air cells have their centres in a hull. Each row enters and leaves it through one triangle. */
    int airIn(Hull hull) {
        int[] crossings = new int[sizeY * sizeZ];
        Arrays.fill(crossings, -1);
        int[] widths = new int[crossings.length];
        for (int i = 0; i < hull.mesh().triangleCount(); i++) {
            List<Vector3dc> triangle = hull.mesh().triangle(i);
            cross(toCells(triangle.get(0)), toCells(triangle.get(1)), toCells(triangle.get(2)), crossings, widths);
        }
        return IntStream.of(widths).sum();
    }

    private void cross(Vector3d a, Vector3d b, Vector3d c, int[] crossings, int[] widths) {
        double area = (b.y - a.y) * (c.z - a.z) - (b.z - a.z) * (c.y - a.y);
        if (Math.abs(area) < 1e-9) {
            return;
        }
        int lastY = Math.min(sizeY - 1, (int) (Math.max(a.y, Math.max(b.y, c.y)) - 0.5));
        int lastZ = Math.min(sizeZ - 1, (int) (Math.max(a.z, Math.max(b.z, c.z)) - 0.5));
        for (int z = Math.max(0, (int) (Math.min(a.z, Math.min(b.z, c.z)) + 0.5)); z <= lastZ; z++) {
            for (int y = Math.max(0, (int) (Math.min(a.y, Math.min(b.y, c.y)) + 0.5)); y <= lastY; y++) {
                double u = ((y + 0.5 - a.y) * (c.z - a.z) - (z + 0.5 - a.z) * (c.y - a.y)) / area;
                double v = ((b.y - a.y) * (z + 0.5 - a.z) - (b.z - a.z) * (y + 0.5 - a.y)) / area;
                if (u >= -1e-9 && v >= -1e-9 && u + v <= 1 + 1e-9) {
                    int row = z * sizeY + y;
                    int air = airBefore[row * sizeX + clamp(a.x + u * (b.x - a.x) + v * (c.x - a.x) + 0.5, sizeX)];
                    if (crossings[row] < 0) {
                        crossings[row] = air;
                    }
                    widths[row] = Math.max(widths[row], Math.abs(air - crossings[row]));
                }
            }
        }
    }

    /** Samples lie under half a cell apart, which leaves no gap that the flood could pass. */
    private void markTriangle(List<Vector3dc> corners) {
        Vector3dc apex = corners.get(0);
        int lines = samples(Math.max(apex.distance(corners.get(1)), apex.distance(corners.get(2))));
        Vector3d from = new Vector3d();
        Vector3d to = new Vector3d();
        Vector3d at = new Vector3d();
        for (int line = 0; line <= lines; line++) {
            apex.lerp(corners.get(1), (double) line / lines, from);
            apex.lerp(corners.get(2), (double) line / lines, to);
            int count = samples(from.distance(to));
            for (int i = 0; i <= count; i++) {
                cells[cellAt(from.lerp(to, (double) i / count, at))] = SURFACE;
            }
        }
    }

    private int samples(double length) {
        return 1 + (int) (2.5 * length / cellSize);
    }

    /** Stepping off the end of a row lands in the next one's margin, which is air too. */
    private void flood() {
        int[] steps = {1, -1, sizeX, -sizeX, sizeX * sizeY, -sizeX * sizeY};
        int[] waiting = new int[cells.length];
        int count = 1;
        cells[0] = AIR;
        while (count > 0) {
            int cell = waiting[--count];
            for (int step : steps) {
                int next = cell + step;
                if (next >= 0 && next < cells.length && cells[next] == SOLID) {
                    cells[next] = AIR;
                    waiting[count++] = next;
                }
            }
        }
    }

    private Vector3d toCells(Vector3dc point) {
        return point.sub(origin, new Vector3d()).div(cellSize);
    }

    private int cellAt(Vector3dc point) {
        Vector3d at = toCells(point);
        return (clamp(at.z, sizeZ) * sizeY + clamp(at.y, sizeY)) * sizeX + clamp(at.x, sizeX);
    }

    private static int clamp(double coordinate, int size) {
        return Math.max(0, Math.min(size - 1, (int) coordinate));
    }
}
