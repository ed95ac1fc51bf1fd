package dev.fulcrum.app.window;

import java.util.List;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/** A window's menus and lists. */
public final class Popups {
    private Popups() {}

    /** Left to the system, a menu is destroyed before its open submenu has handed the focus back, and JavaFX throws. */
    public static void closeBefore(Window owner) {
        owner.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            for (Window each : List.copyOf(Window.getWindows())) {
                if (each instanceof PopupWindow popup && popup.getOwnerWindow() == owner) {
                    popup.hide();
                }
            }
        });
    }
}
