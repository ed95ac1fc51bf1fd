package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.d2.Slots.TRAVEL;
import static dev.fulcrum.simulation.d2.Slots.TRAVEL_X;
import static dev.fulcrum.simulation.d2.Slots.TRAVEL_Y;
import static dev.fulcrum.simulation.d2.Slots.TURN;
import static dev.fulcrum.simulation.d2.Slots.VELOCITY;

import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Limb;

/** Its velocities are x, y and spin. */
@SuppressWarnings("NullAway.Init") // it is given a body before it is used
final class Limb2D extends Limb {
    static final int FREEDOMS = 3;

    /** The pose that it last looked at: its centre of mass, its rotation, and the radians turned since the step began. */
    double x, y, cos, sin, turn;

    private final Solver2D solver;
    private Body2D body;
    private int at;

    Limb2D(Solver2D solver) {
        super(2, FREEDOMS);
        this.solver = solver;
    }

    @Override
    protected void attach(Body next) {
        body = (Body2D) next;
        at = Slots.STRIDE * body.slot;
        inverseMass[0] = inverseMass[1] = body.inverseMass;
        inverseMass[2] = body.isDynamic() ? body.solverInverseInertia : 0;
    }

    /** What a turn of the body adds to an axis: nothing, if its rotation is fixed. */
    double arm(double arm) {
        return inverseMass[2] == 0 && inverseMass[0] > 0 ? 0 : arm;
    }

    @Override
    protected double inertia() {
        return inverseMass[2] > 0 ? 1 / inverseMass[2] : 0;
    }

    @Override
    protected void read() {
        for (int k = 0; k < FREEDOMS; k++) {
            velocity[k] = solver.state[at + VELOCITY + k];
        }
    }

    /** A body that does not yield is never written, since other threads are reading it. */
    @Override
    protected void write() {
        for (int k = 0; k < FREEDOMS && inverseMass[0] > 0; k++) {
            solver.state[at + VELOCITY + k] = (float) velocity[k];
        }
    }

    @Override
    protected void look(double seconds) {
        float[] state = solver.state;
        x = body.centreX + state[at + TRAVEL_X] + seconds * velocity[0];
        y = body.centreY + state[at + TRAVEL_Y] + seconds * velocity[1];
        turn = state[at + TURN] + seconds * velocity[2];
        double turnCos = Turn.cos(turn);
        double turnSin = Turn.sin(turn);
        cos = body.cos * turnCos - body.sin * turnSin;
        sin = body.sin * turnCos + body.cos * turnSin;
    }

    @Override
    protected void shift(double seconds) {
        for (int k = 0; k < FREEDOMS && inverseMass[0] > 0; k++) {
            solver.state[at + TRAVEL + k] += (float) (seconds * velocity[k]);
        }
    }
}
