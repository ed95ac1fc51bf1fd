package dev.fulcrum.resources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fulcrum.resources.io.OutsideFilesException;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.Clipping;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.edit.Ids;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.edit.Repeat;
import dev.fulcrum.scene.edit.Structure;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.prefab.Instances;
import dev.fulcrum.scene.validation.Validator;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Instances as files have them, and as the editor's edits leave them. */
class InstancesTest {
    private static final String CART = """
            {"entities": [
              {"id": "body", "name": "Body", "properties": {"health": 3, "score": 10}, "components": {
                "Transform2D": {"position": [0, 1]},
                "Rigidbody2D": {"body_type": "dynamic", "collision_group": -1},
                "BoxCollider2D": {},
                "Sprite2D": {"image": "cart.png"},
                "Joint2D": {"type": "distance", "other_anchor": [0, 5]}}},
              {"id": "wheel", "components": {
                "Transform2D": {"position": [1, 0]},
                "Rigidbody2D": {"body_type": "dynamic", "collision_group": -1},
                "CircleCollider2D": [{"friction": 0.4}, {"radius": 0.2}],
                "Joint2D": {"type": "revolute", "other": "body"}}}],
             "settings": {"gravity": [0, 5]},
             "checks": [{"step": 1, "entity": "body", "value": "speed", "max": 0}]}
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writeCart() throws IOException {
        write("props/cart.scene.json", CART);
        ImageIO.write(
                new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("props/cart.png").toFile());
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private LoadedScene level(String entities) throws IOException {
        return SceneFiles.load(write("level.scene.json", "{\"format_version\": 2, \"entities\": [" + entities + "]}"));
    }

    private static String cart(String id, String overrides) {
        return """
                {"id": "%s", "instance": "props/cart.scene.json", "overrides": {%s},
                 "components": {"Transform2D": {"position": [4, 0]}}}""".formatted(id, overrides);
    }

    private static EditSession session(LoadedScene loaded) {
        return new EditSession(loaded.scene(), loaded.assets());
    }

    private static Object at(Scene scene, String path) {
        return ValuePath.parse(path).get(scene);
    }

    private static void set(EditSession session, String path, Object value) {
        session.edit("Set", scene -> Cues.apply(scene, new Cue.SetValue(path, new Data(value))));
    }

    private static Map<String, Object> overrides(EditSession session, String id) {
        Map<String, Object> plain = new LinkedHashMap<>();
        session.scene().entity(id).header().get(Entity.OVERRIDES).forEach((key, data) -> plain.put(key, data.value()));
        return plain;
    }

    private static List<String> ids(Scene scene) {
        return scene.entities().stream().map(Entity::id).toList();
    }

    @Test
    void partsStandUnderTheInstanceWithItsOverrides() throws IOException {
        LoadedScene loaded =
                level(cart("a", "\"wheel/CircleCollider2D/friction\": 0.9, \"body/properties/health\": 5"));
        Scene scene = loaded.scene();
        assertThat(loaded.problems()).isEmpty();
        assertThat(ids(scene)).containsExactly("a", "a:body", "a:wheel");
        assertThat(scene.worldPose("a:wheel").position()).isEqualTo(new Vec3(5, 0, 0));
        assertThat(at(scene, "a:wheel/CircleCollider2D/friction")).isEqualTo(0.9);
        assertThat(at(scene, "a:wheel/Joint2D/other")).isEqualTo("a:body");
        assertThat(at(scene, "a:body/properties")).isEqualTo(Map.of("health", 5.0, "score", 10.0));
        assertThat(at(scene, "a:body/Sprite2D/image")).isEqualTo("props/cart.png");
        assertThat(at(scene, "a:body/Joint2D/other_anchor")).isEqualTo(List.of(4.0, 5.0));
        assertThat(scene.settings().get(Settings.GRAVITY).y()).isEqualTo(-9.81);
        assertThat(scene.checks()).isEmpty();
        assertThat(SceneFiles.text(scene)).isEqualTo(Files.readString(folder.resolve("level.scene.json")));
    }

    @Test
    void theOuterInstanceOverridesTheInnerOne() throws IOException {
        write(
                "train.scene.json",
                "{\"entities\": ["
                        + cart(
                                "cart",
                                "\"wheel/CircleCollider2D/friction\": 0.9, \"wheel/CircleCollider2D/density\": 7")
                        + "]}");
        Scene scene = level("""
                {"id": "train", "instance": "train.scene.json", "overrides": {"cart:wheel/CircleCollider2D/friction": 0.1},
                 "components": {"Transform2D": {"position": [0, 10], "rotation": 90}}}""").scene();
        assertThat(at(scene, "train:cart:wheel/CircleCollider2D/friction")).isEqualTo(0.1);
        assertThat(at(scene, "train:cart:wheel/CircleCollider2D/density")).isEqualTo(7.0);
        assertThat(at(scene, "train:cart:body/Joint2D/other_anchor")).isEqualTo(List.of(-5.0, 14.0));
    }

    @Test
    void aSourceMayBeWrittenOutAsADataUri() throws IOException {
        String inner =
                References.inline("application/json", ("{\"entities\": [" + cart("cart", "") + "]}").getBytes(UTF_8));
        LoadedScene loaded = level(
                cart("a", "\"cart:wheel/CircleCollider2D/friction\": 0.9").replace("props/cart.scene.json", inner));
        assertThat(loaded.problems()).isEmpty();
        assertThat(at(loaded.scene(), "a:cart:wheel/CircleCollider2D/friction")).isEqualTo(0.9);
        assertThat(loaded.scene().worldPose("a:cart:wheel").position()).isEqualTo(new Vec3(9, 0, 0));
        assertThat(session(loaded).followSources()).isFalse();
        assertThat(SceneFiles.selfContained(loaded.scene(), loaded.assets()).entities())
                .hasSize(4);
    }

    @Test
    void aSourcesNegativeGroupIsPrivateButAnOverridesIsShared() throws IOException {
        Scene scene = level(String.join(
                        ",",
                        cart("a", ""),
                        cart("b", ""),
                        cart("c", "\"wheel/Rigidbody2D/collision_group\": -1"),
                        "{\"id\": \"own\", \"components\": {\"Rigidbody2D\": {\"collision_group\": -1000}}}"))
                .scene();
        Function<String, Object> group = id -> at(scene, id + "/Rigidbody2D/collision_group");
        assertThat(group.apply("a:body")).isEqualTo(group.apply("a:wheel"));
        assertThat(Stream.of("a:body", "b:body", "c:body", "c:wheel", "own").map(group))
                .doesNotHaveDuplicates()
                .allMatch(each -> (int) each < 0);
        assertThat(group.apply("c:wheel")).isEqualTo(-1);
    }

    @Test
    void anEditOfAPartIsOneOverrideWhichTheSourcesValueTakesBack() throws IOException {
        EditSession session = session(level(cart("a", "\"body/BoxCollider2D/density\": 1")
                + ", {\"id\": \"body\", \"components\": {\"BoxCollider2D\": {}}}"));
        set(session, "a:wheel/CircleCollider2D[1]/radius", 0.3);
        set(session, "a:body/properties/health", 4);
        set(session, "a:wheel/Joint2D/other", "body");
        assertThat(overrides(session, "a"))
                .isEqualTo(Map.of(
                        "body/BoxCollider2D/density",
                        1.0,
                        "wheel/CircleCollider2D[1]/radius",
                        0.3,
                        "body/properties/health",
                        4.0,
                        "wheel/Joint2D/other",
                        "../body"));
        assertThat(at(session.scene(), "a:wheel/Joint2D/other")).isEqualTo("body");
        set(session, "a:wheel/CircleCollider2D[1]/radius", 0.2);
        set(session, "a:body/properties/health", 3);
        set(session, "a:wheel/Joint2D/other", "a:body");
        assertThat(overrides(session, "a")).containsOnlyKeys("body/BoxCollider2D/density");
    }

    @Test
    void movingCopyingAndRenamingAnInstanceOverrideNothing() throws IOException {
        EditSession session = session(level(cart("a", "\"wheel/enabled\": false")));
        session.edit(
                "Move",
                scene -> Placement.carryWorldAnchors(
                        scene, Placement.move(scene, List.of("a"), new Vec3(0.1, 0, 0)), List.of("a")));
        session.add("Repeat", scene -> Repeat.row(scene, List.of("a"), 2, new Vec3(10, 0, 0)));
        session.add("Paste", scene -> Clipping.paste(scene, Clipping.copy(scene, List.of("a"))));
        session.edit("Rename", scene -> Ids.rename(scene, "a", "z"));
        assertThat(ids(session.scene()))
                .containsExactly(
                        "z", "z:body", "z:wheel", "a-2", "a-2:body", "a-2:wheel", "a-3", "a-3:body", "a-3:wheel");
        for (String id : List.of("z", "a-2", "a-3")) {
            assertThat(overrides(session, id)).as(id).isEqualTo(Map.of("wheel/enabled", false));
        }
        assertThat(at(session.scene(), "a-2:body/Joint2D/other_anchor")).isEqualTo(List.of(14.1, 5.0));
    }

    @Test
    void deletingAPartSwitchesItOffAndUnpackingKeepsEveryValue() throws IOException {
        EditSession session = session(level(cart("a", "")));
        session.edit("Delete", scene -> Structure.delete(scene, List.of("a:body")));
        assertThat(overrides(session, "a")).isEqualTo(Map.of("body/enabled", false));
        List<Entity> parts = session.scene().entities().subList(1, 3);
        session.edit("Unpack", scene -> scene.update("a", Instances::detached));
        assertThat(session.document().written().entities()).hasSize(3).endsWith(parts.get(0), parts.get(1));
    }

    @Test
    void anOverrideWhoseTargetHasGoneIsKeptAndActsAgainWhenItIsBack() throws IOException {
        LoadedScene loaded = level(cart("a", "\"wheel/CircleCollider2D/friction\": 0.9"));
        EditSession session = session(loaded);
        write("props/cart.scene.json", CART.replace("\"wheel\"", "\"ski\""));
        assertThat(loaded.assets().refresh()).isTrue();
        assertThat(session.followSources()).isTrue();
        assertThat(session.isModified()).isFalse();
        assertThat(Validator.validate(session.scene(), loaded.assets()))
                .singleElement()
                .matches(problem -> !problem.isError())
                .extracting(Problem::message)
                .asString()
                .contains("\"a\"", "wheel/CircleCollider2D/friction", "no entity \"wheel\"");
        set(session, "a:ski/enabled", false);
        write("props/cart.scene.json", CART);
        loaded.assets().refresh();
        session.followSources();
        assertThat(at(session.scene(), "a:wheel/CircleCollider2D/friction")).isEqualTo(0.9);
        session.undo();
        assertThat(ids(session.scene())).containsExactly("a", "a:body", "a:wheel");
        assertThat(session.isModified()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "nowhere.scene.json, nowhere.scene.json",
        "level.scene.json, would contain itself",
        "loop.scene.json, would contain itself",
        "props/cart.png, cart.png",
        "'', No file is named"
    })
    void aSourceThatCannotBeHadIsAnErrorThatLosesNothing(String source, String cause) throws IOException {
        write("loop.scene.json", "{\"entities\": [{\"id\": \"back\", \"instance\": \"level.scene.json\"}]}");
        LoadedScene loaded = level(cart("a", "\"wheel/enabled\": false").replace("props/cart.scene.json", source));
        assertThat(loaded.problems())
                .singleElement()
                .matches(Problem::isError)
                .extracting(Problem::message)
                .asString()
                .contains("entity \"a\", instance", cause);
        EditSession session = session(loaded);
        set(session, "a/Transform2D/rotation", 5);
        assertThat(SceneFiles.text(session.scene())).contains("\"wheel/enabled\": false", "\"rotation\": 5");
    }

    @Test
    void anEntityThatTakesAPartsIdIsAnErrorAndIsKept() throws IOException {
        LoadedScene loaded = level(cart("a", "") + ", {\"id\": \"a:wheel\", \"tags\": [\"mine\"]}");
        assertThat(loaded.problems())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("\"a:wheel\"", "taken");
        assertThat(SceneFiles.text(loaded.scene())).contains("mine");
    }

    @ParameterizedTest
    @CsvSource({"12, 10, entities", "40, 1, deep"})
    void filesThatMultiplyEachOtherAreRefused(int depth, int width, String limit) throws IOException {
        write("n0.scene.json", "{\"entities\": [{\"id\": \"x\"}]}");
        for (int level = 1; level <= depth; level++) {
            String inner = "\", \"instance\": \"n" + (level - 1) + ".scene.json\"}";
            write(
                    "n" + level + ".scene.json",
                    IntStream.range(0, width)
                            .mapToObj(i -> "{\"id\": \"i" + i + inner)
                            .collect(Collectors.joining(",", "{\"entities\": [", "]}")));
        }
        assertThat(SceneFiles.load(folder.resolve("n" + depth + ".scene.json")).problems())
                .isNotEmpty()
                .allMatch(problem -> problem.isError()
                        && problem.message().contains("past the limit")
                        && problem.message().contains(limit));
    }

    @Test
    void theLimitOnNestingHoldsForSourcesThatWereReadBeforeOrAreWrittenOut() throws IOException {
        String spelt = "{entities: [{id: 'x'}]}";
        write("n1.scene.json", spelt);
        for (int depth = 1; depth <= 17; depth++) {
            write("n" + (depth + 1) + ".scene.json", "{entities: [{id: 'i', instance: 'n" + depth + ".scene.json'}]}");
            spelt = "{entities: [{id: 'i', instance: 'data:application/json;base64,"
                    + Base64.getEncoder().encodeToString(spelt.getBytes(UTF_8)) + "'}]}";
            if (depth >= 16) {
                assertThat(SceneFiles.load(write("spelt.scene.json", spelt)).problems())
                        .hasSize(depth - 16)
                        .allMatch(problem -> problem.message().contains("limit of 16 deep"));
            }
        }
        assertThat(level(IntStream.rangeClosed(1, 17)
                                .mapToObj(n -> "{id: 'a" + n + "', instance: 'n" + n + ".scene.json'}")
                                .collect(Collectors.joining(",")))
                        .problems())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("a17", "limit of 16 deep");
    }

    @Test
    void instancesCannotMultiplyComponentsOrPointsWithoutLimit() throws IOException {
        Map<String, String> components = Map.of(
                "2000000 components", "CircleCollider2D: [" + "{},".repeat(10_000) + "]",
                "20000000 points and tiles", "Tilemap2D: {tiles: [[" + "0,".repeat(100_000) + "]]}");
        for (Map.Entry<String, String> each : components.entrySet()) {
            write("big.scene.json", "{entities: [{id: 'x', components: {" + each.getValue() + "}}]}");
            Scene written = Scene.EMPTY.withEntities(IntStream.rangeClosed(1, 201)
                    .mapToObj(i -> SceneCodec.decodeEntity(Map.of("id", "a" + i, "instance", "big.scene.json")))
                    .toList());
            FileAssets assets = new FileAssets(folder);
            Scene read = Instances.expanded(written, assets);
            assertThat(read.entities()).hasSize(201);
            Scene flat = Instances.followed(read, assets);
            assertThat(flat.contains("a200:x")).isTrue();
            assertThat(flat.instances().get("a201").problems())
                    .singleElement()
                    .extracting(Problem::message)
                    .asString()
                    .contains("past the limit of " + each.getKey());
        }
    }

    @Test
    void savingElsewhereRewritesTheSourceAndTheOverriddenPaths() throws IOException {
        Files.copy(folder.resolve("props/cart.png"), folder.resolve("red.png"));
        LoadedScene loaded = level(cart("a", "\"body/Sprite2D/image\": \"red.png\"") + "," + cart("b", ""));
        Files.createDirectory(folder.resolve("levels"));
        Path moved = folder.resolve("levels/one.scene.json");
        Scene saved = SceneFiles.saveAs(loaded.scene(), loaded.assets(), moved).scene();
        assertThat(Files.readString(moved))
                .contains("\"../props/cart.scene.json\"", "\"../red.png\"")
                .doesNotContain("cart.png");
        assertThat(SceneFiles.load(moved).scene()).isEqualTo(saved);
    }

    @Test
    void anExportHasThePartsAndRefusesASourceFromOutside() throws IOException {
        LoadedScene loaded = level(cart("a", ""));
        Scene export = SceneFiles.selfContained(loaded.scene(), loaded.assets());
        assertThat(ids(SceneFiles.read(SceneFiles.text(export).getBytes(UTF_8), "export")))
                .containsExactly("a", "a:body", "a:wheel");
        assertThat(export.entities()).noneMatch(Entity::isInstance);

        write("secret.scene.json", "{\"entities\": [{\"id\": \"x\"}]}");
        write("game/inner.scene.json", "{\"entities\": [{\"id\": \"s\", \"instance\": \"../secret.scene.json\"}]}");
        LoadedScene game = SceneFiles.load(
                write("game/one.scene.json", "{\"entities\": [{\"id\": \"i\", \"instance\": \"inner.scene.json\"}]}"));
        assertThat(game.problems()).isEmpty();
        assertThatThrownBy(() -> SceneFiles.selfContained(game.scene(), game.assets()))
                .isInstanceOf(OutsideFilesException.class)
                .hasMessageContaining("../secret.scene.json");
    }

    @Test
    void aCueThatSetsOverridesIsSaidToHaveNoEffect() throws IOException {
        LoadedScene loaded = SceneFiles.load(write(
                "level.scene.json",
                "{entities: [" + cart("a", "")
                        + "], cues: [{step: 5, set: 'a/overrides', value: {'wheel/enabled': false}}]}"));

        assertThat(loaded.problems())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("cues[0]", "no effect", "a:wheel/enabled");
    }

    @Test
    void aNewInstanceLeavesUnpackedPartsToTheScene() throws IOException {
        EditSession session = session(level(cart("cart", "")));
        session.edit("Unpack", scene -> scene.update("cart", Instances::detached));
        session.edit("Rename", scene -> Ids.rename(scene, "cart", "wreck"));
        session.add(
                "Place",
                scene -> Structure.add(
                        scene, Instances.of("cart", "props/cart.scene.json", Dimension.TWO_D, Vec3.ZERO)));

        assertThat(ids(Instances.written(session.scene())))
                .containsExactly("wreck", "cart:body", "cart:wheel", "cart-2");
        assertThatThrownBy(() -> Ids.rename(session.scene(), "cart-2", "cart")).hasMessageContaining("is taken");
    }
}
