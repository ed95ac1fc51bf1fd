package dev.fulcrum.analysis.advice;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.text.Wording;
import dev.fulcrum.scene.validation.Validator;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;

/** Warns of what is valid, but seldom what was meant. */
public final class Advisor {
    /** More of one kind would say nothing new. */
    static final int MOST_OF_A_KIND = 100;

    private static final List<Function<Survey, Stream<Problem>>> RULES = List.of(
            SizeAdvice::pixels,
            TriggerAdvice::effectors,
            TriggerAdvice::deadTriggers,
            SizeAdvice::slivers,
            CopyAdvice::copies,
            SeamAdvice::boxes,
            SeamAdvice::tilemaps,
            OverlapAdvice::overlaps);

    private Advisor() {}

    /**
     * The warnings for a scene.
     *
     * @param known what validation found; entities with errors are passed over
     * @param outdated says when the answer is no longer wanted, and may be cut short
     */
    public static List<Problem> advise(Scene scene, Assets assets, List<Problem> known, BooleanSupplier outdated) {
        List<Problem> advice = new ArrayList<>();
        if (Validator.ofSettings(scene).stream().anyMatch(Problem::isError)) {
            return advice;
        }
        Survey survey = new Survey(scene, assets, known, outdated);
        for (Function<Survey, Stream<Problem>> rule : RULES) {
            if (!outdated.getAsBoolean()) {
                rule.apply(survey).limit(MOST_OF_A_KIND).forEach(advice::add);
            }
        }
        return advice;
    }

    /** To two figures, as suits a sentence. */
    static String about(double value) {
        return Wording.number(
                BigDecimal.valueOf(value).round(new MathContext(2)).doubleValue());
    }

    static String metres(double length) {
        return length < 0.1 ? about(length * 1000) + " mm" : about(length) + " m";
    }

    static String quoted(Entity entity) {
        return '"' + entity.name() + '"';
    }
}
