package dev.fulcrum.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.edit.Template;
import java.util.List;
import java.util.Locale;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class CommandPaletteTest extends EditorFixture {
    private String first(String typed, Dimension shown) {
        return fx(() -> new CommandSearch(typed, shown)
                .among(window.current().actions().all())
                .get(0)
                .label());
    }

    @Test
    void theGroundIsOfTheSpaceInViewUnlessTheOtherIsNamed() {
        open(Scene.of(Template.BOX_3D.at(Vec3.ZERO)));
        for (String typed : List.of("ground", "ground 2d")) {
            shortcut(KeyCode.K);
            write(typed).push(KeyCode.ENTER);
        }
        assertThat(scene().entities())
                .extracting(Entity::dimension)
                .containsExactly(Dimension.THREE_D, Dimension.THREE_D, Dimension.TWO_D);
    }

    @Test
    void everyTemplateIsFoundFirstInItsOwnSpace() {
        for (Template template : Template.values()) {
            assertThat(first("add " + template.label().toLowerCase(Locale.ROOT), template.dimension()))
                    .isEqualTo("Add " + template.label() + (template.dimension() == Dimension.TWO_D ? " 2D" : " 3D"));
        }
        assertThat(first("add circle", Dimension.THREE_D)).isEqualTo("Add Sphere 3D");
        assertThat(first("new scene", Dimension.THREE_D)).isEqualTo("New 3D Scene");
    }

    @Test
    void aCommandIsFoundByItsOtherNames() {
        open(Scene.of(Template.RAMP_2D.at(Vec3.ZERO)));
        select("ramp");
        assertThat(List.of("flip hor", "mirror vertical", "flip z", "collision matrix"))
                .map(typed -> first(typed, Dimension.TWO_D))
                .containsExactly("Flip X", "Flip Y", "Flip Z", "Project Settings…");
    }
}
