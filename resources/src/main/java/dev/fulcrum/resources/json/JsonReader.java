package dev.fulcrum.resources.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.fulcrum.resources.ResourceException;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.Text;
import dev.fulcrum.scene.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON as people save it: any common encoding, comments, trailing commas, single quotes and bare keys. A
 * repeated key is refused, since either value could be the one meant.
 */
public final class JsonReader {
    public static final int MAX_DEPTH = 100;
    public static final int MAX_TOKENS = 10_000_000;
    private static final int LONGEST_UNPACKED = 64;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION, StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxTokenCount(MAX_TOKENS)
                    .maxStringLength(FileBytes.MAX_SIZE)
                    .build())
            .build();

    private JsonReader() {}

    public static Map<String, Object> read(Path file) throws ResourceException {
        return read(FileBytes.read(file), file.toString());
    }

    public static Map<String, Object> read(byte[] bytes, String name) throws ResourceException {
        return parse(Text.decode(bytes), name);
    }

    /** Parses one object, keeping the order of its keys. {@code name} stands for the text in messages. */
    public static Map<String, Object> parse(String text, String name) throws ResourceException {
        try (JsonParser parser = FACTORY.createParser(text)) {
            return parse(parser, name);
        } catch (ResourceException e) {
            throw e;
        } catch (IOException e) {
            throw new ResourceException(name + ": cannot be read as JSON: " + e.getMessage(), e);
        }
    }

    private static Map<String, Object> parse(JsonParser parser, String name) throws IOException {
        try {
            JsonToken first = parser.nextToken();
            if (first != JsonToken.START_OBJECT) {
                String found = first == null ? "the file is empty" : "this is not a JSON object";
                throw new ResourceException(name + ": " + found + ". It should start with { and end with }.");
            }
            Map<String, Object> data = object(parser);
            if (parser.nextToken() != null) {
                throw new ResourceException(place(name, parser.currentTokenLocation())
                        + "more text follows the closing }. Remove it, or the } that closes too early.");
            }
            return data;
        } catch (JsonProcessingException e) {
            JsonLocation location = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
            throw new ResourceException(place(name, location) + explain(e), e);
        }
    }

    private static Map<String, Object> object(JsonParser parser) throws IOException {
        Map<String, Object> map = new LinkedHashMap<>(4);
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            map.put(key, value(parser, parser.nextToken()));
        }
        return map;
    }

    /** A long run of numbers is packed, so that a grid takes eight bytes a sample. */
    private static List<?> array(JsonParser parser) throws IOException {
        List<@Nullable Object> list = new ArrayList<>(3);
        boolean numbers = true;
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            numbers &= token.isNumeric();
            if (numbers && list.size() == LONGEST_UNPACKED) {
                return packed(list, parser);
            }
            list.add(value(parser, token));
        }
        return list;
    }

    private static List<?> packed(List<@Nullable Object> start, JsonParser parser) throws IOException {
        DoubleStream.Builder values = DoubleStream.builder();
        start.forEach(number -> values.add(((Number) Objects.requireNonNull(number)).doubleValue()));
        JsonToken token = parser.currentToken();
        for (; token.isNumeric() && Double.isFinite(parser.getDoubleValue()); token = parser.nextToken()) {
            values.add(parser.getDoubleValue() + 0.0);
        }
        Numbers numbers = Numbers.copyOf(values.build().toArray());
        if (token == JsonToken.END_ARRAY) {
            return numbers;
        }
        List<@Nullable Object> mixed = new ArrayList<>(numbers);
        for (; token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            mixed.add(value(parser, token));
        }
        return mixed;
    }

    private static @Nullable Object value(JsonParser parser, JsonToken token) throws IOException {
        return switch (token) {
            case START_OBJECT -> object(parser);
            case START_ARRAY -> array(parser);
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> null;
        };
    }

    private static String place(String name, JsonLocation location) {
        return name + ": line " + location.getLineNr() + ", column " + location.getColumnNr() + ": ";
    }

    /** Rewords Jackson's message, which speaks of its own classes and features. */
    private static String explain(JsonProcessingException e) {
        String message = String.valueOf(e.getOriginalMessage());
        if (e instanceof StreamConstraintsException) {
            return "past a limit (" + MAX_DEPTH + " levels of nesting, " + MAX_TOKENS
                    + " values, 1000 digits in a number). Split or simplify the file.";
        }
        if (message.startsWith("Duplicate field")) {
            return "the key " + message.substring("Duplicate field ".length())
                    + " is repeated. Keep one; several components of one type go in an array.";
        }
        if (message.contains("end-of-input")) {
            return "the file ends too early. Close every {, [ and quote, or restore the missing part.";
        }
        if (message.startsWith("Non-standard token")) {
            return "NaN and Infinity are not numbers in JSON. Write a finite number.";
        }
        if (message.contains("character escape")) {
            return "a backslash in text starts an escape. Write paths with /, or double the backslash.";
        }
        String cause = message.replaceAll(" ?\\((?:code \\d+[^)]*|for \\w+ starting at.*)\\)", "")
                .replaceAll("(?s): (?:was expecting|expected a valid value) \\(JSON.*", "");
        return "not valid JSON: " + cause + ". Look for a missing comma, quote or bracket here or just before.";
    }
}
