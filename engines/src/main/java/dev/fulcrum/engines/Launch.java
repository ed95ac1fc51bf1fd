package dev.fulcrum.engines;

import java.nio.file.Path;
import java.util.List;

/**
 * How to start an engine's child.
 *
 * @param command the program, by its whole path, and its arguments
 * @param folder where it starts; never a project's folder, from which a runtime might load code
 */
public record Launch(List<String> command, Path folder) {
    public Launch {
        command = List.copyOf(command);
    }
}
