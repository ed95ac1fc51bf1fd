package dev.fulcrum.app.window;

import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.inspector.field.Tips;
import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** Banners above the viewport. They stay until answered or dismissed, and never take the focus. */
public final class Notices {
    public enum Level {
        INFO(MaterialDesignI.INFORMATION_OUTLINE),
        WARNING(MaterialDesignA.ALERT_OUTLINE),
        ERROR(MaterialDesignA.ALERT_CIRCLE_OUTLINE);
        private final Ikon icon;

        Level(Ikon icon) {
            this.icon = icon;
        }
    }

    private static final int MOST_SHOWN = 3;
    private static final int MOST_LETTERS = 400;
    /** Pixels: five lines, which hold that many letters in a small window. */
    private static final double TALLEST_TEXT = 84;

    private final VBox node = new VBox();

    Notices() {
        node.setMinSize(0, Region.USE_PREF_SIZE);
    }

    /** Shows a banner, in place of any other with the same key. */
    public void show(String key, Level level, String text, Choice... choices) {
        dismiss(key);
        Label label = new Label(text.length() > MOST_LETTERS ? text.substring(0, MOST_LETTERS) + "…" : text);
        label.setWrapText(true);
        label.setMaxSize(Double.MAX_VALUE, TALLEST_TEXT);
        Tips.install(label, label.getText());
        HBox.setHgrow(label, Priority.ALWAYS);
        HBox banner = new HBox(new Icon(level.icon), label);
        banner.setId("notice-" + key);
        banner.getStyleClass().addAll("notice", "notice-" + level.name().toLowerCase(Locale.ROOT));
        for (Choice choice : choices) {
            banner.getChildren().add(choice.button(() -> dismiss(key)));
        }
        banner.getChildren().add(Sheets.closeButton("Dismiss", () -> dismiss(key)));
        node.getChildren().add(banner);
        if (node.getChildren().size() > MOST_SHOWN) {
            node.getChildren().remove(0);
        }
    }

    public void dismiss(String key) {
        node.getChildren().removeIf(banner -> banner.getId().equals("notice-" + key));
    }

    VBox node() {
        return node;
    }
}
