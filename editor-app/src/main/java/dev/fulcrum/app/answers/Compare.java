package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.Comparison;
import dev.fulcrum.analysis.Replay;
import dev.fulcrum.analysis.RouteCollector;
import dev.fulcrum.analysis.Words;
import dev.fulcrum.app.engine.Engine;
import dev.fulcrum.app.run.RunController;
import dev.fulcrum.app.window.Action;
import dev.fulcrum.engines.Engines;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.RunFailedException;
import dev.fulcrum.viewport.ViewportImages;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.paint.Trail;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Line;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Draws the other chosen engines' paths as ghosts beside ours, and says where each first parts from ours. */
final class Compare {
    private static final int MOST_FOLLOWED = 64;

    /** Those of {@link Palette#series} for the engines, in their order. */
    private static final List<Integer> COLOURS = List.of(Ghosts.OLD_COLOUR, 7, 6, 3, 1, 5);

    /** How one engine compares, or else why it could not be run. */
    private record Outcome(@Nullable Comparison comparison, String refusal) {}

    private final Desk desk;
    private final RunController run;
    private final Job job;
    private final VBox legend = Controls.styled(new VBox());
    private Map<String, Outcome> outcomes = Map.of();
    private List<Object> comparedFor = List.of();
    private List<Cue.Timed> comparedCues = List.of();
    private int shownStep = -1;
    private boolean compares;

    Compare(Desk desk) {
        this.desk = desk;
        run = desk.run();
        job = desk.job("compare", desk.workspace()::say);
        legend.setId("compare-legend");
        legend.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        legend.setVisible(false);
        StackPane.setAlignment(legend, Pos.TOP_CENTER);
        StackPane.setMargin(legend, new Insets(8, 48, 0, 48));
        desk.workspace().viewportStack().getChildren().add(legend);
        desk.refreshWhile(desk.workspace().active(), 200, this::compare);
        desk.onChange(() -> {
            if (shownStep != presentStep()) {
                showPaths();
            }
        });
    }

    Action toggleAction() {
        return new Action("run-compare", "Run", "Compare Engines", () -> {
                    compares = !compares;
                    compare();
                })
                .icon(MaterialDesignC.COMPARE_HORIZONTAL)
                .checkedWhen(() -> compares)
                .help("Draws the chosen engines' paths as ghosts beside ours, and says where they part");
    }

    /** From step 0, with the edits and input of the run under way. While that runs on, those alone wait for a pause. */
    private void compare() {
        Map<String, Engine> others = desk.workspace().engines().chosen();
        others.remove(Engines.OWN);
        Scene scene = desk.session().authored();
        List<Cue.Timed> cues = List.copyOf(run.status().cues());
        boolean play = run.mode() == RunController.Mode.PLAY;
        int steps = desk.span();
        Set<String> followed = new TreeSet<>(
                compares ? RouteCollector.movers(scene, desk.session().selection(), MOST_FOLLOWED) : List.of());
        List<Object> wanted = compares ? List.of(scene, play, steps, followed, desk.sourceVersion()) : List.of();
        if (wanted.equals(comparedFor) && (cues.equals(comparedCues) || !(run.isStopped() || run.isPaused()))) {
            return;
        }
        comparedFor = wanted;
        comparedCues = cues;
        if (!compares || others.isEmpty()) {
            job.cancel();
            show(Map.of(), "To compare, choose another engine beside the run buttons.");
            return;
        }
        if (!outcomes.keySet().equals(others.keySet())) {
            show(Map.of(), "Comparing…");
        }
        Assets assets = desk.session().assets();
        Function<Engine, Replay> replay = engine -> new Replay(scene, play, engine.silent(assets), null, 0, cues);
        job.restart(task -> {
            Map<String, Outcome> found = new LinkedHashMap<>();
            others.forEach((name, engine) -> {
                try {
                    found.put(
                            name,
                            new Outcome(
                                    Comparison.of(replay.apply(Engine.FULCRUM), replay.apply(engine), steps, followed)
                                            .ofThoseThatPart(),
                                    ""));
                } catch (BadValueException | InvalidSceneException | RunFailedException refused) {
                    found.put(name, new Outcome(null, Job.firstLine(refused)));
                }
            });
            task.post(() -> show(found, ""));
        });
    }

    private void show(Map<String, Outcome> found, String otherwise) {
        outcomes = found;
        legend.setVisible(compares);
        legend.getChildren()
                .setAll(found.isEmpty() ? Controls.label(otherwise, "muted") : row(Engines.OWN, Ghosts.NEW_COLOUR));
        found.forEach((name, outcome) -> {
            HBox row = row(name, colour(name));
            row.getChildren().add(verdict(outcome));
            legend.getChildren().add(row);
        });
        showPaths();
    }

    private static HBox row(String name, int colour) {
        Line sample = new Line(0, 0, 18, 0);
        sample.setStroke(ViewportImages.colour(Palette.series(colour)));
        sample.setStrokeWidth(2);
        if (!name.equals(Engines.OWN)) {
            sample.getStrokeDashArray().addAll(3.0, 5.0);
        }
        Label title = Controls.label(name);
        title.setMinWidth(Region.USE_PREF_SIZE);
        return Controls.row(sample, title);
    }

    private Node verdict(Outcome outcome) {
        Comparison comparison = outcome.comparison();
        Comparison.Parting parting = comparison == null ? null : comparison.parting();
        if (parting == null) {
            return comparison == null
                    ? Controls.paragraph(outcome.refusal(), "bad", "compare-verdict")
                    : Controls.label(
                            "keeps with ours for " + Words.count(comparison.steps(), "step"),
                            "muted",
                            "compare-verdict");
        }
        Hyperlink link = new Hyperlink(
                "parts at step " + parting.step() + ": " + desk.nameOf(parting.entity()) + ", " + parting.gap());
        link.getStyleClass().add("compare-verdict");
        link.setMnemonicParsing(false);
        link.setOnAction(event -> {
            desk.goTo(parting.step());
            desk.selectOnArrival(List.of(parting.entity()));
        });
        return Controls.described(link, link.getText() + ". Go to that step.");
    }

    /** A ghost stands where its body is at the present step, or when stopped, where it ends. */
    private void showPaths() {
        shownStep = presentStep();
        Map<String, Trail> ours = new LinkedHashMap<>();
        List<Trail> trails = new ArrayList<>();
        outcomes.forEach((name, outcome) -> Stream.ofNullable(outcome.comparison())
                .forEach(comparison -> {
                    comparison
                            .first()
                            .forEach(route -> ours.putIfAbsent(
                                    route.id(),
                                    new Trail(route.id(), route.poses(), Trail.Style.SERIES, Ghosts.NEW_COLOUR)));
                    comparison
                            .second()
                            .forEach(route -> trails.add(new Trail(
                                    route.id(),
                                    route.poses(),
                                    Trail.Style.GHOST,
                                    colour(name),
                                    Math.min(shownStep, route.poses().size() - 1))));
                }));
        trails.addAll(0, ours.values());
        desk.viewport().setTrails("compare", trails);
    }

    private int presentStep() {
        return run.isStopped() || outcomes.isEmpty()
                ? Integer.MAX_VALUE
                : run.frame().step();
    }

    private int colour(String name) {
        return COLOURS.get(List.copyOf(outcomes.keySet()).indexOf(name) % COLOURS.size());
    }
}
