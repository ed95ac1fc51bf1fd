package dev.fulcrum.engines;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.fulcrum.scene.Vec3;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;

/** The protocol's values, to and from JSON. Doubles keep every bit, and the sign of a zero. */
final class Json {
    /** A line or a value that breaks the protocol; the message completes "Its reply …". */
    static final class Malformed extends RuntimeException {
        private static final long serialVersionUID = 1;

        Malformed(String message) {
            super(message);
        }
    }

    /** Enough for the whole state of each of a scene's 200,000 entities. */
    private static final int MOST_VALUES = 5_000_000;

    private static final int MOST_KEYS = 2_000_000;
    private static final int MOST_OBJECTS = 1_000_000;
    private static final int DEEPEST = 100;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNestingDepth(DEEPEST)
                    .build())
            .build();

    /** It keeps no table of the keys that it has met. */
    private static final JsonFactory COUNTER = FACTORY.rebuild()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();

    private static final ObjectMapper MAPPER = JsonMapper.builder(FACTORY)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private Json() {}

    static JsonNode parse(byte[] line) throws IOException {
        try {
            if (line.length > MOST_OBJECTS) {
                count(line);
            }
            return MAPPER.readTree(line);
        } catch (StreamConstraintsException excess) {
            throw new Malformed("has over " + DEEPEST + " levels of nesting, or a key or number of over "
                    + StreamReadConstraints.DEFAULT_MAX_NAME_LEN + " letters or "
                    + StreamReadConstraints.DEFAULT_MAX_NUM_LEN + " digits");
        } catch (JsonProcessingException | CharConversionException bad) {
            throw new Malformed("is not JSON: " + excerpt(new String(line, 0, Math.min(line.length, 256), UTF_8)));
        }
    }

    /** A tree takes up to thirty times the memory of its text, so a long one is measured before it is built. */
    private static void count(byte[] line) throws IOException {
        int objects = 0;
        int keys = 0;
        int values = 0;
        try (JsonParser parser = COUNTER.createParser(line)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.START_OBJECT && ++objects > MOST_OBJECTS) {
                    throw new Malformed("has over " + MOST_OBJECTS + " objects");
                }
                if (token == JsonToken.FIELD_NAME && ++keys > MOST_KEYS) {
                    throw new Malformed("has over " + MOST_KEYS + " keys");
                }
                if ((token.isScalarValue() || token.isStructStart()) && ++values > MOST_VALUES) {
                    throw new Malformed("has over " + MOST_VALUES + " values");
                }
            }
        }
    }

    static byte[] bytes(Object plain) throws JsonProcessingException {
        return MAPPER.writeValueAsBytes(plain);
    }

    static String text(JsonNode owner, String key) {
        return checked(owner, key, JsonNode::isTextual, "text").asText();
    }

    static boolean flag(JsonNode owner, String key, boolean absent) {
        return owner.has(key)
                ? checked(owner, key, JsonNode::isBoolean, "true or false").asBoolean()
                : absent;
    }

    static double number(JsonNode owner, String key, double absent) {
        return owner.has(key)
                ? checked(owner, key, Json::isFinite, "a finite number").asDouble()
                : absent;
    }

    static Vec3 vector(JsonNode owner, String key, Vec3 absent) {
        if (!owner.has(key)) {
            return absent;
        }
        JsonNode list = numbers(owner, key, 2, 3);
        return new Vec3(
                list.get(0).asDouble(), list.get(1).asDouble(), list.path(2).asDouble());
    }

    static JsonNode numbers(JsonNode owner, String key, int fewest, int most) {
        return checked(
                owner,
                key,
                list -> list.isArray()
                        && list.size() >= fewest
                        && list.size() <= most
                        && list.valueStream().allMatch(Json::isFinite),
                (fewest == most ? "" : fewest + " or ") + most + " finite numbers");
    }

    /** An empty node if there is no such key. */
    static JsonNode list(JsonNode owner, String key) {
        return checked(owner, key, list -> list.isArray() || list.isMissingNode(), "a list");
    }

    /** An empty node if there is no such key. */
    static JsonNode object(JsonNode owner, String key) {
        return checked(owner, key, map -> map.isObject() || map.isMissingNode(), "an object");
    }

    static List<Double> plain(Vec3 vector, boolean solid) {
        return solid ? List.of(vector.x(), vector.y(), vector.z()) : List.of(vector.x(), vector.y());
    }

    private static boolean isFinite(JsonNode value) {
        return value.isNumber() && Double.isFinite(value.asDouble());
    }

    private static JsonNode checked(JsonNode owner, String key, Predicate<JsonNode> test, String expected) {
        JsonNode value = owner.path(key);
        if (!test.test(value)) {
            throw new Malformed("has " + (value.isMissingNode() ? "nothing" : excerpt(value.toString())) + " for \""
                    + key + "\", which takes " + expected);
        }
        return value;
    }

    /** The start of what a child said, for a message. */
    static String excerpt(String text, int longest) {
        return text.length() > longest ? text.substring(0, longest) + "…" : text;
    }

    static String excerpt(String text) {
        return excerpt(text, 60);
    }
}
