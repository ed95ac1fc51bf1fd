package dev.fulcrum.web.standin;

/** Stands in for the engine's class of this name, where there is one thread. No result depends on their number. */
public final class Workers implements AutoCloseable {
    public static final int MOST = 16;

    /** Part of a loop. */
    public interface Job {
        void run(int from, int to, int worker);
    }

    public Workers(int wanted) {}

    public int threads() {
        return 1;
    }

    public void run(Job task, int items, int worthSharing) {
        if (items > 0) {
            task.run(0, items, 0);
        }
    }

    @Override
    public void close() {}
}
