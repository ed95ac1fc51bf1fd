package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Vec3;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Saves a simulation, or loads one that has not been built yet. Loading builds the live scene afresh and then overwrites
 * what moves, so geometry, masses and trees are never stored.
 */
public final class Snapshots {
    private Snapshots() {}

    public static void transfer(Simulation simulation, Archive archive) {
        if (archive.isLoading()) {
            simulation.build(node -> transferBinding(simulation, node, archive));
            forgetColoursAndSleep(simulation);
        } else {
            simulation.nodes().forEach(node -> transferBinding(simulation, node, archive));
        }
        simulation.steps = archive.io(simulation.steps);
        simulation.randomState = archive.io(simulation.randomState);
        archive.io(simulation.keysDown, "", archive::io);
        archive.io(simulation.keysPressed, "", archive::io);
        simulation.viewYaw = archive.io(simulation.viewYaw);
        simulation.scripts = archive.share(simulation.scripts);
        for (Node node : simulation.nodes()) {
            if (node.body != null) {
                transferBody(node.body, archive);
            }
        }
        for (Node node : simulation.nodes()) {
            for (Link link : node.links) {
                transferJoint(link, archive);
            }
        }
        transferContacts(simulation, Dimension.TWO_D, archive);
        transferContacts(simulation, Dimension.THREE_D, archive);
        Map<String, Node> ghosts = new HashMap<>();
        simulation.touches.transfer(archive, simulation.nodes(), id -> ghosts.computeIfAbsent(id, simulation::ghost));
        simulation.stages.forEach(stage -> stage.transfer(archive));
        if (archive.isLoading()) {
            simulation.nodes().forEach(Node::noteChange);
            simulation.probes.schedule();
        }
    }

    /** What building reads of a node besides its entity. */
    private static void transferBinding(Simulation simulation, Node node, Archive archive) {
        node.local = archive.share(node.local);
        if (archive.io(!node.velocity.isZero() || !node.spin.isZero())) {
            node.velocity = archive.io(node.velocity);
            node.spin = archive.io(node.spin);
        } else if (archive.isLoading()) {
            node.velocity = Vec3.ZERO;
            node.spin = Vec3.ZERO;
        }
        if (archive.io(node.body == null)) {
            archive.io(node.local.position());
        } // for the hash: a mover has no body to show where it is
        if (archive.isLoading()) {
            simulation.links.describe(node, new HashSet<>());
        }
        for (Link link : node.links) {
            link.broken = archive.io(link.broken);
            link.placement = archive.share(Optional.ofNullable(link.placement)).orElse(null);
        }
    }

    private static void forgetColoursAndSleep(Simulation simulation) {
        for (Node node : simulation.nodes()) {
            if (node.body != null) {
                node.body.space.islands.delist(node.body);
            }
            for (Link link : node.links) {
                if (link.constraint != null) {
                    link.constraint.bodyA.space.colouring.release(link.constraint);
                }
            }
        }
    }

    private static void transferBody(Body body, Archive archive) {
        body.transfer(archive);
        body.restSeconds = archive.io(body.restSeconds);
        Efforts.transfer(body, archive);
        if (archive.io(body.awake) && archive.isLoading()) {
            body.space.islands.enlist(body);
        }
        for (Shape shape : body.shapes) {
            body.space.broadPhase.transfer(shape, archive);
        }
    }

    private static void transferJoint(Link link, Archive archive) {
        JointConstraint joint = link.constraint;
        if (joint != null) {
            int colour = archive.io(joint.colour);
            joint.transfer(archive);
            if (archive.isLoading()) {
                joint.bodyA.space.colouring.claim(joint, colour);
            }
        }
    }

    private static void transferContacts(Simulation simulation, Dimension dimension, Archive archive) {
        List<Contact> saved = simulation.spaces().stream()
                .filter(space -> space.dimension() == dimension)
                .findFirst()
                .map(space -> space.contacts.all())
                .orElse(List.of());
        int count = archive.io(saved.size());
        for (int i = 0; i < count; i++) {
            Contact contact = archive.isLoading() ? null : saved.get(i);
            Shape a = transferShape(simulation, contact == null ? null : contact.shapeA, archive);
            Shape b = transferShape(simulation, contact == null ? null : contact.shapeB, archive);
            Contacts contacts = a.body.space.contacts;
            contacts.transfer(contact == null ? contacts.create(a, b) : contact, archive);
        }
    }

    private static Shape transferShape(Simulation simulation, @Nullable Shape shape, Archive archive) {
        int node = archive.io(shape == null ? 0 : shape.fixture.node.index);
        int fixture = archive.io(shape == null ? 0 : shape.fixture.ordinal);
        int piece = archive.io(shape == null ? 0 : shape.ordinal);
        return shape != null
                ? shape
                : simulation.nodes().get(node).fixtures.get(fixture).shapes.get(piece);
    }
}
