package dev.fulcrum.analysis.advice;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.AreaEffector2D;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BuoyancyEffector2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Portal2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.document.Document;
import dev.fulcrum.scene.physics.Filter;
import dev.fulcrum.scene.physics.PairFilter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Triggers that nothing can set off, and effectors with no trigger to act in. */
final class TriggerAdvice {
    private static final List<ComponentType> NEED_A_TRIGGER =
            List.of(AreaEffector2D.TYPE, BuoyancyEffector2D.TYPE, Portal2D.TYPE);

    private TriggerAdvice() {}

    static Stream<Problem> effectors(Survey survey) {
        return survey.entities.stream()
                .flatMap(entity -> NEED_A_TRIGGER.stream()
                        .filter(type -> entity.findEnabled(type) != null
                                && entity.all(ComponentType.Role.COLLIDER).stream()
                                        .noneMatch(collider -> collider.enabled() && collider.get(Collider.IS_TRIGGER)))
                        .map(type -> noTrigger(entity, type)));
    }

    private static Problem noTrigger(Entity entity, ComponentType type) {
        Problem problem = Problem.warning(
                entity.id(),
                type.name(),
                "It acts inside a trigger, and the entity has none.",
                "Give it a collider that is a trigger.");
        return entity.slots().stream()
                .filter(slot -> slot.type().role() == ComponentType.Role.COLLIDER)
                .findFirst()
                .map(slot -> problem.withFix(
                        "Make its collider a trigger",
                        scene -> scene.update(
                                entity.id(),
                                each -> each.update(
                                        slot,
                                        collider -> collider.with(Collider.IS_TRIGGER, true)
                                                .without(ComponentType.ENABLED)))))
                .orElseGet(() -> problem.withFix(
                        "Add a trigger box",
                        scene -> scene.update(
                                entity.id(),
                                each -> each.plus(BoxCollider2D.TYPE.create().with(Collider.IS_TRIGGER, true)))));
    }

    static Stream<Problem> deadTriggers(Survey survey) {
        if (survey.colliders.stream().noneMatch(placed -> placed.filter().trigger())
                || isProp(survey)
                || mayChange(survey)) {
            return Stream.empty();
        }
        // Colliders that filter alike stand for each other. Two are kept, since one may be on the trigger's own body.
        Map<Filter, List<Placed>> kinds = new LinkedHashMap<>();
        for (Placed placed : survey.colliders) {
            List<Placed> alike = kinds.computeIfAbsent(anonymous(placed.filter()), filter -> new ArrayList<>());
            if (alike.isEmpty()
                    || (alike.size() == 1
                            && !alike.get(0)
                                    .filter()
                                    .body()
                                    .equals(placed.filter().body()))) {
                alike.add(placed);
            }
        }
        List<Placed> visitors = kinds.values().stream().flatMap(List::stream).toList();
        return survey.stream()
                .filter(placed -> placed.filter().trigger()
                        && visitors.stream()
                                .noneMatch(visitor ->
                                        survey.pairs.stopping(placed.filter(), visitor.filter(), false) == null))
                .map(trigger -> dead(survey, trigger, visitors));
    }

    /** One thing that does not move, such as a coin's prefab, gets its visitors from the level that places it. */
    private static boolean isProp(Survey survey) {
        return survey.scene.roots().size() == 1
                && survey.colliders.stream().noneMatch(placed -> placed.filter().hasRigidbody());
    }

    /** Whether cues or scripts may bring something that the scene does not start with. */
    private static boolean mayChange(Survey survey) {
        return survey.scene.cues().stream().anyMatch(cue -> cue.isSet(CueRecord.SPAWN) || cue.isSet(CueRecord.SET))
                || survey.entities.stream()
                        .flatMap(entity -> entity.all(Script.TYPE).stream())
                        .filter(Component::enabled)
                        .anyMatch(script -> (script.isSet(Script.SOURCE)
                                        ? survey.assets.script(script.get(Script.SOURCE))
                                        : script.get(Script.CODE))
                                .contains("spawn"));
    }

    private static Filter anonymous(Filter filter) {
        return new Filter(
                "",
                filter.dimension(),
                true,
                "",
                filter.worldGroup(),
                filter.hasRigidbody(),
                filter.bodyType(),
                filter.trigger(),
                filter.group(),
                filter.subGroup(),
                filter.collisionGroup(),
                filter.layer(),
                filter.category(),
                filter.row(),
                filter.maskBits(),
                filter.tag());
    }

    /** The visitor that gets furthest through the rules explains it. */
    private static Problem dead(Survey survey, Placed trigger, List<Placed> visitors) {
        Function<Placed, PairFilter.Rule> ruleOf =
                visitor -> requireNonNull(survey.pairs.stopping(trigger.filter(), visitor.filter(), false));
        Placed nearest = visitors.stream()
                .filter(visitor -> visitor.axes() == trigger.axes()
                        && (visitor.filter().hasRigidbody() || trigger.filter().hasRigidbody()))
                .filter(visitor -> ruleOf.apply(visitor) != PairFilter.Rule.SAME_BODY)
                .max(Comparator.comparing(ruleOf))
                .orElse(null);
        String never = "This trigger can never fire: ";
        String key = Collider.IS_TRIGGER.key();
        if (nearest == null) {
            return trigger.warning(
                    key, never + "no other collider has a rigidbody.", "Give a rigidbody to what should set it off.");
        }
        String other = Advisor.quoted(nearest.entity());
        return switch (ruleOf.apply(nearest)) {
            case LAYER_MATRIX ->
                withTick(
                        survey,
                        trigger.warning(
                                key,
                                never + "the collision matrix keeps it from " + other + ".",
                                "Tick their layers' cell, or change its layer."),
                        trigger.filter(),
                        nearest.filter());
            case MASK_BITS ->
                trigger.warning(
                                key,
                                never + "the masks keep it from " + other + ".",
                                "Put each one's category in the other's mask.")
                        .withFix(
                                "Open the masks",
                                scene -> opened(nearest, trigger)
                                        .apply(opened(trigger, nearest).apply(scene)));
            case WORLD_GROUP ->
                trigger.warning(
                                key,
                                never + "its world is not grouped with that of " + other + ".",
                                "Put their worlds in one group.")
                        .withFix("Move it to that world", joinWorld(survey, trigger, nearest));
            case CONTACT_FILTER ->
                trigger.warning(
                                key,
                                never + "a contact filter ignores " + other + ".",
                                "Change the filter or a contact tag.")
                        .withFix(
                                "Clear its contact tag",
                                trigger.edit(collider -> collider.without(Collider.CONTACT_TAG)));
            default ->
                trigger.warning(
                                key,
                                never + "its group keeps it from " + other + ".",
                                "Change the groups of one of their rigidbodies.")
                        .withFix("Clear its groups", scene -> withoutGroups(scene, trigger.body()));
        };
    }

    /** An empty world inherits the parent's, so an ungrouped one is reached by clearing the entity that gives it. */
    private static UnaryOperator<Scene> joinWorld(Survey survey, Placed trigger, Placed visitor) {
        String world = survey.scene.inherited(visitor.entity(), Entity.WORLD);
        Entity changed = world.isEmpty()
                ? requireNonNullElse(
                        survey.scene.nearest(
                                trigger.entity(), each -> each.header().isSet(Entity.WORLD)),
                        trigger.entity())
                : trigger.entity();
        return scene -> scene.update(changed.id(), each -> each.with(Entity.WORLD, world.isEmpty() ? null : world));
    }

    private static Scene withoutGroups(Scene scene, Entity owner) {
        return scene.update(
                owner.id(),
                each -> each.update(
                        Slot.first(requireNonNull(owner.rigidbody()).type()),
                        body -> body.without(Rigidbody.GROUP)
                                .without(Rigidbody.SUB_GROUP)
                                .without(Rigidbody.COLLISION_GROUP)));
    }

    private static Problem withTick(Survey survey, Problem problem, Filter first, Filter second) {
        if (first.layer() == null || second.layer() == null) {
            return problem;
        }
        List<String> cell = List.of(first.layer(), second.layer());
        Field<List<List<String>>> field = Settings.DISABLED_LAYER_PAIRS;
        List<List<String>> rest = survey.scene.settings().get(field).stream()
                .filter(pair -> !(pair.containsAll(cell) && cell.containsAll(pair)))
                .toList();
        return problem.withFix(
                "Tick " + first.layer() + " × " + second.layer(),
                scene -> new Document(scene, true).withSetting(field, rest).scene());
    }

    /** Lets one collider's mask take another's category. An empty category becomes the first bit. */
    private static UnaryOperator<Scene> opened(Placed placed, Placed to) {
        int wanted = to.filter().category() == 0 ? 1 : to.filter().category();
        return placed.edit(collider -> {
            Component named = placed.filter().category() == 0 ? collider.with(Collider.CATEGORY_BITS, 1) : collider;
            return (placed.filter().maskBits() & wanted) != 0
                    ? named
                    : named.with(Collider.MASK_BITS, placed.filter().maskBits() | wanted);
        });
    }
}
