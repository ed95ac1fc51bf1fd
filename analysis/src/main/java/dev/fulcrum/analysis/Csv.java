package dev.fulcrum.analysis;

import dev.fulcrum.scene.text.Wording;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes tables that a spreadsheet opens with every name still text. */
public final class Csv {
    private Csv() {}

    /** One row with its line end. Null and NaN are empty cells. */
    public static String row(List<? extends @Nullable Object> cells) {
        StringJoiner row = new StringJoiner(",", "", "\r\n");
        for (Object cell : cells) {
            if (cell instanceof Number number) {
                row.add(Double.isNaN(number.doubleValue()) ? "" : Wording.number(number.doubleValue()));
            } else {
                row.add(cell == null ? "" : text(cell instanceof String text ? text : Words.value(cell)));
            }
        }
        return row.toString();
    }

    private static String text(String text) {
        // Spreadsheets run a cell that starts with one of these as a formula, unless an apostrophe leads.
        String inert = !text.isEmpty() && "=+-@\t\r".indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
        return inert.chars().anyMatch(letter -> ",;\t\"\r\n".indexOf(letter) >= 0)
                ? '"' + inert.replace("\"", "\"\"") + '"'
                : inert;
    }
}
