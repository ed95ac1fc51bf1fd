package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Vec2;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Text that belongs on a picture, starting at a point in logical pixels. The rasteriser draws no text. */
public record Caption(String text, Vec2 at, int colour) {
    /** A length with no more digits than a resolution calls for. */
    static String number(double metres, double resolution) {
        int decimals = Math.max(0, (int) Math.ceil(-Math.log10(resolution) - 1e-9));
        return BigDecimal.valueOf(metres)
                .setScale(decimals, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }
}
