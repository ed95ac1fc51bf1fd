package dev.fulcrum.viewport;

import static dev.fulcrum.viewport.Sketch.block;
import static dev.fulcrum.viewport.Sketch.box;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.figure.Pick;
import dev.fulcrum.viewport.paint.Palette;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.image.PixelReader;
import javafx.scene.input.MouseButton;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

class ViewportPaneTest extends ApplicationTest {
    private final EditSession session = new EditSession(
            Scene.of(box("a", 0, 0, 4, 2), box("b", 6, 0, 2, 2), block("cube", Vec3.ZERO, Vec3.ONE)), Assets.NONE);
    private final List<String> heard = new CopyOnWriteArrayList<>();
    private ViewportPane pane;

    @Override
    public void start(Stage stage) {
        pane = new ViewportPane(session);
        pane.setTool(new ViewportTool() {
            @Override
            public boolean pressed(Pointer pointer) {
                return heard.add("press "
                        + pointer.view().pick(pointer.at()).stream()
                                .map(Pick::entity)
                                .toList());
            }

            @Override
            public void released(Pointer pointer) {
                heard.add("release");
            }

            @Override
            public void contextMenu(Pointer pointer, double screenX, double screenY) {
                heard.add("menu");
            }
        });
        stage.setScene(new javafx.scene.Scene(pane, 480, 320));
        stage.show();
    }

    @Override
    public void stop() {
        pane.dispose();
    }

    private Point2D onScreen(double x, double y, double z) {
        return ask(() -> {
            Vec2 at = requireNonNull(pane.camera().toScreen(new Vec3(x, y, z)));
            return pane.localToScreen(at.x(), at.y());
        });
    }

    private static <T> T ask(Callable<T> question) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(question));
    }

    private static void await(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> ask(condition));
    }

    private boolean shows(Palette.Ink ink, double x, double y) {
        Vec2 at = requireNonNull(pane.camera().toScreen(new Vec3(x, y, 0)));
        PixelReader pixels = pane.snapshot(null, null).getPixelReader();
        return IntStream.rangeClosed(-1, 1)
                .anyMatch(dy -> pixels.getArgb((int) at.x(), (int) at.y() + dy) == Palette.DARK.of(ink));
    }

    @Test
    void clicksGoToTheToolAndOtherDragsToTheCamera() {
        clickOn(onScreen(6, 0, 0));
        rightClickOn(onScreen(6, 0, 0));
        assertThat(heard).containsExactly("press [b]", "release", "menu");
        for (MouseButton button : List.of(MouseButton.SECONDARY, MouseButton.MIDDLE)) {
            Point2D grabbed = onScreen(0, 0, 0);
            drag(grabbed, button).dropBy(30, 20);
            assertThat(onScreen(0, 0, 0).distance(grabbed.add(30, 20))).isLessThan(1.5);
        }
        assertThat(heard).hasSize(3);
    }

    @Test
    void theWheelZoomsAtThePointer() {
        Point2D under = onScreen(6, 0, 0);
        double before = pane.camera().metresPerPixel(Vec3.ZERO);
        // The headless robot's wheel turns by a pixel, and the wrong way.
        Point2D at = ask(() -> pane.screenToLocal(under));
        interact(() -> pane.fireEvent(new ScrollEvent(
                ScrollEvent.SCROLL,
                at.getX(),
                at.getY(),
                0,
                0,
                false,
                false,
                false,
                false,
                false,
                false,
                0,
                120,
                0,
                120,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                null)));
        assertThat(pane.camera().metresPerPixel(Vec3.ZERO)).isLessThan(before * 0.7);
        assertThat(onScreen(6, 0, 0).distance(under)).isLessThan(1.5);
    }

    @Test
    void thePictureFollowsTheSession() throws TimeoutException {
        interact(() -> session.select(List.of("b")));
        await(() -> shows(Palette.Ink.SELECTION, 6, 1));
        interact(() -> session.edit(
                "Move",
                scene -> scene.with("b", Slot.first(Transform2D.TYPE), Transform2D.POSITION, new Vec2(6, 1.5))));
        await(() -> shows(Palette.Ink.SELECTION, 6, 2.5));
        assertThat(ask(() -> shows(Palette.Ink.SELECTION, 6, 1))).isFalse();
    }

    @Test
    void selectingA3DEntityTurnsTheViewAndTheAxisWidgetSteersIt() {
        interact(() -> session.select(List.of("cube")));
        assertThat(pane.camera()).isInstanceOf(Camera3D.class);
        Node widget = lookup("#axis-widget").query();
        clickOn(ask(() -> widget.localToScreen(AxisWidget.SIZE / 2, 18)));
        assertThat(pane.camera().forward().y()).isCloseTo(-1, within(1e-9));
        assertThat(pane.orthographicProperty().get()).isTrue();
        drag(onScreen(0, 0, 0), MouseButton.SECONDARY).dropBy(0, -60);
        assertThat(((Camera3D) pane.camera()).pitch()).isBetween(60.0, 80.0);
        assertThat(pane.orthographicProperty().get()).isFalse();
        assertThat(heard).isEmpty();
    }

    @Test
    void theCameraFollowsABodyThroughARun() throws TimeoutException {
        Frame moved = Frame.of(
                session.scene().with("b", Slot.first(Transform2D.TYPE), Transform2D.POSITION, new Vec2(40, 0)));
        interact(() -> {
            pane.follow("b");
            pane.showRun(moved);
        });
        await(() -> pane.camera().focus().distance(new Vec3(40, 0, 0)) < 1.5);
        interact(pane::showAuthored);
        assertThat(ask(() -> requireNonNull(pane.view().bounds(List.of("b")))
                        .centre()
                        .x()))
                .isEqualTo(6);
    }
}
