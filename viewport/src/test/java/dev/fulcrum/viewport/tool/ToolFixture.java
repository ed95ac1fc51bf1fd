package dev.fulcrum.viewport.tool;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.validation.Validator;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.camera.Camera2D;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.tool.gesture.Mark;
import dev.fulcrum.viewport.tool.handle.Handle;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.BaseRobot;

/** A viewport with its tools, driven by a robot. The 2D camera shows 40 pixels to the metre, so the grid step is 0.25 m. */
abstract class ToolFixture {
    private static final BaseRobot ROBOT = new FxRobot().robotContext().getBaseRobot();
    protected final List<String> messages = new CopyOnWriteArrayList<>();
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    protected EditSession session;
    protected ViewportPane pane;
    protected ToolBox tools;
    private final AtomicLong nanos = new AtomicLong();
    private Stage stage;
    private Scene start;

    @BeforeEach
    void openStage() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        onFx(() -> {
            Platform.setImplicitExit(false);
            Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> failures.add(failure));
            stage = new Stage(StageStyle.UNDECORATED);
        });
    }

    @AfterEach
    void closeStage() {
        onFx(() -> {
            stage.hide();
            Thread.currentThread().setUncaughtExceptionHandler(null);
        });
        if (!failures.isEmpty()) {
            throw new AssertionError("The viewport threw", failures.get(0));
        }
    }

    protected void open(Entity... entities) {
        open(new Camera2D(Vec2.ZERO, 40, 1, 1), entities);
    }

    /** Seen from above the front right corner. */
    protected void open3D(Entity... entities) {
        open(new Camera3D(Vec3.ZERO, 30, 30, 14, false, 1, 1), entities);
    }

    private void open(Camera camera, Entity... entities) {
        start = Scene.of(entities);
        onFx(() -> {
            session = new EditSession(start, Assets.NONE);
            pane = new ViewportPane(session);
            tools = new ToolBox(pane);
            tools.setClock(nanos::get);
            tools.setMessages(messages::add);
            tools.snapping().gridStepProperty().set(camera instanceof Camera3D ? 0.25 : 0);
            stage.setScene(new javafx.scene.Scene(pane, 560, 420));
            stage.setX(0);
            stage.setY(0);
            stage.show();
            stage.requestFocus();
            pane.layout();
            pane.setCamera(camera);
            pane.requestFocus();
        });
    }

    protected static Entity box(String id, double x, double y, double width, double height) {
        return Entity.of(
                id,
                Transform2D.at(x, y),
                BoxCollider2D.TYPE.create().with(BoxCollider2D.SIZE, new Vec2(width, height)));
    }

    protected static Entity dynamic(Entity entity) {
        return entity.plus(
                entity.dimension() == Dimension.TWO_D
                        ? Rigidbody2D.of(BodyType.DYNAMIC)
                        : Rigidbody3D.of(BodyType.DYNAMIC));
    }

    protected void use(ToolKind kind) {
        onFx(() -> tools.kindProperty().set(kind));
    }

    protected void select(String... ids) {
        onFx(() -> session.select(List.of(ids)));
    }

    protected Scene scene() {
        return fx(session::scene);
    }

    protected List<String> selection() {
        return fx(session::selection);
    }

    protected Pose pose(String id) {
        return scene().worldPose(id);
    }

    /** A field of the entity's first component that has it. */
    protected <T> T value(String id, Field<T> field) {
        return scene().entity(id).components().stream()
                .filter(component -> component.type().has(field))
                .findFirst()
                .orElseThrow()
                .get(field);
    }

    protected Vec2 at(double x, double y) {
        return at(x, y, 0);
    }

    protected Vec2 at(double x, double y, double z) {
        return fx(() -> pane.camera().toScreen(new Vec3(x, y, z)));
    }

    protected List<String> handleNames() {
        return fx(() -> tools.handles().stream().map(Handle::name).toList());
    }

    /** Where a handle can be held: its tip, or the middle of a ring or plate. */
    protected Vec2 handle(String name) {
        Mark mark = fx(() -> tools.handles().stream()
                .filter(handle -> handle.name().equals(name))
                .findFirst()
                .orElseThrow()
                .mark());
        return mark.form() == Mark.Form.PLATE
                ? mark.points().get(0).plus(mark.points().get(2)).times(0.5)
                : mark.form() == Mark.Form.PATH
                        ? mark.points().get(mark.points().size() / 2)
                        : mark.tip();
    }

    /** The pane is at the corner of the screen, so its pixels are the screen's. */
    protected void moveTo(Vec2 point) {
        input(() -> ROBOT.moveMouse(new Point2D(Math.rint(point.x()), Math.rint(point.y()))));
    }

    /** Presses at the first point and goes through the rest, without letting go. */
    protected void hold(Vec2... path) {
        moveTo(path[0]);
        input(() -> ROBOT.pressMouse(MouseButton.PRIMARY));
        Stream.of(path).skip(1).forEach(this::moveTo);
    }

    /** Time passes for the tools only here. */
    protected void waitTenths(int tenths) {
        for (int i = 0; i < tenths; i++) {
            onFx(() -> {
                nanos.addAndGet(100_000_000);
                tools.tick();
            });
        }
    }

    protected void letGo() {
        input(() -> ROBOT.releaseMouse(MouseButton.PRIMARY));
    }

    protected void drag(Vec2... path) {
        hold(path);
        letGo();
    }

    protected void click(Vec2 point) {
        drag(point);
    }

    /** Drags a handle as far on screen as one world point is from another. */
    protected void dragHandle(String name, Vec2 from, Vec2 to) {
        drag(handle(name), handle(name).plus(to.minus(from)));
    }

    protected void type(KeyCode key) {
        holding(key, () -> {});
    }

    protected void holding(KeyCode key, Runnable work) {
        KeyCode real = key == KeyCode.SHORTCUT
                ? (System.getProperty("os.name").startsWith("Mac") ? KeyCode.COMMAND : KeyCode.CONTROL)
                : key;
        input(() -> ROBOT.pressKeyboard(real));
        try {
            work.run();
        } finally {
            input(() -> ROBOT.releaseKeyboard(real));
        }
    }

    /** The scene is valid, these are all of its undo steps, oldest first, and they lead back to the start and forward again. */
    protected void assertEdits(String... labels) {
        onFx(() -> {
            Scene end = session.scene();
            assertEquals(
                    List.of(),
                    Validator.validate(end, Assets.NONE).stream()
                            .filter(Problem::isError)
                            .toList());
            assertFalse(session.isPreviewing());
            Deque<String> undone = new ArrayDeque<>();
            while (session.undoLabel().isPresent()) {
                undone.push(session.undoLabel().get());
                session.undo();
            }
            assertEquals(List.of(labels), List.copyOf(undone));
            assertEquals(start, session.scene());
            undone.forEach(label -> session.redo());
            assertEquals(end, session.scene());
        });
    }

    protected static void assertNear(Vec3 expected, Vec3 actual) {
        assertEquals(0, expected.distance(actual), 1e-4, expected + " but was " + actual);
    }

    protected static <T> T fx(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater)
                .orTimeout(60, TimeUnit.SECONDS)
                .join();
    }

    protected static void onFx(Runnable work) {
        fx(() -> {
            work.run();
            return true;
        });
    }

    /** The robot queues its event from the JavaFX thread, so it has arrived after a second turn of the queue. */
    private static void input(Runnable event) {
        event.run();
        onFx(() -> {});
        onFx(() -> {});
    }
}
