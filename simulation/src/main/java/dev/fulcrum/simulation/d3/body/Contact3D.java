package dev.fulcrum.simulation.d3.body;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Contact;
import dev.fulcrum.simulation.core.Material;
import dev.fulcrum.simulation.core.PerWorker;
import dev.fulcrum.simulation.core.Shape;
import dev.fulcrum.simulation.d3.collide.Patch;
import dev.fulcrum.simulation.d3.math.Vector3;
import java.util.Arrays;

/**
 * The manifolds of two 3D shapes: one for two convexes, and a few on a mesh or heightfield. They are found afresh only
 * when the shapes have moved far enough to change them.
 */
public final class Contact3D extends Contact {
    private static final Manifold[] NO_MORE = {};

    private final PerWorker<NarrowPhase> narrowPhases;
    private final Manifold first = new Manifold();
    private Manifold[] more = NO_MORE;
    private int manifoldCount;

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
        if (allowance > 0 && movement(a, b) < allowance) {
            for (int i = 0; i < manifoldCount; i++) {
                narrowPhases.get(worker).updateGaps(manifold(i), a.owner, b.owner);
            }
            return;
        }
        allowance = (float) narrowPhases.get(worker).collide(this, a, b);
        if (allowance > 0) {
            notePoses(a.owner, b.owner);
        }
    }

    /** No less than how far any point of one core has moved against the other. */
    private double movement(Shape3D a, Shape3D b) {
        Vector3 centreA = a.owner.inertial.origin;
        Vector3 centreB = b.owner.inertial.origin;
        double x = centreB.x - centreA.x - offsetX;
        double y = centreB.y - centreA.y - offsetY;
        double z = centreB.z - centreA.z - offsetZ;
        return Math.sqrt(x * x + y * y + z * z)
                + a.reach * a.owner.frame.rotation.chord(turnAx, turnAy, turnAz, turnAw)
                + b.reach * b.owner.frame.rotation.chord(turnBx, turnBy, turnBz, turnBw);
    }

    private void notePoses(Body3D a, Body3D b) {
        offsetX = (float) (b.inertial.origin.x - a.inertial.origin.x);
        offsetY = (float) (b.inertial.origin.y - a.inertial.origin.y);
        offsetZ = (float) (b.inertial.origin.z - a.inertial.origin.z);
        turnAx = (float) a.frame.rotation.x;
        turnAy = (float) a.frame.rotation.y;
        turnAz = (float) a.frame.rotation.z;
        turnAw = (float) a.frame.rotation.w;
        turnBx = (float) b.frame.rotation.x;
        turnBy = (float) b.frame.rotation.y;
        turnBz = (float) b.frame.rotation.z;
        turnBw = (float) b.frame.rotation.w;
    }

    @Override
    protected void clear() {
        manifoldCount = 0;
        allowance = 0;
    }

    @Override
    public int pointCount() {
        int count = 0;
        for (int i = 0; i < manifoldCount; i++) {
            count += manifold(i).count;
        }
        return count;
    }

    @Override
    public Vec3 point(int index) {
        int place = locate(index);
        return pointOf(manifold(place / Patch.MOST_POINTS), place % Patch.MOST_POINTS, new Vector3())
                .toVec3();
    }

    /** Writes where a point is now: on the surface of whichever shape is the smaller, and so moves less under it. */
    public Vector3 pointOf(Manifold manifold, int point, Vector3 out) {
        boolean onB = ((Shape3D) shapeB).reach <= ((Shape3D) shapeA).reach;
        Shape3D shape = (Shape3D) (onB ? shapeB : shapeA);
        double outward = onB ? -shape.radius : shape.radius;
        shape.owner.inertial.toOuter(
                manifold.anchor(point * Manifold.STRIDE + (onB ? Manifold.ON_B : Manifold.ON_A), out), out);
        return out.set(
                out.x + outward * manifold.normalX,
                out.y + outward * manifold.normalY,
                out.z + outward * manifold.normalZ);
    }

    @Override
    public Vec3 normal(int index) {
        return manifold(locate(index) / Patch.MOST_POINTS).normal(new Vector3()).toVec3();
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
