package dev.fulcrum.app.window;

import javafx.scene.control.Button;
import javafx.scene.layout.Region;

/** A button on a notice or a sheet. Pressing it closes that, then does the work. */
public record Choice(String label, Runnable work) {
    public static final Choice CANCEL = new Choice("Cancel", () -> {});
    public static final Choice CLOSE = new Choice("Close", () -> {});

    Button button(Runnable close) {
        Button button = new Button(label);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> {
            close.run();
            work.run();
        });
        return button;
    }
}
