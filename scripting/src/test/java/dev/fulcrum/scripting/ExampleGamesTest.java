package dev.fulcrum.scripting;

import static org.junit.jupiter.api.Assertions.*;

import dev.fulcrum.resources.Examples;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The examples that are games can be played. */
class ExampleGamesTest {
    private static Game play(String example) {
        return new Game(Examples.find(example).orElseThrow().load(), new FileAssets(Path.of("")));
    }

    @ParameterizedTest
    @CsvSource({"0, 7", "40, 23", "100, 61", "200, 150", "330, 38"})
    void runningRightAndJumpingReachesThePlatformersGoal(int wait, int betweenJumps) {
        Game game = play("platformer").run(wait).key("right", true);
        while (game.printed().stream().noneMatch(line -> line.startsWith("Goal!"))) {
            assertTrue(game.world.steps() < 2000, () -> "stuck at " + game.at("hero"));
            game.run(betweenJumps).key("space", true).key("space", false);
        }
        game.run(200).printed();
    }

    @Test
    void noExamplesScriptFails() {
        Examples.all().forEach(example -> play(example.id()).run(20).printed());
    }

    @Test
    void theCarBacksUp() {
        Game game = play("car").run(60);
        double farthest = game.at("car").x();
        assertTrue(game.key("left", true).run(180).at("car").x() < farthest);
        assertEquals(List.of(), game.printed());
    }

    @Test
    void aFlipperSendsTheBallUpTheTable() {
        for (int side : List.of(-1, 1)) {
            Game game = play("pinball").run(1);
            game.world.teleport("ball", new Vec3(side * 0.9, 1.5, 0), Quat.IDENTITY);
            game.run(10).key(side < 0 ? "left" : "d", true).run(30);
            assertTrue(game.at("ball").y() > 3, game.at("ball").toString());
        }
    }
}
