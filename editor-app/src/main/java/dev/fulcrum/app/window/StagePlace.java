package dev.fulcrum.app.window;

import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Where the window sits on the screen. */
final class StagePlace {
    private static final double LEAST_WIDTH = 900;
    private static final double LEAST_HEIGHT = 560;

    private StagePlace() {}

    /** The remembered place is used only if its title bar is still on a screen. */
    static void restore(Stage stage, Preferences preferences) {
        double x = preferences.number("window.x", Double.NaN);
        double y = preferences.number("window.y", Double.NaN);
        Optional<Rectangle2D> known = Screen.getScreens().stream()
                .map(Screen::getVisualBounds)
                .filter(bounds -> bounds.contains(x + 100, y + 20))
                .findFirst();
        Rectangle2D screen = known.orElse(Screen.getPrimary().getVisualBounds());
        stage.setMinWidth(Math.min(LEAST_WIDTH, screen.getWidth()));
        stage.setMinHeight(Math.min(LEAST_HEIGHT, screen.getHeight()));
        stage.setWidth(Math.min(screen.getWidth(), Math.max(LEAST_WIDTH, preferences.number("window.width", 1440))));
        stage.setHeight(Math.min(screen.getHeight(), Math.max(LEAST_HEIGHT, preferences.number("window.height", 900))));
        stage.setX(known.isPresent() ? x : screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
        stage.setY(known.isPresent() ? y : screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
        stage.setMaximized(preferences.flag("window.maximized", false));
    }

    static void remember(Stage stage, Preferences preferences) {
        preferences.put("window.maximized", stage.isMaximized());
        if (!stage.isMaximized() && !stage.isIconified()) {
            preferences.put("window.x", stage.getX());
            preferences.put("window.y", stage.getY());
            preferences.put("window.width", stage.getWidth());
            preferences.put("window.height", stage.getHeight());
        }
    }
}
