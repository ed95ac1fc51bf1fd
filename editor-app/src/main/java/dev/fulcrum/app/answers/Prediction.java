package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.Replay;
import dev.fulcrum.analysis.Route;
import dev.fulcrum.analysis.Words;
import dev.fulcrum.analysis.predict.Forecast;
import dev.fulcrum.app.run.RunController;
import dev.fulcrum.app.window.Action;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.viewport.paint.Trail;
import java.util.List;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** While stopped or paused, draws where the selection and the pinned bodies will go. */
final class Prediction {
    private static final List<Integer> SECONDS = List.of(1, 3, 10);

    /** A larger scene takes seconds for its first steps, so it is predicted from a part. */
    private static final int LARGEST_RUN_WHOLE = 20_000;
    /** A large scene's heavier work waits so long for the next change, which would outdate it. */
    private static final int REST_MILLISECONDS = 600;

    /** Time for the window to show a change in a large scene, for which it needs every core. */
    private static final int FRAME_MILLISECONDS = 150;

    private final Desk desk;
    private final RunController run;
    private final Job job;
    private final PinnedPaths pins;
    private List<Object> predictedFor = List.of();
    private Object measuredFor = List.of();
    private Forecast.Maker forecasts = new Forecast.Maker(Assets.NONE);
    private boolean predicts = true;
    private int seconds = 3;

    Prediction(Desk desk) {
        this.desk = desk;
        run = desk.run();
        job = desk.job("prediction", refusal -> show(List.of()));
        pins = new PinnedPaths(desk, this::predict);
        desk.onChange(this::predict);
    }

    PinnedPaths pins() {
        return pins;
    }

    Action toggleAction() {
        return new Action("run-predict", "Run", "Predict the Selection's Path", () -> {
                    predicts = !predicts;
                    predict();
                })
                .icon(MaterialDesignC.CHART_BELL_CURVE)
                .checkedWhen(() -> predicts)
                .help("While stopped or paused, shows where the selection will go");
    }

    List<Action> lengthActions() {
        return SECONDS.stream()
                .map(length -> new Action(
                                "run-predict-" + length, "Run/Prediction Length", Words.count(length, "Second"), () -> {
                                    seconds = length;
                                    predict();
                                })
                        .checkedWhen(() -> seconds == length))
                .toList();
    }

    private void predict() {
        Scene scene = desk.session().scene();
        List<String> ids = !(run.isStopped() || run.isPaused())
                ? List.of()
                : Stream.concat(
                                pins.ids().stream(),
                                predicts ? pins.movable(desk.session().selection()).stream() : Stream.empty())
                        .distinct()
                        .toList();
        List<Object> wanted = ids.isEmpty()
                ? List.of()
                : List.of(
                        ids,
                        pins.ids(),
                        seconds,
                        scene,
                        desk.sourceVersion(),
                        run.mode(),
                        run.isStopped() ? 0 : run.frame().step(),
                        run.status().cues().size());
        if (wanted.equals(predictedFor) || (!ids.isEmpty() && !run.hasArrived())) {
            return;
        }
        predictedFor = wanted;
        if (ids.isEmpty()) {
            job.cancel();
            show(List.of());
            return;
        }
        int steps = (int) Math.round(seconds * desk.rate());
        if (scene.entities().size() > LARGEST_RUN_WHOLE) {
            predictLarge(ids, steps);
        } else {
            Future<Replay> future = run.future();
            job.follow(task -> Paths.follow(task, Job.await(future), ids, 0, steps, this::show));
        }
    }

    private void predictLarge(List<String> ids, int steps) {
        if (!measuredFor.equals(desk.sourceVersion())) {
            measuredFor = desk.sourceVersion();
            forecasts = new Forecast.Maker(desk.session().assets());
        }
        Forecast.Maker maker = forecasts;
        Replay replay = run.futureFromStart();
        if (replay.play() && desk.session().scene().entities().stream().anyMatch(entity -> entity.has(Script.TYPE))) {
            Future<Replay> whole = run.future();
            job.follow(task -> {
                task.rest(REST_MILLISECONDS);
                Paths.follow(task, Job.await(whole), ids, 0, steps, this::show);
            });
            return;
        }
        boolean dragged = desk.session().isPreviewing();
        job.follow(task -> {
            task.rest(dragged ? 0 : FRAME_MILLISECONDS);
            Forecast forecast = maker.start(replay, ids, steps);
            List<Route> first = forecast.refine(dragged ? () -> {} : task::giveWay);
            task.post(() -> show(first));
            while (forecast.canRefine()) {
                task.rest(REST_MILLISECONDS);
                List<Route> better = forecast.refine(task::giveWay);
                task.post(() -> show(better));
            }
        });
    }

    private void show(List<Route> routes) {
        desk.viewport()
                .setTrails(
                        "prediction",
                        routes.stream()
                                .map(route -> {
                                    int colour = pins.colourOf(route.id());
                                    return new Trail(
                                            route.id(),
                                            route.poses(),
                                            colour < 0 ? Trail.Style.PREDICTED : Trail.Style.PINNED,
                                            Math.max(0, colour));
                                })
                                .toList());
    }
}
