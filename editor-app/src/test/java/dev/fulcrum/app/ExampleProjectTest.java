package dev.fulcrum.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.app.cli.Cli;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Rope;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.scripting.Scripts;
import dev.fulcrum.simulation.World;
import dev.fulcrum.viewport.camera.Camera2D;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The catapult game, as the command and the gallery give it. */
class ExampleProjectTest extends EditorFixture {
    private final StringWriter output = new StringWriter();

    private int fulcrum(String... arguments) {
        return Cli.execute(new PrintWriter(output), new PrintWriter(output), arguments);
    }

    @Test
    void theCommandWritesAGameThatPassesItsChecksAndKeepsTheUsersEdits() throws IOException {
        Path game = folder.resolve("game");
        assertThat(fulcrum("example", "catapult", "-o", game.toString())).isZero();
        assertThat(fulcrum("check", game.toString())).as(output::toString).isZero();
        assertThat(output.toString()).contains("7 checks passed").doesNotContain("warning");

        LoadedScene level = SceneFiles.load(game.resolve("level-1.scene.json"));
        List<String> printed = new ArrayList<>();
        try (World world = new World(level.scene(), level.assets())) {
            Scripts.attach(world, message -> printed.add(message.text()));
            IntStream.range(0, 30).forEach(step -> world.step());
            world.apply(new Cue.Key("space", true));
            IntStream.range(0, 180).forEach(step -> world.step());
            assertThat(world.scene().contains("target-1:target")).isFalse();
        }
        assertThat(printed).anyMatch(line -> line.matches("Broke .*target. Score 1\\d{3}"));

        Path crate = Files.writeString(game.resolve("prefabs/crate.scene.json"), "{}");
        assertThat(fulcrum("example", "catapult", "-o", game.toString())).isEqualTo(Cli.BAD_INPUT);
        assertThat(crate).hasContent("{}");
    }

    @Test
    void theGalleryOpensACopyWhoseRopesAndShapesTakeArt() {
        chosenFiles.add(folder);
        act("examples");
        click("#example-catapult");
        await(() -> window.current().session().scene().contains("catapult:arm"));
        assertThat(workspace().openFile().file()).isEqualTo(folder.resolve("catapult/level-1.scene.json"));

        Scene start = scene();
        Workspace workspace = workspace();
        onFx(() -> workspace.viewport().setCamera(new Camera2D(new Vec2(20, 4), 30, 1, 1)));
        click("#tool-rope");
        dragBetween(onScreen(20, 7, 0), onScreen(20, 2.6, 0));
        edit(scene -> scene.with("rope", Slot.first(Rope.TYPE), Rope.LENGTH, 2.0));
        assertThat(scene().worldPose("target-1").position().y())
                .as("the whole instance is lifted")
                .isCloseTo(4.625, within(0.01));

        Entity picture =
                Template.EMPTY_2D.at(Vec3.ZERO).plus(Sprite2D.TYPE.create().with(Sprite2D.IMAGE, "art/rope.png"));
        for (double x : new double[] {20, 15}) {
            onFx(() -> workspace
                    .tools()
                    .add("Add Sprite", picture, workspace.viewport().camera().toScreen(new Vec3(x, 6, 0))));
        }
        assertThat(scene().children("rope"))
                .isNotEmpty()
                .allMatch(link -> link.find(Sprite2D.TYPE).get(Sprite2D.SIZE).y() == 0.08);
        assertThat(scene().entity("empty").find(Sprite2D.TYPE).get(Sprite2D.PIXELS_PER_UNIT))
                .isEqualTo(32);
        IntStream.range(0, 4).forEach(step -> act("undo"));
        assertThat(scene()).isEqualTo(start);
    }
}
