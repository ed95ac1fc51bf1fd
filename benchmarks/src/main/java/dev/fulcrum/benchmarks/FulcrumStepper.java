package dev.fulcrum.benchmarks;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.World;

/** Our own engine. */
final class FulcrumStepper implements Stepper {
    private final World world;

    FulcrumStepper(Scene scene, int threads) {
        world = new World(scene, Assets.NONE);
        world.setThreads(threads);
    }

    /** Steps a scene for some seconds, so that the JIT has compiled what it uses. */
    static void warmUp(Scene scene, double seconds) {
        long end = System.nanoTime() + (long) (seconds * 1e9);
        while (System.nanoTime() < end) {
            Outcome.of(new FulcrumStepper(scene, 1), scene, 300, seconds);
        }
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
