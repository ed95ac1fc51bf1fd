package dev.fulcrum.app.answers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.fulcrum.analysis.Conditions;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.viewport.paint.Trail;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;

class PanelsTest extends RunFixture {
    private static final String CRATES_BOX = "crate › Box Collider";
    private static final String FRICTION = "crate/BoxCollider2D/friction";

    @Test
    void whyNamesTheRuleAndItsFixIsOneUndoableEdit() {
        open(TestRange.scene());
        click("#tab-why");
        select("ball");
        await(() -> viewport().overlays().tinted().equals(Set.of("floor", "crate", "goal")));
        select("ball", "wall");
        awaitText("#why-verdict", "never meet");
        awaitText("#why-rules .bad.label", "unticked");
        click("#why-fix");
        awaitText("#why-verdict", "ball and wall collide");
        assertThat(scene().settings().get(Settings.DISABLED_LAYER_PAIRS)).isEmpty();
        shortcut(KeyCode.Z);
        awaitText("#why-verdict", "never meet");
    }

    @Test
    void aFailingCheckIsCountedOnItsTabAndMovesNoOther() {
        Point2D uncounted = centreOf(find("#tab-why"));
        open(TestRange.scene());
        Label count = (Label) find("#tab-checks .tab-badge");
        assertThat(fx(count::getText)).isEqualTo("1");
        assertThat(fx(count::getAccessibleText)).isEqualTo("1 failing check");
        assertThat(centreOf(find("#tab-why"))).isEqualTo(uncounted);
        edit(scene -> TestRange.set(scene, FRICTION, TestRange.FRICTION));
        await(() -> !count.isVisible());
        assertThat(centreOf(find("#tab-why"))).isEqualTo(uncounted);
    }

    @Test
    void aVariedFieldStaysWithItsComponent() {
        open(TestRange.scene());
        select("crate");
        click("#tab-tune");
        choose("#tune-add", CRATES_BOX, "Friction");
        Slot first = Slot.first(BoxCollider2D.TYPE);
        edit(scene -> scene.update(
                "crate", crate -> crate.plus(BoxCollider2D.TYPE.create()).moved(first, 1)));
        AxisRow row = (AxisRow) find("#axis-low").getParent().getParent();
        assertThat(fx(row::path)).isEqualTo("crate/BoxCollider2D[1]/friction");
        edit(scene -> scene.update("crate", crate -> crate.without(new Slot(BoxCollider2D.TYPE, 1))));
        click("#sweep-start");
        awaitText("#tune-report", "has been removed");
    }

    @Test
    void tuneFindsTheFrictionAndAppliesItAsOneEdit() {
        open(TestRange.scene());
        select("crate");
        click("#tab-tune");
        choose("#tune-add", CRATES_BOX, "Friction");
        fill("#axis-high", "0,3");
        fill("#axis-count", "3");
        click("#sweep-start");
        awaitText("#tune-report", "pass in 1 of 3 runs");
        assertThat(trails(Trail.Style.SERIES)).hasSize(3);
        click("#sweep-map");
        awaitText("#tune-report", "friction = 0.15. Every check passes");
        click("#tune-start");
        awaitText("#tune-report", "Every check passes with these values");
        click("#tune-apply");
        assertThat(TestRange.get(scene(), FRICTION)).isCloseTo(TestRange.FRICTION, withinPercentage(2));
        click("#tab-checks");
        awaitText("#checks-summary", "All pass");
        shortcut(KeyCode.Z);
        awaitText("#checks-summary", "Failing: 1 of 1");
        click(".check-failure");
        awaitStep(150);

        edit(scene -> TestRange.set(scene, FRICTION, 0.9));
        await(() -> !run().status().cues().isEmpty());
        awaitText(".check-failure", "position.x is 5.2");
        click(".check-failure");
        await(() -> lookup(".label").queryAll().stream()
                .anyMatch(node -> node instanceof Label label
                        && String.valueOf(label.getText()).contains("this run got them later")));
    }

    @Test
    void aCheckMadeOfAPlayedRunKeepsItsKeysAndLeadsBackToThem() {
        open(TestRange.scripted("function onFixedUpdate() { if (input.isDown('d')) self.velocity = [0, 1]; }")
                .with(Scene.CHECKS, null));
        onFx(() -> run().startPaused(new Conditions(true, List.of())));
        seek(5);
        onFx(() -> run().send(new Cue.Key("d", true)));
        seek(30);
        String played = hash();
        select("ball");
        click("#tab-checks");
        choose("#check-add", "ball rests here");
        awaitText("#checks-summary", "Failing: 1 of 3"); // it is in that place, but still moving
        click("#stop");
        click(".check-failure");
        awaitStep(30);
        assertThat(hash()).isEqualTo(played);
    }

    @Test
    void aLongSearchCanBeCancelled() {
        open(TestRange.scene()
                .with(Scene.CHECKS, List.of(TestRange.scene().checks().get(0).with(Check.STEP, 2_000_000_000))));
        select("crate");
        click("#tab-tune");
        choose("#tune-add", CRATES_BOX, "Friction");
        click("#tune-start");
        click("#tune-cancel");
        awaitText("#tune-report", "Cancelled");
        await(() -> Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().equals("fulcrum-trial")));
    }

    @Test
    void checksAreMadeFromAPlotAndAFormAndOutliveTheRun() throws IOException {
        open(TestRange.scene().with(Scene.CHECKS, null));
        seek(100);
        select("crate");
        click("#tab-plots");
        Path csv = folder.resolve("plots.csv");
        await(() -> {
            MenuButton menu = (MenuButton) lookup("#plot-check").query();
            menu.show();
            menu.hide();
            return menu.getItems().size() > 1 && !lookup("#plot-export").query().isDisabled();
        });
        chosenFiles.add(csv);
        click("#plot-export");
        await(() -> Files.exists(csv));
        assertThat(Files.readAllLines(csv)).hasSize(102).element(1).asString().startsWith("0,0,,4,0.5,0,4,");
        choose("#plot-check", "crate rests here by step 100");
        awaitText("#checks-summary", "All pass (3)");

        choose("#check-add", "Custom");
        ComboBox<?> offers = (ComboBox<?>) find(".sheet .combo-box");
        Region popUp = fx(() -> {
            offers.show();
            Region list = (Region) ((ComboBoxListViewSkin<?>) offers.getSkin()).getPopupContent();
            list.applyCss();
            return list;
        });
        assertThat(fx(() -> popUp.getBackground().getFills().get(0).getFill().isOpaque()))
                .isTrue();
        onFx(offers::hide);
        fill("#check-first", "10");
        assertThat(find("#check-accept").isDisabled()).isTrue();
        fill("#check-min", "2*0.5");
        awaitText("#check-meaning", "position.y of crate is at least 1 at step 10");
        click("#check-accept");
        awaitText("#checks-summary", "Failing: 1 of 4");
        click("#tab-profiler");
        awaitText("#profiler-total", "ms a step");
        click("#stop");
        assertThat(scene().checks()).hasSize(4);
        shortcut(KeyCode.Z);
        assertThat(scene().checks()).isEmpty();
    }
}
