package dev.fulcrum.formats.rube;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.ImportCase;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.FileAssets;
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
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.geometry.Piece2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class B2dJsonExporterTest extends ImportCase {
    private static final Component DYNAMIC = Rigidbody2D.of(BodyType.DYNAMIC);

    private List<String> roundTrip(Scene original) throws IOException {
        Path file = folder.resolve("out.b2d.json");
        Report report =
                Formats.write(Formats.exporterFor(file), original, new FileAssets(folder), file, Options.DEFAULT);
        read(file, Options.DEFAULT);
        return report.lines(true);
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
