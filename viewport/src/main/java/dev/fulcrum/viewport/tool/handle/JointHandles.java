package dev.fulcrum.viewport.tool.handle;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.figure.JointPose;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Drags;
import dev.fulcrum.viewport.tool.gesture.Mark;
import dev.fulcrum.viewport.tool.gesture.Measures;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Handles for a joint's anchors, axis and limits. */
final class JointHandles {

    private static final double AXIS_PIXELS = 64;
    private static final double CONE_PIXELS = 1.3 * JointPose.LIMIT_RADIUS;
    private static final List<String> LIMIT_NAMES = List.of("Low limit", "High limit");
    private final Part part;
    private final Component joint;
    private final JointPose shown;
    private final Pose other;
    private final Vec3 anchor;
    private final Vec3 otherAnchor;

    private JointHandles(Part part) {
        this.part = part;
        joint = part.component();
        Scene scene = part.context().session().scene();
        Entity joined = joint.isSet(Joint.OTHER) ? scene.find(joint.get(Joint.OTHER)) : null;
        other = joined == null ? Pose.IDENTITY : part.context().pose(joined);
        shown = JointPose.of(part.context().view().frame(), part.entity(), joint);
        anchor = shown.anchor();
        otherAnchor = shown.otherAnchor();
    }

    static void add(Part part, List<Handle> handles) {
        if (part.slot().type().role() == ComponentType.Role.JOINT) {
            new JointHandles(part).addTo(handles);
        }
    }

    private void addTo(List<Handle> handles) {
        boolean apart = JointFrames.isDistance(joint)
                || (Joint.otherAnchor(joint) != null && part.pixelsApart(anchor, otherAnchor) > 1);
        if (apart) {
            handles.add(
                    point("Other anchor", otherAnchor, to -> JointFrames.withOtherAnchor(joint, other.toLocal(to))));
        }
        handles.add(point("Anchor", anchor, to -> {
            Component moved = JointFrames.withAnchor(joint, part.pose().toLocal(to));
            return apart || Joint.otherAnchor(joint) == null
                    ? moved
                    : JointFrames.withOtherAnchor(moved, other.toLocal(to));
        }));
        Vec3 axis = shown.axis();
        boolean coned = joint.is(Joint3D.TYPE)
                && joint.get(Joint3D.KIND) == Joint3D.Type.BALL
                && joint.isSet(Joint3D.CONE_ANGLE);
        if (JointFrames.slides(joint) || coned || (JointFrames.turns(joint) && !Joint.isFlat(joint))) {
            handles.add(DetailHandles.direction(
                    part,
                    "Axis",
                    anchor,
                    axis,
                    AXIS_PIXELS,
                    Palette.Ink.JOINT,
                    world -> JointFrames.withAxis(joint, JointFrames.directionToLocal(part.pose(), world))));
        }
        if (coned) {
            handles.add(angle(
                    "Cone angle",
                    axis,
                    shown.zeroSpoke(),
                    CONE_PIXELS,
                    joint.get(Joint3D.CONE_ANGLE),
                    degrees -> joint.with(Joint3D.CONE_ANGLE, Math.max(0, Math.min(180, degrees)))));
        }
        for (int end = 0; joint.isSet(Joint.LIMITS) && end < 2; end++) {
            addLimit(end, axis, handles);
        }
    }

    private void addLimit(int end, Vec3 axis, List<Handle> handles) {
        double limit = joint.get(Joint.LIMITS).get(end);
        if (JointFrames.turns(joint)) {
            handles.add(angle(
                    LIMIT_NAMES.get(end),
                    shown.zeroSpoke(),
                    axis,
                    JointPose.LIMIT_RADIUS,
                    limit,
                    degrees -> withLimit(end, degrees)));
        } else if (JointFrames.slides(joint)) {
            handles.add(travel(end, shown.zeroPoint().plus(axis.times(limit)), axis, Double.NEGATIVE_INFINITY));
        } else if (JointFrames.isDistance(joint)) {
            Vec3 along = Tidy.differs(anchor, otherAnchor)
                    ? anchor.minus(otherAnchor).normalized()
                    : Axes.Y.times(-1);
            handles.add(travel(end, otherAnchor.plus(along.times(limit)), along, 0));
        }
    }

    private Handle point(String name, Vec3 at, Function<Vec3, Component> moved) {
        return new Handle(
                part.name(name),
                part.mark(Mark.Form.DIAMOND, at),
                Palette.Ink.JOINT,
                press -> {
                    Function<Pointer, Vec3> target = Drags.facing(press, at);
                    return pointer -> {
                        Vec3 to = part.context().snap(pointer, target.apply(pointer), id -> false);
                        part.preview("Move Anchor", moved.apply(to));
                        part.context().readout(Measures.vector(to, part.dimension()));
                    };
                },
                () -> part.context()
                        .session()
                        .edit(
                                "Delete Joint",
                                scene -> scene.update(part.entity().id(), entity -> entity.without(part.slot()))));
    }

    private Handle angle(
            String name, Vec3 zero, Vec3 normal, double pixels, double degrees, DoubleFunction<Component> changed) {
        Vec3 arm = Quat.about(normal, degrees).rotate(zero).times(part.pixels(pixels, anchor));
        return new Handle(part.name(name), part.mark(Mark.Form.DOT, anchor.plus(arm)), Palette.Ink.JOINT, press -> {
            ToDoubleFunction<Pointer> swept = Drags.around(press, anchor, normal);
            return pointer -> {
                double wanted = part.context().snapping().degrees(pointer, degrees + swept.applyAsDouble(pointer));
                part.preview("Set Joint Limit", changed.apply(wanted));
                part.context().readout(Measures.degrees(wanted));
            };
        });
    }

    private Handle travel(int end, Vec3 at, Vec3 direction, double least) {
        return new Handle(part.name(LIMIT_NAMES.get(end)), part.mark(Mark.Form.DOT, at), Palette.Ink.JOINT, press -> {
            ToDoubleFunction<Pointer> along = Drags.along(press, at, direction);
            return pointer -> {
                double wanted = Math.max(
                        least,
                        part.context()
                                .snapping()
                                .length(pointer, joint.get(Joint.LIMITS).get(end) + along.applyAsDouble(pointer)));
                part.preview("Set Joint Limit", withLimit(end, wanted));
                part.context().readout(Measures.metres(wanted));
            };
        });
    }

    /** A limit stops at the other one. */
    private Component withLimit(int end, double value) {
        List<Double> limits = joint.get(Joint.LIMITS);
        return joint.with(
                Joint.LIMITS,
                end == 0
                        ? List.of(Math.min(value, limits.get(1)), limits.get(1))
                        : List.of(limits.get(0), Math.max(value, limits.get(0))));
    }
}
