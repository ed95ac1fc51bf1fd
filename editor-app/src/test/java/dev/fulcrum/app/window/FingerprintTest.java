package dev.fulcrum.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FingerprintTest {
    @TempDir
    Path folder;

    @Test
    void itIsTheSizeAndChecksumOfAllTheContent() throws IOException {
        Path file = folder.resolve("level.scene.json");
        assertThat(Fingerprint.of(Files.writeString(file, "123456789"))).isEqualTo(new Fingerprint(9, 0xE3069283L));
        assertThat(Fingerprint.of(Files.writeString(file, " ".repeat(100_000) + "a")))
                .isNotEqualTo(Fingerprint.of(Files.writeString(file, " ".repeat(100_000) + "b")));
    }

    @Test
    void whatCannotBeReadIsNotMissing() {
        assertThat(Fingerprint.of(folder.resolve("none"))).isEqualTo(Fingerprint.MISSING);
        assertThat(Fingerprint.of(folder)).isNotEqualTo(Fingerprint.MISSING);
    }
}
