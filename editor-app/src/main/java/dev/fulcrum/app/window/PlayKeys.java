package dev.fulcrum.app.window;

import dev.fulcrum.app.run.RunController;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import javafx.beans.value.ChangeListener;
import javafx.event.EventHandler;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/** Gives the keyboard to the game in Play, except for shortcuts and while text is being typed. */
final class PlayKeys {
    private static final Set<KeyCode> NAMED = EnumSet.of(KeyCode.SPACE, KeyCode.ENTER, KeyCode.SHIFT);

    private PlayKeys() {}

    static void install(Workspace workspace, RunController run) {
        Stage stage = workspace.owner();
        EventHandler<KeyEvent> filter = event -> {
            KeyCode code = event.getCode();
            if (!code.isLetterKey() && !code.isDigitKey() && !code.isArrowKey() && !NAMED.contains(code)) {
                return;
            }
            String name = code.getName().toLowerCase(Locale.ROOT).replace("numpad ", "");
            if (event.getEventType() == KeyEvent.KEY_RELEASED) {
                run.key(name, false);
            } else if (run.mode() == RunController.Mode.PLAY
                    && !run.isPaused()
                    && !workspace.sheets().isOpen()
                    && !event.isShortcutDown()
                    && !event.isAltDown()
                    && !(stage.getScene().getFocusOwner() instanceof TextInputControl)) {
                run.key(name, true);
                event.consume();
            }
        };
        ChangeListener<Boolean> release = (property, was, focused) -> run.releaseKeys();
        stage.addEventFilter(KeyEvent.ANY, filter);
        stage.focusedProperty().addListener(release);
        workspace.onClose(() -> {
            stage.removeEventFilter(KeyEvent.ANY, filter);
            stage.focusedProperty().removeListener(release);
        });
    }
}
