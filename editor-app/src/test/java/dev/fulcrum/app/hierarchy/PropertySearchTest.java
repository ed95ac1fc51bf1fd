package dev.fulcrum.app.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Property;
import dev.fulcrum.scene.PropertyType;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.document.Document;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PropertySearchTest {
    private static final Document DOCUMENT = new Document(
            Scene.of(
                            Entity.of("a"),
                            GameData.withAll(
                                    Entity.of("b"), Map.of("health", new Data(5), "Team", new Data("Red Fox"))),
                            GameData.with(Entity.of("c"), "isLethal", new Data(true)))
                    .withSetting(
                            Settings.PROPERTIES,
                            Map.of("health", Property.of(PropertyType.NUMBER).with(Property.DEFAULT, new Data(50)))),
            false);

    @ParameterizedTest
    @CsvSource({
        "lethal,c",
        "prop:team,b",
        "fox,b",
        "health<50,b",
        "health >= 50,ac",
        "health=5.0,b",
        "health!=5,ac",
        "health<,abc",
        "team=red,''",
        "team=\"red fox\",b",
        "islethal=true health=50,c"
    })
    void findsByNameAndValue(String typed, String ids) {
        assertThat(new EntitySearch(typed)
                        .find(DOCUMENT).stream().map(Entity::id).collect(Collectors.joining()))
                .isEqualTo(ids);
    }
}
