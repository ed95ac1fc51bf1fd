package dev.fulcrum.formats.tiled;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.geometry.Polygons;
import java.math.BigInteger;
import java.util.List;

/**
 * Where a map's cells and objects are on Tiled's screen, in pixels with y down. The cells of every orientation lie on
 * a rectangular lattice, of which the slanted and staggered ones fill only some places.
 */
final class Projection {
    private enum Layout {
        ORTHOGONAL,
        OBLIQUE,
        ISOMETRIC,
        STAGGERED_ROWS,
        STAGGERED_COLUMNS
    }

    private final Layout layout;
    private final Vec2 tile;
    /** How far each row of an oblique map is shifted right, and each column down. */
    private final Vec2 skew;

    private final Vec2 pitch;
    private final int rows;
    private final int columns;
    private final double side;
    private final int shiftedParity;

    Projection(Doc map) {
        String orientation = map.word("orientation", "orthogonal");
        skew = orientation.equals("oblique") ? new Vec2(map.integer("skewx", 0), map.integer("skewy", 0)) : Vec2.ZERO;
        layout = switch (orientation) {
            case "orthogonal" -> Layout.ORTHOGONAL;
            case "oblique" -> skew.equals(Vec2.ZERO) ? Layout.ORTHOGONAL : Layout.OBLIQUE;
            case "isometric" -> Layout.ISOMETRIC;
            case "staggered", "hexagonal" ->
                map.word("staggeraxis", "").equals("x") ? Layout.STAGGERED_COLUMNS : Layout.STAGGERED_ROWS;
            default ->
                throw map.bad(
                        "orientation",
                        "\"" + orientation + "\" maps cannot be imported.",
                        "Make it orthogonal, oblique, isometric, staggered or hexagonal.");
        };
        tile = new Vec2(map.number("tilewidth", 0), map.number("tileheight", 0));
        if (tile.x() < 1 || tile.y() < 1) {
            throw map.bad("tilewidth", "The tiles have no size.", "Give the map a tilewidth and a tileheight above 0.");
        }
        rows = map.integer("height", 0);
        columns = map.integer("width", 0);
        side = orientation.equals("hexagonal") ? Math.max(0, map.number("hexsidelength", 0)) : 0;
        shiftedParity = map.word("staggerindex", "").equals("even") ? 0 : 1;
        pitch = measurePitch();
    }

    Vec2 tile() {
        return tile;
    }

    boolean isOrthogonal() {
        return layout == Layout.ORTHOGONAL;
    }

    boolean isIsometric() {
        return layout == Layout.ISOMETRIC;
    }

    boolean slantsObjects() {
        return layout == Layout.ISOMETRIC || layout == Layout.OBLIQUE;
    }

    boolean isHexagonal() {
        return side > 0;
    }

    /** The lattice's spacing. */
    Vec2 pitch() {
        return pitch;
    }

    private Vec2 measurePitch() {
        Vec2 exact = switch (layout) {
            case ORTHOGONAL -> tile;
            case OBLIQUE -> new Vec2(commonDivisor(tile.x(), skew.x()), commonDivisor(tile.y(), skew.y()));
            case ISOMETRIC -> tile.times(0.5);
            case STAGGERED_ROWS -> new Vec2(Math.floor(tile.x() / 2), Math.floor((tile.y() - side) / 2) + side);
            case STAGGERED_COLUMNS -> new Vec2(Math.floor((tile.x() - side) / 2) + side, Math.floor(tile.y() / 2));
        };
        return new Vec2(Math.max(0.5, exact.x()), Math.max(0.5, exact.y()));
    }

    private static double commonDivisor(double first, double second) {
        return BigInteger.valueOf((long) first)
                .gcd(BigInteger.valueOf((long) second))
                .doubleValue();
    }

    /** The lattice column of the top-left corner of a cell's bounds. */
    int column(int x, int y) {
        return switch (layout) {
            case ORTHOGONAL, STAGGERED_COLUMNS -> x;
            case OBLIQUE -> (int) Math.rint((x * tile.x() + (y + 1) * skew.x()) / pitch.x());
            case ISOMETRIC -> x - y + rows - 1;
            case STAGGERED_ROWS -> 2 * x + shift(y);
        };
    }

    int row(int x, int y) {
        return switch (layout) {
            case ORTHOGONAL, STAGGERED_ROWS -> y;
            case OBLIQUE -> (int) Math.rint((y * tile.y() + x * skew.y()) / pitch.y());
            case ISOMETRIC -> x + y;
            case STAGGERED_COLUMNS -> 2 * y + shift(x);
        };
    }

    /** The screen y of the map's lower edge. */
    double bottom() {
        return tile.y()
                + pitch().y()
                        * switch (layout) {
                            case ORTHOGONAL, STAGGERED_ROWS -> rows - 1.0;
                            case OBLIQUE -> ((rows - 1.0) * tile.y() + Math.max(0, columns * skew.y())) / pitch.y();
                            case ISOMETRIC -> rows + (columns - 2.0);
                            case STAGGERED_COLUMNS -> 2.0 * rows - 1;
                        };
    }

    /** A cell's outline, with y up from where its picture's bottom-left corner goes. */
    List<Vec2> footprint() {
        double w = tile.x();
        double h = tile.y();
        if (layout == Layout.OBLIQUE) {
            return List.of(
                    Vec2.ZERO, new Vec2(w, -skew.y()), new Vec2(w - skew.x(), h - skew.y()), new Vec2(-skew.x(), h));
        }
        double flatX = layout == Layout.STAGGERED_COLUMNS ? side : 0;
        double flatY = side - flatX;
        return Polygons.corners(List.of(
                new Vec2((w - flatX) / 2, 0),
                new Vec2((w + flatX) / 2, 0),
                new Vec2(w, (h - flatY) / 2),
                new Vec2(w, (h + flatY) / 2),
                new Vec2((w + flatX) / 2, h),
                new Vec2((w - flatX) / 2, h),
                new Vec2(0, (h + flatY) / 2),
                new Vec2(0, (h - flatY) / 2)));
    }

    Vec2 objectPosition(Vec2 given) {
        return objectOffset(given).plus(new Vec2(isIsometric() ? rows * tile.x() / 2 : 0, 0));
    }

    Vec2 objectOffset(Vec2 given) {
        return isIsometric()
                ? slant(given, tile)
                : given.plus(new Vec2(given.y() / tile.y(), given.x() / tile.x()).times(skew));
    }

    /** Isometric objects are measured along the grid's two axes, in which a cell is one tile height long. */
    static Vec2 slant(Vec2 given, Vec2 tile) {
        return new Vec2((given.x() - given.y()) * tile.x() / tile.y() / 2, (given.x() + given.y()) / 2);
    }

    private int shift(int index) {
        return (index & 1) == shiftedParity ? 1 : 0;
    }
}
