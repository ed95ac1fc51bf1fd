package dev.fulcrum.formats.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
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
        if (corners.size() <= 3 || !addConcave(corners)) {
            for (int i = 2; i < corners.size(); i++) {
                triangle(corners.get(0), corners.get(i - 1), corners.get(i));
            }
        }
        return this;
    }

    public Mesh build() {
        return new Mesh(List.copyOf(points), triangles.build().toArray());
    }

    /** Ear-clips a face that a fan would cover wrongly; false if a fan will do, or nothing would do better. */
    private boolean addConcave(List<Vector3dc> corners) {
        Vector3d normal = areaNormal(corners);
        boolean fanFolds = IntStream.range(2, corners.size())
                .anyMatch(i -> areaNormal(List.of(corners.get(0), corners.get(i - 1), corners.get(i)))
                                .dot(normal)
                        < 0);
        if (!fanFolds) {
            return false;
        }
        Quaterniond flatten = new Quaterniond().rotationTo(normal.normalize(new Vector3d()), new Vector3d(0, 0, 1));
        Coordinate[] ring = new Coordinate[corners.size() + 1];
        Map<Coordinate, Vector3dc> originals = new HashMap<>();
        for (int i = 0; i < ring.length; i++) {
            Vector3dc corner = corners.get(i % corners.size());
            Vector3d flat = flatten.transform(corner, new Vector3d());
            ring[i] = new Coordinate(flat.x, flat.y);
            originals.put(ring[i], corner);
        }
        Polygon polygon = new GeometryFactory().createPolygon(ring);
        if (!polygon.isValid()) {
            return false;
        }
        Geometry ears = PolygonTriangulator.triangulate(polygon);
        for (int i = 0; i < ears.getNumGeometries(); i++) {
            List<Vector3dc> ear = List.of(ears.getGeometryN(i).getCoordinates()).subList(0, 3).stream()
                    .map(originals::get)
                    .toList();
            boolean facesOut = areaNormal(ear).dot(normal) > 0;
            triangle(ear.get(0), ear.get(facesOut ? 1 : 2), ear.get(facesOut ? 2 : 1));
        }
        return true;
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
