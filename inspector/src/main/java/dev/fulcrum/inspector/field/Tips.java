package dev.fulcrum.inspector.field;

import java.util.function.Supplier;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;

/** Tooltips that are made when the pointer first comes. Each is a window of its own, and a pane has hundreds. */
public final class Tips {
    private Tips() {}
    /** Gives a node a tooltip whose text is asked for each time that it shows. */
    public static void install(Node node, Supplier<String> text) {
        node.addEventHandler(MouseEvent.MOUSE_ENTERED, new EventHandler<MouseEvent>() {
            @Override
            public void handle(MouseEvent event) {
                node.removeEventHandler(MouseEvent.MOUSE_ENTERED, this);
                Tooltip tooltip = new Tooltip(text.get());
                tooltip.setWrapText(true);
                tooltip.setMaxWidth(340);
                tooltip.setShowDelay(Duration.millis(400));
                tooltip.setShowDuration(Duration.seconds(30));
                tooltip.setOnShowing(showing -> tooltip.setText(text.get()));
                Tooltip.install(node, tooltip);
            }
        });
    }
    /** A screen reader is given the text too, unless it is the node's name. */
    public static void install(Node node, String text) {
        install(node, () -> text);
        if (!text.equals(node.getAccessibleText())) {
            node.setAccessibleHelp(text);
        }
    }
}
