package dev.fulcrum.app.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.app.engine.Engine;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ScriptedTemplatesTest {
    private final List<String> said = new ArrayList<>();

    private World play(Entity... entities) {
        return (World) Engine.FULCRUM
                .strict(Assets.NONE, message -> said.add(message.toString()))
                .create(Scene.of(entities), true);
    }

    private static Vec3 after(int steps, World world, String id) {
        IntStream.range(0, steps).forEach(step -> world.step());
        return world.state(id).pose().position();
    }

    @ParameterizedTest
    @EnumSource(names = {"PLATFORM_2D", "PLATFORM_3D"})
    void aMovingPlatformGoesItsWayAndComesBack(Template template) {
        try (World world = play(template.at(Vec3.ZERO))) {
            assertThat(after(100, world, "moving-platform").distance(new Vec3(0, 3, 0)))
                    .isLessThan(0.01);
            assertThat(after(120, world, "moving-platform").length()).isLessThan(0.01);
        }
    }

    @Test
    void onlyThePlayerTakesAPickup() {
        try (World world = play(
                Template.PICKUP_2D.at(Vec3.ZERO),
                Template.BOX_2D.at(new Vec3(0, 1, 0)),
                Template.CHARACTER_2D.at(new Vec3(0, 20, 0)))) {
            assertThat(world.scene().properties("pickup")).containsEntry("points", 1.0);
            after(40, world, "box");
            assertThat(said).isEmpty();
            after(80, world, "box");
            assertThat(said).singleElement().asString().contains("Score: 1");
            assertThat(world.scene().contains("pickup")).isFalse();
        }
    }

    @Test
    void thePlayersBallRollsAndJumpsOnlyFromTheGround() {
        try (World world =
                play(Template.GROUND_3D.at(new Vec3(0, -0.5, 0)), Template.PLAYER_3D.at(new Vec3(0, 0.5, 0)))) {
            after(150, world, "player-ball");
            for (int press = 0; press < 2; press++) {
                world.apply(new Cue.Key("space", true));
                after(9, world, "player-ball");
                world.apply(new Cue.Key("space", false));
                after(9, world, "player-ball");
            }
            assertThat(world.state("player-ball").pose().position().y())
                    .as("v² / 2g")
                    .isCloseTo(0.5 + 36 / (2 * 9.81), within(0.05));
            after(90, world, "player-ball");
            world.apply(new Cue.Key("up", true));
            assertThat(after(60, world, "player-ball").z()).as("5/7 a t² / 2").isCloseTo(-5.0 / 7 * 8 / 2, within(0.1));
        }
    }
}
