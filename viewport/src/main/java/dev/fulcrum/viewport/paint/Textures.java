package dev.fulcrum.viewport.paint;

import dev.fulcrum.resources.asset.Bitmap;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.viewport.figure.Art;
import dev.fulcrum.viewport.raster.Argb;
import dev.fulcrum.viewport.raster.Texture;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The textures of a scene's images, kept for as long as its assets keep the images. */
final class Textures {
    private final Map<Bitmap, Map<String, Texture>> made = new WeakHashMap<>();

    /**
     * Null if the image cannot be read.
     *
     * @param source pixels from the top-left; null for all of it
     * @param transparent a colour to leave out, as {@code #rrggbb}; or empty
     */
    Texture.@Nullable Region region(Assets assets, String image, @Nullable Rect source, String transparent) {
        Bitmap bitmap = Art.bitmap(image, assets);
        if (bitmap == null) {
            return null;
        }
        Texture texture = made.computeIfAbsent(bitmap, key -> new HashMap<>())
                .computeIfAbsent(transparent, key -> texture(bitmap, key));
        return source == null
                ? new Texture.Region(texture, 0, 0, texture.width(), texture.height())
                : new Texture.Region(
                        texture,
                        source.low().x(),
                        source.low().y(),
                        source.size().x(),
                        source.size().y());
    }

    private static Texture texture(Bitmap bitmap, String transparent) {
        int key = transparent.matches("#?\\p{XDigit}{6}")
                ? 0xFF000000 | Integer.parseInt(transparent.replace("#", ""), 16)
                : Argb.NONE;
        return new Texture(bitmap.width(), bitmap.height(), (x, y) -> {
            int colour = bitmap.argb()[y * bitmap.width() + x];
            return colour == key ? Argb.NONE : colour;
        });
    }
}
