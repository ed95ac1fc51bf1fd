package dev.fulcrum.scene;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A plain object that knows where in a file it was written. The {@link Component} that is decoded from it keeps that
 * origin through every edit and encodes with it, so that a save can tell which text each thing had.
 */
public final class Traced extends LinkedHashMap<String, @Nullable Object> {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable Object origin;

    /** {@code origin} means something only to the reader that gives it. It is no part of equality. */
    public Traced(@Nullable Object origin) {
        super(4);
        this.origin = origin;
    }

    public static @Nullable Object originOf(@Nullable Object plain) {
        return plain instanceof Traced traced ? traced.origin : null;
    }

    /** An empty object with the origin of another. */
    public static Map<String, @Nullable Object> like(@Nullable Object plain) {
        return new Traced(originOf(plain));
    }
}
