package dev.fulcrum.formats.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.formats.model.MeshBuilder;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderFit;
import dev.fulcrum.scene.component.ColliderFit.Method;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.geometry.PointClouds;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Fits, and the measure of them, against closed forms. */
class FitTest {
    private final Random dice = new Random(18);

    private static Component box(Vec3 size, Vec3 at) {
        return ColliderPart.TYPE
                .create()
                .with(ColliderPart.SHAPE, ColliderPart.Shape.BOX)
                .with(ColliderPart.SIZE, size)
                .with(ColliderPart.OFFSET, at);
    }

    private static Mesh model(Component... parts) {
        return Mesh.joined(Stream.of(parts).map(PartShare::surfaceOf).toList());
    }

    private static Component source(Mesh model, Method method) {
        return ColliderGenerator.generate(model, ColliderFit.of(method), Progress.IGNORED);
    }

    private static Component fit(Mesh model, Method method) {
        return source(model, method).get(ColliderSource.PARTS).get(0);
    }

    private static Deviation deviation(Mesh model, Component... parts) {
        return Deviation.between(
                model,
                ColliderFiles.of(ColliderSource.Shape.COMPOUND)
                        .with(ColliderSource.PARTS, ColliderParts.withUniqueIds(List.of(parts))),
                Progress.IGNORED);
    }

    private Vec3 any(double low, double high) {
        return new Vec3(dice.nextDouble(low, high), dice.nextDouble(low, high), dice.nextDouble(low, high));
    }

    @Test
    void eachShapeAroundABoxHasItsClosedForm() {
        for (int trial = 0; trial < 4; trial++) {
            double side = dice.nextDouble(0.2, 0.6);
            Vec3 size = new Vec3(side, dice.nextDouble(2, 4), side * dice.nextDouble(1, 1.3));
            Vec3 at = any(-5, 5);
            Mesh post = model(box(size, at));
            double radius = Math.hypot(size.x(), size.z()) / 2;

            assertThat(fit(post, Method.BOX).get(ColliderPart.SIZE).distance(size))
                    .isLessThan(1e-4);
            assertThat(fit(post, Method.SPHERE).get(ColliderPart.RADIUS)).isCloseTo(size.length() / 2, within(1e-4));
            Component cylinder = fit(post, Method.CYLINDER);
            assertThat(cylinder.get(ColliderPart.RADIUS)).isCloseTo(radius, within(1e-4));
            assertThat(cylinder.get(ColliderPart.HEIGHT)).isCloseTo(size.y(), within(1e-4));
            assertThat(cylinder.get(ColliderPart.OFFSET).distance(at)).isLessThan(1e-4);
            Component capsule = fit(post, Method.CAPSULE);
            assertThat(capsule.get(ColliderPart.HEIGHT)).isCloseTo(size.y(), within(1e-4));
            assertThat(capsule.get(ColliderPart.RADIUS)).isCloseTo(radius, within(1e-4));
            assertThat(capsule.get(ColliderPart.OFFSET).distance(at)).isLessThan(1e-4);

            Deviation deviation = deviation(post, cylinder);
            assertThat(deviation.excess().metres()).isCloseTo(radius - side / 2, within(1e-3));
            assertThat(deviation.shortfall().metres()).isZero();
        }
    }

    @Test
    void aFreeBoxFindsATurnedOneAndAnUprightBoxIsItsBounds() {
        for (int trial = 0; trial < 20; trial++) {
            Vec3 size = any(0.3, 3);
            Mesh crate = model(box(size, any(-2, 2)).with(ColliderPart.ROTATION, any(10, 35)));
            Vec3 free = fit(crate, Method.FREE_BOX).get(ColliderPart.SIZE);
            assertThat(free.x() * free.y() * free.z() / (size.x() * size.y() * size.z()))
                    .isBetween(0.999, 1.011);
            List<Vec3> bounds = PointClouds.boxAround(Mesh.toVec3(crate.points()), 0);
            Component upright = fit(crate, Method.BOX);
            assertThat(upright.get(ColliderPart.ROTATION)).isEqualTo(Vec3.ZERO);
            assertThat(upright.get(ColliderPart.SIZE).distance(bounds.get(7).minus(bounds.get(0))))
                    .isLessThan(1e-4);
        }
    }

    @Test
    void aSymmetricFigureGetsAnUprightShapeThoughATiltedOneIsSmaller() {
        int tempted = 0;
        for (int trial = 0; trial < 30; trial++) {
            double height = dice.nextDouble(1.2, 2);
            double shoulders = height * dice.nextDouble(0.55, 0.8);
            Mesh figure = model(
                    box(new Vec3(dice.nextDouble(0.2, 0.4), height, 0.25), new Vec3(0, height / 2, 0)),
                    box(new Vec3(height * dice.nextDouble(0.8, 1.1), 0.1, 0.1), new Vec3(0, shoulders, 0)),
                    box(new Vec3(0.3, 0.1, 0.3), new Vec3(0, 0.05, dice.nextDouble(0, 0.15))));
            tempted += fit(figure, Method.FREE_BOX).get(ColliderPart.ROTATION).isZero() ? 0 : 1;
            for (Method method : List.of(Method.PRIMITIVE, Method.CAPSULE, Method.CYLINDER)) {
                assertThat(fit(figure, method).get(ColliderPart.ROTATION)).isEqualTo(Vec3.ZERO);
            }
        }
        assertThat(tempted).isGreaterThan(20);
    }

    @Test
    void aWheelLiesOnItsSideAndAFloorTileGetsAThickness() {
        Component wheel = ColliderPart.TYPE
                .create()
                .with(ColliderPart.SHAPE, ColliderPart.Shape.CYLINDER)
                .with(ColliderPart.HEIGHT, 0.3)
                .with(ColliderPart.ROTATION, new Vec3(0, 0, 90));
        Component fitted = fit(model(wheel), Method.PRIMITIVE);
        assertThat(fitted.get(ColliderPart.SHAPE)).isEqualTo(ColliderPart.Shape.CYLINDER);
        assertThat(Math.abs(ColliderParts.pose(fitted)
                        .directionToWorld(new Vec3(0, 1, 0))
                        .x()))
                .isCloseTo(1, within(1e-6));

        Mesh tile = new MeshBuilder()
                .face(Mesh.fromVec3(List.of(Vec3.ZERO, new Vec3(0, 0, 2), new Vec3(2, 0, 2), new Vec3(2, 0, 0))))
                .build();
        assertThat(fit(tile, Method.PRIMITIVE).get(ColliderPart.OFFSET)).isEqualTo(new Vec3(1, -0.005, 1));
    }

    @Test
    void aHullHasNoMorePointsThanAskedAndFallsShorterWithFewer() {
        Mesh rock = Hull.of(Mesh.fromVec3(Stream.generate(() -> any(-1, 1).normalized())
                        .limit(200)
                        .toList()))
                .mesh();
        double before = 0;
        for (int points : new int[] {64, 20, 4}) {
            Component hull = ColliderGenerator.generate(
                    rock, ColliderFit.of(Method.HULL).with(ColliderFit.MAX_POINTS, points), Progress.IGNORED);
            assertThat(hull.get(ColliderSource.POINTS)).hasSize(points);
            Deviation deviation = Deviation.between(rock, hull, Progress.IGNORED);
            assertThat(deviation.excess().metres()).isZero();
            assertThat(deviation.shortfall().metres()).isGreaterThan(before);
            before = deviation.shortfall().metres();
        }
    }

    @Test
    void aBallInACubeSticksOutAtTheFacesAndFallsShortAtTheCorners() {
        for (int trial = 0; trial < 2; trial++) {
            double half = dice.nextDouble(0.2, 3);
            double radius = half * dice.nextDouble(1.1, 1.6);
            Deviation deviation = deviation(
                    model(box(Vec3.ONE.times(2 * half), Vec3.ZERO)),
                    ColliderPart.TYPE
                            .create()
                            .with(ColliderPart.SHAPE, ColliderPart.Shape.SPHERE)
                            .with(ColliderPart.RADIUS, radius));
            assertThat(deviation.excess().metres()).isCloseTo(radius - half, within(1e-4));
            assertThat(deviation.shortfall().metres()).isCloseTo(Math.sqrt(3) * half - radius, within(1e-4));
            assertThat(deviation.shortfall().widest().from().length()).isCloseTo(Math.sqrt(3) * half, within(1e-5));
            assertThat(deviation.excess().spots()).isNotEmpty().allMatch(gap -> gap.metres() <= radius - half + 1e-9);
        }
    }

    @Test
    void theWidestGapIsFoundInTheMiddleOfAFace() {
        double gap = dice.nextDouble(0.5, 2);
        Component left = box(Vec3.ONE, new Vec3(-0.5, 0, 0));
        Component right = box(new Vec3(0.3, 1, 1), new Vec3(gap + 0.15, 0, 0));
        Component whole = box(new Vec3(1.3 + gap, 1, 1), new Vec3((gap - 0.7) / 2, 0, 0));
        assertThat(deviation(model(left, right), whole).excess().metres()).isCloseTo(gap / 2, within(1e-3));
        assertThat(deviation(model(whole), left, right).shortfall().metres()).isCloseTo(gap / 2, within(1e-3));
        assertThat(deviation(model(whole), left, right).summary())
                .startsWith("sticks out nowhere, and falls short by up to 0.");
    }

    @Test
    void trianglesThatAPartHoldsAreKeptWhole() {
        Component left = box(Vec3.ONE, Vec3.ZERO);
        Component right = box(Vec3.ONE, new Vec3(1.05, 0, 0));
        assertThat(PartShare.of(model(left, right), List.of(left, right), 0).triangleCount())
                .isEqualTo(12);
    }

    @Test
    void aPartIsRefittedToItsOwnShareOfTheModel() {
        Component top = box(new Vec3(2, 0.1, 1), new Vec3(0, 0.95, 0));
        Component leg = box(new Vec3(0.2, 0.9, 0.2), new Vec3(0.8, 0.45, 0));
        Mesh table = model(top, leg, leg.with(ColliderPart.OFFSET, new Vec3(-0.8, 0.45, 0)));
        Component rough = box(new Vec3(0.3, 0.7, 0.15), new Vec3(0.75, 0.45, 0.02));
        Component refitted = fit(PartShare.of(table, List.of(top, rough), 1), Method.BOX);
        assertThat(refitted.get(ColliderPart.SIZE).distance(new Vec3(0.2, 0.85, 0.2)))
                .as("half way to the top")
                .isLessThan(0.02);
        assertThat(refitted.get(ColliderPart.OFFSET).x()).isCloseTo(0.8, within(1e-6));
        assertThatThrownBy(() -> PartShare.of(table, List.of(top, box(Vec3.ONE, new Vec3(9, 0, 0))), 1))
                .hasMessageContaining("Move the part");
    }
}
