package dev.fulcrum.viewport.tool;

import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Gesture;
import dev.fulcrum.viewport.tool.gesture.Pen;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Selects what lies inside a rectangle. Shift adds that to the selection, and the shortcut key takes it out. */
final class Marquee implements Gesture {
    private final EditSession session;
    private final Pointer press;
    private final List<String> before;
    private Vec2 corner;

    Marquee(EditSession session, Pointer press) {
        this.session = session;
        this.press = press;
        before = session.selection();
        corner = press.at();
    }

    @Override
    public void drag(Pointer pointer) {
        corner = pointer.at();
        List<String> inside = pointer.view().within(press.at(), corner).stream()
                .map(id -> {
                    Instance instance = session.scene().instanceOf(id);
                    return instance != null && instance.isPrefab() && !session.isScratch() ? instance.id() : id;
                })
                .toList();
        Set<String> selection = new LinkedHashSet<>(press.shift() || press.shortcut() ? before : List.of());
        inside.forEach(press.shortcut() ? selection::remove : selection::add);
        session.select(selection);
    }

    @Override
    public void cancel() {
        session.select(before);
    }

    @Override
    public void paint(Pen pen) {
        pen.rectangle(press.at(), corner, Palette.Ink.SELECTION);
    }
}
