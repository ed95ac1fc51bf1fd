package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.codec.SceneCodec;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Keeps the entities that cues spawn in step with edits of the scene. */
final class Spawns {
    private Spawns() {}

    /** Changes the entity that a cue spawns. Any other record stays as it is. */
    static Component update(Component record, UnaryOperator<Entity> change) {
        Entity entity = entityOf(record).orElse(null);
        if (entity == null) {
            return record;
        }
        Entity changed = change.apply(entity);
        return changed.equals(entity)
                ? record
                : record.with(CueRecord.SPAWN, new Data(SceneCodec.encodeEntity(changed)));
    }

    static boolean spawnsOrphan(Component record, Predicate<String> gone) {
        return entityOf(record).filter(entity -> isOrphan(entity, gone)).isPresent();
    }

    /** The ids that exist only as spawned descendants of what is deleted. */
    static Set<String> lostWith(Scene rest, Predicate<String> deleted) {
        Map<String, List<Entity>> spawnsOfId = rest.header().get(Scene.CUES).stream()
                .flatMap(cue -> entityOf(cue).stream())
                .filter(entity -> !rest.contains(entity.id()))
                .collect(Collectors.groupingBy(Entity::id));
        Set<String> lost = new HashSet<>();
        Predicate<String> gone = deleted.or(lost::contains);
        int known;
        do {
            known = lost.size();
            spawnsOfId.forEach((id, spawns) -> {
                if (spawns.stream().allMatch(entity -> isOrphan(entity, gone))) {
                    lost.add(id);
                }
            });
        } while (lost.size() > known);
        return lost;
    }

    private static boolean isOrphan(Entity entity, Predicate<String> gone) {
        return entity.parent() != null && gone.test(entity.parent());
    }

    private static Optional<Entity> entityOf(Component record) {
        try {
            return record.is(CueRecord.TYPE) && record.get(CueRecord.SPAWN).value() instanceof Map<?, ?> plain
                    ? Optional.of(SceneCodec.decodeEntity(plain))
                    : Optional.empty();
        } catch (BadValueException unreadable) {
            return Optional.empty(); // validation reports it
        }
    }
}
