package dev.fulcrum.viewport.raster;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.viewport.mesh.Patch;
import dev.fulcrum.viewport.raster.PatchTriangles.Mode;
import org.jspecify.annotations.Nullable;

/**
 * Colours the pixels of a model's triangle: its corners' light and colours, times its texture. Perspective is exact at
 * an anchor, and taken as even for the few pixels around it.
 */
final class Shader {

    /** A triangle of up to so many pixels across has one anchor; a larger has one for each such run of a row. */
    static final int SMALL = 16;

    /** A triangle of up to so many pixels across is lit as one. */
    private static final int TINY = 3;

    private static final int FULL_LIGHT = 200;
    private static final int UNLIT = Argb.OPAQUE | FULL_LIGHT;

    /** A corner's whole share, in fixed point. */
    private static final int WHOLE = 1 << 16;

    private final Band band;
    private final Mode mode;
    private final Sampler sampler = new Sampler();

    /** The corners' shares over w. */
    private final Slope first;

    private final Slope second;
    private final Slope third;

    private PatchBatch.@Nullable Copy copy;
    private int[] vertices = {};
    private boolean textured;

    /** Pixels whose alpha is in this range are drawn. */
    private int leastAlpha;

    private int alphaLimit;

    /** The triangle's vertices. */
    private int a;

    private int b;
    private int c;
    private boolean small;
    private int opacity;

    /** The first corner's lit colour in lanes, and the others' less that. Alpha is what shadow leaves, or glass's own. */
    private long light;

    private long towardsB;
    private long towardsC;

    /** The anchor's pixel, and there the second and third corners' shares, with their changes by column and row. */
    private int column;

    private int row;
    private int shareB;
    private int shareC;
    private int shareBx;
    private int shareCx;
    private int shareBy;
    private int shareCy;

    Shader(Band band, Mode mode, Slope first, Slope second, Slope third) {
        this.band = band;
        this.mode = mode;
        this.first = first;
        this.second = second;
        this.third = third;
    }

    void take(PatchBatch.Copy next, Patch.Level level) {
        vertices = level.vertices();
        Surface.Finish finish = next.surface().finish();
        copy = next;
        textured = finish.texture() != null;
        leastAlpha = mode == Mode.GLASS ? 1 : finish.cutoff();
        alphaLimit = mode == Mode.GLASS ? finish.cutoff() : 256;
    }

    /**
     * @param size pixels across
     * @param middleX of a small triangle, like {@code middleY}
     */
    void begin(int triangle, boolean front, int size, double middleX, double middleY) {
        PatchBatch.Copy own = requireNonNull(copy);
        Surface surface = own.surface();
        a = vertices[3 * triangle];
        b = vertices[3 * triangle + 1];
        c = vertices[3 * triangle + 2];
        opacity = Argb.weight(colour(surface, a));
        light(own, front ? 1 : -1, size <= TINY);
        small = size <= SMALL;
        if (small) {
            anchor((int) middleX, (int) middleY, middleX, middleY);
        }
    }

    private void light(PatchBatch.Copy own, int sign, boolean asOne) {
        Surface surface = own.surface();
        float[] n = surface.normals();
        boolean flat = surface.finish().unlit() || n.length == 0;
        int onA = surface.finish().unlit() ? UNLIT : flat ? onFace(own, sign) : on(own, n, 3 * a, sign);
        int onB = flat || asOne || isSame(n, 3 * a, 3 * b) ? onA : on(own, n, 3 * b, sign);
        int onC = flat || asOne || isSame(n, 3 * a, 3 * c) ? onA : on(own, n, 3 * c, sign);
        light = lit(surface, a, onA);
        towardsB = asOne ? 0 : lit(surface, b, onB) - light;
        towardsC = asOne ? 0 : lit(surface, c, onC) - light;
    }

    private static boolean isSame(float[] normals, int one, int other) {
        return normals[one] == normals[other]
                && normals[one + 1] == normals[other + 1]
                && normals[one + 2] == normals[other + 2];
    }

    private static int on(PatchBatch.Copy own, float[] normals, int at, int sign) {
        return own.light().on(sign * normals[at], sign * normals[at + 1], sign * normals[at + 2]);
    }

    private int onFace(PatchBatch.Copy own, int sign) {
        float[] p = own.surface().positions();
        double x = p[3 * b] - p[3 * a];
        double y = p[3 * b + 1] - p[3 * a + 1];
        double z = p[3 * b + 2] - p[3 * a + 2];
        double otherX = sign * (p[3 * c] - p[3 * a]);
        double otherY = sign * (p[3 * c + 1] - p[3 * a + 1]);
        double otherZ = sign * (p[3 * c + 2] - p[3 * a + 2]);
        return own.light().on(y * otherZ - z * otherY, z * otherX - x * otherZ, x * otherY - y * otherX);
    }

    private static int colour(Surface surface, int vertex) {
        return surface.colours().length == 0 ? surface.finish().colour() : surface.colours()[vertex];
    }

    private long lit(Surface surface, int vertex, int falling) {
        int colour = colour(surface, vertex);
        int weight = Math.min(Argb.FULL, (falling & 255) * Argb.FULL / FULL_LIGHT);
        return ((Argb.lanes(colour & ~Argb.OPAQUE) * weight) >>> 8 & Argb.LANES)
                | Argb.lanes((mode == Mode.GLASS ? colour : falling) & Argb.OPAQUE);
    }

    /** Works out the shares and their changes at a point inside the triangle, and carries them to a pixel's centre. */
    private void anchor(int atColumn, int atRow, double x, double y) {
        column = atColumn;
        row = atRow;
        double overB = second.at(x, y);
        double overC = third.at(x, y);
        double w = 1 / (first.at(x, y) + overB + overC);
        double growthX = (first.x + second.x + third.x) * w;
        double growthY = (first.y + second.y + third.y) * w;
        double bx = (second.x - overB * growthX) * w;
        double cx = (third.x - overC * growthX) * w;
        double by = (second.y - overB * growthY) * w;
        double cy = (third.y - overC * growthY) * w;
        double atB = overB * w + bx * (atColumn + 0.5 - x) + by * (atRow + 0.5 - y);
        double atC = overC * w + cx * (atColumn + 0.5 - x) + cy * (atRow + 0.5 - y);
        if ((towardsB | towardsC) != 0) {
            shareB = (int) (atB * WHOLE);
            shareC = (int) (atC * WHOLE);
            shareBx = (int) (bx * WHOLE);
            shareCx = (int) (cx * WHOLE);
            shareBy = (int) (by * WHOLE);
            shareCy = (int) (cy * WHOLE);
        }
        if (textured) {
            Surface surface = requireNonNull(copy).surface();
            float[] uvs = surface.uvs();
            double ub = uvs[2 * b] - uvs[2 * a];
            double vb = uvs[2 * b + 1] - uvs[2 * a + 1];
            double uc = uvs[2 * c] - uvs[2 * a];
            double vc = uvs[2 * c + 1] - uvs[2 * a + 1];
            sampler.aim(
                    surface.finish(),
                    requireNonNull(surface.finish().texture()),
                    uvs[2 * a] + atB * ub + atC * uc,
                    uvs[2 * a + 1] + atB * vb + atC * vc,
                    bx * ub + cx * uc,
                    bx * vb + cx * vc,
                    by * ub + cy * uc,
                    by * vb + cy * vc);
        }
    }

    /** Shades a row from one column up to another, given the nearness at column 0. */
    void span(int y, int from, int to, double nearness, double nearnessX) {
        int start = y * band.width;
        int x = from;
        while (x < to) {
            int end = Math.min(to, x + SMALL);
            if (!small) {
                anchor(x, y, (x + end) / 2.0, y + 0.5);
            }
            run(start + x, start + end, x - column, y - row, (float) (nearness + nearnessX * x), (float) nearnessX);
            x = end;
            while (x < to && !((float) (nearness + nearnessX * x) > band.depths[start + x])) {
                x++;
            }
        }
    }

    private void run(int start, int end, int right, int down, float firstNearness, float nearnessX) {
        float[] depths = band.depths;
        int[] pixels = band.pixels;
        boolean plain = mode == Mode.SOLID && leastAlpha == 0;
        boolean even = (towardsB | towardsC) == 0;
        float nearness = firstNearness;
        int u = sampler.u + right * sampler.uX + down * sampler.uY;
        int v = sampler.v + right * sampler.vX + down * sampler.vY;
        int atB = shareB + right * shareBx + down * shareBy;
        int atC = shareC + right * shareCx + down * shareCy;
        for (int at = start; at < end; at++) {
            if (nearness > depths[at]) {
                long texel = textured ? sampler.at(u, v) : Argb.LANES;
                long lit = even ? light : blended(atB, atC);
                if (plain) {
                    depths[at] = nearness;
                    pixels[at] = (int) (lit >>> 48) << 24 | product(texel, lit);
                } else {
                    put(at, nearness, texel, lit);
                }
            }
            nearness += nearnessX;
            u += sampler.uX;
            v += sampler.vX;
            atB += shareBx;
            atC += shareCx;
        }
    }

    private long blended(int atB, int atC) {
        int weightB = Math.max(0, Math.min(Argb.FULL, atB >> 8));
        int weightC = Math.max(0, Math.min(Argb.FULL - weightB, atC >> 8));
        return ((light << 8) + towardsB * weightB + towardsC * weightC) >>> 8 & Argb.LANES;
    }

    private void put(int at, float nearness, long texel, long lit) {
        int own = (int) (lit >>> 48);
        int alpha = ((int) (texel >>> 48) * (mode == Mode.GLASS ? own + (own >> 7) : opacity)) >> 8;
        if (alpha < leastAlpha || alpha >= alphaLimit) {
            return;
        }
        int colour = product(texel, lit);
        if (mode == Mode.GLASS) {
            band.pixels[at] = Argb.blend(band.pixels[at], colour, alpha + (alpha >> 7));
            return;
        }
        band.depths[at] = nearness;
        if (mode == Mode.SOLID) {
            band.pixels[at] = own << 24 | colour;
        }
    }

    /** The red, green and blue of one colour in lanes times another. */
    private static int product(long one, long other) {
        return times(one >>> 16, other >>> 16) << 16 | times(one >>> 32, other >>> 32) << 8 | times(one, other);
    }

    /** The product of two low bytes, as shares of 255. */
    private static int times(long one, long other) {
        return (((int) one & 255) * (((int) other & 255) + 1)) >> 8;
    }
}
