package dev.fulcrum.resources.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A last line that says which command made a text file, with a hash of the text before it. A file whose stamp holds is
 * as that command left it, so running the command again loses nobody's work. Any edit breaks the stamp.
 */
public enum Stamp {
    /** The last key of the top object. */
    JSON("\n}\n", ",\n  \"" + Stamp.KEY + "\": \"", "\"\n}\n"),
    /** For JSON that has comments already, and whatever layout its author gave it. */
    COMMENT("\n", "\n\n// " + Stamp.KEY + ": ", "\n"),
    /** A comment in one of Godot's text files. */
    GODOT("\n", "\n\n; " + Stamp.KEY + ": ", "\n");

    /** Readers drop it, since the next edit would make it wrong. */
    public static final String KEY = "generated";

    private static final int HASH_DIGITS = 16;

    private final String end;
    private final String open;
    private final String close;

    Stamp(String end, String open, String close) {
        this.end = end;
        this.open = open;
        this.close = close;
    }

    public static String hash(byte[] content) {
        return FileBytes.hash(content).substring(0, HASH_DIGITS);
    }

    /** @param sideFiles the hashes of the files that the command wrote beside this one */
    public byte[] on(byte[] content, String command, Collection<String> sideFiles) {
        String text = lines(content);
        String words = Stream.concat(Stream.of("fulcrum", command, hash(content)), sideFiles.stream())
                .collect(Collectors.joining(" "));
        return (text.substring(0, text.length() - end.length()) + open + words + close).getBytes(ISO_8859_1);
    }

    /** Whether the content is just as the command wrote it. */
    public boolean holds(byte[] content, String command) {
        String text = lines(content);
        int at = text.lastIndexOf(open);
        return at >= 0
                && text.equals(
                        lines(on((text.substring(0, at) + end).getBytes(ISO_8859_1), command, sideFiles(content))));
    }

    /** The hashes that {@link #on} was given. */
    public List<String> sideFiles(byte[] content) {
        String text = lines(content);
        int at = text.lastIndexOf(open);
        int stop = at < 0 ? -1 : text.indexOf(close, at + open.length());
        return stop < 0
                ? List.of()
                : Arrays.stream(text.substring(at + open.length(), stop).split(" "))
                        .skip(3)
                        .toList();
    }

    /** A character for each byte, with the line endings that a checkout may have changed put back. */
    private static String lines(byte[] content) {
        return new String(content, ISO_8859_1).replace("\r\n", "\n");
    }
}
