package dev.fulcrum.resources.json;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.fulcrum.scene.Numbers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Builds plain maps and lists from a parser's tokens. */
final class TreeBuilder {
    /** A longer run of numbers is packed, so that a grid takes eight bytes a sample. */
    static final int LONGEST_UNPACKED = 64;

    private final JsonParser parser;

    TreeBuilder(JsonParser parser) {
        this.parser = parser;
    }

    /** Reads the object whose opening brace is the current token. */
    Map<String, Object> object() throws IOException {
        Map<String, Object> map = new LinkedHashMap<>(4);
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            if (map.containsKey(key)) {
                throw new JsonParseException(
                        parser, JsonReader.REPEATED + '"' + key + '"', parser.currentTokenLocation());
            }
            map.put(key, value(parser.nextToken()));
        }
        return map;
    }

    private List<?> array() throws IOException {
        List<@Nullable Object> list = new ArrayList<>(3);
        boolean numbers = true;
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            numbers &= isFiniteNumber(token);
            if (numbers && list.size() == LONGEST_UNPACKED) {
                return pack(list);
            }
            list.add(value(token));
        }
        return list;
    }

    private List<?> pack(List<@Nullable Object> start) throws IOException {
        DoubleStream.Builder run = DoubleStream.builder();
        start.forEach(number -> run.add(((Number) Objects.requireNonNull(number)).doubleValue() + 0.0));
        JsonToken token = parser.currentToken();
        for (; isFiniteNumber(token); token = parser.nextToken()) {
            run.add(parser.getDoubleValue() + 0.0); // adding zero turns -0.0 into 0.0
        }
        Numbers numbers = Numbers.copyOf(run.build().toArray());
        if (token == JsonToken.END_ARRAY) {
            return numbers;
        }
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
        return switch (token) {
            case START_OBJECT -> object();
            case START_ARRAY -> array();
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> null;
        };
    }
}
