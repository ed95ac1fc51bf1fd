package dev.fulcrum.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import org.junit.jupiter.api.Test;

/** Ball joints as they are solved in a ragdoll that lies among other things. */
class LimpBallsTest {
    private static final int LIMBS = 5;
    private static final Vec3 ALONG = new Vec3(1, 0, 0);

    @Test
    void aChainThatFallsOverAPostKeepsItsAnchorsAndConesAndRewindsExactly() {
        Stagehand.trials(Dimension.THREE_D, 4, LimpBallsTest::drape);
    }

    private static void drape(Stagehand set) {
        double cone = set.between(10, 35);
        set.floor(1, "").add("post", new Vec3(0.8, 0.75, 0), Vec3.ZERO, set.box(0.2, 1.5, 2, ""));
        for (int i = 0; i < LIMBS; i++) {
            set.add(
                    "limb" + i,
                    new Vec3(0.4 * i, 1.6, 0),
                    Vec3.ZERO,
                    set.box(0.38, 0.1, set.between(0.1, 0.3), "offset: [0, 0.02, 0.01]"),
                    set.dynamic(set.between(2, 6), Vec3.ZERO),
                    i == 0
                            ? ""
                            : "Joint3D: {other: 'limb" + (i - 1) + "', anchor: [-0.2, 0, 0], cone_angle: " + cone
                                    + "}");
        }
        World world = set.world("");
        World twin = new World(world.scene(), Assets.NONE);
        double widest = 0;
        double gap = 0;
        for (int step = 0; step < 90; step++) {
            twin.restore(world.snapshot());
            world.step();
            twin.step();
            assertThat(twin.hash()).isEqualTo(world.hash());
            for (int i = 1; i < LIMBS; i++) {
                Pose before = world.state("limb" + (i - 1)).pose();
                Pose pose = world.state("limb" + i).pose();
                gap = Math.max(gap, pose.toWorld(ALONG.times(-0.2)).distance(before.toWorld(ALONG.times(0.2))));
                widest = Math.max(
                        widest,
                        Math.toDegrees(Math.acos(
                                Math.min(1, pose.directionToWorld(ALONG).dot(before.directionToWorld(ALONG))))));
            }
        }
        assertThat(gap).isLessThan(0.02);
        assertThat(widest).as("of %s", cone).isBetween(cone - 1, cone + 5);
    }
}
