package dev.fulcrum.resources.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;

/** Counts what a JSON text holds and keeps none of it, so that one past a limit is refused before it fills the memory. */
final class Census {
    private static final int MAX_OBJECTS = 1_200_000;
    private static final int MAX_VALUES = 4_000_000;
    private static final int MAX_PACKED = 10_000_000;

    private final JsonParser parser;
    private int objects;
    private int values;
    private int packed;

    Census(JsonParser parser) {
        this.parser = parser;
    }

    /**
     * Whether a text can be past a limit at all, judged by its punctuation: every value follows an opening bracket or a
     * comma. Those bytes stand in every encoding that is read, and any in strings or comments only add to the count.
     */
    static boolean isNeeded(byte[] text) {
        int objects = 0;
        int values = 0;
        for (byte each : text) {
            objects += each == '{' ? 1 : 0;
            values += each == '{' || each == '[' || each == ',' ? 1 : 0;
        }
        return objects > MAX_OBJECTS || values > MAX_VALUES;
    }

    /** Counts the object whose opening brace is the current token, and returns the number of values so far. */
    int object() throws IOException {
        require(++objects, MAX_OBJECTS, "objects");
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            value(parser.nextToken());
        }
        return values;
    }

    private void array() throws IOException {
        int leadingNumbers = 0;
        JsonToken token = parser.nextToken();
        for (; token.isNumeric(); token = parser.nextToken()) {
            if (++leadingNumbers > TreeBuilder.LONGEST_UNPACKED) {
                require(packed + leadingNumbers, MAX_PACKED, "numbers in grids");
            }
        }
        if (token == JsonToken.END_ARRAY && leadingNumbers > TreeBuilder.LONGEST_UNPACKED) {
            packed += leadingNumbers;
            return;
        }
        addValues(leadingNumbers);
        for (; token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            value(token);
        }
    }

    private void value(JsonToken token) throws IOException {
        addValues(1);
        if (token == JsonToken.START_OBJECT) {
            object();
        } else if (token == JsonToken.START_ARRAY) {
            array();
        }
    }

    private void addValues(int count) throws StreamConstraintsException {
        values += count;
        require(values, MAX_VALUES, "values");
    }

    private static void require(int count, int limit, String things) throws StreamConstraintsException {
        if (count > limit) {
            throw new StreamConstraintsException(JsonReader.PAST_LIMIT + limit + " " + things);
        }
    }
}
