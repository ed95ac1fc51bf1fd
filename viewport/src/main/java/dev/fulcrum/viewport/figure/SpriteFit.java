package dev.fulcrum.viewport.figure;

import dev.fulcrum.resources.asset.Bitmap;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.CompositeCollider2D;
import dev.fulcrum.scene.component.CurveCollider2D;
import dev.fulcrum.scene.component.CurveKnot;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.SegmentCollider2D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.TilemapCollider2D;
import dev.fulcrum.scene.geometry.Curve;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.Shapes2D;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.viewport.camera.Aabb;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes an entity's sprite and its colliders span one rectangle. A picture's clear margin does not count. */
public final class SpriteFit {
    /** The stretch along the axes, and then the shift, that take one rectangle to another. */
    private record Stretch(Vec2 factors, Vec2 shift) {
        static Stretch between(Rect from, Rect to) {
            Vec2 factors = new Vec2(
                    to.size().x() / from.size().x(), to.size().y() / from.size().y());
            return new Stretch(factors, to.low().minus(from.low().times(factors)));
        }

        Vec2 of(Vec2 point) {
            return point.times(factors).plus(shift);
        }
    }

    private SpriteFit() {}

    /** The same entity if it lacks either. */
    public static Entity spriteToColliders(Entity entity, Assets assets) {
        Component sprite = entity.find(Sprite2D.TYPE);
        Rect source = sprite == null ? null : Sprites.source(sprite, 0, assets);
        Rect from = painted(entity, assets);
        Rect to = solid(entity);
        if (sprite == null || source == null || from == null || to == null) {
            return entity;
        }
        Stretch stretch = Stretch.between(from, to);
        Rect area = Sprites.place(sprite, source);
        return entity.with(
                Slot.first(Sprite2D.TYPE),
                Sprites.filling(sprite, new Rect(stretch.of(area.low()), stretch.of(area.high()))));
    }

    /** With no collider, the entity gets a box. */
    public static Entity collidersToSprite(Entity entity, Assets assets) {
        Rect to = painted(entity, assets);
        if (to == null) {
            return entity;
        }
        Entity changed = shapes(entity).isEmpty() ? entity.plus(BoxCollider2D.TYPE.create()) : entity;
        Rect from = solid(changed);
        if (from != null) {
            for (Slot slot : shapes(changed)) {
                changed = changed.update(slot, collider -> stretched(collider, Stretch.between(from, to)));
            }
        }
        return changed;
    }

    /** A sprite that has a size, and was fitted, stays so when its entity's colliders are resized. */
    public static Entity followed(Entity before, Entity after, Assets assets) {
        Component sprite = before.find(Sprite2D.TYPE);
        Rect was = sprite != null && sprite.isSet(Sprite2D.SIZE) ? solid(before) : null;
        Rect painted = was == null ? null : painted(before, assets);
        boolean fitted = was != null
                && painted != null
                && was.low().distance(painted.low()) + was.high().distance(painted.high())
                        < 1e-3 * was.size().length();
        return fitted ? spriteToColliders(after, assets) : after;
    }

    /** Around the colliders, in the entity's frame; null if that has no area. */
    public static @Nullable Rect solid(Entity entity) {
        Aabb box = null;
        for (Slot slot : shapes(entity)) {
            Component collider = entity.all(slot.type()).get(slot.index());
            for (var piece : Shapes2D.outlines(entity, collider, Vec2.ONE)) {
                box = Outline.of(slot, collider, piece).bounds().union(box);
            }
        }
        return box != null && box.size().x() > 0 && box.size().y() > 0
                ? new Rect(box.min().xy(), box.max().xy())
                : null;
    }

    /** Around the opaque pixels of the sprite's first frame, in the entity's frame; null if it has no picture. */
    private static @Nullable Rect painted(Entity entity, Assets assets) {
        Component sprite = entity.find(Sprite2D.TYPE);
        Rect source = sprite == null ? null : Sprites.source(sprite, 0, assets);
        if (sprite == null
                || source == null
                || !(source.size().x() > 0 && source.size().y() > 0)) {
            return null;
        }
        Bitmap image = sprite.get(Sprite2D.TILED) ? null : Art.bitmap(sprite.get(Sprite2D.IMAGE), assets);
        Rect pixels = image == null ? null : opaque(image, source);
        return pixels == null
                ? Sprites.place(sprite, source)
                : Rect.spanning(
                        Sprites.pointOf(sprite, source, pixels.low()), Sprites.pointOf(sprite, source, pixels.high()));
    }

    private static @Nullable Rect opaque(Bitmap image, Rect source) {
        Rect found = null;
        int limit = (int) Math.min(image.width(), source.high().x());
        for (int y = (int) Math.max(0, source.low().y());
                y < Math.min(image.height(), source.high().y());
                y++) {
            int left = (int) Math.max(0, source.low().x());
            int right = limit;
            while (left < right && image.alpha(left, y) < Art.SOLID_ALPHA) {
                left++;
            }
            while (left < right && image.alpha(right - 1, y) < Art.SOLID_ALPHA) {
                right--;
            }
            if (left < right) {
                Rect row = new Rect(new Vec2(left, y), new Vec2(right, y + 1));
                found = found == null ? row : found.union(row);
            }
        }
        return found;
    }

    /** The colliders that have a shape of their own. */
    private static List<Slot> shapes(Entity entity) {
        return entity.slots().stream()
                .filter(slot -> slot.type().role() == ComponentType.Role.COLLIDER
                        && slot.type().dimension() == Dimension.TWO_D)
                .filter(slot -> !List.of(TilemapCollider2D.TYPE, CompositeCollider2D.TYPE)
                        .contains(slot.type()))
                .toList();
    }

    private static Component stretched(Component collider, Stretch stretch) {
        Vec2 offset = Tidy.round(stretch.of(collider.get(Collider2D.OFFSET)));
        Component moved = collider.with(Collider2D.OFFSET, offset.equals(Vec2.ZERO) ? null : offset);
        UnaryOperator<Vec2> scale = point -> Tidy.round(point.times(stretch.factors()));
        if (collider.is(BoxCollider2D.TYPE)) {
            return moved.with(BoxCollider2D.SIZE, scale.apply(collider.get(BoxCollider2D.SIZE)));
        } else if (collider.is(CircleCollider2D.TYPE)) {
            double factor = (stretch.factors().x() + stretch.factors().y()) / 2;
            return moved.with(CircleCollider2D.RADIUS, Tidy.round(collider.get(CircleCollider2D.RADIUS) * factor));
        } else if (collider.is(CapsuleCollider2D.TYPE)) {
            return moved.without(CapsuleCollider2D.RADIUS)
                    .without(CapsuleCollider2D.HEIGHT)
                    .with(CapsuleCollider2D.SIZE, scale.apply(CapsuleCollider2D.size(collider)));
        } else if (collider.is(CurveCollider2D.TYPE)) {
            Curve curve = Curve.of(collider);
            return moved.with(
                    CurveCollider2D.KNOTS,
                    IntStream.range(0, curve.knots().size())
                            .mapToObj(i -> CurveKnot.mapped(curve.pinned(i), scale))
                            .toList());
        } else if (collider.is(SegmentCollider2D.TYPE)) {
            return moved.with(SegmentCollider2D.POINT0, scale.apply(collider.get(SegmentCollider2D.POINT0)))
                    .with(SegmentCollider2D.POINT1, scale.apply(collider.get(SegmentCollider2D.POINT1)));
        }
        var points = collider.is(PolygonCollider2D.TYPE) ? PolygonCollider2D.POINTS : EdgeCollider2D.POINTS;
        return moved.with(points, collider.get(points).stream().map(scale).toList());
    }
}
