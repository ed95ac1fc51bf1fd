package dev.fulcrum.inspector.problems;

import dev.fulcrum.analysis.advice.Advisor;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.validation.Validator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Keeps the authored scene's problems current, on a thread of its own. Only the newest scene is ever worked on. */
final class ProblemWatcher {
    private static final int ENTITIES_PER_WAIT = 2_000;
    private static final long WAIT_NANOS = 20_000_000;
    /** Time for the window to show a change in a large scene, for which it needs every core. */
    private static final long FRAME_NANOS = 150_000_000;

    private final EditSession session;
    private final Consumer<List<Problem>> publish;
    private final BiFunction<Scene, Assets, List<Problem>> more;
    private final Runnable listener = this::changed;
    private final ThreadPoolExecutor worker =
            new ThreadPoolExecutor(0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                Thread thread = new Thread(work, "fulcrum-problems");
                thread.setDaemon(true);
                return thread;
            });
    private final AtomicInteger newest = new AtomicInteger();
    private @Nullable Scene asked;
    private @Nullable Assets askedAssets;
    private long askedRevision;
    private int published;
    /** When the session last changed in any way, by {@link System#nanoTime}. */
    private volatile long changedAt;

    /** Results are handed over on the JavaFX thread. */
    ProblemWatcher(
            EditSession session, BiFunction<Scene, Assets, List<Problem>> more, Consumer<List<Problem>> publish) {
        this.more = more;
        this.session = session;
        this.publish = publish;
        session.addRefresher(listener);
        // The first look waits for the window's thread to be free, so as not to compete with showing a new tab.
        worker.execute(CompletableFuture.runAsync(() -> {}, Platform::runLater)::join);
        changed();
    }

    /** Whether the last result is of the scene as it is now. */
    boolean isCurrent() {
        return published == newest.get();
    }

    void dispose() {
        session.removeRefresher(listener);
        newest.incrementAndGet();
        worker.shutdown();
    }

    @SuppressWarnings("ReferenceEquality") // an unchanged scene is the same object
    private void changed() {
        changedAt = System.nanoTime();
        Scene scene = session.authored();
        Assets assets = session.assets();
        long revision = assets instanceof FileAssets files ? files.revision() : 0;
        if ((scene == asked && assets == askedAssets && revision == askedRevision) || worker.isShutdown()) {
            return;
        }
        asked = scene;
        askedAssets = assets;
        askedRevision = revision;
        int request = newest.incrementAndGet();
        worker.execute(() -> examine(scene, assets, request));
    }

    /** Stands aside until the last change, such as a selection, is so many nanoseconds old. */
    private boolean isOutdatedAfter(long nanos, int request) {
        while (System.nanoTime() - changedAt < nanos && request == newest.get()) {
            LockSupport.parkNanos(WAIT_NANOS);
        }
        return request != newest.get();
    }

    private void examine(Scene scene, Assets assets, int request) {
        long frame = scene.entities().size() > ENTITIES_PER_WAIT ? FRAME_NANOS : 0;
        BooleanSupplier outdated = () -> isOutdatedAfter(frame, request);
        // A large scene waits for a pause in the editing, since examining it takes a core and much memory.
        for (int left = scene.entities().size();
                left > ENTITIES_PER_WAIT && request == newest.get();
                left -= ENTITIES_PER_WAIT) {
            LockSupport.parkNanos(WAIT_NANOS);
        }
        if (outdated.getAsBoolean()) {
            return;
        }

        if (assets instanceof FileAssets files) {
            files.readArt(scene);
        }
        List<Problem> problems = new ArrayList<>(Validator.validate(scene, assets, outdated));
        try {
            problems.addAll(Advisor.advise(scene, assets, problems, outdated));
            if (problems.stream().noneMatch(Problem::isError) && !outdated.getAsBoolean()) {
                problems.addAll(more.apply(scene, assets));
            }
        } finally { // errors are shown even if advising fails
            problems.sort(Comparator.comparing(Problem::severity));
            Platform.runLater(() -> {
                if (request == newest.get()) {
                    published = request;
                    publish.accept(List.copyOf(problems));
                }
            });
        }
    }
}
