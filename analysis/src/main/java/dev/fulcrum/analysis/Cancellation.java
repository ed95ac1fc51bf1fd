package dev.fulcrum.analysis;

import java.util.concurrent.CancellationException;

/** Long computations stop when their thread is interrupted. */
public final class Cancellation {
    private Cancellation() {}

    /** Throws {@link CancellationException} if this thread has been interrupted. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
