package dev.fulcrum.formats.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a glTF or GLB file holds.
 *
 * @param binary a GLB's own buffer, if it has one
 */
public record GltfContent(
        Map<String, Object> json, @Nullable ByteBuffer binary) {
    private static final int FILE_HEADER = 12;
    private static final int CHUNK_HEADER = 8;

    public static boolean isGlb(byte[] bytes) {
        return new String(bytes, 0, Math.min(4, bytes.length), ISO_8859_1).equals("glTF");
    }

    public static GltfContent read(byte[] bytes, String name) throws ResourceException {
        ByteBuffer text = isGlb(bytes) ? chunk(bytes, FILE_HEADER, name) : null;
        int next = text == null ? bytes.length : FILE_HEADER + CHUNK_HEADER + text.capacity();
        Map<String, Object> json = text == null
                ? JsonReader.read(bytes, name)
                : JsonReader.parse(UTF_8.decode(text).toString().trim(), name);
        if (!(json.get("asset") instanceof Map<?, ?> asset
                && String.valueOf(asset.get("version")).strip().startsWith("2"))) {
            throw new ResourceException(name + ": this is not glTF 2. Export it as glTF 2.0.");
        }
        return new GltfContent(json, bytes.length - next > CHUNK_HEADER ? chunk(bytes, next, name) : null);
    }

    private static ByteBuffer chunk(byte[] bytes, int start, String name) throws ResourceException {
        int room = bytes.length - start - CHUNK_HEADER;
        int length = room < 0
                ? -1
                : ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(start);
        if (length < 0 || length > room) {
            throw new ResourceException(name + ": the GLB file is cut short. Copy or export it again.");
        }
        return ByteBuffer.wrap(bytes, start + CHUNK_HEADER, length).slice().order(ByteOrder.LITTLE_ENDIAN);
    }
}
