package dev.fulcrum.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.simulation.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs through a child that is our own world, beside direct runs of the same scenes. */
class ForeignRunTest {
    private static final FakeEngine LEAST = new FakeEngine();
    private static final FileAssets ASSETS = new FileAssets(Path.of("."));
    private static final Engines ENGINES = new Engines(Machine.current(Path.of("target/no-settings")));

    @AfterAll
    static void endChildren() {
        ENGINES.close();
    }

    /** A ball that falls through a zone to the floor, a pendulum, and a flag that the ball carries. */
    static Scene scene(String more) {
        String text = """
                {entities: [
                  {id: 'floor', components: {Transform2D: {position: [0, -0.5]}, BoxCollider2D: {size: [40, 1]}}},
                  {id: 'zone', components: {Transform2D: {position: [0, 1.5]}, BoxCollider2D: {size: [4, 0.2], is_trigger: true}}},
                  {id: 'ball', components: {Transform2D: {position: [0, 3]}, CircleCollider2D: {radius: 0.5},
                    Rigidbody2D: {body_type: 'dynamic', angular_velocity: 30}}},
                  {id: 'flag', parent: 'ball', components: {Transform2D: {position: [1, 0]}}},
                  {id: 'bob', components: {Transform2D: {position: [12, 8]}, CircleCollider2D: {radius: 0.3},
                    Rigidbody2D: {body_type: 'dynamic'}, Joint2D: {type: 'revolute', anchor: [-2, 0]}}}],
                %s}""".formatted(more);
        try {
            return SceneFiles.read(text.getBytes(UTF_8), "test");
        } catch (ResourceException bad) {
            throw new AssertionError(bad);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "set: 'ball/CircleCollider2D/restitution', value: 0.8",
                "set: 'settings/gravity', value: [1, -4]",
                "set: 'ball/Rigidbody2D/velocity', value: [3, 1]",
                "set: 'ball/Rigidbody2D/angular_velocity', value: 30",
                "set: 'ball/Transform2D/position', value: [0, 3]",
                "set: 'floor/Transform2D/position', value: [0, -1]",
                "set: 'ball/CircleCollider2D/radius', value: 0.7",
                "set: 'ball/Rigidbody2D/body_type', value: 'static'",
                "set: 'bob/Joint2D/max_motor_force', value: 2",
                "set: 'bob/Joint2D/break_force', value: 0.01}, {step: 20, destroy: 'zone'",
                "set: 'ball/Joint2D', value: {type: 'revolute', anchor: [0.2, 0]}",
                "set: 'settings/physics_rate', value: 120}, {step: 20, destroy: 'zone'",
                "set: 'bob/Joint2D', value: [{type: 'revolute', break_force: 0.01}, {type: 'revolute', anchor: [-2, 0], enabled: false}]}, {step: 20, set: 'bob/Joint2D[0]', value: null}, {step: 20, set: 'bob/Joint2D/enabled', value: true",
                "impulse: 'flag', value: [2, 0]",
                "destroy: 'floor'",
                "destroy: 'ball'}, {step: 11, impulse: 'ball', value: [1, 1]",
                "spawn: {id: 'box', components: {Transform2D: {position: [-5, 2]}, BoxCollider2D: {}, Rigidbody2D: {body_type: 'dynamic'}}}"
            })
    void aLiveEditActsAsInOurOwnWorld(String cue) {
        Scene scene = scene("cues: [{step: 10, " + cue + "}]");
        for (FakeEngine engine : List.of(LEAST, new FakeEngine("update"))) {
            try (World ours = new World(scene, ASSETS);
                    Run theirs = ENGINES.start(engine, scene, ASSETS)) {
                for (int i = 0; i < 70; i++) {
                    ours.step();
                    theirs.step();
                }
                assertThat(theirs.scene()).isEqualTo(ours.scene());
                for (Entity entity : ours.scene().entities()) {
                    EntityState expected = ours.state(entity.id());
                    EntityState actual = theirs.state(entity.id());
                    assertThat(actual.pose().position().distance(expected.pose().position()))
                            .as(entity.id())
                            .isLessThan(0.01);
                    assertThat(actual.kineticEnergy())
                            .as(entity.id())
                            .isCloseTo(expected.kineticEnergy(), within(0.05));
                }
            }
        }
    }

    @Test
    void eventsAreOursThoughTheWorldIsBuiltAgainWhileThingsTouch() {
        Scene scene =
                scene("cues: [{step: 30, destroy: 'bob'}, {step: 55, destroy: 'zone'}, {step: 60, destroy: 'floor'}]");
        List<String> seen = new ArrayList<>();
        try (World ours = new World(scene, ASSETS);
                Run theirs = ENGINES.start(LEAST, scene, ASSETS)) {
            for (int i = 0; i < 70; i++) {
                ours.step();
                theirs.step();
                assertThat(outline(theirs)).as("step " + i).containsExactlyInAnyOrderElementsOf(outline(ours));
                theirs.eventsWithoutStays().forEach(event -> seen.add(event.name()));
            }
        }
        assertThat(seen)
                .containsExactly(
                        "physics_trigger_enter",
                        "physics_trigger_exit",
                        "physics_collision_enter",
                        "physics_hit",
                        "physics_collision_exit");
    }

    private static List<String> outline(Run run) {
        return run.events().stream()
                .map(event -> event.name() + " " + event.entity() + " " + event.other() + " "
                        + Math.round(event.normal().y()))
                .toList();
    }

    @Test
    void anEngineThatTakesCuesGivesOurBits() {
        Scene scene = scene("cues: [{step: 10, impulse: 'ball', value: [0.1, 0.3]}, {step: 50, destroy: 'zone'}]");
        try (World ours = new World(scene, ASSETS);
                Run theirs = ENGINES.start(new FakeEngine("apply"), scene, ASSETS)) {
            for (int i = 0; i < 90; i++) {
                ours.step();
                theirs.step();
                assertThat(theirs.events()).isEqualTo(ours.events());
                for (String id : List.of("ball", "bob")) {
                    assertThat(theirs.state(id))
                            .usingRecursiveComparison()
                            .ignoringFields("kineticEnergy", "centerOfMass")
                            .isEqualTo(ours.state(id));
                }
            }
        }
    }

    @Test
    void aRefusedEditChangesNothing() {
        try (Run edited = ENGINES.start(LEAST, scene(""), ASSETS);
                Run left = ENGINES.start(LEAST, scene(""), ASSETS)) {
            for (int i = 0; i < 20; i++) {
                if (i == 10) {
                    assertThatThrownBy(() -> edited.apply(
                                    List.of(new Cue.Destroy("ball"), new Cue.Spawn(Entity.of("forbidden")))))
                            .isInstanceOf(BadValueException.class)
                            .hasMessageContaining("fake refused to load: No such thing.");
                    assertThatThrownBy(() -> edited.apply(List.of(Cue.set("ball/CircleCollider2D/radius", -1))))
                            .isInstanceOf(InvalidSceneException.class);
                    assertThatThrownBy(() -> edited.apply(List.of(new Cue.Jump("ball"))))
                            .hasMessageContaining("fake takes no walk, jump");
                }
                edited.step();
                left.step();
            }
            assertThat(edited.scene()).isEqualTo(left.scene());
            assertThat(edited.state("ball")
                            .pose()
                            .position()
                            .distance(left.state("ball").pose().position()))
                    .isLessThan(1e-6);
        }
    }

    @Test
    void aGrabbedBodyGoesToTheMouseAndFallsWhenLetGo() {
        try (Run run = ENGINES.start(LEAST, scene(""), ASSETS)) {
            Vec3 mouse = new Vec3(-4, 6, 0);
            run.apply(List.of(new Cue.Grab("ball", Vec3.ZERO, mouse)));
            IntStream.range(0, 60).forEach(i -> run.step());
            assertThat(run.state("ball").pose().position().distance(mouse)).isLessThan(0.02);
            run.apply(List.of(new Cue.Release("ball")));
            IntStream.range(0, 30).forEach(i -> run.step());
            assertThat(run.state("ball").velocity().y()).isCloseTo(-9.81 / 2, within(0.2));
        }
    }

    @Test
    void aProbeThatReportsOnlyItsHitGoesOnFollowingItsBody() throws IOException {
        Replica replica = new Replica(scene(""), ASSETS);
        replica.read(Json.parse(
                "{\"states\": {\"flag\": {\"hit\": {\"entity\": \"floor\", \"distance\": 3}}}}".getBytes(UTF_8)));
        replica.read(Json.parse("{\"states\": {\"ball\": {\"position\": [5, 2]}}}".getBytes(UTF_8)));
        EntityState probe = replica.state(replica.entity("flag"));
        assertThat(probe.pose().position()).isEqualTo(new Vec3(6, 2, 0));
        assertThat(probe.hit().distance()).isEqualTo(3);
    }

    @Test
    void theLoadersOwnLimitsAreKept() {
        try (ForeignRun run = ENGINES.start(LEAST, scene(""), ASSETS)) {
            assertThat(run.unsupported().lines(true)).containsExactly("left out: Magic.");
        }
    }

    @Test
    void aDimensionThatTheEngineLacksIsRefused() {
        Scene solid = scene("").plus(Entity.of("cube", BoxCollider3D.TYPE.create()));
        assertThatThrownBy(() -> ENGINES.start(LEAST, solid, ASSETS))
                .hasMessageContaining("entity \"cube\": fake has no 3D physics.");
    }
}
