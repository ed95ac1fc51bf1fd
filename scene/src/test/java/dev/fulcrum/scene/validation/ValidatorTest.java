package dev.fulcrum.scene.validation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.CircleCollider2D;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ValidatorTest {
    @Test
    void stopsAtTheEntityWhereItsAnswerIsOutdated() {
        Scene scene = Scene.of(broken("first"), broken("second"));
        AtomicInteger asked = new AtomicInteger();

        assertThat(Validator.validate(scene, Assets.NONE))
                .extracting(Problem::entity)
                .containsExactly("first", "second");
        assertThat(Validator.validate(scene, Assets.NONE, () -> asked.incrementAndGet() > 1))
                .extracting(Problem::entity)
                .containsExactly("first");
    }

    private static Entity broken(String id) {
        return Entity.of(id, CircleCollider2D.TYPE.create().with(CircleCollider2D.RADIUS, -1.0));
    }
}
