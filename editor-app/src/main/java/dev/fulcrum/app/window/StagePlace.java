package dev.fulcrum.app.window;

import java.util.Optional;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Where a window sits on the screen. */
public final class StagePlace {
    private static final double LEAST_WIDTH = 960;
    private static final double LEAST_HEIGHT = 560;
    private static final double USUAL_WIDTH = 1440;
    private static final double USUAL_HEIGHT = 860;

    /** Of its usual size, for a window over another. Smaller, the settings' fields are cut off. */
    private static final double LEAST_SHARE = 0.8;

    /** Room for a title bar, whose height is not known until the window shows. */
    private static final double TITLE_BAR = 40;

    /** 200 pixels, and a frame. */
    private static final double GTK_START_SIZE = 220;

    private StagePlace() {}

    /**
     * Gives the stage a scene. The remembered place is used only if its title bar is still on a screen.
     */
    static void restore(Stage stage, Parent root, Preferences preferences) {
        double x = preferences.number("window.x", Double.NaN);
        double y = preferences.number("window.y", Double.NaN);
        Optional<Rectangle2D> known = Screen.getScreens().stream()
                .map(Screen::getVisualBounds)
                .filter(bounds -> bounds.contains(x + 100, y + 20))
                .findFirst();
        Rectangle2D screen = known.orElse(Screen.getPrimary().getVisualBounds());
        double width =
                Math.min(screen.getWidth(), Math.max(LEAST_WIDTH, preferences.number("window.width", USUAL_WIDTH)));
        double height = Math.min(
                screen.getHeight() - TITLE_BAR,
                Math.max(LEAST_HEIGHT, preferences.number("window.height", USUAL_HEIGHT)));
        stage.setScene(new javafx.scene.Scene(root, width, height));
        afterGtkStart(stage, () -> {
            javafx.scene.Scene scene = stage.getScene();
            stage.setWidth(width + 2 * scene.getX());
            stage.setHeight(height + scene.getY() + scene.getX());
        });
        limitSize(stage, Math.min(LEAST_WIDTH, width), Math.min(LEAST_HEIGHT, height));
        stage.setX(known.isPresent() ? x : screen.getMinX() + (screen.getWidth() - width) / 2);
        stage.setY(known.isPresent() ? y : screen.getMinY() + (screen.getHeight() - TITLE_BAR - height) / 2);
        stage.setMaximized(preferences.flag("window.maximized", false) || height == screen.getHeight() - TITLE_BAR);
    }

    /**
     * Puts a window over its owner, and wholly on the screen. The size includes the frame; {@code across} runs from 0,
     * at the owner's left, to 1.
     */
    public static void overOwner(Stage stage, double width, double height, double across) {
        Window owner = stage.getOwner();
        Runnable place = () -> {
            Rectangle2D screen = Screen.getScreensForRectangle(
                            owner.getX() + owner.getWidth() / 2, owner.getY() + owner.getHeight() / 2, 1, 1)
                    .stream()
                    .findFirst()
                    .orElse(Screen.getPrimary())
                    .getVisualBounds();
            double wide = Math.min(width, screen.getWidth());
            double high = Math.min(height, screen.getHeight());
            double x = owner.getX() + (owner.getWidth() - wide) * across;
            double y = owner.getY() + (owner.getHeight() - high) / 2;
            stage.setWidth(wide);
            stage.setHeight(high);
            stage.setX(Math.max(screen.getMinX(), Math.min(x, screen.getMaxX() - wide)));
            stage.setY(Math.max(screen.getMinY(), Math.min(y, screen.getMaxY() - high)));
        };
        place.run();
        afterGtkStart(stage, place);
        limitSize(stage, stage.getWidth() * LEAST_SHARE, stage.getHeight() * LEAST_SHARE);
    }

    /** GTK may report its own starting bounds after a window shows, and the window then takes them. */
    private static void afterGtkStart(Stage stage, Runnable putBack) {
        stage.widthProperty().addListener((property, was, now) -> {
            if (now.doubleValue() <= GTK_START_SIZE) {
                Platform.runLater(() -> {
                    if (stage.getWidth() <= GTK_START_SIZE && !stage.isIconified()) {
                        putBack.run();
                    }
                });
            }
        });
    }

    /** A least size would hide GTK's starting one, so there is none until the user has got hold of the window. */
    private static void limitSize(Stage stage, double leastWidth, double leastHeight) {
        stage.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            stage.setMinWidth(leastWidth);
            stage.setMinHeight(leastHeight);
        });
    }

    static void remember(Stage stage, Preferences preferences) {
        preferences.put("window.maximized", stage.isMaximized());
        if (!stage.isMaximized() && !stage.isIconified()) {
            preferences.put("window.x", stage.getX());
            preferences.put("window.y", stage.getY());
            preferences.put("window.width", stage.getScene().getWidth());
            preferences.put("window.height", stage.getScene().getHeight());
        }
    }
}
