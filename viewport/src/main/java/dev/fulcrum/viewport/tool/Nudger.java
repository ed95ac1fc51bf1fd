package dev.fulcrum.viewport.tool;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.View;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Subjects;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Moves the selection with the arrow keys, and Page Up and Down in 3D. A key that is held down makes one edit. */
final class Nudger {
    private static final double BIG_STEP = 4;
    private final ToolContext context;
    private @Nullable Subjects subjects;
    private Vec3 total = Vec3.ZERO;

    Nudger(ToolContext context) {
        this.context = context;
    }

    /** By a grid step; with Shift by four, and with Alt by about a pixel. */
    boolean press(KeyEvent key) {
        View view = context.view();
        Vec3 direction = direction(key.getCode(), view.camera());
        List<Entity> moved = direction.isZero() || key.isShortcutDown() ? List.of() : context.editable();
        if (moved.isEmpty()) {
            return false;
        }
        if (subjects == null || !context.session().isPreviewing()) {
            context.session().commit();
            subjects = new Subjects(context, moved);
            total = Vec3.ZERO;
        }
        double fine = Math.pow(
                10,
                Math.floor(Math.log10(view.camera().metresPerPixel(view.camera().focus()))));
        total = total.plus(direction.times(
                key.isAltDown() ? fine : context.snapping().step(view.camera()) * (key.isShiftDown() ? BIG_STEP : 1)));
        context.transform("Nudge", subjects, Subjects.shifted(total));
        return true;
    }

    void release() {
        if (subjects != null) {
            subjects = null;
            context.session().commit();
        }
    }

    /** The world axis that looks most like the key's way on screen. */
    private static Vec3 direction(KeyCode key, Camera camera) {
        Vec3 right = squared(camera.right());
        Vec3 up = Axes.groundNormal(camera).equals(Axes.Y) ? Axes.Y.cross(right) : Axes.Y;
        Vec3 lift = camera.dimension() == Dimension.THREE_D ? Axes.Y : Vec3.ZERO;
        return switch (key) {
            case RIGHT -> right;
            case LEFT -> right.times(-1);
            case UP -> up;
            case DOWN -> up.times(-1);
            case PAGE_UP -> lift;
            case PAGE_DOWN -> lift.times(-1);
            default -> Vec3.ZERO;
        };
    }

    private static Vec3 squared(Vec3 direction) {
        return Axes.nearest(direction).times(Math.signum(Axes.nearest(direction).dot(direction)));
    }
}
