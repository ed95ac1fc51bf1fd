package dev.fulcrum.simulation;

import static dev.fulcrum.simulation.TestScenes.position;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SweptCrowdTest {
    /** A restored world knows nothing of the last search for pairs, and must find the same strikes. */
    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void aCrowdStaysInItsDrumAndRewindsExactly(Dimension dimension) {
        Stagehand.trials(dimension, 1, SweptCrowdTest::tumble);
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void aSmallIslandIsSweptAlikeWhateverElseIsAwake(Dimension dimension) {
        World alone = shootAStack(new Stagehand(dimension, 0), 0);
        World crowded = shootAStack(new Stagehand(dimension, 0), 220);
        for (int step = 0; step < 20; step++) {
            alone.step();
            crowded.step();
            for (int i = 0; i < 6; i++) {
                assertThat(position(crowded, "b" + i))
                        .as("b%d at step %d", i, step)
                        .isEqualTo(position(alone, "b" + i));
            }
        }
    }

    private static World shootAStack(Stagehand set, int others) {
        set.floor(1, "");
        for (int i = 0; i < 6; i++) {
            set.add(
                    "b" + i,
                    new Vec3(i < 3 ? -0.7 : 0, 0.1 + 0.2 * (i % 3), 0),
                    Vec3.ZERO,
                    set.box(0.2, 0.2, 0.2, ""),
                    set.dynamic(1, new Vec3(i < 3 ? 8 : 0, 0, 0)));
        }
        for (int i = 0; i < others; i++) {
            set.add("other" + i, new Vec3(20 + 2 * i, 50, 0), Vec3.ZERO, set.ball(0.5, ""), set.dynamic(1, Vec3.ZERO));
        }
        return set.world("");
    }

    private static void tumble(Stagehand set) {
        int side = set.solid ? 6 : 15;
        double half = 0.15 * side;
        set.add(
                "drum",
                Vec3.ZERO,
                Vec3.ZERO,
                set.crate(half, 0.04, "friction: 0.5"),
                set.kinematic(Vec3.ZERO, new Vec3(0, 0, 200)));
        int count = set.solid ? side * side * side : side * side;
        for (int i = 0; i < count; i++) {
            Vec3 cell = new Vec3(i % side, Math.floorDiv(i, side) % side, Math.floorDiv(i, side * side));
            set.add(
                    "b" + i,
                    cell.minus(Vec3.ONE.times((side - 1) / 2.0)).times(0.25),
                    Vec3.ZERO,
                    i % 2 == 0 ? set.ball(0.1, "") : set.box(0.15, 0.1, 0.2, ""),
                    set.dynamic(1, Quat.fromEuler(set.anyAngles()).rotate(new Vec3(set.between(1, 30), 0, 0))));
        }
        World world = set.world("");
        World twin = new World(world.scene(), Assets.NONE);
        for (int step = 0; step < 40; step++) {
            twin.restore(world.snapshot());
            world.step();
            twin.step();
            assertThat(twin.hash()).as("step %d", step).isEqualTo(world.hash());
        }
        for (int i = 0; i < count; i++) {
            Vec3 at = world.state("drum").pose().toLocal(position(world, "b" + i));
            assertThat(Math.max(Math.abs(at.x()), Math.max(Math.abs(at.y()), Math.abs(at.z()))))
                    .as("b%d", i)
                    .isLessThan(half);
        }
    }
}
