package dev.fulcrum.formats.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Skin;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.GltfModels;
import de.javagl.jgltf.model.MeshModel;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.io.GltfReference;
import de.javagl.jgltf.model.io.JsonError;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import de.javagl.jgltf.model.io.v2.GltfReaderV2;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The triangles in a glTF 2 file. */
final class GltfMeshes {
    private static final int MAX_ELEMENTS = 6_000_000;
    private static final List<String> GEOMETRY = List.of(
            "asset",
            "extensionsRequired",
            "scene",
            "scenes",
            "nodes",
            "meshes",
            "skins",
            "accessors",
            "bufferViews",
            "buffers");
    private static final List<String> PACKED_GEOMETRY =
            List.of("KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_mesh_quantization");

    private static final Placing IN_PLACE = (primitive, vertex) -> new Matrix4d();

    /** What takes a vertex to the world. */
    private interface Placing {
        Matrix4dc of(MeshPrimitiveModel primitive, int vertex);
    }

    private final GltfModel model;
    private final int defaultScene;
    private final GltfPoses poses;
    private final Map<NodeModel, Skin> skins = new HashMap<>();
    private MeshBuilder builder = new MeshBuilder();
    private long elements;

    private GltfMeshes(GltfAssetV2 asset) {
        GlTF gltf = asset.getGltf();
        // The library fails on a skin with no inverse bind matrices, which glTF allows, so it is shown none.
        List<Node> nodes = orEmpty(gltf.getNodes());
        Map<Integer, Skin> skinned = new HashMap<>();
        for (int i = 0; i < nodes.size(); i++) {
            if (nodes.get(i).getSkin() != null) {
                skinned.put(i, orEmpty(gltf.getSkins()).get(nodes.get(i).getSkin()));
                nodes.get(i).setSkin(null);
            }
        }
        gltf.setSkins(null);
        model = GltfModels.create(asset);
        skinned.forEach((index, skin) -> skins.put(model.getNodeModels().get(index), skin));
        defaultScene = Objects.requireNonNullElse(gltf.getScene(), 0);
        poses = new GltfPoses(model);
    }

    /** Reads a glTF or GLB file with its buffers. */
    static GltfMeshes open(GltfContent content, Path folder) throws IOException {
        GlTF gltf = geometry(content.json());
        if (orEmpty(gltf.getBuffers()).stream()
                .skip(content.binary() == null ? 0 : 1)
                .anyMatch(buffer -> buffer.getUri() == null)) {
            throw new ResourceException("a buffer has no uri. Export it again.");
        }
        GltfAssetV2 asset = new GltfAssetV2(gltf, content.binary());
        // The library would follow any URI, so the buffers are loaded here.
        for (GltfReference reference : asset.getReferences()) {
            byte[] data = References.readRaw(folder, References.unescape(reference.getUri()));
            reference.getTarget().accept(ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN));
        }
        return new GltfMeshes(asset);
    }

    /** Everything in the default scene, each mesh placed by its node or its skin. */
    Mesh scene() throws ResourceException {
        builder = new MeshBuilder();
        if (!model.getSceneModels().isEmpty()) {
            addTrees(model.getSceneModels().get(defaultScene).getNodeModels());
        } else if (model.getNodeModels().stream()
                .anyMatch(node -> !node.getMeshModels().isEmpty())) {
            addTrees(model.getNodeModels());
        } else {
            for (MeshModel mesh : model.getMeshModels()) {
                add(mesh, mesh.getWeights(), IN_PLACE);
            }
        }
        return builder.build();
    }

    Mesh mesh(int index) throws ResourceException {
        builder = new MeshBuilder();
        MeshModel mesh = model.getMeshModels().get(index);
        add(mesh, mesh.getWeights(), IN_PLACE);
        return builder.build();
    }

    Mesh shownBy(int node) throws ResourceException {
        builder = new MeshBuilder();
        add(model.getNodeModels().get(node));
        return builder.build();
    }

    /** Drops what a collider has no use for, so that a missing texture is no error. */
    private static GlTF geometry(Map<String, Object> json) throws IOException {
        Map<String, Object> kept = new LinkedHashMap<>(json);
        kept.keySet().retainAll(GEOMETRY);
        List<JsonError> errors = new ArrayList<>();
        GltfReaderV2 reader = new GltfReaderV2();
        reader.setJsonErrorConsumer(errors::add);
        GlTF gltf = reader.read(new ByteArrayInputStream(JsonWriter.line(kept).getBytes(UTF_8)));
        for (JsonError error : errors) {
            // One with no cause is an unknown key, which glTF allows.
            if (error.getThrowable() != null) {
                throw new ResourceException("a value in "
                        + String.join(
                                ".",
                                error.getJsonPath().stream()
                                        .filter(key -> key != null && !key.isEmpty())
                                        .toList())
                        + " is not what glTF allows there. Export it again.");
            }
        }
        for (String extension : orEmpty(gltf.getExtensionsRequired())) {
            if (PACKED_GEOMETRY.contains(extension)) {
                throw new ResourceException(
                        "its geometry is packed with " + extension + ". Export it without compression.");
            }
        }
        for (Accessor accessor : orEmpty(gltf.getAccessors())) {
            requireWithinLimit(accessor.getCount());
        }

        orEmpty(gltf.getNodes()).forEach(node -> node.setCamera(null));
        orEmpty(gltf.getMeshes())
                .forEach(mesh -> mesh.getPrimitives().forEach(primitive -> primitive.setMaterial(null)));
        return gltf;
    }

    private static <T> List<T> orEmpty(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }

    private static void requireWithinLimit(long count) throws ResourceException {
        if (count > MAX_ELEMENTS) {
            throw new ResourceException("more than " + MAX_ELEMENTS + " vertices and indices. Simplify the model.");
        }
    }

    private void addTrees(List<NodeModel> roots) throws ResourceException {
        Deque<NodeModel> waiting = new ArrayDeque<>(roots);
        Set<NodeModel> seen = new HashSet<>();
        while (!waiting.isEmpty()) {
            NodeModel next = waiting.remove();
            if (seen.add(next)) {
                add(next);
                waiting.addAll(next.getChildren());
            }
        }
    }

    /** A skinned mesh follows its joints alone: glTF has its own node's transform ignored. */
    private void add(NodeModel node) throws ResourceException {
        Matrix4dc world = poses.world(node);
        Skin skin = skins.get(node);
        List<Matrix4dc> joints = skin == null ? List.of() : poses.joints(skin);
        for (MeshModel mesh : node.getMeshModels()) {
            add(
                    mesh,
                    node.getWeights() != null ? node.getWeights() : mesh.getWeights(),
                    (primitive, vertex) ->
                            joints.isEmpty() || !primitive.getAttributes().containsKey("JOINTS_0")
                                    ? world
                                    : GltfPoses.blend(joints, primitive, vertex));
        }
    }

    private void add(MeshModel mesh, float @Nullable [] weights, Placing placing) throws ResourceException {
        for (MeshPrimitiveModel primitive : mesh.getMeshPrimitiveModels()) {
            AccessorModel positions = primitive.getAttributes().get("POSITION");
            if (positions != null && primitive.getMode() >= GltfConstants.GL_TRIANGLES) {
                List<Vector3d> points = points(positions);
                GltfPoses.morph(points, primitive, weights);
                for (int i = 0; i < points.size(); i++) {
                    placing.of(primitive, i).transformPosition(points.get(i));
                }
                addTriangles(
                        corners(points, primitive.getIndices()),
                        primitive.getMode(),
                        placing.of(primitive, 0).determinant3x3() < 0);
            }
        }
    }

    private List<Vector3d> points(AccessorModel positions) throws ResourceException {
        elements += positions.getCount();
        requireWithinLimit(elements);
        AccessorFloatData data = (AccessorFloatData) positions.getAccessorData();
        List<Vector3d> points = new ArrayList<>();
        for (int i = 0; i < positions.getCount(); i++) {
            points.add(Models.point(data.get(i, 0), data.get(i, 1), data.get(i, 2)));
        }
        return points;
    }

    private List<Vector3d> corners(List<Vector3d> points, @Nullable AccessorModel indices) throws ResourceException {
        if (!points.stream().allMatch(Vector3d::isFinite)) {
            throw new ResourceException("a vertex is moved past any finite place. Export the model again.");
        }
        if (indices == null) {
            return points;
        }
        elements += indices.getCount();
        requireWithinLimit(elements);
        List<Vector3d> corners = new ArrayList<>();
        for (int i = 0; i < indices.getCount(); i++) {
            corners.add(points.get((int) GltfPoses.number(indices.getAccessorData(), i, 0)));
        }
        return corners;
    }

    private void addTriangles(List<Vector3d> corners, int mode, boolean mirrored) {
        for (int i = 2; i < corners.size(); i += mode == GltfConstants.GL_TRIANGLES ? 3 : 1) {
            Vector3dc first = corners.get(mode == GltfConstants.GL_TRIANGLE_FAN ? 0 : i - 2);
            boolean reversed = mirrored ^ (mode == GltfConstants.GL_TRIANGLE_STRIP && i % 2 == 1);
            builder.face(List.of(first, corners.get(reversed ? i : i - 1), corners.get(reversed ? i - 1 : i)));
        }
    }
}
