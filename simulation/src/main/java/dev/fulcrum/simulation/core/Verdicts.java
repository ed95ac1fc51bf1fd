package dev.fulcrum.simulation.core;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.simulation.Verdict;
import dev.fulcrum.simulation.Verdict.Finding;
import dev.fulcrum.simulation.Verdict.Result;
import dev.fulcrum.simulation.Verdict.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** Puts the pair filter's answers into words. */
public final class Verdicts {
    /** The pair that gets furthest speaks for two entities. */
    private static final Comparator<Verdict> NEAREST_TO_MEETING = Comparator.comparing(Verdict::result)
            .thenComparing(verdict ->
                    -verdict.findings().stream().takeWhile(Finding::passes).count());

    private final Simulation simulation;
    private final Scene scene;
    private final PairFilter filter;

    public Verdicts(Simulation simulation) {
        this.simulation = simulation;
        scene = simulation.scene();
        filter = simulation.filter();
    }

    public Verdict between(Entity first, Entity second) {
        List<Verdict> verdicts = new ArrayList<>();
        List<Party> others = parties(second);
        for (Party a : parties(first)) {
            for (Party b : others) {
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
            return new Verdict(
                    Result.NONE, Rule.DISABLED, List.of(new Finding(Rule.DISABLED, false, quoted(bare.id()) + lack)));
        });
    }

    /** An entity's colliders; if it has none, those that its body carries. */
    private List<Party> parties(Entity entity) {
        boolean hasOwn = !entity.all(ComponentType.Role.COLLIDER).isEmpty();
        return (hasOwn ? List.of(entity) : scene.subtree(entity.id()))
                .stream()
                        .filter(each -> hasOwn || scene.bodyOf(each) == entity)
                        .flatMap(each -> each.all(ComponentType.Role.COLLIDER).stream()
                                .map(collider -> filter.party(scene, each, collider)))
                        .toList();
    }

    private static List<Component> bounds(Entity entity) {
        return entity.components().stream().filter(Sprites::isBounds).toList();
    }

    private Verdict judge(Party a, Party b) {
        Body first = simulation.node(a.body()).body;
        Body second = simulation.node(b.body()).body;
        boolean joined = first != null && second != null && first.isJoinedTo(second);
        Rule stopping = filter.stopping(a, b, joined);
        List<Finding> findings = new ArrayList<>();
        for (Rule rule : Rule.values()) {
            if (rule != Rule.OBJECT_LAYER || (a.dimension() == Dimension.THREE_D && !filter.isTriggerPair(a, b))) {
                findings.add(finding(rule, a, b, joined));
            }
        }
        boolean bySensor = stopping == null && !a.trigger() && !b.trigger() && filter.isTriggerPair(a, b);
        return new Verdict(
                filter.result(a, b, joined), bySensor ? Rule.CONTACT_FILTER : stopping, List.copyOf(findings));
    }

    /** Only the first two rules apply to bounds colliders, so they are judged as triggers that every later rule lets by. */
    private Verdict judgeBounds(Entity first, Entity second) {
        Party a = boundsParty(first);
        Party b = boundsParty(second);
        Rule stopping = filter.stopping(a, b, false);
        List<Finding> findings = Stream.of(Rule.DISABLED, Rule.SAME_BODY, Rule.WORLD_GROUP)
                .map(rule -> finding(rule, a, b, false))
                .toList();
        return new Verdict(filter.result(a, b, false), stopping, findings);
    }

    private Party boundsParty(Entity entity) {
        boolean enabled = scene.isActive(entity) && bounds(entity).stream().anyMatch(Component::enabled);
        return new Party(
                entity.id(),
                Dimension.TWO_D,
                enabled,
                requireNonNullElse(scene.bodyOf(entity), entity).id(),
                filter.worldGroup(scene, entity),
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

    private Finding finding(Rule rule, Party a, Party b, boolean joined) {
        boolean passes = !filter.stops(rule, a, b, joined);
        return new Finding(rule, passes, detail(rule, passes, a, b));
    }

    private String detail(Rule rule, boolean passes, Party a, Party b) {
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
                                        party -> party.worldGroup() == null
                                                ? "is in no world group"
                                                : "is in the world group " + quoted(party.worldGroup()))
                                + ".";
            case BODY_TYPE ->
                both(a, b, party -> party.hasRigidbody() ? "is " + lower(party.bodyType()) : "has no rigidbody")
                        + (filter.isTriggerPair(a, b)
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
                                party -> party.layer() == null
                                        ? "uses its own bits"
                                        : "is on the layer " + quoted(party.layer()))
                        + (passes ? "; the matrix does not stop them." : "; that cell of the matrix is unticked.");
            case MASK_BITS ->
                both(
                                a,
                                b,
                                party -> "has category " + Kind.BITS.encode(party.category()) + " and mask "
                                        + Kind.BITS.encode(passes ? party.maskBits() : party.row() & party.maskBits()))
                        + (passes ? "; the masks do not stop them." : "; each category must be in the other's mask.");
            case CONTACT_FILTER ->
                a.tag().isEmpty() || b.tag().isEmpty()
                        ? "No contact filter applies."
                        : "The tags " + quoted(a.tag()) + " and " + quoted(b.tag()) + " are filtered as "
                                + lower(filter.mode(a, b)) + ".";
        };
    }

    private static String both(Party a, Party b, Function<Party, String> fact) {
        return quoted(a.entity()) + " " + fact.apply(a) + ", and " + quoted(b.entity()) + " " + fact.apply(b);
    }

    private static String quoted(String name) {
        return '"' + name + '"';
    }

    private static String lower(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
