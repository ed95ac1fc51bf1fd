package dev.fulcrum.resources.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.io.Text;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON as people save it: any form of Unicode, comments, trailing commas, single quotes and bare keys. A
 * repeated key is refused, since either value could be the one meant.
 */
public final class JsonReader {
    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(FileBytes.MAX_SIZE)
                    .build())
            .build();

    private JsonReader() {}

    public static Map<String, Object> read(Path file) throws ResourceException {
        return read(FileBytes.read(file), file.toString());
    }

    public static Map<String, Object> read(byte[] bytes, String name) throws ResourceException {
        return read(bytes, name, JsonReader::plainMap, TreeBuilder.Items.AS_WRITTEN);
    }

    /** Parses one object, keeping the order of its keys. {@code name} stands for the text in messages. */
    public static Map<String, Object> parse(String text, String name) throws ResourceException {
        try {
            return parse(() -> new StringReader(text), name, JsonReader::plainMap, TreeBuilder.Items.AS_WRITTEN);
        } catch (ResourceException e) {
            throw e;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Map<String, Object> read(
            byte[] bytes, String name, IntFunction<Map<String, @Nullable Object>> maps, TreeBuilder.Items items)
            throws ResourceException {
        try {
            return parse(() -> Text.reader(bytes), name, maps, items);
        } catch (ResourceException e) {
            throw e;
        } catch (IOException e) {
            throw Text.notUnicode(bytes, name, e);
        }
    }

    private interface Input {
        Reader open() throws IOException;
    }

    private static Map<String, @Nullable Object> plainMap(int unusedOrdinal) {
        return new LinkedHashMap<>(4);
    }

    private static Map<String, Object> parse(
            Input text, String name, IntFunction<Map<String, @Nullable Object>> maps, TreeBuilder.Items items)
            throws IOException {
        JsonParser parser = FACTORY.createParser(text.open());
        try {
            JsonToken first = parser.nextToken();
            if (first != JsonToken.START_OBJECT) {
                throw new ResourceException(name
                        + (first == null
                                ? ": the file is empty. Save it again, or restore it from a copy."
                                : ": this is not a JSON object. It should start with { and end with }."));
            }
            Map<String, Object> data = new TreeBuilder(parser, maps, items).object();
            if (parser.nextToken() != null) {
                throw new TreeBuilder.Refusal(
                        parser, "more text follows the closing }. Remove it, or the } that closes too early.");
            }
            return data;
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
            throw new ResourceException(
                    name + ": line " + at.getLineNr() + ", column " + at.getColumnNr() + ": " + explain(e, text, at),
                    e);
        } finally {
            parser.close();
        }
    }

    private static String explain(JsonProcessingException e, Input text, JsonLocation at) throws IOException {
        if (e instanceof TreeBuilder.Refusal) {
            return e.getOriginalMessage();
        }
        if (e instanceof StreamConstraintsException) {
            return TreeBuilder.pastLimit("1000 digits in a number or 50000 letters in a key");
        }
        return e instanceof JsonEOFException ? Diagnosis.ENDS_EARLY : Diagnosis.at(text.open(), at.getCharOffset());
    }
}
