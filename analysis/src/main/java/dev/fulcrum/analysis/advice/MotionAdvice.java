package dev.fulcrum.analysis.advice;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.scene.text.Wording;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Bodies that are too fast or too heavy for their neighbours. */
final class MotionAdvice {
    private static final double SECONDS_AHEAD = 2;
    /** For bodies that are joined, or where one rests on the other. */
    private static final double MOST_RATIO_IN_TOUCH = 100;
    /** For bodies that merely may meet. */
    private static final double MOST_RATIO = 1000;

    private static final double EASY_RATIO = 10;
    private static final int HEAVIEST_TRIED = 8;

    private MotionAdvice() {}

    /** Every body is swept against static ones, so only one that moves can be passed through. */
    static Stream<Problem> tunnelling(Survey survey) {
        Set<String> warned = new HashSet<>();
        return survey.stream()
                .filter(placed -> placed.isSolidDynamic()
                        && !body(placed).get(Rigidbody.BULLET)
                        && !warned.contains(placed.body().id()))
                .flatMap(placed -> tunnel(survey, placed).stream()
                        .peek(problem -> warned.add(placed.body().id())));
    }

    private static Optional<Problem> tunnel(Survey survey, Placed fast) {
        Component settings = survey.scene.settings();
        Vec3 velocity = Rigidbody.velocity(body(fast));
        double travel = Math.min(velocity.length(), settings.get(Settings.MAX_LINEAR_SPEED))
                / settings.get(Settings.PHYSICS_RATE);
        if (travel <= fast.thickness()) {
            return Optional.empty();
        }
        Vec3 ahead = velocity.times(SECONDS_AHEAD);
        Vec3 fallen = ahead.plus(settings.get(Settings.GRAVITY)
                .times(body(fast).get(Rigidbody.GRAVITY_SCALE) * SECONDS_AHEAD * SECONDS_AHEAD / 2));
        Extent path = Extent.around(
                Stream.of(Vec3.ZERO, ahead, fallen)
                        .map(fast.bounds().centre()::plus)
                        .toList(),
                fast.bounds().longest() / 2);
        return survey
                .near(
                        fast,
                        path,
                        other -> other.filter().bodyType() != BodyType.STATIC
                                && travel > fast.thickness() + other.thickness()
                                && survey.collide(fast, other))
                .stream()
                .min(Comparator.comparingDouble(
                        other -> other.bounds().centre().distance(fast.bounds().centre())))
                .map(other -> Problem.warning(
                                fast.body().id(),
                                body(fast).type() + "/velocity",
                                "It moves " + Advisor.metres(travel) + " in a step, enough to tunnel through "
                                        + Advisor.quoted(other.entity()) + ".",
                                "Make it a bullet, or slow it down.")
                        .withFix(
                                "Make it a bullet",
                                scene -> scene.with(
                                        fast.body().id(), Slot.first(body(fast).type()), Rigidbody.BULLET, true)));
    }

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
