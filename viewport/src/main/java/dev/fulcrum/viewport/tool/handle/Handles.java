package dev.fulcrum.viewport.tool.handle;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Pen;
import dev.fulcrum.viewport.tool.gesture.PickedPart;
import dev.fulcrum.viewport.tool.gesture.Subjects;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Gathers the handles that each tool shows for the selection. */
public final class Handles {
    private Handles() {}

    /** Sizes, radii, vertices and joints of a lone entity, then a knob that turns the selection, and in 3D an arrow that lifts it. */
    public static List<Handle> outline(ToolContext context) {
        List<Handle> handles = new ArrayList<>();
        List<Part> parts = parts(context);
        parts.forEach(part -> JointHandles.add(part, handles));
        parts.forEach(part -> addShape(part, handles));
        parts.forEach(part -> PathHandles.add(part, false, handles));
        Subjects selected = context.subjects();
        if (selected != null) {
            handles.addAll(new TransformHandles(context, selected, false).knobs());
        }
        return handles;
    }

    /** The outline's handles, and those that would be in the way of dragging the body: a compound's parts, offsets, the centre of mass, velocity and directions. */
    public static List<Handle> detail(ToolContext context) {
        List<Handle> handles = new ArrayList<>();
        List<Part> parts = parts(context);
        CompoundHandles.add(context, handles);
        parts.forEach(part -> DetailHandles.add(part, handles));
        parts.forEach(part -> JointHandles.add(part, handles));
        parts.forEach(part -> addShape(part, handles));
        parts.forEach(part -> PathHandles.add(part, true, handles));
        return handles;
    }

    /** One of the gizmos of the picked part, or else of the selection, along its own axes or the world's. */
    public static List<Handle> gizmo(
            ToolContext context, boolean local, Function<TransformHandles, List<Handle>> kind) {
        PickedPart part = PickedPart.of(context);
        if (part != null) {
            List<Handle> handles =
                    new ArrayList<>(kind.apply(new TransformHandles(context, new Subjects(part), local)));
            CompoundHandles.addOthers(context, handles);
            return handles;
        }
        Subjects selected = context.subjects();
        return selected == null ? List.of() : kind.apply(new TransformHandles(context, selected, local));
    }

    /** Those of a compound's parts alone. */
    public static List<Handle> compound(ToolContext context) {
        List<Handle> handles = new ArrayList<>();
        CompoundHandles.add(context, handles);
        return handles;
    }

    /** Draws the box around a part, and its name. */
    public static void outline(Pen pen, PickedPart part) {
        List<Vec3> corners = IntStream.range(0, 8)
                .mapToObj(i -> part.pose().toWorld(part.bounds().corner(i)))
                .toList();
        for (int from = 0; from < 8; from++) {
            for (int bit = 1; bit < 8; bit *= 2) {
                if ((from & bit) == 0) {
                    pen.guide(List.of(corners.get(from), corners.get(from | bit)), Palette.Ink.HOVER);
                }
            }
        }
        corners.stream()
                .map(pen.camera()::toScreen)
                .filter(Objects::nonNull)
                .max(Comparator.comparingDouble(Vec2::y))
                .ifPresent(lowest -> pen.label(lowest, part.id()));
    }

    private static void addShape(Part part, List<Handle> handles) {
        SizeHandles.add(part, handles);
        EndHandles.add(part, handles);
        VertexHandles.add(part, handles);
        CurveHandles.add(part, handles);
        RopeHandles.add(part, handles);
    }

    private static List<Part> parts(ToolContext context) {
        List<Entity> selected = context.session().selection().size() == 1 ? context.editable() : List.of();
        if (selected.isEmpty()) {
            return List.of();
        }
        Entity entity = selected.get(0);
        Pose pose = context.pose(entity);
        boolean unseen = !context.view().frame().scene().contains(entity.id());
        boolean collapsed = pose.scale().x() * pose.scale().y() * pose.scale().z() == 0;
        return entity.slots().stream()
                .map(slot -> new Part(context, entity, slot, requireNonNull(entity.find(slot)), pose))
                .filter(part -> !unseen
                        && !collapsed
                        && part.component().enabled()
                        && EnumSet.of(Dimension.ANY, part.dimension())
                                .contains(part.slot().type().dimension()))
                .toList();
    }
}
