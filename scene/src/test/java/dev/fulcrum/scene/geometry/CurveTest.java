package dev.fulcrum.scene.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.CurveCollider2D;
import dev.fulcrum.scene.component.CurveKnot;
import dev.fulcrum.scene.validation.Validator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;

class CurveTest {
    private static double distance(Vec2 point, List<Vec2> line) {
        return Polygons.toJts(line)
                .getExteriorRing()
                .distance(new GeometryFactory().createPoint(new Coordinate(point.x(), point.y())));
    }

    @Test
    void thePiecesKeepTheToleranceAfterScaleAndSplittingKeepsTheShape() {
        Random random = new Random(1);
        for (int trial = 0; trial < 10; trial++) {
            List<Component> knots = Stream.generate(
                            () -> CurveKnot.at(new Vec2(random.nextDouble(5), random.nextDouble(5)))
                                    .with(CurveKnot.CORNER, random.nextInt(4) == 0))
                    .limit(4)
                    .toList();
            Component collider = CurveCollider2D.TYPE
                    .create()
                    .with(CurveCollider2D.KNOTS, knots)
                    .with(CurveCollider2D.FORM, CurveCollider2D.Form.LOOP)
                    .with(CurveCollider2D.TOLERANCE, 0.01);
            Vec2 scale = new Vec2(8, -2);
            List<Vec2> pieces = ((Piece2D.Chain)
                            Shapes2D.outlines(Entity.of("e"), collider, scale).get(0))
                    .points();
            Curve split = new Curve(Curve.of(collider).split(3), true);

            for (int i = 0; i < 50 * split.spanCount(); i++) {
                assertThat(distance(split.span(i / 50).at(i % 50 / 50.0).times(scale), pieces))
                        .isLessThan(0.0101);
            }
        }
    }

    @Test
    void aClosedStrokeIsFittedWithFewKnotsAndIsSmoothAtItsSeam() {
        List<Vec2> stroke = IntStream.rangeClosed(0, 90)
                .mapToObj(i -> new Vec2(3, 0).rotated(4 * (i % 90)))
                .toList();
        List<Component> knots = CurveFit.knots(stroke, 0.1, true);

        assertThat(knots).hasSizeBetween(3, 6);
        assertThat(new Curve(knots, false).points(0.001))
                .allSatisfy(point -> assertThat(point.length()).isCloseTo(3, within(0.1)));
        assertThat(knots.get(0)
                        .get(CurveKnot.OUT)
                        .normalized()
                        .dot(knots.get(knots.size() - 1).get(CurveKnot.IN).normalized()))
                .isCloseTo(-1, within(1e-9));
    }

    @Test
    void aFilledCurveThatCrossesItselfAndOneOfTooManyPiecesAreRefused() {
        Component eight = CurveCollider2D.TYPE
                .create()
                .with(
                        CurveCollider2D.KNOTS,
                        Stream.of(new Vec2(0, 0), new Vec2(2, 1), new Vec2(2, 0), new Vec2(0, 1))
                                .map(CurveKnot::at)
                                .toList());
        Function<Entity, List<Problem>> problems = entity -> Validator.validate(Scene.of(entity), Assets.NONE);

        assertThat(problems.apply(Entity.of("e", eight))).isEmpty();
        assertThat(problems.apply(Entity.of("e", eight.with(CurveCollider2D.FORM, CurveCollider2D.Form.FILLED))))
                .singleElement()
                .asString()
                .contains("crosses itself");
        assertThat(problems.apply(Entity.of(
                        "e",
                        Transform2D.at(0, 0).with(Transform2D.SCALE, new Vec2(1e5, 1e5)),
                        eight.with(CurveCollider2D.TOLERANCE, 0.0001))))
                .anyMatch(problem -> problem.reason().contains("pieces"));
    }
}
