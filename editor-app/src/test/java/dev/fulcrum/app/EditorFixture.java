package dev.fulcrum.app;

import dev.fulcrum.app.editor.Editor;
import dev.fulcrum.app.window.EditorWindow;
import dev.fulcrum.app.window.FileChoosers;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.app.window.Preferences;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.physics.Filter;
import dev.fulcrum.viewport.ViewportPane;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;

/** The real window at 1280x720, driven by a robot. Any exception on any thread fails the test. */
public abstract class EditorFixture extends FxRobot {
    private static final long PATIENCE_SECONDS = 60;

    private static final int DRAG_MOVES = 8;

    @TempDir
    protected Path folder;

    protected Editor editor;
    protected EditorWindow window;
    /** What the next file choosers answer; with none left, they are cancelled. */
    protected final Queue<Path> chosenFiles = new ConcurrentLinkedQueue<>();

    protected final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private Thread.UncaughtExceptionHandler handlerBefore;

    @BeforeAll
    static void startToolkit() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    @BeforeEach
    protected void openWindow() {
        openWindow(() -> window.open(OpenFile.blank()));
    }

    /** @param first opens the first tab, before the window shows */
    protected void openWindow(Runnable first) {
        handlerBefore = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> failures.add(failure));
        onFx(() -> {
            Platform.setImplicitExit(false);
            Stage stage = new Stage();
            editor = new Editor(stage, new Preferences(folder.resolve("home")), new FileChoosers() {
                @Override
                public Optional<Path> open(String title, Filter... filters) {
                    return Optional.ofNullable(chosenFiles.poll());
                }

                @Override
                public Optional<Path> save(String title, String suggestedName, Filter filter) {
                    return open(title);
                }
            });
            window = editor.window();
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(1280);
            stage.setHeight(720);
            first.run();
            stage.show();
            stage.requestFocus();
        });
        settle();
    }

    @AfterEach
    protected void closeWindow() {
        robotContext().getKeyboardRobot().releaseNoWait();
        robotContext().getMouseRobot().releaseNoWait();
        settle();
        onFx(() -> {
            if (window.stage().isShowing()) {
                window.dispose();
            }
            List.copyOf(Window.getWindows()).forEach(Window::hide);
        });
        await(() -> Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().equals("fulcrum-autosave")));
        Thread.setDefaultUncaughtExceptionHandler(handlerBefore);
        if (!failures.isEmpty()) {
            throw new AssertionError("The window threw " + failures.size() + " times", failures.get(0));
        }
    }

    /** Opens a scene in a new tab. */
    protected Workspace open(Scene scene) {
        Workspace workspace = fx(() -> window.open(OpenFile.untitled(scene)));
        settle();
        return workspace;
    }

    protected Workspace workspace() {
        return fx(window::current);
    }

    protected Scene scene() {
        return fx(() -> window.current().session().scene());
    }

    protected List<String> selection() {
        return fx(() -> window.current().session().selection());
    }

    protected void select(String... ids) {
        onFx(() -> window.current().session().select(List.of(ids)));
        settle();
    }

    protected void edit(UnaryOperator<Scene> change) {
        onFx(() -> window.current().session().edit("Test", change));
    }

    protected ViewportPane viewport() {
        return workspace().viewport();
    }

    /** Runs an action as its menu entry would. */
    protected void act(String id) {
        onFx(() -> window.current().actions().run(id));
        settle();
    }

    /** Presses keys with the platform's shortcut key held. */
    protected void shortcut(KeyCode... keys) {
        push(Stream.concat(Stream.of(KeyCode.SHORTCUT), Stream.of(keys)).toArray(KeyCode[]::new));
    }

    /** As TestFX does it, but without its sleeps. */
    @Override
    public FxRobot push(KeyCode... keys) {
        List<KeyCode> order = new ArrayList<>(List.of(keys));
        order.forEach(robotContext().getKeyboardRobot()::pressNoWait);
        settle();
        Collections.reverse(order);
        order.forEach(robotContext().getKeyboardRobot()::releaseNoWait);
        settle();
        return this;
    }

    @Override
    public FxRobot type(KeyCode... keys) {
        Stream.of(keys).forEach(this::push);
        return this;
    }

    @Override
    public FxRobot write(String text) {
        javafx.scene.Scene target = fx(() -> Window.getWindows().stream()
                .filter(Window::isFocused)
                .reduce((under, over) -> over)
                .orElse(window.stage())
                .getScene());
        text.chars()
                .forEach(letter -> onFx(() -> robotContext()
                        .getBaseRobot()
                        .typeKeyboard(target, KeyCode.UNDEFINED, Character.toString(letter))));
        settle();
        return this;
    }

    /** Presses Escape until every menu has gone. How many are open depends on which item had the keyboard when it showed. */
    protected void closeMenus() {
        BooleanSupplier none = () -> Window.getWindows().stream().noneMatch(ContextMenu.class::isInstance);
        for (int depth = 0; depth < 4 && !fx(none::getAsBoolean); depth++) {
            push(KeyCode.ESCAPE);
        }
        await(() -> none.getAsBoolean() && window.stage().isFocused());
    }

    /** Waits for a visible node with a selector or a text. */
    protected Node find(String query) {
        await(() -> shown(query).isPresent());
        settle();
        return fx(() -> shown(query).orElseThrow());
    }

    protected boolean isShown(String query) {
        return fx(() -> shown(query).isPresent());
    }

    /** Fails if the press finds the node moved, replaced, covered or disabled. */
    protected void click(String query) {
        click(find(query), query);
    }

    protected void click(Node node, String name) {
        Aim aim = fx(() -> Aim.at(node, name));
        click(aim.point());
        onFx(aim::verify);
    }

    protected void click(Point2D at) {
        pointAt(at);
        onFx(() -> new Robot().mouseClick(MouseButton.PRIMARY));
        settle();
    }

    protected Point2D centreOf(Node node) {
        return fx(() -> Aim.centreOf(node));
    }

    /** Where a point of the world is on the screen. */
    protected Point2D onScreen(double x, double y, double z) {
        ViewportPane pane = viewport();
        return fx(() -> {
            Vec2 at = pane.camera().toScreen(new Vec3(x, y, z));
            return pane.localToScreen(at.x(), at.y());
        });
    }

    protected void dragBetween(Point2D from, Point2D to) {
        pointAt(from);
        onFx(() -> new Robot().mousePress(MouseButton.PRIMARY));
        for (int i = 1; i <= DRAG_MOVES; i++) {
            pointAt(from.interpolate(to, (double) i / DRAG_MOVES));
        }
        onFx(() -> new Robot().mouseRelease(MouseButton.PRIMARY));
        settle();
    }

    /** Jumps there, where TestFX would go a pixel at a time. */
    protected void pointAt(Point2D at) {
        onFx(() -> new Robot().mouseMove(at));
        settle();
    }

    /** Waits until a condition, tested on the JavaFX thread, holds. */
    protected void await(BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!fx(condition::getAsBoolean)) {
            if (System.nanoTime() > deadline || !failures.isEmpty()) {
                throw new AssertionError(
                        "Waited in vain", failures.stream().findFirst().orElse(null));
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
        }
    }

    /** Lets queued work run, and lays every window out. */
    protected void settle() {
        onFx(() -> {});
        onFx(() -> List.copyOf(Window.getWindows()).forEach(each -> {
            each.getScene().getRoot().applyCss();
            each.getScene().getRoot().layout();
        }));
    }

    protected static <T> T fx(Supplier<T> work) {
        return Platform.isFxApplicationThread()
                ? work.get()
                : CompletableFuture.supplyAsync(work, Platform::runLater)
                        .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                        .join();
    }

    protected static void onFx(Runnable work) {
        fx(() -> {
            work.run();
            return true;
        });
    }

    private Optional<Node> shown(String query) {
        return lookup(query).match(EditorFixture::isInSight).tryQuery();
    }

    private static boolean isInSight(Node node) {
        return node == null || (node.isVisible() && isInSight(node.getParent()));
    }
}
