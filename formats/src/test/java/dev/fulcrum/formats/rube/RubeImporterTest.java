package dev.fulcrum.formats.rube;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fulcrum.formats.ImportCase;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.geometry.Piece2D;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class RubeImporterTest extends ImportCase {
    private static final String SQUARE = "'polygon': {'vertices': {'x': [0, 2, 2, 0], 'y': [0, 0, 2, 2]}}";

    @Test
    void wrapsAConcavePolygon() throws IOException {
        read(
                "a.json",
                "{'body': [{'name': 'b', 'fixture': [{'polygon': {'vertices': {'x': [0, 2, 4, 2], 'y': [0, 1, 0, 3]}}}]}]}");
        assertCorners("b", 0, 0, 4, 0, 2, 3);
        assertRemark("\"b\"", "convex hull");
    }

    @Test
    void aSavedShapeOfAnUnknownTypeIsNoLine() throws IOException {
        read(
                "a.rube",
                "{'metaworld': {'metabody': [{'name': 'b', 'fixture': [{'shapes': [{'type': 'polygon.'}], 'vertices': {'x': [0, 1, 1], 'y': [0, 0, 1]}}]}]}}");
        assertThat(pieces("b")).isEmpty();
        assertRemark("left out", "polygon.");
    }

    @Test
    void aSavedBodyWeighsWhatItsFixturesDoSensorsIncluded() throws IOException {
        String square =
                "'density': 2, 'shapes': [{'type': 'polygon'}], 'vertices': {'x': [0, 1, 1, 0], 'y': [0, 0, 1, 1]}";
        read(
                "a.rube",
                "{'metaworld': {'metabody': [{'name': 'b', 'type': 'dynamic', 'fixture': [{" + square
                        + "}, {'sensor': true, " + square + "}]}]}}");
        assertThat(scene.entity("b").rigidbody().encode())
                .containsEntry("mass", 4.0)
                .doesNotContainKey("fixed_rotation");
    }

    @Test
    void readsHexFloatsZeroVectorsAndMissingValues() throws IOException {
        read("w.json", """
                {'gravity': {'x': 0, 'y': 'C1200000'}, 'stepsPerSecond': 120, 'body': [
                 {'name': 'ball', 'type': 2, 'position': 0, 'linearVelocity': '0', 'angle': '3FC90FDB', 'awake': true, 'fixture': [
                  {'density': 1, 'filter-categoryBits': 4, 'filter-maskBits': 3, 'filter-groupIndex': -2,
                   'circle': {'center': {'x': '3F800000'}, 'radius': '3F000000'}}]},
                 {'fixture': [{'sensor': true, 'chain': {'vertices': {'x': [0, 1, 1, 0], 'y': [0, 0, 1, 0]}}}]}]}""");
        assertThat(scene.settings().get(Settings.GRAVITY)).isEqualTo(new Vec3(0, -10, 0));
        assertThat(scene.settings().get(Settings.PHYSICS_RATE)).isEqualTo(120);
        assertThat(scene.settings().get(Settings.ENABLE_SLEEP)).isFalse();
        assertThat(pieces("ball")).containsExactly(new Piece2D.Round(new Vec2(0, 1), new Vec2(0, 1), 0.5));
        assertThat(value("ball", CircleCollider2D.TYPE, Collider.FRICTION)).isZero();
        assertThat(value("ball", CircleCollider2D.TYPE, Collider.CATEGORY_BITS)).isEqualTo(4);
        assertThat(value("ball", CircleCollider2D.TYPE, Collider.MASK_BITS)).isEqualTo(3);
        assertThat(value("ball", Rigidbody2D.TYPE, Rigidbody.COLLISION_GROUP)).isEqualTo(-2);
        assertThat(value("ball", Rigidbody2D.TYPE, Rigidbody.GRAVITY_SCALE)).isEqualTo(1);
        assertThat(value("body1", Rigidbody2D.TYPE, Rigidbody2D.BODY_TYPE)).isEqualTo(BodyType.STATIC);
        assertThat(value("body1", EdgeCollider2D.TYPE, EdgeCollider2D.LOOP)).isTrue();
        assertThat(value("body1", EdgeCollider2D.TYPE, Collider.IS_TRIGGER)).isTrue();
    }

    @Test
    void namedFilterBitsBecomeLayers() throws IOException {
        read("w.json", "{'body': [], 'collisionbitplanes': {'names': ['bitplane1', 'hero', 'bitplane3']}}");
        assertThat(scene.settings().get(Settings.LAYERS)).containsExactly("bitplane1", "hero");
        read("w.json", "{'body': [], 'collisionbitplanes': {'names': ['hero', 'hero']}}");
        assertThat(scene.settings().get(Settings.LAYERS)).containsExactly("default");
        assertRemark("filter bits", "repeated");
    }

    @Test
    void keepsMassDataThatDiffersFromTheShapes() throws IOException {
        String body =
                "{'name': '%s', 'type': 2, 'awake': true, 'massData-mass': %s, 'massData-center': {'x': %s, 'y': 1},"
                        + " 'massData-I': %s, 'fixture': [{'density': 1, " + SQUARE + "}]}";
        read(
                "w.json",
                "{'body': [" + body.formatted("plain", 4, 1, 32 / 3.0) + "," + body.formatted("loaded", 10, 1.5, 90)
                        + "]}");
        assertThat(value("plain", Rigidbody2D.TYPE, Rigidbody2D.AUTO_MASS)).isTrue();
        assertThat(value("loaded", Rigidbody2D.TYPE, Rigidbody.MASS)).isEqualTo(10);
        assertThat(value("loaded", Rigidbody2D.TYPE, Rigidbody2D.CENTER_OF_MASS))
                .isEqualTo(new Vec2(0.5, 0));
        assertThat(value("loaded", Rigidbody2D.TYPE, Rigidbody2D.INERTIA)).isEqualTo(90 - 10 * (1.5 * 1.5 + 1));
        assertThat(scene.entity("plain").rigidbody().isSet(Rigidbody2D.INERTIA)).isFalse();
        assertThat(remarks).isEmpty();
    }

    @Test
    void putsAJointOnBodyBAndReportsThoseThatHaveNoCounterpart() throws IOException {
        read("w.json", """
                {'body': [{'name': 'a'}, {'name': 'b', 'type': 2, 'angle': 1.5707964}], 'joint': [
                 {'type': 'prismatic', 'bodyB': 1, 'anchorA': {'x': 3}, 'localAxisA': {'x': 1}, 'enableLimit': true,
                  'upperLimit': 2, 'motorSpeed': 1, 'maxMotorForce': 50},
                 {'type': 'gear', 'bodyB': 1}, {'type': 'weld', 'bodyB': 7}]}""");
        assertThat(scene.entity("b").all(Joint2D.TYPE)).hasSize(1);
        assertThat(value("b", Joint2D.TYPE, Joint.OTHER)).isEqualTo("a");
        assertThat(value("b", Joint2D.TYPE, Joint2D.OTHER_ANCHOR)).isEqualTo(new Vec2(3, 0));
        assertThat(value("b", Joint2D.TYPE, Joint2D.AXIS)).isEqualTo(new Vec2(0, -1));
        assertThat(value("b", Joint2D.TYPE, Joint.LIMITS)).containsExactly(0.0, 2.0);
        assertThat(value("b", Joint2D.TYPE, Joint.MAX_MOTOR_FORCE)).isZero();
        assertRemark("left out", "gear");
        assertRemark("left out", "joint[2]");
    }

    @Test
    void readsAnEditorSave() throws IOException {
        read("w.rube", """
                {'metaworld': {'metabody': [{'id': 5, 'name': 'a', 'type': 'static'}, {'id': 9, 'name': 'b', 'type': 'dynamic',
                  'fixture': [{'density': 1, 'shapes': [{'type': 'polygon'}], 'vertices': {'x': [0, 1, 0], 'y': [0, 0, 1]}}]}],
                 'metajoint': [{'type': 'revolute', 'bodyA': 5, 'bodyB': 9, 'referenceAngle': -1.5707964}]}}""");
        assertCorners("b", 0, 0, 1, 0, 0, 1);
        assertThat(value("b", Joint2D.TYPE, Joint.REFERENCE_ANGLE)).isEqualTo(-90);
        assertThat(value("b", Joint2D.TYPE, Joint.OTHER)).isEqualTo("a");
    }

    @Test
    void reportsAMisspeltKeyAndTakesAChoiceInAnyCase() throws IOException {
        read("w.json", """
                {'gravty': 0, 'body': [{'name': 'a', 'fixture': [{'frction': 1, 'circle': {'radius': 1}}]},
                 {'name': 'b', 'type': 'Dynamic', 'awake': true}], 'joint': [{'type': 'Weld', 'bodyB': 1}]}""");
        assertThat(remarks)
                .containsExactly(
                        "left out: \"a\": The unknown key \"frction\". Did you mean \"friction\"?",
                        "left out: The unknown key \"gravty\". Did you mean \"gravity\"?");
        assertThat(value("b", Joint2D.TYPE, Joint2D.KIND)).isEqualTo(Joint2D.Type.WELD);
    }

    @Test
    void namesThePlaceOfABadValue() {
        assertThatThrownBy(() -> read("w.json", "{'body': [{}, {'fixture': [{'circle': {'radius': 'big'}}]}]}"))
                .hasMessageContainingAll("w.json", "body[1]", "fixture[0]", "radius", "\"big\"");
    }
}
