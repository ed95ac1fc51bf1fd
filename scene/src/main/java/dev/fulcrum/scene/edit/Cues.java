package dev.fulcrum.scene.edit;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What cues do to a scene, and the cues that lead from one scene to another. */
public final class Cues {
    private Cues() {}

    /**
     * The scene after a cue. Input, such as an impulse, leaves it as it is.
     *
     * @throws BadValueException if the cue names what is not there
     */
    public static Scene apply(Scene scene, Cue cue) {
        if (cue instanceof Cue.SetValue set) {
            return set(scene, set);
        }
        if (cue instanceof Cue.Spawn spawn) {
            if (scene.contains(spawn.entity().id())) {
                throw new BadValueException(
                        "The id \"" + spawn.entity().id() + "\" is taken.",
                        "Give the spawned entity an id of its own.");
            }
            return scene.plus(spawn.entity());
        }
        String subject = subject(cue);
        if (subject != null) {
            scene.entity(subject);
        }
        return cue instanceof Cue.Destroy destroy ? scene.without(List.of(destroy.id())) : scene;
    }

    /** The entity that a cue acts on; null for a setting or a key. */
    public static @Nullable String subject(Cue cue) {
        if (cue instanceof Cue.SetValue set) {
            String id = set.path().split("/", -1)[0];
            return id.equals(ValuePath.SETTINGS) ? null : id;
        }
        if (cue instanceof Cue.Destroy destroy) {
            return destroy.id();
        }
        if (cue instanceof Cue.Spawn spawn) {
            return spawn.entity().id();
        }
        if (cue instanceof Cue.Impulse impulse) {
            return impulse.id();
        }
        if (cue instanceof Cue.PassThrough pass) {
            return pass.id();
        }
        if (cue instanceof Cue.Walk walk) {
            return walk.id();
        }
        if (cue instanceof Cue.Jump jump) {
            return jump.id();
        }
        if (cue instanceof Cue.Grab grab) {
            return grab.id();
        }
        return cue instanceof Cue.Release release ? release.id() : null;
    }

    /**
     * One cue for each setting, field, component and entity that differs, and for each new order of repeated components.
     * Those for a repeated component carry its identity. The order of entities, and cues and checks, are not compared.
     */
    public static List<Cue> between(Scene before, Scene after) {
        List<Cue> cues = new ArrayList<>();
        compare(ValuePath.SETTINGS, before.settings(), after.settings(), cues);
        for (Entity now : after.entities()) {
            Entity was = before.find(now.id());
            if (was == null) {
                cues.add(new Cue.Spawn(now));
            } else if (was != now) {
                compare(was, now, cues);
            }
        }
        if (!before.sharesHierarchy(after)) {
            for (Entity was : before.entities()) {
                Entity parent = before.parentOf(was);
                if (!after.contains(was.id()) && (parent == null || after.contains(parent.id()))) {
                    cues.add(new Cue.Destroy(was.id()));
                }
            }
        }
        return cues;
    }

    /**
     * What a cue's path names in a scene, with the index that its component has there; one past the last for a component
     * that it adds.
     *
     * @throws BadValueException if it is meant for a component that has gone
     */
    public static ValuePath target(Scene scene, Cue.SetValue set) {
        ValuePath path = ValuePath.parse(set.path());
        if (set.identities().isEmpty() || namesAll(set, path)) {
            return path;
        }
        ComponentType type = requireNonNull(path.slot()).type();
        Entity entity = scene.entity(path.id());
        Slot slot = entity.slotOf(type, set.identities().get(0));
        if (slot == null && (path.field() != null || set.value().value() == null)) {
            throw new BadValueException(
                    "Entity \"" + path.id() + "\" no longer has that " + type + ".", "Edit one that it has.");
        }
        return new ValuePath(
                path.id(), slot != null ? slot : new Slot(type, entity.all(type).size()), path.field(), path.inner());
    }

    /** A path with no index stands for every component of its type, as that key of a file does. */
    static boolean namesAll(Cue.SetValue set, ValuePath path) {
        return path.field() == null
                && (set.identities().isEmpty()
                        ? !set.path().endsWith("]")
                        : set.value().value() instanceof List);
    }

    private static Scene set(Scene scene, Cue.SetValue set) {
        ValuePath path = target(scene, set);
        Object plain = set.value().value();
        Slot slot = path.slot();
        if (slot == null || path.field() != null) {
            return path.set(scene, plain);
        }
        ComponentType type = slot.type();
        Entity entity = scene.entity(path.id());
        if (namesAll(set, path)) {
            List<?> values = plain == null ? List.of() : plain instanceof List<?> list ? list : List.of(plain);
            return scene.update(
                    path.id(),
                    unused -> set.identities().isEmpty()
                            ? entity.withAll(
                                    type, values.stream().map(type::decode).toList())
                            : entity.ordered(type, set.identities()));
        }
        return set.identities().isEmpty() || entity.find(slot) != null
                ? path.set(scene, plain)
                : scene.update(
                        path.id(),
                        unused ->
                                entity.plus(type.decode(plain), set.identities().get(0)));
    }

    /** Each path is true of the entity as the cues before it leave it, so the cues can be saved without their identities. */
    private static void compare(Entity was, Entity now, List<Cue> cues) {
        compare(now.id(), was.header(), now.header(), cues);
        Entity live = was;
        List<Slot> slots = was.slots();
        for (int i = slots.size() - 1; i >= 0; i--) {
            Slot slot = slots.get(i);
            Component old = was.components().get(i);
            if (now.slotOf(slot.type(), old.identity()) == null) {
                boolean firstOfSeveral =
                        slot.index() == 0 && live.all(slot.type()).size() > 1;
                cues.add(aimed(now.id() + "/" + slot + (firstOfSeveral ? "[0]" : ""), null, old));
                live = live.without(slot);
            }
        }
        for (Component component : now.components()) {
            ComponentType type = component.type();
            Slot slot = live.slotOf(type, component.identity());
            if (slot == null) {
                cues.add(aimed(now.id() + "/" + new Slot(type, live.all(type).size()), component.encode(), component));
                live = live.plus(component, component.identity());
            } else {
                compare(now.id() + "/" + slot, requireNonNull(live.find(slot)), component, cues);
            }
        }
        for (Slot slot : now.slots()) {
            ComponentType type = slot.type();
            if (slot.index() == 1 && !live.identities(type).equals(now.identities(type))) {
                Data values =
                        new Data(now.all(type).stream().map(Component::encode).toList());
                cues.add(new Cue.SetValue(now.id() + "/" + type.name(), values, now.identities(type)));
            }
        }
    }

    private static Cue aimed(String path, @Nullable Object plain, Component target) {
        return new Cue.SetValue(
                path, new Data(plain), target.type().isRepeatable() ? List.of(target.identity()) : List.of());
    }

    private static void compare(String path, Component was, Component now, List<Cue> cues) {
        for (Field<?> field : now.type().fields()) {
            if (Objects.equals(was.find(field), now.find(field))) {
                continue;
            }
            List<Cue> singly = field == Entity.PROPERTIES ? propertiesSingly(path, was, now) : List.of();
            cues.addAll(singly.isEmpty() ? List.of(aimed(path + "/" + field.key(), now.plain(field), now)) : singly);
        }
    }

    /** A cue for each property that differs; none where such cues cannot say it, as for a value that is null. */
    private static List<Cue> propertiesSingly(String id, Component was, Component now) {
        Map<String, Data> before = was.get(Entity.PROPERTIES);
        Map<String, Data> after = now.get(Entity.PROPERTIES);
        List<Cue> cues = Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .filter(name -> !Objects.equals(before.get(name), after.get(name)))
                .<Cue>map(name -> new Cue.SetValue(
                        ValuePath.ofProperty(id, name).toString(), after.getOrDefault(name, Data.NULL), List.of()))
                .toList();
        Scene tried = Scene.of(Entity.of(id).withHeader(was));
        try {
            for (Cue cue : cues) {
                tried = apply(tried, cue);
            }
            return Objects.equals(tried.entity(id).header().find(Entity.PROPERTIES), now.find(Entity.PROPERTIES))
                    ? cues
                    : List.of();
        } catch (BadValueException ambiguousName) {
            return List.of();
        }
    }
}
