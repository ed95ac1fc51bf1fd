package dev.fulcrum.formats.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.convert.Imported;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Source;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.physics.Filter;
import dev.fulcrum.scene.physics.PairFilter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What other engines find in an exported file, and what comes back. */
class GlbExportTest {
    @TempDir
    Path folder;

    private Value json = new Value("", null);
    private String report = "";

    private Scene roundTrip(String format, String entities) throws IOException {
        Path file = folder.resolve("out.glb");
        Scene scene = SceneFiles.read(("{entities: [" + entities + "]}").getBytes(UTF_8), "ours");
        report = String.join(
                "\n",
                Formats.write(Formats.exporter(format), scene, new FileAssets(folder), file, Options.DEFAULT)
                        .lines(true));
        json = new GltfFile(new Source(file)).root;
        Imported imported = Formats.read(file, Options.DEFAULT);
        assertThat(imported.report().lines(true)).noneMatch(line -> line.contains("Inertia"));
        return imported.loaded().scene();
    }

    private Value node(String name) {
        return json.get("nodes").items().stream()
                .filter(node -> node.get("name").text().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private Value table(String name, int index) {
        return json.extension(GltfFile.KHR).get(name).items().get(index);
    }

    @ParameterizedTest
    @ValueSource(strings = {"glb", "glb-omi"})
    void idsTagsAndPropertiesComeBack(String format) throws IOException {
        Scene after = roundTrip(format, """
                {id: 'c1', name: 'Crate', tags: ['loot'], properties: {coins: [3, 'gold']},
                 components: {Rigidbody3D: {body_type: 'dynamic', mass: 7}, BoxCollider3D: {size: [3, 1, 2]}}},
                {id: 'r1', name: 'Rock', tags: ['cover'], components: {ConvexCollider3D: {}}},
                {id: 'start', tags: ['spawn'], components: {Transform3D: {position: [1, 2, 3]}}}""");
        assertThat(node("Crate").get("extras").get("fulcrum").get("id").text()).isEqualTo("c1");
        assertThat(after.entities()).extracting(Entity::id).containsExactly("c1", "r1", "start");
        assertThat(after.entity("c1").header().encode())
                .containsEntry("name", "Crate")
                .containsEntry("tags", List.of("loot"))
                .hasEntrySatisfying(
                        "properties", value -> assertThat(value).asString().contains("coins", "gold"));
        assertThat(after.entity("r1").header().get(Entity.TAGS)).containsExactly("cover");
        assertThat(after.entity("start").localPose().position()).isEqualTo(new Vec3(1, 2, 3));
        assertThat(report).doesNotContain("tags");
    }

    @Test
    void theDefaultCombineRulesAreSpeltOut() throws IOException {
        Scene after = roundTrip("glb", "{id: 'ice', components: {BoxCollider3D: {friction: 0.04, restitution: 0.3}}}");
        assertThat(table("physicsMaterials", 0).get("dynamicFriction").number(0))
                .isEqualTo(0.2);
        assertThat(table("physicsMaterials", 0).get("frictionCombine").text()).isEqualTo("multiply");
        assertThat(table("physicsMaterials", 0).get("restitutionCombine").text())
                .isEqualTo("maximum");
        assertThat(ColliderParts.colliderOf(after.entity("ice")).encode())
                .containsEntry("friction", 0.04)
                .doesNotContainKeys("friction_combine", "restitution_combine");
    }

    @Test
    void besideAStatedRuleFrictionIsAsItIs() throws IOException {
        roundTrip("glb", """
                {id: 'ice', components: {BoxCollider3D: {friction: 0.04}}},
                {id: 'glue', components: {BoxCollider3D: {friction_combine: 'maximum'}}}""");
        assertThat(table("physicsMaterials", 0).get("dynamicFriction").number(0))
                .isEqualTo(0.04);
        assertThat(report).contains("Only some colliders set friction_combine");
    }

    @Test
    void aJointToTheWorldIsOnTheMovingBody() throws IOException {
        Scene after = roundTrip("glb", """
                {id: 'door', components: {Rigidbody3D: {body_type: 'dynamic'}, BoxCollider3D: {},
                 Joint3D: {type: 'hinge', axis: [0, 1, 0], limits: [-10, 80], motor_speed: 30, max_motor_force: 5}}}""");
        Value child = json.get("nodes").at(node("door").get("children").items().get(0));
        assertThat(child.extension(GltfFile.KHR).get("joint").exists()).isTrue();
        assertThat(after.entity("door").find(Joint3D.TYPE).encode())
                .containsEntry("axis", List.of(0.0, 1.0, 0.0))
                .containsEntry("limits", List.of(-10.0, 80.0))
                .containsEntry("motor_speed", 30.0);
    }

    @Test
    void omiStatesTheInertia() throws IOException {
        roundTrip(
                "glb-omi",
                "{id: 'ball', components: {Rigidbody3D: {body_type: 'dynamic', mass: 10}, SphereCollider3D: {}}}");
        Value motion = node("ball").extension(GltfFile.OMI).get("motion");
        assertThat(motion.get("inertiaDiagonal").vector(Vec3.ZERO).x()).isCloseTo(1, within(1e-9));
    }

    @Test
    void collisionGroupsAndRigsStillDecideWhoMeetsWhom() throws IOException {
        Scene after = roundTrip("glb", """
                {id: 'floor', components: {BoxCollider3D: {}}},
                {id: 'a', components: {Rigidbody3D: {body_type: 'dynamic', collision_group: -1}, BoxCollider3D: {}}},
                {id: 'b', components: {Rigidbody3D: {body_type: 'dynamic', collision_group: -1}, BoxCollider3D: {}}},
                {id: 'limb', components: {Rigidbody3D: {body_type: 'rig'}, BoxCollider3D: {}}}""");
        PairFilter pairs = new PairFilter(after.settings());
        List<Filter> all = after.entities().stream()
                .map(entity -> pairs.filter(after, entity, ColliderParts.colliderOf(entity)))
                .toList();
        assertThat(pairs.result(all.get(1), all.get(0), false)).isEqualTo(PairFilter.Result.SOLID);
        assertThat(pairs.result(all.get(1), all.get(2), false)).isEqualTo(PairFilter.Result.NONE);
        assertThat(pairs.result(all.get(3), all.get(0), false)).isEqualTo(PairFilter.Result.NONE);
    }
}
