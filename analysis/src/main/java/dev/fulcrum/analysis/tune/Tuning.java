package dev.fulcrum.analysis.tune;

import dev.fulcrum.analysis.Words;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.text.Wording;
import java.util.ArrayList;
import java.util.List;

/**
 * What a search found.
 *
 * @param best values that pass every check, or else the nearest to it
 * @param windows for each axis, how far it can move alone and still pass; empty if nothing passed
 * @param madeADifference whether any check saw something else in one run than in another
 * @param fragile whether the values pass, but not once the bodies are nudged
 */
public record Tuning(
        List<Axis> axes, Trial best, List<Window> windows, int trials, boolean madeADifference, boolean fragile) {
    /** Both ends pass. */
    public record Window(double low, double high) {}

    public Scene applyTo(Scene scene) {
        return Axis.apply(scene, axes, best.values());
    }

    /** The outcome in sentences, one a line. */
    public List<String> report() {
        List<String> lines = new ArrayList<>(List.of(headline()));
        for (int i = 0; i < axes.size(); i++) {
            lines.add(axes.get(i).path() + " = " + Wording.number(best.values().get(i))
                    + (best.passed() ? " (" + leeway(i) + ")" : ""));
        }
        lines.addAll(remarks());
        return lines;
    }

    public String headline() {
        return best.passed()
                ? "Every check passes with these values (" + Words.count(trials, "run") + "):"
                : "No values that pass were found in " + Words.count(trials, "run") + ". The nearest:";
    }

    /** How far one axis can move, if values passed. */
    public String leeway(int axis) {
        Window window = windows.get(axis);
        double share = 100 * (window.high() - window.low()) / axes.get(axis).span();
        return "passes from " + Words.number(window.low()) + " to " + Words.number(window.high()) + ", "
                + Wording.number(Words.rounded(share, 2)) + "% of the range";
    }

    /** What still fails, and whether the search was in vain. */
    public List<String> remarks() {
        List<String> lines = new ArrayList<>();
        best.results().stream()
                .filter(result -> !result.passed())
                .forEach(result -> lines.add("Still fails: " + Words.namedOutcome(result)));
        if (fragile) {
            lines.add(
                    "These values pass by luck: they fail when the bodies start 0.1 mm away, as do all the others that were found. Loosen the checks, or judge an earlier step.");
        }
        if (best.refusal() != null) {
            lines.add("The scene cannot run: " + best.refusal());
        } else if (!madeADifference) {
            lines.add("The values made no difference to any check. "
                    + (axes.stream().anyMatch(Axis::isScripted)
                            ? "A check runs scripts only if it has \"play\": true."
                            : "Vary another field, or add a check on what this one changes."));
        }
        return lines;
    }
}
