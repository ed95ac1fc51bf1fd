package dev.fulcrum.app;

import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;

/** A click on its way to a node. JavaFX thread only. */
final class Aim {
    private final Node node;
    private final String name;
    private final Window window;
    private final Point2D point;
    private final EventHandler<MouseEvent> judge = this::judge;
    private String miss = "no press reached its window";

    private Aim(Node node, String name) {
        this.node = node;
        this.name = name;
        window = node.getScene().getWindow();
        point = centreOf(node);
        window.addEventFilter(MouseEvent.MOUSE_PRESSED, judge);
    }

    static Aim at(Node node, String name) {
        if (node.getScene() == null) {
            throw new AssertionError(name + " was replaced before it could be clicked");
        }
        if (!isUnclipped(node, centreOf(node))) {
            throw new AssertionError(name + " is scrolled out of sight, so a click would miss it");
        }
        return new Aim(node, name);
    }

    static Point2D centreOf(Node node) {
        return node.localToScreen(
                node.getLayoutBounds().getCenterX(), node.getLayoutBounds().getCenterY());
    }

    /** On the screen. */
    Point2D point() {
        return point;
    }

    /** Stops watching, and fails unless the node was under the press. */
    void verify() {
        window.removeEventFilter(MouseEvent.MOUSE_PRESSED, judge);
        if (!miss.isEmpty()) {
            throw new AssertionError("The click on " + name + " missed: " + miss);
        }
    }

    private void judge(MouseEvent event) {
        if (node.getScene() == null) {
            miss = "it was replaced";
        } else if (!node.getLayoutBounds().contains(node.screenToLocal(point))) {
            miss = "it moved from " + point + " to " + centreOf(node);
        } else if (node.isDisabled()) {
            miss = "it was disabled";
        } else if (event.getTarget() instanceof Node hit && !holds(node, hit) && !holds(hit, node)) {
            miss = "it was covered by " + hit;
        } else {
            miss = "";
        }
    }

    private static boolean holds(Node outer, Node inner) {
        return inner != null && (inner == outer || holds(outer, inner.getParent()));
    }

    private static boolean isUnclipped(Node node, Point2D at) {
        return node == null
                || ((node.getClip() == null
                                || node.getClip().getBoundsInParent().contains(node.screenToLocal(at)))
                        && isUnclipped(node.getParent(), at));
    }
}
