package dev.fulcrum.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Scene;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A damaged reply is refused, or leaves only finite numbers. Run longer with {@code -Dfuzz.rounds=100000}. */
class ReplyFuzzTest {
    private static final String REPLY = """
            {"states": {"ball": {"position": [0, 1], "rotation": 5, "velocity": [1, -2], "angular_velocity": 3, "mass": 0.5, "awake": true},
              "bob": {"position": [1, 2, 0], "rotation": [0, 0, 0, 1], "angular_velocity": [0, 0, 1], "mass": 1, "grounded": false},
              "flag": {"hit": {"entity": "floor", "distance": 3, "point": [0, 0], "normal": [0, 1], "surface": "ice"}}},
             "began": [{"a": "ball", "b": "floor", "point": [0, 0], "normal": [0, 1], "impulse": 2}, {"a": "ball", "b": "zone", "trigger": true}],
             "ended": [{"a": "bob", "b": "floor"}], "broken": [{"entity": "bob", "index": 0}],
             "events": [{"type": "physics_overlap", "entity": "ball", "other": "bob", "overlap": [0, 0, 1, 1], "speed": 1}]}""";
    private static final Pattern TOKEN = Pattern.compile("\"\\w*\"|-?[\\d.]+|\\[[^\\[\\]{}]*]|\\{[^{}]*}|true|false");
    private static final List<String> ODD =
            List.of("0", "-1", "1e308", "-1e308", "1e-320", "NaN", "null", "\"\"", "[]", "[0, 0, 0, 0]", "{}");

    @Test
    void damagedReplies() throws IOException {
        Scene scene = ForeignRunTest.scene("");
        int accepted = 0;
        for (int seed = 0; seed < 5 * Integer.getInteger("fuzz.rounds", 150); seed++) {
            String text = damaged(new SplittableRandom(seed));
            Replica replica = new Replica(scene, Assets.NONE);
            Touches touches = new Touches(replica);
            List<Object> results = new ArrayList<>();
            try {
                JsonNode reply = Json.parse(text.getBytes(UTF_8));
                replica.read(reply);
                results.addAll(touches.read(reply));
                Json.list(reply, "events").forEach(event -> results.add(Touches.traced(event)));
                scene.entities().forEach(entity -> results.add(replica.state(entity)));
                accepted++;
            } catch (Json.Malformed refused) {
                assertThat(refused.getMessage()).hasSizeBetween(10, 200);
            }
            assertThat(results.toString()).as(text).doesNotContain("NaN", "Infinity");
        }
        assertThat(accepted).as("damage that gets past the syntax").isPositive();
    }

    private static String damaged(SplittableRandom random) {
        String text = REPLY;
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
            MatchResult token = tokens.get(random.nextInt(tokens.size()));
            String other = random.nextBoolean()
                    ? ODD.get(random.nextInt(ODD.size()))
                    : tokens.get(random.nextInt(tokens.size())).group();
            text = text.substring(0, token.start()) + other + text.substring(token.end());
        }
        return text;
    }
}
