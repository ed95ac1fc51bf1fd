package dev.fulcrum.app.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.scene.edit.Compounds;
import dev.fulcrum.scene.geometry.ColliderParts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import org.junit.jupiter.api.Test;

class FittingTest extends EditorFixture {
    private static final String WEDGE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n";

    private Path write(String name, String text) throws IOException {
        return Files.writeString(Files.createDirectories(folder.resolve("game")).resolve(name), text);
    }

    private void openLevel(String entities) throws IOException {
        write("wedge.obj", WEDGE);
        OpenFile file = OpenFile.read(write("level.scene.json", "{format_version: 2, entities: [" + entities + "]}"));
        onFx(() -> window.open(file));
    }

    private void awaitText(String query, String text) {
        Label label = (Label) find(query);
        await(() -> label.getText().equals(text));
    }

    private Component collider(String id) {
        return ColliderParts.colliderOf(scene().entity(id));
    }

    private List<Component> parts(String id) {
        return Compounds.parts(collider(id), workspace().session().assets());
    }

    @Test
    void aPrefabIsMeasuredPlacedAndRefittedWhenItsModelChanges() throws IOException {
        openLevel("");
        click("#tab-assets");
        click("wedge.obj");
        click("#asset-generate");
        click("#generate-hull");
        awaitText("#preview-outcome", "Made a hull of 4 points.");
        awaitText("#fit-excess", "Sticks out nowhere");
        click("#generate-points");
        assertThat(fx(((Slider) find("#generate-points"))::getValue)).isLessThan(200);
        click("#generate-box");
        awaitText("#fit-excess", "Sticks out by up to 1.15 m");
        awaitText("#fit-shortfall", "Falls short nowhere");
        click("Save");
        await(() -> scene().contains("wedge:wedge"));
        assertThat(collider("wedge:wedge").get(BoxCollider3D.SIZE)).isEqualTo(Vec3.ONE);

        write("wedge.obj", WEDGE.replace("v 0 1 0", "v 0 2.5 0"));
        onFx(() -> Refitting.reread(workspace()));
        find("Stale: wedge");
        select("wedge");
        find("#inspector .callout");
        click("Stale: wedge");
        click("#asset-refit");
        await(() -> collider("wedge:wedge").get(BoxCollider3D.SIZE).y() == 2.5);
        await(() -> !isShown("Refit") && !isShown("Stale: wedge"));
        assertThat(scene().entity("wedge").header().isSet(Entity.OVERRIDES)).isFalse();
    }

    @Test
    void manyModelsGetPrefabsAndAnAuthoredSceneIsKept() throws IOException {
        write("rock.obj", WEDGE);
        write("level.obj", WEDGE);
        openLevel("");
        click("#tab-assets");
        click("level.obj");
        find("#asset-generate");
        robotContext().getKeyboardRobot().pressNoWait(KeyCode.SHIFT);
        click("wedge.obj");
        robotContext().getKeyboardRobot().releaseNoWait(KeyCode.SHIFT);
        click("#asset-generate");
        find("#fit-subject");
        push(KeyCode.DOWN);
        await(() -> String.valueOf(lookup("#fit-subject").queryComboBox().getValue())
                .equals("rock.obj"));
        click("#generate-capsule");
        awaitText("#preview-outcome", "Made a capsule.");
        click("Generate");
        find("Made 2 of 3 prefabs");
        assertThat(folder.resolve("game/level.scene.json")).hasContent("{format_version: 2, entities: []}");
        for (String name : List.of("rock", "wedge")) {
            Entity prefab = SceneFiles.load(folder.resolve("game/" + name + ".scene.json"))
                    .scene()
                    .entity(name);
            assertThat(prefab.find(Model3D.TYPE).get(Model3D.SOURCE)).isEqualTo(name + ".obj");
            assertThat(Compounds.parts(ColliderParts.colliderOf(prefab), Assets.NONE)
                            .get(0)
                            .get(ColliderPart.SHAPE))
                    .isEqualTo(ColliderPart.Shape.CAPSULE);
        }
    }

    @Test
    void anEntityIsRefittedAndItsStaleColliderIsMendedFromProblems() throws IOException {
        openLevel("{id: 'prop', components: {Model3D: {source: 'wedge.obj'}, SphereCollider3D: {friction: 0.9}}}");
        select("prop");
        act("refit");
        click("#generate-box");
        awaitText("#preview-outcome", "Made a box.");
        push(KeyCode.ENTER);
        await(() -> collider("prop").is(BoxCollider3D.TYPE));
        assertThat(collider("prop").get(Collider.FRICTION)).isEqualTo(0.9);

        select();
        write("wedge.obj", WEDGE.replace("v 1 0 0", "v 4.0 0 0"));
        onFx(() -> Refitting.reread(workspace()));
        click("#tab-problems");
        click("Refit");
        await(() -> collider("prop").get(BoxCollider3D.SIZE).x() == 4);
        act("undo");
        assertThat(collider("prop").get(BoxCollider3D.SIZE)).isEqualTo(Vec3.ONE);
        act("undo");
        assertThat(collider("prop").is(SphereCollider3D.TYPE)).isTrue();
    }

    @Test
    void partsAreRenamedRefittedAndDeletedThenSavedToTheAssetOrReverted() throws IOException {
        String text =
                "// the mallet\n{shape: 'compound', parts: [{id: 'a', shape: 'box'}, {id: 'b', shape: 'box', offset: [0, 2, 0]}]}";
        Path asset = write("mallet.collider.json", text);
        openLevel(
                "{id: 'one', components: {ModelCollider3D: {asset: 'mallet.collider.json'}}},"
                        + "{id: 'two', components: {Transform3D: {position: [5, 0, 0]}, ModelCollider3D: {asset: 'mallet.collider.json'}}}");
        select("one");
        click("#part-row-1 .delete-part");
        assertThat(parts("one")).hasSize(1);
        click("Revert");
        assertThat(parts("one")).hasSize(2);

        click("#part-row-1 .text-field");
        shortcut(KeyCode.A);
        write("head");
        push(KeyCode.ENTER);
        click("#part-row-1 .pick-part");
        assertThat(fx(() -> workspace().tools().pickedPart().get())).isEqualTo("head");
        click("#part-row-1 .refit-part");
        click("#generate-sphere");
        awaitText("#preview-outcome", "Made a sphere.");
        push(KeyCode.ENTER);
        await(() -> parts("one").get(1).get(ColliderPart.SHAPE) == ColliderPart.Shape.SPHERE);
        List<Component> edited = parts("one");
        assertThat(edited.get(1).get(ColliderPart.ID)).isEqualTo("head");
        assertThat(asset).hasContent(text);

        click("Detach");
        assertThat(collider("one").isSet(ModelCollider3D.ASSET)).isFalse();
        act("undo");
        click("Save to Asset");
        click("Save");
        await(() -> !collider("one").isSet(ModelCollider3D.SOURCE));
        assertThat(parts("two")).isEqualTo(edited);
        assertThat(asset).content().contains("// the mallet");
    }

    @Test
    void duringARunTheCameraFliesAndAPaintedSurfaceIsTunedFromItsCard() throws IOException {
        openLevel(
                "{id: 'green', components: {HeightfieldCollider: {extent: [400, 1, 400], surface_layers: ['turf'], surface_map: [1, 1, 1, 1]}}},"
                        + "{id: 'ball', components: {Transform3D: {position: [0, 0.5, 0]}, SphereCollider3D: {},"
                        + " Rigidbody3D: {body_type: 'dynamic', velocity: [0.5, 0, 0], angular_velocity: [0, 0, -57.3]}}}");
        select("green");
        act("play");
        await(() ->
                workspace().run().frame() != null && workspace().run().frame().step() > 0);
        assertThat(fx(() -> workspace().run().frame().state("ball").velocity().x()))
                .isCloseTo(0.5, within(0.01));
        Vec3 focus = fx(() -> viewport().camera().focus());
        pointAt(centreOf(viewport()));
        onFx(() -> new Robot().mousePress(MouseButton.SECONDARY));
        settle();
        push(KeyCode.E);
        onFx(() -> new Robot().mouseRelease(MouseButton.SECONDARY));
        assertThat(fx(() -> viewport().camera().focus()).y())
                .as("the right button takes keys from the game")
                .isGreaterThan(focus.y());

        click("#terrain-surface-turf .field-rolling_resistance .text-field");
        shortcut(KeyCode.A);
        write("0.9");
        push(KeyCode.ENTER);
        await(() -> workspace().run().frame().state("ball").velocity().length() < 0.01);
        assertThat(fx(() -> workspace().session().authored().settings().get(Settings.SURFACES)))
                .isEmpty();
        act("undo");
        assertThat(scene().settings().get(Settings.SURFACES)).isEmpty();
    }
}
