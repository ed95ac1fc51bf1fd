package dev.fulcrum.app.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.app.run.RunController;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.resources.Examples;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scripting.Scripts;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.stage.Screen;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

class PlayTest extends EditorFixture {
    private RunController run;

    private void openAndKeep(Scene scene) {
        run = open(scene).run();
    }

    private void openWithFile(String code) throws IOException {
        Files.writeString(folder.resolve("a.js"), code);
        Scene scene = Scene.of(
                Entity.of("a", Transform2D.at(0, 0), Script.TYPE.create().with(Script.SOURCE, "a.js")));
        run = fx(() -> window.open(OpenFile.untitled(scene, new FileAssets(folder))))
                .run();
    }

    private ListView<?> console() {
        onFx(() -> workspace().showPanel("Console"));
        return (ListView<?>) find("#console");
    }

    private void awaitLine(String text) {
        ListView<?> console = console();
        await(() -> console.getItems().stream().anyMatch(line -> line.toString().contains(text)));
    }

    @Test
    void thePlatformerIsPlayedToItsGoalByKeyboardAndSimulateRunsNoScript() {
        openAndKeep(Examples.find("platformer").orElseThrow().load());
        ListView<?> console = console();
        push(KeyCode.F6);
        press(KeyCode.RIGHT);
        await(() -> run.frame().step() > 30);
        release(KeyCode.RIGHT);
        assertThat(fx(() -> run.frame().state("lift").velocity())).isEqualTo(Vec3.ZERO);
        assertThat(fx(() -> run.frame().state("hero").pose().position().x())).isEqualTo(2.5);
        assertThat(console.getItems()).isEmpty();
        push(KeyCode.F8);

        push(KeyCode.F5);
        onFx(() -> run.speedProperty().set(4));
        press(KeyCode.RIGHT);
        while (!fx(() -> console.getItems().toString().contains("Goal!"))) {
            int step = fx(() -> run.frame().step());
            assertThat(step).isLessThan(6000);
            push(KeyCode.SPACE);
            await(() -> run.frame().step() > step + 20);
        }
        release(KeyCode.RIGHT);
        assertThat(fx(() -> viewport().camera().focus().x())).isGreaterThan(25);
        push(KeyCode.F8);
        assertThat(scene().entity("goal").header().get(Entity.TAGS)).containsExactly("goal");
    }

    @Test
    void anErrorPausesTheRunAndLeadsToItsLineWhereItIsMended() throws IOException {
        openWithFile("function onFixedUpdate() {\r\n  nothing();\r\n}\r\n");
        act("play");
        await(() -> run.isPaused());
        click("a.js:2");
        ScriptArea area = (ScriptArea) find("#script-area");
        assertThat(fx(area::getCurrentParagraph)).isEqualTo(1);
        assertThat(((Label) find("#script-status")).getText())
                .startsWith("Line 2:")
                .contains("nothing");

        onFx(() -> area.replaceText(area.getText().replace("nothing()", "console.log('mended')")));
        click("#script-save");
        assertThat(folder.resolve("a.js"))
                .content()
                .isEqualTo("function onFixedUpdate() {\r\n  console.log('mended');\r\n}\r\n");
        onFx(() -> run.setPaused(false));
        awaitLine("a.js:2: mended");
        assertThat(fx(run::stop).entity("a").find(Script.TYPE).isSet(Script.CODE))
                .isFalse();
    }

    @Test
    void aScriptsWindowClosesWithItsTabWhileASubmenuIsOpen() throws IOException {
        openWithFile("");
        select("a");
        act("edit-script");
        click("#script-insert");
        click("Motion");
        await(() -> Window.getWindows().stream()
                        .filter(ContextMenu.class::isInstance)
                        .count()
                == 2);
        onFx(() -> window.discard(window.current()));
        assertThat(isShown("#script-area")).isFalse();
        assertThat(failures).isEmpty();
    }

    @Test
    void aFileChangedElsewhereReloadsAndIsNeverSilentlyOverwritten() throws IOException {
        openWithFile("console.log('first')");
        act("play");
        awaitLine("first");
        Files.writeString(folder.resolve("a.js"), "console.log('the second')");
        awaitLine("the second");

        select("a");
        act("edit-script");
        ScriptArea area = (ScriptArea) find("#script-area");
        onFx(() -> area.replaceText("// mine"));
        Files.writeString(folder.resolve("a.js"), "// theirs");
        click("#script-save");
        assertThat(folder.resolve("a.js")).hasContent("// theirs");
        click("#script-overwrite");
        assertThat(folder.resolve("a.js")).hasContent("// mine");
    }

    @Test
    void theScriptWindowOpensOnTheScreenWhereverTheEditorIs() {
        openAndKeep(Scene.of(Entity.of("a", Transform2D.at(0, 0))));
        select("a");
        Rectangle2D screen = fx(() -> Screen.getPrimary().getVisualBounds());
        onFx(() -> {
            window.stage().setX(screen.getMaxX() - 300);
            window.stage().setY(-300);
        });
        act("edit-script");
        Window opened = find("#script-area").getScene().getWindow();
        assertThat(fx(opened::getY)).isEqualTo(screen.getMinY());
        assertThat(fx(() -> opened.getX() + opened.getWidth())).isEqualTo(screen.getMaxX());
    }

    @Test
    void inlineCodeIsTypedCheckedAndUndone() {
        openAndKeep(Scene.of(Entity.of("a", Transform2D.at(0, 0))));
        select("a");
        act("edit-script");
        click("#script-area");
        shortcut(KeyCode.A);
        write("if (1) {").push(KeyCode.ENTER).write("x");
        Label status = (Label) find("#script-status");
        await(() -> status.getText().startsWith("Line 2"));
        write("}");
        shortcut(KeyCode.S);
        assertThat(scene().entity("a").find(Script.TYPE).get(Script.CODE)).isEqualTo("if (1) {\n  x}");
        act("undo");
        assertThat(((ScriptArea) find("#script-area")).getText()).isEqualTo(Snippets.STARTER);
    }

    @Test
    void selectedLinesAreIndentedAndCommentedOutAndAFailureMarksItsLine() throws IOException {
        openWithFile("let a;\nb();\nlet c;");
        select("a");
        act("edit-script");
        ScriptArea area = (ScriptArea) find("#script-area");
        click("#script-area");
        onFx(() -> area.selectRange(2, 12));
        push(KeyCode.TAB);
        shortcut(KeyCode.SLASH);
        assertThat(area.getText()).isEqualTo("  // let a;\n  // b();\nlet c;");
        shortcut(KeyCode.SLASH);
        push(KeyCode.SHIFT, KeyCode.TAB);
        assertThat(area.getText()).isEqualTo("let a;\nb();\nlet c;");
        push(KeyCode.F5);
        Label status = (Label) find("#script-status");
        await(() -> status.getText().startsWith("Line 2: ReferenceError"));
    }

    @Test
    void everySnippetCompiles() {
        assertThat(Stream.concat(
                        Stream.of(Snippets.STARTER),
                        Snippets.GROUPS.stream().flatMap(group -> group.snippets().stream())))
                .allMatch(code -> Scripts.check("", code).isEmpty());
    }
}
