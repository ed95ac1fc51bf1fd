package dev.fulcrum.scene.prefab;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.edit.LaidRope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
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

    /** Below what people and scripts number by hand, and within the 16 bits of other engines. */
    static final int FIRST_PRIVATE_GROUP = -1000;

    private static final long MOST_ID_CHARACTERS = 20_000_000;

    /** Past this many instances, an edit is settled by a whole pass. */
    private static final int MOST_TOUCHED = 1000;

    /** An instance on its way. */
    private static final class Job {
        final Entity root;

        @Nullable
        Instance known;

        @Nullable
        Source source;

        List<Problem> failure = List.of();
        /** Its parts are the very entities that it last expanded to, in their place. */
        boolean intact;

        int firstGroup;

        Job(Entity root) {
            this.root = root;
        }
    }

    private final Scene scene;
    private final Assets assets;
    private final Mode mode;
    private final List<Entity> own = new ArrayList<>();
    private final Map<String, Job> jobs = new HashMap<>();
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
        numberGroups();
        List<Entity> flat = new ArrayList<>(scene.entities().size());
        Map<String, Instance> instances = new HashMap<>(mode == Mode.LIVE ? scene.instances() : Map.of());
        boolean same = true;
        for (Entity entity : own) {
            Job job = entity.isInstance() ? jobs.get(entity.id()) : null;
            if (job == null || job.root != entity) {
                flat.add(entity);
                continue;
            }
            Instance instance = expand(job);
            instances.put(entity.id(), instance);
            same &= instance == job.known;
            flat.add(sameOverrides(instance.root(), entity.header()) ? entity : entity.withHeader(instance.root()));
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
                    || !key(was.header()).equals(key(now.header()))
                    || !sameOverrides(was.header(), now.header())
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
        for (Job job : jobs.values()) {
            Instance instance = expand(job);
            if (instance != job.known) {
                instances = instances == scene.instances() ? new HashMap<>(instances) : instances;
                instances.put(instance.id(), instance);
                int index = scene.indexOf(instance.id());
                flat.set(
                        index,
                        sameOverrides(instance.root(), job.root.header())
                                ? job.root
                                : job.root.withHeader(instance.root()));
                Collections.copy(flat.subList(index + 1, flat.size()), instance.parts());
            }
        }
        return instances == scene.instances() ? scene : scene.withEntities(flat).withInstances(instances);
    }

    private Job resumed(Instance known) {
        Job job = new Job(scene.entity(known.id()));
        job.known = known;
        job.source = sources.computeIfAbsent(requireNonNull(known.source()), Source::new);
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
                Job job = new Job(entity);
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
        List<Job> arrivals = new ArrayList<>();
        for (Job job : jobs.values()) {
            Instance known = job.known;
            if (known == null || !key(known.root()).equals(key(job.root.header()))) {
                arrivals.add(job);
            } else if (mode == Mode.REFRESH) {
                fetch(job);
                refuseTakenIds(job);
            } else if (known.source() == null) {
                job.failure = known.problems();
            } else {
                sourcesInUse.put(key(known.root()), known.source());
                job.source = sources.computeIfAbsent(known.source(), Source::new);
            }
        }
        arrivals.sort(Comparator.comparingInt(job -> job.root.id().length()));
        Set<String> adopted = new HashSet<>();
        for (Job job : arrivals) {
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

    private void fetch(Job job) {
        Component header = job.root.header();
        try {
            Scene source = sourcesInUse.get(key(header));
            if (source == null) {
                source = assets.source(header.get(Entity.INSTANCE), header.find(Entity.PIXELS_PER_METRE));
                sourcesInUse.put(key(header), source);
            }
            job.source = sources.computeIfAbsent(source, Source::new);
        } catch (BadValueException bad) {
            fail(job, bad.reason(), bad.remedy());
        }
    }

    /** Only an id with a separator can be a part's, and most scenes have none of their own. */
    private void refuseTakenIds(Job job) {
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
                fail(
                        job,
                        "The id \"" + id + "\" of one of its parts is taken by another entity.",
                        "Give that entity another id, or use overrides to change the part.");
            }
        }
    }

    /** Counted before anything is built, since a few small files can name each other into billions. */
    private void limit() {
        long count = own.size();
        long characters = 0;
        for (Entity entity : own) {
            Job job = entity.isInstance() ? jobs.get(entity.id()) : null;
            int parts = job == null || job.source == null
                    ? 0
                    : job.source.scene().entities().size();
            long spelt = job == null || job.source == null ? 0 : job.source.idLength(entity.id());
            if (job != null && parts > 0 && count + parts > Instances.MOST_ENTITIES) {
                fail(
                        job,
                        "Its parts would take the scene past the limit of " + Instances.MOST_ENTITIES + " entities.",
                        "Split the scene, or use fewer instances.");
            } else if (job != null && characters + spelt > MOST_ID_CHARACTERS) {
                fail(
                        job,
                        "The ids of its parts would take the scene past the limit of " + MOST_ID_CHARACTERS
                                + " characters.",
                        "Give the instances shorter ids.");
            } else {
                characters += spelt;
                count += parts;
            }
        }
    }

    private static void fail(Job job, String reason, String remedy) {
        job.source = null;
        job.failure = List.of(Problem.error(job.root.id(), Entity.INSTANCE.key(), reason, remedy));
    }

    /** In the order of ids, so that the hierarchy's order changes no run. */
    private void numberGroups() {
        List<Job> needing = jobs.values().stream()
                .filter(job -> job.source != null && !job.source.groups().isEmpty())
                .sorted(Comparator.comparing(job -> job.root.id()))
                .toList();
        if (needing.isEmpty()) {
            return;
        }
        Set<Integer> used = SpawnedInstances.groupsOfCues(scene, mode == Mode.LIVE);
        for (Entity entity : own) {
            used.add(Source.groupOf(entity));
            entity.header().get(Entity.OVERRIDES).forEach((key, value) -> {
                if (key.endsWith("/" + Rigidbody.COLLISION_GROUP.key()) && value.value() instanceof Number number) {
                    used.add(number.intValue());
                }
            });
        }
        int next = FIRST_PRIVATE_GROUP;
        for (Job job : needing) {
            int count = requireNonNull(job.source).groups().size();
            job.firstGroup = firstOfFreeGroups(next, count, used);
            next = job.firstGroup - count;
        }
    }

    /** The highest group, at or below {@code from}, that starts a downward run of {@code count} unused ones. */
    static int firstOfFreeGroups(int from, int count, Set<Integer> used) {
        int next = from;
        for (int free = 0; free < count; next--) {
            free = used.contains(next) ? 0 : free + 1;
        }
        return next + count;
    }

    @SuppressWarnings("ReferenceEquality") // a source is the same object until its files change
    private Instance expand(Job job) {
        Component header = job.root.header();
        Instance known = job.known;
        Source source = job.source;
        boolean continues = known != null && key(known.root()).equals(key(header));
        if (source == null) {
            boolean same = continues
                    && requireNonNull(known).source() == null
                    && known.problems().equals(job.failure)
                    && sameOverrides(known.root(), header);
            return same ? requireNonNull(known) : new Instance(header, null, Pose.IDENTITY, 0, List.of(), job.failure);
        }
        Pose pose = source.isTiedToWorld() || tiesToWorld(job) ? scene.worldPose(job.root) : Pose.IDENTITY;
        if (known != null
                && continues
                && job.intact
                && known.source() == source.scene()
                && known.pose().equals(pose)
                && known.firstGroup() == job.firstGroup
                && sameOverrides(known.root(), header)) {
            return known;
        }
        Placing placing = new Placing(job.root.id(), source, pose, job.firstGroup);
        if (known == null) {
            Instance fresh = placing.expand(header);
            Component folded = mode == Mode.READ || mode == Mode.LIVE ? header : folded(header, fresh, placing, true);
            return folded == header ? fresh : placing.expand(folded);
        }
        Scene earlier = known.source();
        if (!continues || job.intact || earlier == null) {
            return shared(placing.expand(header));
        }
        Placing edited =
                new Placing(job.root.id(), sources.computeIfAbsent(earlier, Source::new), pose, known.firstGroup());
        return shared(placing.expand(folded(header, known, edited, false)));
    }

    /** Whether an override, or an edit that is about to become one, may give a part a point of the world. */
    private boolean tiesToWorld(Job job) {
        for (String key : job.root.header().get(Entity.OVERRIDES).keySet()) {
            if (key.contains("/" + Joint2D.TYPE.name()) || key.contains("/" + Joint3D.TYPE.name())) {
                return true;
            }
        }
        return !job.intact
                && mode != Mode.READ
                && scene.subtree(job.root.id()).stream()
                        .flatMap(entity -> entity.components().stream())
                        .anyMatch(Source::isTied);
    }

    /**
     * The root's fields, with the overrides that make the expected parts into those that the scene has.
     *
     * @param copied whether the parts are another instance's copies, with its groups and no identities of this one
     */
    @SuppressWarnings("ReferenceEquality") // an edit shares the parts that it leaves alone
    private Component folded(Component header, Instance expected, Placing placing, boolean copied) {
        Scene source = requireNonNull(expected.source());
        Map<String, Data> overrides = new LinkedHashMap<>(header.get(Entity.OVERRIDES));
        Overrides written = new Overrides(header, source);
        List<Entity> moved =
                copied ? expected.parts() : placing.expand(expected.root()).parts();
        for (int i = 0; i < moved.size(); i++) {
            Entity was = expected.parts().get(i);
            Entity now = scene.find(was.id());
            if (now == null && !copied) {
                now = was.with(Entity.ENABLED, false);
            } else if (now != null && copied) {
                now = inGroupOf(was, now.continuing(was));
            }
            Entity base = source.entities().get(i);
            if (now != null && now != was && LaidRope.isTagged(base)) {
                now = now.continuing(base); // hanging a rope afresh makes its joints anew
            }
            if (now != null && now != was && !now.equals(was) && source.find(base.id()) == base) {
                new Folding(
                                overrides,
                                written.ofPart(base.id()),
                                placing.withPrivateGroup(base),
                                was,
                                moved.get(i),
                                now,
                                placing.toSource(now))
                        .fold();
            }
        }
        return overrides.equals(header.get(Entity.OVERRIDES))
                ? header
                : header.with(Entity.OVERRIDES, overrides.isEmpty() ? null : overrides);
    }

    private static Entity inGroupOf(Entity part, Entity copy) {
        int group = Source.groupOf(part);
        return group > FIRST_PRIVATE_GROUP || Source.groupOf(copy) >= 0
                ? copy
                : copy.update(
                        Slot.first(copy.all(ComponentType.Role.BODY).get(0).type()),
                        body -> body.with(Rigidbody.COLLISION_GROUP, group));
    }

    /** With the scene's own objects for the parts that are as they were, so that nothing is drawn or checked again. */
    private Instance shared(Instance instance) {
        List<Entity> parts = new ArrayList<>(instance.parts());
        parts.replaceAll(part -> {
            Entity shown = scene.find(part.id());
            return shown != null && shown.equals(part) && sameIdentities(shown, part) ? shown : part;
        });
        return new Instance(
                instance.root(), instance.source(), instance.pose(), instance.firstGroup(), parts, instance.problems());
    }

    private static boolean sameIdentities(Entity one, Entity other) {
        return IntStream.range(0, one.components().size())
                .allMatch(i -> one.components().get(i).identity()
                        == other.components().get(i).identity());
    }

    private static boolean sameOverrides(Component one, Component other) {
        return Objects.equals(one.find(Entity.OVERRIDES), other.find(Entity.OVERRIDES));
    }

    private static List<?> key(Component root) {
        return Arrays.asList(root.get(Entity.INSTANCE), root.find(Entity.PIXELS_PER_METRE));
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
