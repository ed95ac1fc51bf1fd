package dev.fulcrum.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.convert.Exporter;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Property;
import dev.fulcrum.scene.PropertyType;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.Tile;
import dev.fulcrum.scene.edit.Ids;
import dev.fulcrum.scene.geometry.TileGrid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CarriedDataTest extends ImportCase {
    private static final Map<String, Data> DATA = Entity.PROPERTIES
            .kind()
            .decode(Map.of(
                    "score", 123456789,
                    "glow", "#ff800080",
                    "wind", List.of(1, 2.5),
                    "loot", List.of("a", Map.of("b", true)),
                    "opens", PropertyType.ENTITY.naming("crate"),
                    "cry", PropertyType.FILE.naming("../sfx/ow.wav")));

    /** A crate in levels/ of a project, exported to out/. */
    private Path export(ComponentType collider, String name) throws IOException {
        write("fulcrum.project.json", "{}");
        write("sfx/ow.wav", "ow");
        Scene level = Scene.of(GameData.withAll(Entity.of("crate", collider.create()), DATA))
                .withProjectSettings(Settings.TYPE
                        .create()
                        .with(
                                Settings.PROPERTIES,
                                Map.of(
                                        "lives",
                                                Property.of(PropertyType.NUMBER)
                                                        .with(Property.WHOLE, true)
                                                        .with(Property.DEFAULT, new Data(3)),
                                        "glow", Property.of(PropertyType.COLOR))));
        Path file = folder.resolve("out").resolve(name);
        Exporter format = name.startsWith("baked") ? Formats.exporter("baked") : Formats.exporterFor(file);
        Formats.write(
                format,
                level,
                new FileAssets(Files.createDirectories(folder.resolve("levels"))),
                file,
                Options.DEFAULT);
        return file;
    }

    @Test
    void tiledPropertiesComeWithTheirTypesFromEveryPlace() throws IOException {
        write("p.tiled-project", """
                {'propertyTypes': [
                  {'name': 'Rank', 'type': 'enum', 'storageType': 'int', 'values': ['grunt', 'boss']},
                  {'name': 'Foe', 'type': 'class', 'members': [
                    {'name': 'health', 'type': 'int', 'value': 5}, {'name': 'skin', 'type': 'color', 'value': '#80ff0000'},
                    {'name': 'cry', 'type': 'file', 'value': 'sfx/ow.wav'}, {'name': 'friction', 'type': 'float', 'value': 0.1}]}]}""");
        write("maps/sets/t.tsx", """
                <tileset name='t' tilewidth='8' tileheight='8' tilecount='1' columns='1'>
                 <properties><property name='steps' type='file' value='mud.wav'/></properties>
                 <image source='t.png' width='8' height='8'/>
                 <tile id='0'><properties>
                  <property name='isLethal' type='bool' value='true'/><property name='collides' type='bool' value='true'/>
                 </properties></tile>
                </tileset>""");
        write("maps/kinds/coin.tx", """
                <template><object width='8' height='8'><properties>
                 <property name='score' type='int' value='1'/><property name='chime' type='file' value='ding.wav'/>
                </properties></object></template>""");
        read("maps/m.tmx", """
                <map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>
                 <properties><property name='code' value='007'/></properties>
                 <tileset firstgid='1' source='sets/t.tsx'/>
                 <layer name='ground' width='1' height='1'>
                  <properties><property name='depth' type='float' value='1.5'/></properties><data encoding='csv'>1</data>
                 </layer>
                 <objectgroup name='things'>
                  <object id='1' name='orc' type='Foe' width='8' height='8'><properties>
                   <property name='health' type='int' value='9'/><property name='rank' type='int' propertytype='Rank' value='1'/>
                   <property name='route' type='list'><item type='object' value='2'/><item type='object' value='0'/></property>
                  </properties></object>
                  <object id='2' name='coin' template='kinds/coin.tx'><properties><property name='score' type='int' value='10'/></properties></object>
                  <object id='3' name='spike' gid='1'/>
                  <object id='4' name='spawn'><properties><property name='mass' type='int' value='70'/></properties><point/></object>
                 </objectgroup>
                </map>""");

        Map<String, Object> tile = Map.of("steps", "sets/mud.wav", "isLethal", true);
        assertThat(scene.properties("map")).isEqualTo(Map.of("code", "007"));
        assertThat(scene.properties("ground")).isEqualTo(Map.of("depth", 1.5));
        assertThat(GameData.bare(TileGrid.tileAt(scene.entity("ground"), new Vec2(0.5, 0.5))
                        .get(Tile.PROPERTIES)))
                .isEqualTo(tile);
        assertThat(scene.properties("spike")).isEqualTo(tile);
        assertThat(scene.properties("coin")).isEqualTo(Map.of("score", 10.0, "chime", "kinds/ding.wav"));
        assertThat(scene.properties("spawn")).isEqualTo(Map.of("mass", 70.0));
        assertThat(Ids.rename(scene, "coin", "gem").properties("orc"))
                .isEqualTo(Map.of(
                        "health",
                        9.0,
                        "skin",
                        "#ff000080",
                        "cry",
                        "../sfx/ow.wav",
                        "rank",
                        "boss",
                        "route",
                        List.of("gem", "")));
    }

    @Test
    void tiledJsonHasTheSameTypes() throws IOException {
        read(write("m.tmj", """
                {'orientation': 'orthogonal', 'width': 1, 'height': 1, 'tilewidth': 8, 'tileheight': 8, 'layers': [
                 {'id': 1, 'type': 'objectgroup', 'objects': [{'id': 7, 'properties': [
                   {'name': 'me', 'type': 'object', 'value': 7}, {'name': 'tint', 'type': 'color', 'value': '#ff102030'},
                   {'name': 'drops', 'type': 'list', 'value': [{'type': 'int', 'value': 2}]}]}]}]}"""), Options.DEFAULT.linked(true));

        assertThat(scene.properties("object-7"))
                .isEqualTo(Map.of("me", "object-7", "tint", "#102030", "drops", List.of(2.0)));
    }

    @Test
    void rubeGivesThoseOfTheWorldBodiesAndFixtures() throws IOException {
        read("w.json", """
                {'customProperties': [{'name': 'par', 'float': '3FC00000'}],
                 'body': [{'name': 'b', 'customProperties': [{'name': 'hp', 'int': 4}, {'name': 'aim', 'vec2': 0}],
                   'fixture': [{'circle': {'radius': 1}, 'customProperties': [{'name': 'hp', 'int': 5}, {'name': 'c', 'color': [255, 0, 0, 255]}]}]}]}""");

        assertThat(scene.properties("world")).isEqualTo(Map.of("par", 1.5));
        assertThat(scene.properties("b")).isEqualTo(Map.of("hp", 4.0, "aim", List.of(0.0, 0.0), "c", "#ff0000"));
        assertThat(GameData.declarations(scene).get("hp").get(Property.WHOLE)).isTrue();
        assertRemark("differ in the custom property \"hp\"");
    }

    @Test
    void demiGivesItsGameplayData() throws IOException {
        read(
                "a.scene.json",
                "{'id': 'scene://a', 'entities': [{'id': 'e', 'components': {'GameplayData': {'values': {'hp': {'now': 5}}}}}]}");

        assertThat(scene.properties("e")).isEqualTo(Map.of("hp", Map.of("now", 5.0)));
        assertThat(remarks).noneMatch(remark -> remark.contains("GameplayData"));
    }

    @Test
    void anyNodesExtrasAreItsProperties() throws IOException {
        read(
                "a.gltf",
                "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0, 1]}], 'nodes': [{'name': 'spawn', 'extras': {'team': 2}}, {'extras': 3}]}");

        assertThat(scene.entities()).hasSize(1);
        assertThat(scene.properties("spawn")).isEqualTo(Map.of("team", 2.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.b2d.json", "a.glb"})
    void anExportComesBackWithDefaultsAndTypes(String name) throws IOException {
        read(export(name.endsWith("glb") ? BoxCollider3D.TYPE : BoxCollider2D.TYPE, name), Options.DEFAULT);

        Map<String, Data> expected = new HashMap<>(DATA);
        expected.put("lives", new Data(3));
        expected.put("cry", new Data(PropertyType.FILE.naming("sfx/ow.wav")));
        assertThat(GameData.own(scene.entity("crate"))).isEqualTo(expected);
    }

    @Test
    void godotAndTheBakedFileSayWhichCellsHaveData() throws IOException {
        LoadedScene level = SceneFiles.load(write("a.scene.json", """
        {'entities': [{'id': 'map', 'components': {'TilemapCollider2D': {}, 'Tilemap2D': {
          'tiles': [[1, 2], [2, 1]], 'tileset': {'tiles': [{'id': 2, 'properties': {'isLethal': true}}]}}}}]}"""));
        for (String format : List.of("godot", "baked")) {
            Formats.write(
                    Formats.exporter(format), level.scene(), level.assets(), folder.resolve(format), Options.DEFAULT);
        }

        assertThat(Files.readString(folder.resolve("godot")))
                .contains(
                        "metadata/cell_size = Vector2(100, 100)",
                        "metadata/tiles = [{\"cells\": PackedVector2Array(0, -1, 1, -2), \"properties\": {\"isLethal\": true}}]");
        assertThat(new Doc(JsonReader.read(folder.resolve("baked")), "")
                        .object("baked")
                        .objects("tilemaps")
                        .get(0)
                        .objects("tiles"))
                .extracting(tile -> tile.object("properties").flag("isLethal", false))
                .containsExactly(false, true);
    }

    @Test
    void eachFormatHasThemInItsOwnTypes() throws IOException {
        assertThat(Files.readString(export(BoxCollider2D.TYPE, "a.b2d.json")).replaceAll("\\s", ""))
                .contains(
                        "{\"int\":3,\"name\":\"lives\"}",
                        "\"color\":[255,128,0,128]",
                        "\"vec2\":{\"x\":1,\"y\":2.5}",
                        "{\"name\":\"opens\",\"string\":\"crate\"}");
        assertThat(Files.readString(export(BoxCollider2D.TYPE, "a.tscn")))
                .contains(
                        "\"lives\": 3",
                        "\"glow\": Color(1, 0.5019608, 0, 0.5019608)",
                        "\"opens\": \"crate\"",
                        "\"cry\": \"sfx/ow.wav\"");

        Doc baked = new Doc(JsonReader.read(export(BoxCollider2D.TYPE, "baked.scene.json")), "");
        Doc properties = baked.object("baked").objects("entities").get(0).object("properties");
        assertThat(properties.number("lives", 0)).isEqualTo(3);
        assertThat(properties.text("opens")).isEqualTo("crate");
        assertThat(baked.object("files").text(properties.text("cry"))).endsWith("base64,b3c=");
    }
}
