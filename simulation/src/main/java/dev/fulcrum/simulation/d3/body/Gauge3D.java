package dev.fulcrum.simulation.d3.body;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.simulation.core.Gauge;
import dev.fulcrum.simulation.core.Shape;
import dev.fulcrum.simulation.d3.collide.Clearance;
import dev.fulcrum.simulation.d3.geometry.Surface;

/** Measures between 3D shapes for a sweep. A convex is one piece, and a surface has one for each triangle on the way. */
@SuppressWarnings("NullAway.Init") // the shapes are set before they are used
public final class Gauge3D implements Gauge {
    private final Clearance clearance = new Clearance();
    private final Frame identity = new Frame();
    private final Frame relative = new Frame();
    private Shape3D a;
    private Convex b;

    @Override
    public double roughGap(Shape first, Shape second, Vector3 normal) {
        Shape3D one = (Shape3D) first;
        Shape3D other = (Shape3D) second;
        if (!(one.geometry instanceof Convex standing)) {
            normal.zero();
            return Double.NEGATIVE_INFINITY;
        }
        double gap =
                clearance.roughly(standing, (Convex) other.geometry, relative.relative(one.frame, other.frame), normal);
        one.frame.rotate(normal, normal);
        return gap;
    }

    @Override
    public int begin(Shape first, Shape second, Frame start, Frame end, double margin) {
        a = (Shape3D) first;
        b = (Convex) ((Shape3D) second).geometry;
        return a.geometry instanceof Surface surface
                ? clearance.findTriangles(surface, surfacePose(), b, start, end, margin)
                : 1;
    }

    @Override
    public double measure(int piece, Frame pose, Vector3 normal) {
        Convex standing = a.geometry instanceof Surface surface
                ? clearance.triangle(surface, surfacePose(), piece)
                : (Convex) a.geometry;
        return clearance.between(standing, b, pose, normal);
    }

    @Override
    public int cornerCount() {
        return b.vertexCount();
    }

    @Override
    public Vector3 corner(int index, Vector3 out) {
        return out.set(clearance.placed().vertex(index));
    }

    private Frame surfacePose() {
        return requireNonNullElse(a.inBody, identity);
    }
}
