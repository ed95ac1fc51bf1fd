package dev.fulcrum.simulation.d2;

import static dev.fulcrum.simulation.TestScenes.body;
import static dev.fulcrum.simulation.TestScenes.pyramid;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.TestScenes;
import dev.fulcrum.simulation.World;
import dev.fulcrum.simulation.core.Kernels;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DeterminismTest {
    private static final int NET = 24;
    private static final Scene PILE = pile();

    @AfterEach
    void freeTheKernels() {
        Kernels.choose(Kernels.Choice.AUTO);
    }

    @Test
    void threadsDoNotChangeTheBits() {
        Kernels.choose(Kernels.Choice.SCALAR);
        assertThat(List.of(hash(2, 40), hash(3, 40))).containsOnly(hash(1, 40));
    }

    @Test
    void theVectorKernelGivesTheScalarBits() {
        Kernels.choose(Kernels.Choice.SCALAR);
        String scalar = hash(1, 12);
        Kernels.choose(Kernels.Choice.VECTOR);
        assertThat(hash(1, 12)).isEqualTo(scalar).isNotEqualTo(hash(1, 11));
    }

    @Test
    void packedHingesSwingAsThoseThatSolveThemselves() {
        assertThat(endOfRope("")).isEqualTo(endOfRope(", 'break_force': 1e9")).matches(end -> end.y() < 0, "it fell");
    }

    @Test
    void aNetOfHingesHasTheSameBitsOnVectorsAndThreads() {
        Scene net = net(0.3, ", 'limits': [-4, 4]");
        Kernels.choose(Kernels.Choice.SCALAR);
        String scalar = hash(net, 1, 12);
        Kernels.choose(Kernels.Choice.VECTOR);
        assertThat(hash(net, 2, 12)).isEqualTo(scalar).isNotEqualTo(hash(net(0.3, ""), 1, 12));
    }

    @Test
    void aNetOfBeadsFarSmallerThanItsMeshHoldsTogether() {
        try (World world = new World(net(0.001, ""), Assets.NONE)) {
            for (int i = 0; i < 120; i++) {
                world.step();
            }
            for (int row = 1; row < NET; row++) {
                Vec3 above = world.state("knot-0-" + (row - 1)).pose().position();
                assertThat(world.state("knot-0-" + row)
                                .pose()
                                .position()
                                .minus(above)
                                .length())
                        .isLessThan(1.1);
            }
        }
    }

    /** Too large to be solved as one. Its knots are a metre apart, and it hangs from half of its top row. */
    private static Scene net(double radius, String more) {
        List<String> knots = new ArrayList<>();
        for (int x = 0; x < NET; x++) {
            for (int y = 0; y < NET; y++) {
                List<String> joints = new ArrayList<>();
                if (x > 0) {
                    joints.add("{'anchor': [-0.5, 0], 'other': 'knot-" + (x - 1) + "-" + y + "'" + more + "}");
                }
                if (y > 0) {
                    joints.add("{'anchor': [0, 0.5], 'other': 'knot-" + x + "-" + (y - 1) + "'}");
                } else if (x < NET / 2) {
                    joints.add("{'anchor': [0, 0.5]}");
                }
                knots.add(body(
                        "knot-" + x + "-" + y,
                        x,
                        -y,
                        "",
                        "'CircleCollider2D': {'radius': " + radius + "}, 'Joint2D': " + joints));
            }
        }
        return TestScenes.scene("", knots.toArray(String[]::new));
    }

    private static Vec3 endOfRope(String more) {
        String[] links = IntStream.range(0, 12)
                .mapToObj(i -> body(
                        "link" + i,
                        i,
                        5,
                        "",
                        "'BoxCollider2D': {'size': [0.9, 0.2]}, 'Joint2D': {'anchor': [-0.5, 0]" + more
                                + (i == 0 ? "" : ", 'other': 'link" + (i - 1) + "'") + "}"))
                .toArray(String[]::new);
        try (World world = new World(TestScenes.scene("", links), Assets.NONE)) {
            for (int i = 0; i < 90; i++) {
                world.step();
            }
            return world.state("link11").pose().position();
        }
    }

    @Test
    void aSteadyStepAllocatesNothing() {
        Kernels.choose(Kernels.Choice.SCALAR);
        World world = new World(pyramid("'enable_sleep': false", 8), Assets.NONE);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 6; round++) { // loading a class or compiling may allocate once
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 50; i++) {
                world.step();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    private static String hash(int threads, int steps) {
        return hash(PILE, threads, steps);
    }

    private static String hash(Scene scene, int threads, int steps) {
        try (World world = new World(scene, Assets.NONE)) {
            world.setThreads(threads);
            for (int i = 0; i < steps; i++) {
                world.step();
            }
            return world.hash();
        }
    }

    /** Large enough to be shared out, with bouncing and rolling balls, a rope, and a plank whose load overflows the colours. */
    private static Scene pile() {
        List<String> more =
                new ArrayList<>(List.of(body("plank", 60, 0.25, "", "'BoxCollider2D': {'size': [40, 0.5]}")));
        for (int i = 0; i < 300; i++) {
            more.add(body(
                    "ball" + i,
                    41 + i % 38,
                    0.9 + 0.85 * Math.floorDiv(i, 38),
                    "'velocity': [" + (i % 3 - 1) + ", -4]",
                    "'CircleCollider2D': {'radius': 0.4, 'restitution': 0.5, 'rolling_resistance': 0.05}"));
            more.add(body(
                    "link" + i,
                    -400 + i,
                    5,
                    "",
                    "'CircleCollider2D': {'radius': 0.3}, 'Joint2D': {'anchor': [-0.5, 0]"
                            + (i == 0 ? "" : ", 'other': 'link" + (i - 1) + "'") + "}"));
        }
        return pyramid("", 55)
                .plus(TestScenes.scene("", more.toArray(String[]::new)).entities());
    }
}
