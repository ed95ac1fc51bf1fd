package dev.fulcrum.viewport.tool.handle;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.viewport.tool.gesture.Subjects;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Function;

/** Gathers the handles that each tool shows for the selection. */
public final class Handles {
    private Handles() {}

    /** Sizes, radii, vertices and joints of a lone entity, then a knob that turns the selection, and in 3D an arrow that lifts it. */
    public static List<Handle> outline(ToolContext context) {
        List<Handle> handles = new ArrayList<>();
        List<Part> parts = parts(context);
        parts.forEach(part -> JointHandles.add(part, handles));
        parts.forEach(part -> addShape(part, handles));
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
        parts.forEach(part -> CompoundHandles.add(part, handles));
        parts.forEach(part -> DetailHandles.add(part, handles));
        parts.forEach(part -> JointHandles.add(part, handles));
        parts.forEach(part -> addShape(part, handles));
        return handles;
    }

    /** One of the selection's gizmos, along its own axes or the world's. */
    public static List<Handle> gizmo(
            ToolContext context, boolean local, Function<TransformHandles, List<Handle>> kind) {
        Subjects selected = context.subjects();
        return selected == null ? List.of() : kind.apply(new TransformHandles(context, selected, local));
    }

    private static void addShape(Part part, List<Handle> handles) {
        SizeHandles.add(part, handles);
        EndHandles.add(part, handles);
        VertexHandles.add(part, handles);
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
