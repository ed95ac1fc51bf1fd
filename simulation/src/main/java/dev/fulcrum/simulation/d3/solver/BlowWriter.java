package dev.fulcrum.simulation.d3.solver;

import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Material;
import dev.fulcrum.simulation.core.BlowPoint;
import dev.fulcrum.simulation.d3.body.Body3D;
import dev.fulcrum.simulation.d3.body.Contact3D;
import dev.fulcrum.simulation.d3.body.Manifold;
import dev.fulcrum.simulation.d3.body.Shape3D;

/** Writes a contact's point as a blow reads it, in the bodies' scaled axes (see {@link Motions}). Each worker has one. */
final class BlowWriter {
    private final Vector3[] directions = Vector3.array(3);
    private final Vector3 lever = new Vector3();
    private final Vector3 arm = new Vector3();
    private final Vector3 scratch = new Vector3();

    void write(Contact3D contact, int index, BlowPoint point) {
        Manifold manifold = contact.manifoldOf(index);
        int place = contact.placeInManifold(index);
        directions[2].cross(manifold.normal(directions[0]), directions[1].perpendicular(directions[0]));
        writeSide(
                point,
                0,
                (Shape3D) contact.shapeA,
                manifold.anchor(place * Manifold.STRIDE + Manifold.ON_A, lever),
                -1);
        writeSide(
                point,
                BlowPoint.MOTION,
                (Shape3D) contact.shapeB,
                manifold.anchor(place * Manifold.STRIDE + Manifold.ON_B, lever),
                1);
        contact.surfaceVelocity(arm, scratch);
        point.targets[1] = arm.dot(directions[1]);
        point.targets[2] = arm.dot(directions[2]);
        Material other = contact.shapeB.fixture.material;
        Material ground = ((Shape3D) contact.shapeA).materialAt(contact.pointOf(manifold, place, scratch));
        point.friction = ground.frictionWith(other);
        point.restitution = ground.restitutionWith(other);
    }

    /** The anchor is on the shape's core, in its body's inertial frame, and is overwritten. */
    private void writeSide(BlowPoint point, int at, Shape3D shape, Vector3 anchor, double sign) {
        Body3D body = (Body3D) shape.body;
        body.inertial.rotate(anchor, anchor).addScaled(directions[0], -sign * shape.radius);
        for (int axis = 0; axis < directions.length; axis++) {
            body.scaleTorque(arm.cross(anchor, directions[axis]));
            for (int i = 0; i < Motions.SPIN; i++) {
                point.axes[axis][at + i] = sign * directions[axis].get(i);
                point.axes[axis][at + Motions.SPIN + i] = sign * arm.get(i);
            }
        }
    }
}
