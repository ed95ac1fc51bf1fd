package dev.fulcrum.formats.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.formats.model.MeshBuilder;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderFit;
import dev.fulcrum.scene.component.ColliderFit.Method;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.geometry.PointClouds;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class ColliderGeneratorTest {
    /** Turns an outline of (radius, y) pairs about Y. */
    private static Mesh lathe(int sides, UnaryOperator<Vector3d> place, double... outline) {
        MeshBuilder builder = new MeshBuilder();
        BiFunction<Integer, Integer, Vector3dc> at = (side, corner) -> place.apply(
                new Vector3d(outline[corner], outline[corner + 1], 0).rotateY(2 * Math.PI * (side % sides) / sides));
        for (int side = 0; side < sides; side++) {
            for (int i = 0; i + 2 < outline.length; i += 2) {
                builder.face(List.of(
                        at.apply(side, i), at.apply(side + 1, i), at.apply(side + 1, i + 2), at.apply(side, i + 2)));
            }
        }
        return builder.build();
    }

    private static Mesh ball(double stretch, int rings) {
        return lathe(
                2 * rings,
                point -> point.add(1, 2, 3),
                IntStream.rangeClosed(0, rings)
                        .mapToObj(i -> Math.PI * i / rings)
                        .flatMapToDouble(angle -> DoubleStream.of(
                                Math.sin(angle), -Math.cos(angle) + (angle > Math.PI / 2 ? stretch : 0)))
                        .toArray());
    }

    private static Mesh cup() {
        return lathe(12, point -> point, 0, 0, 1, 0, 1, 2, 0.9, 2, 0.9, 0.1, 0, 0.1);
    }

    private static Component generate(Mesh mesh, Method method, int parts) {
        Component source = ColliderGenerator.generate(
                mesh, ColliderFit.of(method).with(ColliderFit.MAX_PARTS, parts), Progress.IGNORED);
        assertThat(ColliderFiles.problems(source)).isEmpty();
        return source;
    }

    private static Component primitive(Mesh mesh) {
        return generate(mesh, Method.PRIMITIVE, 1).get(ColliderSource.PARTS).get(0);
    }

    private static List<Hull> decompose(Mesh mesh, int parts) {
        return generate(mesh, Method.DECOMPOSITION, parts).get(ColliderSource.PARTS).stream()
                .map(part -> hull(part.get(ColliderPart.POINTS)))
                .toList();
    }

    private static Hull hull(List<Vec3> points) {
        return Hull.of(points.stream()
                .map(point -> new Vector3d(point.x(), point.y(), point.z()))
                .toList());
    }

    private static boolean covers(List<Hull> hulls, Vector3dc point) {
        return hulls.stream()
                .anyMatch(hull -> hull.planes().stream().allMatch(plane -> Hull.height(plane, point) < 1e-3));
    }

    @Test
    void aFittedBoxIsTurnedNoMoreThanItMustBe() {
        for (Vec3 angles :
                List.of(new Vec3(0, 0, 13), new Vec3(13, 30, 0), new Vec3(-40, 0, 0), new Vec3(0, 20, -35))) {
            Vec3 size = new Vec3(0.2, 1, 4);
            Quat turn = Quat.fromEuler(angles);
            List<Vec3> corners = PointClouds.boxAround(List.of(Vec3.ZERO, size), 0).stream()
                    .map(turn::rotate)
                    .toList();
            Component box = PrimitiveFit.around(hull(corners), Method.PRIMITIVE);
            assertThat(box.get(ColliderPart.ROTATION).distance(angles)).isLessThan(0.01);
            assertThat(box.get(ColliderPart.SIZE).distance(size)).isLessThan(0.001);
        }
    }

    @Test
    void eachPrimitiveIsRecognised() {
        Component box = primitive(lathe(
                4,
                point -> point.rotateX(0.3).rotateY(0.5).rotateZ(0.7),
                0,
                0,
                Math.sqrt(2),
                0,
                Math.sqrt(2),
                5,
                0,
                5));
        Vec3 size = box.get(ColliderPart.SIZE);
        assertThat(box.get(ColliderPart.SHAPE)).isEqualTo(ColliderPart.Shape.BOX);
        assertThat(size.x() * size.y() * size.z()).isCloseTo(20, within(1e-3));

        Component cylinder = primitive(lathe(32, point -> point.rotateZ(1), 0, 0, 1, 0, 1, 3, 0, 3));
        assertThat(cylinder.get(ColliderPart.SHAPE)).isEqualTo(ColliderPart.Shape.CYLINDER);
        assertThat(ColliderParts.pose(cylinder)
                        .toWorld(new Vec3(0, 1.5, 0))
                        .distance(new Vec3(-3 * Math.sin(1), 3 * Math.cos(1), 0)))
                .isLessThan(1e-4);

        Component sphere = primitive(ball(0, 8));
        assertThat(sphere.get(ColliderPart.SHAPE)).isEqualTo(ColliderPart.Shape.SPHERE);
        assertThat(sphere.get(ColliderPart.OFFSET)).isEqualTo(new Vec3(1, 2, 3));

        Component capsule = primitive(ball(2, 8));
        assertThat(capsule.get(ColliderPart.SHAPE)).isEqualTo(ColliderPart.Shape.CAPSULE);
        assertThat(capsule.get(ColliderPart.HEIGHT)).isCloseTo(4, within(1e-4));
    }

    @Test
    void aDenseHullIsThinnedToTheLimitAndKeepsItsVolume() {
        List<Vec3> points = generate(ball(0, 24), Method.HULL, 1).get(ColliderSource.POINTS);
        assertThat(points).hasSize(ColliderSource.MAX_HULL_POINTS);
        assertThat(hull(points).volume()).isBetween(0.96 * 4 * Math.PI / 3, 4 * Math.PI / 3);
    }

    @Test
    void aCupKeepsItsHollowAndItsWalls() {
        List<Hull> hulls = decompose(cup(), ColliderFit.MAX_PARTS.defaultValue());
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            double angle = 2 * Math.PI * random.nextDouble();
            assertThat(covers(
                            hulls,
                            new Vector3d(0.8 * random.nextDouble(), 0.2 + 1.8 * random.nextDouble(), 0).rotateY(angle)))
                    .as("hollow")
                    .isFalse();
            assertThat(covers(hulls, new Vector3d(0.93, 2 * random.nextDouble(), 0).rotateY(angle)))
                    .as("wall")
                    .isTrue();
            assertThat(covers(hulls, new Vector3d(0.9 * random.nextDouble(), 0.05, 0).rotateY(angle)))
                    .as("bottom")
                    .isTrue();
        }
    }

    @Test
    void aSteppedBlockComesOutExact() {
        Mesh steps =
                lathe(4, point -> point.rotateX(0.3).rotateY(0.5).rotateZ(0.7), 0, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2);
        List<Hull> hulls = decompose(steps, 16);
        assertThat(hulls).hasSize(2);
        assertThat(hulls.stream().mapToDouble(Hull::volume).sum()).isCloseTo(steps.volume(), within(1e-3));
    }

    @Test
    void thePartLimitHoldsAndAConvexModelIsOnePart() {
        assertThat(decompose(cup(), 4)).hasSize(4);
        assertThat(decompose(ball(0, 4), 8)).hasSize(1);
    }

    @Test
    void aFlatSheetGetsAThicknessBehindItAndKeepsItsHole() {
        Mesh washer = lathe(4, point -> point, 2, 0, 1, 0);
        List<Hull> hulls = decompose(washer, 8);
        assertThat(covers(hulls, new Vector3d(1.5, -0.01, 0))).isTrue();
        assertThat(covers(hulls, new Vector3d(1.5, 0.01, 0))).isFalse();
        assertThat(covers(hulls, new Vector3d(0.2, -0.01, 0.1))).isFalse();
        assertThatThrownBy(() -> generate(washer, Method.HULL, 1)).hasMessageContaining("flat");
        assertThat(generate(washer, Method.MESH, 1).get(ColliderSource.TRIANGLES))
                .hasSize(8);
    }

    @Test
    void progressRisesAndCanCancel() {
        List<Double> reports = new ArrayList<>();
        assertThatThrownBy(() -> ColliderGenerator.generate(cup(), ColliderFit.of(Method.DECOMPOSITION), fraction -> {
                    reports.add(fraction);
                    if (fraction > 0.5) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(reports).isSorted().allMatch(fraction -> fraction < 0.9);
    }
}
