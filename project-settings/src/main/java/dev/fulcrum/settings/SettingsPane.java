package dev.fulcrum.settings;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.inspector.SceneHome;
import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.SettingEdits;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.edit.EditSession;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The project's and the scene's settings, a page at a time. Every change is an edit of the session, and can be undone. */
public final class SettingsPane extends BorderPane {
    private final EditSession session;
    private final Runnable listener = this::refresh;
    private final ListView<Page> index = new ListView<>();
    private final Map<Page, Editor> built = new HashMap<>();
    private final Label storage = Controls.styled(Controls.note(""), "aside");
    private final Value<Component> settings;

    public SettingsPane(EditSession session, SceneHome home) {
        this.session = session;
        settings = SettingEdits.value(session, home);
        Controls.style(this, "settings");
        getStylesheets()
                .add(requireNonNull(SettingsPane.class.getResource("settings.css"))
                        .toExternalForm());
        setId("settings");
        setPrefSize(980, 660);
        index.setAccessibleText("Settings pages");
        index.getItems().addAll(Page.values());
        index.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(Page page, boolean empty) {
                super.updateItem(page, empty);
                setText(empty ? null : page.title());
                setGraphic(empty ? null : new FontIcon(page.icon()));
            }
        });
        index.getSelectionModel().selectedItemProperty().addListener(page -> refresh());
        VBox.setVgrow(index, Priority.ALWAYS);
        setLeft(Controls.styled(new VBox(index, storage), "side"));
        index.getSelectionModel().selectFirst();
        session.addListener(listener);
    }

    /** Turns to the page with the setting that a problem is about. */
    public void reveal(Problem problem) {
        String key = problem.place().replaceFirst("[^/]*/([^/\\[.]*).*", "$1");
        Arrays.stream(Page.values())
                .filter(page ->
                        page.fields().stream().anyMatch(field -> field.key().equals(key)))
                .findFirst()
                .ifPresent(index.getSelectionModel()::select);
    }

    public void dispose() {
        session.removeListener(listener);
    }

    private void refresh() {
        storage.setText(
                settings.home().hasProject()
                        ? "Settings are saved in the project, for all of its scenes, unless this scene overrides them."
                        : "This scene is in no project, so its settings are saved in its own file.");
        Page page = index.getSelectionModel().getSelectedItem();
        if (page != null) {
            Editor editor = built.computeIfAbsent(page, this::build);
            setCenter(editor.node());
            editor.refresh();
        }
    }

    private Editor build(Page page) {
        Editor body = page.body(settings);
        HBox heading = Controls.line(Controls.styled(Controls.grow(new Label(page.title())), "page-title"));
        List<Editor> scope =
                page == Page.PHYSICS ? List.of() : List.of(Scope.menu(settings, page.title(), page.sharedFields()));
        scope.forEach(menu -> heading.getChildren().add(menu.node()));
        Node content = page.scrolls() ? Controls.scrolling(Controls.styled(body.stacked(), "page-body")) : body.node();
        VBox.setVgrow(content, Priority.ALWAYS);
        VBox node = Controls.styled(new VBox(6, heading, Controls.note(page.summary()), content), "page");
        node.setMinSize(0, 0);
        return new Editor(node, () -> {
            scope.forEach(Editor::refresh);
            body.refresh();
        });
    }
}
