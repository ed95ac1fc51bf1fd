package dev.fulcrum.app.answers;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.analysis.Conditions;
import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.analysis.Timeline;
import dev.fulcrum.app.engine.Engine;
import dev.fulcrum.app.run.RunController;
import dev.fulcrum.app.window.Theme;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.paint.Palette;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableBooleanValue;
import javafx.util.Duration;

/** What every answer works with: one tab, its run and its viewport. */
record Desk(Workspace workspace, RunController run, ViewportPane viewport) {
    EditSession session() {
        return workspace.session();
    }

    Engine engine() {
        return run.engineProperty().get();
    }

    /** For judging on each chosen engine, by name. */
    Map<String, RunSource> strictSources() {
        return Engine.strict(workspace.engines().chosen(), session().assets(), false);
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
        session().addRefresher(listener);
        run.addPulseListener(listener);
        run.modeProperty().addListener((property, was, now) -> listener.run());
        run.engineProperty().addListener((property, was, now) -> listener.run());
        workspace.engines().addListener(listener);
        run.pausedProperty().addListener((property, was, now) -> listener.run());
        workspace.theme().addListener(themed);
        workspace.onClose(() -> {
            session().removeRefresher(listener);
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
        // The wait begins once the window's thread is free, so that the work does not compete with showing a new tab.
        wanted.addListener((property, was, now) -> Platform.runLater(schedule));
        workspace.onClose(wait::stop);
        schedule.run();
    }

    /** Goes to a step, starting a run if there is none. Says why if the scene cannot run. */
    void goTo(int step) {
        goTo(step, new Conditions(run.conditions().play(), List.of()));
    }

    /** Goes to a step of a check's own run. A run that holds the user's work is not given up for it. */
    void goTo(int step, Component check) {
        Conditions wanted = Conditions.of(check);
        if (!run.isStopped() && !run.conditions().until(step).equals(wanted.until(step))) {
            List<Cue.Timed> cues = run.status().cues();
            if (cues.isEmpty()
                    || session().scene().checks().stream()
                            .anyMatch(each -> Conditions.of(each).input().equals(cues))) {
                run.stop();
            } else {
                workspace.say(
                        "The check is judged with other input or scripts than this run has. Stop the run to see the check's own.");
            }
        } else if (run.status().cues().stream().anyMatch(cue -> cue.step() > 0 && Timeline.isEdit(cue.cue()))) {
            workspace.say(
                    "Checks have your edits from step 0, and this run got them later. Stop and keep them to see the check's own run.");
        }
        goTo(step, wanted);
    }

    private void goTo(int step, Conditions ifStopped) {
        try {
            run.startPaused(ifStopped);
            run.seek(step);
        } catch (InvalidSceneException invalid) {
            workspace.say("The scene cannot run: " + invalid.problems().get(0).message());
        }
    }

    /** What the hierarchy calls an entity. */
    String nameOf(String id) {
        Entity entity = session().scene().contains(id)
                ? session().scene().entity(id)
                : session().authored().find(id);
        return entity == null ? id : entity.name();
    }

    /** A path in brief, as the inspector words it: "Crate: velocity x". */
    String nameOfField(String path) {
        ValuePath parsed = ValuePath.parse(path);
        Field<?> field = requireNonNull(parsed.field());
        List<String> words = new ArrayList<>(parsed.inner());
        if (field.kind().form() != Kind.Form.MAP) {
            words.add(0, field.label().toLowerCase(Locale.ROOT));
        }
        return (parsed.isSetting() ? "Settings" : nameOf(parsed.id())) + ": " + String.join(" ", words);
    }

    /** Selects entities that may exist only at the step being sought. */
    void selectOnArrival(List<String> ids) {
        run.whenArrived(() -> session().select(ids));
    }

    /** Changes when the engines do, or a file that the scene uses. */
    Object sourceVersion() {
        return List.of(
                engine(),
                workspace.engines().chosen(),
                session().assets(),
                workspace.openFile().assets().revision());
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
