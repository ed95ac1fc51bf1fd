package dev.fulcrum.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SharpnessTest {
    private static final long MILLISECOND = 1_000_000;
    private final Sharpness sharpness = new Sharpness();

    private double draw(long atMillis, long takesMillis) {
        double scale = sharpness.choose(2, false, atMillis * MILLISECOND);
        sharpness.drawn(atMillis * MILLISECOND, (atMillis + takesMillis) * MILLISECOND);
        return scale;
    }

    @Test
    void slowMotionIsCoarseAndTheRestAfterItIsSharp() {
        assertThat(List.of(draw(0, 60), draw(70, 15), draw(90, 15))).containsExactly(2.0, 1.0, 1.0);
        assertThat(sharpness.isDue(150 * MILLISECOND)).isFalse();
        assertThat(sharpness.isDue(400 * MILLISECOND)).isTrue();
        assertThat(draw(400, 60)).isEqualTo(2);
        assertThat(sharpness.isDue(900 * MILLISECOND)).isFalse();
    }

    @Test
    void quickMotionStaysSharp() {
        assertThat(List.of(draw(0, 10), draw(16, 10), draw(32, 10))).containsOnly(2.0);
    }

    @Test
    void slowModelsAreCoarseOnAnyScreenUntilThePictureRests() {
        Sharpness pictures = new Sharpness();
        pictures.drawn(0, 100_000_000);

        assertThat(pictures.choose(1, true, 110_000_000)).isEqualTo(1);
        assertThat(pictures.isCoarse()).isTrue();
        assertThat(pictures.isDue(400_000_000)).isTrue();

        pictures.choose(1, true, 400_000_000);
        assertThat(pictures.isCoarse()).isFalse();
    }
}
