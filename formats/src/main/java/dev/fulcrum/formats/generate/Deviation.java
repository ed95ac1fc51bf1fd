package dev.fulcrum.formats.generate;

import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.formats.model.MeshBuilder;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.physics.Piece3D;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * How far a collider is from its model, each way: the two one-sided Hausdorff distances from a surface to a solid.
 *
 * @param excess where the collider's surface is outside the model
 * @param shortfall where the model's surface is outside the collider
 */
public record Deviation(Side excess, Side shortfall) {
    private static final int SPOTS = 1200;
    private static final int MOST_SPLITS = 3000;

    /** Metres. A collider's numbers are rounded, so less than this is nothing. */
    private static final double NEGLIGIBLE = 5e-5;

    /** From a point of one surface to the nearest point of the other solid. */
    public record Gap(Vec3 from, Vec3 to) {
        public double metres() {
            return from.distance(to);
        }
    }

    /** @param spots the gaps at points spread evenly over the surface, less those that are closed */
    public record Side(Gap widest, List<Gap> spots) {
        public double metres() {
            return widest.metres() < NEGLIGIBLE ? 0 : widest.metres();
        }

        public String inWords() {
            return metres() == 0 ? "nowhere" : "by up to " + rounded(metres());
        }
    }

    /** A triangle, longest side first, with the gap at each corner. No gap within it is wider than its bound. */
    private record Cell(Gap a, Gap b, Gap c, double bound) {
        static Cell of(Gap a, Gap b, Gap c) {
            double ab = a.from().distance(b.from());
            if (ab < b.from().distance(c.from()) || ab < c.from().distance(a.from())) {
                return of(b, c, a);
            }
            // The gap grows no faster than the point moves, and no point is further than this from every corner.
            return new Cell(a, b, c, Math.max(a.metres(), Math.max(b.metres(), c.metres())) + ab / Math.sqrt(3));
        }
    }

    /** @param source of {@link ColliderSource#TYPE}, in the model's space */
    public static Deviation between(Mesh model, Component source, Progress progress) {
        Component collider = ModelCollider3D.TYPE.create().with(ModelCollider3D.SOURCE, source);
        List<PartSolid> parts = ColliderParts.of(collider, Assets.NONE).stream()
                .map(PartSolid::new)
                .toList();
        TriangleIndex art = new TriangleIndex(model);
        if (parts.isEmpty()) {
            Mesh sheet = Mesh.of(new Piece3D.Mesh(source, Pose.IDENTITY));
            return new Deviation(
                    measure(sheet, art::nearest, progress),
                    measure(model, new TriangleIndex(sheet)::nearest, progress));
        }
        return new Deviation(
                measure(Mesh.joined(parts.stream().map(PartSolid::mesh).toList()), art::nearestOfSolid, progress),
                measure(model, point -> nearest(parts, point), progress));
    }

    /** Such as "sticks out by up to 0.12 m, and falls short nowhere". */
    public String summary() {
        return "sticks out " + excess.inWords() + ", and falls short " + shortfall.inWords();
    }

    /** To three figures, with the unit. */
    public static String rounded(double metres) {
        return new BigDecimal(metres)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString() + " m";
    }

    private static Vector3dc nearest(List<PartSolid> parts, Vector3dc point) {
        Vector3dc best = parts.get(0).nearest(point);
        for (int i = 1; i < parts.size() && best.distance(point) > NEGLIGIBLE / 2; i++) {
            Vector3dc other = parts.get(i).nearest(point);
            best = other.distance(point) < best.distance(point) ? other : best;
        }
        return best;
    }

    /** Branch and bound: the triangle that could hide the widest gap is halved, again and again. */
    private static Side measure(Mesh surface, UnaryOperator<Vector3dc> nearest, Progress progress) {
        Function<Vec3, Gap> gapAt = point -> {
            progress.reached(1);
            Vector3dc to = nearest.apply(new Vector3d(point.x(), point.y(), point.z()));
            return new Gap(point, new Vec3(to.x(), to.y(), to.z()));
        };
        List<Gap> corners = Mesh.toVec3(surface.points()).stream().map(gapAt).toList();
        List<Gap> spots = spread(surface).stream()
                .map(gapAt)
                .filter(gap -> gap.metres() >= NEGLIGIBLE)
                .toList();
        Gap widest = Stream.concat(corners.stream(), spots.stream())
                .max(Comparator.comparingDouble(Gap::metres))
                .orElseThrow();
        PriorityQueue<Cell> open = new PriorityQueue<>(Comparator.comparingDouble(cell -> -cell.bound()));
        int[] indices = surface.triangles();
        for (int at = 0; at < indices.length; at += 3) {
            open.add(Cell.of(corners.get(indices[at]), corners.get(indices[at + 1]), corners.get(indices[at + 2])));
        }
        for (int split = 0; split < MOST_SPLITS && open.element().bound() > widest.metres() + NEGLIGIBLE; split++) {
            Cell cell = open.remove();
            Gap middle = gapAt.apply(cell.a().from().lerp(cell.b().from(), 0.5));
            widest = middle.metres() > widest.metres() ? middle : widest;
            open.add(Cell.of(cell.a(), middle, cell.c()));
            open.add(Cell.of(middle, cell.b(), cell.c()));
        }
        return new Side(widest, spots);
    }

    /** Points by area, placed within each triangle by Roberts's R2 sequence. */
    private static List<Vec3> spread(Mesh surface) {
        double[] areas = IntStream.range(0, surface.triangleCount())
                .mapToDouble(i -> MeshBuilder.areaNormal(surface.triangle(i)).length())
                .toArray();
        double each = DoubleStream.of(areas).sum() / SPOTS;
        List<Vec3> points = new ArrayList<>();
        double covered = 0;
        for (int i = 0; i < areas.length; i++) {
            covered += areas[i];
            while ((points.size() + 0.5) * each < covered) {
                List<Vec3> triangle = Mesh.toVec3(surface.triangle(i));
                double out = Math.sqrt((0.5 + 0.7548776662466927 * points.size()) % 1);
                double across = (0.5 + 0.5698402909980532 * points.size()) % 1;
                points.add(triangle.get(0).lerp(triangle.get(1).lerp(triangle.get(2), across), out));
            }
        }
        return points;
    }
}
