package dev.fulcrum.formats.godot;

import dev.fulcrum.formats.common.SceneArt;
import dev.fulcrum.resources.art.ArtImage;
import dev.fulcrum.resources.art.ArtMaterial;
import dev.fulcrum.resources.art.ArtMaterial.Use;
import dev.fulcrum.resources.art.ArtMesh;
import dev.fulcrum.resources.art.ArtTexture;
import dev.fulcrum.resources.asset.Bitmap;
import dev.fulcrum.resources.asset.ImageFiles;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Vec3;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes models' materials as StandardMaterial3D, with their textures in the scene's file. */
final class Materials {

    /** Values of {@code BaseMaterial3D}'s enumerations. */
    private static final int ALPHA_SCISSOR = 2;

    private static final int ALPHA_DEPTH_PRE_PASS = 4;
    private static final int CULL_DISABLED = 2;
    private static final int UNSHADED = 0;
    private static final int NEAREST_WITH_MIPMAPS = 2;
    private static final int GREEN = 1;
    private static final int BLUE = 2;
    private static final int MULTIPLY = 1;

    /** {@code Image.FORMAT_RGBA8}. */
    private static final int RGBA8 = 5;

    private final Export export;
    private final Map<ArtImage, Tscn.Literal> textures = new HashMap<>();

    Materials(Export export) {
        this.export = export;
    }

    /** The texture whose coordinates a mesh is written with, since Godot's material has one set for all. */
    static @Nullable ArtTexture placing(ArtMesh mesh) {
        return Stream.of(Use.values())
                .flatMap(use -> Stream.ofNullable(mesh.material().textures().get(use)))
                .filter(texture -> texture.uvSet() < mesh.uvs().size())
                .findFirst()
                .orElse(null);
    }

    Tscn.Literal of(Entity entity, ArtMesh mesh) {
        ArtMaterial material = mesh.material();
        Tscn.Item item = Tscn.Item.resource("StandardMaterial3D")
                .set("resource_name", material.name())
                .set("albedo_color", colour(material.colour(), material.opacity()))
                .set("metallic", material.metallic())
                .set("roughness", material.roughness());
        switch (material.alpha()) {
            case MASK -> item.set("transparency", ALPHA_SCISSOR).set("alpha_scissor_threshold", material.cutoff());
            case BLEND -> item.set("transparency", ALPHA_DEPTH_PRE_PASS);
            case OPAQUE -> {}
        }
        if (material.doubleSided()) {
            item.set("cull_mode", CULL_DISABLED);
        }
        if (material.unlit()) {
            item.set("shading_mode", UNSHADED);
        }
        if (mesh.colours().length > 0) {
            item.set("vertex_color_use_as_albedo", true).set("vertex_color_is_srgb", true);
        }
        if (!material.emissive().isZero()) {
            item.set("emission_enabled", true).set("emission", colour(material.emissive(), 1));
        }
        ArtTexture placing = placing(mesh);
        if (placing != null) {
            addTextures(entity, mesh, placing, item);
        }
        return export.tscn.embed(item);
    }

    private void addTextures(Entity entity, ArtMesh mesh, ArtTexture placing, Tscn.Item item) {
        if (placing.nearest()) {
            item.set("texture_filter", NEAREST_WITH_MIPMAPS);
        }
        if (placing.wrapU() != placing.wrapV() || placing.wrapU() == ArtTexture.Wrap.MIRROR) {
            export.report.approximated(entity.id(), "A texture that mirrors, or is clamped one way only, repeats.");
        } else if (placing.wrapU() == ArtTexture.Wrap.CLAMP) {
            item.set("texture_repeat", false);
        }
        mesh.material().textures().forEach((use, texture) -> {
            if (texture.uvSet() != placing.uvSet() || !texture.transform().equals(placing.transform())) {
                export.report.leftOut(entity.id(), "A texture that is laid on otherwise than its material's first.");
                return;
            }
            if (use == Use.NORMAL && mesh.tangents().length == 0) {
                export.report.leftOut(entity.id(), "The normal map of a mesh with no tangents.");
                return;
            }
            Tscn.Literal image = textures.computeIfAbsent(texture.image(), this::embed);
            switch (use) {
                case BASE_COLOUR -> item.set("albedo_texture", image);
                case METALLIC_ROUGHNESS ->
                    item.set("metallic_texture", image)
                            .set("metallic_texture_channel", BLUE)
                            .set("roughness_texture", image)
                            .set("roughness_texture_channel", GREEN);
                case NORMAL ->
                    item.set("normal_enabled", true)
                            .set("normal_scale", texture.strength())
                            .set("normal_texture", image);
                case OCCLUSION -> item.set("ao_enabled", true).set("ao_texture", image);
                case EMISSIVE -> item.set("emission_operator", MULTIPLY).set("emission_texture", image);
            }
        });
    }

    private static Tscn.Literal colour(Vec3 linear, double alpha) {
        return Tscn.call(
                "Color",
                Stream.of(
                        ArtMaterial.encoded(linear.x()),
                        ArtMaterial.encoded(linear.y()),
                        ArtMaterial.encoded(linear.z()),
                        alpha));
    }

    /** A lossless texture is a header, and then an image's file for each level of its mipmaps, after its length. */
    private Tscn.Literal embed(ArtImage image) {
        Bitmap whole = SceneArt.pixels(image);
        List<byte[]> levels = new ArrayList<>(List.of(SceneArt.portable(image).content()));
        for (Bitmap level = whole; level.argb().length > 1; ) {
            level = level.halved();
            levels.add(ImageFiles.png(level));
        }
        ByteBuffer data = MeshSurface.bytes(
                20 + levels.stream().mapToInt(level -> 4 + level.length).sum());
        data.putInt(0).putInt(RGBA8).putInt(levels.size()).putInt(whole.width()).putInt(whole.height());
        levels.forEach(level -> data.putInt(level.length).put(level));
        return export.tscn.embed(
                Tscn.Item.resource("PortableCompressedTexture2D").set("_data", Tscn.bytes(data)));
    }
}
