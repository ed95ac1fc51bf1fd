package dev.fulcrum.formats.rube;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.geometry.Piece2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A shape as Box2D 2 is given it: a circle, a polygon that is set in by its skin, or a chain.
 *
 * @param inset metres
 */
record FixtureShape(Piece2D piece, double inset) {
    /** Box2D aborts on a chain's side that is no longer than its slop, and on a polygon that has no area left. */
    private static final double SHORTEST = 1.1 * Skin.SLOP;
    /** Box2D 2.3.1 merges a polygon's corners that are nearer than this; libGDX's does not. */
    private static final double MERGED = 0.05;

    /** Those that stand for a piece of a collider. */
    static List<FixtureShape> of(Piece2D piece, String entity, Report report) {
        if (piece instanceof Piece2D.Solid solid) {
            return polygon(solid.points(), entity, report);
        }
        if (piece instanceof Piece2D.Chain chain) {
            List<Vec2> points = spaced(chain.points(), chain.loop());
            if (points.size() < 2) {
                report.leftOut(entity, "An edge of 5 mm or less, on which Box2D would abort.");
                return List.of();
            }
            report.approximated(entity, "Bodies rest up to 15 mm off its edges, which have a skin in Box2D.");
            return List.of(new FixtureShape(new Piece2D.Chain(points, chain.loop() && points.size() > 2), 0));
        }
        Piece2D.Round round = (Piece2D.Round) piece;
        if (round.from().equals(round.to())) {
            return List.of(new FixtureShape(round, 0));
        }
        List<FixtureShape> shapes = new ArrayList<>();
        double length = round.from().distance(round.to());
        // Between two circles so near, the outline dips by under half the slop.
        if (length < MERGED + 2 * Skin.INSET && length * length / (8 * round.radius()) < Skin.SLOP / 2) {
            report.approximated(entity, "A nearly round capsule is two circles.");
        } else {
            report.approximated(entity, "A capsule is a box and two circles, of the same outline and mass.");
            Vec2 side = round.to().minus(round.from()).normalized().rotated(90).times(round.radius());
            shapes.addAll(polygon(
                    List.of(
                            round.from().minus(side),
                            round.to().minus(side),
                            round.to().plus(side),
                            round.from().plus(side)),
                    entity,
                    report));
        }
        Stream.of(round.from(), round.to())
                .forEach(end -> shapes.add(new FixtureShape(new Piece2D.Round(end, end, round.radius()), 0)));
        return shapes;
    }

    private static List<FixtureShape> polygon(List<Vec2> outline, String entity, Report report) {
        for (double inset : new double[] {Skin.INSET, Skin.INSET / 2, 0}) {
            List<Vec2> core = spaced(Skin.moved(outline, -inset), true);
            if (core.size() > 2 && !Skin.moved(core, -Skin.SLOP / 4).isEmpty()) {
                if (inset < Skin.INSET) {
                    report.approximated(entity, "A thin polygon is up to 15 mm thicker, with Box2D's skin.");
                }
                if (spaced(core, true, MERGED).size() < 3) {
                    report.approximated(
                            entity, "A polygon of under 5 cm, which libGDX takes, but on which Box2D 2.3.1 aborts.");
                }
                return List.of(new FixtureShape(new Piece2D.Solid(core), inset));
            }
        }
        Vec2 from = farthest(outline, outline.get(0));
        report.approximated(entity, "A sliver, on which Box2D would abort, is an edge.");
        return of(new Piece2D.Chain(List.of(from, farthest(outline, from)), false), entity, report);
    }

    private static Vec2 farthest(List<Vec2> points, Vec2 from) {
        return Collections.max(points, Comparator.comparingDouble(from::distance));
    }

    private static List<Vec2> spaced(List<Vec2> points, boolean loop) {
        return spaced(points, loop, SHORTEST);
    }

    /** Without the points that are too near the one before. */
    private static List<Vec2> spaced(List<Vec2> points, boolean loop, double least) {
        List<Vec2> kept = new ArrayList<>();
        for (Vec2 point : points) {
            if (kept.isEmpty() || point.distance(kept.get(kept.size() - 1)) > least) {
                kept.add(point);
            }
        }
        while (loop && kept.size() > 1 && kept.get(0).distance(kept.get(kept.size() - 1)) <= least) {
            kept.remove(kept.size() - 1);
        }
        return kept;
    }

    /** @param segment whether a chain is written as an edge */
    Map<String, Object> plain(boolean segment) {
        if (piece instanceof Piece2D.Solid solid) {
            return Map.of("polygon", Map.of("vertices", Values.plain(solid.points())));
        }
        if (piece instanceof Piece2D.Round round) {
            return Map.of(
                    "circle",
                    new TreeMap<>(
                            Map.of("center", Values.plain(round.from()), "radius", Values.plain(round.radius()))));
        }
        Piece2D.Chain chain = (Piece2D.Chain) piece;
        return segment ? edge(chain.points()) : chain(chain);
    }

    private static Map<String, Object> edge(List<Vec2> ends) {
        return Map.of(
                "edge",
                new TreeMap<>(Map.of("vertex1", Values.plain(ends.get(0)), "vertex2", Values.plain(ends.get(1)))));
    }

    /** A loop repeats its first vertex, and names the neighbours of its two ends.  */
    private static Map<String, Object> chain(Piece2D.Chain chain) {
        List<Vec2> points = Stream.concat(
                        chain.points().stream(), chain.points().stream().limit(chain.loop() ? 1 : 0))
                .toList();
        Map<String, Object> shape = new TreeMap<>(Map.of("vertices", Values.plain(points)));
        if (chain.loop()) {
            shape.putAll(Map.of(
                    "hasPrevVertex",
                    true,
                    "hasNextVertex",
                    true,
                    "prevVertex",
                    Values.plain(points.get(points.size() - 2)),
                    "nextVertex",
                    Values.plain(points.get(1))));
        }
        return Map.of("chain", shape);
    }
}
