package dev.fulcrum.scene.prefab;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.edit.ValuePath;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An instance's overrides, by the part that each is for. Every index in a path counts the source's components. */
public final class Overrides {
    /** One override. {@code path} starts with the part's id in the source. */
    public record Entry(String key, ValuePath path, Data value) {
        /** Whether it stands for every component of a type, as a path with no index does. */
        boolean isWholeType() {
            return isWholeComponent() && !key.endsWith("]");
        }

        boolean isWholeComponent() {
            return path.field() == null;
        }

        boolean removes() {
            return isWholeComponent() && value.value() == null;
        }

        int index() {
            Slot slot = path.slot();
            return slot == null ? 0 : slot.index();
        }

        /** Removals come last and from the end, so that they shift no index that is still to be used. */
        private int stage() {
            return isWholeType()
                    ? 0
                    : removes() ? 4 : isWholeComponent() ? 1 : path.inner().isEmpty() ? 2 : 3;
        }
    }

    /** The fields of a part that only its source can set. */
    static final List<Field<?>> FIXED = List.of(Entity.ID, Entity.INSTANCE, Entity.PIXELS_PER_METRE, Entity.OVERRIDES);

    private static final Comparator<Entry> ORDER = Comparator.comparingInt(Entry::stage)
            .thenComparingInt(entry -> entry.removes() ? -entry.index() : entry.index());

    private final Component root;
    private final Map<String, List<Entry>> byPart = new HashMap<>();
    private final List<Problem> problems = new ArrayList<>();

    Overrides(Component root, Scene source) {
        this.root = root;
        root.get(Entity.OVERRIDES).forEach((key, value) -> {
            try {
                byPart.computeIfAbsent(checked(key, source).id(), unused -> new ArrayList<>())
                        .add(new Entry(key, ValuePath.parse(key), value));
            } catch (BadValueException astray) {
                reportIdle(key, astray.reason());
            }
        });
        byPart.values().forEach(entries -> entries.sort(ORDER));
    }

    /** Those of a part, or of all the parts of an instance, that have something to act on. */
    public static List<Entry> of(Scene scene, String id) {
        Instance whole = scene.instances().get(id);
        Instance instance = whole != null ? whole : scene.instanceOf(id);
        if (instance == null || instance.root().get(Entity.OVERRIDES).isEmpty()) {
            return List.of();
        }
        List<Entry> entries = new ArrayList<>();
        instance.root().get(Entity.OVERRIDES).forEach((key, value) -> {
            if ((whole != null || key.startsWith(instance.sourceId(id) + "/"))
                    && instance.source() != null
                    && instance.problems().stream()
                            .noneMatch(each -> each.place().equals(place(key)))) {
                entries.add(new Entry(key, ValuePath.parse(key), value));
            }
        });
        return entries;
    }

    /** Gives a part the source's value again. */
    public static Scene revert(Scene scene, String instance, Collection<String> keys) {
        return scene.update(instance, root -> {
            Map<String, Data> rest = new LinkedHashMap<>(root.header().get(Entity.OVERRIDES));
            rest.keySet().removeAll(keys);
            return root.with(Entity.OVERRIDES, rest.isEmpty() ? null : rest);
        });
    }

    /** The entity with some overrides written into it, in the order that an instance applies them. */
    public static Entity applied(Entity entity, List<Entry> entries) {
        Entity changed = entity;
        for (Entry entry : entries.stream().sorted(ORDER).toList()) {
            changed = set(changed, entry);
        }
        return changed;
    }

    List<Entry> ofPart(String sourceId) {
        return byPart.getOrDefault(sourceId, List.of());
    }

    /** One of the source's entities as this instance has it. What does not fit is reported. */
    Entity apply(Entity entity) {
        Entity changed = entity;
        for (Entry entry : ofPart(entity.id())) {
            Slot slot = entry.path().slot();
            boolean needsOne = entry.removes()
                    || (slot != null
                            && !entry.isWholeComponent()
                            && slot.type().role() != ComponentType.Role.TRANSFORM);
            if (slot != null && needsOne && changed.find(slot) == null) {
                reportIdle(entry.key(), "In the source, \"" + entity.id() + "\" has no " + slot + ".");
                continue;
            }
            try {
                changed = set(changed, entry);
            } catch (BadValueException bad) {
                report(entry.key(), Problem.error(root.get(Entity.ID), place(entry.key()), bad.reason(), bad.remedy()));
            }
        }
        return changed;
    }

    List<Problem> problems() {
        return List.copyOf(problems);
    }

    private static Entity set(Entity entity, Entry entry) {
        return Cues.apply(Scene.of(entity), new Cue.SetValue(entry.key(), entry.value()))
                .entity(entity.id());
    }

    private static ValuePath checked(String key, Scene source) {
        ValuePath path = ValuePath.parse(key);
        if (path.isSetting()) {
            throw new BadValueException("An instance takes no settings from its source.", "");
        }
        if (!source.contains(path.id())) {
            throw new BadValueException("The source has no entity \"" + path.id() + "\".", "");
        }
        if (path.field() != null && FIXED.contains(path.field())) {
            throw new BadValueException("Only the source can set " + path.field() + ".", "");
        }
        return path;
    }

    private void reportIdle(String key, String reason) {
        report(
                key,
                Problem.warning(
                        root.get(Entity.ID),
                        place(key),
                        reason + " The override is kept, and has no effect.",
                        "Correct its path, or remove it."));
    }

    private void report(String key, Problem problem) {
        String id = root.get(Entity.ID);
        problems.add(problem.withFix("Remove the override", scene -> revert(scene, id, List.of(key))));
    }

    private static String place(String key) {
        return Entity.OVERRIDES.key() + "/" + key;
    }
}
