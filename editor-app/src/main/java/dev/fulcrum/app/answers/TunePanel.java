package dev.fulcrum.app.answers;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.app.run.Worlds;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.run.Words;
import dev.fulcrum.simulation.run.WorldSource;
import dev.fulcrum.simulation.run.tune.Axis;
import dev.fulcrum.simulation.run.tune.Sweep;
import dev.fulcrum.simulation.run.tune.Trial;
import dev.fulcrum.simulation.run.tune.Tuner;
import dev.fulcrum.simulation.run.tune.Tuning;
import dev.fulcrum.viewport.paint.Trail;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Sweeps chosen fields over ranges, or searches them for values that pass the checks. */
final class TunePanel {
    private static final int MOST_OVERLAID = 64;
    private static final String HINT =
            "Add a field. Sweep then runs a range of its values and overlays the paths; Tune finds the values that pass the checks.";

    private final Desk desk;
    private final Job job;
    private final VBox rows = new VBox(4);
    private final ProgressBar progress = new ProgressBar();
    private final Label report = Controls.paragraph(HINT, "muted");
    private final SweepMap map;
    private final ObjectProperty<@Nullable Sweep> sweep = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable UnaryOperator<Scene>> proposal = new SimpleObjectProperty<>();
    private final ObservableBooleanValue showing;

    TunePanel(Desk desk, ObservableBooleanValue showing) {
        this.desk = desk;
        this.showing = showing;
        job = desk.job("tune", reason -> say(reason, "bad"));
        map = new SweepMap(desk);
        report.setId("tune-report");
        sweep.addListener((property, was, now) -> {
            map.show(now);
            showPaths();
        });
        map.picked().addListener((property, was, now) -> showPicked(now));
        showing.addListener((property, was, now) -> showPaths());
        desk.refreshWhile(showing, 200, map::redraw);
    }

    Node node() {
        Button sweepButton = Controls.described(
                Controls.button("sweep-start", "Sweep", () -> start(this::sweep)),
                "Run every value of one or two fields");
        Button tuneButton = Controls.described(
                Controls.button("tune-start", "Tune", () -> start(this::tune)),
                "Search the ranges for values that pass the checks");
        Stream.of(sweepButton, tuneButton)
                .forEach(button -> button.disableProperty().bind(Bindings.isEmpty(rows.getChildren())));
        progress.setMaxWidth(Double.MAX_VALUE);
        progress.setPrefWidth(40);
        HBox.setHgrow(progress, Priority.ALWAYS);
        HBox bar = Controls.row(
                Controls.menuButton(
                        "tune-add",
                        "Add a field",
                        () -> new AxisMenu(desk.session().scene(), this::add)
                                .items(desk.session().selection())),
                sweepButton,
                tuneButton,
                Controls.shownWhen(job.busy(), progress),
                Controls.shownWhen(job.busy(), Controls.button("tune-cancel", "Cancel", () -> {
                    job.cancel();
                    say("Cancelled.", "muted");
                })));
        ScrollPane side = Controls.scrolling(Controls.column(bar, rows));
        side.setPrefWidth(390);
        side.getStyleClass().add("answers-side");
        return Controls.styled(new BorderPane(outcome(), null, null, null, side));
    }

    private Node outcome() {
        Button apply = Controls.described(
                Controls.button("tune-apply", "Apply", this::apply), "Write these values into the scene, as one edit");
        apply.getStyleClass().add("accent");
        Button export = Controls.button(
                "sweep-export",
                "Export CSV…",
                () -> Exports.saveTable(
                        desk,
                        "Export Sweep",
                        "-sweep.csv",
                        requireNonNull(sweep.get()).csv()));
        HBox.setHgrow(report, Priority.ALWAYS);
        report.setMaxWidth(Double.MAX_VALUE);
        HBox head = Controls.row(
                report, Controls.shownWhen(proposal.isNotNull(), apply), Controls.shownWhen(sweep.isNotNull(), export));
        head.setAlignment(Pos.TOP_LEFT);
        map.setMinHeight(60);
        VBox.setVgrow(map, Priority.ALWAYS);
        ScrollPane outcome = Controls.scrolling(Controls.column(head, Controls.shownWhen(sweep.isNotNull(), map)));
        outcome.setFitToHeight(true);
        return outcome;
    }

    /** Adds a field to vary, unless it is there. */
    void add(Axis axis) {
        if (axisRows().noneMatch(row -> row.path().equals(axis.path()))) {
            rows.getChildren().add(new AxisRow(axis, rows.getChildren()::remove));
        }
    }

    private Stream<AxisRow> axisRows() {
        return rows.getChildren().stream().map(AxisRow.class::cast);
    }

    private void start(BiConsumer<Scene, List<Axis>> work) {
        job.cancel();
        sweep.set(null);
        proposal.set(null);
        try {
            work.accept(desk.run().tunedScene(), axisRows().map(AxisRow::axis).toList());
        } catch (BadValueException unreadable) {
            say(String.valueOf(unreadable.getMessage()), "bad");
        }
    }

    private void sweep(Scene scene, List<Axis> axes) {
        WorldSource worlds = Worlds.strict(desk.session().assets());
        progress.setProgress(0);
        say("Sweeping…", "muted");
        job.restart(task -> {
            Sweep done = Sweep.run(scene, axes, Sweep.defaultSteps(scene), worlds, fraction -> {
                if (task.progressIsDue()) {
                    task.post(() -> progress.setProgress(fraction));
                }
            });
            task.post(() -> {
                sweep.set(done);
                String across = axes.size() == 1
                        ? ""
                        : " Across is " + AxisRow.shortName(axes.get(0).path()) + ", and up is "
                                + AxisRow.shortName(axes.get(1).path()) + ".";
                say(
                        (scene.checks().isEmpty()
                                        ? Words.count(done.trials().size(), "run")
                                        : "The checks pass in " + done.passedCount() + " of "
                                                + done.trials().size() + " runs")
                                + "." + across + " Click one to see it.",
                        "muted");
            });
        });
    }

    private void tune(Scene scene, List<Axis> axes) {
        WorldSource worlds = Worlds.strict(desk.session().assets());
        progress.setProgress(ProgressIndicator.INDETERMINATE_PROGRESS);
        say("Tuning…", "muted");
        job.restart(task -> {
            Tuning tuning = Tuner.tune(scene, axes, worlds, runs -> {
                if (task.progressIsDue()) {
                    task.post(() -> say("Tuning… " + Words.count(runs, "run"), "muted"));
                }
            });
            task.post(() -> {
                say(String.join("\n", tuning.report()), tuning.best().passed() ? "plain" : "bad");
                proposal.set(tuning.best().refusal() == null ? tuning::applyTo : null);
            });
        });
    }

    private void showPicked(@Nullable Trial trial) {
        Sweep shown = sweep.get();
        if (trial == null || shown == null) {
            return;
        }
        String values = IntStream.range(0, shown.axes().size())
                .mapToObj(i -> AxisRow.shortName(shown.axes().get(i).path()) + " = "
                        + Words.number(trial.values().get(i)))
                .collect(Collectors.joining(", "));
        String verdict = trial.refusal() != null
                ? " The scene cannot run."
                : trial.results().isEmpty()
                        ? ""
                        : " Checks passed: " + trial.passedCount() + " of "
                                + trial.results().size() + ".";
        say(values + "." + verdict, "plain");
        proposal.set(trial.refusal() == null ? scene -> Axis.apply(scene, shown.axes(), trial.values()) : null);
        showPaths();
    }

    /** Every run of a sweep of one field, and the picked run of any. */
    private void showPaths() {
        Sweep shown = showing.get() ? sweep.get() : null;
        Trial picked = map.picked().get();
        List<Trail> trails = new ArrayList<>();
        if (shown != null && shown.axes().size() == 1) {
            for (int i = 0; i < shown.trials().size(); i += 1 + (shown.trials().size() - 1) / MOST_OVERLAID) {
                trails.addAll(WhatIf.trails(shown.trials().get(i).routes(), Trail.Style.SERIES, i));
            }
        }
        if (shown != null && picked != null) {
            trails.addAll(WhatIf.trails(picked.routes(), Trail.Style.PREDICTED, 0));
        }
        desk.viewport().setTrails("sweep", trails);
    }

    private void apply() {
        try {
            desk.session().edit("Apply Tuned Values", requireNonNull(proposal.get()));
            desk.workspace().say("Applied the values. Undo takes them back.");
        } catch (BadValueException gone) {
            say(String.valueOf(gone.getMessage()), "bad");
        }
    }

    private void say(String text, String style) {
        report.setText(text);
        report.getStyleClass().setAll("label", style);
    }
}
