package dev.fulcrum.resources;

import dev.fulcrum.resources.io.Home;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.resources.json.JsonText;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.validation.FieldRules;
import dev.fulcrum.scene.validation.Site;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A folder's {@code fulcrum.project.json}: settings that every scene beneath it inherits.
 *
 * @param content a record of {@link #TYPE}
 */
public record Project(Path folder, Component content) {
    public static final String FILE_NAME = Home.PROJECT_FILE;
    public static final Field<String> NAME = Field.text("name", Kind.TEXT).help("The project's title.");
    public static final Field<Component> SETTINGS = Field.of(
                    "settings", Kind.recordOf(Settings.TYPE), Settings.TYPE.create())
            .help("What the project's scenes inherit.");
    public static final ComponentType TYPE =
            ComponentType.record("Project", "Settings that the scenes in a folder share.", NAME, SETTINGS);
    private static final String VERSION = "format_version";

    /** A project that is not saved yet, named after its folder. */
    public static Project create(Path folder) {
        Path absolute = folder.toAbsolutePath().normalize();
        return new Project(absolute, TYPE.create().with(NAME, Objects.toString(absolute.getFileName(), "")));
    }

    /** The project in this folder or the nearest above it. */
    public static Optional<Project> find(Path folder) throws ResourceException {
        return of(Home.in(folder));
    }

    public static Optional<Project> of(Home home) throws ResourceException {
        Path root = home.project();
        return root == null ? Optional.empty() : Optional.of(decode(root, JsonReader.read(Home.projectFileIn(root))));
    }

    private static Project decode(Path folder, Map<String, Object> data) throws ResourceException {
        try {
            SceneCodec.checkVersion(data.remove(VERSION), Scene.FORMAT_VERSION);
            return new Project(folder, TYPE.decode(data));
        } catch (BadValueException bad) {
            throw new ResourceException(Home.projectFileIn(folder) + ": " + bad.getMessage(), bad);
        }
    }

    public Path file() {
        return Home.projectFileIn(folder);
    }

    public String name() {
        return content.get(NAME);
    }

    public Component settings() {
        return content.get(SETTINGS);
    }

    public Project withSettings(Component settings) {
        return new Project(folder, content.with(SETTINGS, settings));
    }

    /** What is wrong outside the settings, which are validated with each scene. */
    public List<Problem> problems() {
        List<Problem> problems = new ArrayList<>();
        FieldRules.check(
                new Site("", FILE_NAME, content.isSet(SETTINGS) ? content.without(SETTINGS) : content, null, problems),
                List.of());
        return problems;
    }

    /** Keeps the comments and layout that the file has. */
    public void save() throws ResourceException {
        JsonText.update(file(), encode(), data -> decode(folder, data).encode());
    }

    private Map<String, @Nullable Object> encode() {
        Map<String, @Nullable Object> data = new LinkedHashMap<>();
        data.put(VERSION, content.formatVersion());
        data.putAll(content.encode());
        return data;
    }
}
