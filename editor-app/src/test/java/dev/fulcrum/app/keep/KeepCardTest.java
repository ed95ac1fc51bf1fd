package dev.fulcrum.app.keep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Surface;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.edit.Template;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;

class KeepCardTest extends EditorFixture {
    @Test
    void theCardGivesThePartsOfAValueThatChanged() {
        Component ice = Surface.TYPE.create().with(Collider.FRICTION, 0.05);
        open(Scene.of(Template.BOX_2D.at(Vec3.ZERO)).withSetting(Settings.SURFACES, Map.of("ice", ice)));
        act("simulate");
        edit(scene -> scene.withSetting(
                        Settings.SURFACES,
                        Map.of("ice", ice.with(Collider.FRICTION, 0.3).with(Collider.RESTITUTION, 0.5)))
                .withSetting(Settings.DISABLED_LAYER_PAIRS, List.of(List.of("default", "default"))));
        click("#stop");
        find("#run-changes");
        assertThat(fx(() -> lookup("#run-changes .muted").queryAllAs(Label.class).stream()
                        .map(Label::getText)
                        .toList()))
                .contains("ice › Friction: 0.05 → 0.3", "ice › Restitution: 0 → 0.5", "added (default, default)");
    }

    @Test
    void everyKindOfValueIsWordedWithWhatDiffers() {
        assertThat(Difference.between(Kind.VEC2, List.of(0.0, -9.81), List.of(0.0, -20.0)))
                .containsExactly("(0, -9.81) → (0, -20)");
        assertThat(Difference.between(Kind.NUMBER, 1.00001, 1.00002)).containsExactly("1.00001 → 1.00002");
        assertThat(Difference.between(Kind.mapOf(Kind.DATA), Map.of("jump", 4.0), Map.of("run", true)))
                .containsExactly("jump: removed", "run: added on");
        assertThat(Difference.between(Kind.CODE, "let a = 1;\nlet b;", "let a = 2;\nlet b;"))
                .containsExactly("#1: let a = 1; → let a = 2;");
        assertThat(Difference.between(
                        Kind.IMAGE_FILE, "art/characters/main/walking/old.png", "art/characters/main/walking/new.png"))
                .containsExactly("…walking/old.png → …walking/new.png");
        assertThat(Difference.between(Kind.NUMBERS, Numbers.copyOf(0, 0, 0, 0, 0, 0), Numbers.copyOf(0, 1, 2, 3, 4, 5)))
                .containsExactly("#2: 0 → 1", "#3: 0 → 2", "#4: 0 → 3", "and 2 more");
    }
}
