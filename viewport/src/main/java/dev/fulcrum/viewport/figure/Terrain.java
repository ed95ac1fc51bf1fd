package dev.fulcrum.viewport.figure;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.geometry.Holes;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.camera.Ray;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** A heightfield in its entity's frame, scaled already. It refers to the scene's grid and copies nothing. */
public final class Terrain {
    /** The cells along each side of a block, the unit in which terrain is culled and simplified. */
    public static final int BLOCK = 32;

    private final HeightGrid grid;
    private final List<String> surfaces;
    private final Aabb[] blocks;
    private final BitSet holedBlocks = new BitSet();
    private final Numbers surfaceMap;
    private final Holes holes;
    private final Vec3 origin;
    private final Vec3 step;
    private final Aabb bounds;

    private Terrain(HeightGrid grid, Component collider, Vec3 scale) {
        this.grid = grid;
        surfaces = Stream.concat(
                        Stream.of(collider.get(Collider.SURFACE)),
                        collider.get(HeightfieldCollider.SURFACE_LAYERS).stream())
                .toList();
        surfaceMap = collider.get(HeightfieldCollider.SURFACE_MAP);
        holes = Holes.of(collider, grid);
        Vec3 extent = collider.get(HeightfieldCollider.EXTENT);
        origin = collider.get(Collider3D.OFFSET)
                .minus(new Vec3(extent.x() / 2, 0, extent.z() / 2))
                .times(scale);
        step = extent.over(new Vec3(grid.cols() - 1, 1, grid.rows() - 1)).times(scale);
        blocks = new Aabb[blockRows() * blockCols()];
        Arrays.setAll(blocks, index -> measure(index / blockCols() * BLOCK, index % blockCols() * BLOCK));
        holes.cells().stream().forEach(cell -> markHoled(cell / holes.cols(), cell % holes.cols()));
        bounds = Arrays.stream(blocks).reduce(Aabb::union).orElseThrow();
    }
    /**
     * Null if the grid does not fit its dimensions.
     *
     * @throws BadValueException if the heightmap cannot be read
     */
    static @Nullable Terrain of(Component collider, Vec3 scale, Assets assets) {
        HeightGrid grid = HeightfieldCollider.grid(collider, assets);
        boolean fits = grid.rows() > 1
                && grid.cols() > 1
                && (long) grid.rows() * grid.cols() == grid.heights().size();
        return fits ? new Terrain(grid, collider, scale) : null;
    }

    public int rows() {
        return grid.rows();
    }

    public int cols() {
        return grid.cols();
    }

    public int blockRows() {
        return (rows() + BLOCK - 2) / BLOCK;
    }

    public int blockCols() {
        return (cols() + BLOCK - 2) / BLOCK;
    }

    public Aabb block(int row, int col) {
        return blocks[row * blockCols() + col];
    }

    private void markHoled(int row, int col) {
        for (int i = Math.max(0, row - 1); i <= Math.min(holes.rows() - 1, row + 1); i++) {
            for (int j = Math.max(0, col - 1); j <= Math.min(holes.cols() - 1, col + 1); j++) {
                holedBlocks.set(i / BLOCK * blockCols() + j / BLOCK);
            }
        }
    }

    /** Whether a block has a hole, or borders on one. */
    public boolean hasHoles(int blockRow, int blockCol) {
        return holedBlocks.get(blockRow * blockCols() + blockCol);
    }

    /** Whether a cell is in the grid, and no hole. */
    public boolean hasGround(int row, int col) {
        return holes.hasGround(row, col);
    }

    /** The longer side of a cell, in metres. */
    public double cellSize() {
        return Math.max(Math.abs(step.x()), Math.abs(step.z()));
    }
    /** The collider's own surface, then its surface layers. */
    public List<String> surfaces() {
        return surfaces;
    }

    public Aabb bounds() {
        return bounds;
    }

    public double x(int col) {
        return origin.x() + col * step.x();
    }

    public double y(int row, int col) {
        return origin.y() + grid.at(row, col) * step.y();
    }

    public double z(int row) {
        return origin.z() + row * step.z();
    }

    private Vec3 point(int row, int col) {
        return new Vec3(x(col), y(row, col), z(row));
    }
    /** An index into {@link #surfaces}, unless the scene is faulty. */
    public int surface(int row, int col) {
        int index = row * grid.cols() + col;
        return index < surfaceMap.size() ? (int) surfaceMap.at(index) : 0;
    }

    private Aabb measure(int firstRow, int firstCol) {
        int lastRow = Math.min(rows() - 1, firstRow + BLOCK);
        int lastCol = Math.min(cols() - 1, firstCol + BLOCK);
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int row = firstRow; row <= lastRow; row++) {
            for (int col = firstCol; col <= lastCol; col++) {
                double y = y(row, col);
                low = y < low ? y : low;
                high = y > high ? y : high;
            }
        }
        return Aabb.at(new Vec3(x(firstCol), low, z(firstRow))).union(Aabb.at(new Vec3(x(lastCol), high, z(lastRow))));
    }
    /** Where a ray in the entity's frame first meets the ground. Only the cells beneath the ray are tried. */
    @Nullable
    Crossing cast(Ray ray) {
        return cast(ray, false);
    }

    /** How far a ray in the entity's frame goes to meet the ground as it would be with no holes. */
    public OptionalDouble distanceAsIfWhole(Ray ray) {
        Crossing crossing = cast(ray, true);
        return crossing == null ? OptionalDouble.empty() : OptionalDouble.of(crossing.distance());
    }

    private @Nullable Crossing cast(Ray ray, boolean whole) {
        Vec3 start = ray.origin().minus(origin).over(step);
        Vec3 pace = ray.direction().over(step);
        Vector2d range = new Vector2d();
        Vec3 low = bounds.min().minus(Vec3.ONE.times(1e-6));
        Vec3 high = bounds.max().plus(Vec3.ONE.times(1e-6));
        if (!Intersectiond.intersectRayAab(
                ray.origin().x(),
                ray.origin().y(),
                ray.origin().z(),
                ray.direction().x(),
                ray.direction().y(),
                ray.direction().z(),
                low.x(),
                low.y(),
                low.z(),
                high.x(),
                high.y(),
                high.z(),
                range)) {
            return null;
        }
        double entry = Math.max(0, range.x);
        int col = Math.max(0, Math.min(cols() - 2, (int) (start.x() + entry * pace.x())));
        int row = Math.max(0, Math.min(rows() - 2, (int) (start.z() + entry * pace.z())));
        while (row >= 0 && col >= 0 && row < rows() - 1 && col < cols() - 1) {
            Crossing crossing = whole || hasGround(row, col) ? castCell(ray, row, col) : null;
            double nextCol =
                    pace.x() == 0 ? Double.POSITIVE_INFINITY : (col + (pace.x() > 0 ? 1 : 0) - start.x()) / pace.x();
            double nextRow =
                    pace.z() == 0 ? Double.POSITIVE_INFINITY : (row + (pace.z() > 0 ? 1 : 0) - start.z()) / pace.z();
            if (crossing != null || !(Math.min(nextCol, nextRow) <= range.y)) {
                return crossing;
            }
            if (nextCol < nextRow) {
                col += pace.x() > 0 ? 1 : -1;
            } else {
                row += pace.z() > 0 ? 1 : -1;
            }
        }
        return null;
    }

    private @Nullable Crossing castCell(Ray ray, int row, int col) {
        Crossing first = castTriangle(ray, point(row, col), point(row + 1, col), point(row, col + 1));
        Crossing second = castTriangle(ray, point(row + 1, col + 1), point(row, col + 1), point(row + 1, col));
        return first == null || (second != null && second.distance() < first.distance()) ? second : first;
    }

    private static @Nullable Crossing castTriangle(Ray ray, Vec3 a, Vec3 b, Vec3 c) {
        Vec3 normal = b.minus(a).cross(c.minus(a));
        Vec3 point = ray.meetPlane(a, normal.normalized());
        double slack = -1e-9 * normal.dot(normal);
        boolean inside = point != null
                && b.minus(a).cross(point.minus(a)).dot(normal) >= slack
                && c.minus(b).cross(point.minus(b)).dot(normal) >= slack
                && a.minus(c).cross(point.minus(c)).dot(normal) >= slack;
        return point != null && inside ? new Crossing(point.distance(ray.origin()), normal.normalized()) : null;
    }
}
