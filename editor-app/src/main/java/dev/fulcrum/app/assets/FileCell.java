package dev.fulcrum.app.assets;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.inspector.field.Tips;
import java.nio.file.Path;
import java.util.function.Function;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.TreeCell;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** One row of the Assets panel. */
final class FileCell extends TreeCell<ProjectFile> {
    /** Pixels. */
    private static final int PICTURE = 28;

    private final Thumbnails thumbnails;
    private final ImageView picture = new ImageView();
    private final Icon icon = new Icon();
    private final StackPane frame = new StackPane(icon, picture);
    private final Label name = Controls.grow(new Label());
    private final Label type = Controls.styled(new Label(), "muted", "asset-type");
    private final HBox row = Controls.line(frame, name, type);

    FileCell(Thumbnails thumbnails, Function<Path, String> describe) {
        this.thumbnails = thumbnails;
        setPrefWidth(0);
        picture.setFitWidth(PICTURE);
        picture.setFitHeight(PICTURE);
        frame.setMinSize(PICTURE, PICTURE);
        type.setMinWidth(USE_PREF_SIZE);
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        Tips.install(
                row, () -> getItem() == null ? "" : describe.apply(getItem().file()));
    }

    @Override
    protected void updateItem(@Nullable ProjectFile file, boolean empty) {
        super.updateItem(file, empty);
        setGraphic(file == null || empty ? null : row);
        if (file != null && !empty) {
            name.setText((file.isStale() ? "Stale: " : "") + (file.type().isScene() ? file.stem() : file.name()));
            type.setText(file.type().isScene() ? file.type().label : "");
            icon.setPicture(file.isStale() ? MaterialDesignA.ALERT_OUTLINE : file.type().icon);
            setAccessibleText(file.name() + ", " + file.type().label);
            showPicture();
        }
    }

    void showPicture() {
        ProjectFile file = getItem();
        picture.setImage(file == null || isEmpty() || file.isStale() ? null : thumbnails.of(file));
    }
}
