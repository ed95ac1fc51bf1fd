package dev.fulcrum.formats.rube;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.ImportCase;
import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.geometry.Piece2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class B2dJsonExporterTest extends ImportCase {
    private static final Component DYNAMIC = Rigidbody2D.of(BodyType.DYNAMIC);
    private static final String STEPPING =
            "assumed: The game steps the world 240 times a second, as stepsPerSecond says.";

    private List<String> roundTrip(Scene original) throws IOException {
        Path file = folder.resolve("out.b2d.json");
        Report report =
                Formats.write(Formats.exporterFor(file), original, new FileAssets(folder), file, Options.DEFAULT);
        read(file, Options.DEFAULT);
        assertThat(report.lines(true)).contains(STEPPING);
        return report.lines(true).stream()
                .filter(line -> !line.equals(STEPPING))
                .toList();
    }

    private List<String> roundTrip(String entities) throws IOException {
        return roundTrip(SceneFiles.read(("{entities: [" + entities + "]}").getBytes(UTF_8), "test"));
    }

    private Doc written() throws IOException {
        return new Doc(JsonReader.read(folder.resolve("out.b2d.json")), "");
    }

    private Doc writtenBody() throws IOException {
        return written().objects("body").get(0);
    }

    @Test
    void aPolygonIsSetInByItsSkinAndItsDensityStillGivesItsMass() throws IOException {
        roundTrip(
                "{id: 'a', components: {BoxCollider2D: {size: [2, 2]}, Rigidbody2D: {body_type: 'dynamic', auto_mass: false, mass: 7}}}");
        Doc fixture = writtenBody().objects("fixture").get(0);
        assertThat(Values.vertices(fixture.object("polygon"))).hasSize(4).contains(new Vec2(0.9925, -0.9925));
        assertThat(Values.number(fixture, "density") * 1.985 * 1.985).isCloseTo(7, within(1e-5));
        assertCorners("a", -1, -1, 1, -1, 1, 1, -1, 1);
        assertThat(value("a", Rigidbody2D.TYPE, Rigidbody.MASS)).isEqualTo(7);
        assertThat(scene.settings().get(Settings.PHYSICS_RATE)).isEqualTo(60);
    }

    @Test
    void anOffsetCentreKeepsItsVelocityAndIsNotWeighedAgain() throws IOException {
        roundTrip("""
                {id: 'a', components: {Transform2D: {rotation: 90}, BoxCollider2D: {},
                  Rigidbody2D: {body_type: 'dynamic', center_of_mass: [0.25, 0], velocity: [1, 0], angular_velocity: 180}}}""");
        assertThat(Values.vector(writtenBody(), "linearVelocity").x()).isCloseTo(1 + Math.PI / 4, within(1e-6));
        assertThat(Values.number(writtenBody().objects("fixture").get(0), "density"))
                .isZero();
        assertThat(value("a", Rigidbody2D.TYPE, Rigidbody2D.VELOCITY).distance(new Vec2(1, 0)))
                .isLessThan(1e-6);
        assertThat(value("a", PolygonCollider2D.TYPE, Collider2D.DENSITY)).isEqualTo(1);
        assertThat(remarks).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"CapsuleCollider2D: {size: [1, 1.002]} | circle", "BoxCollider2D: {size: [1, 0.001]} | chain"})
    void noSliverIsWritten(String collider, String shape) throws IOException {
        roundTrip("{id: 'a', components: {" + collider + "}}");
        assertThat(writtenBody().objects("fixture")).isNotEmpty().allMatch(fixture -> fixture.has(shape));
    }

    @Test
    void idsAndTagsComeBackAndAMarkerIsAnEmptyBody() throws IOException {
        assertThat(roundTrip("""
                        {id: 'c7', name: 'Crate', tags: ['loot', 'a, "b"'], components: {BoxCollider2D: {}}},
                        {id: 'start', tags: ['spawn'], components: {Transform2D: {position: [3, 4]}}}""")).isEmpty();
        assertThat(scene.entities())
                .extracting(Entity::id, Entity::name, entity -> entity.header().get(Entity.TAGS))
                .containsExactly(
                        tuple("c7", "Crate", List.of("loot", "a, \"b\"")), tuple("start", "start", List.of("spawn")));
        assertThat(value("start", Transform2D.TYPE, Transform2D.POSITION)).isEqualTo(new Vec2(3, 4));
    }

    @Test
    void aSpriteIsAnImageOfJustItsPixels() throws IOException {
        BufferedImage sheet = new BufferedImage(8, 4, BufferedImage.TYPE_INT_ARGB);
        sheet.setRGB(6, 1, 0xFF112233);
        ImageIO.write(sheet, "png", folder.resolve("hero.png").toFile());
        assertThat(roundTrip("""
                        {id: 'a', components: {Transform2D: {position: [5, 0], scale: [-3, 1]}, BoxCollider2D: {},
                          Sprite2D: {image: 'hero.png', pixels_per_unit: 2, source_rect: [6, 0, 2, 4], anchor: [0, 0]}}}""")).isEmpty();
        BufferedImage cut = ImageIO.read(folder.resolve("out_images/hero.png").toFile());
        assertThat(List.of(cut.getWidth(), cut.getHeight(), cut.getRGB(0, 1))).containsExactly(2, 4, 0xFF112233);
        assertThat(value("a_image", Transform2D.TYPE, Transform2D.POSITION)).isEqualTo(new Vec2(-1.5, 1));
        assertThat(value("a_image", Transform2D.TYPE, Transform2D.SCALE)).isEqualTo(new Vec2(-3, 1));
        assertThat(value("a_image", Sprite2D.TYPE, Sprite2D.PIXELS_PER_UNIT)).isEqualTo(2);
        assertThat(remarks).isEmpty();
    }

    @Test
    void bodiesKeepTheNamesThatAGameLooksThemUpBy() throws IOException {
        Entity first = Entity.of("a", Transform2D.at(0, 0), DYNAMIC, BoxCollider2D.TYPE.create())
                .with(Entity.NAME, "crate");
        roundTrip(Scene.of(first, first.with(Entity.ID, "b")));
        assertThat(scene.entities()).extracting(Entity::name).containsExactly("crate", "crate");
    }

    @Test
    void keepsGeometryMaterialsAndFilters() throws IOException {
        List<String> lines = roundTrip(Scene.of(
                        Entity.of(
                                "crate",
                                Transform2D.at(1, 2)
                                        .with(Transform2D.ROTATION, 90.0)
                                        .with(Transform2D.SCALE, new Vec2(2, 1)),
                                DYNAMIC.with(Rigidbody2D.INERTIA, 7.0),
                                BoxCollider2D.TYPE
                                        .create()
                                        .with(Collider.FRICTION, 0.25)
                                        .with(Collider.RESTITUTION, 0.75)
                                        .with(Collider2D.DENSITY, 3.0)
                                        .with(Collider.LAYER, "props")),
                        Entity.of(
                                        "knob",
                                        Transform2D.at(1, 0),
                                        CircleCollider2D.TYPE.create().with(Collider2D.ONE_WAY, new Vec2(0, 1)))
                                .with(Entity.PARENT, "crate"))
                .withSetting(Settings.LAYERS, List.of("default", "props"))
                .withSetting(Settings.DISABLED_LAYER_PAIRS, List.of(List.of("props", "props"))));
        assertCorners("crate", 0.5, 1, 1.5, 1, 1.5, 3, 0.5, 3);
        assertThat(pieces("crate")).contains(new Piece2D.Round(new Vec2(1, 4), new Vec2(1, 4), 1));
        assertThat(value("crate", PolygonCollider2D.TYPE, Collider.FRICTION)).isEqualTo(0.25);
        assertThat(value("crate", PolygonCollider2D.TYPE, Collider.RESTITUTION)).isEqualTo(0.75);
        assertThat(value("crate", PolygonCollider2D.TYPE, Collider2D.DENSITY)).isEqualTo(3);
        assertThat(value("crate", PolygonCollider2D.TYPE, Collider.CATEGORY_BITS))
                .isEqualTo(2);
        assertThat(value("crate", PolygonCollider2D.TYPE, Collider.MASK_BITS) & 3)
                .isEqualTo(1);
        assertThat(value("crate", Rigidbody2D.TYPE, Rigidbody2D.AUTO_MASS)).isTrue();
        assertThat(value("crate", Rigidbody2D.TYPE, Rigidbody2D.INERTIA)).isCloseTo(7, within(1e-4));
        assertThat(lines).containsExactly("left out: \"knob\": The field one_way.");
        assertThat(scene.settings().get(Settings.LAYERS)).containsExactly("default", "props");
        assertThat(remarks).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(
            value = Joint2D.Type.class,
            names = {"REVOLUTE", "PRISMATIC", "WHEEL", "WELD", "DISTANCE"})
    void keepsJoints(Joint2D.Type type) throws IOException {
        boolean driven = type != Joint2D.Type.WELD && type != Joint2D.Type.DISTANCE;
        boolean limited = type == Joint2D.Type.REVOLUTE || type == Joint2D.Type.PRISMATIC;
        Component joint = Joint2D.TYPE
                .create()
                .with(Joint2D.KIND, type)
                .with(Joint2D.ANCHOR, new Vec2(1, 0))
                .with(Joint2D.AXIS, driven && type != Joint2D.Type.REVOLUTE ? new Vec2(0.6, 0.8) : null)
                .with(Joint.LIMITS, limited ? List.of(-10.0, 20.0) : null)
                .with(Joint.MOTOR_SPEED, driven ? 30.0 : 0)
                .with(Joint.MAX_MOTOR_FORCE, driven ? 40.0 : 0)
                .with(Joint.SPRING_HERTZ, limited ? 0 : 4.0)
                .with(Joint.SPRING_DAMPING, limited ? 0 : 0.5);
        assertThat(roundTrip(Scene.of(Entity.of(
                        "arm",
                        Transform2D.at(2, 3).with(Transform2D.ROTATION, 90.0),
                        DYNAMIC,
                        BoxCollider2D.TYPE.create(),
                        joint))))
                .isEqualTo(
                        type == Joint2D.Type.WELD
                                ? List.of("left out: \"arm\": The format's weld joint has no stretch.")
                                : List.of());
        for (Field<?> field : List.of(
                Joint2D.KIND,
                Joint2D.ANCHOR,
                Joint2D.AXIS,
                Joint.LIMITS,
                Joint.MOTOR_SPEED,
                Joint.MAX_MOTOR_FORCE,
                Joint.SPRING_HERTZ,
                Joint.SPRING_DAMPING)) {
            assertThat((Object) value("arm", Joint2D.TYPE, field))
                    .as(field.key())
                    .isEqualTo(joint.get(field));
        }
        assertThat(value("arm", Joint2D.TYPE, Joint.OTHER)).isEqualTo("world");
        assertThat(value("arm", Joint2D.TYPE, Joint2D.OTHER_ANCHOR)).isEqualTo(new Vec2(2, 4));
    }

    @Test
    void refusesASceneThatIsAll3D() {
        assertThatThrownBy(() -> roundTrip(Scene.of(Entity.of("cube", BoxCollider3D.TYPE.create()))))
                .hasMessageContaining("no 2D");
    }
}
