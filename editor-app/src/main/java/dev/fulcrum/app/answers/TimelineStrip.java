package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.Recording;
import dev.fulcrum.analysis.Words;
import dev.fulcrum.app.run.RunController;
import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.Menus;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.scene.text.Wording;
import dev.fulcrum.simulation.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The strip under the viewport: the scrubber, with the controls of time beside it. */
final class TimelineStrip {
    private static final List<Double> SPEEDS = List.of(0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0);
    private static final List<Integer> BUDGETS_MB = List.of(64, 256, 1024);
    private static final List<Event.Type> PAUSING = List.of(
            Event.Type.HIT,
            Event.Type.COLLISION_ENTER,
            Event.Type.COLLISION_EXIT,
            Event.Type.TRIGGER_ENTER,
            Event.Type.TRIGGER_EXIT,
            Event.Type.OVERLAP);

    private final Desk desk;
    private final RunController run;
    private final MenuButton pauseOn = Controls.menuButton("pause-on", "Pause on", this::pauseItems);

    private TimelineStrip(Desk desk) {
        this.desk = desk;
        run = desk.run();
    }

    /** Adds the actions of time, and the strip. {@code extras} stand at its right end. */
    static void install(Desk desk, List<Action> extras) {
        new TimelineStrip(desk).build(extras);
    }

    private void build(List<Action> extras) {
        Workspace workspace = desk.workspace();
        BooleanSupplier running = () -> !run.isStopped();
        List<Action> moves = List.of(
                new Action("run-rewind", "Run", "Go to the Start", () -> run.seek(0))
                        .icon(MaterialDesignS.SKIP_BACKWARD),
                new Action("run-step-back", "Run", "Step Back", run::stepBack)
                        .icon(MaterialDesignS.STEP_BACKWARD)
                        .keys("F9"),
                new Action(
                                "run-latest",
                                "Run",
                                "Go to the End",
                                () -> run.seek(run.status().end()))
                        .icon(MaterialDesignS.SKIP_FORWARD));
        HBox strip = Controls.styled(new HBox());
        strip.getStyleClass().add("timeline");
        moves.forEach(move -> strip.getChildren()
                .add(workspace
                        .actions()
                        .button(workspace.add(move.group("timeline").enabledWhen(running)))));
        Scrubber scrubber = new Scrubber(desk);
        HBox.setHgrow(scrubber, Priority.ALWAYS);
        Label position = Controls.label("", "muted", "timeline-position");
        position.setId("timeline-position");
        desk.onChange(() -> position.setText(
                run.isStopped() ? "" : run.cursor() + " / " + run.status().end() + (run.hasArrived() ? "" : " …")));
        strip.getChildren()
                .addAll(
                        scrubber,
                        Controls.described(position, "This step, and the last one recorded"),
                        speedButton(),
                        Controls.described(pauseOn, "Pause the run when an event happens"));
        extras.forEach(extra -> strip.getChildren().add(workspace.actions().button(extra)));
        workspace.setTimeline(strip);
        for (int megabytes : BUDGETS_MB) {
            long bytes = (long) megabytes << 20;
            workspace.add(new Action(
                            "run-budget-" + megabytes,
                            "Run/Recording Memory",
                            megabytes + " MB",
                            () -> run.budgetProperty().set(bytes))
                    .help("The memory that the next run's recording may take; more makes seeking in long runs faster")
                    .group("recording")
                    .enabledWhen(
                            () -> bytes < Runtime.getRuntime().maxMemory() / 2 || bytes <= Recording.DEFAULT_BUDGET)
                    .checkedWhen(() -> run.budgetProperty().get() == bytes));
        }
    }

    private MenuButton speedButton() {
        Workspace workspace = desk.workspace();
        for (double speed : SPEEDS) {
            workspace.add(new Action(
                            "run-speed-" + Math.round(100 * speed),
                            "Run/Speed",
                            speedLabel(speed),
                            () -> run.speedProperty().set(speed))
                    .group("timeline")
                    .checkedWhen(() -> run.speedProperty().get() == speed));
        }
        MenuButton button = Controls.menuButton("run-speed", "", () -> Menus.items(workspace.actions(), "Run/Speed"));
        button.textProperty().bind(run.speedProperty().map(speed -> Wording.number(speed.doubleValue()) + "×"));
        return Controls.described(button, "Slow motion and fast forward");
    }

    private static String speedLabel(double speed) {
        return Wording.number(speed) + "× " + (speed < 1 ? "Slow Motion" : speed > 1 ? "Fast Forward" : "Real Time");
    }

    /** Events of anything, of the selected entity, or between the selected two. */
    private List<MenuItem> pauseItems() {
        List<String> selection = desk.session().selection();
        List<String> ids = selection.size() <= 2 ? selection : List.of();
        String who = ids.isEmpty()
                ? " of anything"
                : ids.size() == 1
                        ? " of " + desk.nameOf(ids.get(0))
                        : " between " + desk.nameOf(ids.get(0)) + " and " + desk.nameOf(ids.get(1));
        List<MenuItem> items = new ArrayList<>(List.of(
                Controls.item("Nothing", () -> choose("Pause on", "Pause the run when an event happens", null))));
        for (Event.Type type : PAUSING) {
            String name = Words.label(type).toLowerCase(Locale.ROOT);
            items.add(Controls.item(
                    Words.label(type) + who,
                    () -> choose(
                            "Pause on " + name,
                            "The run pauses on each " + name + who,
                            event -> event.type() == type && ids.stream().allMatch(event::involves))));
        }
        return items;
    }

    private void choose(String text, String help, @Nullable Predicate<Event> test) {
        run.setPauseOn(test);
        pauseOn.setText(text);
        pauseOn.pseudoClassStateChanged(PseudoClass.getPseudoClass("armed-pause"), test != null);
        Controls.described(pauseOn, help);
    }
}
