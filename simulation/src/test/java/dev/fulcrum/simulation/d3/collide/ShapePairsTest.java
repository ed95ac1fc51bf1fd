package dev.fulcrum.simulation.d3.collide;

import static org.junit.jupiter.api.Assertions.*;

import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.simulation.d3.geometry.PlacedConvex;
import dev.fulcrum.simulation.d3.geometry.Triangle;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ShapePairsTest {
    private static final double MARGIN = 0.02;
    private static final int EFFORT = Integer.getInteger("fulcrum.effort", 1);

    static Stream<Arguments> pairs() {
        List<BruteForce.Form> forms = List.of(
                BruteForce.Form.TRIANGLE,
                BruteForce.Form.BOX,
                BruteForce.Form.CYLINDER,
                BruteForce.Form.HULL,
                BruteForce.Form.CAPSULE,
                BruteForce.Form.SPHERE);
        return IntStream.range(0, forms.size())
                .boxed()
                .flatMap(i -> forms.subList(Math.max(i, 1), forms.size()).stream()
                        .map(second -> Arguments.of(forms.get(i), second)));
    }

    private static int trials(BruteForce.Form first, BruteForce.Form second) {
        return EFFORT * (first == BruteForce.Form.CYLINDER || second == BruteForce.Form.CYLINDER ? 12 : 80);
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void distanceAndPenetrationMatchBruteForce(BruteForce.Form first, BruteForce.Form second) {
        Random dice = new Random(1);
        Distance distance = new Distance();
        for (int trial = 0; trial < trials(first, second); trial++) {
            Convex a = first.random(dice, 0.4);
            Convex b = second.random(dice, 0.4);
            double radii = a.radius() + b.radius();
            double gap = BruteForce.gap(a, b);
            assertEquals(Math.max(0, gap + radii), distance.between(a, b), 1e-7, "distance " + trial);
            // A capsule whose axis pierces a triangle is always put out through the face.
            if (gap < 0 && !(a instanceof Triangle && b.isRound() && gap + radii <= 0)) {
                Patch patch = new Patch();
                assertEquals(gap, new ConvexContacts().findAxis(a, b, MARGIN, patch), 1.1e-3, "penetration " + trial);
                assertEquals(gap, BruteForce.gapAlong(a, b, patch.normal), 2e-3, "normal " + trial);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void aCastStopsAtTouchAndThereTheContactPointsLieOnBoth(BruteForce.Form first, BruteForce.Form second) {
        Random dice = new Random(2);
        Cast cast = new Cast();
        Distance distance = new Distance();
        Patch patch = new Patch();
        for (int trial = 0; trial < trials(first, second); trial++) {
            Convex a = first.random(dice, 0.2);
            Frame frame = new Frame();
            Convex shape = second.random(dice, 0.2);
            Vector3 direction = BruteForce.gaussian(dice).normalize();
            frame.origin.difference(a.centre(), shape.centre()).addScaled(direction, -6);
            double travel = cast.travel(new PlacedConvex().place(shape, frame), direction, 6, a);
            frame.origin.addScaled(direction, travel);
            assertEquals(0, BruteForce.gap(a, new PlacedConvex().place(shape, frame)), 1e-6, "cast " + trial);

            frame.origin.addScaled(cast.normal, -0.003);
            Convex b = new PlacedConvex().place(shape, frame);
            double gap = new ConvexContacts().collide(a, b, MARGIN, patch);
            patch.reduce();
            assertTrue(gap > 0 || patch.count() > 0, "points " + trial);
            assertEquals(BruteForce.gap(a, b), patch.leastGap() - a.radius() - b.radius(), 5e-3, "depth " + trial);
            for (int i = 0; i < patch.count(); i++) {
                Vector3 point = patch.point(i).copy();
                assertEquals(0, distance.between(b, new PlacedConvex().ball(point, 0)), 5e-3, "on B " + trial);
                assertEquals(
                        0,
                        distance.between(a, new PlacedConvex().ball(point.addScaled(patch.normal, -patch.gap(i)), 0)),
                        0.06,
                        "on A " + trial);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void clearanceIsTheGapAlongItsNormalApartOrOverlapping(BruteForce.Form first, BruteForce.Form second) {
        Random dice = new Random(3);
        Clearance clearance = new Clearance();
        Vector3 normal = new Vector3();
        for (int trial = 0; trial < trials(first, second); trial++) {
            Convex a = first.random(dice, 0.2);
            Convex shape = second.random(dice, 0);
            Frame pose = new Frame();
            pose.rotation.integrate(BruteForce.gaussian(dice).limit(0.7), 1);
            pose.refresh().origin.set(BruteForce.gaussian(dice));
            double gap = clearance.between(a, shape, pose, normal);
            Convex b = new PlacedConvex().place(shape, pose);
            double exact = BruteForce.gap(a, b);
            assertEquals(
                    Math.max(exact, -a.radius() - b.radius()),
                    Math.max(gap, -a.radius() - b.radius()),
                    0.002,
                    "gap " + trial);
            assertTrue(gap < exact + 1e-6, "depth " + trial);
            assertEquals(
                    normal.dot(b.vertex(b.supportAgainst(normal))) - a.extent(normal) - a.radius() - b.radius(),
                    gap,
                    1e-6,
                    "normal " + trial);
        }
    }
}
