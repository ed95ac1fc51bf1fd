package dev.fulcrum.simulation.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list that gives up its order to remove in constant time, and that allocates only to grow. */
public final class Bag<T> {
    private static final Object[] NONE = {};

    private @Nullable Object[] items = NONE;
    private int size;

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // below size, every item is a T
    public T get(int index) {
        return (T) items[index];
    }

    void set(int index, T item) {
        items[index] = item;
    }

    /** Returns the item's index. */
    public int add(T item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, Math.max(4, 2 * size));
        }
        items[size] = item;
        return size++;
    }

    /** Fills the gap with the last item, and returns that item so that the caller can note its new index. */
    T removeAt(int index) {
        T last = get(--size);
        items[index] = last;
        items[size] = null;
        return last;
    }

    public T pop() {
        return removeAt(size - 1);
    }

    public void clear() {
        Arrays.fill(items, 0, size, null);
        size = 0;
    }

    /** Moves every item to the other bag. */
    void drainTo(Bag<T> other) {
        for (int i = 0; i < size; i++) {
            other.add(get(i));
        }
        clear();
    }

    /** Shell sort, since the library's sort allocates. */
    public void sort(Comparator<? super T> order) {
        for (int gap = size * 5 / 11; gap > 1; gap = gap * 5 / 11) {
            insertionSort(order, gap);
        }
        insertionSort(order, 1);
    }

    public List<T> toList() {
        List<T> list = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            list.add(get(i));
        }
        return list;
    }

    private void insertionSort(Comparator<? super T> order, int gap) {
        for (int i = gap; i < size; i++) {
            T item = get(i);
            int at = i;
            for (; at >= gap && order.compare(get(at - gap), item) > 0; at -= gap) {
                items[at] = items[at - gap];
            }
            items[at] = item;
        }
    }
}
