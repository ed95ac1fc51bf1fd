package dev.fulcrum.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fulcrum.engines.Machine;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * An engine as a user might write one from the protocol's page. Its bodies only slide along x, as on a floor that is twice
 * as rough as the tests' own. It dies at step 30 of a scene that is called "crash".
 */
public final class SlidingEngine {
    public static final String NAME = "slider";
    private static final ObjectMapper JSON = new ObjectMapper();

    private SlidingEngine() {}

    /** Lists it in a settings folder. */
    public static void addTo(Path settings) throws IOException {
        List<String> command =
                Machine.current(settings).java(SlidingEngine.class.getName()).command();
        JSON.writeValue(
                Files.createDirectories(settings).resolve("engines.json").toFile(),
                Map.of(NAME, Map.of("command", command, "dimensions", List.of("2d"))));
    }

    public static void main(String[] arguments) throws IOException {
        System.out.println("{\"protocol\": 1, \"name\": \"slider\", \"version\": \"0.7\"}");
        ObjectNode states = JSON.createObjectNode();
        Map<String, Double> frictions = new HashMap<>();
        int stepsLeft = -1;
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            JsonNode request = JSON.readTree(line);
            switch (request.get("op").asText()) {
                case "load" -> {
                    states.removeAll();
                    stepsLeft = request.at("/scene/baked/name").asText().equals("crash") ? 30 : -1;
                    for (JsonNode body : request.at("/scene/baked/world2d/bodies")) {
                        if (body.get("has_rigidbody").asBoolean()) {
                            frictions.put(
                                    body.get("id").asText(),
                                    body.at("/colliders/0/material/friction").asDouble());
                            states.set(
                                    body.get("id").asText(),
                                    body.<ObjectNode>deepCopy()
                                            .retain("position", "velocity", "mass")
                                            .put("awake", true));
                        }
                    }
                }
                case "set" ->
                    request.get("states")
                            .forEachEntry(
                                    (id, state) -> states.withObjectProperty(id).setAll((ObjectNode) state));
                default -> {
                    if (stepsLeft-- == 0) {
                        System.exit(9);
                    }
                    states.forEachEntry((id, state) -> slide(state, frictions.get(id)));
                }
            }
            System.out.println(
                    "{\"states\": " + states + ", \"unsupported\": [{\"entity\": \"\", \"text\": \"Falling.\"}]}");
        }
    }

    private static void slide(JsonNode state, double friction) {
        double before = state.at("/velocity/0").asDouble();
        double after = Math.max(0, before - Math.sqrt(friction) * 9.81 / 60);
        ((ArrayNode) state.get("velocity")).set(0, after);
        ((ArrayNode) state.get("position")).set(0, state.at("/position/0").asDouble() + (before + after) / 120);
    }
}
