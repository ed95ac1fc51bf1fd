package dev.fulcrum.app.files;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.EditorWindow;
import dev.fulcrum.app.window.Notices;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.prefab.Instances;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.util.Duration;

/**
 * Copies unsaved scenes to a folder of this window's own. The window holds a lock there while it lives, so a folder
 * that can be locked was left by a crash.
 */
public final class Autosave implements AutoCloseable {
    private static final double PERIOD_SECONDS = 5;
    private static final String LOCK = "lock";

    private record Copy(Path file, Draft draft) {}

    private final EditorWindow window;
    private final Path root;
    private final Path folder;
    private final Map<Workspace, Copy> copies = new HashMap<>();
    private final ExecutorService writer =
            Executors.newSingleThreadExecutor(work -> new Thread(work, "fulcrum-autosave"));
    private final Timeline clock = new Timeline(new KeyFrame(Duration.seconds(PERIOD_SECONDS), event -> tick()));
    private final List<FileChannel> locks = new CopyOnWriteArrayList<>();
    private CompletableFuture<Void> writing = CompletableFuture.completedFuture(null);
    private boolean locked;
    private boolean failing;

    public Autosave(EditorWindow window) {
        this.window = window;
        root = window.preferences().folder().resolve("recovery");
        folder = root.resolve(UUID.randomUUID().toString());
        clock.setCycleCount(Animation.INDEFINITE);
        clock.play();
    }

    /** Writes what has changed since last time, in the background. */
    void saveNow() {
        if (!writing.isDone()) {
            return;
        }
        for (Workspace workspace : window.workspaces()) {
            Draft draft = Draft.of(workspace);
            Copy last = copies.get(workspace);
            if (!workspace.session().isModified() && draft.tuned() == draft.authored()) {
                forget(workspace);
            } else if (last == null || failing || !last.draft().equals(draft)) {
                Copy copy = new Copy(last == null ? folder.resolve(UUID.randomUUID() + ".json") : last.file(), draft);
                copies.put(workspace, copy);
                writing = CompletableFuture.runAsync(() -> write(copy), writer);
            }
        }
    }

    /** Deletes a tab's copy. */
    public void forget(Workspace workspace) {
        Copy copy = copies.remove(workspace);
        if (copy != null) {
            writer.execute(() -> delete(copy.file()));
        }
    }

    /** Asks what to do with the copies that crashes have left. Unanswered, they wait for the next start. */
    public void offerRecovery() {
        List<Path> files = new ArrayList<>();
        for (Path other : list(root)) {
            if (!other.equals(folder) && lock(other)) {
                List<Path> left = list(other).stream()
                        .filter(file -> file.toString().endsWith(".json"))
                        .toList();
                if (left.isEmpty()) {
                    erase(other);
                }
                files.addAll(left);
            }
        }
        // The scene that was edited last ends up in front.
        files.sort(Comparator.comparingLong(file -> file.toFile().lastModified()));
        Map<Path, Draft> drafts = new LinkedHashMap<>();
        for (Path file : files) {
            try {
                drafts.put(file, Draft.read(file));
            } catch (ResourceException damaged) {
                window.current()
                        .notices()
                        .show(
                                "recovery",
                                Notices.Level.WARNING,
                                String.valueOf(damaged.getMessage()),
                                new Choice("Delete It", () -> delete(file)));
            }
        }
        if (!drafts.isEmpty()) {
            String names = drafts.entrySet().stream()
                    .limit(10)
                    .map(each -> "•  " + each.getValue().title() + ", as of " + time(each.getKey()))
                    .collect(Collectors.joining("\n"));
            window.sheets()
                    .ask(
                            "Recover unsaved work?",
                            "Fulcrum did not close normally, and kept a copy of:\n\n" + names,
                            new Choice("Recover", () -> recover(drafts)),
                            new Choice("Discard", () -> drafts.keySet().forEach(Autosave::delete)),
                            new Choice("Ask Next Time", () -> {}));
        }
    }

    @Override
    public void close() {
        clock.stop();
        writer.execute(() -> {
            for (FileChannel lock : locks) {
                try {
                    lock.close();
                } catch (IOException failure) {
                    throw new UncheckedIOException(failure);
                }
            }
            erase(folder);
        });
        writer.shutdown();
    }

    private void tick() {
        saveNow();
        window.remember();
    }

    /** Each tab takes its old copy over, so that the work is never without one. */
    private void recover(Map<Path, Draft> drafts) {
        // These go first, lest they follow a recovered prefab and so come to have unsaved edits.
        window.workspaces().stream()
                .filter(each -> !each.session().isModified()
                        && drafts.values().stream()
                                .anyMatch(draft -> draft.file() != null
                                        && draft.file().equals(each.openFile().file())))
                .forEach(window::discard);
        Map<Workspace, Draft> opened = new LinkedHashMap<>();
        drafts.forEach((file, draft) -> {
            Workspace workspace = window.open(draft.toDocument());
            copies.put(workspace, new Copy(file, draft));
            opened.put(workspace, draft);
        });
        opened.forEach((workspace, draft) -> workspace
                .runChanges()
                .offer(Instances.expanded(draft.tuned(), workspace.session().assets())));
    }

    private void write(Copy copy) {
        String failure = "";
        try {
            locked = locked || lock(Files.createDirectories(folder));
            copy.draft().write(copy.file());
        } catch (IOException unwritable) {
            failure = unwritable instanceof ResourceException
                    ? String.valueOf(unwritable.getMessage())
                    : folder + " cannot be made.";
        }
        String reason = failure;
        Platform.runLater(() -> {
            if (!reason.isEmpty() && !failing && !window.workspaces().isEmpty()) {
                window.current()
                        .notices()
                        .show("autosave", Notices.Level.WARNING, "Autosave is failing, so save often. " + reason);
            }
            failing = !reason.isEmpty();
        });
    }

    private boolean lock(Path place) {
        try {
            FileChannel channel =
                    FileChannel.open(place.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            locks.add(channel);
            return channel.tryLock() != null;
        } catch (IOException | OverlappingFileLockException taken) {
            return false;
        }
    }

    private static String time(Path file) {
        return DateTimeFormatter.ofLocalizedDateTime(FormatStyle.SHORT)
                .format(Instant.ofEpochMilli(file.toFile().lastModified()).atZone(ZoneId.systemDefault()));
    }

    private static List<Path> list(Path place) {
        return Stream.of(requireNonNullElse(place.toFile().listFiles(), new File[0]))
                .map(File::toPath)
                .sorted()
                .toList();
    }

    private static void erase(Path place) {
        list(place).forEach(Autosave::delete);
        delete(place);
    }

    /** What cannot be deleted is only offered again. */
    private static void delete(Path file) {
        file.toFile().delete();
    }
}
