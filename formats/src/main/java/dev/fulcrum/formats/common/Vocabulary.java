package dev.fulcrum.formats.common;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.text.Wording;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The keys that any version of a format has. Others, such as misspelt ones, are reported. */
public final class Vocabulary {
    /** Looking for the nearest key is slow, and helps nobody in a report this long. */
    private static final int MOST_NOTES_WITH_SUGGESTIONS = 1000;

    private final Set<String> known = new LinkedHashSet<>();
    private final Set<String> closed;

    /**
     * Each argument is words between spaces.
     *
     * @param closed keys whose content is free, or is checked by itself
     */
    public Vocabulary(String keys, String closed) {
        this.closed = Set.copyOf(words(closed));
        known.addAll(words(keys));
        known.addAll(words(closed));
    }

    private static List<String> words(String text) {
        return text.isBlank() ? List.of() : List.of(text.strip().split("\\s+"));
    }

    /** Checks the keys of plain data, at every depth. */
    public void check(@Nullable Object plain, String entity, Report report) {
        if (plain instanceof List<?> list && !(plain instanceof Numbers)) {
            list.forEach(item -> check(item, entity, report));
        } else if (plain instanceof Map<?, ?> fields) {
            fields.forEach((key, value) -> check(String.valueOf(key), value, entity, report));
        }
    }

    private void check(String key, @Nullable Object value, String entity, Report report) {
        if (known.contains(key) || key.matches("\\d+")) { // some formats keep a list as an object with numbered keys
            check(closed.contains(key) ? null : value, entity, report);
        } else {
            String suggestion = report.size() < MOST_NOTES_WITH_SUGGESTIONS ? Wording.suggestion(key, known) : "";
            report.leftOut(entity, ("The unknown key \"" + key + "\". " + suggestion).strip());
        }
    }
}
