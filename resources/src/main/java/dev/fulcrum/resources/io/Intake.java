package dev.fulcrum.resources.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The files whose content goes into one output. They must be under the project's folder or an included one, with links
 * resolved, so that a scene from a stranger cannot pack private files into what is then shared.
 */
public final class Intake {
    private final Path folder;
    private final Path root;
    private final List<Path> allowed = new ArrayList<>();
    private final Set<Path> taken = new LinkedHashSet<>();

    /** @param folder what the paths in a refusal are relative to */
    public Intake(Path folder, Path root, List<Path> included) {
        this.folder = folder;
        this.root = root;
        allow(root);
        included.forEach(this::allow);
    }

    /** Where a path leads through its links; the path itself if nothing is there. */
    public static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path.toAbsolutePath().normalize();
        }
    }

    public synchronized void allow(Path another) {
        allowed.add(real(another));
    }

    /** Notes that a file is read, and returns it. */
    public synchronized Path take(Path file) {
        taken.add(file);
        return file;
    }

    /** Throws with every file taken so far that is not allowed. Call it before anything is written. */
    public synchronized void check() throws OutsideFilesException {
        List<Path> outside = taken.stream()
                .filter(file -> Files.exists(file) && allowed.stream().noneMatch(real(file)::startsWith))
                .toList();
        if (!outside.isEmpty()) {
            throw new OutsideFilesException(
                    root,
                    outside.stream().map(this::describe).toList(),
                    outside.stream()
                            .map(file -> real(file).resolveSibling(""))
                            .distinct()
                            .toList());
        }
    }

    private String describe(Path file) {
        String named = References.relative(folder, file);
        return real(folder).resolve(named).normalize().equals(real(file))
                ? named
                : named + ", which leads to " + real(file);
    }
}
