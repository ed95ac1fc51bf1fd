package dev.fulcrum.viewport.tool;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.camera.Ray;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.figure.Terrain;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Drags;
import dev.fulcrum.viewport.tool.gesture.Gesture;
import dev.fulcrum.viewport.tool.gesture.Pen;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Sculpts the terrain under the pointer, paints surfaces on it, or cuts holes in it. */
final class TerrainTool implements Tool {
    private static final double GROWTH_PER_NOTCH = 1.15;
    private final ToolContext context;
    private final ToolOptions options;
    private final ToolKind kind;

    /** Where the brush's middle is, in the world, and the terrain that it reaches. */
    private record Spot(String terrain, Vec3 point) {}

    TerrainTool(ToolContext context, ToolOptions options, ToolKind kind) {
        this.context = context;
        this.options = options;
        this.kind = kind;
    }

    /** The stroke belongs to the first terrain that the brush reaches, wherever the press was. */
    @Override
    public @Nullable Gesture press(Pointer press) {
        if (terrains(press.view().scenery()).findAny().isEmpty()) {
            context.say("There is no terrain here. Create > 3D > Terrain adds one.");
            return null;
        }
        Gesture gesture = new Gesture() {
            private @Nullable TerrainStroke stroke;
            private boolean touching;

            @Override
            public void drag(Pointer pointer) {
                Spot spot =
                        under(pointer, id -> stroke == null || stroke.terrain().equals(id));
                Entity entity = spot == null ? null : context.session().scene().find(spot.terrain());
                if (spot != null && entity != null) {
                    if (stroke == null) {
                        stroke = new TerrainStroke(context, options, kind, press.shift(), entity, spot.point());
                    }
                    if (touching) {
                        stroke.moveTo(spot.point());
                    } else {
                        stroke.land(spot.point());
                    }
                }
                touching = entity != null;
            }

            @Override
            public boolean hold(double seconds) {
                if (stroke != null && touching) {
                    stroke.hold(seconds);
                }
                return touching;
            }

            @Override
            public void paint(Pen pen) {
                if (stroke != null && touching) {
                    ring(pen, stroke.at(), stroke.terrain());
                }
            }
        };
        gesture.drag(press);
        return gesture;
    }

    @Override
    public boolean scroll(Pointer pointer, double notches) {
        if (pointer.shortcut()) {
            double radius = options.brushRadius.get() * Math.pow(GROWTH_PER_NOTCH, notches);
            options.brushRadius.set(Math.max(0.05, Math.min(1000, Math.rint(radius * 100) / 100)));
        }
        return pointer.shortcut();
    }

    @Override
    public void paint(Pen pen, @Nullable Pointer pointer) {
        Spot spot = pointer == null ? null : under(pointer, id -> true);
        if (spot != null) {
            ring(pen, spot.point(), spot.terrain());
        }
    }

    /** The brush's rim, laid on the ground. */
    private void ring(Pen pen, Vec3 centre, String id) {
        Scenery scenery = context.view().scenery();
        int index = scenery.scene().indexOf(id);
        Terrain terrain = index < 0 ? null : scenery.figure(index).shape().terrain();
        if (terrain == null) {
            return;
        }
        Pose pose = scenery.state(index).pose().withScale(Vec3.ONE);
        pen.path(
                Pen.arc(pose.toLocal(centre), Axes.X.times(options.brushRadius.get()), Axes.Y, 360).stream()
                        .map(point -> pose.toWorld(Axes.with(point, Axes.Y, height(terrain, point))))
                        .toList(),
                Palette.Ink.SELECTION);
    }

    /** Between the four samples around a point of the entity's frame. */
    private static double height(Terrain terrain, Vec3 point) {
        double down =
                Math.max(0, Math.min(terrain.rows() - 1, (point.z() - terrain.z(0)) / (terrain.z(1) - terrain.z(0))));
        double across =
                Math.max(0, Math.min(terrain.cols() - 1, (point.x() - terrain.x(0)) / (terrain.x(1) - terrain.x(0))));
        int row = Math.min((int) down, terrain.rows() - 2);
        int col = Math.min((int) across, terrain.cols() - 2);
        IntToDoubleFunction along =
                line -> terrain.y(line, col) + (across - col) * (terrain.y(line, col + 1) - terrain.y(line, col));
        return along.applyAsDouble(row) + (down - row) * (along.applyAsDouble(row + 1) - along.applyAsDouble(row));
    }

    /** On a terrain, or else so near to one that the brush overlaps its edge. */
    private @Nullable Spot under(Pointer pointer, Predicate<String> allowed) {
        Scenery scenery = pointer.view().scenery();
        int[] candidates = terrains(scenery)
                .filter(index -> allowed.test(scenery.figure(index).id()))
                .toArray();
        return IntStream.of(candidates)
                .mapToObj(index -> on(pointer, scenery, index))
                .flatMap(Optional::stream)
                .min(Comparator.comparingDouble(
                        spot -> spot.point().distance(pointer.ray().origin())))
                .or(() -> IntStream.of(candidates)
                        .mapToObj(index -> beside(pointer, scenery, index))
                        .flatMap(Optional::stream)
                        .findFirst())
                .orElse(null);
    }

    /** The brush does not fall through holes, or it could neither cut nor fill them. */
    private static Optional<Spot> on(Pointer pointer, Scenery scenery, int index) {
        Pose pose = scenery.state(index).pose().withScale(Vec3.ONE);
        Ray ray = pointer.ray();
        return requireNonNull(scenery.figure(index).shape().terrain())
                .distanceAsIfWhole(new Ray(
                        pose.toLocal(ray.origin()), pose.rotation().inverse().rotate(ray.direction())))
                .stream()
                .mapToObj(distance -> new Spot(scenery.figure(index).id(), ray.at(distance)))
                .findFirst();
    }

    /** The ground is taken to go on from the edge at the edge's height, which a few tries settle on. */
    private Optional<Spot> beside(Pointer pointer, Scenery scenery, int index) {
        Terrain terrain = requireNonNull(scenery.figure(index).shape().terrain());
        Pose pose = scenery.state(index).pose().withScale(Vec3.ONE);
        Vec3 local = Vec3.ZERO;
        for (int i = 0; i < 3; i++) {
            Vec3 met = Drags.meet(
                    pointer, pose.toWorld(Axes.Y.times(height(terrain, local))), pose.directionToWorld(Axes.Y));
            if (met == null) {
                return Optional.empty();
            }
            local = pose.toLocal(met);
        }
        double gap = Math.hypot(
                outside(local.x(), terrain.x(0), terrain.x(terrain.cols() - 1)),
                outside(local.z(), terrain.z(0), terrain.z(terrain.rows() - 1)));
        return gap < options.brushRadius.get()
                ? Optional.of(new Spot(scenery.scene().entities().get(index).id(), pose.toWorld(local)))
                : Optional.empty();
    }

    private static double outside(double value, double end, double otherEnd) {
        return Math.max(0, Math.abs(value - (end + otherEnd) / 2) - Math.abs(end - otherEnd) / 2);
    }

    /** The figures with a terrain that may be edited. */
    private static IntStream terrains(Scenery scenery) {
        return IntStream.range(0, scenery.size())
                .filter(index -> scenery.figure(index).shape().terrain() != null
                        && scenery.figure(index).showsIn(Dimension.THREE_D)
                        && !scenery.figure(index).locked());
    }
}
