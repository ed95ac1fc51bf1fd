package dev.fulcrum.scene.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.validation.Validator;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HolesTest {
    private static final HeightGrid GRID = new HeightGrid(9, 9, Numbers.copyOf(new double[81]));
    private static final Component LAND = HeightfieldCollider.withGrid(HeightfieldCollider.TYPE.create(), GRID);

    private static List<Problem> problems(Component land) {
        return Validator.validate(Scene.of(Entity.of("land", land)), Assets.NONE);
    }

    @Test
    void anyCellsAreWrittenAsRectanglesAndSurviveAFinerGrid() {
        Random dice = new Random(3);
        for (int trial = 0; trial < 100; trial++) {
            Holes holes = new Holes(8, 8, BitSet.valueOf(new long[] {dice.nextLong()}));
            assertEquals(holes, Holes.of(holes.on(LAND), GRID));
            assertEquals(holes, holes.resampled(24, 16).resampled(8, 8));
        }
    }

    @Test
    void aHolePastTheEdgeIsTrimmedAndOneOverEverythingIsRefused() {
        Component wide = LAND.with(HeightfieldCollider.HOLES, List.of(List.of(6, 7, Integer.MAX_VALUE, 5)));
        assertThat(problems(wide)).singleElement().matches(problem -> !problem.isError());
        assertEquals(List.of(List.of(6, 7, 2, 1)), Holes.of(wide, GRID).on(wide).get(HeightfieldCollider.HOLES));
        for (int side : new int[] {8, 9}) {
            assertThat(problems(LAND.with(HeightfieldCollider.HOLES, List.of(List.of(0, 0, side, side)))))
                    .anyMatch(problem -> problem.isError() && problem.reason().contains("no ground"));
        }
    }
}
