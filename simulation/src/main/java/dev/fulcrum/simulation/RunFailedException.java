package dev.fulcrum.simulation;

import org.jspecify.annotations.Nullable;

/** An engine is lost or will not start, as when its process dies. Unlike a refusal, it says nothing of the scene or a cue. */
public final class RunFailedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The message is for the user, in whole sentences: which engine, what happened, and what to do. */
    public RunFailedException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
