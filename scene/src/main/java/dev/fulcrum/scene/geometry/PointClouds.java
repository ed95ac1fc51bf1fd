package dev.fulcrum.scene.geometry;

import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Measures and thins the point sets that 3D hulls are made from. */
public final class PointClouds {
    /** Points count as flat, or as on one line, if they stray less than this share of their length. */
    private static final double FLATNESS = 1e-6;

    private PointClouds() {}

    /**
     * Directions at right angles in which the points spread, the widest first: none if they coincide, one along a line,
     * two in a plane and three if they enclose a volume.
     */
    public static List<Vec3> spread(List<Vec3> points) {
        List<Vec3> directions = new ArrayList<>();
        double least = 0;
        while (directions.size() < 3) {
            Vec3 widest = Vec3.ZERO;
            for (Vec3 point : points) {
                Vec3 rest = point.minus(points.get(0));
                for (Vec3 direction : directions) {
                    rest = rest.minus(direction.times(rest.dot(direction)));
                }
                widest = rest.dot(rest) > widest.dot(widest) ? rest : widest;
            }
            if (widest.length() <= least) {
                break;
            }
            least = Math.max(least, FLATNESS * widest.length());
            directions.add(widest.normalized());
        }
        return directions;
    }

    /** At most {@code count} of the points: those that reach furthest in directions spread evenly over a sphere. */
    public static List<Vec3> outermost(List<Vec3> points, int count) {
        double goldenAngle = Math.PI * (3 - Math.sqrt(5));
        Set<Vec3> kept = new LinkedHashSet<>();
        for (int i = 0; i < count; i++) {
            double y = 1 - (2 * i + 1.0) / count;
            double ring = Math.sqrt(1 - y * y);
            Vec3 direction =
                    new Vec3(ring * PortableMath.cos(i * goldenAngle), y, ring * PortableMath.sin(i * goldenAngle));
            points.stream().max(Comparator.comparingDouble(direction::dot)).ifPresent(kept::add);
        }
        return List.copyOf(kept);
    }

    /** The corners of the points' bounding box. */
    public static List<Vec3> boxAround(List<Vec3> points, double margin) {
        DoubleSummaryStatistics x = points.stream().mapToDouble(Vec3::x).summaryStatistics();
        DoubleSummaryStatistics y = points.stream().mapToDouble(Vec3::y).summaryStatistics();
        DoubleSummaryStatistics z = points.stream().mapToDouble(Vec3::z).summaryStatistics();
        return IntStream.range(0, 8)
                .mapToObj(i ->
                        Tidy.round(new Vec3(side(x, i & 1, margin), side(y, i & 2, margin), side(z, i & 4, margin))))
                .toList();
    }

    private static double side(DoubleSummaryStatistics span, int high, double margin) {
        return high == 0 ? span.getMin() - margin : span.getMax() + margin;
    }
}
