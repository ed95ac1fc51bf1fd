package dev.fulcrum.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Entity;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptOrderTest {
    @ParameterizedTest
    @ValueSource(strings = {"a b c", "c a b", "b c a"})
    void scriptsRunAndSeeEntitiesInTheOrderOfIds(String hierarchy) {
        String code =
                "function onStart() { console.log(self.id, world.findByTag('t').map(e => e.id).join(''), world.find('root').children.map(e => e.id).join('')); }";
        Stream<Entity> children = Stream.of(hierarchy.split(" "))
                .map(id -> Game.entity(id, "Transform2D: {}", code)
                        .with(Entity.TAGS, List.of("t"))
                        .with(Entity.PARENT, "root"));
        Game game = new Game(Stream.concat(Stream.of(Game.entity("root", "Transform2D: {}")), children)
                .toArray(Entity[]::new));
        assertThat(game.run(1).printed()).containsExactly("a abc abc", "b abc abc", "c abc abc");
    }
}
