package dev.fulcrum.scene.geometry;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.CompositeCollider2D;
import dev.fulcrum.scene.component.Tilemap2D;
import java.util.ArrayList;
import java.util.List;

/** The collision shapes of a tilemap. */
final class TileShapes {
    private TileShapes() {}

    /** The pieces of a tilemap or composite collider, before offset and scale. */
    static List<Piece2D> pieces(Entity entity, Component collider) {
        Component map = entity.findEnabled(Tilemap2D.TYPE);
        if (map == null || collider.is(CompositeCollider2D.TYPE)) {
            return List.of();
        }
        List<Piece2D> pieces = new ArrayList<>();
        List<Numbers> rows = map.get(Tilemap2D.TILES);
        Vec2 cell = map.get(Tilemap2D.CELL_SIZE);
        for (int row = 0; row < rows.size(); row++) {
            for (int col = 0; col < rows.get(row).size(); col++) {
                if (rows.get(row).at(col) != 0) {
                    Vec2 corner = new Vec2(col, rows.size() - 1 - row);
                    pieces.add(new Piece2D.Solid(Polygons.rectangle(
                            corner.times(cell), corner.plus(Vec2.ONE).times(cell))));
                }
            }
        }
        return pieces;
    }
}
