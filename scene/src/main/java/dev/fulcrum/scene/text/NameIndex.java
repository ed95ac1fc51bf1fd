package dev.fulcrum.scene.text;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Suggests one of very many names at a cost that hardly grows with their number. A slip leaves the start of a name or
 * its end alone, so only the names that sort nearby, read forwards or backwards, are compared.
 */
public final class NameIndex {
    private static final int REACH = 32;
    private static final Comparator<String> FORWARDS = String.CASE_INSENSITIVE_ORDER;
    private static final Comparator<String> BACKWARDS = NameIndex::compareBackwards;

    private final List<String> forwards;
    private final List<String> backwards;

    public NameIndex(Collection<String> names) {
        forwards = names.stream().sorted().sorted(FORWARDS).toList();
        backwards = forwards.stream().sorted(BACKWARDS).toList();
    }

    /** As {@link Wording#suggestion}. */
    public String suggestion(String typed) {
        return Wording.suggestion(typed, candidates(typed));
    }

    List<String> candidates(String typed) {
        return forwards.size() <= 4 * REACH
                ? forwards
                : Stream.concat(around(typed, forwards, FORWARDS), around(typed, backwards, BACKWARDS))
                        .toList();
    }

    private static Stream<String> around(String typed, List<String> sorted, Comparator<String> order) {
        int at = Math.abs(Collections.binarySearch(sorted, typed, order));
        return sorted.subList(Math.max(0, at - REACH), Math.min(sorted.size(), at + REACH)).stream();
    }

    private static int compareBackwards(String a, String b) {
        for (int i = 1; i <= Math.min(a.length(), b.length()); i++) {
            int difference = a.charAt(a.length() - i) - b.charAt(b.length() - i);
            if (difference != 0) {
                return difference;
            }
        }
        return a.length() - b.length();
    }
}
