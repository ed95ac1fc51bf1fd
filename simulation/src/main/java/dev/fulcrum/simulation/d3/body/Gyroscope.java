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
        Vector3 agility = body.agility;
        if (isEven(agility)) {
            return inWorld.set(0, 0, 0, 1).integrate(body.unscale(scratch.set(scaledTurn)), 1);
        }
        int most = agility.x >= agility.y && agility.x >= agility.z ? 0 : agility.y >= agility.z ? 1 : 2;
        int least = agility.get((most + 1) % 3) < agility.get((most + 2) % 3) ? (most + 1) % 3 : (most + 2) % 3;
        double middle = squared(agility.get(3 - most - least));
        inBody.set(0, 0, 0, 1).integrate(momentum.set(scaledTurn).divide(agility), middle);
        turnAbout(most, (squared(agility.get(most)) - middle) / 2);
        turnAbout(least, squared(agility.get(least)) - middle);
        turnAbout(most, (squared(agility.get(most)) - middle) / 2);
        body.inertial.rotate(scratch.set(inBody.x, inBody.y, inBody.z), scratch);
        return inWorld.set(scratch.x, scratch.y, scratch.z, inBody.w);
    }

    /** Takes a spin, in place, to the scaled axes that the last turn led to, keeping its momentum and its energy. */
    Vector3 carry(Vector3 agility, Vector3 scaledSpin) {

        double before = scaledSpin.lengthSquared();
        part.set(-inBody.x, -inBody.y, -inBody.z, inBody.w)
                .rotate(scaledSpin.divide(agility), scaledSpin)
                .multiply(agility);
        return scaledSpin.lengthSquared() > 0
                ? scaledSpin.scale(Math.sqrt(before / scaledSpin.lengthSquared()))
                : scaledSpin;
    }

    static boolean isEven(Vector3 agility) {
        return agility.x == agility.y && agility.y == agility.z;
    }

    private void turnAbout(int axis, double factor) {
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
