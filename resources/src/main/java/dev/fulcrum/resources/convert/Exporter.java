package dev.fulcrum.resources.convert;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.ResourceException;
import dev.fulcrum.scene.Scene;
import java.nio.file.Path;

/** Writes a scene that has no errors in one format. */
public interface Exporter {
    /** What {@code --format} calls it. */
    String id();

    /** As people know it: "Godot 4 scene". */
    String name();

    /** How its files' names end: ".tscn". */
    String suffix();

    /** Whether {@link Options#pixelsPerMetre} matters. */
    default boolean usesPixels() {
        return false;
    }

    void write(Scene scene, FileAssets assets, Path file, Options options, Report report) throws ResourceException;
}
