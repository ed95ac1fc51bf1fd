package dev.fulcrum.viewport.tool;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.Added;
import dev.fulcrum.scene.edit.Structure;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.List;
import java.util.Locale;

/**
 * A shape that is being drawn.
 *
 * @param name the stem of its id
 * @param pose in the world, unscaled
 * @param measure its size in words
 */
record Sketch(String name, Pose pose, Component collider, String measure) {
    /** Shows it as a new entity. A part becomes a child, whose collider belongs to its parent's body. */
    void preview(ToolContext context, ToolOptions.Makes makes, List<String> selection) {
        EditSession session = context.session();
        boolean flat = collider.type().dimension() == Dimension.TWO_D;
        Entity entity = Entity.of(name, (flat ? Transform2D.TYPE : Transform3D.TYPE).create());
        if (makes == ToolOptions.Makes.DYNAMIC || makes == ToolOptions.Makes.KINEMATIC) {
            BodyType type = makes == ToolOptions.Makes.DYNAMIC ? BodyType.DYNAMIC : BodyType.KINEMATIC;
            entity = entity.plus(flat ? Rigidbody2D.of(type) : Rigidbody3D.of(type));
        }
        entity = entity.plus(makes == ToolOptions.Makes.TRIGGER ? collider.with(Collider.IS_TRIGGER, true) : collider);
        Entity owner = makes == ToolOptions.Makes.PART && flat && selection.size() == 1
                ? session.committed().find(selection.get(0))
                : null;
        boolean joins = owner != null && owner.dimension() == collider.type().dimension();
        Added added = Structure.add(
                session.committed(),
                owner != null && joins
                        ? entity.with(Entity.PARENT, owner.id())
                                .withLocalPose(context.pose(owner).relative(pose))
                        : entity.withLocalPose(pose));
        session.preview(
                "Draw " + name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1), scene -> added.scene());
        session.select(joins ? selection : added.ids());
        context.readout(measure);
    }
}
