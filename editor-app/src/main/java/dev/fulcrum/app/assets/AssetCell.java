package dev.fulcrum.app.assets;

import dev.fulcrum.formats.AssetEntry;
import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.resources.io.References;
import javafx.scene.control.ListCell;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** One model or collider in a list. */
final class AssetCell extends ListCell<AssetEntry> {
    private final AssetLibrary library;

    AssetCell(AssetLibrary library) {
        this.library = library;
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable AssetEntry entry, boolean empty) {
        super.updateItem(entry, empty);
        if (entry == null || empty) {
            setText(null);
            setGraphic(null);
            setTooltip(null);
            return;
        }
        setText((entry.stale() ? "Stale: " : "") + entry.file().getFileName());
        setGraphic(new Icon(
                entry.stale()
                        ? MaterialDesignA.ALERT_OUTLINE
                        : entry.isCollider() ? MaterialDesignV.VECTOR_POLYGON : MaterialDesignC.CUBE_OUTLINE));
        setTooltip(new Tooltip(References.relative(library.assets().root(), entry.file())));
    }
}
