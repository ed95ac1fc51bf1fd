package dev.fulcrum.app.answers;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.analysis.Conditions;
import dev.fulcrum.analysis.Route;
import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.analysis.Words;
import dev.fulcrum.analysis.tune.Axis;
import dev.fulcrum.analysis.tune.Sweep;
import dev.fulcrum.analysis.tune.Trial;
import dev.fulcrum.analysis.tune.Tuner;
import dev.fulcrum.analysis.tune.Tuning;
import dev.fulcrum.app.engine.Engine;
import dev.fulcrum.app.engine.SourceStudy;
import dev.fulcrum.app.files.SourceTabs;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.engines.Engines;
import dev.fulcrum.resources.Dependents;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.viewport.paint.Trail;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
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
    private static final double FADED = 0.5;
    private static final String APPLY = "Apply Tuned Values";
    private static final String HINT =
            "Add a field. Sweep then runs a range of its values and overlays the paths; Tune finds the values that pass the checks.";

    /** What a result was worked out from. */
    private record Basis(Scene scene, List<Axis> axes, Object assets) {
        /** The varied fields' own values make no difference, so applying a result does not outdate it. */
        boolean holdsFor(Scene now, Object assetsNow) {
            List<Double> values = axes.stream()
                    .map(axis -> axis.isWhole(scene) ? Math.rint(axis.low()) : axis.low())
                    .toList();
            try {
                return assets.equals(assetsNow)
                        && (scene.equals(now) || Axis.apply(scene, axes, values).equals(Axis.apply(now, axes, values)));
            } catch (BadValueException gone) {
                return false;
            }
        }
    }

    private final Desk desk;
    private final Job job;
    private final VBox rows = new VBox(4);
    private final ProgressBar progress = new ProgressBar();
    private final Label report = Controls.paragraph(HINT, "muted");
    private final Label outdatedNote = Controls.paragraph(
            "Out of date: the scene has changed since this result. Sweep or tune again.", "outdated");
    private final BooleanProperty outdated = new SimpleBooleanProperty();
    private final SweepMap map;
    private final Gauges gauges;
    private final Label remarks = Controls.paragraph("", "muted");
    private final ObjectProperty<@Nullable Sweep> sweep = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Runnable> proposal = new SimpleObjectProperty<>();
    private final ObservableBooleanValue showing;
    private @Nullable Basis basis;
    /** That of the sweep which is shown. */
    private @Nullable SourceStudy swept;
    /** The entities whose paths a sweep shows. */
    private List<String> affected = List.of();
    /** The paths before and after tuning. */
    private List<Trail> tunedPaths = List.of();

    TunePanel(Desk desk, ObservableBooleanValue showing) {
        this.desk = desk;
        this.showing = showing;
        job = desk.job("tune", reason -> say(reason, "bad"));
        map = new SweepMap(desk);
        gauges = new Gauges(desk);
        report.setId("tune-report");
        outdatedNote.setId("tune-outdated");
        outdated.addListener((property, was, now) -> showPaths());
        sweep.addListener((property, was, now) -> {
            map.show(now);
            showPaths();
        });
        map.picked().addListener((property, was, now) -> showPicked(now));
        showing.addListener((property, was, now) -> showPaths());
        desk.session().addListener(change -> {
            if (!desk.session().isScratch() && !desk.session().isPreviewing()) {
                followComponents(change.after().scene());
            }
        });
        desk.refreshWhile(showing, 200, () -> {
            compareWithScene();
            map.redraw();
            gauges.redraw();
        });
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
        side.setPrefWidth(400);
        side.getStyleClass().add("answers-side");
        return Controls.styled(new BorderPane(outcome(), null, null, null, side));
    }

    private Node outcome() {
        Button apply = Controls.described(
                Controls.button("tune-apply", "Apply", this::apply),
                "Write these values into the scene or the source, as one edit");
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
        Stream.of(report, gauges, remarks, map)
                .forEach(part -> part.opacityProperty()
                        .bind(Bindings.when(outdated).then(FADED).otherwise(1.0)));
        ScrollPane outcome = Controls.scrolling(Controls.column(
                Controls.shownWhen(outdated, outdatedNote),
                head,
                Controls.shownWhen(sweep.isNull(), gauges),
                Controls.shownWhen(sweep.isNull(), remarks),
                Controls.shownWhen(sweep.isNotNull(), map)));
        outcome.setFitToHeight(true);
        return outcome;
    }

    /** Adds a field to vary, unless it is there. */
    void add(Axis axis) {
        if (axisRows().noneMatch(row -> row.path().equals(axis.path()))) {
            AxisRow row = new AxisRow(
                    axis, desk.session().scene(), desk.nameOfField(axis.path()), rows.getChildren()::remove);
            // Or Apply would write to the place that is no longer chosen.
            row.onChoiceOfPlace(() -> {
                dropResult();
                say(HINT, "muted");
            });
            rows.getChildren().add(row);
        }
    }

    private void followComponents(Scene scene) {
        axisRows().forEach(row -> row.follow(scene));
    }

    private Stream<AxisRow> axisRows() {
        return rows.getChildren().stream().map(AxisRow.class::cast);
    }

    private void dropResult() {
        job.cancel();
        sweep.set(null);
        proposal.set(null);
        showTuning(null, List.of());
        basis = null;
        outdated.set(false);
    }

    private void start(BiConsumer<Scene, List<Axis>> work) {
        dropResult();
        try {
            Scene scene = desk.run().tunedScene();
            followComponents(scene);
            List<Axis> axes = axisRows().map(AxisRow::axis).toList();
            basis = new Basis(scene, axes, desk.sourceVersion());
            work.accept(scene, axes);
        } catch (BadValueException unreadable) {
            say(String.valueOf(unreadable.getMessage()), "bad");
        }
    }

    private void compareWithScene() {
        boolean hasResult = sweep.get() != null || !gauges.getChildren().isEmpty();
        outdated.set(hasResult && basis != null && !basis.holdsFor(desk.run().tunedScene(), desk.sourceVersion()));
    }

    /** Paths are those of the run under way, with its input; or else of the checks. */
    private Conditions conditions(Scene scene, List<Axis> axes) {
        Conditions run = desk.run().conditions();
        Conditions checked = Sweep.defaultConditions(scene, axes);
        return run.input().isEmpty() ? new Conditions(run.play() || checked.play(), checked.input()) : run;
    }

    private int steps(Scene scene) {
        return Math.max(
                Sweep.defaultSteps(scene),
                desk.run().conditions().input().isEmpty()
                        ? 0
                        : desk.run().status().end());
    }

    /** Takes what it needs from the window now. Its answer reads the project's scenes, and so is for the background. */
    private Supplier<SourceStudy> study(Scene scene, List<Axis> axes, Map<String, Engine> engines) {
        OpenFile open = desk.workspace().openFile();
        Path file = open.file();
        LoadedScene loaded = new LoadedScene(scene, open.assets(), open.project());
        Set<String> atSource =
                axisRows().filter(AxisRow::isAtSource).map(AxisRow::path).collect(Collectors.toSet());
        Dependents dependents = SourceTabs.dependents(desk.workspace());
        return () -> {
            try {
                return new SourceStudy(
                        file,
                        loaded,
                        axes,
                        atSource,
                        dependents,
                        (each, its) -> assets -> Engine.strict(engines, assets, false));
            } catch (ResourceException unusable) {
                throw ResourceException.toBadValue(String.valueOf(unusable.getMessage()));
            }
        };
    }

    private static String others(SourceStudy study) {
        return study.others().isEmpty() ? "" : " The checks of " + String.join(", ", study.others()) + " count too.";
    }

    private void sweep(Scene scene, List<Axis> axes) {
        Supplier<SourceStudy> studies = study(scene, axes, Map.of("", desk.engine()));
        progress.setProgress(0);
        say("Sweeping…", "muted");
        Conditions shown = conditions(scene, axes);
        int steps = steps(scene);
        job.restart(task -> {
            SourceStudy study = studies.get();
            Sweep done = Sweep.run(study, axes, shown, steps, fraction -> {
                if (task.progressIsDue()) {
                    task.post(() -> progress.setProgress(fraction));
                }
            });
            List<String> differing = done.affected();
            task.post(() -> {
                affected = differing;
                swept = study;
                sweep.set(done);
                compareWithScene();
                String across = axes.size() == 1
                        ? ""
                        : " Across is " + desk.nameOfField(axes.get(0).path()) + ", and up is "
                                + desk.nameOfField(axes.get(1).path()) + ".";
                say(
                        (done.checks().isEmpty()
                                        ? Words.count(done.trials().size(), "run")
                                        : "The checks pass in " + done.passedCount() + " of "
                                                + done.trials().size() + " runs")
                                + "." + others(study) + across + " Click one to see it.",
                        "muted");
            });
        });
    }

    private void tune(Scene scene, List<Axis> axes) {
        Engine current = desk.engine();
        RunSource source = current.strict(desk.session().assets());
        progress.setProgress(ProgressIndicator.INDETERMINATE_PROGRESS);
        say("Tuning…", "muted");
        Map<String, Engine> chosen =
                new LinkedHashMap<>(desk.workspace().engines().chosen());
        Supplier<SourceStudy> studies = study(scene, axes, chosen);
        String where =
                Set.of(Engines.OWN).equals(chosen.keySet()) ? "" : "On " + String.join(" and ", chosen.keySet()) + ": ";
        Conditions shown = conditions(scene, axes);
        int steps = steps(scene);
        job.restart(task -> {
            SourceStudy study = studies.get();
            Tuning tuning = Tuner.tune(study, axes, runs -> {
                if (task.progressIsDue()) {
                    task.post(() -> say("Tuning… " + Words.count(runs, "run"), "muted"));
                }
            });
            List<Trail> paths = new ArrayList<>();
            if (tuning.best().refusal() == null) {
                List<String> ids = Sweep.followed(scene, axes);
                List<Route> before = Paths.of(shown.replay(scene, source), ids, steps);
                Scene tuned = study.cases(axes, tuning.best().values()).get(0).scene();
                List<Route> after = Paths.of(shown.replay(tuned, source), ids, steps);
                paths.addAll(Paths.trails(
                        before.stream().filter(route -> route.partsFrom(after)).toList(),
                        Trail.Style.GHOST,
                        Ghosts.OLD_COLOUR));
                paths.addAll(Paths.trails(
                        after.stream().filter(route -> route.partsFrom(before)).toList(),
                        Trail.Style.SERIES,
                        Ghosts.NEW_COLOUR));
            }
            task.post(() -> {
                say(where + tuning.headline(), tuning.best().passed() ? "plain" : "bad");
                showTuning(tuning, paths);
                remarks.setText((others(study) + "\n" + remarks.getText()).strip());
                compareWithScene();
                proposal.set(
                        tuning.best().refusal() == null
                                ? () -> write(study, axes, tuning.best().values())
                                : null);
            });
        });
    }

    private void showTuning(@Nullable Tuning tuning, List<Trail> paths) {
        gauges.show(tuning);
        remarks.setText(tuning == null ? "" : String.join("\n", tuning.remarks()));
        tunedPaths = paths;
        showPaths();
    }

    private void showPicked(@Nullable Trial trial) {
        Sweep shown = sweep.get();
        if (trial == null || shown == null) {
            return;
        }
        String values = IntStream.range(0, shown.axes().size())
                .mapToObj(i -> desk.nameOfField(shown.axes().get(i).path()) + " = "
                        + Words.number(trial.values().get(i)))
                .collect(Collectors.joining(", "));
        String verdict = trial.refusal() != null
                ? " The scene cannot run."
                : trial.results().isEmpty()
                        ? ""
                        : trial.results().stream()
                                .filter(result -> !result.passed())
                                .findFirst()
                                .map(result -> " Fails: " + Words.namedOutcome(result))
                                .orElse(" Every check passes.");
        say(values + "." + verdict, "plain");
        proposal.set(trial.refusal() == null ? () -> write(requireNonNull(swept), shown.axes(), trial.values()) : null);
        showPaths();
    }

    /** Every run of a sweep of one field, the picked run of any, or what tuning would change. */
    private void showPaths() {
        boolean wanted = showing.get() && !outdated.get();
        Sweep shown = wanted ? sweep.get() : null;
        Trial picked = map.picked().get();
        List<Trail> trails = new ArrayList<>(wanted ? tunedPaths : List.of());
        if (shown != null && shown.axes().size() == 1) {
            for (int i = 0; i < shown.trials().size(); i += 1 + (shown.trials().size() - 1) / MOST_OVERLAID) {
                trails.addAll(trails(shown.trials().get(i), Trail.Style.SERIES, i));
            }
        }
        if (shown != null && picked != null) {
            trails.addAll(trails(picked, Trail.Style.PREDICTED, 0));
        }
        desk.viewport().setTrails("sweep", trails);
    }

    private List<Trail> trails(Trial trial, Trail.Style style, int series) {
        return Paths.trails(
                trial.routes().stream()
                        .filter(route -> affected.contains(route.id()))
                        .toList(),
                style,
                series);
    }

    private void apply() {
        try {
            requireNonNull(proposal.get()).run();
        } catch (BadValueException gone) {
            say(String.valueOf(gone.getMessage()), "bad");
        }
    }

    private void write(SourceStudy study, List<Axis> axes, List<Double> values) {
        compareWithScene();
        desk.session().edit(APPLY, study.edit(null, axes, values));
        desk.workspace()
                .say(
                        desk.run().cursor() == 0
                                ? "Applied the values. Undo takes them back."
                                : "Applied the values from this step on. Stop and keep them to have them from the start, as they were tried.");
        try {
            for (Path source : study.sources().keySet()) {
                Workspace tab = SourceTabs.of(desk.workspace().window(), source);
                desk.workspace()
                        .say("Applied the values to " + SourceTabs.edit(tab, APPLY, study.edit(source, axes, values))
                                + ". Undo in its tab takes them back.");
            }
            if (!outdated.get()) {
                // The source's other instances have followed, which the result allowed for.
                basis = new Basis(desk.run().tunedScene(), axes, desk.sourceVersion());
            }
        } catch (ResourceException unreadable) {
            say(String.valueOf(unreadable.getMessage()), "bad");
        }
    }

    private void say(String text, String style) {
        report.setText(text);
        report.getStyleClass().setAll("label", style);
    }
}
