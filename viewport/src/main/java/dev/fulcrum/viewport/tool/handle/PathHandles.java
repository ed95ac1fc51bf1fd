package dev.fulcrum.viewport.tool.handle;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.geometry.Route;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Drags;
import dev.fulcrum.viewport.tool.gesture.Gesture;
import dev.fulcrum.viewport.tool.gesture.Mark;
import dev.fulcrum.viewport.tool.gesture.Measures;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Handles that move, insert, add and delete a path's waypoints. */
final class PathHandles {
    /** Pixels: the shortest leg that has room for an insert handle, and how far past the end the next point is offered. */
    private static final double LEAST_LEG = 40;

    private static final double BEYOND = 26;

    /** A camera that looks down less than this sees level ground too nearly edge-on to drag on. */
    private static final double LEAST_DIP = 0.15;

    private final Part part;
    private final Pose frame;
    private final List<Vec3> points;
    private final List<Vec3> places;

    private PathHandles(Part part) {
        this.part = part;
        frame = Route.frame(part.context().parentPose(part.entity()), part.entity());
        points = part.component().get(PathMover.POINTS);
        places = Route.waypoints(part.component(), part.dimension(), frame);
    }

    /** @param all also the waypoint at the body's own place, which would be in the way of dragging the body */
    static void add(Part part, boolean all, List<Handle> handles) {
        if (part.component().is(PathMover.TYPE)) {
            new PathHandles(part).addTo(all, handles);
        }
    }

    private void addTo(boolean all, List<Handle> handles) {
        int count = points.size();
        for (int i = 0; i < count; i++) {
            int index = i;
            if (all || !points.get(i).isZero()) {
                handles.add(new Handle(
                        "Waypoint " + (i + 1) + (part.context().isFlat() ? "" : ": Shift-drag lifts it"),
                        part.mark(Mark.Form.DIAMOND, places.get(i)),
                        Palette.Ink.GAMEPLAY,
                        press -> move("Move Waypoint", points, index, press),
                        () -> remove(index)));
            }
        }
        boolean loops = part.component().get(PathMover.MODE) == PathMover.Mode.LOOP && count > 2;
        Route route = Route.of(part.component(), part.dimension(), frame);
        for (int i = 0; i < (loops ? count : count - 1); i++) {
            Vec3 from = places.get(i);
            Vec3 to = places.get((i + 1) % count);
            if (part.pixelsApart(from, to) >= LEAST_LEG) {
                double along = route.nearest(from.lerp(to, 0.5), 0);
                handles.add(insert(
                        "Insert after waypoint " + (i + 1),
                        i + 1,
                        route.at(along, new Vector3()).toVec3()));
            }
        }
        if (!loops) {
            Vec3 end = count == 0 ? frame.position() : places.get(count - 1);
            Vec3 way = count < 2 ? Vec3.ZERO : end.minus(places.get(count - 2)).normalized();
            handles.add(insert(
                    "Add a waypoint", count, end.plus((way.isZero() ? Axes.X : way).times(part.pixels(BEYOND, end)))));
        }
    }

    private Handle insert(String name, int index, Vec3 place) {
        return new Handle(name, part.mark(Mark.Form.PLUS, place), Palette.Ink.GAMEPLAY, press -> {
            List<Vec3> more = new ArrayList<>(points);
            more.add(index, Tidy.round(frame.toLocal(place)));
            show("Insert Waypoint", more);
            return move("Insert Waypoint", more, index, press);
        });
    }

    private Gesture move(String label, List<Vec3> start, int index, Pointer press) {
        Vec3 from = frame.toWorld(start.get(index));
        Vec3 sight = part.camera().forward();
        Function<Pointer, Vec3> target =
                Drags.onPlane(press, from, Math.abs(sight.y()) > LEAST_DIP ? Axes.Y : Axes.nearest(sight));
        ToDoubleFunction<Pointer> lift = Drags.along(press, from, Axes.Y);
        boolean lifts = press.shift() && !part.context().isFlat();
        return pointer -> {
            Vec3 wanted = lifts ? from.plus(Axes.Y.times(lift.applyAsDouble(pointer))) : target.apply(pointer);
            Vec3 local = Tidy.round(part.context().snapping().point(pointer, frame.toLocal(wanted)));
            if (Double.isFinite(local.length())) {
                List<Vec3> changed = new ArrayList<>(start);
                changed.set(index, local);
                show(label, changed);
                part.context().readout(Measures.vector(local, part.dimension()));
            }
        };
    }

    private void remove(int index) {
        if (points.size() <= 2) {
            part.context().say("That waypoint cannot go: a path needs two.");
            return;
        }
        List<Vec3> rest = new ArrayList<>(points);
        rest.remove(index);
        show("Delete Waypoint", rest);
        part.context().session().commit();
    }

    private void show(String label, List<Vec3> changed) {
        part.preview(label, part.component().with(PathMover.POINTS, List.copyOf(changed)));
    }
}
