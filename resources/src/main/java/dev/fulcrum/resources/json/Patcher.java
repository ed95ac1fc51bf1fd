package dev.fulcrum.resources.json;

import dev.fulcrum.resources.json.Excerpt.Body;
import dev.fulcrum.resources.json.Excerpt.Entry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Edits JSON text so that it holds other data. What is the same is copied as it was typed, and what moves takes its
 * comments along. Comments on a key that goes stay at the end of its object; those on an object that leaves an array,
 * such as an entity, go with it.
 */
final class Patcher {
    /** A longer list of plain values is written afresh, unless it has comments. */
    private static final int LONGEST_PATCHED = 10_000;

    private static final Pattern INDENT = Pattern.compile("(?m)^(?:  )+");

    /**
     * An entry to write.
     *
     * @param source its index among the entries of the text, or {@link Pairing#NEW}
     * @param key null for an item of an array
     */
    private record Part(
            int source,
            @Nullable String key,
            @Nullable Object was,
            @Nullable Object now) {}

    /**
     * How new text is laid out at some place.
     *
     * @param isCompact on one line, as its neighbours are
     * @param owner the object or array that it is in
     */
    private record Style(String indent, boolean isCompact, Object owner) {}

    private final StringBuilder out = new StringBuilder();
    private final String lineEnd;
    private final String indentStep;
    private boolean inLineComment;

    private Patcher(String text, Excerpt top) {
        lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        String step = indentOf(top.body().first().space(), "");
        indentStep = step.isEmpty() ? "  " : step;
    }

    /** {@code was} is the data that the text stands for, in the form that {@code now} has. */
    static String patch(String text, Map<String, ?> was, Map<String, ?> now) {
        Excerpt top = Excerpt.of(text);
        Patcher patcher = new Patcher(text, top);
        patcher.value(top, was, now, new Style("", false, Map.of()));
        return text.substring(0, top.start) + patcher.out + text.substring(top.end);
    }

    private void value(Excerpt text, @Nullable Object was, @Nullable Object now, Style style) {
        if (Pairing.same(was, now)) {
            out.append(text);
        } else if (text.isObject() && was instanceof Map<?, ?> before && now instanceof Map<?, ?> after) {
            Body body = text.body();
            container(text, body, members(body, before, after), after, style);
        } else if (text.isObject()
                && was instanceof Map
                && now instanceof List<?> after
                && !text.comments(true).isEmpty()) {
            oneToSeveral(text, was, after, style);
        } else if (text.isArray() && isWorthPatching(text, listOf(was), listOf(now))) {
            array(text, listOf(was), now, style);
        } else {
            replace(text, now, style);
        }
    }

    private static boolean isWorthPatching(Excerpt text, List<?> was, List<?> now) {
        return (was.size() == now.size() && now.size() <= LONGEST_PATCHED)
                || was.stream().anyMatch(Map.class::isInstance)
                || !text.comments(true).isEmpty();
    }

    private void array(Excerpt text, List<?> was, @Nullable Object now, Style style) {
        Body body = text.body();
        List<?> after = listOf(now);
        if (body.entries().size() != was.size() || !(now instanceof List || now instanceof Map)) {
            replace(text, now, style);
            return;
        }
        int[] sources = Pairing.of(was, after);
        List<Part> parts = IntStream.range(0, sources.length)
                .mapToObj(i -> new Part(
                        sources[i], null, sources[i] == Pairing.NEW ? null : was.get(sources[i]), after.get(i)))
                .toList();
        if (now instanceof List) {
            container(text, body, parts, now, style);
        } else if (sources[0] == Pairing.NEW || text.comments(true).isEmpty()) {
            replace(text, now, style);
        } else {
            severalToOne(text, body, parts.get(0), style);
        }
    }

    /** An entity's second component of a type turns the first's object into a list. */
    private void oneToSeveral(Excerpt text, Object was, List<?> now, Style style) {
        int[] sources = Pairing.of(List.of(was), now);
        if (IntStream.of(sources).allMatch(source -> source == Pairing.NEW)) {
            replace(text, now, style);
            return;
        }
        for (int i = 0; i < sources.length; i++) {
            out.append(i == 0 ? "[" : ", ");
            if (sources[i] == Pairing.NEW) {
                fresh(now.get(i), style);
            } else {
                value(text, was, now.get(i), style);
            }
        }
        out.append(']');
    }

    private void severalToOne(Excerpt text, Body body, Part left, Style style) {
        Entry kept = body.entries().get(left.source);
        List<String> comments = new ArrayList<>(Gap.comments(body.first().trail()));
        comments.addAll(dropped(text, body, List.of(left)));
        comments.addAll(Gap.comments(
                kept.before().lead() + kept.after().beforeComma() + kept.after().trail()));
        comments.addAll(Gap.comments(body.last().lead()));
        ahead(comments, style);
        value(kept.value(), left.was, left.now, style);
    }

    /** The members keep the order of the text, unless the edit changed theirs. A new one follows its predecessor. */
    private static List<Part> members(Body body, Map<?, ?> was, Map<?, ?> now) {
        Map<Object, Integer> written = new HashMap<>();
        for (int i = 0; i < body.entries().size(); i++) {
            written.put(body.entries().get(i).key(), i);
        }
        Map<Object, Object> formerKeys = renames(was, now);
        List<Part> parts = new ArrayList<>();
        Map<Object, Integer> ranks = new HashMap<>();
        int rank = -1;
        for (Map.Entry<?, ?> member : now.entrySet()) {
            Object former = formerKeys.getOrDefault(member.getKey(), member.getKey());
            int source = written.getOrDefault(former, Pairing.NEW);
            parts.add(new Part(source, String.valueOf(member.getKey()), was.get(former), member.getValue()));
            rank = source == Pairing.NEW ? rank : source;
            ranks.put(String.valueOf(member.getKey()), rank);
        }
        List<?> order = now.keySet().stream()
                .map(key -> formerKeys.getOrDefault(key, key))
                .filter(was::containsKey)
                .toList();
        Set<?> kept = new HashSet<>(order);
        if (order.equals(was.keySet().stream().filter(kept::contains).toList())) {
            parts.sort(Comparator.comparingInt(part -> ranks.getOrDefault(part.key, 0)));
        }
        return parts;
    }

    /** The old key of each object that is under a new one, as a renamed surface is. */
    private static Map<Object, Object> renames(Map<?, ?> was, Map<?, ?> now) {
        List<?> gone = keysOfObjects(was, now);
        List<?> come = keysOfObjects(now, was);
        int[] sources = Pairing.of(
                gone.stream().map(was::get).toList(),
                come.stream().map(now::get).toList());
        Map<Object, Object> formerKeys = new HashMap<>();
        for (int i = 0; i < sources.length; i++) {
            if (sources[i] != Pairing.NEW) {
                formerKeys.put(come.get(i), gone.get(sources[i]));
            }
        }
        return formerKeys;
    }

    private static List<?> keysOfObjects(Map<?, ?> map, Map<?, ?> except) {
        return map.keySet().stream()
                .filter(key -> !except.containsKey(key) && map.get(key) instanceof Map)
                .toList();
    }

    private void container(Excerpt text, Body body, List<Part> parts, Object now, Style style) {
        List<Entry> entries = body.entries();
        List<String> dropped = dropped(text, body, parts);
        if ((entries.isEmpty() || parts.isEmpty())
                && dropped.isEmpty()
                && (body.first().trail() + body.last().lead()).isBlank()) {
            fresh(now, style);
            return;
        }
        String usual = usualSpace(body, style);
        boolean isCompact = !breaksLine(usual)
                || entries.stream().anyMatch(entry -> entry.value().isCompactObject());
        out.append(text.isObject() ? '{' : '[');
        gap(body.first().trail(), style.indent);
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            Entry entry = part.source == Pairing.NEW ? null : entries.get(part.source);
            String lead = lead(body, entry, i == 0, part.source == 0, usual);
            Style inner = new Style(indentOf(lead, style.indent), isCompact, now);
            gap(lead, inner.indent);
            String comma = i < parts.size() - 1 || body.last().hasComma() ? "," : "";
            if (part.key != null) {
                out.append(
                        entry != null && entry.key().equals(part.key)
                                ? entry.label()
                                : JsonWriter.line(part.key) + (entry == null ? ": " : entry.labelComments()));
            }
            if (entry == null) {
                fresh(part.now, inner);
                out.append(comma);
            } else {
                value(entry.value(), part.was, part.now, inner);
                gap(entry.after().beforeComma() + comma + entry.after().trail(), inner.indent);
            }
        }
        String ownLine = lineEnd + indentOf(usual, style.indent + indentStep);
        dropped.forEach(comment -> gap((breaksLine(usual) || inLineComment ? ownLine : " ") + comment, style.indent));
        gap(body.last().lead(), style.indent);
        gap(text.isObject() ? "}" : "]", style.indent);
    }

    /** What goes before an entry: its comments, and the space that suits its new place. */
    private static String lead(Body body, @Nullable Entry entry, boolean isFirst, boolean wasFirst, String usual) {
        String space = isFirst && !body.entries().isEmpty() ? body.first().space() : usual;
        if (entry == null) {
            return space;
        }
        Gap own = entry.before();
        boolean needsItsLine = !own.lead().isBlank() && breaksLine(own.space()) && !breaksLine(space);
        return isFirst == wasFirst || needsItsLine
                ? own.lead()
                : space + own.lead().stripLeading();
    }

    /** The space that parts the entries. */
    private String usualSpace(Body body, Style style) {
        if (body.entries().isEmpty()) {
            return lineEnd + style.indent + indentStep;
        }
        String space = body.entries().get(body.entries().size() - 1).before().space();
        return body.entries().size() > 1 || breaksLine(space) ? space : " ";
    }

    /** The comments that outlive the entries which are not among the parts. */
    private static List<String> dropped(Excerpt text, Body body, List<Part> parts) {
        Set<Integer> kept = new HashSet<>();
        parts.forEach(part -> kept.add(part.source));
        return IntStream.range(0, body.entries().size())
                .filter(index -> !kept.contains(index))
                .mapToObj(index -> text.commentsOf(body.entries().get(index), false))
                .flatMap(List::stream)
                .toList();
    }

    private void replace(Excerpt text, @Nullable Object now, Style style) {
        ahead(text.comments(true), style);
        fresh(now, style);
    }

    private void ahead(List<String> comments, Style style) {
        comments.forEach(
                comment -> out.append(comment).append(Gap.endsInLineComment(comment) ? lineEnd + style.indent : " "));
    }

    private void fresh(@Nullable Object value, Style style) {
        if (style.isCompact) {
            out.append(JsonWriter.line(value));
            return;
        }
        Matcher indents = INDENT.matcher(JsonWriter.member(value, style.owner));
        out.append(indents.replaceAll(indent -> indentStep.repeat(indent.group().length() / 2))
                .replace("\n", lineEnd + style.indent));
    }

    /** Writes space, comments or a bracket, on a new line if a comment would swallow it. */
    private void gap(String text, String indent) {
        if (inLineComment && !text.startsWith("\n") && !text.startsWith("\r")) {
            out.append(lineEnd).append(indent).append(text.stripLeading());
        } else {
            out.append(text);
        }
        inLineComment = Gap.endsInLineComment(text);
    }

    /** The indent of the last line of {@code lead}, if it starts one. */
    private static String indentOf(String lead, String otherwise) {
        String line = lead.substring(lead.lastIndexOf('\n') + 1);
        return lead.contains("\n")
                ? line.substring(0, line.length() - line.stripLeading().length())
                : otherwise;
    }

    private static boolean breaksLine(String space) {
        return space.contains("\n") || space.contains("\r");
    }

    /** A lone component may be written as a list of one. */
    private static List<?> listOf(@Nullable Object value) {
        return value instanceof List<?> list ? list : Collections.singletonList(value);
    }
}
