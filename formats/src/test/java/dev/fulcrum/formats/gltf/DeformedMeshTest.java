package dev.fulcrum.formats.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.formats.ImportCase;
import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.formats.model.Models;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.ModelCollider3D;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.Test;

class DeformedMeshTest extends ImportCase {
    private static final String TURNED = "'translation': [7, 0, 0], 'rotation': [0.70710678, 0, 0, 0.70710678], ";
    private static final String SKIN = "'joints': [1, 2], 'inverseBindMatrices': 2";

    /**
     * An upright triangle. Its base is on the hip, and its tip is shared with the head, which was bound 1 m above the
     * hip and is now 3 m above it. Its morph target moves the tip 1 m along Z.
     */
    private void assertPoints(String node, String skin, Vec3... expected) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(224).order(ByteOrder.LITTLE_ENDIAN);
        buffer.asFloatBuffer()
                .put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0})
                .put(new float[] {0, 0, 0, 0, 0, 0, 0, 0, 1})
                .put(new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1})
                .put(new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1});
        buffer.put(200, new byte[] {0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0});
        buffer.put(212, new byte[] {-1, 0, 0, 0, -1, 0, 0, 0, (byte) 204, 51, 0, 0});
        read("a.gltf", """
                {'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0, 1]}], 'skins': [{%s}],
                 'nodes': [{'name': 'b', 'mesh': 0, %s}, {'translation': [0, 0, 2], 'children': [2]}, {'translation': [0, 3, 0]}],
                 'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'JOINTS_0': 3, 'WEIGHTS_0': 4}, 'targets': [{'POSITION': 1}]}]}],
                 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'},
                  {'bufferView': 0, 'byteOffset': 36, 'componentType': 5126, 'count': 3, 'type': 'VEC3'},
                  {'bufferView': 0, 'byteOffset': 72, 'componentType': 5126, 'count': 2, 'type': 'MAT4'},
                  {'bufferView': 0, 'byteOffset': 200, 'componentType': 5121, 'count': 3, 'type': 'VEC4'},
                  {'bufferView': 0, 'byteOffset': 212, 'componentType': 5121, 'normalized': true, 'count': 3, 'type': 'VEC4'}],
                 'bufferViews': [{'buffer': 0, 'byteLength': 224}], 'buffers': [{'byteLength': 224, 'uri': '%s'}]}""".formatted(skin, node, References.inline("application/octet-stream", buffer.array())));
        assertThat(value("b", ModelCollider3D.TYPE, ModelCollider3D.SOURCE).get(ColliderSource.POINTS))
                .map(point -> Tidy.round(scene.worldPose(scene.entity("b")).toWorld(point)))
                .containsExactly(expected);
        assertThat(Mesh.toVec3(Models.read(folder.resolve("a.gltf")).points()))
                .map(Tidy::round)
                .containsExactly(expected);
    }

    @Test
    void aSkinnedMeshFollowsItsJointsAndIgnoresItsNode() throws IOException {
        String collider = ", 'extensions': {'KHR_physics_rigid_bodies': {'collider': {'geometry': {'node': 0}}}}";
        for (String physics : new String[] {"", collider}) {
            assertPoints(
                    TURNED + "'skin': 0" + physics, SKIN, new Vec3(0, 0, 2), new Vec3(1, 0, 2), new Vec3(0, 1.4, 2));
        }
    }

    @Test
    void aSkinNeedsNoInverseBindMatrices() throws IOException {
        assertPoints(
                TURNED + "'skin': 0", "'joints': [1, 2]", new Vec3(0, 0, 2), new Vec3(1, 0, 2), new Vec3(0, 1.6, 2));
    }

    @Test
    void aNodesWeightsMorphItsMesh() throws IOException {
        assertPoints(
                "'translation': [7, 0, 0], 'weights': [0.5]",
                SKIN,
                new Vec3(7, 0, 0),
                new Vec3(8, 0, 0),
                new Vec3(7, 1, 0.5));
    }
}
