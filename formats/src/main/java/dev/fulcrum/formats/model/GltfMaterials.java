package dev.fulcrum.formats.model;

import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.GltfModel;
import dev.fulcrum.resources.art.ArtImage;
import dev.fulcrum.resources.art.ArtMaterial;
import dev.fulcrum.resources.art.ArtMaterial.Alpha;
import dev.fulcrum.resources.art.ArtMaterial.Use;
import dev.fulcrum.resources.art.ArtTexture;
import dev.fulcrum.resources.art.Companions;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A glTF file's materials, each read when a mesh first asks for it. */
final class GltfMaterials {

    private final Json root;
    private final GltfModel model;
    private final Companions files;
    private final ArtImages images;
    private final Map<Integer, ArtMaterial> materials = new HashMap<>();

    GltfMaterials(Json root, GltfModel model, Companions files, ArtImages images) {
        this.root = root;
        this.model = model;
        this.files = files;
        this.images = images;
    }

    ArtMaterial get(int index) throws ResourceException {
        ArtMaterial material = materials.get(index);
        if (material == null) {
            Json json = root.get("materials").at(index);
            material = json.exists() ? read(json) : ArtMaterial.PLAIN;
            materials.put(index, material);
        }
        return material;
    }

    private ArtMaterial read(Json json) throws ResourceException {
        Json pbr = json.get("pbrMetallicRoughness");
        Json older = json.extension("KHR_materials_pbrSpecularGlossiness");
        Json colour = pbr.get("baseColorFactor").or(older.get("diffuseFactor"));
        Map<Use, Json> wanted = new EnumMap<>(Map.of(
                Use.BASE_COLOUR, pbr.get("baseColorTexture").or(older.get("diffuseTexture")),
                Use.METALLIC_ROUGHNESS, pbr.get("metallicRoughnessTexture"),
                Use.NORMAL, json.get("normalTexture"),
                Use.OCCLUSION, json.get("occlusionTexture"),
                Use.EMISSIVE, json.get("emissiveTexture")));
        Map<Use, ArtTexture> textures = new EnumMap<>(Use.class);
        for (Map.Entry<Use, Json> each : wanted.entrySet()) {
            ArtTexture texture = each.getValue().exists() ? texture(each.getValue()) : null;
            if (texture != null) {
                textures.put(each.getKey(), texture);
            }
        }
        String alpha = json.get("alphaMode").text();
        return new ArtMaterial(
                json.get("name").text(),
                colour.colour(1),
                colour.at(3).share(1),
                pbr.get("metallicFactor").share(older.exists() ? 0 : 1),
                pbr.get("roughnessFactor").share(1),
                json.get("emissiveFactor").colour(0),
                Collections.unmodifiableMap(textures),
                alpha.equals("MASK") ? Alpha.MASK : alpha.equals("BLEND") ? Alpha.BLEND : Alpha.OPAQUE,
                json.get("alphaCutoff").share(0.5),
                json.get("doubleSided").flag(),
                json.extension("KHR_materials_unlit").exists());
    }

    private @Nullable ArtTexture texture(Json use) throws ResourceException {
        Json texture = root.get("textures").at(use.get("index").index());
        ArtImage image = image(texture.get("source").index());
        if (image == null) {
            return null;
        }
        Json sampler = root.get("samplers").at(texture.get("sampler").index());
        Json moved = use.extension("KHR_texture_transform");
        return new ArtTexture(
                image,
                wrap(sampler.get("wrapS")),
                wrap(sampler.get("wrapT")),
                sampler.get("magFilter").index() == GltfConstants.GL_NEAREST,
                Math.max(0, moved.get("texCoord").or(use.get("texCoord")).index()),
                new ArtTexture.Transform(
                        moved.get("offset").pair(0),
                        moved.get("rotation").number(0),
                        moved.get("scale").pair(1)),
                use.get("scale").number(use.get("strength").share(1)));
    }

    private static ArtTexture.Wrap wrap(Json code) {
        return Stream.of(ArtTexture.Wrap.values())
                .filter(wrap -> wrap.code == code.index())
                .findFirst()
                .orElse(ArtTexture.Wrap.REPEAT);
    }

    private @Nullable ArtImage image(int index) throws ResourceException {
        Json json = root.get("images").at(index);
        String uri = json.get("uri").text();
        String path = uri.isEmpty() || References.isInline(uri) ? "" : References.unescape(uri);
        String name = Stream.of(path, json.get("name").text(), "image " + index)
                .filter(each -> !each.isEmpty())
                .findFirst()
                .orElseThrow();
        return images.get(index, name, () -> {
            int view = json.get("bufferView").index();
            if (!uri.isEmpty()) {
                return files.read(path.isEmpty() ? uri : path);
            } else if (view < 0 || view >= model.getBufferViewModels().size()) {
                throw new ResourceException(
                        "it names no PNG or JPEG image. Export the model with PNG or JPEG textures.");
            }
            ByteBuffer data = model.getBufferViewModels().get(view).getBufferViewData();
            byte[] content = new byte[data.remaining()];
            data.get(content);
            return content;
        });
    }
}
