package dev.fulcrum.resources.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Where one value stands in a text that is known to be valid JSON. */
final class Excerpt {
    /**
     * A member of an object or an item of an array.
     *
     * @param key empty for an item
     * @param label the key as it was written, up to the value
     */
    record Entry(Gap before, String key, String label, Excerpt value, Gap after) {
        String labelComments() {
            return label.replaceFirst("^(?:\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'|[^\\s:/]+)", "");
        }
    }

    /** {@code first} follows the opening bracket, and {@code last} precedes the closing one. */
    record Body(Gap first, List<Entry> entries, Gap last) {}

    private record Mark(int start, String key, Excerpt value) {}

    private final char[] text;
    final int start;
    final int end;

    private Excerpt(char[] text, int start, int end) {
        this.text = text;
        this.start = start;
        this.end = end;
    }

    /** The top value. */
    static Excerpt of(String whole) {
        char[] text = whole.toCharArray();
        try (JsonParser parser = JsonReader.FACTORY.createParser(text)) {
            parser.nextToken();
            return current(parser, text, 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean isObject() {
        return text[start] == '{';
    }

    boolean isArray() {
        return text[start] == '[';
    }

    boolean isOneLine() {
        return !contains('\n', '\r');
    }

    /** Whether it is an object that has members, all on one line. */
    boolean isCompactObject() {
        return isObject() && isOneLine() && contains(':', ':');
    }

    /** For the top value, the comments around it count too. */
    boolean hasComments() {
        return !comments(true).isEmpty() || !(slice(0, start) + slice(end, text.length)).isBlank();
    }

    /** The comments inside it, in order; those on the objects in its arrays only if asked for. */
    List<String> comments(boolean ofItems) {
        List<String> found = new ArrayList<>();
        if ((isObject() || isArray()) && contains('/', '#')) {
            Body body = body();
            found.addAll(Gap.comments(body.first.trail()));
            for (Entry entry : body.entries) {
                found.addAll(commentsOf(entry, ofItems));
            }
            found.addAll(Gap.comments(body.last.lead()));
        }
        return found;
    }

    /** The comments on one of its entries. Those on an object in an array go with it, but for a heading. */
    List<String> commentsOf(Entry entry, boolean ofItems) {
        if (!ofItems && isArray() && entry.value.isObject()) {
            return Gap.comments(entry.before.heading());
        }
        List<String> found = new ArrayList<>(Gap.comments(entry.before.lead() + entry.labelComments()));
        found.addAll(entry.value.comments(ofItems));
        found.addAll(Gap.comments(entry.after.beforeComma() + entry.after.trail()));
        return found;
    }

    /** Takes an object or array apart. It is done on demand, so that a large grid that did not change costs nothing. */
    Body body() {
        List<Mark> marks = new ArrayList<>();
        try (JsonParser parser = JsonReader.FACTORY.createParser(text, start, end - start)) {
            parser.nextToken();
            int base = start - tokenStart(parser);
            for (JsonToken token = parser.nextToken(); !token.isStructEnd(); token = parser.nextToken()) {
                int from = base + tokenStart(parser);
                String key = isObject() ? parser.currentName() : "";
                if (isObject()) {
                    parser.nextToken();
                }
                marks.add(new Mark(from, key, current(parser, text, base)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Gap first = Gap.of(slice(start + 1, marks.isEmpty() ? end - 1 : marks.get(0).start), marks.isEmpty());
        List<Entry> entries = new ArrayList<>();
        Gap before = first;
        for (int i = 0; i < marks.size(); i++) {
            Mark mark = marks.get(i);
            boolean isLast = i == marks.size() - 1;
            Gap after = Gap.of(slice(mark.value.end, isLast ? end - 1 : marks.get(i + 1).start), isLast);
            entries.add(new Entry(before, mark.key, slice(mark.start, mark.value.start), mark.value, after));
            before = after;
        }
        return new Body(first, entries, before);
    }

    @Override
    public String toString() {
        return slice(start, end);
    }

    private String slice(int from, int to) {
        return new String(text, from, to - from);
    }

    private boolean contains(char one, char other) {
        return IntStream.range(start, end).anyMatch(i -> text[i] == one || text[i] == other);
    }

    private static Excerpt current(JsonParser parser, char[] text, int base) throws IOException {
        int from = base + tokenStart(parser);
        if (!parser.currentToken().isStructStart() && parser.currentToken() != JsonToken.VALUE_STRING) {
            // After a key, the parser may have read past a number or a word.
            int to = from;
            while (Character.isLetterOrDigit(text[to]) || "+-.".indexOf(text[to]) >= 0) {
                to++;
            }
            return new Excerpt(text, from, to);
        }
        parser.skipChildren().finishToken();
        return new Excerpt(text, from, base + (int) parser.currentLocation().getCharOffset());
    }

    private static int tokenStart(JsonParser parser) {
        return (int) parser.currentTokenLocation().getCharOffset();
    }
}
