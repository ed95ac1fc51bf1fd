package dev.fulcrum.simulation.d3.solver;

import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.math.Rotation;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Axis;

/** Measures one angle of a joint through whole turns. */
final class Twist {
    /** Keeps the measure's gain finite at a swing of half a turn, where twist has no meaning. */
    private static final double LEAST_SQUARE = 1e-3;

    /** What a spin, in A's frame, is multiplied by to give the angle's speed. */
    final Vector3 gradient = new Vector3();

    private final Vector3 vector = new Vector3();
    /** Radians, as last read. */
    private double counted;

    private boolean counting;

    /** Called when its axis has been described. One that starts to count reads within half a turn of zero, or of its limits. */
    void watch(Axis axis, boolean counts) {
        if (!counting || !counts) {
            boolean narrow = axis.high() - axis.low() < 2 * Math.PI;
            counted = !axis.isLimited()
                    ? 0
                    : narrow ? (axis.low() + axis.high()) / 2 : Math.max(axis.low(), Math.min(axis.high(), 0));
        }
        counting = counts;
    }

    /** The angle of a rotation's twist about one axis, which is what is left once that axis is swung back. Sets the gradient. */
    double about(int index, Rotation turn, boolean later) {
        Vector3 unit = Joint3DConstraint.UNITS[index];
        double along = vector.set(turn.x, turn.y, turn.z).get(index);
        gradient.cross(vector, unit)
                .scale(turn.w)
                .addScaled(vector.addScaled(unit, -along), along)
                .scale(1 / Math.max(LEAST_SQUARE, turn.w * turn.w + along * along))
                .add(unit);
        return nearest(2 * PortableMath.atan2(along, turn.w), later);
    }

    /** The same angle, within half a turn of the last. */
    double nearest(double angle, boolean later) {
        double reading = angle - 2 * Math.PI * Math.rint((angle - counted) / (2 * Math.PI));
        counted = later || !counting ? counted : reading;
        return reading;
    }

    void transfer(Archive archive) {
        counted = archive.io(counted);
    }
}
