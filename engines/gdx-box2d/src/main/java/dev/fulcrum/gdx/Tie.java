package dev.fulcrum.gdx;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.Joint;
import com.badlogic.gdx.physics.box2d.JointDef;
import com.badlogic.gdx.physics.box2d.JointEdge;
import com.badlogic.gdx.physics.box2d.joints.DistanceJointDef;
import com.badlogic.gdx.physics.box2d.joints.MotorJoint;
import com.badlogic.gdx.physics.box2d.joints.MotorJointDef;
import com.badlogic.gdx.physics.box2d.joints.PrismaticJoint;
import com.badlogic.gdx.physics.box2d.joints.PrismaticJointDef;
import com.badlogic.gdx.physics.box2d.joints.RevoluteJoint;
import com.badlogic.gdx.physics.box2d.joints.RevoluteJointDef;
import com.badlogic.gdx.physics.box2d.joints.RopeJointDef;
import com.badlogic.gdx.physics.box2d.joints.WeldJointDef;
import com.badlogic.gdx.physics.box2d.joints.WheelJoint;
import com.badlogic.gdx.physics.box2d.joints.WheelJointDef;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.JsonValue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A baked joint. Box2D 2's joints lack some springs and limits, which further joints beside the first supply. */
final class Tie {
    /** Metres: a spring this long pulls along one axis. */
    private static final float FAR = 20;
    /** The share of its error that a motor joint tries to remove in a step. */
    private static final float CORRECTION = 0.8f;

    final String id;
    final JsonValue def;
    /** Null is the world. */
    final @Nullable Actor actorA;

    final @Nullable Actor actorB;

    private final String type;
    private final Body a;
    private final Body b;
    private final Vector2 anchorA;
    private final Vector2 anchorB;
    private final Vector2 axis;
    /** Metres or radians; null if it has none. */
    private final @Nullable Vector2 limits;

    private final @Nullable JsonValue spring;
    private final float breakForce;
    private final List<Joint> joints = new ArrayList<>();
    private final Servo winch = new Servo();
    /** Holds a distance joint apart while it is at its least length. */
    private @Nullable Joint strut;

    private float referenceAngle;
    private float speed;
    private float maxForce;
    private float winchForce;

    Tie(JsonValue def, @Nullable Actor actorA, @Nullable Actor actorB, Body ground) {
        this.def = def;
        this.actorA = actorA;
        this.actorB = actorB;
        id = Data.text(def, "id");
        type = Data.text(def, "type");
        a = actorA == null ? ground : actorA.body;
        b = actorB == null ? ground : actorB.body;
        JsonValue frameA = Data.get(def, "frame_a");
        JsonValue frameB = Data.get(def, "frame_b");
        anchorA = Data.vector(frameA, "position");
        anchorB = Data.vector(frameB, "position");
        axis = new Vector2(1, 0).rotateDeg(Data.number(frameA, "angle"));
        boolean hinge = type.equals("revolute");
        limits = Data.find(def, "limits") == null
                ? null
                : Data.vector(def, "limits").scl(hinge ? Data.DEGREE : 1);
        if (a == b || (limits != null && limits.x > limits.y)) {
            throw Data.bad(def, a == b ? "has one body at both ends" : "has its limits in the wrong order");
        }
        spring = Data.find(def, "spring");
        breakForce = Data.find(def, "break_force") == null ? Float.POSITIVE_INFINITY : Data.amount(def, "break_force");
        referenceAngle = (Data.number(frameA, "angle") - Data.number(frameB, "angle")) * Data.DEGREE;
        referenceAngle += wholeTurns(angle() - (hinge ? Data.number(def, "reading") * Data.DEGREE : 0));
        build();
        readMotor(def);
    }

    /** The first of its joints, which has its motor. */
    Joint joint() {
        return joints.get(0);
    }

    /** Whether the game has destroyed neither it nor one of its bodies. */
    boolean exists() {
        return hasBodies() && has(joint());
    }

    private boolean hasBodies() {
        return (actorA == null || actorA.exists()) && (actorB == null || actorB.exists());
    }

    private boolean has(Joint joint) {
        Array<JointEdge> edges = (actorB == null ? a : b).getJointList();
        for (int i = 0; i < edges.size; i++) {
            if (edges.get(i).joint == joint) {
                return true;
            }
        }
        return false;
    }

    void readMotor(JsonValue from) {
        JsonValue motor = Data.find(from, "motor");
        speed = motor == null ? 0 : Data.number(motor, "speed");
        maxForce = motor == null ? 0 : Data.amount(motor, "max_force");
        drive();
    }

    private void drive() {
        if (type.equals("revolute")) {
            RevoluteJoint hinge = (RevoluteJoint) joint();
            hinge.enableMotor(maxForce > 0);
            hinge.setMotorSpeed(speed * Data.DEGREE);
            hinge.setMaxMotorTorque(maxForce);
        } else if (type.equals("wheel")) {
            WheelJoint wheel = (WheelJoint) joint();
            wheel.enableMotor(maxForce > 0);
            wheel.setMotorSpeed(speed * Data.DEGREE);
            wheel.setMaxMotorTorque(maxForce);
        } else if (type.equals("prismatic")) {
            PrismaticJoint slider = (PrismaticJoint) joint();
            slider.enableMotor(maxForce > 0);
            slider.setMotorSpeed(speed);
            slider.setMaxMotorForce(maxForce);
        } else if (type.equals("motor")) {
            ((MotorJoint) joint()).setMaxForce(maxForce);
            ((MotorJoint) joint()).setMaxTorque(maxForce);
        }
    }

    private void build() {
        if (type.equals("revolute")) {
            RevoluteJointDef hinge = new RevoluteJointDef();
            hinge.referenceAngle = referenceAngle;
            if (limits != null) {
                hinge.enableLimit = true;
                hinge.lowerAngle = limits.x;
                hinge.upperAngle = limits.y;
            }
            add(hinge, hinge.localAnchorA, hinge.localAnchorB);
            if (spring != null) {
                weld(tuned("angular", 1, turningMass(a, b)));
            }
        } else if (type.equals("prismatic")) {
            PrismaticJointDef slider = new PrismaticJointDef();
            slider.referenceAngle = referenceAngle;
            slider.localAxisA.set(axis);
            if (limits != null) {
                slider.enableLimit = true;
                slider.lowerTranslation = limits.x;
                slider.upperTranslation = limits.y;
            }
            add(slider, slider.localAnchorA, slider.localAnchorB);
            if (spring != null) {
                wheel();
            }
        } else if (type.equals("wheel")) {
            wheel();
            if (limits != null) {
                float length = limits.y - limits.x + 1;
                rope(anchorA.cpy().mulAdd(axis, limits.y - length), length);
                rope(anchorA.cpy().mulAdd(axis, limits.x + length), length);
            }
        } else if (type.equals("distance")) {
            distance();
        } else if (type.equals("weld")) {
            if (spring == null) {
                weld(Vector2.Zero);
            } else {
                softWeld(spring);
            }
        } else if (type.equals("motor")) {
            MotorJointDef motor = new MotorJointDef();
            motor.angularOffset = referenceAngle;
            motor.linearOffset.set(anchorA).sub(anchorB.cpy().rotateRad(referenceAngle));
            joints.add(create(motor));
        } else {
            throw Data.bad(def, "has the unknown type \"" + type + "\"");
        }
    }

    private void distance() {
        boolean pinned = limits != null && limits.y - limits.x < Fixtures.SLOP;
        float length = limits != null && pinned ? limits.x : Data.amount(def, "length");
        if (pinned || (spring == null && limits == null && Data.find(def, "motor") == null)) {
            joints.add(rod(anchorA, anchorB, length, Vector2.Zero));
            return;
        }
        if (spring != null) {
            joints.add(rod(anchorA, anchorB, length, tuned("linear", 1, massAlong(gap().nor(), anchorB))));
        }
        if (spring == null || limits != null) {
            rope(anchorA, limits == null ? 1e6f : limits.y);
        }
    }

    /** One spring along X, and two along Y, as far apart as gives the stiffness against turning. */
    private void softWeld(JsonValue springs) {
        float linear = Data.amount(Data.get(springs, "linear").child, "stiffness");
        float angular = Data.amount(Data.get(springs, "angular").child, "stiffness");
        float arm = linear > 0 ? (float) Math.sqrt(angular / linear) : 0;
        for (int side : new int[] {0, -1, 1}) {
            Vector2 along = side == 0 ? axis : axis.cpy().rotate90(1);
            Vector2 shift = axis.cpy().scl(side * arm);
            Vector2 onB = shift.cpy().rotateRad(-referenceAngle).add(anchorB);
            Vector2 tuning = tuned(
                    "linear",
                    side == 0 ? 1 : 0.5f,
                    massAlong(a.getWorldVector(along).cpy(), onB));
            joints.add(rod(anchorA.cpy().add(shift).mulAdd(along, FAR), onB, FAR, tuning));
        }
    }

    private void weld(Vector2 tuning) {
        WeldJointDef weld = new WeldJointDef();
        weld.referenceAngle = referenceAngle;
        weld.frequencyHz = tuning.x;
        weld.dampingRatio = tuning.y;
        add(weld, weld.localAnchorA, weld.localAnchorB);
    }

    private void wheel() {
        WheelJointDef wheel = new WheelJointDef();
        Vector2 tuning = tuned("linear", 1, massAlong(a.getWorldVector(axis).cpy(), anchorB));
        wheel.localAxisA.set(axis);
        wheel.frequencyHz = tuning.x;
        wheel.dampingRatio = tuning.y;
        add(wheel, wheel.localAnchorA, wheel.localAnchorB);
    }

    private void rope(Vector2 onA, float length) {
        RopeJointDef rope = new RopeJointDef();
        rope.localAnchorA.set(onA);
        rope.localAnchorB.set(anchorB);
        rope.maxLength = length;
        joints.add(create(rope));
    }

    private Joint rod(Vector2 onA, Vector2 onB, float length, Vector2 tuning) {
        DistanceJointDef rod = new DistanceJointDef();
        rod.localAnchorA.set(onA);
        rod.localAnchorB.set(onB);
        rod.length = length;
        rod.frequencyHz = tuning.x;
        rod.dampingRatio = tuning.y;
        return create(rod);
    }

    private void add(JointDef made, Vector2 onA, Vector2 onB) {
        onA.set(anchorA);
        onB.set(anchorB);
        joints.add(create(made));
    }

    private Joint create(JointDef made) {
        made.bodyA = a;
        made.bodyB = b;
        made.collideConnected = def.getBoolean("collide_connected");
        return a.getWorld().createJoint(made);
    }

    /** The hertz and damping ratio that give a share of the scene's spring, on the mass that Box2D refers them to. */
    private Vector2 tuned(String kind, float share, float mass) {
        JsonValue along = spring == null ? null : Data.get(spring, kind).child;
        if (along == null || mass == 0 || Data.amount(along, "stiffness") == 0) {
            return Vector2.Zero;
        }
        float frequency = (float) Math.sqrt(share * Data.amount(along, "stiffness") / mass);
        return new Vector2(frequency / MathUtils.PI2, share * Data.amount(along, "damping") / (2 * mass * frequency));
    }

    static float centralInertia(Body body) {
        return body.isFixedRotation()
                ? 0
                : body.getInertia() - body.getMass() * body.getLocalCenter().len2();
    }

    static float turningMass(Body a, Body b) {
        return inverse(inverse(centralInertia(a)) + inverse(centralInertia(b)));
    }

    private static float inverse(float value) {
        return value > 0 ? 1 / value : 0;
    }

    /** What an impulse along a direction in the world moves, at a point of B. */
    private float massAlong(Vector2 direction, Vector2 onB) {
        Vector2 point = b.getWorldPoint(onB).cpy();
        float sum = 0;
        for (Body body : new Body[] {a, b}) {
            float arm = point.cpy().sub(body.getWorldCenter()).crs(direction);
            sum += inverse(body.getMass()) + inverse(centralInertia(body)) * arm * arm;
        }
        return inverse(sum);
    }

    private Vector2 gap() {
        return b.getWorldPoint(anchorB).cpy().sub(a.getWorldPoint(anchorA));
    }

    private float angle() {
        return b.getAngle() - a.getAngle() - referenceAngle;
    }

    static float wholeTurns(float radians) {
        return Math.round(radians / MathUtils.PI2) * MathUtils.PI2;
    }

    /** Box2D's angles never wrap, so it is made again if a body that was put somewhere is whole turns out. */
    void rewind() {
        boolean hinge = type.equals("revolute");
        float turns =
                wholeTurns(angle() - (hinge && limits != null ? MathUtils.clamp(angle(), limits.x, limits.y) : 0));
        if (turns != 0 && !type.equals("wheel") && !type.equals("distance")) {
            referenceAngle += turns;
            destroy();
            build();
            drive();
        }
    }

    void beforeSubStep(float subStep, float step) {
        if (speed != 0) {
            wakeIfMoving(actorA);
            wakeIfMoving(actorB);
        }
        if (type.equals("motor")) {
            // No faster than half of its force can brake in the distance left.
            MotorJoint motor = (MotorJoint) joint();
            float lightness = inverse(a.getMass()) + inverse(b.getMass());
            float linear = motor.getMaxForce() * lightness / Math.max(1e-6f, gap().len());
            float angular = turningMass(a, b) == 0
                    ? linear
                    : motor.getMaxTorque() / turningMass(a, b) / Math.max(1e-6f, Math.abs(angle()));
            float rate = Math.min(CORRECTION / step, (float) Math.sqrt(Math.min(linear, angular)));
            motor.setCorrectionFactor(rate * subStep);
        } else if (type.equals("distance") && (maxForce > 0 || (limits != null && limits.x > 0))) {
            reel(subStep);
        }
    }

    private static void wakeIfMoving(@Nullable Actor actor) {
        if (actor != null && actor.dynamic && actor.body.isAwake()) {
            if (actor.body.getLinearVelocity().len() + Math.abs(actor.body.getAngularVelocity()) > Effectors.CREEP) {
                actor.wake();
            }
        }
    }

    /** A distance joint's motor and least length. */
    private void reel(float subStep) {
        Vector2 along = gap().nor();
        float rate = b.getLinearVelocityFromLocalPoint(anchorB).dot(along)
                - a.getLinearVelocityFromLocalPoint(anchorA).dot(along);
        float impulse = winch.impulse(rate - speed, massAlong(along, anchorB) / 2, maxForce * subStep);
        winchForce = impulse / subStep;
        b.applyLinearImpulse(along.cpy().scl(impulse), b.getWorldPoint(anchorB), false);
        a.applyLinearImpulse(along.cpy().scl(-impulse), a.getWorldPoint(anchorA), false);
        if (strut != null && strut.getReactionForce(1).dot(along) < 0) {
            a.getWorld().destroyJoint(strut);
            strut = null;
        } else if (strut == null && limits != null && rate < 0 && gap().len() + rate * subStep < limits.x) {
            strut = rod(anchorA, anchorB, limits.x, Vector2.Zero);
        }
    }

    /** The newtons that it bore in the last sub-step, as a share of what breaks it. */
    float strain(float subStep) {
        if (breakForce == Float.POSITIVE_INFINITY) {
            return 0;
        }
        Vector2 force = gap().nor().scl(winchForce);
        for (Joint joint : joints) {
            force.add(joint.getReactionForce(1 / subStep));
        }
        if (strut != null) {
            force.add(strut.getReactionForce(1 / subStep));
        }
        return force.len() / Math.max(breakForce, 1e-30f);
    }

    void destroy() {
        if (hasBodies()) {
            if (strut != null) {
                joints.add(strut);
            }
            for (Joint joint : joints) {
                if (has(joint)) {
                    a.getWorld().destroyJoint(joint);
                }
            }
            // Otherwise Box2D would not look for contacts between the two until they had moved.
            for (Fixture fixture : (actorB != null && actorB.dynamic ? b : a).getFixtureList()) {
                fixture.refilter();
            }
        }
        joints.clear();
        strut = null;
    }
}
