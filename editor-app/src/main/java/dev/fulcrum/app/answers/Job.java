package dev.fulcrum.app.answers;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.simulation.RunFailedException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.jspecify.annotations.Nullable;

/** Background work of which only the latest request matters. It is driven from, and reports to, the JavaFX thread. */
final class Job implements AutoCloseable {
    private static final long PROGRESS_NANOS = 100_000_000;
    private static final long POLL_NANOS = 10_000_000;
    private static final int IDLE_SECONDS = 5;

    /** One request, as its work sees it. */
    final class Task {
        private final Consumer<Task> work;
        private volatile boolean cancelled;
        private volatile long reportedAt = System.nanoTime();

        private Task(Consumer<Task> work) {
            this.work = work;
        }

        /** Runs on the JavaFX thread, unless the request has been cancelled by then. */
        void post(Runnable result) {
            Platform.runLater(() -> {
                if (!cancelled) {
                    result.run();
                }
            });
        }

        /** True about ten times a second: time to show what there is so far. */
        boolean progressIsDue() {
            long now = System.nanoTime();
            if (now - reportedAt < PROGRESS_NANOS) {
                return false;
            }
            reportedAt = now;
            return true;
        }

        boolean isOutdated() {
            return next != null;
        }

        /** Ends the work if it has been cancelled, or a newer request is waiting. */
        void giveWay() {
            if (cancelled || isOutdated()) {
                throw new CancellationException();
            }
        }

        /** Waits, and gives way meanwhile. */
        void rest(int milliseconds) {
            for (long start = System.nanoTime(); System.nanoTime() - start < milliseconds * 1_000_000L; ) {
                giveWay();
                LockSupport.parkNanos(POLL_NANOS);
            }
        }
    }

    private final ThreadPoolExecutor executor;
    private final Consumer<String> onRefusal;
    private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
    private volatile @Nullable Task next;
    private @Nullable Task current;
    private @Nullable Future<?> running;

    /** {@code onRefusal} hears why a scene or a value could not be used, or how an engine failed. */
    Job(String name, Consumer<String> onRefusal) {
        this.onRefusal = onRefusal;
        executor = new ThreadPoolExecutor(0, 1, IDLE_SECONDS, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
            Thread thread = new Thread(work, "fulcrum-" + name);
            thread.setDaemon(true);
            return thread;
        });
    }

    /** Waits for an answer from the world's thread, as long as the work is not cancelled. */
    static <T> T await(Future<T> answer) {
        try {
            return answer.get();
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failed);
        }
    }

    static String firstLine(RuntimeException refusal) {
        return String.valueOf(refusal.getMessage()).lines().findFirst().orElse("");
    }

    ReadOnlyBooleanProperty busy() {
        return busy.getReadOnlyProperty();
    }

    /** Interrupts the work under way, and starts this. */
    void restart(Consumer<Task> work) {
        cancel();
        start(new Task(work));
    }

    /** Starts this once the work under way is done, in place of any that is waiting. So a drag sees results. */
    void follow(Consumer<Task> work) {
        if (current == null) {
            start(new Task(work));
        } else {
            next = new Task(work);
        }
    }

    void cancel() {
        next = null;
        if (current != null && running != null) {
            current.cancelled = true;
            running.cancel(true);
        }
        current = null;
        busy.set(false);
    }

    @Override
    public void close() {
        cancel();
        executor.shutdownNow();
    }

    private void start(Task task) {
        if (!executor.isShutdown()) {
            current = task;
            busy.set(true);
            running = executor.submit(() -> perform(task));
        }
    }

    private void perform(Task task) {
        try {
            task.reportedAt = System.nanoTime();
            task.work.accept(task);
        } catch (CancellationException unwanted) {
            return;
        } catch (BadValueException | InvalidSceneException | RunFailedException refused) {
            task.post(() -> onRefusal.accept(firstLine(refused)));
        } catch (RuntimeException | OutOfMemoryError fault) {
            task.post(() -> {
                throw new IllegalStateException("Background work failed", fault);
            });
        } finally {
            task.post(this::finish);
        }
    }

    private void finish() {
        Task waiting = next;
        next = null;
        current = null;
        if (waiting == null) {
            busy.set(false);
        } else {
            start(waiting);
        }
    }
}
