package dev.fulcrum.formats.generate;

import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.formats.model.MeshBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/**
 * Covers a model with convex hulls that leave its hollows open. The piece whose hull covers most air is cut in two,
 * again and again, to twice the number asked for; then the pairs that cost least are joined. Cuts clip the model's own
 * triangles, so the hulls follow its surface and not the grid.
 */
final class Decomposition {
    /** A piece is done when it covers less air than this share of the whole model's hull. */
    private static final double TOLERANCE = 0.0005;
    /** Cuts are chosen on a model thinned to about this many triangles. */
    private static final int SEARCH_TRIANGLES = 2500;
    /** In cells. */
    private static final double SHEET_THICKNESS = 2;

    private static final double CUTTING_SHARE = 0.85;
    private static final int POINTS_WHILE_JOINING = 96;

    /** One region of the whole model and of the thinned one. */
    private record Region(Piece exact, Piece rough) {}

    private record Join(Hull first, Hull second, Hull joined, int air, int addedAir) {}

    private final AirGrid grid;
    private final Progress progress;
    private final Region whole;
    private final double tolerance;
    private double done;

    private Decomposition(Mesh model, Progress progress) {
        this.progress = progress;
        List<Facet> facets = facets(model);
        AirGrid bare = new AirGrid(model.points(), facets);
        progress.reached(0);
        boolean closed = model.isClosed();
        List<Facet> exact = closed ? facets : thickened(facets, bare);
        grid = closed ? bare : new AirGrid(model.points(), exact);
        Piece piece = Piece.of(exact, List.of(), grid);
        Piece rough = piece;
        if (facets.size() > SEARCH_TRIANGLES) {
            List<Facet> thinned = facets(thinned(model, grid.cellSize()));
            rough = Piece.of(closed ? thinned : thickened(thinned, bare), List.of(), grid);
        }
        whole = new Region(piece, rough);
        double size = grid.cellSize();
        tolerance = piece.hull() == null ? 0 : TOLERANCE * piece.hull().volume() / (size * size * size);
    }

    /** At most {@code maxParts} hulls, the largest first. */
    static List<Hull> of(Mesh model, int maxParts, Progress progress) {
        Decomposition job = new Decomposition(model, progress);
        List<Hull> hulls = job.join(job.cut(2 * maxParts), maxParts);
        progress.reached(1);
        return hulls.stream()
                .sorted(Comparator.comparingDouble(Hull::volume).reversed())
                .toList();
    }

    private static List<Facet> facets(Mesh model) {
        boolean insideOut = model.volume() < 0 && model.isClosed();
        return IntStream.range(0, model.triangleCount())
                .mapToObj(model::triangle)
                .map(corners -> Facet.of(insideOut ? List.of(corners.get(0), corners.get(2), corners.get(1)) : corners))
                .toList();
    }

    /** Gives a thickness to each facet that has air right behind it. */
    private static List<Facet> thickened(List<Facet> facets, AirGrid grid) {
        double thickness = SHEET_THICKNESS * grid.cellSize();
        return facets.stream()
                .map(facet -> grid.isAir(facet.centre().fma(-thickness, facet.normal()))
                        ? new Facet(facet.corners(), facet.normal(), thickness)
                        : facet)
                .toList();
    }

    /** Welds the corners that share a cube, with ever larger cubes. */
    private static Mesh thinned(Mesh model, double cellSize) {
        Mesh mesh = model;
        for (double size = cellSize; mesh.triangleCount() > SEARCH_TRIANGLES && size < 8 * cellSize; size *= 1.4) {
            double cube = size;
            Map<Vector3dc, Vector3dc> kept = new HashMap<>();
            MeshBuilder builder = new MeshBuilder();
            for (int i = 0; i < mesh.triangleCount(); i++) {
                builder.face(mesh.triangle(i).stream()
                        .map(corner -> kept.computeIfAbsent(
                                corner.div(cube, new Vector3d()).floor(), key -> corner))
                        .toList());
            }
            mesh = builder.build();
        }
        return mesh;
    }

    private List<Hull> cut(int limit) {
        List<Region> open = new ArrayList<>(List.of(whole));
        List<Region> finished = new ArrayList<>();
        while (!open.isEmpty() && open.size() + finished.size() < limit) {
            Region worst = Collections.max(
                    open, Comparator.comparingInt(region -> region.exact().air()));
            open.removeIf(region -> region == worst);
            Vector4dc plane = worst.exact().air() > tolerance ? bestCut(worst.rough()) : null;
            if (plane == null) {
                finished.add(worst);
                continue;
            }
            for (Vector4dc side : List.of(plane, plane.negate(new Vector4d()))) {
                Piece exact = worst.exact().below(side, grid);
                open.add(new Region(
                        exact,
                        worst.rough() == worst.exact() ? exact : worst.rough().below(side, grid)));
            }
            // Each halving of the pieces takes about as long as the one before.
            done = CUTTING_SHARE * Math.log(open.size() + finished.size()) / Math.log(limit);
        }
        finished.addAll(open);
        return finished.stream()
                .map(region -> region.exact().hull())
                .filter(Objects::nonNull)
                .map(hull -> hull.simplified(POINTS_WHILE_JOINING))
                .toList();
    }

    /** Squares reward an even cut, which is the only progress that a ring or a bowl shows at first. */
    private @Nullable Vector4dc bestCut(Piece piece) {
        if (piece.hull() == null) {
            return null;
        }
        Vector4dc best = null;
        double least = Double.POSITIVE_INFINITY;
        for (Vector4dc plane : Cuts.across(piece.facets(), piece.hull(), grid.cellSize())) {
            progress.reached(done);
            Piece first = piece.below(plane, grid);
            if (first.hull() != null && Math.pow(first.air(), 2) < least) {
                Piece second = piece.below(plane.negate(new Vector4d()), grid);
                double cost = Math.pow(first.air(), 2) + Math.pow(second.air(), 2);
                if (second.hull() != null && cost < least) {
                    least = cost;
                    best = plane;
                }
            }
        }
        return best;
    }

    private List<Hull> join(List<Hull> pieces, int limit) {
        Map<Hull, Integer> airByHull = new LinkedHashMap<>();
        List<Join> joins = new ArrayList<>();
        for (Hull piece : pieces) {
            progress.reached(done + (1 - done) * airByHull.size() / (pieces.size() + 1.0));
            add(piece, grid.airIn(piece), airByHull, joins, limit);
        }
        while (!joins.isEmpty()) {
            progress.reached(done + (1 - done) * pieces.size() / (pieces.size() + 1.0));
            Join cheapest = Collections.min(joins, Comparator.comparingInt(Join::addedAir));
            if (airByHull.size() <= limit && cheapest.addedAir() > tolerance) {
                break;
            }
            airByHull.remove(cheapest.first());
            airByHull.remove(cheapest.second());
            joins.removeIf(join -> !airByHull.containsKey(join.first()) || !airByHull.containsKey(join.second()));
            add(cheapest.joined().simplified(POINTS_WHILE_JOINING), cheapest.air(), airByHull, joins, limit);
        }
        return List.copyOf(airByHull.keySet());
    }

    /** Adds a hull, and prices joining it to those nearest to it. */
    private void add(Hull hull, int air, Map<Hull, Integer> airByHull, List<Join> joins, int limit) {
        Map<Hull, Double> gaps = new LinkedHashMap<>();
        airByHull.keySet().forEach(other -> gaps.put(other, gap(hull, other)));
        gaps.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .limit(Math.min(limit + 4, 12))
                .map(Map.Entry::getKey)
                .forEach(other -> {
                    Hull joined = Hull.of(Stream.concat(hull.points().stream(), other.points().stream())
                            .toList());
                    if (joined != null) {
                        int joinedAir = grid.airIn(joined);
                        joins.add(new Join(
                                hull, other, joined, joinedAir, joinedAir - air - airByHull.getOrDefault(other, 0)));
                    }
                });
        airByHull.put(hull, air);
    }

    private static double gap(Hull first, Hull second) {
        double least = Double.POSITIVE_INFINITY;
        for (Vector3dc a : first.points()) {
            for (Vector3dc b : second.points()) {
                least = Math.min(least, a.distanceSquared(b));
            }
        }
        return least;
    }
}
