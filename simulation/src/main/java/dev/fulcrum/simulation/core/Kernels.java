package dev.fulcrum.simulation.core;

import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Chooses between a scalar kernel and its Vector API twin, which give the same bits. Vector code is very slow until the
 * JIT has compiled it, so a background thread exercises it, and steps switch over once it is the faster.
 */
public final class Kernels<K> {
    /** Tests and benchmarks pin a path; the system property {@code fulcrum.kernels} does the same. */
    public enum Choice {
        AUTO,
        SCALAR,
        VECTOR
    }

    private static final long MOST_WARM_UP_NANOS = 30_000_000_000L;
    private static final int RUNS_PER_TRIAL = 20;

    private static volatile Choice choice =
            Choice.valueOf(System.getProperty("fulcrum.kernels", "auto").toUpperCase(Locale.ROOT));

    private final K scalar;
    private final Class<K> type;
    private final String vectorClass;
    private final Supplier<Consumer<K>> exercise;
    private final AtomicBoolean warming = new AtomicBoolean();
    private volatile @Nullable K warm;

    /**
     * Describes a pair of kernels.
     *
     * @param vectorClass has a public constructor with no parameters
     * @param exercise makes a routine that calls every method of a kernel on data of its own, as a step would
     */
    public Kernels(Class<K> type, K scalar, String vectorClass, Supplier<Consumer<K>> exercise) {
        this.type = type;
        this.scalar = scalar;
        this.vectorClass = vectorClass;
        this.exercise = exercise;
    }

    public static void choose(Choice value) {
        choice = value;
    }

    private static boolean isVectorApiPresent() {
        try {
            Class.forName(
                    "jdk.incubator.vector.FloatVector",
                    false,
                    Kernels.class.getClassLoader()); // the launcher loads it in a layer of its own
            return true;
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }

    public K scalar() {
        return scalar;
    }

    /** The kernel for this step. A small step never starts the warm-up, since it would gain nothing. */
    public K current(boolean isLargeStep) {
        if (choice == Choice.SCALAR) {
            return scalar;
        }
        if (choice == Choice.VECTOR && warm == null) {
            warm = loadVector();
        }
        K vector = warm;
        if (vector != null) {
            return vector;
        }
        if (isLargeStep && !warming.getAndSet(true) && isVectorApiPresent()) {
            Thread thread = new Thread(this::warmUp, "fulcrum-warm-up");
            thread.setDaemon(true);
            thread.start();
        }
        return scalar;
    }

    private K loadVector() {
        try {
            return Class.forName(vectorClass).asSubclass(type).getConstructor().newInstance();
        } catch (ReflectiveOperationException missing) {
            throw new LinkageError("The build left out " + vectorClass, missing);
        }
    }

    private void warmUp() {
        K vector = loadVector();
        Consumer<K> routine = exercise.get();
        long deadline = System.nanoTime() + MOST_WARM_UP_NANOS;
        long bestScalar = Long.MAX_VALUE;
        for (int trial = 0; System.nanoTime() < deadline; trial++) {
            bestScalar = Math.min(bestScalar, time(routine, scalar));
            if (time(routine, vector) < bestScalar && trial > 0) {
                warm = vector;
                return;
            }
            LockSupport.parkNanos(1_000_000); // leaves the core to the compiler
        }
    }

    private long time(Consumer<K> routine, K kernel) {
        long start = System.nanoTime();
        for (int i = 0; i < RUNS_PER_TRIAL; i++) {
            routine.accept(kernel);
        }
        return System.nanoTime() - start;
    }
}
