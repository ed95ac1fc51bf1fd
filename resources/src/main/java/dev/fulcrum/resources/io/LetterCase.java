package dev.fulcrum.resources.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.Stream;

/** Windows and macOS take names that differ only in letter case for one, so work from there must open elsewhere too. */
public final class LetterCase {
    private LetterCase() {}

    /** The one file that the path names in any letter case; the path itself if it exists, or if there is not just one. */
    public static Path find(Path path) {
        List<Path> found = matches(path);
        return found.size() == 1 ? found.get(0) : path;
    }

    /** The path itself if it exists, and otherwise all that differ from it only in letter case. */
    public static List<Path> matches(Path path) {
        if (Files.exists(path)) {
            return List.of(path);
        }
        Path parent = path.toAbsolutePath().getParent();
        String name = nameOf(path);
        return parent == null
                ? List.of()
                : matches(parent).stream()
                        .flatMap(folder -> named(folder, name).stream())
                        .toList();
    }

    private static List<Path> named(Path folder, String name) {
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> found = files.filter(file -> nameOf(file).equalsIgnoreCase(name) && Files.exists(file))
                    .sorted()
                    .toList();
            List<Path> exact =
                    found.stream().filter(file -> nameOf(file).equals(name)).toList();
            return exact.isEmpty() ? found : exact;
        } catch (IOException | UncheckedIOException unlisted) {
            return List.of();
        }
    }

    private static String nameOf(Path path) {
        return Normalizer.normalize(String.valueOf(path.getFileName()), Normalizer.Form.NFC);
    }
}
