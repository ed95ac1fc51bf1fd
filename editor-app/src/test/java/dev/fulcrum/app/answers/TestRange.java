package dev.fulcrum.app.answers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.edit.ValuePath;
import java.io.UncheckedIOException;

/** A range for the tests: a thrown ball, a wall that it misses by layer, a goal, and a sliding crate with a check. */
public final class TestRange {
    public static final String JSON = """
            {"format_version": 1,
             "settings": {"layers": ["default", "ghost"], "disabled_layer_pairs": [["default", "ghost"]]},
             "entities": [
              {"id": "floor", "components": {"Transform2D": {"position": [0, -0.5]}, "BoxCollider2D": {"size": [24, 1]}}},
              {"id": "ball", "components": {"Transform2D": {"position": [-9, 5]},
                "Rigidbody2D": {"body_type": "dynamic", "velocity": [4, 0]},
                "CircleCollider2D": {"radius": 0.4, "restitution": 0.6}}},
              {"id": "crate", "components": {"Transform2D": {"position": [4, 0.5]},
                "Rigidbody2D": {"body_type": "dynamic", "velocity": [4, 0]}, "BoxCollider2D": {}}},
              {"id": "wall", "layer": "ghost", "components": {"Transform2D": {"position": [-2, 1.5]}, "BoxCollider2D": {"size": [0.4, 3]}}},
              {"id": "goal", "components": {"Transform2D": {"position": [1, 1]}, "BoxCollider2D": {"size": [1, 2], "is_trigger": true}}}],
             "checks": [{"name": "The crate <stops> at 7 m", "entity": "crate", "value": "position.x", "step": 150, "min": 6.9, "max": 7.1}]}
            """;
    /** The crate's friction that stops it in 3 m from 4 m/s on the floor's 0.5. */
    public static final double FRICTION = Math.pow(4 * 4 / (2 * 9.81 * 3), 2) / 0.5;

    private TestRange() {}

    public static Scene scene() {
        try {
            return SceneFiles.read(JSON.getBytes(UTF_8), "range");
        } catch (ResourceException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static Scene set(Scene scene, String path, Object value) {
        return ValuePath.parse(path).set(scene, value);
    }

    public static double get(Scene scene, String path) {
        return ((Number) ValuePath.parse(path).get(scene)).doubleValue();
    }

    public static Scene scripted(String code) {
        return scene().update("ball", ball -> ball.plus(Script.TYPE.create().with(Script.CODE, code)));
    }
}
