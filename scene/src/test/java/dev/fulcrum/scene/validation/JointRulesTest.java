package dev.fulcrum.scene.validation;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.JointAxis;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.SphereCollider3D;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JointRulesTest {
    private static final Component BALL = Joint3D.TYPE.create();
    private static final Component WHEEL = BALL.with(Joint3D.KIND, Joint3D.Type.WHEEL);
    private static final Component SIX = BALL.with(Joint3D.KIND, Joint3D.Type.SIX_DOF);
    private static final List<Double> BACKWARDS = List.of(20.0, -20.0);

    private static List<Problem> problems(Component joint) {
        return Validator.validate(
                Scene.of(Entity.of("arm", Rigidbody3D.of(BodyType.DYNAMIC), SphereCollider3D.TYPE.create(), joint)),
                Assets.NONE);
    }

    @Test
    void eachFaultIsNamedAtItsField() {
        Component axis = JointAxis.TYPE.create();
        Map<String, Component> faults = Map.of(
                "spin_axis", WHEEL,
                "twist_limits", BALL.with(Joint3D.TWIST_LIMITS, BACKWARDS),
                "secondary_axis", SIX.with(Joint3D.SECONDARY_AXIS, new Vec3(-2, 0, 0)),
                "angular_y/limits",
                        SIX.with(
                                Joint3D.AXES.get(4),
                                axis.with(JointAxis.MOTION, JointAxis.Motion.LIMITED)
                                        .with(JointAxis.LIMITS, BACKWARDS)),
                "linear_x/motion", SIX.with(Joint3D.AXES.get(0), axis.with(JointAxis.STIFFNESS, 5.0)),
                "linear_z/damping",
                        SIX.with(
                                Joint3D.AXES.get(2),
                                axis.with(JointAxis.MOTION, JointAxis.Motion.FREE)
                                        .with(JointAxis.DAMPING, -1.0)),
                "cone_limit/limits",
                        SIX.with(
                                Joint3D.CONE_LIMIT,
                                JointAxis.ROUND.create().with(JointAxis.LIMITS, List.of(0.0, 0.0))));
        faults.forEach((key, joint) -> assertEquals(
                List.of("Joint3D/" + key),
                problems(joint).stream().map(Problem::place).toList()));
        assertEquals(List.of(), problems(SIX.with(Joint3D.AXIS, new Vec3(0, 1, 0))));
    }

    @Test
    void onlyWhatAnOlderReleaseWouldMisreadMakesVersion2() {
        Component motor = BALL.with(Joint.MAX_MOTOR_FORCE, 3.0);
        assertEquals(
                List.of(2, 2, 2, 1, 1),
                Stream.of(
                                WHEEL,
                                SIX,
                                motor,
                                motor.with(Joint3D.KIND, Joint3D.Type.HINGE),
                                BALL.with(Joint3D.KIND, Joint3D.Type.BALL))
                        .map(Component::formatVersion)
                        .toList());
    }
}
