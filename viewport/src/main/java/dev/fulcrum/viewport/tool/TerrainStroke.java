package dev.fulcrum.viewport.tool;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.ArrayList;
import java.util.List;

/** The dabs of one stroke on one terrain, previewed as they are made. */
final class TerrainStroke {
    /** Dabs are this share of the brush's radius apart, however fast the pointer goes. */
    private static final double SPACING = 0.2;

    private static final int MOST_DABS_A_MOVE = 200;
    /** A brush that is held still starts to dab after so many seconds, which a click does not last. */
    private static final double PAUSE = 0.15;

    private static final double DABS_A_SECOND = 12;

    private final ToolContext context;
    private final ToolOptions options;
    private final ToolKind kind;
    private final boolean shift;
    private final String id;
    private final TerrainBrush brush;
    private final ToolOptions.SculptMode mode;
    private final String surface;
    private final List<String> layers;
    private final Vec3 start;
    private Vec3 last;
    /** Seconds since the brush last moved on. */
    private double still;

    /** Nothing changes until the brush {@link #land lands}. Shift reverses it. */
    TerrainStroke(ToolContext context, ToolOptions options, ToolKind kind, boolean shift, Entity entity, Vec3 start) {
        this.context = context;
        this.options = options;
        this.kind = kind;
        this.shift = shift;
        this.start = start;
        last = start;
        id = entity.id();
        Component collider = entity.all(HeightfieldCollider.TYPE).get(0);
        brush = new TerrainBrush(
                collider, HeightfieldCollider.grid(collider, context.session().assets()), context.pose(entity));
        mode = shift ? reversed(options.sculptMode.get()) : options.sculptMode.get();
        surface = shift ? "" : options.surface.get();
        layers = new ArrayList<>(collider.get(HeightfieldCollider.SURFACE_LAYERS));
        if (!surface.isEmpty() && !layers.contains(surface)) {
            layers.add(surface);
        }
    }

    String terrain() {
        return id;
    }

    /** Where the brush is, in the world. */
    Vec3 at() {
        return last;
    }

    /** Puts the brush down, with no line from where it was. */
    void land(Vec3 point) {
        last = point;
        still = 0;
        dab(1);
        show();
    }

    void moveTo(Vec3 point) {
        Vec3 stride = Axes.with(point.minus(last), Axes.Y, 0);
        double spacing = Math.max(SPACING * options.brushRadius.get(), stride.length() / MOST_DABS_A_MOVE);
        int dabs = (int) (stride.length() / spacing);
        for (int i = 0; i < dabs; i++) {
            last = last.plus(stride.normalized().times(spacing));
            dab(1);
        }
        if (dabs > 0) {
            still = 0;
            show();
        }
    }

    /** Goes on sculpting in one place, at a rate that does not depend on how often it is called. */
    void hold(double seconds) {
        still += seconds;
        double dabs = kind != ToolKind.SCULPT ? 0 : DABS_A_SECOND * Math.min(seconds, still - PAUSE);
        for (int i = 0; i < dabs; i++) {
            dab(Math.min(1, dabs - i));
        }
        if (dabs > 0) {
            show();
        }
    }

    private void dab(double share) {
        double radius = options.brushRadius.get();
        switch (kind) {
            case PAINT -> brush.paint(layers.indexOf(surface) + 1, last, radius);
            case HOLES -> brush.cut(!shift, last, radius);
            default -> brush.sculpt(mode, last, radius, share * options.brushStrength.get(), start);
        }
    }

    private void show() {
        Component collider = switch (kind) {
            case PAINT -> brush.painted(List.copyOf(layers));
            case HOLES -> brush.holed();
            default -> brush.sculpted();
        };
        context.session()
                .preview(
                        kind == ToolKind.HOLES && shift ? "Fill Terrain Holes" : kind.label(),
                        scene -> (kind == ToolKind.PAINT && !surface.isEmpty()
                                        ? options.surfaceDefiner.get().apply(scene, surface)
                                        : scene)
                                .update(id, each -> each.with(Slot.first(HeightfieldCollider.TYPE), collider)));
    }

    private static ToolOptions.SculptMode reversed(ToolOptions.SculptMode mode) {
        return switch (mode) {
            case RAISE -> ToolOptions.SculptMode.LOWER;
            case LOWER -> ToolOptions.SculptMode.RAISE;
            case SMOOTH, FLATTEN -> mode;
        };
    }
}
