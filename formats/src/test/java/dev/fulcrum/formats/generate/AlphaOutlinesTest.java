package dev.fulcrum.formats.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.resources.asset.Bitmap;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.scene.geometry.Rect;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AlphaOutlinesTest {
    private static final Component SPRITE =
            Sprite2D.TYPE.create().with(Sprite2D.PIXELS_PER_UNIT, 1.0).with(Sprite2D.ANCHOR, Vec2.ZERO);

    private static Bitmap image(int size, BiPredicate<Integer, Integer> opaque) {
        return new Bitmap(
                size,
                size,
                IntStream.range(0, size * size)
                        .map(i -> opaque.test(i % size, i / size) ? 0xFF000000 : 0)
                        .toArray());
    }

    private static AlphaOutlines trace(Bitmap image) {
        return new AlphaOutlines(image, new Rect(Vec2.ZERO, new Vec2(image.width(), image.height())), 128);
    }

    @Test
    void aFrameOfASheetIsTracedWithYUpAndItsHoleFilled() {
        Bitmap sheet = image(20, (x, y) -> x >= 8 && x < 15 && y >= 10 && y < 14 && !(x == 12 && y == 12));
        assertThat(new AlphaOutlines(sheet, new Rect(new Vec2(10, 10), new Vec2(20, 20)), 128).polygons(SPRITE, 1))
                .singleElement()
                .satisfies(points -> assertThat(points)
                        .containsExactlyInAnyOrder(new Vec2(0, 10), new Vec2(5, 10), new Vec2(5, 6), new Vec2(0, 6)));
    }

    @Test
    void moreToleranceGivesFewerVerticesWithinThatDistance() {
        AlphaOutlines disc = trace(image(100, (x, y) -> Math.hypot(x - 49.5, y - 49.5) < 40));
        List<Vec2> fine = disc.polygons(SPRITE, 1).get(0);
        assertThat(disc.polygons(SPRITE, 5).get(0).size()).isLessThan(fine.size());
        assertThat(Polygons.signedArea(fine)).isBetween(Math.PI * 39 * 39, Math.PI * 41 * 41);
    }

    @Test
    void noiseAlwaysGivesSimplePolygonsThatHoldEveryOpaquePixel() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            Bitmap noise = image(8, (x, y) -> random.nextInt(5) < 2);
            List<List<Vec2>> polygons = trace(noise).polygons(SPRITE, 0);
            assertThat(polygons).allMatch(Polygons::isSimple);
            for (int i = 0; i < 64; i++) {
                var centre = new org.locationtech.jts.geom.GeometryFactory()
                        .createPoint(new org.locationtech.jts.geom.Coordinate(i % 8 + 0.5, 7.5 - (i >> 3)));
                assertThat(noise.argb()[i] == 0
                                || polygons.stream()
                                        .anyMatch(polygon ->
                                                Polygons.toJts(polygon).contains(centre)))
                        .isTrue();
            }
        }
    }

    @Test
    void aFlatBaseStaysLevelAtEveryTolerance() {
        List<BiPredicate<Integer, Integer>> shapes = List.of(
                (x, y) -> Math.hypot(Math.max(0, Math.abs(x - 49.5) - 34), Math.max(0, Math.abs(y - 59.5) - 24)) < 6,
                (x, y) -> y < 90 && Math.hypot((x - 45) / 44.0, (y - 70) / 30.0) < 1,
                (x, y) ->
                        y < 90 && (Math.hypot(x - 50, y - 50) < 35 || Math.hypot(Math.abs(x - 50) - 22, y - 81) < 10));
        for (BiPredicate<Integer, Integer> shape : shapes) {
            for (double tolerance : new double[] {1, 2, 3, 5, 10, 20}) {
                DoubleSummaryStatistics base = trace(image(100, shape)).polygons(SPRITE, tolerance).get(0).stream()
                        .filter(point -> point.y() == 10)
                        .mapToDouble(Vec2::x)
                        .summaryStatistics();
                assertThat(base.getMax() - base.getMin()).isGreaterThan(50);
            }
        }
    }

    @Test
    void theStepsOfAGentleSlopeAreNoFlats() {
        AlphaOutlines wedge = trace(image(100, (x, y) -> y >= 50 + x / 25));
        assertThat(wedge.polygons(SPRITE, 2).get(0))
                .contains(new Vec2(0, 0), new Vec2(100, 0))
                .noneMatch(point -> point.x() == 50 || point.x() == 75);
    }

    @Test
    void aClearImageHasNoOutline() {
        assertThat(trace(image(4, (x, y) -> false)).polygons(SPRITE, 1)).isEmpty();
    }
}
