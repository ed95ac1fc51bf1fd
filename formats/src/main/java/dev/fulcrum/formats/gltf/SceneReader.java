package dev.fulcrum.formats.gltf;

import static dev.fulcrum.formats.gltf.MotionReader.typeOf;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.formats.common.IdPool;
import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.gltf.GltfFile.Node;
import dev.fulcrum.formats.model.Models;
import dev.fulcrum.resources.io.Limits;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.physics.JointFrame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes an entity for each body, static collider and trigger. A moving body's colliders become its one compound,
 * or one for each of their filters. */
final class SceneReader {
    private static final double STAND_IN_RADIUS = 0.1;
    private static final String OMI_GRAVITY = "OMI_physics_gravity";
    private final GltfFile file;
    private final Report report;
    private final ContactReader contacts;
    private final IdPool ids = new IdPool();
    private final Map<String, Entity> entities = new LinkedHashMap<>();
    private final Map<Node, String> idByNode = new HashMap<>();
    private final Set<Node> spentTriggers = new HashSet<>();
    private final Set<Node> spentColliders = new HashSet<>();
    private final Set<Node> spentLabels = new HashSet<>();
    private final Set<Node> jointed = new HashSet<>();
    private final Map<Node, Heft> hefts = new HashMap<>();
    private final Vec3 gravity;
    private int splitBodies;

    /** A collider, with its convex parts. */
    private record Built(Component collider, List<Component> parts) {}

    SceneReader(GltfFile file, Report report) {
        this.file = file;
        this.report = report;
        contacts = new ContactReader(file, report);
        Value stated = file.root.extension(OMI_GRAVITY);
        gravity = stated.get("gravity").exists()
                ? Tidy.round(stated.get("direction")
                        .vector(new Vec3(0, -1, 0))
                        .normalized()
                        .times(stated.get("gravity").number(0)))
                : Settings.GRAVITY.defaultValue();
    }

    Scene read() throws ResourceException {
        List<Node> nodes = file.sceneNodes();
        Limits.requireAtMost(
                Limits.MAX_ENTITIES,
                nodes.stream().filter(node -> node.motion().exists()).count(),
                "entities");
        for (Node node : nodes) {
            if (node.joint().get("connectedNode").exists()) {
                Stream.of(node, file.node(node.joint().get("connectedNode")))
                        .forEach(frame -> jointed.add(requireNonNullElse(bodyOf(frame), frame)));
            }
        }
        for (Node node : nodes) {
            if (node.motion().exists()) {
                addBody(node);
            } else if (file.isOurs()
                    && !node.physics().exists()
                    && node.children.stream().anyMatch(Label::holdsArt)) {
                addStatic(node);
            }
            if (node.collider().exists() && !isMoving(bodyOf(node)) && !spentColliders.contains(node)) {
                addColliders(node, List.of(node), false);
            }
            if (node.trigger().exists() && !spentTriggers.contains(node)) {
                addColliders(node, triggerMembers(node), true);
            }
            if (node.json.extension(OMI_GRAVITY).exists()) {
                report.leftOut(idByNode.getOrDefault(node, ""), "A gravity volume.");
            }
        }
        boolean noPhysics = entities.isEmpty() && !file.isOurs();
        if (!noPhysics) {
            addMarkers(nodes);
        }
        nodes.stream().filter(node -> node.joint().exists()).forEach(this::addJoint);
        List<Node> drawn = nodes.stream().filter(Node::hasMesh).toList();
        if (noPhysics
                && !drawn.isEmpty()
                && Models.reportColliders(
                        drawn.stream().mapToLong(file::triangles).sum(), report)) {
            for (Node node : drawn) {
                addDrawn(node);
            }
        }
        new NodeTree(file, ids, entities, idByNode).complete();
        if (file.root.get("cameras").exists()
                || file.root.extension("KHR_lights_punctual").exists()) {
            report.leftOut("", "Lights and cameras.");
        }
        if (!file.root.get("animations").items().isEmpty()) {
            report.leftOut("", "Animations.");
        }
        for (Value used : file.root.get("extensionsUsed").items()) {
            if (used.text().matches("OMI_(vehicle.*|seat)|MSFT_rigid.*|MSFT_coll.*|EXT_mesh_gpu_instancing")) {
                report.leftOut("", "The extension " + used.text() + ".");
            }
        }
        UnknownKeys.report(file, idByNode, report);
        Scene scene = Scene.EMPTY.withEntities(List.copyOf(entities.values()));
        if (!gravity.equals(Settings.GRAVITY.defaultValue())) {
            scene = scene.withSetting(Settings.GRAVITY, gravity);
        }
        return contacts.layers().equals(Settings.LAYERS.defaultValue())
                ? scene
                : scene.withSetting(Settings.LAYERS, contacts.layers());
    }

    private void addMarkers(List<Node> nodes) {
        for (Node node : nodes) {
            if (Label.marks(node) && !idByNode.containsKey(node) && !spentLabels.contains(node)) {
                create(node, bodyOf(node), "marker");
            }
        }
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

    /** A new entity at a node, as a child of another if it rides on that one. */
    private String create(Node node, @Nullable Node carrier, String fallback) {
        // A static entity's shapes may be on nodes beneath its own. The first of them stands for it.
        Node above = node.parent;
        boolean leaf =
                !Label.of(node).exists() && above != null && Label.of(above).exists();
        Node named = leaf && above != null && !idByNode.containsKey(above) && spentLabels.add(above) ? above : node;
        Entity entity = Label.entity(named, ids, fallback)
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
        if (!isMoving(node)) {
            attach(id, Rigidbody3D.of(BodyType.STATIC));
            return;
        }
        List<Built> colliders = collidersOf(node, id);
        List<Component> parts =
                colliders.stream().flatMap(built -> built.parts().stream()).toList();
        Heft whole = new Heft(MotionReader.read(node, parts, id, report), node.frame(), parts);
        if (isDynamic(node)) {
            hefts.put(node, whole);
        }
        if (colliders.size() > 1) {
            addSplit(id, whole, colliders);
        } else {
            attach(id, whole.body());
            attach(id, colliders.get(0).collider());
        }
    }

    /** One for each filter among a moving body's parts. A joint holds one entity, so a jointed body has one in all. */
    private List<Built> collidersOf(Node body, String id) throws ResourceException {
        Map<Object, List<Node>> byFilter = new LinkedHashMap<>();
        for (Node each : body.subtree()) {
            if (each.collider().exists() && bodyOf(each) == body) {
                Object key = jointed.contains(body) ? "" : contacts.filter(id, each, each.collider());
                byFilter.computeIfAbsent(key, same -> new ArrayList<>()).add(each);
            }
        }
        boolean triggerOnly = byFilter.isEmpty() && body.trigger().exists();
        List<Built> colliders = new ArrayList<>();
        for (List<Node> members : triggerOnly ? List.of(triggerMembers(body)) : byFilter.values()) {
            Built built = collider(id, body, members, triggerOnly, true);
            if (built != null) {
                colliders.add(built);
            }
        }
        if (colliders.isEmpty()) {
            report.approximated(id, "A moving body needs a collider, so it has a small sphere that meets nothing.");
            Component sphere = SphereCollider3D.TYPE
                    .create()
                    .with(SphereCollider3D.RADIUS, STAND_IN_RADIUS)
                    .with(Collider.MASK_BITS, 0);
            colliders.add(new Built(
                    sphere,
                    List.of(ColliderPart.TYPE
                            .create()
                            .with(ColliderPart.SHAPE, ColliderPart.Shape.SPHERE)
                            .with(ColliderPart.RADIUS, STAND_IN_RADIUS))));
        }
        return colliders;
    }

    /** An entity has one filter, so each further collider is a child body, welded on if it would not follow by itself. */
    private void addSplit(String id, Heft whole, List<Built> colliders) {
        report.approximated(
                id, "Parts with a filter of their own are bodies fixed to it, and take their share of its mass.");
        boolean dynamic = Rigidbody.type(whole.body()).isDynamic();
        int group = - ++splitBodies;
        for (int i = 0; i < colliders.size(); i++) {
            Built built = colliders.get(i);
            String piece = id;
            if (i > 0) {
                Entity child =
                        ids.entity("", id + " part").with(Entity.PARENT, id).plus(Transform3D.TYPE.create());
                piece = child.id();
                entities.put(piece, child);
            }
            Component body = dynamic
                    ? MotionReader.share(whole, built.parts())
                    : i == 0 ? whole.body() : Rigidbody3D.of(BodyType.KINEMATIC);
            attach(piece, body.with(Rigidbody.COLLISION_GROUP, group));
            attach(piece, built.collider());
            if (dynamic && i > 0) {
                attach(
                        piece,
                        Joint3D.TYPE
                                .create()
                                .with(Joint3D.KIND, Joint3D.Type.FIXED)
                                .with(Joint.OTHER, id)
                                .with(Joint3D.ANCHOR, Tidy.round(Solids.centroid(built.parts()))));
            }
        }
    }

    /** An exported entity with art stays at its own node, where the art is, and takes in the shapes beneath that. */
    private void addStatic(Node node) throws ResourceException {
        create(node, bodyOf(node), "art");
        List<Node> members = node.children.stream()
                .filter(child -> !Label.of(child).exists() && child.collider().exists())
                .toList();
        spentColliders.addAll(members);
        if (!members.isEmpty()) {
            addColliders(node, members, false);
        }
    }

    /** A trigger with no shape of its own is made of the nodes that it lists, or else of the triggers beneath it. */
    private List<Node> triggerMembers(Node node) {
        Value trigger = node.trigger();
        List<Node> members = ColliderBuilder.hasGeometry(trigger)
                ? List.of(node)
                : !trigger.get("nodes").items().isEmpty()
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
        Built built = collider(id, node, members, trigger, members.size() > 1 || isMoving(body));
        if (built != null) {
            attach(id, built.collider());
        }
    }

    /** The members' shapes in the frame of {@code owner}; null if they have none. */
    private @Nullable Built collider(String id, Node owner, List<Node> members, boolean trigger, boolean convexOnly)
            throws ResourceException {
        ColliderBuilder shapes = new ColliderBuilder(file, report, id, owner.frame(), convexOnly);
        List<ContactReader.Filter> filters = new ArrayList<>();
        List<Component> materials = new ArrayList<>();
        boolean draftTrigger = false;
        for (Node member : members) {
            Value user = trigger ? member.trigger() : member.collider();
            if (ColliderBuilder.hasGeometry(user)) {
                shapes.add(member, user);
                filters.add(contacts.filter(id, member, user));
                materials.add(trigger ? ContactReader.PLAIN : contacts.material(id, member, user));
                draftTrigger |= file.shapes(true)
                        .at(user.get("collider"))
                        .get("isTrigger")
                        .flag();
            } else if (user.get("physicsMaterial").index() >= 0
                    || user.get("collisionFilter").index() >= 0) {
                report.leftOut(id, "The material and filter of a collider with no shape. Its children keep their own.");
            }
        }
        Component shape = shapes.build();
        if (shape == null) {
            return null;
        }
        if (trigger && owner.trigger().get("collisionFilter").index() >= 0) {
            filters = List.of(contacts.filter(id, owner, owner.trigger()));
        }
        if (materials.stream().distinct().count() > 1) {
            report.approximated(id, "The parts of a compound share the first one's material.");
        }
        if (filters.stream().distinct().count() > 1) {
            report.approximated(id, "The parts of a compound all meet whatever one of them meets.");
        }
        Component dressed = contacts.dress(
                id,
                shape,
                materials.get(0),
                filters.stream().reduce(ContactReader.Filter::or).orElseThrow());
        return new Built(Terse.with(dressed, Collider.IS_TRIGGER, trigger || draftTrigger), shapes.parts());
    }

    private void addDrawn(Node node) throws ResourceException {
        String id = create(node, null, "mesh");
        ColliderBuilder shapes = new ColliderBuilder(file, report, id, node.frame(), false);
        shapes.add(node, node.json);
        Component collider = shapes.build();
        if (collider != null) {
            attach(id, collider);
        }
    }

    /** The node whose entity holds a joint's frame: its body, or else the static collider that it sits on. */
    private @Nullable Node holderOf(Node frame) {
        Node at = requireNonNullElse(bodyOf(frame), frame);
        while (at != null
                && !(idByNode.containsKey(at)
                        && (at.physics().exists() || at.children.stream().anyMatch(spentColliders::contains)))) {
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
        Node own = holderOf(reversed ? node : connected);
        Node other = holderOf(reversed ? connected : node);
        if (own == null || !isMoving(own) || own == other) {
            report.leftOut(
                    idByNode.getOrDefault(own, ""), "A joint that does not join a moving body to something else.");
            return;
        }
        String id = requireNonNull(idByNode.get(own));
        JointReader reader = new JointReader(
                report,
                id,
                file.table("physicsJoints").at(json.get("joint")),
                !node.physics().get("joint").exists(),
                side(node),
                side(connected));
        Component joint = reader.read();
        boolean collides = json.get("enableCollision").flag();
        if (joint == null) {
            addSixAxes(node, connected, reader.readAxes(), collides);
            return;
        }
        Vec3 point = reversed ? reader.anchor() : connected.frame().position();
        Vec3 otherPoint = reversed ? connected.frame().position() : reader.anchor();
        // Seen from the other side, the same motion is along or about the opposite axis.
        Quat deflection = joint.isSet(Joint3D.CONE_ANGLE) || joint.isSet(Joint3D.TWIST_LIMITS)
                ? deflection(node, connected)
                : Quat.IDENTITY;
        Vec3 axis = own.frame()
                .rotation()
                .inverse()
                .rotate(reversed ? reader.axis().times(-1) : deflection.rotate(reader.axis()));
        joint = deflected(joint, reversed ? deflection.inverse() : deflection, own.frame(), other);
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
                                    + new JointFrame(joint, own.frame(), other == null ? Pose.IDENTITY : other.frame())
                                            .twistDegrees()))
                    : joint.with(
                            Joint.REFERENCE_TRANSLATION,
                            Tidy.round(reader.rest()
                                    + point.minus(otherPoint)
                                            .dot(own.frame().rotation().rotate(axis))));
        }
        attach(id, Terse.with(joint, Joint.COLLIDE_CONNECTED, collides));
    }

    /** Six axes mean something else from the other side, so they go on the connected node's, even where that is the world. */
    private void addSixAxes(Node base, Node connected, List<Component> joints, boolean collides) {
        Node holder = holderOf(connected);
        Node other = holderOf(base);
        String id = holder == null ? create(connected, null, "anchor") : requireNonNull(idByNode.get(holder));
        Pose own = requireNonNullElse(holder, connected).frame();
        Pose frame = own.relative(connected.frame());
        Vec3 origin = base.frame().position();
        for (Component each : joints) {
            Component joint = each.with(Joint.OTHER, idByNode.get(other))
                    .with(Joint3D.ANCHOR, Tidy.round(frame.position()))
                    .with(Joint3D.AXIS, Tidy.round(frame.rotation().rotate(new Vec3(1, 0, 0))))
                    .with(Joint3D.SECONDARY_AXIS, Tidy.round(frame.rotation().rotate(new Vec3(0, 1, 0))));
            if (origin.distance(connected.frame().position()) > 1e-5) {
                joint = joint.with(
                        Joint3D.OTHER_ANCHOR,
                        Tidy.round(other == null ? origin : other.frame().toLocal(origin)));
            }
            attach(
                    id,
                    Terse.with(
                            deflected(joint, deflection(base, connected), own, other),
                            Joint.COLLIDE_CONNECTED,
                            collides));
        }
    }

    /** The turn, in world axes, from a joint node's frame to the connected one. */
    private static Quat deflection(Node base, Node connected) {
        return connected.frame().rotation().times(base.frame().rotation().inverse());
    }

    /** A joint whose own body is placed so far from where it reads zero. */
    private static Component deflected(Component joint, Quat deflection, Pose own, @Nullable Node other) {
        Quat rest = deflection.inverse().times(own.rotation());
        return Tidy.differs(deflection, Quat.IDENTITY)
                ? joint.with(
                        Joint3D.REFERENCE_ROTATION,
                        Tidy.euler(
                                other == null
                                        ? rest
                                        : other.frame().rotation().inverse().times(rest)))
                : joint;
    }

    private JointReader.Side side(Node frame) {
        return new JointReader.Side(frame.frame(), hefts.get(bodyOf(frame)));
    }

    private static boolean isDynamic(@Nullable Node body) {
        return body != null && isMoving(body) && typeOf(body.motion()) == BodyType.DYNAMIC;
    }
}
