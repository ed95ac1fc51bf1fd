package dev.fulcrum.scene.geometry;

import dev.fulcrum.scene.Vec2;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.triangulate.polygon.ConstrainedDelaunayTriangulator;

/** Cleans outlines, and splits them into convex pieces. */
public final class Polygons {
    public static final int MOST_CORNERS = 8;

    /** A corner that stands out by less than this share of the outline's size is no corner. */
    private static final double FLAT = 1e-7;

    private record Edge(Vec2 from, Vec2 to) {}

    private Polygons() {}

    public static List<Vec2> rectangle(Vec2 low, Vec2 high) {
        return List.of(low, new Vec2(high.x(), low.y()), high, new Vec2(low.x(), high.y()));
    }

    /** Positive for a counter-clockwise outline. */
    public static double signedArea(List<Vec2> points) {
        double twice = 0;
        for (int i = 2; i < points.size(); i++) {
            twice += points.get(i - 1).minus(points.get(0)).cross(points.get(i).minus(points.get(0)));
        }
        return twice / 2;
    }

    public static List<Vec2> counterClockwise(List<Vec2> points) {
        if (signedArea(points) >= 0) {
            return points;
        }
        List<Vec2> reversed = new ArrayList<>(points);
        Collections.reverse(reversed);
        return List.copyOf(reversed);
    }

    /** The outline without repeated points or points on a straight run. Fewer than three are left if it has no area. */
    public static List<Vec2> corners(List<Vec2> points) {
        double size = 0;
        for (Vec2 point : points) {
            size = Math.max(size, point.distance(points.get(0)));
        }
        double tolerance = FLAT * size;
        List<Vec2> kept = new ArrayList<>(points.size());
        for (Vec2 point : points) {
            while (kept.size() >= 2 && isFlat(kept.get(kept.size() - 2), kept.get(kept.size() - 1), point, tolerance)) {
                kept.remove(kept.size() - 1);
            }
            kept.add(point);
        }
        while (kept.size() >= 3) {
            int last = kept.size() - 1;
            if (isFlat(kept.get(last - 1), kept.get(last), kept.get(0), tolerance)) {
                kept.remove(last);
            } else if (isFlat(kept.get(last), kept.get(0), kept.get(1), tolerance)) {
                kept.remove(0);
            } else {
                break;
            }
        }
        return kept;
    }

    /** Whether an outline of three or more {@link #corners} neither crosses nor touches itself. */
    public static boolean isSimple(List<Vec2> corners) {
        return isSmallConvex(counterClockwise(corners)) || toJts(corners).isValid();
    }

    /** Whether an outline has an area, and neither crosses nor touches itself. */
    public static boolean isSolid(List<Vec2> outline) {
        List<Vec2> corners = corners(outline);
        return corners.size() >= 3 && isSimple(corners);
    }

    /** The convex hull, counter-clockwise. */
    public static List<Vec2> hull(List<Vec2> points) {
        Coordinate[] coordinates = points.stream()
                .map(point -> new Coordinate(point.x(), point.y()))
                .toArray(Coordinate[]::new);
        return counterClockwise(corners(fromJts(
                new GeometryFactory().createMultiPointFromCoords(coordinates).convexHull())));
    }

    /** Convex, counter-clockwise pieces that cover the outline; none if it is flat or crosses itself. */
    public static List<List<Vec2>> split(List<Vec2> outline) {
        List<Vec2> corners = counterClockwise(corners(outline));
        if (corners.size() < 3) {
            return List.of();
        }
        if (isSmallConvex(corners)) {
            return List.of(corners);
        }
        Polygon polygon = toJts(corners);
        return polygon.isValid() ? split(polygon) : List.of();
    }

    /** Hertel and Mehlhorn's method: triangulate, then drop every diagonal that convexity can spare. Holes are kept. */
    public static List<List<Vec2>> split(Polygon polygon) {
        Geometry triangles = ConstrainedDelaunayTriangulator.triangulate(polygon);
        Map<Edge, List<Vec2>> pieceByEdge = new LinkedHashMap<>();
        for (int i = 0; i < triangles.getNumGeometries(); i++) {
            register(counterClockwise(fromJts(triangles.getGeometryN(i)).subList(0, 3)), pieceByEdge);
        }
        for (Edge edge : List.copyOf(pieceByEdge.keySet())) {
            Edge twin = new Edge(edge.to(), edge.from());
            List<Vec2> left = pieceByEdge.get(edge);
            List<Vec2> right = pieceByEdge.get(twin);
            if (left != null && right != null) {
                List<Vec2> merged = Stream.concat(around(left, edge.to()), around(right, edge.from()))
                        .toList();
                if (isSmallConvex(merged)) {
                    pieceByEdge.remove(edge);
                    pieceByEdge.remove(twin);
                    register(merged, pieceByEdge);
                }
            }
        }
        return pieceByEdge.values().stream()
                .distinct()
                .map(Polygons::corners)
                .filter(piece -> piece.size() >= 3)
                .toList();
    }

    public static Polygon toJts(List<Vec2> outline) {
        return new GeometryFactory()
                .createPolygon(Stream.concat(outline.stream(), Stream.of(outline.get(0)))
                        .map(point -> new Coordinate(point.x(), point.y()))
                        .toArray(Coordinate[]::new));
    }

    /** Every coordinate, so a ring's first point comes again at its end. */
    public static List<Vec2> fromJts(Geometry geometry) {
        return Arrays.stream(geometry.getCoordinates())
                .map(at -> new Vec2(at.x + 0.0, at.y + 0.0))
                .toList();
    }

    /** The piece's points from one of them on, less the last. */
    private static Stream<Vec2> around(List<Vec2> piece, Vec2 first) {
        int start = piece.indexOf(first);
        return IntStream.range(0, piece.size() - 1).mapToObj(i -> piece.get((start + i) % piece.size()));
    }

    private static void register(List<Vec2> piece, Map<Edge, List<Vec2>> pieceByEdge) {
        for (int i = 0; i < piece.size(); i++) {
            pieceByEdge.put(new Edge(piece.get(i), piece.get((i + 1) % piece.size())), piece);
        }
    }

    /** Every point is tried against every edge, since a star also turns left at each corner. */
    private static boolean isSmallConvex(List<Vec2> points) {
        if (points.size() > MOST_CORNERS) {
            return false;
        }
        for (int i = 0; i < points.size(); i++) {
            Vec2 edge = points.get((i + 1) % points.size()).minus(points.get(i));
            for (Vec2 point : points) {
                if (edge.cross(point.minus(points.get(i))) < 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean isFlat(Vec2 before, Vec2 at, Vec2 after, double tolerance) {
        return Math.abs(at.minus(before).cross(after.minus(at)))
                <= tolerance * Math.max(at.distance(before), at.distance(after));
    }
}
