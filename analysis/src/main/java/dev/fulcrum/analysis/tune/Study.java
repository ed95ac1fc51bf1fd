package dev.fulcrum.analysis.tune;

import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.analysis.Words;
import dev.fulcrum.scene.Scene;
import java.util.List;
import java.util.Map;

/** The scenes that a sweep or a search judges. The axes' paths are those of the first, and so are the routes. */
public interface Study {
    /**
     * One scene to judge.
     *
     * @param name for its results; empty for the first
     * @param engines by name; it runs on each, in their order
     */
    record Case(String name, Scene scene, Map<String, RunSource> engines) {}

    /** With nothing varied. */
    List<Case> cases();

    /** The same cases with one value for each axis. Any thread may ask. */
    List<Case> cases(List<Axis> axes, List<Double> values);

    default Scene scene() {
        return cases().get(0).scene();
    }

    /** The titles of all the cases' checks, in the order of a trial's results on one engine. */
    default List<String> checks() {
        return cases().stream()
                .flatMap(each -> each.scene().checks().stream()
                        .map(check -> (each.name().isEmpty() ? "" : each.name() + ": ") + Words.title(check)))
                .toList();
    }

    /** One scene alone. */
    static Study of(Scene scene, Map<String, RunSource> engines) {
        return new Study() {
            @Override
            public List<Case> cases() {
                return List.of(new Case("", scene, engines));
            }

            @Override
            public List<Case> cases(List<Axis> axes, List<Double> values) {
                return List.of(new Case("", Axis.apply(scene, axes, values), engines));
            }
        };
    }
}
