package dev.fulcrum.formats.gltf;

import static dev.fulcrum.formats.gltf.GlbBuilder.object;

import de.javagl.jgltf.model.GltfConstants;
import dev.fulcrum.formats.common.SceneArt;
import dev.fulcrum.resources.art.ArtImage;
import dev.fulcrum.resources.art.ArtMaterial;
import dev.fulcrum.resources.art.ArtMaterial.Use;
import dev.fulcrum.resources.art.ArtMesh;
import dev.fulcrum.resources.art.ArtNode;
import dev.fulcrum.resources.art.ArtTexture;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes models' meshes with their materials and textures. What is equal is written once, whichever files it came from. */
final class ArtMeshWriter {

    private final GlbBuilder glb;
    private final Map<List<Object>, Integer> meshes = new HashMap<>();
    private final Map<ArtImage, Integer> images = new HashMap<>();

    ArtMeshWriter(GlbBuilder glb) {
        this.glb = glb;
    }

    int mesh(ArtNode node) {
        boolean skinned = node.skin() != null;
        return meshes.computeIfAbsent(
                List.of(node.meshes(), skinned),
                key -> glb.share(
                        "meshes",
                        object(
                                "primitives",
                                node.meshes().stream()
                                        .map(mesh -> primitive(mesh, skinned))
                                        .toList())));
    }

    private Map<String, Object> primitive(ArtMesh mesh, boolean skinned) {
        Map<String, Object> attributes = object(
                "POSITION",
                glb.positions(mesh.positions()),
                "NORMAL",
                vectors(mesh.normals(), 3),
                "TANGENT",
                mesh.material().textures().containsKey(Use.NORMAL) ? vectors(mesh.tangents(), 4) : null,
                "COLOR_0",
                vectors(mesh.colours(), 4),
                "JOINTS_0",
                skinned ? glb.joints(mesh.joints()) : null,
                "WEIGHTS_0",
                skinned ? vectors(mesh.weights(), 4) : null);
        for (int set = 0; set < mesh.uvs().size(); set++) {
            attributes.put("TEXCOORD_" + set, glb.vectors(mesh.uvs().get(set), 2));
        }
        return object(
                "attributes", attributes,
                "indices", glb.triangles(mesh.triangles(), mesh.vertexCount()),
                "material", glb.share("materials", material(mesh)));
    }

    private @Nullable Integer vectors(float[] numbers, int width) {
        return numbers.length == 0 ? null : glb.vectors(numbers, width);
    }

    private Map<String, Object> material(ArtMesh mesh) {
        ArtMaterial material = mesh.material();
        Vec3 colour = material.colour();
        Map<String, Object> json = object(
                "name", material.name().isEmpty() ? null : material.name(),
                "pbrMetallicRoughness",
                        object(
                                "baseColorFactor", List.of(colour.x(), colour.y(), colour.z(), material.opacity()),
                                "baseColorTexture", texture(mesh, Use.BASE_COLOUR),
                                "metallicFactor", material.metallic(),
                                "roughnessFactor", material.roughness(),
                                "metallicRoughnessTexture", texture(mesh, Use.METALLIC_ROUGHNESS)),
                "normalTexture", texture(mesh, Use.NORMAL),
                "occlusionTexture", texture(mesh, Use.OCCLUSION),
                "emissiveTexture", texture(mesh, Use.EMISSIVE),
                "emissiveFactor", material.emissive(),
                "alphaMode", material.alpha().name(),
                "alphaCutoff", material.alpha() == ArtMaterial.Alpha.MASK ? material.cutoff() : null,
                "doubleSided", material.doubleSided());
        if (material.unlit()) {
            glb.extension(json, "KHR_materials_unlit");
        }
        return json;
    }

    private @Nullable Map<String, Object> texture(ArtMesh mesh, Use use) {
        ArtTexture texture = mesh.material().textures().get(use);
        if (texture == null || texture.uvSet() >= mesh.uvs().size()) {
            return null;
        }
        int sampler = glb.share(
                "samplers",
                object(
                        "magFilter", texture.nearest() ? GltfConstants.GL_NEAREST : GltfConstants.GL_LINEAR,
                        "minFilter", GltfConstants.GL_LINEAR_MIPMAP_LINEAR,
                        "wrapS", texture.wrapU().code,
                        "wrapT", texture.wrapV().code));
        Map<String, Object> json = object(
                "index",
                glb.share("textures", object("source", image(texture.image()), "sampler", sampler)),
                "texCoord",
                texture.uvSet(),
                "scale",
                use == Use.NORMAL ? texture.strength() : null,
                "strength",
                use == Use.OCCLUSION ? texture.strength() : null);
        ArtTexture.Transform moved = texture.transform();
        if (!moved.equals(ArtTexture.Transform.NONE)) {
            glb.extension(json, "KHR_texture_transform")
                    .putAll(object(
                            "offset",
                            pair(moved.offset()),
                            "rotation",
                            moved.rotation(),
                            "scale",
                            pair(moved.scale())));
        }
        return json;
    }

    private static List<Double> pair(Vec2 value) {
        return List.of(value.x(), value.y());
    }

    /** It is named without its folders, which may be private. */
    private int image(ArtImage image) {
        return images.computeIfAbsent(image, key -> {
            ArtImage portable = SceneArt.portable(image);
            return glb.add(
                    "images",
                    object(
                            "name", image.name().replaceAll("(?s).*[/\\\\]", ""),
                            "mimeType", portable.mediaType(),
                            "bufferView", glb.view(ByteBuffer.wrap(portable.content()), Map.of())));
        });
    }
}
