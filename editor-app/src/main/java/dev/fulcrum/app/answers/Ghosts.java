package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.Recording;
import dev.fulcrum.analysis.Replay;
import dev.fulcrum.analysis.Route;
import dev.fulcrum.analysis.RouteCollector;
import dev.fulcrum.app.run.RunController;
import dev.fulcrum.app.window.Action;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.paint.Trail;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.Future;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;

/** Shows the futures that changes in the past replaced, beside the way that the same entities go now. */
final class Ghosts {
    private static final double SECONDS = 20;
    private static final int MOST_ENTITIES = 64;
    static final int OLD_COLOUR = 4;
    /** One of {@link Palette#series} for each branch that is kept. Neither bodies nor predictions have these colours. */
    private static final List<Integer> COLOURS = List.of(OLD_COLOUR, 7, 6, 3);

    static final int NEW_COLOUR = 2;

    /** What was to happen from {@code step} on, and what happens in its place; null while that is unknown. */
    private record Ghost(
            int step,
            List<String> selected,
            List<Route> old,
            @Nullable List<Route> instead) {}

    private final Desk desk;
    private final RunController run;
    private final Job haunting;
    private final Job retracing;
    /** By the number of the branch. */
    private final NavigableMap<Integer, Ghost> ghosts = new TreeMap<>();

    private final Map<Integer, List<Route>> visible = new TreeMap<>();
    private final ReadOnlyObjectWrapper<Recording.@Nullable Branch> latest = new ReadOnlyObjectWrapper<>();

    private int branches;
    private List<Object> retracedFor = List.of();
    private List<Object> shownFor = List.of();

    Ghosts(Desk desk) {
        this.desk = desk;
        run = desk.run();
        haunting = desk.job("ghosts", desk.workspace()::say);
        retracing = desk.job("branch", desk.workspace()::say);
        desk.onChange(this::refresh);
        run.addBranchListener(this::haunt);
        run.modeProperty().addListener((property, was, now) -> clear());
    }

    Action clearAction() {
        return new Action("run-clear-ghosts", "Run", "Clear Ghosts", this::clear)
                .icon(MaterialDesignG.GHOST_OFF_OUTLINE)
                .enabledWhen(() -> !ghosts.isEmpty())
                .help("Forgets the paths from before the past was changed");
    }

    /** The last future that was replaced; null while there are no ghosts. */
    ReadOnlyObjectProperty<Recording.@Nullable Branch> latestBranch() {
        return latest.getReadOnlyProperty();
    }

    private void haunt(Recording.Branch branch) {
        latest.set(branch);
        int number = branches++;
        List<String> selected = desk.session().selection();
        List<String> ids = RouteCollector.movers(run.frame().scene(), selected, MOST_ENTITIES);
        int steps = Math.min(branch.end() - branch.step(), (int) (SECONDS * desk.rate()));
        haunting.follow(task -> Paths.follow(
                task,
                branch.old(),
                ids,
                branch.step(),
                steps,
                routes -> keep(number, new Ghost(branch.step(), selected, routes, null))));
        desk.workspace().say("The run branched at step " + branch.step() + ". The old paths stay as ghosts.");
    }

    private void keep(int number, Ghost ghost) {
        ghosts.put(number, ghost);
        List<Route> instead = ghost.instead();
        // An entity that the change leaves alone would only clutter the picture.
        visible.put(
                number,
                ghost.old().stream()
                        .filter(route -> ghost.selected().contains(route.id())
                                || (instead != null
                                        ? route.partsFrom(instead)
                                        : !run.isPaused()
                                                && !route.poses().get(0).equals(route.end())))
                        .toList());
        ghosts.headMap(number - COLOURS.size(), true).clear();
        visible.keySet().retainAll(ghosts.keySet());
        changed();
    }

    private void clear() {
        haunting.cancel();
        retracing.cancel();
        latest.set(null);
        ghosts.clear();
        visible.clear();
        changed();
    }

    private void changed() {
        shownFor = List.of();
        desk.workspace().actions().refresh();
        refresh();
    }

    private void refresh() {
        List<Object> wanted =
                ghosts.isEmpty() ? List.of(false) : List.of(run.frame().step(), run.isPaused());
        if (!wanted.equals(shownFor)) {
            shownFor = wanted;
            desk.viewport()
                    .setTrails(
                            "ghosts",
                            ghosts.isEmpty() ? List.of() : trails(run.frame().step()));
        }
        if (!ghosts.isEmpty() && run.isPaused()) {
            retrace(ghosts.lastKey(), ghosts.lastEntry().getValue());
        }
    }

    /** Each ghost stands where it was at the present step. While paused, the latest one's entities show their new way here. */
    private List<Trail> trails(int step) {
        List<Trail> trails = new ArrayList<>();
        ghosts.forEach((number, ghost) -> {
            List<Route> shown = visible.getOrDefault(number, List.of());
            int age = Math.max(0, step - ghost.step());
            shown.forEach(route -> trails.add(new Trail(
                    route.id(),
                    route.poses(),
                    Trail.Style.GHOST,
                    COLOURS.get(number % COLOURS.size()),
                    Math.min(age, route.poses().size() - 1))));
            List<Route> instead = ghost.instead();
            if (instead != null && run.isPaused() && age > 0 && number.equals(ghosts.lastKey())) {
                instead.stream()
                        .filter(route -> shown.stream().anyMatch(old -> old.id().equals(route.id())))
                        .forEach(route -> trails.add(new Trail(
                                route.id(),
                                route.poses()
                                        .subList(
                                                0,
                                                Math.min(age + 1, route.poses().size())),
                                Trail.Style.SERIES,
                                NEW_COLOUR)));
            }
        });
        return trails;
    }

    private void retrace(int number, Ghost ghost) {
        int steps = ghost.old().stream()
                .mapToInt(route -> route.poses().size() - 1)
                .max()
                .orElse(0);
        List<Object> wanted = List.of(number, steps, run.status().cues());
        if (wanted.equals(retracedFor)) {
            return;
        }
        retracedFor = wanted;
        List<String> ids = ghost.old().stream().map(Route::id).toList();
        Future<Replay> now = run.ask(recording -> recording.replayFrom(ghost.step()));
        retracing.follow(task -> Paths.follow(task, Job.await(now), ids, ghost.step(), steps, routes -> {
            Ghost kept = ghosts.get(number);
            if (kept != null) {
                keep(number, new Ghost(kept.step(), kept.selected(), kept.old(), routes));
            }
        }));
    }
}
