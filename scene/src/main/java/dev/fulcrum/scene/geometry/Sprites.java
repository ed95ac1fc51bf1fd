package dev.fulcrum.scene.geometry;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BoundsCollider2D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.SpriteCollider2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where sprites and bounds colliders are. */
public final class Sprites {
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
        Vec2 size = source.size().times(1 / sprite.get(Sprite2D.PIXELS_PER_UNIT));
        Vec2 low = Vec2.ZERO.minus(size.times(sprite.get(Sprite2D.ANCHOR)));
        return new Rect(low, low.plus(size));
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
}
