package dev.fulcrum.app.window;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.app.run.RunController;
import dev.fulcrum.app.run.RunController.Mode;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.SettledPoses;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.paint.ViewOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.collections.SetChangeListener;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Separator;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Play, Simulate, Pause, Step and Stop, and showing the run in the viewport. */
public final class RunActions {
    private static final String NOTICE = "run";
    private final Workspace workspace;
    private final EditSession session;
    private final RunController run;
    private final ViewportPane viewport;
    private final KeepChanges changes;
    private final Region outline = new Region();
    private @Nullable Frame lastFrame;

    private RunActions(Workspace workspace) {
        this.workspace = workspace;
        session = workspace.session();
        run = workspace.run();
        viewport = workspace.viewport();
        changes = workspace.runChanges();
    }

    public static void install(Workspace workspace) {
        RunActions actions = new RunActions(workspace);
        actions.addActions();
        actions.connect();
        EngineMenu.install(workspace);
        PlayerCamera.install(workspace, actions.run);
        RunFigures.install(workspace, actions.run);
        PlayKeys.install(workspace, actions.run);
    }

    private void addActions() {
        addButton(starter(Mode.PLAY, "play", "Play")
                .icon(MaterialDesignP.PLAY)
                .keys("F5")
                .help("Physics, scripts and the keyboard"));
        addButton(starter(Mode.SIMULATE, "simulate", "Simulate")
                .icon(MaterialDesignA.ATOM)
                .keys("F6")
                .help("Physics alone"));
        addButton(new Action("pause", "Run", "Pause", () -> run.setPaused(!run.isPaused()))
                .icon(MaterialDesignP.PAUSE)
                .keys("F7")
                .enabledWhen(() -> !run.isStopped())
                .checkedWhen(run::isPaused));
        addButton(new Action("step", "Run", "Step", () -> attempt(run::step))
                .icon(MaterialDesignS.STEP_FORWARD)
                .keys("F10")
                .help("Pauses, and takes one physics step"));
        addButton(new Action("stop", "Run", "Stop", this::stop)
                .icon(MaterialDesignS.STOP)
                .keys("F8", "Shift+F5")
                .help("Goes back to the scene as authored")
                .enabledWhen(() -> !run.isStopped() || run.startingProperty().get()));
        workspace.runBar().getChildren().add(new Separator(Orientation.VERTICAL));
        addButton(new Action("keep-poses", "Run", "Keep Settled Poses", this::keepPoses)
                .icon(MaterialDesignP.PIN_OUTLINE)
                .keys("Shortcut+Shift+K")
                .group("keep")
                .help("Leaves the selection where the run took it")
                .enabledWhen(() -> !session.selection().isEmpty() && (lastFrame != null || !run.isStopped())));
        workspace.add(new Action("review-changes", "Run", "Review the Run's Changes", changes::show)
                .group("keep")
                .enabledWhen(() -> run.isStopped() && changes.isPending()));
    }

    private Action starter(Mode mode, String id, String label) {
        return new Action(id, "Run", label, () -> attempt(() -> run.start(mode)))
                .enabledWhen(() -> run.isStopped() || run.mode() == mode)
                .checkedWhen(() -> run.mode() == mode);
    }

    private void addButton(Action action) {
        ButtonBase button = workspace.actions().button(workspace.add(action));
        if (Set.of("play", "simulate").contains(action.id())) {
            button.setContentDisplay(ContentDisplay.LEFT);
        }
        workspace.runBar().getChildren().add(button);
    }

    private void connect() {
        outline.getStyleClass().add("run-outline");
        outline.setMouseTransparent(true);
        outline.setVisible(false);
        workspace.viewportStack().getChildren().add(outline);
        run.setOnNotice(text -> workspace.notices().show(NOTICE, Notices.Level.WARNING, text));
        run.addPulseListener(this::showRun);
        run.modeProperty().addListener((property, was, mode) -> modeChanged());
        run.pausedProperty().addListener((property, was, paused) -> {
            if (!paused) {
                workspace.notices().dismiss(NOTICE);
            }
            showRun();
            workspace.actions().refresh();
        });
        Runnable askForContacts = () -> run.setWantsContacts(viewport.options().contains(ViewOption.CONTACTS));
        viewport.options().addListener((SetChangeListener<ViewOption>) change -> askForContacts.run());

        askForContacts.run();
        workspace.active().addListener((property, was, active) -> {
            if (active) {
                tint();
            } else {
                run.setPaused(true);
            }
        });
        workspace.onClose(run::close);
    }

    private void attempt(Runnable start) {
        try {
            start.run();
        } catch (InvalidSceneException refusal) {
            List<Problem> errors = refusal.problems();
            String count = errors.size() == 1 ? "an error" : errors.size() + " errors";
            workspace
                    .notices()
                    .show(
                            NOTICE,
                            Notices.Level.ERROR,
                            "The scene cannot run with " + count + ". "
                                    + errors.get(0).message());
            workspace.showPanel("Problems");
        }
    }

    private void stop() {
        lastFrame = run.frame();
        changes.offer(run.stop());
    }

    private void keepPoses() {
        List<String> chosen = session.selection();
        if (!run.isStopped()) {
            stop();
        }
        Frame frame = requireNonNull(lastFrame);
        Map<String, Pose> poses = new LinkedHashMap<>();
        chosen.stream().flatMap(id -> session.scene().subtree(id).stream()).forEach(entity -> {
            EntityState state = frame.state(entity.id());
            if (state != null) {
                poses.put(entity.id(), state.pose());
            }
        });
        session.edit("Keep Settled Poses", scene -> SettledPoses.keep(scene, poses));
        workspace.say("Kept " + poses.size() + (poses.size() == 1 ? " pose" : " poses") + " from step " + frame.step());
    }

    private void modeChanged() {
        workspace.notices().dismiss(NOTICE);
        changes.hide();
        outline.setVisible(!run.isStopped());
        tint();
        showRun();
        workspace.actions().refresh();
        if (run.mode() == Mode.PLAY) {
            workspace.focusViewport();
        }
    }

    private void tint() {
        outline.pseudoClassStateChanged(PseudoClass.getPseudoClass("playing"), run.mode() == Mode.PLAY);
        if (workspace.active().get()) {
            workspace.window().tint(run.mode() == Mode.SIMULATE, run.mode() == Mode.PLAY);
        }
    }

    private void showRun() {
        if (run.isStopped()) {
            viewport.showAuthored();
        } else if (run.isPaused()) {
            viewport.showRun(run.frame());
        } else {
            viewport.showRun(run.previousFrame(), run.frame(), run.blend());
        }
    }
}
