package dev.fulcrum.viewport.tool;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.tool.gesture.Axes;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxRobot;
import org.testfx.robot.BaseRobot;

class PlacingTest extends ToolFixture {
    private static final BaseRobot ROBOT = new FxRobot().robotContext().getBaseRobot();

    private Camera3D camera() {
        return (Camera3D) fx(pane::camera);
    }

    private void withRightButton(Runnable work) {
        ROBOT.pressMouse(MouseButton.SECONDARY);
        moveTo(new Vec2(280, 210));
        work.run();
        ROBOT.releaseMouse(MouseButton.SECONDARY);
        moveTo(new Vec2(280, 210));
    }

    @Test
    void whatIsAddedOnASlopeRestsOnItsUphillSide() {
        open3D(Entity.of(
                "slope",
                Transform3D.TYPE.create().with(Transform3D.ROTATION, new Vec3(0, 0, 20)),
                BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, new Vec3(20, 0.002, 20))));
        double tilt = Math.toRadians(20);
        Map.of(BoxCollider3D.TYPE, 0.5 + 0.5 * Math.tan(tilt), SphereCollider3D.TYPE, 0.5 / Math.cos(tilt))
                .forEach((shape, height) -> {
                    Vec2 pointer = at(0, 0, 0);
                    onFx(() -> tools.arranger()
                            .addAll(
                                    "Add",
                                    List.of(Entity.of("prop", Transform3D.TYPE.create(), shape.create())),
                                    pointer));
                    assertEquals(height, pose("prop").position().y(), 0.003);
                    onFx(session::undo);
                });
    }

    @Test
    void theRightButtonAndKeysFlyAndOpenNoMenu() {
        open3D(Template.TERRAIN_3D.at(Vec3.ZERO));
        List<String> heard = new CopyOnWriteArrayList<>();
        onFx(() -> {
            tools.setMenuOpener((pointer, x, y, handle) -> heard.add("menu"));
            pane.getScene()
                    .addEventHandler(
                            KeyEvent.KEY_PRESSED, key -> heard.add(key.getCode().getName()));
        });
        moveTo(new Vec2(280, 210));
        Camera3D start = camera();
        Map.of(
                        KeyCode.W,
                        start.forward(),
                        KeyCode.S,
                        start.forward().times(-1),
                        KeyCode.D,
                        start.right(),
                        KeyCode.A,
                        start.right().times(-1),
                        KeyCode.E,
                        Axes.Y,
                        KeyCode.Q,
                        Axes.Y.times(-1))
                .forEach((key, way) -> {
                    Vec3 eye = camera().eye();
                    withRightButton(() -> type(key));
                    assertNear(way, camera().eye().minus(eye).normalized());
                });
        withRightButton(() -> {
            type(KeyCode.W);
            Vec3 eye = camera().eye();
            moveTo(new Vec2(330, 210));
            assertNear(eye, camera().eye());
            assertEquals(start.yaw() - 10, camera().yaw(), 1e-9);
        });
        assertEquals(List.of(), heard);

        Camera3D landed = camera();
        type(KeyCode.W);
        withRightButton(() -> {});
        assertEquals(List.of("W", "menu"), heard);
        assertEquals(landed, camera());
        assertEdits();
    }

    @Test
    void holesAreCutAndFilledAndTheBrushDoesNotFallThrough() {
        open3D(Template.TERRAIN_3D.at(Vec3.ZERO));
        use(ToolKind.HOLES);
        onFx(() -> tools.options().brushRadius.set(0.6));
        click(at(1, 0, -2));
        assertEquals(List.of(List.of(27, 33, 2, 2)), value("terrain", HeightfieldCollider.HOLES));
        Vec2 hole = at(1, 0, -2);
        assertEquals(List.of(), fx(() -> pane.view().pick(hole)));
        holding(KeyCode.SHIFT, () -> click(hole));
        assertEquals(List.of(), value("terrain", HeightfieldCollider.HOLES));
        assertEdits("Cut Terrain Holes", "Fill Terrain Holes");
    }
}
