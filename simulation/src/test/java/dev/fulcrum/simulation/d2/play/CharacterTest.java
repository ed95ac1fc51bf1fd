package dev.fulcrum.simulation.d2.play;

import static dev.fulcrum.simulation.d2.play.Rig.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CharacterTest {
    private static final Cue RIGHT = new Cue.Walk("hero", 1);
    private static final Cue JUMP = new Cue.Jump("hero");

    private static String lift(String velocity) {
        return entity(
                "lift",
                0,
                -0.25,
                "Rigidbody2D: {body_type: 'kinematic', velocity: " + velocity + "}, BoxCollider2D: {size: [3, 0.5]}");
    }

    private static String hill(String points) {
        return entity("hill", 0, 0, "EdgeCollider2D: {points: " + points + "}");
    }

    @Test
    void standsStillAndSleepsOnASlope() {
        Rig rig = new Rig(hill("[[-10, -8], [10, 8]]"), hero(0, 0.1, "")).run(20);
        Vec2 landed = rig.at("hero");
        rig.run(100);
        assertEquals(0, landed.distance(rig.at("hero")), 0.01);
        assertTrue(rig.isGrounded("hero"));
        assertFalse(rig.world.state("hero").awake());
    }

    @Test
    void slidesDownWhatIsTooSteepAndCannotJumpUpIt() {
        Rig rig = new Rig(hill("[[-10, 0], [0, 0], [10, 20]]"), hero(2, 5, "")).apply(RIGHT);
        for (int i = 0; i < 40; i++) {
            rig.apply(JUMP).run(10, () -> assertTrue(rig.at("hero").y() < 5.01));
        }
        assertEquals(0, rig.run(120).at("hero").y(), 0.02);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "CapsuleCollider2D: {size: [0.6, 1.6], offset: [0, 0.8]}",
                "BoxCollider2D: {size: [0.6, 1.6], offset: [0, 0.8]}",
                "CircleCollider2D: {offset: [0, 0.5]}"
            })
    void staysGroundedOverHillsAtSpeed(String collider) {
        Rig rig = new Rig(
                        hill(
                                "[[-5, 0], [2, 0], [5, 3], [8, 0], [10, 0], [13, -3], [16, -1], [18, -1], [20, -2], [60, -2]]"),
                        entity(
                                "hero",
                                0,
                                0,
                                "Rigidbody2D: {body_type: 'dynamic', fixed_rotation: true}, " + collider
                                        + ", CharacterController2D: {move_speed: 9}"))
                .run(5)
                .apply(RIGHT);
        rig.run(220, () -> assertTrue(rig.isGrounded("hero"), "at " + rig.at("hero")));
        assertTrue(rig.at("hero").x() > 24);
    }

    @Test
    void leavesALedgeOnAParabola() {
        Rig rig = new Rig(entity("ledge", 0, -0.5, "BoxCollider2D: {size: [6, 1]}"), hero(0, 0, ""))
                .apply(RIGHT)
                .run(70);
        assertEquals(5, rig.velocity("hero").x(), 0.05);
        double seconds = (rig.at("hero").x() - 3) / 5;
        assertEquals(-9.81 / 2 * seconds * seconds, rig.at("hero").y(), 0.2);
    }

    @Test
    void ridesAPlatformThatTurnsRound() {
        Rig rig = new Rig(lift("[3, 2]"), hero(0, 0, "")).run(60);
        double place = rig.at("hero").x() - rig.at("lift").x();
        rig.apply(Cue.set("lift/Rigidbody2D/velocity", List.of(-3, -4)))
                .run(60, () -> assertTrue(rig.isGrounded("hero")));
        assertEquals(place, rig.at("hero").x() - rig.at("lift").x(), 0.05);
        assertEquals(0.25, rig.at("hero").y() - rig.at("lift").y(), 0.02);
        rig.apply(Cue.set("lift/Rigidbody2D/velocity", List.of(-3, 0)))
                .run(10)
                .apply(JUMP)
                .run(100);
        assertEquals(place, rig.at("hero").x() - rig.at("lift").x(), 0.1);
    }

    @Test
    void aConveyorAddsToWalking() {
        Rig rig = new Rig(
                        entity("belt", 0, -0.5, "BoxCollider2D: {size: [50, 1], surface_velocity: [-2, 0]}"),
                        hero(0, 0, ""))
                .run(30);
        assertEquals(-2, rig.velocity("hero").x(), 0.01);
        assertEquals(3, rig.apply(RIGHT).run(30).velocity("hero").x(), 0.01);
    }

    @Test
    void doesNotHangOnAWall() {
        Rig rig = new Rig(entity("wall", 0.8, 0, "BoxCollider2D: {size: [1, 50], friction: 1}"), hero(0, 0, ""))
                .apply(RIGHT)
                .run(60);
        assertEquals(-9.81, rig.velocity("hero").y(), 0.05);
    }

    @Test
    void jumpsUpThroughALedgeAndDropsBack() {
        Rig rig = new Rig(
                        FLOOR,
                        entity("ledge", 0, 1.9, "BoxCollider2D: {size: [4, 0.2]}, PlatformEffector2D: {}"),
                        hero(0, 0, ""))
                .run(5)
                .apply(JUMP);
        rig.run(2).run(50, () -> assertFalse(rig.isGrounded("hero"))).run(40);
        assertEquals(2, rig.at("hero").y(), 0.02);
        assertTrue(rig.isGrounded("hero"));
        assertEquals(
                0, rig.apply(new Cue.PassThrough("hero")).run(90).at("hero").y(), 0.02);
    }

    @Test
    void anImpulseOrAnUpdraftLiftsItThoughItSticks() {
        Rig rig = new Rig(FLOOR, hero(0, 0, "")).run(10);
        rig.apply(new Cue.Impulse(
                        "hero", new Vec3(0, 4 * rig.world.state("hero").mass(), 0)))
                .run(24);
        assertEquals(4 * 4 / 2 / 9.81, rig.at("hero").y(), 0.03);
        Rig windy = new Rig(
                FLOOR,
                entity(
                        "fan",
                        4,
                        0,
                        "BoxCollider2D: {size: [4, 40], is_trigger: true}, AreaEffector2D: {force_magnitude: 12, force_angle: 90}"),
                hero(0, 0, ""));
        assertTrue(windy.apply(RIGHT)
                        .run(45)
                        .apply(new Cue.Walk("hero", 0))
                        .run(60)
                        .at("hero")
                        .y()
                > 1);
    }

    @Test
    void walksOverMergedTilesAndPushesABall() {
        Rig rig = new Rig(
                entity(
                        "tiles",
                        -2,
                        -1,
                        "Tilemap2D: {tiles: [[" + "1,".repeat(30)
                                + "1]]}, TilemapCollider2D: {}, CompositeCollider2D: {}"),
                entity("crate", 12, 0.5, DYNAMIC + "CircleCollider2D: {}"),
                hero(0, 0, ""));
        rig.apply(RIGHT)
                .run(20)
                .run(90, () -> assertEquals(5, rig.velocity("hero").x(), 0.05))
                .run(90);
        assertTrue(rig.at("crate").x() > 15);
    }

    @Test
    void removingTheControllerGivesFrictionBack() {
        Rig rig = new Rig(FLOOR, hero(0, 0, ""))
                .apply(RIGHT)
                .run(30)
                .apply(Cue.set("hero/CharacterController2D", null))
                .run(30);
        assertEquals(5 - 0.5 * 9.81 / 2, rig.velocity("hero").x(), 0.05);
        assertNull(rig.world.state("hero").grounded());
    }
}
