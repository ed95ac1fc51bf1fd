package dev.fulcrum.scene;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads and edits entities' properties, under the declarations of a scene's settings. */
public final class GameData {
    private GameData() {}

    /** By name. */
    public static Map<String, Component> declarations(Scene scene) {
        return scene.settings().get(Settings.PROPERTIES);
    }

    /** Those that the entity sets itself. */
    public static Map<String, Data> own(Entity entity) {
        return entity.header().get(Entity.PROPERTIES);
    }

    /** An entity's properties with defaults filled in: the declared ones in their order, then the rest. */
    public static Map<String, Data> inForce(Scene scene, Entity entity) {
        Map<String, Data> own = own(entity);
        if (declarations(scene).isEmpty()) {
            return own;
        }
        Map<String, Data> all = new LinkedHashMap<>();
        declarations(scene).forEach((name, declaration) -> {
            Data value = own.get(name);
            if (value != null) {
                all.put(name, Property.tidied(declaration, value));
            } else if (Property.reaches(declaration, entity)) {
                all.put(name, Property.defaultOf(declaration));
            }
        });
        own.forEach(all::putIfAbsent);
        return all;
    }

    /** Properties as a game reads them: plain data, where an entity is its id and a file is its path. */
    public static Map<String, @Nullable Object> bare(Map<String, Data> properties) {
        Map<String, @Nullable Object> plain = new LinkedHashMap<>();
        properties.forEach((name, value) -> plain.put(name, PropertyType.bare(value.value())));
        return plain;
    }

    /** The declared type, or else the one that the value shows; null for other JSON. */
    public static @Nullable PropertyType typeOf(Scene scene, String name, Data value) {
        Component declaration = declarations(scene).get(name);
        return declaration != null ? declaration.get(Property.KIND) : PropertyType.of(value.value());
    }

    /** Sets one property, or removes it for null. */
    public static Entity with(Entity entity, String name, @Nullable Data value) {
        Map<String, Data> changed = new LinkedHashMap<>(own(entity));
        changed.compute(name, (same, was) -> value);
        return withAll(entity, changed);
    }

    /** With none the field is unset, so that it does not raise the file's version. */
    public static Entity withAll(Entity entity, Map<String, Data> properties) {
        return properties.equals(own(entity))
                ? entity
                : entity.with(Entity.PROPERTIES, properties.isEmpty() ? null : Collections.unmodifiableMap(properties));
    }

    /** Whether one entity is another with other properties, and with the very same components. */
    @SuppressWarnings("ReferenceEquality") // an edit shares the components that it leaves alone
    public static boolean isAllThatDiffers(@Nullable Entity was, Entity now) {
        if (was == null
                || own(was).equals(own(now))
                || was.components().size() != now.components().size()) {
            return false;
        }
        for (int i = 0; i < now.components().size(); i++) {
            if (was.components().get(i) != now.components().get(i)) {
                return false;
            }
        }
        return was.header().without(Entity.PROPERTIES).equals(now.header().without(Entity.PROPERTIES));
    }

    /** The same entries in the same order, with one under another name. */
    public static <T> Map<String, T> renamed(Map<String, T> byName, String from, String to) {
        Map<String, T> changed = new LinkedHashMap<>();
        byName.forEach((name, value) -> changed.put(name.equals(from) ? to : name, value));
        return changed;
    }

    /** Changes each id or path that an entity's properties name. It is the same entity if none changes. */
    public static Entity rewrite(Entity entity, PropertyType type, UnaryOperator<String> change) {
        return updateAll(entity, (name, value) -> new Data(type.rewrite(value.value(), change)));
    }

    /** A property's new value. Text stands for an entity or a file where the declaration, or else the old value, is one. */
    public static Data marked(Scene scene, String name, Data was, Data now) {
        PropertyType type = typeOf(scene, name, was);
        return type != null && type.isReference() && now.value() instanceof String
                ? new Data(type.read(now.value()))
                : now;
    }

    /** Changes each of the entity's own values. It is the same entity if none changes. */
    public static Entity updateAll(Entity entity, BiFunction<String, Data, Data> change) {
        if (own(entity).isEmpty()) {
            return entity;
        }
        Map<String, Data> changed = new LinkedHashMap<>(own(entity));
        changed.replaceAll(change);
        return withAll(entity, changed);
    }
}
