package dev.fulcrum.formats.common;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Finds the files that a foreign file names by a path which only held on its author's machine. */
public final class MisplacedFiles {
    private static final int MOST_PARTS = 8;

    private MisplacedFiles() {}

    /**
     * The file at the path if there is one. Otherwise the one that the longest end of the path names from
     * {@code folder}, in any letter case, which is reported. Failing that, where the file should be.
     */
    public static Path locate(Path folder, String reference, Report report) throws ResourceException {
        Path stated = References.resolve(folder, reference);
        if (Files.exists(stated)) {
            return stated;
        }
        List<String> parts = List.of(reference.split("[/\\\\]+"));
        for (int first = Math.max(0, parts.size() - MOST_PARTS); first < parts.size(); first++) {
            Path found = References.resolve(folder, String.join("/", parts.subList(first, parts.size())));
            if (Files.isRegularFile(found)) {
                report.assumed(
                        "",
                        "\"" + reference + "\" is missing, so \"" + References.relative(folder, found)
                                + "\" is meant.");
                return found.normalize();
            }
        }
        return stated;
    }
}
