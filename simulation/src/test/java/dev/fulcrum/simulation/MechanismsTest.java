package dev.fulcrum.simulation;

import static dev.fulcrum.simulation.JointRig.GRAVITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.JointRig.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Joints in loops, joints that cannot all be met, and joints that contacts load. */
class MechanismsTest {
    static Stream<Named<JointRig>> trials() {
        return JointRig.trials(3);
    }

    static Stream<Named<JointRig>> tangles() {
        return JointRig.trials(10);
    }

    static Stream<Named<JointRig>> oneTrial() {
        return JointRig.trials(1);
    }

    @ParameterizedTest
    @CsvSource({"1500, 15, 20", "400, 20, 12", "3000, 5, 25"})
    void aCarsWheelsStayUprightInATurn(double mass, double wheelMass, double steering) {
        List<String> entities = new ArrayList<>(List.of(
                "{'id': 'road', 'components': {'Transform3D': {'position': [0, -0.5, 0]}, 'BoxCollider3D': {'size': [400, 1, 400], 'friction': 1}}}",
                "{'id': 'car', 'components': {'Transform3D': {'position': [0, 0.5, 0]}, 'BoxCollider3D': {'size': [4, 0.4, 1.4]}, 'Rigidbody3D': {'body_type': 'dynamic', 'mass': "
                        + mass + "}}}"));
        for (int i = 0; i < 4; i++) {
            entities.add(
                    ("{'id': 'wheel%d', 'components': {'Transform3D': {'position': [%s, 0.35, %s], 'rotation': [0, %s, 0]},"
                                    + " 'SphereCollider3D': {'radius': 0.35, 'friction': 1}, 'Rigidbody3D': {'body_type': 'dynamic', 'mass': %s},"
                                    + " 'Joint3D': {'type': 'hinge', 'other': 'car', 'axis': [0, 0, 1], 'motor_speed': -1200, 'max_motor_force': %s}}}")
                            .formatted(
                                    i,
                                    i < 2 ? 1.4 : -1.4,
                                    i % 2 == 0 ? 0.9 : -0.9,
                                    i < 2 ? steering : 0,
                                    wheelMass,
                                    i < 2 ? 0 : mass / 2));
        }
        try (World world = TestScenes.world("", entities.toArray(String[]::new))) {
            for (int step = 0; step < 360; step++) {
                world.step();
                Vec3 up = world.state("car").pose().directionToWorld(new Vec3(0, 1, 0));
                for (int i = 0; i < 4; i++) {
                    Pose wheel = world.state("wheel" + i).pose();
                    assertThat(Math.toDegrees(
                                    wheel.directionToWorld(new Vec3(0, 0, 1)).dot(up)))
                            .isCloseTo(0, within(0.05));
                }
            }
            // It follows its front wheels round.
            EntityState car = world.state("car");
            assertThat(car.velocity().length()).isBetween(6.0, 8.0);
            assertThat(Math.toRadians(car.angularVelocity().y())
                            / car.velocity().length())
                    .isCloseTo(Math.tan(Math.toRadians(steering)) / 2.8, withinPercentage(25));
        }
    }

    /** In 3D its four hinges repeat each other three times over. */
    @ParameterizedTest
    @MethodSource("trials")
    void aSwingOnTwoArmsStaysLevelAndKeepsItsEnergy(JointRig rig) {
        double arm = rig.between(0.5, 4);
        double radians = -rig.dice.nextDouble(0.3, 1.2);
        double x = arm * Math.cos(radians), y = arm * Math.sin(radians);
        Part seat = rig.bar(x, y, 0, 2, 0.1, rig.between(10, 1000));
        for (int side = -1; side <= 1; side += 2) {
            rig.bar(side + x / 2, y / 2, radians, arm, 0.03, 1)
                    .join("hinge", null, -arm / 2, "")
                    .join("hinge", seat, arm / 2, "");
        }
        try (World world = rig.start("")) {
            double start = rig.energy(world);
            for (int step = 0; step < 600; step++) {
                world.step();
                assertThat(seat.point(world, 1).y())
                        .isCloseTo(seat.point(world, -1).y(), within(1e-3));
                assertThat((rig.energy(world) - start) / (seat.mass * GRAVITY * (arm + y)))
                        .isBetween(-0.02, 0.002);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("oneTrial")
    void aNetOfNearlyTwoHundredKnotsHoldsALoad(JointRig rig) {
        int side = 13;
        double mesh = 0.25;
        Part[][] knots = net(rig, side, mesh);
        String toCentre = "'other_anchor': " + rig.local(0);
        Part load = rig.ball(6 * mesh, -side * mesh, 0, 0.1, 100)
                .moving(1, 0, 0)
                .join("distance", knots[side - 1][6], 0, toCentre);
        try (World world = rig.start("")) {
            for (int step = 0; step < 40; step++) {
                world.step();
                assertThat(load.position(world).distance(rig.inWorld(6 * mesh, 0)))
                        .isCloseTo(side * mesh, withinPercentage(0.5));
            }
            assertThat(world.profile().boundedBodies()).isZero();
        }
    }

    @ParameterizedTest
    @MethodSource("oneTrial")
    void aLargerNetHoldsItsOwnWeightAndIsCountedAsBounded(JointRig rig) {
        Part[][] knots = net(rig, 24, 0.25);
        try (World world = rig.start("'enable_sleep': false")) {
            TestScenes.run(world, 40);
            assertThat(-knots[23][12].position(world).y()).isCloseTo(23 * 0.25, withinPercentage(1));
            assertThat(world.profile().boundedBodies()).isEqualTo(24 * 24);
        }
    }

    /** Knots by row and column, hung by the top row. */
    private static Part[][] net(JointRig rig, int side, double mesh) {
        Part[][] knots = new Part[side][side];
        String toCentre = "'other_anchor': " + rig.local(0);
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                Part knot = rig.ball(mesh * column, -mesh * row, 0, 0.02, 0.1);
                knots[row][column] = row == 0
                        ? knot.join("ball", null, 0, "")
                        : knot.join("distance", knots[row - 1][column], 0, toCentre);
                if (column > 0) {
                    knot.join("distance", knots[row][column - 1], 0, toCentre);
                }
            }
        }
        return knots;
    }

    /** Anything tied to anything, wherever it is, so that most of it cannot be met. */
    @ParameterizedTest
    @MethodSource("tangles")
    void aTangleStaysInReachAndRewindsExactly(JointRig rig) {
        List<Part> parts = new ArrayList<>();
        for (int i = rig.dice.nextInt(2, 9); i > 0; i--) {
            Part part = rig.bar(
                            rig.dice.nextDouble(-2, 2),
                            rig.dice.nextDouble(-2, 2),
                            rig.dice.nextDouble(6),
                            rig.between(0.1, 2),
                            rig.between(0.02, 0.5),
                            rig.between(0.1, 100))
                    .moving(rig.dice.nextDouble(-3, 3), 0, rig.dice.nextDouble(-9, 9));
            for (int joints = rig.dice.nextInt(1, 3); joints > 0; joints--) {
                String type = rig.oneOf("hinge", "ball", "fixed", "slider", "distance");
                String more = rig.oneOf(
                        "",
                        "'spring_hertz': 3",
                        "'break_force': 3000",
                        "'other_anchor': " + rig.local(0.5),
                        "'limits': [0, 2]",
                        "'motor_speed': 2, 'max_motor_force': 200");
                boolean refused = (type.equals("ball") || type.equals("fixed"))
                        && (more.contains("limits") || more.contains("motor"));
                int other = rig.dice.nextInt(-1, parts.size());
                part.join(type, other < 0 ? null : parts.get(other), rig.dice.nextDouble(-1, 1), refused ? "" : more);
            }
            parts.add(rig.dice.nextBoolean() ? part.solid() : part);
        }
        try (World world = rig.start("")) {
            TestScenes.run(world, 30);
            Snapshot taken = world.snapshot();
            TestScenes.run(world, 60);
            Object hash = world.hash();
            for (Part part : parts) {
                assertThat(world.state(part.id).velocity().length()).isLessThan(50);
                assertThat(part.position(world).length()).isLessThan(40);
            }
            world.restore(taken);
            TestScenes.run(world, 60);
            assertThat((Object) world.hash()).isEqualTo(hash);
        }
    }

    /** A square of rods with both diagonals, one of which is typed too short. */
    @ParameterizedTest
    @MethodSource("trials")
    void aFrameThatDoesNotQuiteFitTurnsFreelyAndDoesNotBreak(JointRig rig) {
        double misfit = rig.between(1e-6, 5e-4);
        List<Part> corners = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            Part corner = rig.ball(Math.cos(i * Math.PI / 2), Math.sin(i * Math.PI / 2), 0, 0.05, 1);
            for (int other = 0; other < i; other++) {
                corner.join(
                        "distance",
                        corners.get(other),
                        0,
                        "'break_force': 50, 'other_anchor': " + rig.local(0)
                                + (i == 2 && other == 0 ? ", 'length': " + (2 - misfit) : ""));
            }
            corners.add(corner);
        }
        try (World world = rig.start("'gravity': [0, 0, 0]")) {
            for (int step = 0; step < 60; step++) {
                for (int i = 0; i < 4; i++) { // 2 N along the rim
                    Vec3 radius = corners.get(i).position(world);
                    world.applyForce(
                            corners.get(i).id,
                            rig.inWorld(1, 0).cross(rig.inWorld(0, 2)).cross(radius),
                            null);
                }
                world.step();
            }
            for (Part corner : corners) {
                assertThat(corner.position(world).length())
                        .as("misfit %s", misfit)
                        .isCloseTo(1, within(0.001));
                assertThat(world.state(corner.id).velocity().length()).isCloseTo(2, withinPercentage(1));
            }
        }
    }

    private static List<Part> hangingChain(JointRig rig, int count, double piece) {
        List<Part> links = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            links.add(rig.bar(0, -(i + 0.5) * piece, -Math.PI / 2, piece, piece / 6, 1)
                    .join("ball", i == 0 ? null : links.get(i - 1), -piece / 2, ""));
        }
        return links;
    }

    @ParameterizedTest
    @MethodSource("trials")
    void aLoadThatIsMovedOutOfReachIsDrawnBackAndNotFlung(JointRig rig) {
        int count = (int) rig.between(4, 30);
        double piece = rig.between(0.1, 0.5);
        double length = count * piece;
        Part load = rig.ball(0, -length, 0, 0.3, rig.between(1, 1000))
                .join("ball", hangingChain(rig, count, piece).get(count - 1), 0, "");
        try (World world = rig.start("")) {
            world.teleport(
                    load.id,
                    rig.inWorld(0.5 * length, -1.5 * length),
                    world.state(load.id).pose().rotation());
            for (int step = 0; step < 180; step++) {
                world.step();
                assertThat(load.position(world).y()).isLessThan(-0.8 * length);
                assertThat(load.position(world).length())
                        .as("step %d", step)
                        .isLessThan((step < 45 ? 1.6 : 1.005) * length);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("trials")
    void aChainTooShortForItsAnchorsStaysTautBetweenThem(JointRig rig) {
        int count = (int) rig.between(3, 20);
        double reach = count * 0.3 * rig.between(1.01, 1.5);
        List<Part> links = hangingChain(rig, count, 0.3);
        links.get(count - 1).join("ball", null, 0.15, "'other_anchor': " + rig.world(0.1 * reach, -reach));
        try (World world = rig.start("")) {
            TestScenes.run(world, 180);
            for (Part link : links) {
                assertThat(world.state(link.id).velocity().length()).isLessThan(0.1);
                assertThat(link.position(world).cross(rig.inWorld(0.1, -1)).length())
                        .isLessThan(0.02);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("trials")
    void aShelfHoldsACrateBelowItsRatingAndDropsOneAbove(JointRig rig) {
        for (double rating : new double[] {1.5, 0.9}) {
            JointRig twin = rig.twin();
            double mass = twin.between(1, 10);
            Part crate =
                    twin.bar(0.5, 0.3, 0, 0.5, 0.5, mass * twin.between(1, 300)).solid();
            Part shelf = twin.plank(0.5, 0, 0, new Vec3(1, 0.1, 1), mass)
                    .join("fixed", null, -0.5, "'break_force': " + rating * GRAVITY * (mass + crate.mass));
            try (World world = twin.start("")) {
                TestScenes.run(world, 90);
                assertThat(world.isJointBroken(shelf.id, 0))
                        .as("%s to 1", crate.mass / mass)
                        .isEqualTo(rating < 1);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("trials")
    void aLightWallThatIsWeldedInPlaceStopsAHeavyBall(JointRig rig) {
        double speed = rig.between(0.5, 20);
        Part ball = rig.ball(-0.6, 0, 0, 0.3, rig.between(10, 1000)).solid().moving(speed, 0, 0);
        rig.plank(0, 0, 0, new Vec3(0.2, 2, 2), 1).join("fixed", null, 0, "");
        try (World world = rig.start("'gravity': [0, 0, 0]")) {
            for (int step = 0; step < 60; step++) {
                world.step();
                assertThat(ball.position(world).dot(rig.inWorld(1, 0)))
                        .as("%s kg at %s", ball.mass, speed)
                        .isLessThan(-0.35);
            }
            assertThat(world.state(ball.id).velocity().length())
                    .as("%s kg at %s", ball.mass, speed)
                    .isLessThan(0.1 * speed);
        }
    }

    /** A rod hinged at one end has a third of its mass at the other. */
    @ParameterizedTest
    @MethodSource("trials")
    void aBallBouncesOffTheTipOfAHingedRodAsMechanicsSays(JointRig rig) {
        double speed = rig.between(2, 10);
        double restitution = rig.dice.nextDouble(0.3, 1);
        Part ball = rig.ball(1.9, 1, 0, 0.1, rig.between(0.1, 10))
                .solid()
                .bouncy(restitution)
                .moving(0, -speed, 0);
        Part rod = rig.plank(1, 0, 0, new Vec3(2, 0.05, 0.5), rig.between(1, 10))
                .bouncy(restitution)
                .join("hinge", null, -1, "");
        double met = rod.mass * 4 / 3 / (1.9 * 1.9);
        try (World world = rig.start("'gravity': [0, 0, 0]")) {
            while (world.steps() < 60 && world.state(rod.id).velocity().length() < 0.01) {
                world.step();
            }
            assertThat(world.state(ball.id).velocity().y())
                    .isCloseTo(speed * ((1 + restitution) * met / (met + ball.mass) - 1), within(0.02 * speed));
        }
    }
}
