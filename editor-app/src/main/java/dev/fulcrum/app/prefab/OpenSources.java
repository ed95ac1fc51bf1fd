package dev.fulcrum.app.prefab;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.app.window.EditorWindow;
import dev.fulcrum.app.window.Notices;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.SourceUsers;
import dev.fulcrum.resources.io.Links;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.Change;
import dev.fulcrum.scene.document.Document;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.prefab.Moves;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the instances in every tab follow the edits in their sources' tabs, saved or not. */
public final class OpenSources {
    /** The moves of a tab's edits since it was saved. */
    private static final class Unsaved {
        final List<Moves> moves = new ArrayList<>();
        /** How many of them the files of other scenes have followed already, having been saved meanwhile. */
        final Map<Path, Integer> followed = new HashMap<>();
        /** Its file is brought up to date with these if the tab goes without being saved. */
        final List<Debt> debts = new ArrayList<>();

        List<Moves> lackedBy(Path file) {
            return List.copyOf(moves.subList(followed.getOrDefault(file, 0), moves.size()));
        }
    }

    /** Moves that a tab has followed and its file has not, and that the source's file has. */
    private record Debt(Path source, List<Moves> moves) {}

    private final EditorWindow window;
    /** The tabs that differ from their files, by real path. Exports read it from other threads. */
    private final Map<Path, Document> edited = new ConcurrentHashMap<>();

    /** The prefabs between a tab and an edited source that have no tab, as saving that source will leave them. */
    private volatile Map<Path, Scene> between = Map.of();

    private final Map<Workspace, Unsaved> unsaved = new HashMap<>();

    public OpenSources(EditorWindow window) {
        this.window = window;
    }

    public void install(Workspace tab) {
        EditSession session = tab.session();
        Unsaved own = new Unsaved();
        anticipate(tab);
        if (follow(tab) && fileOf(tab) != null) {
            unsaved.forEach((source, edits) ->
                    edits.lackedBy(requireNonNull(fileOf(tab))).forEach(moves -> migrate(tab, fileOf(source), moves)));
        }
        unsaved.put(tab, own);
        recover(tab, own);
        session.addListener(change -> hear(tab, own, change));
        tab.openFile().fileProperty().addListener((property, was, now) -> {
            // After Save As the old file stays as it was, so its instances go back to that. After a move they come
            // along.
            if (was != null && Files.exists(was)) {
                pay(tab, Links.real(was), own);
                drop(tab, Links.real(was), own);
            } else if (was != null) {
                edited.remove(Links.real(was));
                unsaved.values()
                        .forEach(each ->
                                each.debts.replaceAll(debt -> debt.source().equals(Links.real(was))
                                        ? new Debt(Links.real(now), debt.moves())
                                        : debt));
            }
        });
        tab.onClose(() -> {
            unsaved.remove(tab);
            pay(tab, fileOf(tab), own);
            drop(tab, fileOf(tab), own);
        });
    }

    /** A tab that opens with unsaved edits, as after a crash, has ids that the files of its users lack. */
    private void recover(Workspace tab, Unsaved own) {
        Path file = fileOf(tab);
        if (file == null || !tab.session().isModified()) {
            return;
        }
        edited.put(file, tab.session().authoredDocument());
        SourceUsers.load(file)
                .ifPresent(read -> pass(
                        tab,
                        file,
                        own,
                        Moves.between(read.scene(), tab.session().authored()).ofIds()));
        others(tab).forEach(this::follow);
    }

    private void pass(Workspace tab, Path file, Unsaved own, Moves moves) {
        if (!moves.isEmpty()) {
            own.moves.add(moves);
            anticipate(tab);
            others(tab).forEach(other -> migrate(other, file, moves));
        }
    }

    /** Works out {@link #between} afresh. The tab counts as open, whether the window has it yet or not. */
    private void anticipate(@Nullable Workspace tab) {
        List<Workspace> tabs =
                Stream.concat(Stream.ofNullable(tab), unsaved.keySet().stream()).toList();
        Map<Path, Unsaved> moved = new HashMap<>();
        unsaved.forEach((source, edits) -> {
            if (!edits.moves.isEmpty()) {
                moved.put(requireNonNull(fileOf(source)), edits);
            }
        });
        Set<Path> closed = new HashSet<>();
        if (!moved.isEmpty()) {
            tabs.forEach(each -> closed.addAll(each.openFile().assets().sourceFiles()));
            tabs.forEach(each -> closed.remove(fileOf(each)));
            closed.removeIf(file -> !file.toString().endsWith(SceneFiles.SUFFIX));
        }
        Map<Path, Scene> scenes = new HashMap<>();
        for (Path file : closed) {
            Map<Path, List<Moves>> lacked = new HashMap<>();
            moved.forEach((source, edits) -> lacked.put(source, edits.lackedBy(file)));
            SourceUsers.followed(file, lacked).ifPresent(scene -> scenes.put(file, scene));
        }
        between = scenes;
    }

    private void hear(Workspace tab, Unsaved own, Change change) {
        Path file = fileOf(tab);
        EditSession session = tab.session();
        if (!between.isEmpty() && (change.cause() == Change.Cause.FILES || change.cause() == Change.Cause.RELOAD)) {
            anticipate(tab); // files may have moved
        }
        if (change.cause() == Change.Cause.FILES) {
            tab.openFile().assets().prefer(this::writtenFor);
        }
        boolean edits = switch (change.cause()) {
            case EDIT, UNDO, REDO, RELOAD -> !session.isScratch();
            default -> false;
        };
        if (file == null || !(edits || change.cause() == Change.Cause.FILES || change.cause() == Change.Cause.SOURCE)) {
            return;
        }
        boolean differs = session.isModified();
        Document before = differs ? edited.put(file, session.authoredDocument()) : edited.remove(file);
        // Another program that rewrote the file has had its chance to rewrite those that use it.
        if (edits && (change.cause() != Change.Cause.RELOAD || !own.moves.isEmpty())) {
            pass(
                    tab,
                    file,
                    own,
                    Moves.between(change.before().scene(), change.after().scene()));
        }
        if (change.cause() == Change.Cause.FILES && !differs) {
            saved(tab, file, own, before != null);
        }
        if (edits || (before != null) != differs) {
            others(tab).forEach(this::follow);
        }
    }

    private void saved(Workspace tab, Path file, Unsaved own, boolean wasEdited) {
        own.debts.clear();
        if (wasEdited) {
            unsaved.values().forEach(each -> each.followed.put(file, each.moves.size()));
        }
        if (!own.moves.isEmpty()) {
            Unsaved done = new Unsaved();
            done.moves.addAll(own.moves);
            done.followed.putAll(own.followed);
            own.moves.clear();
            own.followed.clear();
            rewriteClosed(tab, file, done::lackedBy);
        }
    }

    /** Takes back the moves of edits that will never be saved. */
    private void drop(Workspace tab, @Nullable Path file, Unsaved own) {
        if (file == null) {
            return;
        }
        edited.remove(file);
        List<Moves> back =
                new ArrayList<>(own.moves.stream().map(Moves::reversed).toList());
        Collections.reverse(back);
        Map<Path, Integer> followed = Map.copyOf(own.followed);
        own.moves.clear();
        own.followed.clear();
        anticipate(null);
        for (Workspace other : others(tab)) {
            back.forEach(moves -> migrate(other, file, moves));
            follow(other);
        }
        if (followed.values().stream().anyMatch(count -> count > 0)) {
            rewriteClosed(tab, file, user -> back.subList(back.size() - followed.getOrDefault(user, 0), back.size()));
        }
    }

    private void pay(Workspace tab, @Nullable Path file, Unsaved own) {
        own.debts.forEach(debt -> rewriteNow(tab, debt.source(), user -> user.equals(file) ? debt.moves() : List.of()));
        own.debts.clear();
    }

    /** Not in the background, which would not outlive the window. */
    private void rewriteNow(Workspace tab, Path source, Function<Path, List<Moves>> moves) {
        try {
            SourceUsers.follow(tab.openFile().assets().root(), source, moves);
        } catch (ResourceException failure) {
            // With no window left to say so, Problems will list the overrides that stayed behind.
            if (!window.workspaces().isEmpty()) {
                window.current().notices().show("file", Notices.Level.ERROR, String.valueOf(failure.getMessage()));
            }
        }
    }

    private void rewriteClosed(Workspace tab, Path source, Function<Path, List<Moves>> moves) {
        if (window.workspaces().isEmpty()) {
            rewriteNow(tab, source, moves);
            return;
        }
        unsaved.forEach((other, edits) -> {
            Path file = fileOf(other);
            if (other != tab && file != null && other.session().isModified()) {
                edits.debts.add(new Debt(source, moves.apply(file)));
            }
        });
        Set<Path> open = window.workspaces().stream()
                .map(OpenSources::fileOf)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        Path root = tab.openFile().assets().root();
        window.inBackground(
                "Updating the scenes that use " + source.getFileName(),
                () -> SourceUsers.follow(root, source, user -> open.contains(user) ? List.of() : moves.apply(user)),
                changed -> {
                    anticipate(null);
                    if (!changed.isEmpty()) {
                        window.current()
                                .say("Updated the overrides in "
                                        + changed.stream()
                                                .map(OpenFile::titleOf)
                                                .collect(Collectors.joining(", ")));
                    }
                });
    }

    private void migrate(Workspace tab, @Nullable Path source, Moves moves) {
        FileAssets assets = tab.openFile().assets();
        Predicate<String> isSource = reference -> source != null && assets.names(reference, source);
        List<String> instances = Moves.instancesIn(tab.session().authored(), isSource);
        if (!instances.isEmpty()) {
            assets.refreshSources();
            tab.session()
                    .migrate(scene -> moves.followedBy(
                            scene,
                            Stream.concat(instances.stream(), Moves.instancesIn(scene, isSource).stream())
                                    .distinct()
                                    .toList()));
        }
    }

    /** Returns whether the tab has any instance. */
    private boolean follow(Workspace tab) {
        FileAssets assets = tab.openFile().assets();
        assets.prefer(this::writtenFor);
        assets.refreshSources();
        if (tab.session().authored().instances().isEmpty()) {
            return false;
        }
        tab.session().followSources();
        return true;
    }

    private @Nullable Scene writtenFor(Path file) {
        Document document = edited.get(file);
        return document == null ? between.get(file) : document.written();
    }

    private List<Workspace> others(Workspace tab) {
        return window.workspaces().stream().filter(each -> each != tab).toList();
    }

    private static @Nullable Path fileOf(Workspace tab) {
        Path file = tab.openFile().file();
        return file == null ? null : Links.real(file);
    }
}
