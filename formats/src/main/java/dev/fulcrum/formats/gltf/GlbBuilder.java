package dev.fulcrum.formats.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.Vec3;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Collects a glTF file's JSON and its one buffer, and packs them as GLB. */
final class GlbBuilder {
    private static final int FLOAT = 5126;
    private static final int UNSIGNED_INT = 5125;
    private static final int VERTEX_BUFFER = 34962;
    private static final int INDEX_BUFFER = 34963;

    private final Map<String, Object> root = object("asset", object("version", "2.0", "generator", GltfFile.GENERATOR));
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    private final Map<List<?>, Integer> indices = new HashMap<>();
    private final Set<String> extensionsUsed = new LinkedHashSet<>();

    /** A map of the keys and values given in turn, without the values that are null. */
    static Map<String, Object> object(@Nullable Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            Object value = keysAndValues[i + 1];
            if (value != null) {
                map.put(
                        String.valueOf(keysAndValues[i]),
                        value instanceof Vec3 vector ? List.of(vector.x(), vector.y(), vector.z()) : value);
            }
        }
        return map;
    }

    /** Appends to the list under a key, and returns the new item's index. */
    @SuppressWarnings("unchecked") // only this method makes those lists
    static int append(Map<String, Object> owner, String key, Object item) {
        List<Object> list = (List<Object>) owner.computeIfAbsent(key, absent -> new ArrayList<>());
        list.add(item);
        return list.size() - 1;
    }

    @SuppressWarnings("unchecked") // only this method makes those maps
    private static Map<String, Object> child(Map<String, Object> owner, String key) {
        return (Map<String, Object>) owner.computeIfAbsent(key, absent -> object());
    }

    /** An extension's object on a node or the root. Extensions are listed as used, never as required. */
    Map<String, Object> extension(Map<String, Object> owner, String name) {
        extensionsUsed.add(name);
        return child(child(owner, "extensions"), name);
    }

    int add(String table, Map<String, Object> item) {
        return append(root, table, item);
    }

    /** The index of an item in an extension's table, which holds equal items once. */
    int share(String extension, String table, Map<String, Object> item) {
        return indices.computeIfAbsent(List.of(table, item), key -> append(extension(root, extension), table, item));
    }

    int addMesh(Mesh mesh, List<Double> colour) {
        ByteBuffer positions = ByteBuffer.allocate(12 * mesh.points().size()).order(ByteOrder.LITTLE_ENDIAN);
        mesh.points()
                .forEach(point -> positions
                        .putFloat((float) point.x())
                        .putFloat((float) point.y())
                        .putFloat((float) point.z()));
        ByteBuffer corners = ByteBuffer.allocate(4 * mesh.triangles().length).order(ByteOrder.LITTLE_ENDIAN);
        corners.asIntBuffer().put(mesh.triangles());
        List<DoubleSummaryStatistics> spans = IntStream.range(0, 3)
                .mapToObj(axis -> mesh.points().stream()
                        .mapToDouble(point -> (float) point.get(axis))
                        .summaryStatistics())
                .toList();
        int points = add(
                "accessors",
                object(
                        "bufferView",
                        view(positions.array(), VERTEX_BUFFER),
                        "componentType",
                        FLOAT,
                        "count",
                        mesh.points().size(),
                        "type",
                        "VEC3",
                        "min",
                        spans.stream().map(DoubleSummaryStatistics::getMin).toList(),
                        "max",
                        spans.stream().map(DoubleSummaryStatistics::getMax).toList()));
        int triangles = add(
                "accessors",
                object(
                        "bufferView",
                        view(corners.array(), INDEX_BUFFER),
                        "componentType",
                        UNSIGNED_INT,
                        "count",
                        mesh.triangles().length,
                        "type",
                        "SCALAR"));
        int material = indices.computeIfAbsent(
                colour,
                key -> add(
                        "materials",
                        object(
                                "pbrMetallicRoughness",
                                object("baseColorFactor", colour, "metallicFactor", 0),
                                "alphaMode",
                                colour.get(3) < 1 ? "BLEND" : null)));
        return add(
                "meshes",
                object(
                        "primitives",
                        List.of(object(
                                "attributes",
                                object("POSITION", points),
                                "indices",
                                triangles,
                                "material",
                                material))));
    }

    private int view(byte[] data, int target) {
        int index = add(
                "bufferViews",
                object("buffer", 0, "byteOffset", buffer.size(), "byteLength", data.length, "target", target));
        buffer.writeBytes(data);
        return index;
    }

    byte[] pack(Map<String, Object> scene) {
        root.put("scene", add("scenes", scene));
        if (extensionsUsed.contains(GltfFile.OMI_JOINTS)) {
            // The extension's schema still requires this key of an earlier draft.
            extension(root, GltfFile.OMI_JOINTS).put("constraints", List.of());
        }
        if (!extensionsUsed.isEmpty()) {
            root.put("extensionsUsed", List.copyOf(extensionsUsed));
        }
        if (buffer.size() > 0) {
            add("buffers", object("byteLength", buffer.size()));
        }
        byte[] json = JsonWriter.line(root).getBytes(UTF_8);
        byte[] padding = " ".repeat(Math.floorMod(-json.length, 4)).getBytes(UTF_8);
        ByteBuffer file = ByteBuffer.allocate(
                        20 + json.length + padding.length + (buffer.size() > 0 ? 8 + buffer.size() : 0))
                .order(ByteOrder.LITTLE_ENDIAN);
        file.put("glTF".getBytes(UTF_8)).putInt(2).putInt(file.capacity());
        file.putInt(json.length + padding.length)
                .put("JSON".getBytes(UTF_8))
                .put(json)
                .put(padding);
        if (buffer.size() > 0) {
            file.putInt(buffer.size()).put("BIN\0".getBytes(UTF_8)).put(buffer.toByteArray());
        }
        return file.array();
    }
}
