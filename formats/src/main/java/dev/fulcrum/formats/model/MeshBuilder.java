package dev.fulcrum.formats.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;

/** Collects faces into a mesh: welds equal corners, triangulates, and drops triangles with no area. */
public final class MeshBuilder {
    private final Map<Vector3dc, Integer> indices = new HashMap<>();
    private final List<Vector3dc> points = new ArrayList<>();
    private final IntStream.Builder triangles = IntStream.builder();

    /** The face's normal, with a length of twice its area. */
    public static Vector3d areaNormal(List<Vector3dc> face) {
        Vector3d sum = new Vector3d();
        Vector3d from = new Vector3d();
        Vector3d to = new Vector3d();
        for (int i = 2; i < face.size(); i++) {
            sum.add(face.get(i - 1).sub(face.get(0), from).cross(face.get(i).sub(face.get(0), to)));
        }
        return sum;
    }

    /** Adds a face of any number of corners, convex or not. */
    public MeshBuilder face(List<Vector3dc> corners) {
        int[] ears = triangulate(corners);
        for (int at = 0; at < ears.length; at += 3) {
            triangle(corners.get(ears[at]), corners.get(ears[at + 1]), corners.get(ears[at + 2]));
        }
        return this;
    }

    public Mesh build() {
        return new Mesh(List.copyOf(points), triangles.build().toArray());
    }

    /** Three indices into a face's corners for each of its triangles. */
    static int[] triangulate(List<Vector3dc> corners) {
        int[] ears = corners.size() <= 3 ? null : clipEars(corners);
        if (ears != null) {
            return ears;
        }
        int[] fan = new int[3 * Math.max(0, corners.size() - 2)];
        Arrays.setAll(fan, at -> at % 3 == 0 ? 0 : at / 3 + at % 3);
        return fan;
    }

    /** For a face that a fan would cover wrongly; null if a fan will do, or nothing would do better. */
    private static int @Nullable [] clipEars(List<Vector3dc> corners) {
        Vector3d normal = areaNormal(corners);
        boolean fanFolds = IntStream.range(2, corners.size())
                .anyMatch(i -> areaNormal(List.of(corners.get(0), corners.get(i - 1), corners.get(i)))
                                .dot(normal)
                        < 0);
        if (!fanFolds) {
            return null;
        }
        Quaterniond flatten = new Quaterniond().rotationTo(normal.normalize(new Vector3d()), new Vector3d(0, 0, 1));
        Coordinate[] ring = new Coordinate[corners.size() + 1];
        Map<Coordinate, Integer> originals = new HashMap<>();
        for (int i = 0; i < ring.length; i++) {
            Vector3dc corner = corners.get(i % corners.size());
            Vector3d flat = flatten.transform(corner, new Vector3d());
            ring[i] = new Coordinate(flat.x, flat.y);
            originals.put(ring[i], i % corners.size());
        }
        Polygon polygon = new GeometryFactory().createPolygon(ring);
        if (!polygon.isValid()) {
            return null;
        }
        IntStream.Builder found = IntStream.builder();
        Geometry ears = PolygonTriangulator.triangulate(polygon);
        for (int i = 0; i < ears.getNumGeometries(); i++) {
            List<Integer> ear = List.of(ears.getGeometryN(i).getCoordinates()).subList(0, 3).stream()
                    .map(originals::get)
                    .toList();
            boolean facesOut =
                    areaNormal(ear.stream().map(corners::get).toList()).dot(normal) > 0;
            found.add(ear.get(0)).add(ear.get(facesOut ? 1 : 2)).add(ear.get(facesOut ? 2 : 1));
        }
        return found.build().toArray();
    }

    private void triangle(Vector3dc a, Vector3dc b, Vector3dc c) {
        double longestSquared = Math.max(a.distanceSquared(b), a.distanceSquared(c));
        if (areaNormal(List.of(a, b, c)).length() > 1e-9 * longestSquared) {
            triangles.add(index(a)).add(index(b)).add(index(c));
        }
    }

    private int index(Vector3dc point) {
        // Adding zero turns -0 into 0, so that the two weld.
        return indices.computeIfAbsent(point.add(0, 0, 0, new Vector3d()), fresh -> {
            points.add(fresh);
            return points.size() - 1;
        });
    }
}
