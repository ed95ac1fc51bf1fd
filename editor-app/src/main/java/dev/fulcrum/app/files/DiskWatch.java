package dev.fulcrum.app.files;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.Fingerprint;
import dev.fulcrum.app.window.Notices;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.EditSession;
import java.nio.file.Path;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.util.Duration;

/** Notices what other programs do to a tab's scene, its project and its assets. */
final class DiskWatch {
    static final String NOTICE = "disk";
    private final Workspace workspace;
    private final OpenFile openFile;
    private final EditSession session;
    private final ProjectWatch project;
    private String sceneStamp = "";

    private DiskWatch(Workspace workspace) {
        this.workspace = workspace;
        openFile = workspace.openFile();
        session = workspace.session();
        project = new ProjectWatch(workspace);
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
        Path file = requireNonNull(openFile.file());
        try {
            OpenFile read = OpenFile.read(file);
            workspace.actions().run("stop");
            Scene scene = read.session().scene();
            openFile.setProject(read.project());
            if (!read.assets().home().equals(openFile.assets().home())) {
                session.setAssets(read.assets());
            }
            session.reload(scene);
            openFile.markSaved(file, scene, read.fingerprint());
            session.followSources();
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
        if (openFile.assets().refresh()) {
            session.setAssets(openFile.assets());
        }
        session.followSources();
        Path file = openFile.file();
        if (file != null && !stamp(file).equals(sceneStamp)) {
            sceneStamp = stamp(file);
            lookAtScene(file);
        }
        if (file != null && !session.isScratch()) {
            project.look(file);
        }
    }

    private void lookAtScene(Path file) {
        Fingerprint now = Fingerprint.of(file);
        if (now.equals(openFile.fingerprint())) {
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

    static String stamp(Path file) {
        return file + " " + file.toFile().lastModified() + " " + file.toFile().length();
    }
}
