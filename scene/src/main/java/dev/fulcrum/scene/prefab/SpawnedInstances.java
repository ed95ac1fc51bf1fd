package dev.fulcrum.scene.prefab;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.component.Rigidbody;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Instances that a cue or a script spawns. Each becomes plain entities, so no engine knows of it. A cue keeps its place
 * in the list, and holds them under {@link CueRecord#EXPANDED}.
 */
public final class SpawnedInstances {
    private SpawnedInstances() {}

    /**
     * An instance that is about to join a running scene, and then its parts, with no tie to the source.
     *
     * @throws BadValueException if the source cannot be had, or an override does not fit it
     */
    public static List<Entity> entities(Scene live, Entity root, Assets assets) {
        Instance instance = expand(live, root, assets, groupsIn(live));
        for (Problem problem : instance.problems()) {
            throw new BadValueException(problem.place() + ": " + problem.reason(), problem.remedy());
        }
        return plain(root, instance);
    }

    /** What is wrong with a spawned instance's source and overrides. Its parts are checked as any spawns are. */
    public static List<Problem> problems(Entity root, Assets assets) {
        try {
            Scene source = sourceOf(root, assets);
            return new Overrides(root.header(), source).tried(source);
        } catch (BadValueException bad) {
            return List.of(Problem.error(root.id(), Entity.INSTANCE.key(), bad.reason(), bad.remedy()));
        }
    }

    /** The instances that a scene's cues spawn. */
    public static List<Entity> of(Scene scene) {
        return scene.cues().stream()
                .map(SpawnedInstances::rootOf)
                .filter(Objects::nonNull)
                .toList();
    }

    /** With each cue's entities as its source now gives them. One whose source cannot be had stays as it is. */
    static Scene expanded(Scene flat, Assets assets) {
        if (flat.cues().stream().noneMatch(SpawnedInstances::spawnsOne)) {
            return flat;
        }
        Set<Integer> used = groupsIn(folded(flat));
        List<Component> cues = new ArrayList<>(flat.cues());
        boolean fits = excess(flat, assets) == null;
        for (int i = 0; i < cues.size(); i++) {
            Component cue = cues.get(i);
            Entity root = rootOf(cue);
            try {
                if (root != null) {
                    cues.set(i, holding(cue, fits ? plain(root, expand(flat, root, assets, used)) : List.of()));
                }
            } catch (BadValueException ignored) {
                // Validation reports it.
            }
        }
        return withCues(flat, cues);
    }

    /** The limit that the instances which cues spawn would take a scene past, if any. */
    public static @Nullable String excess(Scene flat, Assets assets) {
        IdentityHashMap<Scene, Bulk> sources = new IdentityHashMap<>();
        Bulk total = Bulk.own(flat.entities().size());
        for (Entity root : of(flat)) {
            try {
                total = total.plus(
                        root.id(), sources.computeIfAbsent(sourceOf(root, assets), each -> Bulk.of(each.entities())));
            } catch (BadValueException ignored) {
                // Validation reports it.
            }
        }
        return total.excess();
    }

    /** With the cues as a file has them. */
    static Scene folded(Scene flat) {
        return withCues(
                flat, flat.cues().stream().map(cue -> holding(cue, List.of())).toList());
    }

    /** With a plain cue for each entity. */
    static Scene detached(Scene flat) {
        return withCues(
                flat,
                flat.cues().stream()
                        .flatMap(cue -> CueCodec.isExpanded(cue)
                                ? CueCodec.decodeAll(cue).stream().map(CueCodec::encode)
                                : Stream.of(cue))
                        .toList());
    }

    /** The collision groups of what cues spawn. The private ones of instances count only if {@code withParts}. */
    static Set<Integer> groupsOfCues(Scene scene, boolean withParts) {
        Set<Integer> groups = new HashSet<>();
        for (Component cue : scene.cues()) {
            if (cue.isSet(CueRecord.SPAWN)) {
                collectGroups(
                        "",
                        (withParts ? cue : holding(cue, List.of()))
                                .get(CueRecord.SPAWN)
                                .value(),
                        groups);
            } else {
                collectGroups(cue.get(CueRecord.SET), cue.get(CueRecord.VALUE).value(), groups);
            }
        }
        return groups;
    }

    private static void collectGroups(String key, @Nullable Object plain, Set<Integer> groups) {
        if (plain instanceof Number number && key.endsWith(Rigidbody.COLLISION_GROUP.key())) {
            groups.add(number.intValue());
        } else if (plain instanceof Map<?, ?> map) {
            map.forEach((name, value) -> collectGroups(String.valueOf(name), value, groups));
        } else if (plain instanceof List<?> list) {
            list.forEach(item -> collectGroups("", item, groups));
        }
    }

    private static Set<Integer> groupsIn(Scene scene) {
        Set<Integer> used = groupsOfCues(scene, true);
        scene.entities().forEach(entity -> used.add(Source.groupOf(entity)));
        return used;
    }

    /** {@code used} gains the groups that the instance takes. */
    private static Instance expand(Scene scene, Entity root, Assets assets, Set<Integer> used) {
        Source source = new Source(sourceOf(root, assets));
        int count = source.groups().size();
        int first = PrivateGroups.firstFree(PrivateGroups.FIRST, count, used);
        IntStream.range(0, count).forEach(i -> used.add(first - i));
        Entity parent = root.parent() == null ? null : scene.find(root.parent());
        Pose pose = parent == null ? root.localPose() : scene.worldPose(parent).compose(root.localPose());
        return new Placing(root.id(), source, pose, first).expand(root.header());
    }

    private static Scene sourceOf(Entity root, Assets assets) {
        return assets.source(root.header().get(Entity.INSTANCE), root.header().find(Entity.PIXELS_PER_METRE));
    }

    private static List<Entity> plain(Entity root, Instance instance) {
        return Stream.concat(Stream.of(root), instance.parts().stream())
                .map(Instances::detached)
                .toList();
    }

    private static boolean spawnsOne(Component cue) {
        return cue.get(CueRecord.SPAWN).value() instanceof Map<?, ?> spawn && spawn.containsKey(Entity.INSTANCE.key());
    }

    private static @Nullable Entity rootOf(Component cue) {
        try {
            Entity root = spawnsOne(cue)
                    ? SceneCodec.decodeEntity(
                            holding(cue, List.of()).get(CueRecord.SPAWN).value())
                    : null;
            return root != null && root.isInstance() ? root : null;
        } catch (BadValueException unreadable) {
            return null; // validation reports it
        }
    }

    private static Component holding(Component cue, List<Entity> entities) {
        if (!(cue.get(CueRecord.SPAWN).value() instanceof Map<?, ?> spawn)
                || (entities.isEmpty() && !spawn.containsKey(CueRecord.EXPANDED))) {
            return cue;
        }
        Map<Object, @Nullable Object> changed = new LinkedHashMap<>(spawn);
        changed.compute(
                CueRecord.EXPANDED,
                (key, was) -> entities.isEmpty()
                        ? null
                        : entities.stream().map(SceneCodec::encodeEntity).toList());
        Data data = new Data(changed);
        return data.equals(cue.get(CueRecord.SPAWN)) ? cue : cue.with(CueRecord.SPAWN, data);
    }

    private static Scene withCues(Scene scene, List<Component> cues) {
        return cues.equals(scene.cues()) ? scene : scene.with(Scene.CUES, cues);
    }
}
