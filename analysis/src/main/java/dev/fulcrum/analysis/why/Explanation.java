package dev.fulcrum.analysis.why;

import dev.fulcrum.analysis.Cancellation;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.validation.Validator;
import dev.fulcrum.simulation.Explainable;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.simulation.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whether two entities meet, in words, with the edit that would make them.
 *
 * @param fix lifts the rule that stops them, after which a later rule still may; null if there is nothing to lift
 */
public record Explanation(Verdict verdict, String reason, Problem.@Nullable Fix fix, List<Note> notes) {
    /**
     * Asks a run, so the answer is the one that it acts on.
     *
     * @throws BadValueException if there is no such entity, or the engine cannot say
     */
    public static Explanation of(Run asked, String first, String second) {
        Explainable run = explainable(asked);
        Scene scene = run.scene();
        Entity a = scene.entity(first);
        Entity b = scene.entity(second);
        Verdict verdict = run.why(first, second);
        Verdict.Rule rule = verdict.rule();
        if (verdict.result() == Verdict.Result.SOLID) {
            List<Note> notes = Stream.of(
                            new Bounce(scene, a, b).ofMaterials(), Passage.ofScene(scene, a), Passage.ofScene(scene, b))
                    .flatMap(Optional::stream)
                    .toList();
            return new Explanation(verdict, "No rule stops them, so they collide.", null, notes);
        }
        if (rule == null) {
            return new Explanation(
                    verdict,
                    "No rule stops them, and " + triggers(scene, a, b) + ", so they report overlap and do not block.",
                    null,
                    List.of());
        }
        boolean apart =
                a.dimension() != b.dimension() && a.dimension() != Dimension.ANY && b.dimension() != Dimension.ANY;
        Optional<Problem.Fix> fix = apart
                ? Optional.empty()
                : new Fixes(scene, a, b)
                        .lifting(rule).stream()
                                .filter(each -> isSound(each, scene, run.assets()))
                                .findFirst();
        String reason = verdict.findings().stream()
                .filter(finding -> finding.rule() == rule)
                .map(Verdict.Finding::detail)
                .findFirst()
                .orElse("");
        return new Explanation(verdict, reason, fix.orElse(null), List.of());
    }

    /** The other entities whose colliders an entity's meet, solidly or as triggers, in the scene's order. */
    public static Map<String, Verdict.Result> partners(Run asked, String id) {
        Explainable run = explainable(asked);
        Map<String, Verdict.Result> partners = new LinkedHashMap<>();
        for (Entity other : run.scene().entities()) {
            Cancellation.check();
            Verdict.Result result = run.why(id, other.id()).result();
            if (result != Verdict.Result.NONE) {
                partners.put(other.id(), result);
            }
        }
        return partners;
    }

    static Explainable explainable(Run run) {
        return run.as(Explainable.class)
                .orElseThrow(
                        () -> new BadValueException("This engine cannot say why entities meet.", "Ask Fulcrum's own."));
    }

    private static boolean isSound(Problem.Fix fix, Scene scene, Assets assets) {
        Scene fixed = fix.edit().apply(scene);
        return !fixed.equals(scene)
                && Validator.ofEdit(scene, fixed, assets).stream().noneMatch(Problem::isError);
    }

    private static String triggers(Scene scene, Entity a, Entity b) {
        return Stream.of(a, b)
                .filter(entity -> Parts.of(scene, entity).stream()
                        .flatMap(part -> Parts.colliders(part).stream())
                        .anyMatch(collider -> collider.get(Collider.IS_TRIGGER)))
                .map(entity -> '"' + entity.id() + "\" is a trigger")
                .findFirst()
                .orElse("both have bounds colliders");
    }
}
