package dev.fulcrum.app.assets;

import dev.fulcrum.formats.generate.ImageGrid;
import dev.fulcrum.resources.asset.Bitmap;
import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory;
import javafx.scene.layout.GridPane;
import javafx.util.converter.IntegerStringConverter;

/** The fields that say how an image is cut into cells. */
final class GridRows extends GridPane {
    private final Bitmap image;
    private final Spinner<Integer> width;
    private final Spinner<Integer> height;
    private final Spinner<Integer> margin;
    private final Spinner<Integer> spacing;

    GridRows(Bitmap image, int cellWidth, int cellHeight, Runnable changed) {
        this.image = image;
        setHgap(8);
        setVgap(4);
        width = row("Width", 1, cellWidth, changed);
        height = row("Height", 1, cellHeight, changed);
        margin = row("Margin", 0, 0, changed);
        spacing = row("Spacing", 0, 0, changed);
    }

    ImageGrid grid() {
        return new ImageGrid(image, typed(width), typed(height), typed(margin), typed(spacing));
    }

    /** Read without committing it, which would move the caret between two digits. */
    private static int typed(Spinner<Integer> spinner) {
        return spinner.getValueFactory()
                .getConverter()
                .fromString(spinner.getEditor().getText());
    }

    private Spinner<Integer> row(String name, int least, int value, Runnable changed) {
        Spinner<Integer> spinner = new Spinner<>(least, Math.max(image.width(), image.height()), value);
        SpinnerValueFactory<Integer> values = spinner.getValueFactory();
        // Text that is no number yet leaves the value as it is.
        values.setConverter(new IntegerStringConverter() {
            @Override
            public Integer fromString(String text) {
                return text.strip().matches("[0-9]{1,6}")
                        ? Math.max(least, Integer.parseInt(text.strip()))
                        : values.getValue();
            }
        });
        spinner.setEditable(true);
        spinner.setPrefWidth(110);
        spinner.setId("cut-" + name.toLowerCase(Locale.ROOT));
        spinner.setAccessibleText(name + " in pixels");
        spinner.getEditor().textProperty().addListener((property, was, text) -> changed.run());
        addRow(getRowCount(), new Label(name), spinner, PreviewSheet.note("px"));
        return spinner;
    }
}
