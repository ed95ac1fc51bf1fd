package dev.fulcrum.viewport.tool;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.geometry.Holes;
import dev.fulcrum.viewport.tool.gesture.Axes;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One stroke's working copy of a heightfield. Points and lengths are in the world. */
final class TerrainBrush {
    /** At full strength, one dab raises its middle by this share of the brush's radius. */
    private static final double RISE = 0.06;

    private final Component collider;
    private final HeightGrid grid;
    private final Pose pose;
    /** Sample 0, 0 and the step to the next column, unit height and row, in the entity's frame. */
    private final Vec3 corner;

    private final Vec3 step;
    private final double[] heights;
    private final double[] surfaces;
    private final BitSet holes;

    /** What a brush does to one sample, with a weight that falls from 1 in its middle to 0 at its rim. */
    private interface Dab {
        void apply(int row, int col, double weight);
    }

    TerrainBrush(Component collider, HeightGrid grid, Pose pose) {
        this.collider = collider;
        this.grid = grid;
        this.pose = pose;
        Vec3 extent = collider.get(HeightfieldCollider.EXTENT);
        corner = collider.get(Collider3D.OFFSET).minus(new Vec3(extent.x() / 2, 0, extent.z() / 2));
        step = extent.over(new Vec3(grid.cols() - 1, 1, grid.rows() - 1));
        heights = grid.heights().toDoubles();
        holes = Holes.of(collider, grid).cells();
        surfaces = Arrays.copyOf(collider.get(HeightfieldCollider.SURFACE_MAP).toDoubles(), heights.length);
    }

    /** Flattening goes to the height of {@code level}. */
    void sculpt(ToolOptions.SculptMode mode, Vec3 centre, double radius, double strength, Vec3 level) {
        double rise = RISE * radius / (step.y() * pose.scale().y());
        double flat = toGrid(level).y();
        Map<Integer, Double> changes = new HashMap<>();
        dab(toGrid(centre), radius, (row, col, weight) -> {
            double height = height(row, col);
            double change = switch (mode) {
                case RAISE -> rise;
                case LOWER -> -rise;
                case FLATTEN -> flat - height;
                case SMOOTH ->
                    (height(row - 1, col) + height(row + 1, col) + height(row, col - 1) + height(row, col + 1) + height)
                                    / 5
                            - height;
            };
            changes.put(row * grid.cols() + col, Tidy.round(height + change * weight * strength));
        });
        changes.forEach((index, height) -> heights[index] = height);
    }

    /** 0 is the collider's own surface. */
    void paint(int layer, Vec3 centre, double radius) {
        dab(toGrid(centre), radius, (row, col, weight) -> surfaces[row * grid.cols() + col] = layer);
    }

    /** Takes away, or gives back, the cells whose middles the brush covers. */
    void cut(boolean open, Vec3 centre, double radius) {
        int cols = grid.cols() - 1;
        dab(toGrid(centre).minus(new Vec3(0.5, 0, 0.5)), radius, (row, col, weight) -> {
            if (row < grid.rows() - 1 && col < cols) {
                holes.set(row * cols + col, open);
            }
        });
    }

    Component holed() {
        Holes now = new Holes(grid.rows() - 1, grid.cols() - 1, holes);
        return now.equals(Holes.of(collider, grid)) ? collider : now.on(collider);
    }

    /** An image's heights become the collider's own, since a stroke cannot change the file. */
    Component sculpted() {
        Numbers changed = Numbers.copyOf(heights);
        return changed.equals(grid.heights())
                ? collider
                : HeightfieldCollider.withGrid(collider, new HeightGrid(grid.rows(), grid.cols(), changed));
    }

    Component painted(List<String> layers) {
        boolean plain = collider.get(HeightfieldCollider.SURFACE_MAP).isEmpty()
                && Arrays.stream(surfaces).allMatch(layer -> layer == 0);
        return plain
                ? collider
                : collider.with(HeightfieldCollider.SURFACE_LAYERS, layers)
                        .with(HeightfieldCollider.SURFACE_MAP, Numbers.copyOf(surfaces));
    }

    /** Around a point of the grid. A brush that is smaller than a cell still reaches the nearest sample. */
    private void dab(Vec3 at, double radius, Dab dab) {
        Vec3 cell = Axes.abs(step.times(pose.scale()));
        double cols = Math.max(0.75, radius / cell.x());
        double rows = Math.max(0.75, radius / cell.z());
        for (int row = (int) Math.max(0, Math.ceil(at.z() - rows));
                row <= Math.min(grid.rows() - 1, at.z() + rows);
                row++) {
            for (int col = (int) Math.max(0, Math.ceil(at.x() - cols));
                    col <= Math.min(grid.cols() - 1, at.x() + cols);
                    col++) {
                double out = Math.hypot((col - at.x()) / cols, (row - at.z()) / rows);
                if (out < 1) {
                    dab.apply(row, col, (1 + Math.cos(Math.PI * out)) / 2);
                }
            }
        }
    }

    private Vec3 toGrid(Vec3 world) {
        return pose.toLocal(world).minus(corner).over(step);
    }

    private double height(int row, int col) {
        return heights[
                Math.max(0, Math.min(grid.rows() - 1, row)) * grid.cols()
                        + Math.max(0, Math.min(grid.cols() - 1, col))];
    }
}
