package dev.fulcrum.scene.physics;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.JointAxis;

/**
 * A spring and a damper on one axis of a joint.
 *
 * @param mass the kg or kg·m² that it moves; see {@link SpringMasses}
 * @param hertz its frequency with that mass
 * @param stiffness N/m, or N·m a radian
 * @param damping N·s/m, or N·m·s a radian
 */
public record Spring(double mass, double hertz, double stiffness, double damping) {
    /** A joint's own spring, whether it is given by stiffness or by frequency. */
    public static Spring of(Component joint, double mass) {
        double given = joint.get(Joint.SPRING_STIFFNESS);
        double hertz = given > 0 ? hertz(given, mass) : joint.get(Joint.SPRING_HERTZ);
        double omega = 2 * Math.PI * hertz;
        return new Spring(
                mass,
                hertz,
                given > 0 ? given : mass * omega * omega,
                2 * mass * omega * joint.get(Joint.SPRING_DAMPING));
    }

    /** The drive of a {@link JointAxis}. */
    public static Spring ofDrive(Component axis, double mass) {
        double scale = axis.get(JointAxis.PER_MASS) ? mass : 1;
        double stiffness = scale * axis.get(JointAxis.STIFFNESS);
        return new Spring(mass, hertz(stiffness, mass), stiffness, scale * axis.get(JointAxis.DAMPING));
    }

    private static double hertz(double stiffness, double mass) {
        return mass > 0 ? Math.sqrt(stiffness / mass) / (2 * Math.PI) : 0;
    }
}
