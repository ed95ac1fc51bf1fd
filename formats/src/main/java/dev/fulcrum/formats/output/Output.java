package dev.fulcrum.formats.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.Limits;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonText;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.prefab.Instances;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What a command has made and not yet written: one file's content, and the files that go beside it. */
public final class Output {
    final OutputKind kind;
    final byte[] content;
    final List<Path> sideFolders;
    final Map<Path, byte[]> sideFiles;

    /** @param sideFolders where the side files go, even if there are none this time */
    public Output(OutputKind kind, byte[] content, List<Path> sideFolders, Map<Path, byte[]> sideFiles) {
        this.kind = kind;
        this.content = content;
        this.sideFolders = sideFolders;
        this.sideFiles = sideFiles;
    }

    public static Output of(OutputKind kind, byte[] content) {
        return new Output(kind, content, List.of(), Map.of());
    }

    public static Output of(OutputKind kind, String text) {
        return of(kind, text.getBytes(UTF_8));
    }

    /** The same file, with others in folders beside it. */
    public Output with(List<Path> folders, Map<Path, byte[]> files) {
        return new Output(kind, content, folders, files);
    }

    /** Refuses a scene that could not be opened again. */
    public static Output of(Scene scene, Path file) throws ResourceException {
        Limits.check(scene, file.toString());
        Map<String, ?> data = SceneCodec.encode(Instances.written(scene));
        JsonText source = JsonText.of(data).orElse(null);
        Output output = source != null && source.hasComments()
                ? of(OutputKind.COMMENTED_SCENE, SceneFiles.text(scene).stripTrailing() + "\n")
                : of(OutputKind.SCENE, JsonWriter.pretty(data));
        Limits.checkSceneSize(output.content.length, file);
        return output;
    }
}
