package dev.fulcrum.scripting.host;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.validation.Validator;
import dev.fulcrum.scripting.sandbox.Budget;
import dev.fulcrum.simulation.World;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes scripts' edits to the live scene, and keeps what they add to it within bounds. */
final class SceneEdits {
    private static final int MOST_ENTITIES = 200_000;
    private static final long MOST_VALUES = 8_000_000;
    /** In instructions; an edit also copies the list of entities. */
    private static final int EDIT_COST = 500;

    private final World world;
    private final Budget budget;
    /** How many values were last written at each path. */
    private final Map<String, Long> written = new HashMap<>();

    private long total;

    SceneEdits(World world, Budget budget) {
        this.world = world;
        this.budget = budget;
    }

    void set(String path, @Nullable Object plain) {
        count(path, plain);
        apply(List.of(Cue.set(path, plain)));
    }

    /** Returns the id, which is made up if none is given, and numbered if it is taken. */
    String spawn(@Nullable Object plain) {
        Scene scene = world.scene();
        if (scene.entities().size() >= MOST_ENTITIES) {
            throw new BadValueException(
                    "The scene has " + MOST_ENTITIES + " entities, which is too much memory.", "Destroy some first.");
        }
        Entity entity = SceneCodec.decodeEntity(plain);
        String stem = entity.id().isEmpty() ? "spawned" : entity.id();
        String id = entity.id();
        for (int number = scene.entities().size(); id.isEmpty() || scene.contains(id); number++) {
            id = stem + "-" + world.steps() + "-" + number;
        }
        Entity named = entity.with(Entity.ID, id);
        Validator.ofEntity(scene.plus(named), named, world.assets()).stream()
                .filter(problem -> problem.reason().contains("is unknown"))
                .findFirst()
                .ifPresent(typo -> {
                    throw new BadValueException(typo.place() + ": " + typo.reason(), typo.remedy());
                });
        count(id, plain);
        apply(List.of(new Cue.Spawn(named)));
        return id;
    }

    void apply(List<Cue> cues) {
        budget.spend(EDIT_COST + world.scene().entities().size() / 2);
        world.apply(cues);
    }

    private void count(String path, @Nullable Object plain) {
        long size = size(plain);
        total += size - requireNonNullElse(written.put(path, size), 0L);
        if (total > MOST_VALUES) {
            written.keySet()
                    .removeIf(each -> !each.startsWith(ValuePath.SETTINGS + "/")
                            && !world.scene().contains(each.split("/", -1)[0])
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
