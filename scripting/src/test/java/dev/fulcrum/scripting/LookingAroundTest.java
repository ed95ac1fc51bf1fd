package dev.fulcrum.scripting;

import static dev.fulcrum.scripting.Game.entity;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.component.Script;
import java.util.List;
import org.junit.jupiter.api.Test;

class LookingAroundTest {
    @Test
    void contactsFaceTheEntityThatAsks() {
        String script =
                "function onCollisionEnter() { const c = self.contacts[0]; console.log(c.other, c.normal.y, c.surface || 'none'); }";
        assertEquals(
                List.of("floor 1 stone", "ball -1 none"),
                new Game(
                                entity("ball", Game.BALL, script),
                                Game.FLOOR.plus(Script.TYPE.create().with(Script.CODE, script)))
                        .run(30)
                        .printed());
    }

    @Test
    void boundsFollowPositionAndMirrorTheOffset() {
        assertEquals(
                List.of("{\"x\":-4,\"y\":1,\"width\":4,\"height\":2} null"),
                new Game(
                                Game.FLOOR,
                                entity(
                                        "a",
                                        "Transform2D: {rotation: 30, scale: [-2, 1]}, BoundsCollider2D: {size: [2, 2], offset: [1, 0]}",
                                        "self.position = [0, 2]; console.log(JSON.stringify(self.bounds), world.find('floor').bounds);"))
                        .run(1)
                        .printed());
    }

    @Test
    void aCastPassesEveryBodyThatItIgnores() {
        assertEquals(
                List.of("floor null"),
                new Game(
                                Game.FLOOR,
                                entity(
                                        "ball",
                                        Game.BALL,
                                        "const down = ignore => world.castRay([0, 5], [0, -1], 10, {ignore}); console.log(down([self]).entity, down([self, 'floor']));"))
                        .run(1)
                        .printed());
    }

    @Test
    void aWorldMovesBetweenGroups() {
        String script = """
const moves = [['hud', 'ui'], ['level', 'ui'], ['hud', 'game'], ['hud', null], ['level', null]];
function onFixedUpdate() { world.setWorldGroup(moves[world.step][0], moves[world.step][1]); }
function onOverlap() { console.log(world.step); }""";
        assertEquals(
                List.of("2", "5"),
                new Game(
                                entity("a", "BoundsCollider2D: {}", script).with(Entity.WORLD, "hud"),
                                entity("b", "BoundsCollider2D: {}").with(Entity.WORLD, "level"))
                        .run(5)
                        .printed());
    }
}
