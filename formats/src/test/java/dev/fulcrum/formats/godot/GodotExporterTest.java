package dev.fulcrum.formats.godot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.Examples;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.Sprite2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GodotExporterTest {
    private static final Component DYNAMIC = Rigidbody2D.of(BodyType.DYNAMIC);
    private static final Component BOX = BoxCollider2D.TYPE.create();

    @TempDir
    Path folder;

    private String text = "";
    private Report report = new Report();

    @Test
    void writesPixelsWithYDownAndBakesScale() throws IOException {
        export(Scene.of(Entity.of(
                        "crate",
                        Transform2D.at(1, 2).with(Transform2D.ROTATION, 90.0).with(Transform2D.SCALE, new Vec2(2, 1)),
                        DYNAMIC.with(Rigidbody2D.VELOCITY, new Vec2(3, 4)).with(Rigidbody2D.ANGULAR_VELOCITY, 180.0),
                        BOX.with(Collider2D.OFFSET, new Vec2(1, 1))
                                .with(Collider2D.DENSITY, 3.0)
                                .with(Collider.RESTITUTION, 0.25)))
                .withSetting(Settings.GRAVITY, new Vec3(1, -4.9, 0)));
        assertThat(node("crate", "."))
                .contains(
                        "type=\"RigidBody2D\"",
                        "position = Vector2(100, -200)",
                        "rotation = -1.570796",
                        "mass = 6\n",
                        "gravity_scale = 0.5\n",
                        "constant_force = Vector2(600, 0)",
                        "center_of_mass = Vector2(200, -100)",
                        "linear_velocity = Vector2(300, -400)",
                        "angular_velocity = -3.141593",
                        "bounce = 0.25")
                .doesNotContain("\nscale");
        assertThat(node("Shape", "crate"))
                .contains("position = Vector2(200, -100)", "RectangleShape2D", "size = Vector2(200, 100)");
        assertThat(report.notes()).isEmpty();
    }

    @Test
    void childrenGiveTheirShapesToTheBodyAndStaticsSplitByMaterial() throws IOException {
        export(Scene.of(
                Entity.of("cart", DYNAMIC, BOX),
                Entity.of(
                                "flag",
                                Transform2D.at(0, 2),
                                CapsuleCollider2D.TYPE
                                        .create()
                                        .with(CapsuleCollider2D.SIZE, new Vec2(3, 1))
                                        .with(Collider.FRICTION, 0.1))
                        .with(Entity.PARENT, "cart"),
                Entity.of("floor", BOX, BOX.with(Collider.FRICTION, 0.9), BOX.with(Collider.IS_TRIGGER, true))));
        assertThat(node("Shape2", "cart"))
                .contains(
                        "CapsuleShape2D",
                        "radius = 50",
                        "height = 300",
                        "position = Vector2(0, -200)",
                        "rotation = 1.570796");
        assertThat(node("Part", "floor")).contains("StaticBody2D", "friction = 0.9");
        assertThat(node("Trigger", "floor")).contains("Area2D");
        assertThat(report.notes())
                .anyMatch(note -> note.entity().equals("flag") && note.text().contains("material"));
    }

    @Test
    void masksMeetOnlyWhereBothSidesAgree() throws IOException {
        export(Scene.of(
                        Entity.of(
                                "shy",
                                DYNAMIC,
                                BOX.with(Collider.CATEGORY_BITS, 4).with(Collider.MASK_BITS, 2)),
                        Entity.of("bold", DYNAMIC, BOX),
                        Entity.of("toy", BOX).with(Entity.LAYER, "toys"))
                .withSetting(Settings.LAYERS, List.of("default", "toys"))
                .withSetting(Settings.DISABLED_LAYER_PAIRS, List.of(List.of("toys", "toys"))));
        assertThat(node("bold", ".")).contains("collision_layer = 1\n", "collision_mask = " + (0xFFFF_FFFFL - 4));
        assertThat(node("toy", ".")).contains("collision_layer = 2\n", "collision_mask = " + (0xFFFF_FFFFL - 2));
    }

    @Test
    void aOneWayWallFacesItsDirection() throws IOException {
        export(Scene.of(Entity.of(
                "gate", BOX.with(BoxCollider2D.SIZE, new Vec2(1, 4)).with(Collider2D.ONE_WAY, new Vec2(1, 0)))));
        assertThat(node("Shape", "gate"))
                .contains("one_way_collision = true", "rotation = 1.570796", "size = Vector2(400, 100)");
    }

    @Test
    void jointsTurnClockwiseAndGroovesRunAlongY() throws IOException {
        Component joint = Joint2D.TYPE.create().with(Joint.LIMITS, List.of(-1.0, 2.0));
        export(Scene.of(
                Entity.of("lift", Transform2D.at(5, 0), DYNAMIC, BOX, joint.with(Joint2D.KIND, Joint2D.Type.PRISMATIC)),
                Entity.of(
                        "arm",
                        DYNAMIC,
                        BOX,
                        joint.with(Joint.LIMITS, List.of(0.0, 90.0))
                                .with(Joint.OTHER, "lift")
                                .with(Joint.BREAK_FORCE, 5.0))));
        assertThat(node("lift", "Joints"))
                .contains(
                        "GrooveJoint2D",
                        "position = Vector2(400, 0)",
                        "rotation = -1.570796",
                        "length = 300",
                        "initial_offset = 100",
                        "node_a = NodePath(\"../../Joints/World\")",
                        "node_b = NodePath(\"../../lift\")");
        assertThat(node("arm", "Joints"))
                .contains("angular_limit_lower = -1.570796", "angular_limit_upper = 0\n", "disable_collision = true");
        assertThat(report.lines(true)).anyMatch(line -> line.contains("\"arm\"") && line.contains("break_force"));
    }

    @Test
    void writes3DBasesByRowsAndTerrainInCells() throws IOException {
        Component terrain = HeightfieldCollider.TYPE
                .create()
                .with(HeightfieldCollider.HEIGHTS, Numbers.copyOf(0, 1, 2, 3))
                .with(HeightfieldCollider.EXTENT, new Vec3(4, 2, 4));
        Component hinge = Joint3D.TYPE
                .create()
                .with(Joint3D.KIND, Joint3D.Type.HINGE)
                .with(Joint3D.AXIS, new Vec3(0, 1, 0))
                .with(Joint.LIMITS, List.of(0.0, 90.0));
        export(Scene.of(
                Entity.of(
                        "door",
                        Transform3D.at(1, 2, 3).with(Transform3D.ROTATION, new Vec3(0, 90, 0)),
                        Rigidbody3D.of(BodyType.DYNAMIC),
                        BoxCollider3D.TYPE.create(),
                        hinge),
                Entity.of("hill", terrain),
                Entity.of("strip", terrain.with(HeightfieldCollider.EXTENT, new Vec3(2, 1, 4)))));
        assertThat(node("door", ".")).contains("Transform3D(0, 0, 1, 0, 1, 0, -1, 0, 0, 1, 2, 3)");
        assertThat(node("door", "Joints"))
                .contains("Transform3D(0, 1, 0, 0, 0, 1, 1, 0, 0, 1, 2, 3)", "angular_limit/lower = -1.570796");
        assertThat(node("Shape", "hill"))
                .contains("PackedFloat32Array(0, 0.5, 1, 1.5)", "Transform3D(4, 0, 0, 0, 4, 0, 0, 0, 4, 0, 0, 0)");
        assertThat(node("Shape", "strip"))
                .as("clockwise from above")
                .contains("PackedVector3Array(1, 3, 2, -1, 2, 2, 1, 1, -2, ");
    }

    @Test
    void aSpriteWhoseImageIsMissingIsReported() throws IOException {
        Component sprite = Sprite2D.TYPE.create().with(Sprite2D.IMAGE, "gone.png");
        export(Scene.of(
                Entity.of("whole", sprite),
                Entity.of("cut", sprite.with(Sprite2D.SOURCE_RECT, List.of(0.0, 0.0, 8.0, 8.0)))));
        assertThat(report.lines(true))
                .containsExactly("left out: \"whole\", \"cut\": Its sprite, whose image cannot be read.");
        assertThat(text).doesNotContain("Sprite2D");
    }

    @Test
    void namesStayText() throws IOException {
        export(Scene.of(
                Entity.of("a", BOX).with(Entity.NAME, "é\"]\n[node x.y\\").with(Entity.TAGS, List.of("say \"hi\"")),
                Entity.of("b", BOX).with(Entity.NAME, "twin"),
                Entity.of("c", BOX).with(Entity.NAME, "twin")));
        assertThat(text)
                .contains(
                        "[node name=\"é_]_[node x_y\\\\\" type=\"StaticBody2D\" parent=\".\" groups=[\"say \\\"hi\\\"\"]]",
                        "parent=\"twin\"",
                        "parent=\"twin2\"");
    }

    @Test
    void everyExampleExportsWithEveryPathAndResourceResolved() throws IOException {
        for (Examples.Example example : Examples.all()) {
            export(example.load());
            Set<String> paths = new HashSet<>(Set.of("."));
            matches("name=\"([^\"]*)\" type=\"\\w+\" parent=\"([^\"]*)\"").forEach(node -> {
                assertThat(paths).contains(node.group(2));
                assertThat(paths.add(node.group(2).equals(".") ? node.group(1) : node.group(2) + "/" + node.group(1)))
                        .isTrue();
            });
            matches("NodePath\\(\"../../([^\"]*)\"")
                    .forEach(path -> assertThat(paths).contains(path.group(1)));
            matches("(?:Sub|Ext)Resource\\((\"\\w+\")")
                    .forEach(use -> assertThat(text).contains(" id=" + use.group(1)));
            matches("path=\"([^\"]*)\"")
                    .forEach(image -> assertThat(folder.resolve(image.group(1))).isNotEmptyFile());
        }
    }

    private Stream<MatchResult> matches(String pattern) {
        return Pattern.compile(pattern).matcher(text).results();
    }

    private void export(Scene scene) throws IOException {
        Path file = folder.resolve("level.tscn");
        report = Formats.write(Formats.exporterFor(file), scene, new FileAssets(folder), file, Options.DEFAULT);
        text = Files.readString(file);
    }

    /** A node's section, followed by those of the resources that it uses. */
    private String node(String name, String parent) {
        String section = section("[node name=\"" + name + "\"", "parent=\"" + parent + "\"");
        return section
                + Pattern.compile("SubResource\\((\"\\w+\")")
                        .matcher(section)
                        .results()
                        .map(use -> section("[sub_resource", "id=" + use.group(1)))
                        .collect(Collectors.joining());
    }

    private String section(String start, String attribute) {
        return Stream.of(text.split("\n\n"))
                        .filter(each -> each.startsWith(start) && each.contains(attribute))
                        .findFirst()
                        .orElseThrow()
                + "\n";
    }
}
