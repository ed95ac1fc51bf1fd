package dev.fulcrum.app.hierarchy;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.Document;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** The rows of the hierarchy: the entities that no collapsed ancestor hides, or those that a search finds. */
final class Outline {
    record Row(String id, int depth, boolean hasChildren) {}

    private final Set<String> expanded = new HashSet<>();
    private List<Row> rows = List.of();
    private int[] rowOfEntity = new int[0];
    private Scene scene = Scene.EMPTY;

    List<Row> rows() {
        return rows;
    }

    boolean isExpanded(String id) {
        return expanded.contains(id);
    }

    void setExpanded(String id, boolean open) {
        if (open) {
            expanded.add(id);
        } else {
            expanded.remove(id);
        }
    }

    /** An entity's row, or -1 if it has none. */
    int rowOf(String id) {
        int index = scene.indexOf(id);
        return index < 0 ? -1 : rowOfEntity[index];
    }

    /** Expands the ancestors of some entities, and says whether any was collapsed. */
    boolean reveal(Scene shown, List<String> ids) {
        boolean changed = false;
        for (String id : ids) {
            for (Entity above = shown.parentOf(shown.entity(id)); above != null; above = shown.parentOf(above)) {
                changed |= expanded.add(above.id());
            }
        }
        return changed;
    }

    void rebuild(Document document, EntitySearch search) {
        Scene shown = document.scene();
        followChangedIds(shown);
        scene = shown;
        rows = search.isEmpty()
                ? tree()
                : search.find(document).stream()
                        .map(entity -> new Row(entity.id(), 0, false))
                        .toList();
        rowOfEntity = new int[shown.entities().size()];
        Arrays.fill(rowOfEntity, -1);
        for (int row = 0; row < rows.size(); row++) {
            rowOfEntity[shown.indexOf(rows.get(row).id())] = row;
        }
    }

    /** An entity whose id changes, as with its first name, keeps its place in the scene, and so stays expanded. */
    private void followChangedIds(Scene shown) {
        if (shown.entities().size() != scene.entities().size()) {
            return;
        }
        for (String was : List.copyOf(expanded)) {
            if (scene.contains(was) && !shown.contains(was)) {
                String now = shown.entities().get(scene.indexOf(was)).id();
                if (!scene.contains(now)) {
                    expanded.remove(was);
                    expanded.add(now);
                }
            }
        }
    }

    private List<Row> tree() {
        List<Row> tree = new ArrayList<>();
        Set<String> listed = new HashSet<>();
        Deque<Iterator<Entity>> levels = new ArrayDeque<>(List.of(scene.roots().iterator()));
        while (!levels.isEmpty()) {
            if (!levels.element().hasNext()) {
                levels.pop();
                continue;
            }
            String id = levels.element().next().id();
            List<Entity> children = scene.children(id);
            tree.add(new Row(id, levels.size() - 1, !children.isEmpty()));
            // A repeated id could otherwise be its own child.
            if (!children.isEmpty() && isExpanded(id) && listed.add(id)) {
                levels.push(children.iterator());
            }
        }
        return tree;
    }
}
