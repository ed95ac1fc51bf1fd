package dev.fulcrum.resources.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Files that are written under hidden names and then moved into place together, so that a failure, a crash or a full
 * disk leaves the old content whole. Closing takes back what was not committed, with the folders made for it.
 */
public final class Staging implements AutoCloseable {
    /** A write touches its file more often than this, so an older temporary file is from one that was killed. */
    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);

    private static final Pattern TEMPORARY =
            Pattern.compile("\\.fulcrum-(?:(\\d{1,18})-)?\\p{XDigit}{8}(?:-\\p{XDigit}+){4}\\.tmp");
    private static final Pattern DESCRIPTOR = Pattern.compile("/dev/std(out|err)|/(dev|proc/[^/]+)/fd/\\d+");

    /** Gives a file's bytes. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private record Staged(Path named, Path target, Path temporary, FileChannel channel) {}

    private final Deque<Staged> staged = new ArrayDeque<>();
    private final Deque<Path> madeFolders = new ArrayDeque<>();

    /** Whether this is a pipe, a device or an open descriptor, which is written to and never replaced. */
    public static boolean isStream(Path file) {
        return DESCRIPTOR.matcher(file.toAbsolutePath().normalize().toString()).matches()
                || (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file));
    }

    /** Makes missing folders, writes through a symbolic link and keeps the file's permissions. */
    public void add(Path file, Content content) throws ResourceException {
        if (Files.isDirectory(file)) {
            throw new ResourceException(file + ": this is a folder. Name a file to write.");
        }
        try {
            if (isStream(file)) {
                try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
                    content.writeTo(out);
                }
                return;
            }
            if (Files.exists(file) && !Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            }
            Staged next = open(
                    file, Files.exists(file) || Files.isSymbolicLink(file) ? Links.real(file) : file.toAbsolutePath());
            content.writeTo(Channels.newOutputStream(next.channel()));
            next.channel().force(true);
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    public void add(Path file, byte[] content) throws ResourceException {
        add(file, out -> out.write(content));
    }

    public void commit() throws ResourceException {
        while (!staged.isEmpty()) {
            Staged next = staged.getFirst();
            try {
                Files.move(next.temporary(), next.target(), StandardCopyOption.ATOMIC_MOVE);
                staged.removeFirst().channel().close();
            } catch (IOException e) {
                throw unwritable(next.named(), e);
            }
            clearAbandoned(next.target().resolveSibling(""));
        }
        madeFolders.clear();
    }

    @Override
    public void close() {
        try {
            for (Staged each : staged) {
                each.channel().close();
                Files.deleteIfExists(each.temporary());
            }
            for (Path folder : madeFolders) {
                Files.deleteIfExists(folder);
            }
        } catch (IOException ignored) {
            // The failure that led here is the one to report.
        }
    }

    private Staged open(Path named, Path target) throws IOException {
        makeFolder(target.resolveSibling(""));
        Path temporary =
                target.resolveSibling(".fulcrum-" + ProcessHandle.current().pid() + "-" + UUID.randomUUID() + ".tmp");
        temporary.toFile().deleteOnExit(); // as at Ctrl+C
        Staged next = new Staged(
                named,
                target,
                temporary,
                FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE));
        staged.add(next);
        lock(next.channel());
        if (Files.exists(target)
                && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
        }
        return next;
    }

    private void makeFolder(Path folder) throws IOException {
        Path parent = folder.getParent();
        if (parent != null && !Files.isDirectory(folder)) {
            makeFolder(parent);
            if (!Files.isDirectory(folder)) { // a path with ".." in it may lead somewhere by now
                madeFolders.push(Files.createDirectories(folder));
            }
        }
    }

    /** False if another process holds the lock, or the file system has none. Closing the channel lets it go. */
    private static boolean lock(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (IOException unsupported) {
            return false;
        }
    }

    private static synchronized void clearAbandoned(Path folder) {
        try (DirectoryStream<Path> temporaries = Files.newDirectoryStream(folder, ".fulcrum-*.tmp")) {
            for (Path each : temporaries) {
                if (isAbandoned(each)) {
                    Files.delete(each);
                }
            }
        } catch (IOException | DirectoryIteratorException ignored) {
            // The write itself has succeeded, and the next one will try again.
        }
    }

    private static boolean isAbandoned(Path file) throws IOException {
        Matcher name = TEMPORARY.matcher(String.valueOf(file.getFileName()));
        if (!name.matches() || !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        if (Files.getLastModifiedTime(file).toInstant().isBefore(Instant.now().minus(LONGEST_PAUSE))) {
            return true;
        }
        if (name.group(1) == null
                || ProcessHandle.of(Long.parseLong(name.group(1))).isPresent()) {
            return false;
        }
        // A writer in another container or on another machine has no process here, but it holds its lock.
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            return lock(channel);
        }
    }

    private static ResourceException unwritable(Path file, IOException e) {
        return new ResourceException(file + ": cannot be written: " + FileBytes.reason(e), e);
    }
}
