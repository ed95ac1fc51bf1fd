package dev.fulcrum.simulation.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * An order in which to eliminate the nodes of a graph: always one with the fewest neighbours left (Tinney and Walker, 1967).
 * It takes a tree from the leaves inwards, so that nothing fills in.
 */
final class Elimination {
    /** By node: its place in the order. */
    final int[] places;

    /** By place: the later places that it is tied to when its turn comes, rising. */
    final int[][] later;

    private Elimination(int[] places, List<Set<Integer>> neighbours) {
        this.places = places;
        later = new int[places.length][];
        for (int node = 0; node < places.length; node++) {
            later[places[node]] = neighbours.get(node).stream()
                    .mapToInt(other -> places[other])
                    .sorted()
                    .toArray();
        }
    }

    /**
     * Orders a graph.
     *
     * @param edges each the two nodes that it ties
     * @return null if factoring in that order would take more than {@code mostWork} products of blocks
     */
    static @Nullable Elimination of(int nodes, List<int[]> edges, long mostWork) {
        List<Set<Integer>> neighbours = new ArrayList<>();
        for (int node = 0; node < nodes; node++) {
            neighbours.add(new TreeSet<>());
        }
        for (int[] edge : edges) {
            neighbours.get(edge[0]).add(edge[1]);
            neighbours.get(edge[1]).add(edge[0]);
        }
        TreeSet<Long> waiting = new TreeSet<>();
        for (int node = 0; node < nodes; node++) {
            waiting.add(rank(node, neighbours));
        }
        int[] places = new int[nodes];
        long work = 0;
        for (int place = 0; place < nodes; place++) {
            long first = waiting.first();
            waiting.remove(first);
            int node = (int) first;
            places[node] = place;
            Set<Integer> tied = neighbours.get(node);
            work += (long) tied.size() * (tied.size() + 1) / 2;
            if (work > mostWork) {
                return null;
            }
            for (int other : tied) {
                waiting.remove(rank(other, neighbours));
                neighbours.get(other).addAll(tied);
                neighbours.get(other).remove(other);
                neighbours.get(other).remove(node);
                waiting.add(rank(other, neighbours));
            }
        }
        return new Elimination(places, neighbours);
    }

    private static long rank(int node, List<Set<Integer>> neighbours) {
        return (long) neighbours.get(node).size() << 32 | node;
    }
}
