package dev.fulcrum.app.window;

import dev.fulcrum.app.run.EngineChoice;
import dev.fulcrum.app.run.RunController;
import dev.fulcrum.inspector.InspectorPane;
import dev.fulcrum.inspector.field.SceneHome;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.tool.ToolBox;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ToolBar;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** One tab of the window: a document, the parts that every feature works with, and the places where panes go. */
public final class Workspace {
    private final EditorWindow window;
    private final OpenFile openFile;
    private final ViewportPane viewport;
    private final RunController run;
    private final EngineChoice engines;
    private final ToolBox tools;
    private final SceneHome home = new TabHome(this);
    private final InspectorPane inspector;
    private final KeepChanges runChanges = new KeepChanges(this);
    private final Actions actions = new Actions();
    private final Dock left = new Dock("left");
    private final Dock right = new Dock("right");
    private final Dock bottom = new Dock("bottom");
    private final ToolBar toolBar = new ToolBar();
    private final HBox viewButtons = new HBox();
    private final StackPane viewportStack = new StackPane();
    private final Notices notices = new Notices();
    private final VBox centre =
            new VBox(new BorderPane(toolBar, null, viewButtons, null, null), notices.node(), viewportStack);
    private final BorderPane below = new BorderPane(bottom.node());
    private final HBox runBar = new HBox();
    private final HBox statusItems = new HBox();
    private final Deque<Runnable> closers = new ArrayDeque<>();
    private final ReadOnlyBooleanWrapper active = new ReadOnlyBooleanWrapper();

    Workspace(EditorWindow window, OpenFile openFile) {
        this.window = window;
        this.openFile = openFile;
        toolBar.getStyleClass().add("viewport-tools");
        viewportStack.getStyleClass().add("stage");
        toolBar.setMinWidth(0);
        viewButtons.getStyleClass().add("view-buttons");
        viewportStack.setMinSize(0, 0);
        runBar.getStyleClass().add("run-bar");
        runBar.setMinWidth(Region.USE_PREF_SIZE);
        runBar.setMaxWidth(Region.USE_PREF_SIZE);
        statusItems.setMinWidth(Region.USE_PREF_SIZE);
        statusItems.getStyleClass().add("status-items");
        VBox.setVgrow(viewportStack, Priority.ALWAYS);
        session().addRefresher(actions::refresh);
        viewport = new ViewportPane(session());
        run = new RunController(session());
        engines = new EngineChoice(window.engines(), session(), run);
        tools = new ToolBox(viewport);
        inspector = new InspectorPane(session(), home);
        onClose(inspector::dispose);
    }

    public OpenFile openFile() {
        return openFile;
    }

    public EditSession session() {
        return openFile.session();
    }

    public ViewportPane viewport() {
        return viewport;
    }

    public RunController run() {
        return run;
    }

    public EngineChoice engines() {
        return engines;
    }

    public InspectorPane inspector() {
        return inspector;
    }

    public ToolBox tools() {
        return tools;
    }

    public KeepChanges runChanges() {
        return runChanges;
    }

    public SceneHome home() {
        return home;
    }

    public Actions actions() {
        return actions;
    }
    /** Adds an action to the menus, the palette and the shortcut sheet. */
    public Action add(Action action) {
        return actions.add(action);
    }

    public Dock left() {
        return left;
    }

    public Dock right() {
        return right;
    }

    public Dock bottom() {
        return bottom;
    }
    /** Brings the panel with a title to the front, opening its dock if that is hidden. */
    public void showPanel(String title) {
        Map.of(DockLayout.Side.LEFT, left, DockLayout.Side.RIGHT, right, DockLayout.Side.BOTTOM, bottom)
                .forEach((side, dock) -> {
                    if (dock.show(title)) {
                        window.docks().setShown(side, true);
                    }
                });
    }
    /** The bar above the viewport. */
    public ToolBar toolBar() {
        return toolBar;
    }
    /** Holds the viewport, and whatever floats above it. */
    public StackPane viewportStack() {
        return viewportStack;
    }
    /** Puts a strip between the viewport and the bottom panels. */
    public void setTimeline(Node timeline) {
        below.setTop(timeline);
    }
    /** The owner for dialogs. */
    public Stage owner() {
        return window.stage();
    }

    public ReadOnlyObjectProperty<Theme> theme() {
        return window.theme();
    }
    /** Whether this tab is the one in front. */
    public ReadOnlyBooleanProperty active() {
        return active.getReadOnlyProperty();
    }
    /** Says something in the status bar. */
    public void say(String message) {
        window.status().say(message);
    }

    /** Runs when the tab closes: stop threads and timers here, and leave what outlives the tab. */
    public void onClose(Runnable closer) {
        closers.push(closer);
    }

    public FileChoosers choosers() {
        return window.choosers();
    }

    public Notices notices() {
        return notices;
    }

    public Sheets sheets() {
        return window.sheets();
    }
    /** Gives the viewport the keyboard. */
    public void focusViewport() {
        viewport.requestFocus();
    }

    boolean isBlank() {
        return openFile.file() == null
                && session().scene() == Scene.EMPTY
                && session().undoLabel().isEmpty()
                && session().redoLabel().isEmpty();
    }

    public EditorWindow window() {
        return window;
    }

    VBox centre() {
        return centre;
    }

    Node below() {
        return below;
    }

    HBox runBar() {
        return runBar;
    }

    HBox statusItems() {
        return statusItems;
    }

    void setActive(boolean value) {
        active.set(value);
    }

    void close() {
        active.set(false);
        while (!closers.isEmpty()) {
            closers.pop().run();
        }
    }

    HBox viewButtons() {
        return viewButtons;
    }
}
