package dev.fulcrum.viewport.raster;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.viewport.mesh.Forest;
import java.util.Arrays;

/**
 * Moves a texture's colours to the vertices, wherever blending those gives the same picture. Kits colour their triangles
 * from the flat swatches and even gradients of a palette, and such triangles are then drawn with no texture.
 */
public final class Swatches {

    /** The most that a channel, out of 255, may be off. */
    private static final int TOLERANCE = 4;

    /** Texels between the places that are compared: too few for one to hide. */
    private static final double STEP = 0.7;

    /** How many places may be compared for a mesh, by its triangles. Those that are left then keep their texture. */
    private static final int PLACES_A_TRIANGLE = 400;

    private static final int FEWEST_PLACES = 20_000;
    private static final int MOST_PLACES = 4_000_000;

    private final Surface surface;
    private final Surface.Finish finish;
    private final Mipmap map;
    private final float[] uvs;
    private final int width;
    private final int height;
    private double placesLeft;

    private Swatches(Surface surface) {
        this.surface = surface;
        finish = surface.finish();
        map = requireNonNull(finish.texture());
        uvs = surface.uvs();
        width = 1 << map.widthBits;
        height = 1 << map.heightBits;
    }

    /** @param triangles three vertices for each */
    public static Surface baked(Surface surface, int[] triangles) {
        return surface.finish().texture() == null || surface.finish().cutoff() > 0
                ? surface
                : new Swatches(surface).bake(triangles);
    }

    /** Triangles that share a vertex share its colour, so an island of them is baked whole or not at all. */
    private Surface bake(int[] triangles) {
        placesLeft = Math.min(MOST_PLACES, FEWEST_PLACES + PLACES_A_TRIANGLE * (triangles.length / 3.0));
        int count = uvs.length / 2;
        Forest islands = new Forest(count);
        for (int at = 0; at < triangles.length; at += 3) {
            islands.join(triangles[at], triangles[at + 1]);
            islands.join(triangles[at], triangles[at + 2]);
        }
        boolean[] baked = new boolean[count];
        Arrays.fill(baked, true);
        for (int at = 0; at < triangles.length; at += 3) {
            int island = islands.root(triangles[at]);
            baked[island] = baked[island] && isEven(triangles[at], triangles[at + 1], triangles[at + 2]);
        }
        if (Arrays.stream(triangles).noneMatch(vertex -> baked[islands.root(vertex)])) {
            return surface;
        }
        int[] colours = new int[count];
        for (int vertex = 0; vertex < count; vertex++) {
            baked[vertex] = baked[islands.root(vertex)];
            colours[vertex] = baked[vertex]
                    ? Argb.multiply(surface.colour(vertex), sample(u(vertex), v(vertex)))
                    : surface.colour(vertex);
        }
        return new Surface(surface.positions(), surface.normals(), uvs, colours, finish, baked, surface.shells());
    }

    private boolean isEven(int a, int b, int c) {
        // A gradient of tints times one of texels is not even.
        if (surface.colour(a) != surface.colour(b) || surface.colour(a) != surface.colour(c)) {
            return false;
        }
        double ab = distance(a, b);
        double bc = distance(b, c);
        double ca = distance(c, a);
        return ab >= bc && ab >= ca ? isEvenFrom(a, b, c) : bc >= ca ? isEvenFrom(b, c, a) : isEvenFrom(c, a, b);
    }

    /** Compares the texture with the corners' blend, along lines parallel to the longest side, which is from a to b. */
    private boolean isEvenFrom(int a, int b, int c) {
        double length = distance(a, b);
        if (length == 0) {
            return true;
        }
        double alongU = u(b) - u(a);
        double alongV = v(b) - v(a);
        double upU = u(c) - u(a);
        double upV = v(c) - v(a);
        double lines = Math.floor(Math.abs(alongU * upV - alongV * upU) / length / STEP) + 1;
        if (!(lines * (length / STEP + 2) < placesLeft)) {
            return false;
        }
        int atA = sample(u(a), v(a));
        int atB = sample(u(b), v(b));
        int atC = sample(u(c), v(c));
        for (int line = 0; line < lines; line++) {
            double shareC = line / lines;
            int steps = (int) (length * (1 - shareC) / STEP) + 2;
            int start = Argb.mix(atA, atC, shareC);
            int end = Argb.mix(atB, atC, shareC);
            for (int step = 0; step <= steps; step++, placesLeft--) {
                double share = (double) step / steps;
                double shareB = (1 - shareC) * share;
                int found = sample(u(a) + shareB * alongU + shareC * upU, v(a) + shareB * alongV + shareC * upV);
                if (differ(found, Argb.mix(start, end, share))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean differ(int one, int other) {
        return Math.abs((one >> 16 & 255) - (other >> 16 & 255)) > TOLERANCE
                || Math.abs((one >> 8 & 255) - (other >> 8 & 255)) > TOLERANCE
                || Math.abs((one & 255) - (other & 255)) > TOLERANCE;
    }

    /** In texels, like {@link #v}. */
    private double u(int vertex) {
        return (double) uvs[2 * vertex] * width;
    }

    private double v(int vertex) {
        return (double) uvs[2 * vertex + 1] * height;
    }

    private double distance(int a, int b) {
        return Math.sqrt((u(b) - u(a)) * (u(b) - u(a)) + (v(b) - v(a)) * (v(b) - v(a)));
    }

    /** The colour that the largest level shows at a place. */
    private int sample(double u, double v) {
        int x = fixed(u, width, finish.clampU());
        int y = fixed(v, height, finish.clampV());
        int at = (y >> 8) * map.stride + (x >> 8);
        int[] texels = map.texels;
        return finish.nearest()
                ? texels[at]
                : Argb.blend(
                        Argb.blend(texels[at], texels[at + 1], x & 255),
                        Argb.blend(texels[at + map.stride], texels[at + map.stride + 1], x & 255),
                        y & 255);
    }

    /** A coordinate within the texture, with eight bits of fraction. */
    private int fixed(double texels, int size, boolean clamped) {
        long place = (long) Math.floor(256 * texels) - (finish.nearest() ? 0 : 128);
        return (int) (clamped ? Math.max(0, Math.min(256L * (size - 1), place)) : place & 256L * size - 1);
    }
}
