package dev.fulcrum.app.window;

import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** The main window: a tab for each open scene, and the docks of the one in front. */
public final class EditorWindow {
    private final Stage stage;
    private final ReadOnlyObjectWrapper<Theme> theme = new ReadOnlyObjectWrapper<>(Theme.DARK);
    private final TabPane tabs = new TabPane();
    private final StackPane left = new StackPane();
    private final StackPane right = new StackPane();
    private final StackPane bottom = new StackPane();
    private final Label message = new Label();

    EditorWindow(Stage stage) {
        this.stage = stage;
        Theme.apply(theme.get());
        SplitPane upper = new SplitPane(left, tabs);
        SplitPane column = new SplitPane(upper, bottom);
        column.setOrientation(Orientation.VERTICAL);
        SplitPane whole = new SplitPane(column, right);
        upper.setDividerPositions(0.24);
        column.setDividerPositions(0.68);
        whole.setDividerPositions(0.74);
        tabs.getSelectionModel().selectedItemProperty().addListener((property, was, now) -> show(current()));
        javafx.scene.Scene scene = new javafx.scene.Scene(
                new BorderPane(whole, Menus.bar(() -> current().actions()), null, message, null), 1280, 720);
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> current().actions().dispatch(event));
        Theme.prepare(scene);
        stage.setScene(scene);
    }

    Workspace open(Document document) {
        Workspace workspace = new Workspace(this, document);
        Features.install(workspace);
        Tab tab = new Tab(document.title(), workspace.centre());
        tab.setUserData(workspace);
        tabs.getTabs().add(tab);
        tabs.getSelectionModel().select(tab);
        return workspace;
    }

    public Workspace current() {
        return (Workspace) tabs.getSelectionModel().getSelectedItem().getUserData();
    }

    Stage stage() {
        return stage;
    }

    ReadOnlyObjectProperty<Theme> theme() {
        return theme.getReadOnlyProperty();
    }

    void toggleTheme() {
        theme.set(theme.get() == Theme.DARK ? Theme.LIGHT : Theme.DARK);
        Theme.apply(theme.get());
    }

    void say(String text) {
        message.setText(text);
    }

    void reveal(Node dock) {
        dock.requestFocus();
    }

    private void show(Workspace workspace) {
        left.getChildren().setAll(workspace.left().node());
        right.getChildren().setAll(workspace.right().node());
        bottom.getChildren().setAll(workspace.below());
        workspace.setActive(true);
    }
}
