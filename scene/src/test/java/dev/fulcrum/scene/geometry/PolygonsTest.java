package dev.fulcrum.scene.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.Vec2;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class PolygonsTest {
    @Property(seed = "1", tries = 200)
    void piecesAreSmallConvexAndCoverTheOutline(
            @ForAll @Size(min = 3, max = 40) List<@IntRange(min = 1, max = 9) Integer> radii,
            @ForAll boolean clockwise) {
        List<Vec2> outline = IntStream.range(0, radii.size())
                .mapToObj(i -> new Vec2(radii.get(i), 0).rotated((clockwise ? -360.0 : 360.0) * i / radii.size()))
                .toList();
        List<List<Vec2>> pieces = Polygons.split(outline);
        assertThat(pieces.stream().mapToDouble(Polygons::signedArea).sum())
                .isCloseTo(Math.abs(Polygons.signedArea(outline)), within(1e-6));
        for (List<Vec2> piece : pieces) {
            assertThat(piece).hasSizeBetween(3, Polygons.MOST_CORNERS);
            assertThat(Polygons.signedArea(piece)).isCloseTo(Polygons.signedArea(Polygons.hull(piece)), within(1e-6));
        }
    }

    @Test
    void aClosingPointAndPointsOnAnEdgeAreNoCorners() {
        assertThat(Polygons.corners(List.of(
                        new Vec2(1, 0), new Vec2(2, 0), new Vec2(2, 2), new Vec2(2, 2), Vec2.ZERO, new Vec2(1, 0))))
                .containsExactly(new Vec2(2, 0), new Vec2(2, 2), Vec2.ZERO);
    }

    @Test
    void aPentagramIsNotSimple() {
        assertThat(Polygons.isSimple(IntStream.range(0, 5)
                        .mapToObj(i -> new Vec2(1, 0).rotated(144 * i))
                        .toList()))
                .isFalse();
    }
}
