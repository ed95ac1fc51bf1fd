package dev.fulcrum.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fulcrum.formats.model.Models;
import dev.fulcrum.resources.io.Limits;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonReader;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each file is broken after the place where it passes a limit, or would be slow to convert, so a late refusal shows. */
class LimitsTest extends ImportCase {
    private static final String MAP = "<map orientation='orthogonal' tilewidth='8' tileheight='8'><objectgroup>";

    private void assertRefused(String name, String text, String limit) {
        assertThatThrownBy(() -> read(name, text))
                .isInstanceOf(ResourceException.class)
                .hasMessageContainingAll(name, "past the limit of " + limit);
    }

    @Test
    void jsonIsRefusedAsSoonAsItPassesALimit() {
        assertRefused("a.json", "{'a': [" + "{},".repeat(1_200_000) + "?", "1200000 objects");
        assertRefused("b.json", "{'a': [" + "0,".repeat(4_000_000) + "true, ?", "4000000 values");
        assertRefused("c.json", "{'a': [" + "0,".repeat(10_000_001) + "?", "10000000 numbers in grids");
        assertRefused(
                "d.json",
                IntStream.rangeClosed(0, 500_000)
                        .mapToObj(i -> "k" + i + ": 0")
                        .collect(Collectors.joining(",", "{", "}")),
                "500000 different keys");
    }

    @Test
    void aGridDoesNotCountAsValues() throws IOException {
        assertThat((List<?>) JsonReader.parse("{\"grid\": [" + "0,".repeat(4_000_001) + "]}", "grid")
                        .get("grid"))
                .hasSize(4_000_001);
    }

    @Test
    void aMapWithTooManyObjectsOrPoints() {
        assertRefused("objects.tmx", MAP + "<object/>".repeat(Limits.MAX_ENTITIES + 1), "200000 objects");
        assertRefused(
                "points.tmx",
                MAP + "<object><polyline points='" + "1,2 ".repeat(Limits.MAX_OUTLINE_POINTS + 1)
                        + "'/></object></objectgroup></map>",
                "100000 points");
    }

    @Test
    void aWorldWithTooManyBodiesOrNodes() {
        assertRefused("world.json", "{'body': [" + "0,".repeat(Limits.MAX_ENTITIES + 1) + "]}", "200000 entities");
        assertRefused(
                "nodes.gltf", "{'asset': {'version': '2.0'}, 'nodes': [" + "0,".repeat(400_001) + "]}", "400000 nodes");
    }

    @Test
    void aModelWithTooManyFaces() {
        assertThatThrownBy(() -> Models.read("f\n".repeat(2_000_001).getBytes(UTF_8), "big.obj", folder))
                .hasMessageContainingAll("big.obj", "2000000 faces");
        byte[] fans = ("\tf" + " 1".repeat(1_000_001) + "\n").repeat(8).getBytes(UTF_8);
        assertThatThrownBy(() -> Models.read(fans, "fans.obj", folder))
                .hasMessageContainingAll("fans.obj", "8000000 corners");
    }
}
