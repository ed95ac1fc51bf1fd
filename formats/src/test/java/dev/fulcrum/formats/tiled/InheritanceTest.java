package dev.fulcrum.formats.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.formats.ImportCase;
import dev.fulcrum.formats.TestFiles;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.geometry.TileLookup;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Tiled's things take from their templates, classes, tiles and images, and what is guessed. */
class InheritanceTest extends ImportCase {
    private static final String LAYER = "<layer name='l' width='1' height='1'><data encoding='csv'>1</data></layer>";

    private void map(String tile, String content) throws IOException {
        write("p.tiled-project", """
                {'propertyTypes': [
                 {'name': 'Ice', 'type': 'class', 'useAs': ['tile'], 'members': [{'name': 'friction', 'value': 0.1}]},
                 {'name': 'Ball', 'type': 'class', 'useAs': ['object'], 'members': [{'name': 'restitution', 'value': 0.9}, {'name': 'density', 'value': 2}]}]}""");
        read(
                "a.tmx",
                "<map orientation='orthogonal' width='1' height='1' tilewidth='10' tileheight='10'>"
                        + "<tileset firstgid='1' tilewidth='10' tileheight='10' tilecount='1' columns='1'><image source='t.png'/>"
                        + tile + "</tileset>" + content + "</map>");
    }

    private static String property(String name, Object value) {
        return "<properties><property name='" + name + "' value='" + value + "'/></properties>";
    }

    private static String objects(String objects) {
        return "<objectgroup>" + objects + "</objectgroup>";
    }

    @Test
    void anInstanceOverridesOnlyWhatItStates() throws IOException {
        write(
                "t.tx",
                "<template><object name='o' class='Ball' width='20' height='20'><polygon points='0,0 5,0 0,5'/></object></template>");
        map("", objects("<object template='t.tx' name='' type='' width='0' height='0'><ellipse/></object>"));
        assertThat(value("o", CircleCollider2D.TYPE, CircleCollider2D.RADIUS)).isEqualTo(1);
        assertThat(value("o", CircleCollider2D.TYPE, Collider.RESTITUTION)).isEqualTo(0.9);
    }

    @Test
    void anObjectsClassReplacesItsTilesAndYieldsToTheTilesOwnProperties() throws IOException {
        map(
                "<tile id='0' type='Ice'>" + property("restitution", 0.3) + objects("<object width='10' height='10'/>")
                        + "</tile>",
                objects("<object name='plain' gid='1'/><object name='ball' type='Ball' gid='1'/>"
                        + "<object name='misused' type='Ice' width='5' height='5'/>"));
        assertThat(value("plain", BoxCollider2D.TYPE, Collider.FRICTION)).isEqualTo(0.1);
        assertThat(scene.entity("ball").find(BoxCollider2D.TYPE).encode())
                .containsEntry("restitution", 0.3)
                .containsEntry("density", 2.0)
                .doesNotContainKey("friction");
        assertThat(value("misused", BoxCollider2D.TYPE, Collider.FRICTION)).isEqualTo(0.5);
    }

    @Test
    void aTilesShapeTakesItsLayersPropertiesAndMayNotCollide() throws IOException {
        map(
                "<tile id='0'>"
                        + objects(property("friction", 0.2) + "<object y='5' width='10' height='5'>"
                                + property("collides", false) + "</object><object width='10' height='5'/>")
                        + "</tile>",
                LAYER + objects("<object name='o' gid='1' y='10'/>"));
        assertCorners("l", 0, 0.5, 1, 0.5, 1, 1, 0, 1);
        assertCorners("o", 0, 0.5, 1, 0.5, 1, 1, 0, 1);
        assertThat(value("o", BoxCollider2D.TYPE, Collider.FRICTION)).isEqualTo(0.2);
    }

    @ParameterizedTest
    @CsvSource({"body_type, static", "one_way, true", "is_trigger, true", "blocked, true"})
    void aGuessThatMakesATileCollideIsReported(String name, String value) throws IOException {
        map("<tile id='0'>" + property(name, value) + "</tile>", LAYER + objects("<object name='o' gid='1'/>"));
        assertCorners("l", 0, 0, 1, 0, 1, 1, 0, 1);
        assertRemark("assumed", "\"l\", \"o\"", name);
    }

    @Test
    void aTilesetWhoseImageHasGrownLeavesTheNextOnesTilesAlone() throws IOException {
        Files.write(folder.resolve("grown.png"), TestFiles.grey(BufferedImage.TYPE_BYTE_GRAY, 0, 0, 0, 0));
        read("a.tmx", """
                <map orientation='orthogonal' width='2' height='1' tilewidth='1' tileheight='1'>
                 <tileset firstgid='1' tilewidth='1' tileheight='1' tilecount='1' columns='1'><image source='grown.png' width='1' height='1'/></tileset>
                 <tileset firstgid='2' tilewidth='1' tileheight='1' tilecount='1' columns='1'><image source='next.png'/></tileset>
                 <layer name='l' width='2' height='1'><data encoding='csv'>1,2</data></layer></map>""");
        TileLookup.Picture picture = new TileLookup(scene.entity("l").find(Tilemap2D.TYPE)).picture(2, 0);
        assertThat(picture.image()).isEqualTo("next.png");
        assertThat(picture.source().low()).isEqualTo(Vec2.ZERO);
        assertRemark("2 columns of its image");
    }
}
