package dev.fulcrum.app.files;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.FileChoosers;
import dev.fulcrum.app.window.Fingerprint;
import dev.fulcrum.app.window.Notices;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.Project;
import dev.fulcrum.resources.Relocation;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.Home;
import dev.fulcrum.resources.io.Links;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.PastedNames;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Saves one tab's scene. It never replaces what it has not seen without asking, and a failure says why. */
public final class Saver {
    private final Workspace workspace;
    private final OpenFile openFile;
    private final EditSession session;

    public Saver(Workspace workspace) {
        this.workspace = workspace;
        openFile = workspace.openFile();
        session = workspace.session();
    }

    /** {@code then} runs only once the scene is saved. */
    void save(Runnable then) {
        session.commit();
        Path file = openFile.file();
        if (file == null) {
            saveAs(then);
            return;
        }
        Fingerprint now = Fingerprint.of(file);
        if (now.equals(openFile.fingerprint()) || now.equals(Fingerprint.MISSING)) {
            guardProject(file, () -> write(file, then));
            return;
        }
        workspace
                .sheets()
                .ask(
                        file.getFileName() + " has changed on disk",
                        "Another program wrote it after it was opened here. Overwriting loses those changes.",
                        new Choice("Save As…", () -> saveAs(then)),
                        new Choice("Overwrite", () -> guardProject(file, () -> write(file, then))),
                        Choice.CANCEL);
    }

    void saveAs(Runnable then) {
        session.commit();
        workspace
                .choosers()
                .save("Save Scene As", openFile.title() + SceneFiles.SUFFIX, FileChoosers.SCENES)
                .map(file -> file.toAbsolutePath().normalize())
                .ifPresent(file -> {
                    if (FileActions.tabOf(workspace.window(), file)
                            .filter(tab -> tab != workspace)
                            .isPresent()) {
                        workspace
                                .notices()
                                .show(
                                        "save",
                                        Notices.Level.ERROR,
                                        "Not saved. " + file
                                                + " is open in another tab. Close that, or name another file.");
                    } else {
                        guardProject(file, () -> write(file, then));
                    }
                });
    }

    /** Moves the scene's settings to a new project file beside it, which the scenes in that folder then inherit. */
    void createProject() {
        save(() -> {
            if (openFile.project() != null) {
                return;
            }
            try {
                Optional<Project> found = Project.of(Home.of(requireNonNull(openFile.file())));
                Project project = found.orElse(Project.create(openFile.assets().folder())
                        .withSettings(session.authored().ownSettings()));
                if (found.isEmpty()) {
                    project.save();
                }
                openFile.setProject(project);
                session.rewrite(scene -> scene.withProjectSettings(project.settings()));
                if (found.isEmpty()) {
                    session.edit("Share Settings", scene -> scene.with(Scene.SETTINGS, null));
                }
                save(() -> workspace.say(
                        "The scenes in " + project.folder() + " share the settings in " + Project.FILE_NAME));
            } catch (ResourceException failure) {
                workspace
                        .notices()
                        .show(ProjectWatch.NOTICE, Notices.Level.ERROR, String.valueOf(failure.getMessage()));
            }
        });
    }

    /** Asks before work is dropped; {@code then} runs unless the user cancels or saving fails. */
    public void confirmClose(Runnable then) {
        if (isTuned()) {
            workspace.window().select(workspace);
            workspace
                    .sheets()
                    .ask(
                            "Drop what was changed during the run?",
                            "It is not part of “" + openFile.title() + "” until you keep it.",
                            new Choice("Review", () -> workspace.actions().run("stop")),
                            new Choice("Drop It", () -> confirmUnsaved(then)),
                            Choice.CANCEL);
        } else {
            confirmUnsaved(then);
        }
    }

    private boolean isTuned() {
        return !workspace.runChanges().tuned().equals(session.authored());
    }

    private void confirmUnsaved(Runnable then) {
        if (!session.isModified()) {
            then.run();
            return;
        }
        workspace.window().select(workspace);
        workspace
                .sheets()
                .ask(
                        "Save changes to “" + openFile.title() + "”?",
                        "If you don't, they are lost.",
                        new Choice("Save", () -> save(then)),
                        new Choice("Don't Save", then),
                        Choice.CANCEL);
    }

    /** The project, if saving to a file must write it too. */
    private @Nullable Project editedProject(Path file) {
        Project project = openFile.project();
        return project != null
                        && isWithin(Home.of(file), project)
                        && !project.settings().equals(session.authoredDocument().project())
                ? project
                : null;
    }

    private static boolean isWithin(Home home, Project project) {
        return Stream.of(home.folder(), home.root())
                .anyMatch(folder -> Links.real(folder).startsWith(Links.real(project.folder())));
    }

    private void guardProject(Path file, Runnable write) {
        Project known = editedProject(file);
        if (known == null || isAsKnown(known)) {
            write.run();
            return;
        }
        workspace
                .sheets()
                .ask(
                        Project.FILE_NAME + " has changed on disk",
                        "The project's settings were edited here too. Overwriting loses the changes that are on disk.",
                        Choice.CANCEL,
                        new Choice("Overwrite", write));
    }

    private static boolean isAsKnown(Project known) {
        try {
            return Project.find(known.folder()).map(known::equals).orElse(true);
        } catch (ResourceException unreadable) {
            return false;
        }
    }

    private void write(Path file, Runnable then) {
        try {
            Project edited = editedProject(file);
            if (edited != null) {
                Project changed = edited.withSettings(session.authoredDocument().project());
                changed.save();
                openFile.setProject(changed);
            }
            if (openFile.file() != null
                    && openFile.assets().folder().equals(Home.of(file).folder())
                    && (openFile.project() != null || !PastedNames.areWaiting(session.authored()))) {
                SceneFiles.save(session.authoredDocument().written(), file);
            } else {
                moveTo(file);
            }
        } catch (ResourceException failure) {
            workspace
                    .notices()
                    .show(
                            "save",
                            Notices.Level.ERROR,
                            "Not saved. " + failure.getMessage(),
                            new Choice("Save As…", () -> saveAs(then)));
            return;
        }
        openFile.markSaved(file, session.authored(), Fingerprint.of(file));
        workspace.notices().dismiss("save");
        workspace.notices().dismiss(DiskWatch.NOTICE);
        FileActions.remember(workspace.window(), file);
        workspace.say("Saved " + file + (isTuned() ? ", without the run's changes" : ""));
        then.run();
    }

    /** In another folder paths read differently, in the undo history too. */
    private void moveTo(Path file) throws ResourceException {
        Relocation move = new Relocation(openFile.assets(), openFile.project() != null, file);
        LoadedScene there = move.save(session.authored());
        if (!there.scene().equals(session.authored())) {
            workspace.actions().run("stop");
            session.rewrite(move::apply);
        }
        openFile.setProject(there.project());
        session.setAssets(there.assets());
    }
}
