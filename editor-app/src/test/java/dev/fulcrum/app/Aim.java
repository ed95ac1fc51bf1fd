package dev.fulcrum.app;

import java.util.Optional;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;

/** A click on its way to a node. If the node has left by the press, nothing gets the click. JavaFX thread only. */
final class Aim {
    private final Node node;
    private final Window window;
    private final Point2D point;
    private final EventHandler<MouseEvent> guard = this::judge;
    private boolean missed;

    private Aim(Node node) {
        this.node = node;
        window = node.getScene().getWindow();
        point = centreOf(node);
        window.addEventFilter(MouseEvent.ANY, guard);
    }

    /** Empty if the node is no longer in a window. */
    static Optional<Aim> at(Node node, String name) {
        if (node.getScene() == null) {
            return Optional.empty();
        }
        if (!isUnclipped(node, centreOf(node))) {
            throw new AssertionError(name + " is scrolled out of sight, so a click would miss it");
        }
        return Optional.of(new Aim(node));
    }

    static Point2D centreOf(Node node) {
        return node.localToScreen(
                node.getLayoutBounds().getCenterX(), node.getLayoutBounds().getCenterY());
    }

    /** On the screen. */
    Point2D point() {
        return point;
    }

    /** Stops watching, and says whether the click was let through. */
    boolean finish() {
        window.removeEventFilter(MouseEvent.ANY, guard);
        return !missed;
    }

    private void judge(MouseEvent event) {
        if (event.getEventType().equals(MouseEvent.MOUSE_PRESSED)) {
            missed = node.getScene() == null || !node.getLayoutBounds().contains(node.screenToLocal(point));
        }
        if (missed) {
            event.consume();
        }
    }

    private static boolean isUnclipped(Node node, Point2D at) {
        return node == null
                || ((node.getClip() == null
                                || node.getClip().getBoundsInParent().contains(node.screenToLocal(at)))
                        && isUnclipped(node.getParent(), at));
    }
}
