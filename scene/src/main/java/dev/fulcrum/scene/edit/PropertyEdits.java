package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Property;
import dev.fulcrum.scene.Scene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Edits of a property wherever a scene uses its name. */
public final class PropertyEdits {
    private PropertyEdits() {}

    /** The scene with plain text made a reference wherever its property is declared to be an entity or a file. */
    public static Scene marked(Scene scene) {
        return GameData.declarations(scene).values().stream()
                        .noneMatch(each -> each.get(Property.KIND).isReference())
                ? scene
                : updateValues(scene, (name, value) -> GameData.marked(scene, name, value, value));
    }

    /** Brings the values of one property to its declared type, where they can be read as that. */
    public static Scene retyped(Scene scene, String property) {
        Component declaration = GameData.declarations(scene).get(property);
        return declaration == null
                ? scene
                : updateValues(
                        scene, (name, value) -> name.equals(property) ? Property.tidied(declaration, value) : value);
    }

    /** Renames a property in the scene's own entities, its overrides and its cues; parts follow their sources. An entity that already has the new name keeps both. */
    public static Scene rename(Scene scene, String from, String to) {
        return renameIn(scene, null, from, to);
    }

    /** The same for some entities alone. A part among them gains overrides. */
    public static Scene rename(Scene scene, Collection<String> ids, String from, String to) {
        return renameIn(scene, new HashSet<>(ids), from, to);
    }

    /** @param ids null for the whole scene */
    private static Scene renameIn(Scene scene, @Nullable Set<String> ids, String from, String to) {
        return update(
                scene,
                entity -> (ids == null ? scene.instanceOf(entity.id()) == null : ids.contains(entity.id()))
                                && GameData.own(entity).containsKey(from)
                                && !GameData.own(entity).containsKey(to)
                        ? entity.with(Entity.PROPERTIES, GameData.renamed(GameData.own(entity), from, to))
                        : entity,
                (path, value) -> {
                    List<String> steps = new ArrayList<>(path.propertySteps(Set.of(from)));
                    if ((ids != null && !ids.contains(path.id()))
                            || !steps.get(0).equals(from)) {
                        return Map.entry(path, value);
                    }
                    steps.set(0, to);
                    return Map.entry(new ValuePath(path.id(), null, Entity.PROPERTIES, steps), value);
                },
                ids == null);
    }

    /** Gives the values of a choice their new names. */
    public static Scene renameChoices(Scene scene, String property, Map<String, String> renamed) {
        return updateValues(
                scene,
                (name, value) -> name.equals(property) && value.value() instanceof String choice
                        ? new Data(renamed.getOrDefault(choice, choice))
                        : value);
    }

    private static Scene updateValues(Scene scene, BiFunction<String, Data, Data> change) {
        return update(
                scene,
                entity -> scene.instanceOf(entity.id()) == null ? GameData.updateAll(entity, change) : entity,
                (path, value) -> Map.entry(path, change.apply(String.join("/", path.inner()), value)),
                true);
    }

    /** Changes what a cue or an override writes to one property, and where. */
    private interface WriteChange {
        Map.Entry<ValuePath, Data> apply(ValuePath path, Data value);
    }

    private static Scene update(
            Scene scene, UnaryOperator<Entity> ofEntity, WriteChange ofWrite, boolean overridesToo) {
        Scene changed = scene.withEntities(scene.entities().stream()
                .map(entity -> overridesToo && scene.instanceOf(entity.id()) == null
                        ? updateOverrides(ofEntity.apply(entity), ofWrite)
                        : ofEntity.apply(entity))
                .toList());
        List<Component> cues = scene.cues().stream()
                .map(cue -> update(Spawns.update(cue, ofEntity), ofWrite))
                .toList();
        return cues.equals(scene.cues()) ? changed : changed.with(Scene.CUES, cues);
    }

    private static Entity updateOverrides(Entity entity, WriteChange change) {
        Map<String, Data> overrides = entity.header().get(Entity.OVERRIDES);
        Map<String, Data> changed = new LinkedHashMap<>();
        overrides.entrySet().stream()
                .map(each -> update(each, change))
                .forEach(each -> changed.put(each.getKey(), each.getValue()));
        return changed.equals(overrides) ? entity : entity.with(Entity.OVERRIDES, changed);
    }

    private static Component update(Component cue, WriteChange change) {
        Map.Entry<String, Data> was = Map.entry(cue.get(CueRecord.SET), cue.get(CueRecord.VALUE));
        Map.Entry<String, Data> now = update(was, change);
        return now.equals(was) ? cue : cue.with(CueRecord.SET, now.getKey()).with(CueRecord.VALUE, now.getValue());
    }

    private static Map.Entry<String, Data> update(Map.Entry<String, Data> write, WriteChange change) {
        ValuePath path = propertyAt(write.getKey());
        if (path == null) {
            return write;
        }
        Map.Entry<ValuePath, Data> changed = change.apply(path, write.getValue());
        return Map.entry(changed.getKey().toString(), changed.getValue());
    }

    private static @Nullable ValuePath propertyAt(String path) {
        try {
            ValuePath parsed = ValuePath.parse(path);
            return parsed.isProperty() ? parsed : null;
        } catch (BadValueException unreadable) {
            return null;
        }
    }
}
