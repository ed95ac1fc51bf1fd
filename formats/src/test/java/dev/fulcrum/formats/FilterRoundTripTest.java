package dev.fulcrum.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.formats.convert.Exporter;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.physics.PairFilter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Export then import keeps who meets whom, or says that it cannot. */
class FilterRoundTripTest extends ImportCase {
    /** In either dimension: layers, an inherited one, a mask that narrows a row, bits alone, no bits, and a trigger. */
    private static final String LAYERED = """
            {settings: {layers: ['ground', 'props', 'ghosts'], disabled_layer_pairs: [['props', 'props'], ['ghosts', 'ground']]}, entities: [
              {id: 'floor', components: {BoxCollider#: {}}},
              {id: 'shelf', layer: 'props'},
              {id: 'crate', parent: 'shelf', components: {Rigidbody#: {body_type: 'dynamic'}, BoxCollider#: {}}},
              {id: 'picky', components: {Rigidbody#: {body_type: 'dynamic'}, BoxCollider#: {layer: 'props', mask_bits: 3}}},
              {id: 'ghost', layer: 'ghosts', components: {Rigidbody#: {body_type: 'dynamic'}, BoxCollider#: {}}},
              {id: 'both', components: {Rigidbody#: {body_type: 'dynamic'}, BoxCollider#: {category_bits: 10, mask_bits: 5}}},
              {id: 'nobody', components: {Rigidbody#: {body_type: 'dynamic'}, BoxCollider#: {category_bits: 0}}},
              {id: 'nothing', components: {Rigidbody#: {body_type: 'dynamic'}, BoxCollider#: {category_bits: 0}}},
              {id: 'zone', layer: 'ghosts', components: {BoxCollider#: {is_trigger: true, mask_bits: 2}}}]}""";

    private static final String GROUPED = """
            {settings: {layers: ['a', 'b'], disabled_layer_pairs: [['b', 'b']], world_groups: {indoors: ['cave']}, disabled_sub_groups: [[0, 1]],
                contact_filters: [{tags: ['wet', 'wet'], mode: 'sensor'}]}, entities: [
              {id: 'arm', components: {Rigidbody#: {body_type: 'dynamic', collision_group: -1, group: 0, sub_group: 1}, BoxCollider#: {}}},
              {id: 'leg', components: {Rigidbody#: {body_type: 'dynamic', collision_group: -1}, BoxCollider#: {contact_tag: 'wet'}}},
              {id: 'nut', layer: 'b', components: {Rigidbody#: {body_type: 'dynamic', collision_group: 2}, BoxCollider#: {}}},
              {id: 'bolt', layer: 'b', components: {Rigidbody#: {body_type: 'dynamic', collision_group: 2}, BoxCollider#: {}}},
              {id: 'bat', world: 'cave', tags: ['enemy'], components: {Rigidbody#: {body_type: 'dynamic'}, BoxCollider#: {surface: 'fur'}, Wings: {}}}]}""";

    private static Scene parse(String text, String dimension) throws IOException {
        return SceneFiles.read(text.replace("#", dimension).getBytes(UTF_8), "test");
    }

    /** Returns the export's remarks. */
    private String roundTrip(Scene original, String format) throws IOException {
        Exporter exporter = Formats.exporter(format);
        Path file = folder.resolve("out" + exporter.suffix());
        Report report = Formats.write(exporter, original, new FileAssets(folder), file, Options.DEFAULT);
        if (exporter instanceof SceneJson) {
            scene = SceneFiles.load(file).scene();
        } else {
            read(file, Options.DEFAULT);
        }
        return String.join("\n", report.lines(true));
    }

    @ParameterizedTest
    @CsvSource({"glb, 3D", "glb-omi, 3D", "b2djson, 2D", "scene, 2D", "baked, 2D", "baked, 3D"})
    void layersAndMasksSurvive(String format, String dimension) throws IOException {
        Scene before = parse(LAYERED, dimension);
        roundTrip(before, format);
        assertThat(pairs(scene))
                .isEqualTo(pairs(before))
                .containsExactly(
                        "both+floor",
                        "both+ghost",
                        "both+zone",
                        "crate+floor",
                        "crate+ghost",
                        "crate+zone",
                        "floor+picky");
        assertThat(collider(scene.entity("zone")).get(Collider.IS_TRIGGER)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"glb", "glb-omi"})
    void allThirtyTwoLayersSurvive(String format) throws IOException {
        List<String> layers = IntStream.range(0, Settings.MAX_LAYERS)
                .mapToObj(i -> "layer" + i)
                .toList();
        Scene before = Scene.EMPTY
                .withSetting(Settings.LAYERS, layers)
                .withSetting(Settings.DISABLED_LAYER_PAIRS, List.of(List.of("layer30", "layer31")))
                .plus(layers.stream()
                        .map(name ->
                                Entity.of(name, BoxCollider3D.TYPE.create()).with(Entity.LAYER, name))
                        .toList());
        roundTrip(before, format);
        assertThat(scene.settings().get(Settings.LAYERS)).containsExactlyInAnyOrderElementsOf(layers);
        assertThat(pairs(scene)).isEqualTo(pairs(before)).hasSize(32 * 31 / 2 - 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"b2djson", "scene", "baked"})
    void collisionGroupsSurvive(String format) throws IOException {
        Scene before = parse(GROUPED, "2D");
        roundTrip(before, format);
        assertThat(pairs(scene)).isEqualTo(pairs(before)).contains("bolt+nut").doesNotContain("arm+leg");
    }

    @ParameterizedTest
    @ValueSource(strings = {"scene", "baked"})
    void sceneJsonKeepsEveryOtherFilterAndThoseOfTheProject(String format) throws IOException {
        Scene given = parse(GROUPED, "3D");
        roundTrip(given.with(Scene.SETTINGS, null).withProjectSettings(given.settings()), format);
        for (Field<?> field : Settings.TYPE.fields()) {
            assertThat((Object) scene.settings().get(field))
                    .as(field.key())
                    .isEqualTo(given.settings().get(field));
        }
        assertThat(scene.entity("arm").rigidbody().encode())
                .containsEntry("group", 0)
                .containsEntry("sub_group", 1);
        assertThat(scene.entity("leg").rigidbody().isSet(Rigidbody.GROUP)).isFalse();
        assertThat(collider(scene.entity("leg")).get(Collider.CONTACT_TAG)).isEqualTo("wet");
        assertThat(scene.inherited(scene.entity("bat"), Entity.WORLD)).isEqualTo("cave");
    }

    @ParameterizedTest
    @CsvSource({"glb, 3D", "glb-omi, 3D", "b2djson, 2D"})
    void whatAFormatCannotHoldIsReported(String format, String dimension) throws IOException {
        String lost = roundTrip(parse(GROUPED, dimension), format);
        assertThat(lost)
                .contains(
                        "The setting world_groups",
                        "The setting disabled_sub_groups",
                        "The setting contact_filters",
                        "\"arm\": The field group",
                        "\"leg\": The field contact_tag",
                        "\"bat\": The field world",
                        "\"bat\": A surface's name",
                        "\"bat\": The unknown component Wings");
        assertThat(lost.contains("The field collision_group")).isEqualTo(format.startsWith("glb"));
    }

    /** The entities that layers, bits and collision groups let meet, in alphabetical order. */
    private static List<String> pairs(Scene scene) {
        List<Entity> solids = scene.entities().stream()
                .filter(entity -> !entity.all(ComponentType.Role.COLLIDER).isEmpty())
                .toList();
        List<String> pairs = new ArrayList<>();
        for (Entity a : solids) {
            for (Entity b : solids) {
                int group = group(a) == group(b) ? group(a) : 0;
                if (a.id().compareTo(b.id()) < 0
                        && (group != 0 ? group > 0 : accepts(scene, a, b) && accepts(scene, b, a))) {
                    pairs.add(a.id() + "+" + b.id());
                }
            }
        }
        return pairs.stream().sorted().toList();
    }

    private static boolean accepts(Scene scene, Entity own, Entity other) {
        PairFilter pairs = new PairFilter(scene.settings());
        return (pairs.filter(scene, own, collider(own)).mask()
                        & pairs.filter(scene, other, collider(other)).category())
                != 0;
    }

    private static int group(Entity entity) {
        return entity.rigidbody() == null ? 0 : entity.rigidbody().get(Rigidbody.COLLISION_GROUP);
    }

    private static Component collider(Entity entity) {
        return entity.all(ComponentType.Role.COLLIDER).get(0);
    }
}
