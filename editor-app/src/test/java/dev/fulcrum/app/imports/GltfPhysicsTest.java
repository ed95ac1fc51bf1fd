package dev.fulcrum.app.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.EntityState;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Imported limits, drives and filters, against the closed forms of the extensions' own rules. */
class GltfPhysicsTest {
    private static final String BOX = "{'type': 'box'}";
    private static final String RAIL =
            "{'linearAxes': [0, 2], 'min': 0, 'max': 0}, {'angularAxes': [0, 1, 2], 'min': 0, 'max': 0}";
    private static final String PIN = "{'linearAxes': [0, 1, 2], 'max': 0}, {'angularAxes': [0, 1], 'max': 0}";

    @TempDir
    Path folder;

    /** A body of 2 kg at the origin, joined to the world there. With {@code reversed}, the joint is on the body. */
    private ImportRun jointed(String shape, String limits, String drives, boolean reversed) throws IOException {
        String joint = "'extensions': {'KHR_physics_rigid_bodies': {'joint': {'connectedNode': %d, 'joint': 0}}}";
        return ImportRun.of(folder, """
                {'asset': {'version': '2.0'}, 'nodes': [{%s}, {%s}, {'name': 'b', 'children': [1], 'extensions':
                  {'KHR_physics_rigid_bodies': {'motion': {'mass': 2}, 'collider': {'geometry': {'shape': 0}}}}}],
                 'extensions': {'KHR_implicit_shapes': {'shapes': [%s]},
                  'KHR_physics_rigid_bodies': {'physicsJoints': [{'limits': [%s], 'drives': [%s]}]}}}""".formatted(
                        reversed ? "" : joint.formatted(1), reversed ? joint.formatted(0) : "", shape, limits, drives));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'linearAxes': [1], 'min': -3, 'max': 1}, {'linearAxes': [1], 'min': -1, 'max': 5}  | -1 | -1
            {'linearAxes': [1], 'min': -1}, {'linearAxes': [1], 'max': 2}                       | -1 | -2
            {'linearAxes': [1], 'min': -3}, {'linearAxes': [0, 1], 'max': 1.5}                  | -1.5 | -1.5
            {'linearAxes': [1], 'min': 0.5, 'max': 0.5}                                         | 0.5 | -0.5
            {'linearAxes': [0, 1, 2], 'min': 1, 'max': 1}                                       | 1 | -1""")
    void allOfAJointsLimitsHoldAtOnce(String limits, double y, double reversedY) throws IOException {
        assertThat(jointed(BOX, limits + ", " + RAIL, "", false)
                        .body()
                        .pose()
                        .position()
                        .y())
                .isCloseTo(y, within(0.005));
        assertThat(jointed(BOX, RAIL + ", " + limits, "", true)
                        .body()
                        .pose()
                        .position()
                        .y())
                .isCloseTo(reversedY, within(0.005));
    }

    @Test
    void aJointLockedAtAnAngleTurnsItsBodyThere() throws IOException {
        String limits = PIN + ", {'angularAxes': [2], 'min': 0.5, 'max': 0.5}";
        assertThat(jointed(BOX, limits, "", false).body().pose().rotation().angleZ())
                .isCloseTo(Math.toDegrees(0.5), within(0.1));
        assertThat(jointed(BOX, limits, "", true).body().pose().rotation().angleZ())
                .isCloseTo(-Math.toDegrees(0.5), within(0.1));
    }

    @Test
    void aHingeMayHaveOneLimit() throws IOException {
        assertThat(jointed(
                                BOX,
                                PIN + ", {'angularAxes': [2], 'max': 1}",
                                "{'type': 'angular', 'mode': 'force', 'axis': 2, 'velocityTarget': 3, 'damping': 5}",
                                false)
                        .body()
                        .pose()
                        .rotation()
                        .angleZ())
                .isCloseTo(Math.toDegrees(1), within(0.1));
    }

    /** At a steady speed the drive's force is the weight, 19.62 N. A saturated drive leaves the rest to accelerate. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'mode': 'force', 'velocityTarget': 0, 'damping': 10                        | -1.962
            'mode': 'acceleration', 'velocityTarget': 0, 'damping': 10, 'maxForce': -1 | -0.981
            'mode': 'force', 'velocityTarget': 3, 'damping': 10, 'maxForce': 1000      | 1.038
            'mode': 'force', 'velocityTarget': -1, 'damping': 10                       | -2.962
            'mode': 'force', 'velocityTarget': 2, 'damping': 100, 'maxForce': 40       | 1.804
            'mode': 'force', 'velocityTarget': 0, 'damping': 500, 'maxForce': 9.62     | -10
            'mode': 'force', 'velocityTarget': 0, 'damping': 10, 'maxForce': 0         | -19.62""")
    void aVelocityDriveFollowsItsFormula(String fields, double speed) throws IOException {
        assertThat(jointed(BOX, RAIL, "{'type': 'linear', 'axis': 1, " + fields + "}", false)
                        .body()
                        .velocity()
                        .y())
                .isCloseTo(speed, within(0.01));
    }

    @Test
    void drivesOnOneAxisAddUpAndAVelocityTargetMovesASpringsRest() throws IOException {
        String drive = "{'type': 'linear', 'mode': 'force', 'axis': 1, %s}";
        String drives = drive.formatted("'positionTarget': 1, 'stiffness': 200") + ", "
                + drive.formatted("'velocityTarget': 2, 'damping': 40");
        assertThat(jointed(BOX, RAIL, drives, false).body().pose().position().y())
                .isCloseTo(1 + (80 - 19.62) / 200, within(0.005));
    }

    @Test
    void aSpringWoundPastHalfATurnGoesTheLongWayRound() throws IOException {
        String drive =
                "{'type': 'angular', 'mode': 'acceleration', 'axis': 2, 'positionTarget': 4, 'stiffness': 100, 'damping': 20}";
        ImportRun run = jointed(BOX, PIN, drive, false);
        assertThat(run.after(5, "b").angularVelocity().z()).isPositive();
        assertThat(run.body().pose().rotation().angleZ()).isCloseTo(Math.toDegrees(4) - 360, within(0.2));
    }

    /** From rest, a damper brings a wheel to 1 - 1/e of its speed in inertia / damping seconds. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'type': 'box', 'box': {'size': [3, 3, 1]}}                                           | 3
            {'type': 'sphere', 'sphere': {'radius': 1}}                                           | 0.8
            {'type': 'cylinder', 'cylinder': {'height': 3, 'radiusTop': 1, 'radiusBottom': 1}}    | 2
            {'type': 'capsule', 'capsule': {'height': 2, 'radiusTop': 1, 'radiusBottom': 1}}      | 2.42
            {'type': 'cylinder', 'cylinder': {'height': 3, 'radiusTop': 1, 'radiusBottom': 0.999}} | 1.984""")
    void aTorqueDriveActsOnTheBodysInertia(String shape, double inertia) throws IOException {
        String drive =
                "{'type': 'angular', 'mode': 'force', 'axis': 2, 'velocityTarget': 2, 'damping': " + inertia + "}";
        assertThat(Math.toRadians(jointed(shape, PIN, drive, false)
                        .after(60, "b")
                        .angularVelocity()
                        .z()))
                .isCloseTo(2 * (1 - 1 / Math.E), within(0.01));
    }

    /** Two cubes 2 m apart above a floor that only the upper one meets. */
    private ImportRun dumbbell(String motion) throws IOException {
        String cube = "{'translation': [0, %d, 0], 'extensions': {'KHR_physics_rigid_bodies': "
                + "{'collider': {'geometry': {'shape': 0}, 'collisionFilter': %d}}}}";
        return ImportRun.of(
                folder, """
                {'asset': {'version': '2.0'}, 'nodes': [%s, %s, %s, {'name': 'b', 'translation': [0, 3, 0], 'children': [0, 1],
                  'extensions': {'KHR_physics_rigid_bodies': {'motion': {%s}}}}],
                 'extensions': {'KHR_implicit_shapes': {'shapes': [{'type': 'box'}]}, 'KHR_physics_rigid_bodies': {'collisionFilters': [
                  {'collisionSystems': ['a'], 'notCollideWithSystems': ['default']}, {'collisionSystems': ['a']}, {'collisionSystems': ['default']}]}}}""".formatted(cube.formatted(-1, 0), cube.formatted(1, 1), cube.formatted(0, 2), motion));
    }

    @Test
    void aPartSinksThroughWhatOnlyAnotherPartMeets() throws IOException {
        assertThat(dumbbell("'mass': 4").body().pose().position().y()).isCloseTo(0, within(0.005));
    }

    @Test
    void partsWithTheirOwnFiltersMoveAsOneBody() throws IOException {
        EntityState body =
                dumbbell("'gravityFactor': 0, 'angularVelocity': [0, 0, 0.5]").body();
        assertThat(body.pose().position().distance(new Vec3(0, 3, 0))).isLessThan(0.005);
        assertThat(body.pose().rotation().angleZ()).isCloseTo(Math.toDegrees(1), within(0.2));
        assertThat(dumbbell("'isKinematic': true, 'linearVelocity': [1, 0, 0]")
                        .after(120, "b part")
                        .pose()
                        .position()
                        .x())
                .isCloseTo(2, within(1e-4));
    }

    @Test
    void omiHasItsOwnGravityAndACompoundsParentHasNoMaterial() throws IOException {
        ImportRun run = ImportRun.of(folder, """
                {'asset': {'version': '2.0'}, 'nodes': [
                  {'name': 'b', 'children': [1], 'extensions': {'OMI_physics_body': {'collider': {}, 'motion': {'type': 'dynamic', 'linearVelocity': [2, 0, 0]}}}},
                  {'extensions': {'OMI_physics_body': {'collider': {'shape': 0, 'physicsMaterial': 0}}}},
                  {'translation': [0, -1, 0], 'scale': [20, 1, 20], 'extensions': {'OMI_physics_body': {'collider': {'shape': 0}}}}],
                 'extensions': {'OMI_physics_gravity': {'gravity': 4}, 'OMI_physics_shape': {'shapes': [{'type': 'box'}]},
                  'OMI_physics_body': {'physicsMaterials': [{'staticFriction': 0, 'dynamicFriction': 0}]}}}""");
        assertThat(run.body().pose().position().x()).isCloseTo(4 / (2 * 0.3 * 4), within(0.02));
    }
}
