package dev.fulcrum.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Builds scenes from JSON in which single quotes stand for double ones. */
public final class TestScenes {
    /** Its top is at y = 0. */
    public static final String FLOOR =
            "{'id': 'floor', 'components': {'Transform2D': {'position': [0, -0.5]}, 'BoxCollider2D': {'size': [200, 1]}}}";

    private TestScenes() {}

    public static Scene scene(String settings, String... entities) {
        try {
            return SceneFiles.read(
                    ("{'settings': {" + settings + "}, 'entities': [" + String.join(",", entities) + "]}")
                            .replace('\'', '"')
                            .getBytes(UTF_8),
                    "test");
        } catch (ResourceException unreadable) {
            throw new AssertionError(unreadable);
        }
    }

    public static World world(String settings, String... entities) {
        return new World(scene(settings, entities), Assets.NONE);
    }

    /** A dynamic 2D body with more rigidbody fields, and the rest of its components. */
    public static String body(String id, double x, double y, String rigidbody, String components) {
        return "{'id': '" + id + "', 'components': {'Transform2D': {'position': [" + x + ", " + y
                + "]}, 'Rigidbody2D': {'body_type': 'dynamic'" + (rigidbody.isEmpty() ? "" : ", " + rigidbody) + "}, "
                + components + "}}";
    }

    public static String fixed(String id, double x, double y, String components) {
        return "{'id': '" + id + "', 'components': {'Transform2D': {'position': [" + x + ", " + y + "]}, " + components
                + "}}";
    }

    /** Steps, and returns every event. */
    public static List<Event> run(World world, int steps) {
        List<Event> events = new ArrayList<>();
        for (int i = 0; i < steps; i++) {
            world.step();
            events.addAll(world.events());
        }
        return events;
    }

    public static Vec3 position(World world, String id) {
        return world.state(id).pose().position();
    }

    public static long count(List<Event> events, Event.Type type) {
        return events.stream().filter(event -> event.type() == type).count();
    }

    /** Unit boxes, at rest on {@link #FLOOR}. */
    public static Scene pyramid(String settings, int base) {
        List<String> entities = new ArrayList<>(List.of(FLOOR));
        for (int row = 0; row < base; row++) {
            for (int column = 0; column < base - row; column++) {
                entities.add(body(
                        row + "-" + column, column - (base - row - 1) / 2.0, row + 0.5, "", "'BoxCollider2D': {}"));
            }
        }
        return scene(settings, entities.toArray(String[]::new));
    }
}
