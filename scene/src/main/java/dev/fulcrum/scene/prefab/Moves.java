package dev.fulcrum.scene.prefab;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.edit.Mentions;
import dev.fulcrum.scene.edit.ValuePath;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one edit of a source did to the paths within it: ids that changed, and repeated components that moved, came or went. */
public final class Moves {
    /** The identities of an entity's components of one type. */
    private record Order(List<Integer> before, List<Integer> after) {
        /**
         * Past the source's components come those that the instance adds, and then the places of overrides whose
         * components have gone. One that goes is put there, and one that comes takes from there, so undo finds it again.
         */
        int moved(int index, int added) {
            List<Integer> gone =
                    before.stream().filter(each -> !after.contains(each)).toList();
            List<Integer> gained =
                    after.stream().filter(each -> !before.contains(each)).toList();
            if (index < before.size()) {
                Integer identity = before.get(index);
                return after.contains(identity)
                        ? after.indexOf(identity)
                        : after.size() + added + gone.indexOf(identity);
            }
            int spare = index - before.size() - added;
            if (spare < 0) {
                return index - before.size() + after.size();
            }
            return spare < gained.size()
                    ? after.indexOf(gained.get(spare))
                    : after.size() + added + gone.size() + spare - gained.size();
        }
    }

    private record Place(String id, ComponentType type) {}

    private final Map<String, String> ids;
    /** By the id from before. */
    private final Map<Place, Order> orders;

    private Moves(Map<String, String> ids, Map<Place, Order> orders) {
        this.ids = ids;
        this.orders = orders;
    }

    /** Between a flat scene and the next, one edit later. An entity is renamed if a new id stands in the place of its own. */
    @SuppressWarnings("ReferenceEquality") // an edit shares the entities that it leaves alone
    public static Moves between(Scene before, Scene after) {
        Map<String, String> ids = new HashMap<>();
        Map<Place, Order> orders = new HashMap<>();
        boolean inStep = before.entities().size() == after.entities().size();
        for (int i = 0; i < before.entities().size(); i++) {
            Entity was = before.entities().get(i);
            Entity there = inStep ? after.entities().get(i) : null;
            Entity now = there == was ? was : after.find(was.id());
            if (now == null
                    && there != null
                    && !before.contains(there.id())
                    && there.slots().equals(was.slots())) {
                ids.put(was.id(), there.id());
            } else if (now != null && now != was) {
                Stream.concat(was.components().stream(), now.components().stream())
                        .map(Component::type)
                        .filter(type ->
                                type.isRepeatable() && !was.identities(type).equals(now.identities(type)))
                        .forEach(type -> orders.put(
                                new Place(was.id(), type), new Order(was.identities(type), now.identities(type))));
            }
        }
        return new Moves(ids, orders);
    }

    public boolean isEmpty() {
        return ids.isEmpty() && orders.isEmpty();
    }

    /** Only the ids, which are all that two files can be compared by: their components have no identities. */
    public Moves ofIds() {
        return new Moves(ids, Map.of());
    }

    public Moves reversed() {
        Moves back = new Moves(new HashMap<>(), new HashMap<>());
        ids.forEach((was, now) -> back.ids.put(now, was));
        orders.forEach((place, order) -> back.orders.put(place, new Order(order.after(), order.before())));
        return back;
    }

    /** The ids of a flat scene's instances of a source, at any depth. */
    public static List<String> instancesIn(Scene flat, Predicate<String> isSource) {
        Map<String, Boolean> known = new HashMap<>();
        return flat.entities().stream()
                .filter(entity -> entity.isInstance()
                        && known.computeIfAbsent(entity.header().get(Entity.INSTANCE), isSource::test))
                .map(Entity::id)
                .toList();
    }

    /** What a scene's file must hold now, so that its overrides, joints, cues and checks mean the parts that they meant. */
    public Scene followedBy(Scene scene, Collection<String> instances) {
        Map<String, String> renamed = new HashMap<>();
        Map<Place, Order> moved = new HashMap<>();
        for (String instance : instances) {
            String prefix = instance + Instance.SEPARATOR;
            ids.forEach((was, now) -> renamed.put(prefix + was, prefix + now));
            orders.forEach((place, order) -> moved.put(new Place(prefix + place.id(), place.type()), order));
        }
        Scene written = Instances.written(scene);
        Map<Place, Integer> added = added(written, moved);
        moved.forEach((place, order) -> added.merge(place, addedBetween(scene, place, order), Math::max));
        Map<String, String> outside = new HashMap<>();
        Map<String, Map<String, String>> within = new HashMap<>();
        renamed.forEach((was, now) -> {
            outside.put(Placing.OUTSIDE + was, Placing.OUTSIDE + now);
            String root = Instance.outermost(
                    was, id -> written.contains(id) && written.entity(id).isInstance());
            if (root != null) {
                within.computeIfAbsent(root, unused -> new HashMap<>())
                        .put(was.substring(root.length() + 1), now.substring(root.length() + 1));
            }
        });
        Scene changed = written.withEntities(written.entities().stream()
                .map(entity -> {
                    List<Component> cues =
                            renumbered(Overrides.asCues(entity), entity.id() + Instance.SEPARATOR, moved, added);
                    return Overrides.fromCues(
                            entity,
                            Mentions.remap(Mentions.remap(cues, outside), within.getOrDefault(entity.id(), Map.of())));
                })
                .toList());
        if (!written.cues().isEmpty()) {
            changed = changed.with(Scene.CUES, renumbered(written.cues(), "", moved, added));
        }
        return renamed.isEmpty() ? changed : Mentions.rename(changed, renamed);
    }

    /** How many components the prefabs that lie between the scene and the edited source add in a place. */
    private static int addedBetween(Scene scene, Place place, Order order) {
        Instance instance = scene.instanceOf(place.id());
        Scene source = instance == null ? null : instance.source();
        return instance == null || source == null
                ? 0
                : Math.max(
                        0,
                        source.entity(instance.sourceId(place.id()))
                                        .all(place.type())
                                        .size()
                                - order.before().size());
    }

    /** How many components the overrides add in each place. */
    private static Map<Place, Integer> added(Scene written, Map<Place, Order> moved) {
        Map<Place, Integer> added = new HashMap<>();
        for (Entity entity : written.entities()) {
            for (Component cue : Overrides.asCues(entity)) {
                ValuePath path = pathOf(cue, entity.id() + Instance.SEPARATOR);
                Slot slot = path == null ? null : path.slot();
                if (path != null
                        && slot != null
                        && path.field() == null
                        && cue.get(CueRecord.VALUE).value() != null) {
                    Place place = new Place(path.id(), slot.type());
                    Order order = moved.get(place);
                    added.merge(
                            place,
                            order == null
                                    ? 0
                                    : Math.max(
                                            0, slot.index() + 1 - order.before().size()),
                            Math::max);
                }
            }
        }
        return added;
    }

    private static List<Component> renumbered(
            List<Component> cues, String prefix, Map<Place, Order> moved, Map<Place, Integer> added) {
        return cues.stream()
                .map(cue -> {
                    ValuePath path = pathOf(cue, prefix);
                    Slot slot = path == null ? null : path.slot();
                    Place place = path == null || slot == null ? null : new Place(path.id(), slot.type());
                    Order order = moved.get(place);
                    String[] steps = cue.get(CueRecord.SET).split("/", 3);
                    if (order == null || slot == null || (steps.length == 2 && !steps[1].endsWith("]"))) {
                        return cue;
                    }
                    Slot now = new Slot(slot.type(), order.moved(slot.index(), added.getOrDefault(place, 0)));
                    return now.equals(slot)
                            ? cue
                            : cue.with(
                                    CueRecord.SET,
                                    steps[0] + "/" + (steps.length == 2 ? Folding.indexed(now) : now + "/" + steps[2]));
                })
                .toList();
    }

    private static @Nullable ValuePath pathOf(Component cue, String prefix) {
        try {
            return cue.isSet(CueRecord.SET) ? ValuePath.parse(prefix + cue.get(CueRecord.SET)) : null;
        } catch (BadValueException unreadable) {
            return null; // validation reports it
        }
    }
}
