package dev.fulcrum.viewport.paint;

import dev.fulcrum.viewport.raster.Argb;

/** The viewport's colours in each theme, as {@code 0xAARRGGBB}. */
public enum Palette {
    DARK,
    LIGHT;

    /** What a colour is for. */
    public enum Ink {
        BACKGROUND(0x171b22, 0xf7f8fa),
        SKY(0x2a3342, 0xdfe8f4),
        GRID(0xaab8d0, 0x44546e),
        TEXT(0xc9d1d9, 0x333b45),
        AXIS_X(0xf2596b, 0xd6334a),
        AXIS_Y(0x86cf45, 0x479a17),
        AXIS_Z(0x4a9bf5, 0x1f6fe0),
        STATIC(0x9aa7b8, 0x5d6a7c),
        KINEMATIC(0xb78cf7, 0x8250df),
        DYNAMIC(0x4cb8ff, 0x0b78d6),
        ASLEEP(0x4f7fa6, 0x7ba3c4),
        TRIGGER(0x56d68b, 0x178f4b),
        BOUNDS(0xd6cf6a, 0x8c8212),
        INVALID(0xff6b6b, 0xd1242f),
        SELECTION(0xffa133, 0xe86f00),
        HOVER(0xffe2b8, 0xf2a04d),
        CONTACT(0xff5d73, 0xdb1f48),
        VELOCITY(0xf5e663, 0x9c7d00),
        JOINT(0x3fdccb, 0x00897f),
        PROBE(0xff7ad9, 0xc4299a),
        FORCE(0x9fe8d2, 0x1d8a76),
        WATER(0x3a9bf0, 0x2b8ae6),
        GAMEPLAY(0xffd35c, 0xa87400),
        PORTAL(0xd98cff, 0xa23bd6);

        private final int dark;
        private final int light;

        Ink(int dark, int light) {
            this.dark = 0xFF000000 | dark;
            this.light = 0xFF000000 | light;
        }
    }

    private static final int WHITE = 0xFFFFFFFF;

    /** Eight hues that stay apart from each other on both backgrounds. */
    private static final int[] SERIES = {
        0xFF4E9FE5, 0xFFF08F35, 0xFF54B567, 0xFFE2607A, 0xFFA583E0, 0xFF35B8B2, 0xFFD1B032, 0xFFD97BC4
    };

    public int of(Ink ink) {
        return this == DARK ? ink.dark : ink.light;
    }

    /** A colour for the n-th of a set of things that only need telling apart, such as paths or convex pieces. */
    public static int series(int index) {
        return SERIES[Math.floorMod(index, SERIES.length)];
    }

    /** The colour of the fully lit faces of a solid whose ink is given. */
    int solid(int ink) {
        // The fixed world stays close to the background, so that bodies and symbols stand out on it.
        boolean fixed = ink == of(Ink.STATIC);
        return this == DARK
                ? Argb.mix(ink, of(Ink.BACKGROUND), fixed ? 0.42 : 0.1)
                : Argb.mix(ink, WHITE, fixed ? 0.68 : 0.38);
    }

    /** The colour of the edges of a solid whose faces have the given colour. */
    int edge(int solid) {
        return this == DARK ? Argb.mix(solid, WHITE, 0.38) : Argb.scale(solid, 0.5);
    }
}
