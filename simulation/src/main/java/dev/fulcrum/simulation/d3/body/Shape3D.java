package dev.fulcrum.simulation.d3.body;

import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.math.Box;
import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Rotation;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Material;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.scene.solid.Geometry;
import dev.fulcrum.simulation.core.Feeler;
import dev.fulcrum.simulation.core.Fixture;
import dev.fulcrum.simulation.core.PerWorker;
import dev.fulcrum.simulation.core.Shape;
import dev.fulcrum.simulation.core.Slab;
import dev.fulcrum.simulation.d3.collide.Cast;
import dev.fulcrum.simulation.d3.geometry.Heightfield;
import dev.fulcrum.simulation.d3.geometry.Surface;
import org.jspecify.annotations.Nullable;

/** A convex, a mesh or a heightfield on a body. */
public final class Shape3D extends Shape {
    public final Geometry geometry;

    /** That of a sphere or capsule, or else zero. */
    public final double radius;

    /** Whether it is a cylinder with a circular section. */
    public final boolean circular;

    final Body3D owner;

    /** Carries the geometry's space to the world. */
    final Frame frame;

    /** Infinite for a surface. */
    final double innerRadius;

    /** How far the core reaches from the body's centre of mass. */
    double reach;

    /** A sphere about its body's centre of mass. */
    boolean isBall;

    // The body's centre of mass and rotation. With these at hand, most contacts need not fetch the bodies at all.
    double centreX, centreY, centreZ;
    float turnX, turnY, turnZ, turnW;

    /** Of a flat convex: the face that is nearest its centre. */
    private int broadest;

    private final boolean painted;
    final @Nullable Frame inBody;
    private final Numbers surfaceMap;
    private final PerWorker<NarrowPhase> narrowPhases;

    public Shape3D(Fixture fixture, Geometries.Piece piece, PerWorker<NarrowPhase> narrowPhases) {
        super(fixture);
        this.narrowPhases = narrowPhases;
        owner = (Body3D) fixture.body;
        geometry = piece.geometry();
        partId = piece.partId();
        circular = piece.circular();
        inBody = piece.inBody();
        frame = inBody == null ? owner.frame : new Frame();
        radius = geometry instanceof Convex convex ? convex.radius() : 0;
        innerRadius = geometry instanceof Convex convex ? convex.innerRadius() : Double.POSITIVE_INFINITY;
        surfaceMap =
                geometry instanceof Heightfield ? fixture.collider.get(HeightfieldCollider.SURFACE_MAP) : Numbers.EMPTY;
        painted = !surfaceMap.isEmpty();
        if (geometry instanceof Convex convex && !convex.isRound() && Slab.suits(convex.reach(), innerRadius)) {
            broadest = convex.nearestFace(convex.centre());
            slab = new Slab(
                    -convex.distanceToFace(broadest, convex.vertex(convex.supportAgainst(convex.normal(broadest)))));
        }
    }

    @Override
    public double halfWidth() {
        return isConvex() ? innerRadius : 0;
    }

    @Override
    public double radius() {
        return radius;
    }

    @Override
    public double reach() {
        return reach;
    }

    @Override
    public boolean isConvex() {
        return geometry instanceof Convex;
    }

    void measureReach() {
        reach = 0;
        if (geometry instanceof Convex convex) {
            for (int i = 0; i < convex.vertexCount(); i++) {
                reach = Math.max(reach, convex.vertex(i).distance(owner.localCentre));
            }
        } else {
            Box box = new Box();
            geometry.bounds(inBody == null ? new Frame() : inBody, box);
            reach = box.low.negate().max(box.high).length();
        }
        isBall = reach == 0 && radius > 0;
        notePose();
    }

    private void notePose() {
        Vector3 centre = owner.inertial.origin;
        Rotation rotation = owner.frame.rotation;
        centreX = centre.x;
        centreY = centre.y;
        centreZ = centre.z;
        turnX = (float) rotation.x;
        turnY = (float) rotation.y;
        turnZ = (float) rotation.z;
        turnW = (float) rotation.w;
    }

    /** No less than how far the core has swung since the body had a rotation. */
    double sweepSince(float x, float y, float z, float w) {
        float squared = (turnX - x) * (turnX - x)
                + (turnY - y) * (turnY - y)
                + (turnZ - z) * (turnZ - z)
                + (turnW - w) * (turnW - w);
        return 2 * reach * (float) Math.sqrt(squared);
    }

    @Override
    public void place() {
        place(narrowPhases.get(0).box);
    }

    void place(Box box) {
        if (inBody != null) {
            frame.compose(owner.frame, inBody);
        }
        notePose();
        geometry.bounds(frame, box);
        set(box.low.x, box.low.y, box.low.z, box.high.x, box.high.y, box.high.z);
        if (slab != null) {
            Convex convex = (Convex) geometry;
            Vector3 normal = frame.rotate(convex.normal(broadest), box.low);
            slab.place(
                    normal.x,
                    normal.y,
                    normal.z,
                    normal.dot(frame.origin) - convex.distanceToFace(broadest, box.high.zero()));
        }
    }

    /** Whether its material differs from point to point. */
    boolean isPainted() {
        return painted;
    }

    @Override
    public Material materialAt(Vector3 point) {
        return isPainted()
                ? fixture.materials.get(
                        (int) surfaceMap.at(((Heightfield) geometry).nearestSample(frame.toLocal(point, point))))
                : fixture.material;
    }

    @Override
    public boolean stops(Feeler feeler) {
        NarrowPhase narrow = narrowPhases.get(0);
        Vector3 scratch = narrow.scratch[0];
        Shape3D other = (Shape3D) feeler.shape;
        Convex moving;
        if (other == null) {
            moving = narrow.placed.ball(frame.toLocal(feeler.origin, scratch), 0);
        } else if (other.geometry instanceof Convex convex) {
            narrow.relative
                    .relative(frame, other.frame)
                    .origin
                    .add(frame.unrotate(scratch.difference(feeler.origin, other.owner.frame.origin), scratch));
            moving = narrow.placed.placeCore(convex, narrow.relative);
        } else {
            return false;
        }
        double travel = narrow.cast.travel(moving, frame.unrotate(feeler.direction, scratch), feeler.reach, geometry);
        if (travel == Cast.MISS) {
            return false;
        }
        feeler.distance = travel;
        frame.rotate(narrow.cast.normal, feeler.normal);
        frame.toOuter(narrow.cast.point, feeler.point);
        return true;
    }

    @Override
    public boolean overlaps(Shape shape, int worker) {
        NarrowPhase narrow = narrowPhases.get(worker);
        Shape3D other = (Shape3D) shape;
        Frame toMine = narrow.relative.relative(frame, other.frame);
        if (other.geometry instanceof Convex convex) {
            return narrow.cast.overlaps(narrow.placed.placeCore(convex, toMine), geometry);
        }
        return geometry instanceof Surface mine
                ? narrow.cast.crosses(mine, (Surface) other.geometry, toMine)
                : other.overlaps(this, worker);
    }
}
