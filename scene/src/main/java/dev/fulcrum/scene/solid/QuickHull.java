package dev.fulcrum.scene.solid;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.math.Box;
import dev.fulcrum.scene.math.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;

/**
 * The triangles of a convex hull, by Quickhull (Barber, Dobkin and Huhdanpaa, 1996). Points are snapped to a grid of
 * 2³⁰ steps across their extent, on which the side of a plane is found exactly in integers. So no input can make its
 * answers disagree with one another, and it needs no tolerance and no second attempt.
 */
final class QuickHull {
    private static final int GRID_BITS = 30;

    /** Grid steps. Points that are thinner than this lie in one plane but for the snapping. */
    private static final double LEAST_THICKNESS = 8;

    private final long[][] grid;
    private final List<Face> faces = new ArrayList<>();

    /** A triangle, counter-clockwise from outside. Edge i runs from corner i to the next. */
    final class Face {
        final int[] corners;
        final Face[] neighbours = new Face[3];

        /** Twice its area, along its outward normal; each part is at most 2⁶¹. */
        private final long[] normal = new long[3];

        private List<Integer> outside = new ArrayList<>(0);
        private boolean replaced;

        private Face(int... corners) {
            this.corners = corners;
            long[] a = grid[corners[0]];
            long[] b = grid[corners[1]];
            long[] c = grid[corners[2]];
            for (int axis = 0; axis < 3; axis++) {
                int u = (axis + 1) % 3;
                int v = (axis + 2) % 3;
                normal[axis] = (b[u] - a[u]) * (c[v] - a[v]) - (b[v] - a[v]) * (c[u] - a[u]);
            }
        }

        /** Twice its area, along its outward normal, in grid steps. */
        Vec3 areaNormal() {
            return vector(normal);
        }

        /** The edge that starts at a corner. */
        int edgeFrom(int corner) {
            return corners[0] == corner ? 0 : corners[1] == corner ? 1 : 2;
        }

        /** A point's height above it, times twice its area. The sum is made in two halves, so its sign is exact. */
        private double height(int point) {
            long high = 0;
            long low = 0;
            for (int axis = 0; axis < 3; axis++) {
                long span = grid[point][axis] - grid[corners[0]][axis];
                high += (normal[axis] >> 31) * span;
                low += (normal[axis] & Integer.MAX_VALUE) * span;
            }
            return (high + (low >> 31)) * 0x1p31 + (low & Integer.MAX_VALUE);
        }
    }

    QuickHull(List<Vec3> points) {
        Box bounds = new Box().clear();
        points.forEach(point -> bounds.include(new Vector3().set(point)));
        Vec3 low = bounds.low.toVec3();
        double step = Math.scalb(bounds.longestSide(), -GRID_BITS);
        grid = points.stream()
                .map(point -> point.minus(low))
                .map(span -> new long[] {snap(span.x() / step), snap(span.y() / step), snap(span.z() / step)})
                .toArray(long[][]::new);
    }

    /** In grid steps. */
    Vec3 point(int index) {
        return vector(grid[index]);
    }

    /** The hull of some of the points; empty if they enclose no volume. A flat side may have corners within it. */
    List<Face> wrap(List<Integer> points) {
        faces.clear();
        if (points.size() >= 4) {
            startWithTetrahedron(points);
        }
        for (int i = 0; i < faces.size(); i++) {
            Face face = faces.get(i);
            if (!face.outside.isEmpty()) {
                growTo(furthest(face.outside, face::height), face);
            }
        }
        return faces.stream().filter(face -> !face.replaced).toList();
    }

    private void startWithTetrahedron(List<Integer> points) {
        int a = furthest(points, each -> point(each).distance(point(points.get(0))));
        int b = furthest(points, each -> point(each).distance(point(a)));
        int c = furthest(points, each -> new Face(a, b, each).areaNormal().length());
        Face plane = new Face(a, b, c);
        int apex = furthest(points, each -> Math.abs(plane.height(each)));
        if (Math.abs(plane.height(apex)) > LEAST_THICKNESS * plane.areaNormal().length()) {
            // Two faces back to back are a hull with no volume, which grows as any other does.
            Face back = new Face(a, c, b);
            Arrays.fill(plane.neighbours, back);
            Arrays.fill(back.neighbours, plane);
            faces.addAll(List.of(plane, back));
            growTo(apex, plane.height(apex) > 0 ? plane : back);
            faces.removeIf(face -> face.replaced);
            share(points, faces);
        }
    }

    /** Replaces the faces that a point sees with a cone from it to their horizon. */
    private void growTo(int eye, Face first) {
        List<Face> seen = new ArrayList<>(List.of(first));
        first.replaced = true;
        Map<Integer, Face> coneByStart = new LinkedHashMap<>();
        for (int i = 0; i < seen.size(); i++) {
            Face face = seen.get(i);
            for (int edge = 0; edge < 3; edge++) {
                Face beyond = face.neighbours[edge];
                if (!beyond.replaced && beyond.height(eye) > 0) {
                    beyond.replaced = true;
                    seen.add(beyond);
                } else if (!beyond.replaced) {
                    Face side = new Face(face.corners[edge], face.corners[(edge + 1) % 3], eye);
                    side.neighbours[0] = beyond;
                    beyond.neighbours[beyond.edgeFrom(side.corners[1])] = side;
                    coneByStart.put(side.corners[0], side);
                }
            }
        }
        List<Face> cone = List.copyOf(coneByStart.values());
        for (Face side : cone) {
            side.neighbours[1] = Objects.requireNonNull(coneByStart.get(side.corners[1]));
            side.neighbours[1].neighbours[2] = side;
        }
        for (Face face : seen) {
            share(face.outside, cone);
            face.outside = List.of();
        }
        faces.addAll(cone);
    }

    /** Gives each point to a face that it is above. One that is above none is inside, and is done with. */
    private static void share(List<Integer> points, List<Face> among) {
        for (Integer point : points) {
            for (Face face : among) {
                if (face.height(point) > 0) {
                    face.outside.add(point);
                    break;
                }
            }
        }
    }

    /** Of those that tie, the first. */
    private static int furthest(List<Integer> points, IntToDoubleFunction distance) {
        int best = points.get(0);
        double most = Double.NEGATIVE_INFINITY;
        for (int point : points) {
            double value = distance.applyAsDouble(point);
            if (value > most) {
                most = value;
                best = point;
            }
        }
        return best;
    }

    private static long snap(double steps) {
        return Math.max(0, Math.min(1L << GRID_BITS, Math.round(steps)));
    }

    private static Vec3 vector(long[] parts) {
        return new Vec3((double) parts[0], (double) parts[1], (double) parts[2]);
    }
}
