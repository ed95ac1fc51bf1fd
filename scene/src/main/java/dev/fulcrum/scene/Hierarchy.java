package dev.fulcrum.scene;

import dev.fulcrum.scene.text.NameIndex;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Who is where in an entity list. Versions of a scene share one until an id, a parent or the order changes. */
final class Hierarchy {
    static final int NONE = -1;

    private final Map<String, Integer> indexById;
    private final int[] parent;
    private final int[] firstChild;
    private final int[] nextSibling;
    private int firstRoot = NONE;
    /** Built when an id is first missed. */
    private volatile @Nullable NameIndex names;
    /** The first id that ends in each part's own, as cart-1:wheel does in wheel. */
    private volatile @Nullable Map<String, String> partsByOwnId;

    /** A repeated id means its first use. An entity whose parent is missing, or leads back to it, is a root. */
    Hierarchy(List<Entity> entities) {
        int count = entities.size();
        indexById = new HashMap<>(count * 2);
        for (int i = 0; i < count; i++) {
            indexById.putIfAbsent(entities.get(i).id(), i);
        }
        parent = new int[count];
        for (int i = 0; i < count; i++) {
            String parentId = entities.get(i).parent();
            parent[i] = parentId == null ? NONE : indexOf(parentId);
        }
        cutCycles();
        firstChild = new int[count];
        nextSibling = new int[count];
        Arrays.fill(firstChild, NONE);
        for (int i = count - 1; i >= 0; i--) {
            nextSibling[i] = firstChild(parent[i]);
            if (parent[i] == NONE) {
                firstRoot = i;
            } else {
                firstChild[parent[i]] = i;
            }
        }
    }

    private void cutCycles() {
        int[] reachedFrom = new int[parent.length];
        Arrays.fill(reachedFrom, NONE);
        for (int start = 0; start < parent.length; start++) {
            int at = start;
            while (at != NONE && reachedFrom[at] == NONE) {
                reachedFrom[at] = start;
                at = parent[at];
            }
            if (at != NONE && reachedFrom[at] == start) {
                parent[at] = NONE;
            }
        }
    }

    int indexOf(String id) {
        return indexById.getOrDefault(id, NONE);
    }

    String suggestion(String id) {
        NameIndex index = names;
        if (index == null) {
            index = new NameIndex(indexById.keySet());
            names = index;
        }
        Map<String, String> byOwnId = partsByOwnId;
        if (byOwnId == null) {
            byOwnId = indexById.keySet().stream()
                    .filter(each -> each.indexOf(':') >= 0)
                    .collect(Collectors.toMap(
                            each -> each.substring(each.lastIndexOf(':') + 1),
                            each -> each,
                            BinaryOperator.minBy(Comparator.<String>naturalOrder())));
            partsByOwnId = byOwnId;
        }
        return index.suggestion(byOwnId.getOrDefault(id, id));
    }

    int parent(int index) {
        return parent[index];
    }

    /** For {@link #NONE}, the first root. */
    int firstChild(int index) {
        return index == NONE ? firstRoot : firstChild[index];
    }

    int nextSibling(int index) {
        return nextSibling[index];
    }
}
