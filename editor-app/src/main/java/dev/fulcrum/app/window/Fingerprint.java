package dev.fulcrum.app.window;

import dev.fulcrum.resources.io.FileBytes;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/** What a file held, so that a change is noticed even if it keeps the file's time and size. */
public record Fingerprint(long size, long checksum) {
    public static final Fingerprint MISSING = new Fingerprint(-1, 0);

    private static final Fingerprint UNREADABLE = new Fingerprint(-1, 1);

    public static Fingerprint of(Path file) {
        if (Files.isRegularFile(file) && file.toFile().length() <= FileBytes.MAX_SIZE) {
            try (CheckedInputStream content = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
                long size = content.transferTo(OutputStream.nullOutputStream());
                return new Fingerprint(size, content.getChecksum().getValue());
            } catch (IOException unreadable) {
                // It may have gone meanwhile.
            }
        }
        return Files.exists(file) ? UNREADABLE : MISSING;
    }
}
