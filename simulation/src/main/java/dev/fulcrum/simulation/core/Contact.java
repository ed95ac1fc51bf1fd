package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Material;
import dev.fulcrum.scene.physics.Tolerances;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Two shapes whose padded bounds overlap, and that the filter lets meet. Contacts are pooled. Normals point from A to B.
 * The methods that take a point's index serve events and pictures, so they may allocate.
 */
@SuppressWarnings("NullAway.Init") // the graph sets the shapes before it is used
public abstract class Contact extends Constraint {
    public static final Comparator<Contact> ORDER = (a, b) ->
            a.shapeA != b.shapeA ? Shape.ORDER.compare(a.shapeA, b.shapeA) : Shape.ORDER.compare(a.shapeB, b.shapeB);

    /** How far a solid pair has got. */
    public enum Phase {
        /** No points. */
        APART,
        /** Its points are solved. */
        HOLDING,
        /** It met a one-way collider from the wrong side. */
        PASSING,
        /** It was told to fall through a one-way collider. */
        DROPPING
    }

    public Shape shapeA;
    public Shape shapeB;
    public boolean trigger;
    public Phase phase = Phase.APART;
    /** The pair's values, from the two fixtures' own materials. */
    public float friction;

    public float restitution;
    public float rolling;
    public float spinning;
    /** Either fixture has a surface velocity. */
    public boolean conveys;

    /** The entity pair that it counts towards, while it overlaps or presses. */
    @Nullable
    Touch touch;

    int touchSlot;
    int slotInA;
    int slotInB;
    int activeSlot = NONE;

    /** Scratch for {@link Sweeps}. */
    double strikeTime;

    /** Whether events count it as touching. */
    public final boolean isTouching() {
        return touch != null;
    }

    final void mix() {
        Material a = shapeA.fixture.material;
        Material b = shapeB.fixture.material;
        friction = a.frictionWith(b);
        restitution = a.restitutionWith(b);
        rolling = a.rollingWith(b);
        spinning = a.spinningWith(b);
        conveys = shapeA.fixture.surfaceVelocity != null || shapeB.fixture.surfaceVelocity != null;
    }

    /** Finds the points within {@link Tolerances#SPECULATIVE}, keeping the impulses of those that persist. */
    protected abstract void collide(int worker);

    /** Reads a little of each object that {@link #collide} touches, to bring them into the cache. The sum means nothing. */
    protected abstract double fetch();

    /** Drops every point, impulse and cache, as for a pair that has never met. */
    protected abstract void clear();

    public abstract int pointCount();

    /** The least of its points' separations. */
    final double leastSeparation() {
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < pointCount(); i++) {
            least = Math.min(least, separation(i));
        }
        return least;
    }

    /** Writes the normal of its first point. */
    protected abstract Vector3 mainNormal(Vector3 out);

    /** Of its fastest point along the normal, at the bodies' present velocities. Any worker may ask. */
    protected abstract double closingSpeed(int worker);

    /** Along the normal, of all its points, in the last sub-step. */
    protected abstract double lastImpulse();

    /** Multiplies the impulses that start the next sub-step. */
    protected abstract void scaleImpulses(float factor);

    /** Adds a blow that {@link Blows} took to a point's {@link #impulse} and {@link #approachSpeed}. */
    protected abstract void addBlow(int index, double impulse, double speed);

    /** Whether a body may be landing here and elsewhere at once: a compound on anything, or any body on pieces of ground. */
    public final boolean maySplitLanding() {
        return maySplitLanding(bodyA, bodyB) || maySplitLanding(bodyB, bodyA);
    }

    private static boolean maySplitLanding(Body body, Body other) {
        return body.isDynamic() && body.contacts.size() > 1 && (body.shapes.size() > 1 || !other.isDynamic());
    }

    public final Vec3 point(int index) {
        return point(index, new Vector3()).toVec3();
    }

    public final Vec3 normal(int index) {
        return normal(index, new Vector3()).toVec3();
    }

    /** Must not allocate. */
    public abstract Vector3 point(int index, Vector3 out);

    /** Must not allocate. */
    public abstract Vector3 normal(int index, Vector3 out);

    /** Metres, as found at the start of the step; negative is overlap. Must not allocate. */
    public abstract double separation(int index);

    /** Along the normal, summed over the last step that solved it. Must not allocate. */
    public abstract double impulse(int index);

    /** The closing speed along the normal before that step solved it. */
    public abstract double approachSpeed(int index);

    /** False only if no point's {@link #approachSpeed} is above a speed; it spares looking at each. */
    public boolean approachesFasterThan(double speed) {
        return true;
    }

    /** One side's material at a point; terrain differs from point to point. */
    public Material material(Shape side, int index) {
        return side.fixture.material;
    }

    /** Points, impulses and caches: all that a later step could read. */
    protected abstract void transfer(Archive archive);
}
