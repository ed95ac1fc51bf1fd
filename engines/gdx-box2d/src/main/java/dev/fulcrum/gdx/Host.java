package dev.fulcrum.gdx;

import com.badlogic.gdx.Version;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.utils.GdxNativesLoader;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.JsonWriter;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Serves {@link Level} to Fulcrum over standard input and output, by its engine protocol. Games have no use for it. */
public final class Host {
    private @Nullable Level level;
    /** Each state as it was last sent. */
    private final Map<String, String> sent = new HashMap<>();

    private Host() {}

    public static void main(String[] arguments) throws IOException {
        loadNatives();
        PrintStream out = new PrintStream(System.out, true, "UTF-8");
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Host host = new Host();
        JsonValue operations = new JsonValue(JsonValue.ValueType.array);
        operations.addChild(new JsonValue("update"));
        operations.addChild(new JsonValue("input"));
        JsonValue reply = object();
        reply.addChild("protocol", new JsonValue(1));
        reply.addChild("name", new JsonValue("gdx-box2d"));
        reply.addChild("version", new JsonValue(Version.VERSION));
        reply.addChild("operations", operations);
        out.println(reply.toJson(JsonWriter.OutputType.json));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            reply = object();
            try {
                host.answer(new JsonReader().parse(line), reply);
            } catch (GdxRuntimeException | IllegalArgumentException refused) {
                reply = object();
                reply.addChild("error", new JsonValue(refused.getMessage()));
            }
            out.println(reply.toJson(JsonWriter.OutputType.json));
        }
    }

    /** libGDX would unpack its library to a shared path, where two children could write it at once. */
    private static void loadNatives() throws IOException {
        File folder = Files.createTempDirectory("fulcrum-gdx").toFile();
        System.setProperty("java.io.tmpdir", folder.getPath());
        GdxNativesLoader.load();
        Box2D.init();
        new FileHandle(folder).deleteDirectory();
    }

    private void answer(JsonValue request, JsonValue reply) {
        String operation = Data.text(request, "op");
        Level loaded = level;
        if (operation.equals("load")) {
            level = null;
            if (loaded != null) {
                loaded.dispose();
            }
            sent.clear();
            level = loaded = Level.load(request.get("scene"), "The scene");
            loaded.steps = request.getInt("step", 0);
            JsonValue limits = list(reply, "unsupported");
            for (Limit limit : loaded.unsupported()) {
                item(limits, "entity", limit.entity).addChild("text", new JsonValue(limit.text));
            }
            states(loaded, reply);
        } else if (loaded == null) {
            throw new IllegalArgumentException("No scene is loaded.");
        } else if (operation.equals("step")) {
            loaded.step();
            events(loaded, reply);
            states(loaded, reply);
        } else if (operation.equals("set")) {
            Edits.set(loaded, Data.get(request, "states"));
            sent.clear();
        } else if (operation.equals("update")) {
            Edits.update(
                    loaded,
                    Data.get(Data.get(request, "scene"), "baked"),
                    Arrays.asList(Data.get(request, "changed").asStringArray()));
        } else if (operation.equals("input")) {
            Edits.input(loaded, Data.get(request, "cue"));
        } else {
            throw new IllegalArgumentException("gdx-box2d has no operation \"" + operation + "\".");
        }
    }

    private void states(Level level, JsonValue reply) {
        JsonValue states = object();
        reply.addChild("states", states);
        for (Entity entity : level.entities()) {
            JsonValue state = object();
            Actor actor = level.roster.actors.get(entity.id);
            if (actor != null && actor.hasRigidbody) {
                Body body = actor.body;
                put(state, "position", body.getPosition());
                state.addChild("rotation", new JsonValue(Math.IEEEremainder(Math.toDegrees(body.getAngle()), 360)));
                put(state, "velocity", body.getLinearVelocity());
                state.addChild("angular_velocity", new JsonValue(Math.toDegrees(body.getAngularVelocity())));
                state.addChild("mass", new JsonValue(body.getMass()));
                state.addChild(
                        "awake",
                        new JsonValue(
                                body.isAwake() && body.isActive() && body.getType() != BodyDef.BodyType.StaticBody));
                if (actor.walker != null) {
                    state.addChild("grounded", new JsonValue(actor.walker.grounded));
                }
            }
            if (level.probes.containsKey(entity.id)) {
                state.addChild("hit", plain(level.probe(entity.id)));
            }
            String text = state.toJson(JsonWriter.OutputType.json);
            if (state.child != null && !text.equals(sent.put(entity.id, text))) {
                states.addChild(entity.id, state);
            }
        }
    }

    private static JsonValue plain(@Nullable Hit hit) {
        if (hit == null) {
            return new JsonValue(JsonValue.ValueType.nullValue);
        }
        JsonValue plain = object();
        plain.addChild("entity", new JsonValue(hit.entity.id));
        plain.addChild("surface", new JsonValue(hit.surface));
        plain.addChild("distance", new JsonValue(hit.distance));
        put(plain, "point", hit.point);
        put(plain, "normal", hit.normal);
        return plain;
    }

    private static void events(Level level, JsonValue reply) {
        JsonValue began = list(reply, "began");
        for (Touch touch : level.contacts.began) {
            JsonValue event = pair(began, touch);
            if (!touch.trigger) {
                put(event, "point", touch.point);
                put(event, "normal", touch.towards(touch.a.actor));
                event.addChild("impulse", new JsonValue(touch.impulse));
                event.addChild("speed", new JsonValue(touch.speed));
            }
        }
        JsonValue ended = list(reply, "ended");
        for (Touch touch : level.contacts.ended) {
            pair(ended, touch);
        }
        JsonValue broken = list(reply, "broken");
        for (String id : level.broken()) {
            String index = id.substring(id.lastIndexOf("/Joint2D")).replaceAll("/Joint2D|\\D", "");
            item(broken, "entity", id.substring(0, id.lastIndexOf('/')))
                    .addChild("index", new JsonValue(index.isEmpty() ? 0 : Long.parseLong(index)));
        }
    }

    private static JsonValue pair(JsonValue list, Touch touch) {
        boolean swap = touch.a.collider.trigger;
        JsonValue event = item(list, "a", (swap ? touch.b : touch.a).collider.entity.id);
        event.addChild("b", new JsonValue((swap ? touch.a : touch.b).collider.entity.id));
        event.addChild("trigger", new JsonValue(touch.trigger));
        return event;
    }

    private static JsonValue object() {
        return new JsonValue(JsonValue.ValueType.object);
    }

    private static JsonValue list(JsonValue owner, String key) {
        JsonValue list = new JsonValue(JsonValue.ValueType.array);
        owner.addChild(key, list);
        return list;
    }

    private static JsonValue item(JsonValue list, String key, String value) {
        JsonValue item = object();
        item.addChild(key, new JsonValue(value));
        list.addChild(item);
        return item;
    }

    private static void put(JsonValue owner, String key, Vector2 vector) {
        JsonValue list = list(owner, key);
        list.addChild(new JsonValue(vector.x));
        list.addChild(new JsonValue(vector.y));
    }
}
