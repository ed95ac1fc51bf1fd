package dev.fulcrum.scene.edit;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.Catalogue;
import dev.fulcrum.scene.text.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a path such as {@code ball/CircleCollider2D[1]/offset.x} or {@code settings/surfaces/ice/friction} names.
 *
 * @param id the entity, or {@link #SETTINGS}
 * @param slot the component; null for a setting or one of the entity's own fields
 * @param field null for a whole component
 * @param inner the keys, indices or axes that lead into the field's value
 */
public record ValuePath(
        String id, @Nullable Slot slot, @Nullable Field<?> field, List<String> inner) {
    public static final String SETTINGS = "settings";

    private static final Pattern INDEXED = Pattern.compile("(.*)\\[(\\d{1,6})]");
    private static final List<String> AXES = List.of("x", "y", "z");

    /**
     * Reads a path, without asking whether the entity exists.
     *
     * @throws BadValueException if it names an unknown component or field
     */
    public static ValuePath parse(String path) {
        List<String> parts = List.of(path.split("/", -1));
        if (parts.size() < 2) {
            throw new BadValueException(
                    "\"" + path + "\" is not a path.", "Write ID/Component/field, ID/enabled or settings/KEY.");
        }
        String id = parts.get(0);
        if (id.equals(SETTINGS)) {
            return into(id, null, Settings.TYPE, parts.subList(1, parts.size()));
        }
        if (Entity.HEADER.field(parts.get(1)).isPresent()) {
            return into(id, null, Entity.HEADER, parts.subList(1, parts.size()));
        }
        Matcher indexed = INDEXED.matcher(parts.get(1));
        String name = indexed.matches() ? indexed.group(1) : parts.get(1);
        ComponentType type = Catalogue.find(name)
                .orElseThrow(
                        () -> new BadValueException(
                                "There is no component \"" + name + "\".",
                                Wording.suggestion(name, Catalogue.names())
                                        + "Name a component or a field of the entity, as in ID/Component/field or ID/enabled."));
        Slot slot = new Slot(type, indexed.matches() ? Integer.parseInt(indexed.group(2)) : 0);
        return parts.size() == 2
                ? new ValuePath(id, slot, null, List.of())
                : into(id, slot, type, parts.subList(2, parts.size()));
    }

    private static ValuePath into(String id, @Nullable Slot slot, ComponentType type, List<String> parts) {
        List<String> steps = new ArrayList<>(List.of(parts.get(0).split("\\.", -1)));
        steps.addAll(parts.subList(1, parts.size()));
        String key = steps.remove(0);
        Field<?> field = type.field(key)
                .orElseThrow(() -> new BadValueException(
                        type + " has no field \"" + key + "\".",
                        Wording.suggestion(key, type.keys()) + "Name one of its fields."));
        return new ValuePath(id, slot, field, List.copyOf(steps));
    }

    /** The path of one of an entity's properties. */
    public static ValuePath ofProperty(String id, String name) {
        return new ValuePath(id, null, Entity.PROPERTIES, List.of(name.split("/", -1)));
    }

    /** Whether it names one of an entity's properties, or a part of one. */
    public boolean isProperty() {
        return field == Entity.PROPERTIES && !inner.isEmpty();
    }

    /** The property's name, then the steps into its value. A name may hold a slash or a dot, so the known ones decide. */
    public List<String> propertySteps(Set<String> known) {
        for (int end = inner.size(); end > 0; end--) {
            String name = Kind.TEXT.decode(String.join("/", inner.subList(0, end)));
            if (known.contains(name)) {
                return Stream.concat(Stream.of(name), inner.stream().skip(end)).toList();
            }
        }
        String first = Kind.TEXT.decode(inner.get(0));
        int dot = first.lastIndexOf('.');
        boolean isAxis = dot > 0 && known.contains(first.substring(0, dot)) && AXES.contains(first.substring(dot + 1));
        return Stream.concat(
                        isAxis ? Stream.of(first.substring(0, dot), first.substring(dot + 1)) : Stream.of(first),
                        inner.stream().skip(1))
                .toList();
    }

    public boolean isSetting() {
        return id.equals(SETTINGS);
    }

    /** The value in force as plain data; null for a component that is not there. */
    public @Nullable Object get(Scene scene) {
        if (field == null) {
            Component component = scene.entity(id).find(requireNonNull(slot));
            return component == null ? null : component.encode();
        }
        if (isProperty()) {
            Map<String, Data> all = GameData.inForce(scene, scene.entity(id));
            List<String> steps = propertySteps(all.keySet());
            return within(all.getOrDefault(steps.get(0), Data.NULL).value(), steps.subList(1, steps.size()));
        }
        return within(inForce(holder(scene), field), inner);
    }

    private static @Nullable Object within(@Nullable Object whole, List<String> steps) {
        Object value = whole;
        for (String step : steps) {
            value = value instanceof Map<?, ?> map
                    ? map.get(step)
                    : asList(value, step).get(index(step));
        }
        return value;
    }

    /**
     * The scene with a value written; null unsets a field or removes a component.
     *
     * @throws BadValueException if the path leads nowhere in this scene, or the value is of the wrong kind
     */
    public Scene set(Scene scene, @Nullable Object plain) {
        if (field == null) {
            scene.entity(id);
            Slot whole = requireNonNull(slot);
            return scene.update(
                    id,
                    entity -> plain == null
                            ? entity.without(whole)
                            : entity.with(whole, whole.type().decode(plain)));
        }
        if (field == Entity.ID) {
            throw new BadValueException("An id cannot be set.", "Destroy the entity and spawn another.");
        }
        if (isProperty()) {
            return setProperty(scene, plain);
        }
        Component holder = holder(scene);
        Object value = inner.isEmpty() ? plain : replaced(inForce(holder, field), inner, plain);
        if (isSetting()) {
            return scene.with(Scene.SETTINGS, scene.ownSettings().withPlain(field, value));
        }
        Component changed = holder.withPlain(field, value);
        return scene.update(id, entity -> slot == null ? entity.withHeader(changed) : entity.with(slot, changed));
    }

    private Scene setProperty(Scene scene, @Nullable Object plain) {
        Map<String, Data> all = GameData.inForce(scene, scene.entity(id));
        List<String> steps = propertySteps(all.keySet());
        String name = steps.get(0);
        Data was = all.getOrDefault(name, Data.NULL);
        Object value = replaced(was.value(), steps.subList(1, steps.size()), plain);
        Data now = value == null ? null : GameData.marked(scene, name, was, new Data(value));
        return scene.update(id, entity -> GameData.with(entity, name, now));
    }

    /** As a cue writes it. */
    @Override
    public String toString() {
        return Stream.concat(Stream.of(id, slot, field == null ? null : field.key()), inner.stream())
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .collect(Collectors.joining("/"));
    }

    private Component holder(Scene scene) {
        if (isSetting()) {
            return scene.settings();
        }
        Entity entity = scene.entity(id);
        Component component = slot == null ? entity.header() : entity.find(slot);
        if (component != null) {
            return component;
        }
        if (requireNonNull(slot).type().role() == ComponentType.Role.TRANSFORM) {
            return slot.type().create();
        }
        throw new BadValueException(
                "Entity \"" + id + "\" has no " + slot + ".",
                "Add the component first, or name one that it has"
                        + (entity.slots().isEmpty()
                                ? "."
                                : entity.slots().stream()
                                        .map(Slot::toString)
                                        .collect(Collectors.joining(", ", ": ", "."))));
    }

    private static <T> @Nullable Object inForce(Component holder, Field<T> field) {
        return field.kind().encode(holder.get(field));
    }

    private static @Nullable Object replaced(@Nullable Object whole, List<String> steps, @Nullable Object plain) {
        if (steps.isEmpty()) {
            return plain;
        }
        String step = steps.get(0);
        List<String> rest = steps.subList(1, steps.size());
        if (whole == null || whole instanceof Map) {
            Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
            if (whole instanceof Map<?, ?> map) {
                copy.putAll(map);
            }
            copy.compute(step, (key, was) -> replaced(was, rest, plain));
            return copy;
        }
        List<@Nullable Object> copy = new ArrayList<>(asList(whole, step));
        copy.set(index(step), replaced(copy.get(index(step)), rest, plain));
        return copy;
    }

    private static List<?> asList(@Nullable Object value, String step) {
        if (value instanceof List<?> list && index(step) >= 0 && index(step) < list.size()) {
            return list;
        }
        throw new BadValueException("The value has no part \"" + step + "\".", "Name an axis or an index that it has.");
    }

    /** The place in a list that a step names, by number or as an axis; -1 for neither. */
    public static int index(String step) {
        return step.matches("\\d{1,9}") ? Integer.parseInt(step) : AXES.indexOf(step);
    }
}
