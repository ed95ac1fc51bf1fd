package dev.fulcrum.analysis.why;

import dev.fulcrum.scene.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Something about a pair that the rules of who meets whom do not tell.
 *
 * @param step when it was seen; null for what the scene alone shows
 */
public record Note(Kind kind, @Nullable Integer step, String text, Problem.@Nullable Fix fix) {
    /** What a note is about. */
    public enum Kind {
        BOUNCE,
        ONE_WAY,
        TUNNELLING
    }
}
