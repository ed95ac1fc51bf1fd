package dev.fulcrum.scripting;

import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.simulation.Behaviour;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.World;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands a world's steps to its scripts, from the first moment that it has any. */
final class ScriptBehaviour implements Behaviour {
    private final World world;
    private final Consumer<ScriptMessage> listener;
    private @Nullable Scene scanned;
    private @Nullable ScriptHost host;

    ScriptBehaviour(World world, Consumer<ScriptMessage> listener) {
        this.world = world;
        this.listener = listener;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // scenes are immutable
    public void beforeStep(World unused) {
        if (host == null && world.scene() != scanned) {
            scanned = world.scene();
            if (scanned.entities().stream().anyMatch(entity -> entity.has(Script.TYPE))) {
                host = new ScriptHost(world, listener);
            }
        }
        if (host != null) {
            host.beforeStep();
        }
    }

    @Override
    public void onEvent(World unused, Event event) {
        if (host != null) {
            host.hear(event);
        }
    }

    @Override
    public void afterStep(World unused) {
        if (host != null) {
            host.afterStep();
        }
    }

    @Override
    public byte[] save() {
        return host == null ? new byte[0] : host.save();
    }

    @Override
    public void restore(World unused, byte[] saved) {
        scanned = null;
        if (saved.length == 0) {
            host = null;
            return;
        }
        host = host != null ? host : new ScriptHost(world, listener);
        host.restore(saved);
    }
}
