package dev.fulcrum.app.run;

import dev.fulcrum.app.engine.Engine;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.simulation.RunFailedException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** A run that another engine is starting. That takes a process, and may hang, so the window does not wait for it. */
final class PendingStart {
    /** What was asked of the run meanwhile. */
    final List<Consumer<LiveRun>> commands = new ArrayList<>();

    private boolean cancelled;

    /**
     * Calls one of the two back on the JavaFX thread, unless it is cancelled first.
     *
     * @param ready takes the engine, whose first run is now there at once if it is of that scene
     * @param failed takes a message
     */
    PendingStart(
            Engine engine, Scene scene, Assets assets, boolean play, Consumer<Engine> ready, Consumer<String> failed) {
        Thread thread = new Thread(
                () -> {
                    try {
                        Run started = engine.silent(assets).create(scene, play);
                        Platform.runLater(() -> handOver(engine, started, ready));
                    } catch (BadValueException | InvalidSceneException | RunFailedException refused) {
                        Platform.runLater(() -> {
                            if (!cancelled) {
                                failed.accept(String.valueOf(refused.getMessage()));
                            }
                        });
                    }
                },
                "fulcrum-engine-start");
        thread.setDaemon(true);
        thread.start();
    }

    void cancel() {
        cancelled = true;
    }

    private void handOver(Engine engine, Run started, Consumer<Engine> ready) {
        AtomicReference<@Nullable Run> spare = new AtomicReference<>(started);
        try {
            if (!cancelled) {
                ready.accept((assets, listener) -> (scene, play) -> {
                    Run first = spare.getAndSet(null);
                    return first != null
                            ? first
                            : engine.source(assets, listener).create(scene, play);
                });
            }
        } finally {
            if (spare.getAndSet(null) != null) {
                started.close();
            }
        }
    }
}
