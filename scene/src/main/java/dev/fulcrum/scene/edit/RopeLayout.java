package dev.fulcrum.scene.edit;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rope;
import dev.fulcrum.scene.geometry.Catenary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Hangs a rope's links afresh. Each new link is like the old one at the same share of the way along, and whatever named or
 * held an old link goes to that same share.
 */
final class RopeLayout {
    /** A point of a new link, and how far that is in the world from the old point that it stands for. */
    private record Spot(int link, Vec3 local, Vec3 shift) {}

    private final LaidRope old;
    private final Scene scene;
    private final Pose frame;
    private final RopeLinks was;
    private final RopeLinks now;
    private final int count;
    private final List<String> ids = new ArrayList<>();
    private final List<Pose> poses = new ArrayList<>();
    private final List<Double> halves = new ArrayList<>();
    private final Map<String, String> renamed = new HashMap<>();

    /** How far each body that is jointed to a link must move to keep its place on the rope. */
    private final Map<String, Vec3> shifts = new LinkedHashMap<>();

    /** @param laidFrom the values that the present links were laid from */
    RopeLayout(LaidRope old, Component laidFrom, Component rope) {
        this.old = old;
        scene = old.scene();
        frame = scene.worldPose(old.entity());
        boolean flat = Placement.dimensionAround(scene, old.entity()) != Dimension.THREE_D;
        was = new RopeLinks(laidFrom, flat);
        now = new RopeLinks(rope, flat);
        count = rope.get(Rope.LINKS);
        Ids free = new Ids(scene);
        List<Entity> existing = LaidRope.tagged(scene, old.entity());
        for (int i = 0; i < count; i++) {
            ids.add(
                    i < existing.size()
                            ? existing.get(i).id()
                            : free.next(old.entity().id().replace(':', '-') + "-link-" + (i + 1)));
        }
        for (int i = 0; i < existing.size(); i++) {
            renamed.put(existing.get(i).id(), ids.get(Math.min(i, count - 1)));
        }
        for (int i = 0; i < old.links().size(); i++) {
            renamed.put(old.links().get(i).id(), ids.get(matching(i, old.links().size(), count)));
        }
    }

    Scene hang(RopeEnd start, RopeEnd end, Assets assets) {
        place(frame.toLocal(start.point()), frame.toLocal(end.point()));
        List<Entity> links = new ArrayList<>(IntStream.range(0, count)
                .mapToObj(i -> link(i, start, end, assets))
                .toList());
        for (int i = 0; i < old.links().size(); i++) {
            for (Component extra : old.extras(i)) {
                Spot spot = spot(i, Joint.anchor(extra));
                shifts.putIfAbsent(extra.get(Joint.OTHER), spot.shift());
                links.set(
                        spot.link(),
                        links.get(spot.link())
                                .plus(JointFrames.withAnchor(
                                        followed(old.links().get(i), extra), spot.local())));
            }
        }
        List<Entity> entities = new ArrayList<>();
        for (Entity entity : scene.entities()) {
            if (entity.id().equals(old.entity().id())) {
                entities.add(entity.with(Slot.first(Rope.TYPE), now.rope()));
                entities.addAll(links);
            } else if (!renamed.containsKey(entity.id())) {
                entities.add(follower(entity));
            }
        }
        Scene laid = Mentions.remapSchedule(scene.withEntities(entities), renamed);
        Predicate<String> loose = hangingOnlyFrom(old);
        for (Map.Entry<String, Vec3> each : shifts.entrySet()) {
            laid = loose.test(each.getKey()) ? moved(laid, each.getKey(), each.getValue()) : laid;
        }
        return laid;
    }

    /** A prefab that is this one body moves whole, so that nothing in it is overridden. */
    static Scene moved(Scene scene, String body, Vec3 shift) {
        Instance instance = scene.instanceOf(body);
        boolean whole = instance != null
                && instance.isPrefab()
                && scene.subtree(instance.id()).size() == scene.subtree(body).size() + 1;
        return Placement.move(scene, List.of(instance != null && whole ? instance.id() : body), shift);
    }

    /** Which entities are dynamic bodies with no joint but to the rope, and so can be moved along with it. */
    static Predicate<String> hangingOnlyFrom(LaidRope rope) {
        Set<String> links = rope.links().stream().map(Entity::id).collect(Collectors.toSet());
        Set<String> held = new HashSet<>(links);
        for (Entity entity : rope.scene().entities()) {
            for (Component joint : entity.all(ComponentType.Role.JOINT)) {
                if (!links.contains(entity.id()) && !links.contains(joint.get(Joint.OTHER))) {
                    held.add(entity.id());
                    held.add(joint.get(Joint.OTHER));
                }
            }
        }
        for (Entity above = rope.entity(); above != null; above = rope.scene().parentOf(above)) {
            held.add(above.id());
        }
        return id -> {
            Entity entity = held.contains(id) ? null : rope.scene().find(id);
            Component body = entity == null ? null : entity.rigidbody();
            return body != null && Rigidbody.type(body).isDynamic();
        };
    }

    private void place(Vec3 from, Vec3 to) {
        Vec3 gravity = scene.settings().get(Settings.GRAVITY);
        Vec3 pull = now.flat() ? gravity.xy().toVec3() : gravity;
        Vec3 up = JointFrames.directionToLocal(frame, pull.isZero() ? new Vec3(0, 1, 0) : pull.times(-1))
                .normalized();
        Vec3 normal = to.minus(from).cross(up);
        List<Vec3> points = Catenary.joints(from, to, up, now.rope().get(Rope.LENGTH), count);
        for (int i = 0; i < count; i++) {
            poses.add(now.pose(
                    points.get(i),
                    points.get(i + 1),
                    normal.length() > 1e-6 ? normal : new Vec3(1, 0, Math.abs(up.x()) > 0.9 ? 1 : 0).cross(up)));
            halves.add(points.get(i).distance(points.get(i + 1)) / 2);
        }
    }

    private Entity link(int index, RopeEnd start, RopeEnd end, Assets assets) {
        int source = matching(index, count, old.links().size());
        Entity link = old.links().isEmpty() ? now.fresh() : now.like(old.links().get(source), was, assets);
        if (old.links().isEmpty() || !ids.get(index).equals(renamed.get(link.id()))) {
            link = link.with(Entity.NAME, null);
        }
        link = link.with(Entity.ID, ids.get(index))
                .with(Entity.PARENT, old.entity().id())
                .withLocalPose(poses.get(index));
        Component inner = old.inner(Math.max(1, source));
        if (index > 0) {
            link = link.plus(joint(inner, index, -1).with(Joint.OTHER, ids.get(index - 1)));
        } else if (start.tied()) {
            link = link.plus(tie(start, index, -1, inner));
        }
        return index == count - 1 && end.tied() ? link.plus(tie(end, index, 1, inner)) : link;
    }

    /** A body that moves is held by a point of its own, wherever a run has taken it. */
    private Component tie(RopeEnd end, int index, int side, @Nullable Component inner) {
        Component before = old.tie(side);
        Component tie = joint(before != null ? before : inner, index, side).with(Joint.OTHER, end.body());
        return end.body() != null && end.moves(scene)
                ? JointFrames.withOtherAnchor(tie, scene.worldPose(end.body()).toLocal(end.point()))
                : tie;
    }

    private Component joint(@Nullable Component pattern, int index, int side) {
        Component joint = pattern == null || !was.axis().equals(now.axis())
                ? now.joint()
                : pattern.without(now.flat() ? Joint2D.OTHER_ANCHOR : Joint3D.OTHER_ANCHOR)
                        .without(Joint.REFERENCE_ANGLE);
        return JointFrames.withAnchor(joint, now.axis().times(side * halves.get(index)));
    }

    /** An entity that is no link, with its joints and other references to the links following them. */
    private Entity follower(Entity entity) {
        Entity changed = Mentions.remap(entity, renamed);
        if (Mentions.anyIn(entity, renamed::containsKey)) {
            for (Slot slot : entity.slots()) {
                if (slot.type().role() == ComponentType.Role.JOINT) {
                    changed = changed.with(slot, followed(entity, requireNonNull(entity.find(slot))));
                }
            }
        }
        return changed;
    }

    private Component followed(Entity owner, Component joint) {
        int index = old.indexOf(joint.get(Joint.OTHER));
        if (index < 0) {
            return joint.with(Joint.OTHER, renamed.getOrDefault(joint.get(Joint.OTHER), joint.find(Joint.OTHER)));
        }
        Vec3 given = Joint.otherAnchor(joint);
        Spot spot = spot(
                index,
                given != null
                        ? given
                        : scene.worldPose(old.links().get(index))
                                .toLocal(scene.worldPose(owner).toWorld(Joint.anchor(joint))));
        shifts.putIfAbsent(owner.id(), spot.shift());
        return (given == null ? joint : JointFrames.withOtherAnchor(joint, spot.local()))
                .with(Joint.OTHER, ids.get(spot.link()));
    }

    private Spot spot(int index, Vec3 local) {
        double along = local.dot(old.half()) / old.half().dot(old.half());
        double place = (index + 0.5 + Math.max(-1, Math.min(1, along)) / 2)
                * count
                / old.links().size();
        int link = (int) Math.min(count - 1, place);
        Vec3 aside = local.minus(old.half().times(Math.max(-1, Math.min(1, along))));
        Vec3 moved = now.axis()
                .times((2 * (place - link) - 1) * halves.get(link))
                .plus(was.axis().equals(now.axis()) ? aside : Vec3.ZERO);
        return new Spot(
                link,
                moved,
                frame.compose(poses.get(link))
                        .toWorld(moved)
                        .minus(scene.worldPose(old.links().get(index)).toWorld(local)));
    }

    /** The index among one count that is as far along as an index among another; ends go to ends. */
    private static int matching(int index, int among, int other) {
        return among < 2 ? 0 : (int) Math.round((double) index * (other - 1) / (among - 1));
    }
}
