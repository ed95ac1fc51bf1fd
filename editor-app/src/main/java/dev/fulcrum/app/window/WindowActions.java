package dev.fulcrum.app.window;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.viewport.ViewportPane;
import java.util.List;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** Undo, and what belongs to the window as a whole. */
public final class WindowActions {
    private WindowActions() {}

    /** What stands first in its menu. */
    public static void installHistory(Workspace workspace) {
        EditSession session = workspace.session();
        workspace.add(new Action("undo", "Edit", "Undo", () -> {
                    workspace.say("Undid " + session.undoLabel().orElse(""));
                    session.undo();
                })
                .icon(MaterialDesignU.UNDO)
                .keys("Shortcut+Z")
                .group("history")
                .text(() -> ("Undo " + session.undoLabel().orElse("")).strip())
                .enabledWhen(() -> session.undoLabel().isPresent() && !session.isPreviewing()));
        workspace.add(new Action("redo", "Edit", "Redo", () -> {
                    workspace.say("Redid " + session.redoLabel().orElse(""));
                    session.redo();
                })
                .icon(MaterialDesignR.REDO)
                .keys("Shortcut+Shift+Z", "Shortcut+Y")
                .group("history")
                .text(() -> ("Redo " + session.redoLabel().orElse("")).strip())
                .enabledWhen(() -> session.redoLabel().isPresent() && !session.isPreviewing()));
    }

    /** What stands last in its menu. */
    public static void install(Workspace workspace) {
        ViewportPane viewport = workspace.viewport();
        EditorWindow window = workspace.window();
        workspace.add(new Action("close", "File", "Close Scene", () -> window.close(workspace))
                .keys("Shortcut+W")
                .group("close"));
        workspace.add(new Action("quit", "File", "Quit", window::quit)
                .keys("Shortcut+Q")
                .group("close"));
        addDock(workspace, DockLayout.Side.LEFT, "Left Panels", "Shortcut+B");
        addDock(workspace, DockLayout.Side.RIGHT, "Right Panels", "Shortcut+Shift+B");
        addDock(workspace, DockLayout.Side.BOTTOM, "Bottom Panels", "Shortcut+J");
        workspace.add(new Action("reset-layout", "View/Layout", "Reset Layout", window.docks()::reset).group("window"));
        for (Dock dock : List.of(workspace.left(), workspace.right(), workspace.bottom())) {
            dock.titles()
                    .forEach(title -> workspace.add(new Action("show-" + Dock.idOf(title), "View/Panels", title, () -> {
                                workspace.showPanel(title);
                                dock.node().requestFocus();
                            })
                            .group("window")));
        }
        workspace.add(new Action("next-scene", "View/Scenes", "Next Scene", () -> turn(window, 1))
                .keys("Shortcut+Tab")
                .group("window"));
        workspace.add(new Action("previous-scene", "View/Scenes", "Previous Scene", () -> turn(window, -1))
                .keys("Shortcut+Shift+Tab")
                .group("window"));
        workspace.add(new Action(
                        "light-theme",
                        "View",
                        "Light Theme",
                        () -> window.setTheme(window.theme().get() == Theme.DARK ? Theme.LIGHT : Theme.DARK))
                .group("window")
                .checkedWhen(() -> window.theme().get() == Theme.LIGHT));
        workspace.add(new Action(
                        "palette",
                        "Help",
                        "Command Palette…",
                        () -> CommandPalette.show(
                                workspace, viewport.dimensionProperty().get()))
                .icon(MaterialDesignM.MAGNIFY)
                .keys("Shortcut+K", "Shortcut+Shift+P", "Shortcut+P"));
        workspace.add(new Action("shortcuts", "Help", "Keyboard Shortcuts", () -> ShortcutSheet.show(workspace))
                .icon(MaterialDesignK.KEYBOARD_OUTLINE)
                .keys("F1"));
        workspace.add(new Action("about", "Help", "About Fulcrum", () -> about(window))
                .icon(MaterialDesignI.INFORMATION_OUTLINE)
                .group("about"));
    }

    private static void addDock(Workspace workspace, DockLayout.Side side, String label, String keys) {
        DockLayout docks = workspace.window().docks();
        workspace.add(new Action(
                        side.key().replace('.', '-'),
                        "View/Layout",
                        label,
                        () -> docks.setShown(side, !docks.isShown(side)))
                .keys(keys)
                .group("window")
                .checkedWhen(() -> docks.isShown(side)));
    }

    private static void turn(EditorWindow window, int by) {
        List<Workspace> all = window.workspaces();
        window.select(all.get(Math.floorMod(all.indexOf(window.current()) + by, all.size())));
        window.current().focusViewport();
    }

    private static void about(EditorWindow window) {
        String version = requireNonNullElse(WindowActions.class.getPackage().getImplementationVersion(), "");
        window.sheets()
                .ask(
                        ("Fulcrum " + version).strip(),
                        "A visual physics editor for 2D and 3D collider scenes, under the MIT licence.\n\nJava "
                                + Runtime.version().feature() + ", JavaFX " + System.getProperty("javafx.version")
                                + "\nSettings, autosaves and the log are in "
                                + window.preferences().folder(),
                        Choice.CLOSE);
    }
}
