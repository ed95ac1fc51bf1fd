package dev.fulcrum.simulation.d2.play;

import static dev.fulcrum.simulation.d2.play.Rig.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.Behaviour;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BoundsTest {
    private static final String BOUNDS = "BoundsCollider2D: {}";

    @Test
    void theBroadPhaseFindsExactlyWhatEveryPairTestFinds() {
        Random random = new Random(7);
        List<String> ids = IntStream.range(10, 70).mapToObj(i -> "e" + i).toList();
        Rig rig = new Rig(ids.stream()
                .map(id -> entity(
                        id,
                        random.nextDouble(8),
                        random.nextDouble(8),
                        BOUNDS
                                + switch (random.nextInt(3)) {
                                    case 0 ->
                                        ", Rigidbody2D: {body_type: 'kinematic', velocity: [" + random.nextInt(-9, 9)
                                                + ", 1]}";
                                    case 1 -> ", Mover2D: {velocity: [" + random.nextInt(-9, 9) + ", 3]}";
                                    default -> "";
                                }))
                .toArray(String[]::new));
        for (int round = 0; round < 6; round++) {
            rig.world.teleport(ids.get(random.nextInt(ids.size())), new Vec3(4, 4, 0), Quat.IDENTITY);
            rig.run(
                    6,
                    () -> assertEquals(
                            ids.stream()
                                    .flatMap(a -> ids.stream()
                                            .filter(b -> a.compareTo(b) < 0
                                                    && Math.max(
                                                                    Math.abs(rig.at(a)
                                                                                    .x()
                                                                            - rig.at(b)
                                                                                    .x()),
                                                                    Math.abs(rig.at(a)
                                                                                    .y()
                                                                            - rig.at(b)
                                                                                    .y()))
                                                            < 1 - 1e-7)
                                            .map(b -> a + b))
                                    .toList(),
                            rig.world.events().stream()
                                    .map(event -> event.entity() + event.other())
                                    .toList()));
        }
        assertTrue(rig.count(Event.Type.OVERLAP) > 500);
    }

    @Test
    void aFastMoverStopsAtAThinWall() {
        Rig rig = new Rig(
                        entity("wall", 3, 0, "BoundsCollider2D: {size: [0.01, 9]}"),
                        entity("shot", 0, 0, BOUNDS + ", Mover2D: {velocity: [390, 0], gravity_scale: 0}"))
                .run(3);
        assertEquals(2.495, rig.at("shot").x(), 1e-9);
        assertEquals(Vec2.ZERO, rig.velocity("shot"));
        assertEquals(0, rig.count(Event.Type.OVERLAP));
    }

    @Test
    void aCueMaySetOneAxisOfAMoversVelocity() {
        Rig rig = new Rig(entity("hero", 0, 0, BOUNDS + ", Mover2D: {gravity_scale: 0}"))
                .apply(Cue.set("hero/Mover2D/velocity.x", 3))
                .run(60);
        assertEquals(3, rig.at("hero").x(), 1e-9);
    }

    @Test
    void aMoverWithAKinematicBodyHasOneVelocityWhichOutlivesEdits() {
        Rig rig = new Rig(entity("hero", 0, 0, BOUNDS + ", Mover2D: {}, Rigidbody2D: {body_type: 'kinematic'}"));
        rig.world.setVelocity("hero", new Vec3(2, 0, 0));
        rig.run(30).apply(Cue.set("hero/Mover2D/move_speed", 1)).run(30);
        assertEquals(0, rig.at("hero").distance(new Vec2(2, -9.81 / 2)), 1e-9);
        assertEquals(0, rig.velocity("hero").distance(new Vec2(2, -9.81)), 1e-9);
    }

    @Test
    void aMoverWalksOverSeamsAndCarriesItsChild() {
        Rig rig = new Rig(Stream.concat(
                        IntStream.range(0, 30)
                                .mapToObj(i ->
                                        entity("tile" + i, i * 0.3, -0.45, "BoundsCollider2D: {size: [0.3, 0.3]}")),
                        Stream.of(
                                entity("hero", 0, 0.5, BOUNDS + ", Mover2D: {}"),
                                "{id: 'hat', parent: 'hero', components: {Transform2D: {position: [0.2, 0.8]}, "
                                        + BOUNDS + "}}"))
                .toArray(String[]::new));
        rig.run(30).apply(new Cue.Walk("hero", 1)).run(60, () -> assertTrue(rig.isGrounded("hero")));
        assertEquals(5.2, rig.at("hat").x(), 1e-9);
        assertEquals(5, rig.apply(new Cue.Walk("hero", 0)).run(10).at("hero").x(), 1e-9);
    }

    @Test
    void aMoverPlacedALittleInTheFloorStaysOnIt() {
        Rig rig = new Rig(
                        entity("floor", 0, -0.5, "BoundsCollider2D: {size: [20, 1]}"),
                        entity("hero", 0, 0.45, BOUNDS + ", Mover2D: {velocity: [1, 0]}"))
                .run(60);
        assertEquals(0, rig.at("hero").distance(new Vec2(1, 0.45)), 1e-9);
        assertTrue(rig.isGrounded("hero"));
    }

    @Test
    void aSpriteColliderFollowsTheFrames() {
        Rig rig = new Rig(
                entity("post", 1.2, 0, BOUNDS),
                entity(
                        "punch",
                        0,
                        0,
                        "Sprite2D: {frames: [[0, 0, 100, 100], [0, 0, 200, 100]], frame_rate: 6}, SpriteCollider2D: {}"));
        assertEquals(0, rig.run(9).count(Event.Type.OVERLAP));
        assertEquals(10, rig.run(15).count(Event.Type.OVERLAP));
    }

    @Test
    void aListenerHearsNoMoreOfWhatItDestroyed() {
        World world = new Rig(entity("a", 0, 0, BOUNDS), entity("b", 0, 0, BOUNDS), entity("c", 0, 0, BOUNDS)).world;
        List<String> heard = new ArrayList<>();
        world.addBehaviour(new Behaviour() {
            @Override
            public void onEvent(World unused, Event event) {
                heard.add(event.entity() + event.other());
                world.apply(new Cue.Destroy(event.other()));
            }
        });
        world.step();
        assertEquals(List.of("ab", "ac"), heard);
    }
}
