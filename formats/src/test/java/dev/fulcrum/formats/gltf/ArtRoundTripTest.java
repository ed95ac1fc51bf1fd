package dev.fulcrum.formats.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.ImportCase;
import dev.fulcrum.formats.TestFiles;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.model.GltfContent;
import dev.fulcrum.formats.model.SampleArt;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.art.Affine;
import dev.fulcrum.resources.art.ArtMesh;
import dev.fulcrum.resources.art.ArtNode;
import dev.fulcrum.resources.art.ModelArt;
import dev.fulcrum.resources.io.OutsideFilesException;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.geometry.ColliderParts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Art through imports and exports. */
class ArtRoundTripTest extends ImportCase {

    private static final String CART = """
            {'name': 'cart', 'translation': [1, 2, 3], 'scale': [2, -1, 3], 'children': [1, 3]},
            {'name': 'wheel', 'mesh': 0, 'rotation': [0, 0.3826834, 0, 0.9238795], 'children': [2]},
            {'name': 'cap', 'mesh': 0, 'translation': [0, 1, 0]}, {'name': 'seat', 'translation': [0, 0, 1]}""";

    private static final String LEVEL = """
            {format_version: 2, entities: [
              {id: 'a', components: {Transform3D: {position: [5, 0, 0], rotation: [0, 30, 0], scale: [1, 2, -1]},
                Model3D: {source: 'cart.gltf'}, Rigidbody3D: {body_type: 'dynamic'}, BoxCollider3D: {}}},
              {id: 'b', components: {Model3D: {source: 'twin.gltf', node: 'wheel', child_nodes: false}, ConvexCollider3D: {offset: [1, 0, 0]}}},
              {id: 'c', parent: 'a', components: {Transform3D: {position: [0, 1, 0]}, Model3D: {source: 'cart.gltf', node: 'cap'}}},
              {id: 'doll', components: {Transform3D: {position: [0, 0, 9], scale: [2, 2, 2]}, Model3D: {source: 'doll.gltf', bones: {head: 'a'}}}},
              {id: 'bare', components: {SphereCollider3D: {}}}]}""";

    /** Every corner of a scene's art in the world, in whole millimetres. */
    private static List<List<Long>> corners(Scene scene, Path folder) {
        FileAssets assets = new FileAssets(folder);
        List<List<Long>> corners = new ArrayList<>();
        for (Entity entity :
                scene.entities().stream().filter(each -> each.has(Model3D.TYPE)).toList()) {
            Component model = entity.find(Model3D.TYPE);
            ModelArt.Shown shown = assets.art(model.get(Model3D.SOURCE)).shown(model);
            for (int index : shown.nodes()) {
                ArtNode node = shown.art().nodes().get(index);
                ArtMesh mesh = node.meshes().get(0);
                float[] at = node.skin() == null
                        ? mesh.positions()
                        : mesh.skinnedPositions(node.skin().maps(shown::place));
                Affine place = Affine.of(scene.worldPose(entity))
                        .times(node.skin() == null ? shown.place(index) : Affine.IDENTITY);
                for (int i = 0; i < at.length; i += 3) {
                    Vec3 point =
                            place.point(new Vec3(at[i], at[i + 1], at[i + 2])).times(1000);
                    corners.add(List.of(Math.round(point.x()), Math.round(point.y()), Math.round(point.z())));
                }
            }
        }
        return corners;
    }

    private LoadedScene level() throws IOException {
        SampleArt.write(folder.resolve("cart.gltf"), CART);
        SampleArt.write(folder.resolve("twin.gltf"), CART);
        SampleArt.write(folder.resolve("doll.gltf"), SampleArt.PUPPET);
        return SceneFiles.load(write("level.scene.json", LEVEL));
    }

    private Path export(LoadedScene level, String format, String name) throws IOException {
        Report report = Formats.write(
                Formats.exporter(format), level.scene(), level.assets(), folder.resolve(name), Options.DEFAULT);
        remarks = report.lines(true);
        return folder.resolve(name);
    }

    @Test
    void aFileWithNoPhysicsKeepsItsArtAndHierarchy() throws IOException {
        read(SampleArt.write(folder.resolve("cart.gltf"), CART), Options.DEFAULT);
        Scene whole = Scene.of(Entity.of("all", Model3D.TYPE.create().with(Model3D.SOURCE, "cart.gltf")));

        assertThat(scene.entities())
                .extracting(each -> each.parent() + ">" + each.id())
                .containsExactly("null>cart", "cart>wheel", "wheel>cap", "cart>seat");
        assertThat(scene.entity("cap").has(ModelCollider3D.TYPE)).isTrue();
        assertThat(corners(scene, folder)).containsExactlyInAnyOrderElementsOf(corners(whole, folder));
    }

    @Test
    void idsOutlastNewAndReorderedNodes() throws IOException {
        String posts = "{'name': 'post', 'mesh': 0, 'translation': [%d, 0, 0]}, {'mesh': 0, 'translation': [0, %d, 0]}";
        read(
                SampleArt.write(folder.resolve("a.gltf"), posts.formatted(1, 1) + "," + posts.formatted(2, 2)),
                Options.DEFAULT);
        Scene before = scene;
        read(
                SampleArt.write(
                        folder.resolve("a.gltf"),
                        posts.formatted(3, 3) + "," + posts.formatted(2, 2) + "," + posts.formatted(1, 1)),
                Options.DEFAULT);

        assertThat(scene.entities()).hasSize(6).containsAll(before.entities());
    }

    @Test
    void aBodyKeepsTheArtBeneathItAndASkinItsBodies() throws IOException {
        String body = "'extensions': {'KHR_physics_rigid_bodies': {'motion': {}}}";
        read(
                SampleArt.write(
                        folder.resolve("a.gltf"),
                        SampleArt.PUPPET.replace("'name': 'hip'", "'name': 'hip', " + body)
                                + ", {'name': 'box', 'children': [4], " + body + "}, {'name': 'lid', 'mesh': 0}"),
                Options.DEFAULT);

        assertThat(scene.entities()).extracting(Entity::id).containsExactly("skin", "hip", "box", "lid");
        assertThat(scene.entity("lid").parent()).isEqualTo("box");
        assertThat(value("skin", Model3D.TYPE, Model3D.BONES)).isEqualTo(Map.of("hip", "hip"));
    }

    @Test
    void anObjGivesAnEntityForEachObject() throws IOException {
        read("a.obj", "o roof\n" + TestFiles.PYRAMID_OBJ + "o sign\nf 1 2 5\n");

        assertThat(scene.entities()).extracting(Entity::id).containsExactly("roof", "sign");
        assertThat(value("sign", Model3D.TYPE, Model3D.NODE)).isEqualTo("sign");
        assertThat(scene.entities()).allMatch(entity -> entity.has(ModelCollider3D.TYPE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"glb", "glb-omi"})
    void aGlbHoldsEachThingOnceAndImportsAgain(String format) throws IOException {
        LoadedScene level = level();
        Path file = export(level, format, "out.glb");
        Map<String, Object> json =
                GltfContent.read(Files.readAllBytes(file), "out.glb").json();
        read(file, Options.DEFAULT);

        assertThat((List<?>) json.get("images")).hasSize(1);
        assertThat((List<?>) json.get("meshes"))
                .as("the triangle, the skin, the hull and the bare sphere")
                .hasSize(4);
        assertThat(scene.entities()).extracting(Entity::id).containsExactlyInAnyOrder("a", "b", "c", "doll", "bare");
        assertThat(corners(scene, folder)).containsExactlyInAnyOrderElementsOf(corners(level.scene(), folder));
        assertThat(value("doll", Model3D.TYPE, Model3D.BONES))
                .containsValue("a")
                .hasSize(1);
        assertThat(ColliderParts.colliderOf(scene.entity("b"))).isNotNull();
        assertThat(new FileAssets(folder)
                        .art("out.glb").nodes().stream()
                                .flatMap(node -> node.meshes().stream())
                                .map(ArtMesh::material))
                .contains(level.assets()
                        .art("cart.gltf")
                        .nodes()
                        .get(1)
                        .meshes()
                        .get(0)
                        .material());
    }

    @Test
    void aGodotSceneHoldsEachThingOnce() throws IOException {
        String text = Files.readString(export(level(), "godot", "out.tscn"));

        assertThat(List.of("ArrayMesh", "PortableCompressedTexture2D", "MeshInstance3D", "Skeleton3D"))
                .map(type -> text.split("type=\"" + type, -1).length - 1)
                .containsExactly(2, 1, 5, 1);
        assertThat(remarks).noneMatch(line -> line.contains("Model3D"));
    }

    @Test
    void sceneJsonNamesTheModelFromItsOwnFolder() throws IOException {
        Path file = export(level(), "baked", "out/level.scene.json");
        Map<?, ?> baked = (Map<?, ?>) JsonReader.read(file).get("baked");
        Map<?, ?> wheel = (Map<?, ?>) ((List<?>) baked.get("models")).get(1);

        assertThat(SceneFiles.load(file).problems()).isEmpty();
        assertThat(wheel.get("source")).isEqualTo("level_models/twin.gltf");
        assertThat(((Number) ((Map<?, ?>) wheel.get("node")).get("index")).intValue())
                .isEqualTo(1);
        assertThat((List<?>) baked.get("unbaked")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"glb", "godot"})
    void aTextureFromOutsideTheProjectIsNotPacked(String format) throws IOException {
        Path model = SampleArt.write(folder.resolve("game/a.gltf"), CART);
        Files.move(folder.resolve("game/skin.png"), folder.resolve("private.png"));
        Files.writeString(model, Files.readString(model).replace("skin.png", "../private.png"));
        LoadedScene level = SceneFiles.load(
                write("game/a.scene.json", "{entities: [{id: 'a', components: {Model3D: {source: 'a.gltf'}}}]}"));
        level.problems();

        assertThatThrownBy(() -> export(level, format, "game/out"))
                .isInstanceOf(OutsideFilesException.class)
                .hasMessageContaining("private.png");
    }
}
