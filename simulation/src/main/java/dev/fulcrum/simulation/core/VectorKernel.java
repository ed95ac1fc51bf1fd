package dev.fulcrum.simulation.core;

import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A kernel's Vector API twin. Its class is loaded by name, so that nothing else refers to it: the engine compiles and runs
 * without the incubating module, and a compiler that follows references never reaches it.
 */
final class VectorKernel<K> {
    private static final long MOST_WARM_UP_NANOS = 30_000_000_000L;
    private static final long USUAL_WARM_UP_NANOS = 3_000_000_000L;
    private static final int RUNS_PER_TRIAL = 20;
    private static final int TRIALS_TO_COMPILE_SCALAR = 4;

    private final Class<K> type;
    private final String className;
    private final Supplier<Consumer<K>> exercise;

    VectorKernel(Class<K> type, String className, Supplier<Consumer<K>> exercise) {
        this.type = type;
        this.className = className;
        this.exercise = exercise;
    }

    K load() {
        try {
            return Class.forName(className).asSubclass(type).getConstructor().newInstance();
        } catch (ReflectiveOperationException missing) {
            throw new LinkageError("The build left out " + className, missing);
        }
    }

    /**
     * Vector code is very slow until the JIT has compiled it, so a background thread exercises it, and hands it over once it
     * is the faster. Without the Vector API, nothing happens.
     *
     * @param eager hands it over at once, and later takes it back, with null, for as long as it is not the faster
     */
    void warmUp(K scalar, boolean eager, Consumer<@Nullable K> use) {
        if (ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent()) {
            if (eager) {
                use.accept(load());
            }
            Thread thread = new Thread(() -> race(scalar, eager, use), "fulcrum-warm-up");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private void race(K scalar, boolean eager, Consumer<@Nullable K> use) {
        LockSupport.parkNanos(eager ? USUAL_WARM_UP_NANOS : 0);
        K vector = load();
        Consumer<K> routine = exercise.get();
        long start = System.nanoTime();
        long bestScalar = Long.MAX_VALUE;
        for (int trial = 0; System.nanoTime() - start < MOST_WARM_UP_NANOS; trial++) {
            bestScalar = Math.min(bestScalar, time(routine, scalar));
            boolean faster = time(routine, vector) < bestScalar;
            if (trial >= TRIALS_TO_COMPILE_SCALAR) {
                use.accept(faster ? vector : null);
                if (faster) {
                    return;
                }
            }
            // It leaves the core to the compiler, and ever more so where that seems never to come.
            LockSupport.parkNanos(Math.max(1_000_000, (System.nanoTime() - start - USUAL_WARM_UP_NANOS) / 8));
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
