package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Vec2;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Text that belongs on a picture. The rasteriser draws no text.
 *
 * @param at logical pixels: the middle of the text's left end, or of its right end if {@code style} says so
 */
public record Caption(String text, Vec2 at, Style style) {
    /** How a caption is set. */
    public enum Style {
        /** A faint number by a grid line. */
        RULER,
        /** The same, ending at its point. */
        RULER_FROM_RIGHT,
        /** A measurement on a plate. */
        PLATE
    }

    /** A length with no more digits than a resolution calls for. */
    static String number(double metres, double resolution) {
        int decimals = Math.max(0, (int) Math.ceil(-Math.log10(resolution) - 1e-9));
        return BigDecimal.valueOf(metres)
                .setScale(decimals, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }
}
