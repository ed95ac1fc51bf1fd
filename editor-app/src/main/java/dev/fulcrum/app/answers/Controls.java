package dev.fulcrum.app.answers;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.inspector.field.Tips;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableColumn;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The pieces that the panels share. */
final class Controls {
    private static final double SIDE_WIDTH = 176;

    private Controls() {}

    static Button button(String id, String text, Runnable work) {
        Button button = new Button(text);
        button.setId(id);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> work.run());
        return button;
    }

    static Button iconButton(String id, Ikon icon, String help, Runnable work) {
        Button button = button(id, "", work);
        button.setGraphic(new Icon(icon));
        button.getStyleClass().add("tool-button");
        return described(button, help);
    }

    static <C extends Control> C described(C control, String help) {
        control.setAccessibleText(help);
        Tips.install(control, help);
        return control;
    }

    static Label label(String text, String... styles) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styles);
        return label;
    }

    /** A label that takes as many lines as it needs. */
    static Label paragraph(String text, String... styles) {
        Label label = label(text, styles);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    static MenuItem item(String text, Runnable work) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> work.run());
        return item;
    }

    static Menu menu(String text, List<MenuItem> items) {
        Menu menu = new Menu(text);
        menu.setMnemonicParsing(false);
        menu.getItems().setAll(items);
        return menu;
    }

    /** A button whose menu is made afresh each time that it opens. */
    static MenuButton menuButton(String id, String text, Supplier<List<MenuItem>> items) {
        MenuButton button = new MenuButton(text) {
            @Override
            public void show() {
                getItems().setAll(items.get());
                super.show();
            }
        };
        button.setId(id);
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }

    static Icon verdictIcon(boolean good) {
        Icon icon = new Icon(good ? MaterialDesignC.CHECK_CIRCLE_OUTLINE : MaterialDesignC.CLOSE_CIRCLE);
        icon.getStyleClass().add(good ? "good" : "bad");
        icon.setAccessibleText(good ? "Passes" : "Fails");
        return icon;
    }

    static HBox row(Node... nodes) {
        HBox row = new HBox(6, nodes);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    static ScrollPane scrolling(Node content) {
        ScrollPane scroll = new ScrollPane(content);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return scroll;
    }

    static VBox column(Node... nodes) {
        VBox column = new VBox(nodes);
        column.getStyleClass().add("answers-column");
        return column;
    }

    /** A panel is wide and low, so its controls stand in a column beside its content. */
    static BorderPane panel(Node content, Node... controls) {
        for (Node control : controls) {
            if (control instanceof Region region) {
                region.setMaxWidth(Double.MAX_VALUE);
            }
        }
        ScrollPane side = scrolling(column(controls));
        side.setPrefWidth(SIDE_WIDTH);
        side.getStyleClass().add("answers-side");
        return styled(new BorderPane(content, null, null, null, side));
    }

    static <P extends Parent> P styled(P parent) {
        parent.getStylesheets()
                .add(requireNonNull(Controls.class.getResource("answers.css")).toExternalForm());
        parent.getStyleClass().add("answers");
        return parent;
    }

    static <T> TableColumn<T, String> textColumn(String title, double width, Function<T, String> text) {
        TableColumn<T, String> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        return column;
    }

    /** Shows a node only while a condition holds; otherwise it takes no room. */
    static <N extends Node> N shownWhen(ObservableValue<Boolean> condition, N node) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(condition);
        return node;
    }
}
