package dev.fulcrum.formats.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.formats.TestFiles;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.art.ArtMaterial;
import dev.fulcrum.resources.art.ArtMesh;
import dev.fulcrum.resources.art.ArtNode;
import dev.fulcrum.resources.art.ArtTexture;
import dev.fulcrum.resources.art.ModelArt;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Model3D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArtFilesTest {

    @TempDir
    Path folder;

    private ModelArt gltf(String nodes) throws IOException {
        SampleArt.write(folder.resolve("a.gltf"), nodes);
        return new FileAssets(folder).art("a.gltf");
    }

    private ModelArt obj(String text) throws IOException {
        TestFiles.write(folder.resolve("a.obj"), text);
        return new FileAssets(folder).art("a.obj");
    }

    @Test
    void aGltfMeshHasItsAttributesAndMaterial() throws IOException {
        ArtMesh mesh = gltf("{'mesh': 0}").nodes().get(0).meshes().get(0);
        ArtMaterial material = mesh.material();
        ArtTexture texture = material.textures().get(ArtMaterial.Use.BASE_COLOUR);

        assertThat(mesh.triangles()).containsExactly(0, 1, 2);
        assertThat(mesh.normals()).containsExactly(0, 0, 1, 0, 0, 1, 0, 0, 1);
        assertThat(mesh.colours()).containsExactly(1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 0.2f, 1);
        assertThat(material.colour()).isEqualTo(new Vec3(1, 0.5, 0.25));
        assertThat(List.of(material.alpha(), material.cutoff(), material.doubleSided()))
                .containsExactly(ArtMaterial.Alpha.MASK, 0.25, true);
        assertThat(List.of(texture.wrapU(), texture.wrapV(), texture.nearest()))
                .containsExactly(ArtTexture.Wrap.CLAMP, ArtTexture.Wrap.REPEAT, true);
        // The extension's own example: a quarter turn and this offset lay +U up the image's left edge.
        assertThat(mesh.uvs(texture)).containsExactly(new float[] {0, 1, 0, -1, 3, 1}, within(1e-6f));
    }

    @Test
    void aNamedNodeTakesTheEntitysPlaceAndKeepsItsSize() throws IOException {
        ModelArt art = gltf("""
                {'name': 'car', 'scale': [2, 2, 2], 'children': [1]},
                {'name': 'wheel', 'mesh': 0, 'translation': [5, 0, 0], 'children': [2]},
                {'name': 'cap', 'mesh': 0, 'translation': [0, 1, 0]}""");
        Component wheel = Model3D.TYPE.create().with(Model3D.NODE, "wheel");

        assertThat(art.shown(wheel).nodes()).containsExactly(1, 2);
        assertThat(art.shown(wheel.with(Model3D.CHILD_NODES, false)).nodes()).containsExactly(1);
        assertThat(Tidy.round(art.shown(wheel).place(2).point(new Vec3(1, 0, 0))))
                .isEqualTo(new Vec3(2, 2, 0));
        assertThat(art.shown(Model3D.TYPE.create()).place(2).origin()).isEqualTo(new Vec3(10, 2, 0));
    }

    @Test
    void namesakesAreToldApartWhateverTheirOrder() throws IOException {
        String left = "{'name': 'leg', 'mesh': 0, 'translation': [1, 0, 0]}";
        String right = "{'name': 'leg', 'mesh': 0, 'translation': [2, 0, 0]}";
        String tops = "{'name': 'table', 'children': [2, 3]}, {'name': 'stool', 'children': [4]}, ";
        ModelArt one = gltf(tops + left + "," + right + "," + left);
        ModelArt other = gltf(tops + right + "," + left + "," + left + ", {'name': 'lamp'}");

        assertThat(one.nodes())
                .extracting(ArtNode::name)
                .doesNotHaveDuplicates()
                .contains("table", "stool/leg");
        assertThat(one.nodes())
                .allSatisfy(node -> assertThat(
                                other.nodes().get(other.indexOf(node.name())).world())
                        .isEqualTo(node.world()));
    }

    @Test
    void aSkinPlacesItsMesh() throws IOException {
        ModelArt art = gltf(SampleArt.PUPPET);
        ArtNode node = art.nodes().get(art.indexOf("skin"));

        assertThat(node.skin().joints()).containsExactly(art.indexOf("hip"), art.indexOf("head"));
        assertThat(node.meshes()
                        .get(0)
                        .skinnedPositions(
                                node.skin().maps(i -> art.nodes().get(i).world())))
                .containsExactly(0, 0, 2, 1, 0, 2, 0, 1, 2);
    }

    @Test
    void anObjHasObjectsMaterialsAndTextures() throws IOException {
        TestFiles.write(folder.resolve("looks/my set.mtl"), """
                newmtl red paint
                \tKd 1 0 0
                Ks spectral x.rfl
                d 0.5
                newmtl bark
                Kd 0 0 0
                map_Kd -s 2 2 1 -clamp on old\\oak 2.png
                """);
        Files.createDirectories(folder.resolve("looks/old"));
        Files.write(folder.resolve("looks/old/oak 2.png"), TestFiles.grey(BufferedImage.TYPE_BYTE_GRAY, 0, 0));
        ModelArt art = obj("""
                mtllib looks/my set.mtl
                v 0 0 0
                v 1 0 0 # a note
                v 1 1 0 0 1 0
                v 0 1 0
                vt 0.25 0.25
                vn 0 0 3
                o big tree
                usemtl bark
                f 1/1/1 2/1/1 3/1/1 4/1/1
                g leaves
                usemtl red paint
                f -4 -3 -2
                o stone
                s 1
                f 3 2 1
                """);
        ArtMesh bark = art.nodes().get(0).meshes().get(0);
        ArtMesh leaves = art.nodes().get(0).meshes().get(1);

        assertThat(art.warnings()).isEmpty();
        assertThat(art.nodes()).extracting(ArtNode::name).containsExactly("big tree", "stone");
        assertThat(bark.triangles()).containsExactly(0, 1, 2, 0, 2, 3);
        assertThat(bark.normals()).startsWith(0, 0, 1);
        assertThat(bark.material().colour()).isEqualTo(Vec3.ONE);
        assertThat(bark.uvs(bark.material().textures().get(ArtMaterial.Use.BASE_COLOUR)))
                .startsWith(0.5f, 0.5f);
        assertThat(leaves.normals()).isEmpty();
        assertThat(leaves.colours()).containsExactly(1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 0, 1);
        assertThat(leaves.material().alpha()).isEqualTo(ArtMaterial.Alpha.BLEND);
        assertThat(art.nodes().get(1).meshes().get(0).normals()).startsWith(0, 0, -1);
    }

    @Test
    void aMissingTextureIsAWarningUntilItArrives() throws IOException {
        SampleArt.write(folder.resolve("a.gltf"), "{'mesh': 0}");
        Files.move(folder.resolve("skin.png"), folder.resolve("away.png"));
        FileAssets assets = new FileAssets(folder);
        ModelArt bare = assets.art("a.gltf");

        assertThat(bare.warnings()).singleElement().asString().contains("skin.png", "no such file");
        assertThat(assets.refresh()).isFalse();
        assertThat(assets.art("a.gltf")).isSameAs(bare);

        Files.move(folder.resolve("away.png"), folder.resolve("skin.png"));
        assertThat(assets.refresh()).isTrue();
        assertThat(assets.art("a.gltf").warnings()).isEmpty();
    }

    @Test
    void faultsInArtAreWarningsThatNameTheirField() throws IOException {
        SampleArt.write(folder.resolve("a.gltf"), SampleArt.PUPPET);
        List<Problem> problems = SceneFiles.load(TestFiles.write(folder.resolve("a.scene.json"), """
                        {format_version: 2, entities: [
                          {id: 'a', components: {Model3D: {source: 'a.gltf', node: 'skim', bones: {hip: 'gone', tail: 'a'}}}},
                          {id: 'b', components: {Model3D: {source: 'b.glb'}}}]}"""))
                .problems();

        assertThat(problems).noneMatch(Problem::isError);
        assertThat(problems)
                .extracting(Problem::place)
                .containsExactly("Model3D/node", "Model3D/bones/hip", "Model3D/bones/tail", "Model3D/source");
        assertThat(problems.get(0).remedy()).contains("\"skin\"");
    }

    @Test
    void whatIsPastALimitIsRefusedBeforeItIsMade() throws IOException {
        String accessor = "{'componentType': 5126, 'count': %d, 'type': 'VEC3'},";
        String file =
                "{'asset': {'version': '2.0'}, 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}], 'accessors': [%s]}";
        TestFiles.write(folder.resolve("long.gltf"), file.formatted(accessor.formatted(3_000_001)));
        TestFiles.write(
                folder.resolve("many.gltf"),
                file.formatted(accessor.formatted(2_000_000).repeat(500)));
        FileAssets assets = new FileAssets(folder);

        assertThatThrownBy(() -> assets.art("long.gltf")).hasMessageContainingAll("long.gltf", "3000000 vertices");
        assertThatThrownBy(() -> assets.art("many.gltf")).hasMessageContainingAll("many.gltf", "past the limit");
        assertThatThrownBy(() -> obj("f " + "1 2 3 \\\r\n".repeat(500_000))).hasMessageContaining("bytes in a line");
        assertThatThrownBy(() -> obj("v 0 0 0\nf 1 2 3")).hasMessageContainingAll("a.obj", "not there");
    }
}
