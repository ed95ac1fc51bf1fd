package dev.fulcrum.simulation.core;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.physics.JointFrame;
import dev.fulcrum.scene.physics.Tolerances;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps joint constraints in step with the joint components and with the bodies that they name. */
final class Links {

    final PerWorker<Bag<JointConstraint>> overloaded = new PerWorker<>(Bag::new);

    private final Simulation simulation;
    private final Bag<JointConstraint> breaking = new Bag<>();

    Links(Simulation simulation) {
        this.simulation = simulation;
    }

    /** Matches a node's links to its components. A joint that keeps its type and ends stays placed as it was, at any index. */
    void describe(Node node, Set<Body> changed) {
        List<Component> components = node.entity.all(ComponentType.Role.JOINT);
        List<Link> links = new ArrayList<>(components.size());
        for (Component component : components) {
            Link old = node.links.stream()
                    .filter(link -> isSameJoint(link.component, component))
                    .findFirst()
                    .orElse(null);
            Link link = old != null ? old : new Link(node, links.size(), component);
            link.ordinal = links.size();
            link.component = component;
            links.add(link);
        }
        node.links.stream().filter(link -> !links.contains(link)).forEach(link -> disconnect(link, changed));
        node.links = List.copyOf(links);
    }

    /** Makes, updates or drops a link's constraint, and notes the bodies that this affects. */
    void connect(Link link, Set<Body> changed) {
        String otherId = link.component.get(Joint.OTHER);
        Node other = otherId.isEmpty() ? null : simulation.find(otherId);
        if (link.broken
                || !link.component.enabled()
                || !link.node.active
                || (!otherId.isEmpty() && (other == null || !other.active))) {
            disconnect(link, changed);
            return;
        }
        Space space = simulation.space(link.component.type().dimension());
        Body a = other == null || other.carrier == null ? space.ground() : other.carrier;
        Body b = link.node.carrier == null ? space.ground() : link.node.carrier;
        JointConstraint joint = link.constraint;
        if (joint != null && (joint.bodyA != a || joint.bodyB != b)) {
            disconnect(link, changed);
            link.placement = null;
            joint = null;
        }
        if (a == b || a.space != b.space) {
            return;
        }
        Pose otherPose = other == null ? Pose.IDENTITY : other.pose();
        JointConstraint.Placement placement = link.placement;
        if (placement == null) {
            placement = new JointConstraint.Placement(otherPose, link.node.pose(), poseOf(a), poseOf(b));
        } else {
            placement = new JointConstraint.Placement(
                    placement.entityA().withScale(otherPose.scale()),
                    placement.entityB().withScale(link.node.scale),
                    holder(other, placement.entityA(), placement.bodyA()),
                    holder(link.node, placement.entityB(), placement.bodyB()));
            if (joint != null && link.configured == link.component && placement.equals(link.placement)) {
                return;
            }
        }
        link.placement = placement;
        configure(link, joint != null ? joint : attach(link, a, b), placement);
        changed.add(a);
        changed.add(b);
    }

    void disconnect(Link link, Set<Body> changed) {
        JointConstraint joint = link.constraint;
        if (joint != null) {
            link.constraint = null;
            joint.bodyA.space.colouring.release(joint);
            for (Body body : List.of(joint.bodyA, joint.bodyB)) {
                body.joints.remove(joint);
                changed.add(body);
            }
        }
    }

    /** Breaks the joints that the step overloaded. */
    void breakOverloaded() {
        if (PerWorker.gather(overloaded, breaking).isEmpty()) {
            return;
        }
        while (!breaking.isEmpty()) {
            JointConstraint joint = breaking.pop();
            Link link = requireNonNull(joint.link);
            link.broken = true;
            joint.bodyB.space.assemblies.expire();
            disconnect(link, new HashSet<>());
            joint.bodyB.shapes.forEach(joint.bodyB.space.broadPhase::recheck);
        }
    }

    private static JointConstraint attach(Link link, Body a, Body b) {
        JointConstraint joint = a.space.newJoint(link.component);
        joint.bodyA = a;
        joint.bodyB = b;
        joint.link = link;
        link.constraint = joint;
        a.join(joint, b);
        b.join(joint, a);
        a.space.colouring.assign(joint);
        return joint;
    }

    private static void configure(Link link, JointConstraint joint, JointConstraint.Placement placement) {
        link.configured = link.component;
        joint.collideConnected = link.component.get(Joint.COLLIDE_CONNECTED);
        joint.breakForce = requireNonNullElse(link.component.find(Joint.BREAK_FORCE), Double.POSITIVE_INFINITY);

        joint.configure(new JointFrame(link.component, placement.entityB(), placement.entityA()), placement);
    }

    /**
     * The placed pose of the body that holds an end. An entity with no body of its own can be moved on that body, or over
     * the ground, and takes its end along.
     */
    private static Pose holder(@Nullable Node end, Pose placedEntity, Pose placedBody) {
        if (end == null || end.body != null) {
            return placedBody;
        }
        Pose inBody = (end.carrier == null ? end.pose() : end.mount.inBody()).withScale(Vec3.ONE);
        Pose body = placedEntity.withScale(Vec3.ONE).compose(inBody.relative(Pose.IDENTITY));
        boolean moved = body.position().distance(placedBody.position()) > Tolerances.JOINT_END_ROUNDING
                || Stream.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0))
                        .anyMatch(axis -> body.directionToWorld(axis).distance(placedBody.directionToWorld(axis))
                                > Tolerances.JOINT_END_ROUNDING);
        return moved ? body : placedBody;
    }

    private static boolean isSameJoint(Component was, Component now) {
        Field<?> kind = now.is(Joint2D.TYPE) ? Joint2D.KIND : Joint3D.KIND;
        return was.is(now.type())
                && was.identity() == now.identity()
                && was.get(kind).equals(now.get(kind))
                && was.get(Joint.OTHER).equals(now.get(Joint.OTHER));
    }

    private static Pose poseOf(Body body) {
        return new Pose(body.position(), body.rotation(), Vec3.ONE);
    }
}
