package dev.fulcrum.scene.geometry;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.polygonize.Polygonizer;

/** The union of a grid's filled cells, built from its border alone, which is many times faster than joining the cells. */
final class SquareRegions {
    private final GeometryFactory factory = new GeometryFactory();
    private final BitSet filled;
    private final int width;
    private final int height;

    /** The bits go row by row from the bottom. */
    SquareRegions(BitSet filled, int width, int height) {
        this.filled = filled;
        this.width = width;
        this.height = height;
    }

    /** In cells. */
    Geometry polygons() {
        Polygonizer faces = new Polygonizer();
        faces.setCheckRingsValid(false);
        addBorders(faces, false);
        addBorders(faces, true);
        List<Polygon> kept = new ArrayList<>();
        for (Object face : faces.getPolygons()) {
            Point inside = ((Polygon) face).getInteriorPoint();
            if (at((int) inside.getX(), (int) inside.getY()) == 1) {
                kept.add((Polygon) face);
            }
        }
        return factory.createMultiPolygon(kept.toArray(Polygon[]::new));
    }

    /** A straight run ends where the filled side changes, so borders meet only at their ends. */
    private void addBorders(Polygonizer faces, boolean upright) {
        for (int line = 0; line <= (upright ? width : height); line++) {
            int start = 0;
            int side = 0;
            for (int along = 0; along <= (upright ? height : width); along++) {
                int now = upright ? at(line, along) - at(line - 1, along) : at(along, line) - at(along, line - 1);
                if (now != side) {
                    if (side != 0) {
                        faces.add(factory.createLineString(
                                new Coordinate[] {corner(line, start, upright), corner(line, along, upright)}));
                    }
                    start = along;
                    side = now;
                }
            }
        }
    }

    private static Coordinate corner(int line, int along, boolean upright) {
        return upright ? new Coordinate(line, along) : new Coordinate(along, line);
    }

    private int at(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height && filled.get(y * width + x) ? 1 : 0;
    }
}
