package dev.fulcrum.app.answers;

import dev.fulcrum.app.run.RunController;
import dev.fulcrum.app.window.Action;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.run.Recording;
import dev.fulcrum.simulation.run.Replay;
import dev.fulcrum.simulation.run.Route;
import dev.fulcrum.simulation.run.RouteCollector;
import dev.fulcrum.simulation.run.Words;
import dev.fulcrum.viewport.paint.Trail;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;

/** Draws where the selection will go, and where things went before the past was changed. */
final class WhatIf {
    private static final List<Integer> PREDICTED_SECONDS = List.of(1, 3, 10);
    private static final int MOST_PREDICTED = 16;
    private static final double GHOST_SECONDS = 20;
    private static final int MOST_GHOSTS = 64;
    private static final int MOST_BRANCHES = 4;

    private final Desk desk;
    private final RunController run;
    private final Job prediction;
    private final Job haunting;
    private final Job retracing;
    /** The routes of each replaced future, by the number of its branch. */
    private final NavigableMap<Integer, List<Route>> ghosts = new TreeMap<>();

    private final List<Action> actions;
    private List<Object> predictedFor = List.of();
    private boolean predicts = true;
    private int seconds = 3;
    private int branches;
    private int branchStep;
    private List<Object> retracedFor = List.of();

    WhatIf(Desk desk) {
        this.desk = desk;
        run = desk.run();
        prediction = desk.job("prediction", refusal -> showPrediction(List.of()));
        haunting = desk.job("ghosts", desk.workspace()::say);
        retracing = desk.job("branch", desk.workspace()::say);
        actions = Stream.of(
                        new Action("run-predict", "Run", "Predict the Selection's Path", () -> {
                                    predicts = !predicts;
                                    predict();
                                })
                                .icon(MaterialDesignC.CHART_BELL_CURVE)
                                .checkedWhen(() -> predicts)
                                .help("While stopped or paused, shows where the selection will go"),
                        new Action("run-clear-ghosts", "Run", "Clear Ghosts", this::clearGhosts)
                                .icon(MaterialDesignG.GHOST_OFF_OUTLINE)
                                .enabledWhen(() -> !ghosts.isEmpty())
                                .help("Forgets the paths from before the past was changed"))
                .map(action -> desk.workspace().add(action.group("what-if")))
                .toList();
        for (int length : PREDICTED_SECONDS) {
            desk.workspace()
                    .add(new Action(
                                    "run-predict-" + length,
                                    "Run/Prediction Length",
                                    Words.count(length, "Second"),
                                    () -> {
                                        seconds = length;
                                        predict();
                                    })
                            .group("what-if")
                            .checkedWhen(() -> seconds == length));
        }
        desk.onChange(this::predict);
        desk.onChange(this::retrace);
        run.addBranchListener(this::haunt);
        run.modeProperty().addListener((property, was, now) -> clearGhosts());
    }

    List<Action> actions() {
        return actions;
    }

    static List<Trail> trails(List<Route> routes, Trail.Style style, int series) {
        return routes.stream()
                .map(route -> new Trail(route.id(), route.poses(), style, series))
                .toList();
    }

    private void predict() {
        Scene scene = desk.session().scene();
        List<String> ids = !predicts || !(run.isStopped() || run.isPaused())
                ? List.of()
                : desk.session().selection().stream()
                        .filter(id -> RouteCollector.canMove(scene, scene.entity(id)))
                        .limit(MOST_PREDICTED)
                        .toList();
        List<Object> wanted = ids.isEmpty()
                ? List.of()
                : List.of(
                        ids,
                        seconds,
                        scene,
                        desk.assetsVersion(),
                        run.mode(),
                        run.isStopped() ? 0 : run.frame().step(),
                        run.status().cues().size());
        if (wanted.equals(predictedFor)) {
            return;
        }
        predictedFor = wanted;
        if (ids.isEmpty()) {
            prediction.cancel();
            showPrediction(List.of());
            return;
        }
        Future<Replay> future = run.future();
        int steps = (int) Math.round(seconds * desk.rate());
        prediction.follow(task -> follow(task, Job.await(future), ids, 0, steps, this::showPrediction));
    }

    private void showPrediction(List<Route> routes) {
        desk.viewport().setTrails("prediction", trails(routes, Trail.Style.PREDICTED, 0));
    }

    private void haunt(Recording.Branch branch) {
        int number = branches++;
        branchStep = branch.step();
        List<String> ids =
                RouteCollector.movers(run.frame().scene(), desk.session().selection(), MOST_GHOSTS);
        int steps = Math.min(branch.end() - branch.step(), (int) (GHOST_SECONDS * desk.rate()));
        haunting.follow(task -> follow(task, branch.old(), ids, branch.step(), steps, routes -> {
            ghosts.put(
                    number,
                    routes.stream()
                            .filter(route -> route.poses().stream().anyMatch(pose -> !pose.equals(route.end())))
                            .toList());
            ghosts.headMap(number - MOST_BRANCHES, true).clear();
            showGhosts();
        }));
        desk.workspace().say("The run branched at step " + branch.step() + ". The old paths stay as ghosts.");
    }

    private void clearGhosts() {
        haunting.cancel();
        ghosts.clear();
        showGhosts();
    }

    private void showGhosts() {
        desk.viewport()
                .setTrails(
                        "ghosts",
                        ghosts.entrySet().stream()
                                .flatMap(branch ->
                                        trails(branch.getValue(), Trail.Style.GHOST, branch.getKey()).stream())
                                .toList());
        desk.workspace().actions().refresh();
        retrace();
    }

    /** While paused, draws the way that the latest ghosts' entities took this time, from the branch to the present. */
    private void retrace() {
        int steps = ghosts.isEmpty() || !run.isPaused()
                ? 0
                : Math.min(run.cursor() - branchStep, (int) (GHOST_SECONDS * desk.rate()));
        List<Object> wanted = steps <= 0
                ? List.of()
                : List.of(steps, branches, ghosts.lastEntry().getValue().size());
        if (wanted.equals(retracedFor)) {
            return;
        }
        retracedFor = wanted;
        if (wanted.isEmpty()) {
            retracing.cancel();
            desk.viewport().setTrails("branch", List.of());
            return;
        }
        int from = branchStep;
        List<String> ids = ghosts.lastEntry().getValue().stream().map(Route::id).toList();
        Future<Replay> past = run.ask(recording -> recording.replayFrom(from));
        retracing.follow(task -> follow(
                task,
                Job.await(past),
                ids,
                from,
                steps,
                routes -> desk.viewport().setTrails("branch", trails(routes, Trail.Style.SERIES, branches))));
    }

    /** Shows the routes as they grow, and gives way to a newer request once it has shown something. */
    private static void follow(
            Job.Task task, Replay replay, List<String> ids, int from, int steps, Consumer<List<Route>> show) {
        RouteCollector collector = new RouteCollector(ids);
        Runnable report = () -> {
            List<Route> routes = collector.routes();
            task.post(() -> show.accept(routes));
        };
        replay.watch(from, steps, collector.andThen(world -> {
            if (task.progressIsDue()) {
                report.run();
                if (task.isOutdated()) {
                    throw new CancellationException();
                }
            }
        }));
        report.run();
    }
}
