package dev.fulcrum.app.assets;

import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.Home;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.prefab.Instances;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.viewport.ViewportImages;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.paint.ViewOption;
import dev.fulcrum.viewport.picture.PictureOptions;
import dev.fulcrum.viewport.picture.Pictures;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.application.Platform;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;

/** Small pictures of files, drawn one at a time off the window's thread. Only that thread uses this. */
final class Thumbnails {
    /** Pixels. */
    static final int SIZE = 96;

    private static final int MOST_KEPT = 1000;
    /** Rows that were scrolled past ask too, so only the latest requests are served. */
    private static final int MOST_WAITING = 100;

    private record Key(Path file, String stamp, Palette palette) {}

    private final Workspace workspace;
    private final Runnable drawn;
    /** Empty for a file that has no picture. The least recently used come first. */
    private final Map<Key, Optional<Image>> pictures = new LinkedHashMap<>(16, 0.75f, true);

    private final Deque<ProjectFile> waiting = new ArrayDeque<>();
    private boolean drawing;

    Thumbnails(Workspace workspace, Runnable drawn) {
        this.workspace = workspace;
        this.drawn = drawn;
        workspace.onClose(waiting::clear);
    }

    /** Null while there is none. Asking has it drawn. */
    @Nullable
    Image of(ProjectFile file) {
        Optional<Image> picture = file.type().isPlaceable() ? pictures.get(keyOf(file)) : Optional.empty();
        if (picture != null) {
            return picture.orElse(null);
        }
        waiting.remove(file);
        waiting.push(file);
        if (waiting.size() > MOST_WAITING) {
            waiting.removeLast();
        }
        drawNext();
        return null;
    }

    private Key keyOf(ProjectFile file) {
        return new Key(file.file(), file.stamp(), workspace.theme().get().palette());
    }

    private void drawNext() {
        waiting.removeIf(file -> pictures.containsKey(keyOf(file)));
        if (drawing || waiting.isEmpty()) {
            return;
        }
        drawing = true;
        ProjectFile file = waiting.pop();
        Key key = keyOf(file);
        Thread painter = new Thread(
                () -> {
                    Optional<Image> picture = Optional.empty();
                    try {
                        picture = Optional.of(draw(file, key.palette()));
                    } catch (ResourceException | BadValueException ignored) {
                        // It keeps its type's icon, and using it says what is wrong.
                    } finally {
                        Optional<Image> result = picture;
                        Platform.runLater(() -> finish(key, result));
                    }
                },
                "fulcrum-thumbnails");
        painter.setDaemon(true);
        painter.start();
    }

    private void finish(Key key, Optional<Image> picture) {
        drawing = false;
        pictures.put(key, picture);
        if (pictures.size() > MOST_KEPT) {
            pictures.remove(pictures.keySet().iterator().next());
        }
        drawn.run();
        drawNext();
    }

    /** With assets of its own, so that nothing of the file is kept but its picture. */
    private static Image draw(ProjectFile file, Palette palette) throws ResourceException {
        FileAssets assets = new FileAssets(Home.of(file.file()));
        Scene scene = file.type().isScene()
                ? SceneFiles.load(file.file()).scene()
                : Instances.expanded(Scene.of(AssetEntities.of(file, assets, Dimension.TWO_D)), assets);
        Set<ViewOption> shown = ViewOption.defaults();
        shown.remove(ViewOption.GRID);
        PictureOptions options =
                PictureOptions.of(2 * SIZE, 2 * SIZE).withPalette(palette).withShown(shown);
        return ViewportImages.of(
                Pictures.still(Frame.of(scene), assets.forScene(scene), options).halved());
    }
}
