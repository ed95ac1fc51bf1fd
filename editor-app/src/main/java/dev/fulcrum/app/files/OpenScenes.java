package dev.fulcrum.app.files;

import dev.fulcrum.app.window.EditorWindow;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.app.window.Preferences;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files of a window's tabs, from left to right.
 *
 * @param front the one in front; null if that tab has no file
 */
public record OpenScenes(List<Path> files, @Nullable Path front) {
    private static final String FILES = "open";
    private static final String FRONT = "open.front";

    public static OpenScenes of(EditorWindow window) {
        return new OpenScenes(
                window.workspaces().stream()
                        .map(each -> each.openFile().file())
                        .filter(Objects::nonNull)
                        .toList(),
                window.current().openFile().file());
    }

    /** Those that were remembered and are still there. One of them is in front, if there are any. */
    public static OpenScenes lastTime(Preferences preferences) {
        List<Path> files =
                preferences.paths(FILES).stream().filter(Files::isRegularFile).toList();
        return new OpenScenes(
                files,
                Stream.concat(preferences.paths(FRONT).stream().filter(files::contains), files.stream())
                        .findFirst()
                        .orElse(null));
    }

    public void remember(Preferences preferences) {
        preferences.putPaths(FILES, files);
        preferences.putPaths(FRONT, Stream.ofNullable(front).toList());
    }

    /** Reads all but the front one in the background. Each takes its old place among the tabs, behind the front one. */
    public void openOthers(EditorWindow window) {
        for (Path file : files) {
            if (!file.equals(front)) {
                window.inBackground("Opening " + file.getFileName(), () -> OpenFile.read(file), openFile -> {
                    if (FileActions.tabOf(window, file).isEmpty()) {
                        window.openBehind(openFile, placeOf(file, window));
                    }
                });
            }
        }
    }

    /** Files are read at the same time, so they arrive in any order. */
    private int placeOf(Path file, EditorWindow window) {
        List<Path> earlier = files.subList(0, files.indexOf(file));
        return (int) of(window).files().stream().filter(earlier::contains).count();
    }
}
