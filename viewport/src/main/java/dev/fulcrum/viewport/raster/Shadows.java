package dev.fulcrum.viewport.raster;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A shadow map. It is kept for as long as its casters stay the same, as when the camera orbits a still scene. */
final class Shadows {
    private static final int SIZE = DrawList.SHADOW_MAP_SIZE;
    /** A place within a texel is known to this many bits. */
    private static final int FRACTION = 5;

    static final int PLACES = 1 << FRACTION;
    /**
     * For each place within a texel and each choice among it and its two neighbours, their summed weights out of 256 in
     * a quadratic spline.
     */
    private static final int[] WEIGHTS = IntStream.range(0, 8 * PLACES)
            .map(index -> weight(index & 7, ((index >> 3) + 0.5) / PLACES))
            .toArray();

    private final float[] map = new float[SIZE * SIZE];

    /** What the map holds. */
    private final TriangleBatch casters = new TriangleBatch();

    private final PatchBatch modelCasters = new PatchBatch();

    /** How far a caster with these slopes is pushed from the light, so that the nine texels read do not shade the caster itself. */
    static double bias(double perColumn, double perRow) {
        return 0.6 + 1.5 * Math.min(10, Math.abs(perColumn) + Math.abs(perRow));
    }

    /** Brings the map up to date with a list that has casters, in so many strips at once. */
    void cast(DrawList list, int strips) {
        if (casters.isSameAs(list.casters()) && modelCasters.hasShapesOf(list.modelCasters())) {
            return;
        }
        Band.inParallel(Band.of(new int[0], map, SIZE, SIZE, strips), band -> {
            Arrays.fill(map, band.top * SIZE, band.bottom * SIZE, Float.NEGATIVE_INFINITY);
            new Triangles(band, Triangles.Mode.DEPTH).draw(list.casters());
            PatchTriangles.draw(band, PatchTriangles.Mode.DEPTH, list.modelCasters());
        });
        casters.set(list.casters());
        modelCasters.set(list.modelCasters());
    }

    private static int weight(int chosen, double place) {
        int before = (int) (128 * (1 - place) * (1 - place));
        int after = (int) (128 * place * place);
        return (chosen & 1) * before + (chosen >> 1 & 1) * (256 - before - after) + (chosen >> 2) * after;
    }

    /** How much of the light, out of 256, the nine nearest texels keep from a point, given in {@link #PLACES}. */
    int hidden(int u, int v, float height) {
        if (u < PLACES || v < PLACES || u >= (SIZE - 1) * PLACES || v >= (SIZE - 1) * PLACES) {
            return 0;
        }
        int at = (v >> FRACTION) * SIZE + (u >> FRACTION);
        int above = higher(at - SIZE, height);
        int level = higher(at, height);
        int below = higher(at + SIZE, height);
        if ((above | level | below) == 0) {
            return 0;
        }
        int across = (u & PLACES - 1) << 3;
        int down = (v & PLACES - 1) << 3;
        return WEIGHTS[across + above] * WEIGHTS[down + 1]
                        + WEIGHTS[across + level] * WEIGHTS[down + 2]
                        + WEIGHTS[across + below] * WEIGHTS[down + 4]
                >> 8;
    }

    /** A bit for each of three texels in a row, set if it is above a height. It has no branch to mispredict. */
    private int higher(int at, float height) {
        return Float.floatToRawIntBits(height - map[at - 1]) >>> 31
                | Float.floatToRawIntBits(height - map[at]) >>> 31 << 1
                | Float.floatToRawIntBits(height - map[at + 1]) >>> 31 << 2;
    }
}
