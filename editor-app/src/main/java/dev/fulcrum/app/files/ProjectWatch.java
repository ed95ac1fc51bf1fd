package dev.fulcrum.app.files;

import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.Notices;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.Project;
import dev.fulcrum.resources.io.Home;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.PastedNames;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps a tab in the project that its file is in, as project files are written, added and removed. */
final class ProjectWatch {
    static final String NOTICE = "project";

    private final Workspace workspace;
    private final OpenFile openFile;
    private final EditSession session;
    private String stamp = "";

    ProjectWatch(Workspace workspace) {
        this.workspace = workspace;
        openFile = workspace.openFile();
        session = workspace.session();
    }

    /** Takes what is on disk, unless the project's settings were edited here too. */
    void look(Path scene) {
        Home home = Home.of(scene);
        String seen = home + (home.project() == null ? "" : DiskWatch.stamp(Home.projectFileIn(home.project())));
        if (seen.equals(stamp)) {
            return;
        }
        stamp = seen;
        try {
            Project known = openFile.project();
            Project now = Project.of(home).orElse(null);
            workspace.notices().dismiss(NOTICE);
            if (Objects.equals(known, now)) {
                return;
            }
            if (known == null || known.settings().equals(session.authored().projectSettings())) {
                take(home, now);
            } else if (now == null || !now.folder().equals(known.folder())) {
                // For a file that has only changed, saving asks.
                warn(
                        (now == null
                                        ? known.file() + " was deleted or moved."
                                        : "This scene now belongs to " + now.file() + ".")
                                + " The project's settings were edited here, so they are kept for now.",
                        new Choice("Drop My Edits", () -> take(home, now)));
            }
        } catch (ResourceException failure) {
            warn(String.valueOf(failure.getMessage()));
        }
    }

    private void take(Home home, @Nullable Project now) {
        Project known = openFile.project();
        if (session.isScratch()) {
            workspace.actions().run("stop");
        }
        workspace.notices().dismiss(NOTICE);
        openFile.setProject(now);
        session.rewrite(scene -> known == null && now != null && PastedNames.areWaiting(scene)
                ? PastedNames.joining(scene, now.settings())
                : scene.withProjectSettings(now == null ? Settings.TYPE.create() : now.settings()));
        if (!home.equals(openFile.assets().home())) {
            session.setAssets(new FileAssets(home).forScene(session.authored()));
        }
        if (now != null) {
            workspace.say("Took the project's settings from " + now.file());
        } else if (known != null) {
            warn(
                    known.file() + " was deleted or moved, so this scene no longer has its settings.",
                    new Choice("Save It Again", () -> restore(known)));
        }
    }

    private void restore(Project project) {
        try {
            if (!project.file().toFile().exists()) {
                project.save();
            }
        } catch (ResourceException failure) {
            warn(String.valueOf(failure.getMessage()));
        }
    }

    private void warn(String text, Choice... choices) {
        workspace.notices().show(NOTICE, Notices.Level.WARNING, text, choices);
    }
}
