package dev.fulcrum.scene.solid;

import dev.fulcrum.scene.math.Box;
import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Vector3;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/**
 * All points within a radius of a core. The core is a point for a sphere, a segment for a capsule, or a polytope with
 * no radius for a box, cylinder, hull or triangle.
 */
public class Convex implements Geometry {
    protected Vector3[] vertices;
    protected Vector3[] normals;
    protected double[] offsets;
    protected Topology topology;
    protected int vertexCount;
    protected double radius;
    protected double innerRadius;
    protected double reach;
    protected final Vector3 centre = new Vector3();

    /** The vertices as x, y, z, x…, side by side in memory. Only a measured convex has them. */
    private double[] packed = {};

    protected Convex(Vector3[] vertices, Topology topology, double radius) {
        this.vertices = vertices;
        this.topology = topology;
        this.radius = radius;
        vertexCount = vertices.length;
        normals = Vector3.array(topology.faces().length);
        offsets = new double[normals.length];
    }

    /** A sphere about the origin. */
    public static Convex sphere(double radius) {
        return new Convex(Vector3.array(1), Topology.NONE, radius).measure();
    }

    /** A capsule about the origin, whose caps are centred {@code halfLength} above and below it. */
    public static Convex capsule(double radius, double halfLength) {
        if (halfLength < 1e-6 * radius) {
            return sphere(radius);
        }
        Vector3[] ends = {new Vector3(0, -halfLength, 0), new Vector3(0, halfLength, 0)};
        return new Convex(ends, Topology.NONE, radius).measure();
    }

    /**
     * A copy whose vertices an affine map has moved.
     *
     * @param mirrors whether the map turns the shape inside out
     */
    public final Convex mapped(UnaryOperator<Vector3> map, boolean mirrors, double newRadius) {
        Vector3[] moved = new Vector3[vertexCount];
        Arrays.setAll(moved, i -> map.apply(vertices[i].copy()));
        return new Convex(moved, mirrors ? topology.mirrored() : topology, newRadius).measure();
    }

    /** Works out the face planes, the centre and the radii about it. */
    final Convex measure() {
        Vector3 area = new Vector3();
        for (int face = 0; face < faceCount(); face++) {
            int[] loop = face(face);
            for (int i = 2; i < loop.length; i++) {
                normals[face].add(area.areaNormal(vertices[loop[0]], vertices[loop[i - 1]], vertices[loop[i]]));
            }
            normals[face].normalize();
            offsets[face] = extent(normals[face]);
        }
        packed = new double[3 * vertexCount];
        Arrays.setAll(packed, i -> vertices[i / 3].get(i % 3));
        centre.set(MassProperties.of(this).centre());
        innerRadius = isRound() ? radius : -distanceToFace(nearestFace(centre), centre);
        for (Vector3 vertex : vertices) {
            reach = Math.max(reach, vertex.distance(centre));
        }
        return this;
    }

    /** Whether this is a sphere or a capsule. */
    public final boolean isRound() {
        return vertexCount <= 2;
    }

    public final double radius() {
        return radius;
    }

    /** The centroid. Like every vector that this class gives out, it is not to be changed. */
    public final Vector3 centre() {
        return centre;
    }

    /** The radius of the largest ball about the centre that fits inside. */
    public final double innerRadius() {
        return innerRadius;
    }

    /** How far the core reaches from the centre. */
    public final double reach() {
        return reach;
    }

    public final int vertexCount() {
        return vertexCount;
    }

    public final Vector3 vertex(int index) {
        return vertices[index];
    }

    public final Topology topology() {
        return topology;
    }

    public final int faceCount() {
        return topology.faces().length;
    }

    /** A face's vertices, counter-clockwise from outside. */
    public final int[] face(int face) {
        return topology.faces()[face];
    }

    public final Vector3 normal(int face) {
        return normals[face];
    }

    /** The height of a face's plane above the origin. */
    public final double offset(int face) {
        return offsets[face];
    }

    /** The height of a point above a face's plane. */
    public final double distanceToFace(int face, Vector3 point) {
        return normals[face].dot(point) - offsets[face];
    }

    /** The face whose plane a point is highest above. */
    public final int nearestFace(Vector3 point) {
        int best = 0;
        double highest = Double.NEGATIVE_INFINITY;
        for (int face = 0, count = faceCount(); face < count; face++) {
            double height = distanceToFace(face, point);
            if (height > highest) {
                highest = height;
                best = face;
            }
        }
        return best;
    }

    /** The core's vertex that lies furthest along a direction. */
    public final int support(Vector3 direction) {
        return support(direction.x, direction.y, direction.z);
    }

    /** The core's vertex that lies furthest against a direction. */
    public final int supportAgainst(Vector3 direction) {
        return support(-direction.x, -direction.y, -direction.z);
    }

    /** How far the core reaches along a unit direction. */
    public final double extent(Vector3 direction) {
        return direction.dot(vertices[support(direction)]);
    }

    private int support(double x, double y, double z) {
        int best = 0;
        double furthest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < vertexCount; i++) {
            Vector3 vertex = vertices[i];
            double along = x * vertex.x + y * vertex.y + z * vertex.z;
            if (along > furthest) {
                furthest = along;
                best = i;
            }
        }
        return best;
    }

    /** Writes the bounds in the space that the vertices are in. */
    public final Box bounds(Box out) {
        out.clear();
        for (int i = 0; i < vertexCount; i++) {
            out.include(vertices[i]);
        }
        return out.inflate(radius);
    }

    @Override
    public final void bounds(Frame frame, Box out) {
        frame.enclose(packed, out);
        out.inflate(radius);
    }
}
