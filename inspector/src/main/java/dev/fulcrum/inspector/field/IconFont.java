package dev.fulcrum.inspector.field;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javafx.scene.text.Font;
import org.kordamp.ikonli.materialdesign2.MaterialDesignAIkonHandler;

/** The one font that holds every {@link Icon}. It is loaded at the first call, on any thread. */
public final class IconFont {
    private static final String FAMILY = Font.loadFont(
                    new MaterialDesignAIkonHandler().getFontResource().toExternalForm(), Icon.USUAL_SIZE)
            .getFamily();
    private static final Map<Double, Font> BY_SIZE = new ConcurrentHashMap<>();

    private IconFont() {}

    public static Font of(double pixels) {
        return BY_SIZE.computeIfAbsent(pixels, size -> Font.font(FAMILY, size));
    }
}
