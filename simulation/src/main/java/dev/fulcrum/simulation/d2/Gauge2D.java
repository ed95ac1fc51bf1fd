package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.d2.Shape2D.CORNER;

import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Rotation;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Gauge;
import dev.fulcrum.simulation.core.Shape;

/** Measures between 2D shapes for a sweep. Each is one convex piece. */
@SuppressWarnings("NullAway.Init") // the shapes are set before they are used
final class Gauge2D implements Gauge {
    private final Gap gap = new Gap();
    private final double[] placed = new double[CORNER * Polygons.MOST_CORNERS];
    private Shape2D a;
    private Shape2D b;

    @Override
    public double roughGap(Shape first, Shape second, Vector3 normal) {
        Shape2D one = (Shape2D) first;
        Shape2D other = (Shape2D) second;
        double apart = one.count > 2
                ? gap.overlap(one.world, one.count, other.world, other.count)
                : gap.measure(one.world, one.count, other.world, other.count);
        normal.set(gap.normalX, gap.normalY, 0);
        return apart - one.radius - other.radius;
    }

    @Override
    public int begin(Shape first, Shape second, Frame start, Frame end, double margin) {
        a = (Shape2D) first;
        b = (Shape2D) second;
        return 1;
    }

    @Override
    public double measure(int piece, Frame pose, Vector3 normal) {
        Rotation turn = pose.rotation;
        b.transform(pose.origin.x, pose.origin.y, 1 - 2 * turn.z * turn.z, 2 * turn.w * turn.z, placed);
        double apart = gap.measure(a.local, a.count, placed, b.count);
        if (Math.abs(apart) <= Tolerances.GAP_ROUNDING && a.count > 1) { // cores that just touch give no direction
            gap.overlap(a.local, a.count, placed, b.count);
        }
        normal.set(gap.normalX, gap.normalY, 0);
        return apart - a.radius - b.radius;
    }

    @Override
    public int cornerCount() {
        return b.count;
    }

    @Override
    public Vector3 corner(int index, Vector3 out) {
        return out.set(placed[CORNER * index], placed[CORNER * index + 1], 0);
    }
}
