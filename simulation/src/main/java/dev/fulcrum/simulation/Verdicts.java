package dev.fulcrum.simulation;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.scene.physics.Filter;
import dev.fulcrum.scene.physics.PairFilter;
import dev.fulcrum.scene.physics.PairFilter.Result;
import dev.fulcrum.scene.physics.PairFilter.Rule;
import dev.fulcrum.simulation.Verdict.Finding;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Simulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the pair filter's answers into words. */
final class Verdicts {
    /** The pair that gets furthest speaks for two entities. */
    private static final Comparator<Verdict> NEAREST_TO_MEETING = Comparator.comparing(Verdict::result)
            .thenComparing(verdict ->
                    -verdict.findings().stream().takeWhile(Finding::passes).count());

    private final Simulation simulation;
    private final Scene scene;
    private final PairFilter pairs;

    Verdicts(Simulation simulation) {
        this.simulation = simulation;
        scene = simulation.scene();
        pairs = simulation.pairs();
    }

    Verdict between(Entity first, Entity second) {
        List<Verdict> verdicts = new ArrayList<>();
        List<Filter> others = filters(second);
        for (Filter a : filters(first)) {
            for (Filter b : others) {
                verdicts.add(judge(a, b));
            }
        }
        if (!bounds(first).isEmpty() && !bounds(second).isEmpty()) {
            verdicts.add(judgeBounds(first, second));
        }
        return verdicts.stream().min(NEAREST_TO_MEETING).orElseGet(() -> {
            Entity bare = others.isEmpty() ? second : first;
            String lack = bounds(bare).isEmpty()
                    ? " has no collider."
                    : " has only a bounds collider, which meets only its own kind.";
            return verdict(
                    Result.NONE,
                    Rule.DISABLED,
                    List.of(new Finding(Verdict.Rule.DISABLED, false, quoted(bare.id()) + lack)));
        });
    }

    /** An entity's colliders; if it has none, those that its body carries. */
    private List<Filter> filters(Entity entity) {
        boolean hasOwn = !entity.all(ComponentType.Role.COLLIDER).isEmpty();
        return (hasOwn ? List.of(entity) : scene.subtree(entity.id()))
                .stream()
                        .filter(each -> hasOwn || scene.bodyOf(each) == entity)
                        .flatMap(each -> each.all(ComponentType.Role.COLLIDER).stream()
                                .map(collider -> pairs.filter(scene, each, collider)))
                        .toList();
    }

    private static List<Component> bounds(Entity entity) {
        return entity.components().stream().filter(Sprites::isBounds).toList();
    }

    private Verdict judge(Filter a, Filter b) {
        Body first = simulation.node(a.body()).body;
        Body second = simulation.node(b.body()).body;
        boolean joined = first != null && second != null && first.isJoinedTo(second);
        Rule stopping = pairs.stopping(a, b, joined);
        List<Finding> findings = new ArrayList<>();
        for (Rule rule : Rule.values()) {
            if (rule != Rule.OBJECT_LAYER || (a.dimension() == Dimension.THREE_D && !pairs.isTriggerPair(a, b))) {
                findings.add(finding(rule, a, b, joined));
            }
        }
        boolean bySensor = stopping == null && !a.trigger() && !b.trigger() && pairs.isTriggerPair(a, b);
        return verdict(pairs.result(a, b, joined), bySensor ? Rule.CONTACT_FILTER : stopping, List.copyOf(findings));
    }

    /** Only the first two rules apply to bounds colliders, so they are judged as triggers that every later rule lets by. */
    private Verdict judgeBounds(Entity first, Entity second) {
        Filter a = boundsFilter(first);
        Filter b = boundsFilter(second);
        Rule stopping = pairs.stopping(a, b, false);
        List<Finding> findings = Stream.of(Rule.DISABLED, Rule.SAME_BODY, Rule.WORLD_GROUP)
                .map(rule -> finding(rule, a, b, false))
                .toList();
        return verdict(pairs.result(a, b, false), stopping, findings);
    }

    private Filter boundsFilter(Entity entity) {
        boolean enabled = scene.isActive(entity) && bounds(entity).stream().anyMatch(Component::enabled);
        return new Filter(
                entity.id(),
                Dimension.TWO_D,
                enabled,
                requireNonNullElse(scene.bodyOf(entity), entity).id(),
                pairs.worldGroup(scene, entity),
                true,
                BodyType.STATIC,
                true,
                null,
                0,
                0,
                null,
                1,
                -1,
                -1,
                "");
    }

    /** Games see the filter's answers under names of their own, which are promised. */
    private static Verdict verdict(Result result, @Nullable Rule rule, List<Finding> findings) {
        return new Verdict(
                Verdict.Result.valueOf(result.name()),
                rule == null ? null : Verdict.Rule.valueOf(rule.name()),
                findings);
    }

    private Finding finding(Rule rule, Filter a, Filter b, boolean joined) {
        boolean passes = !pairs.stops(rule, a, b, joined);
        return new Finding(Verdict.Rule.valueOf(rule.name()), passes, detail(rule, passes, a, b));
    }

    private String detail(Rule rule, boolean passes, Filter a, Filter b) {
        return switch (rule) {
            case DISABLED ->
                passes
                        ? "Both are enabled."
                        : quoted((a.enabled() ? b : a).entity()) + " is disabled: itself, its collider or an ancestor.";
            case SAME_BODY ->
                passes ? "They are on different bodies." : "Both are on the body of " + quoted(a.body()) + ".";
            case WORLD_GROUP ->
                a.dimension() != b.dimension()
                        ? "One is 2D and the other 3D, and the two never touch."
                        : both(
                                        a,
                                        b,
                                        filter -> filter.worldGroup() == null
                                                ? "is in no world group"
                                                : "is in the world group " + quoted(filter.worldGroup()))
                                + ".";
            case BODY_TYPE ->
                both(a, b, filter -> filter.hasRigidbody() ? "is " + lower(filter.bodyType()) : "has no rigidbody")
                        + (pairs.isTriggerPair(a, b)
                                ? "; a trigger pair needs a rigidbody."
                                : "; a solid pair needs a dynamic body.");
            case OBJECT_LAYER ->
                "The object layers " + lower(a.bodyType().objectLayer()) + " and "
                        + lower(b.bodyType().objectLayer()) + (passes ? " are paired." : " are not paired.");
            case JOINT -> (passes ? "No" : "A") + " joint with collide_connected off joins them.";
            case SUB_GROUP ->
                a.group() == null || !a.group().equals(b.group())
                        ? "They share no group."
                        : "Both are in group " + a.group() + ", and sub-groups " + a.subGroup() + " and " + b.subGroup()
                                + (passes ? " are not" : " are") + " a disabled pair.";
            case COLLISION_GROUP ->
                a.collisionGroup() != b.collisionGroup() || a.collisionGroup() == 0
                        ? "They share no collision group."
                        : "They share collision group " + a.collisionGroup()
                                + (passes
                                        ? ", which overrules layers and masks."
                                        : ", and a negative group never meets itself.");
            case LAYER_MATRIX ->
                both(
                                a,
                                b,
                                filter -> filter.layer() == null
                                        ? "uses its own bits"
                                        : "is on the layer " + quoted(filter.layer()))
                        + (passes ? "; the matrix does not stop them." : "; that cell of the matrix is unticked.");
            case MASK_BITS ->
                both(
                                a,
                                b,
                                filter -> "has category " + Kind.BITS.encode(filter.category()) + " and mask "
                                        + Kind.BITS.encode(passes ? filter.maskBits() : filter.mask()))
                        + (passes ? "; the masks do not stop them." : "; each category must be in the other's mask.");
            case CONTACT_FILTER ->
                a.tag().isEmpty() || b.tag().isEmpty()
                        ? "No contact filter applies."
                        : "The tags " + quoted(a.tag()) + " and " + quoted(b.tag()) + " are filtered as "
                                + lower(pairs.mode(a, b)) + ".";
        };
    }

    private static String both(Filter a, Filter b, Function<Filter, String> fact) {
        return quoted(a.entity()) + " " + fact.apply(a) + ", and " + quoted(b.entity()) + " " + fact.apply(b);
    }

    private static String quoted(String name) {
        return '"' + name + '"';
    }

    private static String lower(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
