package dev.fulcrum.inspector.field;

import dev.fulcrum.scene.Colour;
import dev.fulcrum.scene.Kind;
import java.util.Objects;
import javafx.scene.control.ColorPicker;
import javafx.scene.paint.Color;

/** A swatch that opens a palette, beside the colour's text. */
final class ColourEditor {
    private ColourEditor() {}

    static Editor of(Value<Colour> value) {
        ColorPicker swatch = Controls.styled(new ColorPicker(), "swatch");
        swatch.setAccessibleText(value.label() + " palette");
        swatch.setOnAction(event -> {
            Color picked = swatch.getValue();
            value.edit(old -> Colour.of(picked.getRed(), picked.getGreen(), picked.getBlue(), picked.getOpacity()));
        });
        Entry entry = new Entry(value.session(), value.label(), () -> Objects.toString(value.shared(), null), typed -> {
            Colour colour = Kind.COLOUR.decode(typed);
            value.editChecked(old -> colour);
        });
        entry.selectOnFirstClick();
        return new Editor(Controls.line(swatch, entry), () -> {
            Colour shared = value.shared();
            swatch.setValue(shared == null ? Color.TRANSPARENT : Color.web(shared.toString()));
            entry.refresh();
        });
    }
}
