package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Material;
import dev.fulcrum.scene.physics.Tolerances;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** One piece of a collider, as the broad phase knows it. Its own bounds are tight, in world space. */
public abstract class Shape extends Bounds {
    /** An order that depends on ids alone, never on history or the hierarchy. */
    public static final Comparator<Shape> ORDER = (a, b) -> {
        int order = a.fixture.node.index - b.fixture.node.index;
        return order != 0
                ? order
                : a.fixture != b.fixture ? a.fixture.ordinal - b.fixture.ordinal : a.ordinal - b.ordinal;
    };

    /**
     * Where a cast met a shape.
     *
     * @param normal out of the shape that was hit
     */
    public record Impact(double distance, Vec3 point, Vec3 normal, String surface) {}

    public final Fixture fixture;
    public final Body body;
    /** A compound's name for this part. */
    public @Nullable String partId;

    /** The bounds with room to move; a contact exists while two of these overlap. */
    final Bounds padded = new Bounds();

    /** Null unless it is flat. {@link #place} keeps it up to date. */
    protected @Nullable Slab slab;

    int ordinal;
    int key;
    int leaf;

    /** In the {@link ShapeTable}. */
    int row;

    /** Null until the broad phase has it. */
    @Nullable
    ShapeTree tree;

    /** It waits for the broad phase to look for its pairs. */
    boolean moved;

    protected Shape(Fixture fixture) {
        this.fixture = fixture;
        body = fixture.body;
    }

    /** Reads a little of each object that placing the shape touches, to bring them into the cache. The sum means nothing. */
    public double fetch() {
        return padded.minX;
    }

    /** The radius of a ball that fits inside; 0 for a line or a surface. */
    public abstract double halfWidth();

    /** Metres of rounding about its core. */
    public abstract double radius();

    /** How far its core reaches from the body's centre of mass. */
    public abstract double reach();

    /** False for a mesh or a heightfield. */
    public boolean isConvex() {
        return true;
    }

    final boolean isCentredBall() {
        return reach() <= Tolerances.CENTRED_SHARE * radius();
    }

    /** Brings the tight bounds, and any geometry kept in world space, up to the body's pose. */
    public abstract void place();

    /** Where a ray with a unit direction enters the shape; null if it misses, or starts inside. */
    public final @Nullable Impact castRay(Vec3 origin, Vec3 direction, double reach) {
        Feeler feeler = new Feeler();
        feeler.origin.set(origin);
        return impact(feeler, direction, reach);
    }

    /** Where a convex shape that travels along a unit direction meets this one; null if it misses, or starts overlapping. */
    public final @Nullable Impact castShape(Shape moving, Vec3 direction, double reach) {
        Feeler feeler = new Feeler();
        feeler.shape = moving;
        moving.body.readOrigin(feeler.origin);
        return impact(feeler, direction, reach);
    }

    /** Either cast, allocating nothing. A miss leaves the feeler as it was. */
    public abstract boolean stops(Feeler feeler);

    /** The material at a world point, which may be overwritten. */
    public Material materialAt(Vector3 point) {
        return fixture.material;
    }

    /** It may be called from any worker, which has scratch space of its own. */
    public abstract boolean overlaps(Shape other, int worker);

    private @Nullable Impact impact(Feeler feeler, Vec3 direction, double reach) {
        feeler.direction.set(direction);
        feeler.reach = reach;
        return stops(feeler)
                ? new Impact(
                        feeler.distance,
                        feeler.point.toVec3(),
                        feeler.normal.toVec3(),
                        materialAt(feeler.point).surface())
                : null;
    }
}
