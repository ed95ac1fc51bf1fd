package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.Replay;
import dev.fulcrum.analysis.Route;
import dev.fulcrum.analysis.RouteCollector;
import dev.fulcrum.viewport.paint.Trail;
import java.util.List;
import java.util.function.Consumer;

/** Follows entities through replays, for the viewport to draw. */
final class Paths {
    private Paths() {}

    static List<Trail> trails(List<Route> routes, Trail.Style style, int series) {
        return routes.stream()
                .map(route -> new Trail(route.id(), route.poses(), style, series))
                .toList();
    }

    /** Shows the routes as they grow, and gives way to a newer request once it has shown something. */
    static void follow(
            Job.Task task, Replay replay, List<String> ids, int from, int steps, Consumer<List<Route>> show) {
        RouteCollector collector = new RouteCollector(ids);
        Runnable report = () -> {
            List<Route> routes = collector.routes();
            task.post(() -> show.accept(routes));
        };
        replay.watch(from, steps, collector.andThen(replayed -> {
            if (task.progressIsDue()) {
                report.run();
                task.giveWay();
            }
        }));
        report.run();
    }

    /** The routes through a whole replay. */
    static List<Route> of(Replay replay, List<String> ids, int steps) {
        RouteCollector collector = new RouteCollector(ids);
        replay.watch(0, steps, collector);
        return collector.routes();
    }
}
