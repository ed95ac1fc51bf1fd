package dev.fulcrum.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;

class QualityTest {
    @Test
    void aSunkenPyramidShowsAsDriftAndOverlap() {
        Workload workload = Workload.named("pyramid-210");
        Scene scene = workload.scene();
        List<Pose> sunken = scene.entities().stream()
                .map(entity -> entity.localPose()
                        .withPosition(entity.localPose()
                                .position()
                                .minus(new Vec3(0, Workload.isDynamic(entity) ? 0.1 : 0, 0))))
                .toList();
        Quality quality = Quality.of(workload, scene, sunken);
        assertThat(quality.drift()).isCloseTo(0.1, within(1e-6));
        assertThat(quality.overlap()).isCloseTo(0.1, within(1e-6));
    }
}
