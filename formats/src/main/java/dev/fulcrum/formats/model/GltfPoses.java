package dev.fulcrum.formats.model;

import de.javagl.jgltf.impl.v2.Skin;
import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import dev.fulcrum.resources.io.ResourceException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Where a glTF file's nodes and vertices are before any animation: placed, morphed and skinned. */
final class GltfPoses {
    private final GltfModel model;
    private final Map<NodeModel, Matrix4dc> worlds = new HashMap<>();
    private final Map<Skin, List<Matrix4dc>> jointMatrices = new HashMap<>();

    GltfPoses(GltfModel model) {
        this.model = model;
        Deque<NodeModel> waiting = new ArrayDeque<>(model.getNodeModels().stream()
                .filter(node -> node.getParent() == null)
                .toList());
        while (!waiting.isEmpty()) {
            NodeModel node = waiting.remove();
            if (!worlds.containsKey(node)) {
                worlds.put(
                        node,
                        new Matrix4d(worlds.getOrDefault(node.getParent(), new Matrix4d()))
                                .mul(new Matrix4d().set(node.computeLocalTransform(null))));
                waiting.addAll(node.getChildren());
            }
        }
    }

    Matrix4dc world(NodeModel node) throws ResourceException {
        Matrix4dc world = worlds.get(node);
        if (world == null) {
            throw new ResourceException("a node is its own ancestor. Export it again.");
        }
        return world;
    }

    /** For each of a skin's joints, what takes a vertex from the bind pose to the world. */
    List<Matrix4dc> joints(Skin skin) throws ResourceException {
        List<Matrix4dc> matrices = jointMatrices.get(skin);
        if (matrices == null) {
            matrices = new ArrayList<>();
            for (int joint : skin.getJoints()) {
                matrices.add(world(model.getNodeModels().get(joint))
                        .mul(inverseBind(skin, matrices.size()), new Matrix4d()));
            }
            jointMatrices.put(skin, matrices);
        }
        return matrices;
    }

    Matrix4d inverseBind(Skin skin, int joint) {
        if (skin.getInverseBindMatrices() == null) {
            return new Matrix4d();
        }
        AccessorData data =
                model.getAccessorModels().get(skin.getInverseBindMatrices()).getAccessorData();
        double[] cells = new double[16];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = number(data, joint, i);
        }
        return new Matrix4d().set(cells);
    }

    /** Moves a primitive's points by its morph targets. */
    static void morph(List<Vector3d> points, MeshPrimitiveModel primitive, float @Nullable [] weights) {
        List<Map<String, AccessorModel>> targets = primitive.getTargets();
        for (int target = 0; weights != null && target < Math.min(weights.length, targets.size()); target++) {
            AccessorModel shifts = targets.get(target).get("POSITION");
            for (int i = 0; shifts != null && weights[target] != 0 && i < points.size(); i++) {
                AccessorData data = shifts.getAccessorData();
                points.get(i)
                        .fma(weights[target], new Vector3d(number(data, i, 0), number(data, i, 1), number(data, i, 2)));
            }
        }
    }

    /** The blend of the joints that hold a vertex. One that none holds stays where it is. */
    static Matrix4dc blend(List<Matrix4dc> joints, MeshPrimitiveModel primitive, int vertex) {
        Matrix4d sum = new Matrix4d().zero();
        double total = 0;
        for (int set = 0; ; set++) {
            AccessorModel indices = primitive.getAttributes().get("JOINTS_" + set);
            AccessorModel weights = primitive.getAttributes().get("WEIGHTS_" + set);
            if (indices == null || weights == null) {
                // Dividing by the total also scales weights that are stored as integers.
                return total > 0 ? sum.scaleLocal(1 / total).m33(1).determineProperties() : new Matrix4d();
            }
            for (int i = 0; i < 4; i++) {
                double weight = number(weights.getAccessorData(), vertex, i);
                if (weight > 0) {
                    sum.fma4x3(joints.get((int) number(indices.getAccessorData(), vertex, i)), weight);
                    total += weight;
                }
            }
        }
    }

    /** One component of an accessor's element, whatever its type. */
    static double number(AccessorData data, int element, int component) {
        if (data instanceof AccessorFloatData floats) {
            return floats.get(element, component);
        }
        if (data instanceof AccessorByteData bytes) {
            return bytes.getInt(element, component);
        }
        return data instanceof AccessorShortData shorts
                ? shorts.getInt(element, component)
                : ((AccessorIntData) data).get(element, component);
    }
}
