package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hands out ids that a scene does not use, and renames those that it does. */
public final class Ids {
    private static final Pattern NUMBERED = Pattern.compile("(.+)[-_ ](\\d{1,9})");
    private final Scene scene;
    private final Set<String> given = new HashSet<>();
    private final Map<String, Integer> lastNumber = new HashMap<>();

    Ids(Scene scene) {
        this.scene = scene;
    }

    /** The wanted id if it is free, or else the next of its series: box, box-2, box-3. */
    public static String fresh(Scene scene, String wanted) {
        return new Ids(scene).next(wanted);
    }

    String next(String wanted) {
        String id = wanted.isBlank() ? "entity" : wanted.strip().replace('/', '-');
        Matcher numbered = NUMBERED.matcher(id);
        String stem = numbered.matches() ? numbered.group(1) : id;
        while (scene.contains(id) || id.equals(ValuePath.SETTINGS) || !given.add(id)) {
            id = stem + "-" + lastNumber.merge(stem, 2, (last, first) -> last + 1);
        }
        return id;
    }

    /**
     * Changes an id in the entity and in the children, joints, cues and checks that name it.
     *
     * @throws BadValueException if the new id cannot be used
     */
    public static Scene rename(Scene scene, String id, String wanted) {
        String newId = wanted.strip();
        scene.entity(id);
        if (newId.equals(id)) {
            return scene;
        }
        if (newId.isEmpty() || newId.contains("/") || newId.equals(ValuePath.SETTINGS)) {
            throw new BadValueException(
                    "\"" + newId + "\" cannot be an id.", "Use some text without a /, other than \"settings\".");
        }
        if (scene.contains(newId)) {
            throw new BadValueException("The id \"" + newId + "\" is taken.", "Try \"" + fresh(scene, newId) + "\".");
        }
        Map<String, String> renamed = Map.of(id, newId);
        List<Entity> entities = new ArrayList<>(scene.entities());
        entities.replaceAll(entity -> References.remap(entity, renamed));
        entities.set(scene.indexOf(id), entities.get(scene.indexOf(id)).with(Entity.ID, newId));
        Scene changed = scene.withEntities(entities);
        for (Field<List<Component>> list : References.SCHEDULE) {
            if (scene.header().isSet(list)) {
                changed = changed.with(
                        list,
                        scene.header().get(list).stream()
                                .map(record -> References.remap(record, renamed))
                                .toList());
            }
        }
        return changed;
    }
}
