package dev.fulcrum.formats.gltf;

import static dev.fulcrum.formats.gltf.GlbBuilder.object;
import static java.util.Objects.requireNonNull;

import dev.fulcrum.formats.common.Losses;
import dev.fulcrum.formats.common.SceneArt;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.physics.BodyDef;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.physics.ConvexPiece;
import dev.fulcrum.scene.physics.JointDef;
import dev.fulcrum.scene.physics.MassData;
import dev.fulcrum.scene.physics.Mount;
import dev.fulcrum.scene.physics.PhysicsModel;
import dev.fulcrum.scene.physics.Piece3D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a node for each 3D entity, with its body, collider and art. Scale is applied to the shapes, so no such node has any. */
final class SceneWriter {
    /** Fields that glTF's physics has no word for. */
    private static final List<Field<?>> UNWRITTEN_FIELDS = List.of(
            Rigidbody.LINEAR_DAMPING,
            Rigidbody.ANGULAR_DAMPING,
            Rigidbody.BULLET,
            Rigidbody.SLEEP_ENABLED,
            Rigidbody.COLLISION_GROUP,
            Rigidbody.GROUP,
            Collider.CONTACT_TAG,
            Collider3D.SURFACE_VELOCITY,
            Collider3D.ONE_WAY,
            HeightfieldCollider.SURFACE_LAYERS,
            Joint.BREAK_FORCE,
            Entity.WORLD);

    private static final Set<Field<?>> WRITTEN_SETTINGS =
            Set.of(Settings.LAYERS, Settings.DISABLED_LAYER_PAIRS, Settings.SURFACES);

    /** A node with its place in the world. */
    private record Node(Map<String, Object> json, int index, Pose world) {}

    private final Scene scene;
    private final PhysicsModel model;
    private final boolean omi;
    private final Report report;
    private final GlbBuilder glb = new GlbBuilder();
    private final List<SceneArt> art;
    private final ShapeWriter shapes;
    private final Map<String, Object> top;
    private final Map<String, Node> nodes = new LinkedHashMap<>();
    /** By entity, the node with its motion, or else with its first shape: where a reader makes its body. */
    private final Map<String, Node> seats = new LinkedHashMap<>();

    SceneWriter(Scene scene, FileAssets assets, boolean omi, Report report) {
        this.scene = scene;
        model = new PhysicsModel(scene, assets);
        this.omi = omi;
        this.report = report;
        art = SceneArt.of(
                scene, assets, entity -> scene.isActive(entity) && entity.dimension() == Dimension.THREE_D, report);
        shapes = new ShapeWriter(model, glb, omi, Cover.of(model, art), report);
        top = object("name", scene.name().isEmpty() ? null : scene.name());
    }

    byte[] write() {
        scene.roots().stream()
                .flatMap(root -> scene.subtree(root.id()).stream())
                .forEach(this::addEntity);
        if (seats.isEmpty() && art.isEmpty()) {
            throw new BadValueException(
                    "glTF's physics is 3D, and the scene has no 3D body or collider, nor any model.",
                    "Export a 2D scene in another format.");
        }
        model.joints().stream()
                .filter(joint -> joint.component().is(Joint3D.TYPE) && scene.isActive(joint.entity()))
                .forEach(this::addJoint);
        ArtWriter models = new ArtWriter(
                scene, glb, entity -> requireNonNull(nodes.get(entity.id())).json());
        art.forEach(models::add);
        if (art.stream().anyMatch(each -> !each.bones().isEmpty())) {
            // A skin's joints must have a root in common.
            top.put("nodes", List.of(glb.add("nodes", object("name", "level", "children", top.get("nodes")))));
        }
        Losses.ofScene(scene, WRITTEN_SETTINGS, report);
        return glb.pack(top);
    }

    private void addEntity(Entity entity) {
        if (!scene.isActive(entity) || entity.dimension() == Dimension.TWO_D) {
            report.leftOut(entity.id(), scene.isActive(entity) ? "A 2D entity." : "A disabled entity.");
            return;
        }
        noteLosses(entity);
        List<ColliderDef> colliders = model.colliders(entity);
        Component body = entity.rigidbody();
        if (entity.dimension() != Dimension.THREE_D && !Label.hasData(entity)) {
            return;
        }
        Mount mount = model.mount(entity);
        Node node = addNode(
                entity.name(), mount.isOwnedBy(entity) ? null : nodes.get(mount.owner()), scene.worldPose(entity));
        nodes.put(entity.id(), node);
        node.json().put("extras", Label.extras(entity));
        colliders.forEach(collider -> addCollider(node, collider.inOwnFrame()));
        if (mount.isOwnedBy(entity) && mount.follows()) {
            report.approximated(entity.id(), "A static or kinematic body does not follow its moving parent.");
        }
        if (body != null && (omi || mount.type() != BodyType.STATIC)) {
            physics(node).put("motion", motion(requireNonNull(model.body(entity))));
            seats.put(entity.id(), node);
        }
    }

    private void noteLosses(Entity entity) {
        for (Component component : Stream.concat(Stream.of(entity.header()), entity.components().stream())
                .toList()) {
            ComponentType.Role role = component.type().role();
            if (!component.enabled() || role == ComponentType.Role.GAMEPLAY) {
                report.leftOut(
                        entity.id(),
                        (component.enabled() ? "A " : "A disabled ")
                                + component.type().name() + ".");
                continue;
            }
            Losses.ofFields(entity.id(), component, UNWRITTEN_FIELDS, report);
        }
    }

    private Node addNode(String name, @Nullable Node parent, Pose pose) {
        Pose world = pose.withScale(Vec3.ONE);
        Pose local = parent == null ? world : parent.world().relative(world);
        Map<String, Object> json = object(
                "name", name, "translation", Tidy.round(local.position()), "rotation", numbers(local.rotation()));
        int index = glb.add("nodes", json);
        GlbBuilder.append(parent == null ? top : parent.json(), parent == null ? "nodes" : "children", index);
        return new Node(json, index, world);
    }

    private static List<Double> numbers(Quat rotation) {
        Quat turn = rotation.normalized();
        return List.of(turn.x(), turn.y(), turn.z(), turn.w());
    }

    private Map<String, Object> physics(Node node) {
        return glb.extension(node.json(), omi ? GltfFile.OMI : GltfFile.KHR);
    }

    private void addCollider(Node node, ColliderDef collider) {
        Entity entity = collider.entity();
        Losses.ofResistances(collider, report);
        List<Component> parts = new ArrayList<>();
        for (Piece3D piece : collider.pieces3D()) {
            if (piece instanceof ConvexPiece convex) {
                parts.add(convex.primitive());
            } else {
                Node leaf = addNode(entity.name(), node, node.world());
                shapes.putTriangles(leaf.json(), leaf.index(), collider, Mesh.of((Piece3D.Sheet) piece));
                seats.putIfAbsent(entity.id(), leaf);
            }
            if (piece instanceof Piece3D.Terrain) {
                report.approximated(entity.id(), "A heightfield is a triangle mesh.");
            }
        }
        List<Integer> leaves = new ArrayList<>();
        for (Component part : parts) {
            // A hull has a node to itself, since KHR would wrap the meshes of that node's children too.
            boolean onNode = parts.size() == 1
                    && part.get(ColliderPart.SHAPE) != ColliderPart.Shape.CONVEX_HULL
                    && part.get(ColliderPart.OFFSET).isZero()
                    && part.get(ColliderPart.ROTATION).isZero();
            Node leaf = onNode
                    ? node
                    : addNode(
                            part.get(ColliderPart.ID).isEmpty() ? entity.name() : part.get(ColliderPart.ID),
                            node,
                            node.world().compose(ColliderParts.pose(part)));
            shapes.putPart(leaf.json(), leaf.index(), collider, part);
            leaves.add(leaf.index());
            seats.putIfAbsent(entity.id(), leaf);
            if (omi && part.get(ColliderPart.SHAPE) == ColliderPart.Shape.CAPSULE) {
                report.assumed(
                        entity.id(),
                        "A capsule follows the current OMI draft. Godot's importer follows an earlier one; give it a .tscn.");
            }
        }
        if (collider.isTrigger() && !leaves.isEmpty() && !leaves.contains(node.index())) {
            physics(node).put("trigger", object("nodes", leaves));
        }
    }

    private Map<String, Object> motion(BodyDef def) {
        Component body = def.rigidbody();
        BodyType type = def.type();
        if (type == BodyType.STATIC) {
            return object("type", "static");
        }
        if (type == BodyType.RIG) {
            report.approximated(def.id(), "A rig body is dynamic.");
        }
        MassData mass = def.mass();
        boolean fixed = body.get(Rigidbody.FIXED_ROTATION);
        // Babylon's loader takes a stated inertia to be per kilogram, but works out that of the shapes correctly.
        boolean byShapes = !omi && def.colliders().stream().anyMatch(each -> !each.isTrigger());
        boolean stated = !fixed && !byShapes && !mass.inertia().isZero();
        if (!omi && type.isDynamic()) {
            report.assumed("", "glTF has no damping, and Babylon gives each body an angular damping of 0.1.");
        }
        Quat toNode = omi ? Quat.IDENTITY : def.pose().rotation().inverse();
        return object(
                "type",
                !omi ? null : type.isDynamic() ? "dynamic" : "kinematic",
                "isKinematic",
                omi || type.isDynamic() ? null : true,
                "mass",
                body.get(Rigidbody.MASS),
                "centerOfMass",
                Tidy.round(mass.centre()),
                "inertiaDiagonal",
                fixed ? Vec3.ONE.times(GltfFile.UNTURNABLE) : stated ? mass.inertia() : null,
                "inertiaOrientation",
                stated ? numbers(mass.axes()) : null,
                "linearVelocity",
                toNode.rotate(body.get(Rigidbody3D.VELOCITY)),
                "angularVelocity",
                toNode.rotate(body.get(Rigidbody3D.ANGULAR_VELOCITY)).times(Math.toRadians(1)),
                "gravityFactor",
                body.get(Rigidbody.GRAVITY_SCALE));
    }

    /** The node that holds a joint's frame on a body. KHR has no static bodies, so there it is one of its colliders. */
    private @Nullable Node seat(@Nullable String body) {
        return body == null
                ? null
                : scene.subtree(body).stream()
                        .filter(each -> seats.containsKey(each.id())
                                && body.equals(model.mount(each).owner()))
                        .map(each -> seats.get(each.id()))
                        .findFirst()
                        .orElse(null);
    }

    private boolean moves(@Nullable String body) {
        return body != null && model.mount(scene.entity(body)).type() != BodyType.STATIC;
    }

    private void addJoint(JointDef def) {
        Entity entity = def.entity();
        Component joint = def.component();
        if (!def.active()) {
            report.leftOut(entity.id(), "A joint to a disabled entity.");
            return;
        }
        if (Objects.equals(def.body(), def.otherBody()) || !(moves(def.body()) || moves(def.otherBody()))) {
            report.leftOut(entity.id(), "A joint that does not join a moving body to something else.");
            return;
        }
        // Babylon's loader needs a body above the joint's node; the connected node may do without.
        boolean fromOwnSide = !moves(def.otherBody()) && JointWriter.isReversible(joint);
        JointWriter writer = new JointWriter(model, def, fromOwnSide, omi, report);
        if (!omi && !fromOwnSide && !moves(def.otherBody())) {
            report.assumed(entity.id(), "Its joint's node is on no moving body, which Babylon's loader needs.");
        }
        if (!omi && (JointFrames.turns(joint) || JointFrames.isWheel(joint)) && Joint.hasMotor(joint)) {
            report.assumed(
                    entity.id(),
                    "A motor is a velocity drive. Through Babylon's loader it turns up to four times too fast, with a third of its torque.");
        }
        if (!omi && writer.hasTwoDrivesOnOneAxis()) {
            report.assumed(
                    entity.id(), "A motor and a spring are two drives on one axis. Babylon keeps only the spring.");
        }
        String name = entity.name() + " joint";
        String anchor = entity.name() + " anchor";
        Node own = addNode(fromOwnSide ? name : anchor, seat(def.body()), writer.ownFrame());
        Node other = addNode(fromOwnSide ? anchor : name, seat(def.otherBody()), writer.otherFrame());
        Node base = fromOwnSide ? own : other;
        Map<String, Object> json = object(
                "connectedNode",
                (fromOwnSide ? other : own).index(),
                "joint",
                glb.share(omi ? GltfFile.OMI_JOINTS : GltfFile.KHR, "physicsJoints", writer.settings()),
                "enableCollision",
                joint.get(Joint.COLLIDE_CONNECTED));
        if (omi) {
            glb.extension(base.json(), GltfFile.OMI_JOINTS).putAll(json);
        } else {
            physics(base).put("joint", json);
        }
    }
}
