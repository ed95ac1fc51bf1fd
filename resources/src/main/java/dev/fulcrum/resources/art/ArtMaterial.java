package dev.fulcrum.resources.art;

import dev.fulcrum.scene.Vec3;
import java.util.Map;

/**
 * A surface in glTF's metallic-roughness terms. Colours are linear red, green and blue.
 *
 * @param cutoff the least alpha that shows, under {@link Alpha#MASK}
 */
public record ArtMaterial(
        String name,
        Vec3 colour,
        double opacity,
        double metallic,
        double roughness,
        Vec3 emissive,
        Map<Use, ArtTexture> textures,
        Alpha alpha,
        double cutoff,
        boolean doubleSided,
        boolean unlit) {

    /** For a mesh that names none. */
    public static final ArtMaterial PLAIN =
            new ArtMaterial("", Vec3.ONE.times(0.7), 1, 0, 1, Vec3.ZERO, Map.of(), Alpha.OPAQUE, 0.5, false, false);

    /** What a texture is for. */
    public enum Use {
        BASE_COLOUR,
        METALLIC_ROUGHNESS,
        NORMAL,
        OCCLUSION,
        EMISSIVE
    }

    /** What alpha does: nothing, cuts holes, or blends. */
    public enum Alpha {
        OPAQUE,
        MASK,
        BLEND
    }

    /** From a linear channel to sRGB's, both from 0 to 1. */
    public static double encoded(double linear) {
        return linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
    }

    /** The inverse of {@link #encoded}. */
    public static double linear(double encoded) {
        return encoded <= 0.04045 ? encoded / 12.92 : Math.pow((encoded + 0.055) / 1.055, 2.4);
    }
}
