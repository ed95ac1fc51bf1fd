package dev.fulcrum.resources;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.text.Wording;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The flat scenes that an export holds among its files, for its scripts to spawn. */
public final class HeldSources {
    private static final Pattern NAME = Pattern.compile("#instance(@[^#]*)?$");

    private HeldSources() {}

    static String name(String reference, @Nullable Double pixelsPerMetre) {
        return reference + "#instance" + (pixelsPerMetre == null ? "" : "@" + Wording.number(pixelsPerMetre));
    }

    static String uri(Scene source) {
        return References.inline(
                "application/json", JsonWriter.line(SceneCodec.encode(source)).getBytes(UTF_8));
    }

    /** Changes each one that a scene holds. */
    public static Scene rewrite(Scene scene, UnaryOperator<Scene> change) throws ResourceException {
        Map<String, String> files = new LinkedHashMap<>(scene.files());
        for (Map.Entry<String, String> file : files.entrySet()) {
            if (NAME.matcher(file.getKey()).find() && References.isInline(file.getValue())) {
                file.setValue(uri(
                        change.apply(SceneFiles.read(References.read(Path.of(""), file.getValue()), file.getKey()))));
            }
        }
        return files.equals(scene.files()) ? scene : scene.with(Scene.FILES, files);
    }
}
