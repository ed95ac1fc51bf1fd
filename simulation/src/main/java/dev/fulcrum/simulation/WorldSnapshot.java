package dev.fulcrum.simulation;

import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.core.Archive;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world's snapshot. It shares the live scene with the world it came from. */
final class WorldSnapshot implements Snapshot {
    private static final int BYTES_PER_REFERENCE = 8;

    final Scene scene;
    final byte[] state;
    final List<@Nullable Object> shared;
    private final int steps;

    WorldSnapshot(int steps, Scene scene, Archive archive) {
        this.steps = steps;
        this.scene = scene;
        state = archive.bytes();
        shared = archive.shared();
    }

    @Override
    public int steps() {
        return steps;
    }

    @Override
    public Scene scene() {
        return scene;
    }

    @Override
    public byte[] bytes() {
        return state.clone();
    }

    @Override
    public long size() {
        return state.length + (long) BYTES_PER_REFERENCE * shared.size();
    }
}
