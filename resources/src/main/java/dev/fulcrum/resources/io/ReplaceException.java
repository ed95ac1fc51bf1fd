package dev.fulcrum.resources.io;

import java.util.List;

/** A command would replace files that may be someone's work, and nobody has allowed that. */
public final class ReplaceException extends ResourceException {
    private static final long serialVersionUID = 1L;

    private final transient List<String> reasons;

    public ReplaceException(List<String> reasons) {
        super(String.join(System.lineSeparator(), reasons)
                + " Nothing was written. Name another file, or add --replace.");
        this.reasons = reasons;
    }

    /** A sentence for each file, which starts with its path. */
    public List<String> reasons() {
        return reasons;
    }
}
