package dev.fulcrum.viewport.tool.handle;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.CurveCollider2D;
import dev.fulcrum.scene.component.CurveKnot;
import dev.fulcrum.scene.geometry.Bezier;
import dev.fulcrum.scene.geometry.Curve;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Drags;
import dev.fulcrum.viewport.tool.gesture.Gesture;
import dev.fulcrum.viewport.tool.gesture.Mark;
import dev.fulcrum.viewport.tool.gesture.Measures;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Handles for a curve's knots and tangents. They never make a valid curve invalid. */
final class CurveHandles {
    /** Pixels. A shorter tangent would be in the way of its knot, and a shorter span has no room to insert. */
    private static final double LEAST_TANGENT = 10;

    private static final double LEAST_SPAN = 40;

    private final Part part;
    private final Curve curve;

    private CurveHandles(Part part) {
        this.part = part;
        curve = Curve.of(part.component());
    }

    static void add(Part part, List<Handle> handles) {
        if (part.component().is(CurveCollider2D.TYPE)) {
            CurveHandles maker = new CurveHandles(part);
            IntStream.range(0, maker.curve.knots().size()).forEach(index -> handles.add(maker.knot(index)));
            for (int i = 0; i < maker.curve.spanCount(); i++) {
                maker.addSpan(i, handles);
            }
        }
    }

    private Handle knot(int index) {
        Component knot = curve.knots().get(index);
        boolean corner = knot.get(CurveKnot.CORNER);
        return new Handle(
                part.name("Knot " + (index + 1))
                        + (corner ? ": Shift-click smooths it" : ": Shift-click makes a corner"),
                part.mark(corner ? Mark.Form.SQUARE : Mark.Form.DOT, world(curve.position(index))),
                Palette.Ink.SELECTION,
                press -> {
                    Gesture move = move("Move Knot", curve.knots(), index, press);
                    return new Gesture() {
                        @Override
                        public void drag(Pointer pointer) {
                            move.drag(pointer);
                        }

                        @Override
                        public void click(Pointer pointer) {
                            Component other =
                                    CurveKnot.at(curve.position(index)).with(CurveKnot.CORNER, corner ? null : true);
                            if (press.shift()
                                    && !show(
                                            corner ? "Smooth Knot" : "Make Corner",
                                            replaced(curve.knots(), index, other))) {
                                part.context().say("The curve would cross itself.");
                            }
                        }
                    };
                },
                () -> remove(index));
    }

    private void addSpan(int index, List<Handle> handles) {
        Bezier span = curve.span(index);
        addTangent(index, 1, handles);
        addTangent((index + 1) % curve.knots().size(), -1, handles);
        if (part.pixelsApart(world(span.a()), world(span.d())) >= LEAST_SPAN) {
            handles.add(new Handle(
                    part.name("Insert after knot " + (index + 1)),
                    part.mark(Mark.Form.PLUS, world(span.at(0.5))),
                    Palette.Ink.SELECTION,
                    press -> {
                        List<Component> more = curve.split(index);
                        show("Insert Knot", more);
                        return move("Insert Knot", more, index + 1, press);
                    }));
        }
    }

    /** The other tangent of a smooth knot keeps its length and stays in line, unless Shift makes a corner. */
    private void addTangent(int index, int side, List<Handle> handles) {
        Vec2 position = curve.position(index);
        Vec3 tip = world(position.plus(curve.handle(index, side)));
        if (part.pixelsApart(world(position), tip) < LEAST_TANGENT) {
            return;
        }
        handles.add(new Handle(
                part.name("Tangent " + (side < 0 ? "into" : "out of") + " knot " + (index + 1)),
                part.mark(Mark.Form.KNOB, world(position), tip),
                Palette.Ink.JOINT,
                press -> {
                    Function<Pointer, Vec3> target = Drags.facing(press, tip);
                    return pointer -> {
                        Vec2 handle = Tidy.round(
                                part.toShape(target.apply(pointer)).xy().minus(position));
                        Component knot = curve.pinned(index).with(Curve.field(side), handle);
                        if (pointer.shift()) {
                            knot = knot.with(CurveKnot.CORNER, true);
                        } else if (!knot.get(CurveKnot.CORNER) && curve.hasSide(index, -side)) {
                            knot = knot.with(
                                    Curve.field(-side),
                                    Tidy.round(handle.normalized()
                                            .times(-curve.handle(index, -side).length())));
                        }
                        show("Move Tangent", replaced(curve.knots(), index, knot));
                    };
                }));
    }

    private Gesture move(String label, List<Component> knots, int index, Pointer press) {
        Function<Pointer, Vec3> target =
                Drags.facing(press, world(knots.get(index).get(CurveKnot.POSITION)));
        return pointer -> {
            Vec3 local = part.toShape(part.snap(pointer, target.apply(pointer)));
            if (show(label, replaced(knots, index, knots.get(index).with(CurveKnot.POSITION, local.xy())))) {
                part.context().readout(Measures.vector(local, part.dimension()));
            }
        };
    }

    private void remove(int index) {
        List<Component> rest = new ArrayList<>(curve.knots());
        rest.remove(index);
        if (rest.size() >= 2 && show("Delete Knot", rest)) {
            part.context().session().commit();
        } else {
            part.context().say("That knot cannot go: the curve would have too few, or cross itself.");
        }
    }

    /** Returns whether the curve could take these knots. */
    private boolean show(String label, List<Component> knots) {
        Component changed = part.component().with(CurveCollider2D.KNOTS, List.copyOf(knots));
        boolean taken = isValid(changed) || !isValid(part.component());
        if (taken) {
            part.preview(label, changed);
        } else {
            part.context().readout("The curve would be flat, or cross itself");
        }
        return taken;
    }

    private boolean isValid(Component collider) {
        Piece2D piece = Curve.piece(collider, part.pose().scale().xy());
        return piece instanceof Piece2D.Solid solid
                ? Polygons.isSolid(solid.points())
                : ((Piece2D.Chain) piece).points().size() >= 2;
    }

    private Vec3 world(Vec2 local) {
        return part.toWorld(local.toVec3());
    }

    private static List<Component> replaced(List<Component> knots, int index, Component knot) {
        List<Component> changed = new ArrayList<>(knots);
        changed.set(index, knot);
        return changed;
    }
}
