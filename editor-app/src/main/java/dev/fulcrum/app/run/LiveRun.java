package dev.fulcrum.app.run;

import dev.fulcrum.analysis.Conditions;
import dev.fulcrum.analysis.Recording;
import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.app.engine.Engine;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scripting.ScriptMessage;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.simulation.RunFailedException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import javafx.application.Platform;

/** One run, from start to stop. It passes what the world's thread reports to the JavaFX thread, until it is closed. */
final class LiveRun implements Runner.Listener, AutoCloseable {
    private static final int MOST_MESSAGES_A_PULSE = 2000;
    private static final int MOST_THREADS = 8;

    /** Who hears the reports. {@code pause} shows that the run has stopped itself. */
    record Audience(
            Consumer<String> notice,
            Runnable pause,
            Consumer<Recording.Branch> branch,
            Consumer<ScriptMessage> message) {}

    final Runner runner;
    final ScratchLink link;
    private final FixedClock clock;
    private final Audience audience;
    private final BlockingQueue<ScriptMessage> unheard = new LinkedBlockingQueue<>();
    private long lastPulse;
    private boolean closed;

    LiveRun(EditSession session, Engine engine, Conditions conditions, long budget, Audience audience) {
        boolean play = conditions.play();
        this.audience = audience;
        RunSource heard = engine.source(session.assets(), this::hear);
        // One core is left for the window.
        int threads = Math.max(1, Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors() - 1));
        RunSource live = (scene, plays) -> {
            Run run = heard.create(scene, plays);
            run.setThreads(threads);
            return run;
        };
        Recording recording = new Recording(session.scene(), play, live, engine.silent(session.assets()), budget);
        try {
            recording.rehearse(conditions.input());
            runner = new Runner(recording, this);
        } catch (RunFailedException failure) {
            recording.close();
            throw failure;
        }
        clock = new FixedClock(recording.run().timeStep());
        link = new ScratchLink(session, runner, audience.notice());
    }

    void setRunning(boolean running) {
        lastPulse = 0;
        runner.setRunning(running);
    }

    /** Lets the world catch up with the time of a pulse, in nanoseconds. */
    void tick(long now, double speed) {
        int steps = lastPulse == 0 ? 0 : clock.tick((now - lastPulse) / 1e9, speed);
        lastPulse = now;
        runner.grant(steps, clock.catchUpLimit(speed), clock.blend());
    }

    /** Delivers what has happened since the last pulse. */
    RunStatus collect() {
        RunStatus latest = runner.status();
        List<ScriptMessage> messages = new ArrayList<>();
        unheard.drainTo(messages);
        messages.forEach(audience.message());
        link.pull(latest);
        return latest;
    }

    @Override
    public void refused(String reason) {
        later(() -> audience.notice().accept("The run refused an edit: " + reason));
    }

    @Override
    public void paused(String reason) {
        later(() -> {
            audience.pause().run();
            audience.notice().accept(reason);
        });
    }

    @Override
    public void branched(Recording.Branch branch) {
        later(() -> audience.branch().accept(branch));
    }

    @Override
    public void failed(Throwable cause) {
        later(() -> {
            audience.pause().run();
            throw new IllegalStateException("The simulation failed. Stop the run; the scene is unharmed.", cause);
        });
    }

    @Override
    public void close() {
        closed = true;
        runner.close();
    }

    /** A step that is run again says nothing again. A flood is cut short, so that the window keeps up. */
    private void hear(ScriptMessage message) {
        if (!runner.isAtNewStep()) {
            return;
        }
        boolean error = message.level() == ScriptMessage.Level.ERROR;
        if (error) {
            runner.halt("A script failed at step " + message.step() + ": " + message);
        }
        if (error || unheard.size() < MOST_MESSAGES_A_PULSE) {
            unheard.add(message);
        }
    }

    private void later(Runnable work) {
        Platform.runLater(() -> {
            if (!closed) {
                work.run();
            }
        });
    }
}
