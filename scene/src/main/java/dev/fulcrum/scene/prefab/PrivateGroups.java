package dev.fulcrum.scene.prefab;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.Rigidbody;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Numbers the collision groups that stand, in each instance, for its source's negative ones. */
final class PrivateGroups {
    /** Below what people and scripts number by hand, and within the 16 bits of other engines. */
    static final int FIRST = -1000;

    private PrivateGroups() {}

    /** In the order of ids, so that the hierarchy's order changes no run. */
    static void number(Collection<Derivation> jobs, List<Entity> own, Scene scene, boolean live) {
        List<Derivation> needing = jobs.stream()
                .filter(job -> job.source != null && !job.source.groups().isEmpty())
                .sorted(Comparator.comparing(job -> job.root.id()))
                .toList();
        if (needing.isEmpty()) {
            return;
        }
        Set<Integer> used = SpawnedInstances.groupsOfCues(scene, live);
        for (Entity entity : own) {
            used.add(Source.groupOf(entity));
            entity.header().get(Entity.OVERRIDES).forEach((key, value) -> {
                if (key.endsWith("/" + Rigidbody.COLLISION_GROUP.key()) && value.value() instanceof Number number) {
                    used.add(number.intValue());
                }
            });
        }
        int next = FIRST;
        for (Derivation job : needing) {
            int count = requireNonNull(job.source).groups().size();
            job.firstGroup = firstFree(next, count, used);
            next = job.firstGroup - count;
        }
    }

    /** The highest group, at or below {@code from}, that starts a downward run of {@code count} unused ones. */
    static int firstFree(int from, int count, Set<Integer> used) {
        int next = from;
        for (int free = 0; free < count; next--) {
            free = used.contains(next) ? 0 : free + 1;
        }
        return next + count;
    }

    /** A copied part, in the private group that the part itself has. */
    static Entity inGroupOf(Entity part, Entity copy) {
        int group = Source.groupOf(part);
        return group > FIRST || Source.groupOf(copy) >= 0
                ? copy
                : copy.update(
                        Slot.first(copy.all(ComponentType.Role.BODY).get(0).type()),
                        body -> body.with(Rigidbody.COLLISION_GROUP, group));
    }
}
