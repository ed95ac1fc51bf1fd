package dev.fulcrum.scripting;

import static org.junit.jupiter.api.Assertions.*;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScriptedTemplatesTest {
    @Test
    void aLiftCarriesACharacterToAPickupThatOtherBodiesLeaveAlone() {
        Scene scene = Scene.of(
                Template.LIFT_2D.at(Vec3.ZERO),
                Template.CHARACTER_2D.at(new Vec3(0, 0.95, 0)),
                Template.PICKUP_2D.at(new Vec3(0, 4, 0)),
                Template.PICKUP_2D.at(new Vec3(9, 0, 0)).with(Entity.ID, "far"),
                Template.BOX_2D.at(new Vec3(9, 2, 0)));
        List<ScriptMessage> messages = new ArrayList<>();
        try (World world = new World(scene, Assets.NONE)) {
            Scripts.attach(world, messages::add);
            IntStream.range(0, 180).forEach(step -> world.step());
            assertEquals(3, world.state("lift").pose().position().y(), 0.02);
            assertEquals(
                    List.of(false, true),
                    List.of(world.scene().contains("pickup"), world.scene().contains("far")));
        }
        assertEquals(
                List.of("Pickups: 1"),
                messages.stream().map(ScriptMessage::text).toList());
    }
}
