package dev.fulcrum.inspector.field;

import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A heading that opens and closes some editors. They are made when it is first opened. */
public final class Fold {
    private final Button header;
    private final Icon arrow = new Icon();
    private final VBox content = new VBox();
    private final Supplier<Editor> maker;
    private @Nullable Editor made;
    private boolean open;

    public Fold(String title, boolean open, Supplier<Editor> maker) {
        this.maker = maker;
        this.open = open;
        header = Controls.styled(Controls.button(title, null, () -> setOpen(!this.open)), "flat", "fold");
        header.setGraphic(arrow);
        header.setMaxWidth(Double.MAX_VALUE);
        content.setMinWidth(0);
    }

    public Button header() {
        return header;
    }

    public Node content() {
        return content;
    }

    public void setIcon(Ikon icon) {
        header.setGraphic(Controls.line(arrow, Controls.styled(new Icon(icon), "kind-icon")));
    }

    /** The heading over its content. While closed, it says how many of its fields differ from their defaults. */
    public Editor asSection(LongSupplier changes) {
        Label changed = Controls.styled(new Label(), "changed");
        changed.setMinWidth(Region.USE_PREF_SIZE);
        return new Editor(
                new VBox(Controls.line(Controls.grow(header), changed), Controls.styled(content, "section-body")),
                () -> {
                    long count = open ? 0 : changes.getAsLong();
                    changed.setText(count == 0 ? "" : count + " changed");
                    refresh();
                });
    }

    public boolean isOpen() {
        return open;
    }

    public void setOpen(boolean value) {
        open = value;
        refresh();
    }

    public void refresh() {
        arrow.setPicture(open ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_RIGHT);
        header.setAccessibleHelp(open ? "Expanded" : "Collapsed");
        Controls.show(content, open);
        if (open) {
            prepare().refresh();
        }
    }

    /** Makes the editors without reading any value. */
    public Editor prepare() {
        if (made == null) {
            made = maker.get();
            content.getChildren().add(made.stacked());
        }
        return made;
    }
}
