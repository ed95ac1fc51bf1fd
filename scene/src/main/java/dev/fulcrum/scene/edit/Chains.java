package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.physics.JointFrame;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether repeated entities are a link of a chain, whose copies each hang from the one before, or one of several
 * things on a common support, as wheels, paddles and pendulums are.
 */
final class Chains {
    /** The cosine of the widest angle between a link and the step that continues it. */
    private static final double IN_LINE = 0.7;
    /** How far a step may go, in distances from the joint to the link's middle. A rod's is 1, and end to end is 2. */
    private static final double SHORTEST = 0.75;

    private static final double LONGEST = 3.5;
    /** The share of a step by which the link before may be out of place. */
    private static final double SLACK = 0.3;

    private record Body(Entity entity, Vec3 centre) {}

    private final Scene scene;
    private final List<Body> bodies;
    private final Vec3 middle;

    Chains(Scene scene, List<Entity> originals) {
        this.scene = scene;
        bodies = originals.stream()
                .filter(Chains::isDynamic)
                .map(body -> new Body(body, centre(body)))
                .toList();
        middle = bodies.stream()
                .map(body -> body.centre().times(1.0 / bodies.size()))
                .reduce(Vec3.ZERO, Vec3::plus);
    }

    /**
     * The original that a joint holds on to once it is taken a step on; null if the step does not continue a chain.
     *
     * @param joint one of the owner's, to the world or to an entity that is not repeated
     * @param only whether the pattern has no other step, which a chain could follow better
     */
    @Nullable
    Entity holder(Entity owner, Component joint, UnaryOperator<Pose> step, boolean only) {
        if (bodies.isEmpty() || JointFrames.isWheel(joint)) {
            return null;
        }
        Vec3 pivot = new JointFrame(joint, scene.worldPose(owner), JointFrames.otherPose(scene, joint)).otherAnchor();
        Vec3 nextPivot = moved(step, pivot);
        Entity other = scene.find(joint.get(Joint.OTHER));
        boolean continues = leadsOn(middle.minus(pivot), nextPivot.minus(pivot))
                || (other != null && (isStepBehind(other, step) || (only && isAlike(owner, other))));
        return continues
                ? Collections.min(
                                bodies,
                                Comparator.comparingDouble(body -> body.centre().distance(nextPivot)))
                        .entity()
                : null;
    }

    private static boolean leadsOn(Vec3 arm, Vec3 stride) {
        return stride.dot(arm) > IN_LINE * stride.length() * arm.length()
                && stride.length() >= SHORTEST * arm.length()
                && stride.length() <= LONGEST * arm.length();
    }

    /** Whether the step takes an entity to where one of the originals is. */
    private boolean isStepBehind(Entity other, UnaryOperator<Pose> step) {
        Vec3 from = centre(other);
        Vec3 to = moved(step, from);
        return bodies.stream().anyMatch(body -> body.centre().distance(to) < SLACK * from.distance(to));
    }

    static boolean isAlike(Entity link, Entity other) {
        List<Component> shapes = link.all(ComponentType.Role.COLLIDER);
        return !shapes.isEmpty() && shapes.equals(other.all(ComponentType.Role.COLLIDER));
    }

    private static boolean isDynamic(Entity entity) {
        Component body = entity.rigidbody();
        return body != null && Rigidbody.type(body).isDynamic();
    }

    private static Vec3 moved(UnaryOperator<Pose> step, Vec3 point) {
        return step.apply(Pose.IDENTITY.withPosition(point)).position();
    }

    /** A link's origin may be at its hinge, with its shape offset from there. */
    private Vec3 centre(Entity entity) {
        Vec3 offset = Vec3.ZERO;
        for (Component collider : entity.all(ComponentType.Role.COLLIDER)) {
            if (collider.type().has(Collider2D.OFFSET)) {
                offset = collider.get(Collider2D.OFFSET).toVec3();
            } else if (collider.type().has(Collider3D.OFFSET)) {
                offset = collider.get(Collider3D.OFFSET);
            }
        }
        return scene.worldPose(entity).toWorld(offset);
    }
}
