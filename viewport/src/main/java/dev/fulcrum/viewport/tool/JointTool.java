package dev.fulcrum.viewport.tool;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.CylinderCollider3D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.JointAxis;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.figure.Pick;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Drags;
import dev.fulcrum.viewport.tool.gesture.Gesture;
import dev.fulcrum.viewport.tool.gesture.Mark;
import dev.fulcrum.viewport.tool.gesture.Pen;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a joint by a drag from a body to another, or to the world. A distance joint runs between the two ends, and a slider along the drag. A hinge goes where the drag began, or to its end if that is on the world.
 */
final class JointTool implements Tool {
    /** One end of the drag; the entity is null for the world. */
    private record End(@Nullable Entity entity, Vec3 point, Vec3 normal) {}

    /** Pixels within which a point snaps to its body's origin. */
    private static final double ORIGIN_PIXELS = 9;

    private final ToolContext context;
    private final ToolOptions options;

    JointTool(ToolContext context, ToolOptions options) {
        this.context = context;
        this.options = options;
    }

    @Override
    public @Nullable String hover(Pointer pointer) {
        return picks(pointer).stream().findFirst().map(Pick::entity).orElse(null);
    }

    @Override
    public Gesture press(Pointer press) {
        End from = end(press, null, press.view().camera().focus());
        return new Gesture() {
            private End to = from;

            @Override
            public void drag(Pointer pointer) {
                to = end(pointer, from.entity(), from.point());
                context.readout(name(from) + " to " + name(to));
            }

            @Override
            public void drop(Pointer pointer) {
                join(from, to);
            }

            @Override
            public void click(Pointer pointer) {
                End under = context.isFlat()
                        ? end(pointer, from.entity(), from.point())
                        : new End(null, from.point(), from.normal());
                join(from, new End(under.entity(), from.point(), from.normal()));
            }

            @Override
            public void paint(Pen pen) {
                pen.path(List.of(from.point(), to.point()), Palette.Ink.JOINT);
                pen.mark(Mark.at(pen.camera(), Mark.Form.DIAMOND, anchor(from, to)), Palette.Ink.JOINT, true);
            }
        };
    }

    private void join(End from, End to) {
        boolean forwards = isDynamic(from) && (hub(from) != null || hub(to) == null);
        End own = forwards ? from : to;
        End other = forwards ? to : from;
        Entity body = own.entity();
        if (body == null || !isDynamic(own)) {
            context.say("A joint needs a dynamic body at one end. Give one a Rigidbody of type dynamic.");
            return;
        }
        Component blank = blank();
        Vec3 span = to.point().minus(from.point());
        if (JointFrames.isDistance(blank) && span.isZero()) {
            context.say("Drag from one end of the distance joint to the other.");
            return;
        }
        Pose pose = context.pose(body);
        Component joint = blank.with(
                Joint.OTHER, other.entity() == null ? null : other.entity().id());
        Vec3 anchor = Tidy.round(pose.toLocal(JointFrames.isDistance(blank) ? own.point() : anchor(from, to)));
        joint = anchor.isZero() ? joint : JointFrames.withAnchor(joint, anchor);
        if (JointFrames.isDistance(blank)) {
            joint = JointFrames.withOtherAnchor(
                    joint,
                    other.entity() == null
                            ? other.point()
                            : context.pose(other.entity()).toLocal(other.point()));
        } else if (Joint.isFlat(blank) && blank.get(Joint2D.KIND) == Joint2D.Type.WHEEL) {
            joint = JointFrames.withAxis(joint, JointFrames.directionToLocal(pose, Axes.Y))
                    .with(Joint.SPRING_HERTZ, 4.0)
                    .with(Joint.SPRING_DAMPING, 0.7);
        } else if (JointFrames.isWheel(blank)) {
            joint = solidWheel(joint, body, own.normal());
        } else if (Joint3D.is(blank, Joint3D.Type.SIX_DOF)) {
            for (Field<Component> axis : Joint3D.AXES.subList(3, 6)) {
                joint = joint.with(
                        axis,
                        JointAxis.TYPE
                                .create()
                                .with(JointAxis.MOTION, JointAxis.Motion.LIMITED)
                                .with(JointAxis.LIMITS, List.of(-30.0, 30.0)));
            }
        } else if (JointFrames.slides(blank) && !span.isZero()) {
            joint = JointFrames.withAxis(joint, JointFrames.directionToLocal(pose, straightened(span.normalized())));
        } else if (JointFrames.turns(blank) && !Joint.isFlat(blank)) {
            joint = JointFrames.withAxis(joint, JointFrames.directionToLocal(pose, own.normal()));
        }
        Component made = joint;
        context.session().preview("Add Joint", scene -> scene.update(body.id(), entity -> entity.plus(made)));
        context.session().select(List.of(body.id()));
    }

    /** On an upright spring. Its axle is a lying cylinder's own, or else the level axis nearest to the normal that was picked. */
    private Component solidWheel(Component joint, Entity wheel, Vec3 normal) {
        Pose pose = context.pose(wheel);
        Vec3 own = pose.directionToWorld(Axes.Y);
        Vec3 axle = wheel.has(CylinderCollider3D.TYPE) && Math.abs(own.y()) < 0.5
                ? own
                : Math.abs(normal.z()) > Math.abs(normal.x()) ? Axes.Z : Axes.X;
        return JointFrames.withAxis(joint, JointFrames.directionToLocal(pose, Axes.Y))
                .with(Joint3D.SPIN_AXIS, Tidy.round(JointFrames.directionToLocal(pose, axle)))
                .with(Joint.SPRING_HERTZ, 2.0)
                .with(Joint.SPRING_DAMPING, 0.7);
    }

    /** The centre of a dynamic circle, sphere or cylinder, if a wheel joint is being made; else null. */
    private @Nullable Vec3 hub(End end) {
        Entity body = end.entity();
        if (body == null || !isDynamic(end) || !JointFrames.isWheel(blank())) {
            return null;
        }
        return Stream.of(CircleCollider2D.TYPE, SphereCollider3D.TYPE, CylinderCollider3D.TYPE)
                .flatMap(type -> body.all(type).stream())
                .findFirst()
                .map(round -> context.pose(body)
                        .toWorld(
                                round.is(CircleCollider2D.TYPE)
                                        ? round.get(Collider2D.OFFSET).toVec3()
                                        : round.get(Collider3D.OFFSET)))
                .orElse(null);
    }

    private Vec3 anchor(End from, End to) {
        Vec3 hub = hub(from) != null ? hub(from) : hub(to);
        if (hub != null) {
            return hub;
        }
        Component blank = blank();
        boolean hangs = JointFrames.turns(blank)
                || Joint3D.is(blank, Joint3D.Type.BALL)
                || Joint3D.is(blank, Joint3D.Type.SIX_DOF);
        return hangs && isDynamic(from) && !isDynamic(to) ? to.point() : from.point();
    }

    private Component blank() {
        return context.isFlat()
                ? Joint2D.TYPE.create().with(Joint2D.KIND, options.joint2D.get())
                : Joint3D.TYPE.create().with(Joint3D.KIND, options.joint3D.get());
    }

    /** The first body under the pointer other than one that is taken. With none, a point level with {@code near}. */
    private End end(Pointer pointer, @Nullable Entity taken, Vec3 near) {
        Scene scene = context.session().scene();
        Camera camera = pointer.view().camera();
        for (Pick pick : picks(pointer)) {
            Entity entity = scene.entity(pick.entity());
            Entity body = requireNonNullElse(scene.bodyOf(entity), entity);
            if (taken == null || !body.id().equals(taken.id())) {
                Vec3 origin = context.pose(body).position();
                Vec2 shown = camera.toScreen(origin);
                boolean centred = shown != null && shown.distance(pointer.at()) <= ORIGIN_PIXELS && !pointer.shortcut();
                Vec3 point = centred ? origin : context.snap(pointer, pick.point(), id -> false);
                return new End(body, point, pick.normal());
            }
        }
        Vec3 normal = Axes.nearest(
                Axes.with(camera.forward(), Axes.Y, camera.forward().y() / 4));
        return new End(
                null,
                Axes.with(
                        context.snap(pointer, requireNonNullElse(Drags.meet(pointer, near, normal), near), id -> false),
                        normal,
                        near.dot(normal)),
                normal);
    }

    /** Solids only: a joint is never meant for the water or wind that a body is in. */
    private List<Pick> picks(Pointer pointer) {
        return pointer.view().pick(pointer.at()).stream()
                .filter(pick -> {
                    Entity entity = context.session().scene().find(pick.entity());
                    Component collider = entity == null || pick.slot() == null ? null : entity.find(pick.slot());
                    return entity != null
                            && (collider == null
                                    || !collider.type().has(Collider.IS_TRIGGER)
                                    || !collider.get(Collider.IS_TRIGGER));
                })
                .toList();
    }

    /** A direction within a few degrees of an axis is meant to be along it. */
    private static Vec3 straightened(Vec3 direction) {
        Vec3 axis = Axes.nearest(direction);
        return Math.abs(axis.dot(direction)) > 0.99 ? axis.times(Math.signum(axis.dot(direction))) : direction;
    }

    private static boolean isDynamic(End end) {
        Component body = end.entity() == null ? null : end.entity().rigidbody();
        return body != null && Rigidbody.type(body).isDynamic();
    }

    private static String name(End end) {
        return end.entity() == null ? "the world" : end.entity().name();
    }
}
