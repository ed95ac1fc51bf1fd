package dev.fulcrum.simulation;

import static dev.fulcrum.simulation.Stagehand.WEIGHTLESS;
import static dev.fulcrum.simulation.Stagehand.trials;
import static dev.fulcrum.simulation.TestScenes.position;
import static dev.fulcrum.simulation.TestScenes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Only what is at rest sleeps, and it does so soon. */
class SleepTest {
    private static final Vec3 X = new Vec3(1, 0, 0);
    private static final Vec3 Y = new Vec3(0, 1, 0);
    private static final Vec3 Z = new Vec3(0, 0, 1);

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void aSlowDriftAndASlowSpinGoOn(Dimension dimension) {
        trials(dimension, 12, set -> {
            double size = set.between(0.02, 5);
            Vec3 velocity = Quat.fromEuler(set.anyAngles()).rotate(X).times(set.between(0.0005, 0.05));
            double spin = set.between(0.1, 5);
            set.add(
                    "drifts",
                    Vec3.ZERO,
                    Vec3.ZERO,
                    set.box(size, size, size, ""),
                    set.dynamic(set.between(0.01, 1000), velocity));
            set.add(
                    "spins",
                    X.times(20),
                    Vec3.ZERO,
                    set.box(size, size, size, ""),
                    set.dynamic(1, Vec3.ZERO, Z.times(spin), ""));
            World world = set.world(WEIGHTLESS);
            run(world, 300);
            assertThat(position(world, "drifts").length()).isCloseTo(5 * velocity.length(), withinPercentage(1));
            assertThat(world.state("spins").pose().rotation().angleZ()).isCloseTo(5 * spin, withinPercentage(1));
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void aSlowRollGoesOnAndSoDoesALoadedSledOnIce(Dimension dimension) {
        trials(dimension, 8, set -> {
            double radius = set.between(0.05, 1);
            double speed = set.between(0.004, 0.04);
            set.floor(1, "friction: 0.6");
            set.add(
                    "ball",
                    new Vec3(-9, radius, 0),
                    Vec3.ZERO,
                    set.ball(radius, ""),
                    set.dynamic(1, X.times(speed), Z.times(-Math.toDegrees(speed / radius)), ""));
            set.add("sled", Y.times(5.25), Vec3.ZERO, set.box(2, 0.5, 2, ""), set.dynamic(5, X.times(speed)));
            set.add("load", Y.times(5.75), Vec3.ZERO, set.box(0.5, 0.5, 0.5, ""), set.dynamic(1, X.times(speed)));
            set.add("ice", Y.times(4.5), Vec3.ZERO, set.box(9, 1, 9, "friction: 0, friction_combine: 'multiply'"));
            World world = set.world("");
            run(world, 300);
            assertThat(position(world, "ball").x() + 9).isCloseTo(5 * speed, withinPercentage(5));
            assertThat(position(world, "sled").x()).isCloseTo(5 * speed, withinPercentage(5));
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void aGentlePendulumSwingsOn(Dimension dimension) {
        trials(dimension, 8, set -> {
            double length = set.between(0.2, 20);
            double swing = set.between(0.003, 0.03);
            Vec3 bob = new Vec3(swing, -length, 0);
            set.add(
                    "bob",
                    bob,
                    Vec3.ZERO,
                    set.ball(0.05, ""),
                    set.dynamic(set.between(0.1, 100), Vec3.ZERO),
                    set.hinge(bob.times(-1)));
            World world = set.world("");
            for (int step = 0; step < 600; step++) {
                world.step();
                assertThat(world.state("bob").awake()).as("step %d", step).isTrue();
            }
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void whatRestsSleepsWithinTwoSeconds(Dimension dimension) {
        trials(dimension, 10, set -> {
            double size = set.between(0.25, 2);
            double mass = set.between(0.1, 100);
            int height = 1 + set.random.nextInt(10);
            set.floor(1, "");
            for (int i = 0; i < height; i++) {
                set.add(
                        "crate" + i,
                        new Vec3(size * set.random.nextDouble(-0.02, 0.02), (i + 0.5) * size, 0),
                        Vec3.ZERO,
                        set.box(size, size, size, ""),
                        set.dynamic(mass, Vec3.ZERO));
                for (int j = 0; j <= i && i < 6; j++) {
                    set.add(
                            "brick" + i + "-" + j,
                            new Vec3(20 + 1.05 * size * (j - i / 2.0), (Math.min(height, 6) - i - 0.5) * size, 0),
                            Vec3.ZERO,
                            set.box(size, size, size, ""),
                            set.dynamic(mass, Vec3.ZERO));
                }
            }
            set.add("ball", new Vec3(-9, size + 0.1, 0), Vec3.ZERO, set.ball(size, ""), set.dynamic(mass, Vec3.ZERO));
            set.add(
                    "hung",
                    new Vec3(-20, 5, 0),
                    Vec3.ZERO,
                    set.ball(size, ""),
                    set.dynamic(mass, Vec3.ZERO),
                    set.hinge(Y.times(3)));
            set.add(
                    "slides",
                    new Vec3(-30, size / 2, 0),
                    Vec3.ZERO,
                    set.box(size, size, size, ""),
                    set.dynamic(mass, X));
            World world = set.world("");
            run(world, 120);
            assertThat(world.scene().entities().stream()
                            .map(Entity::id)
                            .filter(id -> world.state(id).awake()))
                    .as("%d high, %s m", height, size)
                    .isEmpty();
        });
    }
}
