package dev.fulcrum.formats.baked;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.physics.ConvexPiece;
import dev.fulcrum.scene.physics.Piece3D;
import dev.fulcrum.scene.solid.Convex;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Bakes shapes as primitives where they are exactly that, and as their points where not. */
final class Pieces {
    /** The share of a shape's size by which it may differ from its primitive. */
    private static final double EXACT = 1e-5;

    private Pieces() {}

    static Row of(Piece2D piece) {
        if (piece instanceof Piece2D.Round round) {
            return (round.from().equals(round.to())
                            ? shape("circle").put("position", round.from())
                            : shape("capsule").put("points", List.of(round.from(), round.to())))
                    .put("radius", round.radius());
        }
        if (piece instanceof Piece2D.Chain chain) {
            return shape("chain").put("points", chain.points()).put("loop", chain.loop());
        }
        List<Vec2> points = ((Piece2D.Solid) piece).points();
        return (isRectangle(points) ? box(points) : shape("polygon")).put("points", points);
    }

    /** A parallelogram with a right angle. */
    private static boolean isRectangle(List<Vec2> corners) {
        if (corners.size() != 4) {
            return false;
        }
        Vec2 first = corners.get(1).minus(corners.get(0));
        Vec2 second = corners.get(2).minus(corners.get(1));
        return first.distance(corners.get(2).minus(corners.get(3))) < EXACT * Math.min(first.length(), second.length())
                && Math.abs(first.normalized().dot(second.normalized())) < EXACT;
    }

    /** Of the four ways to say it, the one that turns least. */
    private static Row box(List<Vec2> corners) {
        List<Vec2> sides = IntStream.range(0, 4)
                .mapToObj(i -> corners.get((i + 1) % 4).minus(corners.get(i)))
                .toList();
        Vec2 width = Collections.max(
                sides, Comparator.comparingDouble(side -> side.normalized().x()));
        return shape("box")
                .put("position", corners.get(0).plus(corners.get(2)).times(0.5))
                .put("angle", Math.toDegrees(StrictMath.atan2(width.y(), width.x())))
                .put(
                        "size",
                        new Vec2(
                                width.length(),
                                sides.get((sides.indexOf(width) + 1) % 4).length()));
    }

    static Row of(Piece3D piece, Component collider) {
        if (piece instanceof ConvexPiece convex) {
            return convex(convex).fields(convex.part(), ColliderPart.ID);
        }
        if (piece instanceof Piece3D.Terrain terrain) {
            return terrain(terrain, collider.get(HeightfieldCollider.SURFACE_MAP));
        }
        Piece3D.Sheet sheet = (Piece3D.Sheet) piece;
        int[] corners = sheet.triangles();
        return shape("triangle_mesh")
                .put("points", sheet.points())
                .exact(
                        "triangles",
                        IntStream.range(0, corners.length / 3)
                                .mapToObj(i -> List.of(corners[3 * i], corners[3 * i + 1], corners[3 * i + 2]))
                                .toList());
    }

    private static Row convex(ConvexPiece piece) {
        Convex solid = piece.solid();
        List<Vec3> points = IntStream.range(0, solid.vertexCount())
                .mapToObj(i -> solid.vertex(i).toVec3())
                .toList();
        Pose pose = piece.pose().compose(ColliderParts.pose(piece.part()));
        if (solid.isRound()) {
            return round(points.get(0), points.get(points.size() - 1), solid.radius(), pose.rotation());
        }
        Pose frame = pose.withScale(Vec3.ONE);
        List<Vec3> local = points.stream().map(frame::toLocal).toList();
        Vec3 half = absolute(local.get(0));
        double radius = across(half);
        ColliderPart.Shape shape = piece.part().get(ColliderPart.SHAPE);
        if (shape == ColliderPart.Shape.BOX
                && local.stream().allMatch(point -> absolute(point).distance(half) < EXACT * half.length())) {
            return shape("box").pose(frame, false).put("size", half.times(2));
        }
        if (shape == ColliderPart.Shape.CYLINDER
                && points.size() > 8
                && local.stream()
                        .allMatch(point -> Math.abs(across(point) - radius) + Math.abs(Math.abs(point.y()) - half.y())
                                < EXACT * half.length())) {
            return shape("cylinder").pose(frame, false).put("radius", radius).put("height", 2 * half.y());
        }
        return shape("convex_hull")
                .put("points", points)
                .exact(
                        "triangles",
                        Stream.of(solid.topology().faces())
                                .flatMap(face -> IntStream.range(2, face.length)
                                        .mapToObj(i -> List.of(face[0], face[i - 1], face[i])))
                                .toList());
    }

    /** Shear may have tipped a capsule's axis away from its part's own Y. */
    private static Row round(Vec3 from, Vec3 to, double radius, Quat rotation) {
        Pose frame = new Pose(from.lerp(to, 0.5), rotation, Vec3.ONE);
        if (from.equals(to)) {
            return shape("sphere").pose(frame, false).put("radius", radius);
        }
        Vec3 axis = frame.toLocal(to).normalized();
        Vec3 upward = axis.y() < 0 ? axis.times(-1) : axis;
        Quat tip = new Quat(upward.z(), 0, -upward.x(), 1 + upward.y()).normalized();
        return shape("capsule")
                .pose(frame.withRotation(rotation.times(tip)), false)
                .put("radius", radius)
                .put("height", from.distance(to) + 2 * radius);
    }

    /** A mirrored grid is written back to front, so that its size is positive. */
    private static Row terrain(Piece3D.Terrain terrain, Numbers surfaces) {
        int rows = terrain.grid().rows();
        int cols = terrain.grid().cols();
        Vec3 extent = terrain.extent();
        IntUnaryOperator source = i -> (extent.z() < 0 ? rows - 1 - i / cols : i / cols) * cols
                + (extent.x() < 0 ? cols - 1 - i % cols : i % cols);
        return shape("heightfield")
                .pose(terrain.frame(), false)
                .put("size", new Vec2(Math.abs(extent.x()), Math.abs(extent.z())))
                .put("rows", rows)
                .put("cols", cols)
                .put("diagonal", extent.x() * extent.z() < 0 ? "main" : "anti")
                .put(
                        "heights",
                        IntStream.range(0, rows * cols)
                                .map(source)
                                .mapToObj(i -> terrain.grid().heights().at(i) * extent.y())
                                .toList())
                .exact("holes", terrain.holes().numbers(extent.x() < 0, extent.z() < 0))
                .exact(
                        "surface_map",
                        IntStream.range(0, surfaces.size())
                                .map(source)
                                .mapToObj(i -> (int) surfaces.at(i))
                                .toList());
    }

    private static Vec3 absolute(Vec3 point) {
        return new Vec3(Math.abs(point.x()), Math.abs(point.y()), Math.abs(point.z()));
    }

    private static double across(Vec3 point) {
        return new Vec2(point.x(), point.z()).length();
    }

    private static Row shape(String name) {
        return new Row().put("shape", name);
    }
}
