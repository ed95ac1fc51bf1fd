package dev.fulcrum.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.convert.Imported;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.simulation.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A body on each of the richer 3D joints ends where it does in our engine, in Rapier and after a trip through glTF. */
class GeneralJointsTest {
    private static final int STEPS = 150;
    private static final List<String> EVERYWHERE = List.of(
            "type: 'ball', axis: [0, 1, 0], anchor: [0.4, 0.3, 0], cone_angle: 25, twist_limits: [-5, 20], reference_rotation: [15, 20, 35]",
            "type: 'ball', axis: [0, 1, 0], anchor: [0.4, 0, 0], spring_stiffness: 30, spring_damping: 1",
            "type: 'ball', anchor: [0.4, 0, 0], max_motor_force: 50",
            "type: 'hinge', axis: [0, 0, 1], anchor: [0.4, 0, 0], spring_stiffness: 30, spring_damping: 0.4",
            "type: 'slider', axis: [0, 1, 0], spring_stiffness: 90, spring_damping: 0.6, motor_speed: 9, max_motor_force: 5",
            "type: 'fixed', spring_stiffness: 90, spring_damping: 1",
            "type: 'distance', other_anchor: [50, 2, 0], spring_stiffness: 90, spring_damping: 1",
            "type: 'wheel', axis: [0, 1, 0], spring_stiffness: 90, spring_damping: 1, steer_angle: 25, motor_speed: 40, max_motor_force: 50",
            "type: 'wheel', axis: [0, 1, 0], limits: [-0.3, 0.1], motor_speed: 400, max_motor_force: 50, brake_torque: 9",
            "type: 'six_dof', linear_x: {motion: 'limited', limits: [-0.2, 0.3]}, linear_y: {motion: 'free', stiffness: 60, damping: 20, target: 0.5, target_speed: 0.3}",
            "type: 'six_dof', axis: [0, 0, 1], anchor: [0.4, 0, 0], angular_x: {motion: 'limited', limits: [-10, 30]}, reference_rotation: [10, 20, 25]",
            "type: 'six_dof', angular_y: {motion: 'free', per_mass: true, stiffness: 40, damping: 12, target: 50}, linear_y: {motion: 'free', damping: 60}");
    private static final List<String> ONLY_IN_GLTF = List.of(
            "type: 'six_dof', linear_y: {motion: 'limited', limits: [-0.1, 1], limit_stiffness: 70, limit_damping: 9}, linear_x: {motion: 'free', stiffness: 99, target: 9, max_force: 8}",
            "type: 'six_dof', anchor: [0.4, 0, 0], linear_x: {motion: 'free'}, linear_y: {motion: 'free'}, distance_limit: {axes: 'xy', limits: [0, 0.4]}",
            "type: 'six_dof', anchor: [0.4, 0.1, 0.2], angular_y: {motion: 'free'}, angular_z: {motion: 'limited', limits: [-10, 20]}",
            "type: 'six_dof', anchor: [0.4, 0, 0], angular_x: {motion: 'free'}, angular_y: {motion: 'free'}, angular_z: {motion: 'free'}, cone_limit: {axes: 'xyz', limits: [0, 30]}");

    @TempDir
    Path folder;

    /** Each joint is there twice: to the world, and to a kinematic body. */
    private static Scene scene(List<String> joints) throws IOException {
        StringBuilder text = new StringBuilder(
                "{entities: [{id: 'base', components: {Transform3D: {}, Rigidbody3D: {body_type: 'kinematic'}, BoxCollider3D: {offset: [0, 9, 0]}}}");
        for (int i = 0; i < 2 * joints.size(); i++) {
            text.append(", {id: 'b" + i + "', components: {Transform3D: {position: [" + 4 * i
                    + ", 0, 0], rotation: [10, 20, 30]}, BoxCollider3D: {size: [1, 0.6, 0.8]},"
                    + " Rigidbody3D: {body_type: 'dynamic', mass: 2, linear_damping: 2, angular_damping: 2}, Joint3D: {"
                    + (i % 2 == 0 ? "" : "other: 'base', ") + joints.get(i / 2) + "}}}");
        }
        return SceneFiles.read((text + "]}").getBytes(UTF_8), "joints");
    }

    private static void assertEndsAlike(Scene scene, Run other, double metres) {
        try (World ours = new World(scene, Assets.NONE)) {
            for (int step = 0; step < STEPS; step++) {
                ours.step();
                other.step();
            }
            SoftAssertions.assertSoftly(softly -> {
                for (Entity entity : scene.entities()) {
                    for (Vec3 corner : List.of(new Vec3(0.5, 0.3, 0.4), new Vec3(0.5, -0.3, -0.4))) {
                        softly.assertThat(other.state(entity.id())
                                        .pose()
                                        .toWorld(corner)
                                        .distance(ours.state(entity.id()).pose().toWorld(corner)))
                                .as("%s", entity.find(Joint3D.TYPE))
                                .isLessThan(metres);
                    }
                }
            });
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"glb", "glb-omi"})
    void afterATripThroughGltf(String format) throws IOException {
        Scene scene =
                scene(Stream.concat(EVERYWHERE.stream(), ONLY_IN_GLTF.stream()).toList());
        Path file = folder.resolve("joints.glb");
        Formats.write(Formats.exporter(format), scene, new FileAssets(folder), file, Options.DEFAULT);
        Imported imported = Formats.read(file, Options.DEFAULT);
        assertThat(imported.report().notes())
                .filteredOn(note -> !note.entity().isEmpty() && note.outcome() != Report.Outcome.ASSUMED)
                .isEmpty();
        Scene back = imported.loaded().scene();
        // glTF has no damping.
        back = back.update(
                scene.entities().stream().skip(1).map(Entity::id).toList(),
                entity -> entity.update(
                        Slot.first(Rigidbody3D.TYPE),
                        body -> body.with(Rigidbody.LINEAR_DAMPING, 2.0).with(Rigidbody.ANGULAR_DAMPING, 2.0)));
        try (World world = new World(back, Assets.NONE)) {
            assertEndsAlike(scene, world, 0.005);
        }
    }

    @Test
    void inRapier() throws IOException {
        Scene scene = scene(EVERYWHERE);
        RapierTest.running(folder, scene, run -> assertEndsAlike(scene, run, 0.04));
    }

    @Test
    void rapiersLoaderAndTheReportNameTheSameLimits() throws IOException {
        Scene scene = scene(Stream.concat(
                        ONLY_IN_GLTF.stream(), Stream.of("max_motor_force: 1", "type: 'wheel', axis: [0.3, 1, 0]"))
                .toList());
        Report report = new Report();
        new Rapier().limits(scene, new FileAssets(folder), report);
        RapierTest.running(
                folder,
                scene,
                run -> assertThat(run.unsupported().notes())
                        .hasSize(12)
                        .usingRecursiveFieldByFieldElementComparatorIgnoringFields("outcome")
                        .containsExactlyInAnyOrderElementsOf(report.notes()));
    }
}
