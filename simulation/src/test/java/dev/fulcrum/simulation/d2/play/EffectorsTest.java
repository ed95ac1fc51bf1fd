package dev.fulcrum.simulation.d2.play;

import static dev.fulcrum.simulation.d2.play.Rig.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.Event;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;

class EffectorsTest {
    private static final String WEIGHTLESS =
            "Rigidbody2D: {body_type: 'dynamic', gravity_scale: 0, auto_mass: false}, CircleCollider2D: {radius: 0.25}";
    private static final String CRATE = entity("crate", 0, 0.5, DYNAMIC + "BoxCollider2D: {}");

    private static String pool(String id, double x, String fields) {
        return entity(
                id, x, 0, "BoxCollider2D: {size: [10, 20], is_trigger: true}, BuoyancyEffector2D: {" + fields + "}");
    }

    @Test
    void anOrbitKeepsItsRadiusForTwentyTurns() {
        Rig rig = new Rig(
                entity("sun", 0, 0, "PointEffector2D: {force_magnitude: 200, falloff: 'inverse_square'}"),
                entity("planet", 2, 0, WEIGHTLESS));
        rig.world.setVelocity("planet", new Vec3(0, 10, 0));
        rig.run(1500, () -> assertEquals(2, rig.at("planet").length(), 0.03));
    }

    @Test
    void aGentleForceNeverLetsAFreeBodySleep() {
        assertEquals(
                0.05,
                new Rig(entity("probe", 0, 0, WEIGHTLESS + ", ConstantForce2D: {force: [0.01, 0]}"))
                        .run(300)
                        .velocity("probe")
                        .x(),
                1e-4);
    }

    @Test
    void aHeldBodySleepsInABreezeUntilTheEffectorChanges() {
        for (String effector : List.of("PointEffector2D", "AreaEffector2D")) {
            String trigger = effector.startsWith("Area") ? ", BoxCollider2D: {size: [200, 9], is_trigger: true}" : "";
            Rig rig = new Rig(FLOOR, CRATE, entity("source", 50, 0.5, effector + ": {force_magnitude: 1}" + trigger))
                    .run(120);
            assertFalse(rig.world.state("crate").awake());
            rig.apply(Cue.set("source/" + effector + "/force_magnitude", 10)).run(60);
            assertEquals(10 - 0.5 * 9.81, rig.velocity("crate").x(), 0.2);
        }
    }

    @Test
    void windThatArrivesWakesASleeper() {
        Rig rig = new Rig(
                        FLOOR,
                        CRATE,
                        entity(
                                "wind",
                                50,
                                0,
                                "BoxCollider2D: {size: [20, 9], is_trigger: true}, AreaEffector2D: {force_magnitude: 10}"))
                .run(120);
        rig.world.teleport("wind", Vec3.ZERO, Quat.IDENTITY);
        assertTrue(rig.run(30).at("crate").x() > 0.4);
    }

    @Test
    void aTargetVelocityHoldsAgainstGravityAndFriction() {
        String stream =
                "BoxCollider2D: {size: [99, 99], is_trigger: true}, AreaEffector2D: {mode: 'target_velocity', force_magnitude: 3, force_angle: ";
        assertEquals(
                3,
                new Rig(CRATE, entity("up", 0, 0, stream + "90}"))
                        .run(60)
                        .velocity("crate")
                        .y(),
                0.01);
        assertEquals(
                3,
                new Rig(FLOOR, CRATE, entity("along", 0, 0, stream + "0}"))
                        .run(60)
                        .velocity("crate")
                        .x(),
                0.1);
    }

    @Test
    void undampedBobbingKeepsItsHeight() {
        Rig rig = new Rig(
                        pool("pool", 0, "linear_drag: 0, angular_drag: 0"),
                        entity("raft", 0, 0.3, DYNAMIC + "BoxCollider2D: {size: [4, 1]}"))
                .run(1200);
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        rig.run(100, () -> heights.accept(rig.at("raft").y()));
        assertEquals(0.3, heights.getMax(), 0.02);
    }

    @Test
    void aVeryLightPlankFloatsCalmly() {
        Rig rig = new Rig(
                        pool("pool", 0, ""),
                        entity("plank", 0, 0.06, DYNAMIC + "BoxCollider2D: {size: [2, 0.1], density: 0.01}"))
                .run(300);
        assertEquals(0.05 - 0.1 * 0.01 / 2, rig.at("plank").y(), 0.003);
        assertEquals(0, rig.velocity("plank").length(), 0.06);
    }

    @Test
    void twoPoolsThatMeetLiftOnce() {
        Rig rig = new Rig(
                        pool("left", -5, "linear_drag: 5"),
                        pool("right", 5, "linear_drag: 5"),
                        entity("log", 0, 0, DYNAMIC + "CapsuleCollider2D: {size: [3, 1]}"))
                .run(200);
        assertEquals(0, rig.at("log").y(), 0.005);
    }

    @Test
    void aBumperKicksAtItsSpeedWhateverTheMass() {
        for (int density : List.of(1, 50)) {
            Rig rig = new Rig(
                    entity("bumper", 0, 0, "CircleCollider2D: {}, Bumper2D: {speed: 8}"),
                    entity("ball", 0, 1.2, DYNAMIC + "CircleCollider2D: {density: " + density + "}"));
            DoubleSummaryStatistics speeds = new DoubleSummaryStatistics();
            rig.run(40, () -> speeds.accept(rig.velocity("ball").y()));
            assertEquals(8, speeds.getMax(), 1e-4);
            assertEquals(
                    List.of(1L, 1L),
                    List.of(rig.count(Event.Type.COLLISION_ENTER), rig.count(Event.Type.COLLISION_EXIT)));
        }
    }

    @Test
    void pairedPortalsSendABodyOnceAndTurnItsVelocity() {
        String gate = "BoxCollider2D: {is_trigger: true}, Portal2D: {velocity: 'turn', target: ";
        Rig rig = new Rig(
                        entity("in", 2, 0, gate + "'out'}"),
                        entity("out", 20, 0, gate + "'in'}"),
                        entity("ball", 0, 0, WEIGHTLESS))
                .apply(Cue.set("out/Transform2D/rotation", 90));
        rig.world.setVelocity("ball", new Vec3(3, 0, 0));
        rig.run(30).run(60);
        assertEquals(20, rig.at("ball").x(), 1e-4);
        assertEquals(3, rig.velocity("ball").y(), 1e-4);
        assertEquals(List.of(2L, 2L), List.of(rig.count(Event.Type.TRIGGER_ENTER), rig.count(Event.Type.TRIGGER_EXIT)));
    }

    @Test
    void jointedBodiesTravelTogether() {
        Rig rig = new Rig(
                        entity("in", 0, 0, "BoxCollider2D: {is_trigger: true}, Portal2D: {target: 'out'}"),
                        "{id: 'out', components: {Transform2D: {position: [20, 0]}}}",
                        entity("head", 0, 0, WEIGHTLESS),
                        entity("tail", -3, 0, WEIGHTLESS + ", Joint2D: {type: 'weld', other: 'head'}"))
                .run(5);
        assertEquals(17, rig.at("tail").x(), 1e-3);
    }
}
