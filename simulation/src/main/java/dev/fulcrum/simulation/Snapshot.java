package dev.fulcrum.simulation;

import dev.fulcrum.scene.Scene;

/** The whole state of a run at one moment. It is immutable, and means something only to the engine that took it. */
public interface Snapshot {
    int steps();

    /** The scene with every cue so far applied. */
    Scene scene();

    /** Everything but the scene. Two runs in the same state give the same bytes, within one release. */
    byte[] bytes();

    /** Roughly the bytes of memory that keeping it costs. */
    long size();
}
