package dev.fulcrum.app.answers;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Rigidbody2D;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProfilerPanelTest extends RunFixture {
    @Test
    void itSaysWhenAnIslandIsTooLargeForFullEffort() {
        open(Scene.of(IntStream.range(0, 201)
                        .mapToObj(i -> Entity.of(
                                "box" + i,
                                Transform2D.at(i, 0),
                                Rigidbody2D.of(BodyType.DYNAMIC),
                                BoxCollider2D.TYPE.create()))
                        .toArray(Entity[]::new))
                .withSetting(Settings.ENABLE_SLEEP, false));
        click("#tab-profiler");
        click("#play");
        awaitText("#profiler-details", "Bounded effort: 201 bodies, in islands of over 200");
    }
}
