package dev.fulcrum.simulation.core;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.physics.Mount;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One change of the live scene: brings nodes, bodies, fixtures and joints in line with it, keeping all that still holds. */
final class Binder {
    private final Simulation simulation;
    private final Scene scene;
    /** Bodies whose mass, contacts and sleep must be looked at again. */
    private final Set<Body> changed = new LinkedHashSet<>();
    /** The world poses that edited nodes had. */
    private final Map<Node, Pose> held = new HashMap<>();

    private final Set<Node> displaced = new HashSet<>();

    Binder(Simulation simulation, Scene scene) {
        this.simulation = simulation;
        this.scene = scene;
    }

    /** Notes where an edited node is, while the old hierarchy still stands. */
    void hold(Node node) {
        Pose pose = node.pose();
        held.put(node, pose);
        Body body = node.body;
        if (body != null && body.isMobile() && !body.follows) {
            node.local = node.parentPose().relative(pose).withScale(node.local.scale());
            node.velocity = node.steered ? node.velocity : body.velocity();
            node.spin = body.spin();
        }
    }

    void remove(Node node) {
        node.active = false;
        node.links.forEach(link -> simulation.links.disconnect(link, changed));
        while (!node.fixtures.isEmpty()) {
            removeFixture(node.fixtures.remove(node.fixtures.size() - 1));
        }
        removeBody(node);
        node.carrier = null;
        node.index = -1;
    }

    /** Binds a node whose parent is already bound. */
    void bind(Node node, Entity entity, Writes writes) {
        Entity parentEntity = scene.parentOf(entity);
        Node parent = parentEntity == null ? null : simulation.node(parentEntity.id());
        boolean parentMoved = parent != node.parent || (parent != null && displaced.contains(parent));
        Entity before = node.entity;
        node.entity = entity;
        node.parent = parent;
        node.active = entity.enabled() && (parent == null || parent.active);
        node.noteChange();
        Pose pose = place(node, before, parentMoved, writes);
        node.mount = node.active
                ? (parent == null ? Mount.NONE : parent.mount).child(entity, node.local, node.scale)
                : Mount.NONE;
        if (node.mount.isOwnedBy(entity)) {
            bindBody(node, pose);
        } else {
            removeBody(node);
            node.carrier = parent == null || node.mount.owner() == null ? null : parent.carrier;
        }
        bindFixtures(node, node.active ? ColliderDef.enabledOn(entity) : List.of());
        simulation.links.describe(node, changed);
    }

    /** Takes the descendants, and the shapes that it lends to an ancestor's body, along with a node that has been moved. */
    void rebindBelow(Node moved) {
        List<Node> below = scene.subtree(moved.id()).stream()
                .skip(moved.body == null ? 0 : 1)
                .map(entity -> simulation.node(entity.id()))
                .toList();
        below.forEach(node -> held.put(node, node.pose()));
        displaced.add(moved);
        below.forEach(node -> bind(node, node.entity, Writes.NONE));
    }

    /** Ends the change, once every node is bound. */
    void finish(List<Node> nodes) {
        for (Node node : nodes) {
            for (int i = 0; i < node.links.size(); i++) {
                simulation.links.connect(node.links.get(i), changed);
            }
        }
        changed.removeIf(body -> body.node == null);
        for (Body body : changed) {
            body.shapes.sort(Shape.ORDER);
            body.configure(requireNonNull(body.node).scale, simulation.tuning());
            body.version++;
        }
        for (Body body : changed) {
            body.joints.forEach(JointConstraint::measure);
            body.space.contacts.reconsider(body);
            body.space.islands.wake(body);
            body.joints.forEach(joint -> body.space.islands.rouse(joint.other(body)));
        }
    }

    /** Works out the node's new local pose, and returns its pose in the world. */
    private Pose place(Node node, Entity before, boolean parentMoved, Writes writes) {
        Pose was = held.get(node);
        Pose parentPose = node.parentPose();
        if (was != null) {
            Pose written = node.entity.localPose();
            boolean free = node.body != null && node.body.isDynamic();
            Pose kept = free ? parentPose.relative(was) : node.local;
            node.local = new Pose(
                    writes.position().write(written.position(), kept.position()),
                    turned(before, node.entity, writes.rotation(), kept.rotation()),
                    written.scale());
            boolean rescaled = !parentPose.scale().times(written.scale()).equals(node.scale);
            if (writes.position().any() || writes.rotation().any() || (parentMoved && !free) || rescaled) {
                displaced.add(node);
            }
        }
        node.scale = parentPose.scale().times(node.local.scale());
        return node.parent == null ? node.local : parentPose.compose(node.local);
    }

    /** Many triples of angles give one rotation. A body that has not turned keeps the scene's, and any other the smallest. */
    private static Quat turned(Entity before, Entity after, Axes axes, Quat live) {
        if (!axes.any()) {
            return live;
        }
        Component transform = after.find(Transform3D.TYPE);
        return transform == null
                        || axes.equals(Axes.ALL)
                        || !Tidy.differs(before.localPose().rotation(), live)
                ? after.localPose().rotation()
                : Quat.fromEuler(axes.write(transform.get(Transform3D.ROTATION), Tidy.euler(live)));
    }

    private void bindBody(Node node, Pose pose) {
        Component rigidbody = node.mount.rigidbody();
        BodyType type = node.mount.type();
        boolean follows = node.mount.follows();
        Space space = simulation.space(node.entity.dimension());
        Body body = node.body;
        if (body != null && (body.type != type || body.follows != follows || body.space != space)) {
            if (type == BodyType.STATIC && body.type != type) {
                node.velocity = Vec3.ZERO;
                node.spin = Vec3.ZERO;
            }
            removeBody(node);
            body = null;
        }
        if (body == null) {
            body = space.newBody();
            body.node = node;
            body.type = type;
            body.follows = follows;
            body.setPose(pose.position(), pose.rotation());
            if (type != BodyType.STATIC) {
                body.setVelocity(node.steered && !type.isDynamic() ? Vec3.ZERO : node.velocity, node.spin);
            }
        } else if (displaced.contains(node)) {
            space.teleport(body, pose);
        }
        body.rigidbody = rigidbody;
        body.canSleep = rigidbody == null || rigidbody.get(Rigidbody.SLEEP_ENABLED);
        node.body = body;
        node.carrier = body;

        changed.add(body);
    }

    /** Its joints stay placed as they were, for the body that may take its place. */
    private void removeBody(Node node) {
        Body body = node.body;
        if (body != null) {
            List.copyOf(body.joints).forEach(joint -> simulation.links.disconnect(requireNonNull(joint.link), changed));
            body.contacts.toList().forEach(body.space.contacts::destroy);
            body.space.islands.delist(body);
            body.node = null;
            node.body = null;
        }
    }

    private void bindFixtures(Node node, List<Component> colliders) {
        while (node.fixtures.size() > colliders.size()) {
            removeFixture(node.fixtures.remove(node.fixtures.size() - 1));
        }
        for (int i = 0; i < colliders.size(); i++) {
            ColliderDef def = simulation.model().collider(node.entity, colliders.get(i), node.mount.inBody());
            if (i == node.fixtures.size()) {
                node.fixtures.add(addFixture(node, i, def));
            } else if (node.fixtures.get(i).fits(colliders.get(i))) {
                node.fixtures.get(i).describe(def);
            } else {
                removeFixture(node.fixtures.get(i));
                node.fixtures.set(i, addFixture(node, i, def));
            }
            changed.add(node.fixtures.get(i).body);
        }
    }

    private Fixture addFixture(Node node, int ordinal, ColliderDef def) {
        Body body = requireNonNull(node.carrier);
        Fixture fixture = new Fixture(node, body, ordinal, def);
        for (Shape shape : body.space.newShapes(fixture, def)) {
            shape.ordinal = fixture.shapes.size();
            fixture.shapes.add(shape);
            body.shapes.add(shape);
            body.space.broadPhase.add(shape);
        }
        return fixture;
    }

    private void removeFixture(Fixture fixture) {
        Body body = fixture.body;
        for (Contact contact : body.contacts.toList()) {
            if (contact.shapeA.fixture == fixture || contact.shapeB.fixture == fixture) {
                if (contact.isTouching()) {
                    body.space.islands.rouse(contact.other(body));
                }
                body.space.contacts.destroy(contact);
            }
        }
        fixture.shapes.forEach(body.space.broadPhase::remove);
        body.shapes.removeIf(shape -> shape.fixture == fixture);
        changed.add(body);
    }

    /** Which parts of a transform an edit wrote. Writing one teleports, even if the value is the one already there. */
    record Writes(Axes position, Axes rotation) {
        static final Writes NONE = new Writes(Axes.NONE, Axes.NONE);

        Writes and(Writes other) {
            return new Writes(position.and(other.position), rotation.and(other.rotation));
        }
    }
}
