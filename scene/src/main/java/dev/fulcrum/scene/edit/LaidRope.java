package dev.fulcrum.scene.edit;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Rope;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A rope as its links now lie. They alone say where it ends and what it is tied to, so that no edit of them or of what
 * holds them can leave the {@link Rope} out of date.
 *
 * @param half from a link's middle to its far end, in its own frame
 */
public record LaidRope(Scene scene, Entity entity, Component rope, List<Entity> links, Vec3 half) {
    /** The entity must have a rope. */
    public static LaidRope of(Scene scene, Entity entity) {
        Component rope = requireNonNull(entity.find(Rope.TYPE));
        List<Entity> links =
                tagged(scene, entity).stream().filter(Entity::enabled).toList();
        Vec3 half = IntStream.range(1, links.size())
                .mapToObj(i -> toPrevious(links, i))
                .filter(Objects::nonNull)
                .map(joint -> Joint.anchor(joint).times(-1))
                .filter(reach -> !reach.isZero())
                .findFirst()
                .orElseGet(() -> new RopeLinks(rope, Placement.dimensionAround(scene, entity) != Dimension.THREE_D)
                        .axis()
                        .times(rope.get(Rope.LENGTH) / rope.get(Rope.LINKS) / 2));
        return new LaidRope(scene, entity, rope, links, half);
    }

    /** The links, with those that are switched off, as an instance's are in place of being deleted. */
    static List<Entity> tagged(Scene scene, Entity entity) {
        return scene.children(entity.id()).stream().filter(LaidRope::isTagged).toList();
    }

    /** The entity whose rope this one is a link of; null if it is no link. */
    public static @Nullable Entity ownerOf(Scene scene, Entity link) {
        Entity parent = isTagged(link) ? scene.parentOf(link) : null;
        return parent != null && parent.findEnabled(Rope.TYPE) != null ? parent : null;
    }

    /** The start for a side of -1, and the far end for 1. With no links, it reaches to the right and is tied to the world. */
    public RopeEnd end(int side) {
        if (links.isEmpty()) {
            return new RopeEnd(
                    scene.worldPose(entity).toWorld(new Vec3(side < 0 ? 0 : 0.9 * rope.get(Rope.LENGTH), 0, 0)),
                    true,
                    null);
        }
        Pose pose = scene.worldPose(linkAt(side));
        Component tie = tie(side);
        return tie == null
                ? RopeEnd.free(pose.toWorld(half.times(side)))
                : new RopeEnd(
                        pose.toWorld(Joint.anchor(tie)),
                        true,
                        tie.get(Joint.OTHER).isEmpty() ? null : tie.get(Joint.OTHER));
    }

    /** Whether some link starts more than half a link away from where the one before it ends. */
    public boolean isParted() {
        return IntStream.range(1, links.size())
                .anyMatch(i -> links.get(i - 1)
                                .localPose()
                                .toWorld(half)
                                .distance(links.get(i).localPose().toWorld(half.times(-1)))
                        > half.length());
    }

    /** Between its ends, in the rope's own frame as its length is. */
    double span(RopeEnd start, RopeEnd end) {
        Pose frame = scene.worldPose(entity);
        return frame.toLocal(start.point()).distance(frame.toLocal(end.point()));
    }

    /** The joint at an end; null if that hangs free. */
    @Nullable
    Component tie(int side) {
        return links.isEmpty()
                ? null
                : linkAt(side).all(ComponentType.Role.JOINT).stream()
                        .filter(joint -> Joint.anchor(joint).distance(half.times(side)) < half.length() / 2
                                && indexOf(joint.get(Joint.OTHER)) < 0)
                        .findFirst()
                        .orElse(null);
    }

    /** The joint that holds a link to the one before; null if there is none. */
    @Nullable
    Component inner(int index) {
        return index < 1 || index >= links.size() ? null : toPrevious(links, index);
    }

    /** The joints on a link that the user added. */
    List<Component> extras(int index) {
        List<Component> joints = new ArrayList<>(links.get(index).all(ComponentType.Role.JOINT));
        joints.remove(index == 0 ? tie(-1) : inner(index));
        joints.remove(index == links.size() - 1 ? tie(1) : null);
        return joints;
    }

    /** -1 if it is not one of the links. */
    int indexOf(String id) {
        Entity link = scene.find(id);
        return link != null && entity.id().equals(link.parent()) ? links.indexOf(link) : -1;
    }

    private Entity linkAt(int side) {
        return links.get(side < 0 ? 0 : links.size() - 1);
    }

    private static @Nullable Component toPrevious(List<Entity> links, int index) {
        return links.get(index).all(ComponentType.Role.JOINT).stream()
                .filter(joint ->
                        joint.get(Joint.OTHER).equals(links.get(index - 1).id()))
                .findFirst()
                .orElse(null);
    }

    public static boolean isTagged(Entity entity) {
        return entity.header().get(Entity.TAGS).contains(Rope.LINK_TAG);
    }
}
