package dev.fulcrum.viewport.tool;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.edit.Arrange;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.viewport.tool.gesture.Axes;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class TransformGesturesTest extends ToolFixture {
    private static Entity cube(String id, double x, double y, double z) {
        return Entity.of(
                id, Transform3D.at(x, y, z), BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, new Vec3(2, 2, 2)));
    }

    @Test
    void aMoveSnapsToTheGridUnlessFreed() {
        open(box("a", 0.03, 0, 2, 2));
        drag(at(0, 0), at(1.05, 0.55));
        assertNear(new Vec3(1, 0.5, 0), pose("a").position());
        holding(KeyCode.SHORTCUT, () -> drag(at(1, 0.5), at(1.6, 0.9)));
        assertNear(new Vec3(1.6, 0.9, 0), pose("a").position());
        assertEdits("Move", "Move");
    }

    @Test
    void aCornerSnapsToAnotherShapesCorner() {
        open(box("a", -2, 0, 1, 1), box("b", 1.37, 0.11, 1, 1));
        drag(at(-2, 0), at(0.3, 0.2));
        assertNear(new Vec3(0.37, 0.11, 0), pose("a").position());
        assertEdits("Move");
    }

    @Test
    void shiftKeepsToOneAxisAndAltMovesACopy() {
        open(box("a", 0, 0, 2, 2));
        hold(at(0, 0), at(1, 0));
        holding(KeyCode.SHIFT, () -> {
            moveTo(at(-3, 1));
            letGo();
        });
        assertNear(new Vec3(-3, 0, 0), pose("a").position());
        holding(KeyCode.ALT, () -> drag(at(-3, 0), at(0, 0), at(2, 1)));
        assertNear(new Vec3(-3, 0, 0), pose("a").position());
        assertNear(new Vec3(2, 1, 0), pose("a-2").position());
        assertEquals(List.of("a-2"), selection());
        assertEdits("Move", "Duplicate");
    }

    @Test
    void aChildOfATurnedAndScaledParentFollowsThePointer() {
        open(
                Entity.of(
                        "parent",
                        Transform2D.at(-3, 0)
                                .with(Transform2D.ROTATION, 90.0)
                                .with(Transform2D.SCALE, new Vec2(2, -2))),
                box("child", 0, 1, 1, 1).with(Entity.PARENT, "parent"));
        drag(at(-1, 0), at(1, 1));
        assertNear(new Vec3(1, 1, 0), pose("child").position());
        assertEdits("Move");
    }

    @Test
    void theKnobTurnsToSnappedAngles() {
        open(box("a", 0, 0, 2, 2));
        select("a");
        drag(handle("Rotate"), at(-2, 2.1));
        assertEquals(45, value("a", Transform2D.ROTATION));
        assertEdits("Rotate");
    }

    @Test
    void severalTurnAndScaleAboutTheirMiddle() {
        open(box("a", -1, 0, 1, 1), box("b", 1, 0, 1, 1));
        select("a", "b");
        use(ToolKind.ROTATE);
        drag(at(1.9, 0), at(1.5, 1.5), at(0, 2));
        assertNear(new Vec3(0, 1, 0), pose("b").position());
        use(ToolKind.SCALE);
        drag(at(1.9, 0), at(3.8, 0));
        assertNear(new Vec3(0, -2, 0), pose("a").position());
        assertEquals(new Vec2(2, 2), value("a", Transform2D.SCALE));
        assertEdits("Rotate", "Scale");
    }

    @Test
    void aStalkScalesOneAxisAndMirrorsPastTheMiddle() {
        open(box("a", 0, 0, 1, 1));
        select("a");
        use(ToolKind.SCALE);
        drag(handle("Scale along X"), at(-3.8, 0.4));
        assertEquals(new Vec2(-2, 1), value("a", Transform2D.SCALE));
        assertEdits("Scale");
    }

    @Test
    void scalingStopsWellInsideTheAllowedRange() {
        open(box("a", 0, 0, 0.01, 0.01)
                .update(
                        Slot.first(Transform2D.TYPE),
                        transform -> transform.with(Transform2D.SCALE, new Vec2(400, 400))));
        select("a");
        use(ToolKind.SCALE);
        drag(handle("Scale along X"), at(3.8, 0), at(6.5, 0));
        assertEquals(new Vec2(800, 400), value("a", Transform2D.SCALE));
        assertEdits("Scale");
    }

    @Test
    void arrowKeysNudge() {
        open(box("a", 0, 0, 1, 1));
        select("a");
        type(KeyCode.RIGHT);
        holding(KeyCode.SHIFT, () -> type(KeyCode.UP));
        assertNear(new Vec3(0.25, 1, 0), pose("a").position());
        assertEdits("Nudge", "Nudge");
    }

    @Test
    void aSolidSlidesOverTheGroundAndLifts() {
        open3D(cube("a", 0, 1, 0));
        drag(at(0.5, 2, 0.5), at(2.5, 2, -0.5));
        assertNear(new Vec3(2, 1, -1), pose("a").position());
        dragHandle("Lift", at(2, 3, -1), at(2, 4, -1));
        assertNear(new Vec3(2, 2, -1), pose("a").position());
        type(KeyCode.PAGE_DOWN);
        type(KeyCode.UP);
        assertNear(new Vec3(2, 1.75, -1.25), pose("a").position());
        assertEdits("Move", "Move", "Nudge", "Nudge");
    }

    @Test
    void gizmosMoveTurnAndScaleASolid() {
        open3D(cube("a", 0, 0, 0));
        select("a");
        use(ToolKind.MOVE);
        dragHandle("Move along Z", at(0, 0, 2), at(0, 0, 1));
        assertNear(new Vec3(0, 0, -1), pose("a").position());
        dragHandle("Move in XY", at(0.6, 0.6, -1), at(1.6, 1.6, -1));
        assertNear(new Vec3(1, 1, -1), pose("a").position());
        use(ToolKind.ROTATE);
        double reach = fx(() -> 76 * pane.camera().metresPerPixel(new Vec3(1, 1, -1)));
        drag(at(1 + reach * 0.5, 1, -1 + reach * 0.866), at(1 + reach * 0.866, 1, -1 + reach * 0.5));
        assertNear(new Vec3(0, 30, 0), value("a", Transform3D.ROTATION));
        use(ToolKind.SCALE);
        drag(handle("Scale along Y"), at(1, 1 + 1.5 * reach, -1));
        assertNear(new Vec3(1, 1.5, 1), pose("a").scale());
        assertEdits("Move", "Move", "Rotate", "Scale");
    }

    @Test
    void localAxesFollowTheEntity() {
        open(box("a", 0, 0, 1, 1)
                .update(Slot.first(Transform2D.TYPE), transform -> transform.with(Transform2D.ROTATION, 90.0)));
        select("a");
        onFx(() -> tools.options().localAxes.set(true));
        use(ToolKind.MOVE);
        dragHandle("Move along X", at(0, 0), at(1, 2));
        assertNear(new Vec3(0, 2, 0), pose("a").position());
        assertEdits("Move");
    }

    @Test
    void arrangingUsesTheShapesEdges() {
        open(box("a", -4, 0, 2, 2), box("b", -1, 2, 1, 1), box("c", 4, 1, 4, 1));
        select("a", "b", "c");
        onFx(() -> {
            tools.arranger().align(Axes.Y, Arrange.Edge.LOW);
            tools.arranger().distribute(Axes.X);
        });
        assertNear(new Vec3(-0.5, -0.5, 0), pose("b").position());
        onFx(() -> tools.arranger().flip(Axes.X));
        assertNear(new Vec3(5, 0, 0), pose("a").position());
        assertNear(new Vec3(-1, 1, 1), pose("a").scale());
        assertEdits("Align", "Distribute", "Flip");
    }

    @Test
    void flippingOrScalingPastTheMiddleMirrorsAMotorAndItsLimits() {
        open(dynamic(box("arm", 0, 0, 2, 0.5))
                .plus(Joint2D.TYPE
                        .create()
                        .with(Joint2D.ANCHOR, new Vec2(-1, 0))
                        .with(Joint2D.OTHER_ANCHOR, new Vec2(-1, 0))
                        .with(Joint.LIMITS, List.of(0.0, 70.0))
                        .with(Joint.MOTOR_SPEED, 300.0)));
        select("arm");
        onFx(() -> tools.arranger().flip(Axes.X));
        assertEquals(List.of(-70.0, 0.0), value("arm", Joint.LIMITS));
        assertEquals(-300, value("arm", Joint.MOTOR_SPEED));
        assertEquals(new Vec2(1, 0), value("arm", Joint2D.OTHER_ANCHOR));
        use(ToolKind.SCALE);
        drag(handle("Scale along Y"), at(0, -1));
        assertEquals(List.of(0.0, 70.0), value("arm", Joint.LIMITS));
        assertEquals(300, value("arm", Joint.MOTOR_SPEED));
        assertEdits("Flip", "Scale");
    }

    @Test
    void droppedThingsStackAndSunkenOnesRise() {
        open(
                box("floor", 0, -0.5, 12, 1),
                dynamic(box("high", 0.3, 4, 1, 1)),
                dynamic(box("low", 0, 2, 1, 1)),
                box("sunk", 3, 0.25, 1, 1),
                box("resting", -3, 0.5, 1, 1),
                box("astray", 9, 2, 1, 1));
        select("high", "low", "sunk", "resting", "astray");
        onFx(() -> tools.arranger().drop());
        assertEquals(
                List.of(1.5, 0.5, 0.5, 0.5, 2.0),
                selection().stream().map(id -> pose(id).position().y()).toList());
        assertEdits("Drop");
    }

    @Test
    void aSolidDropsOntoASlope() {
        open3D(Template.RAMP_3D.at(Vec3.ZERO), Template.SPHERE_3D.at(new Vec3(0, 4, 0)));
        select("sphere");
        onFx(() -> tools.arranger().drop());
        assertEquals(0.5 * Math.hypot(1, 0.5), pose("sphere").position().y(), 0.002);
        assertEdits("Drop");
    }
}
