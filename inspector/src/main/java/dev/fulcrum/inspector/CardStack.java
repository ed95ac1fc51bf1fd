package dev.fulcrum.inspector;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** A column of cards. One that is not wanted is hidden and stays, since styling it afresh would slow every selection. */
final class CardStack extends VBox {
    /** Takes in a card ahead of need, so that it is styled. */
    void hold(Node card) {
        if (!getChildren().contains(card)) {
            Controls.show(card, false);
            getChildren().add(card);
        }
    }

    void show(List<Editor> cards) {
        List<Node> wanted = cards.stream().map(Editor::node).toList();
        int previous = -1;
        for (Node card : wanted) {
            if (getChildren().indexOf(card) <= previous) {
                previous -= getChildren().remove(card) ? 1 : 0;
                getChildren().add(previous + 1, card);
            }
            previous = getChildren().indexOf(card);
        }
        Set<Node> shown = new HashSet<>(wanted);
        getChildren().forEach(card -> Controls.show(card, shown.contains(card)));
        cards.forEach(Editor::refresh);
    }
}
