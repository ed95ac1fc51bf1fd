package dev.fulcrum.viewport.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PatchesTest {

    private static final int SIDE = 41;
    private static final int SHEET = SIDE * SIDE;

    /** Two flat sheets that meet along a seam, each with vertices of its own. */
    @Test
    void coarseLevelsTakeTheirLookFromNearbyOnTheirOwnSideOfASeam() {
        float[] positions = new float[3 * 2 * SHEET];
        IntStream.Builder corners = IntStream.builder();
        for (int i = 0; i < 2 * SHEET; i++) {
            int row = i % SHEET / SIDE;
            positions[3 * i] = i % SIDE + (i < SHEET ? 0 : SIDE - 1);
            positions[3 * i + 1] = row;
            if (i % SIDE > 0 && row > 0) {
                IntStream.of(i, i - 1, i - SIDE, i - 1, i - SIDE - 1, i - SIDE).forEach(corners);
            }
        }
        List<Patch> patches = Patches.of(positions, corners.build().toArray(), false);

        assertThat(patches.stream()
                        .mapToInt(patch -> patch.within(0).triangleCount())
                        .sum())
                .isEqualTo(6400);
        assertThat(patches.stream()
                        .mapToInt(patch -> patch.within(5).triangleCount())
                        .sum())
                .isEqualTo(2 * 16 * 8);
        for (Patch patch : patches) {
            Patch.Level level = patch.within(5);
            for (int at = 0; at < level.corners().length; at++) {
                int point = level.points()[level.corners()[at]];
                assertThat(level.vertices()[at] / SHEET).isEqualTo(level.vertices()[at - at % 3] / SHEET);
                assertThat(positions[3 * level.vertices()[at]]).isEqualTo(positions[3 * point]);
                assertThat(positions[3 * level.vertices()[at] + 1]).isEqualTo(positions[3 * point + 1]);
            }
        }
    }
}
