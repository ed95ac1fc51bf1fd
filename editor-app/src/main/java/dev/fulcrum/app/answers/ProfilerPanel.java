package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.Words;
import dev.fulcrum.app.run.RunStatus;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.Profile;
import dev.fulcrum.viewport.ViewportImages;
import dev.fulcrum.viewport.paint.Palette;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.text.TextAlignment;

/** The time of each stage of a step, beside the cost of every step of the run. */
final class ProfilerPanel {
    private static final int STEPS_AVERAGED = 60;

    private final Desk desk;
    private final Deque<Profile> recent = new ArrayDeque<>();
    private final Label total = Controls.label("", "heading");
    private final Label details = Controls.paragraph("", "muted");
    private final Chart chart;
    private final Stages stages;
    private Map<String, Double> milliseconds = Map.of();
    private int sampledStep;

    /** A bar for each stage, as long as its share of the step. */
    private final class Stages extends Sketch {
        private static final double NAME_WIDTH = 96;
        private static final double VALUE_WIDTH = 100;

        Stages(Desk desk) {
            super(desk);
        }

        @Override
        void draw(GraphicsContext pen, double width, double height) {
            double sum = sum();
            double pitch = Math.min(22, (height - 8) / Math.max(1, milliseconds.size()));
            int index = 0;
            for (Map.Entry<String, Double> stage : milliseconds.entrySet()) {
                double y = 4 + (index + 0.5) * pitch;
                double share = sum == 0 ? 0 : stage.getValue() / sum;
                pen.setFill(ViewportImages.colour(Palette.series(++index)));
                pen.fillRect(
                        NAME_WIDTH,
                        y - pitch * 0.3,
                        Math.max(1, share * (width - NAME_WIDTH - VALUE_WIDTH)),
                        pitch * 0.6);
                pen.setFill(ink(Palette.Ink.TEXT, 1));
                pen.setTextAlign(TextAlignment.LEFT);
                pen.fillText(stage.getKey(), 8, y, NAME_WIDTH - 12);
                pen.setTextAlign(TextAlignment.RIGHT);
                pen.fillText(String.format(Locale.ROOT, "%.3f ms", stage.getValue()), width - 40, y);
                pen.fillText(Math.round(100 * share) + "%", width - 6, y);
            }
        }
    }

    ProfilerPanel(Desk desk, ObservableBooleanValue showing) {
        this.desk = desk;
        chart = new Chart(desk);
        stages = new Stages(desk);
        stages.setId("profiler-stages");
        total.setId("profiler-total");
        details.setId("profiler-details");
        desk.run().addPulseListener(this::sample);
        desk.run().modeProperty().addListener((property, was, now) -> recent.clear());
        desk.refreshWhile(showing, 200, this::refresh);
    }

    Node node() {
        stages.setPrefWidth(320);
        return Controls.panel(new BorderPane(chart, null, null, null, stages), total, details);
    }

    private double sum() {
        return milliseconds.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    private void sample() {
        Frame frame = desk.run().status().frame();
        if ((recent.isEmpty() || frame.step() != sampledStep)
                && !frame.profile().stageNanos().isEmpty()) {
            sampledStep = frame.step();
            recent.addLast(frame.profile());
            if (recent.size() > STEPS_AVERAGED) {
                recent.removeFirst();
            }
        }
    }

    private static String boundedEffort(Profile profile) {
        return profile.boundedBodies() == 0
                ? ""
                : "\nBounded effort: " + profile.boundedBodies() + " bodies, in islands of over "
                        + Profile.LARGEST_FULL_ISLAND;
    }

    private void refresh() {
        sample();
        Map<String, Double> means = new LinkedHashMap<>();
        recent.forEach(profile -> profile.stageNanos()
                .forEach((stage, nanos) -> means.merge(stage, nanos / 1e6 / recent.size(), Double::sum)));
        milliseconds = means;
        RunStatus status = desk.run().status();
        Profile latest = status.frame().profile();
        String untimed = status.end() > 0 && latest.equals(Profile.NONE)
                ? "This engine does not time its stages"
                : "No steps yet";
        total.setText(recent.isEmpty() ? untimed : String.format(Locale.ROOT, "%.3f ms a step", sum()));
        details.setText(
                recent.isEmpty()
                        ? ""
                        : String.format(
                                        Locale.ROOT,
                                        "%.1f%% of real time\nBodies: %d, awake: %d\nContacts: %d\nRecording: %.1f MB",
                                        sum() * desk.rate() / 10,
                                        latest.bodies(),
                                        latest.awakeBodies(),
                                        latest.contacts(),
                                        status.bytes() / (double) (1 << 20))
                                + boundedEffort(latest));
        stages.setAccessibleText("Milliseconds for each stage: " + Words.value(means));
        stages.redraw();
        chart.show(
                List.of(new Chart.Line("Step cost", status.cost())),
                "ms",
                status.end(),
                "Run the scene to measure its steps.");
    }
}
