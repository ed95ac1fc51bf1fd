package dev.fulcrum.scene.prefab;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One pass over a scene, after which each instance's parts stand straight after it, and are what its overrides give. */
final class Expansion {
    enum Mode {
        /** The scene is as its file has it, so no entity is a part yet. */
        READ,
        /** Edits of parts become overrides. */
        EDIT,
        /** Likewise, and each source is asked for again. */
        REFRESH,
        /** In a run: new instances expand, and the others stay as the run has left them. */
        LIVE
    }

    /** Past this many instances, an edit is settled by a whole pass. */
    private static final int MOST_TOUCHED = 1000;

    private final Scene scene;
    private final Assets assets;
    private final Mode mode;
    private final List<Entity> own = new ArrayList<>();
    private final Map<String, Derivation> jobs = new HashMap<>();
    private final IdentityHashMap<Scene, Source> sources = new IdentityHashMap<>();
    private final Map<List<?>, Scene> sourcesInUse = new HashMap<>();
    /** The scene's own ids that are spelt as an instance's parts, by instance. */
    private @Nullable Map<String, List<String>> taken;

    Expansion(Scene scene, Assets assets, Mode mode) {
        this.scene = scene;
        this.assets = assets;
        this.mode = mode;
    }

    @SuppressWarnings("ReferenceEquality") // what an edit leaves alone is shared
    Scene run() {
        separate();
        findSources();
        limit();
        PrivateGroups.number(jobs.values(), own, scene, mode == Mode.LIVE);
        List<Entity> flat = new ArrayList<>(scene.entities().size());
        Map<String, Instance> instances = new HashMap<>(mode == Mode.LIVE ? scene.instances() : Map.of());
        boolean same = true;
        for (Entity entity : own) {
            Derivation job = entity.isInstance() ? jobs.get(entity.id()) : null;
            if (job == null || job.root != entity) {
                flat.add(entity);
                continue;
            }
            Instance instance = job.expand(this::sourceOf);
            instances.put(entity.id(), instance);
            same &= instance == job.known;
            flat.add(
                    Derivation.sameOverrides(instance.root(), entity.header())
                            ? entity
                            : entity.withHeader(instance.root()));
            flat.addAll(instance.parts());
        }
        Scene expanded = isIdentical(flat, scene.entities(), 0)
                        && flat.size() == scene.entities().size()
                ? scene
                : scene.withEntities(flat);
        return same && instances.size() == scene.instances().size() ? expanded : expanded.withInstances(instances);
    }

    /**
     * What {@link #run} gives after an edit of a settled scene, at a cost that does not grow with the instances that it
     * left alone. Null if the edit may have changed which there are, their sources or their groups.
     */
    @SuppressWarnings("ReferenceEquality") // what an edit leaves alone is shared
    @Nullable
    Scene touchedUp(Scene before) {
        if (!scene.sharesHierarchy(before)
                || scene.instances() != before.instances()
                || !scene.cues().equals(before.cues())) {
            return null;
        }
        for (int i = 0; i < scene.entities().size(); i++) {
            Entity was = before.entities().get(i);
            Entity now = scene.entities().get(i);
            if (was == now) {
                continue;
            }
            if (was.isInstance() != now.isInstance()
                    || !Derivation.key(was.header()).equals(Derivation.key(now.header()))
                    || !Derivation.sameOverrides(was.header(), now.header())
                    || Source.groupOf(was) != Source.groupOf(now)
                    || jobs.size() > MOST_TOUCHED) {
                return null;
            }
            // Those beneath it may have moved.
            for (Entity each :
                    scene.instances().containsKey(now.id()) || !was.localPose().equals(now.localPose())
                            ? scene.subtree(now.id())
                            : List.of(now)) {
                Instance known = scene.instanceAt(each.id());
                if (known != null && known.source() != null) {
                    jobs.computeIfAbsent(known.id(), id -> resumed(known));
                }
            }
        }
        List<Entity> flat = new ArrayList<>(scene.entities());
        Map<String, Instance> instances = scene.instances();
        for (Derivation job : jobs.values()) {
            Instance instance = job.expand(this::sourceOf);
            if (instance != job.known) {
                instances = instances == scene.instances() ? new HashMap<>(instances) : instances;
                instances.put(instance.id(), instance);
                int index = scene.indexOf(instance.id());
                flat.set(
                        index,
                        Derivation.sameOverrides(instance.root(), job.root.header())
                                ? job.root
                                : job.root.withHeader(instance.root()));
                Collections.copy(flat.subList(index + 1, flat.size()), instance.parts());
            }
        }
        return instances == scene.instances() ? scene : scene.withEntities(flat).withInstances(instances);
    }

    private Derivation resumed(Instance known) {
        Derivation job = new Derivation(scene, mode, scene.entity(known.id()));
        job.known = known;
        job.source = sourceOf(requireNonNull(known.source()));
        job.intact = isIdentical(known.parts(), scene.entities(), scene.indexOf(known.id()) + 1);
        job.firstGroup = known.firstGroup();
        return job;
    }

    /** Finds the scene's own entities, and the instances among them. */
    @SuppressWarnings("ReferenceEquality") // a repeated id means its first use
    private void separate() {
        List<Entity> entities = scene.entities();
        for (int i = 0; i < entities.size(); i++) {
            Entity entity = entities.get(i);
            if (mode != Mode.LIVE && isPart(entity.id())) {
                continue;
            }
            own.add(entity);
            if (entity.isInstance() && scene.find(entity.id()) == entity && (mode != Mode.LIVE || isNew(entity.id()))) {
                Derivation job = new Derivation(scene, mode, entity);
                Instance known = mode == Mode.LIVE ? null : scene.instances().get(entity.id());
                jobs.put(entity.id(), job);
                job.known = known;
                job.intact = known != null && isIdentical(known.parts(), entities, i + 1);
                i += job.intact ? requireNonNull(known).parts().size() : 0;
            }
        }
    }

    /** The parts of an instance that was unpacked are the scene's own, and those of one that was deleted go with it. */
    private boolean isPart(String id) {
        Instance instance = scene.instanceOf(id);
        Entity root = instance == null ? null : scene.find(instance.id());
        return instance != null && (root == null || root.isInstance());
    }

    private boolean isNew(String id) {
        return scene.instanceOf(id) == null
                && scene.children(id).stream().noneMatch(child -> Instance.isWithin(child.id(), id));
    }

    /** A copied instance arrives with parts, and with the nested instances among them, so the outer ones are taken first. */
    private void findSources() {
        List<Derivation> arrivals = new ArrayList<>();
        for (Derivation job : jobs.values()) {
            Instance known = job.known;
            if (known == null || !Derivation.key(known.root()).equals(Derivation.key(job.root.header()))) {
                arrivals.add(job);
            } else if (mode == Mode.REFRESH) {
                fetch(job);
                refuseTakenIds(job);
            } else if (known.source() == null) {
                job.failure = known.problems();
            } else {
                sourcesInUse.put(Derivation.key(known.root()), known.source());
                job.source = sourceOf(known.source());
            }
        }
        arrivals.sort(Comparator.comparingInt(job -> job.root.id().length()));
        Set<String> adopted = new HashSet<>();
        for (Derivation job : arrivals) {
            if (adopted.contains(job.root.id())) {
                jobs.remove(job.root.id());
                continue;
            }
            fetch(job);
            if (mode == Mode.READ || mode == Mode.LIVE || job.known != null) {
                refuseTakenIds(job);
            } else if (job.source != null) {
                job.source
                        .scene()
                        .entities()
                        .forEach(entity -> adopted.add(job.root.id() + Instance.SEPARATOR + entity.id()));
            }
        }
        if (!adopted.isEmpty()) {
            own.removeIf(entity -> adopted.contains(entity.id()));
        }
    }

    private Source sourceOf(Scene source) {
        return sources.computeIfAbsent(source, Source::new);
    }

    private void fetch(Derivation job) {
        Component header = job.root.header();
        try {
            Scene source = sourcesInUse.get(Derivation.key(header));
            if (source == null) {
                source = assets.source(header.get(Entity.INSTANCE), header.find(Entity.PIXELS_PER_METRE));
                sourcesInUse.put(Derivation.key(header), source);
            }
            job.source = sourceOf(source);
        } catch (BadValueException bad) {
            job.fail(bad.reason(), bad.remedy());
        }
    }

    /** Only an id with a separator can be a part's, and most scenes have none of their own. */
    private void refuseTakenIds(Derivation job) {
        if (taken == null) {
            taken = new HashMap<>();
            for (Entity entity : own) {
                String root = Instance.outermost(entity.id(), jobs::containsKey);
                if (root != null) {
                    taken.computeIfAbsent(root, unused -> new ArrayList<>()).add(entity.id());
                }
            }
        }
        for (String id : taken.getOrDefault(job.root.id(), List.of())) {
            if (job.source != null
                    && job.source.scene().contains(id.substring(job.root.id().length() + 1))) {
                job.fail(
                        "The id \"" + id + "\" of one of its parts is taken by another entity.",
                        "Give that entity another id, or use overrides to change the part.");
            }
        }
    }

    /**
     * A scene that is read past a limit expands nothing, so that it is refused at once. One that is being edited keeps the
     * instances that fit.
     */
    private void limit() {
        List<Derivation> fitting = new ArrayList<>();
        Bulk total = Bulk.own(own.size());
        String passed = null;
        for (Entity entity : own) {
            Derivation job = entity.isInstance() ? jobs.get(entity.id()) : null;
            if (job == null || job.source == null || job.source.bulk().entities() == 0) {
                continue;
            }
            Bulk grown = total.plus(entity.id(), job.source.bulk());
            String limit = grown.excess();
            if (limit == null) {
                total = grown;
                fitting.add(job);
            } else {
                passed = limit;
                refuse(job, limit);
            }
        }
        if (passed != null && mode == Mode.READ) {
            for (Derivation job : fitting) {
                refuse(job, passed);
            }
        }
    }

    private static void refuse(Derivation job, String limit) {
        job.fail(
                "The parts of all the instances would take the scene past the limit of " + limit + ".",
                "Use fewer or smaller instances or shorter ids, or split the scene.");
    }

    @SuppressWarnings("ReferenceEquality") // sharing is what is asked
    private static boolean isIdentical(List<Entity> part, List<Entity> whole, int start) {
        if (start + part.size() > whole.size()) {
            return false;
        }
        for (int i = 0; i < part.size(); i++) {
            if (part.get(i) != whole.get(start + i)) {
                return false;
            }
        }
        return true;
    }
}
