package dev.fulcrum.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.model.Models;
import dev.fulcrum.resources.SceneFiles;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class EncodingsTest extends ImportCase {

    @Test
    void aModelsCommentsMayBeInAnyEncoding() throws IOException {
        assertThat(Models.read(("# ©\n" + TestFiles.PYRAMID_OBJ).getBytes(ISO_8859_1), "a.obj", folder)
                        .triangleCount())
                .isEqualTo(6);
    }

    @Test
    void aMapIsReadInUnicodeOrInTheEncodingThatItDeclares() throws IOException {
        String map = """
                <?xml version="1.0" encoding="UTF-8"?>
                <map orientation="orthogonal" tilewidth="8" tileheight="8"><objectgroup>
                <object id="1" name="café" width="8" height="8"/></objectgroup></map>""";
        assertThat(imported(map.getBytes(UTF_16))).contains("café");
        assertThat(imported(map.replace("UTF-8", "ISO-8859-1").getBytes(ISO_8859_1)))
                .contains("café");
        assertThatThrownBy(() -> imported(map.getBytes(ISO_8859_1)))
                .hasMessageContainingAll("m.tmx: line 3, column 25", "not Unicode", "UTF-8");
    }

    private String imported(byte[] map) throws IOException {
        return SceneFiles.text(Formats.read(Files.write(folder.resolve("m.tmx"), map), Options.DEFAULT)
                .loaded()
                .scene());
    }
}
