package dev.fulcrum.app.run;

import dev.fulcrum.analysis.Recording;
import dev.fulcrum.analysis.Timeline;
import dev.fulcrum.analysis.Track;
import dev.fulcrum.analysis.Words;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.RunFailedException;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The thread that owns a run. Commands go in, in order; the latest status comes out. */
final class Runner implements AutoCloseable {
    /** A long stretch of work shows how far it has come this often. */
    private static final long PUBLISH_NANOS = 80_000_000;

    private static final int NOWHERE = -1;

    /** Called on the world's thread. */
    interface Listener {
        void refused(String reason);

        /** The run stopped itself. */
        void paused(String reason);

        void branched(Recording.Branch branch);

        /** The world is lost. */
        void failed(Throwable cause);
    }

    private sealed interface Command {}

    private record Seek(int step) implements Command {}

    private record Send(List<Cue> cues) implements Command {}

    private record Work(Runnable work) implements Command {}

    private final BlockingQueue<Command> queue = new LinkedBlockingQueue<>();
    private final Recording recording;
    private final Listener listener;
    private final Thread thread = new Thread(this::loop, "fulcrum-world");
    private volatile RunStatus status;
    private volatile boolean closed;
    private volatile FrameOrder order = new FrameOrder(false, List.of());
    private volatile @Nullable Predicate<Event> pauseOn;
    private volatile List<Track> tracks = List.of();
    private long submitted;

    // The rest belongs to the world's thread.
    private List<Cue> waiting = List.of();
    private Frame previous;
    private Frame current;
    private boolean frameIsStale;
    private boolean running;
    private boolean atNewStep;
    private double blend = 1;
    /** The engine has failed. The next step, seek or edit starts another, and takes it to {@link #position}. */
    private boolean lost;

    private int position;
    private int owed;
    private int target = NOWHERE;
    private long taken;
    private long carriedOut;
    private long publishedAt;

    Runner(Recording recording, Listener listener) {
        this.recording = recording;
        this.listener = listener;
        current = recording.run().frame(false);
        previous = current;
        status = RunStatus.still(current);
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    RunStatus status() {
        return status;
    }

    /** The count that {@link RunStatus#commands} reaches when everything asked so far is done. */
    long submitted() {
        return submitted;
    }

    void setOrder(FrameOrder wanted) {
        if (!wanted.equals(order)) {
            order = wanted;
            submit(new Work(() -> frameIsStale = true));
        }
    }

    void setPauseOn(@Nullable Predicate<Event> test) {
        pauseOn = test;
    }

    void setTracks(List<Track> watched) {
        tracks = watched;
    }

    void send(List<Cue> cues) {
        submit(new Send(cues));
    }

    void seek(int step) {
        submit(new Seek(step));
    }

    /** Steps that were due and have not been run are forgotten on a pause. */
    void setRunning(boolean value) {
        submit(new Work(() -> {
            running = value;
            owed = 0;
            blend = 1;
        }));
    }

    /** Lets the running world take more steps, with at most {@code limit} waiting. */
    void grant(int steps, int limit, double fraction) {
        submit(new Work(() -> {
            if (running) {
                owed = Math.min(owed + steps, limit);
                blend = fraction;
            }
        }));
    }

    /** Moves by some steps from wherever earlier commands leave the world. */
    void nudge(int steps) {
        submit(new Work(() -> target = Math.max(0, position + steps)));
    }

    /** Reads the recording between two steps. The answer is cancelled if the run ends first. */
    <T> CompletableFuture<T> ask(Function<Recording, T> question) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        submit(new Work(() -> {
            if (closed) {
                answer.cancel(false);
                return;
            }
            try {
                applyWaiting();
                answer.complete(question.apply(recording));
            } catch (RunFailedException failure) {
                if (!lost) {
                    lose(failure);
                }
                answer.completeExceptionally(failure);
            } catch (RuntimeException failure) {
                answer.completeExceptionally(failure);
            }
        }));
        return answer;
    }

    /** Whether the step under way has never been run before. Only the world's thread calls this. */
    boolean isAtNewStep() {
        return atNewStep;
    }

    /** Stops after the step under way. Only the world's thread calls this. */
    void halt(String reason) {
        if (running || target != NOWHERE) {
            listener.paused(reason);
        }
        standStill();
    }

    private void standStill() {
        running = false;
        owed = 0;
        blend = 1;
        target = NOWHERE;
    }

    @Override
    public void close() {
        closed = true;
        submit(new Work(() -> {}));
    }

    private void submit(Command command) {
        submitted++;
        queue.add(command);
    }

    private void loop() {
        try (recording) {
            while (!closed) {
                try {
                    turn();
                } catch (RunFailedException failure) {
                    lose(failure);
                }
            }
        } catch (InterruptedException | RuntimeException | OutOfMemoryError failure) {
            closed = true;
            listener.failed(failure);
        }
        for (Command left : queue) {
            if (left instanceof Work work) {
                work.work().run();
            }
        }
    }

    private void lose(RunFailedException failure) {
        if (!lost || running || target != NOWHERE) {
            listener.paused("The run stopped at step " + position + ", and keeps its timeline and your edits: "
                    + failure.getMessage());
        }
        lost = true;
        atNewStep = false;
        standStill();
    }

    private void revive() {
        recording.restart();
        while (!closed && recording.step() != position) {
            recording.approach(position);
        }
        lost = false;
    }

    private void turn() throws InterruptedException {
        if (owed == 0 && target == NOWHERE && queue.isEmpty()) {
            if (!running) {
                applyWaiting();
            }
            publish();
            take(queue.take());
            publishedAt = System.nanoTime();
        }
        // Other commands wait for a seek, since they mean the step that it leads to.
        while (!queue.isEmpty() && (target == NOWHERE || isSeekOutdated())) {
            take(queue.remove());
        }
        if (target == position && !lost) {
            target = NOWHERE;
        } else if (!closed && (target != NOWHERE || owed > 0)) {
            advance();
        }
        if (System.nanoTime() - publishedAt > PUBLISH_NANOS) {
            publish();
        }
    }

    /** Whether a later seek takes over. It cannot if a cue comes first, since that belongs to this seek's step. */
    private boolean isSeekOutdated() {
        return queue.stream().takeWhile(command -> !(command instanceof Send)).anyMatch(Seek.class::isInstance);
    }

    private void take(Command command) {
        taken++;
        if (command instanceof Seek seek) {
            target = seek.step();
        } else if (command instanceof Send send) {
            waiting = Timeline.merged(waiting, send.cues());
            if (lost && !running && send.cues().stream().anyMatch(Timeline::isEdit)) {
                target = position;
            }
        } else if (command instanceof Work work) {
            work.work().run();
        }
    }

    /** While running, cues gather until the next step, so that each step has one batch. */
    private void applyWaiting() {
        if (waiting.isEmpty() || lost) {
            return;
        }
        try {
            recording.apply(waiting).ifPresent(listener::branched);
        } catch (BadValueException | InvalidSceneException refused) {
            listener.refused(String.valueOf(refused.getMessage()));
        }
        waiting = List.of();
        frameIsStale = true;
    }

    private void advance() {
        if (lost) {
            revive();
        }
        applyWaiting();
        frameIsStale = true;
        atNewStep = recording.step() == recording.end();
        try {
            if (target == NOWHERE) {
                owed--;
                recording.advance();
                pauseOnEvent();
            } else {
                recording.approach(target);
            }
        } catch (BadValueException | InvalidSceneException stopped) {
            halt("The run cannot go on: " + stopped.getMessage());
        }
        atNewStep = false;
        position = recording.step();
        tracks.forEach(track -> track.accept(recording.run()));
        if (running && owed <= 1 && target == NOWHERE) {
            capture();
        } // drawing blends the last two steps
    }

    private void pauseOnEvent() {
        Predicate<Event> test = pauseOn;
        if (test != null) {
            recording.run().eventsWithoutStays().stream()
                    .filter(test)
                    .findFirst()
                    .ifPresent(event -> halt("Paused at step " + recording.step() + " on "
                            + Words.key(event.type()).replace('_', ' ') + ": " + event.entity() + " and "
                            + event.other() + "."));
        }
    }

    private void capture() {
        Frame frame = order.fill(recording.run());
        previous = current.step() == frame.step() - 1 ? current : frame;
        current = frame;
        frameIsStale = false;
    }

    private void publish() {
        if (frameIsStale && !lost) {
            capture();
        }
        if (waiting.isEmpty() && target == NOWHERE) {
            carriedOut = taken;
        }
        status = new RunStatus(
                running ? previous : current,
                current,
                blend,
                recording.end(),
                recording.cues(),
                recording.events(),
                recording.cost(),
                recording.bytes(),
                carriedOut);
        publishedAt = System.nanoTime();
    }
}
