package dev.fulcrum.simulation;

import static dev.fulcrum.simulation.TestScenes.position;
import static dev.fulcrum.simulation.TestScenes.run;
import static dev.fulcrum.simulation.Yard.between;
import static dev.fulcrum.simulation.Yard.trials;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Vec3;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Resting contacts bear their load, whatever the sizes and masses. */
class StacksTest {
    private static final String AWAKE = "enable_sleep: false";

    @TestFactory
    Stream<DynamicTest> aStackKeepsItsHeightAndStands() {
        return trials(6, (yard, dice) -> {
            double thickness = between(dice, 0.01, 1);
            double width = thickness * (dice.nextBoolean() ? 1 : between(dice, 1, 50));
            int count = dice.nextInt(5, 41);
            double mass = between(dice, 0.001, 100);
            double gap = dice.nextBoolean() ? 0 : 0.02 * thickness;
            String piece = yard.solid && dice.nextInt(3) == 0
                    ? "CylinderCollider3D: {radius: " + width / 2 + ", height: " + thickness + "}"
                    : yard.box(new Vec3(width, thickness, width), "");
            yard.floor("");
            for (int i = 0; i < count; i++) {
                Vec3 aside = yard.heading(dice).times(dice.nextDouble(0.02 * width));
                yard.body(
                        "piece" + i, aside.plus(new Vec3(0, (i + 0.5) * (thickness + gap), 0)), mass, Vec3.ZERO, piece);
            }
            assertStands(yard.world(""), count, width, thickness, 240);
        });
    }

    @TestFactory
    Stream<DynamicTest> fortyCentimetreCubesStandWithoutSleeping() {
        return trials(2, (yard, dice) -> {
            yard.floor("");
            for (int i = 0; i < 40; i++) {
                Vec3 aside = yard.heading(dice).times(dice.nextDouble(0.0002));
                yard.body(
                        "piece" + i,
                        aside.plus(new Vec3(0, (i + 0.5) * 0.01, 0)),
                        0.001,
                        Vec3.ZERO,
                        yard.cube(0.01, ""));
            }
            assertStands(yard.world(AWAKE), 40, 0.01, 0.01, 90);
        });
    }

    private static void assertStands(World world, int count, double width, double thickness, int steps) {
        String top = "piece" + (count - 1);
        Vec3 start = position(world, top);
        double height = count * thickness;
        for (int step = 1; step <= steps; step++) {
            world.step();
            Vec3 at = position(world, top);
            String what = count + " pieces " + width + " by " + thickness + " at step " + step;
            assertThat(at.y() + thickness / 2).as(what).isCloseTo(height, within(0.03 * height));
            assertThat(Math.hypot(at.x() - start.x(), at.z() - start.z()))
                    .as(what)
                    .isLessThan(0.2 * width);
        }
    }

    @TestFactory
    Stream<DynamicTest> aPyramidOfSmallPiecesKeepsItsHeightAndSleeps() {
        return trials(4, (yard, dice) -> {
            double size = between(dice, 0.01, 0.1);
            int rows = dice.nextInt(4, 13);
            yard.floor("");
            for (int row = 0; row < rows; row++) {
                for (int i = 0; i < rows - row; i++) {
                    yard.body(
                            row + "-" + i,
                            new Vec3(1.05 * (i + row / 2.0), row + 0.5, 0).times(size),
                            0.1,
                            Vec3.ZERO,
                            yard.cube(size, ""));
                }
            }
            World world = yard.world("");
            run(world, 120);
            assertThat(position(world, rows - 1 + "-0").y() + size / 2)
                    .as("%d rows of %s", rows, size)
                    .isCloseTo(rows * size, within(0.03 * rows * size));
            assertThat(world.profile().awakeBodies()).isZero();
        });
    }

    @TestFactory
    Stream<DynamicTest> lightBodiesBearAHeavyOneThatIsSetDownOrDropped() {
        return trials(16, (yard, dice) -> {
            double size = between(dice, 0.1, 1);
            double large = size * between(dice, 1, 4);
            double mass = between(dice, 0.1, 10);
            double ratio = dice.nextBoolean() ? 1000 : between(dice, 10, 1000);
            int count = dice.nextBoolean() ? 1 : dice.nextInt(2, 5);
            double drop = dice.nextBoolean() ? 0 : between(dice, 0.01, 2);
            double rest = count * size + large / 2;
            yard.floor("");
            for (int i = 0; i < count; i++) {
                yard.body("light" + i, new Vec3(0, (i + 0.5) * size, 0), mass, Vec3.ZERO, yard.cube(size, ""));
            }
            Vec3 aside = yard.heading(dice).times(dice.nextDouble(0.1 * size));
            World world = yard.body(
                            "heavy",
                            aside.plus(new Vec3(0, rest + drop, 0)),
                            ratio * mass,
                            Vec3.ZERO,
                            yard.cube(large, ""))
                    .world("");
            String what = ratio + " to 1, " + large + " on " + count + " of " + size + " from " + drop;
            boolean landed = false;

            for (int step = 0; step < 600 && (step == 0 || world.profile().awakeBodies() > 0); step++) {
                world.step();
                double height = position(world, "heavy").y() - rest;
                landed |= height < 0.001;
                assertThat(height).as("%s, step %d", what, step).isBetween(-0.02, landed ? 0.02 : drop);
                Vec3 light = position(world, "light0");
                assertThat(Math.hypot(light.x(), light.z())).as(what).isLessThan(0.1 * size);
            }
            assertThat(world.profile().awakeBodies()).as(what).isZero();
        });
    }

    @TestFactory
    Stream<DynamicTest> lightBallsPostsAndShimsBearAHeavySlab() {
        return trials(12, (yard, dice) -> {
            double size = between(dice, 0.05, 0.4);
            int kind = dice.nextInt(3);
            double height = kind == 0 ? size : kind == 1 ? 3 * size : size / 5;
            double drop = dice.nextBoolean() ? 0 : between(dice, 0.01, 0.5);
            double mass = between(dice, 200, 1000);
            yard.floor("");
            for (int i = 0; i < (yard.solid ? 4 : 2); i++) {
                Vec3 at = new Vec3(i % 2 - 0.5, height / 2, Math.floorDiv(i, 2) - 0.5);
                yard.body(
                        "light" + i,
                        at,
                        1,
                        Vec3.ZERO,
                        kind == 0 ? yard.ball(size / 2, "") : yard.box(new Vec3(size, height, size), ""));
            }
            Vec3 rest = yard.heading(dice).times(0.1).plus(new Vec3(0, height + 0.25, 0));
            World world = yard.body(
                            "slab", rest.plus(new Vec3(0, drop, 0)), mass, Vec3.ZERO, yard.box(new Vec3(2, 0.5, 2), ""))
                    .world("");
            String what = mass + " on " + size + " by " + height + " from " + drop;
            for (int step = 0; step < 150; step++) {
                world.step();
                assertThat(position(world, "slab").y()).as(what).isGreaterThan(rest.y() - 0.02);
            }
            assertThat(position(world, "slab").distance(rest)).as(what).isLessThan(0.02);
            assertThat(position(world, "light0").x()).as(what).isCloseTo(-0.5, within(0.02));
        });
    }

    @TestFactory
    Stream<DynamicTest> aTowerOfCrossedBlocksStands() {
        return trials(2, (unused, dice) -> {
            Yard yard = new Yard(true).floor("");
            double width = between(dice, 0.02, 0.1);
            int layers = dice.nextInt(8, 19);
            for (int i = 0; i < 3 * layers; i++) {
                int layer = i / 3;
                double aside = 1.02 * width * (i % 3 - 1);
                boolean crossed = layer % 2 == 1;
                yard.body(
                        "block" + i,
                        new Vec3(crossed ? aside : 0, (layer + 0.5) * 0.6 * width, crossed ? 0 : aside),
                        0.02,
                        Vec3.ZERO,
                        yard.box(new Vec3(crossed ? 1 : 3, 0.6, crossed ? 3 : 1).times(width), ""));
            }
            World world = yard.world("");
            run(world, 90);
            double height = 0.6 * width * layers;
            assertThat(position(world, "block" + (3 * layers - 2)).distance(new Vec3(0, height - 0.3 * width, 0)))
                    .isLessThan(0.03 * height);
            assertThat(world.profile().awakeBodies()).isZero();
        });
    }

    @TestFactory
    Stream<DynamicTest> aStackOfSmallPiecesRidesALift() {
        return trials(2, (yard, dice) -> {
            double size = between(dice, 0.02, 0.1);
            double speed = dice.nextDouble(0.1, 0.5);
            Vec3 velocity = yard.heading(dice).plus(new Vec3(0, 1, 0)).times(speed);
            yard.kinematic("lift", new Vec3(0, -0.5, 0), velocity, yard.cube(1, ""));
            for (int i = 0; i < 12; i++) {
                yard.body("piece" + i, new Vec3(0, (i + 0.5) * size, 0), 0.1, velocity, yard.cube(size, ""));
            }
            World world = yard.world("");
            run(world, 120);
            assertThat(position(world, "piece11").distance(velocity.times(2).plus(new Vec3(0, 11.5 * size, 0))))
                    .isLessThan(0.03 * 12 * size);
        });
    }

    @TestFactory
    Stream<DynamicTest> aStackThatIsBuiltPieceByPieceStands() {
        return trials(6, (yard, dice) -> {
            double size = between(dice, 0.01, 0.3);
            double thickness = Math.max(0.01, size * between(dice, 0.1, 1));
            int count = dice.nextInt(5, 13);
            yard.floor("");
            for (int i = 0; i < count; i++) {
                Vec3 aside = yard.heading(dice).times(dice.nextDouble(0.02 * size));
                yard.body(
                        "piece" + i,
                        aside.plus(new Vec3(0, 1.3 * (i + 0.5) * thickness, 0)),
                        0.1,
                        Vec3.ZERO,
                        yard.box(new Vec3(size, thickness, size), ""));
            }
            World world = yard.world("");
            run(world, 150);
            assertThat(position(world, "piece" + (count - 1)).distance(new Vec3(0, (count - 0.5) * thickness, 0)))
                    .as("%d of %s by %s", count, size, thickness)
                    .isLessThan(0.03 * count * thickness + 0.1 * size);
        });
    }

    @TestFactory
    Stream<DynamicTest> aLightBodyStopsAHeavyOneAgainstAWall() {
        return trials(26, (yard, dice) -> {
            double speed = between(dice, 0.3, 5);
            double ratio = between(dice, 50, 1000);
            World world = yard.floor("friction: 0")
                    .fixed("wall", new Vec3(1, 1, 0), yard.cube(2, ""))
                    .body("light", new Vec3(-0.25, 0.25, 0), 1, Vec3.ZERO, yard.cube(0.5, ""))
                    .body("heavy", new Vec3(-0.9, 0.25, 0), ratio, new Vec3(speed, 0, 0), yard.cube(0.5, ""))
                    .world("");
            run(world, 90);
            assertThat(position(world, "heavy").x())
                    .as("%s to 1 at %s", ratio, speed)
                    .isLessThan(-0.73);
            assertThat(world.state("heavy").velocity().length()).isLessThan(0.03 + 0.005 * speed);
            assertThat(position(world, "light").distance(new Vec3(-0.25, 0.25, 0)))
                    .isLessThan(0.02);
        });
    }

    @TestFactory
    Stream<DynamicTest> aLightPlankOnAJointBearsAHeavyBody() {
        return trials(4, (yard, dice) -> {
            double mass = between(dice, 100, 1000);
            World world = yard.body(
                            "plank",
                            new Vec3(0, -0.05, 0),
                            1,
                            Vec3.ZERO,
                            yard.box(new Vec3(2, 0.1, 2), "") + ", "
                                    + yard.joint(yard.solid ? "fixed" : "weld", new Vec3(0, -0.05, 0)))
                    .body("heavy", new Vec3(0, 0.5, 0), mass, Vec3.ZERO, yard.cube(1, ""))
                    .world("");
            for (int step = 0; step < 90; step++) {
                world.step();
                assertThat(position(world, "heavy").y()
                                - position(world, "plank").y())
                        .isCloseTo(0.55, within(0.02));
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> aHeavyBodyThatStartsInALightOneIsNotThrown() {
        return trials(4, (yard, dice) -> {
            World world = heavyOnLight(yard, between(dice, 50, 1000), between(dice, 0.01, 0.08))
                    .world("");
            for (int step = 0; step < 120; step++) {
                world.step();
                assertThat(position(world, "heavy").y()).isLessThan(1.01);
            }
            assertThat(position(world, "heavy").y()).isCloseTo(1, within(0.02));
        });
    }

    @TestFactory
    Stream<DynamicTest> aLowerHertzStillMakesContactsSoft() {
        return trials(2, (yard, dice) -> {
            World world = heavyOnLight(yard, 30, 0).world("contact_hertz: 15");
            run(world, 180);
            assertThat(position(world, "heavy").y()).isBetween(0.85, 0.97);
        });
    }

    @TestFactory
    Stream<DynamicTest> aLoadedIslandRewindsExactlyAndLeavesOthersAlone() {
        return trials(2, (yard, dice) -> {
            Vec3 thrown = new Vec3(3, 4, 0);
            World world = heavyOnLight(yard, 500, -0.3)
                    .body("far", new Vec3(5, 1, 0), 1, thrown, yard.cube(1, ""))
                    .world("");
            World alone = new Yard(yard.solid)
                    .floor("")
                    .body("far", new Vec3(5, 1, 0), 1, thrown, yard.cube(1, ""))
                    .world("");
            World twin = yard.world("");
            for (int step = 0; step < 100; step++) {
                twin.restore(world.snapshot());
                List.of(world, twin, alone).forEach(World::step);
                assertThat(twin.hash()).isEqualTo(world.hash());
                assertThat(position(world, "far")).isEqualTo(position(alone, "far"));
            }
        });
    }

    private static Yard heavyOnLight(Yard yard, double mass, double overlap) {
        return yard.floor("")
                .body("light", new Vec3(0, 0.25, 0), 1, Vec3.ZERO, yard.cube(0.5, ""))
                .body("heavy", new Vec3(0, 1 - overlap, 0), mass, Vec3.ZERO, yard.cube(1, ""));
    }

    @TestFactory
    Stream<DynamicTest> aStackStandsWhenABallThatHasLeftALargeIslandMeetsIt() {
        return trials(2, (yard, dice) -> {
            yard.floor("");
            for (int i = 0; i < 210; i++) {
                yard.body("crate" + i, new Vec3(-2 - i, 0.5, 0), 1, Vec3.ZERO, yard.cube(1, ""));
            }
            for (int i = 0; i < 20; i++) {
                yard.body(
                        "piece" + i,
                        new Vec3(0, (i + 0.5) * 0.05, 0),
                        1,
                        Vec3.ZERO,
                        yard.box(new Vec3(0.2, 0.05, 0.2), ""));
            }
            yard.body("ball", new Vec3(-1.45, 0.05, 0), 1e-4, new Vec3(7, 0, 0), yard.ball(0.05, "friction: 0"));
            assertStands(yard.world(""), 20, 0.2, 0.05, 35);
        });
    }

    @Test
    void theProfileCountsTheBodiesOfIslandsTooLargeForMoreEffort() {
        World small = new World(TestScenes.pyramid(AWAKE, 19), Assets.NONE);
        World large = new World(TestScenes.pyramid(AWAKE, 20), Assets.NONE);
        for (int step = 0; step < 40; step++) {
            small.step();
            large.step();
            assertThat(small.profile().boundedBodies()).isZero();
            assertThat(large.profile().boundedBodies()).isEqualTo(210);
        }
    }
}
