package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.Words;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** Round numbers for axes. */
final class Ticks {
    private Ticks() {}

    /** The least 1, 2 or 5 times a power of ten that is no less than a positive value. */
    static double roundUp(double value) {
        double power = Math.pow(10, Math.floor(Math.log10(value)));
        return power
                * DoubleStream.of(1, 2, 5)
                        .filter(factor -> factor * power >= value)
                        .findFirst()
                        .orElse(10);
    }

    /** At most about {@code most} round values from low to high. */
    static List<Double> between(double low, double high, double most) {
        double gap = roundUp((high - low) / Math.max(1, most));
        return LongStream.rangeClosed((long) Math.ceil(low / gap - 1e-9), (long) Math.floor(high / gap + 1e-9))
                .mapToObj(i -> Words.rounded(i * gap, 10))
                .toList();
    }
}
