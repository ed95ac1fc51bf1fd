package dev.fulcrum.viewport.tool.handle;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.SegmentCollider2D;
import dev.fulcrum.scene.geometry.PointClouds;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Drags;
import dev.fulcrum.viewport.tool.gesture.Gesture;
import dev.fulcrum.viewport.tool.gesture.Mark;
import dev.fulcrum.viewport.tool.gesture.Measures;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Handles that move, insert, weld and delete the points of polygons, chains, segments and hulls. They never make a valid shape invalid. */
final class VertexHandles {
    private static final double WELD_PIXELS = 7;
    /** The shortest edge that has room for an insert handle, in pixels. */
    private static final double LEAST_EDGE = 28;

    private static final int MOST_HULL_POINTS = 256;
    private final Part part;
    private final Component shape;
    private final List<Vec3> points;

    private VertexHandles(Part part, List<Vec3> points) {
        this.part = part;
        this.points = points;
        shape = part.component();
    }

    static void add(Part part, List<Handle> handles) {
        List<Vec3> points = read(part.component());
        if (!points.isEmpty()) {
            new VertexHandles(part, points).addTo(handles);
        }
    }

    private void addTo(List<Handle> handles) {
        Camera camera = part.camera();
        Predicate<Mark> inView = mark -> !mark.points().isEmpty()
                && Math.abs(mark.tip().x() - camera.width() / 2) < camera.width()
                && Math.abs(mark.tip().y() - camera.height() / 2) < camera.height();
        for (int i = 0; i < points.size(); i++) {
            int index = i;
            Mark mark = part.mark(Mark.Form.DOT, part.toWorld(points.get(i)));
            if (inView.test(mark)) {
                handles.add(new Handle(
                        part.name("Vertex " + (i + 1)),
                        mark,
                        Palette.Ink.SELECTION,
                        press -> move("Move Vertex", points, index, press),
                        () -> remove(index)));
            }
        }
        for (List<Integer> edge : edges()) {
            Vec3 from = points.get(edge.get(0));
            Vec3 to = points.get(edge.get(1));
            Mark mark = part.mark(Mark.Form.PLUS, part.toWorld(from.lerp(to, 0.5)));
            if (inView.test(mark) && part.pixelsApart(part.toWorld(from), part.toWorld(to)) >= LEAST_EDGE) {
                handles.add(new Handle(
                        part.name("Insert between " + (edge.get(0) + 1) + " and " + (edge.get(1) + 1)),
                        mark,
                        Palette.Ink.SELECTION,
                        press -> insert(edge.get(0) + 1, from.lerp(to, 0.5), press)));
            }
        }
    }

    /** The pairs of points that a new one may go between. A hull's points have no order, so each pairs with its nearest. */
    private List<List<Integer>> edges() {
        if (shape.is(ConvexCollider3D.TYPE)) {
            return IntStream.range(0, points.size() < MOST_HULL_POINTS ? points.size() : 0)
                    .mapToObj(i -> {
                        int nearest = IntStream.range(0, points.size())
                                .filter(j -> j != i)
                                .boxed()
                                .min(Comparator.comparingDouble(
                                        j -> points.get(j).distance(points.get(i))))
                                .orElse(i);
                        return List.of(Math.min(i, nearest), Math.max(i, nearest));
                    })
                    .distinct()
                    .toList();
        }
        int count = shape.is(SegmentCollider2D.TYPE) ? 0 : isClosed() ? points.size() : points.size() - 1;
        return IntStream.range(0, count)
                .mapToObj(i -> List.of(i, (i + 1) % points.size()))
                .toList();
    }

    private Gesture insert(int index, Vec3 point, Pointer press) {
        List<Vec3> more = new ArrayList<>(points);
        more.add(index, Tidy.round(point));
        part.preview("Insert Vertex", write(more));
        return move("Insert Vertex", more, index, press);
    }

    private Gesture move(String label, List<Vec3> start, int index, Pointer press) {
        Function<Pointer, Vec3> target = Drags.facing(press, part.toWorld(start.get(index)));
        return pointer -> {
            Vec3 wanted = target.apply(pointer);
            List<Vec3> changed = new ArrayList<>(start);
            changed.remove(index);
            boolean welds = isValid(changed)
                    && neighbours(start, index)
                            .anyMatch(other -> part.toWorld(other).distance(wanted) < part.pixels(WELD_PIXELS, wanted));
            Vec3 local = part.toShape(part.snap(pointer, wanted));
            if (welds || (isValid(changed) && neighbours(start, index).anyMatch(local::equals))) {
                part.preview("Weld Vertex", write(changed));
                part.context().readout("Weld");
                return;
            }
            changed.add(index, local);
            if (isValid(changed) || !isValid(points)) {
                part.preview(label, write(changed));
                part.context().readout(Measures.vector(local, part.dimension()));
            } else {
                part.context().readout("The shape would be flat, or cross itself");
            }
        };
    }

    private void remove(int index) {
        List<Vec3> rest = new ArrayList<>(points);
        rest.remove(index);
        if (isValid(rest) || (!isValid(points) && rest.size() >= fewest())) {
            part.preview("Delete Vertex", write(rest));
            part.context().session().commit();
        } else {
            part.context().say("That vertex cannot go: the shape would be flat, or cross itself.");
        }
    }

    private Stream<Vec3> neighbours(List<Vec3> all, int index) {
        IntStream indices = shape.is(ConvexCollider3D.TYPE)
                ? IntStream.range(0, all.size())
                : IntStream.of(index - 1, index + 1).map(i -> isClosed() ? Math.floorMod(i, all.size()) : i);
        return indices.filter(i -> i != index && i >= 0 && i < all.size()).mapToObj(all::get);
    }

    private boolean isClosed() {
        return shape.is(PolygonCollider2D.TYPE) || (shape.is(EdgeCollider2D.TYPE) && shape.get(EdgeCollider2D.LOOP));
    }

    private int fewest() {
        return shape.is(ConvexCollider3D.TYPE) ? 4 : isClosed() ? 3 : 2;
    }

    private boolean isValid(List<Vec3> changed) {
        if (changed.size() < fewest()) {
            return false;
        }
        if (shape.is(PolygonCollider2D.TYPE)) {
            return Polygons.isSolid(changed.stream().map(Vec3::xy).toList());
        }
        return PointClouds.spread(changed).size() >= (shape.is(ConvexCollider3D.TYPE) ? 3 : 1);
    }

    private static List<Vec3> read(Component shape) {
        if (shape.is(ConvexCollider3D.TYPE)) {
            return shape.get(ConvexCollider3D.MODEL).isEmpty() ? shape.get(ConvexCollider3D.POINTS) : List.of();
        }
        List<Vec2> flat = shape.is(PolygonCollider2D.TYPE)
                ? shape.get(PolygonCollider2D.POINTS)
                : shape.is(EdgeCollider2D.TYPE)
                        ? shape.get(EdgeCollider2D.POINTS)
                        : shape.is(SegmentCollider2D.TYPE)
                                ? List.of(shape.get(SegmentCollider2D.POINT0), shape.get(SegmentCollider2D.POINT1))
                                : List.of();
        return flat.stream().map(Vec2::toVec3).toList();
    }

    private Component write(List<Vec3> changed) {
        if (changed.equals(points)) {
            return shape;
        }
        if (shape.is(ConvexCollider3D.TYPE)) {
            return shape.with(ConvexCollider3D.POINTS, List.copyOf(changed));
        }
        List<Vec2> flat = changed.stream().map(Vec3::xy).toList();
        return shape.is(SegmentCollider2D.TYPE)
                ? shape.with(SegmentCollider2D.POINT0, flat.get(0)).with(SegmentCollider2D.POINT1, flat.get(1))
                : shape.with(shape.is(PolygonCollider2D.TYPE) ? PolygonCollider2D.POINTS : EdgeCollider2D.POINTS, flat);
    }
}
