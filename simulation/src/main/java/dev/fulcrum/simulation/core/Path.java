package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Rotation;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;

/** A body's way through the last step, in world axes: its centre of mass goes straight, and it turns evenly about that. Time runs from 0 to 1. */
final class Path {
    final Vector3 travel = new Vector3();

    /** The axis times the angle. */
    final Vector3 turn = new Vector3();

    final Vector3 localCentre = new Vector3();
    final Vector3 end = new Vector3();
    private final Rotation endRotation = new Rotation();

    Path read(Body body) {
        body.readPose(end, endRotation, localCentre);
        travel.set(body.travelX, body.travelY, body.travelZ);
        turn.set(body.turnX, body.turnY, body.turnZ);
        return this;
    }

    /** The same as one of the body's shapes goes. A ball about the centre of mass looks alike at every angle, so it is not turned. */
    Path read(Shape shape) {
        read(shape.body);
        if (shape.isCentredBall()) {
            turn.zero();
        }
        return this;
    }

    /** The way that a shape is about to go, if nothing acts on its body. */
    Path predict(Shape shape, double seconds) {
        shape.body.readPose(end, endRotation, localCentre);
        shape.body.readMotion(end, travel, turn);
        end.add(travel.scale(seconds));
        if (turn.scale(shape.isCentredBall() ? 0 : seconds)
                        .limit(Tolerances.MAX_TURN)
                        .lengthSquared()
                > 0) {
            endRotation.integrate(turn, 1);
        }
        return this;
    }

    Vector3 centre(double time, Vector3 out) {
        return out.set(end).addScaled(travel, time - 1);
    }

    Rotation rotation(double time, Rotation out) {
        out.set(endRotation);
        return turn.lengthSquared() == 0 || time == 1 ? out : out.integrate(turn, time - 1);
    }

    Frame frame(double time, Frame out) {
        rotation(time, out.rotation);
        out.refresh().rotate(localCentre, out.origin).negate().add(end).addScaled(travel, time - 1);
        return out;
    }

    /** How far the turn alone moves a world point in a step, at the rate that it has at some time. */
    Vector3 swing(Vector3 point, double time, Vector3 out) {
        return out.cross(turn, out.difference(point, end).addScaled(travel, 1 - time));
    }
}
