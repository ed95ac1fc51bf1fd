package dev.fulcrum.analysis.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.fulcrum.analysis.Stages;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.World;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A small ball, and a bat or a plate that moves many times its own thickness in a step. */
class FastBodiesTest {
    private static World weightless(Entity... entities) {
        return new World(Scene.of(entities).withSetting(Settings.GRAVITY, Vec3.ZERO), Assets.NONE);
    }

    /** Steps, and returns every event. */
    private static List<Event> run(World world, int steps) {
        return IntStream.range(0, steps)
                .boxed()
                .flatMap(unused -> {
                    world.step();
                    return world.events().stream();
                })
                .toList();
    }

    private static Vec3 position(World world, String id) {
        return world.state(id).pose().position();
    }

    /** It goes along X at 60 m/s. */
    private static Entity bat(Stages stages, boolean bullet, Object... collider) {
        return stages.dynamic(
                stages.box("bat", 0, 0, 0.1, 2, collider),
                "body_type",
                "kinematic",
                "velocity",
                stages.vector(60, 0),
                "bullet",
                bullet);
    }

    @ParameterizedTest
    @CsvSource({
        "TWO_D, true, 0",
        "TWO_D, false, 0",
        "TWO_D, false, -90",
        "THREE_D, true, 0",
        "THREE_D, false, 0",
        "THREE_D, false, -90"
    })
    void theBallLeavesAsItsRestitutionSays(Dimension dimension, boolean batIsBullet, double pitch) {
        Stages stages = new Stages(dimension);
        Entity ball = stages.dynamic(
                stages.ball("ball", 40.5 - pitch * 40.5 / 60, 0.3, 0.05, "restitution", 0.5),
                "velocity",
                stages.vector(pitch, 0),
                "bullet",
                !batIsBullet);
        try (World world = weightless(bat(stages, batIsBullet), ball);
                World twin = weightless(bat(stages, batIsBullet), ball)) {
            run(world, 40); // a ball that lies still is asleep by now
            twin.restore(world.snapshot());
            assertThat(run(world, 5)).filteredOn(Event::type, Event.Type.HIT).hasSize(1);
            assertThat(world.state("ball").velocity().distance(new Vec3(60 + 0.5 * (60 - pitch), 0, 0)))
                    .isLessThan(0.1);
            assertThat(position(world, "ball").x())
                    .isGreaterThan(position(world, "bat").x());
            run(twin, 5);
            assertThat(twin.hash()).isEqualTo(world.hash());
        }
    }

    @ParameterizedTest
    @CsvSource({"TWO_D, 10", "TWO_D, -20", "THREE_D, 10", "THREE_D, -20", "THREE_D, -45"})
    void aBulletSharesItsMomentumWithAPlateThatFleesOrComes(Dimension dimension, double speed) {
        Stages stages = new Stages(dimension);
        Entity shot =
                stages.dynamic(stages.ball("shot", 0, 0, 0.05), "velocity", stages.vector(100, 0), "bullet", true);
        for (int place = 0; place < 40; place++) { // so that they meet at every part of a step
            Entity plate = stages.dynamic(
                    stages.box("plate", 3 + 0.061 * place, 0, 0.05, 2), "velocity", stages.vector(speed, 0));
            try (World world = weightless(plate, shot)) {
                double share = world.state("shot").mass()
                        / (world.state("shot").mass() + world.state("plate").mass());
                run(world, 30);
                for (String id : List.of("plate", "shot")) {
                    assertThat(world.state(id).velocity().x()).isCloseTo(speed + share * (100 - speed), within(0.1));
                }
                assertThat(position(world, "plate").x()
                                - position(world, "shot").x())
                        .isCloseTo(0.075, within(0.01));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void aSwingGivesTheBallTheSpeedOfThePlaceThatStruckIt(Dimension dimension) {
        Stages stages = new Stages(dimension);
        double spin = 1200;
        Entity bat = stages.dynamic(
                stages.box("bat", 0, 0, 4, 0.05),
                "body_type",
                "kinematic",
                "angular_velocity",
                dimension == Dimension.TWO_D ? spin : List.of(0, 0, spin));
        Entity ball = stages.dynamic(stages.ball("ball", 0, 1.5, 0.03, "friction", 0), "bullet", true);
        try (World world = weightless(bat, ball)) {
            run(world, 6);
            assertThat(world.state("ball").velocity().length())
                    .isCloseTo(1.5 * Math.toRadians(spin), withinPercentage(2));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void nothingIsCarriedThroughAWall(Dimension dimension) {
        Stages stages = new Stages(dimension);
        Entity ball = stages.dynamic(stages.ball("ball", 2.3, 0, 0.05));
        try (World world = weightless(bat(stages, true), ball, stages.box("wall", 2.6, 0, 0.1, 4))) {
            run(world, 10);
            assertThat(position(world, "ball").x()).isCloseTo(2.5, within(0.01));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void whatTheBatMissesOrLetsThroughStaysPut(Dimension dimension) {
        Stages stages = new Stages(dimension);
        for (Entity bat : List.of(
                bat(stages, true, "offset", stages.vector(0, 1.1)),
                bat(stages, true, "one_way", stages.vector(-1, 0)),
                bat(stages, true, "mask_bits", 2))) {
            try (World world = weightless(bat, stages.dynamic(stages.ball("ball", 2.5, 0, 0.05)))) {
                assertThat(run(world, 10)).isEmpty();
                assertThat(position(world, "ball")).isEqualTo(new Vec3(2.5, 0, 0));
            }
        }
    }
}
