package dev.fulcrum.viewport.tool;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.edit.Template;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class PathHandlesTest extends ToolFixture {
    @Test
    void waypointsAreMovedInsertedAddedAndDeletedAndTheBodyStillDrags() {
        open(box("a", -2, 0, 2, 2).plus(Rigidbody2D.of(BodyType.KINEMATIC)).plus(PathMover.TYPE.create()));
        select("a");
        dragHandle("Waypoint 2", at(2, 0), at(4, 0));
        dragHandle("Insert after waypoint 1", at(1, 0), at(1, 3));
        drag(handle("Add a waypoint"), at(4, -3));
        assertEquals(
                List.of(Vec3.ZERO, new Vec3(3, 3, 0), new Vec3(6, 0, 0), new Vec3(6, -3, 0)),
                value("a", PathMover.POINTS));
        click(handle("Waypoint 3"));
        type(KeyCode.DELETE);
        drag(at(-2, 0), at(-3, 0));
        assertEquals(List.of(Vec3.ZERO, new Vec3(3, 3, 0), new Vec3(6, -3, 0)), value("a", PathMover.POINTS));
        assertNear(at(0, 3).toVec3(), handle("Waypoint 2").toVec3());
        assertEdits("Move Waypoint", "Insert Waypoint", "Insert Waypoint", "Delete Waypoint", "Move");
    }

    @Test
    void in3DAWaypointMovesLevelOrWithShiftUpAndTheLastTwoStay() {
        open3D(Template.PLATFORM_3D.at(Vec3.ZERO));
        select("moving-platform");
        drag(at(0, 3, 0), at(2, 3, 1));
        holding(KeyCode.SHIFT, () -> drag(at(2, 3, 1), at(2, 2, 1)));
        click(at(2, 2, 1));
        type(KeyCode.DELETE);
        assertEquals(List.of(Vec3.ZERO, new Vec3(2, 2, 1)), value("moving-platform", PathMover.POINTS));
        assertEquals(List.of("That waypoint cannot go: a path needs two."), messages);
    }
}
