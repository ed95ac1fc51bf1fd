package dev.fulcrum.app.window;

import javafx.scene.control.ScrollPane;
import javafx.scene.control.skin.ScrollPaneSkin;

/**
 * JavaFX keeps a picture of what each scroll pane shows, and does not free it when the pane goes: a megabyte for each
 * closed tab. The style sheet gives every scroll pane this skin, which keeps none.
 */
public final class UncachedScrollSkin extends ScrollPaneSkin {
    public UncachedScrollSkin(ScrollPane pane) {
        super(pane);
        getChildren().forEach(child -> child.setCache(false));
    }
}
