package dev.fulcrum.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fulcrum.formats.baked.Bake;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.Colour;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.Tilemap2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tint, flips, size and draw order, in and out. */
class ArtFormatsTest extends ImportCase {
    private static final Component SPRITE =
            Sprite2D.TYPE.create().with(Sprite2D.IMAGE, "art.png").with(Sprite2D.PIXELS_PER_UNIT, 2.0);
    private static final Scene LEVEL = Scene.of(
            Entity.of(
                    "front",
                    BoxCollider2D.TYPE.create(),
                    SPRITE.with(Sprite2D.TINT, new Colour(0x33FF8000))
                            .with(Sprite2D.OPACITY, 0.5)
                            .with(Sprite2D.DRAW_ORDER, 3)
                            .with(Sprite2D.FLIP_X, true)
                            .with(Sprite2D.SIZE, new Vec2(3, 2))),
            Entity.of("fence", SPRITE.with(Sprite2D.SIZE, new Vec2(1.5, 1)).with(Sprite2D.TILED, true)),
            Entity.of(
                    "wedge",
                    Transform2D.at(9, 0),
                    PolygonCollider2D.TYPE.create(),
                    SPRITE.with(Sprite2D.CLIPPED, true).with(Sprite2D.DRAW_ORDER, 4)));

    @BeforeEach
    void writeImage() throws IOException {
        Files.write(folder.resolve("art.png"), TestFiles.grey(BufferedImage.TYPE_BYTE_GRAY, 1, 2, 3, 4));
    }

    private Path export(String name) throws IOException {
        Path file = folder.resolve(name);
        Formats.write(Formats.exporterFor(file), LEVEL, new FileAssets(folder), file, Options.DEFAULT);
        return file;
    }

    @Test
    void theBakedFileHasThem() throws IOException {
        JsonNode sprites = new ObjectMapper()
                .readTree(JsonWriter.line(new Bake(LEVEL, new FileAssets(folder)).whole()))
                .get("sprites");

        assertThat(sprites.get(0).toString().replace('"', '\''))
                .contains("'opacity':0.1,", "'tint':'#ff8000'", "'flip_x':true", "'size':[3,2]", "'draw_order':3");
        assertThat(sprites.at("/0/order").asLong())
                .isGreaterThan(sprites.at("/1/order").asLong());
        assertThat(sprites.at("/2/clip")).hasToString("[[-0.5,-0.5],[0.5,-0.5],[0,0.5]]");
        assertThat(sprites.at("/1/tiled").asBoolean()).isTrue();
    }

    @Test
    void godotHasThem() throws IOException {
        assertThat(Files.readString(export("level.tscn")))
                .contains(
                        "self_modulate = Color(1, 0.5019608, 0, 0.1)",
                        "z_index = 3",
                        "flip_h = true",
                        "scale = Vector2(150, 100)",
                        "uv = PackedVector2Array(0, 2, 2, 2, 2, 0, 0, 0, 0, 2, 1, 2, 1, 0, 0, 0)")
                .containsPattern("uv = PackedVector2Array\\((0, 2, 2, 2, 1, 0|2, 2, 1, 0, 0, 2|1, 0, 0, 2, 2, 2)\\)");
    }

    @Test
    void b2dJsonHasThemAndGivesThemBack() throws IOException {
        read(export("level.b2d.json"), Options.DEFAULT);
        List<Entity> images = scene.entities().stream()
                .filter(entity -> entity.has(Sprite2D.TYPE))
                .toList();

        assertThat(images)
                .extracting(image -> scene.worldPose(image).position().x())
                .containsExactly(-0.25, 0.5, 0.0, 9.0);
        String front = images.get(2).id();
        assertThat(value(front, Sprite2D.TYPE, Sprite2D.TINT)).hasToString("#ff8000");
        assertThat(value(front, Sprite2D.TYPE, Sprite2D.OPACITY)).isCloseTo(0.1, within(1e-6));
        assertThat(scene.worldPose(front).scale().xy()).isEqualTo(new Vec2(-1.5, 1));
    }

    @Test
    void tiledGivesThem() throws IOException {
        read("map.tmx", """
                <map orientation='orthogonal' width='1' height='1' tilewidth='2' tileheight='2'>
                <tileset firstgid='1' name='t' tilewidth='2' tileheight='2' tilecount='1' columns='1'><image source='art.png' width='2' height='2'/></tileset>
                <group name='g' tintcolor='#80ff8000' opacity='0.5'>
                <layer name='ground' width='1' height='1' tintcolor='#80ffff'><data encoding='csv'>1</data></layer></group>
                <objectgroup name='props'><object id='1' name='bush' gid='2147483649' x='0' y='2' width='2' height='2'/></objectgroup>
                <imagelayer name='sky' repeatx='1' offsetx='3'><image source='art.png' width='2' height='2'/></imagelayer>
                <objectgroup name='ai'><object id='3' name='Patrol route' x='0' y='0'><polyline points='0,0 2,0'/></object></objectgroup>
                <objectgroup name='marks'><object id='2' x='0' y='0'><point/></object></objectgroup>
                </map>""");

        assertThat(value("ground", Tilemap2D.TYPE, Sprite2D.TINT)).hasToString("#80800080");
        assertThat(value("ground", Tilemap2D.TYPE, Sprite2D.OPACITY)).isEqualTo(0.5);
        assertThat(value("ground", Tilemap2D.TYPE, Sprite2D.DRAW_ORDER)).isEqualTo(-2);
        assertThat(value("sky", Sprite2D.TYPE, Sprite2D.DRAW_ORDER)).isZero();
        assertThat(value("sky", Sprite2D.TYPE, Sprite2D.SIZE))
                .as("two repeats to its left cover the map")
                .isEqualTo(new Vec2(3, 1));
        assertThat(scene.entities())
                .filteredOn(entity -> entity.has(EdgeCollider2D.TYPE))
                .singleElement()
                .matches(route -> route.find(EdgeCollider2D.TYPE).get(Collider.IS_TRIGGER));
        assertThat(value("bush", Sprite2D.TYPE, Sprite2D.FLIP_X)).isTrue();
        assertThat(scene.worldPose("bush").scale()).isEqualTo(Vec3.ONE);
    }
}
