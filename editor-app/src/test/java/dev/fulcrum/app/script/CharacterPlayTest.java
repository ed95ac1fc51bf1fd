package dev.fulcrum.app.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.app.engine.Engine;
import dev.fulcrum.app.run.RunController;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.viewport.camera.Camera3D;
import java.util.stream.IntStream;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class CharacterPlayTest extends EditorFixture {
    private static Entity block(String id, Vec3 middle, Vec3 size) {
        return Entity.of(
                id,
                Transform3D.TYPE.create().with(Transform3D.POSITION, middle),
                BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, size));
    }

    /** The stairs rise along -X, and a wall stops the character in the goal, however long the key is held. */
    private static Scene stairs() {
        Scene scene = Scene.of(
                block("floor", new Vec3(0, -0.5, 0), new Vec3(30, 1, 30)),
                block("wall", new Vec3(-6.5, 2, 0), new Vec3(1, 4, 6)),
                block("goal", new Vec3(-5.5, 2, 0), new Vec3(1, 1, 1))
                        .update(Slot.first(BoxCollider3D.TYPE), box -> box.with(Collider.IS_TRIGGER, true)),
                Template.CHARACTER_3D.at(new Vec3(0, 0.9, 0)));
        for (int i = 0; i < 5; i++) {
            scene = scene.plus(
                    block("stair" + i, new Vec3(-4 - 0.2 * i, 0.1 + 0.2 * i, 0), new Vec3(4 - 0.4 * i, 0.2, 3)));
        }
        return scene;
    }

    @Test
    void keysWalkACharacterUpStairsToAGoalRelativeToTheCameraThatFollowsIt() {
        RunController run = open(stairs()).run();
        onFx(() -> run.setPauseOn(event -> event.type() == Event.Type.TRIGGER_ENTER));
        push(KeyCode.F5);
        await(() -> run.frame().step() > 2);
        onFx(() -> viewport()
                .setCamera(((Camera3D) viewport().camera())
                        .orbited(90 - ((Camera3D) viewport().camera()).yaw(), 0)));
        press(KeyCode.W);
        await(run::isPaused);
        release(KeyCode.W);

        Vec3 reached = fx(() -> run.frame().state("character").pose().position());
        assertThat(reached.x()).isBetween(-4.9, -4.6);
        assertThat(reached.y()).isCloseTo(1.9, within(0.01));
        assertThat(reached.z()).isCloseTo(0, within(1e-3));
        await(() -> viewport().camera().focus().x() < -3);

        // The camera's turn is in the record, so the run repeats with no window.
        try (Run again = Engine.FULCRUM
                .silent(Assets.NONE)
                .create(
                        fx(() -> scene().with(
                                        Scene.CUES,
                                        run.status().cues().stream()
                                                .map(CueCodec::encode)
                                                .toList())),
                        true)) {
            IntStream.range(0, fx(() -> run.frame().step())).forEach(step -> again.step());
            assertThat(again.state("character").pose().position()).isEqualTo(reached);
        }
    }

    @Test
    void aJumpIsGivenByItsHeightAndTimeOrByAPreset() {
        open(Scene.of(Entity.of(
                "hero",
                Transform2D.at(0, 0),
                Rigidbody2D.of(BodyType.DYNAMIC),
                CapsuleCollider2D.TYPE.create(),
                CharacterController2D.TYPE.create())));
        Scene before = scene();
        onFx(() -> workspace().inspector().reveal(Problem.error("hero", "CharacterController2D/jump_force", "", "")));
        settle();
        click(".field-jump_height .text-field");
        write("3").push(KeyCode.ENTER);
        click(".field-time_to_peak .text-field");
        write("0.5").push(KeyCode.ENTER);
        assertThat(controller().get(CharacterController.JUMP_FORCE)).isCloseTo(12, within(1e-3));
        assertThat(controller().get(CharacterController.GRAVITY_SCALE)).isCloseTo(24 / 9.81, within(1e-3));
        assertThat(((Labeled) find("#jump-reach")).getText()).contains("lands 5 m away");

        click("#feel-presets");
        await(() -> isShown("#feel-acrobat"));
        click("#feel-acrobat");
        Labeled presets = (Labeled) find("#feel-presets");
        await(() -> presets.getText().equals("Preset: Acrobat"));
        assertThat(controller().get(CharacterController.AIR_JUMPS)).isEqualTo(1);
        assertThat(((TextField) find(".field-jump_height .text-field")).getText())
                .isEqualTo("2");
        IntStream.range(0, 3).forEach(edit -> act("undo"));
        assertThat(scene()).isEqualTo(before);
    }

    @Test
    void aSelectedLineBecomesTheSelectedBodysPath() {
        open(Scene.of(Template.CHAIN_2D.at(new Vec3(3, 0, 0)), Template.LEDGE_2D.at(new Vec3(0, 1, 0))));
        Scene before = scene();
        select("chain", "one-way-ledge");
        act("line-to-path");
        Entity ledge = scene().entity("one-way-ledge");
        assertThat(PathMover.acts(ledge)).isTrue();
        assertThat(ledge.find(PathMover.TYPE).get(PathMover.POINTS))
                .containsExactly(Vec3.ZERO, new Vec3(2, -1, 0), new Vec3(4, -1, 0), new Vec3(6, 0, 0));
        assertThat(scene().entity("chain").findEnabled(EdgeCollider2D.TYPE)).isNull();
        act("undo");
        assertThat(scene()).isEqualTo(before);
    }

    private Component controller() {
        return scene().entity("hero").find(CharacterController2D.TYPE);
    }
}
