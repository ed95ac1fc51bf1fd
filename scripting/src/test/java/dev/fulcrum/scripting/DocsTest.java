package dev.fulcrum.scripting;

import static org.junit.jupiter.api.Assertions.*;

import dev.fulcrum.resources.Examples;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.validation.Validator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's examples compile and do what it says. Its Java programs are the promise to games, so add to them, and change none. */
class DocsTest {
    @TempDir
    Path folder;

    private static List<String> blocks(String page, String language) throws IOException {
        Path docs = Stream.of("docs", "../docs")
                .map(Path::of)
                .filter(Files::isDirectory)
                .findFirst()
                .orElseThrow();
        return Pattern.compile("```" + language + "\\R(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(docs.resolve(page)))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private List<String> outputOf(String name, String code) throws Exception {
        Path scene = folder.resolve("playground.scene.json");
        SceneFiles.export(Examples.find("playground").orElseThrow().load(), new FileAssets(folder), scene);
        Path source = Files.writeString(folder.resolve(name + ".java"), code);
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                source.toString()));
        PrintStream before = System.out;
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
            loader.loadClass(name).getMethod("main", String[].class).invoke(null, (Object)
                    new String[] {scene.toString()});
        } finally {
            System.setOut(before);
        }
        return output.toString(StandardCharsets.UTF_8).lines().toList();
    }

    @Test
    void theEmbeddingExamplesRun() throws Exception {
        List<String> programs = blocks("embedding.md", "java");
        assertTrue(outputOf("Listen", programs.get(0)).stream()
                .anyMatch(line -> line.matches(".+ hit floor at step \\d+")));
        List<String> hashes = outputOf("Kick", programs.get(1));
        assertEquals(List.of(hashes.get(0), hashes.get(0)), hashes);
        assertEquals(
                Pattern.compile("; // (.*)")
                        .matcher(programs.get(2))
                        .results()
                        .map(said -> said.group(1))
                        .toList(),
                outputOf("Ask", programs.get(2)));
    }

    @Test
    void theGameDataExampleHurtsOnALethalTile() throws IOException {
        Component project = Settings.TYPE.decode(
                JsonReader.parse(blocks("game-data.md", "json").get(0), "project")
                        .get("settings"));
        Entity spikes = Game.entity("spikes", """
        Transform2D: {position: [-0.5, -1]}, TilemapCollider2D: {},
        Tilemap2D: {tiles: [[1]], tileset: {tiles: [{id: 1, properties: {isLethal: true}}]}}""");
        Entity orc = Game.entity("orc", Game.BALL, blocks("game-data.md", "js").get(0))
                .with(Entity.TAGS, List.of("enemy"));
        assertEquals(
                List.of("0"),
                new Game(Scene.of(spikes, orc).withProjectSettings(project), Assets.NONE)
                        .run(60)
                        .printed());
    }

    @Test
    void theScriptingExamplesRun() throws IOException {
        List<String> scripts = blocks("scripting.md", "js");
        assertEquals(
                List.of("Hit 1: floor at 3.1 m/s"),
                new Game(Game.FLOOR, Game.entity("ball", Game.BALL, scripts.get(0)))
                        .run(60)
                        .printed());
        Game game = new Game(Game.FLOOR, Game.entity("sky", "", scripts.get(1))).run(400);
        assertEquals(List.of(), game.printed());
        assertEquals(2 + 5, game.world.scene().entities().size());
    }

    @Test
    void theTilesetExampleIsValid() throws IOException {
        Scene scene = Scene.of(Game.entity("map", blocks("gameplay.md", "json").get(0)));
        assertEquals(List.of(), Validator.validate(scene, new Assets() {
            @Override
            public Vec2 imageSize(String image) {
                return new Vec2(64, 32);
            }
        }));
    }
}
