package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Transform3D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Copies entities in a pattern. Counts include the originals, which stay where they are. */
public final class Repeat {
    /** The most entities that one repeat adds. */
    private static final int MOST_ENTITIES = 100_000;

    private Repeat() {}

    public static Added row(Scene scene, Collection<String> ids, int count, Vec3 step) {
        return grid(scene, ids, count, step, 1, Vec3.ZERO);
    }

    public static Added grid(
            Scene scene, Collection<String> ids, int columns, Vec3 columnStep, int rows, Vec3 rowStep) {
        checkCount((long) columns * rows - 1);
        List<UnaryOperator<Pose>> places = new ArrayList<>();
        for (int i = 1; i < columns * rows; i++) {
            int row = i / columns;
            Vec3 shift = columnStep.times(i % columns).plus(rowStep.times(row));
            places.add(pose -> pose.withPosition(pose.position().plus(shift)));
        }
        return copies(scene, ids, places);
    }

    /** Spaces copies evenly around an axis through a centre; with {@code turning} off they keep their rotation. */
    public static Added ring(Scene scene, Collection<String> ids, int count, Vec3 centre, Vec3 axis, boolean turning) {
        checkCount(count - 1L);
        List<String> roots = Placement.topmost(scene, ids);
        Vec3 middle = roots.stream()
                .map(id -> scene.worldPose(id).position().times(1.0 / roots.size()))
                .reduce(Vec3.ZERO, Vec3::plus);
        List<UnaryOperator<Pose>> places = new ArrayList<>();
        for (int i = 1; i < count; i++) {
            Quat turn = Quat.about(axis.normalized(), 360.0 * i / count);
            Vec3 shift = centre.plus(turn.rotate(middle.minus(centre))).minus(middle);
            places.add(pose -> turning
                    ? Placement.turned(pose, centre, turn)
                    : pose.withPosition(pose.position().plus(shift)));
        }
        return copies(scene, ids, places);
    }

    /** One copy of the entities for each change of world pose, straight after the originals. */
    static Added copies(Scene scene, Collection<String> ids, List<UnaryOperator<Pose>> places) {
        List<String> roots = Placement.topmost(scene, ids);
        Set<String> isRoot = new HashSet<>(roots);
        List<Entity> originals = Structure.subtrees(scene, roots);
        checkCount((long) originals.size() * places.size());
        Ids fresh = new Ids(scene);
        List<Entity> copies = new ArrayList<>();
        List<String> selected = new ArrayList<>();
        for (UnaryOperator<Pose> place : places) {
            List<Entity> batch = Structure.renumbered(originals, fresh);
            for (int i = 0; i < batch.size(); i++) {
                Entity original = originals.get(i);
                Entity copy = JointFrames.carryWorldAnchors(batch.get(i), point -> {
                    Pose pose = scene.worldPose(original);
                    return place.apply(pose).toWorld(pose.toLocal(point));
                });
                if (isRoot.contains(original.id())) {
                    Entity like = copy.dimension() == Dimension.ANY
                                    && Placement.dimensionAround(scene, original) == Dimension.THREE_D
                            ? copy.plus(Transform3D.TYPE.create())
                            : copy;
                    copy = Placement.withLocalPose(
                            scene,
                            like,
                            Placement.parentPose(scene, original).relative(place.apply(scene.worldPose(original))));
                    selected.add(copy.id());
                }
                copies.add(copy);
            }
        }
        List<Entity> entities = new ArrayList<>(scene.entities());
        entities.addAll(Structure.end(scene, originals), copies);
        return new Added(scene.withEntities(entities), selected);
    }

    private static void checkCount(long count) {
        if (count > MOST_ENTITIES) {
            throw new BadValueException(
                    "That would add " + count + " entities.", "Add at most " + MOST_ENTITIES + " at a time.");
        }
    }
}
