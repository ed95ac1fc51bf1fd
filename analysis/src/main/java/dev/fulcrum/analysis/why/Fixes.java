package dev.fulcrum.analysis.why;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.analysis.Words;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.ContactFilter;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.ObjectLayer;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.simulation.Verdict;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The smallest edit that lifts the rule which stops two entities from meeting. */
final class Fixes {
    private final Scene scene;
    private final Entity a;
    private final Entity b;

    Fixes(Scene scene, Entity a, Entity b) {
        this.scene = scene;
        this.a = Parts.of(scene, a).stream().findFirst().orElse(a);
        this.b = Parts.of(scene, b).stream().findFirst().orElse(b);
    }

    /** Ways to lift a rule, the most likely first. */
    List<Problem.Fix> lifting(Verdict.Rule rule) {
        return switch (rule) {
            case DISABLED -> Stream.of(a, b).flatMap(this::enable).toList();
            case SAME_BODY ->
                Stream.of(b, a)
                        .filter(entity -> entity.rigidbody() == null)
                        .map(entity -> setBodyType(entity, BodyType.DYNAMIC))
                        .toList();
            case WORLD_GROUP ->
                Stream.of(joinWorld(a, b), joinWorld(b, a))
                        .flatMap(Optional::stream)
                        .toList();
            case BODY_TYPE -> bodyTypes();
            case OBJECT_LAYER -> List.of(pairObjectLayers());
            case JOINT ->
                List.of(new Problem.Fix(
                        "Turn on collide_connected on the joint",
                        edited -> collideConnected(collideConnected(edited, a, b), b, a)));
            case SUB_GROUP -> List.of(enableSubGroups());
            case COLLISION_GROUP -> List.of(leaveCollisionGroup(owner(b)));
            case LAYER_MATRIX -> List.of(tickMatrix());
            case MASK_BITS ->
                List.of(new Problem.Fix(
                        "Add each one's category to the other's mask_bits",
                        edited -> admit(admit(edited, a, b), b, a)));
            case CONTACT_FILTER -> List.of(removeContactFilter());
        };
    }

    private static <T> Scene removeFromSetting(Scene scene, Field<List<T>> field, Predicate<T> unwanted) {
        return Changes.updateSetting(
                scene, field, items -> items.stream().filter(unwanted.negate()).toList());
    }

    private static <T> boolean joins(List<T> pair, Collection<T> first, Collection<T> second) {
        return (first.contains(pair.get(0)) && second.contains(pair.get(1)))
                || (first.contains(pair.get(1)) && second.contains(pair.get(0)));
    }

    private Entity owner(Entity entity) {
        return requireNonNullElse(scene.bodyOf(entity), entity);
    }

    private <T> T ofBody(Entity entity, Function<Component, T> read, T otherwise) {
        Component body = owner(entity).rigidbody();
        return body == null ? otherwise : read.apply(body);
    }

    private Stream<Problem.Fix> enable(Entity entity) {
        Entity off = scene.nearest(entity, each -> !each.enabled());
        if (off != null) {
            return Stream.of(new Problem.Fix(
                    "Enable " + off.id(), edited -> edited.update(off.id(), each -> each.with(Entity.ENABLED, null))));
        }
        Predicate<Component> touches =
                each -> each.type().role() == ComponentType.Role.COLLIDER || Sprites.isBounds(each);
        if (entity.components().stream().filter(touches).anyMatch(Component::enabled)) {
            return Stream.empty();
        }
        return entity.slots().stream()
                .filter(slot -> touches.test(slot.type().create()))
                .limit(1)
                .map(slot -> new Problem.Fix(
                        "Enable the " + slot + " of " + entity.id(),
                        edited -> edited.with(entity.id(), slot, ComponentType.ENABLED, null)));
    }

    private Optional<Problem.Fix> joinWorld(Entity host, Entity guest) {
        String world = scene.inherited(host, Entity.WORLD);
        return world.isEmpty()
                ? Optional.empty()
                : Optional.of(new Problem.Fix(
                        "Put " + guest.id() + " in the world \"" + world + "\"",
                        edited -> edited.update(guest.id(), each -> each.with(Entity.WORLD, world))));
    }

    private List<Problem.Fix> bodyTypes() {
        Predicate<Entity> isTrigger =
                entity -> Parts.colliders(entity).stream().allMatch(collider -> collider.get(Collider.IS_TRIGGER));
        // A trigger needs only a body of some type, and a kinematic one stays where it is.
        BodyType type = isTrigger.test(a) || isTrigger.test(b) ? BodyType.KINEMATIC : BodyType.DYNAMIC;
        return Stream.of(a, b)
                .sorted(Comparator.comparing((Entity entity) -> isTrigger.test(entity))
                        .thenComparing(entity -> scene.bodyOf(entity) == null))
                .map(entity -> setBodyType(owner(entity), type))
                .toList();
    }

    private static Problem.Fix setBodyType(Entity entity, BodyType type) {
        boolean solid = entity.dimension() == Dimension.THREE_D;
        ComponentType kind = solid ? Rigidbody3D.TYPE : Rigidbody2D.TYPE;
        String label = entity.has(kind)
                ? "Make " + entity.id() + " " + Words.key(type)
                : "Give " + entity.id() + " a " + Words.key(type) + " " + kind;
        return new Problem.Fix(
                label,
                edited -> edited.update(
                        entity.id(),
                        each -> each.with(
                                Slot.first(kind),
                                requireNonNullElse(each.find(kind), kind.create())
                                        .without(ComponentType.ENABLED)
                                        .with(solid ? Rigidbody3D.BODY_TYPE : Rigidbody2D.BODY_TYPE, type))));
    }

    private Problem.Fix pairObjectLayers() {
        List<ObjectLayer> pair = Stream.of(a, b)
                .map(entity -> ofBody(entity, Rigidbody::type, BodyType.STATIC).objectLayer())
                .toList();
        return new Problem.Fix(
                "Pair the object layers " + Words.key(pair.get(0)) + " and " + Words.key(pair.get(1)),
                edited -> Changes.updateSetting(
                        edited,
                        Settings.OBJECT_LAYER_PAIRS,
                        pairs -> Stream.concat(pairs.stream(), Stream.of(pair)).toList()));
    }

    private Scene collideConnected(Scene edited, Entity from, Entity to) {
        List<String> holders = scene.subtree(owner(from).id()).stream()
                .filter(each -> owner(each).id().equals(owner(from).id()))
                .map(Entity::id)
                .toList();
        return edited.update(
                holders,
                holder -> Changes.updateAll(holder, ComponentType.Role.JOINT, joint -> {
                    Entity other = scene.find(joint.get(Joint.OTHER));
                    return other != null && owner(other).id().equals(owner(to).id())
                            ? joint.with(Joint.COLLIDE_CONNECTED, true)
                            : joint;
                }));
    }

    private Problem.Fix enableSubGroups() {
        int first = ofBody(a, body -> body.get(Rigidbody.SUB_GROUP), 0);
        int second = ofBody(b, body -> body.get(Rigidbody.SUB_GROUP), 0);
        return new Problem.Fix(
                "Let sub-groups " + first + " and " + second + " meet",
                edited -> removeFromSetting(
                        edited, Settings.DISABLED_SUB_GROUPS, pair -> joins(pair, List.of(first), List.of(second))));
    }

    private static Problem.Fix leaveCollisionGroup(Entity body) {
        return new Problem.Fix(
                "Set the collision_group of " + body.id() + " to 0",
                edited -> edited.update(
                        body.id(),
                        each -> Changes.updateAll(
                                each,
                                ComponentType.Role.BODY,
                                component -> component.without(Rigidbody.COLLISION_GROUP))));
    }

    private Problem.Fix tickMatrix() {
        List<String> first = layers(a);
        List<String> second = layers(b);
        Predicate<List<String>> unticked = pair -> joins(pair, first, second);
        String cells = scene.settings().get(Settings.DISABLED_LAYER_PAIRS).stream()
                .filter(unticked)
                .map(pair -> pair.get(0) + " × " + pair.get(1))
                .distinct()
                .collect(Collectors.joining(", "));
        return new Problem.Fix(
                "Tick " + cells + " in the collision matrix",
                edited -> removeFromSetting(edited, Settings.DISABLED_LAYER_PAIRS, unticked));
    }

    /** The layers that an entity's colliders are on, or whose bits they have. */
    private List<String> layers(Entity entity) {
        List<String> names = scene.settings().get(Settings.LAYERS);
        int category = category(scene, entity);
        return IntStream.range(0, names.size())
                .filter(bit -> (category >>> bit & 1) != 0)
                .mapToObj(names::get)
                .toList();
    }

    private static int category(Scene scene, Entity entity) {
        int bits = 0;
        for (Component collider : Parts.colliders(entity)) {
            int layer =
                    Math.max(0, scene.settings().get(Settings.LAYERS).indexOf(Collider.layer(scene, entity, collider)));
            bits |= !collider.enabled()
                    ? 0
                    : Collider.usesLayerMatrix(scene, entity, collider)
                            ? 1 << layer
                            : collider.get(Collider.CATEGORY_BITS);
        }
        return bits;
    }

    /** Widens the host's masks to take the guest, who gets the first category if it has none. */
    private static Scene admit(Scene scene, Entity host, Entity guest) {
        int held = category(scene, scene.entity(guest.id()));
        int category = held == 0 ? 1 : held;
        Scene named = held == 0
                ? Changes.updateColliders(
                        scene, guest.id(), collider -> collider.with(Collider.CATEGORY_BITS, category))
                : scene;
        return Changes.updateColliders(
                named,
                host.id(),
                collider -> (collider.get(Collider.MASK_BITS) & category) == category
                        ? collider
                        : collider.with(Collider.MASK_BITS, collider.get(Collider.MASK_BITS) | category));
    }

    private Problem.Fix removeContactFilter() {
        List<String> first = Parts.colliders(a).stream()
                .map(collider -> collider.get(Collider.CONTACT_TAG))
                .distinct()
                .toList();
        List<String> second = Parts.colliders(b).stream()
                .map(collider -> collider.get(Collider.CONTACT_TAG))
                .distinct()
                .toList();
        return new Problem.Fix(
                "Remove the contact filter between \"" + String.join("\", \"", first) + "\" and \""
                        + String.join("\", \"", second) + "\"",
                edited -> removeFromSetting(
                        edited,
                        Settings.CONTACT_FILTERS,
                        filter -> joins(filter.get(ContactFilter.TAGS), first, second)));
    }
}
