package dev.fulcrum.resources.art;

import dev.fulcrum.scene.Vec2;

/**
 * An image as a material lays it on a mesh. Texture coordinates run from the image's top-left corner.
 *
 * @param nearest whether magnified texels are squares, not blended
 * @param uvSet which of a mesh's sets of coordinates it reads
 * @param strength of a normal or an occlusion map
 */
public record ArtTexture(
        ArtImage image, Wrap wrapU, Wrap wrapV, boolean nearest, int uvSet, Transform transform, double strength) {

    /** What lies beyond an edge. */
    public enum Wrap {
        REPEAT(10497),
        CLAMP(33071),
        MIRROR(33648);

        /** OpenGL's number for it, which glTF uses. */
        public final int code;

        Wrap(int code) {
            this.code = code;
        }
    }

    /** As {@code KHR_texture_transform} has it: scale, then a rotation in radians, then the offset. */
    public record Transform(Vec2 offset, double rotation, Vec2 scale) {

        public static final Transform NONE = new Transform(Vec2.ZERO, 0, new Vec2(1, 1));

        /** Pairs of coordinates, moved; the same array if nothing moves. */
        public float[] apply(float[] uvs) {
            if (equals(NONE)) {
                return uvs;
            }
            double cosine = Math.cos(rotation);
            double sine = Math.sin(rotation);
            float[] moved = new float[uvs.length];
            for (int at = 0; at < uvs.length; at += 2) {
                double u = uvs[at] * scale.x();
                double v = uvs[at + 1] * scale.y();
                moved[at] = (float) (offset.x() + cosine * u + sine * v);
                moved[at + 1] = (float) (offset.y() - sine * u + cosine * v);
            }
            return moved;
        }
    }
}
