package dev.fulcrum.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.RunFailedException;
import dev.fulcrum.simulation.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In each loader, a character takes stairs, jumps as it is told and rides a path, as it does in our engine. */
class WalkersAgreeTest {
    private static final String SCENE = """
            {entities: [
              {id: 'floor', components: {Transform#: {position: [0, -0.5@]}, BoxCollider#: {size: [60, 1$]}}},
              {id: 'stair', components: {Transform#: {position: [4, 0@]}, BoxCollider#: {size: [4, 0.5$]}}},
              {id: 'kerb', components: {Transform#: {position: [6, 0@]}, BoxCollider#: {size: [2, 1.4$]}}},
              {id: 'lift', components: {Transform#: {position: [-20, 2@]}, BoxCollider#: {size: [3, 0.4$]}, Rigidbody#: {body_type: 'kinematic'},
                PathMover: {points: [[0, 0], [0, 1], [1, 2]], smooth: true, wait: 0.3}}},
              %s],
             cues: [{step: 5, walk: 'climber', value: 1}, {step: 5, jump: 'leaper'}, {step: 12, jump: 'leaper', value: false},
               {step: 30, jump: 'leaper'}, {step: 40, jump: 'leaper'}]}""";

    @TempDir
    Path folder;

    private static String hero(String id, double x, double y, String fields) {
        return "{id: '" + id + "', components: {Transform#: {position: [" + x + ", " + y
                + "@]}, CapsuleCollider#: {radius: 0.3, height: 1.8},"
                + " Rigidbody#: {body_type: 'dynamic', fixed_rotation: true}, CharacterController#: {" + fields + "}}}";
    }

    @ParameterizedTest
    @CsvSource({"gdx-box2d, 2D", "box2d3, 2D", "rapier, 3D"})
    void everyBodyKeepsNearOurs(String name, String dimension) throws IOException {
        boolean deep = dimension.equals("3D");
        String text = SCENE.formatted(String.join(
                ",",
                hero("climber", 0, 0.9, "step_height: 0.3, acceleration: 10"),
                hero("rider", -20, 3.1, ""),
                hero("leaper", -10, 0.9, "jump_cut: 0.5, air_jumps: 1, fall_gravity_scale: 2, max_fall_speed: 5")));
        Scene scene = SceneFiles.read(
                text.replace("#", dimension)
                        .replace("@", deep ? ", 0" : "")
                        .replace("$", deep ? ", 4" : "")
                        .getBytes(UTF_8),
                "walkers");
        try (Engines engines = new Engines(Machine.current(folder));
                World ours = new World(scene, Assets.NONE)) {
            try {
                engines.named(name).locate(engines.machine());
            } catch (RunFailedException missing) {
                abort(missing.getMessage());
            }
            try (ForeignRun theirs = engines.start(engines.named(name), scene, new FileAssets(folder))) {
                while (ours.steps() < 200) {
                    ours.step();
                    theirs.step();
                    for (String id : List.of("climber", "leaper", "rider", "lift")) {
                        assertThat(theirs.state(id)
                                        .pose()
                                        .position()
                                        .distance(ours.state(id).pose().position()))
                                .as("%s at step %d", id, ours.steps())
                                .isLessThan(id.equals("lift") ? 0.001 : 0.1);
                    }
                }
                assertThat(theirs.state("climber").pose().position().distance(new Vec3(4.7, 1.15, 0)))
                        .isLessThan(0.03);
                assertThat(theirs.state("rider").grounded()).isTrue();
            }
        }
    }
}
