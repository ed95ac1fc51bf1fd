package dev.fulcrum.simulation;

import static dev.fulcrum.simulation.TestScenes.FLOOR;
import static dev.fulcrum.simulation.TestScenes.body;
import static dev.fulcrum.simulation.TestScenes.count;
import static dev.fulcrum.simulation.TestScenes.position;
import static dev.fulcrum.simulation.TestScenes.run;
import static dev.fulcrum.simulation.TestScenes.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;

class LiveEditsTest {
    private static final String BOX = "'BoxCollider2D': {}";

    private final World resting = world("", FLOOR, body("box", 0, 0.5, "", BOX), body("far", 9, 0.5, "", BOX));

    @Test
    void reshapingRaisesNoExitAndWakesOnlyWhatItAffects() {
        run(resting, 60);
        resting.apply(Cue.set("box/BoxCollider2D/size", List.of(2, 1)));
        assertThat(run(resting, 5)).extracting(Event::type).containsOnly(Event.Type.COLLISION_STAY);
        assertThat(resting.state("box").mass()).isEqualTo(2);
        assertThat(resting.state("far").awake()).isFalse();
    }

    @Test
    void aRefusedBatchChangesNothing() {
        String before = resting.hash();
        assertThatThrownBy(() -> resting.apply(
                        List.of(new Cue.Destroy("far"), Cue.set("box/BoxCollider2D/size", List.of(0, 1)))))
                .hasMessageContainingAll("box", "size");
        assertThat(resting.hash()).isEqualTo(before);
        assertThat(resting.scene().contains("far")).isTrue();
    }

    @Test
    void aParentCycleIsRefusedWhicheverEntityClosesIt() {
        resting.apply(Cue.set("box/parent", "far"));
        assertThatThrownBy(() -> resting.apply(Cue.set("far/parent", "box"))).hasMessageContaining("leads back");
    }

    @Test
    void writingThePositionThatIsAlreadyThereTeleports() {
        resting.setVelocity("box", new Vec3(5, 0, 0));
        run(resting, 10);
        resting.apply(Cue.set("box/Transform2D/position", List.of(0, 0.5)));
        assertThat(position(resting, "box")).isEqualTo(new Vec3(0, 0.5, 0));
    }

    @Test
    void anIdThatIsDestroyedAndSpawnedAgainStartsAfresh() {
        run(resting, 10);
        resting.apply(
                List.of(new Cue.Destroy("box"), new Cue.Spawn(resting.scene().entity("box"))));
        assertThat(run(resting, 1).stream().filter(event -> event.involves("box")))
                .extracting(Event::type)
                .containsExactly(Event.Type.COLLISION_EXIT, Event.Type.COLLISION_ENTER);
    }

    @Test
    void aKinematicChildKeepsUpWithItsParentAndCarriesItsLoad() {
        World world = world(
                "",
                "{'id': 'lift', 'components': {'Rigidbody2D': {'body_type': 'kinematic', 'velocity': [1, 1]}}}",
                "{'id': 'deck', 'parent': 'lift', 'components': {'Transform2D': {'position': [3, 0]}, 'Rigidbody2D': {'body_type': 'kinematic'}, 'BoxCollider2D': {'size': [4, 1]}}}",
                body("load", 3, 1, "'velocity': [1, 1]", BOX));
        for (int i = 0; i < 120; i++) {
            world.step();
            assertThat(position(world, "deck").distance(position(world, "lift").plus(new Vec3(3, 0, 0))))
                    .isLessThan(1e-9);
        }
        assertThat(position(world, "load").distance(new Vec3(5, 3, 0))).isLessThan(0.01);
    }

    @Test
    void tuningAMotorLeavesTheJointsZeroWhereItWas() {
        World world = world(
                "'gravity': [0, 0]",
                body(
                        "door",
                        0,
                        0,
                        "",
                        BOX + ", 'Joint2D': {'limits': [0, 60], 'motor_speed': 90, 'max_motor_force': 10}"));
        run(world, 30);
        world.apply(Cue.set("door/Joint2D/motor_speed", 180));
        run(world, 60);
        assertThat(world.state("door").pose().rotation().angleZ()).isCloseTo(60, within(0.5));
    }

    @Test
    void aGrabbedBodyGoesToThePointerAndFallsWhenLetGo() {
        resting.apply(new Cue.Grab("box", new Vec3(0.4, 0.4, 0), new Vec3(2, 4, 0)));
        run(resting, 120);
        assertThat(resting.state("box").pose().toWorld(new Vec3(0.4, 0.4, 0)).distance(new Vec3(2, 4, 0)))
                .isLessThan(0.02);
        resting.apply(new Cue.Release("box"));
        assertThat(count(run(resting, 60), Event.Type.COLLISION_ENTER)).isPositive();
    }

    @Test
    void aFastBodyDoesNotJumpOverAThinTrigger() {
        World world = world(
                "'gravity': [0, 0]",
                TestScenes.fixed("line", 5, 0, "'BoxCollider2D': {'size': [0.05, 4], 'is_trigger': true}"),
                body("shot", 0, 0, "'velocity': [200, 0]", "'CircleCollider2D': {'radius': 0.1}"));
        assertThat(run(world, 5))
                .extracting(Event::type)
                .containsExactly(Event.Type.TRIGGER_ENTER, Event.Type.TRIGGER_EXIT);
    }
}
