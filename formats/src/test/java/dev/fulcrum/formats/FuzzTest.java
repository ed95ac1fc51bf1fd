package dev.fulcrum.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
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
import dev.fulcrum.resources.io.ResourceException;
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
import java.util.Random;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Damaged files are read or refused, and never throw anything else. Run longer with {@code -Dfuzz.rounds=100000}. */
class FuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 150);
    private static final Pattern TOKEN =
            Pattern.compile("\"[^\"]{0,40}\"|-?[\\d.]+|\\[[^\\[\\]{}]*]|\\{[^{}]*}|true|false");
    private static final List<String> ODD = List.of(
            "0",
            "-1",
            "1",
            "2",
            "0.5",
            "1e308",
            "-1e308",
            "1e-320",
            "1e999",
            "2147483648",
            "99999",
            "null",
            "true",
            "\"\"",
            "\"a/b\"",
            "\"asset://x\"",
            "\"data:,\"",
            "[]",
            "[[]]",
            "[0, 0, 0]",
            "[null]",
            "{}");

    @TempDir
    Path folder;

    private interface Reader {
        void read(byte[] content) throws IOException;
    }

    private static byte[] damage(byte[] original, Random random) {
        String text = new String(original, ISO_8859_1);
        for (int edits = 1 + random.nextInt(3); edits > 0 && !text.isEmpty(); edits--) {
            List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
            int at = random.nextInt(text.length());
            int kind = random.nextInt(10);
            if (kind > 1 && tokens.size() > 10) {
                MatchResult token = tokens.get(random.nextInt(tokens.size()));
                String other = kind > 4
                        ? ODD.get(random.nextInt(ODD.size()))
                        : tokens.get(random.nextInt(tokens.size())).group();
                if (text.startsWith("<") && token.group().startsWith("\"")) {
                    other = '"' + other.replace("\"", "") + '"';
                }
                text = text.substring(0, token.start()) + other + text.substring(token.end());
            } else {
                text = text.substring(0, at) + (char) random.nextInt(256) + (kind == 0 ? "" : text.substring(at + 1));
            }
        }
        return text.getBytes(ISO_8859_1);
    }

    private static void fuzz(List<byte[]> originals, Reader reader) {
        int accepted = 0;
        for (int seed = 0; seed < ROUNDS; seed++) {
            try {
                reader.read(damage(
                        originals.get(seed % originals.size()),
                        new SplittableRandom(seed)
                                .ints(1)
                                .mapToObj(Random::new)
                                .findFirst()
                                .orElseThrow()));
                accepted++;
            } catch (ResourceException refused) {
                assertThat(refused.getMessage())
                        .as("seed %d", seed)
                        .contains(": ")
                        .endsWith(".");
            } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError e) {
                throw new AssertionError("seed " + seed, e);
            }
        }
        assertThat(accepted).as("damage that gets past the syntax").isPositive();
    }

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
