package dev.fulcrum.scripting;

import static org.junit.jupiter.api.Assertions.*;

import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.List;

/** A world in Play, written briefly. */
final class Game {
    static final Entity FLOOR =
            entity("floor", "Transform2D: {position: [0, -0.5]}, BoxCollider2D: {size: [100, 1], surface: 'stone'}");
    static final String BALL =
            "Transform2D: {position: [0, 1]}, Rigidbody2D: {body_type: 'dynamic', auto_mass: false, mass: 2}, CircleCollider2D: {}";

    final List<ScriptMessage> messages = new ArrayList<>();
    final World world;

    Game(Entity... entities) {
        this(Scene.of(entities), Assets.NONE);
    }

    Game(Scene scene, Assets assets) {
        world = new World(scene, assets);
        Scripts.attach(world, messages::add);
    }

    static Entity entity(String id, String components, String... scripts) {
        try {
            Entity entity = SceneCodec.decodeEntity(
                    JsonReader.parse("{id: '" + id + "', components: {" + components + "}}", id));
            for (String code : scripts) {
                entity = entity.plus(Script.TYPE.create().with(Script.CODE, code));
            }
            return entity;
        } catch (ResourceException unreadable) {
            throw new AssertionError(unreadable);
        }
    }

    Game run(int steps) {
        for (int i = 0; i < steps; i++) {
            world.step();
        }
        return this;
    }

    Game key(String name, boolean down) {
        world.apply(new Cue.Key(name, down));
        return this;
    }

    /** What was printed, provided that nothing went wrong. */
    List<String> printed() {
        assertEquals(
                List.of(),
                messages.stream()
                        .filter(message -> message.level() != ScriptMessage.Level.LOG)
                        .toList());
        return messages.stream().map(ScriptMessage::text).toList();
    }

    Vec3 at(String id) {
        return world.state(id).pose().position();
    }
}
