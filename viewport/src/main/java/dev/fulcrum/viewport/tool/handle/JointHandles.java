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
import dev.fulcrum.viewport.figure.JointRange;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Drags;
import dev.fulcrum.viewport.tool.gesture.Mark;
import dev.fulcrum.viewport.tool.gesture.Measures;
import java.util.List;
import java.util.Locale;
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
        addAxes(handles);
        JointRange.Round.cone(joint, shown)
                .ifPresent(cone -> handles.add(angle(
                        "Cone angle",
                        cone.axis(),
                        cone.across(),
                        CONE_PIXELS,
                        cone.size(),
                        degrees -> cone.with().apply(Math.max(0, Math.min(180, degrees))))));
        JointRange.Round.distance(joint, shown)
                .ifPresent(limit -> handles.add(
                        travel("Distance limit", otherAnchor, limit.across(), limit.size(), 0, limit.with())));
        JointRange.of(joint, shown).forEach(range -> addLimits(range, Double.NEGATIVE_INFINITY, handles));
        if (JointFrames.isDistance(joint) && joint.isSet(Joint.LIMITS)) {
            Vec3 along = Tidy.differs(anchor, otherAnchor)
                    ? anchor.minus(otherAnchor).normalized()
                    : Axes.Y.times(-1);
            addLimits(
                    new JointRange(
                            "",
                            otherAnchor,
                            along,
                            null,
                            along,
                            0,
                            joint.get(Joint.LIMITS),
                            limits -> joint.with(Joint.LIMITS, limits)),
                    0,
                    handles);
        }
    }

    private void addAxes(List<Handle> handles) {
        boolean ball = Joint3D.is(joint, Joint3D.Type.BALL);
        boolean coned = ball && joint.isSet(Joint3D.CONE_ANGLE);
        if (JointFrames.slides(joint)
                || coned
                || (ball && joint.isSet(Joint3D.TWIST_LIMITS))
                || Joint3D.is(joint, Joint3D.Type.SIX_DOF)
                || (JointFrames.turns(joint) && !Joint.isFlat(joint))) {
            handles.add(direction(
                    "Axis",
                    Joint3D.swivels(joint) ? shown.ownAxis() : shown.axis(),
                    AXIS_PIXELS,
                    world -> JointFrames.withAxis(joint, local(world))));
        }
        if (Joint3D.is(joint, Joint3D.Type.WHEEL)) {
            handles.add(direction(
                    "Spin axis",
                    part.pose().directionToWorld(joint.get(Joint3D.SPIN_AXIS)).normalized(),
                    AXIS_PIXELS,
                    world -> joint.with(Joint3D.SPIN_AXIS, Tidy.round(local(world)))));
        }
        if (coned && joint.isSet(Joint3D.REFERENCE_ROTATION)) {
            handles.add(direction("Cone direction", shown.axis(), 1.4 * AXIS_PIXELS, this::aimed));
        }
    }

    /** The joint with its zero swung so that its cone points along a world direction. */
    private Component aimed(Vec3 world) {
        Quat toOther = other.rotation().inverse();
        Quat swing = Quat.between(toOther.rotate(shown.axis()), toOther.rotate(world));
        return joint.with(
                Joint3D.REFERENCE_ROTATION,
                Tidy.euler(swing.times(Quat.fromEuler(joint.get(Joint3D.REFERENCE_ROTATION)))));
    }

    private Vec3 local(Vec3 world) {
        return JointFrames.directionToLocal(part.pose(), world);
    }

    private Handle direction(String name, Vec3 along, double pixels, Function<Vec3, Component> pointed) {
        return DetailHandles.direction(part, name, anchor, along, pixels, Palette.Ink.JOINT, pointed);
    }

    private void addLimits(JointRange range, double least, List<Handle> handles) {
        for (int end : List.of(0, 1)) {
            String name = range.name().isEmpty()
                    ? LIMIT_NAMES.get(end)
                    : range.name() + " " + LIMIT_NAMES.get(end).toLowerCase(Locale.ROOT);
            double limit = range.limits().get(end);
            DoubleFunction<Component> changed = value -> range.withLimit(end, value);
            Vec3 zero = range.zeroSpoke();
            handles.add(
                    zero == null
                            ? travel(name, range.origin(), range.axis(), limit, least, changed)
                            : angle(name, zero, range.axis(), range.pixels(), limit, changed));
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

    private Handle travel(
            String name, Vec3 origin, Vec3 direction, double metres, double least, DoubleFunction<Component> changed) {
        Vec3 at = origin.plus(direction.times(metres));
        return new Handle(part.name(name), part.mark(Mark.Form.DOT, at), Palette.Ink.JOINT, press -> {
            ToDoubleFunction<Pointer> along = Drags.along(press, at, direction);
            return pointer -> {
                double wanted = Math.max(
                        least, part.context().snapping().length(pointer, metres + along.applyAsDouble(pointer)));
                part.preview("Set Joint Limit", changed.apply(wanted));
                part.context().readout(Measures.metres(wanted));
            };
        });
    }
}
