package dev.fulcrum.formats.model;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.ObjFace;
import dev.fulcrum.resources.art.ArtMaterial;
import dev.fulcrum.resources.art.ArtMesh;
import dev.fulcrum.resources.io.ResourceException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes a vertex for each combination of a point, a texture coordinate and a normal that an OBJ's faces use. */
final class ObjVertices {

    private static final int ABSENT = -1;

    /** In place of a normal: the mean of the smooth faces' at the point. */
    private static final int SMOOTH = -2;

    /** A search among a point's vertices gives up after so many, so that a fan about one point stays quick. */
    private static final int LONGEST_SEARCH = 16;

    /** A vertex is its point, texture coordinate and normal, and the point's previous vertex. */
    private static final int STRIDE = 4;

    /** Rows of numbers that grow. */
    private static final class Table {
        final int width;
        float[] cells = new float[0];
        int rows;

        Table(int width) {
            this.width = width;
        }

        void add(double... row) {
            if (rows >= ArtBudget.MAX_VERTICES) {
                throw new UncheckedIOException(ArtBudget.past(ArtBudget.MAX_VERTICES, "vertices"));
            }
            if (cells.length == rows * width) {
                cells = Arrays.copyOf(cells, (rows + rows / 2 + 16) * width);
            }
            for (int i = 0; i < width; i++) {
                cells[rows * width + i] = (float) row[i];
            }
            rows++;
        }

        Vector3d vector(int row) {
            return new Vector3d(cells[width * row], cells[width * row + 1], cells[width * row + 2]);
        }
    }

    private final ArtBudget budget;
    private final Table points = new Table(3);
    private final Table colours = new Table(4);
    private final Table uvs = new Table(2);
    private final Table normals = new Table(3);
    private final Table smoothed = new Table(3);
    private int[] vertices = new int[64 * STRIDE];
    private int count;

    /** For each point, one more than its latest vertex. */
    private int[] latest = new int[0];

    /** For each vertex, one more than its number in the mesh in hand. */
    private int[] renumbered = new int[0];

    ObjVertices(ArtBudget budget) {
        this.budget = budget;
    }

    void addPoint(FloatTuple point) {
        if (!Float.isFinite(point.getX()) || !Float.isFinite(point.getY()) || !Float.isFinite(point.getZ())) {
            throw new UncheckedIOException(Models.notFinite());
        }
        points.add(point.getX(), point.getY(), point.getZ());
    }

    /** For the point that comes next, in sRGB. */
    void addColour(double red, double green, double blue) {
        padColours(points.rows);
        colours.add(ObjMaterials.channel(red), ObjMaterials.channel(green), ObjMaterials.channel(blue), 1);
    }

    private void padColours(int rows) {
        while (colours.rows < rows) {
            colours.add(1, 1, 1, 1);
        }
    }

    void addUv(FloatTuple uv) {
        uvs.add(ObjMaterials.part(uv, 0, 0), 1 - ObjMaterials.part(uv, 1, 0));
    }

    void addNormal(FloatTuple normal) {
        normals.add(normal.getX(), normal.getY(), normal.getZ());
    }

    /** Passes on three vertices for each of the face's triangles. */
    void addFace(ObjFace face, boolean smooth, IntConsumer corners) throws ResourceException {
        List<Vector3dc> outline = new ArrayList<>();
        int[] numbers = new int[face.getNumVertices()];
        for (int i = 0; i < numbers.length; i++) {
            int point = face.getVertexIndex(i);
            if (point < 0 || point >= points.rows) {
                throw new ResourceException("a face names a vertex that is not there. Export the model again.");
            }
            int normal = face.containsNormalIndices() ? within(face.getNormalIndex(i), normals) : ABSENT;
            outline.add(points.vector(point));
            numbers[i] = vertex(
                    point,
                    face.containsTexCoordIndices() ? within(face.getTexCoordIndex(i), uvs) : ABSENT,
                    normal == ABSENT && smooth ? SMOOTH : normal);
        }
        for (int i = 0; smooth && !face.containsNormalIndices() && i < numbers.length; i++) {
            Vector3d normal = outline.get((i + 1) % numbers.length)
                    .sub(outline.get(i), new Vector3d())
                    .cross(outline.get((i + numbers.length - 1) % numbers.length)
                            .sub(outline.get(i), new Vector3d()));
            while (smoothed.rows < points.rows) {
                smoothed.add(0, 0, 0);
            }
            for (int axis = 0; axis < 3; axis++) {
                smoothed.cells[3 * face.getVertexIndex(i) + axis] += (float) normal.get(axis);
            }
        }
        for (int corner : MeshBuilder.triangulate(outline)) {
            corners.accept(numbers[corner]);
        }
    }

    private static int within(int index, Table table) {
        return index >= 0 && index < table.rows ? index : ABSENT;
    }

    private int vertex(int point, int uv, int normal) throws ResourceException {
        if (latest.length <= point) {
            latest = Arrays.copyOf(latest, points.cells.length / 3);
        }
        int known = latest[point] - 1;
        for (int tries = 0; known >= 0 && tries < LONGEST_SEARCH; tries++) {
            if (vertices[STRIDE * known + 1] == uv && vertices[STRIDE * known + 2] == normal) {
                return known;
            }
            known = vertices[STRIDE * known + 3];
        }
        ArtBudget.require(count + 1L, ArtBudget.MAX_VERTICES, "vertices");
        if (vertices.length == STRIDE * count) {
            vertices = Arrays.copyOf(vertices, STRIDE * (count + count / 2));
        }
        System.arraycopy(new int[] {point, uv, normal, latest[point] - 1}, 0, vertices, STRIDE * count, STRIDE);
        latest[point] = ++count;
        return count - 1;
    }

    /** A mesh of the vertices that some triangles use, which are numbered afresh in place. */
    ArtMesh mesh(int[] triangles, ArtMaterial material) throws ResourceException {
        renumbered = renumbered.length == count ? renumbered : new int[count];
        int[] used = new int[Math.min(count, triangles.length)];
        int size = 0;
        for (int at = 0; at < triangles.length; at++) {
            if (renumbered[triangles[at]] == 0) {
                used[size++] = triangles[at];
                renumbered[triangles[at]] = size;
            }
            triangles[at] = renumbered[triangles[at]] - 1;
        }
        int[] own = Arrays.copyOf(used, size);
        Arrays.stream(own).forEach(vertex -> renumbered[vertex] = 0);
        budget.vertices(size);
        padColours(colours.rows == 0 ? 0 : points.rows);
        float[] positions = gather(own, points, 0);
        float[] coordinates = gather(own, uvs, 1);
        return new ArtMesh(
                positions,
                triangles,
                normals(own, positions, triangles),
                GltfPrimitives.NONE,
                coordinates.length == 0 ? List.of() : List.of(coordinates),
                colours.rows == 0 ? GltfPrimitives.NONE : gather(own, colours, 0),
                new char[0],
                GltfPrimitives.NONE,
                material);
    }

    /** A table's rows by one of the vertices' indices, with zeros where that is absent; none if it always is. */
    private float[] gather(int[] own, Table table, int column) throws ResourceException {
        if (Arrays.stream(own).allMatch(vertex -> vertices[STRIDE * vertex + column] == ABSENT)) {
            return GltfPrimitives.NONE;
        }
        budget.numbers((long) own.length * table.width);
        float[] values = new float[own.length * table.width];
        for (int i = 0; i < own.length; i++) {
            int row = vertices[STRIDE * own[i] + column];
            if (row >= 0) {
                System.arraycopy(table.cells, table.width * row, values, table.width * i, table.width);
            }
        }
        return values;
    }

    /** Where only some vertices have a normal, each of the others takes one of its faces'. */
    private float[] normals(int[] own, float[] positions, int[] triangles) throws ResourceException {
        float[] values = gather(own, normals, 2);
        Table placed = new Table(3);
        placed.cells = positions;
        for (int at = 0; at < triangles.length && values.length > 0; at++) {
            int vertex = triangles[at];
            int kind = vertices[STRIDE * own[vertex] + 2];
            if (kind < 0) {
                int first = at - at % 3;
                int point = vertices[STRIDE * own[vertex]];
                Vector3d normal = kind == SMOOTH && point < smoothed.rows
                        ? smoothed.vector(point)
                        : MeshBuilder.areaNormal(List.of(
                                placed.vector(triangles[first]),
                                placed.vector(triangles[first + 1]),
                                placed.vector(triangles[first + 2])));
                for (int axis = 0; axis < 3; axis++) {
                    values[3 * vertex + axis] = (float) normal.get(axis);
                }
            }
        }
        return GltfPrimitives.unit(values, 3);
    }
}
