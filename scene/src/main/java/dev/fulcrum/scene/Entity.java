package dev.fulcrum.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One thing in a scene.
 *
 * @param header the entity's own fields, of type {@link #HEADER}
 * @param components in the order written, with those of one type together
 * @param strays components that are unknown or unreadable, as they were written
 */
public record Entity(Component header, List<Component> components, Map<String, Data> strays) {
    public static final Field<String> ID =
            Field.text("id", Kind.TEXT).help("Unique in the scene; cues, checks and joints refer to it.");
    public static final Field<String> NAME =
            Field.text("name", Kind.TEXT).optional().help("The name shown; unset means the id.");
    public static final Field<String> PARENT =
            Field.text("parent", Kind.ENTITY).optional().help("The entity that the transform is relative to.");
    public static final Field<Boolean> ENABLED =
            Field.flag("enabled", true).help("Off: the entity and its children take no part.");
    public static final Field<String> LAYER = Field.text("layer", Kind.LAYER)
            .optional()
            .help("The collision layer; unset means the parent's, or else the first.");
    public static final Field<String> WORLD = Field.text("world", Kind.TEXT)
            .optional()
            .help("The world that world groups sort it by; unset means the parent's.");
    public static final Field<List<String>> TAGS =
            Field.list("tags", Kind.TEXT).help("Free labels for scripts and games.");
    public static final Field<Map<String, Data>> PROPERTIES = Field.of(
                    "properties", Kind.mapOf(Kind.PROPERTY), Map.of())
            .optional()
            .since(2)
            .help("The game's own data: any JSON values, by name. Exports carry it.");
    public static final Field<String> INSTANCE = Field.text("instance", Kind.SCENE_FILE)
            .optional()
            .since(2)
            .help("A scene, or a file that can be imported, whose entities stand under this one as ID:PART.");
    public static final Field<Double> PIXELS_PER_METRE = Field.number("pixels_per_metre", 100)
            .range(0.01, 100_000)
            .optional()
            .since(2)
            .help("The scale of an instance whose source measures in pixels; unset leaves it to the format.");
    public static final Field<Map<String, Data>> OVERRIDES = Field.of("overrides", Kind.mapOf(Kind.DATA), Map.of())
            .optional()
            .since(2)
            .help("An instance's own values, by cue path within its source.");
    public static final Field<Boolean> HIDDEN =
            Field.flag("editor_hidden", false).section("Editor").help("Not drawn in the editor; it still simulates.");
    public static final Field<Boolean> LOCKED =
            Field.flag("editor_locked", false).section("Editor").help("Cannot be picked in the viewport.");
    public static final ComponentType HEADER = ComponentType.record(
            "Entity",
            "The fields of an entity itself.",
            ID,
            NAME,
            PARENT,
            ENABLED,
            LAYER,
            WORLD,
            TAGS,
            PROPERTIES,
            INSTANCE,
            PIXELS_PER_METRE,
            OVERRIDES,
            HIDDEN,
            LOCKED);

    /** Counts down, apart from the identities that files and cues give, which count up from 0. */
    private static final AtomicInteger LAST_ADDED = new AtomicInteger();

    public Entity {
        components = toldApart(List.copyOf(components));
        strays = strays.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(strays));
    }

    public static Entity of(String id, Component... components) {
        Entity entity = new Entity(HEADER.create().with(ID, id), List.of(), Map.of());
        for (Component component : components) {
            entity = entity.plus(component, entity.nextIdentity(component.type()));
        }
        return entity;
    }

    public String id() {
        return header.get(ID);
    }

    public String name() {
        return header.get(NAME).isEmpty() ? id() : header.get(NAME);
    }

    /** The parent's id, or null at the top. */
    public @Nullable String parent() {
        String parent = header.get(PARENT);
        return parent.isEmpty() ? null : parent;
    }

    /** Whether it names a source, whose entities are its parts. */
    public boolean isInstance() {
        return header.isSet(INSTANCE);
    }

    /** The entity's own switch; {@link Scene#isActive} also asks its ancestors. */
    public boolean enabled() {
        return header.get(ENABLED);
    }

    public Dimension dimension() {
        for (Component component : components) {
            if (component.type().dimension() != Dimension.ANY) {
                return component.type().dimension();
            }
        }
        return Dimension.ANY;
    }

    /** The first component of a type, enabled or not. */
    public @Nullable Component find(ComponentType type) {
        for (int i = 0; i < components.size(); i++) {
            if (components.get(i).is(type)) {
                return components.get(i);
            }
        }
        return null;
    }

    public @Nullable Component find(Slot slot) {
        int position = positionOf(slot);
        return position < 0 ? null : components.get(position);
    }

    /** Where the component with an {@linkplain Component#identity identity} now stands; null if it has gone. */
    public @Nullable Slot slotOf(ComponentType type, int identity) {
        int index = 0;
        for (Component component : components) {
            if (component.is(type)) {
                if (component.identity() == identity) {
                    return new Slot(type, index);
                }
                index++;
            }
        }
        return null;
    }

    /** The first enabled component of a type. */
    public @Nullable Component findEnabled(ComponentType type) {
        for (Component component : components) {
            if (component.is(type) && component.enabled()) {
                return component;
            }
        }
        return null;
    }

    public boolean has(ComponentType type) {
        return find(type) != null;
    }

    public List<Component> all(ComponentType type) {
        return has(type)
                ? components.stream().filter(component -> component.is(type)).toList()
                : List.of();
    }

    public List<Component> all(ComponentType.Role role) {
        return components.stream()
                .filter(component -> component.type().role() == role)
                .toList();
    }

    /** The enabled rigidbody of either dimension. */
    public @Nullable Component rigidbody() {
        for (Component component : components) {
            if (component.type().role() == ComponentType.Role.BODY && component.enabled()) {
                return component;
            }
        }
        return null;
    }

    /** The slot of each of {@link #components()}. */
    public List<Slot> slots() {
        List<Slot> slots = new ArrayList<>(components.size());
        for (int i = 0; i < components.size(); i++) {
            ComponentType type = components.get(i).type();
            slots.add(
                    i > 0 && components.get(i - 1).is(type)
                            ? new Slot(type, slots.get(i - 1).index() + 1)
                            : Slot.first(type));
        }
        return slots;
    }

    /** The pose relative to the parent. */
    public Pose localPose() {
        Component flat = find(Transform2D.TYPE);
        if (flat != null) {
            return Transform2D.pose(flat);
        }
        Component solid = find(Transform3D.TYPE);
        return solid == null ? Pose.IDENTITY : Transform3D.pose(solid);
    }

    /** Writes the parts of a pose that differ into the transform, adding one if there is none. */
    public Entity withLocalPose(Pose pose) {
        ComponentType type = dimension() == Dimension.THREE_D ? Transform3D.TYPE : Transform2D.TYPE;
        Component transform = Objects.requireNonNullElse(find(type), type.create());
        return with(
                Slot.first(type),
                transform.is(Transform3D.TYPE)
                        ? Transform3D.withPose(transform, pose)
                        : Transform2D.withPose(transform, pose));
    }

    public Entity withHeader(Component changed) {
        return new Entity(changed, components, strays);
    }

    /** Sets one of the entity's own fields, or unsets it for null. */
    public <T> Entity with(Field<T> field, @Nullable T value) {
        return withHeader(header.with(field, value));
    }

    /** Gives the component in a slot other values, or adds one if the slot is empty. */
    public Entity with(Slot slot, Component component) {
        int position = positionOf(slot);
        if (position < 0) {
            return plus(component, nextIdentity(component.type()));
        }
        List<Component> changed = new ArrayList<>(components);
        changed.set(position, component.identified(components.get(position).identity()));
        return new Entity(header, changed, strays);
    }

    /** Changes the component in a slot, if there is one. */
    public Entity update(Slot slot, UnaryOperator<Component> change) {
        Component component = find(slot);
        return component == null ? this : with(slot, change.apply(component));
    }

    /** Adds a component after the others of its type. It is never taken for one that the entity once had. */
    public Entity plus(Component component) {
        return plus(component, component.type().isRepeatable() ? LAST_ADDED.decrementAndGet() : 0);
    }

    /** Adds a component that is known from another version of the entity. */
    public Entity plus(Component component, int identity) {
        int first = positionOf(Slot.first(component.type()));
        List<Component> changed = new ArrayList<>(components);
        changed.add(first < 0 ? changed.size() : first + all(component.type()).size(), component.identified(identity));
        return new Entity(header, changed, withoutStray(component.type().name()).strays);
    }

    /** Puts the components of a type in an order, by identity. Those that it leaves out come last. */
    public Entity ordered(ComponentType type, List<Integer> identities) {
        int first = positionOf(Slot.first(type));
        if (first < 0) {
            return this;
        }
        List<Component> changed = new ArrayList<>(components);
        changed.subList(first, first + all(type).size())
                .sort(Comparator.comparing(each -> identities.indexOf(each.identity()), Integer::compareUnsigned));
        return new Entity(header, changed, strays);
    }

    /** The identities of the components of a type, in their order. */
    public List<Integer> identities(ComponentType type) {
        return all(type).stream().map(Component::identity).toList();
    }

    /** Moves a component to another index among those of its type, if the entity has both places. */
    public Entity moved(Slot slot, int index) {
        List<Integer> order = new ArrayList<>(identities(slot.type()));
        if (index < 0 || Math.max(index, slot.index()) >= order.size()) {
            return this;
        }
        order.add(index, order.remove(slot.index()));
        return ordered(slot.type(), order);
    }

    /**
     * Replaces every component of a type with values that have no identity, as a file's have none. Where the list has
     * grown, shrunk or only been reordered, an unchanged component is known by its values; the rest, by their place.
     */
    public Entity withAll(ComponentType type, List<Component> values) {
        List<@Nullable Component> unclaimed = new ArrayList<>(all(type));
        int[] sources = new int[values.size()];
        for (int i = 0; i < sources.length; i++) {
            sources[i] = unclaimed.indexOf(values.get(i));
            if (sources[i] >= 0) {
                unclaimed.set(sources[i], null);
            }
        }
        List<Integer> known = identities(type);
        boolean inPlace = known.size() == values.size() && unclaimed.stream().anyMatch(Objects::nonNull);
        int next = nextIdentity(type);
        List<Component> changed = new ArrayList<>(components);
        changed.removeIf(each -> each.is(type));
        int first = known.isEmpty() ? changed.size() : positionOf(Slot.first(type));
        for (int i = 0; i < sources.length; i++) {
            int source = inPlace || (sources[i] < 0 && i < known.size() && unclaimed.get(i) != null) ? i : sources[i];
            changed.add(first + i, values.get(i).identified(source < 0 ? next++ : known.get(source)));
        }
        return new Entity(header, changed, values.isEmpty() ? strays : withoutStray(type.name()).strays);
    }

    /** This entity, freshly read, with the identities that its components had in an earlier version. */
    public Entity continuing(Entity earlier) {
        List<Component> changed = new ArrayList<>(components);
        for (int i = 0; i < changed.size(); i++) {
            ComponentType type = changed.get(i).type();
            if (type.isRepeatable() && i == positionOf(Slot.first(type))) {
                List<Component> known = earlier.withAll(type, all(type)).all(type);
                Collections.copy(changed.subList(i, i + known.size()), known);
            }
        }
        return new Entity(header, changed, strays);
    }

    public Entity without(Slot slot) {
        int position = positionOf(slot);
        if (position < 0) {
            return this;
        }
        List<Component> changed = new ArrayList<>(components);
        changed.remove(position);
        return new Entity(header, changed, strays);
    }

    public Entity withoutStray(String name) {
        Map<String, Data> rest = new LinkedHashMap<>(strays);
        return rest.remove(name) == null ? this : new Entity(header, components, rest);
    }

    /** What the next component of a type gets from a cue, which is the same on every replay. */
    public int nextIdentity(ComponentType type) {
        return nextIdentity(components, type);
    }

    private static int nextIdentity(List<Component> components, ComponentType type) {
        int next = 0;
        for (Component component : components) {
            next = component.is(type) ? Math.max(next, component.identity() + 1) : next;
        }
        return next;
    }

    /** Components that are read or copied come with one identity between them. Most entities repeat no type. */
    private static List<Component> toldApart(List<Component> components) {
        boolean repeats = false;
        for (int i = 1; i < components.size() && !repeats; i++) {
            repeats = components.get(i).is(components.get(i - 1).type());
        }
        if (!repeats) {
            return components;
        }
        List<Component> distinct = new ArrayList<>(components.size());
        Set<Integer> taken = new HashSet<>();
        int next = 0;
        for (int i = 0; i < components.size(); i++) {
            Component component = components.get(i);
            if (i == 0 || !component.is(components.get(i - 1).type())) {
                taken.clear();
                next = nextIdentity(components, component.type());
            }
            distinct.add(taken.add(component.identity()) ? component : component.identified(next++));
        }
        return List.copyOf(distinct);
    }

    private int positionOf(Slot slot) {
        int seen = 0;
        for (int i = 0; i < components.size(); i++) {
            if (components.get(i).is(slot.type()) && seen++ == slot.index()) {
                return i;
            }
        }
        return -1;
    }
}
