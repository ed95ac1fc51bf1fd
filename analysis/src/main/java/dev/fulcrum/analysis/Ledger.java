package dev.fulcrum.analysis;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A list that one thread appends to, and that hands other threads immutable views without copying. */
final class Ledger<T> {
    private static final int FIRST_CAPACITY = 16;

    private Object[] items = new Object[FIRST_CAPACITY];
    private int size;
    private List<T> view = List.of();

    void add(T item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = item;
    }

    /** Starts again with these items. Earlier views keep what they had. */
    void replace(List<T> kept) {
        items = Arrays.copyOf(kept.toArray(), Math.max(FIRST_CAPACITY, kept.size()), Object[].class);
        size = kept.size();
        view = List.of();
    }

    int size() {
        return size;
    }

    /** The same object for as long as nothing changes. */
    @SuppressWarnings("unchecked") // only add() and replace() store items
    List<T> view() {
        if (view.size() != size) {
            view = (List<T>) Collections.unmodifiableList(Arrays.asList(items).subList(0, size));
        }
        return view;
    }
}
