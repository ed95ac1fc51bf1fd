package dev.fulcrum.viewport.mesh;

import java.util.stream.IntStream;

/** Disjoint sets of the numbers from zero up. A set's root is its least member. */
public final class Forest {

    private final int[] parents;

    public Forest(int size) {
        parents = IntStream.range(0, size).toArray();
    }

    public void join(int one, int other) {
        int first = root(one);
        int second = root(other);
        parents[Math.max(first, second)] = Math.min(first, second);
    }

    public int root(int member) {
        int at = member;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
