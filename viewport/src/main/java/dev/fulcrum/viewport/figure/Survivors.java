package dev.fulcrum.viewport.figure;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** Finds what an edit left alone, so that the cost of showing it follows the size of the edit. */
final class Survivors {
    static final int NONE = -1;

    private Survivors() {}

    /** For each entity of {@code after}, where {@code before} has the very same one under the very same ancestors. */
    static int[] between(Scene before, Scene after) {
        List<Entity> was = before.entities();
        List<Entity> now = after.entities();
        int[] origins = new int[now.size()];
        BitSet kept = new BitSet(was.size());
        List<Entity> changed = new ArrayList<>();
        int expected = 0;
        for (int i = 0; i < origins.length; i++) {
            Entity entity = now.get(i);
            int origin = expected < was.size() && was.get(expected) == entity ? expected : before.indexOf(entity.id());
            expected = origin == NONE ? expected : origin + 1;
            origins[i] = origin != NONE && was.get(origin) == entity ? origin : NONE;
            if (origins[i] == NONE) {
                changed.add(entity);
            } else {
                kept.set(origin);
            }
        }
        if (!kept.isEmpty()) {
            Deque<Entity> stale = new ArrayDeque<>();
            changed.forEach(entity -> stale.addAll(after.children(entity.id())));
            for (int gone = kept.nextClearBit(0); gone < was.size(); gone = kept.nextClearBit(gone + 1)) {
                stale.addAll(before.children(was.get(gone).id()));
            }
            dropSubtrees(after, stale, origins);
        }
        return origins;
    }

    private static void dropSubtrees(Scene scene, Deque<Entity> roots, int[] origins) {
        while (!roots.isEmpty()) {
            String id = roots.pop().id();
            int index = scene.indexOf(id);
            if (index != NONE && origins[index] != NONE) {
                origins[index] = NONE;
                roots.addAll(scene.children(id));
            }
        }
    }
}
