package dev.fulcrum.simulation;

import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.core.Archive;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The whole state of a world at one moment. It is immutable, and shares the live scene with the world it came from. */
public final class Snapshot {
    private static final int BYTES_PER_REFERENCE = 8;

    final Scene scene;
    final byte[] state;
    final List<@Nullable Object> shared;
    private final int steps;

    Snapshot(int steps, Scene scene, Archive archive) {
        this.steps = steps;
        this.scene = scene;
        state = archive.bytes();
        shared = archive.shared();
    }

    public int steps() {
        return steps;
    }

    /** The scene with every cue so far applied. */
    public Scene scene() {
        return scene;
    }

    /** Everything but the scene. Two worlds in the same state give the same bytes, within one release. */
    public byte[] bytes() {
        return state.clone();
    }

    /** Roughly the bytes of memory that keeping it costs. */
    public long size() {
        return state.length + (long) BYTES_PER_REFERENCE * shared.size();
    }
}
