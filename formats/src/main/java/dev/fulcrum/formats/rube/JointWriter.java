package dev.fulcrum.formats.rube;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.scene.physics.JointDef;
import dev.fulcrum.scene.physics.JointFrame;
import dev.fulcrum.scene.physics.PhysicsModel;
import dev.fulcrum.scene.physics.Spring;
import dev.fulcrum.scene.physics.SpringMasses;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes one joint, with its entity's body as B and the other's as A. */
final class JointWriter {
    private final Component joint;
    private final String entity;
    private final Report report;
    private final Map<String, Object> plain = new LinkedHashMap<>();

    private JointWriter(Component joint, String entity, Report report) {
        this.joint = joint;
        this.entity = entity;
        this.report = report;
    }

    static Map<String, Object> write(PhysicsModel model, JointDef def, BodyWriter a, BodyWriter b, Report report) {
        Entity entity = def.entity();
        Component joint = byFrequency(model, def);
        JointWriter writer = new JointWriter(joint, entity.id(), report);
        writer.plain.put("name", entity.name());
        writer.plain.put("type", joint.get(Joint2D.KIND).name().toLowerCase(Locale.ROOT));
        writer.plain.put("bodyA", a.index());
        writer.plain.put("bodyB", b.index());
        writer.plain.put("collideConnected", joint.get(Joint.COLLIDE_CONNECTED));
        writer.describe(def.frame(), a.frame(), b.frame());
        writer.plain.put(Custom.KEY, List.of(Custom.property(Custom.ID, entity.id())));
        if (joint.isSet(Joint.BREAK_FORCE)) {
            report.leftOut(entity.id(), "The format's joints do not break.");
        }
        return writer.plain;
    }

    /** The format has no stiffness, so a spring gets the frequency that its masses give it. A weld's is that of its turning. */
    private static Component byFrequency(PhysicsModel model, JointDef def) {
        Component joint = def.component();
        if (joint.get(Joint.SPRING_STIFFNESS) == 0) {
            return joint;
        }
        SpringMasses masses = SpringMasses.of(model, def);
        return joint.with(
                Joint.SPRING_HERTZ,
                Spring.of(joint, (masses.angular().isEmpty() ? masses.linear() : masses.angular()).get(0))
                        .hertz());
    }

    private void describe(JointFrame frame, Pose a, Pose b) {
        Vec2 onB = frame.anchor().xy();
        Vec2 onA = frame.otherAnchor().xy();
        Joint2D.Type type = joint.get(Joint2D.KIND);
        if (JointFrames.slides(joint)) {
            // Box2D's travel is zero where the anchors meet.
            Vec2 axis = frame.axis().xy();
            onA = onA.plus(axis.times(frame.zeroSeparation()));
            plain.put("localAxisA", Values.plain(axis.rotated(-a.rotation().angleZ())));
        }
        plain.put("anchorA", Values.plain(a.toLocal(onA)));
        plain.put("anchorB", Values.plain(b.toLocal(onB)));

        double reference = b.rotation().angleZ() - a.rotation().angleZ() - frame.angle();
        if (type != Joint2D.Type.DISTANCE && type != Joint2D.Type.WHEEL) {
            put("refAngle", Math.toRadians(reference));
        }
        switch (type) {
            case REVOLUTE -> {
                limits(Math.toRadians(1));
                motor("maxMotorTorque", Math.toRadians(1));
                lacks(Joint.hasSpring(joint), "spring");
            }
            case PRISMATIC -> {
                limits(1);
                motor("maxMotorForce", 1);
                lacks(Joint.hasSpring(joint), "spring");
            }
            case WHEEL -> {
                motor("maxMotorTorque", Math.toRadians(1));
                spring("springFrequency", "springDampingRatio");
                lacks(joint.isSet(Joint.LIMITS), "limits");
            }
            case WELD -> {
                spring("frequency", "dampingRatio");
                lacks(Joint.hasSpring(joint), "stretch");
            }
            case DISTANCE -> distance(frame.length());
            case MOTOR -> {
                Map<String, Object> offset =
                        Values.plain(a.toLocal(onA).minus(b.toLocal(onB).rotated(reference)));
                plain.put("linearOffset", offset);
                plain.put("anchorA", offset); // where older loaders look for it
                plain.put("anchorB", Values.plain(Vec2.ZERO));
                put("maxForce", joint.get(Joint.MAX_MOTOR_FORCE));
                put("maxTorque", joint.get(Joint.MAX_MOTOR_FORCE));
                put("correctionFactor", 0.3);
                report.approximated(entity, "A motor joint closes its error at another rate, and RubeLoader skips it.");
            }
        }
    }

    private void distance(double length) {
        lacks(joint.get(Joint.MAX_MOTOR_FORCE) > 0, "motor");
        if (joint.isSet(Joint.LIMITS) && !Joint.hasSpring(joint)) {
            plain.put("type", "rope");
            put("maxLength", joint.get(Joint.LIMITS).get(1));
            lacks(joint.get(Joint.LIMITS).get(0) > 0, "least length");
        } else {
            put("length", length);
            spring("frequency", "dampingRatio");
            lacks(joint.isSet(Joint.LIMITS), "limits");
        }
    }

    private void limits(double unit) {
        boolean limited = joint.isSet(Joint.LIMITS);
        plain.put("enableLimit", limited);
        put("lowerLimit", limited ? unit * joint.get(Joint.LIMITS).get(0) : 0);
        put("upperLimit", limited ? unit * joint.get(Joint.LIMITS).get(1) : 0);
    }

    private void motor(String most, double unit) {
        plain.put("enableMotor", joint.get(Joint.MAX_MOTOR_FORCE) > 0);
        put("motorSpeed", unit * joint.get(Joint.MOTOR_SPEED));
        put(most, joint.get(Joint.MAX_MOTOR_FORCE));
    }

    private void spring(String hertz, String damping) {
        put(hertz, joint.get(Joint.SPRING_HERTZ));
        put(damping, joint.get(Joint.SPRING_DAMPING));
    }

    private void lacks(boolean used, String feature) {
        if (used) {
            report.leftOut(entity, "The format's " + plain.get("type") + " joint has no " + feature + ".");
        }
    }

    private void put(String key, double value) {
        plain.put(key, Values.plain(value));
    }
}
