package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Moves entities in world space, whatever their parents are. */
public final class Placement {
    private Placement() {}

    /** Those of the entities that are there and have no ancestor among the others, in the scene's order. */
    public static List<String> topmost(Scene scene, Collection<String> ids) {
        Set<String> chosen = new HashSet<>(ids);
        return chosen.stream()
                .filter(scene::contains)
                .filter(id -> {
                    Entity parent = scene.parentOf(scene.entity(id));
                    return parent == null || scene.nearest(parent, each -> chosen.contains(each.id())) == null;
                })
                .sorted(Comparator.comparingInt(scene::indexOf))
                .toList();
    }

    public static Scene move(Scene scene, Collection<String> ids, Vec3 shift) {
        return transform(scene, ids, pose -> pose.withPosition(pose.position().plus(shift)));
    }

    /** Changes the world pose of each entity; descendants go along. */
    public static Scene transform(Scene scene, Collection<String> ids, UnaryOperator<Pose> change) {
        return scene.update(
                topmost(scene, ids),
                entity -> withLocalPose(
                        scene, entity, parentPose(scene, entity).relative(change.apply(scene.worldPose(entity)))));
    }

    /** A pose turned about a world point. */
    public static Pose turned(Pose pose, Vec3 pivot, Quat turn) {
        return new Pose(
                pivot.plus(turn.rotate(pose.position().minus(pivot))), turn.times(pose.rotation()), pose.scale());
    }

    /** Gives entities their world poses, where a parent and its child may both have one. */
    public static Scene withWorldPoses(Scene scene, Map<String, Pose> poses) {
        return scene.update(
                poses.keySet(),
                entity -> withLocalPose(
                        scene,
                        entity,
                        poseAfter(scene, scene.parentOf(entity), poses).relative(poseAfter(scene, entity, poses))));
    }

    /** Moves the world points that joints are tied to as their entities moved between two scenes. */
    public static Scene carryWorldAnchors(Scene before, Scene after, Collection<String> ids) {
        List<String> jointed = topmost(before, ids).stream()
                .flatMap(id -> before.subtree(id).stream())
                .filter(entity -> entity.has(Joint2D.TYPE) || entity.has(Joint3D.TYPE))
                .map(Entity::id)
                .toList();
        return jointed.isEmpty()
                ? after
                : after.update(
                        jointed,
                        entity -> JointFrames.carryWorldAnchors(
                                entity,
                                point -> after.worldPose(entity)
                                        .toWorld(before.worldPose(entity.id()).toLocal(point))));
    }

    public static Pose parentPose(Scene scene, Entity entity) {
        Entity parent = scene.parentOf(entity);
        return parent == null ? Pose.IDENTITY : scene.worldPose(parent);
    }

    /** Writes a pose, unless it is the present one or a parent's scale of zero made it meaningless. A bare group takes its children's dimension. */
    public static Entity withLocalPose(Scene scene, Entity entity, Pose pose) {
        Pose was = entity.localPose();
        boolean differs = Tidy.differs(was.position(), pose.position())
                || Tidy.differs(was.rotation(), pose.rotation())
                || Tidy.differs(was.scale(), pose.scale());
        if (!differs || !Double.isFinite(pose.position().length() + pose.scale().length())) {
            return entity;
        }
        boolean needsDepth = entity.dimension() == Dimension.ANY
                && (pose.position().z() != 0 || dimensionAround(scene, entity) == Dimension.THREE_D);
        return (needsDepth ? entity.plus(Transform3D.TYPE.create()) : entity).withLocalPose(pose);
    }

    /** The dimension of the entity, or else of what it holds, or else of what holds it. */
    public static Dimension dimensionAround(Scene scene, Entity entity) {
        Predicate<Entity> decides = each -> each.dimension() != Dimension.ANY;
        if (decides.test(entity)) {
            return entity.dimension();
        }
        return scene.subtree(entity.id()).stream()
                .filter(decides)
                .findFirst()
                .or(() -> Optional.ofNullable(scene.nearest(entity, decides)))
                .map(Entity::dimension)
                .orElse(Dimension.ANY);
    }

    private static Pose poseAfter(Scene scene, @Nullable Entity entity, Map<String, Pose> poses) {
        Deque<Pose> below = new ArrayDeque<>();
        Entity at = entity;
        for (; at != null && !poses.containsKey(at.id()); at = scene.parentOf(at)) {
            below.push(at.localPose());
        }
        Pose pose = at == null ? Pose.IDENTITY : poses.getOrDefault(at.id(), Pose.IDENTITY);
        for (Pose local : below) {
            pose = pose.compose(local);
        }
        return pose;
    }
}
