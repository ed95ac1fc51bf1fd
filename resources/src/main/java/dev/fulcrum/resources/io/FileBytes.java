package dev.fulcrum.resources.io;

import dev.fulcrum.resources.ResourceException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;

/** Whole-file reads and writes whose failures are worded for the user. */
public final class FileBytes {
    /** The largest file that is read, in bytes. */
    public static final int MAX_SIZE = 128 << 20;

    /** No write takes this long, so an older temporary file is from one that was killed. */
    private static final Duration LONGEST_WRITE = Duration.ofHours(1);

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
            throw new ResourceException(file + ": no such file. Check the path and its spelling.", e);
        } catch (IOException e) {
            throw new ResourceException(file + ": cannot be read: " + reason(e), e);
        }
        throw new ResourceException(
                file + ": larger than the limit of " + (MAX_SIZE >> 20) + " MB. Split or simplify it.");
    }

    /**
     * Replaces the file in one move, so that a crash or a full disk leaves the old content whole. Makes missing
     * folders, writes through a symbolic link and keeps the file's permissions.
     */
    public static void write(Path file, byte[] content) throws ResourceException {
        if (Files.isDirectory(file)) {
            throw new ResourceException(file + ": this is a folder. Name a file to write.");
        }
        try {
            if (!Files.exists(file)) {
                replace(file.toAbsolutePath(), content);
            } else if (!Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            } else if (Files.isRegularFile(file)) {
                replace(file.toRealPath(), content);
            } else {
                Files.write(file, content); // a pipe or a device, such as /dev/stdout, must not be replaced
            }
        } catch (IOException e) {
            throw new ResourceException(file + ": cannot be written: " + reason(e), e);
        }
    }

    private static void replace(Path target, byte[] content) throws IOException {
        Path temporary = target.resolveSibling(".fulcrum-" + UUID.randomUUID() + ".tmp");
        Path folder = target.resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        try {
            try (FileChannel channel =
                    FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                ByteBuffer buffer = ByteBuffer.wrap(content);
                while (buffer.hasRemaining()) {
                    channel.write(buffer);
                }
                channel.force(true);
            }
            if (Files.exists(target)
                    && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
        clearAbandoned(folder);
    }

    private static void clearAbandoned(Path folder) {
        Instant oldest = Instant.now().minus(LONGEST_WRITE);
        try (DirectoryStream<Path> temporaries = Files.newDirectoryStream(folder, ".fulcrum-*-*-*-*-*.tmp")) {
            for (Path each : temporaries) {
                if (Files.getLastModifiedTime(each).toInstant().isBefore(oldest)) {
                    Files.delete(each);
                }
            }
        } catch (IOException | DirectoryIteratorException ignored) {
            // The write itself has succeeded, and the next one will try again.
        }
    }

    private static String reason(IOException e) {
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
