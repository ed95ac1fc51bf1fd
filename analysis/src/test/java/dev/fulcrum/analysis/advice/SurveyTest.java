package dev.fulcrum.analysis.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.analysis.Stages;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SurveyTest {
    private final Stages solid = new Stages(Dimension.THREE_D);

    private static Survey survey(int count, IntFunction<Entity> entity) {
        return new Survey(
                Scene.EMPTY.withEntities(
                        IntStream.range(0, count).mapToObj(entity).toList()),
                Assets.NONE,
                List.of(),
                () -> false);
    }

    @Test
    void nearFindsJustWhatTouches() {
        Random random = new Random(1);
        Survey survey = survey(300, i -> solid.box("box" + i, random.nextDouble(9), random.nextDouble(60), 1, 2));
        for (Placed placed : survey.colliders) {
            assertThat(survey.near(placed, placed.bounds(), other -> true))
                    .containsExactlyInAnyOrderElementsOf(survey.colliders.stream()
                            .filter(other -> placed.bounds().depth(other.bounds(), 3) >= 0)
                            .toList());
        }
    }

    @Test
    void collidersOnOneSpotAreNotAllTriedAgainstEachOther() {
        Survey survey = survey(5000, i -> solid.box("box" + i, 0, 0, 1, 1));
        AtomicLong tries = new AtomicLong();
        survey.colliders.forEach(placed -> survey.near(placed, placed.bounds(), other -> tries.incrementAndGet() < 0));
        assertThat(tries).hasValueBetween(5000, 5000 * 5000 / 8);
    }
}
