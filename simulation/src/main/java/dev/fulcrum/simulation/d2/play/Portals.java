package dev.fulcrum.simulation.d2.play;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Portal2D;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Node;
import dev.fulcrum.simulation.core.Roster;
import dev.fulcrum.simulation.core.Simulation;
import dev.fulcrum.simulation.core.Stage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Sends bodies on at the start of the step after they enter, so that the trigger's events are still raised. */
final class Portals implements Stage {
    /** A portal, and the ids of the bodies that came out of it and have not yet left. */
    private record Portal(Node node, SortedSet<String> arrived) {}

    private final Simulation simulation;
    private final Roster<Portal> portals = new Roster<>(Portal2D.TYPE, node -> new Portal(node, new TreeSet<>()));
    private final Consumer<Portal> send = this::send;

    Portals(Simulation simulation) {
        this.simulation = simulation;
    }

    @Override
    public void sceneChanged() {
        portals.update(simulation.nodes());
    }

    @Override
    public void beforeStep() {
        portals.forEach(send);
    }

    @Override
    public void afterStep() {
        portals.forEach(portal -> {
            if (!portal.arrived.isEmpty()) {
                portal.arrived.retainAll(Meeting.visitors(portal.node).stream()
                        .map(Portals::idOf)
                        .toList());
            }
        });
    }

    @Override
    public void transfer(Archive archive) {
        portals.forEach(portal -> archive.io(portal.arrived, "", archive::io));
    }

    private void send(Portal portal) {
        Component settings = requireNonNull(portal.node.entity.findEnabled(Portal2D.TYPE));
        Node target = simulation.find(settings.get(Portal2D.TARGET));
        if (target == null || !target.active) {
            return;
        }
        Portal exit = portals.find(target);
        Set<Body> sent = new HashSet<>();
        for (Body visitor : Meeting.visitors(portal.node)) {
            List<Body> assembly = assembly(visitor);
            if (sent.contains(visitor)
                    || assembly.stream()
                            .anyMatch(body -> !body.isDynamic()
                                    || body == target.carrier
                                    || portal.arrived.contains(idOf(body)))) {
                continue;
            }
            Vec3 shift = target.pose().position().minus(visitor.position());
            for (Body body : assembly) {
                Vec3 velocity = switch (settings.get(Portal2D.VELOCITY)) {
                    case KEEP -> body.velocity();
                    case TURN ->
                        target.pose()
                                .rotation()
                                .rotate(portal.node.pose().rotation().inverse().rotate(body.velocity()));
                    case AIM ->
                        target.pose()
                                .directionToWorld(new Vec3(0, body.velocity().length(), 0));
                    case STOP -> Vec3.ZERO;
                };
                simulation.teleport(requireNonNull(body.node), body.position().plus(shift), body.rotation());
                body.setVelocity(
                        velocity, settings.get(Portal2D.VELOCITY) == Portal2D.Velocity.STOP ? Vec3.ZERO : body.spin());
                if (exit != null) {
                    exit.arrived.add(idOf(body));
                }
            }
            sent.addAll(assembly);
        }
    }

    /** A body and all that joints tie it to, which travel together or not at all. */
    private static List<Body> assembly(Body first) {
        List<Body> bodies = new ArrayList<>(List.of(first));
        Set<Body> seen = new HashSet<>(bodies);
        for (int i = 0; i < bodies.size() && bodies.get(i).isDynamic(); i++) {
            Body body = bodies.get(i);
            body.joints.stream()
                    .map(joint -> joint.other(body))
                    .filter(seen::add)
                    .forEach(bodies::add);
        }
        bodies.sort(Comparator.comparingInt(body -> body.node == null ? -1 : body.node.index));
        return bodies;
    }

    private static String idOf(Body body) {
        return requireNonNull(body.node).id();
    }
}
