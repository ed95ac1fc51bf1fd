package dev.fulcrum.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Property;
import dev.fulcrum.scene.PropertyType;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.Snapshot;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PropertiesTest {
    private static final Component HEALTH = Property.of(PropertyType.NUMBER).with(Property.DEFAULT, new Data(10));

    private static Game game(String code) {
        Entity lever = GameData.withAll(
                Game.entity("lever", "", code),
                Map.of(
                        "opens",
                        new Data(PropertyType.ENTITY.naming("ball")),
                        "loot",
                        new Data(Map.of("coins", List.of(1, 2)))));
        Entity spikes = Game.entity("spikes", """
                Transform2D: {position: [10, 0]},
                Tilemap2D: {tiles: [[1, 2]], tileset: {tiles: [{id: 2, name: 'spike', properties: {lethal: true}}]}}""");
        return new Game(
                Scene.of(Game.FLOOR, Game.entity("ball", Game.BALL), lever, spikes)
                        .withSetting(Settings.PROPERTIES, Map.of("health", HEALTH)),
                Assets.NONE);
    }

    @Test
    void scriptsReadDefaultsReferencesAndTiles() {
        Game game = game("""
                console.log(self.properties.health, self.get("properties/opens"), world.find(self.properties.opens).mass);
                const spikes = world.find("spikes");
                console.log(spikes.tileAt([11.5, 0.5]).properties.lethal, spikes.tileAt([10.5, 0.5]).id, spikes.tileAt([0, 0]));""");

        assertThat(game.run(1).printed()).containsExactly("10 ball 2", "true 1 null");
        assertThat(game.world.tileProperties("spikes", new Vec3(11.5, 0.5, 0))).isEqualTo(Map.of("lethal", true));
    }

    @Test
    void assignmentsReachTheSceneAtAnyDepth() {
        Game game = game("""
                self.properties.health -= 3;
                self.properties.health--;
                self.properties["lo" + "ot"].coins[1] += 5;
                self.properties.opens = world.find("floor");
                self.properties.first = (self.properties.second = 2) + 1;
                const plain = {properties: {x: 1}};
                plain.properties.x++;
                console.log(self.properties.health, plain.properties.x);""").run(1);

        assertThat(game.printed()).containsExactly("6 2");
        assertThat(game.world.scene().properties("lever"))
                .isEqualTo(Map.of(
                        "health",
                        6.0,
                        "loot",
                        Map.of("coins", List.of(1.0, 7.0)),
                        "opens",
                        "floor",
                        "first",
                        3.0,
                        "second",
                        2.0));
    }

    @Test
    void aValueOfTheWrongTypeIsAnErrorThatNamesIt() {
        assertThat(game("self.properties.health = 'full';").run(1).messages)
                .singleElement()
                .satisfies(message -> assertThat(message.text()).contains("properties/health", "a number"));
    }

    @Test
    void aChangeWakesNothingAndIsRewound() {
        Game game = game("").run(200);
        Snapshot before = game.world.snapshot();
        game.world.apply(Cue.set("ball/properties/health", 1));

        assertThat(game.run(1).world.scene().properties("ball")).containsEntry("health", 1.0);
        assertThat(game.world.state("ball").awake()).isFalse();
        game.world.restore(before);
        assertThat(game.world.scene().properties("ball")).containsEntry("health", 10.0);
    }
}
