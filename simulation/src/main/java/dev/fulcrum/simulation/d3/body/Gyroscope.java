package dev.fulcrum.simulation.d3.body;

import dev.fulcrum.scene.math.Rotation;
import dev.fulcrum.scene.math.Vector3;

/**
 * Turns a body as one that spins freely would turn.
 *
 * <p>That motion is the sum of a turn about the angular momentum, as if every moment of inertia were the middle one, and
 * a turn about each of the other two principal axes (McLachlan, "Explicit Lie-Poisson integration and the Euler
 * equations", 1993). For a body with an axis of symmetry the sum is exact, so a capsule that whirls about its length
 * keeps its ends where its contacts expect them.
 */
public final class Gyroscope {
    private final Rotation inBody = new Rotation();
    private final Rotation inWorld = new Rotation();
    private final Rotation part = new Rotation();
    private final Vector3 momentum = new Vector3();
    private final Vector3 scratch = new Vector3();

    /** The rotation, in world axes, of a turn given in the body's scaled axes. It is good until the next call. */
    public Rotation turn(Body3D body, Vector3 scaledTurn) {
        Vector3 inverseRootInertia = body.inverseRootInertia;
        if (isEven(inverseRootInertia)) {
            return inWorld.set(0, 0, 0, 1).integrate(body.unscale(scratch.set(scaledTurn)), 1);
        }
        turnInBody(inverseRootInertia, scaledTurn);
        body.inertial.rotate(scratch.set(inBody.x, inBody.y, inBody.z), scratch);
        return inWorld.set(scratch.x, scratch.y, scratch.z, inBody.w);
    }

    /** The same in the principal axes that the turn starts from. */
    public Rotation turnInBody(Vector3 inverseRootInertia, Vector3 scaledTurn) {
        if (isEven(inverseRootInertia)) {
            return inBody.set(0, 0, 0, 1).integrate(scaledTurn, inverseRootInertia.x);
        }
        int most = inverseRootInertia.x >= inverseRootInertia.y && inverseRootInertia.x >= inverseRootInertia.z
                ? 0
                : inverseRootInertia.y >= inverseRootInertia.z ? 1 : 2;
        int least = inverseRootInertia.get((most + 1) % 3) < inverseRootInertia.get((most + 2) % 3)
                ? (most + 1) % 3
                : (most + 2) % 3;
        double middle = squared(inverseRootInertia.get(3 - most - least));
        inBody.set(0, 0, 0, 1).integrate(momentum.set(scaledTurn).divide(inverseRootInertia), middle);
        double above = squared(inverseRootInertia.get(most)) - middle;
        double below = squared(inverseRootInertia.get(least)) - middle;
        if (below == 0) {
            turnAbout(most, above);
        } else {
            turnAbout(most, above / 2);
            turnAbout(least, below);
            turnAbout(most, above / 2);
        }
        return inBody;
    }

    /** Takes a spin, in place, to the scaled axes that the last turn led to, keeping its momentum and its energy. */
    Vector3 carry(Vector3 inverseRootInertia, Vector3 scaledSpin) {

        double before = scaledSpin.lengthSquared();
        part.set(-inBody.x, -inBody.y, -inBody.z, inBody.w)
                .rotate(scaledSpin.divide(inverseRootInertia), scaledSpin)
                .multiply(inverseRootInertia);
        return scaledSpin.lengthSquared() > 0
                ? scaledSpin.scale(Math.sqrt(before / scaledSpin.lengthSquared()))
                : scaledSpin;
    }

    static boolean isEven(Vector3 inverseRootInertia) {
        return inverseRootInertia.x == inverseRootInertia.y && inverseRootInertia.y == inverseRootInertia.z;
    }

    private void turnAbout(int axis, double factor) {
        if (factor == 0) {
            return;
        }
        part.set(0, 0, 0, 1)
                .integrate(
                        scratch.set(axis == 0 ? momentum.x : 0, axis == 1 ? momentum.y : 0, axis == 2 ? momentum.z : 0),
                        factor);
        inBody.product(inBody, part);
        part.set(-part.x, -part.y, -part.z, part.w).rotate(momentum, momentum);
    }

    private static double squared(double value) {
        return value * value;
    }
}
