package dev.fulcrum.formats.model;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.physics.Piece3D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Triangles that share their corners.
 *
 * @param triangles three indices into {@code points} for each, counter-clockwise from outside
 */
public record Mesh(List<Vector3dc> points, int[] triangles) {
    public static Mesh of(Piece3D.Sheet sheet) {
        return new Mesh(fromVec3(sheet.points()), sheet.triangles());
    }

    /** Several meshes as one. Their corners are not welded. */
    public static Mesh joined(List<Mesh> meshes) {
        List<Vector3dc> points = new ArrayList<>();
        IntStream.Builder triangles = IntStream.builder();
        for (Mesh mesh : meshes) {
            int first = points.size();
            points.addAll(mesh.points);
            IntStream.of(mesh.triangles).forEach(corner -> triangles.add(first + corner));
        }
        return new Mesh(points, triangles.build().toArray());
    }

    public static List<Vec3> toVec3(List<Vector3dc> points) {
        return points.stream()
                .map(point -> new Vec3(point.x(), point.y(), point.z()))
                .toList();
    }

    public static List<Vector3dc> fromVec3(List<Vec3> points) {
        return points.stream()
                .<Vector3dc>map(point -> new Vector3d(point.x(), point.y(), point.z()))
                .toList();
    }

    /** What a closed mesh encloses; negative if it is inside out. */
    public double volume() {
        double sum = 0;
        for (int i = 0; i < triangleCount(); i++) {
            List<Vector3dc> triangle = triangle(i);
            sum += MeshBuilder.areaNormal(triangle).dot(triangle.get(0).sub(points.get(0), new Vector3d()));
        }
        return sum / 6;
    }

    /** Whether every edge is walked as often one way as the other. */
    public boolean isClosed() {
        long[] forward = new long[triangles.length];
        long[] backward = new long[triangles.length];
        for (int i = 0; i < triangles.length; i++) {
            int next = triangles[i % 3 == 2 ? i - 2 : i + 1];
            forward[i] = (long) triangles[i] << 32 | next;
            backward[i] = (long) next << 32 | triangles[i];
        }
        Arrays.sort(forward);
        Arrays.sort(backward);
        return Arrays.equals(forward, backward);
    }

    public int triangleCount() {
        return triangles.length / 3;
    }

    public List<Vector3dc> triangle(int index) {
        return List.of(
                points.get(triangles[3 * index]),
                points.get(triangles[3 * index + 1]),
                points.get(triangles[3 * index + 2]));
    }
}
