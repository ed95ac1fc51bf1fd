package dev.fulcrum.inspector.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Data;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2*0.35|0.7",
                "0,5|0.5",
                "-,25|-0.25",
                "0,125|0.125",
                "1e-3|0.001",
                "0.1+0.2|0.3",
                "(1+2)*3|9",
                "-2^2|-4",
                "2^-1|0.5",
                "1-2-3|-4",
                "8/2/2|2",
                "sqrt(16) × 2|8",
                "−3|-3",
                "sin(30)|0.5",
                "3 m|3",
                "+=1|11",
                "*=0,5|5",
                "-=2*2|6",
                "0.12345678901234566|0.12345678901234566"
            })
    void readsWhatPeopleType(String typed, double expected) {
        assertThat(Expression.change(typed, "m").applyAsDouble(10)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''|not a number",
                "abc|not a number",
                "2*|not a number",
                "(1|not a number",
                "1 2|not a number",
                "1,2,3|not a number",
                "NaN|not a number",
                "1/0|no finite value",
                "sqrt(-1)|no finite value",
                "1e999|no finite value",
                "/=0|no finite value",
                "1,000|Type 1000 or 1.000"
            })
    void explainsWhatItCannotRead(String typed, String message) {
        assertThatThrownBy(() -> Expression.change(typed, "").applyAsDouble(10))
                .isInstanceOf(BadValueException.class)
                .hasMessageContaining(message);
    }

    @Test
    void refusesDeepNestingWithoutOverflowingTheStack() {
        assertThatThrownBy(() -> Expression.evaluate("(".repeat(100_000))).isInstanceOf(BadValueException.class);
    }

    @Test
    void dataReadsBackAsItWasWritten() {
        Stream.of(
                        "word",
                        "12",
                        "true",
                        " padded ",
                        "[",
                        "",
                        "two\nlines",
                        3.5,
                        false,
                        null,
                        List.of(1, "a"),
                        Map.of("k", List.of()))
                .map(Data::new)
                .forEach(data -> assertThat(DataText.read(DataText.write(data))).isEqualTo(data));
    }
}
