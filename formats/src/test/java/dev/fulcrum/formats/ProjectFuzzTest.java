package dev.fulcrum.formats;

import static dev.fulcrum.formats.Fuzzer.fuzzInPlace;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.formats.convert.Exporter;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.fit.Stale;
import dev.fulcrum.formats.model.GltfContent;
import dev.fulcrum.formats.model.SampleArt;
import dev.fulcrum.formats.rig.Car;
import dev.fulcrum.formats.rig.Ragdoll;
import dev.fulcrum.resources.ExampleProject;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.validation.Validator;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Scenes that are made of several files, of which the {@link Fuzzer} damages one. What still loads is saved and exported. */
class ProjectFuzzTest {
    private static final Path FROZEN = Path.of("../resources/src/test/resources/dev/fulcrum/resources/v2");
    private static final Path EXAMPLES = Path.of("../resources/src/main/resources/dev/fulcrum/resources/examples");

    @TempDir
    Path folder;

    @Test
    void allThatVersionTwoAdded() throws IOException {
        List<Path> scenes = new ArrayList<>();
        try (Stream<Path> files = Files.list(FROZEN)) {
            for (Path file : files.sorted().toList()) {
                scenes.add(Files.copy(file, folder.resolve(file.getFileName().toString())));
            }
        }
        scenes.removeIf(file -> !file.toString().endsWith(SceneFiles.SUFFIX));
        fuzzInPlace(scenes, damaged -> use(damaged, damaged));
    }

    @Test
    void prefabsWithTheirProject() throws IOException {
        ExampleProject.find("catapult").orElseThrow().write(folder, false);
        write("tower.scene.json", """
                {entities: [{id: 'low', instance: 'prefabs/crate.scene.json', components: {Transform2D: {scale: [2, -1]}}},
                  {id: 'arm', parent: 'low', instance: 'prefabs/catapult.scene.json'}]}""");
        Path level = write("level.scene.json", """
                {"entities": [{"id": "post", "components": {"CircleCollider2D": {}}},
                  {"id": "t", "instance": "tower.scene.json", "overrides": {"low/enabled": false, "arm/properties/score": 5,
                    "low/Joint2D[0]": {"type": "revolute", "other": "../post"}, "low/Transform2D/position.x": 2}}],
                 "cues": [{"step": 3, "spawn": {"id": "late", "instance": "tower.scene.json", "overrides": {"low/name": "L"}}}]}""");
        fuzzInPlace(
                in(
                        "level.scene.json",
                        "tower.scene.json",
                        "prefabs/crate.scene.json",
                        "prefabs/catapult.scene.json",
                        "fulcrum.project.json",
                        "level-3.scene.json"),
                damaged -> use(damaged.endsWith("level-3.scene.json") ? damaged : level, damaged));
        assertWhole(level);
    }

    @Test
    void aLinkedMapWithItsTilesetTemplateAndClasses() throws IOException {
        Files.write(folder.resolve("t.png"), TestFiles.grey(BufferedImage.TYPE_BYTE_GRAY, 0, 80, 160, 240));
        write("p.tiled-project", """
                {'propertyTypes': [{'name': 'Team', 'type': 'enum', 'storageType': 'int', 'values': ['red', 'blue'], 'valuesAsFlags': true},
                 {'name': 'Ball', 'type': 'class', 'useAs': ['object', 'tile'], 'members': [{'name': 'restitution', 'type': 'float', 'value': 0.9},
                  {'name': 'team', 'type': 'int', 'propertyType': 'Team', 'value': 1}, {'name': 'art', 'type': 'file', 'value': 't.png'}]}]}""");
        write("t.tsx", """
                <tileset name='t' tilewidth='1' tileheight='1' tilecount='4' columns='2'><image source='t.png' width='2' height='2'/>
                 <tile id='0' type='Ball'><properties><property name='lethal' type='bool' value='true'/></properties>
                  <objectgroup><object x='0' y='0' width='1' height='1'/></objectgroup></tile></tileset>""");
        write("lift.tx", """
                <template><tileset firstgid='1' source='t.tsx'/><object name='lift' gid='1' width='4' height='1'>
                 <properties><property name='path_speed' type='float' value='3'/><property name='glow' type='color' value='#80ff0000'/></properties>
                </object></template>""");
        write("map.tmx", """
                <map orientation='orthogonal' width='2' height='1' tilewidth='1' tileheight='1'><tileset firstgid='1' source='t.tsx'/>
                 <layer name='ground' width='2' height='1' tintcolor='#ff8000'><data encoding='csv'>1,2</data></layer>
                 <objectgroup name='things' draworder='index'>
                  <object id='1' template='lift.tx' x='1' y='7'><properties><property name='path' type='object' value='2'/></properties></object>
                  <object id='2' name='route' x='2' y='8'><polyline points='0,0 3,0 3,2'/></object>
                  <object id='3' type='Ball' x='5' y='5' width='2' height='2'><ellipse/></object></objectgroup></map>""");
        Path level = write("level.scene.json", """
                {entities: [{id: 'map', instance: 'map.tmx', pixels_per_metre: 2, overrides: {'lift/PathMover/speed': 1}}]}""");
        fuzzInPlace(in("map.tmx", "t.tsx", "lift.tx", "p.tiled-project"), damaged -> use(level, damaged));
        assertWhole(level);
    }

    @Test
    void modelsWithTheirMaterialsAndManifest() throws IOException {
        SampleArt.write(folder.resolve("a.gltf"), SampleArt.PUPPET + ", {'name': 'leaf', 'mesh': 0}");
        write("b.obj", """
                mtllib b.mtl
                o roof
                v 0 0 0 1 0 0
                v 1 0 0 0 1 0
                v 1 0 1 0 0 1
                v 0.5 1 0.5 1 1 1
                vt 0 0
                vt 1 0.5
                vn 0 1 0
                usemtl tile
                s 1
                f 1/1 2/2 4/1
                f 2//1 3//1 -1//1
                f 1 3 2 4
                """);
        write("b.mtl", "newmtl tile\nKd 1 0.5 0.2\nKe 0 0 0\nd 0.5\nmap_Kd -s 2 2 1 -o 0 0.5 0 -clamp on skin.png\n");
        Path manifest = AssetImporter.importFile(write("c.collider.json", TestFiles.TETRAHEDRON), folder, "asset://c")
                .file();
        Path level = write("level.scene.json", """
                {entities: [{id: 'a', components: {Transform3D: {}, Model3D: {source: 'a.gltf'}, ModelCollider3D: {asset: 'asset://c'}}},
                  {id: 'b', components: {Transform3D: {}, Model3D: {source: 'b.obj'}, ConvexCollider3D: {model: 'b.obj'}}},
                  {id: 'linked-a', instance: 'a.gltf'}, {id: 'linked-b', instance: 'b.obj'}]}""");
        fuzzInPlace(in("a.gltf", "b.obj", "b.mtl", "skin.png", manifest.toString()), damaged -> use(level, damaged));
        assertWhole(level);
    }

    @Test
    void ourOwnExportsOfJointsAndVehicles() throws IOException {
        List<Path> files = new ArrayList<>();
        for (String name : List.of("joints", "vehicle")) {
            LoadedScene loaded = SceneFiles.load(FROZEN.resolve(name + SceneFiles.SUFFIX));
            for (Exporter format : Formats.EXPORTERS) {
                Path file = folder.resolve(name + "-" + format.id() + format.suffix());
                if (format == SceneJson.BAKED || format.suffix().equals(".glb")) {
                    Formats.write(format, loaded.scene(), loaded.assets(), file, Options.DEFAULT);
                    files.add(format == SceneJson.BAKED ? file : unpacked(file).get(0));
                }
            }
        }
        fuzzInPlace(
                files,
                damaged -> use(
                        damaged.toString().endsWith(".gltf")
                                ? write(
                                        "level.scene.json",
                                        "{entities: [{id: 'a', instance: '" + damaged.getFileName() + "'}]}")
                                : damaged,
                        damaged));
    }

    @Test
    void modelsThatAreRigged() throws IOException {
        List<Path> files = new ArrayList<>(unpacked(EXAMPLES.resolve("models/car.glb")));
        files.addAll(unpacked(EXAMPLES.resolve("models/dummy.glb")));
        List<Scene> rigged = new ArrayList<>();
        fuzzInPlace(files, damaged -> {
            boolean car = damaged.getFileName().toString().startsWith("car");
            LoadedScene loaded = SceneFiles.load(write(
                    "level.scene.json",
                    "{entities: [{id: 'a', components: {Transform3D: {}, Model3D: {source: '%s.glb.gltf'}}}]}"
                            .formatted(car ? "car" : "dummy")));
            try {
                Scene made = (car
                                ? Car.make(loaded.scene(), "a", loaded.assets())
                                : Ragdoll.make(loaded.scene(), "a", loaded.assets(), null))
                        .scene();
                Validator.validate(made, loaded.assets());
                rigged.add(SceneFiles.read(SceneFiles.text(made).getBytes(UTF_8), "saved"));
            } catch (BadValueException refused) {
                assertThat(refused.remedy()).endsWith(".");
            }
        });
        assertThat(rigged).isNotEmpty();
    }

    private Path write(String name, String text) throws IOException {
        return TestFiles.write(folder.resolve(name), text.replace('\'', '"'));
    }

    private List<Path> in(String... names) {
        return Stream.of(names).map(folder::resolve).toList();
    }

    /** A GLB as a glTF and its buffer, since damage to its text would only cut it short. */
    private List<Path> unpacked(Path glb) throws IOException {
        GltfContent content = GltfContent.read(Files.readAllBytes(glb), "original");
        byte[] buffer = new byte[content.binary().remaining()];
        content.binary().get(buffer);
        String name = glb.getFileName().toString();
        content.json().put("buffers", List.of(Map.of("uri", name + ".bin", "byteLength", buffer.length)));
        return List.of(
                Files.writeString(folder.resolve(name + ".gltf"), JsonWriter.pretty(content.json())),
                Files.write(folder.resolve(name + ".bin"), buffer));
    }

    /** Else no round would have got as far as an export. */
    private static void assertWhole(Path level) throws IOException {
        assertThat(SceneFiles.load(level).problems()).noneMatch(Problem::isError);
    }

    private void use(Path level, Path damaged) throws IOException {
        LoadedScene loaded = SceneFiles.load(level);
        assertThat(SceneFiles.text(loaded.scene())).as("saved unchanged").isEqualTo(Files.readString(level));
        Stale.in(loaded.scene(), loaded.assets().forScene(loaded.scene()));
        if (loaded.problems().stream().noneMatch(Problem::isError)) {
            int pick = Arrays.hashCode(Files.readAllBytes(damaged));
            Exporter format = Formats.EXPORTERS.get(Math.floorMod(pick, Formats.EXPORTERS.size()));
            Path out = folder.resolve("out/" + format.id() + format.suffix());
            Files.createDirectories(out.getParent());
            Formats.write(format, loaded.scene(), loaded.assets(), out, Options.DEFAULT);
        }
    }
}
