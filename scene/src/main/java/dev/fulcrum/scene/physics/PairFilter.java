package dev.fulcrum.scene.physics;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ContactFilter;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.ObjectLayer;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Who meets whom. The world filters with {@link #result}, and explanations come from the same rules. */
public final class PairFilter {
    /** What happens when two colliders touch. */
    public enum Result {
        SOLID,
        TRIGGER,
        NONE
    }

    /** The rules, in the order that they are asked. */
    public enum Rule {
        DISABLED,
        SAME_BODY,
        WORLD_GROUP,
        BODY_TYPE,
        OBJECT_LAYER,
        JOINT,
        SUB_GROUP,
        COLLISION_GROUP,
        LAYER_MATRIX,
        MASK_BITS,
        CONTACT_FILTER
    }

    private static final List<Rule> RULES = List.of(Rule.values());

    private final List<String> layers;
    private final int[] rows = new int[Settings.MAX_LAYERS];
    private final Map<String, String> groupByWorld = new HashMap<>();
    /** Sorted keys of pairs, so that asking allocates nothing. */
    private final long[] disabledSubGroups;

    private final int[] objectLayerRows = new int[ObjectLayer.values().length];
    private final Map<String, Map<String, ContactFilter.Mode>> modeByTags = new HashMap<>();

    private boolean sensors;

    /** The settings must be valid. */
    public PairFilter(Component settings) {
        layers = settings.get(Settings.LAYERS);
        Arrays.fill(rows, -1);
        for (List<String> pair : settings.get(Settings.DISABLED_LAYER_PAIRS)) {
            rows[layerIndex(pair.get(0))] &= ~(1 << layerIndex(pair.get(1)));
            rows[layerIndex(pair.get(1))] &= ~(1 << layerIndex(pair.get(0)));
        }
        settings.get(Settings.WORLD_GROUPS)
                .forEach((group, worlds) -> worlds.forEach(world -> groupByWorld.put(world, group)));
        disabledSubGroups = settings.get(Settings.DISABLED_SUB_GROUPS).stream()
                .mapToLong(pair -> key(pair.get(0), pair.get(1)))
                .sorted()
                .toArray();
        for (List<ObjectLayer> pair : settings.get(Settings.OBJECT_LAYER_PAIRS)) {
            objectLayerRows[pair.get(0).ordinal()] |= 1 << pair.get(1).ordinal();
            objectLayerRows[pair.get(1).ordinal()] |= 1 << pair.get(0).ordinal();
        }
        for (Component filter : settings.get(Settings.CONTACT_FILTERS)) {
            List<String> tags = filter.get(ContactFilter.TAGS);
            sensors |= filter.get(ContactFilter.MODE) == ContactFilter.Mode.SENSOR;
            for (int side = 0; side < 2; side++) {
                modeByTags
                        .computeIfAbsent(tags.get(side), tag -> new HashMap<>())
                        .put(tags.get(1 - side), filter.get(ContactFilter.MODE));
            }
        }
    }

    /** The bit of a layer; an empty name is the first layer. */
    public int layerIndex(String name) {
        return Math.max(0, layers.indexOf(name));
    }

    public @Nullable String worldGroup(Scene scene, Entity entity) {
        return groupByWorld.get(scene.inherited(entity, Entity.WORLD));
    }

    public Filter filter(Scene scene, Entity entity, Component collider) {
        Entity carrier = requireNonNullElse(scene.bodyOf(entity), entity);
        Component given = carrier.rigidbody();
        Component body = given != null ? given : Rigidbody2D.TYPE.create();
        boolean matrix = Collider.usesLayerMatrix(scene, entity, collider);
        int layer = layerIndex(Collider.layer(scene, entity, collider));
        return new Filter(
                entity.id(),
                collider.type().dimension(),
                collider.enabled() && scene.isActive(entity),
                carrier.id(),
                worldGroup(scene, entity),
                given != null,
                Rigidbody.type(body),
                collider.get(Collider.IS_TRIGGER),
                body.find(Rigidbody.GROUP),
                body.get(Rigidbody.SUB_GROUP),
                body.get(Rigidbody.COLLISION_GROUP),
                matrix ? layers.get(layer) : null,
                matrix ? 1 << layer : collider.get(Collider.CATEGORY_BITS),
                matrix ? rows[layer] : -1,
                collider.get(Collider.MASK_BITS),
                collider.get(Collider.CONTACT_TAG));
    }

    /**
     * The first rule that stops a pair, or null if they meet.
     *
     * @param joined whether a joint with collide_connected off joins their bodies
     */
    public @Nullable Rule stopping(Filter a, Filter b, boolean joined) {
        int stops = stops(a, b, a.body().equals(b.body()), joined);
        return stops == 0 ? null : RULES.get(Integer.numberOfTrailingZeros(stops));
    }

    /** Whether a rule stops a pair, or would if no earlier one did. */
    public boolean stops(Rule rule, Filter a, Filter b, boolean joined) {
        return (stops(a, b, a.body().equals(b.body()), joined) & bit(rule, true)) != 0;
    }

    /** A bit for each rule that objects. */
    private int stops(Filter a, Filter b, boolean sameBody, boolean joined) {
        boolean trigger = isTriggerPair(a, b);
        int shared = a.collisionGroup() == b.collisionGroup() ? a.collisionGroup() : 0;
        boolean masked = shared <= 0
                && ((a.category() & b.row() & b.maskBits()) == 0 || (b.category() & a.row() & a.maskBits()) == 0);
        boolean byMatrix = masked && (matrixForbids(a, b) || matrixForbids(b, a));
        return bit(Rule.DISABLED, !a.enabled() || !b.enabled())
                | bit(Rule.SAME_BODY, sameBody)
                | bit(
                        Rule.WORLD_GROUP,
                        a.dimension() != b.dimension() || !Objects.equals(a.worldGroup(), b.worldGroup()))
                | bit(
                        Rule.BODY_TYPE,
                        trigger
                                ? !a.hasRigidbody() && !b.hasRigidbody()
                                : !a.bodyType().isDynamic() && !b.bodyType().isDynamic())
                | bit(Rule.OBJECT_LAYER, !trigger && a.dimension() == Dimension.THREE_D && !objectLayersMeet(a, b))
                | bit(Rule.JOINT, joined)
                | bit(
                        Rule.SUB_GROUP,
                        a.group() != null && a.group().equals(b.group()) && areDisabled(a.subGroup(), b.subGroup()))
                | bit(Rule.COLLISION_GROUP, shared < 0)
                | bit(Rule.LAYER_MATRIX, byMatrix)
                | bit(
                        Rule.MASK_BITS,
                        byMatrix ? (a.category() & b.maskBits()) == 0 || (b.category() & a.maskBits()) == 0 : masked)
                | bit(Rule.CONTACT_FILTER, mode(a, b) == ContactFilter.Mode.IGNORE);
    }

    private static int bit(Rule rule, boolean stops) {
        return stops ? 1 << rule.ordinal() : 0;
    }

    private boolean objectLayersMeet(Filter a, Filter b) {
        return (objectLayerRows[a.bodyType().objectLayer().ordinal()]
                        & 1 << b.bodyType().objectLayer().ordinal())
                != 0;
    }

    public Result result(Filter a, Filter b, boolean joined) {
        return result(a, b, a.body().equals(b.body()), joined);
    }

    /** For an engine, which knows whether they share a body without reading the ids. */
    public Result result(Filter a, Filter b, boolean sameBody, boolean joined) {
        return stops(a, b, sameBody, joined) != 0 ? Result.NONE : isTriggerPair(a, b) ? Result.TRIGGER : Result.SOLID;
    }

    public boolean hasSensors() {
        return sensors;
    }

    public boolean isTriggerPair(Filter a, Filter b) {
        return a.trigger() || b.trigger() || mode(a, b) == ContactFilter.Mode.SENSOR;
    }

    public ContactFilter.Mode mode(Filter a, Filter b) {
        Map<String, ContactFilter.Mode> modes = a.tag().isEmpty() || b.tag().isEmpty() ? null : modeByTags.get(a.tag());
        return modes == null ? ContactFilter.Mode.SOLID : modes.getOrDefault(b.tag(), ContactFilter.Mode.SOLID);
    }

    private static boolean matrixForbids(Filter a, Filter b) {
        return a.category() != 0 && (a.category() & b.row()) == 0;
    }

    private boolean areDisabled(int first, int second) {
        return Arrays.binarySearch(disabledSubGroups, key(first, second)) >= 0;
    }

    private static long key(int first, int second) {
        return (long) Math.min(first, second) << 32 | Math.max(first, second);
    }
}
