package dev.fulcrum.app.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class DropTest extends EditorFixture {
    /** A pyramid 2 m wide and 1 m high, whose base is 0.5 m above its origin. */
    private static final String PROP =
            "v -1 .5 -1\nv 1 .5 -1\nv 1 .5 1\nv -1 .5 1\nv 0 1.5 0\nf 1 2 3 4\nf 2 1 5\nf 3 2 5\nf 4 3 5\nf 1 4 5\n";

    @Test
    void propsRestOnSlopesTerrainAndArtAndComeUpWhenBuried() throws IOException {
        Files.writeString(folder.resolve("prop.obj"), PROP);
        Files.writeString(folder.resolve("crate.scene.json"), """
                {format_version: 2, entities: [
                  {id: 'crate', components: {Model3D: {source: 'prop.obj'}, BoxCollider3D: {size: [2, 1, 2], offset: [0, 1, 0]}}},
                  {id: 'reach', parent: 'crate', components: {SphereCollider3D: {radius: 3, is_trigger: true}}}]}
                """);
        Path file = Files.writeString(folder.resolve("a.scene.json"), """
                {format_version: 2, entities: [
                  {id: 'hill', components: {HeightfieldCollider: {extent: [40, 1, 40], heights: [-10, 10, -10, 10]}}},
                  {id: 'placed', instance: 'crate.scene.json', components: {Transform3D: {position: [4, 20, -10]}}},
                  {id: 'art', components: {Transform3D: {position: [4, 20, 0], scale: [2, 2, 2]}, Model3D: {source: 'prop.obj'}}},
                  {id: 'sunk', components: {Transform3D: {position: [0, -0.2, 10]}, BoxCollider3D: {}}},
                  {id: 'buried', components: {Transform3D: {position: [10, -5, 10]}, SphereCollider3D: {}}},
                  {id: 'mesh', components: {Transform3D: {position: [-10, 9, 10]}, ModelCollider3D: {source: {
                    shape: 'triangle_mesh', points: [[0, 0, 0], [0, 0, 1], [1, 0, 0], [0, 1, 0]], triangles: [[0, 1, 2], [0, 2, 3]]}}}},
                  {id: 'scenery', components: {Transform3D: {position: [50, 0, 0]}, Model3D: {source: 'prop.obj'}}},
                  {id: 'onArt', components: {Transform3D: {position: [50, 9, 0]}, BoxCollider3D: {}}}]}
                """);
        OpenFile openFile = OpenFile.read(file);
        openFile.assets().readArt(openFile.session().scene());
        onFx(() -> window.open(openFile));
        Scene before = scene();
        select("placed", "art", "sunk", "buried", "mesh", "onArt");
        onFx(workspace()::focusViewport);
        push(KeyCode.END);

        // The hill is y = x / 2, so each rests on its uphill edge.
        Map.of(
                        "placed",
                        2.5 - 0.5,
                        "art",
                        3.0 - 1,
                        "sunk",
                        0.25 + 0.5,
                        "buried",
                        5 + 0.5 * Math.hypot(1, 0.5),
                        "mesh",
                        -4.5,
                        "onArt",
                        2.0)
                .forEach((id, height) ->
                        assertThat(scene().worldPose(id).position().y()).as(id).isCloseTo(height, within(0.002)));
        act("undo");
        assertThat(scene()).isEqualTo(before);

        onFx(() -> workspace().session().edit("Clear", scene -> scene.withEntities(List.of())));
        click("#tab-assets");
        for (String name : List.of("prop.obj", "crate")) {
            dragBetween(centreOf(find(name)), centreOf(viewport()));
            await(() -> !scene().entities().isEmpty());
            assertThat(scene().roots().get(0).localPose().position().y())
                    .as(name)
                    .isCloseTo(-0.5, within(1e-6));
            act("undo");
        }
    }

    @Test
    void aShapeIsPickedAndDraggedByTheModelThatWasDroppedOnIt() throws IOException {
        Files.writeString(folder.resolve("prop.obj"), PROP);
        Path file = Files.writeString(folder.resolve("a.scene.json"), """
                {format_version: 1, entities: [
                  {id: 'goal', components: {Transform3D: {}, BoxCollider3D: {size: [2, 2, 2], is_trigger: true}}}]}
                """);
        OpenFile openFile = OpenFile.read(file);
        onFx(() -> window.open(openFile));
        select("goal");
        click("#tab-assets");
        dragBetween(centreOf(find("prop.obj")), onScreen(0, 0, 0));
        await(() -> scene().children("goal").size() == 1);
        Entity art = scene().children("goal").get(0);
        assertThat(art.localPose().scale()).isEqualTo(new Vec3(2, 2, 2));

        // As high as the box, the pyramid is twice as wide, so only its art is here.
        select(art.id());
        act("frame-selection");
        Point2D skirt = onScreen(-1.5, -0.9, 1.5);
        select();
        click(skirt);
        assertThat(selection()).containsExactly("goal");
        click(skirt);
        assertThat(selection()).containsExactly(art.id());

        select();
        dragBetween(skirt, onScreen(-0.5, -0.9, 1.5));
        assertThat(scene().worldPose("goal").position().x()).isCloseTo(1, within(0.3));
        assertThat(scene().entity(art.id())).isEqualTo(art);
    }
}
