package dev.fulcrum.scripting;

import static dev.fulcrum.scripting.Game.FLOOR;
import static dev.fulcrum.scripting.Game.entity;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Edits wait to be made together, which no script can tell. */
class ManyScriptsTest {
    /** The look, if any, makes the world catch up after every edit. */
    private static Game churn(String look) {
        return new Game(FLOOR, entity("maker", "", """
                let all = [];
                function onFixedUpdate() {
                  for (let i = 0; i < 3; i++) {
                    all.push(world.spawn({components: {Transform2D: {position: [Math.random() * 3, 1 + i]},
                      Rigidbody2D: {body_type: 'dynamic'}, CircleCollider2D: {radius: 0.3}}}));
                    LOOK
                    all[all.length >> 1].set('CircleCollider2D/friction', Math.random());
                    LOOK
                    if (all.length > 40) {
                      const [gone] = all.splice(Math.random() * all.length, 1);
                      gone.destroy();
                      LOOK
                      console.log(gone.id, gone.exists, world.find(gone.id), all[0].position.y, all.at(-1).exists);
                    }
                  }
                }""".replace("LOOK", look))).run(90);
    }

    @Test
    void theRunIsTheSameAsIfEachWereMadeAtOnce() {
        Game together = churn("");
        Game singly = churn("world.findByTag('any');");
        assertThat(together.printed()).hasSize(230).isEqualTo(singly.printed());
        assertThat(together.world.frame(false).states())
                .isEqualTo(singly.world.frame(false).states());
        assertThat(together.world.events()).isNotEmpty().isEqualTo(singly.world.events());
    }

    @Test
    void theWorldIsEditedOnceForAllTheScriptsOfAStep() {
        List<Entity> doomed = IntStream.range(0, 50)
                .mapToObj(
                        i -> entity(
                                "e" + i,
                                "Transform2D: {}",
                                "function onFixedUpdate() { if (self.position.y < 1) { world.step ? self.destroy() : self.set('name', 'doomed'); console.log(self.exists); } }"))
                .toList();
        // Unlike a script, a listener in Java can see that the world has yet to be told.
        List<Scene> seen = new ArrayList<>();
        try (World world = new World(Scene.EMPTY.withEntities(doomed), Assets.NONE)) {
            Scripts.attach(world, message -> seen.add(world.scene()));
            Scene authored = world.scene();
            world.step();
            assertThat(seen).hasSize(50).allMatch(authored::equals);
            assertThat(world.scene()).isNotEqualTo(authored);
            world.step();
            assertThat(seen).hasSize(100).allMatch(scene -> scene.entities().size() == 50);
            assertThat(world.scene().entities()).isEmpty();
        }
    }

    @Test
    void aScriptThatAnotherHasJustDisabledIsNotCalled() {
        Game game = new Game(
                entity("first", "", "function onFixedUpdate() { world.find('second').enabled = false; }"),
                entity("second", "", "function onFixedUpdate() { console.log('called'); }"));
        assertThat(game.run(1).printed()).isEmpty();
    }

    @Test
    void stateThatOnlyGrowsIsRefusedAtTheSameStepEveryTime() {
        Entity hoarder = entity(
                "hoarder",
                "",
                "const k = []; function onFixedUpdate() { for (let i = 0; i < 5000; i++) k.push('a'.repeat(200)); }");
        List<ScriptMessage> first = new Game(hoarder).run(40).messages;
        assertThat(first).singleElement().asString().contains("keep more than 16 MB");
        assertThat(new Game(hoarder).run(40).messages).isEqualTo(first);
    }
}
