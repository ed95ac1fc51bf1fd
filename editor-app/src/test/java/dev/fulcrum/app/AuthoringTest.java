package dev.fulcrum.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.app.cli.Cli;
import dev.fulcrum.app.run.RunController;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.simulation.World;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Whole jobs, from an empty scene, through the real controls. */
class AuthoringTest extends EditorFixture {
    @Test
    void authorsSimulatesTunesStepsSavesAndExports() throws IOException {
        RunController run = workspace().run();
        click("#tool-box");
        dragBetween(onScreen(-5, -1, 0), onScreen(5, 0, 0));
        click("#hierarchy-create");
        click("#menu-create-2d");
        click("#item-create-circle-2d");
        String ball = selection().get(0);
        type("#card-Transform2D .field-position", "-1", "2");
        type("#card-CircleCollider2D .field-restitution", "0,6");
        putOnNewLayer("toys");
        assertThat(scene().inherited(scene().entity(ball), Entity.LAYER)).isEqualTo("toys");
        assertThat(scene().entity(ball).find(CircleCollider2D.TYPE).get(Collider.RESTITUTION))
                .isEqualTo(0.6);
        click("#tool-select");
        click(onScreen(3, -0.5, 0));
        String floor = selection().get(0);
        Scene authored = scene();

        click("#simulate");
        await(() -> run.frame().step() > 5);
        Point2D thumb = centreOf(scrolledTo("#card-BoxCollider2D .field-friction .thumb"));
        dragBetween(thumb, thumb.subtract(30, 0));
        double tuned = friction(scene(), floor);
        assertThat(tuned).isLessThan(0.4);
        await(() -> friction(run.frame().scene(), floor) == tuned);
        click("#pause");
        int paused = fx(() -> run.ask(recording -> recording.run().steps())).join();
        await(() -> run.frame().step() == paused);
        click("#step");
        await(() -> run.frame().step() == paused + 1);
        click("#stop");
        assertThat(scene()).isEqualTo(authored);
        click("Keep Ticked");
        assertThat(friction(scene(), floor)).isEqualTo(tuned);

        Path saved = folder.resolve("drop.scene.json");
        Path exported = folder.resolve("game/drop.scene.json");
        chosenFiles.addAll(List.of(saved, exported));
        shortcut(KeyCode.S);
        assertThat(SceneFiles.load(saved).scene()).isEqualTo(scene());
        click("#menu-file");
        click("#menu-file-export");
        click("#item-export-scene");
        await(() -> Files.exists(exported));

        onFx(() -> run.seek(200));
        await(run::hasArrived);
        assertThat(fx(run::frame).state(ball).pose().position().y()).isCloseTo(0.5, within(0.02));
        StringWriter out = new StringWriter();
        assertThat(Cli.execute(
                        new PrintWriter(out), new PrintWriter(out), "run", exported.toString(), "--steps", "200"))
                .isZero();
        assertThat(out.toString())
                .contains("\""
                        + fx(() -> run.ask(recording -> ((World) recording.run()).hash()))
                                .join() + "\"");
    }

    @Test
    void aBoxSlidesFurtherOnPaintedIce() {
        shortcut(KeyCode.SHIFT, KeyCode.N);
        command("add terrain 3d");
        type("#card-Transform3D .field-position", "0", "0", "0");
        command("add box 3d");
        String box = selection().get(0);
        type("#card-Transform3D .field-position", "-3", "0.5", "0");
        click(scrolledTo("Motion"), "Motion");
        type("#card-Rigidbody3D .field-velocity", "3", "0", "0");
        double onGround = slide(box);
        assertThat(onGround).as("v² / 2μg").isCloseTo(3 * 3 / (2 * 0.5 * 9.81), within(0.1));

        click("#tool-paint");
        assertThat(((ComboBox<?>) find("#paint-surface")).getValue()).isEqualTo("ice");
        dragBetween(onScreen(-4, 0, 0), onScreen(4, 0, 0));
        assertThat(slide(box)).isGreaterThan(3 * onGround);
        shortcut(KeyCode.Z);
        assertThat(slide(box)).isEqualTo(onGround);
    }

    /** How far a body goes along X in two seconds. */
    private double slide(String id) {
        RunController run = workspace().run();
        click("#step");
        onFx(() -> run.seek(120));
        await(run::hasArrived);
        double reached = fx(run::frame).state(id).pose().position().x();
        click("#stop");
        return reached - scene().worldPose(id).position().x();
    }

    private void putOnNewLayer(String name) {
        shortcut(KeyCode.COMMA);
        click("Layers");
        click("Add layer");
        write(name).push(KeyCode.ENTER);
        click("#tab-inspector");

        click("#entity-header .field-layer .menu-button");
        click(name);
    }

    private void command(String words) {
        shortcut(KeyCode.K);
        write(words).push(KeyCode.ENTER);
    }

    /** Types into each box of an inspector's row. */
    private void type(String row, String... values) {
        for (int i = 0; i < values.length; i++) {
            Node line = scrolledTo(row);
            List<Node> boxes =
                    fx(() -> List.copyOf(from(line).lookup(".text-field").queryAll()));
            click(boxes.get(i), row);
            shortcut(KeyCode.A);
            write(values[i]).push(KeyCode.ENTER);
        }
    }

    private Node scrolledTo(String query) {
        Node node = find(query);
        ScrollPane scroll = (ScrollPane) find("#inspector .scroll-pane");
        onFx(() -> {
            double spare = scroll.getContent().getLayoutBounds().getHeight()
                    - scroll.getViewportBounds().getHeight();
            scroll.setVvalue(Math.max(
                    0,
                    Math.min(
                            1,
                            (scroll.getContent()
                                                    .sceneToLocal(node.localToScene(0, 0))
                                                    .getY()
                                            - 100)
                                    / Math.max(1, spare))));
        });
        settle();
        return node;
    }

    private static double friction(Scene scene, String id) {
        return scene.entity(id).find(BoxCollider2D.TYPE).get(Collider.FRICTION);
    }
}
