package dev.fulcrum.resources.art;

import java.util.List;

/**
 * Triangles of one material. Its numbers are finite and its indices in range. An array that the file does not give is
 * empty; all are shared, so not to be changed. Meshes compare by their arrays' identity.
 *
 * @param positions x, y, z for each vertex
 * @param triangles three vertices for each, counter-clockwise from the front
 * @param normals of unit length; with none, each triangle is flat
 * @param tangents x, y, z and handedness
 * @param uvs sets of u, v for each vertex
 * @param colours linear red, green, blue and alpha
 * @param joints four indices into a skin's joints for each vertex
 * @param weights of those joints, which sum to 1
 */
public record ArtMesh(
        float[] positions,
        int[] triangles,
        float[] normals,
        float[] tangents,
        List<float[]> uvs,
        float[] colours,
        char[] joints,
        float[] weights,
        ArtMaterial material) {

    /** How many joints hold a vertex. */
    public static final int INFLUENCES = 4;

    public int vertexCount() {
        return positions.length / 3;
    }

    public int triangleCount() {
        return triangles.length / 3;
    }

    /** The coordinates that a texture is read at, with its transform; empty if the mesh has none for it. */
    public float[] uvs(ArtTexture texture) {
        return texture.uvSet() < uvs.size() ? texture.transform().apply(uvs.get(texture.uvSet())) : new float[0];
    }

    /** The positions, blended by a map for each of a skin's joints. */
    public float[] skinnedPositions(List<Affine> maps) {
        return blend(positions, maps, 1);
    }

    /** Likewise the normals, which are then of any length. */
    public float[] skinnedNormals(List<Affine> maps) {
        return blend(normals, maps, 0);
    }

    private float[] blend(float[] vectors, List<Affine> maps, int w) {
        double[][] matrices = maps.stream().map(Affine::cells).toArray(double[][]::new);
        float[] blended = new float[vectors.length];
        for (int i = 0; i < vectors.length / 3 * INFLUENCES; i++) {
            if (weights[i] > 0) {
                double[] m = matrices[joints[i]];
                int at = i / INFLUENCES * 3;
                for (int axis = 0; axis < 3; axis++) {
                    blended[at + axis] += (float) (weights[i]
                            * (m[axis] * vectors[at]
                                    + m[4 + axis] * vectors[at + 1]
                                    + m[8 + axis] * vectors[at + 2]
                                    + m[12 + axis] * w));
                }
            }
        }
        return blended;
    }
}
