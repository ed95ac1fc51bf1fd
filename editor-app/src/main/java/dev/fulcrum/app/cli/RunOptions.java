package dev.fulcrum.app.cli;

import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Guards on the options that the commands which run scenes share. They refuse before any time is spent. */
final class RunOptions {
    static final String ONE_ENGINE =
            "One that fulcrum engines lists. Default: the one that the settings name, or else fulcrum.";
    static final String MANY_ENGINES = ONE_ENGINE + " Give several to pass on them all.";

    private RunOptions() {}

    static void requireSteps(int steps) {
        if (steps < 0) {
            throw new BadValueException("--steps is " + steps + ".", "Give 0 or more.");
        }
    }

    /** Refuses a place where no file can go. */
    static void requireOutput(Path output) throws IOException {
        Path folder = output.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(output)) {
            throw new ResourceException(output + ": this is a folder. Name a file.");
        }
        if (!Files.isDirectory(folder)) {
            throw new ResourceException(
                    output + ": there is no folder " + folder + ". Create it, or name another file.");
        }
    }
}
