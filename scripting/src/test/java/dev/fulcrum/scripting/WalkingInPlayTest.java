package dev.fulcrum.scripting;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WalkingInPlayTest {
    private static final Entity GROUND =
            Game.entity("ground", "Transform3D: {position: [0, -0.5, 0]}, BoxCollider3D: {size: [100, 1, 100]}");
    private static final String DEEP =
            "Transform3D: {position: [0, 1, 0]}, Rigidbody3D: {body_type: 'dynamic', fixed_rotation: true}, CapsuleCollider3D: {}, CharacterController3D: {jump_cut: 0.5}";
    private static final String FLAT =
            "Transform2D: {position: [0, 1]}, Rigidbody2D: {body_type: 'dynamic', fixed_rotation: true}, CapsuleCollider2D: {}, CharacterController2D: {jump_cut: 0.5}";

    private static double peak(Game game) {
        return IntStream.range(0, 60)
                .mapToDouble(step -> game.run(1).at("hero").y() - 1)
                .max()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {FLAT, DEEP})
    void lettingGoOfTheKeyOrFromAScriptCutsTheJump(String hero) {
        double cut = 0.7 - 0.005 * 9.81 + Math.pow((7 - 0.981) / 2, 2) / 2 / 9.81;
        assertEquals(
                49 / 2.0 / 9.81,
                peak(new Game(Game.FLOOR, GROUND, Game.entity("hero", hero))
                        .run(5)
                        .key("space", true)),
                0.03);
        assertEquals(
                cut,
                peak(new Game(Game.FLOOR, GROUND, Game.entity("hero", hero))
                        .run(5)
                        .key("space", true)
                        .run(6)
                        .key("space", false)),
                0.03);
        String script =
                "let air = 0; function onFixedUpdate() { if (air > 0 && air++ == 6) self.jump(false); if (!air && self.isGrounded) { self.jump(); air = 1; } }";
        assertEquals(cut, peak(new Game(Game.FLOOR, GROUND, Game.entity("hero", hero, script))), 0.03);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.6, -0.8", "[0.6, -0.8]", "[3, 9, -4]", "{x: 0.6, z: -0.8}"})
    void aScriptWalksA3DCharacter(String way) {
        Game game = new Game(GROUND, Game.entity("hero", DEEP, "function onFixedUpdate() { self.walk(" + way + "); }"))
                .run(30);
        assertEquals(List.of(), game.printed());
        assertEquals(0, game.world.state("hero").velocity().distance(new Vec3(3, 0, -4)), 0.01);
    }

    @Test
    void twoKeysWalkNoFasterThanOneAndUpDoesNotJump() {
        Game game = new Game(GROUND, Game.entity("hero", DEEP)).key("w", true).key("right", true);
        game.world.apply(new Cue.View(45));
        assertEquals(0, game.run(30).world.state("hero").velocity().distance(new Vec3(0, 0, -5)), 0.01);
        assertEquals(
                0,
                game.key("w", false)
                        .key("right", false)
                        .run(30)
                        .world
                        .state("hero")
                        .velocity()
                        .length(),
                0.01);
    }
}
