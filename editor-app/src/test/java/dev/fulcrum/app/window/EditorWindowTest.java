package dev.fulcrum.app.window;

import static dev.fulcrum.app.SampleScenes.friction;
import static dev.fulcrum.app.SampleScenes.withFriction;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.app.SampleScenes;
import dev.fulcrum.app.files.OpenScenes;
import dev.fulcrum.app.run.RunController;
import dev.fulcrum.resources.Examples;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.edit.Template;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

class EditorWindowTest extends EditorFixture {
    private final Scene yard = SampleScenes.yard();

    @Test
    void stopListsChangesToKeepOneByOne() {
        open(yard);
        push(KeyCode.F10);
        edit(scene ->
                withFriction(scene, 0.25).withSetting(Settings.SUB_STEPS, 8).without(List.of("cart")));
        push(KeyCode.F8);
        assertThat(scene()).isEqualTo(yard);
        find("0.5 → 0.25");
        Node tick = find("Settings › Sub steps");
        click(fx(() -> tick.localToScreen(8, 8)));
        click("Keep Ticked");
        assertThat(scene()).isEqualTo(withFriction(yard, 0.25).without(List.of("cart")));
        shortcut(KeyCode.Z);
        assertThat(scene()).isEqualTo(yard);
    }

    @Test
    void anotherRunDoesNotLoseChangesThatWereNeverAnsweredFor() {
        open(yard);
        push(KeyCode.F10);
        edit(scene -> withFriction(scene, 0.25).withSetting(Settings.SUB_STEPS, 8));
        push(KeyCode.F8).push(KeyCode.F10);
        edit(scene -> scene.withSetting(Settings.SUB_STEPS, 6));
        push(KeyCode.F8);
        find("0.5 → 0.25, in an earlier run");
        assertThat(fx(workspace().runChanges()::tuned)).isEqualTo(yard.withSetting(Settings.SUB_STEPS, 6));
        click("All 2");
        click("Keep Ticked");
        assertThat(scene()).isEqualTo(withFriction(yard, 0.25).withSetting(Settings.SUB_STEPS, 6));
    }

    @Test
    void stopAfterARewindStillOffersTheLaterEdits() {
        RunController run = open(yard).run();
        onFx(() -> run.seek(20));
        await(run::hasArrived);
        edit(scene -> withFriction(scene, 0.25));
        onFx(() -> run.seek(5));
        await(() -> run.hasArrived() && friction(scene()) == 0.5);
        push(KeyCode.F8);
        click("Keep Ticked");
        assertThat(friction(scene())).isEqualTo(0.25);
    }

    @Test
    void whatIsTypedBeforeTheNextFrameIsNotLost() {
        open(yard);
        select("ball");
        typeAtOnce("rename", "X");
        assertThat(scene().entity(selection().get(0)).name()).isEqualTo("X");
        typeAtOnce("repeat", "3");
        assertThat(selection()).hasSize(3);
    }

    /** Runs an action, types a letter and presses Enter, as a busy machine delivers them. */
    private void typeAtOnce(String action, String letter) {
        onFx(() -> {
            workspace().actions().run(action);
            Node field = window.stage().getScene().getFocusOwner();
            field.fireEvent(
                    new KeyEvent(KeyEvent.KEY_TYPED, letter, "", KeyCode.UNDEFINED, false, false, false, false));
            field.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
        });
    }

    @Test
    void keepsSettledPosesAsOneEdit() {
        RunController run = open(yard).run();
        select("ball");
        onFx(() -> run.seek(120));
        await(run::hasArrived);
        find("Step 120");
        click("#keep-poses");
        assertThat(scene().worldPose("ball").position().y()).isCloseTo(0.5, within(0.01));
        shortcut(KeyCode.Z);
        assertThat(scene()).isEqualTo(yard);
    }

    @Test
    void aSceneWithErrorsSaysWhyItCannotRun() {
        open(withFriction(yard, -1));
        click("#simulate");
        assertThat(((Labeled) find("#notice-run").lookup(".label")).getText()).contains("floor", "friction");
        assertThat(((ToggleButton) find("#simulate")).isSelected()).isFalse();
    }

    @Test
    void thePaletteAndTheGalleryOpenAnExampleInATabOfItsOwn() {
        open(yard);
        shortcut(KeyCode.K);
        write("exam").push(KeyCode.ENTER);
        Examples.Example first = Examples.all().get(0);
        ImageView picture = (ImageView) find("#example-" + first.id()).lookup(".image-view");
        await(() -> picture.getImage() != null);
        click("#example-" + first.id());
        assertThat(scene()).isEqualTo(first.load());
        shortcut(KeyCode.TAB);
        assertThat(scene()).isEqualTo(yard);
    }

    @Test
    void aSceneThatOpensGivesItsViewportTheKeyboard() {
        open(yard);
        select("ball");
        push(KeyCode.RIGHT);

        assertThat(scene().worldPose("ball").position().x())
                .isGreaterThan(yard.worldPose("ball").position().x());
    }

    @Test
    void scenesWithNoNameAreToldApart() {
        open(Scene.of(yard.entity("floor")));
        shortcut(KeyCode.N);
        assertThat(window.stage().getTitle()).startsWith("Untitled 2 —");
        shortcut(KeyCode.W);
        shortcut(KeyCode.W);
        assertThat(window.stage().getTitle()).startsWith("Untitled —");
    }

    @Test
    void noTwoActionsShareAShortcutAndTheSheetListsThem() {
        List<Action> actions = fx(() -> workspace().actions().all());
        assertThat(actions.stream()
                        .flatMap(action -> action.shortcuts().stream())
                        .toList())
                .doesNotHaveDuplicates();
        push(KeyCode.F1);
        Set<String> caps = find(".sheet").lookupAll(".key-cap").stream()
                .map(cap -> ((Labeled) cap).getText())
                .collect(Collectors.toSet());
        assertThat(caps)
                .containsAll(actions.stream()
                        .map(Action::shortcutText)
                        .filter(text -> !text.isEmpty())
                        .toList());
    }

    @Test
    void everyControlThatTakesTheFocusHasAName() {
        open(yard);
        select("ball");
        Set<String> nameless = new TreeSet<>();
        for (Action action : fx(() -> workspace().actions().all())) {
            if (action.id().startsWith("show-tab-")) {
                act(action.id());
                onFx(() -> window.stage().getScene().getRoot().lookupAll("*").stream()
                        .filter(node -> node instanceof Control && node.isFocusTraversable() && !isNamed(node))
                        .forEach(node -> nameless.add(node + " in " + node.getParent())));
            }
        }
        assertThat(nameless).isEmpty();
    }

    private static boolean isNamed(Node node) {
        Object spoken = node instanceof TextInputControl || node instanceof ComboBoxBase
                ? node.getAccessibleText()
                : node.queryAccessibleAttribute(AccessibleAttribute.TEXT);
        return (spoken instanceof String text && !text.isBlank())
                || node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) != null;
    }

    @Test
    void remembersLayoutAndTheme() {
        Point2D grip = centreOf(find("#left-grip"));
        double width = find("#left-dock").getLayoutBounds().getWidth();
        dragBetween(grip, grip.add(60, 0));
        shortcut(KeyCode.J);
        act("light-theme");
        closeWindow();
        openWindow();
        assertThat(find("#left-dock").getLayoutBounds().getWidth()).isCloseTo(width + 60, within(2.0));
        assertThat(isShown("#bottom-dock")).isFalse();
        assertThat(fx(() -> window.theme().get())).isEqualTo(Theme.LIGHT);
    }

    @Test
    void startsOnALargeSceneAndItsPanelsFollow() {
        Scene large = Scene.EMPTY.plus(IntStream.range(0, 30_000)
                .mapToObj(i -> Template.BOX_2D.at(new Vec3(2 * i, 0, 0)).with(Entity.ID, "box" + i))
                .toList());
        closeWindow();
        openWindow(() -> {
            window.showPanelsLast(() -> {});
            window.open(OpenFile.untitled(large));
        });
        await(() -> Stream.of("#hierarchy", "#inspector", "#problems").allMatch(this::isShown));
        assertThat(scene().entities()).hasSize(30_000);
    }

    @Test
    void scenesComeBackInTheirOrderWithTheSameOneInFront() throws ResourceException {
        List<Path> files = Stream.of("c", "a", "b")
                .map(name -> folder.resolve(name + SceneFiles.SUFFIX))
                .toList();
        for (Path file : files) {
            SceneFiles.save(yard, file);
            OpenFile openFile = OpenFile.read(file);
            onFx(() -> window.open(openFile));
        }
        onFx(() -> window.select(window.workspaces().get(1)));
        closeWindow();

        openWindow();
        OpenScenes lastTime = OpenScenes.lastTime(window.preferences());
        OpenFile front = OpenFile.read(lastTime.front());
        onFx(() -> {
            window.open(front);
            lastTime.openOthers(window);
        });
        await(() -> window.workspaces().size() == 3);

        assertThat(fx(() -> OpenScenes.of(window))).isEqualTo(new OpenScenes(files, files.get(1)));
        assertThat(window.stage().getTitle()).startsWith("a —");
    }

    @Test
    void anUnexpectedExceptionIsShownAndLogged() {
        open(yard);
        edit(scene -> withFriction(scene, 0.1));
        Thread.setDefaultUncaughtExceptionHandler(new Failures(window));
        Workspace workspace = workspace();
        Platform.runLater(() -> workspace.session().edit("Fail", scene -> {
            throw new IllegalStateException("out of cheese");
        }));
        click("Details");
        assertThat(((TextArea) find(".sheet .text-area")).getText()).contains("out of cheese");
        assertThat(folder.resolve("home/editor.log")).content().contains("out of cheese");
        assertThat(friction(scene())).isEqualTo(0.1);
    }
}
