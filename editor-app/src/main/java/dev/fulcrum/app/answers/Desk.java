package dev.fulcrum.app.answers;

import dev.fulcrum.app.run.RunController;
import dev.fulcrum.app.window.Theme;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.component.Settings;
import dev.fulcrum.scene.edit.EditSession;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.paint.Palette;
import java.util.List;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableBooleanValue;
import javafx.util.Duration;

/** What every answer works with: one tab, its run and its viewport. */
record Desk(Workspace workspace, RunController run, ViewportPane viewport) {
    EditSession session() {
        return workspace.session();
    }

    Palette palette() {
        return workspace.theme().get().palette();
    }

    /** A job that ends with the tab. */
    Job job(String name, Consumer<String> onRefusal) {
        Job job = new Job(name, onRefusal);
        workspace.onClose(job::close);
        return job;
    }

    /** Calls at once on every change of scene, selection, run or theme. */
    void onChange(Runnable listener) {
        ChangeListener<Theme> themed = (property, was, now) -> listener.run();
        session().addListener(listener);
        run.addPulseListener(listener);
        run.modeProperty().addListener((property, was, now) -> listener.run());
        run.pausedProperty().addListener((property, was, now) -> listener.run());
        workspace.theme().addListener(themed);
        workspace.onClose(() -> {
            session().removeListener(listener);
            workspace.theme().removeListener(themed);
        });
    }

    /** Calls soon after changes, at most once in a period, and only while a condition holds or as it starts to. */
    void refreshWhile(ObservableBooleanValue wanted, int milliseconds, Runnable refresh) {
        PauseTransition wait = new PauseTransition(Duration.millis(milliseconds));
        wait.setOnFinished(event -> {
            if (wanted.get()) {
                refresh.run();
            }
        });
        Runnable schedule = () -> {
            if (wanted.get()) {
                wait.play();
            }
        };
        onChange(schedule);
        wanted.addListener((property, was, now) -> schedule.run());
        workspace.onClose(wait::stop);
        schedule.run();
    }

    /** Goes to a step, starting a run if there is none. Says why if the scene cannot run. */
    void goTo(int step, RunController.Mode mode) {
        try {
            run.startPaused(mode);
            run.seek(step);
        } catch (InvalidSceneException invalid) {
            workspace.say("The scene cannot run: " + invalid.problems().get(0).message());
        }
    }

    void goTo(int step) {
        goTo(step, RunController.Mode.SIMULATE);
    }

    /** Selects entities that may exist only at the step being sought. */
    void selectOnArrival(List<String> ids) {
        run.whenArrived(() -> session().select(ids));
    }

    /** Changes when a file that the scene uses does. */
    Object assetsVersion() {
        return List.of(session().assets(), workspace.document().assets().revision());
    }

    /** Steps a second, in the run or else in the next. */
    double rate() {
        return run.isStopped()
                ? session().scene().settings().get(Settings.PHYSICS_RATE)
                : 1 / run.frame().timeStep();
    }

    /** The steps that the timeline and the plots span: a round number of seconds that holds the whole run. */
    int span() {
        double seconds = run.isStopped() ? 0 : Math.max(run.status().end(), run.cursor()) / rate();
        return (int) Math.round(rate() * Ticks.roundUp(Math.max(10, seconds - 1e-6)));
    }
}
