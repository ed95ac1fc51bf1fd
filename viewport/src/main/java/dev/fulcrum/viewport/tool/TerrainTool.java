package dev.fulcrum.viewport.tool;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.figure.Pick;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.figure.Terrain;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Gesture;
import dev.fulcrum.viewport.tool.gesture.Pen;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sculpts the terrain under the pointer, or paints surfaces on it. */
final class TerrainTool implements Tool {
    /** Dabs are this share of the brush's radius apart, however fast the pointer goes. */
    private static final double SPACING = 0.2;

    private static final int MOST_DABS_A_MOVE = 200;
    private static final double GROWTH_PER_NOTCH = 1.15;
    private final ToolContext context;
    private final ToolOptions options;
    private final boolean paints;

    TerrainTool(ToolContext context, ToolOptions options, boolean paints) {
        this.context = context;
        this.options = options;
        this.paints = paints;
    }

    @Override
    public @Nullable Gesture press(Pointer press) {
        Pick start = under(press);
        Entity entity = start == null ? null : context.session().scene().find(start.entity());
        Component collider = entity == null ? null : entity.find(HeightfieldCollider.TYPE);
        if (start == null || entity == null || collider == null) {
            context.say("There is no terrain here. Create > 3D > Terrain adds one.");
            return null;
        }
        TerrainBrush brush = new TerrainBrush(
                collider, HeightfieldCollider.grid(collider, context.session().assets()), context.pose(entity));
        String surface = press.shift() ? "" : options.surface.get();
        List<String> layers = Stream.concat(
                        collider.get(HeightfieldCollider.SURFACE_LAYERS).stream(),
                        Stream.of(surface)
                                .filter(name -> !name.isEmpty()
                                        && !collider.get(HeightfieldCollider.SURFACE_LAYERS)
                                                .contains(name)))
                .toList();
        ToolOptions.SculptMode mode = mode(press);
        Consumer<Vec3> dab = at -> {
            if (paints) {
                brush.paint(layers.indexOf(surface) + 1, at, options.brushRadius.get());
            } else {
                brush.sculpt(mode, at, options.brushRadius.get(), options.brushStrength.get(), start.point());
            }
        };
        Runnable show = () -> context.session()
                .preview(
                        paints ? "Paint Terrain" : "Sculpt Terrain",
                        scene -> (paints && !surface.isEmpty()
                                        ? options.surfaceDefiner.get().apply(scene, surface)
                                        : scene)
                                .update(
                                        entity.id(),
                                        each -> each.with(
                                                Slot.first(HeightfieldCollider.TYPE),
                                                paints ? brush.painted(layers) : brush.sculpted())));
        dab.accept(start.point());
        show.run();
        return new Gesture() {
            private Vec3 last = start.point();

            @Override
            public void drag(Pointer pointer) {
                Pick pick = under(pointer);
                if (pick == null || !pick.entity().equals(entity.id())) {
                    return;
                }
                Vec3 stride = Axes.with(pick.point().minus(last), Axes.Y, 0);
                double spacing = Math.max(SPACING * options.brushRadius.get(), stride.length() / MOST_DABS_A_MOVE);
                int dabs = (int) (stride.length() / spacing);
                for (int i = 0; i < dabs; i++) {
                    last = last.plus(stride.normalized().times(spacing));
                    dab.accept(last);
                }
                if (dabs > 0) {
                    show.run();
                }
            }

            @Override
            public void paint(Pen pen) {
                ring(pen, last, entity.id());
            }
        };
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
        Pick pick = pointer == null ? null : under(pointer);
        if (pick != null) {
            ring(pen, pick.point(), pick.entity());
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

    private ToolOptions.SculptMode mode(Pointer press) {
        ToolOptions.SculptMode mode = options.sculptMode.get();
        if (!press.shift()) {
            return mode;
        }
        return mode == ToolOptions.SculptMode.RAISE
                ? ToolOptions.SculptMode.LOWER
                : mode == ToolOptions.SculptMode.LOWER ? ToolOptions.SculptMode.RAISE : mode;
    }

    private static @Nullable Pick under(Pointer pointer) {
        return pointer.view().pick(pointer.at()).stream()
                .filter(pick -> Slot.first(HeightfieldCollider.TYPE).equals(pick.slot()))
                .findFirst()
                .orElse(null);
    }
}
