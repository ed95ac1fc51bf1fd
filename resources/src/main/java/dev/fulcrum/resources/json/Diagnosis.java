package dev.fulcrum.resources.json;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;

/** Tells from the text around the place where a parser stopped what is wrong there, and how to mend it. */
final class Diagnosis {
    static final String ENDS_EARLY =
            "the file ends too early. Close every {, [, quote and /*, or restore the missing part.";

    private static final String CONTROL = "there is an invisible control character here. Delete it.";

    /** Characters on either side that are looked at. */
    private static final int REACH = 120;

    /** {@code before} must end at the place, and {@code after} start there. */
    private record Sign(Pattern before, Pattern after, String message) {
        Sign(String before, String after, String message) {
            this(Pattern.compile("(?:" + before + ")\\z"), Pattern.compile(after), message);
        }
    }

    /** The first that fits is given. A parser stops at a character that it cannot use, or just after such a word. */
    private static final List<Sign> SIGNS = List.of(
            new Sign("", "[“”‘’„]", "this is a typographic quote. Write straight quotes, in a plain-text editor."),
            new Sign(
                    "",
                    "<|={7}|>{7}",
                    "this is XML or a merge conflict, not JSON. Resolve the conflict, or convert the file with fulcrum import."),
            new Sign("", "`", "this is a Markdown code fence. Remove the lines that start with ```."),
            new Sign(
                    "\\\\(?:u\\p{XDigit}{0,3})?",
                    "",
                    "a backslash in text starts an escape. Write paths with /, or double the backslash."),
            new Sign(
                    "\\d,\\d+\\s*",
                    "[,}]",
                    "this number has a comma in it. Write a decimal point, as in 0.5, and no separator for thousands."),
            new Sign("\\b(?:NaN|Infinity|INF)", "", "NaN and Infinity are not numbers in JSON. Write a finite number."),
            new Sign("[\\p{Cc}&&\\S]", "", CONTROL),
            new Sign("", "\\z", ENDS_EARLY),
            new Sign(
                    "",
                    "[\\t\\r\\n]",
                    "quoted text runs into a line end or a tab. Add the closing quote, or write \\n or \\t in the text."),
            new Sign("", "[\\p{Cc}\\p{Cf}]", CONTROL),
            new Sign("", "(?! )\\p{Z}", "this is a no-break or other special space. Write a plain space."),
            new Sign("", "[−–—]", "this is a typographic dash. Write a minus as -."),
            new Sign("[^\\d.]0", "\\d", "this number starts with a zero. Remove the zero."),
            new Sign(
                    "",
                    "[\\]}]",
                    "a value is missing, or this bracket does not match the one that is open. Mend it here or just before."),
            new Sign(
                    "[:,\\[]\\s*",
                    "\\p{L}+\\s*[,}\\]\\r\\n]",
                    "this word is not a value. Put text in quotes, and write true, false and null in lower case."));

    private Diagnosis() {}

    /** The cause and the remedy, for a parser that stopped {@code offset} characters into the text. */
    static String at(Reader text, long offset) throws IOException {
        long skipped = text.skip(Math.max(0, offset - REACH));
        String before = next(text, offset - skipped);
        String after = next(text, REACH);
        return SIGNS.stream()
                .filter(sign -> sign.before.matcher(before).find()
                        && sign.after.matcher(after).lookingAt())
                .map(Sign::message)
                .findFirst()
                .orElseGet(() -> "not valid JSON: '" + Character.toString(after.codePointAt(0))
                        + "' cannot stand here. Look for a missing comma, quote or bracket here or just before.");
    }

    private static String next(Reader text, long count) throws IOException {
        StringWriter part = new StringWriter();
        for (int letter; part.getBuffer().length() < count && (letter = text.read()) >= 0; ) {
            part.write(letter);
        }
        return part.toString();
    }
}
