package dev.fulcrum.resources;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fulcrum.resources.json.JsonReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnreadableTextTest {
    @TempDir
    Path folder;

    @Test
    void eachSlipInJsonIsNamedWhereverItIs() {
        Map<String, String> causes = Map.ofEntries(
                Map.entry("“a”: 1}", "typographic quote"),
                Map.entry("'a': “b”}", "typographic quote"),
                Map.entry("'a': −1}", "typographic dash"),
                Map.entry("'a':\u00A01}", "no-break"),
                Map.entry("<<<<<<< HEAD", "merge conflict"),
                Map.entry("'a': 'C:\\games'}", "backslash"),
                Map.entry("'a': 'C:\\users'}", "backslash"),
                Map.entry("'a': 0,5, 'b': 1}", "decimal point"),
                Map.entry("'a': 1,000\n}", "decimal point"),
                Map.entry("'a': NaN}", "finite"),
                Map.entry("'a': -Infinity}", "finite"),
                Map.entry("'a': True}", "lower case"),
                Map.entry("'a': dynamic,\n'b': 1}", "in quotes"),
                Map.entry("'a': trueish\n}", "in quotes"),
                Map.entry("'a': 007}", "starts with a zero"),
                Map.entry("'a': [1}", "does not match"),
                Map.entry("'a': }", "value is missing"),
                Map.entry("'a': 1 'b': 2}", "missing comma"),
                Map.entry("\"a\": \"b\n}", "closing quote"),
                Map.entry("'a': [1, ", "ends too early"),
                Map.entry("'a': 1 /* open", "ends too early"),
                Map.entry("'a': 1} {", "follows the closing"));
        SoftAssertions.assertSoftly(softly -> causes.forEach((text, cause) -> {
            for (int length : new int[] {0, 3990, 20_000}) {
                byte[] bytes = ("{'é': '" + "é".repeat(length) + "',\n" + text).getBytes(UTF_8);
                softly.assertThatThrownBy(() -> JsonReader.read(bytes, "f"))
                        .as(text + " after " + length)
                        .hasMessageStartingWith("f: line ")
                        .hasMessageContaining(cause);
            }
        }));
    }

    @Test
    void aScriptIsReadInAnyUnicodeFormAndNoOther() throws IOException {
        Files.write(folder.resolve("wide.js"), "log('é')".getBytes(UTF_16));
        Files.write(folder.resolve("old.js"), "\nlog('é')".getBytes(ISO_8859_1));
        FileAssets assets = new FileAssets(folder);
        assertThat(assets.script("wide.js")).isEqualTo("log('é')");
        assertThatThrownBy(() -> assets.script("old.js"))
                .hasMessageContainingAll("old.js: line 2, column 6", "not Unicode", "UTF-8");
    }
}
