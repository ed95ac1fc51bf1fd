package dev.fulcrum.viewport.raster;

import dev.fulcrum.viewport.mesh.Shells;
import org.jspecify.annotations.Nullable;

/**
 * A model's mesh as the rasteriser reads it. An array that the mesh lacks is empty.
 *
 * @param uvs where each vertex reads the texture
 * @param colours each vertex's, in sRGB, with the material's multiplied in
 * @param baked whether each vertex's colour has the texture's too; see {@link Swatches}
 */
public record Surface(
        float[] positions, float[] normals, float[] uvs, int[] colours, Finish finish, boolean[] baked, Shells shells) {

    public Surface(float[] positions, float[] normals, float[] uvs, int[] colours, Finish finish, Shells shells) {
        this(positions, normals, uvs, colours, finish, new boolean[0], shells);
    }

    /**
     * A material.
     *
     * @param colour for vertices that have none
     * @param nearest whether magnified texels are squares
     * @param cutoff the least alpha, from 0 to 256, at which a pixel is solid
     * @param blends whether the other pixels are blended, rather than left out
     */
    public record Finish(
            int colour,
            @Nullable Mipmap texture,
            boolean clampU,
            boolean clampV,
            boolean nearest,
            int cutoff,
            boolean blends,
            boolean doubleSided,
            boolean unlit) {}

    public Surface moved(float[] newPositions, float[] newNormals) {
        return new Surface(newPositions, newNormals, uvs, colours, finish, baked, Shells.NONE);
    }

    int colour(int vertex) {
        return colours.length == 0 ? finish.colour() : colours[vertex];
    }
}
