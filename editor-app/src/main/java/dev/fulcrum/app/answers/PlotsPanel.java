package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.Csv;
import dev.fulcrum.analysis.Quantity;
import dev.fulcrum.analysis.Recording;
import dev.fulcrum.analysis.Replay;
import dev.fulcrum.analysis.RouteCollector;
import dev.fulcrum.analysis.Series;
import dev.fulcrum.analysis.Trace;
import dev.fulcrum.analysis.Track;
import dev.fulcrum.analysis.Words;
import dev.fulcrum.app.run.RunController;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;

/** Plots of the selection against time. When stopped, they show what simulating would give. */
final class PlotsPanel {
    private static final int MOST_TRACKS = 4;
    private static final String STEP_COST = "Step cost";

    private final Desk desk;
    private final RunController run;
    private final Chart chart;
    private final Job history;
    private final Ghosts ghosts;
    private final Job haunting;
    private final ComboBox<String> choice = new ComboBox<>();
    private final Label caption = Controls.paragraph("", "muted");
    private final ContextMenu checkMenu = new ContextMenu();
    private List<Track> tracks = List.of();
    private List<Object> trackedFor = List.of();
    /** The same entities in the future that the last branch replaced. */
    private List<Track> replaced = List.of();

    private List<Object> replacedFor = List.of();
    private String refusal = "";

    PlotsPanel(Desk desk, Ghosts ghosts, ObservableBooleanValue showing) {
        this.desk = desk;
        this.ghosts = ghosts;
        haunting = desk.job("old-plots", desk.workspace()::say);
        ghosts.latestBranch().addListener((property, was, now) -> {
            if (showing.get()) {
                refresh();
            }
        });
        run = desk.run();
        chart = new Chart(desk);
        chart.setId("plot");
        chart.setOnContextMenuRequested(event -> {
            checkMenu.getItems().setAll(checkItems(chart.stepAt(event.getX())));
            checkMenu.show(chart.getScene().getWindow(), event.getScreenX(), event.getScreenY());
        });
        history = desk.job("plots", reason -> {
            refusal = "The scene cannot run: " + reason;
            redraw();
        });
        choice.setId("plot-quantity");
        choice.getItems()
                .setAll(Stream.concat(Stream.of(Quantity.values()).map(Quantity::label), Stream.of(STEP_COST))
                        .toList());
        choice.setVisibleRowCount(choice.getItems().size());
        choice.setValue(Quantity.POSITION_Y.label());
        choice.setOnAction(event -> redraw());
        showing.addListener((property, was, now) -> forget());
        desk.refreshWhile(showing, 60, this::refresh);
    }

    Node node() {
        Button export = Controls.button(
                "plot-export", "Export CSV…", () -> Exports.saveTable(desk, "Export Plots", "-plots.csv", csv()));
        export.disableProperty().bind(history.busy()); // the table would have gaps
        return Controls.panel(
                chart,
                Controls.described(choice, "What to plot"),
                Controls.described(
                        Controls.menuButton(
                                "plot-check",
                                "Make a check",
                                () -> checkItems(run.isStopped() ? desk.span() / 2 : run.cursor())),
                        "Make a check from the plot at the cursor; or right-click the plot"),
                Controls.described(export, "Save every quantity of the plotted entities, a row for each step"),
                caption);
    }

    private Optional<Quantity> quantity() {
        return Stream.of(Quantity.values())
                .filter(each -> each.label().equals(choice.getValue()))
                .findFirst();
    }

    private int lastKnown() {
        return run.isStopped() ? desk.span() : run.status().end();
    }

    private void forget() {
        history.cancel();
        haunting.cancel();
        replacedFor = List.of();
        tracks = List.of();
        trackedFor = List.of();
        run.setTracks(tracks);
    }

    private void refresh() {
        Scene scene = desk.session().scene();
        List<String> selected =
                desk.session().selection().stream().limit(MOST_TRACKS).toList();
        List<String> ids = selected.isEmpty()
                ? RouteCollector.movers(run.isStopped() ? scene : desk.session().authored(), List.of(), MOST_TRACKS)
                : selected;
        List<Object> wanted = run.isStopped()
                ? List.of(ids, scene, desk.sourceVersion(), run.conditions())
                : List.of(ids, run.status().cost());
        if (!wanted.equals(trackedFor)) {
            trackedFor = wanted;
            track(ids.stream().map(Track::new).toList());
        }
        trackReplaced(ids);
        redraw();
    }

    private void trackReplaced(List<String> ids) {
        Recording.Branch branch = ghosts.latestBranch().get();
        List<Object> wanted = List.of(ids, Optional.ofNullable(branch));
        if (wanted.equals(replacedFor)) {
            return;
        }
        replacedFor = wanted;
        haunting.cancel();
        List<Track> old =
                branch == null ? List.of() : ids.stream().map(Track::new).toList();
        replaced = old;
        if (branch != null) {
            haunting.restart(task -> fill(task, old, branch.old(), branch.step(), branch.end(), this::redraw));
        }
    }

    private static void fill(Job.Task task, List<Track> tracks, Replay replay, int first, int last, Runnable show) {
        replay.watch(first, last - first, replayed -> {
            tracks.forEach(track -> track.fill(replayed));
            if (task.progressIsDue()) {
                task.post(show);
            }
        });
        task.post(show);
    }

    /** The run fills the tracks from now on, and a replay fills in what came before. */
    private void track(List<Track> fresh) {
        boolean live = !run.isStopped();
        refusal = "";
        if (live || fresh.isEmpty()) {
            tracks = fresh;
        }
        run.setTracks(live ? fresh : List.of());
        if (fresh.isEmpty()) {
            history.cancel();
            return;
        }
        Future<Replay> past = live ? run.ask(recording -> recording.replayFrom(0)) : run.future();
        Future<Integer> end = live ? run.ask(Recording::end) : CompletableFuture.completedFuture(desk.span());
        history.restart(task -> fill(task, fresh, Job.await(past), 0, Job.await(end), () -> {
            tracks = fresh;
            redraw();
        }));
    }

    private void redraw() {
        Quantity quantity = quantity().orElse(null);
        if (quantity == null) {
            chart.show(
                    List.of(new Chart.Line(STEP_COST, run.status().cost())),
                    "ms",
                    lastKnown(),
                    "Run the scene to measure its steps.");
        } else if (tracks.stream().anyMatch(track -> track.lacks(quantity))) {
            chart.show(List.of(), quantity.unit(), lastKnown(), "This engine does not report its contacts.");
        } else {
            chart.show(
                    refusal.isEmpty()
                            ? tracks.stream()
                                    .map(track -> line(track, quantity))
                                    .toList()
                            : List.of(),
                    quantity.unit(),
                    lastKnown(),
                    !refusal.isEmpty()
                            ? refusal
                            : history.busy().get() ? "Simulating…" : "Select something that moves to plot it.");
        }
        caption.setText(quantity == null || tracks.isEmpty() ? "" : caption());
    }

    private Chart.Line line(Track track, Quantity quantity) {
        return new Chart.Line(
                desk.nameOf(track.id()),
                track.of(quantity),
                replaced.stream()
                        .filter(old -> old.id().equals(track.id()))
                        .map(old -> old.of(quantity))
                        .findFirst()
                        .orElseGet(Series::new));
    }

    private String caption() {
        if (run.isStopped()) {
            return run.conditions().play() ? "Predicted for Play, with no keys" : "Predicted for Simulate";
        }
        Recording.Branch branch = ghosts.latestBranch().get();
        return branch == null ? "" : "Dashed: without the change at step " + branch.step();
    }

    private List<MenuItem> checkItems(int step) {
        Quantity quantity = quantity().orElse(null);
        String path = quantity == null ? null : quantity.tracePath();
        CheckMenu checks = new CheckMenu(desk);
        List<MenuItem> items = new ArrayList<>();
        for (Track track : tracks) {
            Entity entity = desk.session().scene().find(track.id());
            if (entity == null
                    || !Trace.isTraced(entity)
                    || step > lastKnown()
                    || Float.isNaN(track.of(Quantity.SPEED).get(step))) {
                continue;
            }
            if (quantity != null && path != null && (entity.dimension() == Dimension.THREE_D || !path.endsWith(".z"))) {
                Series values = track.of(quantity);
                items.add(checks.valueItem(entity, path, values.get(step), step));
                items.add(checks.peakItem(
                        entity,
                        path,
                        IntStream.rangeClosed(step, lastKnown())
                                .mapToDouble(values::get)
                                .filter(Double::isFinite)
                                .max()
                                .orElseThrow(),
                        step,
                        lastKnown()));
            }
            items.add(checks.restItem(
                    entity,
                    new Vec3(
                            track.of(Quantity.POSITION_X).get(step),
                            track.of(Quantity.POSITION_Y).get(step),
                            track.of(Quantity.POSITION_Z).get(step)),
                    step));
        }
        items.add(checks.customItem(tracks.isEmpty() ? "" : tracks.get(0).id()));
        return items;
    }

    private String csv() {
        List<String> header = new ArrayList<>(List.of("Step", "Time (s)", STEP_COST + " (ms)"));
        List<Series> columns = new ArrayList<>(List.of(run.status().cost()));
        for (Track track : tracks) {
            for (Quantity quantity : Quantity.values()) {
                header.add(track.id() + ": " + quantity.label() + " (" + quantity.unit() + ")");
                columns.add(track.of(quantity));
            }
        }
        StringBuilder csv = new StringBuilder(Csv.row(header));
        for (int step = 0; step <= lastKnown(); step++) {
            List<Number> row = new ArrayList<>(List.of(step, Words.rounded(step / desk.rate(), 9)));
            for (Series column : columns) {
                row.add(Words.rounded(column.get(step), 7));
            }
            csv.append(Csv.row(row));
        }
        return csv.toString();
    }
}
