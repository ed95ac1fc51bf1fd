package dev.fulcrum.simulation.core;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A hash map from unordered pairs of positive ints that allocates only to grow. */
final class PairMap<T> {
    private long[] keys = new long[64];
    private @Nullable Object[] values = new Object[64];
    private int size;

    boolean contains(int first, int second) {
        return keys[slot(key(first, second))] != 0;
    }

    @SuppressWarnings("unchecked") // only put() stores values
    @Nullable
    T get(int first, int second) {
        return (T) values[slot(key(first, second))];
    }

    /** The pair must be absent. */
    void put(int first, int second, T value) {
        if (2 * ++size > keys.length) {
            grow();
        }
        store(key(first, second), value);
    }

    /** The pair must be present. Later entries of its run shift back, so there are no tombstones. */
    void remove(int first, int second) {
        int mask = keys.length - 1;
        int hole = slot(key(first, second));
        for (int at = (hole + 1) & mask; keys[at] != 0; at = (at + 1) & mask) {
            if (((at - home(keys[at])) & mask) >= ((at - hole) & mask)) {
                keys[hole] = keys[at];
                values[hole] = values[at];
                hole = at;
            }
        }
        keys[hole] = 0;
        values[hole] = null;
        size--;
    }

    /** In no particular order. */
    @SuppressWarnings("unchecked") // only put() stores values
    List<T> values() {
        List<T> all = new ArrayList<>(size);
        for (Object value : values) {
            if (value != null) {
                all.add((T) value);
            }
        }
        return all;
    }

    private static long key(int first, int second) {
        return (long) Math.min(first, second) << 32 | Math.max(first, second);
    }

    private int home(long key) {
        return (int) (key * 0x9E3779B97F4A7C15L >>> Long.numberOfLeadingZeros(keys.length - 1));
    }

    private int slot(long key) {
        int at = home(key);
        while (keys[at] != 0 && keys[at] != key) {
            at = (at + 1) & (keys.length - 1);
        }
        return at;
    }

    private void store(long key, @Nullable Object value) {
        int at = slot(key);
        keys[at] = key;
        values[at] = value;
    }

    private void grow() {
        long[] oldKeys = keys;
        @Nullable Object[] oldValues = values;
        keys = new long[2 * oldKeys.length];
        values = new Object[keys.length];
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldKeys[i] != 0) {
                store(oldKeys[i], oldValues[i]);
            }
        }
    }
}
