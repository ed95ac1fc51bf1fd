package dev.fulcrum.simulation;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.simulation.core.CastHit;
import dev.fulcrum.simulation.core.Contact;
import dev.fulcrum.simulation.core.JointConstraint.Placement;
import dev.fulcrum.simulation.core.Link;
import dev.fulcrum.simulation.core.Node;
import dev.fulcrum.simulation.core.Simulation;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies the engine's hits, joints, contacts and timings into the records that games see. */
final class Readings {
    private Readings() {}

    static @Nullable Hit hit(@Nullable CastHit hit) {
        return hit == null
                ? null
                : new Hit(
                        hit.shape().fixture.node.id(),
                        hit.distance(),
                        hit.point(),
                        hit.normal(),
                        hit.surface(),
                        hit.shape().partId);
    }

    static List<JointState> joints(Node node) {
        return node.links.stream().map(link -> joint(node, link)).toList();
    }

    static Stream<ContactPoint> heldPoints(Contact contact) {
        return IntStream.range(0, contact.phase == Contact.Phase.HOLDING ? contact.pointCount() : 0)
                .mapToObj(i -> new ContactPoint(
                        contact.shapeB.fixture.node.id(),
                        contact.shapeA.fixture.node.id(),
                        contact.point(i),
                        contact.normal(i),
                        contact.separation(i),
                        contact.impulse(i),
                        contact.material(contact.shapeA, i).frictionWith(contact.material(contact.shapeB, i)),
                        contact.material(contact.shapeA, i).restitutionWith(contact.material(contact.shapeB, i)),
                        contact.material(contact.shapeB, i).surface(),
                        contact.material(contact.shapeA, i).surface()));
    }

    static Profile profile(Simulation simulation) {
        Map<String, Long> times = new LinkedHashMap<>();
        for (Simulation.Lap lap : Simulation.Lap.values()) {
            times.put(lap.name().toLowerCase(Locale.ROOT), simulation.nanos(lap));
        }
        return new Profile(
                simulation.bodyCount(),
                simulation.spaces().stream()
                        .mapToInt(space -> space.islands.awake.size())
                        .sum(),
                simulation.spaces().stream()
                        .mapToInt(space -> space.contacts.holdingCount())
                        .sum(),
                Collections.unmodifiableMap(times),
                simulation.spaces().stream()
                        .mapToInt(space -> space.efforts.boundedBodies())
                        .sum());
    }

    private static JointState joint(Node node, Link link) {
        Placement placement = link.placement;
        return placement == null
                ? new JointState(link.broken, node.pose(), Pose.IDENTITY)
                : new JointState(link.broken, placement.entityB(), placement.entityA());
    }
}
