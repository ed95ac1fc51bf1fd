package dev.fulcrum.simulation.d2.play;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Bumper2D;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Node;
import dev.fulcrum.simulation.core.Roster;
import dev.fulcrum.simulation.core.Simulation;
import dev.fulcrum.simulation.core.Stage;

/** Kicks away the bodies that a step pressed against a bumper, or left in its trigger. */
final class Bumpers implements Stage {
    private final Simulation simulation;
    private final Roster<Node> bumpers = new Roster<>(Bumper2D.TYPE, node -> node);

    Bumpers(Simulation simulation) {
        this.simulation = simulation;
    }

    @Override
    public void sceneChanged() {
        bumpers.update(simulation.nodes());
    }

    @Override
    public void afterStep() {
        bumpers.forEach(Bumpers::kick);
    }

    @Override
    public void transfer(Archive archive) {}

    private static void kick(Node node) {
        Component bumper = requireNonNull(node.entity.findEnabled(Bumper2D.TYPE));
        Meeting.withBodies(node)
                .filter(meeting -> meeting.contact().trigger || meeting.presses())
                .toList()
                .forEach(meeting -> {
                    Body body = meeting.theirs().body;
                    Vec3 away = bumper.isSet(Bumper2D.DIRECTION)
                            ? node.pose()
                                    .directionToWorld(
                                            bumper.get(Bumper2D.DIRECTION).toVec3())
                            : meeting.contact().trigger
                                    ? body.centerOfMass().minus(node.pose().position())
                                    : meeting.normal().times(-1).toVec3();
                    double lack = bumper.get(Bumper2D.SPEED)
                            - body.velocity()
                                    .minus(meeting.mine().body.velocityAt(body.centerOfMass()))
                                    .dot(away.normalized());
                    if (lack > 0 && bumper.get(Bumper2D.SPEED) > 0) {
                        body.space.islands.wake(body);
                        body.setVelocity(body.velocity().plus(away.normalized().times(lack)), body.spin());
                    }
                });
    }
}
