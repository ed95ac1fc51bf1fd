package dev.fulcrum.formats.gltf;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.generate.ColliderGenerator;
import dev.fulcrum.formats.generate.Hull;
import dev.fulcrum.formats.generate.Progress;
import dev.fulcrum.formats.gltf.GltfFile.Node;
import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.formats.model.MeshBuilder;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ColliderFit;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.CylinderCollider3D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.geometry.PointClouds;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Gathers glTF geometry into the one collider that an entity may have, in the entity's frame and with scale applied. */
final class ColliderBuilder {
    private static final double ENDLESS_PLANE = 1000;
    private static final double PLANE_THICKNESS = 1;
    private static final double THINNEST = 0.002;
    private static final double SAME_SCALE = 1e-4;
    private static final int PARTS_FOR_A_MESH = 16;

    private final GltfFile file;
    private final Report report;
    private final String id;
    private final Pose frame;
    private final Matrix4d toFrame;
    private final boolean convexOnly;
    private final List<Component> parts = new ArrayList<>();
    private @Nullable Mesh triangles;

    /** With {@code convexOnly}, as a moving body or a compound needs, a triangle mesh is decomposed. */
    ColliderBuilder(GltfFile file, Report report, String id, Pose frame, boolean convexOnly) {
        this.file = file;
        this.report = report;
        this.id = id;
        this.frame = frame;
        this.convexOnly = convexOnly;
        Quat turn = frame.rotation();
        toFrame = new Matrix4d()
                .translationRotateInvert(
                        frame.position().x(),
                        frame.position().y(),
                        frame.position().z(),
                        turn.x(),
                        turn.y(),
                        turn.z(),
                        turn.w());
    }

    List<Component> parts() {
        return parts;
    }

    /** Whether a collider or trigger has a shape of its own. In OMI one without only gathers its children's. */
    static boolean hasGeometry(Value user) {
        Value geometry = user.get("geometry").or(user);
        return Stream.of("shape", "collider", "mesh", "node")
                .anyMatch(key -> geometry.get(key).index() >= 0);
    }

    /** Adds what a node's collider or trigger names. */
    void add(Node node, Value user) throws ResourceException {
        Value geometry = user.get("geometry").or(user);
        Value shape = file.shapes(node.isOmi()).at(geometry.get("shape").or(geometry.get("collider")));
        if (Math.abs(node.world.determinant3x3()) < 1e-24 && !isSkinned(node)) {
            report.leftOut(id, "A shape on a node whose scale is zero.");
        } else if (shape.exists()) {
            addShape(node, shape);
        } else if (geometry.get("mesh").exists()) {
            addMesh(
                    node,
                    List.of(named(node, geometry.get("mesh"))),
                    geometry.get("convexHull").flag());
        } else if (geometry.get("node").exists()) {
            Node holder = file.node(geometry.get("node"));
            Matrix4d ontoNode =
                    holder == node ? new Matrix4d() : new Matrix4d(node.world).mul(holder.world.invert(new Matrix4d()));
            List<Placed> pieces = new ArrayList<>();
            for (Node each : holder.subtree()) {
                if (each.json.get("mesh").exists()) {
                    pieces.add(shown(each, ontoNode));
                }
            }
            addMesh(node, pieces, geometry.get("convexHull").flag());
        }
    }

    static boolean isSkinned(Node node) {
        return node.json.get("skin").exists();
    }

    private record Placed(Mesh mesh, Matrix4dc world) {}

    /** A mesh that a node's collider names, which is deformed if it is the one that the node shows. */
    private Placed named(Node node, Value mesh) throws ResourceException {
        return mesh.exists() && mesh.index() == node.json.get("mesh").index()
                ? shown(node, new Matrix4d())
                : new Placed(file.mesh(mesh), node.world);
    }

    /** A node's own mesh, moved in the world unless a skin holds it. */
    private Placed shown(Node node, Matrix4dc move) throws ResourceException {
        if (isSkinned(node)) {
            report.approximated(id, "A skinned mesh keeps the pose that its joints have in the file.");
            return new Placed(file.shownBy(node), new Matrix4d());
        }
        return node.json.get("weights").exists()
                ? new Placed(file.shownBy(node), move)
                : new Placed(file.mesh(node.json.get("mesh")), move.mul(node.world, new Matrix4d()));
    }

    private void addShape(Node node, Value shape) throws ResourceException {
        String type = shape.get("type").word();
        Value fields = shape.get(type).or(shape);
        switch (type) {
            case "box" ->
                addPrimitive(
                        node,
                        part(node, ColliderPart.Shape.BOX)
                                .with(ColliderPart.SIZE, fields.get("size").vector(Vec3.ONE)));
            case "sphere" ->
                addPrimitive(
                        node,
                        part(node, ColliderPart.Shape.SPHERE)
                                .with(ColliderPart.RADIUS, fields.get("radius").number(0.5)));
            case "capsule", "cylinder" -> addRound(node, fields, type.equals("capsule"));
            case "convex", "hull" -> addMesh(node, List.of(named(node, fields.get("mesh"))), true);
            case "trimesh", "mesh" ->
                addMesh(
                        node,
                        List.of(named(node, fields.get("mesh"))),
                        fields.get("convexHull").flag());
            case "plane" -> {
                report.approximated(id, "A plane is the top of a box 1 m thick, and 1 km across where it had no end.");
                addPrimitive(
                        node,
                        part(node, ColliderPart.Shape.BOX)
                                .with(ColliderPart.OFFSET, new Vec3(0, -PLANE_THICKNESS / 2, 0))
                                .with(
                                        ColliderPart.SIZE,
                                        new Vec3(
                                                fields.get("sizeX").number(ENDLESS_PLANE),
                                                PLANE_THICKNESS,
                                                fields.get("sizeZ").number(ENDLESS_PLANE))));
            }
            default -> report.leftOut(id, "A shape of the unknown type \"" + type + "\".");
        }
    }

    private void addRound(Node node, Value fields, boolean capsule) {
        double radius = fields.get("radius").number(node.isOmi() ? 0.5 : 0.25);
        double bottom = fields.get("radiusBottom").number(radius);
        double top = fields.get("radiusTop").number(radius);
        // With one radius, as Godot writes it, an OMI capsule's height includes its caps.
        boolean includesCaps = capsule
                && node.isOmi()
                && fields.get("radius").exists()
                && !fields.get("radiusTop").exists();
        double height = fields.get("height").number(!node.isOmi() ? 0.5 : capsule && !includesCaps ? 1 : 2);
        double length = Math.max(0, includesCaps ? height - 2 * radius : height);
        if (includesCaps) {
            report.assumed(
                    id,
                    "A capsule with a single \"radius\" is from an earlier draft, where the height includes the caps.");
        }
        if (Math.abs(bottom - top) > SAME_SCALE * top) {
            report.approximated(id, "A tapered capsule or cylinder is a hull.");
            addHull(node, inFrame(Solids.round(bottom, top, length, capsule), node.world));
        } else {
            addPrimitive(
                    node,
                    part(node, capsule ? ColliderPart.Shape.CAPSULE : ColliderPart.Shape.CYLINDER)
                            .with(ColliderPart.RADIUS, top)
                            .with(ColliderPart.HEIGHT, capsule ? length + 2 * top : length));
        }
    }

    private void addPrimitive(Node node, Component part) {
        Vector3d scale = node.world.getScale(new Vector3d());
        ColliderPart.Shape shape = part.get(ColliderPart.SHAPE);
        boolean stretched = shape != ColliderPart.Shape.BOX
                && (differ(scale.x, scale.z) || (shape != ColliderPart.Shape.CYLINDER && differ(scale.x, scale.y)));
        boolean sheared = differ(scale.x * scale.y * scale.z, Math.abs(node.world.determinant3x3()));
        if (stretched || sheared) {
            report.approximated(id, "A stretched or sheared primitive is a hull.");
            addHull(
                    node,
                    inFrame(
                            Solids.corners(part).stream()
                                    .map(ColliderParts.pose(part)::toWorld)
                                    .toList(),
                            node.world));
            return;
        }
        Pose place = frame.relative(node.frame());
        // Parts take the largest factor for a radius, which a cylinder's length must not be.
        double across = shape == ColliderPart.Shape.CYLINDER ? scale.x / Math.max(scale.x, scale.y) : 1;
        Component placed = ColliderParts.carried(part, place.withScale(new Vec3(scale.x, scale.y, scale.z)));
        if (shape == ColliderPart.Shape.BOX) {
            Vec3 size = placed.get(ColliderPart.SIZE);
            parts.add(placed.with(ColliderPart.SIZE, new Vec3(length(size.x()), length(size.y()), length(size.z()))));
        } else {
            double radius = length(placed.get(ColliderPart.RADIUS) * across);
            Component round = placed.with(ColliderPart.RADIUS, radius);
            parts.add(
                    shape == ColliderPart.Shape.SPHERE
                            ? round
                            : round.with(
                                    ColliderPart.HEIGHT,
                                    Math.max(
                                            length(placed.get(ColliderPart.HEIGHT)),
                                            shape == ColliderPart.Shape.CAPSULE ? 2 * radius : 0)));
        }
    }

    private double length(double given) {
        double rounded = Tidy.round(Math.abs(given));
        if (rounded == 0) {
            report.approximated(id, "A size of zero is 2 mm.");
        }
        return rounded == 0 ? THINNEST : rounded;
    }

    private static boolean differ(double first, double second) {
        return Math.abs(first - second) > SAME_SCALE * Math.max(first, second);
    }

    private void addMesh(Node node, List<Placed> pieces, boolean convex) throws ResourceException {
        MeshBuilder builder = new MeshBuilder();
        for (Placed piece : pieces) {
            Mesh mesh = piece.mesh();
            List<Vector3dc> points = Mesh.fromVec3(inFrame(Mesh.toVec3(mesh.points()), piece.world()));
            int flip = piece.world().determinant3x3() < 0 ? 1 : 0;
            for (int i = 0; i < mesh.triangles().length; i += 3) {
                builder.face(List.of(
                        points.get(mesh.triangles()[i]),
                        points.get(mesh.triangles()[i + 1 + flip]),
                        points.get(mesh.triangles()[i + 2 - flip])));
            }
        }
        Mesh mesh = builder.build();
        if (mesh.triangleCount() == 0) {
            report.leftOut(id, "A collider whose mesh has no triangles.");
        } else if (convex) {
            addHull(node, Mesh.toVec3(mesh.points()));
        } else if (convexOnly) {
            report.approximated(
                    id, "A triangle mesh that moves or is part of a compound is decomposed into convex parts.");
            ColliderGenerator.generate(
                            mesh,
                            ColliderFit.of(ColliderFit.Method.DECOMPOSITION)
                                    .with(ColliderFit.MAX_PARTS, PARTS_FOR_A_MESH),
                            Progress.IGNORED)
                    .get(ColliderSource.PARTS)
                    .forEach(part -> parts.add(
                            part.with(ColliderPart.ID, node.json.get("name").text())));
        } else {
            triangles = mesh;
        }
    }

    private void addHull(Node node, List<Vec3> given) {
        List<Vec3> points = given;
        List<Vec3> spread = PointClouds.spread(points);
        if (spread.size() == 2) {
            report.approximated(id, "A flat hull is 2 mm thick.");
            Vec3 half = spread.get(0).cross(spread.get(1)).times(THINNEST / 2);
            points = given.stream()
                    .flatMap(point -> Stream.of(point.plus(half), point.minus(half)))
                    .map(Tidy::round)
                    .toList();
        }
        Hull hull = PointClouds.spread(points).size() < 3 ? null : Hull.of(Mesh.fromVec3(points));
        if (hull == null) {
            report.leftOut(id, "A hull with no volume.");
            return;
        }
        if (hull.points().size() > ColliderSource.MAX_HULL_POINTS) {
            report.approximated(id, "A hull is thinned to " + ColliderSource.MAX_HULL_POINTS + " points.");
        }
        parts.add(part(node, ColliderPart.Shape.CONVEX_HULL)
                .with(
                        ColliderPart.POINTS,
                        Mesh.toVec3(
                                hull.simplified(ColliderSource.MAX_HULL_POINTS).points())));
    }

    private List<Vec3> inFrame(List<Vec3> points, Matrix4dc world) {
        Matrix4d matrix = toFrame.mul(world, new Matrix4d());
        return points.stream()
                .map(point -> matrix.transformPosition(new Vector3d(point.x(), point.y(), point.z())))
                .map(point -> Tidy.round(new Vec3(point.x, point.y, point.z)))
                .toList();
    }

    private static Component part(Node node, ColliderPart.Shape shape) {
        return ColliderPart.TYPE
                .create()
                .with(ColliderPart.ID, node.json.get("name").text())
                .with(ColliderPart.SHAPE, shape);
    }

    /** The simplest component that holds what was added; null if nothing was. */
    @Nullable
    Component build() {
        if (triangles != null) {
            return inline(ColliderFiles.triangleMesh(Mesh.toVec3(triangles.points()), triangles.triangles()));
        }
        if (parts.isEmpty()) {
            return null;
        }
        Component part = parts.get(0);
        if (parts.size() > 1
                || !(part.get(ColliderPart.ROTATION).isZero()
                        || part.get(ColliderPart.SHAPE) == ColliderPart.Shape.SPHERE)) {
            return inline(ColliderFiles.of(ColliderSource.Shape.COMPOUND)
                    .with(ColliderSource.PARTS, ColliderParts.withUniqueIds(parts)));
        }
        double radius = part.get(ColliderPart.RADIUS);
        Component single = switch (part.get(ColliderPart.SHAPE)) {
            case CONVEX_HULL ->
                ConvexCollider3D.TYPE.create().with(ConvexCollider3D.POINTS, part.get(ColliderPart.POINTS));
            case BOX -> BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, part.get(ColliderPart.SIZE));
            case SPHERE -> SphereCollider3D.TYPE.create().with(SphereCollider3D.RADIUS, radius);
            case CAPSULE ->
                CapsuleCollider3D.TYPE
                        .create()
                        .with(CapsuleCollider3D.RADIUS, radius)
                        .with(CapsuleCollider3D.HEIGHT, ColliderPart.height(part));
            case CYLINDER ->
                CylinderCollider3D.TYPE
                        .create()
                        .with(CylinderCollider3D.RADIUS, radius)
                        .with(CylinderCollider3D.HEIGHT, ColliderPart.height(part));
        };
        return part.get(ColliderPart.OFFSET).isZero()
                ? single
                : single.with(Collider3D.OFFSET, part.get(ColliderPart.OFFSET));
    }

    private static Component inline(Component source) {
        return ModelCollider3D.TYPE.create().with(ModelCollider3D.SOURCE, source);
    }
}
