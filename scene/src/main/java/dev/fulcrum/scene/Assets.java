package dev.fulcrum.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files that a scene refers to, by path, {@code data:} URI or {@code asset://} id. Each method throws {@link
 * BadValueException} if its file is missing or not of the kind asked for. Implementations cache, and are thread-safe.
 */
public interface Assets {
    /** For scenes that refer to no file. */
    Assets NONE = new Assets() {};

    /** These assets, and ahead of them the files that a scene holds in {@link Scene#FILES}. */
    default Assets forScene(Scene scene) {
        return this;
    }

    /** The content of a {@code *.collider.json} file. */
    default Component collider(String reference) {
        throw unavailable(reference);
    }

    /** At most 256 points whose hull wraps a model. */
    default List<Vec3> hullPoints(String model) {
        throw unavailable(model);
    }

    /** An image's brightness from 0 to 1; its top row is row 0. */
    default HeightGrid heightmap(String image) {
        throw unavailable(image);
    }

    /** Width and height in pixels. */
    default Vec2 imageSize(String image) {
        throw unavailable(image);
    }

    /**
     * Warnings about a model's art, as far as they are known without decoding it: a run needs no art, and never waits
     * for any. It throws also if {@code node} is not empty, and is not one of the model's.
     */
    default List<String> checkArt(String model, String node) {
        return List.of();
    }

    default String script(String source) {
        throw unavailable(source);
    }

    /** Whether a file is known not to be there. It is not read. */
    default boolean lacks(String reference) {
        return false;
    }

    /**
     * The flat scene that an instance stands for, with its paths as they read from here. It is the same object until its
     * files change.
     *
     * @param pixelsPerMetre for a format that measures in pixels; null leaves it to the format
     */
    default Scene source(String reference, @Nullable Double pixelsPerMetre) {
        throw unavailable(reference);
    }

    /** A part of a scene whose files are named by a script with a folder of its own, naming them as the scene would. */
    default Scene withFilesFrom(String folder, Scene part) {
        return part;
    }

    private static BadValueException unavailable(String reference) {
        return new BadValueException(
                "Cannot read \"" + reference + "\": this scene has no access to files.",
                "Load it together with its assets.");
    }
}
