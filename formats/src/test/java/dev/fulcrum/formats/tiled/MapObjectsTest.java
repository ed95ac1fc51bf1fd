package dev.fulcrum.formats.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.formats.ImportCase;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.geometry.Piece2D;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MapObjectsTest extends ImportCase {
    private void objects(String orientation, String objects) throws IOException {
        write("sets/things.tsx", """
                <tileset name='things' tilewidth='20' tileheight='10' tilecount='2' columns='0'>
                 <tile id='4' type='Ramp'><image source='ramp.png' width='20' height='10'/>
                  <objectgroup><object x='0' y='10'><polygon points='0,0 20,0 20,-10'/></object></objectgroup></tile>
                 <tile id='7'><image source='crate.png' width='10' height='10'/></tile>
                </tileset>""");
        read(
                "a.tmx",
                "<map orientation='" + orientation
                        + "' skewx='5' width='10' height='10' tilewidth='10' tileheight='10'>"
                        + "<tileset firstgid='11' source='sets/things.tsx'/><objectgroup name='O'>" + objects
                        + "</objectgroup></map>");
    }

    @Test
    void reportsAMisspeltAttribute() throws IOException {
        objects("Orthogonal", "<object name='box' width='30' height='10' rotaton='90'/>");
        assertThat(remarks)
                .filteredOn(line -> line.contains("unknown"))
                .containsExactly("left out: \"box\": The unknown key \"rotaton\". Did you mean \"rotation\"?");
    }

    @Test
    void aMarkedMapIsRecognisedWhereverItsAccentsFall() throws IOException {
        for (String shift : List.of("", " ")) {
            read(
                    "a.tmx",
                    "\uFEFF<map orientation='orthogonal' tilewidth='16' tileheight='16'>" + shift + "<!--"
                            + "é".repeat(10_000) + "--><objectgroup name='café'/></map>");
            assertThat(scene.contains("café")).isTrue();
        }
    }

    @Test
    void findsATemplateWhosePathOnlyHeldOnItsAuthorsMachine() throws IOException {
        write("parts/crate.tx", "<template><object width='10' height='10'/></template>");
        objects("orthogonal", "<object name='box' template='C:\\Games\\Parts\\Crate.tx' x='0' y='90'/>");
        assertCorners("box", 0, 0, 1, 0, 1, 1, 0, 1);
        assertRemark("assumed", "Crate.tx", "parts/crate.tx");
    }

    @Test
    void readsEveryKindOfObject() throws IOException {
        objects("orthogonal", """
                <object name='box' x='10' y='20' width='30' height='10' rotation='90'/>
                <object name='ball' x='10' y='20' width='20' height='20'><ellipse/></object>
                <object name='egg' width='40' height='20'><ellipse/></object>
                <object name='pill' width='40' height='20'><capsule/></object>
                <object name='wedge' x='10' y='100'><polygon points='0,0 20,0 0,-10'/></object>
                <object name='bow'><polygon points='0,0 20,20 20,0 0,20'/></object>
                <object name='line' x='0' y='50'><polyline points='0,0 10,10'/></object>
                <object name='start' type='Spawn' x='30' y='40'><point/></object>
                <object name='sign' width='9' height='9'><text>Hello</text></object>""");
        assertCorners("box", 1, 8, 1, 5, 0, 5, 0, 8);
        assertThat(pieces("ball")).containsExactly(new Piece2D.Round(new Vec2(2, 7), new Vec2(2, 7), 1));
        assertThat(corners("egg")).hasSize(24).contains(new Vec2(4, 9), new Vec2(2, 10));
        assertThat(pieces("pill")).containsExactly(new Piece2D.Round(new Vec2(1, 9), new Vec2(3, 9), 1));
        assertCorners("wedge", 1, 0, 3, 0, 1, 1);
        assertThat(pieces("bow")).hasSize(2);
        assertCorners("line", 0, 5, 1, 4);
        assertThat(scene.worldPose("start").position().xy()).isEqualTo(new Vec2(3, 6));
        assertThat(scene.entity("start").header().get(Entity.TAGS)).containsExactly("Spawn");
        assertThat(pieces("sign")).isEmpty();
        assertRemark("approximated", "egg");
        assertRemark("left out", "sign");
    }

    @Test
    void slantsObjectsWithTheMap() throws IOException {
        String cell = "<object name='cell' x='0' y='10' width='10' height='10'/>";
        objects("isometric", cell);
        assertCorners("cell", 4.5, 9.5, 5, 9, 4.5, 8.5, 4, 9);
        objects("oblique", cell);
        assertCorners("cell", 0.5, 9, 1.5, 9, 2, 8, 1, 8);
    }

    @Test
    void stretchesAndMirrorsATileObjectWithItsShape() throws IOException {
        objects("orthogonal", "<object name='ramp' gid='2147483663' x='10' y='100' width='40' height='10'/>");
        assertCorners("ramp", 1, 0, 5, 0, 1, 1);
        assertThat(value("ramp", Sprite2D.TYPE, Sprite2D.IMAGE)).isEqualTo("sets/ramp.png");
    }

    @Test
    void anInstanceOverridesItsTemplate() throws IOException {
        write("kinds/crate.tx", """
                <template><tileset firstgid='1' source='../sets/things.tsx'/><object name='crate' gid='8' width='20' height='20'>
                 <properties><property name='bodyType' value='dynamic'/><property name='friction' value='0.9'/>
                  <property name='Density' value='3'/></properties></object></template>""");
        objects("orthogonal", """
                <object template='kinds/crate.tx' x='0' y='100'>
                 <properties><property name='friction' value='0.1'/><property name='loot' value='gold'/></properties></object>""");
        assertCorners("crate", 0, 0, 2, 0, 2, 2, 0, 2);
        assertThat(value("crate", Rigidbody2D.TYPE, Rigidbody2D.BODY_TYPE)).isEqualTo(BodyType.DYNAMIC);
        assertThat(value("crate", BoxCollider2D.TYPE, Collider.FRICTION)).isEqualTo(0.1);
        assertThat(value("crate", BoxCollider2D.TYPE, Collider2D.DENSITY)).isEqualTo(3);
        assertThat(scene.properties("crate")).containsExactly(Map.entry("loot", "gold"));
    }

    @Test
    void takesWhatTheMapLeavesOutFromTheProjectsClasses() throws IOException {
        write("game.tiled-project", """
                {'propertyTypes': [
                 {'name': 'Kind', 'type': 'enum', 'storageType': 'int', 'values': ['Static', 'Kinematic', 'Dynamic']},
                 {'name': 'Stuff', 'type': 'class', 'members': [{'name': 'friction', 'value': 0.7}, {'name': 'bounce', 'value': 0.1}]},
                 {'name': 'Loop', 'type': 'class', 'members': [{'name': 'again', 'propertyType': 'Loop', 'value': {}}]},
                 {'name': 'Body', 'type': 'class', 'members': [{'name': 'type', 'propertyType': 'Kind', 'value': 2},
                   {'name': 'stuff', 'propertyType': 'Stuff', 'value': {'bounce': 0.4}}]}]}""");
        objects("orthogonal", """
                <object name='plain' type='Body' width='10' height='10'/>
                <object name='own' class='Loop' width='10' height='10'><properties><property name='b' type='class' propertytype='Body'>
                 <properties><property name='type' type='int' propertytype='Kind' value='1'/></properties></property></properties></object>""");
        assertThat(value("plain", Rigidbody2D.TYPE, Rigidbody2D.BODY_TYPE)).isEqualTo(BodyType.DYNAMIC);
        assertThat(value("own", Rigidbody2D.TYPE, Rigidbody2D.BODY_TYPE)).isEqualTo(BodyType.KINEMATIC);
        for (String id : List.of("plain", "own")) {
            assertThat(value(id, BoxCollider2D.TYPE, Collider.FRICTION)).isEqualTo(0.7);
            assertThat(value(id, BoxCollider2D.TYPE, Collider.RESTITUTION)).isEqualTo(0.4);
        }
    }
}
