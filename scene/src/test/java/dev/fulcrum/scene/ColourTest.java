package dev.fulcrum.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class ColourTest {
    @Test
    void isReadAndWrittenAsInCss() {
        assertThat(Kind.COLOUR.decode("#FF800040").argb()).isEqualTo(0x40FF8000);
        assertThat(Kind.COLOUR.decode(" f80 ").argb()).isEqualTo(0xFFFF8800);
        assertThat(Kind.COLOUR.encode(new Colour(0x0400_80FF))).isEqualTo("#0080ff04");
        assertThat(Kind.COLOUR.encode(Colour.WHITE)).isEqualTo("#ffffff");
        assertThatThrownBy(() -> Kind.COLOUR.decode("#12345"))
                .isInstanceOf(BadValueException.class)
                .hasMessageContaining("#12345");
    }
}
