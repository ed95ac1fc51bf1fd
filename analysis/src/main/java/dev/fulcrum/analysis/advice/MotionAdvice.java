package dev.fulcrum.analysis.advice;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.scene.text.Wording;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Bodies that are too heavy for their neighbours. */
final class MotionAdvice {
    /** For bodies that are joined, or where one rests on the other. */
    private static final double MOST_RATIO_IN_TOUCH = 100;
    /** For bodies that merely may meet. */
    private static final double MOST_RATIO = 1000;

    private static final double EASY_RATIO = 10;
    private static final int HEAVIEST_TRIED = 8;

    private MotionAdvice() {}

    static Stream<Problem> massRatios(Survey survey) {
        Map<String, Double> masses = new HashMap<>();
        Map<String, Placed> bodies = new LinkedHashMap<>();
        survey.stream()
                .filter(placed -> placed.isSolidDynamic() && survey.isSound(placed.body()))
                .forEach(placed -> {
                    bodies.putIfAbsent(placed.body().id(), placed);
                    masses.computeIfAbsent(
                            placed.body().id(),
                            id -> requireNonNull(survey.model.body(placed.body()))
                                    .mass()
                                    .mass());
                });
        ToDoubleFunction<Placed> mass =
                placed -> masses.getOrDefault(placed.body().id(), 0.0);

        List<Placed> byMass = bodies.values().stream()
                .sorted(Comparator.comparingDouble(mass).reversed())
                .toList();
        if (byMass.isEmpty()) {
            return Stream.empty();
        }
        Map<String, Problem> found = new LinkedHashMap<>();
        survey.joints.keySet().forEach(pair -> {
            Placed light = bodies.get(pair.get(0));
            Placed heavy = bodies.get(pair.get(1));
            if (light != null
                    && heavy != null
                    && mass.applyAsDouble(heavy) > MOST_RATIO_IN_TOUCH * mass.applyAsDouble(light)) {
                found.putIfAbsent(
                        pair.get(0), tooLight(light, heavy, mass, "is joined to it, and the joint will stretch"));
            }
        });
        for (Placed light : bodies.values()) {
            double bearable = MOST_RATIO_IN_TOUCH * mass.applyAsDouble(light);
            if (mass.applyAsDouble(byMass.get(0)) > bearable) {
                survey.near(
                                light,
                                light.bounds().grown(Tolerances.SPECULATIVE),
                                heavy -> mass.applyAsDouble(heavy) > bearable
                                        && isAbove(survey, heavy, light)
                                        && survey.collide(light, heavy))
                        .forEach(heavy -> found.putIfAbsent(
                                light.body().id(), tooLight(light, heavy, mass, "rests on it, and will crush it")));
            }
        }
        // One warning for each of the heaviest bodies is enough where they only may meet.
        byMass.stream()
                .limit(HEAVIEST_TRIED)
                .forEach(heavy -> byMass.stream()
                        .filter(light -> mass.applyAsDouble(heavy) >= MOST_RATIO * mass.applyAsDouble(light)
                                && survey.collide(light, heavy))
                        .reduce((first, last) -> last)
                        .ifPresent(light -> found.putIfAbsent(
                                light.body().id(),
                                tooLight(light, heavy, mass, "can crush it or push it through walls"))));
        return found.values().stream();
    }

    private static boolean isAbove(Survey survey, Placed upper, Placed lower) {
        return upper.bounds()
                        .centre()
                        .minus(lower.bounds().centre())
                        .dot(survey.scene.settings().get(Settings.GRAVITY))
                < 0;
    }

    private static Problem tooLight(Placed light, Placed heavy, ToDoubleFunction<Placed> mass, String effect) {
        double wanted = Double.parseDouble(Advisor.about(mass.applyAsDouble(heavy) / EASY_RATIO));
        Slot slot = Slot.first(body(light).type());
        return Problem.warning(
                        light.body().id(),
                        slot + "/mass",
                        Advisor.quoted(heavy.body()) + " is "
                                + Advisor.about(mass.applyAsDouble(heavy) / mass.applyAsDouble(light))
                                + " times heavier, " + effect + ".",
                        "Bring their masses closer, or add sub-steps.")
                .withFix(
                        "Make it " + Wording.number(wanted) + " kg",
                        scene -> scene.update(
                                light.body().id(),
                                entity -> entity.update(
                                        slot,
                                        body -> (body.is(Rigidbody2D.TYPE)
                                                        ? body.with(Rigidbody2D.AUTO_MASS, false)
                                                        : body)
                                                .with(Rigidbody.MASS, wanted))));
    }

    private static Component body(Placed placed) {
        return requireNonNull(placed.body().rigidbody());
    }
}
