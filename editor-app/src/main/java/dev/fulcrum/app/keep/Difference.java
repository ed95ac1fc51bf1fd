package dev.fulcrum.app.keep;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says how two values of a field differ, with a line for each part that does: {@code ice › Friction: 0.05 → 0.3}. */
final class Difference {
    private static final int MOST_LINES = 4;
    /** A list of no more numbers or names than this reads as one value, as a vector does. */
    private static final int MOST_IN_A_TUPLE = 4;

    private static final int MOST_LETTERS = 28;
    /** How many letters are kept before the first that differs, when long text is shortened. */
    private static final int LEAD_IN = 8;

    private static final MathContext ROUNDED = new MathContext(4);

    private final List<String> lines = new ArrayList<>();
    private int count;

    private Difference() {}

    /** The values are plain data, and null where there is none. Empty if they are the same. */
    static List<String> between(Kind<?> kind, @Nullable Object was, @Nullable Object now) {
        Difference difference = new Difference();
        difference.compare("", kind, was, now);
        if (difference.count > MOST_LINES) {
            difference.lines.set(MOST_LINES - 1, "and " + (difference.count - MOST_LINES + 1) + " more");
        }
        return List.copyOf(difference.lines);
    }

    private void compare(String place, Kind<?> kind, @Nullable Object was, @Nullable Object now) {
        if (Objects.equals(was, now)) {
            return;
        }
        if (kind.form() == Kind.Form.RECORD && was != null && now != null) {
            Component before = kind.recordType().decode(was);
            Component after = kind.recordType().decode(now);
            for (Field<?> field : kind.recordType().fields()) {
                compare(within(place, field.label()), field.kind(), plain(before, field), plain(after, field));
            }
        } else if (was instanceof Map<?, ?> before && now instanceof Map<?, ?> after) {
            compareMaps(place, element(kind), before, after);
        } else if (was instanceof List<?> before
                && now instanceof List<?> after
                && !(isTuple(before) && isTuple(after))) {
            compareLists(place, element(kind), before, after);
        } else if (was instanceof String before && now instanceof String after) {
            compareText(place, before, after);
        } else {
            add(place, () -> {
                MathContext digits = show(was, ROUNDED).equals(show(now, ROUNDED)) ? MathContext.UNLIMITED : ROUNDED;
                return show(was, digits) + " → " + show(now, digits);
            });
        }
    }

    private void compareMaps(String place, Kind<?> element, Map<?, ?> was, Map<?, ?> now) {
        Stream.concat(was.keySet().stream(), now.keySet().stream()).distinct().forEach(key -> {
            String inner = within(place, String.valueOf(key));
            if (!was.containsKey(key)) {
                add(inner, () -> "added " + show(now.get(key), ROUNDED));
            } else if (!now.containsKey(key)) {
                add(inner, () -> "removed");
            } else {
                compare(inner, element, was.get(key), now.get(key));
            }
        });
    }

    /** Lists of one length are compared place by place, counting from 1 as the inspector does. */
    private void compareLists(String place, Kind<?> element, List<?> was, List<?> now) {
        if (was.size() != now.size()) {
            addMissing(place, "added ", now, was);
            addMissing(place, "removed ", was, now);
            return;
        }
        for (int i = 0; i < was.size(); i++) {
            if (!Objects.equals(was.get(i), now.get(i))) {
                compare(within(place, "#" + (i + 1)), element, was.get(i), now.get(i));
            }
        }
    }

    private void addMissing(String place, String verb, List<?> items, List<?> others) {
        Map<Object, Integer> unmatched = new HashMap<>();
        others.forEach(item -> unmatched.merge(item, 1, Integer::sum));
        for (Object item : items) {
            if (unmatched.merge(item, -1, Integer::sum) < 0) {
                add(place, () -> verb + show(item, ROUNDED));
            }
        }
    }

    private void compareText(String place, String was, String now) {
        List<String> before = was.lines().toList();
        List<String> after = now.lines().toList();
        if (before.size() > 1 || after.size() > 1) {
            compareLists(place, Kind.TEXT, before, after);
        } else {
            int from = Math.max(was.length(), now.length()) <= MOST_LETTERS
                    ? 0
                    : Math.max(0, Arrays.mismatch(was.toCharArray(), now.toCharArray()) - LEAD_IN);
            String gap = from > 0 ? "…" : "";
            add(place, () -> gap + shorten(was.substring(from)) + " → " + gap + shorten(now.substring(from)));
        }
    }

    /** A terrain may differ in a million places, so only the lines that are shown are worded. */
    private void add(String place, Supplier<String> how) {
        if (++count <= MOST_LINES) {
            lines.add(place.isEmpty() ? how.get() : place + ": " + how.get());
        }
    }

    private static String within(String place, String part) {
        return place.isEmpty() ? part : place + " › " + part;
    }

    private static <T> @Nullable Object plain(Component record, Field<T> field) {
        return field.optional() && !record.isSet(field) ? null : field.kind().encode(record.get(field));
    }

    private static Kind<?> element(Kind<?> kind) {
        return kind.form() == Kind.Form.LIST || kind.form() == Kind.Form.MAP ? kind.element() : Kind.DATA;
    }

    private static boolean isTuple(List<?> list) {
        return list.size() <= MOST_IN_A_TUPLE
                && list.stream().noneMatch(item -> item instanceof List || item instanceof Map);
    }

    private static String show(@Nullable Object plain, MathContext digits) {
        if (plain instanceof Double number && Double.isFinite(number)) {
            return BigDecimal.valueOf(number).round(digits).stripTrailingZeros().toPlainString();
        }
        if (plain instanceof List<?> list) {
            return bracket(list.stream().map(item -> show(item, digits)), list.size());
        }
        if (plain instanceof Map<?, ?> map) {
            return bracket(
                    map.entrySet().stream().map(entry -> entry.getKey() + " " + show(entry.getValue(), digits)),
                    map.size());
        }
        if (plain instanceof Boolean on) {
            return on ? "on" : "off";
        }
        return shorten(plain == null ? "" : plain.toString());
    }

    private static String bracket(Stream<String> parts, int size) {
        return size == 0
                ? "none"
                : parts.limit(MOST_IN_A_TUPLE)
                        .collect(Collectors.joining(", ", "(", size > MOST_IN_A_TUPLE ? ", …)" : ")"));
    }

    private static String shorten(String text) {
        String line = text.strip().replaceAll("\\s+", " ");
        return line.isEmpty() ? "none" : line.length() <= MOST_LETTERS ? line : line.substring(0, MOST_LETTERS) + "…";
    }
}
