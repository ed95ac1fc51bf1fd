package dev.fulcrum.scripting;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.component.Portal2D;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.prefab.SpawnedInstances;
import dev.fulcrum.scene.validation.Validator;
import dev.fulcrum.scripting.sandbox.Budget;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes scripts' edits to the live scene, and keeps what they add to it within bounds. An edit costs the world a pass
 * over all its entities, so edits that concern no other entity wait until something looks, and are then made together.
 */
final class SceneEdits {
    private static final int MOST_ENTITIES = 200_000;
    private static final long MOST_VALUES = 8_000_000;
    /** In instructions; an edit also copies the list of entities. */
    private static final int EDIT_COST = 500;

    private final World world;
    private final Budget budget;
    /** Those of the script that is running. */
    private final Supplier<Neighbours> neighbours;
    /** How many values were last written at each path. */
    private final Map<String, Long> written = new HashMap<>();

    private final List<Cue> waiting = new ArrayList<>();
    /** The entities that {@link #waiting} concerns, as it leaves them; null for one that it removes. */
    private final Map<String, @Nullable Entity> touched = new HashMap<>();
    /** The paths that it sets. */
    private final Set<String> paths = new HashSet<>();

    private long total;
    /** How many more entities there will be after {@link #waiting}. */
    private int growth;

    SceneEdits(World world, Budget budget, Supplier<Neighbours> neighbours) {
        this.neighbours = neighbours;
        this.world = world;
        this.budget = budget;
    }

    void set(String path, @Nullable Object given) {
        Object plain = neighbours.get().value(path, given);
        count(path, plain);
        Cue cue = Cue.set(path, plain);
        if (paths.contains(path)) { // off and on again is not the same as on
            settle();
        }
        String id = Cues.subject(cue);
        Entity entity = id == null ? null : find(id);
        if (entity != null
                && isLoose(entity)
                && world.scene().children(entity.id()).isEmpty()) {
            Entity edited = Cues.apply(alone(entity), cue).entity(entity.id());
            if (isLoose(edited) && problemsAlone(edited).stream().noneMatch(Problem::isError)) {
                postpone(cue, 0);
                touched.put(edited.id(), edited);
                paths.add(path);
                return;
            }
        }
        apply(List.of(cue));
    }

    /** Returns the id, which is made up if none is given, and numbered if it is taken. */
    String spawn(@Nullable Object plain) {
        int size = requireRoom(1);
        Entity entity = neighbours.get().spawned(SceneCodec.decodeEntity(plain));
        String stem = entity.id().isEmpty() ? "spawned" : entity.id();
        String id = entity.id();
        for (int number = size; id.isEmpty() || exists(id); number++) {
            id = stem + "-" + world.steps() + "-" + number;
        }
        Entity named = entity.with(Entity.ID, id);
        if (!named.isInstance() && isLoose(named) && problemsAlone(named).isEmpty()) {
            settleIfTouched(id);
            count(id, plain);
            postpone(new Cue.Spawn(named), 1);
            touched.put(id, named);
            return id;
        }
        settle();
        Validator.ofEntity(world.scene().plus(named), named, world.assets()).stream()
                .filter(problem -> problem.reason().contains("is unknown"))
                .findFirst()
                .ifPresent(typo -> {
                    throw new BadValueException(typo.place() + ": " + typo.reason(), typo.remedy());
                });
        List<Entity> all =
                named.isInstance() ? SpawnedInstances.entities(world.scene(), named, world.assets()) : List.of(named);
        requireRoom(all.size());
        budget.spend((long) EDIT_COST * (all.size() - 1));
        count(
                id,
                named.isInstance() ? all.stream().map(SceneCodec::encodeEntity).toList() : plain);
        apply(all.stream().<Cue>map(Cue.Spawn::new).toList());
        return id;
    }

    /** Returns how many entities there are. */
    private int requireRoom(int more) {
        int size = world.scene().entities().size() + growth;
        if (size + more > MOST_ENTITIES) {
            throw new BadValueException(
                    "The scene has " + size + " entities, and over " + MOST_ENTITIES + " is too much memory.",
                    "Destroy some first.");
        }
        return size;
    }

    /** Returns what goes: the entity, if it is there, and its descendants. */
    List<Entity> destroy(String id) {
        settleIfTouched(id);
        List<Entity> doomed = world.scene().subtree(id);
        if (!doomed.isEmpty() && doomed.get(0).parent() == null) {
            postpone(new Cue.Destroy(id), -doomed.size());
            doomed.forEach(entity -> touched.put(entity.id(), null));
        } else if (!doomed.isEmpty()) { // it may be part of a body, whose mass and velocity then change
            apply(List.of(new Cue.Destroy(id)));
        }
        return doomed;
    }

    boolean exists(String id) {
        return find(id) != null;
    }

    boolean isTouched(String id) {
        return touched.containsKey(id);
    }

    /** Makes the edits that wait, at the running script's cost. */
    void settle() {
        if (!waiting.isEmpty()) {
            budget.spend(world.scene().entities().size() / 2);
            flush();
        }
    }

    /** The same between scripts' calls. */
    void flush() {
        if (!waiting.isEmpty()) {
            List<Cue> cues = List.copyOf(waiting);
            forgetWaiting();
            world.apply(cues);
        }
    }

    /** The live scene, which is up to date as to some entities. */
    Scene sceneWith(String... ids) {
        if (!touched.isEmpty() && Stream.of(ids).anyMatch(this::isTouched)) {
            flush();
        }
        return world.scene();
    }

    void forgetWaiting() {
        waiting.clear();
        touched.clear();
        paths.clear();
        growth = 0;
    }

    private @Nullable Entity find(String id) {
        return touched.containsKey(id) ? touched.get(id) : world.scene().find(id);
    }

    /** Whether it names no other entity. */
    private static boolean isLoose(Entity entity) {
        return entity.parent() == null && entity.all(ComponentType.Role.JOINT).isEmpty() && !entity.has(Portal2D.TYPE);
    }

    private List<Problem> problemsAlone(Entity entity) {
        return Validator.ofEntity(alone(entity), entity, world.assets());
    }

    private Scene alone(Entity entity) {
        return Scene.of(entity).withProjectSettings(world.scene().settings());
    }

    private void settleIfTouched(String id) {
        if (isTouched(id)) {
            settle();
        }
    }

    private void postpone(Cue cue, int added) {
        budget.spend(EDIT_COST);
        waiting.add(cue);
        growth += added;
    }

    private void apply(List<Cue> cues) {
        settle();
        budget.spend(EDIT_COST + world.scene().entities().size() / 2);
        world.apply(cues);
    }

    private void count(String path, @Nullable Object plain) {
        long size = size(plain);
        total += size - requireNonNullElse(written.put(path, size), 0L);
        if (total > MOST_VALUES) {
            written.keySet()
                    .removeIf(each -> !each.startsWith(ValuePath.SETTINGS + "/")
                            && !exists(each.split("/", -1)[0])
                            && !each.equals(path));
            total = written.values().stream().mapToLong(Long::longValue).sum();
        }
        if (total > MOST_VALUES) {
            throw new BadValueException(
                    "Scripts have added too much memory's worth of data to the scene.",
                    "Destroy what is no longer needed.");
        }
    }

    private static long size(@Nullable Object plain) {
        Collection<?> parts = plain instanceof Map<?, ?> map
                ? map.entrySet()
                : plain instanceof List<?> list
                        ? list
                        : plain instanceof Map.Entry<?, ?> entry
                                ? Arrays.asList(entry.getKey(), entry.getValue())
                                : List.of();
        return 1
                + (plain instanceof String text ? text.length() / 8 : 0)
                + parts.stream().mapToLong(SceneEdits::size).sum();
    }
}
