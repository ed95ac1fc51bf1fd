package dev.fulcrum.simulation;

import static dev.fulcrum.simulation.JointRig.GRAVITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.JointRig.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Ropes, bridges, beams and breaking joints of random sizes under loads of up to 1,000 times their pieces' mass. */
class LoadedJointsTest {
    static Stream<Named<JointRig>> trials() {
        return JointRig.trials(3);
    }

    /** Pieces in a straight line from the origin, and a load at the end. */
    private static final class Rope {
        final List<Part> parts = new ArrayList<>();
        final Part load;
        final double length;
        final String name;

        Rope(JointRig rig, double radians, String more) {
            String type = rig.oneOf("hinge", "ball", "distance", "rope");
            int count = (int) rig.between(3, 60);
            double piece = rig.between(0.05, 0.6);
            double mass = rig.between(0.02, 5);
            double ratio = rig.dice.nextBoolean() ? 1000 : rig.between(10, 1000);
            length = count * piece;
            name = "%d of %s, %.2f m each, %.0f to 1".formatted(count, type, piece, ratio);
            boolean knotted = type.equals("distance") || type.equals("rope");
            String fields = Stream.of(
                            more,
                            knotted ? "'other_anchor': " + rig.local(0) : "",
                            type.equals("rope") ? "'limits': [0, " + piece + "]" : "")
                    .filter(field -> !field.isEmpty())
                    .collect(Collectors.joining(", "));
            Part last = null;
            for (int i = 0; i <= (knotted ? count - 1 : count); i++) {
                double out = Math.min(length, (knotted ? i + 1 : i + 0.5) * piece);
                double x = out * Math.cos(radians), y = out * Math.sin(radians);
                boolean end = i == (knotted ? count - 1 : count);
                Part part = end || knotted
                        ? rig.ball(x, y, radians, end ? 0.3 : 0.02, end ? ratio * mass : mass)
                        : rig.bar(x, y, radians, piece, piece / 6, mass);
                last = part.join(knotted ? "distance" : type, last, end || knotted ? 0 : -piece / 2, fields);
                parts.add(part);
            }
            load = parts.get(parts.size() - 1);
        }

        double weight() {
            return GRAVITY * parts.stream().mapToDouble(part -> part.mass).sum();
        }
    }

    @ParameterizedTest
    @MethodSource("trials")
    void aRopeHangsAtItsLengthAndSleeps(JointRig rig) {
        Rope rope = new Rope(rig, -Math.PI / 2, "");
        try (World world = rig.start("")) {
            for (int step = 0; step < 120; step++) {
                world.step();
                assertThat(-rope.load.position(world).y()).as(rope.name).isCloseTo(rope.length, withinPercentage(0.1));
            }
            assertThat(world.profile().awakeBodies()).as(rope.name).isZero();
        }
    }

    @ParameterizedTest
    @MethodSource("trials")
    void aSwingingRopeKeepsItsLengthAndItsEnergy(JointRig rig) {
        double radians = -rig.dice.nextDouble(0, 1.3);
        Rope rope = new Rope(rig, radians, "");
        double swing = rope.load.mass * GRAVITY * rope.length * (1 + Math.sin(radians));
        try (World world = rig.start("")) {
            double start = rig.energy(world);
            for (int step = 0; step < 300; step++) {
                world.step();
                assertThat(rope.load.position(world).length()).as(rope.name).isLessThan(1.005 * rope.length);
                assertThat((rig.energy(world) - start) / swing)
                        .as("%s from %s, step %d", rope.name, radians, step)
                        .isBetween(-0.05, 0.01);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("trials")
    void aSlackRopeCatchesItsLoadAndGainsNothing(JointRig rig) {
        Rope rope = new Rope(rig, rig.dice.nextDouble(0.2, 1.4), "");
        rope.load.moving(-rig.between(0.1, 3), 0, 0);
        try (World world = rig.start("")) {
            double start = rig.energy(world);
            for (int step = 0; step < 300; step++) {
                world.step();
                assertThat(rope.load.position(world).length())
                        .as("%s, step %d", rope.name, step)
                        .isLessThan(1.02 * rope.length);
                assertThat((rig.energy(world) - start) / (rope.weight() * rope.length))
                        .as("%s, step %d", rope.name, step)
                        .isLessThan(0.02);
            }
        }
    }

    /** Planks between two banks, in a V that is as long as they are. */
    private static List<Part> bridge(JointRig rig, int half, double piece, double slope, double mass) {
        String type = rig.oneOf("hinge", "ball");
        List<Part> planks = new ArrayList<>();
        for (int i = 0; i < 2 * half; i++) {
            planks.add(rig.plank(
                            (i + 0.5 - half) * piece * Math.cos(slope),
                            -(half - Math.abs(i + 0.5 - half)) * piece * Math.sin(slope),
                            i < half ? -slope : slope,
                            new Vec3(piece, 0.1, 2),
                            mass)
                    .join(type, i == 0 ? null : planks.get(i - 1), -piece / 2, ""));
        }
        planks.get(2 * half - 1).join(type, null, piece / 2, "");
        return planks;
    }

    private static double widestGap(World world, List<Part> planks, double piece) {
        double widest = 0;
        for (int i = 1; i < planks.size(); i++) {
            widest = Math.max(
                    widest,
                    planks.get(i)
                            .point(world, -piece / 2)
                            .distance(planks.get(i - 1).point(world, piece / 2)));
        }
        return widest;
    }

    @ParameterizedTest
    @MethodSource("trials")
    void aBridgeHoldsALoadThatSwingsBelowIt(JointRig rig) {
        int half = (int) rig.between(2, 20);
        double piece = rig.between(0.2, 1);
        double slope = rig.dice.nextInt(3) == 0 ? 0 : rig.between(0.05, 0.6);
        double mass = rig.between(0.2, 20);
        List<Part> planks = bridge(rig, half, piece, slope, mass);
        double dip = half * piece * Math.sin(slope);
        Part load = rig.ball(0, -dip - 1, Math.PI / 2, 0.3, 1000 * mass)
                .moving(1, 0, 1)
                .join("ball", planks.get(half), 1, "");
        try (World world = rig.start("")) {
            for (int step = 0; step < 180; step++) {
                world.step();
                assertThat(widestGap(world, planks, piece)).isLessThan(0.005 * piece);
                assertThat(-load.position(world).y()).isLessThan(dip + 1 + 0.01 * half * piece);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("trials")
    void aBridgeCarriesACrate(JointRig rig) {
        int half = (int) rig.between(3, 12);
        double piece = rig.between(0.3, 0.8);
        double slope = rig.dice.nextInt(3) == 0 ? 0 : rig.between(0.05, 0.3);
        double mass = rig.between(0.5, 10);
        double ratio = rig.dice.nextBoolean() ? 1000 : rig.between(10, 1000);
        List<Part> planks = bridge(rig, half, piece, slope, mass);
        double height = 0.55 / Math.cos(slope) + 0.5 * Math.tan(slope) - half * piece * Math.sin(slope);
        Part crate = rig.bar(0, height, 0, 1, 1, ratio * mass).solid();
        try (World world = rig.start("")) {
            for (int step = 0; step < 180; step++) {
                world.step();
                assertThat(widestGap(world, planks, piece)).isLessThan(0.005 * piece);
                assertThat(height - crate.position(world).y())
                        .as("%.0f to 1, slope %s, step %d", ratio, slope, step)
                        .isLessThan(0.03 + 0.01 * half * piece);
            }
        }
    }

    private static Part beam(JointRig rig, int count, double piece, double mass) {
        Part last = null;
        for (int i = 0; i < count; i++) {
            last = rig.plank((i + 0.5) * piece, 0, 0, new Vec3(piece, 0.2, 0.6), mass)
                    .join("fixed", last, -piece / 2, "");
        }
        return last;
    }

    @ParameterizedTest
    @MethodSource("trials")
    void aWeldedBeamStaysStraightUnderACrate(JointRig rig) {
        int count = (int) rig.between(1, 40);
        double piece = rig.between(0.5, 1);
        double mass = rig.between(0.2, 20);
        double ratio = rig.dice.nextBoolean() ? 1000 : rig.between(1, 1000);
        Part tip = beam(rig, count, piece, mass);
        Part crate =
                rig.bar((count - 0.5) * piece, 0.3, 0, 0.4, 0.4, ratio * mass).solid();
        try (World world = rig.start("")) {
            for (int step = 0; step < 120; step++) {
                world.step();
                assertThat(Math.abs(tip.position(world).y())).isLessThan(0.001 * count * piece);
                assertThat(crate.position(world).y())
                        .as("%.0f to 1, step %d", ratio, step)
                        .isBetween(0.28, 0.31);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("trials")
    void anAxleOnALightHubDoesNotBend(JointRig rig) {
        double reach = rig.between(0.3, 5);
        double mass = rig.between(0.1, 20);
        Part hub = rig.ball(0, 0, Math.PI / 2, 0.05, mass).join("slider", null, 0, "'limits': [0, 1]");
        Part arm = rig.bar(reach / 2, 0, 0, reach, 0.1, 1000 * mass).join("fixed", hub, -reach / 2, "");
        try (World world = rig.start("")) {
            for (int step = 0; step < 60; step++) {
                world.step();
                assertThat(Math.abs(arm.position(world).y())).isLessThan(0.001 * reach);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("trials")
    void aRopeHoldsJustBelowItsRatingAndBreaksJustAbove(JointRig rig) {
        double weight = new Rope(rig.twin(), -Math.PI / 2, "").weight();
        for (double rating : new double[] {1.02, 0.98}) {
            JointRig twin = rig.twin();
            Rope rope = new Rope(twin, -Math.PI / 2, "'break_force': " + rating * weight);
            try (World world = twin.start("")) {
                TestScenes.run(world, 60);
                assertThat(rope.parts.stream().filter(part -> world.isJointBroken(part.id, 0)))
                        .as(rope.name)
                        .containsExactlyElementsOf(rope.parts.subList(0, rating > 1 ? 0 : 1));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("trials")
    void aJointThatBreaksTakesNoMoreMomentumThanItCanBear(JointRig rig) {
        double mass = rig.between(0.2, 20);
        double speed = rig.between(2, 20);
        Part ball = rig.ball(-1, 0, 0, 0.3, mass * rig.between(0.5, 20)).solid().moving(speed, 0, 0);
        double bearable = Math.min(mass, ball.mass) * speed * rig.between(0.001, 0.1);
        Part pane = rig.plank(0, 0, 0, new Vec3(0.2, 2, 2), mass)
                .join(rig.oneOf("fixed", "hinge", "ball"), null, 0, "'break_force': " + 60 * bearable);
        try (World world = rig.start("'gravity': [0, 0, 0]")) {
            TestScenes.run(world, 60);
            assertThat(world.isJointBroken(pane.id, 0)).isTrue();
            Vec3 momentum = world.state(ball.id)
                    .velocity()
                    .times(ball.mass)
                    .plus(world.state(pane.id).velocity().times(mass));
            assertThat(momentum.distance(rig.inWorld(ball.mass * speed, 0))).isLessThan(bearable);
            assertThat(world.state(pane.id).velocity().length())
                    .isCloseTo(speed * ball.mass / (ball.mass + mass), withinPercentage(10));
        }
    }
}
