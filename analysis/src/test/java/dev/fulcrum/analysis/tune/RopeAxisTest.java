package dev.fulcrum.analysis.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Rope;
import dev.fulcrum.scene.edit.RopeEnd;
import dev.fulcrum.scene.edit.Ropes;
import java.util.List;
import org.junit.jupiter.api.Test;

class RopeAxisTest {
    @Test
    void varyingARopesLengthHangsItAfresh() {
        Scene scene = Ropes.add(
                        Scene.EMPTY,
                        Rope.Type.ROPE,
                        true,
                        new RopeEnd(Vec3.ZERO, true, null),
                        RopeEnd.free(new Vec3(0, -1, 0)))
                .scene();

        Scene varied = Axis.apply(scene, List.of(Axis.parse("rope/Rope/length=1:3")), List.of(2.0));

        assertThat(varied.worldPose("rope-link-4").position().y()).isCloseTo(-1.75, within(1e-5));
    }
}
