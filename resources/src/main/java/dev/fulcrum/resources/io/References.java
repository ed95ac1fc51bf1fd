package dev.fulcrum.resources.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Base64;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What one file says to point at another: a relative path or a {@code data:} URI, never a network address. */
public final class References {
    private static final String DATA = "data:";
    private static final Pattern REMOTE = Pattern.compile("^(?:[a-zA-Z][a-zA-Z0-9+.-]+:)?//");

    private References() {}

    public static boolean isInline(String reference) {
        return reference.regionMatches(true, 0, DATA, 0, DATA.length());
    }

    public static String inline(String mediaType, byte[] content) {
        return DATA + mediaType + ";base64," + Base64.getEncoder().encodeToString(content);
    }

    /** The reference as a message should show it. */
    public static String label(String reference) {
        return isInline(reference) ? "the inlined data" : reference;
    }

    public static byte[] read(Path folder, String reference) throws ResourceException {
        return isInline(reference) ? decode(reference) : FileBytes.read(resolve(folder, reference));
    }

    /** Bytes with no format to check them by could be any file's, so they come only from {@code folder} or below. */
    public static byte[] readRaw(Path folder, String reference) throws ResourceException {
        if (!isInline(reference)
                && !Links.real(resolve(folder, reference)).startsWith(Links.real(folder))
                && Files.exists(resolve(folder, reference))) {
            throw new ResourceException(reference + " leads outside " + folder
                    + ", and raw bytes are read only from the folder of the file that names them, or below."
                    + " Copy it there and mend the path, or export the model as GLB.");
        }
        return read(folder, reference);
    }

    /** The file that a path names, from the folder of the file that holds it. Either slash separates, and case is forgiven. */
    public static Path resolve(Path folder, String reference) throws ResourceException {
        String path = reference.replace('\\', '/');
        if (REMOTE.matcher(path).find()) {
            throw new ResourceException(
                    reference + ": addresses are never followed. Copy the file beside the scene and give its path.");
        }
        try {
            Path stated = folder.resolve(path).normalize();
            // macOS may store an accent as a character of its own, and other systems tell the two spellings apart.
            return Stream.of(Normalizer.Form.NFC, Normalizer.Form.NFD)
                    .map(form -> Normalizer.normalize(path, form))
                    .filter(other -> !other.equals(path) && !Files.exists(stated))
                    .map(other -> folder.resolve(other).normalize())
                    .filter(Files::exists)
                    .findFirst()
                    .orElseGet(() -> LetterCase.find(stated));
        } catch (InvalidPathException e) {
            throw new ResourceException(reference + ": not a valid path (" + e.getReason() + "). Rename the file.", e);
        }
    }

    /** The name, or else the first with a number before its extension that is not taken. */
    public static String free(String name, Predicate<String> taken) {
        String tried = name;
        for (int number = 2; taken.test(tried); number++) {
            tried = name.replaceFirst("(\\.[^./]*)?$", "-" + number + "$1");
        }
        return tried;
    }

    /** The path that a file in {@code folder} should hold to refer to {@code file}. */
    public static String relative(Path folder, Path file) {
        Path from = folder.toAbsolutePath().normalize();
        Path to = file.toAbsolutePath().normalize();
        Path path = between(from, to);
        if (path.startsWith("..") || path.isAbsolute()) {
            // The two may be near each other, and only reached by different links.
            Path parent = Links.real(to.resolveSibling(""));
            Path direct = between(Links.real(from), parent);
            if (!Links.real(from.resolve(direct).normalize()).equals(parent)) {
                direct = between(from, parent);
            }
            direct = direct.resolve(Objects.toString(to.getFileName(), ""));
            path = direct.getNameCount() < path.getNameCount() ? direct : path;
        }
        return path.toString().replace('\\', '/');
    }

    private static Path between(Path from, Path to) {
        return from.getRoot().equals(to.getRoot()) ? from.relativize(to) : to;
    }

    /** The folder that the paths in this file are relative to. */
    public static Path folderOf(Path file) {
        return file.toAbsolutePath().normalize().resolveSibling("");
    }

    /** Undoes a URI's percent escapes; text with a stray percent sign is taken as it stands. */
    public static String unescape(String uri) {
        try {
            return URLDecoder.decode(uri.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException notEscaped) {
            return uri;
        }
    }

    private static byte[] decode(String uri) throws ResourceException {
        int comma = uri.indexOf(',');
        if (comma < 0) {
            throw new ResourceException("a data: URI has no comma. Write it as data:TYPE;base64,CONTENT.");
        }
        String content = unescape(uri.substring(comma + 1));
        if (!uri.substring(0, comma).endsWith(";base64")) {
            return content.getBytes(UTF_8);
        }
        try {
            return Base64.getMimeDecoder().decode(content);
        } catch (IllegalArgumentException e) {
            throw new ResourceException("a data: URI is not valid base64. Export it again.", e);
        }
    }
}
