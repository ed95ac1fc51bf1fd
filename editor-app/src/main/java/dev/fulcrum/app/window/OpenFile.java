package dev.fulcrum.app.window;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.Project;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.EditSession;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** An open scene: its edits, and what is known of the files that it belongs in. */
public final class OpenFile {
    private final EditSession session;
    private final ReadOnlyObjectWrapper<@Nullable Path> file = new ReadOnlyObjectWrapper<>();
    private @Nullable Project project;
    private Fingerprint fingerprint;
    private String untitled = "Untitled";

    /** {@code fingerprint} is the file's from before it was read. */
    public OpenFile(LoadedScene loaded, @Nullable Path file, Fingerprint fingerprint) {
        session = new EditSession(loaded.scene(), loaded.assets());
        project = loaded.project();
        session.setInProject(project != null);
        this.file.set(file);
        this.fingerprint = fingerprint;
    }

    /** A scene with no file yet. */
    public static OpenFile untitled(Scene scene, FileAssets assets) {
        return new OpenFile(new LoadedScene(scene, assets, null), null, Fingerprint.MISSING);
    }

    public static OpenFile blank() {
        return untitled(Scene.EMPTY);
    }

    public static OpenFile untitled(Scene scene) {
        return untitled(scene, new FileAssets(Path.of(System.getProperty("java.io.tmpdir"), "fulcrum-untitled")));
    }

    public static OpenFile read(Path file) throws ResourceException {
        Fingerprint before = Fingerprint.of(file);
        return new OpenFile(SceneFiles.load(file), file.toAbsolutePath().normalize(), before);
    }

    public EditSession session() {
        return session;
    }

    public FileAssets assets() {
        return (FileAssets) session.assets();
    }

    /** Null until the scene is first saved. */
    public @Nullable Path file() {
        return file.get();
    }

    public ReadOnlyObjectProperty<@Nullable Path> fileProperty() {
        return file.getReadOnlyProperty();
    }

    /** The project as last read or written; null if the scene is in none. */
    public @Nullable Project project() {
        return project;
    }

    public void setProject(@Nullable Project value) {
        project = value;
        session.setInProject(value != null);
    }

    /** The file as last read or written. */
    public Fingerprint fingerprint() {
        return fingerprint;
    }

    /** Records that the file holds a scene. */
    public void markSaved(Path place, Scene written, Fingerprint now) {
        fingerprint = now;
        file.set(place);
        session.markSaved(written);
    }

    /** Records that its file has been moved or rewritten, and stands for the same scene as before. */
    public void moved(Path place, Fingerprint now) {
        fingerprint = now;
        file.set(place);
    }

    public String title() {
        Path path = file();
        if (path != null) {
            return titleOf(path);
        }
        return session.scene().name().isBlank() ? untitled : session.scene().name();
    }

    /** While it has neither file nor name, calls it something that none of the other titles is. */
    void titleApartFrom(List<String> titles) {
        for (int number = 2; titles.contains(untitled); number++) {
            untitled = "Untitled " + number;
        }
    }

    public static String titleOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)(\\.scene)?\\.json$", "");
    }
}
