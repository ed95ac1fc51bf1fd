package dev.fulcrum.app.window;

import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.ResourceException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/** What a file held, so that a change is noticed even if it keeps the file's time and size. */
public record Fingerprint(long size, long checksum) {
    public static final Fingerprint MISSING = new Fingerprint(-1, 0);

    public static Fingerprint of(Path file) {
        try {
            return of(FileBytes.read(file));
        } catch (ResourceException unreadable) {
            return Files.exists(file) ? new Fingerprint(-1, 1) : MISSING;
        }
    }

    private static Fingerprint of(byte[] content) {
        CRC32C sum = new CRC32C();
        sum.update(content);
        return new Fingerprint(content.length, sum.getValue());
    }
}
