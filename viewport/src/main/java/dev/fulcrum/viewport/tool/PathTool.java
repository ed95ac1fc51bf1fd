package dev.fulcrum.viewport.tool;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.scene.geometry.Shapes2D;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Drags;
import dev.fulcrum.viewport.tool.gesture.Gesture;
import dev.fulcrum.viewport.tool.gesture.Mark;
import dev.fulcrum.viewport.tool.gesture.Pen;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Draws a polygon, a chain or a curve, a click for each point or freehand. */
final class PathTool implements Tool {
    private static final double CLOSING_PIXELS = 8;
    /** How far a freehand stroke's outline may stray from the pointer's path. */
    private static final double FREEHAND_PIXELS = 3;
    /** The same for a curve, which should pass over a hand's tremor. */
    private static final double CURVE_PIXELS = 4;

    /** A shorter stroke is a click that slipped. */
    private static final double LEAST_STROKE_PIXELS = 12;

    private final ToolContext context;
    private final ToolOptions options;
    private final ToolKind kind;
    private final List<Vec3> points = new ArrayList<>();
    private final CurveSketch curve = new CurveSketch();

    PathTool(ToolContext context, ToolOptions options, ToolKind kind) {
        this.context = context;
        this.options = options;
        this.kind = kind;
    }

    @Override
    public Gesture press(Pointer press) {
        List<Vec3> stroke = new ArrayList<>(List.of(next(press)));
        if (points.isEmpty()) {
            curve.clear();
        }
        return new Gesture() {
            @Override
            public void drag(Pointer pointer) {
                stroke.add(pointer.world().toVec3());
            }

            @Override
            public void drop(Pointer pointer) {
                if (stroke.stream().skip(1).allMatch(point -> isNear(press, point, LEAST_STROKE_PIXELS))) {
                    click(pointer);
                    return;
                }
                if (kind == ToolKind.CURVE) {
                    stroke.set(0, press.world().toVec3()); // a snapped start would put a hook in the curve
                }
                boolean whole = points.isEmpty();
                double metresPerPixel = pointer.view().camera().metresPerPixel(Vec3.ZERO);
                boolean returns = isNear(
                        pointer,
                        whole ? stroke.get(0) : points.get(0),
                        kind == ToolKind.CURVE ? 2 * CLOSING_PIXELS : CLOSING_PIXELS);
                (kind == ToolKind.CURVE ? fitted(stroke, returns, metresPerPixel) : simplified(stroke, metresPerPixel))
                        .forEach(PathTool.this::append);
                boolean closes = returns && points.size() > (kind == ToolKind.CURVE ? 2 : 3);
                if (closes) {
                    points.remove(points.size() - 1);
                }
                if (closes || (whole && (kind != ToolKind.POLYGON || points.size() > 2))) {
                    finish(closes);
                }
            }

            @Override
            public void click(Pointer pointer) {
                if (points.size() > 2 && isNear(press, points.get(0), CLOSING_PIXELS)) {
                    finish(true);
                } else if (!points.isEmpty()
                        && (isNear(press, points.get(points.size() - 1), FREEHAND_PIXELS)
                                || stroke.get(0).equals(points.get(points.size() - 1)))) {
                    finish(false);
                } else {
                    append(stroke.get(0));
                }
            }

            @Override
            public void paint(Pen pen) {
                pen.path(stroke, Palette.Ink.SELECTION);
            }
        };
    }

    @Override
    public boolean key(KeyCode key) {
        if (points.isEmpty()) {
            return false;
        }
        switch (key) {
            case ENTER -> finish(false);
            case BACK_SPACE, DELETE -> points.remove(points.size() - 1);
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean reset() {
        boolean begun = !points.isEmpty();
        points.clear();
        return begun;
    }

    @Override
    public void paint(Pen pen, @Nullable Pointer pointer) {
        boolean closes = pointer != null && points.size() > 2 && isNear(pointer, points.get(0), CLOSING_PIXELS);
        List<Vec3> shown = new ArrayList<>(points);
        if (pointer != null) {
            shown.add(closes ? points.get(0) : next(pointer));
        }
        if (kind == ToolKind.POLYGON && shown.size() > 2) {
            pen.area(shown, isSolid(shown) ? Palette.Ink.SELECTION : Palette.Ink.INVALID);
        }
        pen.path(
                kind == ToolKind.CURVE
                        ? curve.outline(
                                closes ? points : shown,
                                closes,
                                isFilled(),
                                pen.camera().metresPerPixel(Vec3.ZERO) / 4)
                        : shown,
                Palette.Ink.SELECTION);
        for (int i = 0; i < shown.size(); i++) {
            pen.mark(Mark.at(pen.camera(), Mark.Form.DOT, shown.get(i)), Palette.Ink.SELECTION, i == points.size());
        }
    }

    /** Shift snaps the angle from the last point. */
    private Vec3 next(Pointer pointer) {
        if (!pointer.shift() || points.isEmpty()) {
            return context.snap(pointer, pointer.world().toVec3(), id -> false);
        }
        Vec3 last = points.get(points.size() - 1);
        Vec3 step = pointer.world().toVec3().minus(last);
        double degrees = context.snapping().degrees(pointer, Drags.angle(Axes.X, step, Axes.Z));
        return Tidy.round(last.plus(
                Quat.aboutZ(degrees).rotate(Axes.X).times(context.snapping().size(pointer, step.length()))));
    }

    private void append(Vec3 point) {
        if (points.isEmpty() || !points.get(points.size() - 1).equals(point)) {
            points.add(point);
        }
    }

    private void finish(boolean closed) {
        Vec3 middle = Tidy.round(
                points.stream().map(Aabb::at).reduce(Aabb::union).orElseThrow().centre());
        String name = kind.label().toLowerCase(Locale.ROOT);
        Component collider = collider(middle, closed);
        Piece2D outline = Shapes2D.outlines(Entity.of(name), collider, Vec2.ONE).get(0);
        if (outline instanceof Piece2D.Solid solid ? !Polygons.isSolid(solid.points()) : points.size() < 2) {
            context.say(
                    kind == ToolKind.POLYGON
                            ? "A polygon needs three corners, and must not cross itself. Backspace takes one back."
                            : points.size() < 2
                                    ? "A " + name + " needs two points."
                                    : "A solid curve must not cross itself, nor overhang its ends. Backspace takes a knot back, or choose Line.");
            return;
        }
        points.clear();
        new Sketch(name, Pose.IDENTITY.withPosition(middle), collider, "")
                .preview(context, options.makes(kind).get(), context.session().selection());
        context.session().commit();
    }

    private Component collider(Vec3 middle, boolean closed) {
        List<Vec2> local = points.stream()
                .map(point -> Tidy.round(point.minus(middle)).xy())
                .toList();
        return switch (kind) {
            case CURVE -> curve.collider(points, middle, closed, isFilled());
            case POLYGON -> PolygonCollider2D.TYPE.create().with(PolygonCollider2D.POINTS, local);
            default ->
                EdgeCollider2D.TYPE
                        .create()
                        .with(EdgeCollider2D.POINTS, local)
                        .with(EdgeCollider2D.LOOP, closed ? true : null);
        };
    }

    /** A line has no mass, so a dynamic curve is always solid. */
    private boolean isFilled() {
        return options.curve.get() == ToolOptions.CurveMode.SOLID
                || options.makes(kind).get() == ToolOptions.Makes.DYNAMIC;
    }

    /** A stroke that comes back to the curve's first point ends exactly there. */
    private List<Vec3> fitted(List<Vec3> stroke, boolean returns, double metresPerPixel) {
        List<Vec3> path = new ArrayList<>(stroke);
        if (returns) {
            Vec3 first = points.isEmpty() ? stroke.get(0) : points.get(0);
            while (path.size() > 2 && path.get(path.size() - 1).distance(first) < 2 * CLOSING_PIXELS * metresPerPixel) {
                path.remove(path.size() - 1);
            }
            path.add(first);
        }
        return curve.fit(
                path,
                CURVE_PIXELS * metresPerPixel,
                returns && points.isEmpty(),
                point -> rounded(point, metresPerPixel));
    }

    private static boolean isSolid(List<Vec3> outline) {
        return Polygons.isSolid(outline.stream().map(Vec3::xy).toList());
    }

    private static boolean isNear(Pointer pointer, Vec3 point, double pixels) {
        return point.xy().distance(pointer.world())
                <= pixels * pointer.view().camera().metresPerPixel(point);
    }

    private static List<Vec3> simplified(List<Vec3> stroke, double metresPerPixel) {
        Coordinate[] path = stroke.stream()
                .map(point -> new Coordinate(point.x(), point.y()))
                .toArray(Coordinate[]::new);
        return Polygons.fromJts(DouglasPeuckerSimplifier.simplify(
                        new GeometryFactory().createLineString(path), FREEHAND_PIXELS * metresPerPixel))
                .stream()
                .map(point -> rounded(point.toVec3(), metresPerPixel))
                .toList();
    }

    /** To the power of ten that is just under a pixel. */
    private static Vec3 rounded(Vec3 point, double metresPerPixel) {
        double grain = Math.pow(10, Math.floor(Math.log10(metresPerPixel)));
        return Tidy.round(Axes.map(axis -> grain * Math.rint(point.dot(axis) / grain)));
    }
}
