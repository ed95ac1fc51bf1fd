package dev.fulcrum.scene.physics;

import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;

/**
 * How a body's mass is spread, in its own frame.
 *
 * @param mass kilograms
 * @param centroid of its shapes
 * @param centre of mass: the centroid, shifted by the rigidbody's center_of_mass
 * @param inertia the principal moments about the centre in kg·m², even if rotation is fixed; a 2D body has only Z
 * @param axes turns the principal axes into the body's
 */
public record MassData(double mass, Vec3 centroid, Vec3 centre, Vec3 inertia, Quat axes) {
    public static final MassData NONE = new MassData(0, Vec3.ZERO, Vec3.ZERO, Vec3.ZERO, Quat.IDENTITY);
}
