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
import de.javagl.jgltf.model.io.GltfAssetReader;
import de.javagl.jgltf.model.io.GltfReference;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import dev.fulcrum.resources.ResourceException;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.json.JsonReader;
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
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The triangles of a glTF 2 file's default scene, each placed by its node. */
final class GltfMeshes {
    private static final int MAX_ELEMENTS = 6_000_000;
    private static final List<String> PACKED_GEOMETRY =
            List.of("KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_mesh_quantization");

    private final MeshBuilder builder = new MeshBuilder();
    private long elements;

    private record Placed(NodeModel node, Matrix4d parentToWorld) {}

    private GltfMeshes() {}

    static Mesh readText(String text, String name, Path folder) throws IOException {
        return readBinary(JsonWriter.line(JsonReader.parse(text, name)).getBytes(UTF_8), folder);
    }

    static Mesh readBinary(byte[] bytes, Path folder) throws IOException {
        if (!(new GltfAssetReader().readWithoutReferences(new ByteArrayInputStream(bytes))
                instanceof GltfAssetV2 asset)) {
            throw new ResourceException("this is glTF 1. Export it as glTF 2.");
        }
        GlTF gltf = asset.getGltf();
        keepGeometry(gltf);
        // The library would follow any URI, so the buffers are loaded here.
        for (GltfReference reference : asset.getReferences()) {
            byte[] data = References.read(folder, References.unescape(reference.getUri()));
            reference.getTarget().accept(ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN));
        }
        GltfModel model = GltfModels.create(asset);
        GltfMeshes meshes = new GltfMeshes();
        if (model.getSceneModels().isEmpty()) {
            for (MeshModel mesh : model.getMeshModels()) {
                meshes.add(mesh, new Matrix4d());
            }
        } else {
            meshes.addTrees(model.getSceneModels()
                    .get(Objects.requireNonNullElse(gltf.getScene(), 0))
                    .getNodeModels());
        }
        return meshes.builder.build();
    }

    /** Drops what a collider has no use for, so that a missing texture is no error. */
    private static void keepGeometry(GlTF gltf) throws ResourceException {
        for (String extension : orEmpty(gltf.getExtensionsRequired())) {
            if (PACKED_GEOMETRY.contains(extension)) {
                throw new ResourceException(
                        "its geometry is packed with " + extension + ". Export it without compression.");
            }
        }
        for (Accessor accessor : orEmpty(gltf.getAccessors())) {
            requireWithinLimit(accessor.getCount());
        }
        gltf.setImages(null);
        gltf.setTextures(null);
        gltf.setMaterials(null);
        gltf.setAnimations(null);
        orEmpty(gltf.getMeshes())
                .forEach(mesh -> mesh.getPrimitives().forEach(primitive -> primitive.setMaterial(null)));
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
