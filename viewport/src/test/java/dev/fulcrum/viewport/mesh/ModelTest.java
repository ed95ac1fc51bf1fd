package dev.fulcrum.viewport.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ModelTest {
    @Test
    void modelsAreClosedAndWoundOutwardWithTheRightVolume() {
        assertThat(volume(Model.CUBE.finest())).isCloseTo(8, withinPercentage(1e-9));
        assertThat(volume(Model.BALL.finest())).isCloseTo(4 * Math.PI / 3, withinPercentage(1));
        assertThat(volume(Model.CYLINDER.finest())).isCloseTo(2 * Math.PI, withinPercentage(1));
        assertThat(volume(Model.capsule(2).finest())).isCloseTo(4 * Math.PI / 3 + 4 * Math.PI, withinPercentage(1));
    }

    @Test
    void aCubeKeepsItsTwelveEdgesAndDropsItsDiagonals() {
        assertThat(Model.CUBE.finest().edges()).hasSize(12 * Mesh.EDGE_STRIDE);
    }

    @Test
    void aRayMeetsTheNearerSideOrMisses() {
        Mesh cube = Model.CUBE.finest();
        assertThat(cube.cast(new Vector3d(0.2, 0.3, 5), new Vector3d(0, 0, -1), new Vector3d()))
                .isCloseTo(4, within(1e-12));
        assertThat(cube.cast(new Vector3d(0.2, 0.3, 5), new Vector3d(0, 0, 1), new Vector3d()))
                .isInfinite();
    }

    private static double volume(Mesh mesh) {
        assertThat(mesh.isClosed()).isTrue();
        double sum = 0;
        for (int at = 0; at < mesh.triangles().length; at += 3) {
            sum += corner(mesh, at).dot(corner(mesh, at + 1).cross(corner(mesh, at + 2)));
        }
        return sum / 6;
    }

    private static Vector3d corner(Mesh mesh, int corner) {
        int at = 3 * mesh.triangles()[corner];
        return new Vector3d(mesh.points()[at], mesh.points()[at + 1], mesh.points()[at + 2]);
    }
}
