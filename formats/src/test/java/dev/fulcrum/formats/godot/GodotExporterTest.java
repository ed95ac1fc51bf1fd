package dev.fulcrum.formats.godot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.Examples;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Surface;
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
import dev.fulcrum.scene.component.Combine;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.TileSheet;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.Tileset;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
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
        assertThat(report.lines(true))
                .containsExactly(
                        "approximated: Godot has no sub-steps, so a falling body gets 3.1 cm further in each second.");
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
        assertThat(node("Shape2", "cart")).contains("metadata/id = \"flag\"", "metadata/surface = {\"friction\": 0.1}");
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
                .contains(
                        "one_way_collision = true",
                        "rotation = 1.570796",
                        "size = Vector2(400, 100)",
                        "position = Vector2(-0.02, 0)");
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
                        "position = Vector2(359.1752, 0)",
                        "rotation = -1.570796",
                        "length = 300",
                        "initial_offset = 100",
                        "node_a = NodePath(\"../World\")",
                        "node_b = NodePath(\"../../lift\")");
        assertThat(node("Brace", "Joints/lift"))
                .as("two radii of gyration, of 1/√6 m, further")
                .contains("position = Vector2(0, 81.64966)");
        assertThat(node("arm", "Joints")).contains("PinJoint2D", "disable_collision = true");
        assertThat(node("Drive", "Joints/arm")).contains("lower_limit = -1.570796", "upper_limit = 0\n");
        assertThat(node("Breaking", "FulcrumScripts")).contains("\"break_force\": 500,", "\"break_force\": inf,");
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
                .contains("Transform3D(-1, 0, 0, 0, 0, 1, 0, 1, 0, 1, 2, 3)", "angular_limit/lower = -1.570796");
        assertThat(node("Shape", "hill"))
                .contains("PackedFloat32Array(0, 0.5, 1, 1.5)", "Transform3D(4, 0, 0, 0, 4, 0, 0, 0, 4, 0, 0, 0)");
        assertThat(node("Shape", "strip"))
                .as("clockwise from above")
                .contains("PackedVector3Array(1, 3, 2, -1, 2, 2, 1, 1, -2, ", "backface_collision = true");
    }

    @Test
    void terrainWithHolesIsTheTrianglesThatRemain() throws IOException {
        export(Scene.of(Entity.of(
                "hill",
                HeightfieldCollider.TYPE
                        .create()
                        .with(HeightfieldCollider.COLS, 3)
                        .with(HeightfieldCollider.HEIGHTS, Numbers.copyOf(new double[6]))
                        .with(HeightfieldCollider.EXTENT, new Vec3(4, 1, 2))
                        .with(HeightfieldCollider.HOLES, List.of(List.of(0, 0, 1, 1))))));
        assertThat(node("Shape", "hill"))
                .contains("PackedVector3Array(2, 0, 1, 0, 0, 1, 2, 0, -1, 2, 0, -1, 0, 0, 1, 0, 0, -1)");
    }

    @Test
    void aPolygonHasItsOwnInertiaAndAWeldIsBracedInProportionToItsBody() throws IOException {
        export(Scene.of(
                Entity.of(
                        "wedge",
                        DYNAMIC,
                        PolygonCollider2D.TYPE
                                .create()
                                .with(
                                        PolygonCollider2D.POINTS,
                                        List.of(new Vec2(4, 0), new Vec2(5, 0), new Vec2(4, 1)))),
                Entity.of(
                        "beam",
                        DYNAMIC,
                        BOX.with(BoxCollider2D.SIZE, new Vec2(8, 6)),
                        Joint2D.TYPE
                                .create()
                                .with(Joint2D.KIND, Joint2D.Type.WELD)
                                .with(Joint2D.ANCHOR, new Vec2(-4, 0)))));
        assertThat(node("wedge", ".")).contains("inertia = 555.5556", "center_of_mass = Vector2(433.3333, -33.3333)");
        assertThat(node("beam", "Joints")).contains("position = Vector2(-288.6751, 0)", "bias = 0.01");
        assertThat(node("Brace", "Joints/beam")).contains("position = Vector2(577.3503, 0)");
        assertThat(node("Motion2D", "FulcrumScripts"))
                .contains("sizes = PackedVector2Array(35.35534, 74.5356, 300, 500)");
    }

    @Test
    void aSoftSpringIsBuiltInAndARopeIsScripted() throws IOException {
        Component distance = Joint2D.TYPE
                .create()
                .with(Joint2D.KIND, Joint2D.Type.DISTANCE)
                .with(Joint2D.OTHER_ANCHOR, new Vec2(0, 2));
        export(Scene.of(Entity.of(
                "bob",
                DYNAMIC,
                BOX,
                distance.with(ComponentType.ENABLED, false),
                distance.with(Joint.SPRING_HERTZ, 1.0).with(Joint.SPRING_DAMPING, 0.5),
                distance.with(Joint.LIMITS, List.of(0.0, 3.0)))));
        assertThat(node("bob", "Joints"))
                .contains("DampedSpringJoint2D", "stiffness = 39.47842", "damping = 0.7853982", "metadata/index = 1");
        assertThat(node("Drive", "Joints/bob2"))
                .contains("kind = 0", "upper_limit = 300", "anchor_a = Vector2(0, -200)", "disable_collision = true");
        assertThat(text)
                .contains(
                        "metadata/entities = {\"bob\": NodePath(\"bob\")}",
                        "metadata/joints = {\"bob\": [NodePath(\"Joints/bob\"), NodePath(\"Joints/bob2\")]}");
        assertThat(folder.resolve("level_scripts").toFile().list())
                .containsExactlyInAnyOrder(
                        "helper.gd", "body.gd", "motion_2d.gd", "joint_2d.gd", "freedom_2d.gd", "row_2d.gd");
    }

    @Test
    void aSceneThatBuiltInNodesCanRunHasNoScript() throws IOException {
        Component box = BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, new Vec3(1, 2, 3));
        export(Scene.of(
                Entity.of("floor", box),
                Entity.of(
                        "crate",
                        Rigidbody3D.of(BodyType.DYNAMIC)
                                .with(Rigidbody.MASS, 12.0)
                                .with(Rigidbody.LINEAR_DAMPING, 6.0),
                        box)));
        assertThat(node("crate", "."))
                .contains(
                        "inertia = Vector3(13, 10, 5)",
                        "center_of_mass_mode = 1",
                        "continuous_cd = true",
                        "linear_damp = 5.709755");
        assertThat(folder.toFile().list()).containsExactly("level.tscn");
    }

    @Test
    void anEditedScriptIsNotReplaced() throws IOException {
        Scene scene = Scene.of(Entity.of("crate", DYNAMIC, BOX));
        export(scene);
        Path script = Files.writeString(folder.resolve("level_scripts/motion_2d.gd"), "# mine");
        assertThatThrownBy(() -> export(scene)).hasMessageContaining("motion_2d.gd");
        assertThat(script).hasContent("# mine");
    }

    @Test
    void groupsBecomeExceptionsOrWiderMasks() throws IOException {
        Component shy = DYNAMIC.with(Rigidbody.COLLISION_GROUP, -1);
        Component close = DYNAMIC.with(Rigidbody.COLLISION_GROUP, 1);
        Component aloof = BOX.with(Collider.CATEGORY_BITS, 2).with(Collider.MASK_BITS, 0);
        export(Scene.of(
                Entity.of("a", shy, BOX),
                Entity.of("b", shy, BOX),
                Entity.of("c", close, aloof),
                Entity.of("d", close, aloof)));
        assertThat(node("Exceptions", "FulcrumScripts"))
                .contains(
                        "sets = Array[Array]([[NodePath(\"../../a\"), NodePath(\"../../b\")]])",
                        "apart = Array[Vector2i]([Vector2i(0, 0)])");
        assertThat(node("c", ".")).contains("collision_mask = 2\n");
    }

    @Test
    void onlyBodiesThatGodotWouldCombineWronglyAreTended() throws IOException {
        Component rough = BOX.with(Collider.FRICTION, 0.8);
        export(Scene.of(
                Entity.of("floor", rough),
                Entity.of(
                        "plain",
                        DYNAMIC,
                        BOX.with(Collider.FRICTION, 0.1).with(Collider.FRICTION_COMBINE, Combine.MINIMUM)),
                Entity.of(
                        "grippy",
                        DYNAMIC,
                        BOX.with(Collider.FRICTION, 0.1).with(Collider.FRICTION_COMBINE, Combine.MAXIMUM))));
        assertThat(node("Surfaces2D", "FulcrumScripts"))
                .contains("bodies = Array[NodePath]([NodePath(\"../../grippy\")])");
        assertThat(node("Shape", "grippy")).contains("metadata/surface = {\"friction_combine\": 2}");
    }

    @Test
    void paintedTerrainCarriesEachSamplesSurface() throws IOException {
        Component terrain = HeightfieldCollider.TYPE
                .create()
                .with(HeightfieldCollider.HEIGHTS, Numbers.copyOf(0, 0, 0, 0))
                .with(HeightfieldCollider.EXTENT, new Vec3(4, 1, 6))
                .with(HeightfieldCollider.SURFACE_LAYERS, List.of("ice"))
                .with(HeightfieldCollider.SURFACE_MAP, Numbers.copyOf(0, 1, 0, 0));
        export(Scene.of(
                        Entity.of("hill", terrain),
                        Entity.of("crate", Rigidbody3D.of(BodyType.DYNAMIC), BoxCollider3D.TYPE.create()))
                .withSetting(
                        Settings.SURFACES, Map.of("ice", Surface.TYPE.create().with(Collider.FRICTION, 0.02))));
        assertThat(node("Shape", "hill"))
                .contains(
                        "Transform3D(4, 0, 0, 0, 1, 0, 0, 0, 6, -2, 0, -3)",
                        "PackedInt32Array(0, 1, 0, 0)",
                        "[{}, {\"friction\": 0.02}]");
        assertThat(node("Surfaces3D", "FulcrumScripts")).contains("../../crate");
    }

    @Test
    void kinematicBodiesMoveAndFollow() throws IOException {
        Component kinematic = Rigidbody2D.of(BodyType.KINEMATIC);
        export(Scene.of(
                Entity.of("lift", kinematic.with(Rigidbody2D.VELOCITY, new Vec2(0, 2)), BOX),
                Entity.of("rail", Rigidbody2D.of(BodyType.STATIC), BOX).with(Entity.PARENT, "lift")));
        assertThat(node("Drive", "lift")).contains("velocity = Vector2(0, -200)");
        assertThat(node("rail", "lift")).contains("AnimatableBody2D", "sync_to_physics = false");
    }

    @Test
    void tilesAreDrawnFromTheirSheetWithTheirFlips() throws IOException {
        ImageIO.write(
                new BufferedImage(32, 16, BufferedImage.TYPE_INT_ARGB),
                "png",
                folder.resolve("sheet.png").toFile());
        Component sheet =
                TileSheet.TYPE.create().with(TileSheet.IMAGE, "sheet.png").with(TileSheet.COLUMNS, 2);
        export(Scene.of(Entity.of(
                "map",
                Tilemap2D.TYPE
                        .create()
                        .with(Tilemap2D.TILES, List.of(Numbers.copyOf(0, 2 + 2147483648.0), Numbers.copyOf(0, 0)))
                        .with(Tilemap2D.TILESET, Tileset.TYPE.create().with(Tileset.SHEETS, List.of(sheet))))));
        assertThat(node("Tiles", "map"))
                .contains(
                        "polygon = PackedVector2Array(200, -100, 100, -100, 100, -200, 200, -200)",
                        "uv = PackedVector2Array(16, 16, 32, 16, 32, 0, 16, 0)",
                        "polygons = [PackedInt32Array(0, 1, 2, 3)]");
        assertThat(report.notes()).isEmpty();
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
    void aGamesDataKeepsItsTypesAndDigits() {
        assertThat(Tscn.data(Map.of("a \"b\"", Arrays.asList(123456789.0, 0.123456789, 1e-20, true, null, "x\n")))
                        .text())
                .isEqualTo("{\"a \\\"b\\\"\": [123456789, 0.123456789, 1.0e-20, true, null, \"x\\n\"]}");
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
            for (String section : text.split("\n\n")) {
                Matcher node = Pattern.compile("^\\[node name=\"([^\"]*)\" type=\"\\w+\"(?: parent=\"([^\"]*)\")?")
                        .matcher(section);
                if (node.find()) {
                    String from = node.group(2) == null ? "." : node.group(2) + "/" + node.group(1);
                    Pattern.compile("NodePath\\(\"([^\"]*)\"")
                            .matcher(section)
                            .results()
                            .forEach(path -> assertThat(paths).contains(resolve(from, path.group(1))));
                }
            }
            matches("(?:Sub|Ext)Resource\\((\"\\w+\")")
                    .forEach(use -> assertThat(text).contains(" id=" + use.group(1)));
            matches("path=\"([^\"]*)\"")
                    .forEach(image -> assertThat(folder.resolve(image.group(1))).isNotEmptyFile());
        }
    }

    private static String resolve(String from, String path) {
        Deque<String> names = new ArrayDeque<>();
        for (String name : (from + "/" + path).split("/", -1)) {
            if (name.equals("..")) {
                names.removeLast();
            } else if (!name.equals(".")) {
                names.add(name);
            }
        }
        return names.isEmpty() ? "." : String.join("/", names);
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
