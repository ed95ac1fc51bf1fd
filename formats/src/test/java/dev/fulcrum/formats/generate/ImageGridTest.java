package dev.fulcrum.formats.generate;

import static org.junit.jupiter.api.Assertions.*;

import dev.fulcrum.resources.asset.Bitmap;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Vec2;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImageGridTest {
    private static Bitmap picture(int width, int height, BiPredicate<Integer, Integer> opaque) {
        return new Bitmap(
                width,
                height,
                IntStream.range(0, width * height)
                        .map(i -> opaque.test(i % width, i / width) ? -1 : 0)
                        .toArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 16, 32, 70})
    void aSteppedSlopeIsTracedFromCornerToCorner(int side) {
        ImageGrid grid = new ImageGrid(picture(side, side, (x, y) -> x + y >= side - 1), side, side, 0, 0);
        assertEquals(
                Set.of(Vec2.ZERO, new Vec2(1, 0), Vec2.ONE),
                Set.copyOf(grid.outlines(0).get(0)));
    }

    @Test
    void aGentleSlopeEndsHalfWayUp() {
        ImageGrid grid = new ImageGrid(picture(16, 16, (x, y) -> 15 - y <= x / 2), 16, 16, 0, 0);
        assertEquals(
                Set.of(Vec2.ZERO, new Vec2(1, 0), new Vec2(1, 0.5)),
                Set.copyOf(grid.outlines(0).get(0)));
    }

    @Test
    void cellsSkipTheMarginAndTheSpacing() {
        ImageGrid grid =
                new ImageGrid(picture(2 + 8 + 1 + 8 + 2, 2 + 4 + 1 + 4, (x, y) -> x == 11 && y == 7), 8, 4, 2, 1);
        assertEquals(List.of(11.0, 7.0, 8.0, 4.0), grid.rect(3));
        assertEquals(
                List.of(true, true, true, false),
                IntStream.range(0, grid.count()).mapToObj(grid::isBlank).toList());
    }

    @Test
    void refusesNoCellsAndTooMany() {
        Bitmap image = picture(100, 100, (x, y) -> true);
        assertThrows(BadValueException.class, new ImageGrid(image, 60, 60, 50, 0)::checked);
        assertThrows(BadValueException.class, new ImageGrid(image, 1, 1, 0, 0)::checked);
    }
}
