package dev.fulcrum.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Property;
import dev.fulcrum.scene.PropertyType;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class PropertiesCardTest extends PaneFixture {
    private static final Scene SCENE = Scene.of(
                    Entity.of("orc").with(Entity.TAGS, List.of("enemy")),
                    GameData.with(Entity.of("chest"), "coins", new Data(3)))
            .withSetting(
                    Settings.PROPERTIES,
                    Map.of(
                            "health",
                            Property.of(PropertyType.NUMBER)
                                    .with(Property.DEFAULT, new Data(100))
                                    .with(Property.TAGS, List.of("enemy"))));

    @Test
    void aPropertyIsAddedNamedPickedAndRemovedWithUndo() {
        open(SCENE, "chest");
        click("Add property");
        click("Entity");
        await(find("Name of property")::isFocused);
        enter("Name of property", "guard");
        click("#card-properties .picker");
        enter("Search entities", "orc");
        await(() ->
                GameData.own(scene().entity("chest")).get("guard").equals(new Data(PropertyType.ENTITY.naming("orc"))));

        enter("Name of guard", "coins");
        assertThat(text("#card-properties .refusal")).contains("taken");
        push(KeyCode.ESCAPE);
        click("Remove coins");
        assertThat(scene().properties("chest")).containsOnlyKeys("guard");
        onFx(() -> IntStream.range(0, 4).forEach(step -> session.undo()));
        assertThat(scene()).isEqualTo(SCENE);
    }

    @Test
    void severalEntitiesAreEditedFromTheirOwnValuesAndResetToTheDefault() {
        open(SCENE.update("chest", chest -> GameData.with(chest, "health", new Data(10))), "orc", "chest");
        assertThat(text("#card-properties .property .text-field")).isEqualTo("Mixed");
        find("On 1 of 2. An edit gives it to all.");

        enter("#card-properties .property .text-field", "*=2");
        assertThat(scene().properties("orc")).isEqualTo(Map.of("health", 200.0));
        assertThat(scene().properties("chest")).containsEntry("health", 20.0);
        click("Reset health");
        assertThat(scene()).isEqualTo(SCENE);
    }

    @Test
    void tabGoesFromANewNameToItsValue() {
        open(SCENE, "chest");
        click("Add property");
        click("Number");
        await(find("Name of property")::isFocused);
        write("points");
        push(KeyCode.TAB);
        write("10");
        push(KeyCode.ENTER);
        await(() -> Double.valueOf(10).equals(scene().properties("chest").get("points")));
    }
}
