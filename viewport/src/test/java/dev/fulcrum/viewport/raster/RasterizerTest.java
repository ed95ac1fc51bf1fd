package dev.fulcrum.viewport.raster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Random;
import org.joml.Matrix4d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RasterizerTest {
    private static final int BLACK = 0xFF000000;
    private static final int WHITE = 0xFFFFFFFF;
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    private final DrawList list = new DrawList();

    @BeforeEach
    void startBlack() {
        list.reset(BLACK, BLACK);
    }

    @Test
    void aLineLaysDownItsAreaAtEveryAngle() {
        for (int degrees = 0; degrees < 360; degrees += 13) {
            startBlack();
            double angle = Math.toRadians(degrees);
            list.marks().line(50.3, 50.7, 50.3 + 40 * Math.cos(angle), 50.7 + 40 * Math.sin(angle), 1.5, WHITE);
            assertThat(ink(draw())).as("%d degrees", degrees).isCloseTo(60, withinPercentage(2));
        }
    }

    @Test
    void aDiscAndARingLayDownTheirAreas() {
        list.marks().disc(50.2, 49.6, 30, WHITE, 0, Argb.NONE);
        assertThat(ink(draw())).isCloseTo(Math.PI * 900, withinPercentage(0.5));
        startBlack();
        list.marks().disc(50.2, 49.6, 30, Argb.NONE, 2, WHITE);
        assertThat(ink(draw())).isCloseTo(Math.PI * 120, withinPercentage(1));
    }

    @Test
    void aConcavePolygonLeavesItsNotchEmpty() {
        list.fills().polygon(new double[] {10, 10, 30, 10, 30, 60, 60, 60, 60, 10, 90, 10, 90, 90, 10, 90}, 8, WHITE);
        assertThat(ink(draw())).isEqualTo(80 * 80 - 30 * 50);
    }

    @Test
    void seeThroughPolygonsThatShareAnEdgeLeaveNoSeam() {
        list.fills().polygon(new double[] {0, 0, 100, 0, 100, 100}, 3, 0x80FFFFFF);
        list.fills().polygon(new double[] {0, 0, 100, 100, 0, 100}, 3, 0x80FFFFFF);
        assertThat(draw().pixels()).containsOnly(0xFF808080);
    }

    @Test
    void theNearerTriangleWinsAtEachPixelAndHidesLines() {
        cover(list.solids(), 1, 3, RED);
        cover(list.solids(), 1.5, 1.5, BLUE);
        list.outlines().deepLine(new double[] {0, 20.5, 1.75, 100, 20.5, 1.75}, 1, WHITE, WHITE);
        Raster picture = draw();
        assertThat(picture.pixel(49, 50)).isEqualTo(BLUE);
        assertThat(picture.pixel(50, 50)).isEqualTo(RED);
        assertThat(picture.pixel(74, 20)).isEqualTo(WHITE);
        assertThat(picture.pixel(75, 20)).isEqualTo(RED);
    }

    @Test
    void cornerColoursBlendEvenly() {
        TriangleBatch solids = list.solids();
        solids.triangle(solids.vertex(0, 0, 1), solids.vertex(256, 0, 1), solids.vertex(0, 256, 1), BLACK, RED, BLUE);
        int pixel = draw().pixel(80, 40);
        assertThat(pixel >> 16 & 255).isBetween(78, 82);
        assertThat(pixel >> 8 & 255).isZero();
        assertThat(pixel & 255).isBetween(38, 42);
    }

    @Test
    void aCasterDarkensOnlyWhatIsBeyondIt() {
        cover(list.solids(), 10, 30, 0x80FFFFFF);
        cover(list.casters(), 15, 15, 0);
        list.setScreenToShadowMap(new Matrix4d());
        Raster picture = draw();
        assertThat(picture.pixel(20, 50) & 255).isBetween(127, 129);
        assertThat(picture.pixel(80, 50)).isEqualTo(WHITE);
    }

    @Test
    void aShadowFollowsItsCasterFromPictureToPicture() {
        Rasterizer rasterizer = new Rasterizer();
        Raster picture = new Raster(100, 100);
        for (double height : new double[] {15, 15, 5, 15}) {
            startBlack();
            cover(list.solids(), 10, 10, 0x80FFFFFF);
            cover(list.casters(), height, height, 0);
            rasterizer.draw(list, picture);
            assertThat(picture.pixel(50, 50) == WHITE).isEqualTo(height < 10);
        }
    }

    @Test
    void aMuchReducedImageShowsTheMeanOfItsTexels() {
        Texture stripes = new Texture(512, 512, (x, y) -> x % 4 == 0 ? WHITE : BLACK);
        list.backdrop()
                .image(new Texture.Region(stripes, 0, 0, 512, 512), new double[] {0, 0, 32, 0, 0, 32}, 0xFFFFFFFF);
        assertThat(draw().pixel(10, 10) & 255).isBetween(60, 66);
    }

    @Test
    void anImageIsMirroredByItsCornersAndKeepsToItsRegion() {
        int[] row = {WHITE, RED, BLUE, WHITE};
        Texture.Region middle = new Texture.Region(new Texture(4, 1, (x, y) -> row[x]), 1, 0, 2, 1);
        list.backdrop().image(middle, new double[] {100, 0, 0, 0, 100, 100}, 0xFFFFFFFF);
        Raster picture = draw();
        assertThat(picture.pixel(0, 0)).isEqualTo(BLUE);
        assertThat(picture.pixel(99, 99)).isEqualTo(RED);
        assertThat(picture.pixels()).containsOnly(RED, BLUE);
    }

    @Test
    void wildCoordinatesDrawTheSameOpaquePictureInAnyNumberOfBands() {
        Random random = new Random(7);
        double[] wild = {Double.NaN, Double.POSITIVE_INFINITY, -1e300, 1e12, -3e9, 0, 100};
        Texture.Region art = new Texture.Region(new Texture(3, 3, (x, y) -> random.nextInt()), -1, 1, 9, 2);
        for (int i = 0; i < 400; i++) {
            double[] p = random.doubles(6, -60, 160).toArray();
            p[random.nextInt(6)] = i % 2 == 0 ? wild[random.nextInt(wild.length)] : 50;
            int colour = random.nextInt();
            list.marks().loop(p, 3, 1 + i % 3, colour);
            list.marks().deepLine(p, 2, colour, 0);
            list.marks().disc(p[0], p[1], p[2], colour & 0x20FFFFFF, 1, colour);
            list.fills().polygon(p, 3, colour);
            list.backdrop().image(art, p, 0x80FFFFFF);
            TriangleBatch s = list.solids();
            s.triangle(s.vertex(p[0], p[1], 1), s.vertex(p[2], p[3], 2), s.vertex(p[4], p[5], i), colour, RED, BLUE);
        }
        Raster whole = new Raster(100, 100);
        new Rasterizer(1).draw(list, whole);
        assertThat(draw().pixels()).isEqualTo(whole.pixels());
        assertThat(Arrays.stream(whole.pixels()).map(Argb::alpha)).containsOnly(255);
    }

    /** Covers the picture with a triangle whose nearness runs from one value at x = 0 to another at x = 200. */
    private static void cover(TriangleBatch batch, double left, double right, int colour) {
        int a = batch.vertex(0, 0, left);
        batch.triangle(a, batch.vertex(200, 0, right), batch.vertex(0, 200, left), colour, colour, colour);
    }

    private Raster draw() {
        Raster picture = new Raster(100, 100);
        new Rasterizer().draw(list, picture);
        return picture;
    }

    /** The area, in pixels, of white on black. */
    private static double ink(Raster picture) {
        return Arrays.stream(picture.pixels()).map(pixel -> pixel & 255).sum() / 255.0;
    }
}
