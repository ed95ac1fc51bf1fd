package dev.fulcrum.viewport.raster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.resources.asset.Bitmap;
import dev.fulcrum.viewport.mesh.Patch;
import dev.fulcrum.viewport.mesh.Patches;
import dev.fulcrum.viewport.mesh.Shells;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Sheets of a model's triangles, whose corners are given in pixels. */
class PatchTrianglesTest {
    private static final int SIDE = 101;
    private static final int BLACK = 0xFF000000;
    private static final int WHITE = 0xFFFFFFFF;
    private static final int RED = 0xFFFF0000;

    /** Full light, of which shadow leaves half. */
    private static final int LIGHT = 0x80000000 | 200;

    /** Lines that make cells both smaller and larger than a small triangle, and that reach past the picture. */
    private static final int[] UNEVEN = {-23, -3, 2, 3, 5, 13, 22, 26, 30, 50, 52, 60, 61, 78, 82, 90, 98, 104, 130};

    private static final int[] FINE =
            IntStream.rangeClosed(-1, 35).map(i -> 3 * i).toArray();
    private static final int[] WHOLE = {-3, 105};

    private record Sheet(Surface surface, List<Patch> patches) {}

    private final DrawList list = new DrawList();
    private final Random random = new Random(3);

    @BeforeEach
    void startBlack() {
        list.reset(BLACK, BLACK);
    }

    @Test
    void smallAndLargeTrianglesCoverEachPixelOnceEvenWhenTheirSidesMeetItsCentre() {
        Surface.Finish glass = new Surface.Finish(0x80FFFFFF, null, false, false, false, 256, true, true, true);
        for (double jitter : new double[] {0, 0.4}) {
            startBlack();
            add(list.models(), sheet(UNEVEN, jitter, glass), new Matrix4d().translation(0.5, 0.5, 0));
            assertThat(draw(new Rasterizer())).containsOnly(0xFF808080);
        }
    }

    @Test
    void aTextureLiesOnSmallTrianglesAsOnLargeOnes() {
        Mipmap map = texture(16, 8);
        for (int clamps = 0; clamps < 4; clamps++) {
            Surface.Finish finish = finish(map, clamps % 2 == 1, clamps > 1, 0);
            startBlack();
            add(list.models(), sheet(WHOLE, 0, finish), new Matrix4d());
            int[] large = draw(new Rasterizer());
            startBlack();
            add(list.models(), sheet(FINE, 0.4, finish), new Matrix4d());
            int[] small = draw(new Rasterizer());

            assertThat(Arrays.stream(large).distinct().count()).isGreaterThan(1000);
            assertThat(largestDifference(large, small)).isLessThanOrEqualTo(3);
        }
    }

    @Test
    void noLevelOfATextureBleedsIntoAnother() {
        for (int[] size : new int[][] {{1, 1}, {1, 64}, {64, 1}, {2, 2}, {64, 16}}) {
            int[] texels = new int[size[0] * size[1]];
            Arrays.fill(texels, RED);
            Mipmap map = new Mipmap(new Bitmap(size[0], size[1], texels), false, false);
            for (int repeats = 1; repeats < 200; repeats *= 2) {
                Sheet sheet = sheet(WHOLE, 0, finish(map, false, false, 0));
                for (int i = 0; i < sheet.surface().uvs().length; i++) {
                    sheet.surface().uvs()[i] *= repeats;
                }
                startBlack();
                add(list.models(), sheet, new Matrix4d());
                assertThat(draw(new Rasterizer())).containsOnly(RED);
            }
        }
    }

    @Test
    void crossingSheetsWithHolesAndShadowsAreTheSameInAnyNumberOfBands() {
        for (int i = 0; i < 9; i++) {
            Sheet sheet = sheet(
                    i % 3 == 0 ? WHOLE : UNEVEN,
                    0.4,
                    finish(i % 4 == 2 ? null : texture(32, 32), false, false, i % 2 * 128));
            Matrix4d place = new Matrix4d()
                    .translation(50, 50, 0)
                    .rotateXYZ(random.nextDouble(), random.nextDouble(), i)
                    .translate(-50, -50, 0);
            add(list.models(), sheet, new Matrix4d().m03(i * 1e-3).mul(place));
            add(list.modelCasters(), sheet, new Matrix4d().m20(0.5).mul(place));
        }
        list.setScreenToShadowMap(new Matrix4d().m20(0.5));
        int[] whole = draw(new Rasterizer(1));
        for (int bands : new int[] {2, 7, 12, 150}) {
            assertThat(draw(new Rasterizer(bands))).isEqualTo(whole);
        }
    }

    @Test
    void aGradientThatIsBakedIntoTheVerticesKeepsItsColoursInPerspective() {
        int[] ramp = IntStream.range(0, 32 * 32)
                .map(at -> BLACK | 8 * (at % 32) << 16 | 8 * (at / 32) << 8 | 8 * (31 - at % 32))
                .toArray();
        Surface.Finish finish = finish(new Mipmap(new Bitmap(32, 32, ramp), false, false), false, false, 0);
        // At the last slant the near plane cuts the sheet.
        for (double slant : new double[] {0, 0.002, 0.01, -0.009}) {
            for (int[] lines : List.of(WHOLE, UNEVEN, FINE)) {
                Sheet sheet = sheet(lines, 0.4, finish);
                float[] uvs = sheet.surface().uvs();
                for (int i = 0; i < uvs.length; i++) {
                    uvs[i] = 0.32f + uvs[i] / 5;
                }
                Sheet baked = baked(sheet);
                assertThat(baked.surface().baked()).containsOnly(true);
                int[] picture = alone(baked, slant);
                int[] expected = IntStream.range(0, picture.length)
                        .map(at -> {
                            double w = 1 / (1 - slant * (at % SIDE + 0.5));
                            double x = (at % SIDE + 0.5) * w;
                            double y = (Math.floorDiv(at, SIDE) + 0.5) * w;
                            int red = (int) (256 * (0.32 + (x - 30) / 200) - 4);
                            int green = (int) (256 * (0.32 + (y - 30) / 200) - 4);
                            return w < 0 || Math.max(x, y) > 100
                                    ? picture[at]
                                    : BLACK | red << 16 | green << 8 | 248 - red;
                        })
                        .toArray();
                assertThat(largestDifference(picture, expected)).isLessThanOrEqualTo(3);
            }
        }
    }

    @Test
    void oneOddTexelKeepsATextureWhereverItIs() {
        for (int odd = 0; odd < 8 * 8; odd++) {
            int[] texels = new int[16 * 16];
            Arrays.fill(texels, WHITE);
            texels[(4 + odd / 8) * 16 + 4 + odd % 8] = RED;
            Sheet sheet = sheet(
                    new int[] {40, 60},
                    0,
                    finish(new Mipmap(new Bitmap(16, 16, texels), false, false), false, false, 0));
            assertThat(baked(sheet).surface().baked()).isEmpty();
            Arrays.fill(sheet.surface().uvs(), 0.1f);
            assertThat(baked(sheet).surface().baked()).containsOnly(true);
        }
    }

    @Test
    void aGradientUnderTintsThatVaryKeepsItsTexture() {
        int[] ramp = IntStream.range(0, 32 * 32)
                .map(at -> BLACK | 0x080808 * (at % 32))
                .toArray();
        Surface.Finish finish = finish(new Mipmap(new Bitmap(32, 32, ramp), false, false), false, false, 0);
        float[] positions = {0, 0, 0, 0, 90, 0, 90, 0, 0};
        float[] uvs = {0.1f, 0.5f, 0.1f, 0.5f, 0.9f, 0.5f};
        for (int tint : new int[] {WHITE, BLACK}) {
            int[] tints = {WHITE, WHITE, tint};
            Surface surface = new Surface(positions, new float[0], uvs, tints, finish, Shells.NONE);
            assertThat(Swatches.baked(surface, new int[] {0, 1, 2}).baked()).hasSize(tint == WHITE ? 3 : 0);
        }
    }

    @Test
    void aBakedIslandCoversATexturedOneOfItsOwnMeshThatIsBehindIt() {
        int[] texels = {WHITE, RED, BLACK, WHITE};
        float[] positions = {0, 0, 0, 0, 20, 0, 20, 0, 0, 0, 0, 1, 0, 90, 1, 90, 0, 1};
        float[] uvs = {0, 0, 0, 2, 2, 0, 0.75f, 0.25f, 0.75f, 0.25f, 0.75f, 0.25f};
        int[] corners = {0, 1, 2, 3, 4, 5};
        Surface.Finish finish = finish(new Mipmap(new Bitmap(2, 2, texels), false, false), false, false, 0);
        Sheet sheet = baked(new Sheet(
                new Surface(positions, new float[0], uvs, new int[0], finish, Shells.NONE),
                Patches.of(positions, corners, false)));

        assertThat(sheet.surface().baked()).containsExactly(false, false, false, true, true, true);
        assertThat(alone(sheet, 0)).containsOnly(RED, BLACK);
    }

    @Test
    void linesAndGlassOverModelsAreTheSameInAnyNumberOfBands() {
        startBlack();
        add(list.models(), sheet(WHOLE, 0, finish(null, false, false, 0)), new Matrix4d());
        Random places = new Random(5);
        for (int i = 0; i < 400; i++) {
            double[] ends = places.doubles(6, -8, 8).toArray();
            ends[0] += i % 20 * 5;
            ends[3] += i % 20 * 5;
            ends[1] += i / 4.0;
            ends[4] += i / 4.0;
            list.outlines().deepLine(ends, 1 + i % 3 * 0.7, RED, i % 2 == 0 ? RED : 0x20FF0000);
            TriangleBatch glass = list.glass();
            int a = glass.vertex(ends[0], ends[1], ends[2]);
            int b = glass.vertex(ends[3], ends[4], ends[5]);
            glass.triangle(a, b, glass.vertex(50, ends[1] + 3, 1), 0x200000FF, 0, 0);
        }
        int[] whole = draw(new Rasterizer(1));

        assertThat(whole).contains(RED, 0xFFDFDFFF);
        for (int bands : new int[] {2, 7, 150}) {
            assertThat(draw(new Rasterizer(bands))).isEqualTo(whole);
        }
    }

    @Test
    void aShadowFollowsItsCasterFromPictureToPicture() {
        Rasterizer rasterizer = new Rasterizer();
        Surface.Finish plain = finish(null, false, false, 0);
        Sheet floor = sheet(WHOLE, 0, plain);
        Sheet roof = sheet(new int[] {10, 14, 30}, 0, plain);
        Sheet wider = sheet(new int[] {10, 80}, 0, plain);
        for (int frame = 0; frame < 4; frame++) {
            startBlack();
            add(list.models(), floor, new Matrix4d());
            add(list.modelCasters(), frame < 3 ? roof : wider, new Matrix4d().translation(frame < 2 ? 0 : 50, 0, 9));
            int[] picture = draw(rasterizer);
            assertThat(picture[20 * SIDE + 20] != WHITE).isEqualTo(frame < 2);
            assertThat(picture[20 * SIDE + 70] != WHITE).isEqualTo(frame >= 2);
            assertThat(picture[70 * SIDE + 70] != WHITE).isEqualTo(frame == 3);
        }
    }

    @Test
    void aShadowThatIsForeshortenedToOneRowShowsWhereverItFalls() {
        Surface.Finish plain = finish(null, false, false, 0);
        Sheet bar = sheet(new int[] {0, 1}, 0, plain);
        for (int row = 40; row < 44; row++) {
            startBlack();
            add(list.models(), sheet(WHOLE, 0, plain), new Matrix4d());
            add(
                    list.modelCasters(),
                    bar,
                    new Matrix4d().translation(0, 3 * row + 1, 9).scale(SIDE, 1, 1));
            list.setScreenToShadowMap(new Matrix4d().scaling(1, 3, 1));
            assertThat(Arrays.copyOfRange(draw(new Rasterizer()), row * SIDE + 2, (row + 1) * SIDE))
                    .doesNotContain(WHITE);
        }
    }

    private static Surface.Finish finish(@Nullable Mipmap map, boolean clampU, boolean clampV, int cutoff) {
        return new Surface.Finish(WHITE, map, clampU, clampV, false, cutoff, false, true, false);
    }

    private Mipmap texture(int width, int height) {
        return new Mipmap(
                new Bitmap(width, height, random.ints((long) width * height).toArray()), false, false);
    }

    /** A grid with the same lines across and down. Its texture starts at (30, 30), and is 40 pixels wide. */
    private Sheet sheet(int[] lines, double jitter, Surface.Finish finish) {
        int side = lines.length;
        float[] positions = new float[3 * side * side];
        float[] uvs = new float[2 * side * side];
        for (int i = 0; i < uvs.length; i++) {
            float at =
                    (float) (lines[i % 2 == 0 ? i / 2 % side : i / 2 / side] + jitter * (2 * random.nextDouble() - 1));
            positions[i / 2 * 3 + i % 2] = at;
            uvs[i] = (at - 30) / 40;
        }
        int[] corners = IntStream.range(0, side * (side - 1))
                .filter(i -> i % side < side - 1)
                .flatMap(i -> IntStream.of(i, i + side, i + side + 1, i, i + side + 1, i + 1))
                .toArray();
        return new Sheet(
                new Surface(positions, new float[0], uvs, new int[0], finish, Shells.NONE),
                Patches.of(positions, corners, false));
    }

    private static Sheet baked(Sheet sheet) {
        int[] triangles = sheet.patches().stream()
                .flatMapToInt(patch -> IntStream.of(patch.within(0).vertices()))
                .toArray();
        return new Sheet(Swatches.baked(sheet.surface(), triangles), sheet.patches());
    }

    /** @param slant how much w grows with x */
    private int[] alone(Sheet sheet, double slant) {
        startBlack();
        add(list.models(), sheet, new Matrix4d().m03(slant));
        return draw(new Rasterizer());
    }

    private static void add(PatchBatch batch, Sheet sheet, Matrix4d place) {
        PatchBatch.Copy copy = new PatchBatch.Copy(sheet.surface(), place, 0.1, false, (x, y, z) -> LIGHT, Argb.NONE);
        sheet.patches().forEach(patch -> batch.add(copy, patch.within(0), 0, DrawList.SHADOW_MAP_SIZE, 0, 0));
    }

    private int[] draw(Rasterizer rasterizer) {
        Raster picture = new Raster(SIDE, SIDE);
        rasterizer.draw(list, picture);
        return picture.pixels();
    }

    private static int largestDifference(int[] one, int[] other) {
        return IntStream.range(0, one.length)
                .map(i -> difference(one[i], other[i]))
                .max()
                .orElseThrow();
    }

    private static int difference(int one, int other) {
        return IntStream.of(0, 8, 16)
                .map(bit -> Math.abs((one >> bit & 255) - (other >> bit & 255)))
                .max()
                .orElseThrow();
    }
}
