package dev.fulcrum.app.window;

import java.util.EnumSet;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/** Sends key presses to the actions of the tab in front, unless the control with the focus has a better claim. */
final class Keyboard {
    /** With Shortcut, these edit or search text, or copy from a table. */
    private static final Set<KeyCode> CONTROLS_FIRST =
            EnumSet.of(KeyCode.A, KeyCode.C, KeyCode.V, KeyCode.X, KeyCode.Y, KeyCode.Z, KeyCode.F);

    private Keyboard() {}

    /** Tapping Alt goes to the menu bar, but letting go of it after a drag or a scroll must not. */
    private static void ignoreAltAfterPointer(javafx.scene.Scene scene) {
        BooleanProperty used = new SimpleBooleanProperty();
        scene.addEventFilter(MouseEvent.ANY, event -> used.set(used.get() || event.isAltDown()));
        scene.addEventFilter(ScrollEvent.ANY, event -> used.set(used.get() || event.isAltDown()));
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode() == KeyCode.ALT && used.get()) {
                used.set(false);
                event.consume();
            }
        });
    }

    static void install(javafx.scene.Scene scene, EditorWindow window) {
        ignoreAltAfterPointer(scene);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            KeyCode code = event.getCode();
            if (window.sheets().isOpen()) {
                if (code == KeyCode.ESCAPE) {
                    window.sheets().close();
                    event.consume();
                } else if (code == KeyCode.ENTER && scene.getFocusOwner() instanceof Button button) {
                    button.fire();
                    event.consume();
                }
            } else if ((code.isFunctionKey() && code != KeyCode.F2)
                    || (event.isShortcutDown()
                            && !event.isAltDown()
                            && !CONTROLS_FIRST.contains(code)
                            && (code.isLetterKey() || code == KeyCode.TAB))) {
                // Text fields and lists swallow these. What was being typed is applied first, by taking the focus from
                // it.
                if (scene.getFocusOwner() instanceof TextField
                        && window.current().actions().hears(event)) {
                    window.current().focusViewport();
                }
                window.current().actions().dispatch(event);
            }
        });
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> dispatch(event, window));
    }

    /** For a key press that no control has used. */
    static void dispatch(KeyEvent event, EditorWindow window) {
        boolean typing = event.getTarget() instanceof TextInputControl
                && !event.isShortcutDown()
                && !event.getCode().isFunctionKey();
        if (!window.sheets().isOpen() && !typing) {
            window.current().actions().dispatch(event);
        }
    }
}
