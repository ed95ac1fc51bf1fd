package dev.fulcrum.app.script;

import dev.fulcrum.app.window.FileChoosers;
import dev.fulcrum.app.window.Popups;
import dev.fulcrum.app.window.StagePlace;
import dev.fulcrum.app.window.Theme;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scripting.ScriptMessage;
import dev.fulcrum.scripting.Scripts;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.fxmisc.flowless.VirtualizedScrollPane;

/**
 * One script, in a window of its own so that the run can be watched. It saves on Ctrl+S and whenever it loses the focus,
 * but never over text that changed elsewhere meanwhile.
 */
final class ScriptWindow {
    private static final KeyCombination SAVE = KeyCombination.valueOf("Shortcut+S");
    private static final KeyCombination CLOSE = KeyCombination.valueOf("Shortcut+W");
    private static final double WIDTH = 700;
    private static final double HEIGHT = 520;

    private final Workspace workspace;
    private final ScriptText text;
    private final Stage stage = new Stage();
    private final ScriptArea area = new ScriptArea();
    private final Label status = new Label();
    private final Button save = button("script-save", "Save", this::saveNow);
    private final Button keep = button("script-overwrite", "Keep Mine", this::write);
    private final Button discard = button("script-discard", "Discard Mine", this::discard);
    private final PauseTransition quiet = new PauseTransition(Duration.millis(400));
    /** The text as it was last read or written, and what was shown for it. */
    private String stored = "";

    private String shown = "";

    ScriptWindow(Workspace workspace, ScriptText text, Runnable onClosed, Consumer<ScriptText> opener) {
        this.workspace = workspace;
        this.text = text;
        HBox bar = new HBox(save, insertMenu());
        if (text instanceof ScriptText.InScene inline) {
            bar.getChildren().add(button("script-to-file", "Move to a File…", () -> moveToFile(inline, opener)));
        }
        status.setId("script-status");
        status.setWrapText(true);
        status.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(status, Priority.ALWAYS);
        HBox foot = new HBox(status, keep, discard);
        List.of(bar, foot).forEach(each -> each.getStyleClass().add("panel-bar"));
        javafx.scene.Scene scene =
                new javafx.scene.Scene(new BorderPane(new VirtualizedScrollPane<>(area), bar, null, foot, null));
        Theme.prepare(scene);
        scene.getRoot().getStylesheets().add(ConsolePane.styleSheet());
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        stage.setScene(scene);
        Popups.closeBefore(stage);
        stage.initOwner(workspace.owner());
        stage.getIcons().setAll(workspace.owner().getIcons());
        StagePlace.overOwner(stage, WIDTH, HEIGHT, 0.96);
        stage.focusedProperty().addListener((property, was, focused) -> {
            if (!focused && stage.isShowing()) {
                save();
            }
        });
        stage.setOnCloseRequest(request -> {
            if (!save()) {
                request.consume();
            }
        });
        stage.setOnHidden(event -> {
            quiet.stop();
            onClosed.run();
        });
        quiet.setOnFinished(event -> check());
        area.plainTextChanges().subscribe(change -> {
            showModified();
            quiet.playFromStart();
        });

        discard();
        area.moveTo(0);
        area.getUndoManager().forgetHistory();
    }

    void show() {
        if (stage.isShowing()) {
            stage.requestFocus();
        } else {
            stage.show();
        }
        area.requestFocus();
    }

    void close() {
        save();
        stage.close();
    }

    void reveal(ScriptMessage message) {
        quiet.stop();
        area.goToLine(message.line());
        if (message.level() == ScriptMessage.Level.ERROR) {
            fault(message);
        }
    }

    /** Takes up a change made elsewhere, unless there are unsaved edits here. */
    void refresh() {
        if (!isModified() && !current().orElse(stored).equals(stored)) {
            discard();
        }
    }

    private boolean isModified() {
        return !area.getText().equals(shown);
    }

    private Optional<String> current() {
        try {
            return Optional.of(text.read());
        } catch (BadValueException missing) {
            return Optional.empty();
        }
    }

    /** Returns whether nothing is left unsaved. */
    private boolean save() {
        if (!isModified()) {
            return true;
        }
        if (workspace.openFile().assets().refresh()) {
            workspace.session().setAssets(workspace.openFile().assets());
        }
        if (!current().orElse(stored).equals(stored)) {
            say("This script was changed elsewhere while you edited it.", true, true);
            return false;
        }
        return write();
    }

    private boolean write() {
        try {
            text.write(area.getText());
        } catch (ResourceException | BadValueException failure) {
            say("Not saved: " + failure.getMessage(), true, true);
            return false;
        }
        adopt(area.getText(), area.getText());
        return true;
    }

    private void discard() {
        String now = current().orElse("");
        String starter = now.isEmpty() && text instanceof ScriptText.InScene ? Snippets.STARTER : now;
        area.load(starter);
        adopt(now, starter);
    }

    private void adopt(String nowStored, String nowShown) {
        stored = nowStored;
        shown = nowShown;
        showModified();
        check();
    }

    private void moveToFile(ScriptText.InScene inline, Consumer<ScriptText> opener) {
        if (workspace.openFile().file() == null) {
            say("Save the scene first, so that the script's path can start from its folder.", true, false);
            return;
        }
        workspace
                .choosers()
                .save("Move Script to a File", inline.id() + ".js", new FileChoosers.Filter("JavaScript", "js"))
                .ifPresent(file -> {
                    try {
                        ScriptText moved = inline.moveTo(file, area.getText());
                        shown = area.getText();
                        stage.close();
                        opener.accept(moved);
                    } catch (ResourceException failure) {
                        say("Not moved: " + failure.getMessage(), true, false);
                    }
                });
    }

    private void showModified() {
        save.setDisable(!isModified() && shown.equals(stored));
        stage.setTitle((isModified() ? "*" : "") + text.name() + " – "
                + workspace.openFile().title());
    }

    private void check() {
        quiet.stop();
        area.markFault(0);
        Scripts.check(text.name(), area.getText())
                .ifPresentOrElse(
                        this::fault,
                        () -> say(
                                "No syntax errors. Scripts run in Play, and start again when they are saved.",
                                false,
                                false));
    }

    void fault(ScriptMessage error) {
        area.markFault(error.line());
        say((error.line() > 0 ? "Line " + error.line() + ": " : "") + error.text(), true, false);
    }

    private void say(String message, boolean error, boolean offerChoice) {
        quiet.stop();
        status.setText(message);
        status.getStyleClass().setAll("label", error ? "script-error" : "muted");
        for (Button choice : List.of(keep, discard)) {
            choice.setVisible(offerChoice);
            choice.setManaged(offerChoice);
        }
    }

    /** Saving by hand also stores a starter that has not been touched. */
    private void saveNow() {
        if (isModified() || !shown.equals(stored)) {
            shown = stored;
            save();
        }
    }

    /** The run's keys work here too, on the text as it stands. */
    private void pressed(KeyEvent key) {
        if (SAVE.match(key)) {
            saveNow();
            key.consume();
        } else if (CLOSE.match(key) && save()) {
            stage.close();
        } else if (key.getCode().isFunctionKey()) {
            workspace.actions().all().stream()
                    .filter(action -> action.menu().equals("Run") && action.matches(key))
                    .findFirst()
                    .filter(action -> save())
                    .ifPresent(workspace.actions()::run);
        }
    }

    private MenuButton insertMenu() {
        MenuButton insert = new MenuButton("Insert");
        insert.setId("script-insert");
        for (Snippets.Group group : Snippets.GROUPS) {
            Menu menu = new Menu(group.title());
            for (String snippet : group.snippets()) {
                MenuItem item =
                        new MenuItem(snippet.lines().findFirst().orElseThrow().replaceAll("^function | \\{$", ""));
                item.setMnemonicParsing(false);
                item.setOnAction(event -> {
                    area.replaceSelection(snippet);
                    area.requestFocus();
                });
                menu.getItems().add(item);
            }
            insert.getItems().add(menu);
        }
        return insert;
    }

    private static Button button(String id, String label, Runnable work) {
        Button button = new Button(label);
        button.setId(id);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> work.run());
        return button;
    }
}
