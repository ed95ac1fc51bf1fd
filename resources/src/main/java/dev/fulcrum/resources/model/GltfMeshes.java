package dev.fulcrum.resources.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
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
import dev.fulcrum.resources.ResourceException;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.json.JsonWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The triangles in a glTF 2 file. */
final class GltfMeshes {
    private static final int MAX_ELEMENTS = 6_000_000;
    private static final List<String> GEOMETRY = List.of(
            "asset", "extensionsRequired", "scene", "scenes", "nodes", "meshes", "accessors", "bufferViews", "buffers");
    private static final List<String> PACKED_GEOMETRY =
            List.of("KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_mesh_quantization");

    private final GltfModel model;
    private final int defaultScene;
    private MeshBuilder builder = new MeshBuilder();
    private long elements;

    private record Placed(NodeModel node, Matrix4d parentToWorld) {}

    private GltfMeshes(GltfModel model, int defaultScene) {
        this.model = model;
        this.defaultScene = defaultScene;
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
            byte[] data = References.read(folder, References.unescape(reference.getUri()));
            reference.getTarget().accept(ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN));
        }
        return new GltfMeshes(GltfModels.create(asset), Objects.requireNonNullElse(gltf.getScene(), 0));
    }

    /** Everything in the default scene, each mesh placed by its node. */
    Mesh scene() throws ResourceException {
        builder = new MeshBuilder();
        if (model.getSceneModels().isEmpty()) {
            for (MeshModel mesh : model.getMeshModels()) {
                add(mesh, new Matrix4d());
            }
        } else {
            addTrees(model.getSceneModels().get(defaultScene).getNodeModels());
        }
        return builder.build();
    }

    Mesh mesh(int index) throws ResourceException {
        builder = new MeshBuilder();
        add(model.getMeshModels().get(index), new Matrix4d());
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

        orEmpty(gltf.getNodes()).forEach(node -> {
            node.setCamera(null);
            node.setSkin(null);
        });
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
        Deque<Placed> waiting = new ArrayDeque<>();
        roots.forEach(root -> waiting.add(new Placed(root, new Matrix4d())));
        Set<NodeModel> seen = new HashSet<>();
        while (!waiting.isEmpty()) {
            Placed next = waiting.remove();
            if (seen.add(next.node())) {
                Matrix4d toWorld = new Matrix4d(next.parentToWorld())
                        .mul(new Matrix4d().set(next.node().computeLocalTransform(null)));
                for (MeshModel mesh : next.node().getMeshModels()) {
                    add(mesh, toWorld);
                }
                next.node().getChildren().forEach(child -> waiting.add(new Placed(child, toWorld)));
            }
        }
    }

    private void add(MeshModel mesh, Matrix4d toWorld) throws ResourceException {
        for (MeshPrimitiveModel primitive : mesh.getMeshPrimitiveModels()) {
            AccessorModel positions = primitive.getAttributes().get("POSITION");
            if (positions != null && primitive.getMode() >= GltfConstants.GL_TRIANGLES) {
                addTriangles(
                        corners(positions, primitive.getIndices(), toWorld),
                        primitive.getMode(),
                        toWorld.determinant3x3() < 0);
            }
        }
    }

    private List<Vector3dc> corners(AccessorModel positions, @Nullable AccessorModel indices, Matrix4d toWorld)
            throws ResourceException {
        elements += positions.getCount() + (indices == null ? 0L : indices.getCount());
        requireWithinLimit(elements);
        AccessorFloatData data = (AccessorFloatData) positions.getAccessorData();
        List<Vector3dc> points = new ArrayList<>();
        for (int i = 0; i < positions.getCount(); i++) {
            points.add(toWorld.transformPosition(Models.point(data.get(i, 0), data.get(i, 1), data.get(i, 2))));
        }
        if (indices == null) {
            return points;
        }
        List<Vector3dc> corners = new ArrayList<>();
        for (int i = 0; i < indices.getCount(); i++) {
            corners.add(points.get(index(indices.getAccessorData(), i)));
        }
        return corners;
    }

    private static int index(AccessorData data, int element) {
        if (data instanceof AccessorByteData bytes) {
            return bytes.getInt(element, 0);
        }
        return data instanceof AccessorShortData shorts
                ? shorts.getInt(element, 0)
                : ((AccessorIntData) data).get(element, 0);
    }

    private void addTriangles(List<Vector3dc> corners, int mode, boolean mirrored) {
        for (int i = 2; i < corners.size(); i += mode == GltfConstants.GL_TRIANGLES ? 3 : 1) {
            Vector3dc first = corners.get(mode == GltfConstants.GL_TRIANGLE_FAN ? 0 : i - 2);
            boolean reversed = mirrored ^ (mode == GltfConstants.GL_TRIANGLE_STRIP && i % 2 == 1);
            builder.face(List.of(first, corners.get(reversed ? i : i - 1), corners.get(reversed ? i - 1 : i)));
        }
    }
}
