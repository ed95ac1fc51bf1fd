package dev.fulcrum.simulation.d3.collide;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.math.Frame;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.solid.Convex;
import dev.fulcrum.scene.solid.Hulls;
import dev.fulcrum.scene.solid.Topology;
import dev.fulcrum.simulation.d3.geometry.PlacedConvex;
import dev.fulcrum.simulation.d3.geometry.Triangle;
import dev.fulcrum.simulation.d3.geometry.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Slow and plain answers, by trying every pair of features, and the random shapes to ask about. */
final class BruteForce {
    /** The kinds of convex. */
    enum Form {
        BOX,
        CYLINDER,
        HULL,
        TRIANGLE,
        CAPSULE,
        SPHERE;

        Convex random(Random dice, double scatter) {
            Frame frame = new Frame();
            frame.origin.set(gaussian(dice).scale(scatter));
            // Square poses bring out the ties that random ones never do.
            if (dice.nextInt(4) > 0) {
                frame.rotation
                        .set(dice.nextGaussian(), dice.nextGaussian(), dice.nextGaussian(), dice.nextGaussian())
                        .normalize();
            }
            frame.refresh();
            double size = dice.nextDouble(0.2, 0.7);
            if (this == TRIANGLE) {
                return new Triangle()
                        .load(new TriangleMesh(dice.doubles(9, -1, 1).toArray(), new int[] {0, 1, 2}), 0)
                        .move(frame)
                        .finish();
            }
            return new PlacedConvex()
                    .place(
                            switch (this) {
                                case BOX -> Hulls.box(2 * size, dice.nextDouble(0.1, 2), dice.nextDouble(0.5, 1));
                                case CYLINDER -> Hulls.cylinder(size, dice.nextDouble(0.1, 2));
                                case HULL ->
                                    Hulls.of(Stream.generate(() -> new Vec3(
                                                    dice.nextDouble(-0.7, 0.7),
                                                    dice.nextDouble(-0.7, 0.7),
                                                    dice.nextDouble(-0.7, 0.7)))
                                            .limit(dice.nextInt(4, 20))
                                            .toList());
                                case CAPSULE -> Convex.capsule(size / 2, dice.nextDouble(0.1, 1));
                                default -> Convex.sphere(size);
                            },
                            frame);
        }
    }

    private BruteForce() {}

    static Vector3 gaussian(Random dice) {
        return new Vector3(dice.nextGaussian(), dice.nextGaussian(), dice.nextGaussian());
    }

    /** The distance between the surfaces, or minus the least move that parts them. */
    static double gap(Convex a, Convex b) {
        List<Vector3> axes = new ArrayList<>();
        for (Convex convex : List.of(a, b)) {
            for (int[] face : convex.topology().faces()) {
                for (int i = 0; i < face.length; i++) {
                    axes.add(new Vector3()
                            .areaNormal(
                                    convex.vertex(face[i]),
                                    convex.vertex(face[(i + 1) % face.length]),
                                    convex.vertex(face[(i + 2) % face.length])));
                }
            }
        }
        for (Vector3[] first : edges(a)) {
            for (Vector3[] second : edges(b)) {
                axes.add(new Vector3().cross(span(first[0], first[1]), span(second[0], second[1])));
                for (int end = 0; end < 2; end++) {
                    axes.add(toSegment(first[end], second));
                    axes.add(toSegment(second[end], first));
                }
            }
        }
        double best = Double.NEGATIVE_INFINITY;
        for (Vector3 axis : axes) {
            if (axis.length() > 1e-9) {
                Vector3 unit = axis.copy().normalize();
                best = Math.max(best, Math.max(gapAlong(a, b, unit), gapAlong(b, a, unit)));
            }
        }
        return best;
    }

    static double gapAlong(Convex a, Convex b, Vector3 unit) {
        double top = Double.NEGATIVE_INFINITY;
        double bottom = Double.POSITIVE_INFINITY;
        for (int i = 0; i < a.vertexCount(); i++) {
            top = Math.max(top, unit.dot(a.vertex(i)));
        }
        for (int i = 0; i < b.vertexCount(); i++) {
            bottom = Math.min(bottom, unit.dot(b.vertex(i)));
        }
        return bottom - top - a.radius() - b.radius();
    }

    /** With the diagonals of a hull's four-sided faces, which were merged from triangles not quite in one plane. */
    private static List<Vector3[]> edges(Convex convex) {
        List<Vector3[]> edges = new ArrayList<>();
        if (convex.isRound()) {
            edges.add(new Vector3[] {convex.vertex(0), convex.vertex(convex.vertexCount() - 1)});
        }
        for (Topology.Edge edge : convex.topology().edges()) {
            edges.add(new Vector3[] {convex.vertex(edge.tail()), convex.vertex(edge.head())});
        }
        for (int[] face : convex.topology().faces()) {
            for (int i = 0; i < 2 && face.length == 4 && convex.vertexCount() < 20; i++) {
                edges.add(new Vector3[] {convex.vertex(face[i]), convex.vertex(face[i + 2])});
            }
        }
        return edges;
    }

    private static Vector3 toSegment(Vector3 point, Vector3[] ends) {
        Vector3 along = span(ends[0], ends[1]);
        double t = along.length() == 0 ? 0 : along.dotSpan(ends[0], point) / along.lengthSquared();
        return span(point, ends[0]).addScaled(along, Math.max(0, Math.min(1, t)));
    }

    private static Vector3 span(Vector3 from, Vector3 to) {
        return new Vector3().difference(to, from);
    }
}
