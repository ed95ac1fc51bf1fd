package dev.fulcrum.formats.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fulcrum.formats.ImportCase;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Base64;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TileLayersTest extends ImportCase {
    /** Tile 1 is solid, tile 2 a triangle in the top-left corner that is twice as wide as tall, and tile 3 is art. */
    private static final String TILESET = """
            <tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='4' columns='2'>
             <image source='t.png' width='32' height='32'/>
             <tile id='0'><properties><property name='collides' type='bool' value='true'/></properties></tile>
             <tile id='1'><objectgroup><object x='0' y='0'><polygon points='0,0 8,0 0,4'/></object></objectgroup></tile>
            </tileset>""";

    private static String map(String attributes, String layers) {
        return "<?xml version='1.0'?><map tilewidth='16' tileheight='16' " + attributes + ">" + TILESET + layers
                + "</map>";
    }

    private static String square(String data) {
        return map(
                "orientation='orthogonal' width='2' height='2'",
                "<layer name='L' width='2' height='2'>" + data + "</layer>");
    }

    private static String packed(String compression, byte[] raw) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "gzip" -> new GZIPOutputStream(bytes);
            case "zlib" -> new DeflaterOutputStream(bytes);
            case "zstd" -> new ZstdOutputStream(bytes);
            default -> bytes;
        }) {
            out.write(raw);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "gzip", "zlib", "zstd"})
    void readsEveryEncodingAlikeInXmlAndJson(String compression) throws IOException {
        read("a.tmx", square("<data encoding='csv'>\n0,3,\n2147483649,1\n</data>"));
        assertCorners("L", 0, 0, 2, 0, 2, 1, 0, 1);
        Scene expected = scene;
        String data = packed(compression, new byte[] {0, 0, 0, 0, 3, 0, 0, 0, 1, 0, 0, -128, 1, 0, 0, 0});
        read("a.tmx", square("<data encoding='base64' compression='" + compression + "'>\n " + data + "\n</data>"));
        assertThat(scene).isEqualTo(expected);
        read("a.tmx", square("<data><tile/><tile gid='3'/><tile gid='2147483649'/><tile gid='1'/></data>"));
        assertThat(scene).isEqualTo(expected);
        // JSON as it was before Tiled 1.2, under a name that says nothing.
        read("a.txt", """
                {'orientation': 'orthogonal', 'width': 2, 'height': 2, 'tilewidth': 16, 'tileheight': 16,
                 'tilesets': [{'firstgid': 1, 'name': 't', 'tilewidth': 16, 'tileheight': 16, 'image': 't.png',
                   'imagewidth': 32, 'imageheight': 32, 'tileproperties': {'0': {'collides': 'true'}},
                   'tiles': {'1': {'objectgroup': {'objects': [{'polygon': [{'x':0,'y':0}, {'x':8,'y':0}, {'x':0,'y':4}]}]}}}}],
                 'layers': [{'type': 'tilelayer', 'name': 'L', 'width': 2, 'height': 2, 'encoding': 'base64',
                   'compression': '%s', 'data': '%s'}]}""".formatted(compression, data));
        assertThat(scene).isEqualTo(expected);
    }

    /** The right-angled corner, then the steps from it along the long side and the short one. */
    @ParameterizedTest
    @CsvSource({
        "0, 0,1,  0.5,0,  0,-0.25", "4, 1,1, -0.5,0,  0,-0.25", "2, 0,0,  0.5,0,  0,0.25", "6, 1,0, -0.5,0,  0,0.25",
        "1, 0,1,  0,-0.5,  0.25,0", "5, 1,1,  0,-0.5, -0.25,0", "3, 0,0,  0,0.5,  0.25,0", "7, 1,0,  0,0.5, -0.25,0"
    })
    void flipsATilesShapeInAllEightWays(
            long flips, double x, double y, double longX, double longY, double shortX, double shortY)
            throws IOException {
        read("a.tmx", square("<data encoding='csv'>0,0," + (flips << 29 | 2) + ",0</data>"));
        assertCorners("L", x, y, x + longX, y + longY, x + shortX, y + shortY);
    }

    @Test
    void placesChunksOfAnInfiniteMapThroughGroupOffsetsAtTheChosenScale() throws IOException {
        read(write("a.tmx", map("orientation='orthogonal' infinite='1' width='2' height='2'", """
                <group name='G' offsetx='8'><layer name='L' offsety='8'><data encoding='csv'>
                 <chunk x='-2' y='-1' width='2' height='1'>0,1</chunk><chunk x='0' y='-1' width='2' height='1'>1,0</chunk>
                </data></layer></group>""")), new Options(8.0));
        assertCorners("L", -1, 3, 3, 3, 3, 5, -1, 5);
    }

    @Test
    void givesASolidTileTheFootprintOfItsOrientation() throws IOException {
        String second = "<layer name='L' width='2' height='2'><data encoding='csv'>0,0,1,0</data></layer>";
        read("a.tmx", map("orientation='isometric' width='2' height='2'", second));
        assertCorners("L", 0, 1, 0.5, 1.5, 1, 1, 0.5, 0.5);
        read("a.tmx", map("orientation='staggered' staggeraxis='y' staggerindex='odd' width='2' height='2'", second));
        assertCorners("L", 0.5, 0.5, 1, 1, 1.5, 0.5, 1, 0);
        read(
                "a.tmx",
                map(
                        "orientation='hexagonal' hexsidelength='8' staggeraxis='x' staggerindex='even' width='2' height='2'",
                        second));
        assertThat(corners("L"))
                .hasSize(6)
                .allSatisfy(corner -> assertThat(Stream.of(
                                new Vec2(0, 0.5),
                                new Vec2(0.25, 0),
                                new Vec2(0.75, 0),
                                new Vec2(1, 0.5),
                                new Vec2(0.75, 1),
                                new Vec2(0.25, 1)))
                        .anyMatch(exact -> exact.distance(corner) < 1e-4));
        read("a.tmx", map("orientation='oblique' skewx='4' width='2' height='2'", second));
        assertCorners("L", 0.5, 0, 1.5, 0, 1.25, 1, 0.25, 1);
    }

    @Test
    void guessesWhatIsSolidOnlyWhenTheMapDoesNotSay() throws IOException {
        String art = "<layer name='%s' width='1' height='1'><data encoding='csv'>3</data></layer>";
        read("a.tmx", map("width='1' height='1'", art.formatted("Background") + art.formatted("Level")));
        assertThat(pieces("Background")).isEmpty();
        assertCorners("Level", 0, 0, 1, 0, 1, 1, 0, 1);
        assertRemark("assumed", "Level", "solid");
        read("a.tmx", map("width='1' height='1'", art.formatted("Level") + art.formatted("Collisions")));
        assertThat(pieces("Level")).isEmpty();
        assertThat(pieces("Collisions")).hasSize(1);
    }

    @Test
    void refusesBadDataByNameAndUnpacksNoMoreThanTheLayerHolds() throws IOException {
        String flood = packed("zlib", new byte[4 << 20]);
        assertThatThrownBy(
                        () -> read("a.tmx", square("<data encoding='base64' compression='zlib'>" + flood + "</data>")))
                .hasMessageContainingAll("a.tmx", "layer \"L\"", "more tiles");
        assertThatThrownBy(() -> read("a.tmx", square("<data encoding='base64' compression='zstd'>AAAAAAAA</data>")))
                .hasMessageContaining("zstd data is damaged");
        assertThatThrownBy(() -> read(
                        "a.tmx",
                        map(
                                "width='1' height='1'",
                                "<layer width='99999' height='99999'><data encoding='csv'>1</data></layer>")))
                .hasMessageContaining("limit");
    }

    @Test
    void followsNoEntityAndReadsATilesetOnlyAsOne() throws IOException {
        Path secret = write("secret.txt", "hidden words");
        assertThatThrownBy(() -> read(
                        "a.tmx",
                        "<!DOCTYPE map [<!ENTITY x SYSTEM '" + secret.toUri() + "'>]><map width='1'>&x;</map>"))
                .hasMessageContaining("not valid XML")
                .hasMessageNotContaining("hidden words");
        write("other.json", "{'words': 'hidden words'}");
        assertThatThrownBy(() -> read(
                        "a.tmx",
                        square("<data encoding='csv'>9,0,0,0</data>")
                                .replace("<layer", "<tileset firstgid='9' source='other.json'/><layer")))
                .hasMessageContaining("not a Tiled tileset")
                .hasMessageNotContaining("hidden words");
    }
}
