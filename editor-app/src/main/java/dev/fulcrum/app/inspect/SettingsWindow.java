package dev.fulcrum.app.inspect;

import dev.fulcrum.app.window.Popups;
import dev.fulcrum.app.window.StagePlace;
import dev.fulcrum.app.window.Theme;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.inspector.SceneHome;
import dev.fulcrum.settings.SettingsPane;
import java.util.List;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The settings of one tab, in a window of their own so that the scene can be watched while they are tuned. */
final class SettingsWindow {
    /** Room for a matrix of 32 layers. */
    private static final double WIDTH = 1000;

    private static final double HEIGHT = 700;

    private final Workspace workspace;
    private final SceneHome home;
    private @Nullable Stage stage;
    private @Nullable SettingsPane pane;

    SettingsWindow(Workspace workspace, SceneHome home) {
        this.workspace = workspace;
        this.home = home;
        workspace.active().addListener((property, was, active) -> {
            if (!active) {
                close();
            }
        });
    }

    SettingsPane show() {
        if (stage == null || pane == null) {
            pane = new SettingsPane(workspace.session(), home);
            stage = open(pane);
        }
        stage.toFront();
        stage.requestFocus();
        return pane;
    }

    void close() {
        if (stage != null) {
            stage.close();
        }
    }

    private Stage open(SettingsPane settings) {
        javafx.scene.Scene scene = new javafx.scene.Scene(settings);
        Theme.prepare(scene);
        scene.addEventHandler(KeyEvent.KEY_PRESSED, this::pressed);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && event.getTarget() instanceof ListView) {
                close();
            } // a list would swallow it
        });
        Stage opened = new Stage();
        opened.initOwner(workspace.owner());
        opened.setTitle("Project Settings – " + workspace.document().title());
        opened.getIcons().setAll(workspace.owner().getIcons());
        opened.setScene(scene);
        Popups.closeBefore(opened);
        StagePlace.overOwner(opened, WIDTH, HEIGHT, 0.5);
        opened.setOnHidden(event -> {
            settings.dispose();
            stage = null;
            pane = null;
        });
        opened.show();
        return opened;
    }

    /** Undo, save and the run's keys work here as they do in the main window. */
    private void pressed(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE || (event.getCode() == KeyCode.W && event.isShortcutDown())) {
            close();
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
