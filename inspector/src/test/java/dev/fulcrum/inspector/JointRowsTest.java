package dev.fulcrum.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.JointAxis;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JointRowsTest extends PaneFixture {
    private void open(Component joint) {
        open(Scene.of(Entity.of("arm", Transform3D.at(0, 0, 0), joint)), "arm");
    }

    @Test
    void aJointShowsWhatItsTypeUsesAndWhatItStillHolds() {
        open(Joint3D.TYPE
                .create()
                .with(Joint3D.KIND, Joint3D.Type.WHEEL)
                .with(Joint3D.AXIS, new Vec3(0, 1, 0))
                .with(Joint3D.CONE_ANGLE, 20.0));
        assertThat(Stream.of(
                                "spin_axis",
                                "steer_angle",
                                "brake_torque",
                                "cone_angle",
                                "twist_limits",
                                "linear_x",
                                "length")
                        .filter(key -> shown(".field-" + key).isPresent()))
                .containsExactly("spin_axis", "steer_angle", "brake_torque", "cone_angle");
    }

    @Test
    void aLimitedAxisShowsItsLimitsAndTakesADrive() {
        open(Joint3D.TYPE
                .create()
                .with(Joint3D.KIND, Joint3D.Type.SIX_DOF)
                .with(Joint3D.AXES.get(1), JointAxis.TYPE.create().with(JointAxis.MOTION, JointAxis.Motion.LIMITED)));
        assertThat(shown(".field-linear_x .field-limits")).isEmpty();
        enter(".field-linear_y .field-limits .text-field", "-0.25");
        click(".field-linear_y .fold");
        enter(".field-linear_y .field-stiffness .text-field", "40");
        assertThat(value("arm", Joint3D.TYPE, Joint3D.AXES.get(1)).encode())
                .isEqualTo(Map.of("motion", "limited", "limits", List.of(-0.25, 1.0), "stiffness", 40.0));
    }
}
