package dev.fulcrum.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.ExampleProject;
import dev.fulcrum.resources.Examples;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Control;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

/**
 * Seeded random gestures and commands, running and stopped. A longer trial sets {@code -Dfulcrum.monkey.gestures} and
 * {@code -Dfulcrum.monkey.seed}.
 */
class MonkeyTest extends EditorFixture {
    private static final int GESTURES = Integer.getInteger("fulcrum.monkey.gestures", 80);
    private static final int GESTURES_A_SCENE = Math.min(125, GESTURES / 2);
    private static final int MOST_ENTITIES = 600;
    private static final List<String> LEVELS =
            List.of("level-1.scene.json", "level-3.scene.json", "linked.scene.json", "models.scene.json");
    private static final List<String> CHOSEN = List.of(
            "new-1.scene.json",
            "new-2.scene.json",
            "prefabs/plank.scene.json",
            "map.tmx",
            "crate.glb",
            "art/stone.png");
    private static final List<String> TEXTS =
            List.of("0", "1", "-1", "0,5", "2*0.35", "1e9", "1e-9", "1/0", "", "ice", "é/ ü", "12", "settings", "(");
    private static final List<KeyCode> KEYS = List.of(
            KeyCode.ESCAPE,
            KeyCode.ENTER,
            KeyCode.TAB,
            KeyCode.SPACE,
            KeyCode.DELETE,
            KeyCode.BACK_SPACE,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.HOME,
            KeyCode.END,
            KeyCode.F2,
            KeyCode.F6,
            KeyCode.F7,
            KeyCode.F8,
            KeyCode.B,
            KeyCode.J,
            KeyCode.Z);

    private final Random random = new Random(Long.getLong("fulcrum.monkey.seed", 1));
    private final Deque<String> latest = new ArrayDeque<>();
    private final Map<List<String>, String> faults = new LinkedHashMap<>();
    private final Map<String, Integer> uses = new HashMap<>();
    private Robot robot;
    private Path project;

    @Test
    void nothingThrowsAndUndoLeadsBack() throws IOException {
        robot = fx(Robot::new);
        int done = 0;
        int scenes = 0;
        while (done < GESTURES) {
            project = writeProject(folder.resolve("project-" + scenes));
            OpenFile file = scenes++ % 2 == 0
                    ? OpenFile.untitled(any(Examples.all()).load())
                    : OpenFile.read(project.resolve(any(LEVELS)));
            Scene example = file.session().scene();
            Workspace first = fx(() -> window.open(file));
            act("reset-layout");
            for (int i = 0;
                    i < GESTURES_A_SCENE
                            && window.stage().isShowing()
                            && scene().entities().size() < MOST_ENTITIES;
                    i++) {
                attempt("Gesture " + done++ + " in " + example.name());
                if (done % 1000 == 0) {
                    System.out.println(done + " gestures so far");
                }
            }
            onFx(() -> {
                if (window.workspaces().contains(first) && first.openFile().file() == null) {
                    assertThat(undoAll(first)).isEqualTo(example);
                }
                window.sheets().close();
                window.workspaces().forEach(window::discard);
            });
            for (String level : LEVELS) {
                if (Files.exists(project.resolve(level))) {
                    assertThatCode(() -> SceneFiles.load(project.resolve(level)))
                            .doesNotThrowAnyException();
                }
            }
            if (!window.stage().isShowing()) {
                closeWindow();
                openWindow();
            }
        }
        System.out.println(done + " gestures, " + uses.size() + " different commands, " + faults.size() + " faults");
        assertThat(faults.values()).isEmpty();
    }

    /** The catapult game, with a level that links to a map, and one that has models to fit and rig. */
    private static Path writeProject(Path project) throws IOException {
        ExampleProject.find("catapult").orElseThrow().write(project, false);
        for (String model : List.of("car.glb", "dummy.glb", "crate.glb")) {
            try (InputStream content = Examples.class.getResourceAsStream("examples/models/" + model)) {
                Files.copy(content, project.resolve(model));
            }
        }
        Files.writeString(project.resolve("map.tmx"), """
                <map orientation='orthogonal' width='4' height='1' tilewidth='16' tileheight='16'>
                 <tileset firstgid='1' tilewidth='16' tileheight='16'><image source='art/crate.png'/></tileset>
                 <layer name='solid' width='4' height='1'><data encoding='csv'>1,1,0,1</data></layer>
                 <objectgroup><object id='1' name='lift' y='-30' width='20' height='5'>
                   <properties><property name='path' type='object' value='2'/></properties></object>
                  <object id='2' y='-30'><polyline points='0,0 30,0 30,-20'/></object></objectgroup></map>""");
        Files.writeString(project.resolve("linked.scene.json"), """
                {name: 'Linked', entities: [{id: 'map', instance: 'map.tmx', components: {Transform2D: {}}},
                  {id: 'crate', instance: 'prefabs/crate.scene.json', components: {Transform2D: {position: [1, 3]}}},
                  {id: 'hill', components: {Transform2D: {position: [-3, 0]},
                    CurveCollider2D: {knots: [{position: [-2, 0]}, {position: [0, 1]}, {position: [2, 0]}]}}}]}""");
        Files.writeString(project.resolve("models.scene.json"), """
                {name: 'Models', entities: [{id: 'floor', components: {Transform3D: {position: [0, -0.5, 0]}, BoxCollider3D: {size: [9, 1, 9]}}},
                  {id: 'car', components: {Transform3D: {position: [3, 0, 0]}, Model3D: {source: 'car.glb'}}},
                  {id: 'dummy', components: {Transform3D: {}, Model3D: {source: 'dummy.glb'}}},
                  {id: 'crate', instance: 'crate.glb', components: {Transform3D: {position: [-2, 0, 0]}}}]}""");
        return project;
    }

    /** Goes on after a fault, so that one long trial finds them all. */
    private void attempt(String where) {
        try {
            gesture();
        } catch (CompletionException thrown) {
            failures.add(thrown.getCause());
        }
        while (!failures.isEmpty()) {
            Throwable failure = failures.remove(0);
            StringWriter trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            faults.computeIfAbsent(trace.toString().lines().skip(1).limit(4).toList(), key -> {
                System.err.println(where + " after " + latest + ": " + trace);
                return where + ": " + failure;
            });
        }
    }

    private static Scene undoAll(Workspace workspace) {
        workspace.actions().run("stop");
        workspace.session().commit();
        while (workspace.session().undoLabel().isPresent()) {
            workspace.session().undo();
        }
        return workspace.session().scene();
    }

    private void gesture() {
        chosenFiles.clear();
        chosenFiles.add(project.resolve(any(CHOSEN)));
        int roll = random.nextInt(100);
        if (roll < 22) {
            command();
        } else if (roll < 30) {
            pickEntities();
        } else if (roll < 52) {
            Node pane = viewport();
            stroke(pane, pane);
        } else if (roll < 78) {
            Node control = anyControl(Control.class);
            stroke(control, random.nextInt(4) == 0 ? control : null);
        } else if (roll < 86) {
            typeValue();
        } else if (roll < 95) {
            key(any(KEYS));
        } else if (roll < 98) {
            wheel();
        } else {
            contextMenu();
        }
        settle();
    }

    private void command() {
        onFx(() -> {
            List<Action> offered = window.current().actions().all().stream()
                    .filter(each -> each.isEnabled() && !each.id().equals("quit"))
                    // The other engines differ between machines, and their list offers to install them.
                    .filter(each -> !each.id().startsWith("engine-")
                            || each.id().matches("engine-(also-)?(fulcrum|gdx-box2d|keep)"))
                    .toList();
            // The least used of a few, so that a command that is seldom offered gets its turn.
            Action action = Stream.generate(() -> any(offered))
                    .limit(4)
                    .min(Comparator.comparing(each -> uses.getOrDefault(each.id(), 0)))
                    .orElseThrow();
            uses.merge(action.id(), 1, Integer::sum);
            note(action.id());
            window.sheets().close();
            window.current().actions().run(action);
        });
    }

    private void pickEntities() {
        List<Entity> entities = scene().entities();
        String[] ids = entities.isEmpty()
                ? new String[0]
                : Stream.generate(() -> any(entities).id())
                        .limit(1 + random.nextInt(5) / 3)
                        .toArray(String[]::new);
        note("select " + List.of(ids));
        onFx(() -> window.current().session().select(List.of(ids)));
    }

    /** A click in one node, or a drag from it to another, now and then with a modifier or an interruption. */
    private void stroke(Node from, Node to) {
        note((to == null ? "click " : "drag ") + from);
        MouseButton button = random.nextInt(12) == 0 ? MouseButton.SECONDARY : MouseButton.PRIMARY;
        KeyCode held = random.nextInt(6) == 0 ? any(List.of(KeyCode.SHIFT, KeyCode.CONTROL, KeyCode.ALT)) : null;
        if (held != null) {
            onFx(() -> robot.keyPress(held));
        }
        moveInto(from);
        onFx(() -> robot.mousePress(button));
        for (int moves = to == null ? 0 : random.nextInt(4); moves > 0; moves--) {
            moveInto(to);
            if (random.nextInt(15) == 0) {
                key(any(KEYS));
            }
        }
        onFx(() -> robot.mouseRelease(button));
        if (held != null) {
            onFx(() -> robot.keyRelease(held));
        }
    }

    private void typeValue() {
        Node control = anyControl(TextInputControl.class);
        String text = any(TEXTS);
        note("type \"" + text + "\" in " + control);
        onFx(() -> {
            if (control instanceof TextInputControl field && field.isEditable()) {
                field.requestFocus();
                field.replaceText(0, field.getLength(), text);
            }
        });
        key(KeyCode.ENTER);
    }

    private void key(KeyCode code) {
        note(code.getName());
        onFx(() -> robot.keyType(code));
    }

    private void wheel() {
        moveInto(random.nextBoolean() ? viewport() : anyControl(Control.class));
        note("wheel");
        onFx(() -> robot.mouseWheel(random.nextInt(21) - 10));
    }

    private void contextMenu() {
        Node node = random.nextBoolean() ? viewport() : anyControl(Control.class);
        note("menu on " + node);
        onFx(() -> {
            Point2D screen = node.localToScreen(10, 10);
            Point2D at = node.localToScene(10, 10);
            if (screen != null) {
                node.fireEvent(new ContextMenuEvent(
                        ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                        at.getX(),
                        at.getY(),
                        screen.getX(),
                        screen.getY(),
                        false,
                        null));
            }
        });
    }

    private void moveInto(Node node) {
        onFx(() -> {
            Bounds box = node.localToScreen(node.getLayoutBounds());
            if (box != null) {
                robot.mouseMove(
                        box.getMinX() + random.nextDouble() * box.getWidth(),
                        box.getMinY() + random.nextDouble() * box.getHeight());
            }
        });
    }

    /** One in the topmost window or sheet. */
    private Node anyControl(Class<? extends Control> type) {
        return fx(() -> {
            Window top = Window.getWindows().stream()
                    .filter(each -> !(each instanceof Tooltip))
                    .reduce((under, over) -> over)
                    .orElse(window.stage());
            List<Node> controls = new ArrayList<>();
            collect(
                    top == window.stage() && window.sheets().isOpen()
                            ? top.getScene().lookup(".sheet-layer")
                            : top.getScene().getRoot(),
                    type,
                    controls);
            return controls.isEmpty() ? viewport() : any(controls);
        });
    }

    private static void collect(Node node, Class<? extends Control> type, List<Node> controls) {
        if (node.isVisible() && !node.isDisabled()) {
            if (type.isInstance(node) && !(node instanceof IndexedCell<?> cell && cell.isEmpty())) {
                controls.add(node);
            }
            if (node instanceof Parent parent) {
                parent.getChildrenUnmodifiable().forEach(child -> collect(child, type, controls));
            }
        }
    }

    private <T> T any(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    private void note(String gesture) {
        latest.add(gesture);
        if (latest.size() > 6) {
            latest.remove();
        }
    }
}
