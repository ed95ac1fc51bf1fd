package dev.fulcrum.scene.solid;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.solid.QuickHull.Face;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The convex hull of some points, with each flat side as one convex face.
 *
 * @param corners the indices of the points that are its corners, ascending
 * @param faces each face's positions in {@code corners}, counter-clockwise from outside
 */
public record ConvexHull(int[] corners, int[][] faces) {
    /** Grid steps by which snapping alone may bend a flat side. */
    private static final double SNAPPING = 4;

    /** Dropping a corner can leave its neighbour flat in turn. Each round may shave off the tolerance, so they are few. */
    private static final int MOST_ROUNDS = 3;

    /** Null if the points enclose no volume. */
    public static @Nullable ConvexHull of(List<Vec3> points) {
        return of(points, 0);
    }

    /**
     * Null if the points enclose no volume.
     *
     * @param flatness a side that is flat to within this share of the hull's thickness becomes one face
     */
    public static @Nullable ConvexHull of(List<Vec3> points, double flatness) {
        QuickHull builder = new QuickHull(points);
        List<Face> triangles =
                builder.wrap(IntStream.range(0, points.size()).boxed().toList());
        if (triangles.isEmpty()) {
            return null;
        }
        Sides sides = new Sides(builder, Math.max(SNAPPING, flatness * thickness(builder, triangles)));
        for (int round = 0; round < MOST_ROUNDS; round++) {
            List<Integer> corners = sides.trueCorners(triangles);
            // By Euler's formula, a closed surface of F triangles has F / 2 + 2 corners.
            List<Face> fewer = corners.size() < triangles.size() / 2 + 2 ? builder.wrap(corners) : List.of();
            if (fewer.isEmpty()) {
                break;
            }
            triangles = fewer;
        }
        List<List<Integer>> loops = sides.convexFaces(triangles);
        int[] corners = loops.stream()
                .flatMap(List::stream)
                .mapToInt(Integer::intValue)
                .sorted()
                .distinct()
                .toArray();
        return new ConvexHull(
                corners,
                loops.stream()
                        .map(loop -> loop.stream()
                                .mapToInt(point -> Arrays.binarySearch(corners, point))
                                .toArray())
                        .toArray(int[][]::new));
    }

    /** Its faces cut into triangles: three positions in {@link #corners} for each. */
    public IntStream triangles() {
        return Arrays.stream(faces)
                .flatMapToInt(loop ->
                        IntStream.range(2, loop.length).flatMap(i -> IntStream.of(loop[0], loop[i - 1], loop[i])));
    }

    /** The diameter of the largest ball about the centroid that fits inside, in grid steps. */
    private static double thickness(QuickHull builder, List<Face> triangles) {
        Vec3 apex = builder.point(triangles.get(0).corners[0]);
        Vec3 moment = Vec3.ZERO;
        double volume = 0;
        for (Face face : triangles) {
            double share = face.areaNormal().dot(builder.point(face.corners[0]).minus(apex));
            Vec3 sum = Arrays.stream(face.corners).mapToObj(builder::point).reduce(apex, Vec3::plus);
            moment = moment.plus(sum.times(share / 4));
            volume += share;
        }
        Vec3 centroid = moment.times(1 / volume);
        return 2
                * triangles.stream()
                        .mapToDouble(face -> face.areaNormal()
                                .normalized()
                                .dot(builder.point(face.corners[0]).minus(centroid)))
                        .min()
                        .orElseThrow();
    }
}
