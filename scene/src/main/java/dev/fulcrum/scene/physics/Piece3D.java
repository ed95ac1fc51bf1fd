package dev.fulcrum.scene.physics;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.geometry.Holes;
import java.util.List;
import java.util.stream.IntStream;

/** One shape of a 3D collider, placed in a body's frame. */
public sealed interface Piece3D permits ConvexPiece, Piece3D.Sheet {
    /** Triangles that block from both sides and enclose no mass. */
    sealed interface Sheet extends Piece3D {
        List<Vec3> points();

        /** Three indices into the points for each, counter-clockwise from the front even where the scale mirrors. */
        int[] triangles();
    }

    /** A collider file's triangle mesh, carried by a pose. */
    record Mesh(Component source, Pose pose) implements Sheet {
        @Override
        public List<Vec3> points() {
            return source.get(ColliderSource.POINTS).stream().map(pose::toWorld).toList();
        }

        @Override
        public int[] triangles() {
            return source.get(ColliderSource.TRIANGLES).stream()
                    .flatMapToInt(each -> wound(each.get(0), each.get(1), each.get(2), pose.scale()))
                    .toArray();
        }
    }

    /**
     * A grid of heights, centred on its frame in X and Z. A cell is cut from (row + 1, col) to (row, col + 1).
     *
     * @param extent the span from first sample to last in X and Z, and the scale of heights in Y; negative where mirrored
     * @param frame has no scale
     */
    record Terrain(HeightGrid grid, Holes holes, Vec3 extent, Pose frame) implements Sheet {
        @Override
        public List<Vec3> points() {
            int cols = grid.cols();
            return IntStream.range(0, grid.heights().size())
                    .mapToObj(i -> new Vec3(
                            i % cols / (cols - 1.0) - 0.5,
                            grid.heights().at(i),
                            Math.floorDiv(i, cols) / (grid.rows() - 1.0) - 0.5))
                    .map(point -> frame.toWorld(point.times(extent)))
                    .toList();
        }

        @Override
        public int[] triangles() {
            int cols = grid.cols();
            return IntStream.range(0, grid.heights().size() - cols)
                    .filter(i -> holes.hasGround(i / cols, i % cols))
                    .flatMap(i -> IntStream.concat(
                            wound(i, i + cols, i + 1, extent), wound(i + 1, i + cols, i + cols + 1, extent)))
                    .toArray();
        }
    }

    /** Whether a scale turns shapes inside out. */
    static boolean mirrors(Vec3 scale) {
        return scale.x() * scale.y() * scale.z() < 0;
    }

    private static IntStream wound(int a, int b, int c, Vec3 scale) {
        return mirrors(scale) ? IntStream.of(a, c, b) : IntStream.of(a, b, c);
    }
}
