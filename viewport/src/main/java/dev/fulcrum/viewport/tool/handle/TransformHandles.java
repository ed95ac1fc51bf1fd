package dev.fulcrum.viewport.tool.handle;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Drags;
import dev.fulcrum.viewport.tool.gesture.Mark;
import dev.fulcrum.viewport.tool.gesture.MoveGesture;
import dev.fulcrum.viewport.tool.gesture.Pen;
import dev.fulcrum.viewport.tool.gesture.RotateGesture;
import dev.fulcrum.viewport.tool.gesture.ScaleGesture;
import dev.fulcrum.viewport.tool.gesture.Subjects;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The arrows, rings and stalks that transform the selection as a whole. They keep their size on screen. */
public final class TransformHandles {
    private static final double LENGTH_PIXELS = 76;
    /** An axis or a plane's normal that is within this cosine of the line of sight shows as a point or a full plane. */
    private static final double END_ON = 0.985;

    private static final double EDGE_ON = 0.2;
    private final ToolContext context;
    private final Subjects subjects;
    private final Camera camera;
    private final Vec3 centre;
    private final Vec3 sight;
    private final Quat frame;
    private final double length;

    TransformHandles(ToolContext context, Subjects subjects, boolean local) {
        this.context = context;
        this.subjects = subjects;
        camera = context.view().camera();
        centre = subjects.pivot().position();
        Vec2 onScreen = camera.toScreen(centre);
        sight = onScreen == null ? camera.forward() : camera.ray(onScreen).direction();
        frame = local ? subjects.pivot().rotation() : Quat.IDENTITY;
        length = LENGTH_PIXELS * camera.metresPerPixel(centre);
    }

    public List<Handle> move() {
        List<Handle> handles = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            Vec3 axis = Axes.ALL.get(i);
            Vec3 direction = frame.rotate(axis);
            double facing = Math.abs(direction.dot(sight));
            if (facing < END_ON) {
                handles.add(new Handle(
                        "Move along " + Axes.name(axis),
                        Mark.at(camera, Mark.Form.ARROW, at(direction, 0.15), at(direction, 1)),
                        Axes.ink(axis),
                        press -> new MoveGesture(context, subjects, press, centre, List.of(direction))));
            }
            if (facing > EDGE_ON) {
                Vec3 first = frame.rotate(Axes.ALL.get((i + 1) % 3));
                Vec3 second = frame.rotate(Axes.ALL.get((i + 2) % 3));
                List<Vec3> corners = Polygons.rectangle(new Vec2(0.22, 0.22), new Vec2(0.44, 0.44)).stream()
                        .map(corner -> at(first.times(corner.x()).plus(second.times(corner.y())), 1))
                        .toList();
                handles.add(new Handle(
                        "Move in " + "XYZ".replace(Axes.name(axis), ""),
                        Mark.through(camera, Mark.Form.PLATE, corners),
                        Axes.ink(axis),
                        press -> new MoveGesture(context, subjects, press, centre, List.of(first, second))));
            }
        }
        return handles;
    }

    /** Of a ring that is seen at a slant, the near half. */
    public List<Handle> rotate() {
        List<Handle> handles = new ArrayList<>();
        for (Vec3 axis : context.isFlat() ? List.of(Axes.Z) : Axes.ALL) {
            Vec3 direction = frame.rotate(axis);
            boolean whole = Math.abs(direction.dot(sight)) > END_ON;
            Vec3 arm = (whole ? Axes.across(direction) : direction.cross(sight).normalized()).times(length);
            handles.add(new Handle(
                    "Rotate about " + Axes.name(axis),
                    Mark.through(camera, Mark.Form.PATH, Pen.arc(centre, arm, direction, whole ? 360 : 180)),
                    Axes.ink(axis),
                    press -> new RotateGesture(context, subjects, press, direction)));
        }
        return handles;
    }

    /** Several entities only scale evenly, since anything else would shear those that are turned. */
    public List<Handle> scale() {
        List<Handle> handles = new ArrayList<>();
        List<Vec3> axes = Axes.of(camera.dimension());
        handles.add(new Handle(
                "Scale evenly",
                Mark.at(camera, Mark.Form.DIAMOND, centre),
                Palette.Ink.SELECTION,
                press -> new ScaleGesture(
                        context,
                        subjects,
                        axes,
                        pointer ->
                                Math.pow(2, pointer.at().minus(press.at()).dot(new Vec2(0.5, -0.5)) / LENGTH_PIXELS))));
        for (Vec3 axis : axes) {
            Vec3 direction = subjects.pivot().rotation().rotate(axis);
            if (Math.abs(direction.dot(sight)) < END_ON) {
                handles.add(new Handle(
                        subjects.isSingle() ? "Scale along " + Axes.name(axis) : "Scale evenly, by " + Axes.name(axis),
                        Mark.at(camera, Mark.Form.STALK, at(direction, 0.2), at(direction, 1)),
                        Axes.ink(axis),
                        press -> {
                            ToDoubleFunction<Pointer> along = Drags.along(press, centre, direction);
                            return new ScaleGesture(
                                    context,
                                    subjects,
                                    subjects.isSingle() ? List.of(axis) : axes,
                                    pointer -> 1 + along.applyAsDouble(pointer) / length);
                        }));
            }
        }
        return handles;
    }

    /** The few handles that stand clear of the shapes, for turning and lifting without a change of tool. */
    List<Handle> knobs() {
        Aabb box = subjects.bounds();
        if (context.isFlat()) {
            Vec3 up = subjects.pivot().rotation().rotate(Axes.Y);
            return List.of(knob(centre.plus(up.times(reach(up))), up, Axes.Z));
        }
        Vec3 top = Axes.with(centre, Axes.Y, box.max().y());
        Vec3 side = Axes.with(camera.right(), Axes.Y, 0).normalized();
        Handle turn = knob(centre.plus(side.times(reach(side))), side, Axes.Y);
        if (Math.abs(sight.y()) > END_ON) {
            return List.of(turn);
        }
        Mark arrow = Mark.at(
                camera, Mark.Form.ARROW, top.plus(Axes.Y.times(0.22 * length)), top.plus(Axes.Y.times(0.75 * length)));
        return List.of(
                turn,
                new Handle(
                        "Lift",
                        arrow,
                        Palette.Ink.AXIS_Y,
                        press -> new MoveGesture(context, subjects, press, top, List.of(Axes.Y))));
    }

    private Handle knob(Vec3 foot, Vec3 direction, Vec3 axis) {
        return new Handle(
                "Rotate",
                Mark.at(
                        camera,
                        Mark.Form.KNOB,
                        foot.plus(direction.times(0.08 * length)),
                        foot.plus(direction.times(0.36 * length))),
                Palette.Ink.SELECTION,
                press -> new RotateGesture(context, subjects, press, axis));
    }

    /** How far the shapes stand out from the pivot in a direction. */
    private double reach(Vec3 direction) {
        Scenery scenery = context.view().scenery();
        int index = subjects.isSingle() && !subjects.isPart()
                ? scenery.scene().indexOf(subjects.ids().get(0))
                : -1;
        boolean own = index >= 0 && !scenery.figure(index).shape().isEmpty();
        Pose pose = subjects.pivot().withScale(Vec3.ONE);
        return IntStream.range(0, 8)
                .mapToObj(corner -> own
                        ? pose.toWorld(scenery.figure(index).shape().bounds().corner(corner))
                        : subjects.bounds().corner(corner))
                .mapToDouble(corner -> corner.minus(centre).dot(direction))
                .max()
                .orElse(0);
    }

    private Vec3 at(Vec3 direction, double share) {
        return centre.plus(direction.times(share * length));
    }
}
