package dev.fulcrum.scene.validation;

import static org.junit.jupiter.api.Assertions.*;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Bumper2D;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.component.ConstantForce2D;
import dev.fulcrum.scene.component.Mover2D;
import dev.fulcrum.scene.component.PlatformEffector2D;
import dev.fulcrum.scene.component.Portal2D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.TilemapCollider2D;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class GameplayRulesTest {
    private static Scene scene(Component... components) {
        return Scene.of(Entity.of("a", components), Entity.of("exit", Transform2D.at(5, 0)));
    }

    @Test
    void eachFixClearsItsProblem() {
        Component box = BoxCollider2D.TYPE.create();
        for (Scene scene : List.of(
                scene(box, CharacterController2D.TYPE.create()),
                scene(box, ConstantForce2D.TYPE.create()),
                scene(Mover2D.TYPE.create()),
                scene(Bumper2D.TYPE.create()),
                scene(box, Bumper2D.TYPE.create().with(Bumper2D.DIRECTION, Vec2.ZERO)),
                scene(TilemapCollider2D.TYPE.create()),
                scene(Portal2D.TYPE.create().with(Portal2D.TARGET, "exit")),
                scene(box, PlatformEffector2D.TYPE.create().with(PlatformEffector2D.SURFACE_NORMAL, Vec2.ZERO)))) {
            List<Problem> problems = Validator.validate(scene, Assets.NONE);
            assertEquals(1, problems.size(), scene.entities().toString());
            assertEquals(
                    List.of(),
                    Validator.validate(
                            Objects.requireNonNull(problems.get(0).fix()).edit().apply(scene), Assets.NONE));
        }
    }

    @Test
    void namesThePlaceOfBadArt() {
        Scene scene = scene(
                Sprite2D.TYPE.decode(Map.of("image", "gone.png", "frames", List.of(List.of(0, 0, 0, 4)))),
                Tilemap2D.TYPE.decode(Map.of(
                        "tiles",
                        List.of(List.of(1.5)),
                        "tileset",
                        Map.of("tiles", List.of(Map.of("shapes", List.of(Map.of())), Map.of())))),
                BoxCollider2D.TYPE.create(),
                Portal2D.TYPE.create().with(Portal2D.TARGET, "exti"));
        assertEquals(
                List.of(
                        "WARNING Sprite2D/image",
                        "ERROR Sprite2D/frames[0]",
                        "ERROR Tilemap2D/tiles",
                        "ERROR Tilemap2D/tileset/tiles[0]/shapes[0]/points",
                        "ERROR Tilemap2D/tileset/tiles[1]/id",
                        "WARNING Portal2D/target"),
                Validator.validate(scene, Assets.NONE).stream()
                        .map(problem -> problem.severity() + " " + problem.place())
                        .toList());
    }
}
