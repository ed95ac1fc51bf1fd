package dev.fulcrum.resources.gltf;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.resources.ResourceException;
import dev.fulcrum.resources.convert.IdPool;
import dev.fulcrum.resources.convert.Report;
import dev.fulcrum.resources.convert.Terse;
import dev.fulcrum.resources.gltf.GltfFile.Node;
import dev.fulcrum.resources.io.Limits;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.Settings;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.scene.component.Transform3D;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.geometry.Tidy;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Makes an entity for each body, static collider and trigger. A moving body's colliders become its one compound. */
final class SceneReader {
    private static final double STAND_IN_RADIUS = 0.1;
    private final GltfFile file;
    private final Report report;
    private final ContactReader contacts;
    private final IdPool ids = new IdPool();
    private final Map<String, Entity> entities = new LinkedHashMap<>();
    private final Map<Node, String> idByNode = new HashMap<>();
    private final Set<Node> spentTriggers = new HashSet<>();

    SceneReader(GltfFile file, Report report) {
        this.file = file;
        this.report = report;
        contacts = new ContactReader(file, report);
    }

    Scene read() throws ResourceException {
        List<Node> nodes = file.sceneNodes();
        Limits.requireAtMost(
                Limits.MAX_ENTITIES,
                nodes.stream().filter(node -> node.motion().exists()).count(),
                "entities");
        for (Node node : nodes) {
            if (node.motion().exists()) {
                addBody(node);
            }
            if (node.collider().exists() && !isMoving(bodyOf(node))) {
                addColliders(node, List.of(node), false);
            }
            if (node.trigger().exists() && !spentTriggers.contains(node)) {
                addColliders(node, triggerMembers(node), true);
            }
        }
        nodes.stream().filter(node -> node.joint().exists()).forEach(this::addJoint);
        List<Node> drawn =
                nodes.stream().filter(node -> node.json.get("mesh").exists()).toList();
        if (entities.isEmpty() && !drawn.isEmpty()) {
            report.assumed("", "The file has no physics, so each mesh is a static collider.");
            for (Node node : drawn) {
                addDrawn(node);
            }
        } else if (!drawn.isEmpty()) {
            report.leftOut("", "What is only drawn: meshes, materials, lights and cameras.");
        }
        if (!file.root.get("animations").items().isEmpty()) {
            report.leftOut("", "Animations.");
        }
        for (Value used : file.root.get("extensionsUsed").items()) {
            if (used.text().matches("OMI_(physics_gravity|vehicle.*|seat)|MSFT_rigid.*|MSFT_coll.*")) {
                report.leftOut("", "The extension " + used.text() + ".");
            }
        }
        UnknownKeys.report(file, idByNode, report);
        Scene scene = Scene.EMPTY.withEntities(List.copyOf(entities.values()));
        return contacts.layers().equals(Settings.LAYERS.defaultValue())
                ? scene
                : scene.withSetting(Settings.LAYERS, contacts.layers());
    }

    private static @Nullable Node bodyOf(Node node) {
        Node at = node;
        while (at != null && !at.motion().exists()) {
            at = at.parent;
        }
        return at;
    }

    private static boolean isMoving(@Nullable Node body) {
        return body != null && body.motion().exists() && typeOf(body.motion()) != BodyType.STATIC;
    }

    private static BodyType typeOf(Value motion) {
        return switch (motion.get("type").word()) {
            case "static" -> BodyType.STATIC;
            case "kinematic", "character" -> BodyType.KINEMATIC;
            case "", "dynamic", "rigid", "vehicle" ->
                motion.get("isKinematic").flag() ? BodyType.KINEMATIC : BodyType.DYNAMIC;
            default -> throw motion.get("type").bad("This is not static, kinematic or dynamic.");
        };
    }

    /** A new entity at a node, as a child of another if it rides on that one. */
    private String create(Node node, @Nullable Node carrier, String fallback) {
        Entity entity = ids.entity(node.json.get("name").text(), fallback)
                .with(Entity.PARENT, idByNode.get(carrier))
                .plus(Transform3D.TYPE.create());
        Pose pose = carrier == null ? node.frame() : carrier.frame().relative(node.frame());
        entities.put(entity.id(), entity.withLocalPose(pose));
        idByNode.putIfAbsent(node, entity.id());
        return entity.id();
    }

    private Entity entity(String id) {
        return requireNonNull(entities.get(id));
    }

    private void attach(String id, Component component) {
        entities.put(id, entity(id).plus(component));
    }

    private void addBody(Node node) throws ResourceException {
        String id = create(node, null, "body");
        Value motion = node.motion();
        Component body = Rigidbody3D.of(typeOf(motion));
        if (!isMoving(node)) {
            attach(id, body);
            return;
        }
        List<Node> solids = node.subtree().stream()
                .filter(each -> each.collider().exists() && bodyOf(each) == node)
                .toList();
        boolean triggerOnly = solids.isEmpty() && node.trigger().exists();
        ColliderBuilder shapes = new ColliderBuilder(file, report, id, node.frame(), true);
        Component collider = collider(id, shapes, triggerOnly ? triggerMembers(node) : solids, triggerOnly);
        if (collider == null) {
            report.approximated(id, "A moving body needs a collider, so it has a small sphere that meets nothing.");
            collider = SphereCollider3D.TYPE
                    .create()
                    .with(SphereCollider3D.RADIUS, STAND_IN_RADIUS)
                    .with(Collider.MASK_BITS, 0);
        }
        Quat turn = node.isOmi() ? Quat.IDENTITY : node.frame().rotation();
        Vec3 velocity = Tidy.round(turn.rotate(motion.get("linearVelocity").vector(Vec3.ZERO)));
        Vec3 spin = Tidy.round(
                turn.rotate(motion.get("angularVelocity").vector(Vec3.ZERO)).times(Math.toDegrees(1)));
        Vec3 centre = Solids.centroid(shapes.parts());
        if (motion.get("centerOfMass").exists()) {
            Vec3 given = motion.get("centerOfMass").vector(Vec3.ZERO);
            Vector3d world = node.world.transformPosition(new Vector3d(given.x(), given.y(), given.z()));
            Vec3 shift = Tidy.round(
                    node.frame().toLocal(new Vec3(world.x, world.y, world.z)).minus(centre));
            body = Terse.with(body, Rigidbody3D.CENTER_OF_MASS, shift.length() < 1e-5 ? Vec3.ZERO : shift);
        }
        body = Terse.with(Terse.with(body, Rigidbody3D.VELOCITY, velocity), Rigidbody3D.ANGULAR_VELOCITY, spin);
        attach(id, typeOf(motion) == BodyType.DYNAMIC ? withMass(id, body, node) : body);
        attach(id, collider);
    }

    private Component withMass(String id, Component body, Node node) {
        Value motion = node.motion();
        double mass = motion.get("mass").number(1);
        if (!motion.get("mass").exists() && !node.isOmi()) {
            report.assumed(id, "A body with no mass weighs 1 kg.");
        }
        if (mass <= 0) {
            report.approximated(id, "A body of infinite mass weighs a million tonnes, and has no gravity.");
        }
        // Zero inertia is infinite to KHR, and to OMI asks for it to be worked out.
        Vec3 inertia = motion.get("inertiaDiagonal").vector(Vec3.ZERO);
        boolean fixed =
                DoubleStream.of(inertia.x(), inertia.y(), inertia.z()).allMatch(moment -> moment >= GltfFile.UNTURNABLE)
                        || (!node.isOmi() && motion.get("inertiaDiagonal").exists() && inertia.isZero());
        if (!inertia.isZero() && !fixed) {
            report.approximated(id, "Inertia comes from the shape, not from the file.");
        }
        Component massive = body.with(Rigidbody.MASS, mass > 0 ? mass : 1e9);
        massive = Terse.with(massive, Rigidbody.FIXED_ROTATION, fixed);
        return Terse.with(
                massive,
                Rigidbody.GRAVITY_SCALE,
                mass > 0 ? motion.get("gravityFactor").number(1) : 0);
    }

    /** A trigger with no shape of its own is made of the nodes that it lists, or else of the triggers beneath it. */
    private List<Node> triggerMembers(Node node) {
        Value trigger = node.trigger();
        List<Node> members = trigger.get("geometry").or(trigger.get("collider")).exists()
                        || trigger.get("shape").index() >= 0
                ? List.of(node)
                : trigger.get("nodes").exists()
                        ? trigger.get("nodes").items().stream().map(file::node).toList()
                        : node.subtree().stream()
                                .filter(each -> each != node && each.trigger().exists() && bodyOf(each) == bodyOf(node))
                                .toList();
        spentTriggers.add(node);
        spentTriggers.addAll(members);
        return members;
    }

    private void addColliders(Node node, List<Node> members, boolean trigger) throws ResourceException {
        String own = idByNode.get(node);
        Node body = bodyOf(node);
        String id = own != null && ColliderParts.colliderOf(entity(own)) == null
                ? own
                : create(node, body, trigger ? "trigger" : "collider");
        Component collider = collider(
                id,
                new ColliderBuilder(file, report, id, node.frame(), members.size() > 1 || isMoving(body)),
                members,
                trigger);
        if (collider != null) {
            attach(
                    id,
                    trigger && node.trigger().get("collisionFilter").exists()
                            ? contacts.withFilter(id, collider, node.trigger())
                            : collider);
        }
    }

    private @Nullable Component collider(String id, ColliderBuilder shapes, List<Node> members, boolean trigger)
            throws ResourceException {
        for (Node member : members) {
            shapes.add(member, trigger ? member.trigger() : member.collider());
        }
        Component shape = shapes.build();
        if (shape == null) {
            return null;
        }
        Component bare = SphereCollider3D.TYPE.create();
        List<Value> users = members.stream()
                .map(member -> trigger ? member.trigger() : member.collider())
                .toList();
        if (users.stream()
                        .map(user -> contacts.withFilter(id, contacts.withMaterial(id, bare, user), user))
                        .distinct()
                        .count()
                > 1) {
            report.approximated(id, "The parts of a compound share the first one's material and the most open filter.");
        }
        boolean draftTrigger = file.shapes(true)
                .at(users.get(0).get("collider"))
                .get("isTrigger")
                .flag();
        Value open = Collections.max(
                users,
                Comparator.comparingInt(user ->
                        Integer.bitCount(contacts.withFilter(id, bare, user).get(Collider.MASK_BITS))));
        return Terse.with(
                contacts.withFilter(id, contacts.withMaterial(id, shape, users.get(0)), open),
                Collider.IS_TRIGGER,
                trigger || draftTrigger);
    }

    private void addDrawn(Node node) throws ResourceException {
        String id = create(node, null, "mesh");
        Pose frame = ColliderBuilder.isSkinned(node) ? Pose.IDENTITY : node.frame();
        entities.put(id, entity(id).withLocalPose(frame));
        ColliderBuilder shapes = new ColliderBuilder(file, report, id, frame, false);
        shapes.add(node, node.json);
        Component collider = shapes.build();
        if (collider != null) {
            attach(id, collider);
        }
    }

    /** The node whose entity holds a joint's frame: its body, or else the static collider that it sits on. */
    private @Nullable Node holderOf(Node frame) {
        Node at = requireNonNullElse(bodyOf(frame), frame);
        while (at != null && !idByNode.containsKey(at)) {
            at = at.parent;
        }
        return at;
    }

    private void addJoint(Node node) {
        Value json = node.joint();
        if (!json.get("connectedNode").exists()) {
            report.leftOut("", "Joints in an earlier draft's form, with no connectedNode.");
            return;
        }
        Node connected = file.node(json.get("connectedNode"));
        boolean reversed =
                !isMoving(holderOf(connected)) || (isDynamic(holderOf(node)) && !isDynamic(holderOf(connected)));
        Node ownFrame = reversed ? node : connected;
        Node otherFrame = reversed ? connected : node;
        Node own = holderOf(ownFrame);
        Node other = holderOf(otherFrame);
        if (own == null || !isMoving(own) || own == other) {
            report.leftOut(
                    idByNode.getOrDefault(own, ""), "A joint that does not join a moving body to something else.");
            return;
        }
        String id = requireNonNull(idByNode.get(own));
        JointReader reader = new JointReader(
                report, id, file.table("physicsJoints").at(json.get("joint")), node.frame(), connected.frame());
        Component joint = reader.read(requireNonNull(entity(id).rigidbody()).get(Rigidbody.MASS));
        if (joint == null) {
            return;
        }
        Vec3 point = ownFrame.frame().position();
        Vec3 otherPoint = otherFrame.frame().position();
        // Seen from the other side, the same motion is along or about the opposite axis.
        Vec3 axis = own.frame().rotation().inverse().rotate(reader.axis()).times(reversed ? -1 : 1);
        joint = joint.with(Joint.OTHER, idByNode.get(other))
                .with(Joint3D.ANCHOR, Tidy.round(own.frame().toLocal(point)))
                .with(Joint3D.AXIS, Tidy.round(axis));
        if (point.distance(otherPoint) > 1e-5) {
            joint = joint.with(
                    Joint3D.OTHER_ANCHOR,
                    Tidy.round(other == null ? otherPoint : other.frame().toLocal(otherPoint)));
        }
        if (reader.rest() != 0) {
            joint = joint.get(Joint3D.KIND) == Joint3D.Type.HINGE
                    ? joint.with(
                            Joint.REFERENCE_ANGLE,
                            Tidy.round(reader.rest()
                                    + JointFrames.angle(
                                            joint, own.frame(), other == null ? Pose.IDENTITY : other.frame())))
                    : joint.with(
                            Joint.REFERENCE_TRANSLATION,
                            Tidy.round(reader.rest()
                                    + point.minus(otherPoint)
                                            .dot(own.frame().rotation().rotate(axis))));
        }
        attach(
                id,
                Terse.with(
                        joint,
                        Joint.COLLIDE_CONNECTED,
                        json.get("enableCollision").flag()));
    }

    private static boolean isDynamic(@Nullable Node body) {
        return body != null && isMoving(body) && typeOf(body.motion()) == BodyType.DYNAMIC;
    }
}
