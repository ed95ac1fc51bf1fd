package dev.fulcrum.app.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixedClockTest {
    private final FixedClock clock = new FixedClock(1 / 60.0);

    private int stepsIn(int frames, double seconds, double speed) {
        return IntStream.range(0, frames)
                .map(frame -> clock.tick(seconds, speed))
                .sum();
    }

    @ParameterizedTest
    @CsvSource({"60, 1, 600", "144, 1, 600", "25, 1, 600", "60, 0.25, 150", "60, 4, 2400"})
    void tenSecondsTakeTheSameStepsAtAnyFrameRate(int frameRate, double speed, int steps) {
        assertThat(stepsIn(10 * frameRate, 1.0 / frameRate, speed)).isEqualTo(steps);
    }

    @Test
    void jitterIsAveragedOverEightFrames() {
        IntUnaryOperator frame = index -> clock.tick((index % 8 < 4 ? 0.4 : 1.6) / 60, 1);
        assertThat(IntStream.range(0, 80).map(frame).boxed().toList().subList(8, 80))
                .containsOnly(1);
    }

    @Test
    void aStallIsNotCaughtUp() {
        stepsIn(8, 1 / 60.0, 1);
        assertThat(clock.tick(30, 1) + stepsIn(7, 1 / 60.0, 1)).isEqualTo(7 + 6);
    }

    @Test
    void whatIsLeftOverIsTheBlend() {
        assertThat(clock.tick(1.25 / 60, 1)).isEqualTo(1);
        assertThat(clock.blend()).isCloseTo(0.25, within(1e-9));
    }
}
