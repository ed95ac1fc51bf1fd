package dev.fulcrum.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import atlantafx.base.theme.PrimerDark;
import dev.fulcrum.inspector.field.SceneHome;
import dev.fulcrum.inspector.problems.ProblemsPane;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.EditSession;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;

/** The inspector and the problems side by side in a window, driven by a robot. */
abstract class PaneFixture extends FxRobot {
    protected EditSession session;
    protected InspectorPane inspector;
    protected ProblemsPane problems;
    protected Path chosenFile;
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();

    @BeforeAll
    static void startToolkit() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        onFx(() -> {
            Platform.setImplicitExit(false);
            Application.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheet());
        });
    }

    @AfterEach
    void closeWindow() {
        robotContext().getMouseRobot().releaseNoWait();
        onFx(() -> {
            inspector.dispose();
            problems.dispose();
            List.copyOf(Window.getWindows()).forEach(Window::hide);
        });
        assertThat(failures).isEmpty();
    }

    protected void open(Scene scene, Assets assets, String... selected) {
        onFx(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> failures.add(failure));
            session = new EditSession(scene, assets);
            session.select(List.of(selected));
            inspector = new InspectorPane(session, new SceneHome() {
                @Override
                public Optional<Path> chooseFile(String kind, List<String> extensions) {
                    return Optional.ofNullable(chosenFile);
                }
            });
            problems = new ProblemsPane(session, (valid, files) -> List.of());
            problems.problemsProperty().addListener((property, was, found) -> inspector.showProblems(found));
            problems.setOnReveal(inspector::reveal);
            inspector.setPrefWidth(330);
            Stage stage = new Stage();
            stage.setScene(new javafx.scene.Scene(new BorderPane(problems, null, null, null, inspector), 1000, 880));
            stage.setX(0);
            stage.setY(0);
            stage.show();
            stage.requestFocus();
        });
    }

    protected void open(Scene scene, String... selected) {
        open(scene, Assets.NONE, selected);
    }

    /** The first visible node with a selector, a text or a name for screen readers. */
    protected Node find(String query) {
        await(() -> shown(query).isPresent());
        return fx(() -> shown(query).orElseThrow());
    }

    protected Optional<Node> shown(String query) {
        return fx(() -> {
            List.copyOf(Window.getWindows()).forEach(window -> {
                window.getScene().getRoot().applyCss();
                window.getScene().getRoot().layout();
            });
            return lookup(query)
                    .match(PaneFixture::isInSight)
                    .<Node>tryQuery()
                    .or(() -> lookup((Node node) -> query.equals(node.getAccessibleText()) && isInSight(node))
                            .tryQuery());
        });
    }

    protected void click(String query) {
        pointAt(query);
        press();
        letGo();
    }

    /** Presses on a node, and leaves the button down. */
    protected void hold(String query) {
        pointAt(query);
        press();
    }

    protected void slide(double across) {
        onFx(() -> {
            Robot robot = new Robot();
            robot.mouseMove(robot.getMousePosition().add(across, 0));
        });
        settle();
    }

    protected void letGo() {
        robotContext().getMouseRobot().releaseNoWait(MouseButton.PRIMARY);
        settle();
    }

    /** As TestFX does it, but without its sleeps. */
    @Override
    public FxRobot push(KeyCode... keys) {
        Stream.of(keys).forEach(robotContext().getKeyboardRobot()::pressNoWait);
        settle();
        robotContext().getKeyboardRobot().releaseNoWait(keys);
        settle();
        return this;
    }

    private void press() {
        robotContext().getMouseRobot().pressNoWait(MouseButton.PRIMARY);
        settle();
    }

    /** Jumps there, where TestFX would go a pixel at a time. */
    private void pointAt(String query) {
        Node node = find(query);
        onFx(() -> new Robot().mouseMove(point(node).query()));
        settle();
    }

    /** The robot queues its events, and they may queue more. */
    private static void settle() {
        IntStream.range(0, 3).forEach(round -> onFx(() -> {}));
    }

    protected void enter(String query, String text) {
        TextField field = (TextField) find(query);
        onFx(() -> {
            field.requestFocus();
            field.setText(text);
        });
        push(KeyCode.ENTER);
    }

    protected String text(String query) {
        Node node = find(query);
        return fx(() -> node instanceof TextField field
                ? field.getText().isEmpty() ? field.getPromptText() : field.getText()
                : ((Labeled) node).getText());
    }

    protected Scene scene() {
        return fx(session::scene);
    }

    protected <T> T value(String id, ComponentType type, Field<T> field) {
        return scene().entity(id).find(type).get(field);
    }

    protected void await(BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        while (!fx(condition::getAsBoolean)) {
            assertThat(failures).isEmpty();
            assertThat(System.nanoTime()).as("waited in vain").isLessThan(deadline);
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
        }
    }

    protected static <T> T fx(Supplier<T> work) {
        return Platform.isFxApplicationThread()
                ? work.get()
                : CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    protected static void onFx(Runnable work) {
        CompletableFuture.runAsync(work, Platform::runLater).join();
    }

    private static boolean isInSight(Node node) {
        return node == null || (node.isVisible() && isInSight(node.getParent()));
    }
}
