package dev.fulcrum.formats.convert;

import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Scene;
import java.util.List;

/** Reads one of another tool's formats. It may also throw {@link BadValueException}, to which the file's name is added. */
public interface Importer {
    /** As people know it: "Tiled map". */
    String name();

    /** The usual extensions, with no dot, for file choosers. The content decides. */
    List<String> extensions();

    boolean recognises(Source source);

    /** Whether {@link Options#pixelsPerMetre} matters. */
    default boolean usesPixels() {
        return false;
    }

    /** The scene, with its paths relative to {@link Source#folder}. */
    Scene read(Source source, Options options, Report report) throws ResourceException;
}
