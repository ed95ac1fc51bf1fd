package dev.fulcrum.app.answers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.analysis.Recording;
import dev.fulcrum.analysis.Replay;
import dev.fulcrum.app.run.RunController;
import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.FileChoosers;
import dev.fulcrum.app.window.FileQuestions;
import dev.fulcrum.app.window.Notices;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.output.OutputGuard;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.paint.ViewOption;
import dev.fulcrum.viewport.picture.Film;
import dev.fulcrum.viewport.picture.PictureOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Saves a run for others: as cues that replay it, or as an animated GIF. */
final class Exports {
    private static final String NOTICE = "export";
    private static final int FRAMES_PER_SECOND = 30;
    private static final double PREVIEW_SECONDS = 5;
    private static final double LONGEST_SECONDS = 30;

    private final Desk desk;
    private final Workspace workspace;
    private final RunController run;
    private final Job filming;

    private Exports(Desk desk) {
        this.desk = desk;
        workspace = desk.workspace();
        run = desk.run();
        filming = desk.job(
                "film",
                reason -> workspace.notices().show(NOTICE, Notices.Level.ERROR, "No GIF was written: " + reason));
    }

    static void install(Desk desk) {
        Exports exports = new Exports(desk);
        desk.workspace()
                .add(new Action("run-save-cues", "Run", "Save Run As Cues…", exports::saveCues)
                        .group("share")
                        .icon(MaterialDesignC.CONTENT_SAVE_MOVE_OUTLINE)
                        .help("One self-contained scene that repeats this run's edits and input")
                        .enabledWhen(() -> !desk.run().isStopped()));
        desk.workspace()
                .add(
                        new Action("run-save-gif", "Run", "Save Run As GIF…", exports::saveFilm)
                                .group("share")
                                .icon(MaterialDesignF.FILE_GIF_BOX)
                                .help(
                                        "The viewport's picture of the run up to this step; when stopped, of the first five seconds"));
    }

    static void saveTable(Desk desk, String title, String suffix, String csv) {
        Workspace workspace = desk.workspace();
        workspace
                .choosers()
                .save(
                        title,
                        workspace.openFile().title() + suffix,
                        new FileChoosers.Filter("Comma-separated values", "csv"))
                .ifPresent(file -> workspace
                        .window()
                        .inBackground(
                                "Saving " + file.getFileName(),
                                () -> {
                                    FileBytes.write(file, csv.getBytes(UTF_8));
                                    return file;
                                },
                                saved -> workspace.say("Saved " + saved)));
    }

    private void saveCues() {
        run.setPaused(true);
        Future<Scene> scene = run.ask(Recording::asScene);
        FileAssets assets = workspace.openFile().assets();
        Path own = workspace.openFile().file();
        String how = run.mode() == RunController.Mode.PLAY ? "Play" : "Simulate";
        workspace
                .choosers()
                .save(
                        "Save Run As Cues",
                        workspace.openFile().title() + "-run" + SceneFiles.SUFFIX,
                        FileChoosers.SCENES)
                .ifPresent(file -> FileQuestions.attempt(
                        workspace.window(),
                        "Saving " + file.getFileName(),
                        (included, consent) -> {
                            OutputGuard guard = new OutputGuard("record", consent);
                            Optional.ofNullable(own).ifPresent(guard::reading);
                            Formats.write(
                                    Formats.exporter("scene"),
                                    Job.await(scene),
                                    assets,
                                    file,
                                    Options.DEFAULT.including(included),
                                    guard);
                            return file;
                        },
                        saved -> workspace.say("Saved " + saved + ". " + how + " it to repeat this run.")));
    }

    private void saveFilm() {
        run.setPaused(true);
        int reached = run.frame().step() > 0 ? run.frame().step() : run.status().end();
        int last = reached > 0 ? reached : (int) (PREVIEW_SECONDS * desk.rate());
        int first = Math.max(0, last - (int) (LONGEST_SECONDS * desk.rate()));
        Future<Replay> replay = run.isStopped() ? run.future() : run.ask(recording -> recording.replayFrom(first));
        ViewportPane viewport = desk.viewport();
        PictureOptions options = PictureOptions.of(
                        (int) Math.max(16, viewport.getWidth()), (int) Math.max(16, viewport.getHeight()))
                .withPalette(desk.palette())
                .withShown(Set.copyOf(viewport.options()))
                .withCamera(viewport.camera());
        Assets assets = desk.session().assets();
        workspace
                .choosers()
                .save(
                        "Save Run As GIF",
                        workspace.openFile().title() + ".gif",
                        new FileChoosers.Filter("Animated GIF", "gif"))
                .ifPresent(file -> {
                    String what = "steps " + first + " to " + last;
                    workspace
                            .notices()
                            .show(
                                    NOTICE,
                                    Notices.Level.INFO,
                                    "Drawing " + what + "…",
                                    new Choice("Cancel", this::cancelFilm));
                    filming.restart(task -> {
                        try {
                            FileBytes.write(file, film(task, Job.await(replay), assets, options, first, last));
                            task.post(() -> {
                                workspace.notices().dismiss(NOTICE);
                                workspace.say("Saved " + what + " as " + file);
                            });
                        } catch (IOException failure) {
                            task.post(() -> workspace
                                    .notices()
                                    .show(NOTICE, Notices.Level.ERROR, String.valueOf(failure.getMessage())));
                        }
                    });
                });
    }

    private void cancelFilm() {
        filming.cancel();
        workspace.say("Cancelled the GIF");
    }

    private byte[] film(Job.Task task, Replay replay, Assets assets, PictureOptions options, int first, int last)
            throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Film film = new Film(bytes, assets, options, FRAMES_PER_SECOND)) {
            replay.watch(first, last - first, replayed -> {
                try {
                    if (film.wants(replayed.steps() * replayed.timeStep())) {
                        film.add(replayed.frame(options.shown().contains(ViewOption.CONTACTS)));
                    }
                } catch (IOException impossibleInMemory) {
                    throw new UncheckedIOException(impossibleInMemory);
                }
                int percent = 100 * (replayed.steps() - first) / (last - first);
                if (task.progressIsDue()) {
                    task.post(() -> workspace.say("Drawing the GIF: " + percent + "%"));
                }
            });
        }
        return bytes.toByteArray();
    }
}
