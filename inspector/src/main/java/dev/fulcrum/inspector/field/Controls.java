package dev.fulcrum.inspector.field;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.text.Wording;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** The small controls that the property panes are made of. */
public final class Controls {
    public static final double GAP = 4;
    /** Stands for values that differ between the selected entities. */
    public static final String MIXED = "Mixed";

    private Controls() {}

    /** Gives a pane or a pop-up's root the panes' look. */
    public static void style(Parent root, String styleClass) {
        root.getStylesheets()
                .add(requireNonNull(Controls.class.getResource("properties.css"))
                        .toExternalForm());
        root.getStyleClass().addAll("properties", styleClass);
    }

    public static <N extends Node> N styled(N node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static Button button(String text, @Nullable Ikon icon, Runnable action) {
        Button button = new Button(text, icon == null ? null : new Icon(icon));
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** The name is its tooltip, and what a screen reader says. */
    public static Button iconButton(String name, Ikon icon, Runnable action) {
        Button button = styled(button("", icon, action), "flat", "icon-only");
        button.setAccessibleText(name);
        Tips.install(button, name);
        return button;
    }

    /** Quiet text that wraps. */
    public static Label note(String text) {
        Label note = styled(new Label(text), "note");
        note.setWrapText(true);
        note.setMinHeight(Region.USE_PREF_SIZE);
        return note;
    }

    public static HBox line(Node... children) {
        HBox line = new HBox(GAP, children);
        line.setAlignment(Pos.CENTER_LEFT);
        return line;
    }

    /** Makes a node take an equal share of the room that is left in its line. */
    public static <N extends Node> N grow(N node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        if (node instanceof Region region) {
            region.setMinWidth(0);
            region.setPrefWidth(1);
            region.setMaxWidth(Double.MAX_VALUE);
        }
        return node;
    }

    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static void mark(Node node, String pseudoClass, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
    }

    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** The items, or else a disabled one that says why there are none. */
    public static List<MenuItem> orNone(List<MenuItem> items, String why) {
        MenuItem none = new MenuItem(why);
        none.setDisable(true);
        return items.isEmpty() ? List.of(none) : items;
    }

    public static MenuItem option(String text, boolean chosen, Runnable action) {
        CheckMenuItem item = new CheckMenuItem(text);
        item.setMnemonicParsing(false);
        item.setSelected(chosen);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** A drop-down whose items are made each time that it opens. */
    public static MenuButton menu(String name, Supplier<List<MenuItem>> items) {
        MenuButton button = new MenuButton();
        button.setMnemonicParsing(false);
        button.setAccessibleText(name);
        button.setOnShowing(event -> button.getItems().setAll(items.get()));
        return button;
    }

    public static MenuButton iconMenu(String name, Ikon icon, Supplier<List<MenuItem>> items) {
        MenuButton button = styled(menu(name, items), "flat", "icon-only", "no-arrow");
        button.setGraphic(new Icon(icon));
        Tips.install(button, name);
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }

    public static void contextMenu(Node node, Supplier<List<MenuItem>> items) {
        node.setOnContextMenuRequested(event -> {
            // Shown for the window, so that a click on the node itself closes it too.
            new ContextMenu(items.get().toArray(MenuItem[]::new))
                    .show(node.getScene().getWindow(), event.getScreenX(), event.getScreenY());
            event.consume();
        });
    }

    public static ScrollPane scrolling(Node content) {
        ScrollPane scroll = new ScrollPane(content);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return scroll;
    }

    /** Lays out a node's window, and scrolls the pane around the node no further than it takes to show it. */
    static void scrollIntoSight(Node node) {
        Node around = node;
        while (around != null && !(around instanceof ScrollPane)) {
            around = around.getParent();
        }
        if (node.getScene() != null) {
            node.getScene().getRoot().applyCss();
            node.getScene().getRoot().layout();
        }
        if (around instanceof ScrollPane scroll) {
            Node content = scroll.getContent();
            Bounds bounds = content.sceneToLocal(node.localToScene(node.getLayoutBounds()));
            double height = scroll.getViewportBounds().getHeight();
            double spare = content.getLayoutBounds().getHeight() - height;
            double top = Math.min(
                    bounds.getMinY() - GAP, Math.max(bounds.getMaxY() + GAP - height, scroll.getVvalue() * spare));
            scroll.setVvalue(spare > 0 ? Math.max(0, Math.min(1, top / spare)) : 0);
        }
    }

    /** "1 point", "3 points". */
    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** A number short enough to read at a glance. */
    public static String brief(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        BigDecimal exact = BigDecimal.valueOf(value);
        return Wording.number(
                (Math.abs(value) < 1 ? exact.round(new MathContext(3)) : exact.setScale(3, RoundingMode.HALF_EVEN))
                        .doubleValue());
    }
}
