package dev.fulcrum.app.script;

import dev.fulcrum.app.run.RunController;
import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.TabBadge;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scripting.ScriptMessage;
import dev.fulcrum.scripting.Scripts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.InvalidationListener;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.Tab;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Puts the Console and the script editors into a tab, and reloads script files that change during a run. */
public final class ScriptFeature {
    private static final String CONSOLE = "Console";

    private final Workspace workspace;
    private final RunController run;
    private final Map<ScriptText, ScriptWindow> windows = new LinkedHashMap<>();
    private final ObservableList<ConsolePane.Line> lines = FXCollections.observableArrayList();
    private long seenRevision;

    private ScriptFeature(Workspace workspace) {
        this.workspace = workspace;
        run = workspace.run();
        Tab tab = workspace
                .bottom()
                .add(CONSOLE, MaterialDesignC.CONSOLE_LINE, () -> new ConsolePane(lines, this::reveal));
        TabBadge badge = TabBadge.on(tab, "line");
        lines.addListener((InvalidationListener) changed -> badge.show(lines.size(), TabBadge.Level.PLAIN));
    }

    public static void install(Workspace workspace) {
        ScriptFeature feature = new ScriptFeature(workspace);
        feature.run.addMessageListener(feature::hear);
        feature.run.modeProperty().addListener((property, was, now) -> {
            if (now == RunController.Mode.PLAY) {
                feature.lines.clear();
            }
        });
        workspace.session().addRefresher(feature::sessionChanged);
        workspace.inspector().addButton(Script.TYPE, "Edit Script", MaterialDesignC.CODE_BRACES, feature::edit);
        workspace.add(new Action("edit-script", "Tools", "Edit Script…", feature::editSelected)
                .icon(MaterialDesignC.CODE_BRACES)
                .group("script")
                .help("Opens the selected entity's script, adding one if it has none.")
                .enabledWhen(() -> workspace.session().selection().size() == 1));
        workspace.onClose(() -> List.copyOf(feature.windows.values()).forEach(ScriptWindow::close));
    }

    private void hear(ScriptMessage message) {
        ConsolePane.append(lines, message);
        if (message.level() == ScriptMessage.Level.ERROR) {
            workspace.showPanel(CONSOLE);
            windows.forEach((text, window) -> {
                if (text.name().equals(message.file())) {
                    window.fault(message);
                }
            });
        }
    }

    private void editSelected() {
        EditSession session = workspace.session();
        String id = session.selection().get(0);
        if (!session.scene().entity(id).has(Script.TYPE)) {
            session.edit("Add Script", scene -> scene.update(id, entity -> entity.plus(Script.TYPE.create())));
        }
        edit(id, Slot.first(Script.TYPE));
    }

    private ScriptWindow edit(String id, Slot slot) {
        return open(ScriptText.of(workspace.openFile(), id, slot));
    }

    private ScriptWindow open(ScriptText text) {
        ScriptWindow window = windows.computeIfAbsent(
                text, unused -> new ScriptWindow(workspace, text, () -> windows.remove(text), this::open));
        window.show();
        return window;
    }

    /** Opens the script that a message came from, which need not be the one that was called. */
    private void reveal(ScriptMessage message) {
        workspace.session().select(List.of(message.entity()));
        for (Entity entity : workspace.session().scene().entities()) {
            List<Component> scripts = entity.all(Script.TYPE);
            for (int i = 0; i < scripts.size(); i++) {
                Slot slot = new Slot(Script.TYPE, i);
                if (Scripts.fileOf(entity.id(), slot, scripts.get(i)).equals(message.file())) {
                    edit(entity.id(), slot).reveal(message);
                    return;
                }
            }
        }
        workspace.say("That script is no longer in the scene.");
    }

    private void sessionChanged() {
        // A method reference would load the script editor's classes at the first selection.
        for (ScriptWindow window : List.copyOf(windows.values())) {
            window.refresh();
        }
        long revision = workspace.openFile().assets().revision();
        if (revision != seenRevision && run.mode() == RunController.Mode.PLAY) {
            reloadChangedFiles();
        }
        seenRevision = revision;
    }

    /** The world ignores a reload that changes nothing. */
    private void reloadChangedFiles() {
        workspace.session().scene().entities().stream()
                .flatMap(entity -> entity.all(Script.TYPE).stream())
                .map(script -> script.get(Script.SOURCE))
                .filter(source -> !source.isEmpty() && !References.isInline(source))
                .distinct()
                .forEach(source -> {
                    try {
                        run.send(new Cue.Reload(
                                source, workspace.session().assets().script(source)));
                    } catch (BadValueException unreadable) {
                        workspace.say("The run keeps its old script: " + unreadable.getMessage());
                    }
                });
    }
}
