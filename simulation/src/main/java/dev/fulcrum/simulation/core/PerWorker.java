package dev.fulcrum.simulation.core;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One scratch object for each worker, made on first use. */
public final class PerWorker<T> {
    private final @Nullable Object[] items = new Object[Workers.MOST];
    private final Supplier<T> factory;

    public PerWorker(Supplier<T> factory) {
        this.factory = factory;
    }

    @SuppressWarnings("unchecked") // the factory made it
    public T get(int worker) {
        Object item = items[worker];
        if (item == null) {
            item = factory.get();
            items[worker] = item;
        }
        return (T) item;
    }

    /** Empties every worker's bag into one. */
    static <E> Bag<E> gather(PerWorker<Bag<E>> bags, Bag<E> into) {
        for (int worker = 0; worker < Workers.MOST; worker++) {
            if (bags.items[worker] != null) {
                bags.get(worker).drainTo(into);
            }
        }
        return into;
    }
}
