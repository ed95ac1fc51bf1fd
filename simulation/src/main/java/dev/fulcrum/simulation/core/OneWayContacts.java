package dev.fulcrum.simulation.core;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.OneWay;
import dev.fulcrum.scene.physics.Tolerances;

/** Decides which contacts with one-way colliders hold. */
public final class OneWayContacts {

    private OneWayContacts() {}

    /** A contact's normal must be nearer than this to the direction. */
    static double leastCosine(OneWay oneWay) {
        return PortableMath.cos(Math.max(0, PortableMath.toRadians(oneWay.arc() / 2) - Tolerances.ONE_WAY_ARC_MARGIN));
    }

    /** Whether a fixture stops a swept body that meets it with this normal, which points out of the fixture. */
    public static boolean stops(Fixture fixture, Body swept, Vec3 normal) {
        return fixture.oneWay == null || (faces(fixture, normal) && !isPartWayThrough(fixture, swept, 0));
    }

    /** The same for a body that comes straight down. It allocates nothing. */
    public static boolean bears(Fixture fixture, Body swept, Vector3 scratch) {
        return fixture.oneWay == null
                || (fixture.body.turn(fixture.oneWay.direction(), scratch).y > fixture.leastCosine
                        && !isPartWayThrough(fixture, swept, 0));
    }

    /** Whether a contact that has points, and is not yet held, starts to hold. */
    static boolean holds(Contact contact, double timeStep) {
        return holds(contact, contact.shapeA, 1, timeStep) && holds(contact, contact.shapeB, -1, timeStep);
    }

    private static boolean holds(Contact contact, Shape side, double outwards, double timeStep) {
        if (side.fixture.oneWay == null) {
            return true;
        }
        int deepest = deepest(contact);
        if (contact.phase != Contact.Phase.APART && contact.separation(deepest) < -Tolerances.ONE_WAY_DEPTH) {
            return false; // still on its way through, as it is at most steps
        }
        Body visitor = contact.other(side.body);
        Vec3 normal = contact.normal(deepest).times(outwards);
        Vec3 point = contact.point(deepest);
        // A body that has only just arrived may be as deep as one step carried it.
        double arrival = contact.phase == Contact.Phase.APART
                ? Math.max(
                                0,
                                side.body
                                        .velocityAt(point)
                                        .minus(visitor.velocityAt(point))
                                        .dot(normal))
                        * timeStep
                : 0;
        // An edit that reshapes either side remakes the contact, and may leave it at any depth.
        boolean remade =
                contact.phase == Contact.Phase.APART && side.body.space.simulation.touches.isInterrupted(contact);
        return faces(side.fixture, normal)
                && (remade || contact.separation(deepest) >= -Tolerances.ONE_WAY_DEPTH - arrival)
                && !isPartWayThrough(side.fixture, visitor, arrival);
    }

    private static boolean faces(Fixture fixture, Vec3 normal) {
        OneWay oneWay = requireNonNull(fixture.oneWay);
        return fixture.body.rotation().rotate(oneWay.direction()).dot(normal) > fixture.leastCosine;
    }

    /** Asks every piece of both, so that a body does not catch by its head on a ledge that its feet are in. A piece no deeper than the body's {@code arrival} does not count: landing across a seam, it may be nearest to the next tile's side. */
    private static boolean isPartWayThrough(Fixture fixture, Body visitor, double arrival) {
        for (int i = 0; i < visitor.contacts.size(); i++) {
            Contact contact = visitor.contacts.get(i);
            if ((contact.shapeA.fixture == fixture || contact.shapeB.fixture == fixture)
                    && contact.pointCount() > 0
                    && (contact.phase == Contact.Phase.DROPPING
                            || (contact.phase == Contact.Phase.PASSING
                                    && contact.separation(deepest(contact)) < -Tolerances.ONE_WAY_DEPTH - arrival))) {
                return true;
            }
        }
        return false;
    }

    public static int deepest(Contact contact) {
        int deepest = 0;
        for (int i = 1; i < contact.pointCount(); i++) {
            if (contact.separation(i) < contact.separation(deepest)) {
                deepest = i;
            }
        }
        return deepest;
    }
}
