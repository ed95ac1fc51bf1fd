package dev.fulcrum.viewport.tool;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.Added;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.edit.RopeEnd;
import dev.fulcrum.scene.edit.Ropes;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Gesture;
import dev.fulcrum.viewport.tool.gesture.Pen;
import dev.fulcrum.viewport.tool.gesture.RopeEnds;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hangs a rope, a chain or a bridge with one drag. */
final class RopeTool implements Tool {
    /** Metres. */
    private static final double SHORTEST = 0.05;

    private final ToolContext context;
    private final ToolOptions options;

    RopeTool(ToolContext context, ToolOptions options) {
        this.context = context;
        this.options = options;
    }

    @Override
    public @Nullable String hover(Pointer pointer) {
        return RopeEnds.at(context, pointer, pointer.view().camera().focus(), id -> false)
                .body();
    }

    @Override
    public Gesture press(Pointer press) {
        RopeEnd from = RopeEnds.at(context, press, press.view().camera().focus(), id -> false);
        return new Gesture() {
            private RopeEnd to = from;

            @Override
            public void drag(Pointer pointer) {
                to = RopeEnds.at(context, pointer, from.point(), id -> false);
                to = pointer.shift() ? RopeEnd.free(to.point()) : to;
                // During a run, the links would fall away while they are still being drawn.
                if (!context.session().isScratch()) {
                    show(from, to);
                }
            }

            @Override
            public void drop(Pointer pointer) {
                show(from, to);
            }

            @Override
            public void click(Pointer pointer) {
                context.say("Drag from one end to the other.");
            }

            @Override
            public void paint(Pen pen) {
                pen.guide(List.of(from.point(), to.point()), Palette.Ink.JOINT);
            }
        };
    }

    private void show(RopeEnd from, RopeEnd to) {
        RopeEnd start = RopeEnds.atEdge(context, from, to.point());
        RopeEnd end = RopeEnds.atEdge(context, to, start.point());
        if (start.point().distance(end.point()) < SHORTEST) {
            return;
        }
        EditSession session = context.session();
        Scene scene = session.committed();
        Map<String, Pose> shown = new HashMap<>();
        if (session.isScratch()) {
            Stream.of(start.body(), end.body())
                    .filter(id -> id != null && scene.contains(id))
                    .forEach(id -> shown.put(id, context.pose(scene.entity(id))));
        }
        Added added =
                Ropes.add(Placement.withWorldPoses(scene, shown), options.rope.get(), context.isFlat(), start, end);
        String name = options.rope.get().name();
        session.preview("Draw " + name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT), before -> added.scene());
        session.select(added.ids());
        context.readout("From " + RopeEnds.describe(scene, start) + " to " + RopeEnds.describe(scene, end));
    }
}
