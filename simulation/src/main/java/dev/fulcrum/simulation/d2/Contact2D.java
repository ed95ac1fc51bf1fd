package dev.fulcrum.simulation.d2;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.BlowPoint;
import dev.fulcrum.simulation.core.Contact;
import dev.fulcrum.simulation.core.PerWorker;
import dev.fulcrum.simulation.core.Shape;

/** Up to two points with one normal. The points are fields, not objects, so that a contact is one run of memory. */
final class Contact2D extends Contact {
    int count;
    float normalX, normalY;
    double x0, y0, x1, y1;
    float separation0, separation1;
    /** The last sub-step's impulses, which start the next step. */
    float normalImpulse0, normalImpulse1, tangentImpulse0, tangentImpulse1, rollingImpulse;

    float totalImpulse0, totalImpulse1, approach0, approach1;
    private int feature0, feature1;

    private final EdgeCache cache = new EdgeCache();
    private final PerWorker<Manifold> manifolds;

    Contact2D(PerWorker<Manifold> manifolds) {
        this.manifolds = manifolds;
    }

    @Override
    protected void collide(int worker) {
        if (((Shape2D) shapeA).count == 1) {
            collideCircles((Shape2D) shapeA, (Shape2D) shapeB);
        } else {
            collideCores(manifolds.get(worker));
        }
    }

    @Override
    protected double fetch() {
        Shape2D a = (Shape2D) shapeA;
        Shape2D b = (Shape2D) shapeB;
        return a.count == 1
                ? x0 + a.firstX + b.firstX
                : x0 + normalImpulse0 + cache.edge + a.fetchWorld() + b.fetchWorld();
    }

    /** The commonest pair needs no search, and no array. */
    private void collideCircles(Shape2D a, Shape2D b) {
        double apartX = b.firstX - a.firstX;
        double apartY = b.firstY - a.firstY;
        double distance = Math.sqrt(apartX * apartX + apartY * apartY);
        double separation = distance - a.radius - b.radius;
        if (separation > Tolerances.SPECULATIVE) {
            count = 0;
            return;
        }
        double alongX = distance > 0 ? apartX / distance : 0;
        double alongY = distance > 0 ? apartY / distance : 1;
        count = 1;
        normalX = (float) alongX;
        normalY = (float) alongY;
        x0 = a.firstX + alongX * (a.radius + separation / 2);
        y0 = a.firstY + alongY * (a.radius + separation / 2);
        separation0 = (float) separation;
        feature0 = 0;
    }

    private void collideCores(Manifold found) {
        if (count == 0) {
            cache.clear(); // a pair with no points saves none in a snapshot
        }
        found.collide((Shape2D) shapeA, (Shape2D) shapeB, cache);
        if (count == 0 && found.count > 0 && Seams.passesBy((Shape2D) shapeA, (Shape2D) shapeB, found)) {
            return;
        }
        int from0 = found.count > 0 ? match(found.feature[0], found.count) : -1;
        int from1 = found.count > 1 ? match(found.feature[1], found.count) : -1;
        if (from0 != 0 || from1 != 1) {
            float normalImpulse = normalImpulse0;
            float tangentImpulse = tangentImpulse0;
            normalImpulse0 = pick(from0, normalImpulse, normalImpulse1);
            tangentImpulse0 = pick(from0, tangentImpulse, tangentImpulse1);
            normalImpulse1 = pick(from1, normalImpulse, normalImpulse1);
            tangentImpulse1 = pick(from1, tangentImpulse, tangentImpulse1);
        }
        count = found.count;
        normalX = (float) found.normalX;
        normalY = (float) found.normalY;
        x0 = found.x[0];
        y0 = found.y[0];
        separation0 = (float) found.separation[0];
        feature0 = found.feature[0];
        x1 = found.x[1];
        y1 = found.y[1];
        separation1 = (float) found.separation[1];
        feature1 = found.feature[1];
    }

    @Override
    protected void clear() {
        count = 0;
        cache.clear();
        normalImpulse0 = normalImpulse1 = tangentImpulse0 = tangentImpulse1 = rollingImpulse = 0;
        totalImpulse0 = totalImpulse1 = approach0 = approach1 = 0;
    }

    @Override
    public int pointCount() {
        return count;
    }

    @Override
    public Vector3 point(int index, Vector3 out) {
        return index == 0 ? out.set(x0, y0, 0) : out.set(x1, y1, 0);
    }

    @Override
    public Vector3 normal(int index, Vector3 out) {
        return mainNormal(out);
    }

    @Override
    public double separation(int index) {
        return index == 0 ? separation0 : separation1;
    }

    @Override
    public double impulse(int index) {
        return index == 0 ? totalImpulse0 : totalImpulse1;
    }

    @Override
    public double approachSpeed(int index) {
        return index == 0 ? approach0 : approach1;
    }

    @Override
    protected Vector3 mainNormal(Vector3 out) {
        return out.set(normalX, normalY, 0);
    }

    @Override
    protected double closingSpeed(int worker) {
        return Math.max(closingSpeed(x0, y0), count > 1 ? closingSpeed(x1, y1) : 0);
    }

    private double closingSpeed(double x, double y) {
        return speedAt((Body2D) bodyA, x, y) - speedAt((Body2D) bodyB, x, y);
    }

    private double speedAt(Body2D body, double x, double y) {
        return (body.velocityX - body.spin * (y - body.centreY)) * normalX
                + (body.velocityY + body.spin * (x - body.centreX)) * normalY;
    }

    @Override
    protected double lastImpulse() {
        return normalImpulse0 + (count > 1 ? normalImpulse1 : 0);
    }

    @Override
    protected void scaleImpulses(float factor) {
        normalImpulse0 *= factor;
        normalImpulse1 *= factor;
        tangentImpulse0 *= factor;
        tangentImpulse1 *= factor;
        rollingImpulse *= factor;
    }

    @Override
    protected void addBlow(int index, double impulse, double speed) {
        if (index == 0) {
            totalImpulse0 += (float) impulse;
            approach0 = Math.max(approach0, (float) speed);
        } else {
            totalImpulse1 += (float) impulse;
            approach1 = Math.max(approach1, (float) speed);
        }
        bodyA.space.mayHaveHits = true;
    }

    /** What conveyors add to B's speed along the tangent. */
    float tangentSpeed() {
        return conveys ? tangentSpeed(shapeB) - tangentSpeed(shapeA) : 0;
    }

    private float tangentSpeed(Shape shape) {
        Vec3 local = shape.fixture.surfaceVelocity;
        Body2D body = (Body2D) shape.body;
        return local == null
                ? 0
                : (float) ((body.cos * local.x() - body.sin * local.y()) * normalY
                        - (body.sin * local.x() + body.cos * local.y()) * normalX);
    }

    void describe(int index, BlowPoint point) {
        writeAxis(point.axes[0], index, normalX, normalY);
        writeAxis(point.axes[1], index, normalY, -normalX);
        point.targets[1] = -tangentSpeed();
        point.friction = friction;
        point.restitution = restitution;
    }

    private void writeAxis(double[] axis, int index, double alongX, double alongY) {
        writeSide(axis, 0, (Body2D) bodyA, index, -alongX, -alongY);
        writeSide(axis, BlowPoint.MOTION, (Body2D) bodyB, index, alongX, alongY);
    }

    private void writeSide(double[] axis, int at, Body2D body, int index, double alongX, double alongY) {
        axis[at + Slots.VELOCITY_X] = alongX;
        axis[at + Slots.VELOCITY_Y] = alongY;
        axis[at + Slots.SPIN] =
                ((index == 0 ? x0 : x1) - body.centreX) * alongY - ((index == 0 ? y0 : y1) - body.centreY) * alongX;
    }

    @Override
    protected void transfer(Archive archive) {
        count = archive.io(count);
        if (count > 0) {
            normalX = archive.io(normalX);
            normalY = archive.io(normalY);
            rollingImpulse = archive.io(rollingImpulse);
            x0 = archive.io(x0);
            y0 = archive.io(y0);
            separation0 = archive.io(separation0);
            feature0 = archive.io(feature0);
            normalImpulse0 = archive.io(normalImpulse0);
            tangentImpulse0 = archive.io(tangentImpulse0);
            totalImpulse0 = archive.io(totalImpulse0);
            totalImpulse1 = archive.io(totalImpulse1);
            cache.transfer(archive);
        }
        if (count > 1) {
            x1 = archive.io(x1);
            y1 = archive.io(y1);
            separation1 = archive.io(separation1);
            feature1 = archive.io(feature1);
            normalImpulse1 = archive.io(normalImpulse1);
            tangentImpulse1 = archive.io(tangentImpulse1);
        }
    }

    /** The old point that a new one continues, or -1. A lone point continues a lone point, whatever its corner. */
    private int match(int feature, int newCount) {
        if (count > 0 && (feature == feature0 || (count == 1 && newCount == 1))) {
            return 0;
        }
        return count > 1 && feature == feature1 ? 1 : -1;
    }

    private static float pick(int index, float first, float second) {
        return index == 0 ? first : index == 1 ? second : 0;
    }
}
