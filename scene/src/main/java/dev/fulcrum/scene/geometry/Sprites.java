package dev.fulcrum.scene.geometry;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BoundsCollider2D;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.CurveCollider2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.SpriteCollider2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where sprites and bounds colliders are. */
public final class Sprites {
    public static final int MOST_REPEATS = 100_000;

    /** A repeat narrower than this share of the picture is rounding noise. */
    private static final double SLIVER = 1e-5;

    /** Keeps a time that is a whole number of frames from rounding down to the frame before. */
    private static final double FRAME_ROUNDING = 1e-9;

    private Sprites() {}

    /** The pixels shown at a time, from the image's top-left; null if that needs an image that cannot be read. */
    public static @Nullable Rect source(Component sprite, double seconds, Assets assets) {
        List<List<Double>> frames = sprite.get(Sprite2D.FRAMES);
        if (!frames.isEmpty()) {
            return Rect.of(frames.get(
                    Math.floorMod((long) (seconds * sprite.get(Sprite2D.FRAME_RATE) + FRAME_ROUNDING), frames.size())));
        }
        if (sprite.isSet(Sprite2D.SOURCE_RECT)) {
            return Rect.of(sprite.get(Sprite2D.SOURCE_RECT));
        }
        try {
            return sprite.get(Sprite2D.IMAGE).isEmpty()
                    ? null
                    : new Rect(Vec2.ZERO, assets.imageSize(sprite.get(Sprite2D.IMAGE)));
        } catch (BadValueException unreadable) {
            return null; // validation reports it
        }
    }

    /** Where those pixels go in the entity's frame, before its scale. */
    public static Rect place(Component sprite, Rect source) {
        Vec2 size = sprite.isSet(Sprite2D.SIZE) ? sprite.get(Sprite2D.SIZE) : ownSize(sprite, source);
        Vec2 low = Vec2.ZERO.minus(size.times(sprite.get(Sprite2D.ANCHOR)));
        return new Rect(low, low.plus(size));
    }

    /** The sprite, sized and anchored to fill an area of its entity's frame. */
    public static Component filling(Component sprite, Rect area) {
        Vec2 size = area.size();
        // An anchor is a share of the size, so it needs more digits than a length does.
        Vec2 anchor = new Vec2(
                Math.rint(-1e9 * area.low().x() / size.x()) / 1e9 + 0.0,
                Math.rint(-1e9 * area.low().y() / size.y()) / 1e9 + 0.0);
        return sprite.with(Sprite2D.SIZE, Tidy.round(size))
                .with(Sprite2D.ANCHOR, anchor.equals(Sprite2D.ANCHOR.defaultValue()) ? null : anchor);
    }

    /** Where a pixel of the image goes in the entity's frame; in the first repeat, if it is tiled. */
    public static Vec2 pointOf(Component sprite, Rect source, Vec2 pixel) {
        Rect area = place(sprite, source);
        Vec2 size = isRepeated(sprite, source) ? ownSize(sprite, source) : area.size();
        return fromTopLeft(
                sprite,
                area,
                pixel.minus(source.low())
                        .times(new Vec2(
                                size.x() / source.size().x(),
                                size.y() / source.size().y())));
    }

    /** How many times the picture shows, whole or in part. */
    public static double repeats(Component sprite, Rect source) {
        if (!sprite.get(Sprite2D.TILED)) {
            return 1;
        }
        Vec2 size = place(sprite, source).size();
        Vec2 own = ownSize(sprite, source);
        return count(size.x(), own.x()) * count(size.y(), own.y());
    }

    /**
     * What is drawn, in the entity's frame: one picture, or one for each repeat.
     *
     * @param window repeats that lie outside it may be left out; null for all
     */
    public static List<TileLookup.Picture> pictures(Component sprite, Rect source, @Nullable Rect window) {
        Rect area = place(sprite, source);
        Vec2 size = area.size();
        if (!isRepeated(sprite, source)) {
            return List.of(picture(sprite, source, area, new Rect(Vec2.ZERO, size)));
        }
        Vec2 own = ownSize(sprite, source);
        Vec2 origin = fromTopLeft(sprite, area, Vec2.ZERO);
        Rect wanted = window == null
                ? new Rect(Vec2.ZERO, size)
                : Rect.spanning(
                        window.low().minus(origin).times(senses(sprite)),
                        window.high().minus(origin).times(senses(sprite)));
        double columns = Math.min(count(size.x(), own.x()), wanted.high().x() / own.x());
        double rows = Math.min(count(size.y(), own.y()), wanted.high().y() / own.y());
        List<TileLookup.Picture> pictures = new ArrayList<>();
        for (int row = Math.max(0, (int) (wanted.low().y() / own.y())); row < rows; row++) {
            for (int column = Math.max(0, (int) (wanted.low().x() / own.x())); column < columns; column++) {
                Vec2 low = own.times(new Vec2(column, row));
                Vec2 shown = new Vec2(Math.min(own.x(), size.x() - low.x()), Math.min(own.y(), size.y() - low.y()));
                Rect pixels = new Rect(
                        source.low(), source.low().plus(Tidy.round(shown.times(sprite.get(Sprite2D.PIXELS_PER_UNIT)))));
                pictures.add(picture(sprite, pixels, area, new Rect(low, low.plus(shown))));
            }
        }
        return pictures;
    }

    /** The outline that a sprite is clipped to, in its entity's frame before scale; empty if there is none. */
    public static List<Vec2> clip(Entity entity, Component sprite) {
        if (!sprite.get(Sprite2D.CLIPPED)) {
            return List.of();
        }
        return entity.components().stream()
                .filter(each ->
                        each.is(BoxCollider2D.TYPE) || each.is(PolygonCollider2D.TYPE) || each.is(CurveCollider2D.TYPE))
                .map(collider -> Shapes2D.outlines(entity, collider, Vec2.ONE).get(0))
                .flatMap(piece -> piece instanceof Piece2D.Solid solid ? Stream.of(solid.points()) : Stream.empty())
                .findFirst()
                .orElse(List.of());
    }

    /** The share of the way across a picture, and down it, at which a point is. */
    public static Vec2 shareOf(TileLookup.Picture picture, Vec2 point) {
        Vec2 topLeft = picture.corners().get(3);
        Vec2 across = picture.corners().get(2).minus(topLeft);
        Vec2 down = picture.corners().get(0).minus(topLeft);
        return new Vec2(point.minus(topLeft).cross(down), across.cross(point.minus(topLeft)))
                .times(1 / across.cross(down));
    }

    /** A sprite's or a tilemap's place among all of a scene's art: higher is in front. With no draw order, it is the entity's index. */
    public static long rank(Scene scene, int index, Component art) {
        return (long) art.get(Sprite2D.DRAW_ORDER) * scene.entities().size() + index;
    }

    public static boolean isBounds(Component component) {
        return component.is(BoundsCollider2D.TYPE) || component.is(SpriteCollider2D.TYPE);
    }

    /** A bounds or sprite collider's rectangle at a pose, which does not turn it; null if it is empty. */
    public static @Nullable Rect bounds(Entity entity, Component collider, Pose pose, double seconds, Assets assets) {
        Rect local;
        if (collider.is(BoundsCollider2D.TYPE)) {
            Vec2 half = collider.get(BoundsCollider2D.SIZE).times(0.5);
            local = new Rect(half.times(-1), half).moved(collider.get(BoundsCollider2D.OFFSET));
        } else {
            Component sprite = entity.findEnabled(Sprite2D.TYPE);
            Rect source = sprite == null ? null : source(sprite, seconds, assets);
            if (sprite == null || source == null) {
                return null;
            }
            local = place(sprite, source).moved(collider.get(SpriteCollider2D.OFFSET));
        }
        Vec2 scale = pose.scale().xy();
        return Rect.spanning(local.low().times(scale), local.high().times(scale))
                .moved(pose.position().xy());
    }

    private static Vec2 ownSize(Component sprite, Rect source) {
        return source.size().times(1 / sprite.get(Sprite2D.PIXELS_PER_UNIT));
    }

    private static boolean isRepeated(Component sprite, Rect source) {
        return sprite.get(Sprite2D.TILED) && repeats(sprite, source) <= MOST_REPEATS;
    }

    private static double count(double length, double each) {
        return Math.max(1, Math.ceil(length / each - SLIVER));
    }

    /** @param part metres right of and below the top-left corner, before any flip */
    private static TileLookup.Picture picture(Component sprite, Rect pixels, Rect area, Rect part) {
        List<Vec2> corners = part.corners();
        return new TileLookup.Picture(
                sprite.get(Sprite2D.IMAGE),
                pixels,
                IntStream.of(3, 2, 1, 0)
                        .mapToObj(i -> fromTopLeft(sprite, area, corners.get(i)))
                        .toList(),
                "");
    }

    private static Vec2 fromTopLeft(Component sprite, Rect area, Vec2 metres) {
        return area.center().plus(metres.minus(area.size().times(0.5)).times(senses(sprite)));
    }

    /** The ways in which the image's x and y run. */
    private static Vec2 senses(Component sprite) {
        return new Vec2(sprite.get(Sprite2D.FLIP_X) ? -1 : 1, sprite.get(Sprite2D.FLIP_Y) ? 1 : -1);
    }
}
