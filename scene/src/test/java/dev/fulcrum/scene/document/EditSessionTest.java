package dev.fulcrum.scene.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Script;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class EditSessionTest {
    private final Scene start = Scene.of(Entity.of("a"));
    private final EditSession session = new EditSession(start, Assets.NONE);

    private static UnaryOperator<Scene> named(String name) {
        return scene -> scene.with(Scene.NAME, name);
    }

    @Test
    void aGestureIsOneStepAndEscapeLeavesNone() {
        session.preview("Drag", named("1"));
        session.cancel();
        assertThat(session.undoLabel()).isEmpty();
        session.preview("Drag", named("1"));
        session.preview("Drag", named("2"));
        session.commit();
        session.undo();
        assertThat(session.scene()).isSameAs(start);
        assertThat(session.isModified()).isFalse();
        session.redo();
        assertThat(session.scene().name()).isEqualTo("2");
    }

    @Test
    void aMadeUpIdFollowsTheFirstNameUnlessAScriptUsesIt() {
        session.edit(
                "Add",
                scene -> scene.plus(List.of(
                        Entity.of("box-2"),
                        Entity.of("lid", Script.TYPE.create().with(Script.CODE, "find('circle')"))
                                .with(Entity.PARENT, "box-2"),
                        Entity.of("circle"))));
        session.name("box-2", "Café crate!");
        assertThat(session.selection()).containsExactly("café-crate");
        session.name("café-crate", "Chest");
        session.name("circle", "Ball");
        session.name("a", "Floor");
        assertThat(session.scene().entities())
                .extracting(each -> each.id() + " " + each.name())
                .containsExactly("a Floor", "café-crate Chest", "lid lid", "circle Ball");
        assertThat(session.scene().entity("lid").parent()).isEqualTo("café-crate");
    }

    @Test
    void undoingADeletionSelectsWhatComesBack() {
        session.select(List.of("a"));
        session.edit("Delete", scene -> scene.without(List.of("a")));
        assertThat(session.selection()).isEmpty();
        session.undo();
        assertThat(session.selection()).containsExactly("a");
    }

    @Test
    void editsDuringARunNeverReachTheAuthoredScene() {
        session.edit("Name", named("authored"));
        session.beginScratch();
        session.edit("Tune", named("tuned"));
        assertThat(session.authored().name()).isEqualTo("authored");
        assertThat(session.endScratch().name()).isEqualTo("tuned");
        assertThat(session.scene().name()).isEqualTo("authored");
        assertThat(session.undoLabel()).contains("Name");
    }
}
