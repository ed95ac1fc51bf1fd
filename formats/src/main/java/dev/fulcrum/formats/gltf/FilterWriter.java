package dev.fulcrum.formats.gltf;

import static dev.fulcrum.formats.gltf.GlbBuilder.object;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.physics.Filter;
import dev.fulcrum.scene.physics.PairFilter;
import dev.fulcrum.scene.physics.PairFilter.Rule;
import dev.fulcrum.scene.physics.PhysicsModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Says who meets whom by collision systems. They are the layers, unless groups, worlds, object layers or contact filters
 * decide some pair: then colliders that meet the same others share a system.
 */
final class FilterWriter {
    /** Comparing every two kinds of collider takes too long beyond this. */
    private static final int MOST_KINDS = 1024;

    private static final Set<Rule> RULES =
            EnumSet.complementOf(EnumSet.of(Rule.DISABLED, Rule.SAME_BODY, Rule.BODY_TYPE, Rule.JOINT));

    private record Bits(int category, int mask) {}

    private final PairFilter pairs;
    private final Map<List<?>, Bits> folded = new HashMap<>();
    private List<String> names;
    /** The bits that have names, and any others that a collider is in. */
    private int bitsInUse;

    FilterWriter(PhysicsModel model, List<ColliderDef> colliders, Report report) {
        pairs = model.pairs();
        name(model.scene().settings().get(Settings.LAYERS));
        Map<List<?>, Filter> kinds = new LinkedHashMap<>();
        for (ColliderDef collider : colliders) {
            bitsInUse |= collider.filter().category();
            kinds.putIfAbsent(kind(collider.filter()), collider.filter());
        }
        List<Filter> all = List.copyOf(kinds.values());
        boolean few = all.size() <= MOST_KINDS;
        if (few && all.stream().allMatch(a -> all.stream().allMatch(b -> meet(a, b) == layersMeet(a, b)))) {
            return;
        }
        if (few && fold(all)) {
            report.assumed(
                    "",
                    "Who meets whom is kept by splitting the layers into collision systems, which stand for groups,"
                            + " worlds, object layers and contact filters too.");
        } else {
            report.approximated(
                    "", "Only layers and masks decide who meets whom: the other rules would take over 32 systems.");
        }
    }

    private void name(List<String> systems) {
        names = systems;
        bitsInUse = (int) ((1L << systems.size()) - 1);
    }

    private static List<?> kind(Filter filter) {
        return Arrays.asList(
                filter.worldGroup(),
                filter.hasRigidbody(),
                filter.bodyType(),
                filter.trigger(),
                filter.group(),
                filter.subGroup(),
                filter.collisionGroup(),
                filter.category(),
                filter.mask(),
                filter.tag());
    }

    private static boolean layersMeet(Filter a, Filter b) {
        return (a.category() & b.mask()) != 0 && (b.category() & a.mask()) != 0;
    }

    private boolean meet(Filter a, Filter b) {
        if (pairs.stops(Rule.BODY_TYPE, a, b, false)) {
            return layersMeet(a, b);
        }
        boolean onlySenses = pairs.isTriggerPair(a, b) && !a.trigger() && !b.trigger();
        return !onlySenses && RULES.stream().noneMatch(rule -> pairs.stops(rule, a, b, false));
    }

    /** False if there are too many systems. */
    private boolean fold(List<Filter> kinds) {
        Map<BitSet, List<Filter>> byPartners = new LinkedHashMap<>();
        for (Filter kind : kinds) {
            BitSet partners = new BitSet();
            IntStream.range(0, kinds.size())
                    .filter(i -> meet(kind, kinds.get(i)))
                    .forEach(partners::set);
            byPartners.computeIfAbsent(partners, same -> new ArrayList<>()).add(kind);
        }
        List<List<Filter>> systems = List.copyOf(byPartners.values());
        if (systems.size() > Settings.MAX_LAYERS) {
            return false;
        }
        List<String> labels = new ArrayList<>();
        for (List<Filter> members : systems) {
            int mask = 0;
            for (int i = 0; i < systems.size(); i++) {
                mask |= meet(members.get(0), systems.get(i).get(0)) ? 1 << i : 0;
            }
            Bits bits = new Bits(1 << labels.size(), mask);
            members.forEach(member -> folded.put(kind(member), bits));
            labels.add(requireNonNullElse(members.get(0).layer(), "bits") + " " + (labels.size() + 1));
        }
        name(labels);
        return true;
    }

    Map<String, Object> json(Filter filter) {
        Bits bits = folded.isEmpty()
                ? new Bits(filter.category(), filter.mask())
                : requireNonNull(folded.get(kind(filter)));
        int category = bits.category();
        int meets = category == 0 ? 0 : bits.mask() & bitsInUse;
        // Listing what it meets keeps the meaning for colliders in several systems, but a list may not be empty.
        // One in no system could not be refused by its like, so it joins the first.
        return object(
                "collisionSystems",
                systems(category == 0 ? 1 : category),
                "collideWithSystems",
                meets == bitsInUse ? null : systems(meets),
                "notCollideWithSystems",
                meets == 0 ? systems(bitsInUse) : null);
    }

    private @Nullable List<String> systems(int bits) {
        return bits == 0
                ? null
                : IntStream.range(0, Integer.SIZE)
                        .filter(bit -> (bits >>> bit & 1) != 0)
                        .mapToObj(bit -> bit < names.size() ? names.get(bit) : "bit " + bit)
                        .toList();
    }
}
