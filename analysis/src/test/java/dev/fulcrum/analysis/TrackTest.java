package dev.fulcrum.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.World;
import org.junit.jupiter.api.Test;

class TrackTest {
    private final Stages stages = new Stages(Dimension.TWO_D);

    @Test
    void aFallKeepsItsTotalEnergyUnderTheControllersOwnGravity() {
        Entity hero = stages.dynamic(stages.box("hero", 0, 20, 1, 1))
                .plus(stages.component("CharacterController", "gravity_scale", 3));
        Track track = new Track("hero");
        try (World world = new World(Scene.of(hero), Assets.NONE)) {
            while (world.steps() < 60) {
                world.step();
            }
            track.accept(world);
            assertThat((double) track.of(Quantity.TOTAL_ENERGY).get(60))
                    .isCloseTo(world.state("hero").mass() * 3 * Stages.GRAVITY * 20, withinPercentage(1));
        }
    }
}
