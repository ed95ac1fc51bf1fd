package dev.fulcrum.simulation.core;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import java.util.Comparator;
import java.util.List;

/** Takes static and kinematic bodies along with a moving ancestor, in the same step. */
final class Followers {
    /** Parents first. */
    private List<Node> nodes = List.of();

    void find(List<Node> all) {
        nodes = all.stream()
                .filter(node -> node.body != null && node.body.follows)
                .sorted(Comparator.comparingInt(Followers::depth))
                .toList();
    }

    /** Gives each the velocity that it is about to have, so that friction carries what rests on it. */
    void lead() {
        for (int i = 0; i < nodes.size(); i++) {
            Node node = nodes.get(i);
            Body body = requireNonNull(node.body);
            Body leader = leaderOf(node);
            if (leader.awake || body.awake) {
                boolean drifts = drifts(node);
                Vec3 velocity = leader.velocityAt(body.centerOfMass()).plus(drifts ? node.velocity : Vec3.ZERO);
                Vec3 spin = leader.spin().plus(drifts ? node.spin : Vec3.ZERO);
                if (drifts || (leader.awake && leader.restSeconds == 0)) {
                    body.space.islands.wake(body);
                }
                if (body.awake) {
                    body.setVelocity(velocity, spin);
                }
            }
        }
    }

    /** Puts each exactly where its parent now says. */
    void settle(double timeStep) {
        for (int i = 0; i < nodes.size(); i++) {
            Node node = nodes.get(i);
            Body body = requireNonNull(node.body);
            if (!body.awake && !leaderOf(node).awake) {
                continue;
            }
            Pose parent = node.parentPose();
            Pose pose = parent.compose(node.local);
            if (drifts(node)) {
                Quat turn = Quat.about(node.spin.normalized(), PortableMath.toDegrees(node.spin.length() * timeStep));
                pose = pose.withPosition(pose.position().plus(node.velocity.times(timeStep)))
                        .withRotation(turn.times(pose.rotation()).normalized());
                node.local = parent.relative(pose).withScale(node.local.scale());
            }
            body.setPose(pose.position(), pose.rotation());
            body.version++;
            for (Shape shape : body.shapes) {
                shape.place();
                body.space.broadPhase.follow(shape, false, 0);
            }
        }
    }

    private static boolean drifts(Node node) {
        return requireNonNull(node.body).type == BodyType.KINEMATIC && !(node.velocity.isZero() && node.spin.isZero());
    }

    private static Body leaderOf(Node node) {
        return requireNonNull(requireNonNull(node.parent).carrier);
    }

    private static int depth(Node node) {
        int depth = 0;
        for (Node at = node.parent; at != null; at = at.parent) {
            depth++;
        }
        return depth;
    }
}
