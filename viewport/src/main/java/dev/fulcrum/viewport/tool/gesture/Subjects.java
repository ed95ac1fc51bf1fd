package dev.fulcrum.viewport.tool.gesture;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.scene.edit.Mirror;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.viewport.camera.Aabb;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The entities that a gesture transforms, with their poses as they were shown when it began. */
public final class Subjects {
    private record Start(Pose world, Pose parent) {}

    private final Map<String, Start> starts = new LinkedHashMap<>();
    private final Aabb bounds;
    private final boolean running;
    private final boolean carriesAnchors;
    private final @Nullable PickedPart part;

    /** There must be at least one entity, and none inside another. */
    public Subjects(ToolContext context, List<Entity> entities) {
        entities.forEach(
                entity -> starts.put(entity.id(), new Start(context.pose(entity), context.parentPose(entity))));
        bounds = entities.stream().map(context::bounds).reduce(Aabb::union).orElseThrow();
        // A lone body on a rod or rope is being swung about the point that it hangs from.
        boolean hangs = entities.size() == 1
                && entities.get(0).all(ComponentType.Role.JOINT).stream().anyMatch(JointFrames::isDistance);
        running = context.session().isScratch();
        carriesAnchors = !hangs && !running;
        part = null;
    }

    /** One part of a compound, in place of its entity. */
    public Subjects(PickedPart part) {
        this.part = part;
        starts.put(part.entity().id(), new Start(part.pivot(), part.frame()));
        bounds = IntStream.range(0, 8)
                .mapToObj(i -> Aabb.at(part.pose().toWorld(part.bounds().corner(i))))
                .reduce(Aabb::union)
                .orElseThrow();
        running = false;
        carriesAnchors = false;
    }

    public boolean isPart() {
        return part != null;
    }

    public List<String> ids() {
        return List.copyOf(starts.keySet());
    }

    public boolean isSingle() {
        return starts.size() == 1;
    }

    boolean allScales(Predicate<Vec3> test) {
        return starts.values().stream()
                .allMatch(start -> test.test(start.world().scale()));
    }

    public Aabb bounds() {
        return bounds;
    }

    /** The frame that they turn and scale in: a single entity's own, or the middle of several. */
    public Pose pivot() {
        return isSingle() ? starts.values().iterator().next().world() : Pose.IDENTITY.withPosition(bounds.centre());
    }

    /** Whether an entity is one of these, or inside one. */
    public Predicate<String> family(Scene scene) {
        return id ->
                scene.contains(id) && scene.nearest(scene.entity(id), each -> starts.containsKey(each.id())) != null;
    }

    /** Changes each starting world pose. What that mirrors has its motors, limits and velocities mirrored too. */
    public Scene transformed(Scene scene, UnaryOperator<Pose> change) {
        if (part != null) {
            Component placed = part.placed(change.apply(part.pivot()));
            return scene.update(part.entity().id(), entity -> part.with(entity, placed));
        }
        Scene changed = scene.update(starts.keySet(), entity -> {
            Start start = requireNonNull(starts.get(entity.id()));
            Pose world = change.apply(start.world());
            return world.equals(start.world())
                    ? entity
                    : Placement.withLocalPose(scene, entity, start.parent().relative(world));
        });
        if (Mirror.isBetween(scene, changed, starts.keySet())) {
            return running
                    ? Mirror.completeInRun(scene, changed, starts.keySet())
                    : Mirror.complete(scene, changed, starts.keySet());
        }
        return carriesAnchors ? Placement.carryWorldAnchors(scene, changed, starts.keySet()) : changed;
    }

    /** The scene with the starting poses written into it. */
    Scene pinned(Scene scene) {
        return scene.update(starts.keySet(), entity -> {
            Start start = requireNonNull(starts.get(entity.id()));
            return Placement.withLocalPose(scene, entity, start.parent().relative(start.world()));
        });
    }

    public static UnaryOperator<Pose> shifted(Vec3 shift) {
        return pose -> pose.withPosition(pose.position().plus(shift));
    }
}
