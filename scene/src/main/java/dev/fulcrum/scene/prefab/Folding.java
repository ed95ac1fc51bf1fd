package dev.fulcrum.scene.prefab;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.edit.LaidRope;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rewrites an instance's overrides so that they give an edited part. Those that the edit does not touch stay as written. */
final class Folding {
    /** Metres or degrees that a world anchor gains from being carried there and back, or a link from being hung again. */
    private static final double ROUNDING = 1e-4;

    private final Map<String, Data> overrides;
    private final List<Overrides.Entry> entries;
    /** The source's entity. */
    private final Entity base;
    /** The part before the edit; the same where the instance now stands; and after the edit. */
    private final Entity was;

    private final Entity moved;
    private final Entity now;
    /** {@link #now} as the source would write it. */
    private final Entity local;

    Folding(
            Map<String, Data> overrides,
            List<Overrides.Entry> entries,
            Entity base,
            Entity was,
            Entity moved,
            Entity now,
            Entity local) {
        this.overrides = overrides;
        this.entries = entries;
        this.base = base;
        this.was = was;
        this.moved = moved;
        this.now = now;
        this.local = local;
    }

    void fold() {
        foldFields(null, base.header(), was.header(), moved.header(), now.header(), local.header());
        Stream.concat(was.components().stream(), now.components().stream())
                .map(Component::type)
                .distinct()
                .filter(type -> !was.all(type).equals(now.all(type)))
                .forEach(this::foldType);
    }

    private void foldType(ComponentType type) {
        List<Component> given = base.all(type);
        boolean comesOrGoes = !type.isRepeatable() && (given.isEmpty() || !now.has(type));
        if (type.role() == ComponentType.Role.TRANSFORM
                && given.isEmpty()
                && now.has(type)
                && !has(type, Overrides.Entry::isWholeType)) {
            // Any entity takes a transform's fields, and the rest then follow one that the source gains.
            Slot slot = Slot.first(type);
            Component before = requireNonNullElse(was.find(type), type.create());
            foldFields(
                    slot,
                    type.create(),
                    before,
                    before,
                    now.all(type).get(0),
                    local.all(type).get(0));
        } else if (comesOrGoes || has(type, Overrides.Entry::isWholeType)) {
            drop(type, entry -> true);
            List<?> values = local.all(type).stream().map(Component::encode).toList();
            if (!local.all(type).equals(given)) {
                put(type.name(), values.isEmpty() ? null : values.size() == 1 ? values.get(0) : values);
            }
        } else {
            for (int i = 0; i < given.size(); i++) {
                foldComponent(new Slot(type, i), given.get(i));
            }
            foldAdded(type, given.size());
        }
    }

    private void foldComponent(Slot slot, Component given) {
        Component before = same(was, given);
        Component after = same(now, given);
        if (Objects.equals(before, after)) {
            return;
        }
        Predicate<Overrides.Entry> here = entry -> entry.index() == slot.index();
        Component written = same(local, given);
        if (after == null || written == null) {
            drop(slot.type(), here);
            put(indexed(slot), null);
        } else if (before == null || has(slot.type(), here.and(Overrides.Entry::isWholeComponent))) {
            drop(slot.type(), here);
            if (!written.equals(given) && !(LaidRope.isTagged(base) && isClose(given.encode(), written.encode()))) {
                put(indexed(slot), written.encode());
            }
        } else {
            foldFields(slot, given, before, requireNonNullElse(same(moved, given), before), after, written);
        }
    }

    private void foldAdded(ComponentType type, int first) {
        List<Component> before = added(was, type);
        if (!before.equals(added(now, type))) {
            drop(
                    type,
                    entry -> entry.index() >= first
                            && (entry.isWholeComponent() || entry.index() < first + before.size()));
            int index = first;
            for (Component component : added(local, type)) {
                put(indexed(new Slot(type, index++)), component.encode());
            }
        }
    }

    private void foldFields(
            @Nullable Slot slot,
            Component given,
            Component before,
            Component carried,
            Component after,
            Component written) {
        for (Field<?> field : given.type().fields()) {
            Object value = after.find(field);
            if (Objects.equals(before.find(field), value)
                    || Overrides.FIXED.contains(field)
                    || (Source.isTied(after)
                            && isOfWorld(field)
                            && isClose(carried.plain(field), after.plain(field)))) {
                continue;
            }
            String path = (slot == null ? "" : slot + "/") + field.key();
            List<Overrides.Entry> own = entries.stream()
                    .filter(entry -> Objects.equals(entry.path().slot(), slot)
                            && field.equals(entry.path().field()))
                    .toList();
            if (field.kind().form() == Kind.Form.MAP
                    && foldNames(
                            path,
                            own,
                            named(given, field),
                            named(before, field),
                            named(after, field),
                            named(written, field))) {
                continue;
            }
            own.forEach(entry -> overrides.remove(entry.key()));
            if (!isAsGiven(field, given, written)) {
                put(path, written.plain(field));
            }
        }
    }

    /** Each name of a map is overridden alone, so that the others follow the source. False where no path could say that. */
    private boolean foldNames(
            String path,
            List<Overrides.Entry> own,
            Map<?, ?> given,
            Map<?, ?> before,
            Map<?, ?> after,
            Map<?, ?> written) {
        List<String> changed = Stream.concat(before.keySet().stream(), after.keySet().stream())
                .map(String::valueOf)
                .distinct()
                .filter(name -> before.containsKey(name) != after.containsKey(name)
                        || !Objects.equals(before.get(name), after.get(name)))
                .toList();
        if (own.stream().anyMatch(entry -> entry.path().inner().isEmpty())
                || changed.stream()
                        .anyMatch(name -> name.contains("/") || (after.containsKey(name) && after.get(name) == null))) {
            return false;
        }
        for (String name : changed) {
            own.stream()
                    .filter(entry -> entry.path().inner().get(0).equals(name))
                    .forEach(entry -> overrides.remove(entry.key()));
            if (!Objects.equals(given.get(name), written.get(name))) {
                put(path + "/" + name, written.get(name));
            }
        }
        return true;
    }

    private static Map<?, ?> named(Component component, Field<?> field) {
        return component.plain(field) instanceof Map<?, ?> map ? map : Map.of();
    }

    private boolean isAsGiven(Field<?> field, Component given, Component written) {
        if (LaidRope.isTagged(base) || (Source.isTied(written) && isOfWorld(field))) {
            return isClose(given.plain(field), written.plain(field));
        }
        return field.optional()
                ? Objects.equals(given.find(field), written.find(field))
                : given.get(field).equals(written.get(field));
    }

    private static boolean isOfWorld(Field<?> field) {
        return field.equals(Joint2D.OTHER_ANCHOR)
                || field.equals(Joint3D.OTHER_ANCHOR)
                || field.equals(Joint.REFERENCE_ANGLE);
    }

    private static boolean isClose(@Nullable Object one, @Nullable Object other) {
        if (one instanceof List<?> list && other instanceof List<?> otherList) {
            return list.size() == otherList.size()
                    && IntStream.range(0, list.size()).allMatch(i -> isClose(list.get(i), otherList.get(i)));
        }
        if (one instanceof Map<?, ?> map && other instanceof Map<?, ?> otherMap) {
            return map.keySet().equals(otherMap.keySet())
                    && map.keySet().stream().allMatch(key -> isClose(map.get(key), otherMap.get(key)));
        }
        return one instanceof Double first && other instanceof Double second
                ? Math.abs(first - second) <= ROUNDING
                : Objects.equals(one, other);
    }

    /** What one of the source's components has become. */
    private static @Nullable Component same(Entity entity, Component given) {
        Slot slot = entity.slotOf(given.type(), given.identity());
        return slot == null ? null : entity.find(slot);
    }

    private List<Component> added(Entity entity, ComponentType type) {
        return entity.all(type).stream()
                .filter(each -> same(base, each) == null)
                .toList();
    }

    static String indexed(Slot slot) {
        return slot.type().name() + "[" + slot.index() + "]";
    }

    private Stream<Overrides.Entry> of(ComponentType type) {
        return entries.stream()
                .filter(entry -> entry.path().slot() != null
                        && entry.path().slot().type().equals(type));
    }

    private boolean has(ComponentType type, Predicate<Overrides.Entry> test) {
        return of(type).anyMatch(test);
    }

    private void drop(ComponentType type, Predicate<Overrides.Entry> test) {
        of(type).filter(test).forEach(entry -> overrides.remove(entry.key()));
    }

    private void put(String path, @Nullable Object value) {
        overrides.put(base.id() + "/" + path, new Data(value));
    }
}
