package dev.fulcrum.inspector;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Where an open scene is kept. It is asked afresh each time, since saving may move the scene. */
public interface SceneHome {
    /** For a scene that has no file. */
    SceneHome NONE = new SceneHome() {};

    /** The folder that the scene's paths are relative to; null until it is saved. */
    default @Nullable Path folder() {
        return null;
    }

    /** Whether a project's file is there to hold shared settings. */
    default boolean hasProject() {
        return false;
    }

    /** Asks the user for a file to open; empty if they cancel. */
    default Optional<Path> chooseFile(Window owner, FileChooser.ExtensionFilter filter) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Choose a file");
        chooser.getExtensionFilters().addAll(filter, new FileChooser.ExtensionFilter("All files", "*"));
        Path folder = folder();
        if (folder != null && Files.isDirectory(folder)) {
            chooser.setInitialDirectory(folder.toFile());
        }
        File chosen = chooser.showOpenDialog(owner);
        return Optional.ofNullable(chosen).map(File::toPath);
    }

    /** A file as the scene writes it: relative to its folder where there is such a path. */
    default String reference(Path file) {
        Path target = file.toAbsolutePath().normalize();
        Path folder = folder();
        Path base = folder == null ? null : folder.toAbsolutePath().normalize();
        Path written =
                base != null && Objects.equals(base.getRoot(), target.getRoot()) ? base.relativize(target) : target;
        return written.toString().replace(File.separatorChar, '/');
    }
}
