package dev.fulcrum.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Free-form plain data, as JSON holds it: null, a Boolean, Number or String, or a List or Map of these. The wrapper
 * tells an explicit null from a field that is not set.
 */
public record Data(@Nullable Object value) {
    public static final Data NULL = new Data(null);

    /** Holds an unmodifiable copy with every number as a Double, so that equal data compares equal. */
    public Data {
        value = freeze(value);
    }

    private static @Nullable Object freeze(@Nullable Object plain) {
        if (plain instanceof Number number && Math.abs(number.doubleValue()) < 0x1p53) {
            return number.doubleValue();
        }
        if (plain instanceof List<?> list && !(plain instanceof Numbers)) {
            List<@Nullable Object> copy = new ArrayList<>(list.size());
            list.forEach(item -> copy.add(freeze(item)));
            return Collections.unmodifiableList(copy);
        }
        if (plain instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((key, item) -> copy.put(String.valueOf(key), freeze(item)));
            return Collections.unmodifiableMap(copy);
        }
        return plain;
    }
}
