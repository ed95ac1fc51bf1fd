package dev.fulcrum.app.files;

import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.EditorWindow;
import dev.fulcrum.app.window.Fingerprint;
import dev.fulcrum.app.window.Notices;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.io.Home;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.move.FileMove;
import dev.fulcrum.resources.move.NewPlaces;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.EditSession;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Moves or renames files of a project, and has every tab follow, with its unsaved work and its undo history. */
public final class MovedFiles {
    private static final String NOTICE = "moved";

    private MovedFiles() {}

    /** {@code then} is given the new places, and the old ones if the user takes the move back. */
    public static void move(EditorWindow window, Path root, Map<Path, Path> moves, Consumer<List<Path>> then) {
        if (moves.entrySet().stream().allMatch(each -> each.getKey().equals(each.getValue()))) {
            return;
        }
        window.inBackground("Looking for what refers to it", () -> FileMove.plan(root, moves), move -> {
            Notices notices = window.current().notices();
            try {
                apply(window, move);
            } catch (ResourceException failure) {
                notices.show(NOTICE, Notices.Level.ERROR, String.valueOf(failure.getMessage()));
                return;
            }
            Map<Path, Path> back = new LinkedHashMap<>();
            moves.keySet().forEach(from -> back.put(move.places().of(from), from));
            String what = moves.size() == 1
                    ? References.relative(root, moves.keySet().iterator().next()) + " is now "
                            + References.relative(root, back.keySet().iterator().next())
                    : "Moved " + moves.size() + " items";
            notices.show(
                    NOTICE,
                    move.warnings().isEmpty() ? Notices.Level.INFO : Notices.Level.WARNING,
                    what + ". Updated the paths in "
                            + Controls.count(move.rewritten().size(), "file") + ". "
                            + String.join(" ", move.warnings()),
                    new Choice("Move Back", () -> move(window, root, back, then)));
            then.accept(List.copyOf(back.keySet()));
        });
    }

    /** All in one turn of the window's thread, so that no tab sees the files without their new paths. */
    private static void apply(EditorWindow window, FileMove move) throws ResourceException {
        List<Runnable> followers = window.workspaces().stream()
                .map(tab -> follower(tab, move.places()))
                .toList();
        move.apply();
        followers.forEach(Runnable::run);
        window.workspaces().forEach(tab -> tab.openFile().assets().rescan());
        window.workspaces()
                .forEach(tab -> tab.session().setAssets(tab.openFile().assets()));
    }

    private static Runnable follower(Workspace tab, NewPlaces places) {
        OpenFile openFile = tab.openFile();
        EditSession session = tab.session();
        Path file = openFile.file();
        Path from = openFile.assets().folder();
        Path to = file == null || Files.isSymbolicLink(file)
                ? places.of(from)
                : References.folderOf(places.of(from.resolve(String.valueOf(file.getFileName()))));
        boolean wasAsKnown = file != null && Fingerprint.of(file).equals(openFile.fingerprint());
        // Worked out while the files are still there, by which a path in another letter case is known.
        Scene was = session.authored();
        Scene now = places.follow(was, from, to);
        return () -> {
            if (!now.equals(was) || !from.equals(to)) {
                tab.actions().run("stop");
            }
            if (!session.isScratch()) {
                session.rewrite(scene -> scene.equals(was) ? now : places.follow(scene, from, to));
            }
            if (file != null) {
                Path place = places.of(file);
                openFile.moved(place, wasAsKnown ? Fingerprint.of(place) : openFile.fingerprint());
                if (!place.equals(file)) {
                    FileActions.remember(tab.window(), place);
                }
                if (!from.equals(to)) {
                    session.setAssets(new FileAssets(Home.of(place)));
                }
            }
        };
    }
}
