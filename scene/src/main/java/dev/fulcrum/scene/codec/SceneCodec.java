package dev.fulcrum.scene.codec;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Traced;
import dev.fulcrum.scene.component.Catalogue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns scenes and entities into plain data and back. What cannot be read is kept, and validation reports it. */
public final class SceneCodec {
    private static final String VERSION = "format_version";
    private static final String ENTITIES = "entities";
    private static final String COMPONENTS = "components";

    private SceneCodec() {}

    /**
     * Reads a scene, errors and all. Among its entities may be some that {@link #decodeEntity} has read already.
     *
     * @throws BadValueException if the data is no scene, or is of a newer version
     */
    public static Scene decode(@Nullable Object plain) {
        Map<String, @Nullable Object> rest = Traced.like(plain);
        object(plain, "A scene").forEach((key, value) -> rest.put(String.valueOf(key), value));
        checkVersion(rest.remove(VERSION), Scene.FORMAT_VERSION);
        Object entities = requireNonNullElse(rest.remove(ENTITIES), List.of());
        if (!(entities instanceof List<?> list)) {
            throw new BadValueException("\"entities\" is not a list.", "Write the entities in [ ].");
        }
        List<Entity> decoded = new ArrayList<>(list.size());
        for (Object item : list) {
            try {
                decoded.add(item instanceof Entity entity ? entity : decodeEntity(item));
            } catch (BadValueException bad) {
                throw new BadValueException(
                        "entities, item " + (decoded.size() + 1) + ": " + bad.reason(), bad.remedy());
            }
        }
        return Scene.EMPTY.withHeader(Scene.HEADER.decode(rest)).withEntities(decoded);
    }

    /**
     * Accepts a missing version as the current one.
     *
     * @param newest the last version of this kind of file
     * @throws BadValueException if a file's version is not one that this release reads
     */
    public static void checkVersion(@Nullable Object plain, int newest) {
        if (plain == null) {
            return;
        }
        int version;
        try {
            version = Kind.INTEGER.decode(plain);
        } catch (BadValueException bad) {
            throw new BadValueException(VERSION + ": " + bad.reason(), "Write " + Scene.FIRST_FORMAT_VERSION + ".");
        }
        if (version > newest) {
            throw new BadValueException(
                    VERSION + " is " + version + ", but this release reads up to version " + newest + ".",
                    "Open the file with a newer Fulcrum.");
        }
        if (version < 1) {
            throw new BadValueException(
                    VERSION + ": There is no version " + version + ".", "Write " + Scene.FIRST_FORMAT_VERSION + ".");
        }
    }

    /** The version, name and settings, then the entities, then the rest. */
    public static Map<String, @Nullable Object> encode(Scene scene) {
        Map<String, @Nullable Object> header = scene.header().encode();
        Map<String, @Nullable Object> plain = Traced.like(header);
        plain.put(VERSION, version(scene));
        for (String key : List.of(Scene.NAME.key(), Scene.SETTINGS.key())) {
            if (header.containsKey(key)) {
                plain.put(key, header.remove(key));
            }
        }
        plain.put(
                ENTITIES,
                scene.entities().stream().map(SceneCodec::encodeEntity).toList());
        plain.putAll(header);
        return plain;
    }

    /**
     * Reads an entity, errors and all.
     *
     * @throws BadValueException if the data is not an object
     */
    public static Entity decodeEntity(@Nullable Object plain) {
        Map<?, ?> written =
                object(requireNonNullElse(object(plain, "An entity").get(COMPONENTS), Map.of()), "\"components\"");
        List<Component> components = new ArrayList<>(written.size());
        Map<String, Data> strays = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : written.entrySet()) {
            String name = String.valueOf(entry.getKey());
            Object value = entry.getValue();
            ComponentType type = Catalogue.find(name).orElse(null);
            if (type != null && value instanceof Map) {
                components.add(afterLast(components, type), type.decode(value));
            } else if (type != null
                    && value instanceof List<?> items
                    && items.stream().allMatch(Map.class::isInstance)) {
                items.forEach(item -> components.add(afterLast(components, type), type.decode(item)));
            } else {
                strays.put(name, new Data(value));
            }
        }
        return new Entity(Entity.HEADER.decodeWithout(plain, COMPONENTS), components, strays);
    }

    public static Map<String, @Nullable Object> encodeEntity(Entity entity) {
        Map<String, @Nullable Object> components = new LinkedHashMap<>();
        for (Component component : entity.components()) {
            if (!components.containsKey(component.type().name())) {
                List<Component> all = entity.all(component.type());
                components.put(
                        component.type().name(),
                        all.size() == 1
                                ? component.encode()
                                : all.stream().map(Component::encode).toList());
            }
        }
        entity.strays().forEach((name, data) -> components.put(name, data.value()));
        Map<String, @Nullable Object> plain = entity.header().encode();
        plain.put(COMPONENTS, components);
        return plain;
    }

    /** The oldest version that has all that a scene uses. */
    private static int version(Scene scene) {
        int version = scene.header().formatVersion();
        for (Entity entity :
                Stream.concat(scene.entities().stream(), spawned(scene)).toList()) {
            version = Math.max(version, entity.header().formatVersion());
            for (Component component : entity.components()) {
                version = Math.max(version, component.formatVersion());
            }
        }
        return version;
    }

    private static Stream<Entity> spawned(Scene scene) {
        return scene.cues().stream()
                .map(cue -> cue.get(CueRecord.SPAWN).value())
                .filter(plain -> plain instanceof Map<?, ?> map
                        && (map.get(COMPONENTS) == null || map.get(COMPONENTS) instanceof Map))
                .map(SceneCodec::decodeEntity);
    }

    /** Keeps a type's components together even when it is written under two names. */
    private static int afterLast(List<Component> components, ComponentType type) {
        for (int i = components.size(); i > 0; i--) {
            if (components.get(i - 1).is(type)) {
                return i;
            }
        }
        return components.size();
    }

    private static Map<?, ?> object(@Nullable Object plain, String subject) {
        if (!(plain instanceof Map<?, ?> map)) {
            throw new BadValueException(subject + " must be an object.", "Write its keys and values in { }.");
        }
        return map;
    }
}
