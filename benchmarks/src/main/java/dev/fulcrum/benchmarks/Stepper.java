package dev.fulcrum.benchmarks;

import dev.fulcrum.scene.Pose;

/** One engine running one workload at 60 steps a second, on one thread, with its own default solver settings. */
interface Stepper extends AutoCloseable {
    float TIME_STEP = 1f / 60;

    void step();

    /** Of the scene's entity at an index. */
    Pose pose(int index);

    @Override
    void close();
}
