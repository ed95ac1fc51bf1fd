package dev.fulcrum.simulation.core;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;

/**
 * Tells an island that rests from one that merely moves slowly. A body rests if it is still, or if it is held by one that
 * rests. So the sway of a tall stack, which is its contacts' give added up, is rest; a drift, a roll or a swing is not.
 */
final class Rest {
    private final Bag<Body> resting = new Bag<>();
    private final Vector3 centre = new Vector3();
    private final Vector3 velocity = new Vector3();
    private final Vector3 spin = new Vector3();
    private final Vector3 holderCentre = new Vector3();
    private final Vector3 holderVelocity = new Vector3();
    private final Vector3 holderSpin = new Vector3();

    /** Whether every body of a whole island is at rest at this moment. */
    boolean holds(Bag<Body> island) {
        for (int i = 0; i < island.size(); i++) {
            Body body = island.get(i);
            body.atRest = isStill(body) || isHeldByGround(body);
            if (body.atRest) {
                resting.add(body);
            }
        }
        for (int next = 0; next < resting.size() && resting.size() < island.size(); next++) {
            Body holder = resting.get(next);
            for (int i = 0; i < holder.edgeCount(); i++) {
                Constraint edge = holder.edge(i);
                Body body = edge.other(holder);
                if (edge.colour != Constraint.NONE
                        && body.isDynamic()
                        && !body.atRest
                        && (isHeld(body, edge) || (edge instanceof JointConstraint && liesLimp(body)))) {
                    body.atRest = true;
                    resting.add(body);
                }
            }
        }
        boolean all = resting.size() == island.size();
        resting.clear();
        return all;
    }

    /** Damping d stops a body within its speed over d, so a damped one need not be quite as still. */
    private boolean isStill(Body body) {
        body.readMotion(centre, velocity, spin);
        Component fields = requireNonNull(body.rigidbody);
        return velocity.length() < stillSpeed(fields.get(Rigidbody.LINEAR_DAMPING))
                && spin.length() * lever(body) < stillSpeed(fields.get(Rigidbody.ANGULAR_DAMPING));
    }

    private static double stillSpeed(double damping) {
        return Math.min(Tolerances.CREEP_SPEED, Tolerances.STILL_SPEED + damping * Tolerances.COASTING_DISTANCE);
    }

    private boolean isHeldByGround(Body body) {
        for (int i = 0; i < body.contacts.size(); i++) {
            Contact contact = body.contacts.get(i);
            if (contact.colour != Constraint.NONE && !contact.other(body).isDynamic() && isHeld(body, contact)) {
                return true;
            }
        }
        return false;
    }

    private boolean isHeld(Body body, Constraint edge) {
        body.readMotion(centre, velocity, spin);
        edge.other(body).readMotion(holderCentre, holderVelocity, holderSpin);
        velocity.subtract(holderVelocity).subtract(centre.cross(holderSpin, centre.subtract(holderCentre)));
        double slip = Math.max(velocity.length(), spin.distance(holderSpin) * lever(body));
        return slip
                < (edge instanceof Contact contact && grips(contact) ? Tolerances.CREEP_SPEED : Tolerances.STILL_SPEED);
    }

    /** A limb that lies on the ground, as a ragdoll's head does, can only loll about the joint of a body that rests. */
    private static boolean liesLimp(Body body) {
        boolean lies = false;
        for (int i = 0; i < body.edgeCount(); i++) {
            Constraint edge = body.edge(i);
            if ((edge instanceof Contact contact && contact.conveys)
                    || (edge instanceof JointConstraint joint && joint.motorized)) {
                return false;
            }
            lies |= edge instanceof Contact contact && !contact.other(body).isDynamic() && grips(contact);
        }
        return lies;
    }

    private static boolean grips(Contact contact) {
        for (int i = 0; i < contact.pointCount() && contact.friction > 0; i++) {
            if (contact.impulse(i) > 0) {
                return true;
            }
        }
        return false;
    }

    private static double lever(Body body) {
        return Math.max(Tolerances.LEAST_REST_LEVER, body.extent());
    }
}
