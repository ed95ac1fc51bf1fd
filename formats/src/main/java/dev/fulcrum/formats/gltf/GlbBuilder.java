package dev.fulcrum.formats.gltf;

import static de.javagl.jgltf.model.GltfConstants.GL_ARRAY_BUFFER;
import static de.javagl.jgltf.model.GltfConstants.GL_ELEMENT_ARRAY_BUFFER;
import static de.javagl.jgltf.model.GltfConstants.GL_FLOAT;
import static de.javagl.jgltf.model.GltfConstants.GL_UNSIGNED_INT;
import static de.javagl.jgltf.model.GltfConstants.GL_UNSIGNED_SHORT;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.resources.art.Affine;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Vec3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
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
    /** So that the export, with its JSON, can be read again. */
    private static final int MAX_BUFFER = FileBytes.MAX_SIZE - (8 << 20);

    private final Map<String, Object> root = object("asset", object("version", "2.0", "generator", GltfFile.GENERATOR));
    private final Map<Integer, ByteBuffer> chunks = new HashMap<>();
    private final Map<List<?>, Integer> offsets = new HashMap<>();
    private final Map<List<?>, Integer> indices = new HashMap<>();
    private final Set<String> extensionsUsed = new LinkedHashSet<>();
    private int size;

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

    /** The index of an item in one of the file's tables, which holds equal items once. */
    int share(String table, Map<String, Object> item) {
        return indices.computeIfAbsent(List.of(table, item), key -> add(table, item));
    }

    /** A collider's mesh, in a plain colour. */
    int addMesh(Mesh mesh, List<Double> colour) {
        float[] points = new float[3 * mesh.points().size()];
        for (int i = 0; i < points.length; i++) {
            points[i] = (float) mesh.points().get(i / 3).get(i % 3);
        }
        Map<String, Object> material = object(
                "pbrMetallicRoughness",
                object("baseColorFactor", colour, "metallicFactor", 0),
                "alphaMode",
                colour.get(3) < 1 ? "BLEND" : null);
        Map<String, Object> primitive = object(
                "attributes", object("POSITION", positions(points)),
                "indices", triangles(mesh.triangles(), mesh.points().size()),
                "material", share("materials", material));
        return share("meshes", object("primitives", List.of(primitive)));
    }

    /** This and the next four return an accessor's index. */
    int positions(float[] points) {
        List<DoubleSummaryStatistics> spans = IntStream.range(0, 3)
                .mapToObj(axis -> IntStream.range(0, points.length / 3)
                        .mapToDouble(i -> points[3 * i + axis])
                        .summaryStatistics())
                .toList();
        Map<String, Object> accessor = accessor(floats(points), GL_ARRAY_BUFFER, GL_FLOAT, points.length / 3, "VEC3");
        accessor.put("min", spans.stream().map(DoubleSummaryStatistics::getMin).toList());
        accessor.put("max", spans.stream().map(DoubleSummaryStatistics::getMax).toList());
        return share("accessors", accessor);
    }

    int vectors(float[] numbers, int width) {
        Map<String, Object> accessor =
                accessor(floats(numbers), GL_ARRAY_BUFFER, GL_FLOAT, numbers.length / width, "VEC" + width);
        return share("accessors", accessor);
    }

    int joints(char[] joints) {
        ByteBuffer data = bytes(2 * joints.length);
        data.asCharBuffer().put(joints);
        return share("accessors", accessor(data, GL_ARRAY_BUFFER, GL_UNSIGNED_SHORT, joints.length / 4, "VEC4"));
    }

    int matrices(List<Affine> maps) {
        ByteBuffer data = bytes(64 * maps.size());
        maps.forEach(map -> Arrays.stream(map.cells()).forEach(cell -> data.putFloat((float) cell)));
        return share("accessors", accessor(data, null, GL_FLOAT, maps.size(), "MAT4"));
    }

    int triangles(int[] corners, int vertices) {
        boolean wide = vertices >= Character.MAX_VALUE;
        ByteBuffer data = bytes((wide ? 4 : 2) * corners.length);
        for (int corner : corners) {
            if (wide) {
                data.putInt(corner);
            } else {
                data.putChar((char) corner);
            }
        }
        return share(
                "accessors",
                accessor(
                        data,
                        GL_ELEMENT_ARRAY_BUFFER,
                        wide ? GL_UNSIGNED_INT : GL_UNSIGNED_SHORT,
                        corners.length,
                        "SCALAR"));
    }

    private static ByteBuffer bytes(int length) {
        return ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ByteBuffer floats(float[] numbers) {
        ByteBuffer data = bytes(4 * numbers.length);
        data.asFloatBuffer().put(numbers);
        return data;
    }

    /** A view that two accessors of vertices shared would need a stride, so it states one. */
    private Map<String, Object> accessor(
            ByteBuffer data, @Nullable Integer target, int component, int count, String type) {
        Integer stride = target != null && target == GL_ARRAY_BUFFER ? data.capacity() / count : null;
        return object(
                "bufferView",
                view(data, object("target", target, "byteStride", stride)),
                "componentType",
                component,
                "count",
                count,
                "type",
                type);
    }

    /** The index of a view of some bytes, which are held once. {@code use} has its further keys. */
    int view(ByteBuffer data, Map<String, Object> use) {
        int offset = offsets.computeIfAbsent(List.of(data.rewind(), use), key -> {
            int start = size;
            chunks.put(start, data);
            if ((long) size + data.capacity() > MAX_BUFFER) {
                throw new BadValueException(
                        "Its meshes and textures are past the limit of " + (MAX_BUFFER >> 20) + " MB.",
                        "Export the level in parts.");
            }
            size += data.capacity() + Math.floorMod(-data.capacity(), 4);
            return start;
        });
        Map<String, Object> view = object("buffer", 0, "byteOffset", offset, "byteLength", data.capacity());
        view.putAll(use);
        return share("bufferViews", view);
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
        if (size > 0) {
            add("buffers", object("byteLength", size));
        }
        byte[] json = JsonWriter.line(root).getBytes(UTF_8);
        byte[] padding = " ".repeat(Math.floorMod(-json.length, 4)).getBytes(UTF_8);
        ByteBuffer file = ByteBuffer.allocate(20 + json.length + padding.length + (size > 0 ? 8 + size : 0))
                .order(ByteOrder.LITTLE_ENDIAN);
        file.put("glTF".getBytes(UTF_8)).putInt(2).putInt(file.capacity());
        file.putInt(json.length + padding.length)
                .put("JSON".getBytes(UTF_8))
                .put(json)
                .put(padding);
        if (size > 0) {
            file.putInt(size).put("BIN\0".getBytes(UTF_8));
            chunks.forEach((offset, data) -> file.put(file.position() + offset, data, 0, data.capacity()));
        }
        return file.array();
    }
}
