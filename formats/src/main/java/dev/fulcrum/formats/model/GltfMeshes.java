package dev.fulcrum.formats.model;

import de.javagl.jgltf.impl.v2.Skin;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.MeshModel;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import dev.fulcrum.resources.io.ResourceException;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The triangles in a glTF 2 file. */
final class GltfMeshes {
    private static final Placing IN_PLACE = (primitive, vertex) -> new Matrix4d();

    /** What takes a vertex to the world. */
    private interface Placing {
        Matrix4dc of(MeshPrimitiveModel primitive, int vertex);
    }

    private final GltfDocument document;
    private MeshBuilder builder = new MeshBuilder();
    private long elements;

    GltfMeshes(GltfDocument document) {
        this.document = document;
    }

    /** Everything in the default scene, each mesh placed by its node or its skin. */
    Mesh scene() throws ResourceException {
        builder = new MeshBuilder();
        count(
                document.hasNodes()
                        ? document.sceneNodes().stream()
                                .flatMap(node -> node.getMeshModels().stream())
                                .toList()
                        : document.model.getMeshModels());
        if (document.hasNodes()) {
            for (NodeModel node : document.sceneNodes()) {
                add(node);
            }
        } else {
            for (MeshModel mesh : document.model.getMeshModels()) {
                add(mesh, mesh.getWeights(), IN_PLACE);
            }
        }
        return builder.build();
    }

    Mesh mesh(int index) throws ResourceException {
        builder = new MeshBuilder();
        MeshModel mesh = document.model.getMeshModels().get(index);
        count(List.of(mesh));
        add(mesh, mesh.getWeights(), IN_PLACE);
        return builder.build();
    }

    Mesh shownBy(int node) throws ResourceException {
        builder = new MeshBuilder();
        NodeModel shower = document.model.getNodeModels().get(node);
        count(shower.getMeshModels());
        add(shower);
        return builder.build();
    }

    /** Before any of them is built. */
    private void count(List<MeshModel> meshes) throws ResourceException {
        for (MeshModel mesh : meshes) {
            for (MeshPrimitiveModel primitive : mesh.getMeshPrimitiveModels()) {
                AccessorModel positions = primitive.getAttributes().get("POSITION");
                AccessorModel indices = primitive.getIndices();
                if (positions != null && primitive.getMode() >= GltfConstants.GL_TRIANGLES) {
                    elements += (long) positions.getCount() + (indices == null ? 0 : indices.getCount());
                    GltfDocument.requireWithinLimit(elements);
                }
            }
        }
    }

    /** A skinned mesh follows its joints alone: glTF has its own node's transform ignored. */
    private void add(NodeModel node) throws ResourceException {
        Matrix4dc world = document.poses.world(node);
        Skin skin = document.skins.get(node);
        List<Matrix4dc> joints = skin == null ? List.of() : document.poses.joints(skin);
        for (MeshModel mesh : node.getMeshModels()) {
            add(
                    mesh,
                    node.getWeights() != null ? node.getWeights() : mesh.getWeights(),
                    (primitive, vertex) ->
                            joints.isEmpty() || !primitive.getAttributes().containsKey("JOINTS_0")
                                    ? world
                                    : GltfPoses.blend(joints, primitive, vertex));
        }
    }

    private void add(MeshModel mesh, float @Nullable [] weights, Placing placing) throws ResourceException {
        for (MeshPrimitiveModel primitive : mesh.getMeshPrimitiveModels()) {
            AccessorModel positions = primitive.getAttributes().get("POSITION");
            if (positions != null && primitive.getMode() >= GltfConstants.GL_TRIANGLES) {
                List<Vector3d> points = points(positions);
                GltfPoses.morph(points, primitive, weights);
                for (int i = 0; i < points.size(); i++) {
                    placing.of(primitive, i).transformPosition(points.get(i));
                }
                addTriangles(
                        corners(points, primitive.getIndices()),
                        primitive.getMode(),
                        placing.of(primitive, 0).determinant3x3() < 0);
            }
        }
    }

    private static List<Vector3d> points(AccessorModel positions) throws ResourceException {
        AccessorFloatData data = (AccessorFloatData) positions.getAccessorData();
        List<Vector3d> points = new ArrayList<>();
        for (int i = 0; i < positions.getCount(); i++) {
            points.add(Models.point(data.get(i, 0), data.get(i, 1), data.get(i, 2)));
        }
        return points;
    }

    private static List<Vector3d> corners(List<Vector3d> points, @Nullable AccessorModel indices)
            throws ResourceException {
        if (!points.stream().allMatch(Vector3d::isFinite)) {
            throw new ResourceException("a vertex is moved past any finite place. Export the model again.");
        }
        if (indices == null) {
            return points;
        }
        List<Vector3d> corners = new ArrayList<>();
        for (int i = 0; i < indices.getCount(); i++) {
            corners.add(points.get((int) GltfPoses.number(indices.getAccessorData(), i, 0)));
        }
        return corners;
    }

    private void addTriangles(List<Vector3d> corners, int mode, boolean mirrored) {
        for (int i = 0; corner(mode, i, 1) < corners.size() && corner(mode, i, 2) < corners.size(); i++) {
            builder.face(List.of(
                    corners.get(corner(mode, i, 0)),
                    corners.get(corner(mode, i, mirrored ? 2 : 1)),
                    corners.get(corner(mode, i, mirrored ? 1 : 2))));
        }
    }

    /** Which element of a list, strip or fan is one of a triangle's three corners. */
    static int corner(int mode, int triangle, int which) {
        return switch (mode) {
            case GltfConstants.GL_TRIANGLES -> 3 * triangle + which;
            case GltfConstants.GL_TRIANGLE_FAN -> which == 0 ? 0 : triangle + which;
            default -> triangle + (triangle % 2 == 1 && which > 0 ? 3 - which : which);
        };
    }
}
