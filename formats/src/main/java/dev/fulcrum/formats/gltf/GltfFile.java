package dev.fulcrum.formats.gltf;

import dev.fulcrum.formats.convert.Source;
import dev.fulcrum.formats.model.GltfContent;
import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.formats.model.Models;
import dev.fulcrum.formats.model.NodeNames;
import dev.fulcrum.resources.art.Companions;
import dev.fulcrum.resources.io.Limits;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.jspecify.annotations.Nullable;

/** A glTF file's nodes with their places in the world, and the physics tables of whichever extension it uses. */
final class GltfFile {
    static final String KHR = "KHR_physics_rigid_bodies";
    static final String KHR_SHAPES = "KHR_implicit_shapes";
    static final String OMI = "OMI_physics_body";
    static final String OMI_SHAPES = "OMI_physics_shape";
    static final String OMI_JOINTS = "OMI_physics_joint";
    static final String GENERATOR = "Fulcrum";
    /** An inertia that stands for fixed rotation, since the schemas allow no zero. */
    static final double UNTURNABLE = 1e12;

    /** What earlier drafts called them. */
    private static final String KHR_DRAFT = "KHR_rigid_bodies";

    private static final String KHR_SHAPES_DRAFT = "KHR_collision_shapes";
    private static final String OMI_SHAPES_DRAFT = "OMI_collider";

    private static final int MAX_DEPTH = 500;
    private static final int MAX_NODES = 400_000;

    /** One node; {@code world} includes its scale. */
    static final class Node {
        final Value json;
        final int index;

        /** Unique in the file, and the same wherever the node is listed. */
        final String name;

        final List<Node> children = new ArrayList<>();
        final Matrix4d world = new Matrix4d();

        @Nullable
        Node parent;

        Node(Value json, int index, String name) {
            this.json = json;
            this.index = index;
            this.name = name;
        }

        boolean hasMesh() {
            return json.get("mesh").exists();
        }

        boolean isOmi() {
            return !json.extension(KHR).or(json.extension(KHR_DRAFT)).exists();
        }

        Value physics() {
            return json.extension(KHR).or(json.extension(KHR_DRAFT)).or(json.extension(OMI));
        }

        Value joint() {
            return physics().get("joint").or(json.extension(OMI_JOINTS));
        }

        Value collider() {
            return physics().get("collider").or(isDraftTrigger() ? json.get("") : draftShape());
        }

        Value trigger() {
            return physics().get("trigger").or(isDraftTrigger() ? draftShape() : json.get(""));
        }

        Value motion() {
            String draftType = physics().get("type").word();
            return draftType.isEmpty() || draftType.equals("trigger")
                    ? physics().get("motion")
                    : physics();
        }

        private Value draftShape() {
            return json.extension(OMI_SHAPES).or(json.extension(OMI_SHAPES_DRAFT));
        }

        private boolean isDraftTrigger() {
            return physics().get("type").word().equals("trigger")
                    || (parent != null && parent.physics().get("type").word().equals("trigger"));
        }

        /** Its position and rotation. Scale, shear and mirroring are left to the geometry. */
        Pose frame() {
            return Models.frame(world);
        }

        List<Node> subtree() {
            List<Node> all = new ArrayList<>(List.of(this));
            for (int i = 0; i < all.size(); i++) {
                all.addAll(all.get(i).children);
            }
            return all;
        }
    }

    final Value root;
    private final Source source;
    private final GltfContent content;
    private final List<Node> nodes;
    private Models.@Nullable MeshTable meshes;

    GltfFile(Source source) throws ResourceException {
        this.source = source;
        content = GltfContent.read(source.bytes(), source.file().toString());
        root = new Value("", content.json());
        Limits.requireAtMost(MAX_NODES, root.get("nodes").plain() instanceof List<?> all ? all.size() : 0, "nodes");
        List<Value> listed = root.get("nodes").items();
        List<String> names = NodeNames.of(content);
        nodes = IntStream.range(0, listed.size())
                .mapToObj(i -> new Node(listed.get(i), i, names.get(i)))
                .toList();
        for (Node node : nodes) {
            for (Value index : node.json.get("children").items()) {
                Node child = node(index);
                if (child.parent != null) {
                    throw index.bad("This node has two parents.");
                }
                child.parent = node;
                node.children.add(child);
            }
        }
        if (nodes.stream()
                        .filter(node -> node.parent == null)
                        .mapToInt(node -> place(node, new Matrix4d(), 0))
                        .sum()
                < nodes.size()) {
            throw root.get("nodes").bad("A node is its own ancestor.");
        }
    }

    /** Returns how many nodes it placed. */
    private static int place(Node node, Matrix4dc parentWorld, int depth) {
        if (depth > MAX_DEPTH) {
            throw node.json.bad("It has more than " + MAX_DEPTH + " ancestors.");
        }
        node.world.set(parentWorld);
        if (node.json.get("matrix").exists()) {
            node.world.mul(new Matrix4d().set(node.json.get("matrix").numbers(16)));
        } else {
            Vec3 move = node.json.get("translation").vector(Vec3.ZERO);
            Vec3 scale = node.json.get("scale").vector(Vec3.ONE);
            double[] turn = node.json.get("rotation").numbers(4);
            node.world.translate(move.x(), move.y(), move.z());
            if (DoubleStream.of(turn).anyMatch(part -> part != 0)) {
                node.world.rotate(new Quaterniond(turn[0], turn[1], turn[2], turn[3]).normalize());
            }
            node.world.scale(scale.x(), scale.y(), scale.z());
        }
        if (!node.world.isFinite() || Math.abs(node.world.determinant3x3()) > 1e30) {
            throw node.json.bad("Its transform is too large.");
        }
        int count = 1;
        for (Node child : node.children) {
            count += place(child, node.world, depth + 1);
        }
        return count;
    }

    boolean isOurs() {
        return GENERATOR.equals(root.get("asset").get("generator").plain());
    }

    /** What a scene in the file's folder calls it. */
    String reference() {
        return String.valueOf(source.file().getFileName());
    }

    /** About how many a node's mesh has, without reading it. */
    long triangles(Node node) {
        return root.get("meshes").at(node.json.get("mesh")).get("primitives").items().stream()
                .map(primitive ->
                        primitive.get("indices").or(primitive.get("attributes").get("POSITION")))
                .mapToLong(accessor ->
                        (long) root.get("accessors").at(accessor).get("count").number(0) / 3)
                .sum();
    }

    Node node(Value index) {
        if (index.index() < 0 || index.index() >= nodes.size()) {
            throw index.bad("There is no such node.");
        }
        return nodes.get(index.index());
    }

    /** The nodes of the default scene, parents first. */
    List<Node> sceneNodes() {
        List<Value> scenes = root.get("scenes").items();
        Stream<Node> tops = scenes.isEmpty()
                ? nodes.stream().filter(node -> node.parent == null)
                : root.get("scenes").at(root.get("scene")).or(scenes.get(0)).get("nodes").items().stream()
                        .map(this::node);
        return tops.distinct().flatMap(top -> top.subtree().stream()).distinct().toList();
    }

    Value table(String name) {
        return root.extension(KHR)
                .get(name)
                .or(root.extension(KHR_DRAFT).get(name))
                .or(root.extension(OMI).get(name))
                .or(root.extension(OMI_JOINTS).get(name));
    }

    Value shapes(boolean omi) {
        return omi
                ? root.extension(OMI_SHAPES)
                        .get("shapes")
                        .or(root.extension(OMI_SHAPES_DRAFT).get("colliders"))
                : root.extension(KHR_SHAPES_DRAFT).exists()
                        ? root.extension(KHR_SHAPES_DRAFT).get("shapes")
                        : root.extension(KHR_SHAPES).get("shapes");
    }

    Mesh mesh(Value index) throws ResourceException {
        if (!root.get("meshes").at(index).exists()) {
            throw index.bad("No mesh is named.");
        }
        return meshes().get(index.index());
    }

    /** A node's mesh as it is shown: morphed, skinned and in the world. */
    Mesh shownBy(Node node) throws ResourceException {
        return meshes().shownBy(node.index);
    }

    private Models.MeshTable meshes() throws ResourceException {
        if (meshes == null) {
            meshes = Models.gltfMeshes(
                    content, source.file().toString(), new Companions(source.folder(), source.intake()::note));
        }
        return meshes;
    }
}
