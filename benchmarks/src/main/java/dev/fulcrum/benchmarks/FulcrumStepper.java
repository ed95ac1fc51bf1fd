package dev.fulcrum.benchmarks;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.World;

/** Our own engine. */
final class FulcrumStepper implements Stepper {
    private final World world;

    FulcrumStepper(Scene scene) {
        world = new World(scene, Assets.NONE);
    }

    World world() {
        return world;
    }

    @Override
    public void step() {
        world.step();
    }

    @Override
    public Pose pose(int index) {
        return world.state(world.scene().entities().get(index).id()).pose();
    }

    @Override
    public void close() {
        world.close();
    }
}
