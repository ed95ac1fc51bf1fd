package dev.fulcrum.scene.solid;

import static org.junit.jupiter.api.Assertions.*;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Vector3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HullsTest {
    private static final int EFFORT = Integer.getInteger("fulcrum.effort", 1);

    /** Points as files hold them: rounded, repeated, and with many in one plane or on one line. */
    private static List<Vec3> awkwardPoints(Random dice) {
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
                .map(point -> new Vec3(
                                Math.rint(point.x * steps), Math.rint(point.y * steps), Math.rint(point.z * steps))
                        .times(1 / steps))
                .toList();
    }

    @Test
    void aTetrahedronHasItsTextbookVolumeCentreAndMoments() {
        MassProperties mass = MassProperties.of(
                Hulls.of(List.of(new Vec3(5, 0, 0), new Vec3(6, 0, 0), new Vec3(5, 1, 0), new Vec3(5, 0, 1))));
        Vector3 moments = mass.principal().moments();
        assertEquals(1.0 / 6, mass.volume(), 1e-12);
        assertEquals(0, mass.centre().distance(new Vector3(5.25, 0.25, 0.25)), 1e-12);
        assertArrayEquals(
                new double[] {1.0 / 16, 1.0 / 16, 0.1},
                DoubleStream.of(moments.x, moments.y, moments.z).sorted().toArray(),
                1e-12);
    }

    private static Quat anyTurn(Random dice) {
        return new Quat(dice.nextGaussian(), dice.nextGaussian(), dice.nextGaussian(), dice.nextGaussian())
                .normalized();
    }

    @Test
    void aHullHoldsEveryPointAndItsFacesAreFlatConvexAndClosed() {
        for (int seed = 0; seed < 400 * EFFORT; seed++) {
            List<Vec3> points = awkwardPoints(new Random(31L * seed * seed + seed));
            Convex hull = Hulls.of(points);
            for (Vec3 each : points) {
                Vector3 point = new Vector3().set(each);
                assertTrue(hull.distanceToFace(hull.nearestFace(point), point) < 0.002, "seed " + seed);
            }
            assertEquals(2, hull.vertexCount() - hull.topology().edges().length + hull.faceCount(), "seed " + seed);
            for (int face = 0; face < hull.faceCount(); face++) {
                int[] loop = hull.face(face);
                for (int i = 0; i < loop.length; i++) {
                    Vector3 from = hull.vertex(loop[i]);
                    assertEquals(0, hull.distanceToFace(face, from), 0.002, "seed " + seed);
                    Vector3 edge = new Vector3().difference(hull.vertex(loop[(i + 1) % loop.length]), from);
                    Vector3 inward =
                            new Vector3().cross(hull.normal(face), edge).normalize();
                    assertTrue(inward.dotSpan(from, hull.vertex(loop[(i + 2) % loop.length])) > -0.002, "seed " + seed);
                }
            }
        }
    }

    @Test
    void aLatticeOfAnySizeTurnAndRoundingIsABoxOfEightCornersAndSixFaces() {
        Random dice = new Random(1);
        for (int trial = 0; trial < 200 * EFFORT; trial++) {
            double size = Math.pow(10, dice.nextInt(-4, 5));
            Pose pose =
                    new Pose(Vec3.ONE.times(size * dice.nextInt(100)), anyTurn(dice), new Vec3(1, 0.3, 2).times(size));
            double noise = size * Math.pow(10, dice.nextInt(-16, -5));
            List<Vec3> points = new ArrayList<>();
            for (int i = 0; i < 2 * 64; i++) {
                Vec3 error = new Vec3(dice.nextDouble(), dice.nextDouble(), dice.nextDouble()).times(noise);
                points.add(pose.toWorld(new Vec3(i & 3, i >> 2 & 3, i >> 4 & 3)).plus(error));
            }
            Collections.shuffle(points, dice);
            Convex hull = Hulls.of(points);
            assertEquals(List.of(8, 6), List.of(hull.vertexCount(), hull.faceCount()), "trial " + trial);
            assertEquals(27 * 0.6, MassProperties.of(hull).volume() / (size * size * size), 1e-3, "trial " + trial);
        }
    }

    @Test
    void aTurnedAndRoundedPrismKeepsEachCapAsOneFace() {
        Random dice = new Random(2);
        for (int sides = 3; sides <= 64; sides++) {
            Quat turn = anyTurn(dice);
            List<Vec3> points = new ArrayList<>();
            for (int i = 0; i < 2 * sides; i++) {
                double angle = 2 * Math.PI * i / sides;
                points.add(Tidy.round(turn.rotate(new Vec3(Math.cos(angle), i < sides ? 0 : 1, Math.sin(angle)))));
            }
            assertEquals(sides + 2, Hulls.of(points).faceCount());
        }
    }

    @Test
    void pointsOnAPlaneALineOrOneSpotHaveNoHull() {
        Random dice = new Random(3);
        assertNull(ConvexHull.of(List.of()));
        for (int trial = 0; trial < 300; trial++) {
            Pose pose = new Pose(
                    new Vec3(7, -3, 50), anyTurn(dice), new Vec3(trial % 3 > 0 ? 1 : 0, trial % 3 > 1 ? 1 : 0, 0));
            assertNull(ConvexHull.of(
                    Stream.generate(() -> pose.toWorld(new Vec3(dice.nextDouble(), dice.nextDouble(), 1)))
                            .limit(dice.nextInt(1, 40))
                            .toList()));
        }
    }

    @Test
    void aSheetAMillionthAsThickAsItIsWideKeepsItsVolume() {
        Random dice = new Random(4);
        for (int trial = 0; trial < 100; trial++) {
            Pose pose = new Pose(Vec3.ZERO, anyTurn(dice), new Vec3(1, 1e-6, 1));
            Convex hull = Hulls.of(IntStream.range(0, 8)
                    .mapToObj(i -> pose.toWorld(new Vec3(i & 1, i >> 1 & 1, i >> 2)))
                    .toList());
            assertEquals(1e-6, MassProperties.of(hull).volume(), 1e-9);
        }
    }

    @Test
    void everyPointOfADenseSphereIsACorner() {
        double golden = Math.PI * (3 - Math.sqrt(5));
        List<Vec3> points = IntStream.range(0, 20_000)
                .mapToObj(i -> {
                    double y = 1 - (2 * i + 1) / 20_000.0;
                    double ring = Math.sqrt(1 - y * y);
                    return new Vec3(ring * Math.cos(golden * i), y, ring * Math.sin(golden * i));
                })
                .toList();
        assertEquals(points.size(), ConvexHull.of(points).corners().length);
    }
}
