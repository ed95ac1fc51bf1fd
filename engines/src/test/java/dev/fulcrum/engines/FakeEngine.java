package dev.fulcrum.engines;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.World;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Our own world behind the protocol, so that a right bridge gives the results of a direct run. A scene's name can ask it
 * to misbehave on its second step.
 *
 * @param operations the optional ones that it offers
 */
record FakeEngine(String... operations) implements ForeignEngine {
    private static World world;

    @Override
    public String name() {
        return "fake";
    }

    @Override
    public String title() {
        return "Fake";
    }

    @Override
    public Set<Dimension> dimensions() {
        return Set.of(Dimension.TWO_D);
    }

    @Override
    public Launch locate(Machine machine) {
        return machine.java(FakeEngine.class.getName(), operations);
    }

    @Override
    public Object describe(Scene scene, FileAssets assets) {
        return SceneCodec.encode(scene);
    }

    @Override
    public void limits(Scene scene, Assets assets, Report report) {}

    public static void main(String[] operations) throws Exception {
        System.out.println("A banner, as real engines print");
        String version = String.valueOf(ProcessHandle.current().pid());
        say(Map.of("protocol", 1, "name", "fake", "version", version, "operations", List.of(operations)));
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            say(answer(JsonReader.parse(line, "request")));
        }
    }

    private static void say(Object reply) throws IOException {
        System.out.write(Json.bytes(reply));
        System.out.println();
    }

    private static Map<String, Object> answer(Map<String, Object> request) throws Exception {
        Map<String, Object> reply = new HashMap<>();
        switch ((String) request.get("op")) {
            case "load" -> {
                Scene scene = SceneCodec.decode(request.get("scene"));
                world = new World(scene, Assets.NONE);
                if (scene.contains("forbidden")) {
                    return Map.of("error", "No such thing");
                }
                reply.put("unsupported", List.of(Map.of("entity", "", "text", "Magic.")));
            }
            case "step" -> {
                misbehave();
                world.step();
                report(reply);
            }
            case "set" ->
                ((Map<?, ?>) request.get("states")).forEach((id, state) -> set((String) id, (Map<?, ?>) state));
            case "update" -> {
                List<?> changed = (List<?>) request.get("changed");
                world.apply(Cues.between(world.scene(), SceneCodec.decode(request.get("scene"))).stream()
                        .filter(cue -> Cues.subject(cue) == null || changed.contains(Cues.subject(cue)))
                        .toList());
            }
            default ->
                world.apply(((List<?>) request.get("cues"))
                        .stream()
                                .map(cue -> CueCodec.decode(CueRecord.TYPE.decode(cue))
                                        .cue())
                                .toList());
        }
        Map<String, Object> states = new HashMap<>();
        world.scene().entities().stream()
                .filter(entity -> entity.rigidbody() != null)
                .forEach(entity -> states.put(entity.id(), plain(world.state(entity.id()))));
        reply.put("states", states);
        return reply;
    }

    private static void set(String id, Map<?, ?> state) {
        world.teleport(
                id,
                Kind.VEC2_OR_3.decode(state.get("position")),
                Quat.aboutZ(Kind.NUMBER.decode(state.get("rotation"))));
        if (world.scene().entity(id).rigidbody() != null) {
            world.setVelocity(id, Kind.VEC2_OR_3.decode(state.get("velocity")));
            world.setAngularVelocity(id, new Vec3(0, 0, Kind.NUMBER.decode(state.get("angular_velocity"))));
        }
    }

    /** Each contact is given twice, and the wrong way round, as an engine with two pieces to a collider might. */
    private static void report(Map<String, Object> reply) {
        List<Object> began = new ArrayList<>();
        List<Object> ended = new ArrayList<>();
        List<Object> events = new ArrayList<>();
        for (Event event : world.events()) {
            events.add(Map.of(
                    "type",
                    event.name(),
                    "entity",
                    event.entity(),
                    "other",
                    event.other(),
                    "point",
                    Json.plain(event.point(), true),
                    "normal",
                    Json.plain(event.normal(), true),
                    "impulse",
                    event.impulse(),
                    "speed",
                    event.speed()));
            Object contact = event.name().contains("trigger")
                    ? Map.of("a", event.entity(), "b", event.other(), "trigger", true)
                    : Map.of(
                            "a",
                            event.other(),
                            "b",
                            event.entity(),
                            "normal",
                            Json.plain(event.normal().times(-1), false));
            if (event.name().matches(".*(enter|exit)")) {
                (event.name().endsWith("enter") ? began : ended).addAll(List.of(contact, contact));
            }
        }
        List<Object> broken = new ArrayList<>();
        world.frame(false).joints().forEach((id, joints) -> {
            if (joints.get(0).broken()) {
                broken.add(Map.of("entity", id, "index", 0));
            }
        });
        reply.putAll(Map.of("began", began, "ended", ended, "events", events, "broken", broken));
    }

    private static Map<String, Object> plain(EntityState state) {
        Quat turn = state.pose().rotation();
        return Map.of(
                "position", Json.plain(state.pose().position(), true),
                "rotation", List.of(turn.x(), turn.y(), turn.z(), turn.w()),
                "velocity", Json.plain(state.velocity(), true),
                "angular_velocity", Json.plain(state.angularVelocity(), true),
                "mass", state.mass(),
                "awake", state.awake());
    }

    private static void misbehave() throws Exception {
        switch (world.steps() == 1 ? world.scene().name() : "") {
            case "crash" -> {
                System.err.println("Assertion failed: area > 0");
                System.exit(3);
            }
            case "hang" -> Thread.sleep(Long.MAX_VALUE);
            case "garbage" -> System.out.println("{oops");
            case "nan" -> System.out.println("{\"states\": {\"ball\": {\"position\": [null, 0]}}}");
            case "stranger" -> System.out.println("{\"began\": [{\"a\": \"ball\", \"b\": \"ghost\"}]}");
            case "objects" -> System.out.println("{\"a\": [" + "{},".repeat(1_000_000) + "?");
            case "values" -> System.out.println("{\"a\": [" + "0,".repeat(5_000_000) + "?");
            case "keys" -> System.out.println("{" + "\"\":0,".repeat(2_000_001) + "?");
            case "deep" -> System.out.println("{\"a\": " + "[".repeat(100));
            case "flood" -> {
                byte[] block = "{".repeat(1 << 20).getBytes(UTF_8);
                while (!System.out.checkError()) {
                    System.out.write(block);
                }
            }
            default -> {}
        }
    }
}
