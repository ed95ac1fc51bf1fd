package dev.fulcrum.formats.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Skin;
import de.javagl.jgltf.model.Accessors;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.GltfModels;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.io.GltfReference;
import de.javagl.jgltf.model.io.JsonError;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import de.javagl.jgltf.model.io.v2.GltfReaderV2;
import dev.fulcrum.resources.art.Companions;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A glTF 2 file's geometry and nodes as the library holds them, with its buffers read under our guards. */
final class GltfDocument {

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

    /** The library makes room for each accessor that is sparse or has no data, whether or not it is used. */
    private static final int MAX_UNSTORED_NUMBERS = 24_000_000;

    final GltfModel model;
    private final int defaultScene;
    final GltfPoses poses;
    final Map<NodeModel, Skin> skins = new HashMap<>();

    private GltfDocument(GltfAssetV2 asset) {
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
    static GltfDocument open(GltfContent content, Companions files) throws IOException {
        GlTF gltf = geometry(content.json());
        if (orEmpty(gltf.getBuffers()).stream()
                .skip(content.binary() == null ? 0 : 1)
                .anyMatch(buffer -> buffer.getUri() == null)) {
            throw new ResourceException("a buffer has no uri. Export it again.");
        }
        GltfAssetV2 asset = new GltfAssetV2(gltf, content.binary());
        long bytes = 0;
        // The library would follow any URI, so the buffers are loaded here.
        for (GltfReference reference : asset.getReferences()) {
            byte[] data = files.readRaw(References.unescape(reference.getUri()));
            bytes += data.length;
            ArtBudget.require(bytes >> 20, FileBytes.MAX_SIZE >> 20, "MB of buffers");
            reference.getTarget().accept(ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN));
        }
        return new GltfDocument(asset);
    }

    /** If not, the file is only a library of meshes. */
    boolean hasNodes() {
        return !model.getSceneModels().isEmpty()
                || model.getNodeModels().stream()
                        .anyMatch(node -> !node.getMeshModels().isEmpty());
    }

    /** Those of the default scene; all, if there is none. */
    List<NodeModel> sceneNodes() {
        Deque<NodeModel> waiting = new ArrayDeque<>(
                model.getSceneModels().isEmpty()
                        ? model.getNodeModels()
                        : model.getSceneModels().get(defaultScene).getNodeModels());
        Set<NodeModel> seen = new LinkedHashSet<>();
        while (!waiting.isEmpty()) {
            NodeModel next = waiting.remove();
            if (seen.add(next)) {
                waiting.addAll(next.getChildren());
            }
        }
        return List.copyOf(seen);
    }

    /** The library is shown no material, since it would fail on a missing texture. */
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
        long unstored = 0;
        for (Accessor accessor : orEmpty(gltf.getAccessors())) {
            requireWithinLimit(accessor.getCount());
            if (accessor.getBufferView() == null || accessor.getSparse() != null) {
                unstored += (long) accessor.getCount() * Accessors.getNumComponentsForAccessorType(accessor.getType());
            }
        }
        ArtBudget.require(unstored, MAX_UNSTORED_NUMBERS, "numbers in sparse accessors");

        orEmpty(gltf.getNodes()).forEach(node -> node.setCamera(null));
        orEmpty(gltf.getMeshes())
                .forEach(mesh -> mesh.getPrimitives().forEach(primitive -> primitive.setMaterial(null)));
        return gltf;
    }

    private static <T> List<T> orEmpty(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }

    static void requireWithinLimit(long count) throws ResourceException {
        if (count > MAX_ELEMENTS) {
            throw new ResourceException("more than " + MAX_ELEMENTS + " vertices and indices. Simplify the model.");
        }
    }
}
