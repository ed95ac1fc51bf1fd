package dev.fulcrum.viewport.tool;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.edit.Ids;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.scene.geometry.TileGrid;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.figure.Pick;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Gesture;
import dev.fulcrum.viewport.tool.gesture.Pen;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Paints the selected tilemap, or else the one under the pointer. In a scene with none, the first stroke makes one. */
final class TileTool implements Tool {
    /** A stroke or rectangle stops this many cells from where it began. */
    private static final int LONGEST_STROKE = 512;

    private final ToolContext context;
    private final ToolOptions options;

    TileTool(ToolContext context, ToolOptions options) {
        this.context = context;
        this.options = options;
    }

    /** The tilemap that a stroke would paint; null if it would make one. */
    @Nullable
    Entity target(@Nullable Pointer pointer) {
        Scene scene = context.session().committed();
        Stream<String> under = pointer == null
                ? Stream.of()
                : pointer.view().pick(pointer.at()).stream().map(Pick::entity);
        return Stream.concat(
                        Stream.concat(context.session().selection().stream(), under)
                                .filter(scene::contains)
                                .map(scene::entity),
                        scene.entities().stream())
                .filter(entity -> entity.has(Tilemap2D.TYPE)
                        && !entity.header().get(Entity.LOCKED)
                        && !entity.header().get(Entity.HIDDEN))
                .findFirst()
                .orElse(null);
    }

    @Override
    public @Nullable Gesture press(Pointer press) {
        Entity existing = target(press);
        Entity map = existing != null
                ? existing
                : blank().with(Entity.ID, Ids.fresh(context.session().scene(), "tilemap"));
        TileGrid grid = new TileGrid(requireNonNull(map.find(Tilemap2D.TYPE)));
        Pose pose = context.pose(map);
        TileGrid.Cell first = grid.cellAt(pose.toLocal(press.world()));
        if (press.alt()) {
            int picked = grid.at(first.x(), first.y());
            options.tile.set(picked == 0 ? options.tile.get() : picked);
            return pointer -> {};
        }
        ToolOptions.TileMode mode = options.tileMode.get();
        int value = press.shift() || mode == ToolOptions.TileMode.ERASE ? 0 : options.tile.get();
        Set<TileGrid.Cell> cells =
                new HashSet<>(mode == ToolOptions.TileMode.FILL ? grid.region(first) : List.of(first));
        if (cells.isEmpty()) {
            context.say("Fill works inside the tilemap. Paint a border first, or use Rectangle.");
        }
        Runnable show = () -> {
            if (existing != null || value != 0) {
                context.session()
                        .preview(
                                value == 0 ? "Erase Tiles" : "Paint Tiles",
                                scene -> TileGrid.paint(
                                        scene.contains(map.id()) ? scene : scene.plus(map), map.id(), cells, value));
                context.session().select(List.of(map.id()));
            }
        };
        show.run();
        TileGrid.Cell[] last = {first};
        return pointer -> {
            TileGrid.Cell at = grid.cellAt(pose.toLocal(pointer.world()));
            TileGrid.Cell cell = new TileGrid.Cell(
                    first.x() + within((long) at.x() - first.x()), first.y() + within((long) at.y() - first.y()));
            if (mode == ToolOptions.TileMode.RECTANGLE) {
                context.readout((Math.abs(cell.x() - first.x()) + 1) + " × " + (Math.abs(cell.y() - first.y()) + 1));
            }
            if (mode == ToolOptions.TileMode.FILL || cell.equals(last[0])) {
                return;
            }
            if (mode == ToolOptions.TileMode.RECTANGLE) {
                cells.clear();
            }
            cells.addAll(
                    mode == ToolOptions.TileMode.RECTANGLE ? TileGrid.rectangle(first, cell) : line(last[0], cell));
            last[0] = cell;
            show.run();
        };
    }

    @Override
    public void paint(Pen pen, @Nullable Pointer pointer) {
        if (pointer == null) {
            return;
        }
        Entity map = requireNonNullElse(target(pointer), blank());
        TileGrid grid = new TileGrid(requireNonNull(map.find(Tilemap2D.TYPE)));
        Pose pose = map.id().isEmpty() ? Pose.IDENTITY : context.pose(map);
        TileGrid.Cell cell = grid.cellAt(pose.toLocal(pointer.world()));
        Function<List<Vec2>, List<Vec3>> placed = corners -> corners.stream()
                .map(corner -> pose.toWorld(corner.times(grid.cellSize()).toVec3()))
                .toList();
        List<Vec3> border = placed.apply(Polygons.rectangle(Vec2.ZERO, new Vec2(grid.width(), grid.height())));
        pen.guide(Stream.concat(border.stream(), border.stream().limit(1)).toList(), Palette.Ink.TEXT);
        boolean erases = pointer.shift() || options.tileMode.get() == ToolOptions.TileMode.ERASE;
        pen.area(
                placed.apply(
                        Polygons.rectangle(new Vec2(cell.x(), cell.y()), new Vec2(cell.x() + 1.0, cell.y() + 1.0))),
                erases ? Palette.Ink.INVALID : Palette.Ink.SELECTION);
    }

    private static Entity blank() {
        return Template.TILEMAP_2D
                .at(Vec3.ZERO)
                .with(Entity.ID, null)
                .update(Slot.first(Tilemap2D.TYPE), tilemap -> tilemap.without(Tilemap2D.TILES));
    }

    private static int within(long cells) {
        return (int) Math.max(-LONGEST_STROKE, Math.min(LONGEST_STROKE, cells));
    }

    /** So that a fast stroke leaves no gaps. */
    private static List<TileGrid.Cell> line(TileGrid.Cell from, TileGrid.Cell to) {
        int steps = Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y()));
        return IntStream.rangeClosed(1, steps)
                .mapToObj(i -> new TileGrid.Cell(
                        from.x() + Math.round((to.x() - from.x()) * i / (float) steps),
                        from.y() + Math.round((to.y() - from.y()) * i / (float) steps)))
                .toList();
    }
}
