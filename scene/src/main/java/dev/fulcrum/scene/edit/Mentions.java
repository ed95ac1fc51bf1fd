package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.PropertyType;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Finds and rewrites the entity ids that entities, cues and checks hold. */
public final class Mentions {
    static final List<Field<List<Component>>> SCHEDULE = List.of(Scene.CUES, Scene.CHECKS);

    private static final Map<ComponentType, Boolean> NAMES_IDS = new ConcurrentHashMap<>();

    private Mentions() {}

    /** Every id that an entity names, but not its own: its parent, and those in its properties and components. */
    public static List<String> of(Entity entity) {
        List<String> ids = new ArrayList<>(in(entity.header()));
        for (Data value : GameData.own(entity).values()) {
            ids.addAll(PropertyType.ENTITY.targets(value.value()));
        }
        entity.components().forEach(component -> ids.addAll(in(component)));
        return ids;
    }

    /** The ids that a cue names, with those that an entity which it spawns does. */
    public static List<String> ofCue(Component cue) {
        List<String> ids = new ArrayList<>(in(cue));
        Spawns.update(cue, entity -> {
            ids.addAll(of(entity));
            return entity;
        });
        return ids;
    }

    /** The ids that a record's fields name. */
    public static List<String> in(Component record) {
        if (!namesIds(record.type())) {
            return List.of();
        }
        List<String> ids = new ArrayList<>(texts(record, Kind.Form.ENTITY));
        if (record.is(CueRecord.TYPE) && record.isSet(CueRecord.SET)) {
            ids.add(pathSubject(record));
            if (record.get(CueRecord.VALUE).value() instanceof String id && holdsId(record.get(CueRecord.SET))) {
                ids.add(id);
            }
            written(record).forEach(component -> ids.addAll(in(component)));
            ids.addAll(PropertyType.ENTITY.targets(record.get(CueRecord.VALUE).value()));
        } else if (record.is(Check.TYPE)) {
            record.get(Check.INPUT).forEach(cue -> ids.addAll(in(cue)));
        }
        return ids;
    }

    /** The texts of one form that a record holds, alone or in lists and maps. */
    static List<String> texts(Component record, Kind.Form form) {
        List<String> texts = new ArrayList<>();
        for (Field<?> field : record.type().fields()) {
            Kind<?> kind = field.kind();
            if (kind.form() == form && record.find(field) instanceof String text) {
                texts.add(text);
            } else if (kind.form() == Kind.Form.LIST
                    && kind.element().form() == form
                    && record.find(field) instanceof List<?> list) {
                list.forEach(item -> texts.add((String) item));
            } else if (isMapOf(kind, form) && record.find(field) instanceof Map<?, ?> map) {
                map.values().forEach(item -> texts.add((String) item));
            }
        }
        return texts;
    }

    /** Rewrites the parent, the properties and every component; the entity's own id stays. */
    static Entity remap(Entity given, Map<String, String> renamed) {
        Entity entity = GameData.rewrite(given, PropertyType.ENTITY, id -> renamed.getOrDefault(id, id));
        if (!(entity.parent() != null && renamed.containsKey(entity.parent()))
                && !anyIn(entity, renamed::containsKey)) {
            return entity;
        }
        return new Entity(remap(entity.header(), renamed), remap(entity.components(), renamed), entity.strays());
    }

    /** Rewrites every id that an entity names, but not its own. */
    public static Entity remap(Entity entity, UnaryOperator<String> rename) {
        Map<String, String> renamed = new HashMap<>();
        of(entity).forEach(id -> renamed.put(id, rename.apply(id)));
        return renamed.isEmpty() ? entity : remap(entity, renamed);
    }

    /** Changes ids wherever a scene names them: in the entities that have them, and in children, joints, cues and checks. */
    public static Scene rename(Scene scene, Map<String, String> renamed) {
        List<Entity> entities = new ArrayList<>(scene.entities());
        entities.replaceAll(entity -> remap(entity, renamed));
        renamed.forEach((id, newId) -> {
            int index = scene.indexOf(id);
            if (index >= 0) {
                entities.set(index, entities.get(index).with(Entity.ID, newId));
            }
        });
        return remapSchedule(scene.withEntities(entities), renamed);
    }

    private static Component remap(Component record, Map<String, String> renamed) {
        if (!namesIds(record.type())) {
            return record;
        }
        Component changed = record;
        for (Field<?> field : record.type().fields()) {
            if (field.kind().form() == Kind.Form.ENTITY
                    && record.find(field) instanceof String id
                    && renamed.containsKey(id)) {
                changed = changed.withPlain(field, renamed.get(id));
            } else if (isMapOf(field.kind(), Kind.Form.ENTITY) && record.find(field) instanceof Map<?, ?> map) {
                Map<Object, String> ids = new LinkedHashMap<>();
                map.forEach((key, id) -> ids.put(key, renamed.getOrDefault((String) id, (String) id)));
                changed = changed.withPlain(field, ids);
            }
        }
        if (record.is(Check.TYPE)) {
            return remapCheck(changed, renamed);
        }
        return record.is(CueRecord.TYPE) ? remapCue(changed, renamed) : changed;
    }

    /** Rewrites cues or checks. */
    public static List<Component> remap(List<Component> records, Map<String, String> renamed) {
        return records.stream().map(record -> remap(record, renamed)).toList();
    }

    /** Rewrites the cues and the checks. */
    static Scene remapSchedule(Scene scene, Map<String, String> renamed) {
        Scene changed = scene;
        for (Field<List<Component>> list : SCHEDULE) {
            if (scene.header().isSet(list)) {
                changed = changed.with(list, remap(scene.header().get(list), renamed));
            }
        }
        return changed;
    }

    private static Component remapCheck(Component check, Map<String, String> renamed) {
        Component changed =
                check.isSet(Check.INPUT) ? check.with(Check.INPUT, remap(check.get(Check.INPUT), renamed)) : check;
        return check.get(Check.VALUE).equals("hit.entity")
                        && check.get(Check.EQUALS).value() instanceof String id
                        && renamed.containsKey(id)
                ? changed.with(Check.EQUALS, new Data(renamed.get(id)))
                : changed;
    }

    private static Component remapCue(Component cue, Map<String, String> renamed) {
        if (!cue.isSet(CueRecord.SET)) {
            return Spawns.update(cue, entity -> remap(entity, renamed));
        }
        String subject = pathSubject(cue);
        String path =
                renamed.getOrDefault(subject, subject) + cue.get(CueRecord.SET).substring(subject.length());
        Component changed = cue.with(CueRecord.SET, path);
        Object value = cue.get(CueRecord.VALUE).value();
        if (!PropertyType.ENTITY.targets(value).isEmpty()) {
            changed = changed.with(
                    CueRecord.VALUE, new Data(PropertyType.ENTITY.rewrite(value, id -> renamed.getOrDefault(id, id))));
        }
        List<Component> written = written(cue);
        List<Component> rewritten = remap(written, renamed);
        if (!rewritten.equals(written)) {
            List<?> plain = rewritten.stream().map(Component::encode).toList();
            return changed.with(
                    CueRecord.VALUE, new Data(cue.get(CueRecord.VALUE).value() instanceof List ? plain : plain.get(0)));
        }
        return cue.get(CueRecord.VALUE).value() instanceof String id && renamed.containsKey(id) && holdsId(path)
                ? changed.with(CueRecord.VALUE, new Data(renamed.get(id)))
                : changed;
    }

    /** The components that a cue sets whole, as with the path {@code cart/Joint2D}; none for any other cue. */
    private static List<Component> written(Component cue) {
        Object value = cue.get(CueRecord.VALUE).value();
        try {
            ValuePath path = ValuePath.parse(cue.get(CueRecord.SET));
            Slot slot = path.slot();
            return slot == null || path.field() != null || value == null
                    ? List.of()
                    : Kind.listOf(Kind.recordOf(slot.type())).decode(value instanceof List ? value : List.of(value));
        } catch (BadValueException unreadable) {
            return List.of();
        }
    }

    /** Most types have no such field, and a large scene is mostly made of them. */
    private static boolean namesIds(ComponentType type) {
        return NAMES_IDS.computeIfAbsent(
                type,
                each -> each.fields().stream()
                        .anyMatch(field ->
                                field.kind().form() == Kind.Form.ENTITY || isMapOf(field.kind(), Kind.Form.ENTITY)));
    }

    private static boolean isMapOf(Kind<?> kind, Kind.Form form) {
        return kind.form() == Kind.Form.MAP && kind.element().form() == form;
    }

    /** Whether any of the entity's components names an entity that passes a test. */
    static boolean anyIn(Entity entity, Predicate<String> test) {
        for (Component component : entity.components()) {
            if (namesIds(component.type()) && in(component).stream().anyMatch(test)) {
                return true;
            }
        }
        return false;
    }

    private static boolean holdsId(String path) {
        try {
            Field<?> field = ValuePath.parse(path).field();
            return field != null && field.kind().form() == Kind.Form.ENTITY;
        } catch (BadValueException unreadable) {
            return false;
        }
    }

    private static String pathSubject(Component cue) {
        return cue.get(CueRecord.SET).split("/", -1)[0];
    }
}
