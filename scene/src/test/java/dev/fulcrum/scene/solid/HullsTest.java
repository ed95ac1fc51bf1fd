package dev.fulcrum.scene.solid;

import static org.junit.jupiter.api.Assertions.*;

import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Vector3;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HullsTest {
    private static final int EFFORT = Integer.getInteger("fulcrum.effort", 1);

    /** Points as files hold them: rounded, repeated, and with many in one plane or on one line. */
    private static double[] awkwardPoints(Random dice) {
        Frame frame = new Frame();
        frame.rotation.set(dice.nextInt(3), dice.nextInt(3), dice.nextInt(3), 1).normalize();
        frame.refresh().origin.shift(dice.nextInt(2) * 100);
        double steps = Math.pow(10, dice.nextInt(2, 14));
        int form = dice.nextInt(4);
        int sides = dice.nextInt(5, 120);
        return IntStream.range(0, 2 * sides + 8)
                .mapToObj(i -> switch (form) {
                    case 0 -> new Vector3(dice.nextInt(4), dice.nextInt(4), dice.nextInt(4));
                    case 1 ->
                        new Vector3(
                                Math.cos(2 * Math.PI * i / sides),
                                i < sides ? 0 : 1,
                                Math.sin(2 * Math.PI * i / sides));
                    case 2 -> i == 0 ? new Vector3(0, 2, 0) : new Vector3(Math.cos(i), 0, Math.sin(i));
                    default ->
                        new Vector3(dice.nextGaussian(), dice.nextGaussian(), dice.nextGaussian())
                                .normalize()
                                .min(new Vector3(0.5, 0.5, 0.5));
                })
                .map(point -> frame.toOuter(point, point))
                .flatMapToDouble(point -> DoubleStream.of(point.x, point.y, point.z))
                .map(value -> Math.rint(value * steps) / steps)
                .toArray();
    }

    @Test
    void aHullHoldsEveryPointAndItsFacesAreFlat() {
        // The last two seeds give points on which the hull library fails, and bends a face.
        for (int seed : IntStream.concat(IntStream.range(0, 100 * EFFORT), IntStream.of(1502, 2215))
                .toArray()) {
            double[] points = awkwardPoints(new Random(31L * seed * seed + seed));
            Convex hull = assertDoesNotThrow(() -> Hulls.of(points), "seed " + seed);
            for (int i = 0; i < points.length; i += 3) {
                Vector3 point = new Vector3(points[i], points[i + 1], points[i + 2]);
                assertTrue(hull.distanceToFace(hull.nearestFace(point), point) < 0.005, "seed " + seed);
            }
            for (int face = 0; face < hull.faceCount(); face++) {
                for (int vertex : hull.face(face)) {
                    assertEquals(0, hull.distanceToFace(face, hull.vertex(vertex)), 0.005, "seed " + seed);
                }
            }
        }
    }

    @Test
    void aTetrahedronHasItsTextbookVolumeCentreAndMoments() {
        MassProperties mass = MassProperties.of(Hulls.of(new double[] {5, 0, 0, 6, 0, 0, 5, 1, 0, 5, 0, 1}));
        Vector3 moments = mass.principal().moments();
        assertEquals(1.0 / 6, mass.volume(), 1e-12);
        assertEquals(0, mass.centre().distance(new Vector3(5.25, 0.25, 0.25)), 1e-12);
        assertArrayEquals(
                new double[] {1.0 / 16, 1.0 / 16, 0.1},
                DoubleStream.of(moments.x, moments.y, moments.z).sorted().toArray(),
                1e-12);
    }
}
