package dev.fulcrum.resources;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.ColliderSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommentsTest {
    private static final String FLOOR = """
                // the floor
                {"id": "floor", "components": {"BoxCollider2D": {
                  "friction": 0.60, // never above this
                  "size": [20, /* thick */ 1]
                }}}\
            """;
    private static final String BALL = """
                /* the ball */
                {id: 'ball', components: {CircleCollider2D: {radius: .5 /* metres */}}}\
            """;
    private static final String SCENE = """
            # A yard
            { // tuned by hand
              "entities": [
            %s,
            %s
              ],
              "checks": [
                {"step": 1, "entity": "ball", "value": "speed", "max": 1} // at rest
              ]
            } // the end
            """.formatted(FLOOR, BALL);
    private static final Slot BOX = Slot.first(BoxCollider2D.TYPE);

    @TempDir
    Path folder;

    private Scene load(String text) throws IOException {
        return SceneFiles.load(TestFiles.write(folder.resolve("a.scene.json"), text))
                .scene();
    }

    private String saved(String text, UnaryOperator<Scene> edit) throws IOException {
        Scene edited = edit.apply(load(text));
        Path file = folder.resolve("b.scene.json");
        SceneFiles.save(edited, file);
        assertThat(SceneFiles.load(file).scene()).isEqualTo(edited);
        return Files.readString(file);
    }

    private static Scene withFriction(Scene scene, String id, Double value) {
        return scene.update(
                id,
                entity -> entity.update(
                        BOX, box -> box.withPlain(box.type().field("friction").orElseThrow(), value)));
    }

    private static Scene reversed(Scene scene) {
        List<Entity> entities = new ArrayList<>(scene.entities());
        Collections.reverse(entities);
        return scene.withEntities(entities);
    }

    @Test
    void anUnchangedFileIsNotTouched() throws IOException {
        Path file = folder.resolve("a.scene.json");
        for (byte[] bytes : List.of(
                SCENE.getBytes(UTF_8), SCENE.replace("\n", "\r\n").getBytes(UTF_16), "\uFEFF{}".getBytes(UTF_8))) {
            Files.setLastModifiedTime(Files.write(file, bytes), FileTime.fromMillis(1000));
            LoadedScene loaded = SceneFiles.load(file);
            SceneFiles.save(loaded.scene(), file);
            SceneFiles.saveAs(loaded.scene(), loaded.assets(), folder.resolve("sub/b.scene.json"));
            assertThat(file).hasBinaryContent(bytes);
            assertThat(Files.getLastModifiedTime(file).toMillis()).isEqualTo(1000);
            assertThat(folder.resolve("sub/b.scene.json")).hasBinaryContent(bytes);
        }
    }

    @Test
    void anEditChangesOnlyItsOwnText() throws IOException {
        String versioned = SCENE.replace("  \"entities\"", "  \"format_version\": 1,\n  \"entities\"");
        assertThat(saved(SCENE, scene -> withFriction(scene, "floor", 0.25)))
                .isEqualTo(versioned.replace("0.60", "0.25"));
        String windows = versioned.replace("\n", "\r\n");
        assertThat(saved(windows, scene -> scene.with(Scene.NAME, "Yard")))
                .isEqualTo(windows.replace("  \"entities\"", "  \"name\": \"Yard\",\r\n  \"entities\""));
    }

    @Test
    void commentsFollowAnEntityThatIsMovedRenamedAndEdited() throws IOException {
        assertThat(saved(SCENE, CommentsTest::reversed)).contains(BALL + ",\n" + FLOOR + "\n  ]");
        assertThat(saved(
                        SCENE,
                        scene -> withFriction(
                                reversed(scene.update("floor", floor -> floor.with(Entity.ID, "ground")))
                                        .plus(Entity.of("floor")),
                                "ground",
                                0.1)))
                .contains(FLOOR.replace("\"floor\"", "\"ground\"").replace("0.60", "0.1")
                        + ",\n    {\"id\": \"floor\", \"components\": {}}\n");
    }

    @Test
    void aCopyDoesNotTakeTheComments() throws IOException {
        assertThat(saved(
                        SCENE,
                        scene -> reversed(scene.plus(scene.entity("floor").with(Entity.ID, "copy")))))
                .contains(FLOOR)
                .containsOnlyOnce("never above");
    }

    @Test
    void aDeletedEntityTakesItsOwnCommentsButNoHeading() throws IOException {
        assertThat(saved(
                        SCENE.replace("    // the floor", "    // SCENERY\n\n    // the floor"),
                        scene -> scene.without(List.of("floor")).plus(Entity.of("wall"))))
                .contains(BALL, "// SCENERY", "# A yard", "// tuned by hand", "// the end")
                .doesNotContain("the floor", "never above");
    }

    @Test
    void aFieldThatGoesBackToItsDefaultLeavesItsCommentInTheComponent() throws IOException {
        assertThat(saved(SCENE, scene -> withFriction(scene, "floor", null)))
                .contains("{\n      \"size\": [20, /* thick */ 1]\n      // never above this\n    }}}");
    }

    @Test
    void anInsertedCheckLeavesTheCommentOnItsOwn() throws IOException {
        assertThat(saved(SCENE, scene -> {
                    Component old = scene.checks().get(0);
                    Component added = Check.TYPE.decode(Map.of("step", 2));
                    return scene.with(Scene.CHECKS, List.of(added, old.with(Check.STEP, 9), added));
                }))
                .contains("""
                        {"step": 2},
                            {"step": 9, "entity": "ball", "value": "speed", "max": 1}, // at rest
                            {"step": 2}
                        """);
    }

    @Test
    void commentsStayWhenOneComponentBecomesSeveralAndBack() throws IOException {
        String two = saved(SCENE, scene -> scene.update("ball", ball -> ball.plus(CircleCollider2D.TYPE.create())));
        assertThat(two).contains("CircleCollider2D: [{radius: .5 /* metres */}, {}]");
        assertThat(saved(
                        two,
                        scene -> scene.update(
                                "ball",
                                ball -> new Entity(
                                        ball.header(), ball.components().subList(0, 1), Map.of()))))
                .contains(BALL);
    }

    @Test
    void aProjectKeepsItsComments() throws IOException {
        String text = """
                {"format_version": 1, "settings": {
                \t"gravity": [0, -20], // snappy
                \t"surfaces": {
                \t\t// for the lake
                \t\t"ice": {"friction": 0.020}}}}""";
        Path file = TestFiles.write(folder.resolve(Project.FILE_NAME), text);
        Project project = Project.find(folder).orElseThrow();
        project.save();
        assertThat(file).hasContent(text);
        Component ice = project.settings().get(Settings.SURFACES).get("ice");
        project.withSettings(project.settings()
                        .with(Settings.GRAVITY, new Vec3(0, -30, 0))
                        .with(Settings.SURFACES, Map.of("glass", ice)))
                .save();
        assertThat(file).hasContent(text.replace("-20", "-30, 0").replace("\"ice\"", "\"glass\""));
    }

    @Test
    void aColliderKeepsItsComments() throws IOException {
        String text = "// a rock\n" + TestFiles.TETRAHEDRON.replace("[0,1,0],", "/* tip */ [0,1,0],");
        Path file = TestFiles.write(folder.resolve("rock.collider.json"), text);
        Component rock = ColliderFiles.read(Files.readAllBytes(file), "rock");
        ColliderFiles.write(file, rock);
        assertThat(file).hasContent(text);
        List<Vec3> points = new ArrayList<>(rock.get(ColliderSource.POINTS));
        points.add(1, new Vec3(1, 1, 1));
        ColliderFiles.write(file, ColliderFiles.hull(points));
        assertThat(file).hasContent(text.replace("[1,0,0]", "[1, 1, 1], [1,0,0]"));
    }

    @Test
    void anExportIsPlainJson() throws IOException {
        Path file = folder.resolve("out.scene.json");
        SceneFiles.export(load(SCENE), new FileAssets(folder), file);
        assertThat(Files.readString(file)).doesNotContain("/", "#");
    }

    /** A file as Fulcrum writes it stays so, and one with a comment in every gap keeps them and its meaning. */
    @Test
    void randomEditsOfEveryComponent() throws IOException {
        Scene all = SceneFiles.read(
                getClass().getResourceAsStream("v1/everything.scene.json").readAllBytes(), "everything");
        String plain = SceneFiles.text(all);
        Pattern gaps = Pattern.compile("(?m)(?<=[,\\[{]|\":)$|(?=,$)|^ +|(?<=\":) ");
        List<String> forms = List.of("/* c%d, ] */", "// c%d, \"\n", "# c%d,\n", "\n\n/* c%d,\n */");
        Random random = new Random(1);
        for (int round = 0; round < Integer.getInteger("fuzz.rounds", 8); round++) {
            long seed = random.nextLong();
            saved(plain, scene -> edited(scene, new Random(seed)));
            assertThat(folder.resolve("b.scene.json"))
                    .hasContent(JsonWriter.pretty(SceneCodec.encode(edited(all, new Random(seed)))));

            int[] count = {0};
            String commented = gaps.matcher(plain)
                    .replaceAll(gap -> random.nextInt(3) > 0
                            ? ""
                            : forms.get(random.nextInt(forms.size())).formatted(count[0]++));
            String after = saved(commented, scene -> edited(scene, new Random(seed)));
            for (int i = 0; i < count[0]; i++) {
                assertThat(after).containsOnlyOnce(" c" + i + ",");
            }
        }
    }

    /** Shuffles and adds entities, and sets and unsets fields, but deletes no object from a list. */
    private static Scene edited(Scene scene, Random random) {
        List<Entity> entities = new ArrayList<>();
        for (Entity entity : scene.entities()) {
            List<Component> components = new ArrayList<>();
            for (Component component : entity.components()) {
                Field<?> field = component
                        .type()
                        .fields()
                        .get(random.nextInt(component.type().fields().size()));
                boolean holdsObjects = JsonWriter.line(component.plain(field)).contains("{");
                boolean setsLayout = field.key().equals("cols");
                components.add(holdsObjects || setsLayout ? component : toggled(component, field));
                if (component.type().isRepeatable() && random.nextInt(4) == 0) {
                    components.add(component.type().create());
                }
            }
            entities.add(new Entity(entity.header().with(Entity.ID, entity.id() + "2"), components, Map.of()));
        }
        entities.add(Entity.of("new", BoxCollider2D.TYPE.create()));
        Collections.shuffle(entities, random);
        return scene.withEntities(entities);
    }

    private static <T> Component toggled(Component component, Field<T> field) {
        return component.with(field, component.isSet(field) ? null : field.defaultValue());
    }
}
