package dev.fulcrum.app.window;

import dev.fulcrum.scene.edit.EditSession;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** Undo, and what belongs to the window as a whole. */
final class WindowActions {
    private WindowActions() {}

    static void install(Workspace workspace) {
        EditSession session = workspace.session();
        workspace.add(new Action("undo", "Edit", "Undo", session::undo)
                .icon(MaterialDesignU.UNDO)
                .keys("Shortcut+Z")
                .group("history")
                .text(() -> "Undo " + session.undoLabel().orElse(""))
                .enabledWhen(() -> session.undoLabel().isPresent()));
        workspace.add(new Action("redo", "Edit", "Redo", session::redo)
                .icon(MaterialDesignR.REDO)
                .keys("Shortcut+Shift+Z", "Shortcut+Y")
                .group("history")
                .text(() -> "Redo " + session.redoLabel().orElse(""))
                .enabledWhen(() -> session.redoLabel().isPresent()));
        workspace.add(new Action("light-theme", "View", "Light Theme", workspace.window()::toggleTheme)
                .group("window")
                .checkedWhen(() -> workspace.theme().get() == Theme.LIGHT));
    }
}
