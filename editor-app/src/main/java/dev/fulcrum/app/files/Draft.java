package dev.fulcrum.app.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.app.window.Fingerprint;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.Project;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.Home;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.resources.json.JsonText;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.prefab.Instances;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an autosave holds.
 *
 * @param folder what the scene's paths are relative to
 * @param project as it was on disk, which tells edits to its settings from what has changed there since
 * @param fingerprint of the file that the edits started from
 * @param tuned the scene with a run's changes that were not yet kept, or else the authored one
 */
record Draft(
        String title,
        @Nullable Path file,
        Path folder,
        @Nullable Project project,
        Fingerprint fingerprint,
        Scene authored,
        Scene tuned) {
    private static final String PROJECT = "project";

    static Draft of(Workspace workspace) {
        OpenFile openFile = workspace.openFile();
        Scene authored = workspace.session().authored();
        Scene tuned = workspace.runChanges().tuned();
        return new Draft(
                openFile.title(),
                openFile.file(),
                openFile.assets().folder(),
                openFile.project(),
                openFile.fingerprint(),
                authored,
                tuned.equals(authored) ? authored : tuned);
    }

    void write(Path to) throws ResourceException {
        Map<String, @Nullable Object> data = new LinkedHashMap<>();
        data.put("title", title);
        data.put("file", file == null ? "" : file.toString());
        data.put("folder", folder.toString());
        data.put(
                PROJECT,
                project == null
                        ? null
                        : Map.of(
                                "folder",
                                project.folder().toString(),
                                "content",
                                project.content().encode()));
        data.put("fingerprint", fingerprint.size() + " " + fingerprint.checksum());
        data.put("authored", encode(authored));
        if (tuned != authored) {
            data.put("tuned", encode(tuned));
        }
        FileBytes.write(to, JsonWriter.line(data).getBytes(UTF_8));
    }

    static Draft read(Path from) throws ResourceException {
        Map<String, Object> data = JsonReader.read(from);
        try {
            String file = String.valueOf(data.get("file"));
            long[] numbers = Stream.of(String.valueOf(data.get("fingerprint")).split(" "))
                    .mapToLong(Long::parseLong)
                    .toArray();
            Path folder = Path.of(String.valueOf(data.get("folder")));
            Scene authored = decode(data.get("authored"));
            return new Draft(
                    String.valueOf(data.get("title")),
                    file.isEmpty() ? null : Path.of(file),
                    folder,
                    data.containsKey(PROJECT) || file.isEmpty() ? project(data.get(PROJECT)) : projectAt(folder),
                    new Fingerprint(numbers[0], numbers[numbers.length - 1]),
                    authored,
                    data.containsKey("tuned") ? decode(data.get("tuned")) : authored);
        } catch (BadValueException | IllegalArgumentException damaged) {
            throw new ResourceException(
                    from + ": this autosave is damaged. Open it in a text editor to rescue what it holds.", damaged);
        }
    }

    /** The scene as it was, marked unsaved. If its file has changed meanwhile, saving will ask. */
    OpenFile toDocument() {
        FileAssets assets = new FileAssets(file == null ? Home.in(folder) : Home.of(file));
        OpenFile openFile =
                new OpenFile(new LoadedScene(Instances.expanded(authored, assets), assets, project), file, fingerprint);
        openFile.session().markSaved(null);
        return openFile;
    }

    private static @Nullable Project project(@Nullable Object plain) {
        return plain instanceof Map<?, ?> map
                ? new Project(Path.of(String.valueOf(map.get("folder"))), Project.TYPE.decode(map.get("content")))
                : null;
    }

    /** For an autosave that does not hold its project. */
    private static @Nullable Project projectAt(Path folder) {
        try {
            return Project.find(folder).orElse(null);
        } catch (ResourceException unreadable) {
            return null;
        }
    }

    /** The scene is held as its text, which has its comments. */
    private static Map<String, Object> encode(Scene scene) {
        return Map.of("project", scene.projectSettings().encode(), "scene", SceneFiles.text(scene));
    }

    private static Scene decode(@Nullable Object plain) throws ResourceException {
        if (plain instanceof Map<?, ?> map) {
            Object scene = map.get("scene") instanceof String text
                    ? new JsonText(text.getBytes(UTF_8), "The autosave").read()
                    : map.get("scene");
            return SceneCodec.decode(scene).withProjectSettings(Settings.TYPE.decode(map.get("project")));
        }
        throw new IllegalArgumentException("No scene");
    }
}
