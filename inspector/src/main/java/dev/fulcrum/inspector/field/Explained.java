package dev.fulcrum.inspector.field;

import dev.fulcrum.scene.BadValueException;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Controls with room beneath them to say why what was typed into one was refused. */
public class Explained extends VBox {
    private @Nullable Label refusal;

    public Explained(Node... children) {
        super(2, children);
    }

    /** Runs an edit, and explains its refusal under the control that asked. Returns whether it was made. */
    public static boolean attempt(Node source, Runnable edit) {
        Explained place = around(source);
        try {
            edit.run();
            clear(source);
            return true;
        } catch (BadValueException bad) {
            Controls.mark(source, "danger", true);
            if (place != null) {
                place.explain(bad.getMessage());
            }
            return false;
        }
    }

    static void clear(Node source) {
        Controls.mark(source, "danger", false);
        Explained place = around(source);
        if (place != null) {
            place.explain(null);
        }
    }

    private static @Nullable Explained around(Node source) {
        Node at = source;
        while (at != null && !(at instanceof Explained)) {
            at = at.getParent();
        }
        return (Explained) at;
    }

    private void explain(@Nullable String text) {
        if (refusal != null) {
            getChildren().remove(refusal);
        }
        refusal = text == null ? null : Controls.styled(Controls.note(text), "refusal");
        if (refusal != null) {
            getChildren().add(refusal);
        }
    }
}
