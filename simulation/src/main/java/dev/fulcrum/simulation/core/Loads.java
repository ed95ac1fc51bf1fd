package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import java.util.Comparator;

/**
 * Works out how stiff an island's contacts must be. A contact is a spring tuned to its own two bodies, so a stack sinks
 * under what it carries, and buckles as a column does. Weight is handed down from the top, which tells both before they happen.
 */
final class Loads {
    /** A contact may sink by this share of its thinner piece, but by no more and need by no less than these metres. */
    private static final double SINK_SHARE = 0.02, MOST_SINK = 0.005, LEAST_SINK = 2e-5;

    /** Enough for 40 cards, or for 1,000 to 1 on a shim. Only a column that would buckle gets more. */
    private static final int MOST_EFFORT_FOR_SINKING = 5;

    /** Of the pair's reduced mass: what a contact's points, which also turn the bodies, come to together. */
    private static final double POINTS_SHARE = 0.6;

    /** A contact whose normal rises less than this carries no weight down. */
    private static final double LEAST_RISE = 0.2;

    /** A contact that is this share of a piece further off than the nearest support is with the next piece but one. */
    private static final double SUPPORT_SHARE = 0.25;

    /** A column buckles when its sway comes to 1 (Dunkerley's sum for Greenhill's column), and leans well before. */
    private static final double MOST_SWAY = 0.3;

    /** The solver's passes alone cannot stop a body with one this many times lighter. */
    private static final double LOPSIDED = 20;

    private final Space space;
    private final Bag<Bearer> bearers = new Bag<>();
    private final Bag<Bearer> fromTop = new Bag<>();
    private final Bag<Contact> supports = new Bag<>();
    private final Vector3 up = new Vector3();
    private final Vector3 normal = new Vector3();
    private final Bounds footprint = new Bounds();
    private final Bounds patch = new Bounds();

    /** The squares of the angular frequencies that contacts need, against sinking and against buckling. */
    private double needed, neededToStand;

    /** The same for the greatest effort. What needs more is crushed or topples whatever is spent on it, so nothing is. */
    private double hopeless;

    /** Kilograms and newtons: of the heaviest body. */
    private double mostMass, mostWeight;

    /** A body with all that rests on it. Sink and sway are for an angular frequency of 1. */
    @SuppressWarnings("NullAway.Init") // it is given a body before it is used
    private static final class Bearer {
        static final Comparator<Bearer> FROM_TOP = (a, b) -> a.height != b.height
                ? Double.compare(b.height, a.height)
                : Shape.ORDER.compare(a.body.shapes.get(0), b.body.shapes.get(0));

        Body body;
        double height;

        /** Newtons, and their sum times their height above this body. */
        double weight, moment;

        /** Along the worst path from the top. */
        double sink, sway;
    }

    Loads(Space space) {
        this.space = space;
    }

    /** Whether a contact overlaps by more than a load should press it. */
    static boolean isSunk(Contact contact) {
        double depth = -contact.leastSeparation();
        return depth > MOST_SINK || depth > SINK_SHARE * Math.min(leastSize(contact.shapeA), leastSize(contact.shapeB));
    }

    /** Whether a piece is wholly inside another. Stiffness could only make more violent what undoes that. */
    boolean isTangled(Bag<Contact> contacts) {
        for (int i = 0; i < contacts.size(); i++) {
            double depth = -contacts.get(i).leastSeparation();
            if (depth > Tolerances.SPECULATIVE && depth > thickness(contacts.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** The least effort at which an island holds its shape.  */
    int effort(Bag<Body> island, Bag<Contact> contacts) {
        Tuning tuning = space.tuning();
        needed = 0;
        neededToStand = 0;
        weigh(island, tuning.gravity);
        double topOmega = 2 * Math.PI * tuning.at(Tuning.MOST_EFFORT).contactHertz;
        hopeless = topOmega * topOmega;

        for (int i = 0; i < fromTop.size(); i++) {
            handDown(fromTop.get(i));
        }
        fromTop.clear();
        boolean lopsided = false;
        for (int i = 0; i < contacts.size(); i++) {
            Contact contact = contacts.get(i);
            reckon(contact, tuning);
            lopsided |= isLopsided(contact)
                    && (contacts.size() > 1 || contact.bodyA.isFirmlyJointed() || contact.bodyB.isFirmlyJointed());
        }
        int effort = Math.min(MOST_EFFORT_FOR_SINKING, tuning.effortFor(Math.sqrt(needed) / (2 * Math.PI)));
        effort = Math.max(effort, tuning.effortFor(Math.sqrt(neededToStand) / (2 * Math.PI)));
        // Any effort brings Blows, which alone can stop a heavy body with a light one.
        return Math.max(effort, lopsided && tuning.stiffens ? 1 : 0);
    }

    private void weigh(Bag<Body> island, Vec3 gravity) {
        double strength = up.set(gravity).length();
        up.scale(strength > 0 ? -1 / strength : 0);
        mostMass = 0;
        mostWeight = 0;
        for (int i = 0; i < island.size(); i++) {
            Body body = island.get(i);
            if (i == bearers.size()) {
                bearers.add(new Bearer());
            }
            Bearer bearer = bearers.get(i);
            body.bearer = i;
            bearer.body = body;
            bearer.height = space.solver().centreAlong(body, up);
            bearer.weight = body.isDynamic() ? space.solver().weight(body, gravity) : 0;
            bearer.moment = bearer.sink = bearer.sway = 0;
            mostMass = Math.max(mostMass, body.mass());
            mostWeight = Math.max(mostWeight, bearer.weight);
            if (body.isDynamic() && !body.shapes.isEmpty()) {
                fromTop.add(bearer);
            }
        }
        fromTop.sort(Bearer.FROM_TOP);
    }

    /** Shares what a body carries equally between its supports. What stands on one point is left to topple. */
    private void handDown(Bearer upper) {
        findSupports(upper.body);
        double stiffness = 0;
        int points = 0;
        for (int i = 0; i < supports.size(); i++) {
            stiffness += stiffness(supports.get(i));
            points += supports.get(i).pointCount();
        }
        double reach = width(footprint) / 2;
        double share = 1.0 / Math.max(1, supports.size());
        for (int i = 0; i < supports.size(); i++) {
            Contact contact = supports.get(i);
            Body below = contact.other(upper.body);
            double rise = size(contact.bodyA == upper.body ? contact.shapeA : contact.shapeB, up) / 2;
            double sway = upper.sway + (upper.moment + upper.weight * rise) / (stiffness * reach * reach);
            sway = points > 1 && reach > 0 && sway < hopeless ? sway : 0;
            double sink = upper.sink + (isLopsided(contact) ? share * upper.weight / stiffness(contact) : 0);
            need(sink / MOST_SINK);
            neededToStand = Math.max(neededToStand, sway / MOST_SWAY);
            bear(contact, share * upper.weight);
            if (below.isDynamic()) {
                Bearer lower = bearers.get(below.bearer);
                lower.weight += share * upper.weight;
                lower.moment += share * (upper.moment + upper.weight * Math.max(0, upper.height - lower.height));
                lower.sink = Math.max(lower.sink, sink);
                lower.sway = Math.max(lower.sway, sway);
            }
        }
    }

    /** Lists the contacts that a body stands on or is about to, and bounds them in {@link #footprint}. */
    private void findSupports(Body body) {
        supports.clear();
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < body.contacts.size(); i++) {
            Contact contact = body.contacts.get(i);
            if (contact.colourSlot != Constraint.NONE
                    && contact.mainNormal(normal).dot(up) * (body == contact.bodyB ? 1 : -1) > LEAST_RISE) {
                supports.add(contact);
                nearest = Math.min(nearest, Math.max(0, contact.leastSeparation()));
            }
        }
        for (int i = supports.size() - 1; i >= 0; i--) {
            if (supports.get(i).leastSeparation() > nearest + SUPPORT_SHARE * thickness(supports.get(i))) {
                supports.removeAt(i);
            }
        }
        supports.sort(Contact.ORDER);
        for (int i = 0; i < supports.size(); i++) {
            (i == 0 ? footprint : patch).setShared(supports.get(i).shapeA, supports.get(i).shapeB);
            if (i > 0) {
                footprint.include(patch);
            }
        }
    }

    /**
     * Adds what weight from above does not tell: a load that comes through joints, or from the side. A measured load counts
     * only up to the heaviest body's weight, since in a jam it grows with the stiffness.
     */
    private void reckon(Contact contact, Tuning tuning) {
        boolean jointed = isJointed(contact.bodyA) || isJointed(contact.bodyB);
        bear(
                contact,
                jointed && isLopsided(contact)
                        ? mostWeight
                        : Math.min(contact.lastImpulse() / tuning.subStep, mostWeight));
    }

    private void bear(Contact contact, double newtons) {
        double allowed = Math.max(LEAST_SINK, Math.min(MOST_SINK, SINK_SHARE * thickness(contact)));
        need(newtons / (stiffness(contact) * allowed));
    }

    private void need(double squaredFrequency) {
        needed = Math.max(needed, squaredFrequency < hopeless ? squaredFrequency : 0);
    }

    static boolean isJointed(Body body) {
        return body.isDynamic() && !body.joints.isEmpty();
    }

    static boolean isLopsided(double mass, double other) {
        return Math.max(mass, other) > LOPSIDED * Math.min(mass, other);
    }

    private boolean isLopsided(Contact contact) {
        return mostMass * Math.max(inverseMass(contact.bodyA), inverseMass(contact.bodyB)) > LOPSIDED;
    }

    /** In newtons a metre, for an angular frequency of 1. Against what cannot give way, the frequency is doubled. */
    private static double stiffness(Contact contact) {
        boolean fixed = !contact.bodyA.isDynamic() || !contact.bodyB.isDynamic();
        return (fixed ? 4 : 1) * POINTS_SHARE / (inverseMass(contact.bodyA) + inverseMass(contact.bodyB));
    }

    private static double inverseMass(Body body) {
        return body.isDynamic() ? 1 / body.mass() : 0;
    }

    /** Of the thinner dynamic piece, along the normal. */
    private double thickness(Contact contact) {
        contact.mainNormal(normal);
        return Math.min(
                contact.bodyA.isDynamic() ? size(contact.shapeA, normal) : Double.POSITIVE_INFINITY,
                contact.bodyB.isDynamic() ? size(contact.shapeB, normal) : Double.POSITIVE_INFINITY);
    }

    private static double size(Bounds box, Vector3 along) {
        return Math.abs(along.x) * (box.maxX - box.minX)
                + Math.abs(along.y) * (box.maxY - box.minY)
                + Math.abs(along.z) * (box.maxZ - box.minZ);
    }

    private static double leastSize(Shape shape) {
        return shape.body.isDynamic() ? shape.leastSide() : Double.POSITIVE_INFINITY;
    }

    /** Across the narrow way of a flat box: its second side in 3D, and its longest in 2D. */
    private double width(Bounds box) {
        float x = box.maxX - box.minX;
        float y = box.maxY - box.minY;
        return space.dimension() == Dimension.TWO_D
                ? Math.max(x, y)
                : Math.max(Math.min(x, y), Math.min(Math.max(x, y), box.maxZ - box.minZ));
    }
}
