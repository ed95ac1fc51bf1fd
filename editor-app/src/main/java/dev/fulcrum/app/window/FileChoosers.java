package dev.fulcrum.app.window;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Asks the user for a file. The platform's own choosers cannot be driven by tests, which supply another. */
public interface FileChoosers {
    Filter SCENES = new Filter("Fulcrum scenes", "scene.json");
    Filter IMAGES = new Filter("Images", "png", "jpg", "jpeg", "gif", "bmp", "tif", "tiff");

    /** A kind of file, with extensions such as {@code scene.json}. */
    record Filter(String name, List<String> extensions) {
        public Filter(String name, String... extensions) {
            this(name, List.of(extensions));
        }
    }

    Optional<Path> open(String title, Filter... filters);

    Optional<Path> save(String title, String suggestedName, Filter filter);

    default Optional<Path> folder(String title) {
        return open(title);
    }
}
