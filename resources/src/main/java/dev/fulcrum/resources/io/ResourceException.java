package dev.fulcrum.resources.io;

import dev.fulcrum.scene.BadValueException;
import java.io.IOException;

/** A file could not be used. The message is for the user: it names the file, the cause and the remedy. */
public class ResourceException extends IOException {
    private static final long serialVersionUID = 1L;

    public ResourceException(String message) {
        super(message);
    }

    public ResourceException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Splits a message into its cause and its last sentence, which is the remedy. */
    public static BadValueException toBadValue(String message) {
        int end = message.lastIndexOf(". ") + 1;
        return new BadValueException(
                message.substring(0, end), message.substring(end).strip());
    }
}
