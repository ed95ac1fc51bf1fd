package dev.fulcrum.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.scene.Scene;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.locationtech.jts.geom.Geometry;

/** What a game gets that has {@code fulcrum-resources} and its libraries, and not this module. */
class WithoutFormatsTest {
    @TempDir
    Path folder;

    private static List<String> problemsInAGame(Path file) throws Exception {
        URL[] libraries = Stream.of(SceneFiles.class, Scene.class, JsonFactory.class, Geometry.class)
                .map(each -> each.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        try (URLClassLoader game = new URLClassLoader(libraries, ClassLoader.getPlatformClassLoader())) {
            Object loaded = game.loadClass(SceneFiles.class.getName())
                    .getMethod("load", Path.class)
                    .invoke(null, file);
            return ((List<?>) loaded.getClass().getMethod("problems").invoke(loaded))
                    .stream().map(Object::toString).toList();
        }
    }

    @Test
    void aModelNamesTheArtifactThatReadsIt() throws Exception {
        TestFiles.write(folder.resolve("roof.obj"), TestFiles.PYRAMID_OBJ);
        Path file = TestFiles.write(
                folder.resolve("a.scene.json"),
                "{entities: [{id: 'a', components: {ConvexCollider3D: {model: 'roof.obj'}}}]}");
        assertThat(SceneFiles.load(file).problems()).isEmpty();
        assertThat(problemsInAGame(file))
                .singleElement()
                .asString()
                .contains("roof.obj", "dev.fulcrum:fulcrum-formats");
    }

    @Test
    void artNeedsNoModelReader() throws Exception {
        TestFiles.write(folder.resolve("roof.obj"), TestFiles.PYRAMID_OBJ);
        Path file = TestFiles.write(
                folder.resolve("a.scene.json"),
                "{format_version: 2, entities: [{id: 'a', components: {Model3D: {source: 'roof.obj', node: 'mesh'}}}]}");

        assertThat(problemsInAGame(file)).isEmpty();
    }

    @Test
    void anExportNeedsNoModelReader() throws Exception {
        TestFiles.write(folder.resolve("roof.obj"), TestFiles.PYRAMID_OBJ);
        String inline = References.inline("model/obj", TestFiles.PYRAMID_OBJ.getBytes(UTF_8));
        // A script that mentions the collider may set its model, so the export keeps that field.
        for (String code : List.of("", "// ConvexCollider3D")) {
            for (String model : List.of("roof.obj", inline, "held.obj", "held")) {
                LoadedScene loaded = SceneFiles.load(
                        TestFiles.write(folder.resolve("a.scene.json"), """
                        {files: {'held.obj': '%s', held: '%1$s'}, entities: [
                          {id: 'a', components: {ConvexCollider3D: {model: '%s'}, Script: {code: '%s'}}}]}""".formatted(inline, model, code)));
                for (String format : List.of("scene", "baked")) {
                    Path file = folder.resolve("out/a.scene.json");
                    Formats.write(Formats.exporter(format), loaded.scene(), loaded.assets(), file, Options.DEFAULT);
                    assertThat(problemsInAGame(file))
                            .as("%s %s %s", format, model, code)
                            .isEmpty();
                }
            }
        }
    }
}
