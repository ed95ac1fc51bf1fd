package dev.fulcrum.settings;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.prefab.Instances;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes every value of one kind, such as each name of a layer, wherever in a scene it is held. */
record Rewrite<V>(Kind<V> target, Function<V, @Nullable V> change) {
    /** Renames, or for null removes, a name. */
    static Rewrite<String> ofName(Kind<String> kind, String from, @Nullable String to) {
        return new Rewrite<>(kind, name -> name.equals(from) ? to : name);
    }

    /** Its own entities, overrides, settings and cues. A prefab is changed as the project's other scenes are. */
    Scene in(Scene scene) {
        return Instances.withOwn(scene, this::inWritten);
    }

    private Scene inWritten(Scene scene) {
        Scene changed = scene.withEntities(
                        scene.entities().stream().map(this::in).toList())
                .withHeader(in(scene.header()));
        List<Component> cues = changed.cues().stream().map(this::inCue).toList();
        return cues.equals(changed.cues()) ? changed : changed.with(Scene.CUES, cues);
    }

    Component in(Component component) {
        Component changed = component;
        for (Field<?> field : component.type().fields()) {
            changed = inField(changed, field);
        }
        return changed;
    }

    private Entity in(Entity entity) {
        Entity changed = new Entity(
                in(entity.header()), entity.components().stream().map(this::in).toList(), entity.strays());
        return changed.equals(entity) ? entity : changed;
    }

    private <T> Component inField(Component component, Field<T> field) {
        T value = component.find(field);
        T changed = value == null ? null : inValue(field.kind(), value);
        return Objects.equals(value, changed) ? component : component.with(field, changed);
    }

    /** Null if the value is to go. A tuple goes with any of its items. */
    @SuppressWarnings("unchecked") // each branch gives back what its kind holds
    private <T> @Nullable T inValue(Kind<T> kind, T value) {
        if (kind.equals(target)) {
            return (T) change.apply((V) value);
        }
        if (value instanceof Component record) {
            return (T) in(record);
        }
        if (kind.form() != Kind.Form.LIST) {
            return value;
        }
        List<Object> items = ((List<Object>) value)
                .stream()
                        .flatMap(item -> Stream.ofNullable(inValue((Kind<Object>) kind.element(), item)))
                        .toList();
        return items.size() < kind.length() ? null : (T) items;
    }

    private Component inCue(Component cue) {
        try {
            if (cue.isSet(CueRecord.SPAWN)) {
                Entity entity = SceneCodec.decodeEntity(cue.get(CueRecord.SPAWN).value());
                return in(entity).equals(entity)
                        ? cue
                        : cue.with(CueRecord.SPAWN, new Data(SceneCodec.encodeEntity(in(entity))));
            }
            Object plain = cue.get(CueRecord.VALUE).value();
            if (!cue.isSet(CueRecord.SET) || plain == null) {
                return cue;
            }
            ValuePath path = ValuePath.parse(cue.get(CueRecord.SET));
            Kind<?> kind = path.field() != null
                    ? path.field().kind()
                    : Kind.recordOf(requireNonNull(path.slot()).type());
            return path.inner().isEmpty() ? inCueValue(cue, kind, plain) : cue;
        } catch (BadValueException unreadable) {
            return cue; // validation reports it
        }
    }

    private <T> Component inCueValue(Component cue, Kind<T> kind, Object plain) {
        T value = kind.decode(plain);
        T changed = inValue(kind, value);
        return value.equals(changed)
                ? cue
                : cue.with(CueRecord.VALUE, new Data(changed == null ? null : kind.encode(changed)));
    }
}
