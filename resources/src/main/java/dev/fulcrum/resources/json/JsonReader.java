package dev.fulcrum.resources.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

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
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON as people save it: any common encoding, comments, trailing commas, single quotes and bare keys. A
 * repeated key is refused, since either value could be the one meant.
 */
public final class JsonReader {
    private static final int MAX_DEPTH = 100;
    static final String REPEATED = "the key ";
    static final String PAST_LIMIT = "past the limit of ";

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
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxStringLength(FileBytes.MAX_SIZE)
                    .build())
            .build();

    private JsonReader() {}

    public static Map<String, Object> read(Path file) throws ResourceException {
        return read(FileBytes.read(file), file.toString());
    }

    public static Map<String, Object> read(byte[] bytes, String name) throws ResourceException {
        return parse(() -> Text.reader(bytes), Census.isNeeded(bytes), name);
    }

    /** Parses one object, keeping the order of its keys. {@code name} stands for the text in messages. */
    public static Map<String, Object> parse(String text, String name) throws ResourceException {
        return parse(() -> new StringReader(text), Census.isNeeded(text.getBytes(ISO_8859_1)), name);
    }

    private interface Pass<T> {
        T over(JsonParser parser) throws IOException;
    }

    private static Map<String, Object> parse(Supplier<Reader> text, boolean isHuge, String name)
            throws ResourceException {
        if (isHuge) {
            walk(text.get(), name, parser -> new Census(parser).object());
        }
        return walk(text.get(), name, parser -> new TreeBuilder(parser).object());
    }

    private static <T> T walk(Reader text, String name, Pass<T> pass) throws ResourceException {
        try (JsonParser parser = FACTORY.createParser(text)) {
            return walk(parser, name, pass);
        } catch (ResourceException e) {
            throw e;
        } catch (IOException e) {
            throw new ResourceException(name + ": cannot be read as JSON: " + e.getMessage(), e);
        }
    }

    private static <T> T walk(JsonParser parser, String name, Pass<T> pass) throws IOException {
        try {
            JsonToken first = parser.nextToken();
            if (first != JsonToken.START_OBJECT) {
                throw new ResourceException(name
                        + (first == null
                                ? ": the file is empty. Save it again, or restore it from a copy."
                                : ": this is not a JSON object. It should start with { and end with }."));
            }
            T data = pass.over(parser);
            if (parser.nextToken() != null) {
                throw new ResourceException(place(name, parser.currentTokenLocation())
                        + "more text follows the closing }. Remove it, or the } that closes too early.");
            }
            return data;
        } catch (JsonProcessingException e) {
            JsonLocation location = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
            throw new ResourceException(place(name, location) + explain(e, parser.currentName()), e);
        }
    }

    private static String place(String name, JsonLocation location) {
        return name + ": line " + location.getLineNr() + ", column " + location.getColumnNr() + ": ";
    }

    /** Rewords Jackson's message, which speaks of its own classes and features. */
    private static String explain(JsonProcessingException e, @Nullable String lastKey) {
        String message = String.valueOf(e.getOriginalMessage());
        if (e instanceof StreamConstraintsException) {
            String limit = message.contains("nesting")
                    ? MAX_DEPTH + " levels of nesting"
                    : "1000 digits in a number or 50000 letters in a key";
            return (message.startsWith(PAST_LIMIT) ? message : PAST_LIMIT + limit) + ". Split or simplify the file.";
        }
        if (message.startsWith(REPEATED)) {
            return message + " is repeated. Keep one; several components of one type go in an array.";
        }
        if (message.matches("(?s).*Unexpected character \\('[“”‘’„].*")) {
            return "this is a typographic quote. Write straight quotes, in a plain-text editor.";
        }
        if (message.startsWith("Unexpected character ('<'")) {
            return "this is XML or a merge conflict, not JSON. Resolve the conflict, or convert the file with fulcrum import.";
        }
        if (message.startsWith("Unexpected character ('`'")) {
            return "this is a Markdown code fence. Remove the lines that start with ```.";
        }
        // What follows the comma has been taken for a bare key.
        if (message.contains("expecting a colon") && lastKey != null && lastKey.matches("\\d+")) {
            return "this number has a comma in it. Write a decimal point, as in 0.5, and no separator for thousands.";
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
        if (message.matches("(?s)Illegal unquoted character .*code (9|10|13)\\).*")) {
            return "quoted text runs into a line end or a tab. Add the closing quote, or write \\n or \\t in the text.";
        }
        if (message.contains("CTRL-CHAR")) {
            return "there is an invisible control character here. Delete it.";
        }
        String cause = message.replaceAll(" ?\\((?:code \\d+[^)]*|for \\w+ starting at.*)\\)", "")
                .replaceAll("(?s): (?:was expecting|expected a valid value) \\(JSON.*", "");
        return "not valid JSON: " + cause + ". Look for a missing comma, quote or bracket here or just before.";
    }
}
