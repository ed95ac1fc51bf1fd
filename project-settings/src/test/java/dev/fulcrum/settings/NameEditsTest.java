package dev.fulcrum.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.document.Document;
import dev.fulcrum.scene.prefab.Instances;
import dev.fulcrum.scene.validation.Validator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class NameEditsTest {

    private static final Slot BOX = Slot.first(BoxCollider2D.TYPE);
    private static final String USERS = """
            {"format_version": 1,
             "settings": {"layers": ["default", "hero", "foe"], "disabled_layer_pairs": [["hero", "foe"], ["foe", "foe"]],
                          "surfaces": {"hero_ice": {"friction": 0.1, "restitution": 0.3}}},
             "entities": [
               {"id": "a", "layer": "hero", "components": {"Rigidbody2D": {"body_type": "dynamic"},
                  "BoxCollider2D": {"layer": "hero", "mask_bits": 5, "surface": "hero_ice"}, "CharacterController2D": {"ground_layers": ["hero", "foe"]}}},
               {"id": "t", "components": {"HeightfieldCollider": {"surface_layers": ["hero_ice"]}}}],
             "cues": [{"step": 1, "set": "a/layer", "value": "hero"},
                      {"step": 2, "set": "a/BoxCollider2D", "value": {"layer": "hero"}},
                      {"step": 3, "spawn": {"id": "b", "layer": "hero", "components": {}}},
                      {"step": 4, "set": "settings/surfaces/hero_ice/friction", "value": 1}],
             "checks": [{"steps": [0, 9], "event": "physics_hit", "value": "surface", "equals": "hero_ice"}]}
            """;

    private static Scene read(String text) throws ResourceException {
        return SceneFiles.read(text.getBytes(UTF_8), "test");
    }

    @Test
    void renamingALayerFollowsItIntoEntitiesPairsAndCues() throws ResourceException {
        assertThat(NameEdits.renameLayer(new Document(read(USERS), false), 1, " player ")
                        .scene())
                .isEqualTo(read(USERS.replace("\"hero\"", "\"player\"")));
    }

    @Test
    void renamingASurfaceFollowsItIntoTerrainCuesAndChecks() throws ResourceException {
        assertThat(NameEdits.renameSurface(new Document(read(USERS), false), "hero_ice", "slush")
                        .scene())
                .isEqualTo(read(USERS.replace("hero_ice", "slush")));
    }

    @Test
    void aTakenOrEmptyNameIsRefused() throws ResourceException {
        Scene scene = read(USERS);
        assertThatThrownBy(() -> NameEdits.renameLayer(new Document(scene, false), 1, "foe")
                        .scene())
                .hasMessageContaining("taken");
        assertThatThrownBy(() -> NameEdits.renameLayer(new Document(scene, false), 1, " ")
                        .scene())
                .hasMessageContaining("empty");
    }

    @Test
    void removingALayerMovesBitsDownAndLeavesNoError() throws ResourceException {
        Scene scene = NameEdits.removeLayer(new Document(read(USERS), false), 1).scene();
        assertThat(scene.entity("a").find(BOX).get(Collider.MASK_BITS)).isEqualTo(0b11);
        assertThat(scene.settings().get(Settings.DISABLED_LAYER_PAIRS)).containsExactly(List.of("foe", "foe"));
        assertThat(scene.entity("a").find(CharacterController2D.TYPE).get(CharacterController.GROUND_LAYERS))
                .containsExactly("foe");
        assertThat(Validator.validate(scene, Assets.NONE)).noneMatch(Problem::isError);
    }

    @Test
    void aColliderWhoseLayerIsRemovedStillUsesTheMatrix() throws ResourceException {
        Scene scene = NameEdits.removeLayer(new Document(read(USERS), false), 1).scene();
        assertThat(Collider.usesLayerMatrix(
                        scene, scene.entity("a"), scene.entity("a").find(BOX)))
                .isTrue();
    }

    @Test
    void removingASurfaceLeavesItsValuesOnItsColliders() throws ResourceException {
        Component box = NameEdits.removeSurface(new Document(read(USERS), false), "hero_ice")
                .scene()
                .entity("a")
                .find(BOX);
        assertThat(List.of(box.get(Collider.SURFACE), box.get(Collider.FRICTION), box.get(Collider.RESTITUTION)))
                .isEqualTo(List.of("", 0.1, 0.3));
    }

    @Test
    void aProjectsLayerIsRenamedInTheProjectAndItsOtherScenesCanFollow() throws ResourceException {
        Scene own = read(USERS);
        Scene scene = own.withProjectSettings(own.ownSettings()).with(Scene.SETTINGS, null);
        Scene renamed =
                NameEdits.renameLayer(new Document(scene, true), 1, "player").scene();
        assertThat(renamed.header().isSet(Scene.SETTINGS)).isFalse();
        assertThat(renamed.projectSettings().get(Settings.DISABLED_LAYER_PAIRS)).contains(List.of("player", "foe"));
        Renames renames = Renames.between(scene.projectSettings(), renamed.projectSettings());
        assertThat(renames.appliedTo(scene).entities()).isEqualTo(renamed.entities());
        assertThat(renames.appliedTo(own)).isEqualTo(own);
    }

    @Test
    void aScenesOwnLayerIsRenamedWithoutTouchingTheProject() throws ResourceException {
        Scene own = read(USERS);
        Scene scene = own.withProjectSettings(own.ownSettings()).withSetting(Settings.DISABLED_LAYER_PAIRS, null);
        Scene renamed =
                NameEdits.renameLayer(new Document(scene, true), 1, "player").scene();
        assertThat(renamed.projectSettings()).isEqualTo(scene.projectSettings());
        assertThat(renamed.settings().get(Settings.DISABLED_LAYER_PAIRS)).contains(List.of("player", "foe"));
    }

    @Test
    void aRenamedLayerChangesAnOverrideAndLeavesThePrefabsOwnValuesToIt() {
        Scene prefab = Scene.of(Entity.of("a").with(Entity.LAYER, "props"), Entity.of("b"));
        Assets assets = new Assets() {
            @Override
            public Scene source(String reference, Double pixelsPerMetre) {
                return prefab;
            }
        };
        Entity instance = Entity.of("one")
                .with(Entity.INSTANCE, "prefab.scene.json")
                .with(Entity.OVERRIDES, Map.of("b/layer", new Data("props")));
        Scene level = Instances.expanded(
                Scene.of(instance).withSetting(Settings.LAYERS, List.of("default", "props")), assets);
        Scene renamed =
                NameEdits.renameLayer(new Document(level, false), 1, "things").scene();
        assertThat(Instances.written(renamed).entity("one").header().get(Entity.OVERRIDES))
                .isEqualTo(Map.of("b/layer", new Data("things")));
        assertThat(renamed.entity("one:b").header().get(Entity.LAYER)).isEqualTo("things");
        assertThat(renamed.header().isSet(Scene.CUES)).isFalse();
    }
}
