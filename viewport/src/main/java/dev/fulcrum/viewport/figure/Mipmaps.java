package dev.fulcrum.viewport.figure;

import dev.fulcrum.resources.art.ArtImage;
import dev.fulcrum.resources.art.ArtTexture;
import dev.fulcrum.resources.asset.ImageFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.viewport.raster.Mipmap;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The textures that models are drawn with. A kit's models share one, and as memory fills, new ones are smaller. */
final class Mipmaps {

    private static final int LONGEST_SIDE = 2048;
    private static final int SHORTEST_SIDE = 128;

    /** Each time that textures take another such share of the heap, the next ones' sides are halved. */
    private static final double HEAP_SHARE = 1.0 / 12;

    private record Key(String hash, boolean mirrorU, boolean mirrorV) {}

    private final Map<Key, Reference<Mipmap>> made = new HashMap<>();

    /** Null if the image is damaged. */
    @Nullable
    Mipmap of(ArtTexture texture) {
        ArtImage image = texture.image();
        Key key = new Key(
                image.digest(), texture.wrapU() == ArtTexture.Wrap.MIRROR, texture.wrapV() == ArtTexture.Wrap.MIRROR);
        Reference<Mipmap> known = made.get(key);
        Mipmap map = known == null ? null : known.get();
        if (map == null) {
            try {
                map = new Mipmap(
                        ImageFiles.reduced(image.content(), image.name(), side()), key.mirrorU(), key.mirrorV());
            } catch (ResourceException damaged) {
                return null;
            }
            made.put(key, new WeakReference<>(map));
        }
        return map;
    }

    private int side() {
        made.values().removeIf(each -> each.get() == null);
        long bytes = made.values().stream()
                .flatMap(each -> Stream.ofNullable(each.get()))
                .mapToLong(Mipmap::bytes)
                .sum();
        int halvings =
                (int) Math.min(16, bytes / (HEAP_SHARE * Runtime.getRuntime().maxMemory()));
        return Math.max(SHORTEST_SIDE, LONGEST_SIDE >> halvings);
    }
}
