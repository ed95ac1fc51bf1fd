package dev.fulcrum.simulation.run.tune;

import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.codec.Wording;
import dev.fulcrum.simulation.run.Words;
import java.util.ArrayList;
import java.util.List;

/**
 * What a search found.
 *
 * @param best values that pass every check, or else the nearest to it
 * @param windows for each axis, how far it can move alone and still pass; empty if nothing passed
 */
public record Tuning(List<Axis> axes, Trial best, List<Window> windows, int trials) {
    /** Both ends pass. */
    public record Window(double low, double high) {}

    public Scene applyTo(Scene scene) {
        return Axis.apply(scene, axes, best.values());
    }

    /** The outcome in sentences, one a line. */
    public List<String> report() {
        List<String> lines = new ArrayList<>();
        lines.add(
                best.passed()
                        ? "Every check passes with these values (" + Words.count(trials, "run") + "):"
                        : "No values that pass were found in " + Words.count(trials, "run") + ". The nearest:");
        for (int i = 0; i < axes.size(); i++) {
            String line =
                    axes.get(i).path() + " = " + Wording.number(best.values().get(i));
            if (best.passed()) {
                Window window = windows.get(i);
                double share =
                        100 * (window.high() - window.low()) / axes.get(i).span();
                line += " (passes from " + Words.number(window.low()) + " to " + Words.number(window.high()) + ", "
                        + Wording.number(Words.rounded(share, 2)) + "% of the range)";
            }
            lines.add(line);
        }
        if (best.refusal() != null) {
            lines.add("The scene cannot run: " + best.refusal());
        }
        best.results().stream()
                .filter(result -> !result.passed())
                .forEach(result -> lines.add("Still fails: " + Words.title(result.check()) + ". " + result.detail()));
        return lines;
    }
}
