package dev.fulcrum.viewport.tool.handle;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Drags;
import dev.fulcrum.viewport.tool.gesture.Mark;
import dev.fulcrum.viewport.tool.gesture.Measures;
import java.util.List;
import java.util.function.Function;

/** Handles just past the ends of a long, thin 2D box or capsule. Dragging one puts that end anywhere, and the other stays. */
final class EndHandles {
    /** How many times longer than thick a shape must be. */
    private static final double SLENDER = 3;

    private static final double GAP_PIXELS = 17;

    private EndHandles() {}

    static void add(Part part, List<Handle> handles) {
        Component shape = part.component();
        boolean sized = shape.is(BoxCollider2D.TYPE)
                || (shape.is(CapsuleCollider2D.TYPE)
                        && !shape.isSet(CapsuleCollider2D.RADIUS)
                        && !shape.isSet(CapsuleCollider2D.HEIGHT));
        Vec3 size = part.vector("size").times(Axes.abs(part.pose().scale()));
        if (sized && size.x() >= SLENDER * size.y() && part.standsAlone()) {
            addEnd(part, "Right end", Axes.X, size.x(), handles);
            addEnd(part, "Left end", Axes.X.times(-1), size.x(), handles);
        }
    }

    private static void addEnd(Part part, String name, Vec3 side, double length, List<Handle> handles) {
        Pose pose = part.pose();
        Vec3 outward = pose.directionToWorld(side);
        Vec3 end = pose.position().plus(outward.times(length / 2));
        Vec3 fixed = pose.position().minus(outward.times(length / 2));
        Mark mark = part.mark(
                Mark.Form.KNOB,
                end.plus(outward.times(part.pixels(5, end))),
                end.plus(outward.times(part.pixels(GAP_PIXELS, end))));
        handles.add(new Handle(name, mark, Palette.Ink.SELECTION, press -> {
            Function<Pointer, Vec3> target = Drags.facing(press, end);
            Pose parent = part.context().parentPose(part.entity());
            return pointer -> {
                Vec3 span = part.snap(pointer, target.apply(pointer)).minus(fixed);
                Vec3 size = part.vector("size");
                Vec3 scale = Axes.abs(pose.scale());
                if (span.length() > size.y() * scale.y()) {
                    Quat turned =
                            Quat.aboutZ(Drags.angle(outward, span, Axes.Z)).times(pose.rotation());
                    Pose local = parent.relative(new Pose(fixed.plus(span.times(0.5)), turned, pose.scale()));
                    Component stretched = part.withVector(
                            part.component(), "size", Axes.with(size, Axes.X, span.length() / scale.x()));
                    part.context()
                            .session()
                            .preview(
                                    "Move End",
                                    scene -> scene.update(
                                            part.entity().id(),
                                            entity -> entity.with(part.slot(), stretched)
                                                    .withLocalPose(local)));
                    part.context()
                            .readout(Measures.metres(span.length()) + " at "
                                    + Measures.degrees(Math.rint(turned.angleZ() * 10) / 10));
                }
            };
        }));
    }
}
