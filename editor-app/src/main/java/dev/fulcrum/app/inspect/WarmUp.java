package dev.fulcrum.app.inspect;

import dev.fulcrum.app.window.Workspace;
import java.util.Iterator;
import javafx.animation.AnimationTimer;
import org.jspecify.annotations.Nullable;

/** Makes the inspector ready for a tab's first selection while the tab is in front, a little in each frame so that input gets through. */
final class WarmUp extends AnimationTimer {
    /** The tab is on the screen by then. */
    private static final int FIRST_FRAME = 4;

    private static final long NANOS_PER_FRAME = 15_000_000;

    private final Workspace workspace;
    private @Nullable Iterator<Runnable> pieces;
    private int frames;

    private WarmUp(Workspace workspace) {
        this.workspace = workspace;
    }

    static void install(Workspace workspace) {
        WarmUp warmUp = new WarmUp(workspace);
        workspace.active().addListener((property, was, active) -> {
            if (active) {
                warmUp.start();
            } else {
                warmUp.stop();
            }
        });
    }

    @Override
    public void handle(long now) {
        if (++frames < FIRST_FRAME) {
            return;
        }
        if (pieces == null) {
            pieces = workspace.inspector().preparation().iterator();
        }
        long start = System.nanoTime();
        while (pieces.hasNext() && System.nanoTime() - start < NANOS_PER_FRAME) {
            pieces.next().run();
        }
        if (!pieces.hasNext()) {
            stop();
        }
    }
}
