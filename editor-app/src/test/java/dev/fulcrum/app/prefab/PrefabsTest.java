package dev.fulcrum.app.prefab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.edit.Ids;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.prefab.Instances;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Prefabs in the real window. */
class PrefabsTest extends EditorFixture {
    private static final String FRICTION = "#card-BoxCollider2D .field-friction .text-field";

    private Path file(String name) {
        return folder.resolve(name + SceneFiles.SUFFIX);
    }

    private void write(String name, Entity... entities) throws IOException {
        SceneFiles.save(Scene.of(entities), file(name));
    }

    private Workspace openFile(String name) throws IOException {
        OpenFile read = OpenFile.read(file(name));
        Workspace tab = fx(() -> window.open(read));
        settle();
        return tab;
    }

    private static Entity box(String id, double x) {
        return Template.BOX_2D.at(new Vec3(x, 0, 0)).with(Entity.ID, id).with(Entity.NAME, null);
    }

    private static Entity crate(String id, double x) {
        return Instances.of(id, "crate.scene.json", Dimension.TWO_D, new Vec3(x, 0, 0));
    }

    private static Entity rough(Entity instance) {
        return instance.with(Entity.OVERRIDES, Map.of("wood/BoxCollider2D/friction", new Data(0.9)));
    }

    private static Object friction(Scene scene, String id) {
        return ValuePath.parse(id + "/BoxCollider2D/friction").get(scene);
    }

    private static Object friction(Workspace tab, String id) {
        return fx(() -> friction(tab.session().scene(), id));
    }

    private Map<String, Data> overrides(String id) {
        return scene().entity(id).header().get(Entity.OVERRIDES);
    }

    private void typeInto(String query, String text) {
        click(query);
        shortcut(KeyCode.A);
        write(text);
        type(KeyCode.ENTER);
    }

    private List<Node> overridden(String query) {
        return fx(() -> lookup(query).queryAll().stream()
                .filter(node -> node.isVisible()
                        && node.getPseudoClassStates().contains(PseudoClass.getPseudoClass("overridden")))
                .toList());
    }

    private void front(Workspace tab) {
        onFx(() -> window.select(tab));
        settle();
    }

    @Test
    void aCrateIsChangedOnceAndThreeLevelsFollow() throws IOException {
        write("crate", box("wood", 0));
        write("stack", crate("low", 0));
        write("one", crate("a", 0), rough(crate("b", 2)));
        write("two", Instances.of("pile", "stack.scene.json", Dimension.TWO_D, Vec3.ZERO));
        write("three", crate("a", 0));
        Workspace one = openFile("one");
        Workspace two = openFile("two");
        Workspace three = openFile("three");
        act("simulate");
        Workspace crate = openFile("crate");
        click(onScreen(0, 0, 0));
        typeInto(FRICTION, "0.2");

        assertThat(List.of(friction(one, "a:wood"), friction(one, "b:wood"), friction(two, "pile:low:wood")))
                .containsExactly(0.2, 0.9, 0.2);
        assertThat(fx(() -> one.session().isModified() || two.session().isModified()))
                .isFalse();
        front(three);
        await(() -> friction(three.run().frame().scene(), "a:wood").equals(0.2));
        click("#stop");
        assertThat(friction(three, "a:wood")).isEqualTo(0.2);
        assertThat(isShown("#keep-changes")).isFalse();

        onFx(() -> window.discard(crate));
        assertThat(friction(two, "pile:low:wood")).isEqualTo(0.5);
    }

    @Test
    void aSelectionBecomesAPrefabThatStaysJointedToTheScene() throws IOException {
        write(
                "level",
                box("post", -3),
                box("left", 1).plus(Joint2D.TYPE.create().with(Joint.OTHER, "post")),
                box("right", 3).plus(Joint2D.TYPE.create().with(Joint.OTHER, "left")));
        openFile("level");
        Scene before = scene();
        select("left", "right");
        chosenFiles.add(file("pair"));
        shortcut(KeyCode.SHIFT, KeyCode.G);

        assertThat(selection()).containsExactly("pair");
        act("run-pin-path");
        find("pair:right");
        assertThat(scene().worldPose("pair:right").position()).isEqualTo(new Vec3(3, 0, 0));
        assertThat(scene().entity("pair:left").find(Joint2D.TYPE).get(Joint.OTHER))
                .isEqualTo("post");
        assertThat(overrides("pair")).containsOnlyKeys("left/Joint2D[0]");
        LoadedScene prefab = SceneFiles.load(file("pair"));
        assertThat(prefab.problems()).isEmpty();
        assertThat(prefab.scene().worldPose("right").position()).isEqualTo(new Vec3(1, 0, 0));

        click("#instance-unpack");
        assertThat(scene().instances()).isEmpty();
        assertThat(scene().entities()).hasSize(4);
        act("undo");
        act("undo");
        assertThat(scene()).isEqualTo(before);
    }

    @Test
    void aDragMovesTheInstanceAndASecondClickOverridesItsPart() throws IOException {
        write("crate", box("wood", 0));
        write("level", crate("a", 0), crate("b", -3));
        Workspace level = openFile("level");
        dragBetween(onScreen(0, 0, 0), onScreen(-1, 0, 0));
        assertThat(selection()).containsExactly("a");
        assertThat(scene().worldPose("a").position().x()).isCloseTo(-1, within(0.05));
        assertThat(overrides("a")).isEmpty();

        click(onScreen(-0.7, -0.3, 0));
        assertThat(selection()).containsExactly("a:wood");
        typeInto(FRICTION, "0.9");
        assertThat(overrides("a")).isEqualTo(Map.of("wood/BoxCollider2D/friction", new Data(0.9)));
        assertThat(overridden(".field")).containsExactly(find("#card-BoxCollider2D .field-friction"));
        assertThat(overridden("#hierarchy .list-cell"))
                .extracting(Node::getAccessibleText)
                .hasSize(2)
                .allMatch(text -> text.startsWith("a"));

        click("#card-BoxCollider2D .field-friction .icon-only");
        assertThat(friction(level, "a:wood")).isEqualTo(0.5);
        act("undo");
        click("#instance-select");
        click(".revert-override");
        assertThat(overrides("a")).isEmpty();
        act("undo");
        click(".apply-override");
        assertThat(overrides("a")).isEmpty();
        assertThat(List.of(
                        friction(level, "a:wood"),
                        friction(level, "b:wood"),
                        friction(SceneFiles.load(file("crate")).scene(), "wood")))
                .containsOnly(0.9);
    }

    @Test
    void aValueTunedInARunIsKeptToTheInstanceOrTheSource() throws IOException {
        write("crate", box("wood", 0));
        write("level", crate("a", 0), crate("b", 3));
        Workspace level = openFile("level");
        select("a:wood");
        act("simulate");
        typeInto(FRICTION, "0.7");
        click("#stop");
        click("Keep Ticked");
        assertThat(List.of(friction(level, "a:wood"), friction(level, "b:wood")))
                .containsExactly(0.7, 0.5);

        act("simulate");
        typeInto(FRICTION, "0.1");
        click("#stop");
        click("Keep in Prefabs");
        assertThat(overrides("a")).isEmpty();
        assertThat(List.of(
                        friction(level, "b:wood"),
                        friction(SceneFiles.load(file("crate")).scene(), "wood")))
                .containsOnly(0.1);
    }

    @Test
    void anIdChangedInTheSourceKeepsTheOverridesOfOpenAndClosedScenes() throws IOException {
        write("crate", box("wood", 0));
        write(
                "open",
                rough(crate("a", 0)),
                box("hook", 3).plus(Joint2D.TYPE.create().with(Joint.OTHER, "a:wood")),
                Instances.of("pile", "stack.scene.json", Dimension.TWO_D, new Vec3(6, 0, 0)));
        write("closed", rough(crate("a", 0)));
        write("late", rough(crate("a", 0)));
        write("stack", rough(crate("low", 0)));
        Workspace open = openFile("open");
        Workspace crate = openFile("crate");
        edit(scene -> Ids.rename(scene, "wood", "oak"));
        assertThat(friction(open, "a:oak")).isEqualTo(0.9);
        assertThat(fx(() ->
                        open.session().scene().entity("hook").find(Joint2D.TYPE).get(Joint.OTHER)))
                .isEqualTo("a:oak");
        assertThat(friction(open, "pile:low:oak")).isEqualTo(0.9);
        Workspace late = openFile("late");
        assertThat(friction(late, "a:oak")).isEqualTo(0.9);

        front(crate);
        act("save");
        find("Updated the overrides in closed, stack");
        onFx(() -> window.discard(late));
        assertThat(friction(SceneFiles.load(file("late")).scene(), "a:oak")).isEqualTo(0.9);
        assertThat(friction(SceneFiles.load(file("closed")).scene(), "a:oak")).isEqualTo(0.9);

        edit(scene -> Ids.rename(scene, "oak", "pine"));
        onFx(() -> window.discard(crate));
        assertThat(List.of(friction(open, "a:oak"), friction(open, "pile:low:oak")))
                .containsOnly(0.9);

        // As an autosave comes back.
        OpenFile recovered = OpenFile.read(file("crate"));
        onFx(() -> {
            recovered.session().edit("Rename", scene -> Ids.rename(scene, "oak", "elm"));
            window.open(recovered);
        });
        assertThat(friction(open, "a:elm")).isEqualTo(0.9);
        act("save");
        find("Updated the overrides in closed, late, stack");
    }
}
