package dev.fulcrum.resources.asset;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.io.Staging;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.codec.SceneCodec;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/**
 * The generated {@code *.asset.json} file beside a source, which gives it an id that outlives edits and moves.
 *
 * @param hash of the source when it was last imported
 */
public record Manifest(Path file, String id, Path source, String hash) {
    public static final String SUFFIX = ".asset.json";
    private static final String JSON = ".json";

    /** {@code rock.collider.json} has {@code rock.collider.asset.json}, and {@code rock.obj} has {@code rock.obj.asset.json}. */
    public static Path fileFor(Path source) {
        String name = String.valueOf(source.getFileName());
        return source.resolveSibling(
                (ColliderFiles.isCollider(source) ? name.substring(0, name.length() - JSON.length()) : name) + SUFFIX);
    }

    public static Manifest read(Path file) throws ResourceException {
        Map<String, Object> data = JsonReader.read(file);
        try {
            SceneCodec.checkVersion(data.get("format_version"), Scene.FIRST_FORMAT_VERSION);
        } catch (BadValueException bad) {
            throw new ResourceException(file + ": " + bad.getMessage(), bad);
        }
        if (!(data.get("id") instanceof String id
                && AssetIndex.isId(id)
                && data.get("source") instanceof String source)) {
            throw new ResourceException(
                    file + ": not an asset manifest, which has an asset:// \"id\" and a \"source\". Name a *" + SUFFIX
                            + " file, or import the source again.");
        }
        return new Manifest(
                file,
                id,
                References.resolve(References.folderOf(file), source),
                Objects.toString(data.get("source_hash"), ""));
    }

    /** Line endings do not count, so that a checkout on another system is not stale. */
    public static String hashOf(byte[] content) {
        return "sha256:" + FileBytes.hash(content);
    }

    /** Whether this is the content that was imported. */
    public boolean describes(byte[] content) {
        return hash.equals(hashOf(content));
    }

    /** Keys that someone has added to the file stay. */
    public void write(Staging staging) throws ResourceException {
        Map<String, Object> data = new LinkedHashMap<>();
        try {
            read(file);
            data.putAll(JsonReader.read(file));
        } catch (ResourceException ignored) {
            // There is no manifest yet, or a damaged one.
        }
        data.put("format_version", Scene.FIRST_FORMAT_VERSION);
        data.put("id", id);
        data.put("source", References.relative(References.folderOf(file), source));
        data.put("source_hash", hash);
        staging.add(file, JsonWriter.pretty(data).getBytes(UTF_8));
    }
}
