package dev.fulcrum.app.window;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.inspector.field.Tips;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;

/** The one list of a tab's actions, and the controls that show them. */
public final class Actions {
    private final Map<String, Action> byId = new LinkedHashMap<>();
    private final List<Runnable> refreshers = new ArrayList<>();

    Action add(Action action) {
        if (byId.putIfAbsent(action.id(), action) != null) {
            throw new IllegalArgumentException("Two actions are called " + action.id());
        }
        return action;
    }

    public List<Action> all() {
        return byId.values().stream().filter(Action::isShown).toList();
    }

    public Action get(String id) {
        return requireNonNull(byId.get(id), id);
    }

    public void run(String id) {
        run(get(id));
    }

    /** Does nothing if the action is disabled. */
    public void run(Action action) {
        try {
            if (action.isEnabled()) {
                action.perform();
            }
        } finally {
            refresh();
        }
    }

    /** Brings buttons up to date. It follows every action and every change of the session by itself. */
    public void refresh() {
        refreshers.forEach(Runnable::run);
    }

    /** A flat icon button, whose tooltip gives the label, the shortcut and the help. */
    public ButtonBase button(Action action) {
        ButtonBase button = action.isToggle() ? new ToggleButton() : new Button();
        button.setId(action.id());
        button.getStyleClass().add("tool-button");
        button.setText(action.label());
        button.setAccessibleText(action.label());
        if (action.icon() != null) {
            button.setGraphic(new Icon(action.icon()));
            button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        }
        String keys = action.shortcutText().isEmpty() ? "" : "  (" + action.shortcutText() + ")";
        Tips.install(button, action.label() + keys + (action.help().isEmpty() ? "" : "\n" + action.help()));
        button.setOnAction(event -> run(action));
        Runnable refresher = () -> {
            button.setDisable(!action.isEnabled());
            if (button instanceof ToggleButton toggle) {
                toggle.setSelected(action.isChecked());
            }
        };
        refreshers.add(refresher);
        refresher.run();
        return button;
    }

    /** Runs the first enabled action that a key press names. The press is consumed even if all of them are disabled. */
    public void dispatch(KeyEvent event) {
        for (Action action : all()) {
            if (action.matches(event)) {
                event.consume();
                if (action.isEnabled()) {
                    run(action);
                    return;
                }
            }
        }
    }

    boolean hears(KeyEvent event) {
        return all().stream().anyMatch(action -> action.matches(event));
    }
}
