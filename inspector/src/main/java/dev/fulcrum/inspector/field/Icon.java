package dev.fulcrum.inspector.field;

import java.util.List;
import java.util.function.Function;
import javafx.css.CssMetaData;
import javafx.css.SimpleStyleableObjectProperty;
import javafx.css.StyleConverter;
import javafx.css.Styleable;
import javafx.css.StyleableProperty;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import javafx.scene.text.Text;
import org.kordamp.ikonli.Ikon;

/**
 * A Material Design icon, styled by {@code -fx-icon-color} and {@code -fx-icon-size} alone. Ikonli's own node gives each
 * icon an inline style, which JavaFX parses and matches afresh at every change, and loads the font once for each letter.
 */
public final class Icon extends Text {
    static final double USUAL_SIZE = 18;

    private static final CssMetaData<Icon, Paint> COLOUR =
            style("-fx-icon-color", StyleConverter.getPaintConverter(), Color.BLACK, icon -> icon.colour);
    private static final CssMetaData<Icon, Number> SIZE =
            style("-fx-icon-size", StyleConverter.getSizeConverter(), USUAL_SIZE, icon -> icon.size);
    private static final List<CssMetaData<? extends Styleable, ?>> STYLES = List.of(COLOUR, SIZE);

    private final StyleableProperty<Paint> colour = new SimpleStyleableObjectProperty<>(COLOUR, Color.BLACK) {
        @Override
        protected void invalidated() {
            setFill(get());
        }
    };
    private final StyleableProperty<Number> size = new SimpleStyleableObjectProperty<>(SIZE, USUAL_SIZE) {
        @Override
        protected void invalidated() {
            setFont(IconFont.of(get().doubleValue()));
        }
    };

    /** One that is blank until it is given a picture. */
    public Icon() {
        getStyleClass().add("ikonli-font-icon"); // the name that the theme knows icons by
        setFont(IconFont.of(USUAL_SIZE));
    }

    public Icon(Ikon picture) {
        this();
        setPicture(picture);
    }

    public void setPicture(Ikon picture) {
        String glyph = Character.toString(picture.getCode());
        if (!glyph.equals(getText())) {
            setText(glyph);
        }
    }

    @Override
    public List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
        return STYLES;
    }

    private static <T> CssMetaData<Icon, T> style(
            String name, StyleConverter<?, T> converter, T initial, Function<Icon, StyleableProperty<T>> property) {
        return new CssMetaData<>(name, converter, initial) {
            @Override
            public boolean isSettable(Icon icon) {
                return true;
            }

            @Override
            public StyleableProperty<T> getStyleableProperty(Icon icon) {
                return property.apply(icon);
            }
        };
    }
}
