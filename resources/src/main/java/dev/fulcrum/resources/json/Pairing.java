package dev.fulcrum.resources.json;

import dev.fulcrum.scene.Traced;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out which item of a list each item of its edited form once was. */
final class Pairing {
    static final int NEW = -1;

    private final List<?> was;
    private final List<?> now;
    private final int[] sources;
    private final boolean[] taken;

    private Pairing(List<?> was, List<?> now) {
        this.was = was;
        this.now = now;
        sources = new int[now.size()];
        taken = new boolean[was.size()];
        Arrays.fill(sources, NEW);
    }

    /** For each item of {@code now}, its index in {@code was} or {@link #NEW}. The surest evidence is used first. */
    static int[] of(List<?> was, List<?> now) {
        if (was.size() == now.size() && now.stream().allMatch(Number.class::isInstance)) {
            return IntStream.range(0, now.size()).toArray(); // a vector or a grid, in which the place is the meaning
        }
        Pairing pairing = new Pairing(was, now);
        // A copy has its original's origin, but neither its id nor, once edited, its values.
        pairing.by(item -> withOrigin(item, item));
        pairing.by(item -> withOrigin(item, field(item, "id")));
        pairing.by(Traced::originOf);
        pairing.by(item -> item);
        pairing.by(item -> field(item, "id"));
        pairing.by(item -> field(item, "id") == null ? field(item, "name") : null);
        pairing.byPlace();
        return pairing.sources;
    }

    /** Equality in which the order of keys counts, as that of components does. */
    static boolean same(@Nullable Object one, @Nullable Object other) {
        if (one instanceof Map<?, ?> map && other instanceof Map<?, ?> otherMap) {
            return same(map.keySet().iterator(), otherMap.keySet().iterator())
                    && same(map.values().iterator(), otherMap.values().iterator());
        }
        return one instanceof List<?> list && other instanceof List<?> otherList
                ? same(list.iterator(), otherList.iterator())
                : Objects.equals(one, other);
    }

    private static boolean same(Iterator<?> one, Iterator<?> other) {
        while (one.hasNext() && other.hasNext()) {
            if (!same(one.next(), other.next())) {
                return false;
            }
        }
        return one.hasNext() == other.hasNext();
    }

    private void by(Function<@Nullable Object, @Nullable Object> evidence) {
        Map<Object, Deque<Integer>> free = new HashMap<>();
        for (int i = 0; i < was.size(); i++) {
            Object key = taken[i] ? null : evidence.apply(was.get(i));
            if (key != null) {
                free.computeIfAbsent(key, unused -> new ArrayDeque<>(1)).add(i);
            }
        }
        for (int i = 0; i < now.size(); i++) {
            Deque<Integer> found = sources[i] == NEW ? free.get(evidence.apply(now.get(i))) : null;
            if (found != null && !found.isEmpty()) {
                pair(i, found.remove());
            }
        }
    }

    /** What is left is taken for an edit of the item in whose place it stands, if it is much like it. */
    private void byPlace() {
        int next = 0;
        for (int i = 0; i < now.size(); i++) {
            if (sources[i] == NEW && next < was.size() && !taken[next] && isAlike(was.get(next), now.get(i))) {
                pair(i, next);
            }
            next = sources[i] == NEW ? next : sources[i] + 1;
        }
    }

    private void pair(int index, int source) {
        sources[index] = source;
        taken[source] = true;
    }

    private static boolean isAlike(@Nullable Object was, @Nullable Object now) {
        if (!(was instanceof Map<?, ?> before && now instanceof Map<?, ?> after)) {
            return !(was instanceof Map) && !(now instanceof Map);
        }
        long shared =
                before.entrySet().stream().filter(after.entrySet()::contains).count();
        return !before.containsKey("id") && 2 * shared >= Math.max(before.size(), after.size());
    }

    private static @Nullable Object withOrigin(@Nullable Object item, @Nullable Object more) {
        Object origin = Traced.originOf(item);
        return origin == null || more == null ? null : List.of(origin, more);
    }

    private static @Nullable Object field(@Nullable Object item, String key) {
        return item instanceof Map<?, ?> map ? map.get(key) : null;
    }
}
