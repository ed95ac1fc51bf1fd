package dev.fulcrum.analysis.advice;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.CompositeCollider2D;
import dev.fulcrum.scene.component.TilemapCollider2D;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.PointClouds;
import dev.fulcrum.scene.geometry.Shapes2D;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.physics.ConvexPiece;
import dev.fulcrum.scene.physics.Filter;
import dev.fulcrum.scene.physics.Piece3D;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A collider where the scene puts it, with rough measures of its shape.
 *
 * @param body the entity whose rigidbody carries it, or else its own
 * @param thickness the least width of its thinnest part; 0 for lines, tiles, meshes and terrain, which have none
 *
 */
record Placed(
        Entity entity,
        Slot slot,
        Component collider,
        Entity body,
        Filter filter,
        Pose pose,
        Extent bounds,
        double thickness) {
    /** A rough width is enough for advice, and bounds the cost for outlines of many points. */
    private static final int MOST_EDGES_TRIED = 64;

    /** Null if it has no shape. The collider is given with the world for its body's frame. */
    static @Nullable Placed of(Scene scene, Slot slot, ColliderDef def) {
        Entity entity = def.entity();
        Component collider = def.component();
        Filter filter = def.filter();
        Pose pose = def.inBody();
        Measures measures = new Measures();
        if (filter.dimension() == Dimension.TWO_D) {
            // As drawn: the pieces of a concave outline may be slivers where it is not.
            Shapes2D.outlines(entity, collider, pose.scale().xy())
                    .forEach(piece -> measures.add(piece, pose.withScale(Vec3.ONE)));
        }
        for (Piece3D piece : def.pieces3D()) {
            if (piece instanceof ConvexPiece convex) {
                measures.add(convex.primitive());
            } else {
                measures.add(
                        piece instanceof Piece3D.Terrain terrain ? corners(terrain) : ((Piece3D.Sheet) piece).points(),
                        0,
                        0);
            }
        }
        boolean tiles = collider.is(TilemapCollider2D.TYPE) || collider.is(CompositeCollider2D.TYPE);
        return measures.bounds == null
                ? null
                : new Placed(
                        entity,
                        slot,
                        collider,
                        scene.entity(filter.body()),
                        filter,
                        pose,
                        measures.bounds,
                        tiles ? 0 : measures.thickness);
    }

    int axes() {
        return filter.dimension() == Dimension.TWO_D ? 2 : 3;
    }

    boolean isSolidDynamic() {
        return !filter.trigger() && filter.bodyType().isDynamic();
    }

    Problem warning(String key, String reason, String remedy) {
        return Problem.warning(entity.id(), key.isEmpty() ? slot.toString() : slot + "/" + key, reason, remedy);
    }

    UnaryOperator<Scene> edit(UnaryOperator<Component> change) {
        return scene -> scene.update(entity.id(), each -> each.update(slot, change));
    }

    /** Of a box around terrain. */
    private static List<Vec3> corners(Piece3D.Terrain terrain) {
        Numbers heights = terrain.grid().heights();
        DoubleSummaryStatistics span =
                IntStream.range(0, heights.size()).mapToDouble(heights::at).summaryStatistics();
        Vec3 extent = terrain.extent();
        return new Extent(
                        new Vec3(-0.5, span.getMin(), -0.5).times(extent),
                        new Vec3(0.5, span.getMax(), 0.5).times(extent))
                .corners().stream().map(terrain.frame()::toWorld).toList();
    }

    private static final class Measures {
        private @Nullable Extent bounds;
        private double thickness = Double.MAX_VALUE;

        void add(List<Vec3> points, double radius, double width) {
            Extent around = Extent.around(points, radius);
            bounds = bounds == null ? around : bounds.union(around);
            thickness = Math.min(thickness, width);
        }

        void add(Piece2D piece, Pose pose) {
            Function<List<Vec2>, List<Vec3>> place = points ->
                    points.stream().map(point -> pose.toWorld(point.toVec3())).toList();
            if (piece instanceof Piece2D.Round round) {
                add(place.apply(List.of(round.from(), round.to())), round.radius(), 2 * round.radius());

            } else if (piece instanceof Piece2D.Solid solid) {
                add(place.apply(solid.points()), 0, leastWidth(solid.points()));

            } else {
                add(place.apply(((Piece2D.Chain) piece).points()), 0, 0);
            }
        }

        void add(Component part) {
            Pose pose = ColliderParts.pose(part);
            double radius = part.get(ColliderPart.RADIUS);
            double height = ColliderPart.height(part);
            switch (part.get(ColliderPart.SHAPE)) {
                case SPHERE -> add(List.of(pose.position()), radius, 2 * radius);
                case CAPSULE ->
                    add(
                            List.of(
                                    pose.toWorld(new Vec3(0, height / 2 - radius, 0)),
                                    pose.toWorld(new Vec3(0, radius - height / 2, 0))),
                            radius,
                            2 * radius);
                case BOX -> addBox(pose, part.get(ColliderPart.SIZE));
                case CYLINDER -> addBox(pose, new Vec3(2 * radius, height, 2 * radius));
                case CONVEX_HULL ->
                    add(
                            part.get(ColliderPart.POINTS).stream()
                                    .map(pose::toWorld)
                                    .toList(),
                            0,
                            hullWidth(part.get(ColliderPart.POINTS)));
            }
        }

        private void addBox(Pose pose, Vec3 size) {
            add(
                    Extent.centred(Vec3.ZERO, size).corners().stream()
                            .map(pose::toWorld)
                            .toList(),
                    0,
                    Math.min(size.x(), Math.min(size.y(), size.z())));
        }
    }

    private static double leastWidth(List<Vec2> outline) {
        List<Vec3> points = outline.stream().map(Vec2::toVec3).toList();
        double least = Double.MAX_VALUE;
        for (int i = 0; i < outline.size(); i += 1 + outline.size() / MOST_EDGES_TRIED) {
            Vec2 edge = outline.get((i + 1) % outline.size()).minus(outline.get(i));
            least = edge.length() == 0 ? least : Math.min(least, width(points, new Vec3(-edge.y(), edge.x(), 0)));
        }
        return least;
    }

    /** Across the plane of its three most widely spread points. */
    private static double hullWidth(List<Vec3> points) {
        List<Vec3> spread = PointClouds.spread(points);
        return spread.size() < 3 ? 0 : width(points, spread.get(2));
    }

    private static double width(List<Vec3> points, Vec3 direction) {
        DoubleSummaryStatistics span =
                points.stream().mapToDouble(direction.normalized()::dot).summaryStatistics();
        return span.getMax() - span.getMin();
    }
}
