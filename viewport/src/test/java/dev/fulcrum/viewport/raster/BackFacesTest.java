package dev.fulcrum.viewport.raster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.viewport.mesh.Model;
import dev.fulcrum.viewport.mesh.Patch;
import dev.fulcrum.viewport.mesh.Patches;
import dev.fulcrum.viewport.mesh.Shells;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;

/** Leaving out the backs of a double-sided mesh's shells never changes the picture. */
class BackFacesTest {
    private static final int SIDE = 48;
    private static final int BLACK = 0xFF000000;

    /** Six corners for each of its six faces. */
    private static final int[] CUBE = Model.CUBE.finest().triangles();

    private final float[] positions = new float[24];

    BackFacesTest() {
        for (int i = 0; i < positions.length; i++) {
            positions[i] = (float) Model.CUBE.finest().points()[i] + i % 3;
        }
    }

    @Test
    void aBoxIsAShellWithOrWithoutAnyOneFace() {
        for (int missing = -1; missing < 6; missing++) {
            int[] corners = without(missing, -1);
            assertThat(shells(corners).at(0)).isZero();
            assertSameFromAllAround(corners);
        }
    }

    @Test
    void aTubeASheetAndABoxWithFacesTurnedInAreNoShells() {
        for (int[] corners : List.of(without(0, 1), Arrays.copyOf(CUBE, 6), turned(12), turned(2), turned(1))) {
            assertThat(shells(corners).at(0)).isEqualTo(Shells.NO_SHELL);
            assertSameFromAllAround(corners);
        }
    }

    @Test
    void theBackOfAShellIsNotDrawn() {
        // With the shells of the right way out, a box that is inside out loses the faces that are nearest.
        Matrix4d view = view(0.4, 0.3, 6, true, false);
        assertThat(draw(turned(12), shells(CUBE), view, false))
                .isNotEqualTo(draw(turned(12), Shells.NONE, view, false));
    }

    private void assertSameFromAllAround(int[] corners) {
        Random random = new Random(2);
        for (int i = 0; i < 60; i++) {
            boolean mirrored = i % 4 == 1;
            // The nearest eyes are inside the box, and the near plane cuts it for the next.
            Matrix4d view =
                    view(random.nextDouble(7), random.nextDouble(-1.5, 1.5), 0.2 + i / 10.0, i % 3 > 0, mirrored);
            assertThat(draw(corners, shells(corners), view, mirrored))
                    .isEqualTo(draw(corners, Shells.NONE, view, mirrored));
        }
    }

    private static Matrix4d view(double yaw, double pitch, double distance, boolean perspective, boolean mirrored) {
        Matrix4d lens = perspective
                ? new Matrix4d(30, 0, 0, 0, 0, -30, 0, 0, -SIDE / 2.0, -SIDE / 2.0, 0, -1, 0, 0, 1, 0)
                : new Matrix4d().translation(SIDE / 2.0, SIDE / 2.0, 0).scale(12, -12, 1);
        return lens.translate(0, 0, -distance)
                .rotateX(pitch)
                .rotateY(yaw)
                .scale(mirrored ? -1 : 1, 1, 1)
                .translate(0, -1, -2);
    }

    private int[] draw(int[] corners, Shells shells, Matrix4d view, boolean mirrored) {
        Surface.Finish finish = new Surface.Finish(-1, null, false, false, false, 0, false, true, false);
        int[] colours = new Random(1).ints(8).map(colour -> colour | BLACK).toArray();
        Surface surface = new Surface(positions, new float[0], new float[0], colours, finish, shells);
        PatchBatch.Copy copy = new PatchBatch.Copy(surface, view, 0.9, mirrored, (x, y, z) -> BLACK | 200, Argb.NONE);
        DrawList list = new DrawList();
        list.reset(BLACK, BLACK);
        for (Patch patch : Patches.of(positions, corners, false)) {
            list.models().add(copy, patch.within(0), 0, SIDE, 0, 0);
        }
        Raster picture = new Raster(SIDE, SIDE);
        new Rasterizer(1).draw(list, picture);
        return picture.pixels();
    }

    private Shells shells(int[] corners) {
        return Shells.of(positions, Patches.of(positions, corners, false));
    }

    private static int[] without(int face, int other) {
        return IntStream.range(0, CUBE.length)
                .filter(at -> at / 6 != face && at / 6 != other)
                .map(at -> CUBE[at])
                .toArray();
    }

    /** The box with its first so many triangles facing in. */
    private static int[] turned(int triangles) {
        return IntStream.range(0, CUBE.length)
                .map(at -> CUBE[at / 3 < triangles ? at + 2 - 2 * (at % 3) : at])
                .toArray();
    }
}
