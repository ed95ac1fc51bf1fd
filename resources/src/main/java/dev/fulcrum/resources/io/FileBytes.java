package dev.fulcrum.resources.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** Whole-file reads and writes whose failures are worded for the user. */
public final class FileBytes {
    /** The largest file that is read, in bytes. */
    public static final int MAX_SIZE = 128 << 20;

    private FileBytes() {}

    /** Reads an ordinary file; a folder, device or pipe is refused, since reading it could never end. */
    public static byte[] read(Path file) throws ResourceException {
        if (Files.isDirectory(file)) {
            throw new ResourceException(file + ": this is a folder. Name a file in it.");
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new ResourceException(file + ": this is not an ordinary file. Save its content to one first.");
        }
        try {
            if (Files.size(file) <= MAX_SIZE) {
                return Files.readAllBytes(file);
            }
        } catch (NoSuchFileException e) {
            List<String> others =
                    LetterCase.matches(file).stream().map(Path::toString).toList();
            throw new ResourceException(
                    file
                            + (others.isEmpty()
                                    ? ": no such file. Check the path and its spelling."
                                    : ": no such file, though only letter case sets it apart from "
                                            + String.join(" and ", others) + ". Write the name as it is on disk."),
                    e);
        } catch (IOException e) {
            throw new ResourceException(file + ": cannot be read: " + reason(e), e);
        }
        throw new ResourceException(
                file + ": larger than the limit of " + (MAX_SIZE >> 20) + " MB. Split or simplify it.");
    }

    /** Replaces the file in one move; see {@link Staging}. */
    public static void write(Path file, byte[] content) throws ResourceException {
        try (Staging staging = new Staging()) {
            staging.add(file, content);
            staging.commit();
        }
    }

    /** SHA-256 in hexadecimal. Line endings do not count, so that a checkout on another system has the same. */
    public static String hash(byte[] content) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(new String(content, ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1));
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java runtime has SHA-256", e);
        }
    }

    public static String reason(IOException e) {
        if (e instanceof AccessDeniedException) {
            return "permission denied. Change its permissions, or choose another place.";
        }
        if (e instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is a file, not a folder. Choose another place.";
        }
        String cause = e instanceof FileSystemException failure ? failure.getReason() : e.getMessage();
        return (cause == null ? "the path does not lead anywhere" : cause) + ". Check the path and the disk.";
    }
}
