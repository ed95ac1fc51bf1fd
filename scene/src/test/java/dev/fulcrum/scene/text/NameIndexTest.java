package dev.fulcrum.scene.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameIndexTest {
    private final NameIndex index =
            new NameIndex(Stream.concat(IntStream.range(0, 10_000).mapToObj(i -> "crate-" + i), Stream.of("player"))
                    .toList());

    @ParameterizedTest
    @CsvSource({"playr, player", "blayer, player", "Player, player", "krate-5127, crate-5127", "crat-77, crate-77"})
    void findsTheNameAmongFewOfMany(String typed, String meant) {
        assertThat(index.suggestion(typed)).contains('"' + meant + '"');
        assertThat(index.candidates(typed)).hasSizeLessThanOrEqualTo(128);
    }
}
