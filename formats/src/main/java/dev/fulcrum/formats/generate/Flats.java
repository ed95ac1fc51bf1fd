package dev.fulcrum.formats.generate;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.geometry.Polygons;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/** Simplifies an outline of pixels so that what is level or upright in it, such as the base that it stands on, stays so. */
final class Flats {
    /** A flat spans at least this share of the outline; the top of a large disc is straight for less. */
    private static final double LEAST_SHARE = 0.2;
    /** In pixels. Any slanted edge is made of shorter runs. */
    private static final double LEAST_LENGTH = 4;

    private static final Vec2 RIGHT = new Vec2(1, 0);
    private static final Vec2 DOWN = new Vec2(0, 1);

    private final List<Vec2> turns;
    private final BitSet pinned = new BitSet();

    private Flats(List<Vec2> turns) {
        this.turns = turns;
        pinBase();
        for (Vec2 along : List.of(RIGHT, DOWN)) {
            double least = leastLength(along);
            for (int i = 0; i < turns.size(); i++) {
                if (Math.abs(edge(i).dot(along)) >= least && !isTread(i, 1) && !isTread(i, -1)) {
                    pinned.set(i);
                    pinned.set((i + 1) % turns.size());
                }
            }
        }
    }

    /**
     * The ends of each flat stay, and what lies between them is simplified.
     *
     * @param turns the corners, with y down, of a ring whose edges are level and upright by turns
     */
    static List<Vec2> simplify(List<Vec2> turns, double tolerance) {
        List<Vec2> kept = Polygons.corners(new Flats(turns).betweenPins(tolerance));
        return kept.size() >= 3 && Polygons.isSimple(kept)
                ? kept
                : Polygons.fromJts(TopologyPreservingSimplifier.simplify(Polygons.toJts(turns), tolerance));
    }

    private List<Vec2> betweenPins(double tolerance) {
        GeometryFactory factory = new GeometryFactory();
        int[] pins = pinned.stream().toArray();
        LineString[] stretches = new LineString[pins.length];
        for (int i = 0; i < pins.length; i++) {
            int end = i + 1 < pins.length ? pins[i + 1] : pins[0] + turns.size();
            stretches[i] = factory.createLineString(IntStream.rangeClosed(pins[i], end)
                    .mapToObj(at -> new Coordinate(turn(at).x(), turn(at).y()))
                    .toArray(Coordinate[]::new));
        }
        Geometry simple = TopologyPreservingSimplifier.simplify(factory.createMultiLineString(stretches), tolerance);
        List<Vec2> ring = new ArrayList<>();
        for (int i = 0; i < simple.getNumGeometries(); i++) {
            Coordinate[] points = simple.getGeometryN(i).getCoordinates();
            for (int at = 0; at < points.length - 1; at++) {
                ring.add(new Vec2(points[at].x, points[at].y));
            }
        }
        return ring;
    }

    /** The outermost of the lowest corners, which may be on two feet. */
    private void pinBase() {
        double lowest = span(DOWN).getMax();
        List<Vec2> base = turns.stream()
                .filter(turn -> turn.y() == lowest)
                .sorted(Comparator.comparingDouble(Vec2::x))
                .toList();
        Vec2 last = base.get(base.size() - 1);
        if (base.get(0).distance(last) >= leastLength(RIGHT)) {
            pinned.set(turns.indexOf(base.get(0)));
            pinned.set(turns.indexOf(last));
        }
    }

    private double leastLength(Vec2 along) {
        DoubleSummaryStatistics span = span(along);
        return Math.max(LEAST_LENGTH, LEAST_SHARE * (span.getMax() - span.getMin()));
    }

    /** Whether an edge is a pixel from a like one before or after it, as in the staircase that draws a gentle slope. */
    private boolean isTread(int index, int way) {
        Vec2 neighbour = edge(index + 2 * way);
        return edge(index + way).length() == 1
                && neighbour.dot(edge(index)) > 0
                && 2 * neighbour.length() > edge(index).length();
    }

    private Vec2 edge(int index) {
        return turn(index + 1).minus(turn(index));
    }

    private Vec2 turn(int index) {
        return turns.get(Math.floorMod(index, turns.size()));
    }

    private DoubleSummaryStatistics span(Vec2 axis) {
        return turns.stream().mapToDouble(axis::dot).summaryStatistics();
    }
}
