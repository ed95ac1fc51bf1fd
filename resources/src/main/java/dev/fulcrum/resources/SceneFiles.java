package dev.fulcrum.resources;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.Home;
import dev.fulcrum.resources.io.Limits;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.io.Stamp;
import dev.fulcrum.resources.io.Text;
import dev.fulcrum.resources.json.JsonText;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.edit.PropertyEdits;
import dev.fulcrum.scene.prefab.Instances;
import dev.fulcrum.scene.text.Wording;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes {@code *.scene.json} files. Writes are atomic. A scene remembers the text that it was read
 * from, and saving changes only what was edited, so comments and layout stay.
 */
public final class SceneFiles {
    public static final String SUFFIX = ".scene.json";

    /** The key of the scene's and each entity's derived values in a baked export. Loading drops it, since the next edit would make it wrong. */
    public static final String BAKED = "baked";

    private SceneFiles() {}

    /** Reads a scene with its project's settings, and its instances' parts. A scene that has errors still loads, so that they can be mended. */
    public static LoadedScene load(Path file) throws ResourceException {
        Scene scene = decode(new JsonText(FileBytes.read(file), file.toString()), file.toString());
        Home home = Home.of(file);
        Project project = Project.of(home).orElse(null);
        FileAssets assets = new FileAssets(home);
        Scene flat = Instances.expanded(
                PropertyEdits.marked(project == null ? scene : scene.withProjectSettings(project.settings())), assets);
        if (!flat.instances().isEmpty()) {
            Limits.check(flat, file.toString());
        }
        return new LoadedScene(flat, assets, project);
    }

    /**
     * Reads a scene that is not in a file, such as one in a jar. {@code name} stands for it in messages. Its text is
     * kept only for the sake of comments.
     */
    public static Scene read(byte[] content, String name) throws ResourceException {
        JsonText text = new JsonText(content.clone(), name);
        Scene scene = decode(text, name);
        return text.hasComments() ? scene : withoutText(scene);
    }

    /** The text that {@link #save} writes. */
    public static String text(Scene scene) {
        try {
            return Text.decode(content(scene), scene.name());
        } catch (ResourceException e) {
            throw new IllegalStateException("The scene's text was readable before", e);
        }
    }

    /** Writes the scene alone. Its project's settings are saved by {@link Project#save}. */
    public static void save(Scene scene, Path file) throws ResourceException {
        Limits.check(scene, file.toString());
        byte[] content = content(scene);
        Limits.checkSceneSize(content.length, file);
        JsonText.write(file, content);
    }

    /**
     * Writes the scene in a new place where it runs as before: paths are rewritten, and settings that it would lose with
     * its project become its own. Returns the scene as it is there.
     */
    public static LoadedScene saveAs(Scene scene, FileAssets assets, Path file) throws ResourceException {
        return relocation(scene, assets, file).save(scene);
    }

    /** What {@link #saveAs} returns, with nothing written. */
    public static LoadedScene movedTo(Scene scene, FileAssets assets, Path file) throws ResourceException {
        return relocation(scene, assets, file).load(scene);
    }

    /** Writes a scene that runs anywhere on its own; see {@link #selfContained}. */
    public static void export(Scene scene, FileAssets assets, Path file) throws ResourceException {
        save(selfContained(scene, assets), file);
    }

    /**
     * The scene with every setting written out and every file that it refers to inlined. It saves as plain JSON. Files
     * from outside its project are refused.
     */
    public static Scene selfContained(Scene scene, FileAssets assets) throws ResourceException {
        try {
            return withoutText(Inliner.inline(scene, assets));
        } catch (BadValueException bad) {
            throw new ResourceException(bad.reason() + " " + bad.remedy(), bad);
        }
    }

    private static Scene withoutText(Scene scene) {
        return scene.withHeader(scene.header().untraced());
    }

    private static byte[] content(Scene scene) throws ResourceException {
        Map<String, @Nullable Object> data = SceneCodec.encode(Instances.written(scene));
        JsonText text = JsonText.of(data).orElse(null);
        return text == null ? JsonWriter.pretty(data).getBytes(UTF_8) : text.with(data, was -> normalise(was, data));
    }

    /** What was baked or stamped counts as content once the scene is edited, so that it is removed rather than left stale. */
    private static Map<String, @Nullable Object> normalise(Map<String, Object> was, Map<String, ?> now) {
        Map<String, @Nullable Object> withBaked = SceneCodec.encode(SceneCodec.decode(was));
        if (!removeDerived(was)) {
            return withBaked;
        }
        Map<String, @Nullable Object> plain = SceneCodec.encode(SceneCodec.decode(was));
        return plain.equals(now) ? plain : withBaked;
    }

    private static boolean removeDerived(Map<String, Object> data) {
        boolean found = data.keySet().removeAll(Set.of(Stamp.KEY, BAKED));
        if (data.get("entities") instanceof List<?> entities) {
            for (Object entity : entities) {
                found |= entity instanceof Map<?, ?> fields && fields.keySet().remove(BAKED);
            }
        }
        return found;
    }

    private static Relocation relocation(Scene scene, FileAssets assets, Path file) throws ResourceException {
        boolean inherits = !scene.projectSettings().equals(Settings.TYPE.create());
        return new Relocation(assets, inherits && assets.home().project() != null, file);
    }

    /** An item without components stays as written, to be read or refused once the file is known to be a scene of ours. */
    private static @Nullable Object toEntity(@Nullable Object item) {
        if (!(item instanceof Map<?, ?> fields) || !(fields.get("components") instanceof Map)) {
            return item;
        }
        fields.remove(BAKED);
        return SceneCodec.decodeEntity(fields);
    }

    private static Scene decode(JsonText text, String name) throws ResourceException {
        Map<String, Object> data = text.read("entities", SceneFiles::toEntity);
        if (data.get("id") instanceof String id && id.startsWith("scene://")) {
            throw new ResourceException(
                    name
                            + ": this is a DemiEngine scene, whose fields mean other things. Convert it with File > Import or fulcrum import.");
        }
        boolean hasEntities = Wording.nearest("entities", data.keySet()).isPresent();
        if (!hasEntities
                && !data.keySet().stream()
                        .allMatch(key -> key.equals("format_version")
                                || Scene.HEADER.field(key).isPresent())) {
            throw new ResourceException(
                    name
                            + ": not a Fulcrum scene, since it has no \"entities\". If another tool made it, convert it with File > Import or fulcrum import.");
        }
        if (data.get("entities") instanceof List<?> entities) {
            Limits.checkEntityCount(entities.size(), name);
        }
        removeDerived(data);
        try {
            Scene scene = SceneCodec.decode(data);
            Limits.check(scene, name);
            return scene;
        } catch (BadValueException bad) {
            throw new ResourceException(name + ": " + bad.getMessage(), bad);
        }
    }
}
