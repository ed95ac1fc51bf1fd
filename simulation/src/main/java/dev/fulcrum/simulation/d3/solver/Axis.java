package dev.fulcrum.simulation.d3.solver;

import dev.fulcrum.scene.math.Vector3;

/** One direction in which a joint can measure the motion of B against A, and push. */
final class Axis {
    final Vector3 direction = new Vector3();

    /** The torque of a unit impulse on each body, in its scaled axes. */
    final Vector3 armA = new Vector3();

    final Vector3 armB = new Vector3();

    /** Metres or radians along the axis from where the joint reads zero. */
    double position;

    void clear() {
        direction.zero();
        armA.zero();
        armB.zero();
    }

    void addScaled(Axis axis, double factor) {
        direction.addScaled(axis.direction, factor);
        armA.addScaled(axis.armA, factor);
        armB.addScaled(axis.armB, factor);
    }
}
