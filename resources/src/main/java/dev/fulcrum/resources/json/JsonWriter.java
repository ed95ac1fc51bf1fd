package dev.fulcrum.resources.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes plain data so that it diffs well: the same data gives the same bytes on every Java version, with one field
 * a line, a vector on one line and a grid one row a line.
 */
public final class JsonWriter {
    private static final int NUMBERS_PER_LINE = 16;
    private static final int SHORT_LIST_WIDTH = 80;

    private final StringBuilder out = new StringBuilder();

    private JsonWriter() {}

    /** The text of a file, ending in a line feed. */
    public static String pretty(@Nullable Object data) {
        JsonWriter writer = new JsonWriter();
        writer.block(data, "", NUMBERS_PER_LINE);
        return writer.out.append('\n').toString();
    }

    /** A value as {@link #pretty} writes it in an object or array, but not indented. */
    static String member(@Nullable Object value, Object owner) {
        JsonWriter writer = new JsonWriter();
        writer.block(value, "", owner instanceof Map<?, ?> map ? rowLength(map) : Integer.MAX_VALUE);
        return writer.out.toString();
    }

    /** The data on one line, with no line feed. */
    public static String line(@Nullable Object data) {
        JsonWriter writer = new JsonWriter();
        writer.inline(data);
        return writer.out.toString();
    }

    private void block(@Nullable Object value, String indent, int numbersPerLine) {
        if (value instanceof Map<?, ?> map && !map.isEmpty()) {
            object(map, indent);
        } else if (value instanceof List<?> list && !list.isEmpty()) {
            array(list, indent, numbersPerLine);
        } else {
            inline(value);
        }
    }

    private void object(Map<?, ?> map, String indent) {
        String inner = indent + "  ";
        String separator = "{\n";
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            out.append(separator).append(inner);
            key(entry);
            block(entry.getValue(), inner, rowLength(map));
            separator = ",\n";
        }
        out.append('\n').append(indent).append('}');
    }

    private static int rowLength(Map<?, ?> owner) {
        return owner.get("cols") instanceof Number cols ? Math.max(3, cols.intValue()) : NUMBERS_PER_LINE;
    }

    private void array(List<?> list, String indent, int numbersPerLine) {
        boolean numbers = list.stream().allMatch(Number.class::isInstance);
        if (numbers ? list.size() <= numbersPerLine : isShortText(list)) {
            inline(list);
            return;
        }
        String inner = indent + "  ";
        out.append('[');
        for (int i = 0; i < list.size(); i++) {
            out.append(i == 0 ? "" : ",");
            out.append(numbers && i % numbersPerLine != 0 ? " " : "\n" + inner);
            block(list.get(i), inner, Integer.MAX_VALUE);
        }
        out.append('\n').append(indent).append(']');
    }

    private static boolean isShortText(List<?> list) {
        return list.stream().allMatch(String.class::isInstance) && line(list).length() <= SHORT_LIST_WIDTH;
    }

    private void inline(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            out.append('{');
            String separator = "";
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                out.append(separator);
                key(entry);
                inline(entry.getValue());
                separator = ", ";
            }
            out.append('}');
        } else if (value instanceof List<?> list) {
            out.append('[');
            for (int i = 0; i < list.size(); i++) {
                out.append(i == 0 ? "" : ", ");
                inline(list.get(i));
            }
            out.append(']');
        } else if (value instanceof Double number) {
            decimal(number, NumberOutput.toString(number.doubleValue(), true));
        } else if (value instanceof Float number) {
            decimal(number, NumberOutput.toString(number.floatValue(), true));
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof String text) {
            quoted(text);
        } else {
            throw new IllegalArgumentException("Not plain data: " + value.getClass());
        }
    }

    private void key(Map.Entry<?, ?> entry) {
        quoted(String.valueOf(entry.getKey()));
        out.append(": ");
    }

    private void quoted(String text) {
        out.append('"');
        int start = out.length();
        JsonStringEncoder.getInstance().quoteAsString(text, out);
        // Half of a surrogate pair has no UTF-8 form, so it must be an escape to survive.
        for (int i = start; i < out.length(); i += Character.charCount(out.codePointAt(i))) {
            if (Character.getType(out.codePointAt(i)) == Character.SURROGATE) {
                out.replace(i, i + 1, "\\u" + Integer.toHexString(out.charAt(i)));
            }
        }
        out.append('"');
    }

    /** {@code shortest} is the fewest digits that read back as {@code value}. JSON has no NaN, so that is null. */
    private void decimal(double value, String shortest) {
        double size = Math.abs(value);
        if (Double.isNaN(value)) {
            out.append("null");
        } else if (Double.isInfinite(value)) {
            out.append(value > 0 ? "1e999" : "-1e999"); // so that a number that was too large is not lost on saving
        } else if (value == 0) {
            out.append('0');
        } else if (shortest.endsWith(".0")) {
            out.append(shortest, 0, shortest.length() - 2);
        } else if (shortest.contains("E") && size >= 1e-7 && size < 1e15) {
            out.append(new BigDecimal(shortest).stripTrailingZeros().toPlainString());
        } else {
            out.append(shortest);
        }
    }
}
