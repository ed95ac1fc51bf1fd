package dev.fulcrum.formats;

import static dev.fulcrum.formats.Fuzzer.fuzz;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.formats.convert.Exporter;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.gltf.GltfTest;
import dev.fulcrum.resources.Examples;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.asset.ImageFiles;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.validation.Validator;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each reader, given one damaged file by the {@link Fuzzer}. */
class FuzzTest {
    @TempDir
    Path folder;

    @Test
    void scenes() throws IOException {
        fuzz(
                List.of(
                        frozen("everything.scene.json"),
                        SceneFiles.text(Examples.all().get(0).load()).getBytes(UTF_8)),
                content -> {
                    Scene scene = SceneFiles.read(content, "fuzzed");
                    FileAssets assets = new FileAssets(folder);
                    Validator.validate(scene, assets);
                    String saved = SceneFiles.text(scene);
                    assertThat(SceneFiles.text(SceneFiles.read(saved.getBytes(UTF_8), "saved")))
                            .isEqualTo(saved);
                });
    }

    @Test
    void colliders() throws IOException {
        fuzz(
                List.of(
                        frozen("chair.collider.json"),
                        frozen("ramp.collider.json"),
                        TestFiles.TETRAHEDRON.getBytes(UTF_8)),
                content -> ColliderFiles.problems(ColliderFiles.read(content, "fuzzed")));
    }

    @Test
    void models() {
        fuzz(
                List.of(
                        TestFiles.PYRAMID_OBJ.getBytes(UTF_8),
                        TestFiles.triangleGltf(null).getBytes(UTF_8)),
                content -> ColliderFiles.wrap(content, "fuzzed", folder));
    }

    @Test
    void images() throws IOException {
        fuzz(
                List.of(
                        TestFiles.grey(BufferedImage.TYPE_USHORT_GRAY, 0, 1, 2, 3),
                        TestFiles.grey(BufferedImage.TYPE_BYTE_INDEXED, 0, 1, 2, 3)),
                content -> {
                    ImageFiles.heightmap(content, "fuzzed");
                    ImageFiles.bitmap(content, "fuzzed");
                });
    }

    @Test
    void gltfPhysics() {
        fuzz(
                List.of(
                        GltfTest.KHR.getBytes(UTF_8),
                        TestFiles.triangleGltf(null).getBytes(UTF_8)),
                this::importAndExport);
    }

    @Test
    void tiledMaps() {
        fuzz(foreign("map.tmx", "map.json"), this::importAndExport);
    }

    @Test
    void rubeWorlds() {
        fuzz(foreign("world.json", "world.rube"), this::importAndExport);
    }

    @Test
    void demiEngineScenes() {
        fuzz(foreign("demi.json"), this::importAndExport);
    }

    private static byte[] frozen(String name) throws IOException {
        return Files.readAllBytes(Path.of("../resources/src/test/resources/dev/fulcrum/resources/v1", name));
    }

    private static List<byte[]> foreign(String... names) {
        return Stream.of(names)
                .map(name -> {
                    try (InputStream in = FuzzTest.class.getResourceAsStream("foreign/" + name)) {
                        return in.readAllBytes();
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                })
                .toList();
    }

    private void importAndExport(byte[] content) throws IOException {
        LoadedScene loaded = Formats.read(Files.write(folder.resolve("fuzzed"), content), Options.DEFAULT)
                .loaded();
        SceneFiles.read(SceneFiles.text(loaded.scene()).getBytes(UTF_8), "saved");
        if (loaded.problems().stream().noneMatch(Problem::isError)) {
            Exporter format = Formats.EXPORTERS.get(Math.floorMod(Arrays.hashCode(content), Formats.EXPORTERS.size()));
            Formats.write(
                    format, loaded.scene(), loaded.assets(), folder.resolve("out" + format.suffix()), Options.DEFAULT);
        }
    }
}
