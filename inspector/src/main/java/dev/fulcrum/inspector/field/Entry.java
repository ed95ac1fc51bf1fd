package dev.fulcrum.inspector.field;

import static java.util.Objects.requireNonNullElse;

import atlantafx.base.controls.CustomTextField;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.document.EditSession;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** A text field that applies its text on Enter or on leaving, and drops it on Escape. */
public final class Entry extends CustomTextField {
    private final Supplier<@Nullable String> reader;
    private final Consumer<String> writer;
    private String shown = "";
    private String hint = "";
    private boolean applying;

    /**
     * Makes an entry that shows nothing until it is refreshed.
     *
     * @param reader gives null for mixed values
     * @param writer may throw {@link BadValueException}, which is then explained in place
     */
    public Entry(EditSession session, String name, Supplier<@Nullable String> reader, Consumer<String> writer) {
        this.reader = reader;
        this.writer = writer;
        setAccessibleText(name);
        Controls.grow(this);
        focusedProperty().addListener((property, was, focused) -> {
            if (focused) {
                refresh();
            } else {
                apply();
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> pressed(session, event));
    }

    /** Drops what was typed but not applied in all entries under a node, as when they turn to another entity. */
    public static void revertAll(Node root) {
        for (Node node : root.lookupAll(".text-field")) {
            if (node instanceof Entry entry && entry.isTyped()) {
                entry.revert();
            }
        }
    }

    /** Shown while it is empty. */
    public void setHint(String text) {
        hint = text;
    }

    /** Shows the present value, unless the user is typing another. */
    public void refresh() {
        String text = reader.get();
        setPromptText(text == null ? Controls.MIXED : hint);
        String now = requireNonNullElse(text, "");
        if (!now.equals(shown) && !(isFocused() && isTyped())) {
            boolean wasRefused = isTyped() && !applying;
            boolean wasSelected = getLength() > 0 && getSelection().getLength() == getLength();
            shown = now;
            setText(now);
            if (wasSelected) {
                selectAll();
            }
            if (wasRefused) {
                Explained.clear(this);
            }
        }
    }

    /** Scrolls it into sight and gives it the keyboard, with its text ready to be typed over. */
    void startTyping() {
        Controls.scrollIntoSight(this); // also gives it a skin, without which it drops what is typed
        requestFocus();
        selectAll();
    }

    /** Makes the click that brings the focus select all the text, ready to be typed over. */
    void selectOnFirstClick() {
        BooleanProperty entering = new SimpleBooleanProperty();
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> entering.set(!isFocused()));
        addEventHandler(MouseEvent.MOUSE_RELEASED, event -> {
            if (entering.get() && isFocused() && getSelection().getLength() == 0) {
                selectAll();
            }
        });
    }

    boolean isTyped() {
        return !shown.equals(getText());
    }

    private void pressed(EditSession session, KeyEvent event) {
        KeyCode key = event.getCode();
        if (key == KeyCode.ENTER) {
            apply();
            selectAll();
            event.consume();
        } else if (key == KeyCode.ESCAPE && isTyped()) {
            revert();
            event.consume();
        } else if (event.isShortcutDown() && (key == KeyCode.Z || key == KeyCode.Y)) {
            // The field's own history would hide the scene's.
            if (isTyped()) {
                revert();
            } else if (key == KeyCode.Y || event.isShiftDown()) {
                session.redo();
            } else {
                session.undo();
            }
            event.consume();
        } else if (key.isFunctionKey() || (event.isShortcutDown() && key == KeyCode.S)) {
            apply(); // running and saving must see what is on the screen
        }
    }

    /** Returns whether the text is now the value's. */
    boolean apply() {
        if (applying) {
            return true;
        }
        applying = true;
        try {
            String typed = getText();
            boolean applied = !isTyped() || Explained.attempt(this, () -> writer.accept(typed));
            if (applied) {
                revert();
            }
            return applied;
        } finally {
            applying = false;
        }
    }

    private void revert() {
        if (isTyped()) {
            setText(shown);
        }
        Explained.clear(this);
        refresh();
    }
}
