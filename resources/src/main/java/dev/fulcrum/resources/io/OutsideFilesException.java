package dev.fulcrum.resources.io;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** An output would take in files from outside the project, and nobody has allowed that. */
public final class OutsideFilesException extends ResourceException {
    private static final long serialVersionUID = 1L;

    private final transient List<String> files;
    private final transient List<Path> folders;

    OutsideFilesException(Path root, List<String> files, List<Path> folders) {
        super("Nothing was written, since it would take in " + (files.size() == 1 ? "a file" : "files")
                + " from outside " + root + ":"
                + files.stream()
                        .map(file -> System.lineSeparator() + "  " + file)
                        .collect(Collectors.joining())
                + System.lineSeparator() + "Move " + (files.size() == 1 ? "it" : "them") + " inside, or allow "
                + (files.size() == 1 ? "it" : "them") + " with"
                + folders.stream().map(folder -> " --include \"" + folder + '"').collect(Collectors.joining())
                + ".");
        this.files = files;
        this.folders = folders;
    }

    /** Each as it was named, and where that leads if it passes through a link. */
    public List<String> files() {
        return files;
    }

    /** Including these allows all the files. */
    public List<Path> folders() {
        return folders;
    }
}
