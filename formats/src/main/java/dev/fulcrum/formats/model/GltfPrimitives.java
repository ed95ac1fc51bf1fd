package dev.fulcrum.formats.model;

import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import dev.fulcrum.resources.art.ArtMaterial;
import dev.fulcrum.resources.art.ArtMesh;
import dev.fulcrum.resources.io.ResourceException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a glTF file's primitives into meshes. Those that share an accessor share its array. */
final class GltfPrimitives {

    static final float[] NONE = {};

    private final ArtBudget budget;
    private final Map<List<Object>, float[]> arrays = new HashMap<>();

    GltfPrimitives(ArtBudget budget) {
        this.budget = budget;
    }

    /** Null for points and lines. */
    @Nullable
    ArtMesh read(MeshPrimitiveModel primitive, float @Nullable [] morph, ArtMaterial material)
            throws ResourceException {
        Map<String, AccessorModel> attributes = primitive.getAttributes();
        AccessorModel points = attributes.get("POSITION");
        if (points == null || primitive.getMode() < GltfConstants.GL_TRIANGLES) {
            return null;
        }
        int count = points.getCount();
        if (!arrays.containsKey(List.of(points, 3))) {
            budget.vertices(count);
        }
        int[] triangles = triangles(primitive, count);
        if (triangles.length == 0) {
            return null;
        }
        float[] positions = morphed(primitive, "POSITION", morph, count);
        for (float coordinate : positions) {
            if (!Float.isFinite(coordinate)) {
                throw Models.notFinite();
            }
        }
        List<float[]> uvs = new ArrayList<>();
        while (attributes.containsKey("TEXCOORD_" + uvs.size())) {
            uvs.add(finite(floats(attributes.get("TEXCOORD_" + uvs.size()), 2, count)));
        }
        float[] normals = unit(morphed(primitive, "NORMAL", morph, count), 3);
        float[] colours = finite(floats(attributes.get("COLOR_0"), 4, count));
        for (int i = 0; i < colours.length; i++) {
            colours[i] = Math.max(0, Math.min(1, colours[i]));
        }
        boolean skinned = attributes.containsKey("JOINTS_0") && attributes.containsKey("WEIGHTS_0");
        int influences = skinned ? ArtMesh.INFLUENCES * count : 0;
        budget.numbers(influences * 3L / 2);
        char[] joints = new char[influences];
        float[] weights = new float[influences];
        if (skinned) {
            weigh(attributes, joints, weights);
        }
        return new ArtMesh(
                positions,
                triangles,
                normals,
                normals.length == 0 ? NONE : unit(floats(attributes.get("TANGENT"), 4, count), 4),
                List.copyOf(uvs),
                colours,
                joints,
                weights,
                material);
    }

    private int[] triangles(MeshPrimitiveModel primitive, int vertices) throws ResourceException {
        AccessorModel indices = primitive.getIndices();
        AccessorData data = indices == null ? null : indices.getAccessorData();
        int corners = indices == null ? vertices : indices.getCount();
        int mode = primitive.getMode();
        int count = mode == GltfConstants.GL_TRIANGLES ? corners / 3 : Math.max(0, corners - 2);
        budget.triangles(count);
        int[] triangles = new int[3 * count];
        for (int at = 0; at < triangles.length; at++) {
            int corner = GltfMeshes.corner(mode, at / 3, at % 3);
            triangles[at] = data == null ? corner : (int) GltfPoses.number(data, corner, 0);
            if (triangles[at] < 0 || triangles[at] >= vertices) {
                throw new ResourceException("a triangle names a vertex that is not there. Export the model again.");
            }
        }
        return triangles;
    }

    private float[] morphed(MeshPrimitiveModel primitive, String attribute, float @Nullable [] weights, int count)
            throws ResourceException {
        float[] base = floats(primitive.getAttributes().get(attribute), 3, count);
        float[] values = base;
        List<Map<String, AccessorModel>> targets = primitive.getTargets();
        for (int i = 0; weights != null && i < Math.min(weights.length, targets.size()); i++) {
            float[] shifts = weights[i] == 0 ? NONE : floats(targets.get(i).get(attribute), 3, count);
            budget.numbers(shifts.length);
            values = values == base && shifts.length > 0 ? base.clone() : values;
            for (int at = 0; at < Math.min(shifts.length, values.length); at++) {
                values[at] += weights[i] * shifts[at];
            }
        }
        return values;
    }

    /** So many numbers for each vertex, with 1 for those that the accessor lacks. Whole numbers are fractions of their range. */
    private float[] floats(@Nullable AccessorModel accessor, int width, int count) throws ResourceException {
        if (accessor == null) {
            return NONE;
        }
        if (accessor.getCount() != count) {
            throw new ResourceException("a mesh's attributes differ in length. Export the model again.");
        }
        float[] values = arrays.get(List.of(accessor, width));
        if (values == null) {
            budget.numbers((long) width * count);
            AccessorData data = accessor.getAccessorData();
            int given = data.getNumComponentsPerElement();
            double range = switch (accessor.getComponentType()) {
                case GltfConstants.GL_BYTE -> 127;
                case GltfConstants.GL_UNSIGNED_BYTE -> 255;
                case GltfConstants.GL_SHORT -> 32_767;
                case GltfConstants.GL_UNSIGNED_SHORT -> 65_535;
                default -> 1;
            };
            values = new float[width * count];
            for (int i = 0; i < count; i++) {
                for (int part = 0; part < width; part++) {
                    values[width * i + part] = part < given ? (float) (GltfPoses.number(data, i, part) / range) : 1;
                }
            }
            arrays.put(List.of(accessor, width), values);
        }
        return values;
    }

    static float[] finite(float[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = Float.isFinite(values[i]) ? values[i] : 0;
        }
        return values;
    }

    /** Makes each vector's first three numbers of unit length, and any fourth a sign. */
    static float[] unit(float[] vectors, int width) {
        finite(vectors);
        for (int at = 0; at < vectors.length; at += width) {
            double x = vectors[at];
            double y = vectors[at + 1];
            double z = vectors[at + 2];
            double length = Math.sqrt(x * x + y * y + z * z);
            if (Math.abs(length - 1) > 1e-5) {
                vectors[at] = length == 0 ? 0 : (float) (x / length);
                vectors[at + 1] = length == 0 ? 1 : (float) (y / length);
                vectors[at + 2] = length == 0 ? 0 : (float) (z / length);
            }
            if (width == 4) {
                vectors[at + 3] = vectors[at + 3] < 0 ? -1 : 1;
            }
        }
        return vectors;
    }

    /** Keeps each vertex's strongest joints. One that none holds goes with the first. */
    private static void weigh(Map<String, AccessorModel> attributes, char[] joints, float[] weights) {
        for (int set = 0; ; set++) {
            AccessorModel indices = attributes.get("JOINTS_" + set);
            AccessorModel shares = attributes.get("WEIGHTS_" + set);
            if (indices == null || shares == null) {
                break;
            }
            for (int at = 0; at < weights.length; at++) {
                float weight = (float) GltfPoses.number(shares.getAccessorData(), at / 4, at % 4);
                if (weight > 0 && Float.isFinite(weight)) {
                    char joint = (char) GltfPoses.number(indices.getAccessorData(), at / 4, at % 4);
                    offer(joints, weights, at - at % 4, joint, weight);
                }
            }
        }
        for (int at = 0; at < weights.length; at += ArtMesh.INFLUENCES) {
            double total = (double) weights[at] + weights[at + 1] + weights[at + 2] + weights[at + 3];
            for (int i = 0; i < ArtMesh.INFLUENCES; i++) {
                weights[at + i] = total > 0 ? (float) (weights[at + i] / total) : i == 0 ? 1 : 0;
            }
        }
    }

    private static void offer(char[] joints, float[] weights, int first, char joint, float weight) {
        int weakest = first;
        for (int at = first; at < first + ArtMesh.INFLUENCES; at++) {
            if (joints[at] == joint && weights[at] > 0) {
                weights[at] += weight;
                return;
            }
            weakest = weights[at] < weights[weakest] ? at : weakest;
        }
        if (weight > weights[weakest]) {
            joints[weakest] = joint;
            weights[weakest] = weight;
        }
    }
}
