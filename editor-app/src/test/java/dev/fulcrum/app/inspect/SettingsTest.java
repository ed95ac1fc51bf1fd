package dev.fulcrum.app.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.app.run.RunController;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.Project;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.ContactFilter;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.ObjectLayer;
import dev.fulcrum.scene.Property;
import dev.fulcrum.scene.PropertyType;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.edit.Template;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

class SettingsTest extends EditorFixture {
    private static final List<String> LAYERS = IntStream.range(0, Settings.MAX_LAYERS)
            .mapToObj(bit -> "layer" + bit)
            .toList();
    private static final Entity HERO = Entity.of(
                    "hero", BoxCollider2D.TYPE.create().with(Collider.CONTACT_TAG, "ghost"))
            .with(Entity.LAYER, "layer1")
            .with(Entity.WORLD, "upstairs");

    private void openPage(String title) {
        act("project-settings");
        click(
                fx(() -> from(lookup("#settings .pages").<Node>query())
                        .lookup(title)
                        .query()),
                title);
    }

    private Node named(String name) {
        settle();
        return fx(() -> from(lookup("#settings").<Node>query())
                .lookup((Node node) -> name.equals(node.getAccessibleText()))
                .query());
    }

    private void enter(String name, String text) {
        click(named(name), name);
        TextField field = (TextField) named(name);
        onFx(() -> field.setText(text));
        push(KeyCode.ENTER);
    }

    private <T> T setting(Field<T> field) {
        return scene().settings().get(field);
    }

    @Test
    void aDeclaredChoiceIsRenamedWithItsUsersAndGivesItsDefault() {
        Scene start = Scene.of(GameData.with(HERO, "team", new Data("red")), Entity.of("wall"))
                .withSetting(
                        Settings.PROPERTIES,
                        Map.of(
                                "team",
                                Property.of(PropertyType.CHOICE).with(Property.CHOICES, List.of("red", "blue"))));
        open(start);
        openPage("Properties");
        click(named("Use a default for team"), "default");
        enter("Choices 1", "crimson");
        enter("Name of team", "side");

        assertThat(GameData.own(scene().entity("hero"))).isEqualTo(Map.of("side", new Data("crimson")));
        assertThat(scene().properties("wall")).isEqualTo(Map.of("side", "crimson"));
        IntStream.range(0, 3).forEach(step -> act("undo"));
        assertThat(scene()).isEqualTo(start);
    }

    @Test
    void theMatrixOf32LayersIsEditedByClickDragNameAndKeyboard() {
        List<String> layers = new ArrayList<>(LAYERS);
        layers.set(9, "enemy-projectiles");
        Scene start = Scene.of(HERO).withSetting(Settings.LAYERS, layers);
        open(start);
        openPage("Collision matrix");
        click("Float");
        assertThat(((Text) find("#row-9 .text")).getText()).isEqualTo("enemy-projectiles");
        click("#pair-1-31");
        assertThat(setting(Settings.DISABLED_LAYER_PAIRS)).containsExactly(List.of("layer1", "layer31"));
        assertThat(((Labeled) find("#row-members")).getText()).isEqualTo("hero");
        assertThat(fx(() -> lookup(".layer-name").queryAll().stream()
                        .filter(name -> name.getPseudoClassStates().contains(PseudoClass.getPseudoClass("lit")))
                        .map(Node::getId)
                        .toList()))
                .containsExactlyInAnyOrder("row-1", "column-31");
        push(KeyCode.DOWN).push(KeyCode.SPACE);
        assertThat(setting(Settings.DISABLED_LAYER_PAIRS)).contains(List.of("layer2", "layer31"));
        dragBetween(centreOf(find("#pair-31-31")), centreOf(find("#pair-22-31")));
        assertThat(setting(Settings.DISABLED_LAYER_PAIRS)).hasSize(12);
        click("#row-5");
        assertThat(setting(Settings.DISABLED_LAYER_PAIRS)).hasSize(12 + 32);
        IntStream.range(0, 4).forEach(edit -> shortcut(KeyCode.Z));
        assertThat(scene()).isEqualTo(start);
    }

    @Test
    void dockedBesideTheViewportTheMatrixActsOnARun() {
        Entity floor = Entity.of("floor", Transform2D.at(0, -1), BoxCollider2D.TYPE.create());
        Workspace workspace = open(Scene.of(floor, Template.BOX_2D.at(Vec3.ZERO)));
        RunController run = workspace.run();
        click("#simulate");
        await(() -> run.frame().step() > 20);
        Bounds watched = boundsOf(viewport());
        openPage("Collision matrix");
        assertThat(boundsOf(viewport())).isEqualTo(watched);
        assertThat(boundsOf(find("#settings")).getMinX()).isGreaterThanOrEqualTo(watched.getMaxX());
        assertThat(fx(() -> run.frame().state("box").pose().position().y())).isGreaterThan(-0.1);
        click("#pair-0-0");
        await(() -> run.frame().state("box").pose().position().y() < -2);
    }

    @Test
    void theSettingsOpenWhereTheyWereLastPut() {
        openPage("Layers");
        click("Float");
        assertThat(find("#settings").getScene().getWindow()).isNotSameAs(window.stage());
        push(KeyCode.ESCAPE);
        assertThat(fx(() -> Window.getWindows().size())).isOne();
        act("project-settings");
        assertThat(find("Add layer").getScene().getWindow()).isNotSameAs(window.stage());
        click("Dock");
        act("show-tab-inspector");
        act("project-settings");
        assertThat(find("Add layer").getScene().getWindow()).isSameAs(window.stage());
    }

    @Test
    void whatIsTypedAfterAnyAddButtonGoesIntoTheNewRow() {
        open(Scene.of(HERO).withSetting(Settings.LAYERS, LAYERS.subList(0, 30)));
        openPage("Layers");
        click("Add layer");
        write("boss").push(KeyCode.ENTER);
        click(named("Layer 30"), "The new layer"); // fails unless it was scrolled into sight
        assertThat(setting(Settings.LAYERS)).endsWith("boss");

        openPage("Surfaces");
        click("Add surface");
        click("Plain");
        write("mud").push(KeyCode.ENTER);
        assertThat(setting(Settings.SURFACES)).containsOnlyKeys("mud");

        openPage("Contact filters");
        click("Add filter");
        write("ghost").push(KeyCode.ENTER);
        assertThat(setting(Settings.CONTACT_FILTERS).get(0).get(ContactFilter.TAGS))
                .containsExactly("ghost", "tag");

        openPage("Sub-groups");
        click("Add disabled pair");
        write("5").push(KeyCode.ENTER);
        assertThat(setting(Settings.DISABLED_SUB_GROUPS)).containsExactly(List.of(5, 1));

        openPage("World groups");
        click("Add group");
        write("house").push(KeyCode.TAB).write("upstairs").push(KeyCode.ENTER);
        assertThat(setting(Settings.WORLD_GROUPS)).isEqualTo(Map.of("house", List.of("upstairs")));
    }

    private Bounds boundsOf(Node node) {
        return fx(() -> node.localToScreen(node.getLayoutBounds()));
    }

    @Test
    void everyListOfFiltersIsEdited() {
        open(Scene.of(HERO).withSetting(Settings.LAYERS, LAYERS.subList(0, 2)));
        openPage("Surfaces");
        click("Add surface");
        click("rubber");
        enter("Friction", "0,9");
        assertThat(setting(Settings.SURFACES).get("rubber").get(Collider.FRICTION))
                .isEqualTo(0.9);

        openPage("Contact filters");
        click("Add filter");
        enter("First tag", "ghost");
        assertThat(setting(Settings.CONTACT_FILTERS).get(0).get(ContactFilter.TAGS))
                .contains("ghost");

        openPage("Sub-groups");
        click("Add disabled pair");
        enter("First sub-group", "1");
        assertThat(((Labeled) find(".refusal")).getText()).contains("with itself");
        enter("First sub-group", "7");
        assertThat(setting(Settings.DISABLED_SUB_GROUPS)).containsExactly(List.of(7, 1));

        openPage("Object layers");
        click("#pair-0-2");
        assertThat(setting(Settings.OBJECT_LAYER_PAIRS))
                .hasSize(3)
                .contains(List.of(ObjectLayer.NON_MOVING, ObjectLayer.RIG));

        openPage("World groups");
        click("Add group");
        click(named("Worlds in this scene"), "The worlds");
        click("upstairs");
        assertThat(setting(Settings.WORLD_GROUPS)).isEqualTo(Map.of("group", List.of("upstairs")));
    }

    @Test
    void aSettingIsTheProjectsUntilOverriddenAndARenameReachesItsOtherScenes() throws IOException {
        Project.create(folder)
                .withSettings(Settings.TYPE.create().with(Settings.LAYERS, LAYERS.subList(0, 2)))
                .save();
        Path other = folder.resolve("other.scene.json");
        SceneFiles.save(Scene.of(HERO), other);
        OpenFile openFile = OpenFile.read(Files.copy(other, folder.resolve("level.scene.json")));
        onFx(() -> window.open(openFile));
        openPage("Physics");
        enter("Contact hertz", "40");
        click(named("Where contact hertz is saved"), "The scope");
        click("Override in this scene");
        enter("Contact hertz", "50");
        assertThat(List.of(
                        scene().projectSettings().get(Settings.CONTACT_HERTZ),
                        scene().ownSettings().get(Settings.CONTACT_HERTZ)))
                .containsExactly(40.0, 50.0);

        openPage("Layers");
        enter("Layer 1", "player");
        assertThat(scene().entity("hero").header().get(Entity.LAYER)).isEqualTo("player");
        shortcut(KeyCode.S);
        click("Update 1 Scene");
        find("Updated 1 scene.");
        assertThat(SceneFiles.load(other).scene().entity("hero").header().get(Entity.LAYER))
                .isEqualTo("player");
    }
}
