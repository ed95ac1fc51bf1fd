package dev.fulcrum.scene.prefab;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.edit.Mentions;
import dev.fulcrum.scene.edit.ValuePath;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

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
        Instance instance = scene.instanceAt(id);
        if (instance == null || instance.root().get(Entity.OVERRIDES).isEmpty()) {
            return List.of();
        }
        List<Entry> entries = new ArrayList<>();
        instance.root().get(Entity.OVERRIDES).forEach((key, value) -> {
            if ((instance.id().equals(id) || key.startsWith(instance.sourceId(id) + "/"))
                    && instance.source() != null
                    && instance.problems().stream()
                            .noneMatch(each -> each.place().equals(place(key)))) {
                entries.add(new Entry(key, ValuePath.parse(key), value));
            }
        });
        return entries;
    }

    /** Whether an override sets a field of its part, or for a null field, the whole component. */
    public static boolean sets(Entry entry, @Nullable Slot slot, @Nullable Field<?> field) {
        Slot own = entry.path().slot();
        return (Objects.equals(own, slot)
                        || (entry.isWholeType()
                                && own != null
                                && slot != null
                                && own.type().equals(slot.type())))
                && Objects.equals(entry.path().field(), field);
    }

    /** Gives a part the source's value again. */
    public static Scene revert(Scene scene, String instance, Collection<String> keys) {
        return scene.update(instance, root -> {
            Map<String, Data> rest = new LinkedHashMap<>(root.header().get(Entity.OVERRIDES));
            rest.keySet().removeAll(keys);
            return root.with(Entity.OVERRIDES, rest.isEmpty() ? null : rest);
        });
    }

    /**
     * A source with some of an instance's overrides made its own values. Their files must be named as the source would.
     *
     * @throws BadValueException if one names an entity outside the instance, or no longer fits
     */
    public static Scene applied(Scene source, Map<String, Data> overrides) {
        Scene changed = source;
        for (Entry entry : overrides.entrySet().stream()
                .map(each -> new Entry(each.getKey(), ValuePath.parse(each.getKey()), each.getValue()))
                .sorted(ORDER)
                .toList()) {
            Entity edited = set(changed.entity(entry.path().id()), entry);
            if (!Mentions.remap(edited, id -> id.startsWith(Placing.OUTSIDE) ? "" : id)
                    .equals(edited)) {
                throw new BadValueException(
                        entry.key() + " names an entity outside the instance, which its source does not have.",
                        "Leave it as an override.");
            }
            changed = changed.update(edited.id(), unused -> edited);
        }
        return changed;
    }

    /** An entity's overrides as records of {@link CueRecord#TYPE}, for what rewrites cues. */
    public static List<Component> asCues(Entity root) {
        return root.header().get(Entity.OVERRIDES).entrySet().stream()
                .map(each -> CueRecord.TYPE
                        .create()
                        .with(CueRecord.SET, each.getKey())
                        .with(CueRecord.VALUE, each.getValue()))
                .toList();
    }

    static Entity fromCues(Entity root, List<Component> cues) {
        Map<String, Data> overrides = new LinkedHashMap<>();
        cues.forEach(cue -> overrides.put(cue.get(CueRecord.SET), cue.get(CueRecord.VALUE)));
        return overrides.equals(root.header().get(Entity.OVERRIDES)) ? root : root.with(Entity.OVERRIDES, overrides);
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

    /** The problems that placing the source would show, at a cost that does not grow with it. */
    List<Problem> tried(Scene source) {
        byPart.keySet().stream().sorted().map(source::entity).forEach(this::apply);
        return problems();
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
