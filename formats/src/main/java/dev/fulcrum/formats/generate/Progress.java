package dev.fulcrum.formats.generate;

import java.util.concurrent.CancellationException;

/** Hears how far a long job is. It cancels the job by throwing {@link CancellationException}. */
public interface Progress {
    Progress IGNORED = fraction -> {};

    /** Called often, from 0 to 1. */
    void reached(double fraction);
}
