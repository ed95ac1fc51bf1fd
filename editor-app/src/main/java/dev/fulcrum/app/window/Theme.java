package dev.fulcrum.app.window;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.fulcrum.viewport.paint.Palette;
import java.util.List;
import java.util.Locale;
import javafx.application.Application;
import javafx.collections.ListChangeListener;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The look of every window: AtlantaFX's Primer, with the editor's own colours and sizes on top. */
public enum Theme {
    DARK,
    LIGHT;

    private static Theme applied = DARK;

    static {
        Window.getWindows().addListener((ListChangeListener<Window>) change -> {
            while (change.next()) {
                change.getAddedSubList().forEach(window -> applied.dress(window.getScene()));
            }
        });
    }

    /** The viewport's colours. */
    public Palette palette() {
        return this == DARK ? Palette.DARK : Palette.LIGHT;
    }

    /** Restyles the windows that are open, and those that open later. */
    public static void apply(Theme theme) {
        applied = theme;
        Application.setUserAgentStylesheet(
                (theme == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
        Window.getWindows().forEach(window -> theme.dress(window.getScene()));
    }

    /** Styles a scene ahead of showing it, so that it is measured as it will look. */
    public static void prepare(javafx.scene.Scene scene) {
        applied.dress(scene);
    }

    private void dress(javafx.scene.@Nullable Scene scene) {
        if (scene == null || scene.getStylesheets().contains(colours())) {
            return;
        }
        scene.getStylesheets().removeAll(DARK.colours(), LIGHT.colours(), sheet("editor"));
        scene.getStylesheets().addAll(0, List.of(colours(), sheet("editor")));
    }

    private String colours() {
        return sheet(name().toLowerCase(Locale.ROOT));
    }

    private static String sheet(String name) {
        return requireNonNull(Theme.class.getResource(name + ".css")).toExternalForm();
    }
}
