package dev.fulcrum.engines;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.fulcrum.scene.Vec3;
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

    private static final ObjectMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private Json() {}

    static JsonNode parse(String text) {
        try {
            return MAPPER.readTree(text);
        } catch (JsonProcessingException bad) {
            throw new Malformed("is not JSON: " + excerpt(text));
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

    private static String excerpt(String text) {
        return text.length() > 60 ? text.substring(0, 60) + "…" : text;
    }
}
