package dev.fulcrum.analysis.predict;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.edit.Mentions;
import dev.fulcrum.scene.prefab.Instances;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.Map;

/** A growing part of a scene that is valid by itself, and in which no body lacks a collider or a joint that it has in the whole. */
final class Excerpt {
    private final Layout layout;
    private final Scene whole;
    private final BitSet held = new BitSet();

    Excerpt(Layout layout) {
        this.layout = layout;
        whole = layout.scene;
    }

    boolean holds(int index) {
        return held.get(index);
    }

    /** The entities that can move and are left out, by index. */
    BitSet absentMovers() {
        BitSet absent = (BitSet) layout.moving.clone();
        absent.andNot(held);
        return absent;
    }

    /** Takes in an entity that a cue may turn into anything, or move with all that is under it. Unknown ids are passed over. */
    void addSubtree(String id) {
        for (Entity entity : whole.subtree(id)) {
            add(whole.indexOf(entity.id()));
            layout.namers(entity.id()).forEach(this::add);
        }
    }

    /** Takes in an entity and what it names; and if it can move, what rides on it or is joined to it. Returns how many are new. */
    int add(int first) {
        int added = 0;
        Deque<Integer> due = new ArrayDeque<>();
        for (due.add(first); !due.isEmpty(); ) {
            int index = due.pop();
            if (index < 0 || held.get(index)) {
                continue;
            }
            held.set(index);
            added++;
            Entity entity = whole.entities().get(index);
            Mentions.of(entity).forEach(id -> due.add(whole.indexOf(id)));
            if (layout.moving.get(index)) {
                whole.children(entity.id()).forEach(child -> due.add(whole.indexOf(child.id())));
                due.addAll(layout.namers(entity.id()));
            }
        }
        return added;
    }

    /** Its entities are in their own order, and it has the whole's settings and cues. */
    Scene scene() {
        return whole.withEntities(held.stream()
                        .mapToObj(index -> Instances.detached(whole.entities().get(index)))
                        .toList())
                .withInstances(Map.of())
                .with(Scene.CHECKS, null);
    }
}
