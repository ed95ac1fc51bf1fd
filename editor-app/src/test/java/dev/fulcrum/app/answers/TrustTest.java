package dev.fulcrum.app.answers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.analysis.Conditions;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.viewport.paint.Trail;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The window shows no result that would mislead. */
class TrustTest extends RunFixture {
    private boolean saysOutdated() {
        return lookup("#tune-outdated").query().isVisible();
    }

    @Test
    void aResultIsOutdatedByAnyEditButThatOfItsOwnFields() {
        open(TestRange.scene());
        select("crate");
        click("#tab-tune");
        choose("#tune-add", "crate › Box Collider", "Friction");
        fill("#axis-count", "3");
        click("#sweep-start");
        awaitText("#tune-report", "of 3 runs");
        assertThat(fx(this::saysOutdated)).isFalse();
        edit(scene -> TestRange.set(scene, "floor/BoxCollider2D/friction", 0.1));
        await(this::saysOutdated);
        assertThat(trails(Trail.Style.SERIES)).isEmpty();

        click("#tune-start");
        awaitText("#tune-report", "Every check passes with these values");
        assertThat(fx(this::saysOutdated)).isFalse();
        click("#tune-apply");
        edit(scene -> scene.with(Scene.CHECKS, List.of(scene.checks().get(0).with(Check.MAX, 6.95))));
        await(this::saysOutdated);
        shortcut(KeyCode.Z); // leaves the applied value, which outdates nothing
        await(() -> !saysOutdated());
        assertThat(TestRange.get(scene(), "crate/BoxCollider2D/friction")).isNotEqualTo(0.5);
    }

    @Test
    void theChecksTabSaysWhyASceneIsRefused() {
        open(TestRange.scripted("function onFixedUpdat() {}"));
        click("#tab-checks");
        awaitText(".check-failure", "Did you mean onFixedUpdate?");
        awaitText("#checks-summary", "cannot be checked");
    }

    @Test
    void aCheckMadeOfARunLeavesOutStrayKeys() {
        open(TestRange.scripted("function onFixedUpdate() { input.isDown('d'); }")
                .with(Scene.CHECKS, null));
        onFx(() -> run().startPaused(new Conditions(true, List.of())));
        seek(5);
        onFx(() -> List.of("q", "d").forEach(key -> run().send(new Cue.Key(key, true))));
        seek(30);
        select("ball");
        click("#tab-checks");
        choose("#check-add", "ball rests here");
        assertThat(Conditions.of(scene().checks().get(0)).input())
                .containsExactly(new Cue.Timed(5, new Cue.Key("d", true)));
    }
}
