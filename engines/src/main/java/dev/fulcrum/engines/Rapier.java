package dev.fulcrum.engines;

import dev.fulcrum.formats.baked.Bake;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.JointAxis;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.physics.BodyDef;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.physics.ConvexPiece;
import dev.fulcrum.scene.physics.JointDef;
import dev.fulcrum.scene.physics.JointEnds;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Rapier, through {@code @fulcrum/rapier}. That loader's own list of what it cannot do has the same sentences. */
final class Rapier extends NodeEngine {
    /** Metres a second. */
    private static final double TOP_SPEED = 400;
    /** Degrees in a step. */
    private static final double TOP_TURN = 45;

    Rapier() {
        super("rapier", "Rapier", "@fulcrum/rapier", 20, Set.of(Dimension.TWO_D, Dimension.THREE_D));
    }

    @Override
    public void limits(Scene scene, Assets assets, Report report) {
        Bake bake = new Bake(scene, assets);
        bake.reportUnbaked(report);
        ofSettings(scene.settings(), report);
        List<BodyDef> bodies = bake.model().bodies();
        List<BodyDef> capsules = bodies.stream().filter(Rapier::hasCapsule).toList();
        capsules.stream()
                .filter(body -> capsules.size() > 1 && body.type().isDynamic())
                .forEach(body -> report.assumed(
                        body.id(), "Its capsule touches another at one point, so it rocks where it lies along one."));
        bodies.forEach(body -> ofBody(body, scene.settings().get(Settings.PHYSICS_RATE), report));
        bake.model().joints().forEach(joint -> ofJoint(joint, report));
    }

    private static void ofSettings(Component settings, Report report) {
        if (isCustom(settings, Settings.CONTACT_HERTZ)) {
            report.approximated("", "The setting contact_hertz: against static bodies, Rapier keeps its own.");
        }
        for (Field<?> field : List.of(Settings.CONTACT_DAMPING, Settings.CONTACT_SPEED, Settings.CONTACT_SOFTENING)) {
            if (isCustom(settings, field)) {
                keepsItsOwn(field, report);
            }
        }
        if (settings.get(Settings.MAX_LINEAR_SPEED) > TOP_SPEED) {
            keepsItsOwn(Settings.MAX_LINEAR_SPEED, report);
        }
    }

    private static boolean isCustom(Component settings, Field<?> field) {
        return !settings.get(field).equals(field.defaultValue());
    }

    private static void keepsItsOwn(Field<?> setting, Report report) {
        report.leftOut("", "The setting " + setting.key() + ": Rapier keeps its own.");
    }

    private static void ofBody(BodyDef body, double rate, Report report) {
        boolean dynamic = body.type().isDynamic();
        double spin = isFlat(body)
                ? Math.abs(body.rigidbody().get(Rigidbody2D.ANGULAR_VELOCITY))
                : body.rigidbody().get(Rigidbody3D.ANGULAR_VELOCITY).length();
        if (dynamic && spin > TOP_TURN * rate) {
            report.approximated(body.id(), "Its spin is capped at 45° in a step.");
        }
        for (ColliderDef collider :
                body.colliders().stream().filter(each -> !each.isTrigger()).toList()) {
            String id = collider.entity().id();
            if (collider.material().frictionCombine() != null) {
                report.approximated(
                        id,
                        "With friction_combine, a body on several surfaces at once takes the friction of the one that it presses hardest.");
            }
            if (dynamic && !collider.surfaceVelocity().isZero()) {
                report.leftOut(id, "The surface_velocity of a dynamic body.");
            }
        }
    }

    private static void ofJoint(JointDef def, Report report) {
        String id = def.entity().id();
        Component joint = def.component();
        JointEnds.Free free = JointEnds.Free.of(joint);
        List<Double> limits = joint.find(Joint.LIMITS);
        if (joint.isSet(Joint.BREAK_FORCE)) {
            report.approximated(id, "Its joint's load is estimated from the motion, since Rapier does not give it.");
        }
        if (limits != null && free == JointEnds.Free.TURN && limits.get(1) - limits.get(0) >= 360) {
            report.leftOut(id, "Its hinge's limits, which are a whole turn or more apart.");
        }
        if (limits != null && free == JointEnds.Free.LENGTH && limits.get(0) > 0) {
            report.approximated(id, "Its distance joint's least length gives by a few millimetres.");
        }
        if (free == JointEnds.Free.EVERY_TURN && Joint.hasMotor(joint)) {
            report.approximated(id, "Its ball joint's friction acts about each axis by itself.");
        }
        if (JointEnds.isSkewed(def.frame())) {
            report.approximated(id, "Its wheel travels square to its axle.");
        }
        if (free == JointEnds.Free.BY_AXIS) {
            ofSixAxes(id, joint, report);
        }
    }

    private static void ofSixAxes(String id, Component joint, Report report) {
        List<Component> axes = Joint3D.AXES.stream().map(joint::get).toList();
        Component distance = joint.find(Joint3D.DISTANCE_LIMIT);
        Component cone = joint.find(Joint3D.CONE_LIMIT);
        if (Stream.concat(axes.stream().filter(JointAxis::isLimited), Stream.of(distance, cone))
                .anyMatch(limit -> limit != null && limit.isSet(JointAxis.LIMIT_STIFFNESS))) {
            report.approximated(id, "Its joint's soft limits are hard.");
        }
        if (axes.subList(3, 6).stream().filter(JointAxis::isLocked).count() == 1 && cone == null) {
            report.approximated(id, "Its universal joint's angles are each a twist about one axis.");
        }
        if ((distance != null
                        && (distance.get(JointAxis.SPAN) != JointAxis.Span.XYZ
                                || distance.get(JointAxis.LIMITS).get(0) > 0))
                || (cone != null
                        && (cone.get(JointAxis.SPAN) == JointAxis.Span.XYZ
                                || cone.get(JointAxis.LIMITS).get(0) > 0))) {
            report.leftOut(id, "Its joint's round limits, but for a most distance from a point and a widest cone.");
        }
    }

    private static boolean isFlat(BodyDef body) {
        return body.entity().dimension() != Dimension.THREE_D;
    }

    private static boolean hasCapsule(BodyDef body) {
        return body.colliders().stream()
                .filter(collider -> !collider.isTrigger())
                .flatMap(collider -> collider.pieces3D().stream())
                .anyMatch(piece -> piece instanceof ConvexPiece convex
                        && convex.primitive().get(ColliderPart.SHAPE) == ColliderPart.Shape.CAPSULE);
    }
}
