package dev.fulcrum.app.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.scene.Colour;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.edit.Ids;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.camera.Camera2D;
import dev.fulcrum.viewport.paint.Trail;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Art's commands and editors, and pinned paths, in the real window. */
class ArtActionsTest extends EditorFixture {
    private static final Component SPRITE =
            Sprite2D.TYPE.create().with(Sprite2D.SOURCE_RECT, List.of(0.0, 0.0, 200.0, 100.0));

    private void show(Scene scene) {
        ViewportPane pane = open(scene).viewport();
        onFx(() -> pane.setCamera(new Camera2D(Vec2.ZERO, 40, 1, 1)));
    }

    private Component sprite(String id) {
        return scene().entity(id).find(Sprite2D.TYPE);
    }

    /** Each pinned path's last height. */
    private List<Double> pinnedEnds(ViewportPane pane) {
        return pane.overlays().trails().stream()
                .filter(trail -> trail.style() == Trail.Style.PINNED)
                .map(trail ->
                        trail.poses().get(trail.poses().size() - 1).position().y())
                .toList();
    }

    @Test
    void artIsOrderedFittedAndTintedWithUndo() {
        Scene start = Scene.of(
                Entity.of(
                        "a",
                        Transform2D.at(0, 0),
                        SPRITE,
                        BoxCollider2D.TYPE
                                .create()
                                .with(BoxCollider2D.SIZE, new Vec2(4, 2))
                                .with(Collider2D.OFFSET, new Vec2(1, 0))),
                Entity.of("b", Transform2D.at(0.5, 0), SPRITE),
                Entity.of("far", Transform2D.at(9, 0), SPRITE.with(Sprite2D.DRAW_ORDER, 5)));
        show(start);
        click(onScreen(2, 0.7, 0));
        shortcut(KeyCode.CLOSE_BRACKET);
        shortcut(KeyCode.CLOSE_BRACKET);
        assertThat(sprite("a").get(Sprite2D.DRAW_ORDER))
                .as("past b, and no further")
                .isEqualTo(1);
        act("bring-to-front");
        assertThat(sprite("a").get(Sprite2D.DRAW_ORDER)).isEqualTo(6);
        shortcut(KeyCode.OPEN_BRACKET);
        assertThat(sprite("a")).isEqualTo(SPRITE);

        act("fit-sprite");
        assertThat(sprite("a").get(Sprite2D.SIZE)).isEqualTo(new Vec2(4, 2));
        assertThat(sprite("a").get(Sprite2D.ANCHOR)).isEqualTo(new Vec2(0.25, 0.5));
        dragBetween(onScreen(3, 0, 0), onScreen(4, 0, 0));
        assertThat(sprite("a").get(Sprite2D.SIZE)).as("it follows the collider").isEqualTo(new Vec2(5, 2));

        select("b");
        dragBetween(onScreen(1.5, 0, 0), onScreen(2.5, 0, 0));
        settle();
        TextField tint = fx(() -> window.current().inspector().lookupAll(".text-field").stream()
                .filter(node -> "Tint".equals(node.getAccessibleText()))
                .map(TextField.class::cast)
                .findFirst()
                .orElseThrow());
        onFx(() -> {
            tint.requestFocus();
            tint.selectAll();
        });
        await(tint::isFocused);
        write("f808").type(KeyCode.ENTER);
        assertThat(sprite("b").get(Sprite2D.TINT)).isEqualTo(new Colour(0x88FF8800));
        act("fit-collider");
        assertThat(scene().entity("b").find(BoxCollider2D.TYPE).encode())
                .isEqualTo(Map.of("size", List.of(3.0, 1.0), "offset", List.of(0.5, 0.0)));

        IntStream.range(0, 8).forEach(step -> act("undo"));
        assertThat(scene()).isEqualTo(start);
    }

    @Test
    void aPinnedPathFollowsEditsOfAnotherEntityUntilItsButtonIsClicked() {
        show(Scene.of(Template.GROUND_2D.at(new Vec3(0, -2, 0)), Template.CIRCLE_2D.at(new Vec3(0, 1, 0))));
        ViewportPane pane = viewport();
        click(onScreen(0, 1, 0));
        click("#run-pin-path");
        select("ground");
        await(() -> pinnedEnds(pane).stream().anyMatch(y -> Math.abs(y + 1) < 0.02));

        dragBetween(onScreen(2, -2, 0), onScreen(2, -1, 0));
        assertThat(scene().worldPose("ground").position().y()).isEqualTo(-1);
        await(() -> pinnedEnds(pane).stream().anyMatch(y -> Math.abs(y) < 0.02));
        act("undo");
        edit(scene -> Ids.rename(scene, "circle", "ball"));
        await(() -> pinnedEnds(pane).stream().anyMatch(y -> Math.abs(y + 1) < 0.02));

        click(".pinned-path");
        await(() -> pinnedEnds(pane).isEmpty());
        assertThat(isShown(".pinned-path")).isFalse();
    }
}
