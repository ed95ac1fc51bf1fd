package dev.fulcrum.resources.json;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.fulcrum.scene.Numbers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Builds plain maps and lists from a parser's tokens, and stops at a limit before they fill the memory. */
final class TreeBuilder {
    private static final int MAX_DEPTH = 100;
    private static final int MAX_OBJECTS = 1_200_000;
    private static final int MAX_VALUES = 4_000_000;
    private static final int MAX_KEYS = 500_000;
    private static final int MAX_PACKED = 10_000_000;
    /** A longer run of numbers is packed, so that a grid takes eight bytes a sample. */
    private static final int LONGEST_UNPACKED = 64;

    /** Valid JSON that is not taken. Its message is for the user. */
    static final class Refusal extends JsonParseException {
        private static final long serialVersionUID = 1L;

        Refusal(JsonParser parser, String message) {
            super(parser, message, parser.currentTokenLocation());
        }
    }

    /** What to make of each item of the list that the outermost object has under a key. */
    record Items(String key, UnaryOperator<@Nullable Object> conversion) {
        static final Items AS_WRITTEN = new Items("", item -> item);
    }

    private final JsonParser parser;
    private final Items items;
    private final IntFunction<Map<String, @Nullable Object>> maps;

    /** Each different key is a string of its own in memory; repeats share one. */
    private final Set<String> keys = new HashSet<>();

    private int objects;
    private int values;
    private int packed;

    /** {@code maps} makes the empty map for an object, given how many have opened before it. */
    TreeBuilder(JsonParser parser, IntFunction<Map<String, @Nullable Object>> maps, Items items) {
        this.parser = parser;
        this.items = items;
        this.maps = maps;
    }

    static String pastLimit(String limit) {
        return "past the limit of " + limit + ". Split or simplify the file.";
    }

    /** Reads the object whose opening brace is the current token. */
    Map<String, Object> object() throws IOException {
        Map<String, Object> map = maps.apply(objects);
        require(++objects, MAX_OBJECTS, "objects");
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            keys.add(key);
            require(keys.size(), MAX_KEYS, "different keys");
            if (map.containsKey(key)) {
                throw new Refusal(
                        parser,
                        "the key \"" + key
                                + "\" is repeated. Keep one; several components of one type go in an array.");
            }
            map.put(key, value(parser.nextToken()));
        }
        return map;
    }

    private List<?> array() throws IOException {
        List<@Nullable Object> list = new ArrayList<>(3);
        JsonStreamContext owner = parser.getParsingContext().getParent();
        boolean converts = owner.getNestingDepth() == 1 && items.key().equals(owner.getCurrentName());
        boolean numbers = true;
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            numbers &= isFiniteNumber(token);
            if (numbers && list.size() == LONGEST_UNPACKED) {
                return pack(list);
            }
            list.add(converts ? items.conversion().apply(value(token)) : value(token));
        }
        return list;
    }

    private List<?> pack(List<@Nullable Object> start) throws IOException {
        DoubleStream.Builder run = DoubleStream.builder();
        start.forEach(number -> run.add(((Number) Objects.requireNonNull(number)).doubleValue() + 0.0));
        values -= start.size();
        packed += start.size();
        JsonToken token = parser.currentToken();
        for (; isFiniteNumber(token); token = parser.nextToken()) {
            require(++packed, MAX_PACKED, "numbers in grids");
            run.add(parser.getDoubleValue() + 0.0); // adding zero turns -0.0 into 0.0
        }
        Numbers numbers = Numbers.copyOf(run.build().toArray());
        if (token == JsonToken.END_ARRAY) {
            return numbers;
        }
        packed -= numbers.size();
        values += numbers.size();
        require(values, MAX_VALUES, "values");
        List<@Nullable Object> mixed = new ArrayList<>(numbers);
        for (; token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            mixed.add(value(token));
        }
        return mixed;
    }

    private boolean isFiniteNumber(JsonToken token) throws IOException {
        return token.isNumeric() && Double.isFinite(parser.getDoubleValue());
    }

    private @Nullable Object value(JsonToken token) throws IOException {
        require(++values, MAX_VALUES, "values");
        require(parser.getParsingContext().getNestingDepth(), MAX_DEPTH, "levels of nesting");
        return switch (token) {
            case START_OBJECT -> object();
            case START_ARRAY -> array();
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> null;
        };
    }

    private void require(int count, int limit, String things) throws Refusal {
        if (count > limit) {
            throw new Refusal(parser, pastLimit(limit + " " + things));
        }
    }
}
