package dev.fulcrum.simulation.core;

import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Chooses between a scalar kernel and its Vector API twin, which give the same bits. */
public final class Kernels<K> {
    /** Tests pin a path. The system property {@code fulcrum.kernels} makes the first choice. */
    public enum Choice {
        /** Scalar, until a background thread has warmed the vector kernel up. No step is slow. */
        AUTO,
        /** For a batch: some slow steps warm the vector kernel up, which takes less time in all. */
        EAGER,
        SCALAR,
        VECTOR
    }

    private static volatile Choice choice =
            Choice.valueOf(System.getProperty("fulcrum.kernels", "auto").toUpperCase(Locale.ROOT));

    private final K scalar;
    private final VectorKernel<K> twin;
    private final AtomicBoolean warming = new AtomicBoolean();
    private volatile @Nullable K warm;

    /** Kept apart from the warm one, since it may be far slower than the scalar kernel. */
    private volatile @Nullable K pinned;

    /**
     * Describes a pair of kernels.
     *
     * @param vectorClass has a public constructor with no parameters
     * @param exercise makes a routine that calls every method of a kernel on data of its own, as a step would
     */
    public Kernels(Class<K> type, K scalar, String vectorClass, Supplier<Consumer<K>> exercise) {

        this.scalar = scalar;
        twin = new VectorKernel<>(type, vectorClass, exercise);
    }

    public static void choose(Choice value) {
        choice = value;
    }

    public K scalar() {
        return scalar;
    }

    /** The kernel for this step. A small step never starts the warm-up, since it would gain nothing. */
    public K current(boolean isLargeStep) {
        if (choice == Choice.SCALAR) {
            return scalar;
        }
        if (choice == Choice.VECTOR) {
            pinned = pinned == null ? twin.load() : pinned;
            return pinned;
        }
        K vector = warm;
        if (vector != null) {
            return vector;
        }
        if (isLargeStep && !warming.getAndSet(true)) {
            twin.warmUp(scalar, choice == Choice.EAGER, faster -> warm = faster);
        }
        return scalar;
    }
}
