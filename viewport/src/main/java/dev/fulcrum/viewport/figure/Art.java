package dev.fulcrum.viewport.figure;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.asset.Bitmap;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.scene.geometry.TileGrid;
import dev.fulcrum.scene.geometry.TileLookup;
import dev.fulcrum.viewport.camera.Aabb;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.PointLocation;
import org.locationtech.jts.geom.Coordinate;

/**
 * An entity's sprite and tiles.
 *
 * @param spriteArea of its first frame in the entity's frame, before scale
 * @param clip the outline that the sprite is clipped to, in the same frame; empty for none
 */
public record Art(
        @Nullable Component sprite,
        @Nullable Rect spriteArea,
        List<Vec2> clip,
        @Nullable Tiles tiles) {
    /** A tilemap, ready to be looked up. */
    public record Tiles(TileGrid grid, TileLookup lookup, Component map) {}

    /** The alpha, of 255, from which a pixel counts as part of the picture. */
    public static final int SOLID_ALPHA = 128;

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
                sprite == null ? List.of() : Sprites.clip(entity, sprite),
                map == null ? null : new Tiles(new TileGrid(map), new TileLookup(map), map));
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
        if (spriteArea != null && spriteArea.union(new Rect(point, point)).equals(spriteArea) && isInClip(point)) {
            return true;
        }
        if (tiles == null) {
            return false;
        }
        TileGrid.Cell cell = tiles.grid().cellAt(point);
        return tiles.grid().at(cell.x(), cell.y()) != 0;
    }

    /** The sprite or tilemap whose paint hides what is behind a point of the entity's frame; null if none does. */
    @Nullable
    Component paintAt(Vec2 point, double seconds, Assets assets) {
        Component found = null;
        if (tiles != null) {
            TileGrid.Cell cell = tiles.grid().cellAt(point);
            int value = tiles.grid().at(cell.x(), cell.y());
            TileLookup.Picture picture = value == 0 ? null : tiles.lookup().picture(value, seconds);
            Vec2 inCell =
                    point.minus(new Vec2(cell.x(), cell.y()).times(tiles.grid().cellSize()));
            found = picture != null && hides(tiles.map(), picture, inCell, assets) ? tiles.map() : null;
        }
        Rect source = sprite == null ? null : Sprites.source(sprite, seconds, assets);
        if (sprite == null
                || source == null
                || !isInClip(point)
                || (found != null && found.get(Sprite2D.DRAW_ORDER) > sprite.get(Sprite2D.DRAW_ORDER))) {
            return found;
        }
        return Sprites.pictures(sprite, source, new Rect(point, point)).stream()
                        .anyMatch(picture -> hides(sprite, picture, point, assets))
                ? sprite
                : found;
    }

    private boolean isInClip(Vec2 point) {
        return clip.size() < 3
                || PointLocation.isInRing(
                        new Coordinate(point.x(), point.y()),
                        Polygons.toJts(clip).getCoordinates());
    }

    private static boolean hides(Component art, TileLookup.Picture picture, Vec2 point, Assets assets) {
        Bitmap bitmap = bitmap(picture.image(), assets);
        if (bitmap == null) {
            return false;
        }
        Vec2 share = Sprites.shareOf(picture, point);
        Rect source = Objects.requireNonNullElse(
                picture.source(), new Rect(Vec2.ZERO, new Vec2(bitmap.width(), bitmap.height())));
        Vec2 pixel = source.low().plus(share.times(source.size()));
        return Math.min(share.x(), share.y()) >= 0
                && Math.max(share.x(), share.y()) < 1
                && Math.min(pixel.x(), pixel.y()) >= 0
                && pixel.x() < bitmap.width()
                && pixel.y() < bitmap.height()
                && bitmap.alpha((int) pixel.x(), (int) pixel.y()) * Sprite2D.opacity(art) >= SOLID_ALPHA;
    }

    /** Null if it cannot be read. */
    public static @Nullable Bitmap bitmap(String image, Assets assets) {
        try {
            return assets instanceof FileAssets files && !image.isEmpty() ? files.image(image) : null;
        } catch (BadValueException unreadable) {
            return null;
        }
    }
}
