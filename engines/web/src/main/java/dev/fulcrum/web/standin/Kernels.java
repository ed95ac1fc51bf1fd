package dev.fulcrum.web.standin;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** Stands in for the engine's class of this name, where there is no Vector API. A scalar kernel gives the same bits. */
public final class Kernels<K> {
    private final K scalar;

    public Kernels(Class<K> type, K scalar, String vectorClass, Supplier<Consumer<K>> exercise) {
        this.scalar = scalar;
    }

    public K scalar() {
        return scalar;
    }

    public K current(boolean isLargeStep) {
        return scalar;
    }
}
