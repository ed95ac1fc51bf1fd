package dev.fulcrum.simulation.d3.collide;

import dev.fulcrum.scene.math.Box;
import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.simulation.d3.geometry.Heightfield;
import dev.fulcrum.simulation.d3.geometry.Surface;
import dev.fulcrum.simulation.d3.geometry.Triangle;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a convex (B) touches a mesh or heightfield (A), as a few patches in the convex's space.
 *
 * <p>Grouping a mesh's points by their normals into a few manifolds follows Box3D (Erin Catto).
 */
public final class SurfaceContacts {
    /** Beyond this many, the patch that is furthest from touching gives way. */
    public static final int MOST_PATCHES = 8;

    private final TriangleContacts contacts = new TriangleContacts();
    private final Triangle triangle = new Triangle();
    private final Frame toConvex = new Frame();
    private final Box bounds = new Box();
    private final Patch found = new Patch();
    private final Patch[] patches =
            Stream.generate(Patch::new).limit(MOST_PATCHES).toArray(Patch[]::new);
    private final TriangleList nearby = new TriangleList();
    private int count;

    /**
     * @param toSurface carries the convex's space to the surface's
     * @return no more than the gap between the two, and no more than twice the margin
     */
    public double collide(Surface surface, Convex convex, Frame toSurface, double margin) {
        toConvex.invert(toSurface);
        convex.bounds(toSurface, bounds);
        surface.query(bounds.inflate(2 * margin), nearby.cleared());
        double least = gather(surface, convex, margin, false);
        if (least < -Tolerances.BURIED_SHARE * convex.innerRadius()
                && surface instanceof Heightfield terrain
                && isPushedUnder(terrain, toSurface)) {
            least = gather(surface, convex, margin, true);
        }
        for (int i = 0; i < count; i++) {
            patches[i].reduce();
        }
        return least;
    }

    public int count() {
        return count;
    }

    public Patch patch(int index) {
        return patches[index];
    }

    private double gather(Surface surface, Convex convex, double margin, boolean lift) {
        count = 0;
        double least = 2 * margin;
        for (int i = 0; i < nearby.size(); i++) {
            triangle.load(surface, nearby.get(i)).move(toConvex).finish();
            double gap = lift
                    ? contacts.lift(triangle, convex, margin, found)
                    : contacts.collide(surface, toConvex, triangle, convex, margin, found);
            least = gap < least ? gap : least;
            if (found.count() > 0) {
                merge();
            }
        }
        return least;
    }

    private boolean isPushedUnder(Heightfield terrain, Frame toSurface) {
        for (int i = 0; i < count; i++) {
            if (terrain.pointsUnder(toSurface.rotate(patches[i].normal, found.normal))) {
                return true;
            }
        }
        return false;
    }

    private void merge() {
        Patch target = null;
        for (int i = 0; i < count && target == null; i++) {
            target = patches[i].normal.dot(found.normal) > Tolerances.SAME_NORMAL_COSINE ? patches[i] : null;
        }
        if (target == null) {
            target = count < MOST_PATCHES ? patches[count++] : shallowerThanFound();
            if (target == null) {
                return;
            }
            target.clear();
        }
        target.absorb(found);
        if (target.count() > 16 * Patch.MOST_POINTS) {
            target.reduce();
        }
    }

    private @Nullable Patch shallowerThanFound() {
        Patch shallowest = null;
        double most = found.leastGap();
        for (Patch patch : patches) {
            if (patch.leastGap() > most) {
                most = patch.leastGap();
                shallowest = patch;
            }
        }
        return shallowest;
    }
}
