package dev.fulcrum.app.inspect;

import dev.fulcrum.app.window.Popups;
import dev.fulcrum.app.window.StagePlace;
import dev.fulcrum.app.window.Theme;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.SceneHome;
import dev.fulcrum.settings.SettingsPane;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The settings of one tab: in the right dock, beside the viewport, or else in a window of their own. */
final class SettingsPanel {
    private static final String TITLE = "Settings";
    private static final String FLOATS = "settings.floating";

    /** Room for a matrix of 32 layers. */
    private static final double WIDTH = 900;

    private static final double HEIGHT = 740;

    private final Workspace workspace;
    private final SceneHome home;
    private final StackPane berth = new StackPane();
    private final Tab tab;
    private final Button placer = Controls.button("", null, () -> place(!isFloating()));
    private @Nullable SettingsPane pane;
    private @Nullable Stage stage;

    SettingsPanel(Workspace workspace, SceneHome home) {
        this.workspace = workspace;
        this.home = home;
        placer.setId("place-settings");
        tab = workspace.right().add(TITLE, MaterialDesignC.COG_OUTLINE, () -> berth);
        tab.selectedProperty().addListener((property, was, selected) -> update());
        workspace.active().addListener((property, was, active) -> closeWindow());
    }

    /** Brings the settings to the front, where the user last put them. */
    SettingsPane show() {
        place(isFloating() || workspace.window().preferences().flag(FLOATS, false));
        return pane();
    }

    private boolean isFloating() {
        return stage != null;
    }

    private SettingsPane pane() {
        if (pane == null) {
            pane = new SettingsPane(workspace.session(), home, placer);
        }
        return pane;
    }

    private void place(boolean floating) {
        workspace.window().preferences().put(FLOATS, floating);
        if (!floating) {
            closeWindow();
            workspace.showPanel(TITLE);
        } else if (stage == null) {
            openWindow();
        } else {
            stage.toFront();
            stage.requestFocus();
        }
    }

    private void update() {
        boolean inSight = workspace.active().get() && (isFloating() || tab.isSelected());
        if (inSight || pane != null) {
            pane().follow(inSight);
        }
        placer.setText(isFloating() ? "Dock" : "Float");
        if (inSight && !isFloating() && !berth.getChildren().contains(pane())) {
            berth.getChildren().setAll(pane());
        }
    }

    private void closeWindow() {
        if (stage != null) {
            stage.close();
        }
        update();
    }

    private void openWindow() {
        berth.getChildren().setAll(Controls.button("Dock the Settings Here", null, () -> place(false)));
        javafx.scene.Scene scene = new javafx.scene.Scene(new StackPane(pane()));
        Theme.prepare(scene);
        scene.addEventHandler(KeyEvent.KEY_PRESSED, this::pressed);
        Stage opened = new Stage();
        opened.initOwner(workspace.owner());
        opened.setTitle("Project Settings – " + workspace.openFile().title());
        opened.getIcons().setAll(workspace.owner().getIcons());
        opened.setScene(scene);
        Popups.closeBefore(opened);
        StagePlace.overOwner(opened, WIDTH, HEIGHT, 1);
        opened.setOnHidden(event -> {
            stage = null;
            update();
        });
        stage = opened;
        update();
        opened.show();
    }

    /** Undo, save and the run's keys work here as they do in the main window. */
    private void pressed(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE || (event.getCode() == KeyCode.W && event.isShortcutDown())) {
            closeWindow();
        } else {
            workspace.actions().all().stream()
                    .filter(action -> action.menu().equals("Run")
                            || List.of("undo", "redo", "save").contains(action.id()))
                    .filter(action -> action.matches(event))
                    .findFirst()
                    .ifPresent(workspace.actions()::run);
        }
    }
}
