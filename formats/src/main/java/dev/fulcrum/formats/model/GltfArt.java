package dev.fulcrum.formats.model;

import de.javagl.jgltf.impl.v2.Skin;
import de.javagl.jgltf.model.MeshModel;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import dev.fulcrum.resources.art.Affine;
import dev.fulcrum.resources.art.ArtMesh;
import dev.fulcrum.resources.art.ArtNode;
import dev.fulcrum.resources.art.ArtSkin;
import dev.fulcrum.resources.art.Companions;
import dev.fulcrum.resources.art.ModelArt;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Pose;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** Decodes the art in a glTF file's default scene. */
final class GltfArt {

    private static final Set<String> DECODED_EXTENSIONS = Set.of("KHR_materials_unlit", "KHR_texture_transform");

    private final Json root;
    private final GltfDocument document;
    private final ArtBudget budget = new ArtBudget();
    private final ArtImages images = new ArtImages(budget);
    private final GltfPrimitives primitives = new GltfPrimitives(budget);
    private final GltfMaterials materials;
    private final Map<List<Object>, List<ArtMesh>> meshes = new HashMap<>();
    private final Map<Skin, ArtSkin> skins = new HashMap<>();
    private final Map<NodeModel, Integer> indexInFile = new HashMap<>();
    private final Map<NodeModel, Integer> indexInArt = new HashMap<>();
    private final List<NodeModel> order = new ArrayList<>();
    private final Set<String> omitted = new LinkedHashSet<>();

    private GltfArt(GltfContent content, Companions files) throws IOException {
        root = new Json(content.json());
        document = GltfDocument.open(content, files);
        materials = new GltfMaterials(root, document.model, files, images);
        document.model.getNodeModels().forEach(node -> indexInFile.put(node, indexInFile.size()));
    }

    static ModelArt read(GltfContent content, Companions files) throws IOException {
        ArtBudget.require(new Json(content.json()).get("nodes").items().size(), ArtBudget.MAX_NODES, "nodes");
        GltfArt reader = new GltfArt(content, files);
        List<ArtNode> nodes = reader.document.hasNodes() ? reader.nodes(NodeNames.of(content)) : reader.looseMeshes();
        reader.noteOmissions();
        return new ModelArt(nodes, reader.images.warnings(), List.copyOf(reader.omitted));
    }

    private List<ArtNode> nodes(List<String> names) throws ResourceException {
        List<NodeModel> scene = document.sceneNodes();
        Set<NodeModel> shown = Set.copyOf(scene);
        for (NodeModel node : scene) {
            enlist(node);
        }
        List<ArtNode> nodes = new ArrayList<>();
        long triangles = 0;
        // A skin enlists any of its joints that are outside the scene.
        for (int i = 0; i < order.size(); i++) {
            NodeModel node = order.get(i);
            int index = Objects.requireNonNull(indexInFile.get(node));
            Json json = root.get("nodes").at(index);
            boolean visible = shown.contains(node)
                    && !Boolean.FALSE.equals(
                            json.extension("KHR_node_visibility").get("visible").plain());
            List<ArtMesh> own = visible && json.get("mesh").exists()
                    ? meshes(json.get("mesh").index(), node.getWeights())
                    : List.of();
            triangles += own.stream().mapToLong(ArtMesh::triangleCount).sum();
            ArtBudget.require(triangles, ArtBudget.MAX_SHOWN_TRIANGLES, "triangles with every copy counted");
            Matrix4dc world = document.poses.world(node);
            if (!world.isFinite()) {
                throw new ResourceException("a node's transform is too large. Export the model again.");
            }
            nodes.add(new ArtNode(
                    names.get(index),
                    NodeNames.clean(node.getName()),
                    index,
                    indexInArt.getOrDefault(node.getParent(), ArtNode.NONE),
                    affine(new Matrix4d().set(node.computeLocalTransform(null))),
                    affine(world),
                    Models.frame(world),
                    own,
                    skin(node, own)));
        }
        return nodes;
    }

    /** Gives a node an index, after its ancestors. */
    private void enlist(NodeModel node) throws ResourceException {
        document.poses.world(node); // refuses a cycle
        int end = order.size();
        for (NodeModel at = node; at != null && !indexInArt.containsKey(at); at = at.getParent()) {
            order.add(end, at);
        }
        for (int i = end; i < order.size(); i++) {
            indexInArt.put(order.get(i), i);
        }
    }

    /** A file with no scene is a library of meshes. */
    private List<ArtNode> looseMeshes() throws ResourceException {
        List<ArtMesh> all = new ArrayList<>();
        for (int i = 0; i < document.model.getMeshModels().size(); i++) {
            all.addAll(meshes(i, null));
        }
        return List.of(new ArtNode(
                "meshes", "", ArtNode.NONE, ArtNode.NONE, Affine.IDENTITY, Affine.IDENTITY, Pose.IDENTITY, all, null));
    }

    private List<ArtMesh> meshes(int index, float @Nullable [] nodeWeights) throws ResourceException {
        MeshModel mesh = document.model.getMeshModels().get(index);
        float[] morph = nodeWeights != null ? nodeWeights : mesh.getWeights();
        List<Object> key = List.of(index, Arrays.toString(morph));
        List<ArtMesh> made = meshes.get(key);
        if (made == null) {
            made = new ArrayList<>();
            List<MeshPrimitiveModel> parts = mesh.getMeshPrimitiveModels();
            for (int i = 0; i < parts.size(); i++) {
                Json json = root.get("meshes").at(index).get("primitives").at(i);
                ArtMesh part = primitives.read(
                        parts.get(i), morph, materials.get(json.get("material").index()));
                if (part == null) {
                    omitted.add("points and lines");
                } else {
                    made.add(part);
                }
                if (json.get("targets").exists()) {
                    omitted.add("morph targets");
                }
            }
            made = List.copyOf(made);
            meshes.put(key, made);
        }
        return made;
    }

    private @Nullable ArtSkin skin(NodeModel node, List<ArtMesh> own) throws ResourceException {
        Skin skin = document.skins.get(node);
        if (skin == null || own.isEmpty() || own.stream().anyMatch(mesh -> mesh.joints().length == 0)) {
            return null;
        }
        ArtSkin made = skins.get(skin);
        if (made == null) {
            List<Integer> joints = new ArrayList<>();
            List<Affine> inverseBinds = new ArrayList<>();
            for (int joint : skin.getJoints()) {
                NodeModel bone = document.model.getNodeModels().get(joint);
                enlist(bone);
                inverseBinds.add(affine(document.poses.inverseBind(skin, joints.size())));
                joints.add(Objects.requireNonNull(indexInArt.get(bone)));
            }
            made = new ArtSkin(List.copyOf(joints), List.copyOf(inverseBinds));
            skins.put(skin, made);
        }
        for (ArtMesh mesh : own) {
            budget.numbers(mesh.positions().length); // each skinned node is posed for itself
            for (char joint : mesh.joints()) {
                if (joint >= made.joints().size()) {
                    throw new ResourceException("a vertex names a joint that its skin lacks. Export the model again.");
                }
            }
        }
        return made;
    }

    private void noteOmissions() {
        for (String table : List.of("animations", "cameras")) {
            if (!root.get(table).items().isEmpty()) {
                omitted.add(table);
            }
        }
        root.get("extensionsUsed").items().stream()
                .map(Json::text)
                .filter(name ->
                        name.matches(".*_(materials|texture|lights|mesh)_.*") && !DECODED_EXTENSIONS.contains(name))
                .forEach(omitted::add);
    }

    private static Affine affine(Matrix4dc matrix) {
        return Affine.of(matrix.get(new double[16]));
    }
}
