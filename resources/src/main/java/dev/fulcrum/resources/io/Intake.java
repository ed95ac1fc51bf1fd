package dev.fulcrum.resources.io;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The files whose content goes into one output. They must be under the project's folder or an included one, with links
 * resolved, so that a scene from a stranger cannot pack private files into what is then shared.
 */
public final class Intake {
    private final Path folder;
    private final Path root;
    private final List<Path> allowed = new ArrayList<>();
    private final Set<Path> taken = new LinkedHashSet<>();
    private Consumer<Path> listener = file -> {};

    /** @param folder what the paths in a refusal are relative to */
    public Intake(Path folder, Path root, List<Path> included) {
        this.folder = folder;
        this.root = root;
        allow(root);
        included.forEach(this::allow);
    }

    public synchronized void allow(Path another) {
        allowed.add(Links.real(another));
    }

    /** Notes that a file is read, and returns it. */
    public synchronized Path take(Path file) {
        taken.add(file);
        return note(file);
    }

    /** Notes a file that the result depends on, and that may lie anywhere. */
    public synchronized Path note(Path file) {
        listener.accept(file);
        return file;
    }

    public synchronized List<Path> taken() {
        return List.copyOf(taken);
    }

    /** Tells a listener of each file that is taken or noted from now on, before it is read. */
    public synchronized void watch(Consumer<Path> watcher) {
        listener = watcher;
    }

    /** Throws with every file taken so far that is not allowed. Call it before anything is written. */
    public synchronized void check() throws OutsideFilesException {
        List<Path> outside = taken.stream()
                .filter(file -> Files.exists(file) && allowed.stream().noneMatch(Links.real(file)::startsWith))
                .toList();
        if (!outside.isEmpty()) {
            throw new OutsideFilesException(
                    root,
                    outside.stream().map(this::describe).toList(),
                    outside.stream()
                            .map(file -> Links.real(file).resolveSibling(""))
                            .distinct()
                            .toList());
        }
    }

    private String describe(Path file) {
        String named = References.relative(folder, file);
        return Links.real(folder).resolve(named).normalize().equals(Links.real(file))
                ? named
                : named + ", which leads to " + Links.real(file);
    }
}
