package dev.fulcrum.simulation.d3.solver;

import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Rotation;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Limb;
import dev.fulcrum.simulation.d3.body.Body3D;
import dev.fulcrum.simulation.d3.body.Gyroscope;

/**
 * Its velocities are x, y and z, and the spin in scaled axes; see {@link Motions}.
 *
 * <p>An assembly's limb is turned a sub-step at a time, and its scaled axes turn with it, since a thin link answers a torque
 * very differently once it has turned a little. The solver's spin then stands for the angular momentum.
 */
@SuppressWarnings("NullAway.Init") // it is given a body before it is used
public final class Limb3D extends Limb {
    static final int FREEDOMS = 6;

    /** The pose that it last looked at: its centre of mass, and the rotation of the body's frame. */
    final Vector3 centre = new Vector3();

    final Rotation rotation = new Rotation();

    private final Motions motions;
    private final Gyroscope gyroscope = new Gyroscope();
    private final Vector3 scratch = new Vector3();
    private final Vector3 turn = new Vector3();
    private final Rotation turned = new Rotation();

    /** Its principal axes now, if it is an assembly's. */
    private final Frame principal = new Frame();
    /** The body's frame as the principal axes see it. */
    private final Rotation frameInPrincipal = new Rotation();

    private Body3D body;
    private boolean turnsItself;
    private boolean lifted;
    /** Radians a second. */
    private double topSpin;

    public Limb3D(Motions motions) {
        super(3, FREEDOMS);
        this.motions = motions;
    }

    @Override
    protected void attach(Body next) {
        body = (Body3D) next;
        lifted = false;
        inverseMass[0] = inverseMass[1] = inverseMass[2] = body.inverseMass;
        inverseMass[3] = inverseMass[4] = inverseMass[5] = body.inverseMass > 0 ? 1 : 0;
    }

    @Override
    protected void begin() {
        readAxes();
        topSpin = motions.takeOverTopSpin(body.slot);
    }

    @Override
    protected boolean lift() {
        lifted = true;
        readAxes();
        centre.set(body.inertial.origin);
        return true;
    }

    @Override
    protected void readLifted(Vector3 place, Rotation frame) {
        place.set(centre);
        frame.set(rotation);
    }

    private void readAxes() {
        turnsItself = body.isDynamic() && body.inverseRootInertia.x > 0;
        principal.rotation.set(body.inertial.rotation);
        principal.refresh();
        frameInPrincipal.relative(body.inertial.rotation, body.frame.rotation);
    }

    @Override
    protected double inertia() {
        Vector3 agility = body.inverseRootInertia;
        return body.inverseMass > 0 && agility.x > 0
                ? scratch.set(1, 1, 1).divide(agility).lengthSquared()
                : 0;
    }

    /** Writes a torque, which it overwrites, as three entries of a Jacobian. */
    void putTorque(Vector3 torque, double sign, double[] jacobian, int at) {
        (turnsItself ? principal : body.inertial).unrotate(torque, torque).multiply(body.inverseRootInertia);
        jacobian[at] = sign * torque.x;
        jacobian[at + 1] = sign * torque.y;
        jacobian[at + 2] = sign * torque.z;
    }

    /** Adds the strain of impulses of these sizes at the end of a lever, which is in world axes. */
    void strain(Vector3 lever, double linear, double angular) {
        if (turnsItself) {
            double squared = principal.unrotate(lever, scratch).lengthSquared();
            for (int k = 0; k < 3; k++) {
                double arm = Math.sqrt(Math.max(0, squared - scratch.get(k) * scratch.get(k)));
                double agility = body.inverseRootInertia.get(k);
                strain[3 + k] += (linear * arm + angular) * agility * agility;
            }
        }
    }

    @Override
    protected void read() {
        int at = body.slot * Motions.STRIDE;
        for (int k = 0; k < FREEDOMS; k++) {
            velocity[k] = motions.state[at + k];
        }
        toOwnAxes(velocity);
    }

    @Override
    protected void toOwnAxes(double[] velocities) {
        carry(velocities, body.inertial, principal);
    }

    @Override
    protected void toSolverAxes(double[] velocities) {
        carry(velocities, principal, body.inertial);
    }

    /** A body that does not yield is never written, since other threads are reading it. */
    @Override
    protected void write() {
        if (body.inverseMass > 0) {
            motions.setOnce(body.slot, Motions.VELOCITY, scratch.set(velocity[0], velocity[1], velocity[2]));
            motions.setOnce(body.slot, Motions.SPIN, solverSpin(scratch));
        }
    }

    @Override
    protected void look(double seconds) {
        if (lifted) {
            rotation.product(principal.rotation, frameInPrincipal);
            return;
        }
        motions.read(body.slot, Motions.SHIFT, centre)
                .addScaled(scratch.set(velocity[0], velocity[1], velocity[2]), seconds)
                .add(body.inertial.origin);
        if (turnsItself) {
            rotation.product(seconds == 0 ? principal.rotation : turnedAfter(seconds), frameInPrincipal);
        } else {
            motions.read(body.slot, Motions.TURN, turn).addScaled(spin(scratch), seconds);
            rotation.product(gyroscope.turn(body, turn), body.frame.rotation);
        }
    }

    @Override
    protected void shift(double seconds) {
        if (lifted) {
            centre.addScaled(scratch.set(velocity[0], velocity[1], velocity[2]), seconds);
            turnOn(seconds);
        } else if (body.inverseMass > 0) {
            motions.add(body.slot, Motions.SHIFT, scratch.set(velocity[0], velocity[1], velocity[2]), seconds);
            motions.add(body.slot, Motions.TURN, solverSpin(scratch), seconds);
            turnOn(seconds);
        }
    }

    @Override
    protected boolean wasCapped() {
        return motions.wasCapped(body.slot);
    }

    /** Its velocities are still those that the move was made with. */
    @Override
    protected void moved(double seconds) {
        double share = topSpin / spin(scratch).scaledLength(body.inverseRootInertia);
        if (share < 1) {
            for (int k = 3; k < FREEDOMS; k++) {
                velocity[k] *= share;
            }
            motions.setOnce(body.slot, Motions.SPIN, solverSpin(scratch));
        }
        turnOn(seconds);
    }

    /** Leaves the solver with the spin in the scaled axes that the body is about to have. */
    @Override
    protected void finish() {
        read();
        motions.setOnce(body.slot, Motions.SPIN, spin(scratch));
        body.turnedTo.product(principal.rotation, frameInPrincipal);
    }

    private void turnOn(double seconds) {
        if (turnsItself) {
            principal.rotation.set(turnedAfter(seconds)).normalize();
            principal.refresh();
        }
    }

    private Rotation turnedAfter(double seconds) {
        return turned.product(
                principal.rotation,
                gyroscope.turnInBody(body.inverseRootInertia, spin(turn).scale(seconds)));
    }

    private Vector3 spin(Vector3 out) {
        return out.set(velocity[3], velocity[4], velocity[5]);
    }

    private Vector3 solverSpin(Vector3 out) {
        return turnsItself ? carry(spin(out), principal, body.inertial) : spin(out);
    }

    private void carry(double[] velocities, Frame from, Frame to) {
        if (turnsItself) {
            carry(scratch.set(velocities[3], velocities[4], velocities[5]), from, to);
            velocities[3] = scratch.x;
            velocities[4] = scratch.y;
            velocities[5] = scratch.z;
        }
    }

    /** Takes a spin, in place, from the scaled axes of one rotation to those of another, keeping its momentum. */
    private Vector3 carry(Vector3 spin, Frame from, Frame to) {
        return to.unrotate(from.rotate(spin.divide(body.inverseRootInertia), spin), spin)
                .multiply(body.inverseRootInertia);
    }
}
