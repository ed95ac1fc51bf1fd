package dev.fulcrum.scene.solid;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.solid.QuickHull.Face;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;

/** Gathers a hull's triangles into flat sides. Each grows from the largest triangle left, whose plane is the surest. */
final class Sides {
    /** Radians by which an outline may bend inward. Clipping follows each edge's line, however short the edge. */
    private static final double STRAIGHT = 2e-4;

    private final QuickHull builder;

    /** Grid steps. */
    private final double tolerance;

    Sides(QuickHull builder, double tolerance) {
        this.builder = builder;
        this.tolerance = tolerance;
    }

    /** The points at which three or more sides meet. Any other lies within a side, or along an edge. */
    List<Integer> trueCorners(List<Face> triangles) {
        Map<Integer, Integer> sidesAt = new TreeMap<>();
        Set<Face> taken = new HashSet<>();
        for (Face seed : largestFirst(triangles)) {
            grow(seed, taken, (from, triangle) -> true).stream()
                    .flatMapToInt(triangle -> Arrays.stream(triangle.corners))
                    .distinct()
                    .forEach(point -> sidesAt.merge(point, 1, Integer::sum));
        }
        sidesAt.values().removeIf(count -> count < 3);
        return List.copyOf(sidesAt.keySet());
    }

    /** The outline of each side, as points counter-clockwise from outside. A side that would not be convex is split. */
    List<List<Integer>> convexFaces(List<Face> triangles) {
        List<List<Integer>> outlines = new ArrayList<>();
        Set<Face> taken = new HashSet<>();
        for (Face seed : largestFirst(triangles)) {
            List<Integer> outline =
                    new ArrayList<>(Arrays.stream(seed.corners).boxed().toList());
            Vec3 normal = seed.areaNormal().normalized();
            if (!grow(seed, taken, (start, triangle) -> widen(outline, normal, start, triangle))
                    .isEmpty()) {
                outlines.add(outline);
            }
        }
        return outlines;
    }

    /**
     * The triangles of a seed's side; none if it is taken.
     *
     * @param admits has the last word on a flat neighbour, given the corner at which the shared edge starts in the side
     */
    private List<Face> grow(Face seed, Set<Face> taken, BiPredicate<Integer, Face> admits) {
        List<Face> side = new ArrayList<>(taken.add(seed) ? List.of(seed) : List.of());
        Vec3 normal = seed.areaNormal().normalized();
        Vec3 origin = builder.point(seed.corners[0]);
        for (int i = 0; i < side.size(); i++) {
            for (int edge = 0; edge < 3; edge++) {
                int start = side.get(i).corners[edge];
                Face next = side.get(i).neighbours[edge];
                if (!taken.contains(next)
                        && normal.dot(origin.minus(builder.point(tip(next, start)))) <= tolerance
                        && admits.test(start, next)) {
                    taken.add(next);
                    side.add(next);
                }
            }
        }
        return side;
    }

    /** Adds a triangle's tip to an outline after a corner, if the outline stays convex. */
    private boolean widen(List<Integer> outline, Vec3 normal, int start, Face triangle) {
        int tip = tip(triangle, start);
        int at = outline.indexOf(start);
        int count = outline.size();
        int end = outline.get((at + 1) % count);
        boolean convex = !outline.contains(tip)
                && turnsLeft(outline.get((at + count - 1) % count), start, tip, normal)
                && turnsLeft(start, tip, end, normal)
                && turnsLeft(tip, end, outline.get((at + 2) % count), normal);
        if (convex) {
            outline.add(at + 1, tip);
        }
        return convex;
    }

    /** Going straight on counts too. */
    private boolean turnsLeft(int from, int corner, int to, Vec3 normal) {
        Vec3 in = builder.point(corner).minus(builder.point(from));
        Vec3 out = builder.point(to).minus(builder.point(corner));
        return in.cross(out).dot(normal) > (in.dot(out) > 0 ? -STRAIGHT * in.length() * out.length() : 0);
    }

    /** A neighbour runs along the shared edge the other way, so its tip follows the edge's start. */
    private static int tip(Face neighbour, int start) {
        return neighbour.corners[(neighbour.edgeFrom(start) + 1) % 3];
    }

    private static List<Face> largestFirst(List<Face> triangles) {
        return triangles.stream()
                .sorted(Comparator.comparingDouble(face -> -face.areaNormal().length()))
                .toList();
    }
}
