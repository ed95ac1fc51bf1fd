package dev.fulcrum.app.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.app.window.Document;
import dev.fulcrum.resources.Project;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.ContactFilter;
import dev.fulcrum.scene.component.ObjectLayer;
import dev.fulcrum.scene.component.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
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
        click(centreOf(fx(() ->
                from(lookup("#settings .side").<Node>query()).lookup(title).query())));
    }

    private Node named(String name) {
        settle();
        return fx(() -> from(lookup("#settings").<Node>query())
                .lookup((Node node) -> name.equals(node.getAccessibleText()))
                .query());
    }

    private void enter(String name, String text) {
        click(centreOf(named(name)));
        TextField field = (TextField) named(name);
        onFx(() -> field.setText(text));
        push(KeyCode.ENTER);
    }

    private <T> T setting(Field<T> field) {
        return scene().settings().get(field);
    }

    @Test
    void theMatrixOf32LayersIsEditedByClickDragNameAndKeyboard() {
        List<String> layers = new ArrayList<>(LAYERS);
        layers.set(9, "enemy-projectiles");
        Scene start = Scene.of(HERO).withSetting(Settings.LAYERS, layers);
        open(start);
        openPage("Collision matrix");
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
        click(centreOf(named("Worlds in this scene")));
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
        Document document = Document.read(Files.copy(other, folder.resolve("level.scene.json")));
        onFx(() -> window.open(document));
        openPage("Physics");
        enter("Contact hertz", "40");
        click(centreOf(named("Where contact hertz is saved")));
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
        push(KeyCode.ESCAPE);
        click("Update 1 Scene");
        find("Updated 1 scene.");
        assertThat(SceneFiles.load(other).scene().entity("hero").header().get(Entity.LAYER))
                .isEqualTo("player");
    }
}
