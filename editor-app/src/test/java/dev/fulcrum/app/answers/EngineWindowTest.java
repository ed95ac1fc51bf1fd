package dev.fulcrum.app.answers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.app.SlidingEngine;
import dev.fulcrum.inspector.problems.ProblemsPane;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.viewport.paint.Trail;
import java.io.IOException;
import java.util.List;
import javafx.scene.control.Labeled;
import javafx.scene.control.Slider;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The window on engines in child processes. On the sliding one, the crate stops in 3 m with half the friction that it needs on ours. */
class EngineWindowTest extends RunFixture {
    private static final String FRICTION = "crate/BoxCollider2D/friction";
    private static final String ALSO = "Also Check";

    @BeforeEach
    void addEngine() throws IOException {
        SlidingEngine.addTo(folder.resolve("home"));
    }

    private static Scene range() {
        return TestRange.scene().without(List.of("ball"));
    }

    private void dragFrictionUp() {
        Slider slider = (Slider) find("#card-BoxCollider2D .field-friction .slider");
        dragBetween(centreOf(fx(() -> slider.lookup(".thumb"))), centreOf(slider));
    }

    private double crateAt() {
        return fx(() -> run().frame().state("crate").pose().position().x());
    }

    @Test
    void itSwitchesEngineStepsScrubsAndTakesADraggedFriction() {
        open(TestRange.set(range(), FRICTION, 0.01));
        click("#simulate");
        choose("#engine", "Run on slider");
        assertThat(fx(() -> run().isStopped())).isTrue();
        click("#step");
        awaitStep(1);
        assertThat(fx(() -> run().frame().profile().stageNanos())).containsOnlyKeys(SlidingEngine.NAME);
        seek(120);
        assertThat(crateAt()).isCloseTo(4 + 4 * 2 - 0.981 * 2, within(1e-6));

        seek(30);
        double start = crateAt();
        double speed = 4 - 0.981 / 2;
        select("crate");
        assertThat(fx(() -> ((Labeled) lookup("#live-contacts").query()).getText()))
                .isEmpty();
        dragFrictionUp();
        await(() -> run().status().end() == 30);
        double friction = TestRange.get(scene(), FRICTION);
        assertThat(friction).isGreaterThan(0.3);
        seek(120);
        assertThat(crateAt()).isCloseTo(start + speed * speed / (2 * 9.81 * Math.sqrt(friction)), within(0.01));
    }

    @Test
    void itTunesOnAnEngineAndChecksOnEach() {
        open(range());
        choose("#engine", "Run on slider");
        select("crate");
        click("#tab-tune");
        choose("#tune-add", "crate › Box Collider", "Friction");
        click("#tune-start");
        awaitText("#tune-report", "On slider: Every check passes");
        click("#tune-apply");
        assertThat(TestRange.get(scene(), FRICTION)).isCloseTo(TestRange.FRICTION / 2, within(0.002));

        choose("#engine", ALSO, "fulcrum");

        click("#tab-checks");
        awaitText("#checks-summary", "fulcrum: Failing: 1 of 1\nslider: All pass (1)");
        assertThat(fx(() -> ((TableView<?>) find("#checks-table"))
                        .getColumns().stream().map(column -> column.getText()).toList()))
                .containsExactly("Check", "fulcrum", "slider");
        click(".check-failure");
        awaitStep(150);
        awaitText("#engine", "fulcrum +1");

        click("#stop");
        edit(scene -> scene.with(Scene.CHECKS, List.of(scene.checks().get(0).with(Check.MIN, 5.0))));
        click("#tab-tune");
        click("#tune-start");
        awaitText("#tune-report", "On fulcrum and slider: Every check passes");
    }

    @Test
    void onBox2DFrictionIsDraggedWhileItRunsAndTuned() {
        open(TestRange.set(TestRange.set(range(), FRICTION, 0), "floor/BoxCollider2D/size.x", 4000));
        choose("#engine", "Run on gdx-box2d");
        select("crate");
        click("#simulate");
        await(() -> run().frame().step() > 10);
        assertThat(fx(() -> run().frame().profile().stageNanos())).containsOnlyKeys("gdx-box2d");
        assertThat(fx(() -> run().frame().state("crate").velocity().x())).isCloseTo(4, within(0.01));
        dragFrictionUp();
        await(() -> run().frame().state("crate").velocity().length() < 0.01);
        click("#stop");

        click("#tab-tune");
        choose("#tune-add", "crate › Box Collider", "Friction");
        fill("#axis-high", "0.3");
        click("#tune-start");
        awaitText("#tune-report", "On gdx-box2d: Every check passes");
        click("#tune-apply");
        assertThat(TestRange.get(scene(), FRICTION)).isCloseTo(TestRange.FRICTION, within(0.01));
    }

    @Test
    void compareDrawsGhostsAndNamesWhereTheyPart() {
        open(range());
        click("#run-compare");
        awaitText("#compare-legend .label", "choose another engine");
        choose("#engine", ALSO, "slider");
        // The decelerations differ by 2.03 m/s², which makes 2 cm in 0.14 s.
        await(() -> lookup(".compare-verdict").queryAll().stream()
                .anyMatch(node -> ((Labeled) node).getText().matches("parts at step [89]: crate, 2.* cm apart")));
        assertThat(trails(Trail.Style.GHOST))
                .singleElement()
                .satisfies(ghost ->
                        assertThat(ghost.poses().get(600).position().x()).isCloseTo(5.153, within(0.01)));
        assertThat(trails(Trail.Style.SERIES))
                .singleElement()
                .satisfies(
                        ours -> assertThat(ours.poses().get(600).position().x()).isCloseTo(5.63, within(0.03)));
        click(".compare-verdict");
        await(() -> !run().isStopped() && selection().equals(List.of("crate")));
        click("#run-compare");
        assertThat(trails(Trail.Style.GHOST)).isEmpty();
    }

    @Test
    void theNamedEngineIsChosenWithUndoAndProblemsSaysWhatItCannotDo() {
        open(range().plus(Entity.of("cube", BoxCollider3D.TYPE.create())));
        choose("#engine", "Run on slider");
        choose("#engine", "Make slider the Scene's Engine");
        assertThat(scene().settings().get(Settings.ENGINE)).isEqualTo(SlidingEngine.NAME);
        click("#tab-problems");
        await(() -> ((ProblemsPane) find("#problems"))
                .problemsProperty().get().stream()
                        .anyMatch(problem -> problem.reason().equals("slider has no 3D physics.")));
        click("#simulate");
        awaitText("#notice-run .label", "The run cannot start: entity \"cube\": slider has no 3D physics.");
        shortcut(KeyCode.Z);
        awaitText("#engine", "fulcrum");
    }

    @Test
    void aCrashIsAMessageAndTheRunGoesOnFromWhereItWas() {
        open(range().with(Scene.NAME, "crash").withSetting(Settings.ENGINE, SlidingEngine.NAME));
        click("#simulate");
        awaitText(
                "#notice-run .label",
                "The run stopped at step 30, and keeps its timeline and your edits: slider ended with status 9");
        seek(10);
        assertThat(crateAt()).isCloseTo(4 + 4.0 / 6 - Math.sqrt(0.5) * 9.81 / 72, within(1e-6));
    }
}
