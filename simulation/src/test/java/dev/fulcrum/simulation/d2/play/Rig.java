package dev.fulcrum.simulation.d2.play;

import static org.junit.jupiter.api.Assertions.*;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.TestScenes;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.List;

/** A world written briefly, which checks at the end of each run that a restored twin would have done the same. */
final class Rig {
    static final String FLOOR = entity("floor", 0, -0.5, "BoxCollider2D: {size: [200, 1]}");
    static final String DYNAMIC = "Rigidbody2D: {body_type: 'dynamic'}, ";

    final World world;
    final List<Event> events = new ArrayList<>();
    private final Scene scene;

    Rig(String... entities) {
        scene = TestScenes.scene("", entities);
        world = new World(scene, Assets.NONE);
    }

    static String entity(String id, double x, double y, String components) {
        return "{id: '" + id + "', components: {Transform2D: {position: [" + x + ", " + y + "]}, " + components + "}}";
    }

    /** Its feet are at the position. */
    static String hero(double x, double y, String controller) {
        return entity(
                "hero",
                x,
                y,
                "Rigidbody2D: {body_type: 'dynamic', fixed_rotation: true}, CapsuleCollider2D: {size: [0.6, 1.6], offset: [0, 0.8]}, CharacterController2D: {"
                        + controller + "}");
    }

    Rig apply(Cue cue) {
        world.apply(cue);
        return this;
    }

    Rig run(int steps) {
        return run(steps, () -> {});
    }

    Rig run(int steps, Runnable afterEach) {
        World twin = new World(scene, Assets.NONE);
        twin.restore(world.snapshot());
        for (int i = 0; i < steps; i++) {
            world.step();
            twin.step();
            events.addAll(world.events());
            assertEquals(world.events(), twin.events());
            afterEach.run();
        }
        assertEquals(world.hash(), twin.hash());
        return this;
    }

    Vec2 at(String id) {
        return world.state(id).pose().position().xy();
    }

    Vec2 velocity(String id) {
        return world.state(id).velocity().xy();
    }

    boolean isGrounded(String id) {
        return Boolean.TRUE.equals(world.state(id).grounded());
    }

    long count(Event.Type type) {
        return events.stream().filter(event -> event.type() == type).count();
    }
}
