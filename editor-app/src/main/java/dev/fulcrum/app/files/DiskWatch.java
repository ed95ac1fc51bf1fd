package dev.fulcrum.app.files;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.Document;
import dev.fulcrum.app.window.Fingerprint;
import dev.fulcrum.app.window.Notices;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.Project;
import dev.fulcrum.resources.ResourceException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.edit.EditSession;
import java.nio.file.Path;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.util.Duration;

/** Notices what other programs do to a tab's scene, its project and its assets. */
final class DiskWatch {
    static final String NOTICE = "disk";
    private final Workspace workspace;
    private final Document document;
    private final EditSession session;
    private String sceneStamp = "";
    private String projectStamp = "";

    private DiskWatch(Workspace workspace) {
        this.workspace = workspace;
        document = workspace.document();
        session = workspace.session();
    }

    static DiskWatch install(Workspace workspace) {
        DiskWatch watch = new DiskWatch(workspace);
        Timeline clock = new Timeline(new KeyFrame(Duration.seconds(1), event -> watch.look()));
        clock.setCycleCount(Animation.INDEFINITE);
        clock.play();
        workspace.onClose(clock::stop);
        return watch;
    }

    /** Shows what the file holds now, as one undoable edit. */
    void reload() {
        Path file = requireNonNull(document.file());
        try {
            Document read = Document.read(file);
            workspace.actions().run("stop");
            Scene scene = read.session().scene();
            document.setProject(read.project());
            if (scene.equals(session.authored())) {
                // Only comments or layout have changed, which is no edit; but the next save must start from them.
                session.rewrite(was -> was.equals(scene) ? scene : was);
            } else {
                session.edit("Reload", was -> scene);
            }
            document.markSaved(file, scene, read.fingerprint());
            workspace.notices().dismiss(NOTICE);
            workspace.say("Reloaded " + file.getFileName() + " from disk; Undo goes back");
        } catch (ResourceException failure) {
            workspace
                    .notices()
                    .show(
                            NOTICE,
                            Notices.Level.WARNING,
                            "The file on disk cannot be read, so the scene here is kept. " + failure.getMessage());
        }
    }

    private void look() {
        if (session.isPreviewing() || !workspace.active().get()) {
            return;
        }
        if (document.assets().refresh()) {
            session.setAssets(document.assets());
        }
        Path file = document.file();
        if (file != null && !stamp(file).equals(sceneStamp)) {
            sceneStamp = stamp(file);
            lookAtScene(file);
        }
        Project project = document.project();
        if (project != null && !session.isScratch() && !stamp(project.file()).equals(projectStamp)) {
            projectStamp = stamp(project.file());
            lookAtProject(project);
        }
    }

    private void lookAtScene(Path file) {
        Fingerprint now = Fingerprint.of(file);
        if (now.equals(document.fingerprint())) {
            workspace.notices().dismiss(NOTICE);
        } else if (now.equals(Fingerprint.MISSING)) {
            session.markSaved(null);
            workspace
                    .notices()
                    .show(
                            NOTICE,
                            Notices.Level.WARNING,
                            file.getFileName() + " was deleted or moved.",
                            new Choice(
                                    "Save It Again", () -> workspace.actions().run("save")));
        } else if (session.isModified() || session.isScratch()) {
            workspace
                    .notices()
                    .show(
                            NOTICE,
                            Notices.Level.WARNING,
                            file.getFileName() + " has changed on disk.",
                            new Choice("Reload", this::reload),
                            new Choice("Keep Mine", () -> session.markSaved(null)));
        } else {
            reload();
        }
    }

    /** Takes the project's new settings, unless they were edited here too; then saving asks. */
    private void lookAtProject(Project known) {
        try {
            Project now = Project.find(known.folder()).orElse(known);
            if (!now.equals(known) && known.settings().equals(session.authored().projectSettings())) {
                document.setProject(now);
                session.rewrite(scene -> scene.withProjectSettings(now.settings()));
                workspace.say("Took the project's settings from " + now.file());
            }
            workspace.notices().dismiss("project");
        } catch (ResourceException failure) {
            workspace.notices().show("project", Notices.Level.WARNING, String.valueOf(failure.getMessage()));
        }
    }

    private static String stamp(Path file) {
        return file + " " + file.toFile().lastModified() + " " + file.toFile().length();
    }
}
