package dev.fulcrum.scene.edit;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Copies entities in a pattern. Counts include the originals, which stay where they are. A joint to something that is
 * not copied goes along with each copy, and where the pattern continues a {@link Chains chain} it joins the copy before.
 */
public final class Repeat {
    /** The most entities that one repeat adds. */
    private static final int MOST_ENTITIES = 100_000;

    /**
     * Where one set of copies goes.
     *
     * @param behind for each of the pattern's steps, the index of the place that leads here by it, or -1
     */
    private record Place(UnaryOperator<Pose> move, List<Integer> behind) {}

    private static final Place ORIGINAL = new Place(UnaryOperator.identity(), List.of());

    /** A joint that, along one of the pattern's steps, holds on to the copy of an original. */
    private record Link(String owner, Component joint, int step) {}

    private final Scene scene;
    private final Set<String> roots;
    private final List<Entity> originals;
    private final Map<String, Integer> indices = new HashMap<>();
    /** The originals' place comes first. */
    private final List<Place> places;

    private final Map<Link, Entity> holders = new HashMap<>();
    /** The entities at each place so far, in the order of the originals. */
    private final List<List<Entity>> batches = new ArrayList<>();

    private Repeat(Scene scene, Collection<String> ids, List<Place> places, List<UnaryOperator<Pose>> steps) {
        this.scene = scene;
        this.places = places;
        List<String> topmost = Placement.topmost(scene, ids);
        roots = new HashSet<>(topmost);
        originals = Structure.subtrees(scene, topmost);
        checkCount((long) originals.size() * (places.size() - 1));
        originals.forEach(original -> indices.put(original.id(), indices.size()));
        findHolders(steps);
    }

    public static Added row(Scene scene, Collection<String> ids, int count, Vec3 step) {
        return grid(scene, ids, count, step, 1, Vec3.ZERO);
    }

    public static Added grid(
            Scene scene, Collection<String> ids, int columns, Vec3 columnStep, int rows, Vec3 rowStep) {
        checkCount((long) columns * rows - 1);
        List<Place> places = new ArrayList<>(List.of(ORIGINAL));
        for (int i = 1; i < columns * rows; i++) {
            int row = i / columns;
            int column = i % columns;
            places.add(new Place(
                    shift(columnStep.times(column).plus(rowStep.times(row))),
                    List.of(column > 0 ? i - 1 : -1, row > 0 ? i - columns : -1)));
        }
        return new Repeat(
                        scene,
                        ids,
                        places,
                        rows > 1 ? List.of(shift(columnStep), shift(rowStep)) : List.of(shift(columnStep)))
                .copies();
    }

    /** Spaces copies evenly around an axis through a centre; with {@code turning} off they keep their rotation. */
    public static Added ring(Scene scene, Collection<String> ids, int count, Vec3 centre, Vec3 axis, boolean turning) {
        checkCount(count - 1L);
        List<String> roots = Placement.topmost(scene, ids);
        Vec3 middle = roots.stream()
                .map(id -> scene.worldPose(id).position().times(1.0 / roots.size()))
                .reduce(Vec3.ZERO, Vec3::plus);
        List<Place> places = new ArrayList<>(List.of(ORIGINAL));
        for (int i = 1; i < count; i++) {
            Quat turn = Quat.about(axis.normalized(), 360.0 * i / count);
            places.add(new Place(
                    turning
                            ? pose -> Placement.turned(pose, centre, turn)
                            : shift(centre.plus(turn.rotate(middle.minus(centre)))
                                    .minus(middle)),
                    List.of(i - 1)));
        }
        return new Repeat(
                        scene,
                        ids,
                        places,
                        turning && count > 1 ? List.of(places.get(1).move()) : List.of())
                .copies();
    }

    /** From a link to the next, if the entity is jointed to a link like itself; null otherwise. */
    public static @Nullable Vec3 chainStep(Scene scene, Entity link) {
        return link.all(ComponentType.Role.JOINT).stream()
                .map(joint -> scene.find(joint.get(Joint.OTHER)))
                .filter(other -> other != null && Chains.isAlike(link, other))
                .map(other -> Tidy.round(scene.worldPose(link)
                        .position()
                        .minus(scene.worldPose(other).position())))
                .filter(step -> !step.isZero())
                .findFirst()
                .orElse(null);
    }

    /** One copy, in place. */
    static Added once(Scene scene, Collection<String> ids) {
        return new Repeat(scene, ids, List.of(ORIGINAL, ORIGINAL), List.of()).copies();
    }

    private void findHolders(List<UnaryOperator<Pose>> steps) {
        Chains chains = new Chains(scene, originals);
        for (Entity owner : originals) {
            for (Component joint : owner.all(ComponentType.Role.JOINT)) {
                for (int step = 0; step < steps.size() && !indices.containsKey(joint.get(Joint.OTHER)); step++) {
                    boolean straight = steps.size() == 1
                            && steps.get(0).apply(Pose.IDENTITY).rotation().equals(Quat.IDENTITY);
                    Entity holder = chains.holder(owner, joint, steps.get(step), straight);
                    if (holder != null) {
                        holders.put(new Link(owner.id(), joint, step), holder);
                    }
                }
            }
        }
    }

    /** The copies go straight after the originals. A chain is one thing, so its links stay in their groups. */
    private Added copies() {
        Ids ids = new Ids(scene);
        Names names = new Names(scene);
        Groups groups = new Groups(scene);
        List<String> shared = Groups.shared(scene, originals);
        List<Entity> copies = new ArrayList<>();
        List<String> selected = new ArrayList<>();
        batches.add(originals);
        for (Place place : places.subList(1, places.size())) {
            List<Entity> named = names.distinct(Structure.renumbered(originals, ids));
            List<Entity> batch = holders.isEmpty() ? groups.separate(named, shared) : named;
            batches.add(batch);
            for (int i = 0; i < batch.size(); i++) {
                Entity original = originals.get(i);
                Entity copy = JointFrames.updateJoints(batch.get(i), joint -> tied(original, joint, place));
                if (roots.contains(original.id())) {
                    copy = placed(original, copy, place);
                    selected.add(copy.id());
                }
                copies.add(copy);
            }
        }
        List<Entity> entities = new ArrayList<>(scene.entities());
        entities.addAll(Structure.end(scene, originals), copies);
        return new Added(scene.withEntities(entities), selected);
    }

    private Entity placed(Entity original, Entity copy, Place place) {
        Entity like =
                copy.dimension() == Dimension.ANY && Placement.dimensionAround(scene, original) == Dimension.THREE_D
                        ? copy.plus(Transform3D.TYPE.create())
                        : copy;
        return Placement.withLocalPose(
                scene,
                like,
                Placement.parentPose(scene, original).relative(place.move().apply(scene.worldPose(original))));
    }

    /** A joint among the copies names an id that the scene lacks, and is right as it is. */
    private Component tied(Entity original, Component joint, Place place) {
        if (!joint.get(Joint.OTHER).isEmpty() && !scene.contains(joint.get(Joint.OTHER))) {
            return joint;
        }
        JointFrames.Sides was = new JointFrames.Sides(scene.worldPose(original), JointFrames.otherPose(scene, joint));
        Pose own = place.move().apply(was.own());
        for (int step = 0; step < place.behind().size(); step++) {
            int behind = place.behind().get(step);
            Entity holder = holders.get(new Link(original.id(), joint, step));
            if (behind >= 0 && holder != null) {
                Pose other = places.get(behind).move().apply(scene.worldPose(holder));
                return JointFrames.retied(joint, was, new JointFrames.Sides(own, other), 1)
                        .with(
                                Joint.OTHER,
                                batches.get(behind)
                                        .get(requireNonNull(indices.get(holder.id())))
                                        .id());
            }
        }
        return JointFrames.retied(joint, was, new JointFrames.Sides(own, was.other()), 1);
    }

    private static UnaryOperator<Pose> shift(Vec3 by) {
        return pose -> pose.withPosition(pose.position().plus(by));
    }

    private static void checkCount(long count) {
        if (count > MOST_ENTITIES) {
            throw new BadValueException(
                    "That would add " + count + " entities.", "Add at most " + MOST_ENTITIES + " at a time.");
        }
    }
}
