package dev.fulcrum.app.cli;

import dev.fulcrum.resources.io.ResourceException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option of every command that takes files' content into its output. */
final class IncludeFlag {
    @Option(
            names = "--include",
            paramLabel = "DIR",
            description = "Allow files from this folder, which is outside the project. Give one for each folder.")
    private List<Path> folders = new ArrayList<>();

    List<Path> folders() throws ResourceException {
        for (Path folder : folders) {
            if (!Files.isDirectory(folder)) {
                throw new ResourceException(
                        folder + ": no such folder. Give --include the folder that holds the files.");
            }
        }
        return folders;
    }
}
