package dev.fulcrum.simulation;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A run that can go back without starting again. */
public interface Rewindable extends Run {
    Snapshot snapshot();

    /** Goes to a snapshot of this run, or of another that was started in the same way. */
    void restore(Snapshot snapshot);

    /** Sixteen hexadecimal digits that stand for the whole state. They are comparable within one release. */
    default String hash() {
        try {
            return HexFormat.of()
                    .formatHex(
                            MessageDigest.getInstance("SHA-256")
                                    .digest(snapshot().bytes()),
                            0,
                            8);
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("Every Java has SHA-256", impossible);
        }
    }
}
