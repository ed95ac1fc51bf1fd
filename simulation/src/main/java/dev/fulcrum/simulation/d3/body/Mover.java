package dev.fulcrum.simulation.d3.body;

import dev.fulcrum.scene.math.Box;
import dev.fulcrum.scene.math.Rotation;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.simulation.core.Space;

/** Carries bodies through the motion that the solver found. Each worker has one. */
public final class Mover {
    /** Of the sine of half a turn. Below it, two terms of the arcsine's series give the angle to a part in a million. */
    private static final double SLIGHT_TURN_SQUARED = 0.003;

    private final Space space;
    private final Gyroscope gyroscope = new Gyroscope();
    private final Box box = new Box();
    private final Rotation turned = new Rotation();
    private final Rotation undone = new Rotation();
    private final Vector3 scratch = new Vector3();

    public Mover(Space space) {
        this.space = space;
    }

    /**
     * Moves a body's centre of mass by a shift, turns it about that, and gives a dynamic one its new spin. The turn and the
     * spin are in the scaled axes that it had; the spin is overwritten.
     */
    public void move(Body3D body, Vector3 shift, Vector3 scaledTurn, Vector3 scaledSpin, int worker) {
        boolean precesses = !Gyroscope.isEven(body.inverseRootInertia);
        if (body.isDynamic() && !precesses && !body.assembled) {
            body.spin.set(body.unscale(scaledSpin));
        }
        Rotation was = body.frame.rotation;
        Rotation turn = body.assembled
                ? turned.product(body.turnedTo, undone.set(-was.x, -was.y, -was.z, was.w))
                : gyroscope.turn(body, scaledTurn);
        notePath(body, shift, turn);
        body.frame
                .rotation
                .set(body.assembled ? body.turnedTo : turned.product(turn, was))
                .normalize();
        body.centreOn(scratch.set(body.inertial.origin).add(shift));
        if (body.assembled) {
            body.spin.set(body.unscale(scaledSpin));
        } else if (precesses) {
            body.spin.set(body.unscale(gyroscope.carry(body.inverseRootInertia, scaledSpin)));
        }
        for (int i = 0; i < body.shapes.size(); i++) {
            Shape3D shape = (Shape3D) body.shapes.get(i);
            shape.place(box);
            space.broadPhase.follow(shape, false, worker);
        }
    }

    private void notePath(Body3D body, Vector3 shift, Rotation turn) {
        double squared = scratch.set(turn.x, turn.y, turn.z).lengthSquared();
        if (squared < SLIGHT_TURN_SQUARED || body.reach == 0) { // no sweep reads a ball's turn
            scratch.scale(Math.copySign(2 + squared / 3, turn.w));
        } else {
            turn.toTurn(scratch);
        }
        body.notePath(shift.x, shift.y, shift.z, scratch.x, scratch.y, scratch.z);
    }
}
