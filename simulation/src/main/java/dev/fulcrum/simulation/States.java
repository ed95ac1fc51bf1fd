package dev.fulcrum.simulation;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Node;
import dev.fulcrum.simulation.core.Simulation;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads entities' states from the engine. A state is the same object for as long as nothing about its entity changes. */
final class States {
    /** A state, and the revision of the node that it was read at. */
    private static final class Entry {
        @Nullable
        EntityState state;

        long revision;
    }

    private List<Node> nodes = List.of();
    /** One for each of those nodes. */
    private List<Entry> entries = List.of();

    EntityState of(Simulation simulation, Node node) {
        if (simulation.nodes() != nodes) {
            follow(simulation.nodes());
        }
        Entry entry = entries.get(node.index);
        Hit hit = Readings.hit(simulation.probes.hitOf(node));
        long revision = node.revision();
        EntityState state = entry.state;
        if (state == null
                || entry.revision != revision
                || !Objects.equals(state.hit(), hit)
                || !Objects.equals(state.grounded(), node.grounded)) {
            state = describe(node, hit);
            entry.state = state;
            entry.revision = revision;
        }
        return state;
    }

    /** Entities have come, gone or changed places; those that remain keep their states. */
    private void follow(List<Node> next) {
        IdentityHashMap<Node, Entry> known = new IdentityHashMap<>(nodes.size());
        for (int i = 0; i < nodes.size(); i++) {
            known.put(nodes.get(i), entries.get(i));
        }
        nodes = next;
        entries = next.stream()
                .map(node -> known.computeIfAbsent(node, added -> new Entry()))
                .toList();
    }

    private static EntityState describe(Node node, @Nullable Hit hit) {
        Pose pose = node.pose();
        Body body = node.body;
        Body carrier = node.carrier;
        if (body != null && body.rigidbody != null) {
            return new EntityState(
                    pose,
                    node.steered ? body.velocity().plus(node.shownVelocity()) : body.velocity(),
                    body.spin().times(180 / Math.PI),
                    body.centerOfMass(),
                    body.isDynamic() ? body.mass() : 0,
                    body.isDynamic() ? body.kineticEnergy() : 0,
                    body.awake,
                    node.grounded,
                    hit);
        }
        Vec3 shown = carrier != null && carrier.rigidbody != null
                ? carrier.velocityAt(pose.position())
                : node.active && node.steered ? node.shownVelocity() : Vec3.ZERO;
        return new EntityState(
                pose,
                shown,
                Vec3.ZERO,
                pose.position(),
                0,
                0,
                carrier != null ? carrier.awake : !shown.isZero(),
                node.grounded,
                hit);
    }
}
