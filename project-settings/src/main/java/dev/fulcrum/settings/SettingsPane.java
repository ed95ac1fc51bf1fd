package dev.fulcrum.settings;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.inspector.field.SceneHome;
import dev.fulcrum.inspector.field.SettingEdits;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.document.EditSession;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/**
 * The project's and the scene's settings, a page at a time. Every change is an edit of the session, and can be undone.
 * It fits a dock at the window's side.
 */
public final class SettingsPane extends BorderPane {
    private final EditSession session;
    private final Runnable listener = this::refresh;
    private final Map<Page, ToggleButton> index = new EnumMap<>(Page.class);
    private final Map<Page, Editor> built = new EnumMap<>(Page.class);
    private final Label storage = Controls.note("");
    private final Value<Component> settings;
    private Page page = Page.PHYSICS;

    /** It is blank until it is told to {@link #follow} the session. {@code placer} is a button that moves the pane. */
    public SettingsPane(EditSession session, SceneHome home, Node placer) {
        this.session = session;
        settings = SettingEdits.value(session, home);
        Controls.style(this, "settings");
        getStylesheets()
                .add(requireNonNull(SettingsPane.class.getResource("settings.css"))
                        .toExternalForm());
        setId("settings");
        FlowPane pages = Controls.styled(new FlowPane(2, 2), "pages");
        for (Page each : Page.values()) {
            ToggleButton button = new ToggleButton(each.title());
            button.setOnAction(event -> turnTo(each));
            index.put(each, button);
            pages.getChildren().add(button);
        }
        setTop(pages);
        setBottom(Controls.styled(Controls.line(Controls.grow(storage), placer), "footer"));
    }

    /** Turns to the page with the setting that a problem is about. */
    public void reveal(Problem problem) {
        String key = problem.place().replaceFirst("[^/]*/([^/\\[.]*).*", "$1");
        Arrays.stream(Page.values())
                .filter(each ->
                        each.fields().stream().anyMatch(field -> field.key().equals(key)))
                .findFirst()
                .ifPresent(this::turnTo);
    }

    public void showProperties() {
        turnTo(Page.PROPERTIES);
    }

    /** Whether it keeps up with the session, which is wasted work while it is out of sight. */
    public void follow(boolean following) {
        session.removeRefresher(listener);
        if (following) {
            session.addRefresher(listener);
            refresh();
        }
    }

    private void turnTo(Page wanted) {
        page = wanted;
        refresh();
    }

    private void refresh() {
        storage.setText(
                settings.session().document().isInProject()
                        ? "Saved in the project, for all of its scenes, unless this scene overrides them."
                        : "This scene is in no project, so its settings are saved in its own file.");
        index.forEach((each, button) -> button.setSelected(each == page));
        Editor editor = built.computeIfAbsent(page, this::build);
        setCenter(editor.node());
        editor.refresh();
    }

    private Editor build(Page shown) {
        Editor body = shown.body(settings);
        Label title = new Label(shown.title(), new Icon(shown.icon()));
        HBox heading = Controls.line(Controls.styled(Controls.grow(title), "page-title"));
        List<Editor> scope =
                shown == Page.PHYSICS ? List.of() : List.of(Scope.menu(settings, shown.title(), shown.sharedFields()));
        scope.forEach(menu -> heading.getChildren().add(menu.node()));
        Node content = shown.scrolls() ? Controls.scrolling(Controls.styled(body.stacked(), "page-body")) : body.node();
        VBox.setVgrow(content, Priority.ALWAYS);
        VBox node = Controls.styled(new VBox(4, heading, Controls.note(shown.summary()), content), "page");
        node.setMinSize(0, 0);
        return new Editor(node, () -> {
            scope.forEach(Editor::refresh);
            body.refresh();
        });
    }
}
