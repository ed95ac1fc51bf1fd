package dev.fulcrum.resources.asset;

import static java.util.Objects.requireNonNullElseGet;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.PropertyType;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Catalogue;
import dev.fulcrum.scene.edit.ValuePath;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Finds and rewrites every reference to a file in a scene, by the fields' kinds: in components, records and cues. */
public final class FileFields {
    private static final Set<Kind.Form> FILES = EnumSet.of(
            Kind.Form.IMAGE_FILE,
            Kind.Form.MODEL_FILE,
            Kind.Form.ART_FILE,
            Kind.Form.COLLIDER_FILE,
            Kind.Form.SCRIPT_FILE,
            Kind.Form.SCENE_FILE,
            Kind.Form.DATA_FILE);
    private final BiFunction<Kind.Form, String, String> change;
    private final Map<ComponentType, List<Field<?>>> fieldsByType = new HashMap<>();

    /** What each script's file has become. */
    private final Map<String, String> scripts = new HashMap<>();

    /** What is shared stays shared, since that is how an instance knows its unedited parts. */
    private final IdentityHashMap<Entity, Entity> parts = new IdentityHashMap<>();

    private final IdentityHashMap<Scene, Scene> sources = new IdentityHashMap<>();

    private FileFields(BiFunction<Kind.Form, String, String> change) {
        this.change = change;
    }

    /** A name that the scene itself holds the file for stays as it is. */
    public static Scene rewrite(Scene scene, BiFunction<Kind.Form, String, String> change) {
        FileFields fields = new FileFields(
                (form, reference) -> holds(scene, form, reference) ? reference : change.apply(form, reference));
        Map<String, Instance> instances = new HashMap<>(scene.instances());
        instances.replaceAll((id, instance) -> fields.instance(instance));
        Scene changed = fields.entities(scene).withInstances(instances);
        List<Component> cues = scene.cues().stream().map(fields::cue).toList();
        return cues.isEmpty()
                ? changed
                : changed.with(Scene.CUES, cues.stream().map(fields::reload).toList());
    }

    /** A script's folder counts as held if the files in it are. */
    private static boolean holds(Scene scene, Kind.Form form, String reference) {
        return scene.files().containsKey(reference)
                || (form == Kind.Form.DATA_FILE
                        && scene.files().keySet().stream().anyMatch(name -> name.startsWith(reference + "/")));
    }

    public static Set<String> references(Scene scene) {
        Set<String> references = new LinkedHashSet<>();
        rewrite(scene, (form, reference) -> {
            references.add(reference);
            return reference;
        });
        return references;
    }

    /** What a cue sets; null if it sets nothing, or its path is wrong. */
    public static @Nullable ValuePath target(Component cue) {
        try {
            return cue.isSet(CueRecord.SET) ? ValuePath.parse(cue.get(CueRecord.SET)) : null;
        } catch (BadValueException wrong) {
            return null;
        }
    }

    private static boolean holdsFiles(Kind<?> kind) {
        return switch (kind.form()) {
            case LIST, MAP -> holdsFiles(kind.element());
            case RECORD -> kind.recordType().fields().stream().anyMatch(field -> holdsFiles(field.kind()));
            default -> FILES.contains(kind.form()) || kind == Kind.PROPERTY;
        };
    }

    private List<Field<?>> fileFields(ComponentType type) {
        return fieldsByType.computeIfAbsent(
                type,
                key -> key.fields().stream()
                        .filter(field -> holdsFiles(field.kind()))
                        .toList());
    }

    private Scene entities(Scene scene) {
        List<Entity> changed = scene.entities().stream()
                .map(entity -> requireNonNullElseGet(parts.get(entity), () -> entity(entity)))
                .toList();
        return changed.equals(scene.entities()) ? scene : scene.withEntities(changed);
    }

    private Instance instance(Instance instance) {
        Scene source = instance.source();
        return new Instance(
                header(instance.root()),
                source == null ? null : sources.computeIfAbsent(source, this::entities),
                instance.pose(),
                instance.firstGroup(),
                instance.parts().stream()
                        .map(part -> parts.computeIfAbsent(part, this::entity))
                        .toList(),
                instance.problems());
    }

    private Entity entity(Entity entity) {
        Component header = header(entity.header());
        List<Component> changed =
                entity.components().stream().map(this::component).toList();
        return header.equals(entity.header()) && changed.equals(entity.components())
                ? entity
                : new Entity(header, changed, entity.strays());
    }

    /** An override names files as the cue that it stands for would. */
    private Component header(Component header) {
        if (!header.isSet(Entity.OVERRIDES)) {
            return component(header);
        }
        Map<String, Data> overrides = new LinkedHashMap<>(header.get(Entity.OVERRIDES));
        overrides.replaceAll(this::override);
        return component(header).with(Entity.OVERRIDES, overrides);
    }

    private Data override(String path, Data value) {
        return cue(CueRecord.TYPE.create().with(CueRecord.SET, path).with(CueRecord.VALUE, value))
                .get(CueRecord.VALUE);
    }

    private Map<String, @Nullable Object> plainEntity(Map<?, ?> entity) {
        return entries(entity, (key, value) -> {
            if (key.equals(CueRecord.EXPANDED) && value instanceof List<?> all) {
                return all.stream()
                        .map(each -> each instanceof Map<?, ?> part ? plainEntity(part) : each)
                        .toList();
            }
            if (key.equals(Entity.OVERRIDES.key()) && value instanceof Map<?, ?> overrides) {
                return entries(
                        overrides,
                        (path, plain) -> override(path, new Data(plain)).value());
            }
            return key.equals("components") && value instanceof Map<?, ?> components
                    ? entries(components, this::plainComponents)
                    : plainField(Entity.HEADER, key, value);
        });
    }

    private Component component(Component component) {
        Component changed = component;
        for (Field<?> field : fileFields(component.type())) {
            if (component.isSet(field)) {
                changed = changed.withPlain(field, plain(field.kind(), component.plain(field)));
            }
        }
        return changed;
    }

    private Component cue(Component cue) {
        if (cue.get(CueRecord.SPAWN).value() instanceof Map<?, ?> spawn) {
            return cue.with(CueRecord.SPAWN, new Data(plainEntity(spawn)));
        }
        ValuePath path = target(cue);
        if (path == null || !cue.isSet(CueRecord.VALUE)) {
            return cue;
        }
        Object value = cue.get(CueRecord.VALUE).value();
        Object changed = path.field() == null
                ? plainComponents(Objects.requireNonNull(path.slot()).type().name(), value)
                : plainWithin(path.field().kind(), path.inner(), value);
        return cue.with(CueRecord.VALUE, new Data(changed));
    }

    /** For a value that some keys or indices lead to within a field. */
    private @Nullable Object plainWithin(Kind<?> kind, List<String> steps, @Nullable Object value) {
        if (steps.isEmpty() || kind == Kind.PROPERTY) {
            return plain(kind, value);
        }
        List<String> rest = steps.subList(1, steps.size());
        return switch (kind.form()) {
            case LIST, MAP -> plainWithin(kind.element(), rest, value);
            case RECORD ->
                kind.recordType()
                        .field(steps.get(0))
                        .map(field -> plainWithin(field.kind(), rest, value))
                        .orElse(value);
            default -> value;
        };
    }

    /** A reload finds its scripts by their source, and reads no file itself. */
    private Component reload(Component cue) {
        String source = scripts.get(cue.get(CueRecord.RELOAD));
        return source == null ? cue : cue.with(CueRecord.RELOAD, source);
    }

    private @Nullable Object plainComponents(String name, @Nullable Object value) {
        ComponentType type = Catalogue.find(name).orElse(null);
        if (type == null) {
            return value;
        }
        return plain(value instanceof List ? Kind.listOf(Kind.recordOf(type)) : Kind.recordOf(type), value);
    }

    private @Nullable Object plainField(ComponentType type, String key, @Nullable Object value) {
        Field<?> field = type.field(key).orElse(null);
        return field != null && fileFields(type).contains(field) ? plain(field.kind(), value) : value;
    }

    private @Nullable Object plain(Kind<?> kind, @Nullable Object value) {
        if (kind == Kind.PROPERTY) {
            return PropertyType.FILE.rewrite(value, reference -> change.apply(Kind.Form.DATA_FILE, reference));
        }
        if (FILES.contains(kind.form()) && value instanceof String reference && !reference.isEmpty()) {
            String changed = change.apply(kind.form(), reference);
            if (kind.form() == Kind.Form.SCRIPT_FILE) {
                scripts.put(reference, changed);
            }
            return changed;
        }
        if (kind.form() == Kind.Form.LIST && value instanceof List<?> list) {
            return list.stream().map(item -> plain(kind.element(), item)).toList();
        }
        if (kind.form() == Kind.Form.MAP && value instanceof Map<?, ?> map) {
            return entries(map, (key, item) -> plain(kind.element(), item));
        }
        if (kind.form() == Kind.Form.RECORD && value instanceof Map<?, ?> map) {
            return entries(map, (key, item) -> plainField(kind.recordType(), key, item));
        }
        return value;
    }

    private interface EntryChange {
        @Nullable
        Object apply(String key, @Nullable Object value);
    }

    private static Map<String, @Nullable Object> entries(Map<?, ?> map, EntryChange change) {
        Map<String, @Nullable Object> changed = new LinkedHashMap<>();
        map.forEach((key, value) -> changed.put(String.valueOf(key), change.apply(String.valueOf(key), value)));
        return changed;
    }
}
