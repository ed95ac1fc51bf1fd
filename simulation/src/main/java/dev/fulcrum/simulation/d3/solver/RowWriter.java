package dev.fulcrum.simulation.d3.solver;

import static dev.fulcrum.simulation.d3.solver.Layout.*;

import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.Material;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Softness;
import dev.fulcrum.simulation.core.Tuning;
import dev.fulcrum.simulation.d3.body.Body3D;
import dev.fulcrum.simulation.d3.body.Contact3D;
import dev.fulcrum.simulation.d3.body.Manifold;
import dev.fulcrum.simulation.d3.body.Shape3D;
import dev.fulcrum.simulation.d3.collide.Patch;
import org.jspecify.annotations.Nullable;

/**
 * Writes a manifold into a lane of a block, and reads its impulses back. Each worker has one.
 *
 * <p>Friction follows Box3D (Erin Catto): it acts once for a manifold, at a centre weighted toward the points that
 * touch, with a twist limited by each point's impulse times its distance from that centre. {@link Scrub} shares friction between the two.
 */
final class RowWriter {

    private final Motions motions;
    private final Side a = new Side();
    private final Side b = new Side();
    private final Softness spare = new Softness();
    private final Vector3 normal = new Vector3();
    private final Vector3 tangentU = new Vector3();
    private final Vector3 tangentV = new Vector3();
    private final Vector3 scratch = new Vector3();
    private final Vector3 surfaceVelocity = new Vector3();
    private final Vector3 slip = new Vector3();
    private final double[] levers = new double[Patch.MOST_POINTS];
    private float[] rows = new float[0];
    private int lane;

    /** Only there so that the compiler keeps the loads of {@link #fetch}. */
    @SuppressWarnings("UnusedVariable")
    private float fetched;

    private float friction;
    private float rolling;
    private float spinning;

    /** One body's view of the manifold, in its inertial frame. */
    private static final class Side {
        final Vector3 normal = new Vector3();
        final Vector3 tangentU = new Vector3();
        final Vector3 tangentV = new Vector3();
        final Vector3 anchor = new Vector3();

        /** Where friction acts. */
        final Vector3 centre = new Vector3();

        final Vector3 arm = new Vector3();
        final Vector3 otherArm = new Vector3();
        final Vector3 spin = new Vector3();
        Vector3 inverseRootInertia = new Vector3();
        double inverseMass;

        void load(Body3D body, Motions motions, Vector3 worldNormal, Vector3 worldTangent) {
            inverseRootInertia = body.inverseRootInertia;
            inverseMass = body.inverseMass;
            tangentV.cross(body.inertial.unrotate(worldNormal, normal), body.inertial.unrotate(worldTangent, tangentU));
            motions.read(body.slot, Motions.SPIN, spin);
            centre.zero();
        }

        /** The moment of inertia of each kilogram about an axis, over the distance from the centre of mass to the surface. */
        double gyration(Vector3 scaledAxis) {
            return inverseMass / (scaledAxis.lengthSquared() * height());
        }

        double height() {
            return Math.abs(normal.dot(centre));
        }

        boolean rolls() {
            return inverseMass > 0 && inverseRootInertia.x > 0 && height() > 0;
        }
    }

    RowWriter(Motions motions) {
        this.motions = motions;
    }

    static boolean resists(Contact3D contact) {
        return contact.rolling > 0 || contact.spinning > 0 || contact.painted;
    }

    /** Loads a manifold into the cache. A short loop of these waits for many at once, which a long one cannot. */
    void fetch(Manifold manifold) {
        fetched += manifold.sample();
    }

    void append(Block block, Contact3D contact, Manifold manifold, Tuning tuning) {
        Body3D bodyA = (Body3D) contact.bodyA;
        Body3D bodyB = (Body3D) contact.bodyB;
        rows = block.rows;
        lane = block.size++;
        block.manifolds[lane] = manifold;
        block.stateA[lane] = bodyA.slot * Motions.STRIDE;
        block.stateB[lane] = bodyB.slot * Motions.STRIDE;
        block.resists[lane] = resists(contact);
        tangentV.cross(manifold.normal(normal), tangentU.perpendicular(normal));
        a.load(bodyA, motions, normal, tangentU);
        b.load(bodyB, motions, normal, tangentU);
        Softness softness = tuning.contactSoftness(a.inverseMass, b.inverseMass, spare);
        put(NORMAL, normal);
        put(INVERSE_MASS_A, a.inverseMass);
        put(INVERSE_MASS_B, b.inverseMass);

        put(BIAS_RATE, softness.biasRate);
        put(MASS_SCALE, softness.massScale);
        if (writePoints(contact, manifold, tuning)) {
            block.bounces = true;
            block.repeats[lane] = contact.manifoldCount() > 1 || contact.maySplitLanding();
        }

        writeFriction(contact, manifold, tuning);
        if (manifold.count > 1 || block.resists[lane]) {
            writeTwist(contact, manifold);
        }
        if (block.resists[lane]) {
            writeRolling(manifold);
        }
    }

    /** Also finds the material and where friction acts. Returns whether any point may bounce. */
    private boolean writePoints(Contact3D contact, Manifold manifold, Tuning tuning) {
        Shape3D shapeA = (Shape3D) contact.shapeA;
        double closing = motions.dot(contact.bodyA.slot, Motions.VELOCITY, normal)
                - motions.dot(contact.bodyB.slot, Motions.VELOCITY, normal);
        double centres =
                normal.dotSpan(((Body3D) contact.bodyA).inertial.origin, ((Body3D) contact.bodyB).inertial.origin);
        boolean painted = contact.painted;
        friction = painted ? 0 : contact.friction;
        rolling = painted ? 0 : contact.rolling;
        spinning = painted ? 0 : contact.spinning;
        boolean bounces = false;
        double weights = 0;
        for (int i = 0; i < manifold.count; i++) {
            int at = i * Manifold.STRIDE;
            int point = POINTS + i * POINT;

            a.arm.cross(manifold.anchor(at + Manifold.ON_A, a.anchor), a.normal).multiply(a.inverseRootInertia);
            b.arm.cross(manifold.anchor(at + Manifold.ON_B, b.anchor), b.normal).multiply(b.inverseRootInertia);
            float gap = (float) (manifold.points[at + Manifold.GAP_OFFSET]
                    + centres
                    + b.normal.dot(b.anchor)
                    - a.normal.dot(a.anchor));
            manifold.points[at + Manifold.GAP] = gap;
            put(point, a.arm);
            put(point + VECTOR, b.arm);
            put(point + MASS, 1 / (a.inverseMass + b.inverseMass + a.arm.lengthSquared() + b.arm.lengthSquared()));
            rows[point + IMPULSE + lane] = manifold.points[at + Manifold.IMPULSE];
            rows[point + START_GAP + lane] = gap;
            rows[point + GAP + lane] = gap;
            rows[point + TOTAL + lane] = 0;
            rows[point + TWIST_COEFFICIENT + lane] = 0;
            float restitution = painted ? blendPaint(contact, manifold, i) : contact.restitution;
            float approach = (float) (closing + a.arm.dot(a.spin) - b.arm.dot(b.spin));
            contact.topApproach = approach > contact.topApproach ? approach : contact.topApproach;
            boolean rebounds = restitution > 0 && approach > tuning.restitutionThreshold;
            manifold.points[at + Manifold.APPROACH] = approach;
            rows[point + RESTITUTION + lane] = rebounds ? restitution : 0;
            bounces |= rebounds;
            double nearness = 1 - gap * (1 / Tolerances.SLOP);
            double weight = nearness > 1
                    ? 1
                    : nearness < Tolerances.LEAST_FRICTION_WEIGHT ? Tolerances.LEAST_FRICTION_WEIGHT : nearness;
            a.centre.addScaled(a.anchor, weight);
            b.centre.addScaled(b.anchor, weight);
            weights += weight;
        }
        a.centre.scale(1 / weights).addScaled(a.normal, shapeA.radius);
        b.centre.scale(1 / weights).addScaled(b.normal, -((Shape3D) contact.shapeB).radius);
        return bounces;
    }

    /** Adds a point's share of the terrain under it to the manifold's material, and returns its restitution. */
    private float blendPaint(Contact3D contact, Manifold manifold, int point) {
        Material ground = ((Shape3D) contact.shapeA).materialAt(contact.pointOf(manifold, point, scratch));
        Material other = contact.shapeB.fixture.material;
        friction += ground.frictionWith(other) / manifold.count;
        rolling += ground.rollingWith(other) / manifold.count;
        spinning += ground.spinningWith(other) / manifold.count;
        return ground.restitutionWith(other);
    }

    private void writeFriction(Contact3D contact, Manifold manifold, Tuning tuning) {
        put(FRICTION + DIRECTION_U, tangentU);
        put(FRICTION + DIRECTION_V, tangentV);
        a.arm.cross(a.centre, a.tangentU).multiply(a.inverseRootInertia);
        b.arm.cross(b.centre, b.tangentU).multiply(b.inverseRootInertia);
        a.otherArm.cross(a.centre, a.tangentV).multiply(a.inverseRootInertia);
        b.otherArm.cross(b.centre, b.tangentV).multiply(b.inverseRootInertia);
        contact.surfaceVelocity(surfaceVelocity, scratch);
        addCurve((Body3D) contact.bodyA, a.centre, tuning.timeStep / 2);
        addCurve((Body3D) contact.bodyB, b.centre, -tuning.timeStep / 2);
        writeDisc(
                FRICTION,
                a.inverseMass + b.inverseMass,
                friction,
                scratch.set(manifold.frictionX, manifold.frictionY, manifold.frictionZ));
    }

    /** A point of a turntable moves on a circle. What rode on its tangent for a whole step would spiral outward. */
    private void addCurve(Body3D body, Vector3 point, double time) {
        if (body.inverseMass == 0 && body.awake) {
            body.inertial.rotate(point, scratch);
            surfaceVelocity.addScaled(scratch.cross(body.spin, scratch.cross(body.spin, scratch)), time);
        }
    }

    private void writeTwist(Contact3D contact, Manifold manifold) {
        double slip = slip(contact);
        put(TWIST, a.arm.set(a.normal).multiply(a.inverseRootInertia));
        put(TWIST + VECTOR, b.arm.set(b.normal).multiply(b.inverseRootInertia));
        double inverseMass = a.arm.lengthSquared() + b.arm.lengthSquared();
        put(TWIST + MASS, inverseMass > Tolerances.LEAST_INVERSE_INERTIA ? 1 / inverseMass : 0);
        put(TWIST + IMPULSE, inverseMass > Tolerances.LEAST_INVERSE_INERTIA ? normal.dot(turning(manifold)) : 0);
        double drag = 0;
        if (spinning > 0) {
            Side roller = roller();
            drag = roller == null ? 0 : spinning * roller.gyration(roller.arm);
        }
        double share = manifold.count > 2 && contact.smallerShape().circular ? Scrub.ROUND_LEVER : Scrub.CORNERED_LEVER;
        double sum = 0;
        for (int i = 0; i < manifold.count; i++) {
            levers[i] = share
                    * scratch.cross(
                                    manifold.anchor(i * Manifold.STRIDE + Manifold.ON_B, b.anchor)
                                            .subtract(b.centre),
                                    b.normal)
                            .length();
            sum += levers[i];
        }
        double grip = friction;
        double rim = Math.abs(a.arm.dot(a.spin) - b.arm.dot(b.spin)) * sum / (manifold.count * Scrub.ROUND_LEVER);
        if (slip > Scrub.STILL && rim > Scrub.STILL) {
            put(FRICTION + COEFFICIENT, friction * Scrub.force(slip, rim));
            grip *= Scrub.torque(slip, rim);
        }
        for (int i = 0; i < manifold.count; i++) {
            put(POINTS + i * POINT + TWIST_COEFFICIENT, grip * levers[i] + drag);
        }
    }

    /** The speed at which B slides over A where friction acts. The sides must still hold friction's arms. */
    private double slip(Contact3D contact) {
        motions.read(contact.bodyB.slot, Motions.VELOCITY, slip)
                .subtract(motions.read(contact.bodyA.slot, Motions.VELOCITY, scratch))
                .subtract(surfaceVelocity);
        double u = slip.dot(tangentU) + b.arm.dot(b.spin) - a.arm.dot(a.spin);
        double v = slip.dot(tangentV) + b.otherArm.dot(b.spin) - a.otherArm.dot(a.spin);
        return Math.sqrt(u * u + v * v);
    }

    /** A torque of load × (r + k²/r) slows a body of radius r and gyration k that rolls as if the load pushed it back. */
    private void writeRolling(Manifold manifold) {
        a.arm.set(a.tangentU).multiply(a.inverseRootInertia);
        b.arm.set(b.tangentU).multiply(b.inverseRootInertia);
        a.otherArm.set(a.tangentV).multiply(a.inverseRootInertia);
        b.otherArm.set(b.tangentV).multiply(b.inverseRootInertia);
        Side roller = roller();
        double lever = 0;
        if (roller != null) {
            double u = roller.arm.dot(roller.spin);
            double v = roller.otherArm.dot(roller.spin);
            double rate = Math.sqrt(u * u + v * v);
            lever = roller.height()
                    + roller.gyration(
                            rate > 0
                                    ? scratch.set(roller.arm).scale(u / rate).addScaled(roller.otherArm, v / rate)
                                    : roller.arm);
        }
        surfaceVelocity.zero();
        writeDisc(ROLLING, 0, rolling * lever, turning(manifold));
    }

    /** Of the bodies that can roll, the one whose centre is nearer the surface. */
    private @Nullable Side roller() {
        return a.rolls() && (!b.rolls() || a.height() < b.height()) ? a : b.rolls() ? b : null;
    }

    private Vector3 turning(Manifold manifold) {
        return scratch.set(manifold.turningX, manifold.turningY, manifold.turningZ);
    }

    private void writeDisc(int disc, double linearInverseMass, double coefficient, Vector3 lastImpulse) {
        put(disc + ARM_U, a.arm);
        put(disc + ARM_U + VECTOR, b.arm);
        put(disc + ARM_V, a.otherArm);
        put(disc + ARM_V + VECTOR, b.otherArm);
        // One mass for both axes, so that the impulse of sliding opposes the slip. It is that of the easier direction.
        double uu = linearInverseMass + a.arm.lengthSquared() + b.arm.lengthSquared();
        double vv = linearInverseMass + a.otherArm.lengthSquared() + b.otherArm.lengthSquared();
        double uv = a.arm.dot(a.otherArm) + b.arm.dot(b.otherArm);
        double inverseMass = (uu + vv + Math.sqrt((uu - vv) * (uu - vv) + 4 * uv * uv)) / 2;
        put(disc + DISC_MASS, inverseMass > Tolerances.LEAST_INVERSE_INERTIA ? 1 / inverseMass : 0);
        put(disc + TARGET_U, surfaceVelocity.dot(tangentU));
        put(disc + TARGET_V, surfaceVelocity.dot(tangentV));
        put(disc + IMPULSE_U, lastImpulse.dot(tangentU));
        put(disc + IMPULSE_V, lastImpulse.dot(tangentV));
        put(disc + COEFFICIENT, coefficient);
    }

    /** Keeps a block's impulses in its manifolds, for events and the next step. */
    void store(Block block) {
        rows = block.rows;
        for (int i = 0; i < block.size; i++) {
            fetch(block.manifolds[i]);
        }
        for (lane = 0; lane < block.size; lane++) {
            Manifold manifold = block.manifolds[lane];
            for (int i = 0; i < manifold.count; i++) {
                manifold.points[i * Manifold.STRIDE + Manifold.IMPULSE] = rows[POINTS + i * POINT + IMPULSE + lane];
                manifold.points[i * Manifold.STRIDE + Manifold.TOTAL] = rows[POINTS + i * POINT + TOTAL + lane];
            }
            get(FRICTION + DIRECTION_U, tangentU);
            get(FRICTION + DIRECTION_V, tangentV);
            addDiscImpulse(FRICTION, scratch.zero());
            manifold.frictionX = (float) scratch.x;
            manifold.frictionY = (float) scratch.y;
            manifold.frictionZ = (float) scratch.z;
            manifold.normal(scratch)
                    .scale(manifold.count > 1 || block.resists[lane] ? rows[TWIST + IMPULSE + lane] : 0);
            if (block.resists[lane]) {
                addDiscImpulse(ROLLING, scratch);
            }
            manifold.turningX = (float) scratch.x;
            manifold.turningY = (float) scratch.y;
            manifold.turningZ = (float) scratch.z;
        }
    }

    private void addDiscImpulse(int disc, Vector3 sum) {
        sum.addScaled(tangentU, rows[disc + IMPULSE_U + lane]).addScaled(tangentV, rows[disc + IMPULSE_V + lane]);
    }

    private void put(int field, double value) {
        rows[field + lane] = (float) value;
    }

    private void put(int field, Vector3 vector) {
        rows[field + X + lane] = (float) vector.x;
        rows[field + Y + lane] = (float) vector.y;
        rows[field + Z + lane] = (float) vector.z;
    }

    private void get(int field, Vector3 out) {
        out.set(rows[field + X + lane], rows[field + Y + lane], rows[field + Z + lane]);
    }
}
