package dev.fulcrum.viewport.tool;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.JointAxis;
import dev.fulcrum.scene.component.SphereCollider3D;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class JointGesturesTest extends ToolFixture {
    private void open(Component joint) {
        open(dynamic(box("arm", 2, 0, 4, 0.5)).plus(joint));
        select("arm");
    }

    @Test
    void aDragJoinsTwoBodiesWhicheverWayItGoes() {
        open(box("wall", -3, 0, 1, 4), dynamic(box("a", 0, 0, 2, 2)), dynamic(box("b", 3, 0, 2, 2)));
        use(ToolKind.JOINT);
        drag(at(0.75, 0.5), at(3, 0));
        assertEquals("b", value("a", Joint.OTHER));
        assertEquals(new Vec2(0.75, 0.5), value("a", Joint2D.ANCHOR));
        onFx(() -> tools.options().joint2D.set(Joint2D.Type.DISTANCE));
        drag(at(-3, 1.5), at(3.1, 0.1));
        assertEquals("wall", value("b", Joint.OTHER));
        assertEquals(
                List.of(Vec2.ZERO, new Vec2(0, 1.5)),
                List.of(value("b", Joint2D.ANCHOR), value("b", Joint2D.OTHER_ANCHOR)));
        assertEdits("Add Joint", "Add Joint");
    }

    @Test
    void aWheelTurnsAboutItsCentreWhicheverWayTheDragGoes() {
        open(dynamic(box("car", 0, 2, 6, 1)), wheel("rear", -2), wheel("front", 2));
        use(ToolKind.JOINT);
        onFx(() -> tools.options().joint2D.set(Joint2D.Type.WHEEL));
        drag(at(-2.5, 0.5), at(-1, 2));
        drag(at(1, 2), at(2.5, 0.5));
        for (String id : List.of("rear", "front")) {
            assertEquals(List.of("car", Vec2.ZERO), List.of(value(id, Joint.OTHER), value(id, Joint2D.ANCHOR)));
        }
    }

    private static Entity wheel(String id, double x) {
        return dynamic(Entity.of(
                id, Transform2D.at(x, 0), CircleCollider2D.TYPE.create().with(CircleCollider2D.RADIUS, 1.0)));
    }

    @Test
    void aClickPinsAndADragToNothingHangs() {
        open(dynamic(box("a", -3, 0, 2, 2)), dynamic(box("b", 3, 0, 2, 2)), box("wall", 0, -3, 2, 1));
        use(ToolKind.JOINT);
        click(at(-2.5, 0));
        assertEquals(new Vec2(0.5, 0), value("a", Joint2D.ANCHOR));
        drag(at(3, 0), at(3, 3));
        assertEquals(new Vec2(0, 3), value("b", Joint2D.ANCHOR));
        assertEquals("", value("b", Joint.OTHER));
        drag(at(0, -3), at(0, 0));
        assertEquals(1, messages.size());
        assertEdits("Add Joint", "Add Joint");
    }

    @Test
    void aHingesAnchorAndLimitsAreDragged() {
        open(Joint2D.TYPE.create().with(Joint2D.ANCHOR, new Vec2(-1.5, 0)).with(Joint.LIMITS, List.of(-45.0, 45.0)));
        drag(handle("High limit"), at(0.5, 2));
        assertEquals(List.of(-45.0, 90.0), value("arm", Joint.LIMITS));
        drag(handle("Low limit"), at(2, 1), at(-1, 2));
        assertEquals(List.of(90.0, 90.0), value("arm", Joint.LIMITS));
        drag(at(0.5, 0), at(-1, -1));
        assertEquals(new Vec2(-3, -1), value("arm", Joint2D.ANCHOR));
        click(at(-1, -1));
        type(KeyCode.DELETE);
        assertFalse(scene().entity("arm").has(Joint2D.TYPE));
        assertEdits("Set Joint Limit", "Set Joint Limit", "Move Anchor", "Delete Joint");
    }

    @Test
    void aSlidersAxisAndLimitsAreDragged() {
        open(Joint2D.TYPE.create().with(Joint2D.KIND, Joint2D.Type.PRISMATIC).with(Joint.LIMITS, List.of(-1.0, 0.5)));
        drag(handle("Axis"), at(2.1, -2));
        assertEquals(new Vec2(0, -1), value("arm", Joint2D.AXIS));
        drag(at(2, -0.5), at(2, -3));
        assertEquals(List.of(-1.0, 3.0), value("arm", Joint.LIMITS));
        assertEdits("Set Axis", "Set Joint Limit");
    }

    @Test
    void aSolidHingeTurnsAboutTheFaceThatWasClicked() {
        open3D(dynamic(Entity.of(
                "door",
                Transform3D.at(0, 1, 0),
                BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, new Vec3(4, 2, 2)))));
        use(ToolKind.JOINT);
        click(at(-1.5, 2, 0));
        assertNear(new Vec3(0, 1, 0), value("door", Joint3D.AXIS));
        assertNear(new Vec3(-1.5, 1, 0), value("door", Joint3D.ANCHOR));
        assertEdits("Add Joint");
    }

    @Test
    void aBallsTwistAndASixAxisJointsLimitsAreDragged() {
        Component limited = JointAxis.TYPE.create().with(JointAxis.MOTION, JointAxis.Motion.LIMITED);
        open3D(dynamic(Entity.of(
                "limb",
                Transform3D.at(0, 0, 0),
                SphereCollider3D.TYPE.create().with(SphereCollider3D.RADIUS, 3.0),
                Joint3D.TYPE
                        .create()
                        .with(Joint3D.AXIS, new Vec3(0, 1, 0))
                        .with(Joint3D.TWIST_LIMITS, List.of(-45.0, 45.0)))));
        onFx(() -> session.select(List.of("limb")));
        drag(handle("Twist high limit"), at(0, 0, -2));
        assertEquals(90, value("limb", Joint3D.TWIST_LIMITS).get(1), 1);
        onFx(() -> session.edit(
                "Retype",
                scene -> scene.update(
                        "limb",
                        limb -> limb.with(
                                Slot.first(Joint3D.TYPE),
                                Joint3D.TYPE
                                        .create()
                                        .with(Joint3D.KIND, Joint3D.Type.SIX_DOF)
                                        .with(Joint3D.AXES.get(2), limited)))));
        drag(handle("Linear z high limit"), at(0, 0, 2));
        assertEquals(2, value("limb", Joint3D.AXES.get(2)).get(JointAxis.LIMITS).get(1), 0.05);
        assertEdits("Set Joint Limit", "Retype", "Set Joint Limit");
    }
}
