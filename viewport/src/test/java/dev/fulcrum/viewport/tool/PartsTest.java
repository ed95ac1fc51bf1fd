package dev.fulcrum.viewport.tool;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.edit.Compounds;
import dev.fulcrum.viewport.tool.gesture.Axes;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class PartsTest extends ToolFixture {
    private List<Component> parts() {
        return Compounds.parts(scene().entity("cart").find(ModelCollider3D.TYPE), Assets.NONE);
    }

    @Test
    void aPartIsAddedThenMovedTurnedSizedAndDeletedWhileItsEntityStays() {
        open3D(Entity.of(
                "cart",
                Transform3D.at(0, 0, 0),
                BoxCollider3D.TYPE
                        .create()
                        .with(BoxCollider3D.SIZE, new Vec3(4, 1, 4))
                        .with(Collider.FRICTION, 0.9)));
        select("cart");
        use(ToolKind.PART);
        onFx(() -> tools.options().partShape.set(ColliderPart.Shape.CYLINDER));
        click(at(1, 0.5, 1));
        assertEquals(
                List.of("box", "cylinder"),
                parts().stream().map(part -> part.get(ColliderPart.ID)).toList());
        assertEquals(0.9, value("cart", Collider.FRICTION));
        Vec3 placed = parts().get(1).get(ColliderPart.OFFSET);
        assertEquals(0, placed.distance(new Vec3(1, 0.5, 1)), 0.05);
        assertEquals(0.5, parts().get(1).get(ColliderPart.RADIUS));

        use(ToolKind.MOVE);
        dragHandle("Move along Y", at(1, 2, 1), at(1, 3, 1));
        assertNear(placed.plus(Axes.Y), parts().get(1).get(ColliderPart.OFFSET));

        use(ToolKind.SCALE);
        dragHandle("Scale along X", at(3, 1.5, 1), at(2, 1.5, 1));
        assertEquals(0.25, parts().get(1).get(ColliderPart.RADIUS), 0.051);
        assertEquals(1, parts().get(1).get(ColliderPart.HEIGHT));

        use(ToolKind.ROTATE);
        drag(handle("Rotate about Z"), handle("Rotate about Z").plus(new Vec2(10, 40)));
        Vec3 rotation = parts().get(1).get(ColliderPart.ROTATION);
        assertNear(new Vec3(0, 0, Math.rint(rotation.z() / 15) * 15), rotation);
        assertNear(placed.plus(Axes.Y), parts().get(1).get(ColliderPart.OFFSET));
        assertEquals(Pose.IDENTITY, pose("cart"));

        type(KeyCode.DELETE);
        assertEquals(1, parts().size());
        assertEdits("Add Part", "Move Part", "Scale Part", "Rotate Part", "Delete Part");
    }

    @Test
    void escapeGivesTheGizmoBackToTheEntity() {
        open3D(Entity.of("cart", Transform3D.at(0, 0, 0), BoxCollider3D.TYPE.create()));
        use(ToolKind.PART);
        drag(at(0, 0.5, 0), at(0.8, 0.5, -0.5));
        assertNear(Vec3.ONE.times(2), parts().get(1).get(ColliderPart.SIZE));
        use(ToolKind.MOVE);
        type(KeyCode.ESCAPE);
        dragHandle("Move along Y", at(0, 1.5, 0), at(0, 2.5, 0));
        assertNear(Axes.Y, pose("cart").position());
        assertEdits("Add Part", "Move");
    }
}
