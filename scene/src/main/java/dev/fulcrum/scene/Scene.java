package dev.fulcrum.scene;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable scene. A changed scene shares every entity that did not change, so keeping old versions is cheap. It may
 * hold errors: validation lists them, and every method here tolerates them.
 */
public final class Scene {
    /** The newest that this release reads. A file says the oldest that has all that it uses. */
    public static final int FORMAT_VERSION = 2;

    public static final int FIRST_FORMAT_VERSION = 1;

    public static final Field<String> NAME = Field.text("name", Kind.TEXT).help("The scene's title.");
    public static final Field<Component> SETTINGS = Field.of(
                    "settings", Kind.recordOf(Settings.TYPE), Settings.TYPE.create())
            .help("Each key overrides the project's.");
    public static final Field<List<Component>> CUES =
            Field.list("cues", Kind.recordOf(CueRecord.TYPE)).help("Edits and input at set steps.");
    public static final Field<List<Component>> CHECKS =
            Field.list("checks", Kind.recordOf(Check.TYPE)).help("What must hold when the scene runs.");
    public static final Field<Map<String, String>> FILES = Field.of("files", Kind.mapOf(Kind.CODE), Map.of())
            .help("Images, and the files that scripts ask for, as data: URIs by name. An export writes it.");
    public static final ComponentType HEADER = ComponentType.record(
            "Scene", "The fields of a scene besides its entities.", NAME, SETTINGS, CUES, CHECKS, FILES);

    public static final Scene EMPTY =
            new Scene(HEADER.create(), Settings.TYPE.create(), List.of(), new Hierarchy(List.of()), Map.of());

    private final Component header;
    private final Component projectSettings;
    private final Component settings;
    private final List<Entity> entities;
    private final Hierarchy hierarchy;
    private final Map<String, Instance> instances;

    private Scene(
            Component header,
            Component projectSettings,
            List<Entity> entities,
            Hierarchy hierarchy,
            Map<String, Instance> instances) {
        this.instances = instances;
        this.header = header;
        this.projectSettings = projectSettings;
        this.entities = entities;
        this.hierarchy = hierarchy;
        settings = projectSettings.overriddenBy(header.get(SETTINGS));
    }

    public static Scene of(Entity... entities) {
        return EMPTY.withEntities(List.of(entities));
    }

    public Component header() {
        return header;
    }

    public String name() {
        return header.get(NAME);
    }

    /** The settings in force: the project's, overridden by the scene's own. */
    public Component settings() {
        return settings;
    }

    public Component ownSettings() {
        return header.get(SETTINGS);
    }

    /** What the scene inherits. It is saved in the project's file, not the scene's. */
    public Component projectSettings() {
        return projectSettings;
    }

    /** Records of {@link CueRecord#TYPE}. */
    public List<Component> cues() {
        return header.get(CUES);
    }

    /** See {@link #FILES}. */
    public Map<String, String> files() {
        return header.get(FILES);
    }

    /** Records of {@link Check#TYPE}. */
    public List<Component> checks() {
        return header.get(CHECKS);
    }

    public List<Entity> entities() {
        return entities;
    }

    /** What the instances that its own file lists have expanded to, by id. It is no part of equality. */
    public Map<String, Instance> instances() {
        return instances;
    }

    /** The instance that an id is a part of, however deeply nested; null for one of the scene's own entities. */
    public @Nullable Instance instanceOf(String id) {
        String root = instances.isEmpty()
                ? null
                : Instance.outermost(id, each -> {
                    Instance instance = instances.get(each);
                    return instance != null && instance.has(id);
                });
        return root == null ? null : instances.get(root);
    }

    /** The instance that an id is the root of, or a part of. */
    public @Nullable Instance instanceAt(String id) {
        Instance own = instances.get(id);
        return own != null ? own : instanceOf(id);
    }

    /** An entity's name where its instance is in sight: a part that has none shows its id in its source. */
    public String shortName(Entity entity) {
        String id = entity.id();
        return entity.name().equals(id) && instanceOf(id) != null
                ? id.substring(id.lastIndexOf(Instance.SEPARATOR) + 1)
                : entity.name();
    }

    /** The position in {@link #entities()}, or -1. */
    public int indexOf(String id) {
        return hierarchy.indexOf(id);
    }

    public boolean contains(String id) {
        return indexOf(id) != Hierarchy.NONE;
    }

    public @Nullable Entity find(String id) {
        return at(indexOf(id));
    }

    /**
     * The entity with an id.
     *
     * @throws BadValueException if there is none
     */
    public Entity entity(String id) {
        Entity entity = find(id);
        if (entity == null) {
            throw new BadValueException(
                    "There is no entity \"" + id + "\".",
                    hierarchy.suggestion(id) + "Use the id of an entity in the scene.");
        }
        return entity;
    }

    /** The parent, or null if there is none. Walking up always ends: a cycle is cut at one of its entities. */
    public @Nullable Entity parentOf(Entity entity) {
        int index = entity.parent() == null ? Hierarchy.NONE : indexOf(entity.id());
        return index == Hierarchy.NONE ? null : at(hierarchy.parent(index));
    }

    public List<Entity> roots() {
        return childrenAt(Hierarchy.NONE);
    }

    public List<Entity> children(String id) {
        int index = indexOf(id);
        return index == Hierarchy.NONE || hierarchy.firstChild(index) == Hierarchy.NONE ? List.of() : childrenAt(index);
    }

    /** An entity and its descendants, parents first; empty if there is no such entity. */
    public List<Entity> subtree(String id) {
        List<Integer> indices = new ArrayList<>(contains(id) ? List.of(indexOf(id)) : List.of());
        for (int i = 0; i < indices.size(); i++) {
            for (int child = hierarchy.firstChild(indices.get(i));
                    child != Hierarchy.NONE;
                    child = hierarchy.nextSibling(child)) {
                indices.add(child);
            }
        }
        return indices.stream().map(entities::get).toList();
    }

    /** The entity itself or its nearest ancestor that passes a test. */
    public @Nullable Entity nearest(Entity entity, Predicate<Entity> test) {
        Entity at = entity;
        while (at != null && !test.test(at)) {
            at = parentOf(at);
        }
        return at;
    }

    /** Whether the entity and all of its ancestors are enabled. */
    public boolean isActive(Entity entity) {
        return nearest(entity, each -> !each.enabled()) == null;
    }

    /** The layer or world that the entity has or inherits; empty if none. */
    public String inherited(Entity entity, Field<String> field) {
        Entity giver = nearest(entity, each -> !each.header().get(field).isEmpty());
        return giver == null ? "" : giver.header().get(field);
    }

    /**
     * An entity's game data by name, with the settings' defaults filled in. Numbers are doubles, an entity is its id, and a
     * file is its path.
     *
     * @throws BadValueException if there is no such entity
     */
    public Map<String, @Nullable Object> properties(String id) {
        return GameData.bare(GameData.inForce(this, entity(id)));
    }

    /** The entity whose rigidbody carries this one's colliders, or null if they are static. */
    public @Nullable Entity bodyOf(Entity entity) {
        return nearest(entity, each -> each.rigidbody() != null);
    }

    /** The authored pose in the world. */
    public Pose worldPose(String id) {
        return worldPose(entity(id));
    }

    public Pose worldPose(Entity entity) {
        if (entity.parent() == null) {
            return entity.localPose();
        }
        Deque<Entity> line = new ArrayDeque<>();
        for (Entity at = entity; at != null; at = parentOf(at)) {
            line.push(at);
        }
        Pose pose = line.pop().localPose();
        for (Entity descendant : line) {
            pose = pose.compose(descendant.localPose());
        }
        return pose;
    }

    /** Whether the other scene is known to have the same ids and parents at the same positions. It costs nothing. */
    public boolean sharesHierarchy(Scene other) {
        return hierarchy.equals(other.hierarchy);
    }

    public Scene withHeader(Component changed) {
        return new Scene(changed, projectSettings, entities, hierarchy, instances);
    }

    /** Sets the name, own settings, cues or checks; null unsets. */
    public <T> Scene with(Field<T> field, @Nullable T value) {
        return withHeader(header.with(field, value));
    }

    /** Sets one of the scene's own settings; null goes back to the project's. */
    public <T> Scene withSetting(Field<T> field, @Nullable T value) {
        return with(SETTINGS, ownSettings().with(field, value));
    }

    public Scene withProjectSettings(Component changed) {
        return new Scene(header, changed, entities, hierarchy, instances);
    }

    public Scene withEntities(List<Entity> changed) {
        List<Entity> copy = List.copyOf(changed);
        return new Scene(
                header, projectSettings, copy, fitsHierarchy(copy) ? hierarchy : new Hierarchy(copy), instances);
    }

    /** The map must not be changed afterwards. */
    public Scene withInstances(Map<String, Instance> changed) {
        return new Scene(header, projectSettings, entities, hierarchy, changed);
    }

    public Scene plus(Entity entity) {
        return plus(List.of(entity));
    }

    public Scene plus(List<Entity> added) {
        return withEntities(Stream.concat(entities.stream(), added.stream()).toList());
    }

    /** Changes one entity, if it is there. */
    public Scene update(String id, UnaryOperator<Entity> change) {
        return update(List.of(id), change);
    }

    /** Changes those of the entities that are there, at the cost of one copy of the list. */
    public Scene update(Collection<String> ids, UnaryOperator<Entity> change) {
        List<Entity> changed = new ArrayList<>(entities);
        for (String id : ids) {
            int index = indexOf(id);
            if (index != Hierarchy.NONE) {
                changed.set(index, change.apply(entities.get(index)));
            }
        }
        return withEntities(changed);
    }

    /** Sets one field of one component; null unsets it. */
    public <T> Scene with(String id, Slot slot, Field<T> field, @Nullable T value) {
        return update(id, entity -> entity.update(slot, component -> component.with(field, value)));
    }

    /** Removes entities and their descendants. */
    public Scene without(Collection<String> ids) {
        Set<Entity> removed = Collections.newSetFromMap(new IdentityHashMap<>());
        ids.forEach(id -> removed.addAll(subtree(id)));
        return withEntities(
                entities.stream().filter(entity -> !removed.contains(entity)).toList());
    }

    @SuppressWarnings("ReferenceEquality") // a shared header needs no look inside
    private boolean fitsHierarchy(List<Entity> changed) {
        if (changed.size() != entities.size()) {
            return false;
        }
        for (int i = 0; i < changed.size(); i++) {
            Entity was = entities.get(i);
            Entity now = changed.get(i);
            if (was != now && !(was.id().equals(now.id()) && Objects.equals(was.parent(), now.parent()))) {
                return false;
            }
        }
        return true;
    }

    private @Nullable Entity at(int index) {
        return index == Hierarchy.NONE ? null : entities.get(index);
    }

    private List<Entity> childrenAt(int index) {
        List<Entity> children = new ArrayList<>();
        for (int child = hierarchy.firstChild(index); child != Hierarchy.NONE; child = hierarchy.nextSibling(child)) {
            children.add(entities.get(child));
        }
        return children;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Scene that
                        && header.equals(that.header)
                        && projectSettings.equals(that.projectSettings)
                        && entities.equals(that.entities));
    }

    @Override
    public int hashCode() {
        return Objects.hash(header, projectSettings, entities);
    }
}
