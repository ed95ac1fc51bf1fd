package dev.fulcrum.simulation;

import static dev.fulcrum.simulation.TestScenes.run;
import static dev.fulcrum.simulation.TestScenes.world;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A cue on one axis leaves the live body's other axes as they are. */
class AxisCuesTest {
    private static World flying(String suffix, String type) {
        boolean solid = suffix.equals("3D");
        World world = world(
                "",
                "{id: 'b', components: {Transform" + suffix + ": {}, BoxCollider" + suffix + ": {}, Rigidbody" + suffix
                        + ": {body_type: '" + type + "', linear_damping: 1, angular_damping: 1, "
                        + (solid
                                ? "velocity: [1, 2, 3], angular_velocity: [20, 30, 40]"
                                : "velocity: [1, 2], angular_velocity: 40")
                        + "}}}");
        run(world, 30);
        return world;
    }

    private static List<Vec3> motion(World world) {
        EntityState state = world.state("b");
        return List.of(
                state.pose().position(), state.pose().rotation().toEuler(), state.velocity(), state.angularVelocity());
    }

    @ParameterizedTest
    @CsvSource({"2D, dynamic", "2D, kinematic", "3D, dynamic", "3D, kinematic"})
    void oneAxisChangesAndNothingElse(String suffix, String type) {
        List<String> fields = List.of(
                "Transform%s/position", "Transform%s/rotation", "Rigidbody%s/velocity", "Rigidbody%s/angular_velocity");
        boolean solid = suffix.equals("3D");
        for (int field = 0; field < fields.size(); field += solid ? 1 : 2) {
            for (int axis = 0; axis < (solid ? 3 : 2); axis++) {
                World world = flying(suffix, type);
                List<Vec3> before = motion(world);
                String path = "b/" + fields.get(field).formatted(suffix) + "." + "xyz".charAt(axis);
                world.apply(Cue.set(path, 7));
                for (int i = 0; i < fields.size(); i++) {
                    Vec3 was = before.get(i);
                    Vec3 wanted = i != field
                            ? was
                            : new Vec3(axis == 0 ? 7 : was.x(), axis == 1 ? 7 : was.y(), axis == 2 ? 7 : was.z());
                    assertThat(motion(world).get(i).distance(wanted))
                            .as("%s after %s", fields.get(i), path)
                            .isLessThan(1e-5);
                }
            }
        }
    }

    @Test
    void twoAxesInOneBatchBothCount() {
        World world = flying("3D", "dynamic");
        double y = world.state("b").pose().position().y();
        world.apply(List.of(Cue.set("b/Transform3D/position.x", 5), Cue.set("b/Transform3D/position/2", 6)));
        assertThat(world.state("b").pose().position()).isEqualTo(new Vec3(5, y, 6));
    }

    @Test
    void aBodyThatHasYawedPastARightAngleIsNotTurnedOver() {
        World world = flying("3D", "dynamic");
        world.teleport("b", Vec3.ZERO, Quat.fromEuler(new Vec3(10, 130, 0)));
        world.apply(Cue.set("b/Transform3D/rotation.x", 0));
        assertThat(world.state("b").pose().rotation().rotate(new Vec3(0, 1, 0)).y())
                .isGreaterThan(0.99999);
    }
}
