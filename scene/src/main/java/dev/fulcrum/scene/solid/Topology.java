package dev.fulcrum.scene.solid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * How the faces, edges and vertices of a polytope join. Hulls of one kind, such as all boxes, share one.
 *
 * @param faces each face's vertices, counter-clockwise from outside
 * @param edges each edge once
 * @param facesAround for each vertex, the faces that meet there
 */
public record Topology(int[][] faces, Edge[] edges, int[][] facesAround) {
    /** That of a point or a segment. */
    public static final Topology NONE = of(0, new int[0][]);

    /** Going from tail to head, the face {@code left} lies on the left as seen from outside. */
    public record Edge(int tail, int head, int left, int right) {}

    /** Finds the edges of a closed set of faces. */
    public static Topology of(int vertexCount, int[][] faces) {
        int[][] around = new int[vertexCount][0];
        Map<Integer, Integer> faceOnLeft = new HashMap<>();
        List<Edge> edges = new ArrayList<>();
        for (int face = 0; face < faces.length; face++) {
            int tail = faces[face][faces[face].length - 1];
            for (int head : faces[face]) {
                around[head] = Arrays.copyOf(around[head], around[head].length + 1);
                around[head][around[head].length - 1] = face;
                Integer opposite = faceOnLeft.remove(head * vertexCount + tail);
                if (opposite == null) {
                    faceOnLeft.put(tail * vertexCount + head, face);
                } else {
                    edges.add(new Edge(tail, head, face, opposite));
                }
                tail = head;
            }
        }
        if (!faceOnLeft.isEmpty()) {
            throw new IllegalArgumentException("the faces do not close");
        }
        return new Topology(faces, edges.toArray(Edge[]::new), around);
    }

    /** The same with every face wound the other way. */
    Topology mirrored() {
        return of(
                facesAround.length,
                Arrays.stream(faces)
                        .map(loop -> IntStream.range(0, loop.length)
                                .map(i -> loop[loop.length - 1 - i])
                                .toArray())
                        .toArray(int[][]::new));
    }
}
