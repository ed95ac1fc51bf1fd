package dev.fulcrum.app.hierarchy;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import java.util.Locale;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Drags the selected rows onto another, which becomes their parent, or between two, which also reorders them. */
final class RowDrag {
    private enum Zone {
        BEFORE,
        INSIDE,
        AFTER;

        PseudoClass style() {
            return PseudoClass.getPseudoClass("drop-" + name().toLowerCase(Locale.ROOT));
        }
    }

    /** Where the rows go: under a parent, or none, and before one of its children, or last. */
    private record Target(@Nullable String parent, @Nullable String before) {}

    private static final double SCROLL_MARGIN = 12;
    private final HierarchyPane pane;
    private final ListView<Outline.Row> list;
    private final Set<EntityCell> cells;
    private boolean dragging;
    private @Nullable Target target;

    private RowDrag(HierarchyPane pane, ListView<Outline.Row> list, Set<EntityCell> cells) {
        this.pane = pane;
        this.list = list;
        this.cells = cells;
    }

    static void install(HierarchyPane pane, ListView<Outline.Row> list, Set<EntityCell> cells) {
        RowDrag drag = new RowDrag(pane, list, cells);
        list.addEventHandler(MouseEvent.DRAG_DETECTED, drag::begin);
        list.addEventFilter(MouseEvent.MOUSE_DRAGGED, drag::move);
        list.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> drag.drop());
        pane.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (drag.dragging && event.getCode() == KeyCode.ESCAPE) {
                drag.end();
                event.consume();
            }
        });
    }

    private void begin(MouseEvent event) {
        Node node = (Node) event.getTarget();
        while (node != null && !(node instanceof EntityCell) && !(node instanceof TextField)) {
            node = node.getParent();
        }
        dragging = event.isPrimaryButtonDown()
                && node instanceof EntityCell cell
                && cell.entity() != null
                && pane.isSelected(cell.getItem().id());
        move(event);
    }

    private void move(MouseEvent event) {
        if (!dragging) {
            return;
        }
        unmark();
        if (event.getX() >= 0 && event.getX() <= list.getWidth()) {
            if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                double beyond = event.getY()
                        - Math.max(SCROLL_MARGIN, Math.min(event.getY(), list.getHeight() - SCROLL_MARGIN));
                flow.scrollPixels(beyond / 2);
            }
            if (list.contains(event.getX(), event.getY())) {
                aim(event);
            }
        }
        list.setCursor(target == null ? Cursor.DEFAULT : Cursor.CLOSED_HAND);
    }

    private void aim(MouseEvent event) {
        target = pane.canMoveUnder(null) ? new Target(null, null) : null;
        for (EntityCell cell : cells) {
            Entity entity = cell.entity();
            double share =
                    cell.sceneToLocal(event.getSceneX(), event.getSceneY()).getY() / cell.getHeight();
            if (entity != null && cell.isVisible() && cell.getScene() != null && share >= 0 && share < 1) {
                Zone zone = share < 0.25
                        ? Zone.BEFORE
                        : share > 0.75 && !pane.outline().isExpanded(entity.id()) ? Zone.AFTER : Zone.INSIDE;
                Target there = targetAt(entity, zone);
                target = there != null && pane.canMoveUnder(there.parent()) ? there : null;
                cell.pseudoClassStateChanged(zone.style(), target != null);
            }
        }
    }

    /** Null where an entity would land in or beside itself. */
    private @Nullable Target targetAt(Entity entity, Zone zone) {
        Scene scene = pane.session().scene();
        if (scene.nearest(entity, each -> pane.isSelected(each.id())) != null) {
            return null;
        }
        Entity parent = scene.parentOf(entity);
        String parentId = parent == null ? null : parent.id();
        return switch (zone) {
            case INSIDE -> new Target(entity.id(), null);
            case BEFORE -> new Target(parentId, entity.id());
            case AFTER ->
                new Target(
                        parentId,
                        (parentId == null ? scene.roots() : scene.children(parentId))
                                .stream()
                                        .map(Entity::id)
                                        .dropWhile(id -> !id.equals(entity.id()))
                                        .skip(1)
                                        .filter(id -> !pane.isSelected(id))
                                        .findFirst()
                                        .orElse(null));
        };
    }

    private void drop() {
        Target where = target;
        end();
        // A run may have changed the scene since the pointer last moved.
        if (where != null && pane.canMoveUnder(where.parent())) {
            pane.move(where.parent(), where.before());
        }
    }

    private void end() {
        dragging = false;
        unmark();
        list.setCursor(null);
    }

    private void unmark() {
        target = null;
        for (EntityCell cell : cells) {
            for (Zone zone : Zone.values()) {
                cell.pseudoClassStateChanged(zone.style(), false);
            }
        }
    }
}
