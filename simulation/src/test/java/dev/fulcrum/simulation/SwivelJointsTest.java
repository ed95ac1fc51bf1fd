package dev.fulcrum.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint3D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ball, wheel and six_dof joints, and springs given by stiffness, against closed forms. Each is tried in random poses. */
class SwivelJointsTest {
    private static final int ROUNDS = 4 * Integer.getInteger("fulcrum.effort", 1);
    private static final String WEIGHTLESS = "'gravity': [0, 0, 0]";
    private static final List<Vec3> AXES = List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));
    private static final String NAMES = "xyz";

    private final SplittableRandom random = new SplittableRandom(18);
    private Quat placed = Quat.IDENTITY;
    private double mass;

    /** A ball of 1 m, freshly posed and weighed. Its spin, and the gravity, are in its own frame. */
    private World ball(Vec3 gravity, Vec3 spin, String joint) {
        placed = Quat.fromEuler(vector(180));
        mass = random.nextDouble(0.5, 50);
        return TestScenes.world(
                "'gravity': " + json(placed.rotate(gravity)),
                "{'id': 'b', 'components': {'Transform3D': {'rotation': " + json(placed.toEuler())
                        + "}, 'SphereCollider3D': {'radius': 1},"
                        + " 'Rigidbody3D': {'body_type': 'dynamic', 'linear_damping': 0, 'angular_damping': 0, 'mass': "
                        + mass + ", 'angular_velocity': " + json(placed.rotate(spin)) + "}, 'Joint3D': {" + joint
                        + "}}}");
    }

    private Vec3 vector(double most) {
        return new Vec3(random.nextDouble(-most, most), random.nextDouble(-most, most), random.nextDouble(-most, most));
    }

    private static String json(Vec3 vector) {
        return List.of(vector.x(), vector.y(), vector.z()).toString();
    }

    private Quat turn(World world) {
        return placed.inverse().times(world.state("b").pose().rotation());
    }

    private Vec3 shift(World world) {
        return placed.inverse().rotate(TestScenes.position(world, "b"));
    }

    private static double twist(Quat turn, Vec3 axis) {
        return PortableMath.wrap(
                Math.toDegrees(2 * Math.atan2(new Vec3(turn.x(), turn.y(), turn.z()).dot(axis), turn.w())), 360);
    }

    private static double swing(Quat turn, Vec3 axis) {
        return Math.toDegrees(Math.acos(Math.min(1, turn.rotate(axis).dot(axis))));
    }

    private static void set(World world, String field, Object value) {
        world.apply(Cue.set("b/Joint3D/" + field, value));
    }

    @Test
    void aBallJointKeepsItsSwingAndTwistHoweverItIsThrown() {
        for (int round = 0; round < 2 * ROUNDS; round++) {
            Vec3 axis = vector(1).normalized();
            double cone = random.nextDouble(10, 120),
                    low = random.nextDouble(-100, 0),
                    high = random.nextDouble(0, 100),
                    reached = 0;
            World world = ball(
                    vector(9),
                    axis.times(600).plus(vector(300)),
                    "'axis': " + json(axis) + ", 'anchor': " + json(axis.times(-0.5)) + ", 'cone_angle': " + cone
                            + ", 'twist_limits': " + List.of(low, high));
            for (int step = 0; step < 120; step++) {
                world.step();
                assertThat(swing(turn(world), axis)).isLessThan(cone + 0.2);
                assertThat(twist(turn(world), axis)).isBetween(low - 0.2, high + 0.2);
                reached = Math.max(reached, twist(turn(world), axis));
            }
            assertThat(reached).isGreaterThan(high - 5);
        }
    }

    @Test
    void frictionSlowsASpinAlikeAboutAnyAxisAndThenHolds() {
        for (int round = 0; round < ROUNDS; round++) {
            Vec3 spin = vector(1).normalized().times(360);
            World world = ball(Vec3.ZERO, spin, "");
            set(world, "max_motor_force", 0.4 * mass * 2 * Math.PI); // stops it in a second
            TestScenes.run(world, 30);
            assertThat(placed.inverse()
                            .rotate(world.state("b").angularVelocity())
                            .distance(spin.times(0.5)))
                    .isLessThan(3);
            TestScenes.run(world, 36);
            assertThat(world.state("b").angularVelocity().length()).isLessThan(0.01);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.9, 1.1})
    void frictionHoldsAnArmOutOnlyIfItMatchesItsWeight(double share) {
        for (int round = 0; round < ROUNDS; round++) {
            World world = ball(
                    Quat.about(AXES.get(0), random.nextDouble(360)).rotate(new Vec3(0, -10, 0)),
                    Vec3.ZERO,
                    "'anchor': [-1, 0, 0]");
            set(world, "max_motor_force", share * 10 * mass);
            TestScenes.run(world, 30);
            double fallen = share > 1 ? 0 : Math.toDegrees(0.5 * (10 * (1 - share) / 1.4) * 0.25);
            assertThat(swing(turn(world), AXES.get(0))).isCloseTo(fallen, within(0.05 + 0.12 * fallen));
        }
    }

    @Test
    void aReferenceRotationMovesTheCone() {
        World world = ball(
                new Vec3(0, -10, 0), Vec3.ZERO, "'anchor': [-1, 0, 0], 'cone_angle': 40, 'spring_stiffness': 0.001");
        world.apply(Cue.set("b/Rigidbody3D/angular_damping", 5));
        Vec3 raised = placed.times(Quat.aboutZ(25)).toEuler();
        set(world, "reference_rotation", List.of(raised.x(), raised.y(), raised.z()));
        TestScenes.run(world, 200);
        assertThat(twist(turn(world), AXES.get(2))).isCloseTo(-15, within(0.2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"slider", "wheel", "fixed", "distance"})
    void aStiffnessGivesHookesSag(String type) {
        for (int round = 0; round < ROUNDS; round++) {
            double stiffness = random.nextDouble(2000, 9000);
            World world = ball(
                    new Vec3(0, -10, 0),
                    Vec3.ZERO,
                    "'type': '" + type
                            + "', 'axis': [0, 1, 0], 'spring_hertz': 9, 'spring_damping': 1, 'spring_stiffness': "
                            + stiffness);
            if (type.equals("distance")) {
                Vec3 above = placed.rotate(AXES.get(1));
                set(world, "other_anchor", List.of(above.x(), above.y(), above.z()));
            }
            TestScenes.run(world, 120);
            assertThat(shift(world).y()).isCloseTo(-10 * mass / stiffness, withinPercentage(1));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"prismatic", "wheel", "weld"})
    void soDoesOneIn2D(String type) {
        World world = TestScenes.world(
                "'gravity': [0, -10]",
                TestScenes.body(
                        "b",
                        0,
                        0,
                        "'mass': 7, 'auto_mass': false",
                        "'CircleCollider2D': {}, 'Joint2D': {'type': '" + type
                                + "', 'axis': [0, 1], 'spring_stiffness': 700, 'spring_damping': 1}"));
        TestScenes.run(world, 120);
        assertThat(TestScenes.position(world, "b").y()).isCloseTo(-0.1, withinPercentage(1));
    }

    @Test
    void aHingesStiffnessGivesItsPeriod() {
        World world = ball(Vec3.ZERO, new Vec3(90, 0, 0), "'type': 'hinge'");
        set(world, "spring_stiffness", 0.4 * mass * 4 * Math.PI * Math.PI);
        TestScenes.run(world, 75);
        assertThat(twist(turn(world), AXES.get(0))).isCloseTo(90 / (2 * Math.PI), withinPercentage(1));
    }

    @Test
    void aWheelSpinsAboutItsSteeredAxleAndItsBrakeStopsIt() {
        for (int round = 0; round < ROUNDS; round++) {
            Vec3 axis = new Vec3(random.nextDouble(-0.3, 0.3), 1, 0).normalized();
            double steer = random.nextDouble(-80, 80);
            World world = ball(
                    Vec3.ZERO,
                    Vec3.ZERO,
                    "'type': 'wheel', 'axis': " + json(axis)
                            + ", 'motor_speed': 360, 'max_motor_force': 1000, 'steer_speed': 120");
            world.step();
            set(world, "steer_angle", steer);
            TestScenes.run(world, 10);
            assertThat(turn(world)
                            .rotate(AXES.get(0))
                            .distance(Quat.about(axis, Math.max(-20, Math.min(20, steer)))
                                    .rotate(AXES.get(0))))
                    .isLessThan(2e-3);
            TestScenes.run(world, 40);
            assertThat(placed.inverse()
                            .rotate(world.state("b").angularVelocity())
                            .distance(Quat.about(axis, steer).rotate(new Vec3(360, 0, 0))))
                    .isLessThan(0.5);
            set(world, "brake_torque", 0.4 * mass * 2 * Math.PI);
            TestScenes.run(world, 30);
            assertThat(world.state("b").angularVelocity().length()).isCloseTo(180, within(2.0));
        }
    }

    @Test
    void aChassisBouncesAtItsWheelsFrequency() {
        List<String> parts = new ArrayList<>(
                List.of(
                        "{'id': 'b', 'components': {'BoxCollider3D': {}, 'Rigidbody3D': {'body_type': 'dynamic', 'mass': 800, 'linear_damping': 0, 'velocity': [0, 1, 0]}}}"));
        for (int i = 0; i < 4; i++) {
            parts.add(
                    "{'id': 'w" + i + "', 'components': {'Transform3D': {'position': [" + (i % 2 * 4 - 2) + ", 0, "
                            + (i / 2 * 4 - 2)
                            + "]}, 'SphereCollider3D': {}, 'Joint3D': {'type': 'wheel', 'other': 'b', 'axis': [0, 1, 0], 'spring_hertz': 1}}}");
        }
        World world = TestScenes.world(WEIGHTLESS, parts.toArray(String[]::new));
        TestScenes.run(world, 75);
        assertThat(TestScenes.position(world, "b").y()).isCloseTo(1 / (2 * Math.PI), withinPercentage(1));
    }

    @Test
    void eachSlidingAxisStopsAtItsOwnLimit() {
        for (int round = 0; round < ROUNDS; round++) {
            World world = ball(
                    new Vec3(3, -4, 5),
                    vector(90),
                    "'type': 'six_dof', 'linear_x': {'motion': 'limited', 'limits': [-1, 0.2]}, 'linear_y': {'motion': 'free'}");
            TestScenes.run(world, 60);
            assertThat(shift(world).distance(new Vec3(0.2, -2, 0))).isLessThan(0.02);
            assertThat(Math.abs(turn(world).w())).isCloseTo(1, within(1e-6));
        }
    }

    @Test
    void aDriveOnAnyTurningAxisReachesItsTarget() {
        for (int round = 0; round < 3 * ROUNDS; round++) {
            int axis = round % 3;
            int alsoFree = random.nextInt(3);
            double target = random.nextDouble(-170, 170);
            StringBuilder joint = new StringBuilder("'type': 'six_dof', 'angular_" + NAMES.charAt(axis)
                    + "': {'motion': 'free', 'per_mass': true, 'stiffness': 100, 'damping': 20, 'target': " + target
                    + "}");
            for (int i = 1; i <= alsoFree; i++) {
                joint.append(", 'angular_")
                        .append(NAMES.charAt((axis + i) % 3))
                        .append("': {'motion': 'limited', 'limits': [-20, 20], 'damping': 9}");
            }
            World world = ball(Vec3.ZERO, Vec3.ZERO, joint.toString());
            TestScenes.run(world, 30);
            assertThat(twist(turn(world), AXES.get(axis)))
                    .isCloseTo(target * (1 - 6 * Math.exp(-5)), withinPercentage(1));
        }
    }

    @Test
    void aUniversalJointGoesRightRoundWhileBent() {
        for (int axis = 0; axis < 6; axis++) {
            int bent = axis % 3, spun = (bent + 1 + axis / 3) % 3;
            World world = ball(
                    Vec3.ZERO,
                    Vec3.ZERO,
                    "'type': 'six_dof', 'angular_" + NAMES.charAt(bent)
                            + "': {'motion': 'limited', 'limits': [30, 30]}, 'angular_" + NAMES.charAt(spun)
                            + "': {'motion': 'free', 'per_mass': true, 'damping': 1000, 'target_speed': 500}");
            TestScenes.run(world, 90);
            Vec3 axle = Quat.about(AXES.get(bent), 30).rotate(AXES.get(spun));
            assertThat(placed.inverse()
                            .rotate(world.state("b").angularVelocity())
                            .distance(axle.times(500)))
                    .isLessThan(1);
            assertThat(turn(world).rotate(AXES.get(spun)).distance(axle)).isLessThan(1e-3);
        }
    }

    @Test
    void aDamperGivesATerminalSpeedAndACapASteadyForce() {
        World world = ball(
                new Vec3(0, -10, 0),
                Vec3.ZERO,
                "'type': 'six_dof', 'linear_x': {'motion': 'free', 'stiffness': 1e5, 'target': 99}, 'linear_y': {'motion': 'free', 'target_speed': 3}");
        set(world, "linear_x.max_force", 2 * mass);
        set(world, "linear_y.damping", 10 * mass);
        TestScenes.run(world, 60);
        assertThat(placed.inverse().rotate(world.state("b").velocity()).distance(new Vec3(2, 2, 0)))
                .isLessThan(0.01);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[-0.3, 1]", "[-0.3, -0.3]"})
    void aSoftLimitYieldsByItsStiffness(String limits) {
        World world = ball(
                new Vec3(0, -10, 0),
                Vec3.ZERO,
                "'type': 'six_dof', 'linear_y': {'motion': 'limited', 'limits': " + limits + "}");
        set(world, "linear_y.limit_stiffness", 100 * mass);
        set(world, "linear_y.limit_damping", 20 * mass);
        TestScenes.run(world, 120);
        assertThat(shift(world).y()).isCloseTo(-0.4, within(1e-3));
    }

    @Test
    void roundLimitsKeepADiscAndACone() {
        String free = "'type': 'six_dof'"
                + Joint3D.AXES.stream()
                        .map(axis -> ", '" + axis.key() + "': {'motion': 'free'}")
                        .collect(Collectors.joining());
        for (int axis = 0; axis < 3; axis++) {
            String span = NAMES.replace(NAMES.substring(axis, axis + 1), "");
            World world = ball(
                    vector(1).plus(new Vec3(5, 5, 5)),
                    new Vec3(99, 99, 99),
                    free + ", 'distance_limit': {'axes': '" + span + "', 'limits': [0, 0.5]}, 'cone_limit': {'axes': '"
                            + span + "', 'limits': [0, 35]}");
            double widest = 0;
            for (int step = 0; step < 60; step++) {
                world.step();
                widest = Math.max(widest, swing(turn(world), AXES.get(axis)));
            }
            assertThat(widest).isCloseTo(35, within(0.2));
            assertThat(shift(world).cross(AXES.get(axis)).length()).isCloseTo(0.5, within(1e-3));
            assertThat(shift(world).dot(AXES.get(axis))).isGreaterThan(1.9);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'cone_angle': 50, 'twist_limits': [-170, 170], 'max_motor_force': 1",
                "'type': 'wheel', 'axis': [0, 1, 0], 'spring_stiffness': 900, 'steer_speed': 30",
                "'type': 'six_dof', 'angular_x': {'motion': 'limited', 'limits': [-900, 900], 'stiffness': 1, 'max_force': 2}, 'angular_z': {'motion': 'free'}"
            })
    void aRewoundJointRunsTheSameAgain(String joint) {
        World world = ball(vector(9), new Vec3(700, 50, 90), "'anchor': [0.2, 0, 0], " + joint);
        world.step();
        set(world, "steer_angle", 40);
        TestScenes.run(world, 30);
        Snapshot taken = world.snapshot();
        TestScenes.run(world, 40);
        EntityState first = world.state("b");
        world.restore(taken);
        TestScenes.run(world, 40);
        assertThat(world.state("b")).isEqualTo(first);
    }

    /** A lattice this dense is solved one joint at a time, and so is whatever hangs from it. */
    @Test
    void drivesSoftLimitsAndFrictionAlsoActInANetTooLargeToSolveAsOne() {
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < 216; i++) {
            int self = i;
            String joints = IntStream.of(1, 6, 36)
                    .filter(back -> back <= self)
                    .mapToObj(back -> ", {'other': 'n" + (self - back) + "'}")
                    .collect(Collectors.joining());
            parts.add("{'id': 'n" + i
                    + "', 'components': {'Rigidbody3D': {'body_type': 'dynamic', 'mass': 1000, 'gravity_scale': 0, 'collision_group': -1}, 'Transform3D': {'position': ["
                    + 3 * i + ", 9, 0]}, 'SphereCollider3D': {}, 'Joint3D': [{'type': 'fixed'}" + joints + "]}}");
        }
        Map<String, String> joints = Map.of(
                "soft",
                        "'type': 'six_dof', 'linear_y': {'motion': 'limited', 'limits': [-0.3, 1], 'limit_stiffness': 100, 'limit_damping': 20}",
                "driven",
                        "'type': 'six_dof', 'linear_y': {'motion': 'free', 'stiffness': 100, 'damping': 20, 'target': 0.5}",
                "capped", "'type': 'six_dof', 'linear_y': {'motion': 'free', 'damping': 900, 'max_force': 8}",
                "rubbing", "'max_motor_force': 0.2");
        new TreeMap<>(joints)
                .forEach((id, joint) -> parts.add("{'id': '" + id
                        + "', 'components': {'Transform3D': {'position': [0, 7, 0]}, 'SphereCollider3D': {'radius': 1},"
                        + " 'Rigidbody3D': {'body_type': 'dynamic', 'collision_group': -1, 'angular_velocity': "
                        + (id.equals("rubbing") ? "[40, 40, 20]" : "[0, 0, 0]") + "}, 'Joint3D': {'other': 'n0', "
                        + joint + "}}}"));
        World world = TestScenes.world("'gravity': [0, -10, 0]", parts.toArray(String[]::new));
        TestScenes.run(world, 60);
        assertThat(TestScenes.position(world, "soft").y()).isCloseTo(6.6, within(0.01));
        assertThat(TestScenes.position(world, "driven").y()).isCloseTo(7.4, within(0.01));
        assertThat(world.state("capped").velocity().y()).isCloseTo(-2, within(0.02));
        assertThat(world.state("rubbing").angularVelocity().length()).isCloseTo(60 - Math.toDegrees(0.5), within(1.0));
    }
}
