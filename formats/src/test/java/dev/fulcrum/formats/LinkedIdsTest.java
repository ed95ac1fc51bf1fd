package dev.fulcrum.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinkedIdsTest {
    private static final String MAP = """
            <map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
             <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="2" columns="2">
              <image source="t.png" width="32" height="16"/>
              <tile id="1"><properties><property name="friction" type="float" value="0"/></properties></tile>
             </tileset>
             %s
            </map>""";

    @TempDir
    Path folder;

    private Scene linked(String name, String text) throws IOException, ResourceException {
        return Formats.read(Files.writeString(folder.resolve(name), text), Options.DEFAULT.linked(true))
                .loaded()
                .scene();
    }

    private static List<String> ids(Scene scene) {
        return scene.entities().stream().map(Entity::id).toList();
    }

    @Test
    void tiledObjectsKeepTheirIdsWhenRenamedReorderedAndMoved() throws Exception {
        Scene before = linked("a.tmx", MAP.formatted("""
                <objectgroup id="4" name="props">
                 <object id="7" name="crate" x="0" y="0"/><object id="9" name="crate" x="16" y="0"/>
                </objectgroup>"""));
        Scene after = linked("a.tmx", MAP.formatted("""
                <objectgroup id="5" name="props"><object id="10" name="crate"/><object id="9" name="chest" x="16" y="0"/></objectgroup>
                <objectgroup id="4" name="things"><object id="11" type="coin"/></objectgroup>"""));

        assertThat(ids(before)).containsExactly("layer-4", "object-7", "object-9");
        assertThat(ids(after)).containsExactly("layer-5", "object-10", "object-9", "layer-4", "object-11");
        assertThat(after.entities())
                .extracting(Entity::name)
                .containsExactly("props", "crate", "chest", "things", "coin 11");
        assertThat(after.worldPose("object-9")).isEqualTo(before.worldPose("object-9"));
    }

    @Test
    void paintingAnotherMaterialLeavesTheLayerAndItsTilesTheirIds() throws Exception {
        String layer = "<layer id='2' name='solid' width='2' height='1'><data encoding='csv'>%s</data></layer>";
        Scene plain = linked("a.tmx", MAP.formatted(layer.formatted("0,1")));
        Scene ice = linked("a.tmx", MAP.formatted(layer.formatted("0,2")));
        Scene both = linked("a.tmx", MAP.formatted(layer.formatted("2,1")));

        assertThat(ids(plain)).containsExactly("layer-2", "layer-2-tiles");
        assertThat(ids(both)).containsExactly("layer-2", ids(ice).get(1), "layer-2-tiles");
        assertThat(both.worldPose("layer-2")).isEqualTo(plain.worldPose("layer-2"));
    }

    @Test
    void aRubeSaveGoesByItsNumbers() throws Exception {
        Scene scene = linked("a.rube", """
                {"metaworld": {"metabody": [{"id": 8, "name": "crate"}, {"id": 3, "name": "crate"}]}}""");

        assertThat(ids(scene)).containsExactly("body-8", "body-3");
        assertThat(scene.entity("body-3").name()).isEqualTo("crate");
    }

    @Test
    void exportedBodiesThatShareANameDoNotSwapIds() throws Exception {
        String crate = "{\"name\": \"crate\", \"position\": {\"x\": %d, \"y\": 0}}";
        String world = "{\"body\": [{\"name\": \"ground\"}, %s, %s]}";
        Scene before = linked("a.json", world.formatted(crate.formatted(1), crate.formatted(2)));
        Scene after = linked("a.json", world.formatted(crate.formatted(2), crate.formatted(3)));

        assertThat(ids(after))
                .startsWith("ground", ids(before).get(2))
                .doesNotContain(ids(before).get(1));
    }
}
