package dev.fulcrum.simulation.d2.play;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Contact;
import dev.fulcrum.simulation.core.Fixture;
import dev.fulcrum.simulation.core.Node;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A contact as one of its two sides sees it. */
record Meeting(Contact contact, Fixture mine, Fixture theirs) {
    /** Every contact of a body, in an order that does not depend on history. */
    static List<Meeting> of(Body body) {
        return body.contacts.toList().stream()
                .sorted(Contact.ORDER)
                .map(contact -> contact.shapeA.body == body
                        ? new Meeting(contact, contact.shapeA.fixture, contact.shapeB.fixture)
                        : new Meeting(contact, contact.shapeB.fixture, contact.shapeA.fixture))
                .toList();
    }

    /** Where dynamic bodies touch a node's own colliders. A body's sensors count only if it has nothing solid. */
    static Stream<Meeting> withBodies(Node node) {
        return node.carrier == null
                ? Stream.empty()
                : of(node.carrier).stream()
                        .filter(meeting -> meeting.mine.node == node
                                && meeting.contact.isTouching()
                                && meeting.theirs.body.isDynamic())
                        .filter(meeting -> !meeting.theirs.filter.trigger()
                                || meeting.theirs.body.shapes.stream()
                                        .allMatch(shape -> shape.fixture.filter.trigger()));
    }

    /** The dynamic bodies in a node's triggers when the last step ended, each once. */
    static List<Body> visitors(Node node) {
        return withBodies(node)
                .filter(meeting -> meeting.contact.trigger)
                .map(meeting -> meeting.theirs.body)
                .distinct()
                .toList();
    }

    /** Whether it took a load in the last step that solved it. */
    boolean presses() {
        return contact.phase == Contact.Phase.HOLDING
                && IntStream.range(0, contact.pointCount()).anyMatch(i -> contact.impulse(i) > 0);
    }

    /** Out of their shape, into mine. */
    Vec2 normal() {
        return contact.normal(0).xy().times(contact.shapeB.fixture == mine ? 1 : -1);
    }
}
