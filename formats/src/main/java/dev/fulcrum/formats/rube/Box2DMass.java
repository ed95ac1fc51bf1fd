package dev.fulcrum.formats.rube;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.physics.MassData;

/** Mass data as Box2D holds it: the centre is in the body's frame, and the inertia is about the body's origin. */
record Box2DMass(double mass, Vec2 centre, double inertia) {
    static final Box2DMass NONE = new Box2DMass(0, Vec2.ZERO, 0);

    static Box2DMass of(MassData data) {
        Vec2 centre = data.centre().xy();
        double central = data.inertia().z();
        // Box2D aborts if its floats leave no inertia about the centre.
        double shift = data.mass() * centre.dot(centre);
        return new Box2DMass(data.mass(), centre, central > 0 ? Math.max(central, 1e-5 * shift) + shift : 0);
    }

    double centralInertia() {
        return inertia - mass * centre.dot(centre);
    }
}
