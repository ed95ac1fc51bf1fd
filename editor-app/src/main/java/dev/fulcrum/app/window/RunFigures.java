package dev.fulcrum.app.window;

import dev.fulcrum.app.run.RunController;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.Profile;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.Label;

/** The status bar's figures: the scene's size when stopped, and step, time, bodies, contacts and cost during a run. */
final class RunFigures {
    /** Figures that change on every frame cannot be read. */
    private static final long REFRESH_NANOS = 100_000_000;

    private final EditSession session;
    private final RunController run;
    private final Label mode = label("mode", 0);
    private final Label step = label("step", 64);
    private final Label time = label("time", 48);
    private final Label bodies = label("bodies", 120);
    private final Label contacts = label("contacts", 76);
    private final Label cost = label("cost", 84);
    private final Label size = label("size", 0);
    private long shownAt;

    private RunFigures(EditSession session, RunController run) {
        this.session = session;
        this.run = run;
    }

    static void install(Workspace workspace, RunController run) {
        RunFigures figures = new RunFigures(workspace.session(), run);
        workspace
                .statusItems()
                .getChildren()
                .addAll(
                        figures.size,
                        figures.mode,
                        figures.step,
                        figures.time,
                        figures.bodies,
                        figures.contacts,
                        figures.cost);
        workspace.session().addRefresher(figures::show);
        run.modeProperty().addListener((property, was, now) -> figures.show());
        run.pausedProperty().addListener((property, was, now) -> figures.show());
        run.addPulseListener(() -> {
            if (run.isPaused() || System.nanoTime() - figures.shownAt > REFRESH_NANOS) {
                figures.show();
            }
        });
        figures.show();
    }

    private void show() {
        shownAt = System.nanoTime();
        int selected = session.selection().size();
        size.setText(count(session.scene().entities().size(), "entity", "entities")
                + (selected == 0 ? "" : format(", %,d selected", selected)));
        size.setVisible(run.isStopped());
        Stream.of(mode, step, time, bodies, contacts, cost).forEach(label -> label.setVisible(!run.isStopped()));
        if (!run.isStopped()) {
            Frame frame = run.frame();
            Profile profile = frame.profile();
            mode.setText(run.isPaused() ? "Paused" : run.mode() == RunController.Mode.PLAY ? "Playing" : "Simulating");
            step.setText(format("Step %,d", frame.step()));
            time.setText(format("%.2f s", frame.seconds()));
            bodies.setText(count(profile.bodies(), "body", "bodies") + format(", %,d awake", profile.awakeBodies()));
            contacts.setText(count(profile.contacts(), "contact", "contacts"));
            cost.setText(format("%.2f ms/step", profile.milliseconds()));
        }
    }

    private static String count(int number, String one, String many) {
        return format("%,d ", number) + (number == 1 ? one : many);
    }

    @SuppressWarnings("AnnotateFormatMethod") // the annotation's library is not a dependency
    private static String format(String pattern, Object value) {
        return String.format(Locale.ROOT, pattern, value);
    }

    private static Label label(String name, double leastWidth) {
        Label label = new Label();
        label.setId("status-" + name);
        label.setMinWidth(leastWidth);
        label.managedProperty().bind(label.visibleProperty());
        return label;
    }
}
