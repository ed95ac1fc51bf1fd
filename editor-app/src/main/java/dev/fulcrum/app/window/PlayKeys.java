package dev.fulcrum.app.window;

import dev.fulcrum.app.run.RunController;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.css.PseudoClass;
import javafx.event.EventHandler;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/** Gives the keyboard to the game in Play, except for shortcuts and while text is being typed. Enter or Escape ends the typing. */
final class PlayKeys {
    private static final Set<KeyCode> NAMED = EnumSet.of(KeyCode.SPACE, KeyCode.ENTER, KeyCode.SHIFT);
    private static final PseudoClass REFUSED = PseudoClass.getPseudoClass("danger");

    private PlayKeys() {}

    static void install(Workspace workspace, RunController run) {
        Stage stage = workspace.owner();
        EventHandler<KeyEvent> filter = event -> {
            KeyCode code = event.getCode();
            if (endsTyping(event) && hasKeyboard(workspace, run)) {
                Platform.runLater(() -> leaveField(workspace, run));
            }
            if (!code.isLetterKey() && !code.isDigitKey() && !code.isArrowKey() && !NAMED.contains(code)) {
                return;
            }
            String name = code.getName().toLowerCase(Locale.ROOT).replace("numpad ", "");
            if (event.getEventType() == KeyEvent.KEY_RELEASED) {
                run.key(name, false);
            } else if (hasKeyboard(workspace, run)
                    && !event.isShortcutDown()
                    && !event.isAltDown()
                    && !workspace.viewport().fliesBy(event)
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

    private static boolean hasKeyboard(Workspace workspace, RunController run) {
        return run.mode() == RunController.Mode.PLAY
                && !run.isPaused()
                && workspace.active().get()
                && !workspace.sheets().isOpen();
    }

    /** In text of many lines, Enter alone starts another. */
    private static boolean endsTyping(KeyEvent event) {
        boolean enters =
                event.getCode() == KeyCode.ENTER && (event.getTarget() instanceof TextField || event.isShortcutDown());
        return event.getEventType() == KeyEvent.KEY_PRESSED
                && event.getTarget() instanceof TextInputControl
                && (enters || event.getCode() == KeyCode.ESCAPE);
    }

    /** A field that has refused its text keeps the keyboard, so that the text can be mended. */
    private static void leaveField(Workspace workspace, RunController run) {
        if (hasKeyboard(workspace, run)
                && workspace.owner().getScene().getFocusOwner() instanceof TextInputControl field
                && !field.getPseudoClassStates().contains(REFUSED)) {
            workspace.focusViewport();
        }
    }
}
