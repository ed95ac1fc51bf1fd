package dev.fulcrum.formats.godot;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.scene.physics.JointDef;
import dev.fulcrum.scene.physics.MassData;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes joints under one node at the root, placed in the world. All the nodes of one joint are under its first. */
final class Joints {
    private static final int CONTACTS_REPORTED = 8;

    private final Export export;
    private final Filters filters;
    private final Map<Space, Tscn.Item> worlds = new HashMap<>();
    private final Map<Tscn.Item, Tie> ties = new LinkedHashMap<>();
    /** The solid objects of each body, by its id. */
    private final Map<String, List<Tscn.Item>> solids;

    private Tscn.@Nullable Item folder;

    Joints(Export export, Filters filters) {
        this.export = export;
        this.filters = filters;
        solids = export.objects.stream()
                .filter(object -> !object.first().isTrigger())
                .collect(Collectors.groupingBy(
                        object -> object.first().filter().body(),
                        Collectors.mapping(CollisionObject::node, Collectors.toList())));
    }

    /** Gives the paths of each entity's joints, by its id. */
    Map<String, List<Tscn.Literal>> addAll() {
        export.model.joints().forEach(this::add);
        addBreaking();
        Map<String, List<Tscn.Literal>> paths = new LinkedHashMap<>();
        ties.forEach((node, tie) -> paths.computeIfAbsent(tie.def().entity().id(), id -> new ArrayList<>())
                .add(export.tscn.root().pathTo(node)));
        return paths;
    }

    private void add(JointDef def) {
        Entity entity = def.entity();
        Entity own = export.carrier(entity);
        Entity far = def.other() == null ? null : export.carrier(def.other());
        if (!def.active()
                || own == far
                || Stream.of(own, far).noneMatch(end -> end != null && export.masses.containsKey(end.id()))) {
            export.report.leftOut(
                    entity.id(), "A joint that has no dynamic body to move, or whose entities are disabled.");
            return;
        }
        Space space = export.spaceOf(entity);
        Tie tie = new Tie(export, def, end(far, space), end(own, space));
        Tscn.Item node = space.flat() ? new Joints2D(tie, folder()).add() : new Joints3D(tie, folder()).add();
        int index = entity.all(ComponentType.Role.JOINT).stream()
                .takeWhile(each -> each != def.component())
                .toList()
                .size();
        ties.put(node.set("metadata/id", entity.id()).set("metadata/index", index), tie);
        List<Tscn.Item> some = solids.getOrDefault(def.body(), List.of());
        List<Tscn.Item> others = solids.getOrDefault(def.otherBody(), List.of());
        if (!tie.joint().get(Joint.COLLIDE_CONNECTED)
                && !some.isEmpty()
                && !others.isEmpty()
                && !(some.equals(List.of(tie.b().node()))
                        && others.equals(List.of(tie.a().node())))) {
            filters.keepApart(some, others); // a static body of several materials is several of Godot's
        }
    }

    /** An entity that is no body in Godot stands still, as the world does. */
    private Tie.End end(@Nullable Entity entity, Space space) {
        Tscn.Item node = entity == null ? null : export.bodies.get(entity.id());
        if (entity == null || node == null) {
            return new Tie.End(
                    worlds.computeIfAbsent(space, key -> folder().add(space.type("StaticBody"), "World")),
                    Pose.IDENTITY,
                    null,
                    false);
        }
        MassData mass = export.masses.get(entity.id());
        return new Tie.End(
                node,
                export.rigidPose(entity),
                mass,
                mass != null && !requireNonNull(entity.rigidbody()).get(Rigidbody.FIXED_ROTATION));
    }

    /** The script must know every joint that shares a load with one that can break. */
    private void addBreaking() {
        Set<Tscn.Item> loaded = new HashSet<>();
        Map<Tscn.Item, List<Tie>> byBody = new HashMap<>();
        ties.values()
                .forEach(tie -> dynamicEnds(tie)
                        .forEach(body -> byBody.computeIfAbsent(body, key -> new ArrayList<>())
                                .add(tie)));
        Deque<Tie> reached = new ArrayDeque<>();
        for (Tie tie : ties.values()) {
            if (tie.joint().isSet(Joint.BREAK_FORCE)) {
                reached.add(tie);
                tie.approximated(
                        "Godot does not tell a joint's force, so it breaks by an estimate, which misses some of a blow and of a load that rests on it.");
            }
        }
        while (!reached.isEmpty()) {
            dynamicEnds(reached.remove())
                    .filter(loaded::add)
                    .forEach(body -> reached.addAll(requireNonNull(byBody.get(body))));
        }
        if (!loaded.isEmpty()) {
            loaded.forEach(body -> body.set("max_contacts_reported", CONTACTS_REPORTED));
            Tscn.Item script = export.scripts.add(export.scripts.home(), "Breaking", "breaking", Scripts.Turn.BREAKING);
            script.set(
                    "joints",
                    Tscn.array(
                            "Dictionary",
                            ties.entrySet().stream()
                                    .filter(entry ->
                                            dynamicEnds(entry.getValue()).anyMatch(loaded::contains))
                                    .map(entry -> link(script, entry.getKey(), entry.getValue()))));
        }
    }

    private static Stream<Tscn.Item> dynamicEnds(Tie tie) {
        return Stream.of(tie.a(), tie.b()).filter(end -> end.mass() != null).map(Tie.End::node);
    }

    private static Map<String, Object> link(Tscn.Item script, Tscn.Item node, Tie tie) {
        Component joint = tie.joint();
        boolean lengthwise = JointFrames.isDistance(joint);
        boolean swivels = Joint.isFlat(joint)
                ? joint.get(Joint2D.KIND) == Joint2D.Type.REVOLUTE
                : joint.get(Joint3D.KIND) == Joint3D.Type.BALL
                        && !joint.isSet(Joint3D.CONE_ANGLE)
                        && !joint.isSet(Joint3D.TWIST_LIMITS);
        Map<String, Object> link = tie.anchors();
        link.put("node", script.pathTo(node));
        link.put("node_a", script.pathTo(tie.a().node()));
        link.put("node_b", script.pathTo(tie.b().node()));
        link.put("lengthwise", lengthwise);
        link.put("twists", !lengthwise && (!swivels || tie.hasMotor() || tie.hasSpring() || tie.hasLimits()));
        link.put(
                "break_force",
                joint.isSet(Joint.BREAK_FORCE)
                        ? joint.get(Joint.BREAK_FORCE) * tie.space().scale()
                        : new Tscn.Literal("inf"));
        return link;
    }

    private Tscn.Item folder() {
        if (folder == null) {
            // A plain Node would cut the joints off from the root's transform.
            folder = export.tscn.root().add(export.tscn.root().type(), "Joints");
        }
        return folder;
    }
}
