package dev.fulcrum.engines;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.Joint;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The scene that a child builds its world from, part way through a run. Bodies stand where they were first placed, since
 * joints take their anchors and references from there; the child is then told where they have got to.
 */
final class Blueprint {
    private Blueprint() {}

    /**
     * @param built the last blueprint
     * @param replica the edited scene, and where its bodies are
     */
    static Scene next(Scene built, Replica replica, Predicate<Entity> isBody) {
        Scene edited = replica.scene();
        Scene placed = edited.with(Scene.CUES, null)
                .with(Scene.CHECKS, null)
                .withSetting(
                        Settings.PHYSICS_RATE,
                        built.settings().get(Settings.PHYSICS_RATE)) // which waits for the next run
                .withEntities(edited.entities().stream()
                        .map(entity -> {
                            Entity was = built.find(entity.id());
                            boolean stays =
                                    was != null && isBody.test(entity) && Objects.equals(was.parent(), entity.parent());
                            return withoutLostJoints(stays ? placedLike(requireNonNull(was), entity) : entity, replica);
                        })
                        .toList());
        Set<String> tied = new HashSet<>();
        for (Entity entity : placed.entities()) {
            Entity was = built.find(entity.id());
            List<Integer> old = was == null
                    ? List.of()
                    : jointsOf(was).map(Component::identity).toList();
            for (Component joint : jointsOf(entity)
                    .filter(each -> old.contains(each.identity()))
                    .toList()) {
                tied.addAll(ends(placed, entity, joint));
            }
        }
        for (Entity entity : placed.entities()) {
            for (Component joint : jointsOf(entity).toList()) {
                placed = placedForJoint(placed, ends(placed, entity, joint), tied, replica);
            }
        }
        return placed;
    }

    /** A new joint holds its bodies as they now are to each other, so those that no other joint ties are placed so. */
    private static Scene placedForJoint(Scene scene, List<String> ends, Set<String> tied, Replica replica) {
        Optional<String> fixed = ends.stream().filter(tied::contains).findFirst();
        Scene placed = scene;
        for (String id : ends) {
            if (tied.add(id)) {
                Pose live = livePose(id, replica);
                Pose world = fixed.map(end -> scene.worldPose(end)
                                .compose(livePose(end, replica).relative(live)))
                        .orElse(live);
                Entity parent = placed.parentOf(placed.entity(id));
                Pose local = parent == null ? world : placed.worldPose(parent).relative(world);
                placed = placed.update(
                        id,
                        entity -> entity.withLocalPose(
                                local.withScale(entity.localPose().scale())));
            }
        }
        return placed;
    }

    private static Pose livePose(String id, Replica replica) {
        return replica.state(replica.scene().entity(id)).pose();
    }

    private static Stream<Component> jointsOf(Entity entity) {
        return entity.all(ComponentType.Role.JOINT).stream().filter(Component::enabled);
    }

    /** The ids of a joint's one or two bodies. */
    private static List<String> ends(Scene scene, Entity entity, Component joint) {
        return Stream.of(entity, scene.find(joint.get(Joint.OTHER)))
                .filter(Objects::nonNull)
                .map(end -> Objects.requireNonNullElse(scene.bodyOf(end), end).id())
                .toList();
    }

    private static Entity placedLike(Entity was, Entity entity) {
        Pose pose = was.localPose().withScale(entity.localPose().scale());
        return pose.equals(entity.localPose()) ? entity : entity.withLocalPose(pose);
    }

    /** A joint that broke, or whose other entity is gone, is turned off; so the rest keep their indices. */
    private static Entity withoutLostJoints(Entity entity, Replica replica) {
        Entity kept = entity;
        for (Slot slot : entity.slots()) {
            Component joint = requireNonNull(entity.find(slot));
            if (slot.type().role() == ComponentType.Role.JOINT) {
                String other = joint.get(Joint.OTHER);
                if (replica.isBroken(entity.id(), joint)
                        || !(other.isEmpty() || replica.scene().contains(other))) {
                    kept = kept.update(
                            slot,
                            lost -> lost.with(ComponentType.ENABLED, false).without(Joint.OTHER));
                }
            }
        }
        return kept;
    }
}
