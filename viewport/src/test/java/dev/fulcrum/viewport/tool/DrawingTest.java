package dev.fulcrum.viewport.tool;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.edit.Structure;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.tool.gesture.Axes;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class DrawingTest extends ToolFixture {
    @Test
    void dragsDrawBoxesCirclesCapsulesAndPlanks() {
        open();
        use(ToolKind.BOX);
        drag(at(3.05, -3), at(0, -2), at(-3, -4.05));
        assertEquals(new Vec2(6, 1), value("box", BoxCollider2D.SIZE));
        assertNear(new Vec3(0, -3.5, 0), pose("box").position());
        assertNull(scene().entity("box").rigidbody());
        use(ToolKind.BALL);
        drag(at(0, 0), at(0.6, 0.8));
        assertEquals(1, value("circle", CircleCollider2D.RADIUS));
        assertEquals(BodyType.DYNAMIC, value("circle", Rigidbody2D.BODY_TYPE));
        use(ToolKind.CAPSULE);
        drag(at(4, 0), at(4, 2));
        assertEquals(new Vec2(2, 0.25), value("capsule", CapsuleCollider2D.SIZE));
        use(ToolKind.PLANK);
        drag(at(-2, 1), at(-6, 4));
        assertEquals(new Vec2(5, 0.25), value("plank", BoxCollider2D.SIZE));
        assertEquals(-Math.toDegrees(Math.atan2(3, 4)), value("plank", Transform2D.ROTATION), 1e-5);
        assertEquals(List.of("plank"), selection());
        assertEdits("Draw Box", "Draw Circle", "Draw Capsule", "Draw Plank");
    }

    @Test
    void aClickPutsDownAStandardShapeAndEscapeDropsADrag() {
        open();
        use(ToolKind.BOX);
        onFx(() -> tools.options().makes(ToolKind.BOX).set(ToolOptions.Makes.TRIGGER));
        click(at(1, 1));
        hold(at(-3, 0), at(-1, 2));
        type(KeyCode.ESCAPE);
        letGo();
        assertEquals(Vec2.ONE, value("box", BoxCollider2D.SIZE));
        assertTrue(value("box", Collider.IS_TRIGGER));
        assertEquals(List.of("box"), selection());
        assertEdits("Draw Box");
    }

    @Test
    void duringARunABodyHoldsStillUntilItIsDrawn() {
        open();
        onFx(session::beginScratch);
        use(ToolKind.BALL);
        hold(at(0, 0), at(1, 0));
        assertEquals(BodyType.KINEMATIC, value("circle", Rigidbody2D.BODY_TYPE));
        letGo();
        assertEquals(BodyType.DYNAMIC, value("circle", Rigidbody2D.BODY_TYPE));
        assertEdits("Draw Circle");
    }

    @Test
    void aPartJoinsTheSelectedBody() {
        open(dynamic(box("cart", 1, 1, 2, 1)));
        select("cart");
        use(ToolKind.BALL);
        onFx(() -> tools.options().makes(ToolKind.BALL).set(ToolOptions.Makes.PART));
        click(at(3, 2));
        assertEquals("cart", scene().bodyOf(scene().entity("circle")).id());
        assertNear(new Vec3(3, 2, 0), pose("circle").position());
        assertEquals(List.of("cart"), selection());
        assertEdits("Draw Circle");
    }

    @Test
    void aPolygonIsClickedOutAndMayNotCrossItself() {
        open();
        use(ToolKind.POLYGON);
        Stream.of(at(0, 0), at(4, 0), at(0, 2), at(4, 3)).forEach(this::click);
        type(KeyCode.ENTER);
        assertEquals(1, messages.size());
        type(KeyCode.BACK_SPACE);
        click(at(0.1, 0.1));
        assertEquals(
                List.of(new Vec2(-2, -1), new Vec2(2, -1), new Vec2(-2, 1)),
                value("polygon", PolygonCollider2D.POINTS));
        assertNear(new Vec3(2, 1, 0), pose("polygon").position());
        assertEdits("Draw Polygon");
    }

    @Test
    void aChainIsClickedOutOrDrawnFreehand() {
        open();
        use(ToolKind.CHAIN);
        Stream.of(at(0, 0), at(2, 0), at(2, 2), at(0, 0)).forEach(this::click);
        assertTrue(value("chain", EdgeCollider2D.LOOP));
        Stream.of(at(-4, 0), at(-2, 1), at(-2, 1)).forEach(this::click);
        assertEquals(2, value("chain-2", EdgeCollider2D.POINTS).size());
        drag(at(-4, -2), at(-3, -3), at(-2, -4), at(0, -4), at(2, -4));
        assertEquals(
                List.of(new Vec2(-3, 1), new Vec2(-1, -1), new Vec2(3, -1)), value("chain-3", EdgeCollider2D.POINTS));
        assertEdits("Draw Chain", "Draw Chain", "Draw Chain");
    }

    @Test
    void solidsStandOnWhatTheyAreDrawnOn() {
        open3D();
        use(ToolKind.BOX);
        drag(at(-2, 0, -2), at(2, 0, 1));
        assertNear(new Vec3(4, 1, 3), value("box", BoxCollider3D.SIZE));
        assertNear(new Vec3(0, 0.5, -0.5), pose("box").position());
        use(ToolKind.BALL);
        drag(at(-1, 1, 0), at(-0.25, 1, 0));
        assertNear(new Vec3(-1, 1.75, 0), pose("sphere").position());
        use(ToolKind.CYLINDER);
        click(at(-3, 0, 3));
        assertNear(new Vec3(-3, 0.5, 3), pose("cylinder").position());
        use(ToolKind.CAPSULE);
        click(at(4, 0, -1));
        use(ToolKind.PLANK);
        drag(at(1, 0, 4), at(1, 1, 0.5));
        Vec3 half = value("plank", BoxCollider3D.SIZE).times(0.5);
        assertNear(new Vec3(1, 1, 0.5), pose("plank").toWorld(new Vec3(0, half.y(), -half.z())));
        assertEdits("Draw Box", "Draw Sphere", "Draw Cylinder", "Draw Capsule", "Draw Plank");
    }

    @Test
    void aRampsRotationShowsItsSlopeWhicheverWayItIsDrawn() {
        open3D();
        Pointer pointer = fx(() -> new Pointer(pane.view(), Vec2.ZERO, 1, false, false, false));
        Map.of(
                        0, new Vec3(0, 0, 13),
                        45, new Vec3(13, -45, 0),
                        90, new Vec3(13, 0, 0),
                        135, new Vec3(13, 45, 0),
                        180, new Vec3(0, 0, -13),
                        -120, new Vec3(-13, -30, 0))
                .forEach((heading, rotation) -> {
                    Vec3 top =
                            Quat.about(Axes.Y, heading).times(Quat.aboutZ(13)).rotate(Axes.X.times(4));
                    Sketch ramp =
                            new Sketches(tools.options(), tools.snapping(), pointer, Vec3.ZERO, top).of(ToolKind.PLANK);
                    assertNear(rotation, Tidy.euler(ramp.pose().rotation()));
                    Vec3 end = Axes.abs(ramp.pose().toLocal(top));
                    Vec3 half = ramp.collider().get(BoxCollider3D.SIZE).times(0.5);
                    assertNear(Axes.with(half, heading % 180 == 0 ? Axes.Z : Axes.X, 0), end);
                });
    }

    @Test
    void addedThingsStandOnTheGroundAndApart() {
        open3D();
        onFx(() -> Stream.of(Template.GROUND_3D, Template.BOX_3D)
                .forEach(template -> tools.arranger().add("Add", template.at(Vec3.ZERO), Structure::add, null)));
        assertNear(new Vec3(0, -0.5, 0), pose("ground").position());
        assertNear(new Vec3(0, 0.5, 0), pose("box").position());
        onFx(() -> tools.arranger().add("Add", Template.BOX_3D.at(Vec3.ZERO), Structure::add, null));
        assertNear(new Vec3(1.5, 0.5, 0), pose("box-2").position());
        assertEdits("Add", "Add", "Add");
    }
}
