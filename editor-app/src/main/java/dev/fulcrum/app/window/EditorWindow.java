package dev.fulcrum.app.window;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.engines.Engines;
import dev.fulcrum.engines.Machine;
import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.InvalidSceneException;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The main window: a tab for each open scene, and the docks of the one in front. It always has a tab. */
public final class EditorWindow {

    /** What the window leaves to the rest of the editor. */
    public interface Owner {
        /** Gives a new tab its menus and panels. */
        void fill(Workspace workspace);

        /** Asks about unsaved work; {@code then} runs unless the user cancels. */
        void confirmClose(Workspace workspace, Runnable then);

        /** The window has closed, and so has every tab. */
        void disposed();

        /** Writes down what the next start should open. */
        void remember();
    }

    private final Owner owner;
    private final Stage stage;
    private final Preferences preferences;
    private final FileChoosers choosers;
    private final Engines engines;
    private final ReadOnlyObjectWrapper<Theme> theme = new ReadOnlyObjectWrapper<>();
    private final TabPane tabs;
    private final Sheets sheets;
    private final StatusBar status;
    private final StackPane runSlot = new StackPane();
    private final Node header;
    private final DockLayout docks;
    private @Nullable Workspace front;

    /** With no {@code choosers}, the platform's are used. */
    public EditorWindow(Stage stage, Preferences preferences, @Nullable FileChoosers choosers, Owner owner) {
        this.owner = owner;
        this.stage = stage;
        this.preferences = preferences;
        // Before the first control is made, which would load JavaFX's own theme.
        setTheme(preferences.flag("light", false) ? Theme.LIGHT : Theme.DARK);
        tabs = new TabPane();
        sheets = new Sheets();
        status = new StatusBar();
        header = header();
        engines = new Engines(Machine.current(preferences.folder()));
        this.choosers = choosers != null ? choosers : new PlatformChoosers(this);
        docks = new DockLayout(tabs, preferences);

        tabs.setId("scene-tabs");
        tabs.setAccessibleText("Open scenes");
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        tabs.getSelectionModel().selectedItemProperty().addListener((property, was, tab) -> {
            if (tab != null) {
                show((Workspace) tab.getUserData());
            }
        });
        BorderPane frame = new BorderPane(docks.node(), header, null, status, null);
        frame.setMinSize(0, 0);
        StagePlace.restore(stage, new StackPane(frame, sheets.node()), preferences);
        Keyboard.install(stage.getScene(), this);
        Theme.prepare(stage.getScene());
        Popups.closeBefore(stage);
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
    }

    /**
     * Call it before the first tab opens. The scene and the menus then show and answer first, and the panels, which are two
     * thirds of the first styling, are styled while those are drawn.
     */
    public void showPanelsLast(Runnable then) {
        docks.fillInTurn(then);
    }

    /** Gives a document a tab, in place of a lone blank one. */
    public Workspace open(OpenFile openFile) {
        return open(
                openFile,
                workspaces().stream()
                        .filter(each -> tabs.getTabs().size() == 1 && each.isBlank())
                        .toList());
    }

    private Workspace open(OpenFile openFile, List<Workspace> replaced) {
        Workspace workspace = openBehind(openFile, tabs.getTabs().size());
        select(workspace);
        replaced.forEach(this::discard);
        openFile.titleApartFrom(workspaces().stream()
                .filter(each -> each != workspace)
                .map(each -> each.openFile().title())
                .toList());
        retitle(tabs.getSelectionModel().getSelectedItem());
        workspace.focusViewport();
        return workspace;
    }

    /** Gives a document a tab at a place in the row, and leaves the tab in front as it is. */
    public Workspace openBehind(OpenFile openFile, int index) {
        Workspace workspace = new Workspace(this, openFile);
        owner.fill(workspace);
        Tab tab = new Tab(null, workspace.centre());
        tab.setUserData(workspace);
        // The tab pane would swallow End and Home on their way to the scene.
        workspace.centre().addEventHandler(KeyEvent.KEY_PRESSED, event -> Keyboard.dispatch(event, this));
        tab.setOnCloseRequest(event -> {
            event.consume();
            close(workspace);
        });
        openFile.session().addRefresher(() -> retitle(tab));
        retitle(tab);
        tabs.getTabs().add(index, tab);
        return workspace;
    }

    public Workspace current() {
        return requireNonNull(front);
    }

    public List<Workspace> workspaces() {
        return tabs.getTabs().stream().map(tab -> (Workspace) tab.getUserData()).toList();
    }

    public void select(Workspace workspace) {
        tabs.getSelectionModel().select(workspaces().indexOf(workspace));
    }

    /** Closes a tab once its unsaved work has been dealt with. */
    public void close(Workspace workspace) {
        owner.confirmClose(workspace, () -> discard(workspace));
    }

    /** Closes a tab without asking. */
    public void discard(Workspace workspace) {
        if (workspaces().equals(List.of(workspace))) {
            open(OpenFile.blank(), List.of(workspace));
        }
        if (workspaces().contains(workspace)) {
            Tab tab = tabs.getTabs().get(workspaces().indexOf(workspace));
            tabs.getTabs().remove(tab);
            tab.setContent(null);
            tab.setUserData(null);
            tab.setOnCloseRequest(null);

            workspace.close();
        }
    }

    /** Closes the window once all unsaved work has been dealt with. */
    public void quit() {
        confirmFrom(0);
    }

    /** Writes down the layout and the open files, for the next start. */
    public void remember() {
        owner.remember();
        docks.remember(preferences);
        StagePlace.remember(stage, preferences);
        preferences.save();
    }

    /** Closes the window without asking. */
    public void dispose() {
        remember();
        List<Workspace> open = workspaces();
        tabs.getTabs().clear();
        open.forEach(Workspace::close);
        owner.disposed();
        stage.hide();
        engines.close();
    }

    /** Work on files that may take a while. */
    public interface Job<T> {
        T call() throws ResourceException;
    }

    /** Does a job off the window's thread, and hands its result back, or shows why it failed. */
    public <T> void inBackground(String doing, Job<T> job, Consumer<T> then) {
        status.begin(doing);
        Thread thread = new Thread(
                () -> {
                    Runnable outcome = () -> {};
                    try {
                        T result = job.call();
                        outcome = () -> then.accept(result);
                    } catch (ResourceException | BadValueException | InvalidSceneException failure) {
                        outcome = () -> current()
                                .notices()
                                .show("file", Notices.Level.ERROR, String.valueOf(failure.getMessage()));
                    } finally {
                        Runnable ending = outcome;
                        Platform.runLater(() -> {
                            status.end(doing);
                            if (!tabs.getTabs().isEmpty()) {
                                ending.run();
                            }
                        });
                    }
                },
                "fulcrum-files");
        thread.setDaemon(true);
        thread.start();
    }

    public Stage stage() {
        return stage;
    }

    public Preferences preferences() {
        return preferences;
    }

    /** The other engines, whose children all tabs share. */
    public Engines engines() {
        return engines;
    }

    public FileChoosers choosers() {
        return choosers;
    }

    public Sheets sheets() {
        return sheets;
    }

    public ReadOnlyObjectProperty<Theme> theme() {
        return theme.getReadOnlyProperty();
    }

    public void setTheme(Theme value) {
        Theme.apply(value);
        theme.set(value);
        preferences.put("light", value == Theme.LIGHT);
    }

    StatusBar status() {
        return status;
    }

    DockLayout docks() {
        return docks;
    }

    void tint(boolean simulating, boolean playing) {
        for (Node bar : List.of(header, status)) {
            bar.pseudoClassStateChanged(PseudoClass.getPseudoClass("simulating"), simulating);
            bar.pseudoClassStateChanged(PseudoClass.getPseudoClass("playing"), playing);
        }
    }

    private void confirmFrom(int index) {
        if (index >= tabs.getTabs().size()) {
            dispose();
        } else {
            owner.confirmClose(workspaces().get(index), () -> confirmFrom(index + 1));
        }
    }

    private Node header() {
        Button search = new Button("Commands", new Icon(MaterialDesignM.MAGNIFY));
        search.setId("search-commands");
        search.setOnAction(event -> current().actions().run("palette"));
        Tips.install(
                search,
                "Command Palette  (" + KeyCombination.valueOf("Shortcut+K").getDisplayText() + ")");
        MenuBar menus = Menus.bar(() -> current().actions());
        menus.setMinWidth(Region.USE_PREF_SIZE);
        HBox.setHgrow(runSlot, Priority.ALWAYS);
        HBox bar = new HBox(menus, runSlot, search);
        bar.getStyleClass().add("window-header");
        return bar;
    }

    private void show(Workspace workspace) {
        if (front != null && front != workspace) {
            front.setActive(false);
        }
        front = workspace;
        docks.fill(DockLayout.Side.LEFT, workspace.left().node());
        docks.fill(DockLayout.Side.RIGHT, workspace.right().node());
        docks.fill(DockLayout.Side.BOTTOM, workspace.below());
        runSlot.getChildren().setAll(workspace.runBar());
        status.show(workspace.statusItems());
        workspace.setActive(true);
        retitle(tabs.getSelectionModel().getSelectedItem());
    }

    private void retitle(Tab tab) {
        if (tab.getUserData() instanceof Workspace workspace) {
            OpenFile openFile = workspace.openFile();
            String title = openFile.title() + (openFile.session().isModified() ? " •" : "");
            tab.setText(title);
            if (workspace == front) {
                stage.setTitle(title
                        + (openFile.file() == null
                                ? ""
                                : " — " + openFile.assets().folder()) + " — Fulcrum");
            }
        }
    }
}
