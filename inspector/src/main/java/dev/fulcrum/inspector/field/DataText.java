package dev.fulcrum.inspector.field;

import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Data;

/** Free-form data as one line of text: JSON, except that a plain word needs no quotes and a number may be a sum. */
public final class DataText {
    private static final String LOOKS_LIKE_JSON = "(?s)true|false|null|[\\[{\"].*";

    private DataText() {}

    /**
     * The data that some text stands for.
     *
     * @throws BadValueException if it starts as JSON does, and then goes wrong
     */
    public static Data read(String typed) {
        String text = typed.strip();
        if (!text.matches(LOOKS_LIKE_JSON)) {
            return new Data(isSum(text) ? Expression.change(text, "").applyAsDouble(0) : text);
        }
        try {
            return new Data(
                    JsonReader.parse("{\"value\": " + text + "}", "value").get("value"));
        } catch (ResourceException unreadable) {
            throw new BadValueException(
                    "That starts like JSON, but is not.", "Close each bracket and quote, as in [1, \"two\"].");
        }
    }

    public static String write(Data data) {
        return data.value() instanceof String text && needsNoQuotes(text) ? text : JsonWriter.line(data.value());
    }

    private static boolean needsNoQuotes(String text) {
        return text.equals(text.strip())
                && text.chars().noneMatch(Character::isISOControl)
                && !text.matches(LOOKS_LIKE_JSON)
                && !isSum(text);
    }

    private static boolean isSum(String text) {
        try {
            Expression.evaluate(text);
            return true;
        } catch (BadValueException notANumber) {
            return false;
        }
    }
}
