package dev.fulcrum.formats.convert;

import dev.fulcrum.formats.output.Output;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Scene;
import java.nio.file.Path;

/** Converts a scene that has no errors to one format. */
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

    /** Makes what {@code file} should hold, and writes nothing. */
    Output make(Scene scene, FileAssets assets, Path file, Options options, Report report) throws ResourceException;
}
