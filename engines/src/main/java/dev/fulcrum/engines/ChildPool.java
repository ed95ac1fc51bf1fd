package dev.fulcrum.engines;

import dev.fulcrum.simulation.RunFailedException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Keeps children alive between runs, and ends them all when it is closed or Java exits. Any thread may use it. */
final class ChildPool implements AutoCloseable {

    private final Map<Child, Launch> all = new HashMap<>();
    private final Deque<Child> idle = new ArrayDeque<>();
    private final Thread atExit = new Thread(this::endAll);
    private boolean hooked;

    /** An idle child, or else a new one. */
    Child take(String engine, Launch launch) {
        Child child;
        synchronized (this) {
            for (Child each : List.copyOf(idle)) {
                if (!each.isAlive()) {
                    idle.remove(each);
                    all.remove(each);
                    each.kill();
                } else if (launch.equals(all.get(each))) {
                    idle.remove(each);
                    return each;
                }
            }
            if (!hooked) {
                Runtime.getRuntime().addShutdownHook(atExit);
                hooked = true;
            }
            child = new Child(engine, launch);
            all.put(child, launch);
        }
        try {
            child.greet();
            return child;
        } catch (RunFailedException failed) {
            giveBack(child);
            throw failed;
        }
    }

    /** Keeps as many of a kind as parallel trials and a window's own runs can use. */
    synchronized void giveBack(Child child) {
        Launch launch = all.get(child);
        long spare = idle.stream()
                .filter(each -> Objects.equals(all.get(each), launch))
                .count();
        if (launch != null && child.isAlive() && spare <= Runtime.getRuntime().availableProcessors()) {
            idle.push(child);
        } else {
            all.remove(child);
            child.kill();
        }
    }

    @Override
    public synchronized void close() {
        endAll();
        if (hooked) {
            Runtime.getRuntime().removeShutdownHook(atExit);
            hooked = false;
        }
    }

    private synchronized void endAll() {
        all.keySet().forEach(child -> {
            if (idle.contains(child)) {
                child.retire();
            } else {
                child.kill();
            }
        });
        all.clear();
        idle.clear();
    }
}
