package dev.fulcrum.app.inspect;

import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.Notices;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.Project;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.Links;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.settings.Renames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Once a project is saved with a renamed layer, surface or property, offers to update its other scenes that use the old name. */
final class RenameFollower {
    private static final String NOTICE = "renames";
    private static final int DEEPEST_FOLDER = 12;

    private final Workspace workspace;
    private @Nullable Project known;

    private RenameFollower(Workspace workspace) {
        this.workspace = workspace;
        known = workspace.openFile().project();
    }

    static void install(Workspace workspace) {
        workspace.session().addRefresher(new RenameFollower(workspace)::look);
    }

    private void look() {
        Project was = known;
        Project now = workspace.openFile().project();
        known = now;
        if (was == null || now == null || was.equals(now) || !was.folder().equals(now.folder())) {
            return;
        }
        Renames renames = Renames.between(was.settings(), now.settings());
        Path own = workspace.openFile().file();
        if (!renames.isEmpty()) {
            workspace
                    .window()
                    .inBackground(
                            "Looking for scenes that use the old names",
                            () -> users(now, renames, own),
                            files -> offer(renames, files));
        }
    }

    private static List<Path> users(Project project, Renames renames, @Nullable Path own) throws ResourceException {
        try (Stream<Path> files = Files.walk(project.folder(), DEEPEST_FOLDER)) {
            return files.filter(file -> file.toString().endsWith(SceneFiles.SUFFIX)
                            && !isSame(file, own)
                            && uses(file, project, renames))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException failure) {
            throw new ResourceException(
                    "Could not look through " + project.folder() + " for scenes that use the old names: "
                            + failure.getMessage(),
                    failure);
        }
    }

    private static boolean isSame(Path file, @Nullable Path open) {
        return open != null && Links.real(file).equals(Links.real(open));
    }

    private static boolean uses(Path file, Project project, Renames renames) {
        try {
            LoadedScene loaded = SceneFiles.load(file);
            return loaded.project() != null
                    && loaded.project().folder().equals(project.folder())
                    && !renames.appliedTo(loaded.scene()).equals(loaded.scene());
        } catch (ResourceException unreadable) {
            return false; // it cannot be opened, whatever its layers are called
        }
    }

    private void offer(Renames renames, List<Path> files) {
        if (!files.isEmpty()) {
            workspace
                    .notices()
                    .show(
                            NOTICE,
                            Notices.Level.WARNING,
                            renames.describe() + ". The old name is still used in "
                                    + files.stream().map(OpenFile::titleOf).collect(Collectors.joining(", ")) + ".",
                            new Choice(
                                    "Update " + Controls.count(files.size(), "Scene"), () -> update(renames, files)));
        }
    }

    /** An open scene gets an edit that can be undone; the others are rewritten on disk. */
    private void update(Renames renames, List<Path> files) {
        List<Path> closed = new ArrayList<>(files);
        for (Workspace open : workspace.window().workspaces()) {
            if (!open.session().isScratch()
                    && closed.removeIf(file -> isSame(file, open.openFile().file()))) {
                open.session().edit("Follow renamed settings", renames::appliedTo);
            }
        }
        workspace
                .window()
                .inBackground(
                        "Updating scenes",
                        () -> {
                            for (Path file : closed) {
                                SceneFiles.save(
                                        renames.appliedTo(SceneFiles.load(file).scene()), file);
                            }
                            return files.size();
                        },
                        count -> workspace.say("Updated " + Controls.count(count, "scene") + "."));
    }
}
