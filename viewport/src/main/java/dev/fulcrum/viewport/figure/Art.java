package dev.fulcrum.viewport.figure;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.scene.geometry.TileGrid;
import dev.fulcrum.scene.geometry.TileLookup;
import dev.fulcrum.viewport.camera.Aabb;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An entity's sprite and tiles.
 *
 * @param spriteArea of its first frame in the entity's frame, before scale
 */
public record Art(
        @Nullable Component sprite,
        @Nullable Rect spriteArea,
        @Nullable Tiles tiles) {
    /** A tilemap, ready to be looked up. */
    public record Tiles(TileGrid grid, TileLookup lookup, double opacity) {}

    /** What stands for a sprite whose size is unknown. */
    private static final Rect PLACEHOLDER = new Rect(new Vec2(-0.5, -0.5), new Vec2(0.5, 0.5));

    /** Null if the entity has none. */
    static @Nullable Art of(Entity entity, Assets assets) {
        Component sprite = entity.findEnabled(Sprite2D.TYPE);
        Component map = entity.findEnabled(Tilemap2D.TYPE);
        if (sprite == null && map == null) {
            return null;
        }
        Rect source = sprite == null ? null : Sprites.source(sprite, 0, assets);
        return new Art(
                sprite,
                sprite == null ? null : source == null ? PLACEHOLDER : Sprites.place(sprite, source),
                map == null ? null : new Tiles(new TileGrid(map), new TileLookup(map), map.get(Tilemap2D.OPACITY)));
    }

    Aabb bounds(Vec3 scale) {
        Rect area = tiles == null
                ? Objects.requireNonNull(spriteArea)
                : new Rect(
                        Vec2.ZERO,
                        new Vec2(tiles.grid().width(), tiles.grid().height())
                                .times(tiles.grid().cellSize()));
        area = spriteArea == null ? area : area.union(spriteArea);
        return Aabb.at(area.low().toVec3().times(scale))
                .union(Aabb.at(area.high().toVec3().times(scale)));
    }
    /** Whether the sprite or a tile is at a point of the entity's frame, before scale. */
    boolean covers(Vec2 point) {
        if (spriteArea != null && spriteArea.union(new Rect(point, point)).equals(spriteArea)) {
            return true;
        }
        if (tiles == null) {
            return false;
        }
        TileGrid.Cell cell = tiles.grid().cellAt(point);
        return tiles.grid().at(cell.x(), cell.y()) != 0;
    }
}
