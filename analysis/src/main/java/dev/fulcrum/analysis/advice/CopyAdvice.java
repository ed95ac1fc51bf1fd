package dev.fulcrum.analysis.advice;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.edit.Structure;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Copies left on top of their originals, which cannot be seen but double every event. */
final class CopyAdvice {
    private CopyAdvice() {}

    /** Dynamic bodies are left to {@link OverlapAdvice}. */
    static Stream<Problem> copies(Survey survey) {
        Map<Extent, Placed> firsts = new HashMap<>();
        Map<String, Problem> found = new LinkedHashMap<>();
        survey.stream()
                .filter(placed -> !placed.filter().bodyType().isDynamic())
                .forEach(placed -> {
                    Placed first = firsts.putIfAbsent(placed.bounds(), placed);
                    String id = placed.entity().id();
                    if (first != null && isCopy(survey.scene, placed, first)) {
                        found.putIfAbsent(
                                id,
                                Problem.warning(
                                                id,
                                                "",
                                                "It is a copy of " + Advisor.quoted(first.entity())
                                                        + ", in the very same place.",
                                                "Move it or delete it.")
                                        .withFix("Delete it", scene -> Structure.delete(scene, List.of(id))));
                    }
                });
        return found.values().stream();
    }

    private static boolean isCopy(Scene scene, Placed placed, Placed first) {
        Entity entity = placed.entity();
        Entity other = first.entity();
        return !entity.id().equals(other.id())
                && placed.pose().equals(first.pose())
                && entity.components().equals(other.components())
                && entity.header().get(Entity.TAGS).equals(other.header().get(Entity.TAGS))
                && scene.children(entity.id()).isEmpty()
                && Stream.of(Entity.LAYER, Entity.WORLD)
                        .allMatch(field -> scene.inherited(entity, field).equals(scene.inherited(other, field)));
    }
}
