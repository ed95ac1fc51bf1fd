package dev.fulcrum.app.inspect;

import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.tool.ToolBox;
import java.util.Iterator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.scene.canvas.Canvas;
import org.jspecify.annotations.Nullable;

/** Makes the inspector and the handles ready for a tab's first selection while the tab is in front, a little in each frame so that input gets through. */
final class WarmUp extends AnimationTimer {
    /** These follow a change, or the tab's coming to the front, and are left to show it. */
    private static final int FRAMES_LEFT_FREE = 3;

    private static final long NANOS_PER_FRAME = 15_000_000;

    private static boolean handlesRehearsed;

    private final Workspace workspace;
    private @Nullable Iterator<Runnable> pieces;
    private int frames;

    private WarmUp(Workspace workspace) {
        this.workspace = workspace;
    }

    static void install(Workspace workspace) {
        WarmUp warmUp = new WarmUp(workspace);
        workspace.session().addRefresher(() -> warmUp.frames = 0);
        workspace.active().addListener((property, was, active) -> {
            if (active) {
                warmUp.begin();
            } else {
                warmUp.stop();
            }
        });
    }

    private void begin() {
        frames = 0;
        start();
        // This thread would only wait for a large scene's figures, and needs the styles for the first frame anyway.
        // A window's first tab comes to the front while it is still being added, and cannot be styled until it has
        // been.
        if (workspace.viewport().isOpening() && workspace.owner().isShowing()) {
            workspace.owner().getScene().getRoot().applyCss();
            workWhile(workspace.viewport()::isOpening);
        }
    }

    @Override
    public void handle(long now) {
        if (++frames > FRAMES_LEFT_FREE) {
            long start = System.nanoTime();
            workWhile(() -> System.nanoTime() - start < NANOS_PER_FRAME);
        }
    }

    /** Paints a selection's handles where no one sees, once, since the first painting loads all their code. */
    private static void rehearseHandles() {
        if (!handlesRehearsed) {
            handlesRehearsed = true;
            Entity box = Template.BOX_2D.at(Vec3.ZERO);
            EditSession session = new EditSession(Scene.of(box), Assets.NONE);
            ViewportPane viewport = new ViewportPane(session);
            ToolBox tools = new ToolBox(viewport);
            session.select(List.of(box.id()));
            tools.paint(new Canvas(1, 1).getGraphicsContext2D(), viewport.view());
            viewport.dispose();
        }
    }

    private void workWhile(BooleanSupplier isFree) {
        if (pieces == null) {
            pieces = Stream.concat(
                            Stream.<Runnable>of(WarmUp::rehearseHandles), workspace.inspector().preparation().stream())
                    .iterator();
        }
        while (pieces.hasNext() && isFree.getAsBoolean()) {
            pieces.next().run();
        }
        if (!pieces.hasNext()) {
            stop();
        }
    }
}
