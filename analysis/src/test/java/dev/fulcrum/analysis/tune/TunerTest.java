package dev.fulcrum.analysis.tune;

import static dev.fulcrum.analysis.Stages.GRAVITY;
import static dev.fulcrum.analysis.Stages.WORLDS;
import static dev.fulcrum.analysis.Stages.check;
import static dev.fulcrum.analysis.Stages.checked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.fulcrum.analysis.CheckResult;
import dev.fulcrum.analysis.Checks;
import dev.fulcrum.analysis.Conditions;
import dev.fulcrum.analysis.Stages;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Surface;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TunerTest {
    private final Stages flat = new Stages(Dimension.TWO_D);

    private static Tuning tune(Scene scene, String... ranges) {
        return Tuner.tune(scene, Stream.of(ranges).map(Axis::parse).toList(), WORLDS, runs -> {});
    }

    /** A ball thrown sideways in empty space. */
    private Scene thrown(Component... checks) {
        return checked(
                Scene.of(flat.dynamic(flat.ball("ball", 0, 0, 0.5))).withSetting(Settings.GRAVITY, Vec3.ZERO), checks);
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void recoversTheFrictionForAStoppingDistance(Dimension dimension) {
        Stages stages = new Stages(dimension);
        Scene scene = checked(
                Scene.of(
                        stages.floor("friction", 1),
                        stages.dynamic(stages.box("crate", 0, 0.25, 1, 0.5), "velocity", stages.vector(6, 0))),
                check("entity", "crate", "value", "position.x", "step", 120, "min", 3.98, "max", 4.02));
        Tuning tuning = tune(scene, "crate/" + stages.type("BoxCollider") + "/friction=0:1");
        double pair = 6 * 6 / (2 * GRAVITY * 4); // the pair's friction is the square root of the crate's
        assertThat(tuning.best().passed()).isTrue();
        assertThat(tuning.best().values().get(0)).isCloseTo(pair * pair, withinPercentage(2));
        assertThat(tuning.windows().get(0).high() - tuning.windows().get(0).low())
                .isCloseTo(0.02 * pair * pair, withinPercentage(15));
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void recoversTheRestitutionForABounceHeight(Dimension dimension) {
        Stages stages = new Stages(dimension);
        Scene scene = checked(stages.drop(5, 0), Stages.BOUNCES_TWO_METRES);
        Tuning tuning = tune(scene, "ball/" + stages.type("CircleCollider") + "/restitution=0:1");
        assertThat(tuning.best().values().get(0)).isCloseTo(Math.sqrt(2.0 / 5), withinPercentage(2));
        assertThat(Checks.run(tuning.applyTo(scene), WORLDS)).allMatch(CheckResult::passed);
    }

    @Test
    void prefersTheMiddleOfThePassingRegion() {
        Tuning tuning = tune(
                thrown(check("entity", "ball", "value", "position.x", "step", 60, "min", 2, "max", 5)),
                "ball/Rigidbody2D/velocity.x=0:20");
        assertThat(tuning.best().values()).containsExactly(3.5);
        assertThat(tuning.windows().get(0).low()).isCloseTo(2, within(0.03));
        assertThat(tuning.windows().get(0).high()).isCloseTo(5, within(0.03));
        assertThat(tuning.report().get(1)).contains("15% of the range");
    }

    @Test
    void findsASmallRegionOfTwoFields() {
        Tuning tuning = tune(
                thrown(
                        check("entity", "ball", "value", "position.x", "step", 6, "min", 0.299, "max", 0.301),
                        check("entity", "ball", "value", "speed", "step", 6, "min", 4.99, "max", 5.01)),
                "ball/Rigidbody2D/velocity.x=0:10",
                "ball/Rigidbody2D/velocity.y=0:10");
        assertThat(tuning.best().values().get(0)).isCloseTo(3, within(0.01));
        assertThat(tuning.best().values().get(1)).isCloseTo(4, within(0.02));
    }

    @Test
    void findsANarrowTargetThatGivesNoSlope() {
        Scene scene = thrown(check("event", "physics_trigger_enter", "steps", List.of(0, 1), "equals", 1))
                .plus(flat.box("goal", 41.3, 0, 0.2, 1, "is_trigger", true));
        assertThat(tune(scene, "ball/Transform2D/position.x=0:100")
                        .best()
                        .values()
                        .get(0))
                .isCloseTo(41.3, within(0.1));
    }

    @Test
    void givesTheNearestWhenNothingPasses() {
        Tuning tuning = tune(
                thrown(check("entity", "ball", "value", "position.x", "step", 6, "min", 3)),
                "ball/Rigidbody2D/velocity.x=0:20");
        assertThat(tuning.best().passed()).isFalse();
        assertThat(tuning.best().values()).containsExactly(20.0);
        assertThat(String.join("\n", tuning.report())).contains("No values", "Still fails", "at least 3");
    }

    @Test
    void saysSoWhenTheFieldMakesNoDifference() {
        Tuning tuning = tune(
                thrown(check("entity", "ball", "value", "speed", "step", 6, "min", 3)),
                "ball/CircleCollider2D/friction=0:1");
        assertThat(tuning.remarks()).last().asString().contains("no difference");
    }

    @Test
    void aSweepRunsEveryPairOfValuesInOrder() {
        Sweep sweep = Sweep.run(
                thrown(check("entity", "ball", "value", "speed", "step", 60, "max", 2.1)),
                List.of(
                        Axis.parse("ball/Rigidbody2D/velocity.x=0:2:3"),
                        Axis.parse("ball/Rigidbody2D/velocity.y=0:1:2")),
                new Conditions(false, List.of()),
                0,
                WORLDS,
                done -> {});
        assertThat(sweep.trials()).extracting(Trial::passed).containsExactly(true, true, true, true, true, false);
        assertThat(sweep.trials().get(3).routes().get(0).end().position().distance(new Vec3(1, 1, 0)))
                .isLessThan(1e-4);
        assertThat(sweep.csv().lines()).hasSize(7).last().asString().startsWith("2,1,false,0,2.236");
    }

    @Test
    void aSurfacesValueMayBeVariedThoughItIsUnset() {
        Scene scene = flat.drop(0.8, 0)
                .withSetting(Settings.SURFACES, Map.of("ice", Surface.TYPE.create()))
                .with("ball", Slot.first(CircleCollider2D.TYPE), Collider.SURFACE, "ice");
        Component rebound = check(
                "entity",
                "ball",
                "value",
                "velocity.y",
                "steps",
                List.of(0, 40),
                "take",
                "max",
                "min",
                1.9,
                "max",
                2.1);
        assertThat(tune(checked(scene, rebound), "settings/surfaces/ice/restitution=0:1")
                        .best()
                        .values()
                        .get(0))
                .isCloseTo(2 / Math.sqrt(2 * GRAVITY * 0.8), within(0.02));
    }

    @Test
    void roundingIsNoDifference() {
        Scene scene = checked(
                Scene.of(flat.floor(), flat.dynamic(flat.box("crate", 0, 0.5, 1, 1), "velocity", flat.vector(5, 0))),
                check("entity", "crate", "value", "position.x", "step", 20, "min", 4));
        assertThat(tune(scene, "crate/BoxCollider2D/density=1:2").madeADifference())
                .isFalse();
    }

    @Test
    void aSweepOfWholeNumbersRunsEachOnce() {
        Sweep sweep = Sweep.run(
                thrown(),
                List.of(Axis.parse("settings/sub_steps=1:3")),
                new Conditions(false, List.of()),
                1,
                WORLDS,
                done -> {});
        assertThat(sweep.trials()).flatExtracting(Trial::values).containsExactly(1.0, 2.0, 3.0);
    }

    @Test
    void anInterruptCancels() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> tune(
                            thrown(check("entity", "ball", "value", "speed", "step", 1_000_000_000, "min", 1)),
                            "ball/Rigidbody2D/velocity.x=0:2"))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "ball/CircleCollider2D/friction | not a field with a range",
                "ball/CircleCollider2D/friction=a:b | not made of numbers",
                "ball/CircleCollider2D/friction=1:1 | empty",
                "ball/CircleCollider2D/frction=0:1 | Did you mean \"friction\"",
                "bal/CircleCollider2D/friction=0:1 | Did you mean \"ball\"",
                "ball/CircleCollider2D/radius=0:1 | above 0",
                "ball/BoxCollider2D/friction=0:1 | CircleCollider2D",
                "ball/Rigidbody2D/velocity=0:1 | velocity.x",
                "settings/surfaces/icy/friction=0:1 | Did you mean \"ice\"",
                "settings/surfaces/ice/friction=-1:1 | goes beyond",
                "ball/CircleCollider2D/restitution=0:1 | settings/surfaces/ice/restitution"
            })
    void aRangeThatCannotWorkIsExplained(String range, String words) {
        Scene scene = thrown(check("entity", "ball", "value", "speed", "step", 1, "min", 1))
                .withSetting(Settings.SURFACES, Map.of("ice", Surface.TYPE.create()))
                .with("ball", Slot.first(CircleCollider2D.TYPE), Collider.SURFACE, "ice");
        assertThatThrownBy(() -> tune(scene, range))
                .isInstanceOf(BadValueException.class)
                .hasMessageContaining(words);
    }
}
