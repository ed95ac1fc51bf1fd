package dev.fulcrum.simulation.d3.body;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Material;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Contact;
import dev.fulcrum.simulation.core.PerWorker;
import dev.fulcrum.simulation.core.Shape;
import dev.fulcrum.simulation.d3.collide.Patch;
import java.util.Arrays;

/**
 * The manifolds of two 3D shapes: one for two convexes, and a few on a mesh or heightfield. They are found afresh only
 * when the shapes have moved far enough to change them.
 *
 * <p>Keeping a manifold while its bodies barely move is the contact recycling of Box2D and Box3D (Erin Catto).
 */
public final class Contact3D extends Contact {
    private static final Manifold[] NO_MORE = {};

    /** The allowance of two balls, whose point is moved in place. */
    private static final float BALLS = -1;

    private static final int STEPS_BETWEEN_REFRESHES = 8;

    /** Whether A's material differs from point to point. */
    public boolean painted;

    /** No less than any of its points' approach speeds. */
    public float topApproach;

    private final PerWorker<NarrowPhase> narrowPhases;
    private final Manifold first = new Manifold();
    private Manifold[] more = NO_MORE;
    private int manifoldCount;
    private int pointCount;

    /** Whether its points were found afresh in the last step, as they then are likely to be in the next. */
    private boolean remade;

    /** Metres that the shapes may move against each other before they must be looked at again; zero for none. */
    private float allowance;

    // The poses when they were last looked at: B's centre from A's, and the two rotations.
    private float offsetX, offsetY, offsetZ;
    private float turnAx, turnAy, turnAz, turnAw;
    private float turnBx, turnBy, turnBz, turnBw;

    public Contact3D(PerWorker<NarrowPhase> narrowPhases) {
        this.narrowPhases = narrowPhases;
    }

    public int manifoldCount() {
        return manifoldCount;
    }

    public Manifold manifold(int index) {
        return index == 0 ? first : more[index - 1];
    }

    void setManifoldCount(int count) {
        manifoldCount = count;
        while (more.length < count - 1) {
            more = Arrays.copyOf(more, more.length + 1);
            more[more.length - 1] = new Manifold();
        }
    }

    /** Has the points found afresh in the next step. */
    void expire() {
        allowance = 0;
    }

    @Override
    protected void collide(int worker) {
        Shape3D a = (Shape3D) shapeA;
        Shape3D b = (Shape3D) shapeB;
        if (a.isBall && b.isBall) {
            collideBalls(a, b);
            return;
        }
        // The solver brings the gaps of kept points up to date, so those that it does not solve are not kept.
        remade = !(allowance > 0 && (pointCount == 0 || phase == Phase.HOLDING) && isKept(a, b));
        if (!remade) {
            return;
        }
        allowance = (float) narrowPhases.get(worker).collide(this, a, b);
        painted = a.isPainted();
        countPoints();
        if (allowance > 0) {
            notePoses(a, b);
        }
    }

    @Override
    protected double fetch() {
        Shape3D a = (Shape3D) shapeA;
        Shape3D b = (Shape3D) shapeB;
        double near = turnBw + a.centreX + b.centreX;
        return remade ? near + a.frame.origin.x + b.frame.origin.x + (manifoldCount > 0 ? first.sample() : 0) : near;
    }

    /** On a mesh, a small shift can bring a fold under a face, so the points of a body that settles are found again now and then. */
    private boolean isKept(Shape3D a, Shape3D b) {
        double moved = movement(a, b);
        return moved < allowance
                && (moved < Tolerances.TOUCH / 4
                        || a.innerRadius < Double.POSITIVE_INFINITY
                        || b.owner.space.simulation.steps() % STEPS_BETWEEN_REFRESHES != 0);
    }

    private void collideBalls(Shape3D a, Shape3D b) {
        double x = b.centreX - a.centreX;
        double y = b.centreY - a.centreY;
        double z = b.centreZ - a.centreZ;
        double squared = x * x + y * y + z * z;
        double radii = a.radius + b.radius;
        if (squared > (radii + Tolerances.SPECULATIVE) * (radii + Tolerances.SPECULATIVE)) {
            clear();
            return;
        }
        if (pointCount != 1 || allowance != BALLS) {
            first.reset(1);
        }
        manifoldCount = 1;
        pointCount = 1;
        allowance = BALLS;
        double distance = Math.sqrt(squared);
        double scale = distance > 0 ? 1 / distance : 0;
        first.normalX = (float) (x * scale);
        first.normalY = distance > 0 ? (float) (y * scale) : 1;
        first.normalZ = (float) (z * scale);
        first.points[Manifold.GAP] = (float) (distance - radii);
        first.points[Manifold.GAP_OFFSET] = (float) -radii;
    }

    private void countPoints() {
        pointCount = 0;
        for (int i = 0; i < manifoldCount; i++) {
            pointCount += manifold(i).count;
        }
    }

    /** No less than how far any point of one core has moved against the other. */
    private double movement(Shape3D a, Shape3D b) {
        double x = b.centreX - a.centreX - offsetX;
        double y = b.centreY - a.centreY - offsetY;
        double z = b.centreZ - a.centreZ - offsetZ;
        return Math.sqrt(x * x + y * y + z * z)
                + a.sweepSince(turnAx, turnAy, turnAz, turnAw)
                + b.sweepSince(turnBx, turnBy, turnBz, turnBw);
    }

    private void notePoses(Shape3D a, Shape3D b) {
        offsetX = (float) (b.centreX - a.centreX);
        offsetY = (float) (b.centreY - a.centreY);
        offsetZ = (float) (b.centreZ - a.centreZ);
        turnAx = a.turnX;
        turnAy = a.turnY;
        turnAz = a.turnZ;
        turnAw = a.turnW;
        turnBx = b.turnX;
        turnBy = b.turnY;
        turnBz = b.turnZ;
        turnBw = b.turnW;
    }

    @Override
    protected void clear() {
        manifoldCount = 0;
        pointCount = 0;
        allowance = 0;
        painted = false;
        topApproach = 0;
    }

    @Override
    public int pointCount() {
        return pointCount;
    }

    @Override
    public boolean approachesFasterThan(double speed) {
        return topApproach > speed;
    }

    @Override
    public Vector3 point(int index, Vector3 out) {
        return pointOf(manifoldOf(index), placeInManifold(index), out);
    }

    public Shape3D smallerShape() {
        return (Shape3D) (((Shape3D) shapeB).reach <= ((Shape3D) shapeA).reach ? shapeB : shapeA);
    }

    /** Writes where a point is now: on the surface of whichever shape is the smaller, and so moves less under it. */
    public Vector3 pointOf(Manifold manifold, int point, Vector3 out) {
        Shape3D shape = smallerShape();
        boolean onB = shape == shapeB;
        double outward = onB ? -shape.radius : shape.radius;
        shape.owner.inertial.toOuter(
                manifold.anchor(point * Manifold.STRIDE + (onB ? Manifold.ON_B : Manifold.ON_A), out), out);
        return out.set(
                out.x + outward * manifold.normalX,
                out.y + outward * manifold.normalY,
                out.z + outward * manifold.normalZ);
    }

    @Override
    public Vector3 normal(int index, Vector3 out) {
        return manifoldOf(index).normal(out);
    }

    @Override
    public double separation(int index) {
        return number(index, Manifold.GAP);
    }

    @Override
    public double impulse(int index) {
        return number(index, Manifold.TOTAL);
    }

    @Override
    public double approachSpeed(int index) {
        return number(index, Manifold.APPROACH);
    }

    @Override
    public Material material(Shape side, int index) {
        return ((Shape3D) side).materialAt(new Vector3().set(point(index)));
    }

    @Override
    protected Vector3 mainNormal(Vector3 out) {
        return first.normal(out);
    }

    @Override
    protected double closingSpeed(int worker) {
        Vector3[] scratch = narrowPhases.get(worker).scratch;
        double fastest = 0;
        for (int i = 0; i < pointCount; i++) {
            Manifold manifold = manifoldOf(i);
            int at = placeInManifold(i) * Manifold.STRIDE;
            Vector3 normal = manifold.normal(scratch[0]);
            double closing = speedAt((Body3D) bodyA, manifold.anchor(at + Manifold.ON_A, scratch[1]), normal)
                    - speedAt((Body3D) bodyB, manifold.anchor(at + Manifold.ON_B, scratch[1]), normal);
            fastest = Math.max(fastest, closing);
        }
        return fastest;
    }

    /** The anchor is overwritten. */
    private static double speedAt(Body3D body, Vector3 anchor, Vector3 along) {
        return anchor.cross(body.spin, body.inertial.rotate(anchor, anchor))
                .add(body.velocity)
                .dot(along);
    }

    @Override
    protected double lastImpulse() {
        double sum = 0;
        for (int i = 0; i < pointCount; i++) {
            sum += number(i, Manifold.IMPULSE);
        }
        return sum;
    }

    @Override
    protected void scaleImpulses(float factor) {
        for (int i = 0; i < manifoldCount; i++) {
            manifold(i).scaleImpulses(factor);
        }
    }

    @Override
    protected void addBlow(int index, double impulse, double speed) {
        float[] points = manifoldOf(index).points;
        int at = placeInManifold(index) * Manifold.STRIDE;
        points[at + Manifold.TOTAL] += (float) impulse;
        points[at + Manifold.APPROACH] = Math.max(points[at + Manifold.APPROACH], (float) speed);
        topApproach = Math.max(topApproach, (float) speed);
    }

    /** Writes the velocity that conveyors would give B against A. */
    public void surfaceVelocity(Vector3 out, Vector3 scratch) {
        out.zero();
        if (conveys) {
            addSurfaceVelocity(shapeA, 1, out, scratch);
            addSurfaceVelocity(shapeB, -1, out, scratch);
        }
    }

    private static void addSurfaceVelocity(Shape shape, double sign, Vector3 sum, Vector3 scratch) {
        Vec3 velocity = shape.fixture.surfaceVelocity;
        if (velocity != null) {
            sum.addScaled(((Body3D) shape.body).frame.rotate(scratch.set(velocity), scratch), sign);
        }
    }

    /** The manifold that holds one of the contact's points. */
    public Manifold manifoldOf(int index) {
        return manifold(locate(index) / Patch.MOST_POINTS);
    }

    public int placeInManifold(int index) {
        return locate(index) % Patch.MOST_POINTS;
    }

    private float number(int index, int field) {
        int place = locate(index);
        return manifold(place / Patch.MOST_POINTS).points[place % Patch.MOST_POINTS * Manifold.STRIDE + field];
    }

    /** What a point's index would be if every manifold were full. */
    private int locate(int index) {
        int manifold = 0;
        int rest = index;
        while (rest >= manifold(manifold).count) {
            rest -= manifold(manifold++).count;
        }
        return manifold * Patch.MOST_POINTS + rest;
    }

    @Override
    protected void transfer(Archive archive) {
        setManifoldCount(archive.io(manifoldCount));
        for (int i = 0; i < manifoldCount; i++) {
            manifold(i).transfer(archive);
        }
        countPoints();
        if (archive.isLoading()) {
            painted = ((Shape3D) shapeA).isPainted();
            topApproach = Float.POSITIVE_INFINITY;
        }

        allowance = archive.io(allowance);
        if (allowance > 0) {
            offsetX = archive.io(offsetX);
            offsetY = archive.io(offsetY);
            offsetZ = archive.io(offsetZ);
            turnAx = archive.io(turnAx);
            turnAy = archive.io(turnAy);
            turnAz = archive.io(turnAz);
            turnAw = archive.io(turnAw);
            turnBx = archive.io(turnBx);
            turnBy = archive.io(turnBy);
            turnBz = archive.io(turnBz);
            turnBw = archive.io(turnBw);
        }
    }
}
