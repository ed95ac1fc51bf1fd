package dev.fulcrum.formats.godot;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.PlatformEffector2D;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.physics.ConvexPiece;
import dev.fulcrum.scene.physics.OneWay;
import dev.fulcrum.scene.physics.Piece3D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Writes one collider as collision shapes, which must be direct children of their object. */
final class Shapes {
    private static final double SAME = 1e-9;
    /** Metres. Godot lets a body through a one-way shape that it starts exactly on. */
    private static final double ONE_WAY_GAP = 2e-4;

    private final Export export;
    private final Entity entity;
    private final ColliderDef collider;
    private final Tscn.Item object;
    private final Space space;
    private final List<Tscn.Item> added = new ArrayList<>();
    private final boolean borrowed;
    /** The collider's entity in the object's frame, without its scale. */
    private final Pose place;

    Shapes(Export export, ColliderDef part, Entity owner, Tscn.Item object) {
        this.export = export;
        this.object = object;
        entity = part.entity();
        collider = part.inOwnFrame();
        space = export.spaceOf(entity);
        borrowed = entity != owner;
        place = borrowed ? export.rigidPose(owner).relative(export.rigidPose(entity)) : Pose.IDENTITY;
    }

    /** Gives the nodes that it added. */
    List<Tscn.Item> add() {
        collider.pieces2D().forEach(this::addPiece);
        for (Piece3D piece : collider.pieces3D()) {
            if (piece instanceof ConvexPiece convex) {
                addConvex(convex);
            } else if (piece instanceof Piece3D.Terrain terrain) {
                addTerrain(terrain);
            } else {
                addMesh((Piece3D.Sheet) piece);
            }
        }
        return added;
    }

    /** A one-way shape blocks from its node's top, so the node is turned to face that way and the points are turned back. */
    private void addPiece(Piece2D piece) {
        OneWay oneWay = collider.oneWay();
        Vec2 up = oneWay == null ? null : oneWay.direction().xy();
        Component platform = entity.findEnabled(PlatformEffector2D.TYPE);
        if (oneWay != null && platform != null) {
            export.leaveOut(entity, platform, PlatformEffector2D.SURFACE_ARC);
        }
        double turn = up == null ? 0 : angleOf(up);
        Vec2 centre = Vec2.ZERO;
        Tscn.Item shape;
        if (piece instanceof Piece2D.Round round) {
            centre = round.from().plus(round.to()).times(0.5);
            double length = round.from().distance(round.to());
            shape = Tscn.Item.resource(length == 0 ? "CircleShape2D" : "CapsuleShape2D")
                    .set("radius", round.radius() * space.scale());
            if (length > 0) {
                shape.set("height", (length + 2 * round.radius()) * space.scale());
                Vec2 along = round.to().minus(round.from()).normalized();
                if (up != null && Math.abs(along.cross(up)) > SAME) {
                    export.report.leftOut(
                            entity.id(), "One-way collision, which on Godot's capsules works only lengthwise.");
                    up = null;
                }
                turn = up == null ? angleOf(along) : turn;
            }
        } else if (piece instanceof Piece2D.Chain chain) {
            List<Vec2> ends = new ArrayList<>();
            List<Vec2> points = straightened(chain.points());
            for (int i = 0; i < points.size() - (chain.loop() ? 0 : 1); i++) {
                ends.addAll(List.of(points.get(i), points.get((i + 1) % points.size())));
            }
            shape = Tscn.Item.resource("ConcavePolygonShape2D").set("segments", Tscn.points2D(pixels(ends, turn)));
        } else {
            List<Vec2> points = ((Piece2D.Solid) piece).points();
            List<Vec2> corners = pixels(points, turn);
            if (isUprightRectangle(corners)) {
                centre = points.get(0).plus(points.get(2)).times(0.5);
                Vec2 diagonal = corners.get(2).minus(corners.get(0));
                shape = Tscn.Item.resource("RectangleShape2D")
                        .set("size", new Vec2(Math.abs(diagonal.x()), Math.abs(diagonal.y())));
            } else {
                shape = Tscn.Item.resource("ConvexPolygonShape2D").set("points", Tscn.points2D(corners));
            }
        }
        if (up != null) {
            centre = centre.minus(up.times(ONE_WAY_GAP));
        }
        Tscn.Item node = addNode(shape, new Pose(centre.toVec3(), Quat.aboutZ(turn), Vec3.ONE), "");
        if (up != null) {
            node.set("one_way_collision", true);
        }
    }

    /** Without the points that are on a straight run, where a sliding box would catch. */
    private static List<Vec2> straightened(List<Vec2> points) {
        List<Vec2> kept = new ArrayList<>(points.subList(0, 1));
        for (int i = 1; i < points.size(); i++) {
            Vec2 before = points.get(i).minus(kept.get(kept.size() - 1)).normalized();
            if (i == points.size() - 1
                    || before.distance(points.get(i + 1).minus(points.get(i)).normalized()) > SAME) {
                kept.add(points.get(i));
            }
        }
        return kept;
    }

    private void addConvex(ConvexPiece piece) {
        Component part = piece.primitive();
        double radius = part.get(ColliderPart.RADIUS);

        // Godot weighs a shape at its node's origin.
        Vec3 middle = part.get(ColliderPart.SHAPE) == ColliderPart.Shape.CONVEX_HULL
                ? Tidy.round(
                        ColliderParts.pose(part).toLocal(piece.solid().centre().toVec3()))
                : Vec3.ZERO;
        Tscn.Item shape = switch (part.get(ColliderPart.SHAPE)) {
            case BOX -> Tscn.Item.resource("BoxShape3D").set("size", part.get(ColliderPart.SIZE));
            case SPHERE -> Tscn.Item.resource("SphereShape3D").set("radius", radius);
            case CAPSULE ->
                Tscn.Item.resource("CapsuleShape3D").set("radius", radius).set("height", ColliderPart.height(part));
            case CYLINDER ->
                Tscn.Item.resource("CylinderShape3D").set("radius", radius).set("height", ColliderPart.height(part));
            case CONVEX_HULL ->
                Tscn.Item.resource("ConvexPolygonShape3D")
                        .set(
                                "points",
                                Tscn.points3D(part.get(ColliderPart.POINTS).stream()
                                        .map(point -> point.minus(middle))
                                        .toList()));
        };
        addNode(shape, ColliderParts.pose(part).compose(Pose.IDENTITY.withPosition(middle)), part.get(ColliderPart.ID));
    }

    /** Godot's height maps have cells of one unit, scale only evenly and lose samples, not cells, so other grids become triangles. */
    private void addTerrain(Piece3D.Terrain terrain) {
        HeightGrid grid = terrain.grid();
        Vec3 cell = terrain.extent().over(new Vec3(grid.cols() - 1, 1, grid.rows() - 1));
        if (terrain.holes().isEmpty() && cell.x() > 0 && cell.y() > 0 && Math.abs(cell.z() / cell.x() - 1) < 1e-6) {
            Tscn.Item shape = Tscn.Item.resource("HeightMapShape3D")
                    .set("map_width", grid.cols())
                    .set("map_depth", grid.rows())
                    .set(
                            "map_data",
                            Tscn.call(
                                    "PackedFloat32Array",
                                    grid.heights().stream().map(height -> height * cell.y() / cell.x())));
            addNode(shape, terrain.frame().withScale(Vec3.ONE.times(cell.x())), "");
            return;
        }
        addMesh(terrain);
        export.report.approximated(
                entity.id(),
                "The terrain is a triangle mesh, since "
                        + (terrain.holes().isEmpty() ? "its cells are mirrored or not square." : "it has holes."));
    }

    private void addMesh(Piece3D.Sheet mesh) {
        List<Vec3> points = mesh.points();
        List<Vec3> placed = new ArrayList<>(
                IntStream.of(mesh.triangles()).mapToObj(points::get).toList());
        Collections.reverse(placed); // Godot's front faces are clockwise
        addNode(
                Tscn.Item.resource("ConcavePolygonShape3D")
                        .set("data", Tscn.points3D(placed))
                        .set("backface_collision", true),
                Pose.IDENTITY,
                "");
    }

    private Tscn.Item addNode(Tscn.Item shape, Pose local, String name) {
        Tscn.Item node = object.add(space.type("CollisionShape"), name.isEmpty() ? "Shape" : name);
        added.add(node);
        if (!name.isEmpty()) {
            node.set("metadata/part", name);
        }
        if (borrowed) {
            node.set("metadata/id", entity.id());
        }
        return space.place(node, place.compose(local)).set("shape", export.tscn.embed(shape));
    }

    private List<Vec2> pixels(List<Vec2> points, double turn) {
        return points.stream().map(point -> space.pixels(point.rotated(-turn))).toList();
    }

    /** The turn in degrees that takes +Y to a direction. */
    private static double angleOf(Vec2 direction) {
        return Math.toDegrees(StrictMath.atan2(-direction.x(), direction.y()));
    }

    private static boolean isUprightRectangle(List<Vec2> corners) {
        return corners.size() == 4
                && IntStream.range(0, 4)
                        .mapToObj(i ->
                                corners.get((i + 1) % 4).minus(corners.get(i)).normalized())
                        .allMatch(edge -> Math.min(Math.abs(edge.x()), Math.abs(edge.y())) < SAME);
    }
}
