package dev.fulcrum.viewport.tool.handle;

import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.component.Rope;
import dev.fulcrum.scene.edit.LaidRope;
import dev.fulcrum.scene.edit.RopeEnd;
import dev.fulcrum.scene.edit.Ropes;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Mark;
import dev.fulcrum.viewport.tool.gesture.RopeEnds;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.List;

/** Handles that move a rope's ends, tying each to what it is dropped on. */
final class RopeHandles {
    private final ToolContext context;
    private final Part part;
    private final LaidRope laid;

    private RopeHandles(Part part) {
        this.part = part;
        context = part.context();
        laid = LaidRope.of(context.session().scene(), part.entity());
    }

    /** During a run the links have left the places that the scene gives them. */
    static void add(Part part, List<Handle> handles) {
        if (part.component().is(Rope.TYPE) && !part.context().session().isScratch()) {
            RopeHandles maker = new RopeHandles(part);
            handles.add(maker.end(-1));
            handles.add(maker.end(1));
        }
    }

    private Handle end(int side) {
        RopeEnd end = laid.end(side);
        String name = side < 0 ? "start" : "end";
        return new Handle(
                end.tied() ? "Tie of the " + name + ", to " + RopeEnds.describe(laid.scene(), end) : "Free " + name,
                part.mark(end.tied() ? Mark.Form.DIAMOND : Mark.Form.DOT, end.point()),
                Palette.Ink.SELECTION,
                press -> pointer -> {
                    RopeEnd under = RopeEnds.at(
                            context,
                            pointer,
                            end.point(),
                            id -> laid.links().stream()
                                    .anyMatch(link -> link.id().equals(id)));
                    boolean free = pointer.shift() || (!end.tied() && under.body() == null);
                    RopeEnd moved = free
                            ? RopeEnd.free(under.point())
                            : RopeEnds.atEdge(context, under, laid.end(-side).point());
                    show("Move Rope's End", side, moved);
                    context.readout("Tied to " + RopeEnds.describe(laid.scene(), moved));
                },
                !end.tied()
                        ? null
                        : () -> {
                            show("Untie", side, RopeEnd.free(end.point()));
                            context.session().commit();
                        });
    }

    private void show(String label, int side, RopeEnd moved) {
        if (Tidy.differs(moved.point(), laid.end(-side).point())) {
            context.session()
                    .preview(
                            label,
                            scene -> Ropes.withEnds(
                                    laid,
                                    side < 0 ? moved : laid.end(-1),
                                    side > 0 ? moved : laid.end(1),
                                    context.session().assets()));
        }
    }
}
