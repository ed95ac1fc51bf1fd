package dev.fulcrum.app.window;

import dev.fulcrum.inspector.field.Icon;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Cards that float over the window, one at a time, and keep the keyboard until Escape or a choice closes them. */
public final class Sheets {
    private final StackPane layer = new StackPane();
    private @Nullable Node focusBefore;
    private boolean tabbingBack;

    Sheets() {
        layer.getStyleClass().add("sheet-layer");
        layer.setVisible(false);
        layer.setOnMousePressed(event -> {
            if (event.getTarget() == layer) {
                close();
            }
        });
        layer.addEventFilter(KeyEvent.KEY_PRESSED, event -> tabbingBack = event.isShiftDown());
        layer.sceneProperty()
                .addListener((property, none, scene) -> scene.focusOwnerProperty()
                        .addListener((owner, was, now) -> {
                            if (isOpen() && !holds(now)) {
                                Platform.runLater(this::takeFocus);
                            }
                        }));
    }

    /** A question or a message. The first choice is the default. */
    public void ask(String title, String text, Choice... choices) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setPrefWidth(430);
        show(title, label, choices);
    }

    /** A titled card. The first choice is the default. */
    public void show(String title, Node content, Choice... choices) {
        VBox card = card(title, content, this::close, choices);
        card.lookupAll(".accent").forEach(button -> ((Button) button).setDefaultButton(true));
        open(card, Pos.CENTER);
    }

    /** The look of a sheet, for a card that floats somewhere else. */
    public static VBox card(String title, Node content, Runnable close, Choice... choices) {
        Label heading = new Label(title);
        heading.getStyleClass().add("sheet-title");
        heading.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(heading, Priority.ALWAYS);
        Button dismiss = closeButton("Close", close);
        dismiss.setFocusTraversable(choices.length == 0);
        VBox card = new VBox(new HBox(heading, dismiss), content);
        VBox.setVgrow(content, Priority.ALWAYS);
        card.getStyleClass().add("sheet");
        card.setAccessibleText(title);
        card.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        if (choices.length > 0) {
            HBox buttons = new HBox();
            buttons.getStyleClass().add("sheet-buttons");
            for (Choice choice : choices) {
                buttons.getChildren().add(choice.button(close));
            }
            buttons.getChildren().get(0).getStyleClass().add("accent");
            card.getChildren().add(buttons);
        }
        return card;
    }

    public boolean isOpen() {
        return layer.isVisible();
    }

    public void close() {
        layer.setVisible(false);
        layer.getChildren().clear();
        if (focusBefore != null) {
            focusBefore.requestFocus();
        }
        focusBefore = null;
    }

    void open(Region card, Pos where) {
        if (!isOpen()) {
            focusBefore = layer.getScene().getFocusOwner();
        }
        StackPane.setAlignment(card, where);
        layer.getChildren().setAll(card);
        layer.setVisible(true);
        layer.applyCss();
        tabbingBack = false;
        takeFocus();
    }

    StackPane node() {
        return layer;
    }

    static Button closeButton(String name, Runnable close) {
        Button button = new Button(null, new Icon(MaterialDesignC.CLOSE));
        button.getStyleClass().add("tool-button");
        button.setAccessibleText(name);
        button.setOnAction(event -> close.run());
        return button;
    }

    private boolean holds(@Nullable Node node) {
        return node != null && (node == layer || holds(node.getParent()));
    }

    private void takeFocus() {
        if (isOpen() && !holds(layer.getScene().getFocusOwner())) {
            List<Node> stops = new ArrayList<>();
            collectStops(layer, stops);
            (stops.isEmpty() ? layer : stops.get(tabbingBack ? stops.size() - 1 : 0)).requestFocus();
        }
    }

    private static void collectStops(Node node, List<Node> stops) {
        if (node.isFocusTraversable() && !node.isDisabled()) {
            stops.add(node);
        } else if (node instanceof Parent parent) {
            parent.getChildrenUnmodifiable().forEach(child -> collectStops(child, stops));
        }
    }
}
